"""One private page for each student."""

import re
from collections.abc import Iterator
from itertools import chain, count

from judge.course.course import Course
from judge.course.dossier import in_full
from judge.course.marks import Mark
from judge.course.register import Student
from judge.course.standing import Standing
from judge.course.student import for_student
from judge.errors import InputError
from judge.messages import Words
from judge.model import Layout
from judge.reports.html import as_html


def is_from_moodle(standing: Standing) -> bool:
    return any(each.layout == Layout.MOODLE for each in standing.register.senders.values())


def named(
    course: Course, standing: Standing, words: Words, for_moodle: bool
) -> tuple[dict[str, bytes], list[str]]:
    """The pages by their file names, and the students whom Moodle's zip has no place for."""
    problem = standing.assignment.problem.name
    if for_moodle and not is_from_moodle(standing):
        raise InputError(f"no hand-in for {problem} came from Moodle")
    files, left_out, taken = {}, [], set[str]()
    for student, page in _pages(course, standing, words):
        if name := _moodle_name(student, problem) if for_moodle else _own_name(student, taken):
            files[name] = page
        else:
            left_out.append(student.id)
    return files, left_out


def is_due(mark: Mark) -> bool:
    return bool(mark.attempts) or mark.score is not None


def _pages(course: Course, standing: Standing, words: Words) -> Iterator[tuple[Student, bytes]]:
    samples = {case.key for case in standing.assignment.cases if case.sample}
    marks = list(filter(is_due, standing.marks.values()))
    for mark in in_full(course, standing, marks):
        page = as_html(for_student(mark, samples), words, signed=True)
        yield standing.register.students[mark.student], page.encode()


def _own_name(student: Student, taken: set[str]) -> str:
    """One that every system allows, and that differs from the others in more than letter case."""
    stem = re.sub(r"[^\w@.-]+", "_", student.id).strip(".-")[:60] or "student"
    stem = re.sub(r"(?i)^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))", "_", stem)  # Windows devices.
    names = (f"{each}.html" for each in chain([stem], (f"{stem}~{n}" for n in count(2))))
    name = next(name for name in names if name.casefold() not in taken)
    taken.add(name.casefold())
    return name


def _moodle_name(student: Student, problem: str) -> str | None:
    """Moodle takes what follows the first underscore as the participant's number."""
    for sender in student.senders.values():
        if sender.layout == Layout.MOODLE:
            name = sender.name.replace("_", " ")
            return f"{name}_{sender.id}_assignsubmission_file_/{problem}-feedback.html"
    return None
