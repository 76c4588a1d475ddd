"""What every engine does: Jobs in, Reports out."""

from collections.abc import Iterable, Iterator
from typing import Protocol

from judge.model import Isolation, Job, Report

Graded = tuple[Job, Report]


class Engine(Protocol):
    @property
    def isolation(self) -> Isolation:
        """The level to ask for in a job."""

    def grade_all(self, jobs: Iterable[Job]) -> Iterator[Graded]:
        """Each job's final report, once, as it finishes."""


class SharedEngine(Engine, Protocol):
    """One that several threads may use at once."""

    @property
    def width(self) -> int:
        """How many jobs it can run at a time."""
