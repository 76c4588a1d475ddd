"""Students' checks on the site, and the queue that they form with its hand-ins."""

from datetime import datetime
from enum import StrEnum

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, func, select

from judge.finding import Verdict
from judge.intake.files import Bundle
from judge.model import Layout, Report
from judge.store.database import now
from judge.store.problems import StoredProblem
from judge.store.tables import checks, deliveries, hand_ins, problems, results, senders

KEPT_IN_FULL = 20
"""Of one student's checks on one problem. Of older ones only the outcome stays."""


class CheckState(StrEnum):
    WAITING = "waiting"
    DONE = "done"
    DROPPED = "dropped"
    """It is old, or a later one took its place in the queue."""


class StoredCheck(Struct, frozen=True):
    id: int
    student: str
    number: int
    time: datetime
    state: CheckState
    revision_id: int | None
    verdict: Verdict | None
    mistake: str | None


class Waiting(Struct, frozen=True):
    student: str
    problem: str
    is_check: bool
    id: int
    """Of the check, or of the hand-in."""


def waiting_checks(connection: Connection) -> list[Waiting]:
    """The oldest first."""
    query = (
        select(checks.c.student, problems.c.name, checks.c.id)
        .join(problems)
        .where(checks.c.state == CheckState.WAITING, problems.c.removed_at.is_(None))
        .order_by(checks.c.id)
    )
    return [Waiting(who, name, True, id) for who, name, id in connection.execute(query)]


def waiting_hand_ins(connection: Connection) -> list[Waiting]:
    """Those from the site that have no result. The latest is first, since it tends to count."""
    is_graded = select(results.c.id).where(results.c.hand_in_id == hand_ins.c.id).exists()
    query = (
        select(senders.c.lms_id, problems.c.name, hand_ins.c.id)
        .select_from(hand_ins.join(senders).join(problems).join(deliveries))
        .where(senders.c.layout == Layout.SITE, problems.c.removed_at.is_(None), ~is_graded)
        .order_by(hand_ins.c.id.desc())
    )
    return [Waiting(who, name, False, id) for who, name, id in connection.execute(query)]


class CheckShelf:
    def __init__(self, connection: Connection, problem: StoredProblem) -> None:
        self._connection = connection
        self._problem = problem

    def listed(self, **only: object) -> list[StoredCheck]:
        """The oldest first."""
        columns = checks.c[
            "id", "student", "number", "created_at", "state", "revision_id", "verdict", "mistake"
        ]
        query = select(*columns).filter_by(problem_id=self._problem.id, **only)
        rows = self._connection.execute(query.order_by(checks.c.id))
        return msgspec.convert(
            [dict(zip(StoredCheck.__struct_fields__, row, strict=True)) for row in rows],
            list[StoredCheck],
        )

    def files(self, id: int) -> Bundle | None:
        stored = self._connection.scalar(select(checks.c.files).filter_by(id=id))
        return msgspec.msgpack.decode(stored, type=Bundle) if stored else None

    def report(self, id: int) -> Report | None:
        stored = self._connection.scalar(select(checks.c.report).filter_by(id=id))
        return msgspec.json.decode(stored, type=Report) if stored else None

    def add(self, student: str, files: Bundle) -> int:
        """Gives its number. It replaces a waiting one of that student's, unless it is the same."""
        waiting = self.listed(student=student, state=CheckState.WAITING)
        if waiting and self.files(waiting[-1].id) == files:
            return waiting[-1].number
        theirs = {"problem_id": self._problem.id, "student": student}
        last = select(func.max(checks.c.number)).filter_by(**theirs)
        number = (self._connection.scalar(last) or 0) + 1
        is_old = (checks.c.state == CheckState.DONE) & (checks.c.number <= number - KEPT_IN_FULL)
        self._connection.execute(
            checks.update()
            .filter_by(**theirs)
            .where(is_old | (checks.c.state == CheckState.WAITING)),
            {"state": CheckState.DROPPED, "files": None, "report": None},
        )
        row = {"number": number, "created_at": now(), "state": CheckState.WAITING}
        self._connection.execute(
            checks.insert(), theirs | row | {"files": msgspec.msgpack.encode(files)}
        )
        return number

    def finish(self, id: int, report: Report) -> None:
        row = {
            "state": CheckState.DONE,
            "revision_id": self._problem.revision.id,
            "verdict": report.verdict,
            "mistake": report.diagnosis and report.diagnosis.code,
            "report": msgspec.json.encode(report).decode(),
        }
        self._connection.execute(checks.update().filter_by(id=id, state=CheckState.WAITING), row)
