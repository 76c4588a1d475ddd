"""The rules that turn verdicts into a mark for a whole class."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from typing import Any, Literal

import msgspec
from msgspec import Struct

from judge import times
from judge.errors import InputError
from judge.model import SHARES, Group
from judge.problems.problem import DEFAULT_WEIGHT, Problem
from judge.wording import tr

Doubt = Literal["no-time", "no-zone"]
_STEPS = {"day": timedelta(days=1), "hour": timedelta(hours=1)}


class Penalty(Struct, frozen=True):
    points: float = 0
    """Out of 100."""
    per: Literal["day", "hour"] | None = None
    """For each one that has begun; or once."""

    @classmethod
    def read(cls, text: str) -> "Penalty":
        match = re.fullmatch(r"(\d{1,3}(?:\.\d+)?) *%? *(?:(?:/|per) *(day|hour))?", text.strip())
        if not match or float(match[1]) > 100:
            raise InputError(
                tr("{text!r} is no late penalty; give points out of 100: 10 or 10/day", text=text)
            )
        return msgspec.convert({"points": float(match[1]), "per": match[2]}, cls)

    def __str__(self) -> str:
        return f"{self.points:g}/{self.per}" if self.per else f"{self.points:g}"


class Lateness(Struct, frozen=True):
    late: bool = False
    penalty: float = 0
    doubt: Doubt | None = None
    """What is not known. The student has the benefit of it."""


class Policy(Struct, frozen=True, kw_only=True):
    """The teacher's settings for one problem. They win over those in `problem.toml`."""

    weights: dict[str, float] = {}
    requires: dict[str, str] = {}
    all_or_nothing: tuple[str, ...] = ()
    pe_credit: float | None = None
    crash_credit: float | None = None
    slip_credit: float | None = None
    longer_credit: float | None = None
    strict: bool | None = None
    deductions: dict[str, float | None] = {}
    """None takes back one that `problem.toml` has."""
    by_proof: bool = False
    """The teacher has accepted credit, in a course that release 1 began."""
    deadline: datetime | None = None
    timezone: str | None = None
    """Also that of the times in a download that name none."""
    late_penalty: Penalty = Penalty()
    late_cap: float = 100
    attempts: Literal["last", "best"] = "last"
    files: tuple[str, ...] = ()
    opens: datetime | None = None
    """From when the problem is on the students' site."""
    release: datetime | None = None
    """From when students see their marks there."""
    releases_at_once: bool = False

    def is_open(self, now: datetime) -> bool:
        return self.opens is not None and self.opens <= now

    def is_released(self, now: datetime, handed_in: Iterable[datetime] = ()) -> bool:
        """A release covers only what came before it. Or else a student could hand in again and
        again, and read the hidden cases off the verdicts."""
        if self.releases_at_once or not self.release:
            return self.releases_at_once
        return max(handed_in, default=self.release) <= self.release <= now

    @property
    def grading_settings(self) -> dict[str, Any]:
        """The `[grading]` settings that the policy overrides, by their keys in `problem.toml`."""
        values = {key: getattr(self, key) for key in (*SHARES, "strict")}
        return {key: value for key, value in values.items() if value is not None}

    @property
    def group_settings(self) -> dict[str, dict[str, Any]]:
        """The settings that the policy overrides, for each group."""
        settings: dict[str, dict[str, Any]] = defaultdict(dict)
        for key, values in (
            ("weight", self.weights),
            ("requires", self.requires),
            ("all_or_nothing", dict.fromkeys(self.all_or_nothing, True)),
        ):
            for name, value in values.items():
                settings[name][key] = value
        # A group that another requires must be declared, even if nothing else is said of it.
        return settings | {name: settings[name] for name in filter(None, self.requires.values())}

    def applied_to(self, problem: Problem) -> Problem:
        declared = {group.name: group for group in problem.groups}
        for name, settings in self.group_settings.items():
            group = declared.get(name, Group(name=name, weight=DEFAULT_WEIGHT))
            declared[name] = msgspec.structs.replace(group, **settings)
        prices = {**problem.deductions, **self.deductions}
        return msgspec.structs.replace(
            problem,
            groups=tuple(declared.values()),
            deductions={code: points for code, points in prices.items() if points is not None},
            by_proof=problem.by_proof or self.by_proof,
            **self.grading_settings,
        )

    def due(self, until: datetime | None) -> datetime | None:
        """The deadline in the policy's zone, for a student whose extension is `until`."""
        due = max(filter(None, (until, self.deadline)), default=None)
        return due.astimezone(times.zone(self.timezone)) if due and self.timezone else due

    def lateness(
        self, time: datetime | None, flagged: bool | None, until: datetime | None
    ) -> Lateness:
        """`flagged` is the LMS's word on whether it was late."""
        due = self.due(until)
        if due and time and (time.tzinfo or self.timezone):
            return self._late_by(_minute(times.zoned(time, str(self.timezone))) - _minute(due))
        unknown: Doubt = "no-zone" if time else "no-time"
        if flagged and not until:
            first = self._late_by(timedelta(minutes=1))
            return Lateness(True, first.penalty, unknown if self.late_penalty.per else None)
        return Lateness(doubt=unknown if due and flagged is not False else None)

    def _late_by(self, overdue: timedelta) -> Lateness:
        if overdue <= timedelta(0):
            return Lateness()
        penalty = self.late_penalty
        steps = math.ceil(overdue / _STEPS[penalty.per]) if penalty.per else 1
        return Lateness(True, min(steps * penalty.points, self.late_cap))


def _minute(time: datetime) -> datetime:
    """A deadline of 23:59 lets in 23:59:30."""
    return time.astimezone(UTC).replace(second=0, microsecond=0)
