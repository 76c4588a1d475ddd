"""A remote worker. It needs no database and no shared disk."""

import logging
import secrets
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from queue import Empty, Queue
from threading import Event, Lock

import dramatiq
import msgspec
import redis

from judge import cache
from judge.engines.process import Slots
from judge.engines.remote import wire
from judge.engines.remote.parcels import Inbox, Lost
from judge.engines.remote.wire import Presence, Reply
from judge.errors import JudgeFault
from judge.grading.grade import project_of
from judge.grading.selftest import self_test
from judge.languages.catalogue import languages
from judge.languages.toolchain import NoToolchain, find
from judge.model import Isolation, Job, Report, Status
from judge.sandbox.interface import sweep_abandoned_workspaces

_POLL_MILLISECONDS = 250


def _languages_here() -> Iterator[str]:
    for id, language in languages().items():
        with suppress(NoToolchain):
            find(language)
            yield id


def _test_this_machine(job: Job) -> None:
    """Raises if a program of our own fails too, so that the job was not the cause."""
    try:
        language = project_of(job.submission, job.rules).language
    except Exception:  # These files are the cause, and would stop every worker in turn.
        return
    with suppress(NoToolchain):
        if trouble := self_test(language, job.isolation, job.secrets):
            raise JudgeFault(f"this worker cannot grade {language.name}, so it stops: {trouble}")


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
            slots=slots,
        )
        self.slots, self._log, self._inbox = slots, log, Inbox(self._client)
        self._slots, self._unpacking = Slots(slots), Lock()
        self._own_folders = (str(Path.cwd()), str(cache.folder()))
        self._faults: Queue[Exception] = Queue()

    def run(self) -> None:
        """Until it is interrupted, or finds that this machine cannot grade."""
        sweep_abandoned_workspaces()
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
            self._slots.stop()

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
        key, lifetime = wire.worker_key(self.presence.id), wire.SILENCE_SECONDS - 1
        was_connected = True
        while True:
            beat = msgspec.structs.replace(self.presence, is_busy=self._slots.is_busy)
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
            with suppress(Empty):
                raise self._faults.get(timeout=wire.HEARTBEAT_SECONDS)

    def _work(self, batch: str, number: int) -> None:
        try:
            if self._client.exists(wire.batch_key(batch)):
                reply = Reply(number, self._report(batch, number), self.presence.languages)
                key, data = wire.replies_key(batch), msgspec.msgpack.encode(reply)
                self._client.pipeline().rpush(key, data).expire(key, wire.KEPT_SECONDS).execute()
                self._client.delete(wire.parcel_key(batch, number), wire.tries_key(batch, number))
        except (Lost, redis.RedisError):
            return  # The coordinator sends it again.
        except dramatiq.Retry:
            raise
        except Exception as error:
            # A broken worker fails fastest, and would drain the queue. So it stops, and since the
            # job is never acknowledged, another worker gets it.
            self._faults.put(error)
            Event().wait()

    def _report(self, batch: str, number: int) -> Report:
        with self._unpacking:
            job = self._for_here(self._inbox.unpack(wire.parcel_key(batch, number)))
        if (deaths := wire.deaths_on(self._client, batch, number)) >= wire.MOST_DEATHS:
            return wire.died_on(deaths)
        # After a death it runs alone, so that if it is the cause, it takes no other job with it.
        if deaths:
            job = msgspec.structs.replace(job, alone=True)
        tries = wire.tries_key(batch, number)
        with self._slots.process(job.alone) as process:
            self._client.pipeline().incr(tries).expire(tries, wire.KEPT_SECONDS).execute()
            self._log(f"Grading {job.submission.student}")
            process.send(job)
            report = process.receive()
        if report is None:
            raise dramatiq.Retry
        if report.status == Status.JUDGE_ERROR:
            _test_this_machine(job)
        return self._signed(report, job)

    def _for_here(self, job: Job) -> Job:
        return msgspec.structs.replace(
            job, isolation=self.presence.isolation, secrets=job.secrets + self._own_folders
        )

    def _signed(self, report: Report, job: Job) -> Report:
        """Add this worker's name, unless the earlier report was reused unchanged."""
        if report == job.earlier:
            return report
        return msgspec.structs.replace(report, worker=self.presence.name)
