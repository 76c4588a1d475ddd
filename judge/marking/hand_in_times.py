"""Giving hand-ins their times from a table, where the download has none.

A table has one time for each student and does not say of which attempt. It may be older or newer
than the downloads that were graded, so a time that contradicts a known one is not taken unasked.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from pathlib import Path

from judge import times
from judge.course.course import Course
from judge.course.decision_log import log
from judge.intake.people import Person, match
from judge.intake.timetable import read_times
from judge.marking.register import Student
from judge.marking.standing import Standing
from judge.marking.table_files import read_tables
from judge.policy.decisions import SetTime
from judge.store.hand_ins import HandIn
from judge.wording import tr


@dataclass(frozen=True)
class TimesTaken:
    """What became of the table's rows, as students' ids."""

    taken: list[str] = field(default_factory=list)
    unmatched: list[str] = field(default_factory=list)
    out_of_order: list[str] = field(default_factory=list)
    """The time does not lie between those of the attempts before and after."""
    dated_already: list[str] = field(default_factory=list)


def set_times(
    course: Course,
    standing: Standing,
    path: Path,
    attempt: int | None,
    replace: bool,
    encoding: str | None,
) -> TimesTaken:
    """The times are those of each student's attempt of that number, or else of their last."""
    zone = standing.assignment.policy.timezone
    sheets = read_tables(path, encoding, partial(read_times, zone=zone), course.notify)
    listed = _one_each([each for sheet in sheets for each in sheet.content], attempt)
    everybody = standing.register.students.values()
    students = [each for each in everybody if len(each.hand_ins) >= (attempt or 1)]
    found = match([each.person for each in students], [person for person, _ in listed])
    used = {each.index for each in found.values()}
    outcome = TimesTaken(unmatched=[who.id for at, (who, _) in enumerate(listed) if at not in used])
    made = []
    for index, row in found.items():
        student, time = students[index], listed[row.index][1]
        hand_in = _to_date(student, student.hand_ins[(attempt or 0) - 1], replace)
        known = student.time_of(hand_in)
        if known and _gap(known, time, zone) == 0:
            outcome.taken.append(student.id)
        elif not replace and not _is_in_order(student, hand_in, time, zone):
            outcome.out_of_order.append(student.id)
        elif not replace and known:
            outcome.dated_already.append(student.id)
        else:
            outcome.taken.append(student.id)
            made.append(
                student.decision(SetTime(hand_in.id, time), tr("from {name}", name=path.name))
            )
    log(course, standing.assignment, *made)
    return outcome


def _one_each(
    rows: list[tuple[Person, datetime]], attempt: int | None
) -> list[tuple[Person, datetime]]:
    """Each student's row for that attempt, or their last. A form adds a row for every hand-in."""
    alike = defaultdict(list)
    for person, time in sorted(rows, key=lambda row: row[1].timestamp()):
        alike[person.id, person.name].append((person, time))
    return [each[:attempt][-1] for each in alike.values()]


def _to_date(student: Student, hand_in: HandIn, replace: bool) -> HandIn:
    """A mended copy and its original have one time. Left undated, the original is never late.

    A fix that came by mail has a time of its own, which must not cost the original a penalty.
    """
    original = student.dated_by(hand_in)
    is_its_own = replace or original.flagged_late is False or student.time_of(hand_in)
    return hand_in if is_its_own else original


def _is_in_order(student: Student, hand_in: HandIn, time: datetime, zone: str | None) -> bool:
    place = student.hand_ins.index(hand_in)
    for other_place, other in enumerate(student.hand_ins):
        known = student.time_of(other)
        is_a_copy = student.dated_by(other).id == student.dated_by(hand_in).id
        gap = _gap(known, time, zone) if known and not is_a_copy else None
        if gap is not None and (gap <= 0 if other_place < place else gap >= 0):
            return False
    return True


def _gap(start: datetime, end: datetime, zone: str | None) -> float | None:
    """In minutes, as lateness is counted. None where only one of them has a zone."""
    if zone:
        start, end = (times.zoned(each, zone) for each in (start, end))
    if (start.tzinfo is None) != (end.tzinfo is None):
        return None
    start, end = (each.replace(second=0, microsecond=0) for each in (start, end))
    return (end - start).total_seconds() / 60
