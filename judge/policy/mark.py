"""A report with its score. The raw score, the late penalty and an override stay apart."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Literal

from judge.grading.deductions import LATE, OVERRIDE, Deduction
from judge.grading.scoring import GroupScore, Score, score
from judge.model import Flaw, Group, Report, Status
from judge.policy.decisions import Override
from judge.policy.policy import Lateness
from judge.problems.problem import Problem

AttemptRule = Literal["last", "best", "picked"]
"""How one of a student's attempts came to count."""


@dataclass(frozen=True, kw_only=True)
class Mark:
    student: str
    name: str = ""
    problem: Problem
    """As it stood when the report was made, under today's policy."""
    report: Report
    revision: int | None = None
    result_id: int | None = None
    out_of_date: bool = False
    attempt: int | None = None
    """Which one counts, from 1."""
    attempts: int = 0
    choice: AttemptRule = "last"
    handed_in: datetime | None = None
    due: datetime | None = None
    lateness: Lateness = Lateness()
    override: Override | None = None
    excused: bool = False

    @property
    def _groups(self) -> Sequence[Group]:
        return self.problem.scored_groups([outcome.group for outcome in self.report.outcomes])

    @cached_property
    def from_cases(self) -> Score | None:
        if self.report.status != Status.GRADED:
            return None
        return score(self.report, self._groups, self.problem.scheme)

    @property
    def group_scores(self) -> Sequence[GroupScore]:
        return self.from_cases.groups if self.from_cases else ()

    @property
    def raw_score(self) -> float | None:
        return self.from_cases.total if self.from_cases else None

    @property
    def program_deductions(self) -> Sequence[Deduction]:
        """The deductions that lead from 100 to the raw score."""
        return self.from_cases.deductions if self.from_cases and not self.excused else ()

    @property
    def deductions(self) -> list[Deduction]:
        """All that lies between 100 and the score. What the teacher has added is below 0."""
        if self.score is None:
            return []
        teachers = self.adjustment if self.from_cases else self.score - 100
        others = (Deduction(LATE, self.late_penalty), Deduction(OVERRIDE, round(-teachers, 2)))
        return [*self.program_deductions, *(each for each in others if each.points)]

    @property
    def late_penalty(self) -> float:
        return min(self.lateness.penalty, self.raw_score or 0)

    @property
    def earned(self) -> float | None:
        """What the score would be without an override."""
        return None if self.raw_score is None else round(self.raw_score - self.late_penalty, 2)

    @cached_property
    def score(self) -> float | None:
        return None if self.excused else (self.override or Override()).applied_to(self.earned)

    @property
    def adjustment(self) -> float:
        """What an override adds, or takes away."""
        return 0 if self.score is None else round(self.score - (self.earned or 0), 2)

    @property
    def is_set(self) -> bool:
        """Whether the teacher has set the score, so that the cases do not count."""
        return self.override is not None and self.override.score is not None

    @property
    def passes_override(self) -> bool:
        return self.is_set and not self.excused and (self.earned or 0) > (self.score or 0)

    @property
    def status(self) -> Status:
        if self.excused:
            return Status.EXCUSED
        return self.report.status if self.score is None else Status.GRADED

    @property
    def lost_to_presentation(self) -> bool:
        """Whether credit for PE would raise the score."""
        codes = (each.code for each in self.program_deductions if not each.is_set)
        return not self.is_set and not {Flaw.PROMPT_TEXT, Flaw.WORDING}.isdisjoint(codes)
