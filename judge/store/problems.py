"""Stored problems, their revisions and their cases."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, func, select

from judge.model import Case
from judge.problems.problem import Problem
from judge.store.database import now
from judge.store.tables import cases, decisions, problems, revisions


class CaseState(StrEnum):
    ACTIVE = "active"
    REMOVED = "removed"
    """By the teacher, so its recipe must not bring it back."""
    REPLACED = "replaced"
    """By a revision."""
    SET_ASIDE = "set-aside"
    """A teacher's own case that the present format cannot hold."""


class Revision(Struct, frozen=True):
    id: int
    number: int
    fingerprint: str
    problem: Problem
    source: str
    """The text of `problem.toml`."""


class StoredProblem(Struct, frozen=True):
    id: int
    seed: str
    folder: str | None
    revision: Revision
    is_removed: bool = False


class StoredCase(Struct, frozen=True):
    id: int
    revision_id: int
    origin: str | None
    state: CaseState
    case: Case


class ProblemShelf:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def names(self) -> list[str]:
        """Without those that are removed."""
        query = select(problems.c.name).filter_by(removed_at=None).order_by(problems.c.name)
        return list(self._connection.scalars(query))

    def editions(self) -> dict[str, tuple[object, ...]]:
        """By name, something that changes with a problem's revision, its cases or its policy."""
        active = select(func.group_concat(cases.c.id)).filter_by(state=CaseState.ACTIVE)
        parts = (
            select(func.max(revisions.c.id)).where(revisions.c.problem_id == problems.c.id),
            active.where(cases.c.problem_id == problems.c.id),
            select(func.max(decisions.c.id)).where(decisions.c.problem_id == problems.c.id),
        )
        query = select(problems.c.name, *(each.scalar_subquery() for each in parts))
        rows = self._connection.execute(query.where(problems.c.removed_at.is_(None)))
        return {name: tuple(edition) for name, *edition in rows}

    def set_removed(self, problem: StoredProblem, is_removed: bool) -> None:
        ours = problems.update().where(problems.c.id == problem.id)
        self._connection.execute(ours, {"removed_at": now() if is_removed else None})

    def find(self, name: str) -> StoredProblem | None:
        latest = (
            select(problems, revisions.c.id.label("revision_id"))
            .join(revisions)
            .where(problems.c.name == name)
            .order_by(revisions.c.number.desc())
        )
        row = self._connection.execute(latest).first()
        if row is None:
            return None
        revision = self.revision(row.revision_id)
        return StoredProblem(row.id, row.seed, row.folder, revision, bool(row.removed_at))

    def revision(self, revision_id: int) -> Revision:
        row = self._connection.execute(select(revisions).where(revisions.c.id == revision_id)).one()
        problem = msgspec.json.decode(row.settings, type=Problem)
        return Revision(row.id, row.number, row.fingerprint, problem, row.source)

    def revisions(self, problem: StoredProblem) -> dict[int, Revision]:
        ids = self._connection.scalars(select(revisions.c.id).filter_by(problem_id=problem.id))
        return {id: self.revision(id) for id in ids.all()}

    def add_revision(
        self, problem: Problem, source: str, fingerprint: str, folder: str | None, seed: str
    ) -> StoredProblem:
        stored = self.find(problem.name)
        if stored:
            problem_id = stored.id
            self._connection.execute(
                problems.update().where(problems.c.id == stored.id), {"folder": folder}
            )
        else:
            new = problems.insert().values(name=problem.name, seed=seed, folder=folder)
            problem_id = self._connection.execute(new).lastrowid
        number = stored.revision.number + 1 if stored else 1
        revision = revisions.insert().values(
            problem_id=problem_id,
            number=number,
            fingerprint=fingerprint,
            settings=msgspec.json.encode(problem).decode(),
            source=source,
            created_at=now(),
        )
        revision_id = self._connection.execute(revision).lastrowid
        return StoredProblem(
            problem_id, seed, folder, Revision(revision_id, number, fingerprint, problem, source)
        )

    def cases(self, problem: StoredProblem, *states: CaseState) -> list[StoredCase]:
        wanted = (cases.c.problem_id == problem.id) & cases.c.state.in_(states)
        return [
            StoredCase(
                row.id,
                row.revision_id,
                row.origin,
                CaseState(row.state),
                Case(
                    name=row.name,
                    group=row.group_name,
                    sample=row.sample,
                    input=row.input,
                    answer=row.answer,
                    key=row.key,
                ),
            )
            for row in self._connection.execute(select(cases).where(wanted).order_by(cases.c.id))
        ]

    def add_cases(
        self,
        problem: StoredProblem,
        new: Sequence[tuple[str | None, Case]],
        state: CaseState = CaseState.ACTIVE,
    ) -> None:
        """Each case comes with its origin."""
        rows = [
            {
                "problem_id": problem.id,
                "revision_id": problem.revision.id,
                "name": case.name,
                "group_name": case.group,
                "sample": case.sample,
                "origin": origin,
                "state": state,
                "key": case.key,
                "input": case.input,
                "answer": case.answer,
            }
            for origin, case in new
        ]
        if rows:
            self._connection.execute(cases.insert(), rows)

    def mark(self, case_ids: Iterable[int], state: CaseState) -> None:
        for case_id in case_ids:
            self._connection.execute(cases.update().where(cases.c.id == case_id), {"state": state})
