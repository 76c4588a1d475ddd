"""What a class's results say as a whole."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from msgspec import structs

from judge.course.course import Course
from judge.finding import Verdict
from judge.marking.dossier import in_full
from judge.marking.standing import Standing
from judge.policy.mark import Mark

NEARLY_EVERYONE, FEWEST_TO_TELL = 0.9, 5

_TRIED_FOR_AN_EXAMPLE = 8


@dataclass(frozen=True)
class Band:
    least: int
    most: int
    students: int


@dataclass(frozen=True)
class MistakeGroup:
    code: str
    """A diagnosis; or else what was observed on the first failing case."""
    is_diagnosis: bool
    marks: Sequence[Mark]
    example: Mark
    """The one with the smallest counterexample, in full."""


@dataclass(frozen=True)
class Cost:
    """What one kind of deduction has cost the class."""

    code: str
    students: Sequence[str]
    mean_points: float


@dataclass(frozen=True)
class CaseRate:
    case: str
    group: str
    failed: int
    ran: int
    """Of the programs that pass some case: the others say nothing about this one."""

    @property
    def is_suspect(self) -> bool:
        return self.ran >= FEWEST_TO_TELL and self.failed >= NEARLY_EVERYONE * self.ran


@dataclass(frozen=True)
class Insight:
    bands: Sequence[Band]
    mistakes: Sequence[MistakeGroup]
    costs: Sequence[Cost]
    cases: Sequence[CaseRate]


def insight(course: Course, standing: Standing) -> Insight:
    marks = [mark for mark in standing.marks.values() if mark.score is not None]
    mistakes = _mistakes(course, standing, marks)
    return Insight(score_bands(marks), mistakes, _costs(marks), _case_rates(marks))


def _costs(marks: Sequence[Mark]) -> list[Cost]:
    lost: dict[str, dict[str, float]] = defaultdict(dict)
    for mark in marks:
        for each in mark.program_deductions:
            lost[each.code][mark.student] = each.points
    costs = (Cost(code, [*by], round(fmean(by.values()), 2)) for code, by in lost.items())
    return sorted(costs, key=lambda each: (-len(each.students), each.code))


def score_bands(marks: Iterable[Mark]) -> list[Band]:
    counts = Counter(int(score // 10) for mark in marks if (score := mark.score) is not None)
    return [Band(10 * tens, min(10 * tens + 9, 100), counts[tens]) for tens in range(11)]


def _mistakes(course: Course, standing: Standing, marks: Sequence[Mark]) -> list[MistakeGroup]:
    alike: dict[tuple[str, bool], list[Mark]] = defaultdict(list)
    for mark in marks:
        if failure := mark.report.first_failure:
            named = mark.report.diagnosis
            alike[named.code if named else failure.finding.code, bool(named)].append(mark)
    groups = [
        MistakeGroup(*key, members, _smallest(course, standing, members))
        for key, members in alike.items()
    ]
    return sorted(groups, key=lambda group: (-len(group.marks), group.code))


def _smallest(course: Course, standing: Standing, marks: Sequence[Mark]) -> Mark:
    def size(mark: Mark) -> tuple[bool, int]:
        example = mark.report.counterexample
        return example is None, len(example.input) if example else 0

    tried = in_full(course, standing, marks[:_TRIED_FOR_AN_EXAMPLE])
    return min(map(_true_to_its_group, tried), key=size)


def _true_to_its_group(mark: Mark) -> Mark:
    """Drop the counterexample if shrinking made it fail otherwise than the group's name says."""
    report = mark.report
    example, failure = report.counterexample, report.first_failure
    if (
        report.diagnosis
        or not (example and failure)
        or example.finding.code == failure.finding.code
    ):
        return mark
    return replace(mark, report=structs.replace(report, counterexample=None))


def _case_rates(marks: Sequence[Mark]) -> list[CaseRate]:
    verdicts: dict[tuple[str, str], list[Verdict]] = defaultdict(list)
    for outcomes in (mark.report.outcomes for mark in marks):
        if any(each.finding.verdict == Verdict.AC for each in outcomes):
            for each in outcomes:
                verdicts[each.case, each.group].append(each.finding.verdict)
    rates = []
    for (case, group), seen in verdicts.items():
        ran = len(seen) - seen.count(Verdict.SKIP)
        rates.append(CaseRate(case, group, ran - seen.count(Verdict.AC), ran))
    return rates
