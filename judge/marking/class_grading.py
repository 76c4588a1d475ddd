"""Sending a class's stored hand-ins to be graded, and storing each report as it comes."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from judge import cache
from judge.course.course import Assignment, Course
from judge.engines.engine import Engine
from judge.grading.deductions import diagnosed_prices
from judge.intake.files import submission
from judge.marking.register import Student
from judge.marking.standing import Standing, read_standing
from judge.model import Job, Report
from judge.problems import folders, suite
from judge.store.hand_ins import HandIn, HandInShelf
from judge.store.results import Result, ResultShelf
from judge.wording import english

ClassProgress = Callable[[str, int], None]
"""Told of each hand-in's outcome once it is stored ("" if it is no news), and of their number."""


@dataclass(frozen=True)
class Task:
    student: Student
    hand_in: HandIn
    earlier: Result | None
    """Its runs are reused wherever nothing has changed."""

    @property
    def who(self) -> str:
        team = self.student.teams.get(self.hand_in.sender)
        return team.name or team.id if team else self.student.id

    def outcome(self, report: Report) -> str:
        attempts = self.student.hand_ins
        which = f" (attempt {attempts.index(self.hand_in) + 1})" if attempts[1:] else ""
        return f"{self.who} {report.verdict or report.status}{which}"


def grading_lock(course: Course) -> BaseFileLock:
    path = course.path.with_name(f".{course.path.name}.lock")
    return FileLock(path, mode=0o600, thread_local=False)


@contextmanager
def sole_grader(course: Course) -> Iterator[None]:
    """Two gradings at once would do the same work twice, and disturb each other's timings."""
    lock = grading_lock(course)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        course.notify(
            english("Another command is grading in this course. Waiting for it to finish.")
        )
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def grade_waiting(
    course: Course,
    assignment: Assignment,
    engine: Engine,
    progress: ClassProgress,
    secrets: Sequence[Path] = (),
) -> Standing:
    """Grade what has no result, or lacks one by a fault of ours. No mark that stands is moved."""
    with sole_grader(course):
        standing = read_standing(course, assignment)
        tasks = [
            Task(student, hand_in, standing.results.get(hand_in.id))
            for student, hand_in in standing.register.to_grade()
            if not (result := standing.result_of(student, hand_in))
            or result.report.status.is_unsettled
        ]
        tasks.sort(key=lambda task: bool(task.earlier))  # What has failed before may fail again.
        for task, report in run_tasks(course, assignment, tasks, engine, secrets):
            store(course, assignment, task, report, applied=True)
            progress(task.outcome(report), len(tasks))
    return read_standing(course, assignment, standing)


def run_tasks(
    course: Course,
    assignment: Assignment,
    tasks: Sequence[Task],
    engine: Engine,
    secrets: Sequence[Path] = (),
    explains: bool = False,
) -> Generator[tuple[Task, Report], None, None]:
    """Failures are explained later, unless a mark depends on the mistake that is found."""
    if not tasks:
        return
    explains = explains or bool(diagnosed_prices(assignment.problem.scheme.deductions))
    practice = suite.practice(assignment.problem)
    hidden = secret_paths(course, assignment, secrets)

    def job_for(ticket: int, task: Task) -> Job:
        with course.database.reading() as connection:
            bundle = HandInShelf(connection, assignment.stored).bundle(task.hand_in)
            shelf, before = ResultShelf(connection, assignment.stored), task.earlier
            earlier = shelf.in_full(before.id, before.report) if before else None
        patterns = task.student.patterns(task.hand_in, assignment.policy)
        return Job(
            ticket=ticket,
            rules=assignment.problem.rules,
            submission=submission(task.student.id, bundle, patterns),
            cases=assignment.cases,
            practice=practice,
            explain="diagnose" if explains else "later",
            isolation=engine.isolation,
            secrets=hidden,
            earlier=earlier,
        )

    for job, report in engine.grade_all(job_for(*each) for each in enumerate(tasks)):
        yield tasks[job.ticket], report


def store(
    course: Course, assignment: Assignment, task: Task, report: Report, applied: bool
) -> None:
    picked = task.student.picked(task.hand_in, assignment.policy)
    with course.database.writing() as connection:
        ResultShelf(connection, assignment.stored).add(task.hand_in.id, picked, report, applied)


def secret_paths(
    course: Course, assignment: Assignment, more: Sequence[Path] = ()
) -> tuple[str, ...]:
    problem_folder = course.folder / (assignment.stored.folder or "problems")
    paths = (course.path, course.folder, problem_folder, folders.BUNDLED, cache.folder(), *more)
    return tuple(str(path.resolve()) for path in paths)
