"""The engine that hands jobs to remote workers. Each job's report comes out exactly once."""

import secrets
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count, islice

import msgspec
import redis
from dramatiq import Message

from judge.cache import code_version
from judge.engines.engine import Graded
from judge.engines.remote import wire
from judge.engines.remote.parcels import Outbox
from judge.engines.remote.wire import Presence, Reply
from judge.errors import InputError, JudgeFault
from judge.model import Isolation, Job, Report, Status
from judge.wording import english

PATIENCE_SECONDS = 20
"""For the broker or the last worker to come back."""

_MOST_RESENDS, _JOBS_AT_ONCE = 5, 200
_FIRST_WAIT_SECONDS, _LOOK_SECONDS, _BATCH_SECONDS = 3, 0.5, 90
_QUIET_SECONDS = 2 * wire.SILENCE_SECONDS
"""If no worker is busy for so long, the jobs that are still due went astray."""


class RemoteEngine:
    def __init__(self, url: str, forced: Isolation | None, notify: Callable[[str], None]) -> None:
        """It fails at once where nobody could grade."""
        if forced == Isolation.NONE:
            raise InputError(english("workers never run a program without isolation"))
        self.client, self.address = wire.connect(url)
        self.queue = wire.shared_queue(code_version(), forced)
        self.isolation = forced or Isolation.BUBBLEWRAP  # Each worker puts in its own.
        self.notify, self._forced, self._told = notify, forced, set[str]()
        deadline = time.monotonic() + _FIRST_WAIT_SECONDS
        while not self.workers():
            if time.monotonic() > deadline:
                raise InputError(
                    english(
                        "no worker can grade at {address}; start one with `judge worker`",
                        address=self.address,
                    )
                )
            time.sleep(0.2)

    def workers(self) -> dict[str, Presence]:
        present = wire.present_workers(self.client)
        for worker in present:
            if (unfit := self._unfit(worker)) and worker.id not in self._told:
                self._told.add(worker.id)
                self.notify(
                    english("Worker {name} is not used: {unfit}.", name=worker.name, unfit=unfit)
                )
        return {worker.id: worker for worker in present if not self._unfit(worker)}

    @property
    def width(self) -> int:
        return sum(worker.slots for worker in self.workers().values())

    def _unfit(self, worker: Presence) -> str | None:
        if worker.version != code_version():
            return english("it runs another version of the judge")
        if worker.isolation == Isolation.NONE or self._forced not in (None, worker.isolation):
            return english("its isolation is {isolation}", isolation=worker.isolation)
        return None

    def grade_all(self, jobs: Iterable[Job]) -> Iterator[Graded]:
        return _Batch(self, iter(jobs)).run()


@dataclass(frozen=True)
class _Task:
    job: Job
    refusals: tuple[Reply, ...] = ()
    """From the workers that had no compiler for it."""
    resends: int = 0

    def suits(self, worker: Presence) -> bool:
        return all(set(worker.languages) - set(each.languages) for each in self.refusals)


