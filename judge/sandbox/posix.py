"""An unconfined process tree on Linux or macOS: one process group."""

import os
import resource
import signal
import subprocess
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
import psutil

from judge.model import Limits
from judge.sandbox import users
from judge.sandbox.interface import Command
from judge.sandbox.supervisor.backstops import backstops

_MAXRSS_UNIT = 1 if sys.platform == "darwin" else 1024


def cpu_seconds_of(process: psutil.Process) -> float:
    return sum(process.cpu_times()[:2])


def resident_bytes_of(process: psutil.Process) -> int:
    return int(process.memory_info().rss)


class ProcessTree:
    def __init__(
        self, command: Command, folder: Path, streams: tuple[Any, Any, Any], limits: Limits
    ) -> None:
        self._user = users.user_for(folder)
        self._inherited_bytes = psutil.Process().memory_info().rss
        self.process = subprocess.Popen(
            command.argv,
            stdin=streams[0],
            stdout=streams[1],
            stderr=streams[2],
            cwd=folder,
            env=command.env,
            user=self._user,
            group=self._user,
            extra_groups=[] if self._user else None,
            start_new_session=True,
            preexec_fn=partial(_apply, backstops(msgspec.structs.asdict(limits))),
        )
        self._usage: resource.struct_rusage | None = None

    def has_ended(self) -> bool:
        return self._reap(os.WNOHANG)

    def _reap(self, options: int) -> bool:
        if self._usage is None:
            pid, status, usage = os.wait4(self.process.pid, options)
            if pid:
                self._usage, self.process.returncode = usage, os.waitstatus_to_exitcode(status)
        return self._usage is not None

    def end(self) -> tuple[int, float, int]:
        """Kill what is left. Gives the exit status, the CPU seconds and the peak memory."""
        with suppress(ProcessLookupError, PermissionError):  # macOS refuses a group of zombies.
            os.killpg(self.process.pid, signal.SIGKILL)
        if self._user:
            users.end_all_of(self._user)
        self._reap(0)
        assert self._usage
        # A child's peak starts from the size of its parent, so only a higher one is its own.
        peak_bytes = self._usage.ru_maxrss * _MAXRSS_UNIT
        if peak_bytes <= self._inherited_bytes * 1.05:
            peak_bytes = 0
        return self.process.returncode, self._usage.ru_utime + self._usage.ru_stime, peak_bytes


def _apply(limits: list[tuple[int, tuple[int, int]]]) -> None:
    for which, values in limits:
        with suppress(OSError, ValueError):  # macOS refuses some of them.
            resource.setrlimit(which, values)
