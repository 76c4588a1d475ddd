"""Scores, derived from stored runs and weights. Nothing here runs a program."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from math import fsum

from msgspec import Struct

from judge.finding import Verdict
from judge.grading.credit import Credit, credits
from judge.grading.deductions import FAILURES, LOCKED, Deduction, Loss, itemised
from judge.model import Group, Outcome, Report, Scheme

_Marked = tuple[Outcome, Credit]


class GroupScore(Struct, frozen=True):
    group: Group
    cases: int
    passed: int
    worth: float
    """Out of 100."""
    earned: float


class Score(Struct, frozen=True):
    total: float
    credits: Sequence[float]
    """One for each outcome."""
    groups: Sequence[GroupScore]
    deductions: Sequence[Deduction]
    """Their points and the total make 100."""


def worths(groups: Sequence[Group], case_groups: Iterable[str]) -> dict[str, float]:
    """Each group's share of 100. A group without cases has none."""
    counts = Counter(case_groups)
    weights = {group.name: group.weight for group in groups if counts[group.name]}
    if not any(weights.values()):  # Samples alone must still give a score.
        weights = {name: counts[name] for name in weights}
    return {name: 100 * weight / sum(weights.values()) for name, weight in weights.items()}


def score(report: Report, groups: Sequence[Group], scheme: Scheme) -> Score:
    outcomes = report.outcomes
    earned = credits(outcomes, scheme)
    members: dict[str, list[_Marked]] = defaultdict(list)
    for outcome, credit in zip(outcomes, earned, strict=True):
        members[outcome.group].append((outcome, credit))
    worth = worths(groups, (outcome.group for outcome in outcomes))
    counting = {each: _counting(each, members[each.name]) for each in groups if each.name in worth}
    unsolved = {group.name for group, cases in counting.items() if not _has_a_solved(cases)}
    # An exact sum rounds alike in any order. Release 1's marks keep the sum that made them.
    add: Callable[[Iterable[float]], float] = fsum if scheme.by_proof else sum
    scores, losses = [], list[Loss]()
    for group, cases in counting.items():
        is_locked, verdicts = (
            group.requires in unsolved,
            [e.verdict for e, _ in members[group.name]],
        )
        share = 0 if is_locked else add(credit.value for _, credit in cases) / len(cases)
        points = worth[group.name]
        scores.append(
            GroupScore(group, len(verdicts), verdicts.count(Verdict.AC), points, points * share)
        )
        for case in cases if points else ():
            losses += _losses(group, case, points / len(cases), is_locked)
    from_cases = round(add(each.earned for each in scores), 2)
    total, deductions = itemised(from_cases, losses, scheme.deductions, report.diagnosis)
    return Score(total, [each.value for each in earned], scores, deductions)


def _counting(group: Group, cases: list[_Marked]) -> list[_Marked]:
    """A group that is all or nothing earns what its worst case does."""

    def merit(case: _Marked) -> tuple[object, ...]:
        outcome, credit = case
        return credit.value, credit.shares is not None, outcome.verdict, [*(credit.shares or ())]

    return [min(cases, key=merit)] if group.all_or_nothing else cases


def _has_a_solved(cases: Sequence[_Marked]) -> bool:
    return any(credit.shares is not None for _, credit in cases)


def _losses(group: Group, case: _Marked, points: float, is_locked: bool) -> list[Loss]:
    """Several faults of one case share what it loses, by how much each would cost alone."""
    outcome, credit = case
    if credit.shares is None:
        return [Loss(FAILURES[outcome.verdict], group, points)]
    if is_locked:
        return [Loss(LOCKED, group, points)]
    lost, alone = points * (1 - credit.value), sum(1 - each for each in credit.shares.values())
    return [
        Loss(code, group, lost and lost * (1 - share) / alone)
        for code, share in credit.shares.items()
    ]
