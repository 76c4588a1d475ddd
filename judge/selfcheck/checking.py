"""A student's own check: the grader's rules on public cases, with no database."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from judge.course import file_cases
from judge.errors import InputError
from judge.grading.grade import grade
from judge.grading.outcomes import Progress
from judge.intake.files import own_work
from judge.kinds import registry
from judge.model import Case, Isolation, Job, Status
from judge.policy.mark import Mark
from judge.policy.student_report import StudentReport, for_teacher
from judge.problems import folders, kit, suite
from judge.problems.problem import Problem
from judge.text import some


@dataclass(frozen=True)
class Exercise:
    problem: Problem
    samples: Sequence[Case] | None = None
    """A kit's, which include any that the teacher added."""
    folder: Path | None = None

    @property
    def lacks_checker(self) -> bool:
        rules = self.problem.rules
        return rules.format.get("checker", "tokens") != "tokens" and not rules.checker


def find_exercise(reference: str, notify: Callable[[str], None]) -> Exercise:
    """It reads only folders and kits."""
    if not kit.is_kit(reference):
        folder = folders.locate(reference, Path.cwd())
        return Exercise(folders.load(folder), folder=folder)
    opened = kit.read(Path(reference))
    if opened.build_flags != kit.build_flags():
        notify(f"This kit is from judge {opened.judge_version}, which builds programs differently.")
    return Exercise(opened.problem, opened.samples)


def samples_of(exercise: Exercise) -> Sequence[Case]:
    if exercise.folder is None:
        return exercise.samples or ()
    return file_cases.samples(exercise.problem, exercise.folder)


def public_cases(exercise: Exercise) -> tuple[Case, ...]:
    problem = exercise.problem
    has_files = registry.has_case_files(problem.rules)
    cases = suite.practice(problem, samples_of(exercise) if has_files else exercise.samples)
    if not cases:
        raise InputError(f"{problem.name} has no sample to check a program on")
    return cases


def check(
    exercise: Exercise,
    sources: Sequence[Path],
    input_file: Path | None,
    stress_seconds: float,
    isolation: Isolation,
    progress: Progress,
) -> StudentReport:
    problem = exercise.problem
    submission = own_work(sources, problem.rules.limits)
    cases = (
        tuple(file_cases.cases_of_input(problem, exercise.folder, input_file))
        if input_file
        else public_cases(exercise)
    )
    job = Job(
        rules=problem.rules,
        submission=submission,
        cases=cases,
        practice=cases,
        isolation=isolation,
        alone=True,
        explain="show" if input_file else "diagnose",
        stress_seconds=0 if input_file else stress_seconds,
    )
    report = grade(job, progress)
    if report.status in (Status.UNREADABLE, Status.AMBIGUOUS):
        raise InputError(str(report.reason), file=some(map(str, sources), 3))
    mark = Mark(student=submission.student, problem=problem, report=report)
    return for_teacher(mark)  # All that ran here is the student's own, or public.
