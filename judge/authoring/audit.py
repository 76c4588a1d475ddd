"""How strong a suite is: which known mistakes it catches, and what each would score."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from judge.course.course import Assignment
from judge.diagnosis import gaps, shortcuts
from judge.diagnosis.catalogue import Catalogue
from judge.diagnosis.gaps import Witness
from judge.diagnosis.general import Mistake
from judge.diagnosis.subject import Subject
from judge.diagnosis.variant import Variant
from judge.grading.scoring import Score, score
from judge.kindbase.search_kind import AnyKind
from judge.kinds import registry
from judge.model import Case, Diagnosis, Outcome, Report, Status
from judge.problems.problem import Problem
from judge.waiting import progress
from judge.wording import english, tr

MOST_FOR_A_SHORTCUT = MOST_FOR_PUBLIC_CASES = 10


@dataclass(frozen=True)
class Coverage:
    """How well the cases catch one mistake, measured by its best-scoring mutant."""

    code: str
    status: Literal["caught", "missed", "cannot-reveal"]
    cases: int = 0
    points: float = 0.0
    score: float | None = None
    lowest_score: float | None = None
    """That of the mutant that fares worst."""
    note: str = ""


@dataclass(frozen=True)
class Pair:
    """How many cases tell one search from another, under the tie-break that hides it best."""

    asked: str
    run: str
    cases: int


@dataclass(frozen=True)
class Audit:
    coverage: Sequence[Coverage]
    witnesses: Sequence[Witness]
    """Cases that would catch what is missed."""
    paying: Sequence[str] = ()
    """The groups in which a shortcut that scores too much earns its points."""
    public_points: float = 0
    pairs: Sequence[Pair] = ()

    @property
    def has_gaps(self) -> bool:
        return bool(self.witnesses or self.paying) or self.public_points > MOST_FOR_PUBLIC_CASES


def audit(assignment: Assignment) -> Audit:
    if not registry.is_search(assignment.problem.rules):
        return Audit([], [])
    catalogue = registry.catalogue(assignment.problem.rules)
    scores = mutant_scores(assignment.problem, assignment.cases)
    with progress(tr("Looking for gaps")):
        free = [each for each in scores if not (each.is_shortcut or _failed(scores[each]))]
        witnesses = gaps.witnesses(catalogue, free)
    missed = [variant for witness in witnesses for variant in witness.catches]
    rewarded = [e for e in scores if e.is_shortcut and scores[e].total > MOST_FOR_A_SHORTCUT]
    paying = {each.group.name for v in rewarded for each in scores[v].groups if each.earned}
    codes = {variant.code for variant in scores}
    audited = [each for each in catalogue.mistakes if each.mutants or each.code in codes]
    return Audit(
        [_coverage(catalogue.kind, each, scores, [*missed, *rewarded]) for each in audited],
        witnesses,
        list(dict.fromkeys(assignment.problem.bare(name) for name in sorted(paying))),
        assignment.public_points,
        _pairs(scores),
    )


def _pairs(scores: Mapping[Variant, Score]) -> list[Pair]:
    failed = defaultdict(list)
    for variant, scored in scores.items():
        if part := variant.mutant.stands_in_for:
            failed[part.search, variant.code.removeprefix("runs-")].append(_failed(scored))
    return [Pair(*pair, min(counts)) for pair, counts in failed.items()]


def mutant_scores(problem: Problem, cases: Sequence[Case]) -> dict[Variant, Score]:
    """What each mutant scores when it is marked like a student's program."""
    catalogue = registry.catalogue(problem.rules)
    groups = problem.scored_groups([case.group for case in cases])
    subjects = [Subject(catalogue.kind, case) for case in cases]
    constants = [
        Variant("constant", each, None, is_shortcut=True) for each in shortcuts.constants(subjects)
    ]
    by_case, scores = [], {}
    with progress(tr("Running mutants")) as advance:
        for subject in subjects:
            of_constants = (each.outcome(subject) for each in constants)
            by_case.append([*_outcomes(catalogue, subject.case), *of_constants])
            advance(subject.case.name, len(subjects))
    for index, variant in enumerate([*catalogue.variants, *constants]):
        outcomes, named = tuple(each[index] for each in by_case), Diagnosis(variant.code, 0, 0)
        report = Report(status=Status.GRADED, outcomes=outcomes, diagnosis=named)
        scores[variant] = score(report, groups, problem.scheme)
    return scores


# A fix audits again after each of its steps, and only the cases that it has added are new.
@lru_cache(maxsize=256)
def _outcomes(catalogue: Catalogue, case: Case) -> tuple[Outcome, ...]:
    subject = Subject(catalogue.kind, case)
    return tuple(variant.outcome(subject) for variant in catalogue.variants)


def _failed(scored: Score) -> int:
    """Failing only a sample that is worth nothing is no catch: the mark stays full."""
    return sum(each.cases - each.passed for each in scored.groups if each.worth)


def _coverage(
    kind: AnyKind, mistake: Mistake, scores: Mapping[Variant, Score], missed: Sequence[Variant]
) -> Coverage:
    own = {variant: each for variant, each in scores.items() if variant.code == mistake.code}
    escaping = sorted((each for each in own if each in missed), key=lambda each: -own[each].total)
    shown = [scored for variant, scored in own.items() if _failed(scored) or variant in escaping]
    if not shown:
        reasons = (mutant.hidden_by(kind.format) for mutant in mistake.mutants)
        reason = (
            english("no case in this format was found for it")
            if own
            else next(filter(None, reasons))
        )
        return Coverage(mistake.code, "cannot-reveal", note=reason)
    totals = [each.total for each in shown]
    return Coverage(
        mistake.code,
        "missed" if escaping else "caught",
        min(map(_failed, shown)),
        round(100 - max(totals), 2),
        max(totals),
        min(totals),
        _note(escaping, unseen=[variant for variant, scored in own.items() if not _failed(scored)]),
    )


def _note(escaping: Sequence[Variant], unseen: Sequence[Variant]) -> str:
    if escaping and escaping[0].is_shortcut:
        return english(
            "over {most_for_a_shortcut} without a search: {name}",
            most_for_a_shortcut=MOST_FOR_A_SHORTCUT,
            name=escaping[0].mutant.name,
        )
    names = "; ".join(dict.fromkeys(each.mutant.name for each in escaping or unseen))
    if escaping:
        return english("passes: {names}", names=names)
    return english("no case in this format was found for: {names}", names=names) if unseen else ""
