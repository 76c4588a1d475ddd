"""Running a problem's example solutions, each filed under the verdict that it should get."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from judge.course.course import Assignment, Course
from judge.engines.local import all_cores, grade_all
from judge.errors import InputError
from judge.finding import Verdict
from judge.intake.files import from_paths
from judge.languages.sources import is_litter
from judge.model import Isolation, Job, Rules, Status
from judge.policy.mark import Mark
from judge.problems import folders
from judge.waiting import progress

_AS_KATTIS = {Verdict.MLE: Verdict.RE, Verdict.PE: Verdict.WA, Verdict.OLE: Verdict.WA}


@dataclass(frozen=True)
class Solution:
    name: str
    path: Path
    expected: Verdict


@dataclass(frozen=True)
class Tried:
    solution: Solution
    mark: Mark

    @property
    def as_expected(self) -> bool | None:
        """Whether it got the verdict of its folder. None if its compiler is missing."""
        report, expected = self.mark.report, self.solution.expected
        if report.status == Status.NO_TOOLCHAIN:
            return None
        if expected == Verdict.AC or self.solution.path.parent.name not in folders.KATTIS_SHELVES:
            return report.verdict == expected
        # Kattis wants the verdict on some case, and has fewer verdicts than we do.
        seen = {_AS_KATTIS.get(each.verdict, each.verdict) for each in report.outcomes}
        return expected in seen and Verdict.JE not in seen


def examples(course: Course, reference: str) -> list[Solution]:
    folder = course.folder_of(reference)
    if folder is None:
        return []
    if outdated := folders.outdated_solutions(folder, course.peek(reference)):
        course.notify(
            f"Passed over {len(outdated)} copied solutions, written for the original format."
        )
    found = []
    for path in sorted(set(folder.glob("solutions/*/*")) - outdated):
        shelf = path.parent.name
        if is_litter(f"{shelf}/{path.name}/file"):
            continue
        if shelf.upper() not in set(Verdict) and shelf not in folders.KATTIS_SHELVES:
            cause = (
                f"a folder of solutions is named by its verdict: {', '.join(list(Verdict)[1:-1])}"
            )
            raise InputError(cause, file=str(path.parent))
        found.append(
            Solution(
                f"{shelf}/{path.name}",
                path,
                folders.KATTIS_SHELVES.get(shelf) or Verdict(shelf.upper()),
            )
        )
    return found


def own(paths: Iterable[Path], expected: Verdict) -> list[Solution]:
    for path in paths:
        if not path.exists():
            raise InputError("no such file or folder", file=str(path))
    return [Solution(str(path), path.resolve(), expected) for path in paths]


def try_all(
    assignment: Assignment,
    solutions: Sequence[Solution],
    isolation: Isolation,
    rules: Rules | None = None,
) -> list[Tried]:
    """Grade the solutions. With `rules` they are being timed, so they run one at a time."""
    problem = assignment.problem
    jobs = (
        Job(
            rules=rules or problem.rules,
            submission=from_paths(str(index), [each.path], problem.rules.limits),
            cases=assignment.cases,
            isolation=isolation,
            alone=rules is not None,
        )
        for index, each in enumerate(solutions)
    )
    marks = {}
    with progress("Running solutions") as advance:
        for job, report in grade_all(jobs, 1 if rules else all_cores()):
            solution = solutions[int(job.submission.student)]
            marks[solution] = Mark(student=solution.name, problem=problem, report=report)
            advance(solution.name, len(solutions))
    return [Tried(solution, marks[solution]) for solution in solutions]
