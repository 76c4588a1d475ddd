"""Time limits for this machine, from how long right and too-slow solutions take on it."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

import msgspec

from judge.authoring.solutions import Solution, Tried, try_all
from judge.course.course import Assignment
from judge.errors import InputError
from judge.finding import Verdict
from judge.grading.verdicts import MARGIN, cpu_limit
from judge.languages.catalogue import Language, languages
from judge.model import Isolation, Rules

HEADROOM = 2.5
"""Students' right programs are slower than the teacher's."""
_STEP_SECONDS = 0.5
_PATIENCE = 5
"""A right solution may take this many times the present limit while it is being timed."""


@dataclass(frozen=True)
class TimeLimit:
    language: str
    current: float
    accepted: float | None
    """The slowest case of the slowest right solution."""
    too_slow: float | None
    """That of the quickest too-slow one, as far as it was allowed to run."""
    proposed: float
    separates: bool


@dataclass(frozen=True)
class Calibration:
    proposals: Sequence[TimeLimit]
    warnings: Sequence[str]


def calibrate(
    assignment: Assignment, solutions: Sequence[Solution], isolation: Isolation
) -> Calibration:
    rules = assignment.problem.rules
    current = {id: cpu_limit(rules.limits, language) for id, language in languages().items()}
    right = [each for each in solutions if each.expected == Verdict.AC]
    patient = _with_limits(rules, {id: _PATIENCE * seconds for id, seconds in current.items()})
    tried = try_all(assignment, right, isolation, patient)
    passed = [each for each in tried if each.as_expected]
    if not passed:
        raise InputError("there is no accepted solution to time; give one with --solution FILE")
    accepted = {id: max(_times(passed, id), default=None) for id in current}
    proposed = {
        id: current[id] if seconds is None else _rounded_up(HEADROOM * seconds)
        for id, seconds in accepted.items()
    }
    # A too-slow solution need run only until it is clearly past the proposal.
    clearly_past = _with_limits(rules, {id: MARGIN * seconds for id, seconds in proposed.items()})
    slow = try_all(
        assignment,
        [each for each in solutions if each.expected == Verdict.TLE],
        isolation,
        clearly_past,
    )
    too_slow = {id: min(_times(slow, id), default=None) for id in current}
    proposals = [
        TimeLimit(
            id,
            current[id],
            accepted[id],
            too_slow[id],
            proposed[id],
            (too_slow[id] or 1e9) >= MARGIN * proposed[id],
        )
        for id in current
    ]
    warnings = [
        f"{each.solution.name} was not accepted, so it was not timed."
        for each in tried
        if not each.as_expected
    ]
    warnings += [
        _overlap(languages()[each.language], each) for each in proposals if not each.separates
    ]
    return Calibration(proposals, warnings)


def _with_limits(rules: Rules, seconds: dict[str, float]) -> Rules:
    limits = msgspec.structs.replace(rules.limits, cpu_seconds=1.0, time_factors=seconds)
    return msgspec.structs.replace(rules, limits=limits, skip_after_timeouts=1)


def _times(tried: Sequence[Tried], language: str) -> list[float]:
    reports = (each.mark.report for each in tried if each.mark.report.language == language)
    return [max(outcome.cpu_seconds for outcome in report.outcomes) for report in reports]


def _rounded_up(seconds: float) -> float:
    return max(ceil(seconds / _STEP_SECONDS), 1) * _STEP_SECONDS


def _overlap(language: Language, proposal: TimeLimit) -> str:
    return (
        f"No limit separates the {language.name} solutions safely: right ones need "
        f"{proposal.proposed:g} s, and a too-slow one takes only {proposal.too_slow:.2f} s. "
        "Add a larger case."
    )
