"""Remote workers beside the local pool, and how many of them one coordinator can feed."""

import multiprocessing
import os
import resource
import shutil
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest import mock

from benchmarks import replayed
from benchmarks.tools import JUDGE, run, seconds
from judge.engines.remote import worker
from judge.model import Isolation, Job, Report

CLASS, REPLAYED_CLASS = 42, 2000


@contextmanager
def _redis() -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = ["redis-server", "--port", str(port), "--bind", "127.0.0.1", "--save", ""]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        next(line for line in server.stdout if "Ready to accept" in line)
        try:
            yield f"redis://127.0.0.1:{port}/0"
        finally:
            server.kill()


def _grade(folder: Path, *options: str) -> float:
    shutil.copy(folder / "judge.db", folder / "run.db")
    words = ("grade", "maze", "class.zip", "--db", "run.db", *options)
    return seconds(lambda: run(*JUDGE, *words, cwd=folder))


def workers(folder: Path) -> Iterator[str]:
    """The caches are warm on both sides. Redis and the coordinator share the workers' cores."""
    reports = replayed.demo_reports(folder)
    replayed.write_class(folder / "class.zip", range(CLASS))
    with _redis() as url, ExitStack() as running:
        for core in sorted(os.sched_getaffinity(0))[:2]:
            command = ["taskset", "-c", str(core), *JUDGE, "worker", "--broker", url]
            process = running.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL))
            running.callback(process.terminate)
        time.sleep(3)
        rounds = [
            (_grade(folder, "--jobs", "2"), _grade(folder, "--broker", url)) for _ in range(2)
        ]
    local, remote = map(sum, zip(*rounds, strict=True))
    yield f"local {local / 2:.1f} s, two one-core workers {remote / 2:.1f} s: {local / remote:.0%}"
    yield from _ceiling(folder, reports, per_core=CLASS / remote)


class _Replaying:
    """Stands in for a worker's grading process."""

    is_alive = True
    reports: list[Report] = []

    def send(self, job: Job) -> None:
        self._job = job

    def receive(self) -> Report:
        return replayed.report_for(self._job, self.reports)

    def stop(self) -> None:
        pass


def _replaying_worker(url: str, reports: list[Report]) -> None:
    _Replaying.reports = reports
    with mock.patch("judge.engines.process.GradingProcess", _Replaying):
        worker.Worker(url, "replaying", Isolation.BUBBLEWRAP, 32, lambda line: None).run()


def _ceiling(folder: Path, reports: list[Report], per_core: float) -> Iterator[str]:
    replayed.write_class(folder / "class.zip", range(REPLAYED_CLASS))
    with _redis() as url:
        process = multiprocessing.Process(target=_replaying_worker, args=(url, reports))
        process.start()
        try:
            before = resource.getrusage(resource.RUSAGE_CHILDREN)
            took = _grade(folder, "--broker", url)
            busy = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - sum(before[:2])
        finally:
            process.kill()
    rate = REPLAYED_CLASS / took
    yield f"the coordinator alone: {rate:.0f} a second, the whole command, busy {busy / took:.0%}"
    yield f"a core grades {per_core:.2f} a second, so it can feed {rate / per_core:.0f} cores"
