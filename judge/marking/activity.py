"""What a class is doing on the site: who has not started, and what goes wrong this week."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from judge.course.course import Course
from judge.finding import Verdict
from judge.intake.people import Person
from judge.marking.invitations import working_links
from judge.marking.register import Student
from judge.marking.standing import Standing
from judge.policy.policy import Policy
from judge.store.checks import CheckShelf, StoredCheck
from judge.store.invitations import Invitation

WEEK = timedelta(days=7)

LinkState = Literal["no link", "never signed in", "signed in"]


@dataclass(frozen=True)
class Trouble:
    code: str
    """A named mistake, or else a verdict."""
    students: Sequence[str]
    still: Sequence[str]
    """Those whose latest check or hand-in has it."""

    @property
    def is_named(self) -> bool:
        return self.code not in Verdict.__members__


@dataclass(frozen=True)
class Activity:
    not_started: Sequence[tuple[Person, LinkState]]
    checked_only: Sequence[Person]
    """They have checked a program, and have handed nothing in."""
    handed_in: int
    troubles: Sequence[Trouble]


@dataclass(frozen=True)
class _Try:
    student: str
    time: datetime
    code: str


def link_state(invitation: Invitation | None) -> LinkState:
    if not invitation:
        return "no link"
    return "signed in" if invitation.used_at else "never signed in"


def sees_mark(student: Student, policy: Policy, now: datetime) -> bool:
    """Only the site answers a student, so only what came through it can probe the hidden cases."""
    return policy.is_released(
        now, (each.time for each in student.hand_ins if each.time and student.is_from_site(each))
    )


def left_out_of_release(standing: Standing, now: datetime) -> list[str]:
    policy, students = standing.assignment.policy, standing.register.students.values()
    return (
        [e.id for e in students if not sees_mark(e, policy, now)] if policy.is_released(now) else []
    )


def read_activity(course: Course, standing: Standing, now: datetime) -> Activity:
    with course.database.reading() as connection:
        checks = CheckShelf(connection, standing.assignment.stored).listed()
    students, links = standing.register.students.values(), working_links(course)
    checked = {each.student for each in checks}
    owing = [e.person for e in students if e.on_roster and not (e.hand_ins or e.excused)]
    recent = [each for each in _tries(standing, checks) if each.time > now - WEEK]
    return Activity(
        [(each, link_state(links.get(each.id))) for each in owing if each.id not in checked],
        [each for each in owing if each.id in checked],
        sum(bool(each.hand_ins) for each in students),
        _troubles(sorted(recent, key=lambda each: each.time)),
    )


def _tries(standing: Standing, checks: Sequence[StoredCheck]) -> Iterator[_Try]:
    yield from (_Try(e.student, e.time, e.mistake or e.verdict) for e in checks if e.verdict)
    zone = standing.assignment.policy.timezone
    for student in standing.register.students.values():
        for hand_in in student.hand_ins:
            result = standing.result_of(student, hand_in)
            if result and (verdict := result.report.verdict):
                code = result.report.diagnosis.code if result.report.diagnosis else verdict
                yield _Try(student.id, student.known_by(hand_in, zone), code)


def _troubles(tries: Sequence[_Try]) -> list[Trouble]:
    met, latest = defaultdict[str, set[str]](set), {each.student: each.code for each in tries}
    for each in tries:
        met[each.code].add(each.student)
    troubles = (
        Trouble(code, sorted(who), sorted(each for each in who if latest[each] == code))
        for code, who in met.items()
        if code not in (Verdict.AC, Verdict.JE)
    )
    return sorted(troubles, key=lambda each: (-len(each.still), -len(each.students), each.code))
