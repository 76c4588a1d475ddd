"""The `none` level: limits and clean-up only, on any system. The program is trusted."""

import os
import subprocess
import sys
import tempfile
import threading
import time
from collections import deque
from contextlib import suppress
from typing import IO

import msgspec
import psutil

from judge.model import Limits, Run
from judge.sandbox.interface import Access, Command, Sandbox, SandboxError
from judge.sandbox.supervisor import folder
from judge.sandbox.supervisor.tripwire import OUTSIDE_SIGNALS, TICK_SECONDS, Excerpt, Tripwire

if sys.platform == "win32":
    from judge.sandbox.windows import ProcessTree, cpu_seconds_of, resident_bytes_of
else:
    from judge.sandbox.posix import ProcessTree, cpu_seconds_of, resident_bytes_of

# A program that gained this share of a core in the last second is slowed, not asleep.
_BUSY_SHARE = 0.05


def open_sandbox(access: Access) -> Sandbox:
    return Unconfined(access)


class Unconfined:
    def __init__(self, access: Access) -> None:
        self._access = access

    def run(self, command: Command, limits: Limits) -> Run:
        try:
            with tempfile.TemporaryFile() as stdin, tempfile.TemporaryFile() as stdout:
                stdin.write(command.stdin)
                stdin.seek(0)
                if command.input_file:
                    (self._access.folder / command.input_file).write_bytes(command.stdin)
                return self._run(command, limits, stdin, stdout)
        except OSError as error:
            raise SandboxError(f"cannot run {command.argv[0]}: {error}") from error
        finally:
            if not self._access.keep_files:
                folder.empty(str(self._access.folder))

    def _run(self, command: Command, limits: Limits, stdin: IO[bytes], stdout: IO[bytes]) -> Run:
        tripwire = Tripwire(msgspec.structs.asdict(limits))
        streams = (stdin, subprocess.DEVNULL if command.output_file else stdout, subprocess.PIPE)
        tree = ProcessTree(command, self._access.folder, streams, limits)
        stderr, meter = Excerpt(), _Meter(tree.process.pid)
        drain = threading.Thread(target=_drain, args=(tree.process.stderr, stderr), daemon=True)
        stopped, pause = None, TICK_SECONDS / 16
        try:
            drain.start()
            while not stopped and not tree.has_ended():
                meter.sample()
                time.sleep(pause := min(2 * pause, TICK_SECONDS))
                used = (meter.cpu_seconds, meter.peak_bytes, *self._written(stdout))
                stopped = tripwire.passed(*used) or tripwire.overdue(used[0], meter.is_busy)
        finally:
            meter.kill_strays()
            status, cpu_seconds, peak_bytes = tree.end()
        drain.join(timeout=2)
        cpu_seconds = max(cpu_seconds, meter.cpu_seconds)
        peak_bytes = max(peak_bytes, meter.peak_bytes)
        output = self._output(command, stdout, limits.output_bytes + 1)
        disk_bytes = self._written(stdout)[1]
        stopped = tripwire.passed(cpu_seconds, peak_bytes, len(output), disk_bytes) or stopped
        return Run(
            exit_code=status if status >= 0 else None,
            signal=-status if status < 0 else None,
            stopped=stopped,
            killed_from_outside=not stopped and -status in OUTSIDE_SIGNALS,
            cpu_seconds=cpu_seconds,
            wall_seconds=tripwire.elapsed(),
            asleep_seconds=tripwire.asleep_seconds,
            memory_bytes=peak_bytes,
            stdout=output[: limits.output_bytes],
            stderr=stderr.kept(),
        )

    def _written(self, stdout: IO[bytes]) -> tuple[int, int]:
        return os.fstat(stdout.fileno()).st_size, folder.size(str(self._access.folder))

    def _output(self, command: Command, stdout: IO[bytes], most: int) -> bytes:
        if not command.output_file:
            stdout.seek(0)
            return stdout.read(most)
        path = self._access.folder / command.output_file
        if path.is_file() and not path.is_symlink():  # We may be able to read what it cannot.
            with suppress(OSError), path.open("rb") as file:
                return file.read(most)
        return b""

    def close(self) -> None:
        """Nothing outlives a run."""


def _wants_a_core(process: psutil.Process) -> bool:
    """Other systems call every process running that is not suspended."""
    with suppress(psutil.Error):
        threads = process.threads() if sys.platform == "linux" else ()
        return any(psutil.Process(each.id).status() == psutil.STATUS_RUNNING for each in threads)
    return False


def _drain(pipe: IO[bytes], excerpt: Excerpt) -> None:
    with pipe:
        while chunk := os.read(pipe.fileno(), 2**16):
            excerpt.add(chunk)


class _Meter:
    """Samples a process and its descendants."""

    _SEARCH_EVERY = 5
    """Samples between two searches for descendants, which read the whole process table."""

    def __init__(self, pid: int) -> None:
        self._family: set[psutil.Process] = set()
        with suppress(psutil.Error):
            self._family.add(psutil.Process(pid))
        self._roots = list(self._family)
        self._cpu: dict[int, float] = {}
        self._waited_for = 0.0
        self._history: deque[tuple[float, float]] = deque(maxlen=round(1 / TICK_SECONDS))
        self._samples = 0
        self.peak_bytes = 0

    @property
    def cpu_seconds(self) -> float:
        """Polling misses brief children, which the first process has waited for."""
        return max(sum(self._cpu.values()), self._waited_for)

    def sample(self) -> None:
        self._samples += 1
        for root in self._roots if self._samples % self._SEARCH_EVERY == 0 else ():
            with suppress(psutil.Error):
                self._family.update(root.children(recursive=True))
        for process in list(self._family):
            try:
                # Not the sum: the child of a `fork` or of `system()` shares its parent's pages.
                self.peak_bytes = max(self.peak_bytes, resident_bytes_of(process))
                self._cpu[process.pid] = max(cpu_seconds_of(process), self._cpu.get(process.pid, 0))
                if process in self._roots:
                    self._waited_for = self._cpu[process.pid] + sum(process.cpu_times()[2:4])
            except psutil.Error:
                self._family.discard(process)
        self._history.append((time.monotonic(), self.cpu_seconds))

    def is_busy(self) -> bool:
        (then, before), (now, after) = self._history[0], self._history[-1]
        return after - before > _BUSY_SHARE * (now - then) or any(map(_wants_a_core, self._family))

    def kill_strays(self) -> None:
        """Descendants that left the process group would outlive the tree's own end."""
        for process in self._family.difference(self._roots):
            with suppress(psutil.Error):
                process.kill()
