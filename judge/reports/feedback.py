"""One private page for each student."""

import re
from collections.abc import Iterator

from judge.course.course import Course
from judge.errors import InputError
from judge.intake.layouts import Sender
from judge.marking.dossier import in_full
from judge.marking.register import Student
from judge.marking.standing import Standing
from judge.messages import Words
from judge.model import Layout
from judge.policy.mark import Mark
from judge.policy.student_report import for_student
from judge.reports.html import as_html
from judge.text import numbered, some
from judge.wording import tr

NOT_FOR_MOODLE = "not-for-moodle"


def about_moodle(standing: Standing) -> Iterator[str]:
    students = standing.register.students
    due = filter(is_due, standing.marks.values())
    if others := [e.student for e in due if not _moodle_sender(students[e.student], e)]:
        yield tr(
            "Moodle will not deliver the pages of those who handed nothing in through it: "
            "{students}. Send them yourself, from the zip's folder {folder}.",
            students=some(others),
            folder=NOT_FOR_MOODLE,
        )


def is_from_moodle(standing: Standing) -> bool:
    return any(each.layout == Layout.MOODLE for each in standing.register.senders.values())


def named(course: Course, standing: Standing, words: Words, for_moodle: bool) -> dict[str, bytes]:
    """By their file names. One that Moodle has no place for is where its import does not look."""
    problem = standing.assignment.problem.name
    if for_moodle and not is_from_moodle(standing):
        raise InputError(tr("no hand-in for {problem} came from Moodle", problem=problem))
    files, taken = {}, set[str]()
    for mark in in_full(course, standing, list(filter(is_due, standing.marks.values()))):
        student = standing.register.students[mark.student]
        sender = _moodle_sender(student, mark) if for_moodle else None
        shown = _for_the_team(mark, sender) if sender and sender in student.teams.values() else mark
        page = as_html(for_student(shown, standing.assignment.secrecy), words, signed=True)
        name = _moodle_name(sender, problem) if sender else _own_name(student, taken)
        files[f"{NOT_FOR_MOODLE}/{name}" if for_moodle and not sender else name] = page.encode()
    return files


def is_due(mark: Mark) -> bool:
    return bool(mark.attempts) or mark.score is not None


def _for_the_team(mark: Mark, team: Sender) -> Mark:
    """Moodle gives a team's page to all its members, so it holds no member's own terms."""
    return Mark(student=team.name, problem=mark.problem, report=mark.report)


def _own_name(student: Student, taken: set[str]) -> str:
    """One that every system allows, and that differs from the others in more than letter case."""
    stem = re.sub(r"[^\w@.-]+", "_", student.id).strip(".-")[:60] or "student"
    stem = re.sub(r"(?i)^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))", "_", stem)  # Windows devices.
    names = (f"{each}.html" for each in numbered(stem, "~"))
    name = next(name for name in names if name.casefold() not in taken)
    taken.add(name.casefold())
    return name


def _moodle_sender(student: Student, mark: Mark) -> Sender | None:
    """That of the attempt that counts, if it came through Moodle."""
    counted = [student.senders[student.hand_in_of(mark).sender]] if mark.attempt else []
    senders = (*counted, *student.senders.values())
    return next((each for each in senders if each.layout == Layout.MOODLE), None)


def _moodle_name(sender: Sender, problem: str) -> str:
    """Moodle takes what follows the first underscore as the participant's or team's number."""
    name = sender.name.replace("_", " ")
    return f"{name}_{sender.id}_assignsubmission_file_/{problem}-feedback.html"