class _Batch:
    """One call's jobs. It takes a new id when Redis forgets it, and then sends all that is due."""

    def __init__(self, engine: RemoteEngine, jobs: Iterator[Job]) -> None:
        self._engine, self._client, self._jobs = engine, engine.client, jobs
        self._broker, self._outbox = wire.broker_on(self._client), Outbox(self._client)
        self._id, self._numbers = "", count()
        self._due: dict[int, _Task] = {}
        self._unsent: set[int] = set()
        self._finished: list[Graded] = []
        self._workers: dict[str, Presence] = {}
        self._looked_at = 0.0
        self._served_at = self._busy_at = time.monotonic()
        self._is_cut_off = False

    def run(self) -> Iterator[Graded]:
        try:
            while self._draw():
                self._step()
                while self._finished:
                    yield self._finished.pop(0)
                    self._served_at = time.monotonic()
        except JudgeFault:
            # A job that has killed the last worker is marked, so that it goes last the next time.
            with suppress(redis.RedisError):
                for number, task in self._due.items():
                    if deaths := wire.deaths_on(self._client, self._id, number):
                        yield task.job, wire.died_on(deaths)
            raise
        finally:
            with suppress(redis.RedisError):
                self._close()

    def _draw(self) -> bool:
        """Whether any job is due. The whole class is queued, so a retried job comes after it."""
        for job in islice(self._jobs, _JOBS_AT_ONCE):
            self._add(_Task(job))
        return bool(self._due)

    def _add(self, task: _Task) -> None:
        self._due[number := next(self._numbers)] = task
        self._unsent.add(number)

    def _step(self) -> None:
        try:
            if self._is_cut_off or time.monotonic() - self._looked_at > _LOOK_SECONDS:
                self._look()
            for number in sorted(self._unsent):
                self._send(number)
            self._listen()
            trouble = (
                None
                if self._workers
                else english("no worker is left at {address}", address=self._engine.address)
            )
        except redis.RedisError as error:
            if not self._is_cut_off:
                self._engine.notify(
                    english(
                        "Lost the broker at {address}. Waiting for it.",
                        address=self._engine.address,
                    )
                )
            self._is_cut_off = True
            trouble = english(
                "the broker at {address} fails ({name})",
                address=self._engine.address,
                name=type(error).__name__,
            )
            time.sleep(_LOOK_SECONDS)
        if trouble is None:
            self._served_at = time.monotonic()
        elif time.monotonic() - self._served_at > PATIENCE_SECONDS and not self._finished:
            raise JudgeFault(
                english(
                    "{trouble}. Finished students are stored; run the same command to go on",
                    trouble=trouble,
                )
            )

    def _look(self) -> None:
        if self._is_cut_off or not self._client.expire(wire.batch_key(self._id), _BATCH_SECONDS):
            self._open()
        before, self._workers = self._workers, self._engine.workers()
        for id in before.keys() - self._workers.keys():
            self._engine.notify(
                english("Worker {name} is gone. Others will take its jobs.", name=before[id].name)
            )
        now = self._looked_at = time.monotonic()
        if not self._workers or any(worker.is_busy for worker in self._workers.values()):
            self._busy_at = now
        elif now - self._busy_at > _QUIET_SECONDS:
            self._due = {
                n: replace(task, resends=task.resends + 1) for n, task in self._due.items()
            }
            self._resend()

    def _open(self) -> None:
        if self._id:
            self._close()
            time.sleep(2 * wire.HEARTBEAT_SECONDS)  # Until the workers have shown themselves again.
        self._id = secrets.token_hex(8)
        self._client.set(wire.batch_key(self._id), 1, ex=_BATCH_SECONDS)
        self._is_cut_off = False
        self._resend()

    def _resend(self) -> None:
        self._unsent, self._outbox = set(self._due), Outbox(self._client)
        self._busy_at = time.monotonic()

    def _close(self) -> None:
        parcels = (wire.parcel_key(self._id, number) for number in self._due)
        self._client.delete(wire.batch_key(self._id), wire.replies_key(self._id), *parcels)

    def _send(self, number: int) -> None:
        task = self._due[number]
        if task.resends > _MOST_RESENDS:
            self._finish(
                number, Report(status=Status.JUDGE_ERROR, reason=english("the broker loses it"))
            )
        elif queue := self._queue_for(task):
            parcel = self._outbox.pack(task.job)
            self._client.set(wire.parcel_key(self._id, number), parcel, ex=wire.KEPT_SECONDS)
            self._broker.enqueue(Message(queue, wire.ACTOR, (self._id, number), {}, {}))
        else:
            report = task.refusals[-1].report
            reason = english("on every worker: {reason}", reason=report.reason)
            self._finish(number, msgspec.structs.replace(report, reason=reason))
        self._unsent.discard(number)

    def _queue_for(self, task: _Task) -> str | None:
        if not (task.refusals and self._workers):
            return self._engine.queue
        return next((w.special_queue for w in self._workers.values() if task.suits(w)), None)

    def _listen(self) -> None:
        key = wire.replies_key(self._id)
        if self._due and (first := self._client.blpop([key], timeout=_LOOK_SECONDS)):
            self._busy_at = time.monotonic()
            for data in (first[1], *(self._client.lpop(key, _JOBS_AT_ONCE) or ())):
                self._hear(msgspec.msgpack.decode(data, type=Reply))

    def _hear(self, reply: Reply) -> None:
        task, report = self._due.get(reply.number), reply.report
        if task is None:
            return  # It was graded twice, and only the first report counts.
        if report.status == Status.NO_TOOLCHAIN:
            del self._due[reply.number]
            self._add(replace(task, refusals=(*task.refusals, reply)))
        elif report.marginal:
            del self._due[reply.number]
            job = msgspec.structs.replace(task.job, earlier=report, alone=True)
            self._add(replace(task, job=job))
        else:
            self._finish(reply.number, report)

    def _finish(self, number: int, report: Report) -> None:
        self._finished.append((self._due.pop(number).job, report))
