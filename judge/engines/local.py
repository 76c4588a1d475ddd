"""Grading on this machine's cores."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from multiprocessing.connection import wait
from typing import Any

import msgspec

from judge.engines.engine import Graded
from judge.engines.process import GradingProcess, Slots
from judge.grading.grade import is_up_to_date, unscored
from judge.model import Isolation, Job, Report, Status
from judge.sandbox.interface import sweep_abandoned_workspaces
from judge.wording import english


@dataclass(frozen=True)
class LocalEngine:
    isolation: Isolation
    workers: int

    def grade_all(self, jobs: Iterable[Job]) -> Iterator[Graded]:
        sweep_abandoned_workspaces()
        return grade_all(jobs, self.workers)


class StandingEngine:
    """For a server. Its processes stay, so that no job waits for one to start."""

    def __init__(self, isolation: Isolation, width: int) -> None:
        sweep_abandoned_workspaces()
        self.isolation, self.width, self._slots = isolation, width, Slots(width)

    def grade_all(self, jobs: Iterable[Job]) -> Iterator[Graded]:
        for job in jobs:
            report = self._grade(job)
            if report.marginal:
                report = self._grade(msgspec.structs.replace(job, earlier=report, alone=True))
            yield job, report

    def _grade(self, job: Job) -> Report:
        """A process that was killed gets a second try, since nobody is there to ask for one."""
        for _ in range(2):
            with self._slots.process(job.alone) as process:
                process.send(job)
                if report := process.receive():
                    return report
        return _died(job)


def _died(job: Job) -> Report:
    return unscored(job, Status.JUDGE_ERROR, english("the grading process died"))


def all_cores() -> int:
    """Those that this process may use, which on a shared server can be fewer than there are."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def grade_all(jobs: Iterable[Job], workers: int) -> Iterator[Graded]:
    """Each job's final report, as it finishes. Jobs are drawn only as workers fall free."""
    marginal = []
    for job, report in _Pool(workers).grade(jobs):
        if report.marginal:
            marginal.append(msgspec.structs.replace(job, earlier=report, alone=True))
        else:
            yield job, report
    yield from _Pool(1).grade(marginal)


class _Pool:
    def __init__(self, size: int) -> None:
        self._size = size
        self._idle: list[GradingProcess] = []
        self._busy: dict[Any, tuple[GradingProcess, Job]] = {}

    def grade(self, jobs: Iterable[Job]) -> Iterator[Graded]:
        try:
            for job in jobs:
                if job.earlier and is_up_to_date(job):
                    yield job, job.earlier
                    continue
                finished = list(self._collect()) if len(self._busy) == self._size else []
                self._send(job)  # First, so that no core waits while a report is stored.
                yield from finished
            while self._busy:
                yield from self._collect()
        finally:
            for worker in (*self._idle, *(worker for worker, _ in self._busy.values())):
                worker.stop()

    def _send(self, job: Job) -> None:
        worker = self._idle.pop() if self._idle else GradingProcess()
        self._busy[worker.channel] = worker, job
        worker.send(job)

    def _collect(self) -> Iterator[Graded]:
        for channel in wait(list(self._busy)):
            worker, job = self._busy.pop(channel)
            if report := worker.receive():
                self._idle.append(worker)
            yield job, report or _died(job)
