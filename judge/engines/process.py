"""A process that grades one job after another, since checking holds the interpreter lock."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from queue import LifoQueue

import msgspec

from judge.grading.grade import grade
from judge.model import Job, Report


class GradingProcess:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")  # A fork would copy the open database.
        self.channel, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs,), daemon=True)
        self._process.start()
        theirs.close()

    @property
    def is_alive(self) -> bool:
        return not self.channel.closed and self._process.is_alive()

    def send(self, job: Job) -> None:
        with suppress(OSError):  # It has died, which `receive` finds.
            self.channel.send_bytes(msgspec.msgpack.encode(job))

    def receive(self) -> Report | None:
        """None if it has died."""
        try:
            return msgspec.msgpack.decode(self.channel.recv_bytes(), type=Report)
        except (EOFError, OSError):
            self.stop()
            return None

    def stop(self) -> None:
        self._process.terminate()
        self._process.join(timeout=15)
        self._process.kill()
        self.channel.close()


def _serve(channel: Connection) -> None:
    # Ctrl-C is the coordinator's to handle. SIGTERM unwinds, so that sandboxes are cleaned up.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, _unwind)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        while True:
            job = msgspec.msgpack.decode(channel.recv_bytes(), type=Job)
            channel.send_bytes(msgspec.msgpack.encode(grade(job)))
    except (EOFError, OSError):
        return


def _unwind(number: int, frame: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    raise SystemExit


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os.kill(os.getpid(), signal.SIGTERM)


class Slots:
    """Grading processes that stay, and that threads take in turn."""

    def __init__(self, count: int) -> None:
        self.count, self._taking = count, threading.Lock()
        self._idle: LifoQueue[GradingProcess] = LifoQueue()
        self._processes = {GradingProcess() for _ in range(count)}
        for process in self._processes:
            self._idle.put(process)

    @property
    def is_busy(self) -> bool:
        return self._idle.qsize() < self.count

    @contextmanager
    def process(self, alone: bool) -> Iterator[GradingProcess]:
        """A job that is to run alone takes every slot."""
        with self._taking:
            taken = [self._idle.get() for _ in range(self.count if alone else 1)]
        try:
            if not taken[0].is_alive:
                self._processes.discard(taken[0])
                taken[0] = GradingProcess()
                self._processes.add(taken[0])
            yield taken[0]
        finally:
            for process in taken:
                self._idle.put(process)

    def stop(self) -> None:
        for process in list(self._processes):
            process.stop()
