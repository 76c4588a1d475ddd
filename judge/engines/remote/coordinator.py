"""The engine that hands jobs to remote workers. Each job's report comes out exactly once."""

import secrets
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any

import msgspec
import redis
from dramatiq import Message

from judge.cache import code_version
from judge.engines.engine import Graded
from judge.engines.remote import wire
from judge.engines.remote.wire import Event, Presence
from judge.errors import InputError, JudgeFault
from judge.model import Isolation, Job, Report, Status

MOST_DEATHS = 3
PATIENCE_SECONDS = 20
"""For the broker or the last worker to come back."""

_MOST_LOSSES = 10
_MOST_EVENTS = 10_000
"""In one reading. A job under way has two at most."""
_FIRST_WAIT_SECONDS, _LOOK_SECONDS, _SESSION_SECONDS = 3, 0.5, 90


class RemoteEngine:
    def __init__(self, url: str, forced: Isolation | None, notify: Callable[[str], None]) -> None:
        """It fails at once where nobody could grade."""
        if forced == Isolation.NONE:
            raise InputError("workers never run a program without isolation")
        self.client, self.broker, self.address = wire.connect(url)
        self.isolation = forced or Isolation.BUBBLEWRAP  # Each worker puts in its own.
        self.notify, self._forced, self._told = notify, forced, set[str]()
        deadline = time.monotonic() + _FIRST_WAIT_SECONDS
        while not self.workers():
            if time.monotonic() > deadline:
                raise InputError(
                    f"no worker can grade at {self.address}; start one with `judge worker`"
                )
            time.sleep(0.2)

    def workers(self) -> dict[str, Presence]:
        present = wire.present_workers(self.client)
        for worker in present:
            if (unfit := self._unfit(worker)) and worker.id not in self._told:
                self._told.add(worker.id)
                self.notify(f"Worker {worker.name} is not used: {unfit}.")
        return {worker.id: worker for worker in present if not self._unfit(worker)}

    def _unfit(self, worker: Presence) -> str | None:
        if worker.version != code_version():
            return "it runs another version of the judge"
        if worker.isolation == Isolation.NONE or self._forced not in (None, worker.isolation):
            return f"its isolation is {worker.isolation}"
        return None

    def grade_all(self, jobs: Iterable[Job]) -> Iterator[Graded]:
        return _Round(self, iter(jobs)).run()


@dataclass(eq=False)
class _Task:
    job: Job
    deaths: int = 0
    losses: int = 0
    lacking: list[set[str]] = field(default_factory=list)
    """The languages of each worker that had no compiler for it."""
    refusal: Report | None = None

    def given_up(self) -> Graded:
        reason = (
            f"a worker died on it, {self.deaths} in all" if self.deaths else "the broker loses it"
        )
        return self.job, Report(status=Status.JUDGE_ERROR, reason=reason)

    def suits(self, worker: Presence) -> bool:
        return not any(each.issuperset(worker.languages) for each in self.lacking)


@dataclass
class _Sending:
    task: _Task
    worker: Presence
    started: bool = False
    heard_at: float = field(default_factory=time.monotonic)
    """When its worker last showed that it may still be working on it."""


