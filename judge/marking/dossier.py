"""All that is stored about one student's work on one problem."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from judge.course.course import Assignment, Course
from judge.grading.grade import project_of
from judge.intake.files import Bundle, submission
from judge.languages.detect import NoProgram
from judge.marking.register import Student
from judge.marking.standing import Standing
from judge.policy.mark import Mark
from judge.store.hand_ins import HandInShelf
from judge.store.results import ResultShelf


@dataclass(frozen=True)
class Dossier:
    student: Student
    mark: Mark
    attempts: Sequence[Mark]
    history: Sequence[tuple[str, Mark]]
    """Every result that ever counted for an attempt, each with since when."""
    files: Bundle | None
    """Of the attempt that counts."""


def read_dossier(course: Course, standing: Standing, typed: str) -> Dossier:
    student, stored = standing.register.find(typed), standing.assignment.stored
    [mark] = in_full(course, standing, [standing.mark_of(student)])
    hand_ins = {each.id: each for each in student.hand_ins}
    counted = student.hand_in_of(mark) if mark.attempt else None
    with course.database.reading() as connection:
        results = ResultShelf(connection, stored).history(hand_ins)
        files = HandInShelf(connection, stored).bundle(counted) if counted else None
    history = [
        (each.applied_at or "", standing.mark_for(student, hand_ins[each.hand_in], each))
        for each in results
    ]
    return Dossier(student, mark, standing.attempts_of(student), history, files)


def entry_files(dossier: Dossier, assignment: Assignment) -> list[str]:
    """The file that starts the program, and its exact copies, by their names in the hand-in."""
    student, mark, files = dossier.student, dossier.mark, dossier.files
    if not (files and mark.attempt):
        return []
    patterns = student.patterns(student.hand_in_of(mark), assignment.policy)
    try:
        project = project_of(submission(student.id, files, patterns), mark.problem.rules)
    except NoProgram:
        return []
    return [path for path, data in files.sources.items() if data == project.own_entry.data]


def in_full(course: Course, standing: Standing, marks: Iterable[Mark]) -> Iterator[Mark]:
    """The marks with their counterexamples, which are left unread until they are needed."""
    for mark in marks:
        if mark.result_id and mark.report.first_failure:
            with course.database.reading() as connection:
                shelf = ResultShelf(connection, standing.assignment.stored)
                mark = replace(mark, report=shelf.in_full(mark.result_id, mark.report))
        yield mark
