"""How strong a suite is: which of the catalogue's mistakes it catches, and at what cost."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from judge.course import cases as course_cases
from judge.course.course import Assignment, Course
from judge.finding import ACCEPTED, Finding, Verdict
from judge.grading.scoring import group_scores
from judge.kinds import registry
from judge.kinds.registry import AnyKind
from judge.mistakes import gaps
from judge.mistakes.catalogue import Mistake, mistakes
from judge.mistakes.gaps import Variant, Witness
from judge.mistakes.subject import Subject
from judge.model import Outcome
from judge.problems import suite
from judge.waiting import progress

FIX_GROUP = "audit"

_CAUGHT = Finding(Verdict.WA, code="")  # Only ever scored, never put into words.


@dataclass(frozen=True)
class Coverage:
    """Of a mistake's mutants, the figures are those of the one that gets off lightest."""

    code: str
    status: Literal["caught", "missed", "cannot-reveal"]
    cases: int = 0
    points: float = 0.0
    note: str = ""


@dataclass(frozen=True)
class Audit:
    coverage: Sequence[Coverage]
    witnesses: Sequence[Witness]
    """Cases that would catch what is missed."""


def audit(assignment: Assignment) -> Audit:
    if assignment.problem.rules.is_ordinary:
        return Audit([], [])  # The catalogue knows the mistakes of a search alone.
    kind = registry.search_kind(assignment.problem.rules)
    subjects = [Subject(kind, case) for case in assignment.cases]
    variants, costs = gaps.variants(kind), {}
    with progress("Running mutants") as advance:
        for variant in variants:
            caught = gaps.catching(variant, subjects)
            costs[variant] = len(caught), _points_lost(assignment, caught)
            advance(variant.code, len(variants))
        # Failing only a sample that is worth nothing is no catch: the mark stays full.
        free = [variant for variant, (_, points) in costs.items() if not points]
        witnesses = gaps.witnesses(kind, free)
    missed = [variant for witness in witnesses for variant in witness.catches]
    audited = [mistake for mistake in mistakes(kind.name) if mistake.mutants]
    return Audit([_coverage(kind, mistake, costs, missed) for mistake in audited], witnesses)


def _points_lost(assignment: Assignment, caught: Sequence[Subject]) -> float:
    names = {subject.case.name for subject in caught}
    outcomes = [
        Outcome(
            case=case.name,
            case_key=case.key,
            group=case.group,
            finding=_CAUGHT if case.name in names else ACCEPTED,
        )
        for case in assignment.cases
    ]
    return round(
        sum(each.worth - each.earned for each in group_scores(assignment.groups, outcomes)), 2
    )


def _coverage(
    kind: AnyKind, mistake: Mistake, costs: dict[Variant, tuple[int, float]], missed: list[Variant]
) -> Coverage:
    own = {variant: cost for variant, cost in costs.items() if variant.code == mistake.code}
    if escaping := dict.fromkeys(variant.mutant.name for variant in own if variant in missed):
        return Coverage(mistake.code, "missed", note=f"passes: {'; '.join(escaping)}")
    if caught := [cost for cost in own.values() if cost[1]]:
        unseen = dict.fromkeys(variant.mutant.name for variant, cost in own.items() if not cost[1])
        note = f"no case in this format was found for: {'; '.join(unseen)}" if unseen else ""
        return Coverage(
            mistake.code, "caught", min(n for n, _ in caught), min(p for _, p in caught), note
        )
    reasons = (mutant.hidden_by(kind.format) for mutant in mistake.mutants)
    reason = "no case in this format was found for it" if own else next(filter(None, reasons))
    return Coverage(mistake.code, "cannot-reveal", note=reason)


def fix(course: Course, assignment: Assignment, found: Audit) -> course_cases.Addition:
    """The cases come from the course's private seed, as far as chance has a part in them."""
    kind = registry.search_kind(assignment.problem.rules)
    missed = [variant for witness in found.witnesses for variant in witness.catches]
    cases = [
        case
        for witness in gaps.witnesses(kind, missed, assignment.stored.seed)
        for case in suite.cases_for(
            kind, witness.subject.instances, witness.catches[-1].code, FIX_GROUP
        )
    ]
    return course_cases.add(course, assignment, cases)