class _Round:
    def __init__(self, engine: RemoteEngine, jobs: Iterator[Job]) -> None:
        self._engine, self._client, self._jobs = engine, engine.client, jobs
        self._waiting: list[_Task] = []
        self._sent: dict[int, _Sending] = {}
        self._finished: list[Graded] = []
        self._numbers = count()
        self._workers: dict[str, Presence] = {}
        self._session: str | None = None
        self._outbox = wire.Outbox(self._client)
        self._looked_at = self._steady_since = 0.0
        self._served_at = time.monotonic()
        self._is_drawn = False

    def run(self) -> Iterator[Graded]:
        try:
            while not self._is_drawn or self._waiting or self._sent:
                self._step()
                finished, self._finished = self._finished, []
                yield from finished
                self._served_at = time.monotonic() if finished else self._served_at
        except JudgeFault:
            # A job that has killed the last worker is marked, so that it goes last the next time.
            yield from (task.given_up() for task in self._waiting if task.deaths)
            raise
        finally:
            with suppress(redis.RedisError):
                self._end_session()

    def _step(self) -> None:
        try:
            if time.monotonic() - self._looked_at > _LOOK_SECONDS:
                self._look()
            self._dispatch()
            self._listen()
            trouble = None if self._workers else f"no worker is left at {self._engine.address}"
        except redis.RedisError as error:
            if self._session:
                self._engine.notify(f"Lost the broker at {self._engine.address}. Waiting for it.")
            self._session, self._looked_at = None, 0
            trouble = f"the broker at {self._engine.address} fails ({type(error).__name__})"
            time.sleep(_LOOK_SECONDS)
        if trouble is None:
            self._served_at = time.monotonic()
        elif time.monotonic() - self._served_at > PATIENCE_SECONDS and not self._finished:
            raise JudgeFault(
                f"{trouble}. Finished students are stored; run the same command to go on"
            )

    def _look(self) -> None:
        if not (
            self._session and self._client.expire(wire.session_key(self._session), _SESSION_SECONDS)
        ):
            self._begin_session()
        self._workers, now = self._engine.workers(), time.monotonic()
        self._looked_at = now
        self._catch_up()  # A worker that has just gone may have begun a job, or finished one.
        for number, sending in list(self._sent.items()):
            worker = self._workers.get(sending.worker.id)
            if worker is None:
                self._engine.broker.flush(wire.queue_of(sending.worker.id))
                self._take_back(number, died=sending.started)
            elif worker.busy:
                sending.heard_at = now
            elif now - sending.heard_at > wire.SILENCE_SECONDS:
                self._take_back(number, died=False)  # The message or its answer went astray.
        # After a restart of the broker, the workers need a moment to show themselves again.
        if self._workers and now - self._steady_since > 3 * wire.HEARTBEAT_SECONDS:
            for task in [t for t in self._waiting if not any(map(t.suits, self._workers.values()))]:
                assert task.refusal
                self._waiting.remove(task)
                self._finished.append((task.job, task.refusal))

    def _begin_session(self) -> None:
        """Whatever was sent in an earlier one is sent again, and its answers are never read."""
        self._end_session()
        self._waiting += [sending.task for sending in self._sent.values()]
        self._sent, self._outbox = {}, wire.Outbox(self._client)
        session = secrets.token_hex(8)
        self._client.set(wire.session_key(session), 1, ex=_SESSION_SECONDS)
        self._session, self._steady_since = session, time.monotonic()

    def _end_session(self) -> None:
        if session := self._session:
            parcels = (wire.parcel_key(session, number) for number in self._sent)
            self._client.delete(wire.session_key(session), wire.events_key(session), *parcels)

    def _take_back(self, number: int, died: bool) -> None:
        sending = self._sent.pop(number)
        task = sending.task
        self._client.delete(wire.parcel_key(str(self._session), number))
        task.deaths += died
        task.losses += sending.worker.id in self._workers
        if task.deaths >= MOST_DEATHS or task.losses >= _MOST_LOSSES:
            self._finished.append(task.given_up())
            return
        if died:
            who = task.job.submission.student
            self._engine.notify(f"Worker {sending.worker.name} died on {who}, who is sent again.")
            # Alone, so that if it is the cause, it takes no other job with it a second time.
            task.job = msgspec.structs.replace(task.job, alone=True)
        self._waiting.append(task)

    def _dispatch(self) -> None:
        """One more than a worker has slots, so that it never waits for us; the idlest first."""
        loads = dict.fromkeys(self._workers, 0)
        for sending in self._sent.values():
            loads[sending.worker.id] = loads.get(sending.worker.id, 0) + 1
        rooms = [
            (load / w.slots, w)
            for w in self._workers.values()
            for load in range(loads[w.id], w.slots + 1)
        ]
        for _, worker in sorted(rooms, key=lambda room: room[0]):
            fitting = [each for each in self._waiting if each.suits(worker)]
            # One that a worker has died on comes after the rest of the class.
            task = next((each for each in fitting if not each.deaths), None) or self._draw()
            if task := task or next(iter(fitting), None):
                self._send(task, worker)

    def _draw(self) -> _Task | None:
        if (job := next(self._jobs, None)) is None:
            self._is_drawn = True
            return None
        self._waiting.append(_Task(job))
        return self._waiting[-1]

    def _send(self, task: _Task, worker: Presence) -> None:
        number, session = next(self._numbers), str(self._session)
        self._client.set(
            wire.parcel_key(session, number), self._outbox.pack(task.job), ex=wire.KEPT_SECONDS
        )
        message: Message[None] = Message(
            wire.queue_of(worker.id), wire.ACTOR, (session, number), {}, {}
        )
        self._engine.broker.enqueue(message)
        self._waiting.remove(task)
        self._sent[number] = _Sending(task, worker)

    def _listen(self) -> None:
        if self._is_drawn and not (self._sent or self._waiting):
            return
        key = wire.events_key(str(self._session))
        if first := self._client.blpop([key], timeout=_LOOK_SECONDS):
            self._hear(first[1])
            self._catch_up()

    def _catch_up(self) -> None:
        key = wire.events_key(str(self._session))
        for data in self._client.lpop(key, _MOST_EVENTS) or ():
            self._hear(data)

    def _hear(self, data: Any) -> None:
        event = msgspec.msgpack.decode(data, type=Event)
        if not (sending := self._sent.get(event.sending)):
            return  # It has been taken back, and only its later sending counts.
        if event.what == "started":
            sending.started, sending.heard_at = True, time.monotonic()
        elif event.report is None:
            self._outbox = wire.Outbox(self._client)  # What was lost is put back.
            self._take_back(event.sending, died=event.what == "died")
        else:
            self._accept(self._sent.pop(event.sending), event.report)

    def _accept(self, sending: _Sending, report: Report) -> None:
        task = sending.task
        if report.status == Status.NO_TOOLCHAIN:
            task.lacking.append(set(sending.worker.languages))
            task.refusal = msgspec.structs.replace(
                report, reason=f"on every worker: {report.reason}"
            )
            self._waiting.append(task)
        elif report.marginal:
            task.job = msgspec.structs.replace(task.job, earlier=report, alone=True)
            self._waiting.append(task)
        else:
            self._finished.append((task.job, report))
