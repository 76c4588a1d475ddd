"""A remote worker. It needs no database and no shared disk."""

import logging
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import LifoQueue
from threading import Lock

import dramatiq
import msgspec
import redis

from judge import cache
from judge.engines.process import GradingProcess
from judge.engines.remote import wire
from judge.engines.remote.parcels import Inbox, Lost
from judge.engines.remote.wire import Presence, Reply
from judge.languages.catalogue import languages
from judge.languages.toolchain import NoToolchain, find
from judge.model import Isolation, Job, Report

_POLL_MILLISECONDS = 250


def _languages_here() -> Iterator[str]:
    for id, language in languages().items():
        with suppress(NoToolchain):
            find(language)
            yield id


class Worker:
    def __init__(
        self, url: str, name: str, isolation: Isolation, slots: int, log: Callable[[str], None]
    ) -> None:
        self._client, self.address = wire.connect(url)
        self.presence = Presence(
            id=secrets.token_hex(8),
            name=name,
            version=cache.code_version(),
            isolation=isolation,
            languages=tuple(_languages_here()),
        )
        self.slots, self._log, self._inbox = slots, log, Inbox(self._client)
        self._idle: LifoQueue[GradingProcess] = LifoQueue()
        self._processes = {GradingProcess() for _ in range(slots)}
        for process in self._processes:
            self._idle.put(process)
        self._taking, self._unpacking = Lock(), Lock()

    def run(self) -> None:
        """Until it is interrupted."""
        logging.getLogger("dramatiq").setLevel(logging.CRITICAL + 1)  # It would log every retry.
        consumer = self._consumer()
        consumer.start()
        try:
            self._beat()
        finally:
            with suppress(redis.RedisError):
                self._client.delete(wire.worker_key(self.presence.id))
                consumer.stop(timeout=0)  # It hands back the jobs that it has not begun.
            self._log = lambda line: None
            for process in list(self._processes):
                process.stop()

    def _consumer(self) -> dramatiq.Worker:
        broker, ours = wire.broker_on(self._client, reclaims=True), self.presence
        dramatiq.actor(actor_name=wire.ACTOR, queue_name=ours.special_queue, broker=broker)(
            self._work
        )
        for isolation in (None, ours.isolation):
            broker.declare_queue(wire.shared_queue(ours.version, isolation))
        consumer = dramatiq.Worker(
            broker, worker_threads=self.slots, worker_timeout=_POLL_MILLISECONDS
        )
        consumer.queue_prefetch = self.slots + 1  # More would leave others idle at a class's end.
        return consumer

    def _beat(self) -> None:
        """The presence expires just before Dramatiq takes the jobs back, so the death is seen."""
        key, lifetime = wire.worker_key(self.presence.id), wire.SILENCE_SECONDS - 1
        was_connected = True
        while True:
            beat = msgspec.structs.replace(self.presence, is_busy=self._idle.qsize() < self.slots)
            try:
                self._client.set(key, msgspec.json.encode(beat), ex=lifetime)
                self._client.sadd(wire.WORKERS, beat.id)
                is_connected = True
            except redis.RedisError:
                is_connected = False
            if is_connected != was_connected:
                self._log(
                    "The broker is back." if is_connected else "Lost the broker. Waiting for it."
                )
            was_connected = is_connected
            time.sleep(wire.HEARTBEAT_SECONDS)

    def _work(self, batch: str, number: int) -> None:
        """Dramatiq retries the job if this raises. What Redis loses, the coordinator resends."""
        with suppress(Lost, redis.RedisError):
            if self._client.exists(wire.batch_key(batch)):
                answer = Reply(number, self._report(batch, number), self.presence.languages)
                key, data = wire.answers_key(batch), msgspec.msgpack.encode(answer)
                self._client.pipeline().rpush(key, data).expire(key, wire.KEPT_SECONDS).execute()
                self._client.delete(wire.parcel_key(batch, number), wire.tries_key(batch, number))

    def _report(self, batch: str, number: int) -> Report:
        with self._unpacking:
            job = self._for_here(self._inbox.unpack(wire.parcel_key(batch, number)))
        if (deaths := wire.deaths_on(self._client, batch, number)) >= wire.MOST_DEATHS:
            return wire.died_on(deaths)
        # After a death it runs alone, so that if it is the cause, it takes no other job with it.
        if deaths:
            job = msgspec.structs.replace(job, alone=True)
        tries, this_try = wire.tries_key(batch, number), secrets.token_hex(8)
        with self._process(job.alone) as process:
            self._client.hset(tries, this_try, self.presence.id)
            self._client.expire(tries, wire.KEPT_SECONDS)
            self._log(f"Grading {job.submission.student}")
            process.send(job)
            report = process.receive()
        if report is None:
            self._client.hset(tries, this_try, "a dead process")
            raise dramatiq.Retry
        return self._signed(report, job)

    def _for_here(self, job: Job) -> Job:
        own = (str(Path.cwd()), str(cache.folder()))
        return msgspec.structs.replace(
            job, isolation=self.presence.isolation, secrets=job.secrets + own
        )

    def _signed(self, report: Report, job: Job) -> Report:
        """One for which nothing had to run stays that of the worker that made it."""
        if report == job.earlier:
            return report
        return msgspec.structs.replace(report, worker=self.presence.name)

    @contextmanager
    def _process(self, alone: bool) -> Iterator[GradingProcess]:
        """A job that is to run alone takes every slot."""
        with self._taking:
            taken = [self._idle.get() for _ in range(self.slots if alone else 1)]
        try:
            if not taken[0].is_alive:
                self._processes.discard(taken[0])
                taken[0] = GradingProcess()
                self._processes.add(taken[0])
            yield taken[0]
        finally:
            for process in taken:
                self._idle.put(process)
