"""What a coordinator and its workers put in Redis, and under which keys."""

from typing import Any
from urllib.parse import urlsplit

import msgspec
import redis
from dramatiq.brokers.redis import RedisBroker
from dramatiq.middleware import Retries
from msgspec import Struct
from redis.backoff import NoBackoff
from redis.retry import Retry

from judge.errors import InputError
from judge.model import Isolation, Report, Status, digest
from judge.wording import english

ACTOR = "grade"
WORKERS = "judge:workers"
MOST_DEATHS = 3
HEARTBEAT_SECONDS, SILENCE_SECONDS = 1, 6
KEPT_SECONDS = 6 * 3600
"""Of cases and jobs. What has expired is sent again."""


class Presence(Struct, frozen=True, kw_only=True):
    """What a worker tells coordinators about itself."""

    id: str
    name: str
    version: str
    isolation: Isolation
    languages: tuple[str, ...]
    is_busy: bool = False
    slots: int = 1

    @property
    def special_queue(self) -> str:
        """For jobs whose compiler another worker lacked. Equal workers share it."""
        return f"{shared_queue(self.version, self.isolation)}-{digest(self.languages)}"


class Reply(Struct, frozen=True):
    number: int
    report: Report
    languages: tuple[str, ...]
    """Those that the answering worker has."""


def connect(url: str) -> tuple[Any, str]:
    """A client, and an address to show. No message ever holds the URL."""
    try:
        parts = urlsplit(url)
        address = f"{parts.hostname}:{parts.port or 6379}" if parts.hostname else parts.path
        if "@" in parts.path + parts.query + parts.fragment or not (
            parts.hostname or parts.scheme == "unix"
        ):
            # A mark in the password has cut it short, and its rest would be shown.
            raise ValueError
        options = {"socket_connect_timeout": 3, "retry": Retry(NoBackoff(), 0)}
        redis.Redis.from_url(url, socket_timeout=3, **options).ping()
        client = redis.Redis.from_url(url, socket_timeout=30, **options)  # A case can be large.
    except (ValueError, TypeError):
        raise InputError(
            english("the broker's URL must be like redis://:password@host:6379/0, with %2F for a /")
        ) from None
    except redis.AuthenticationError:
        raise InputError(
            english("the broker at {address} refuses the password, or wants one", address=address)
        ) from None
    except redis.RedisError:
        raise InputError(
            english(
                "no broker answers at {address}; is redis-server running there?", address=address
            )
        ) from None
    return client, address


def broker_on(client: Any, reclaims: bool = False) -> RedisBroker:
    """One that `reclaims` looks out for silent workers, and puts their jobs back in the queue."""
    return RedisBroker(  # type: ignore[no-untyped-call]
        client=client,
        namespace="judge:dramatiq",
        middleware=[Retries(max_retries=MOST_DEATHS, min_backoff=100, max_backoff=1000)],
        heartbeat_timeout=SILENCE_SECONDS * 1000,
        maintenance_chance=200_000 if reclaims else 0,  # Out of a million commands.
        dead_message_ttl=KEPT_SECONDS * 1000,
    )


def shared_queue(version: str, isolation: Isolation | None) -> str:
    return f"jobs-{version}-{isolation or 'any'}"


def worker_key(id: str) -> str:
    return f"judge:worker:{id}"


def batch_key(batch: str) -> str:
    """It exists while its coordinator wants reports."""
    return f"judge:batch:{batch}"


def replies_key(batch: str) -> str:
    return f"judge:replies:{batch}"


def parcel_key(batch: str, number: int) -> str:
    return f"judge:job:{batch}:{number}"


def tries_key(batch: str, number: int) -> str:
    """How often a job was begun and not finished. Dramatiq does not count what it takes back."""
    return f"judge:tries:{batch}:{number}"


def content_key(name: str) -> str:
    return f"judge:content:{name}"


def deaths_on(client: Any, batch: str, number: int) -> int:
    return int(client.get(tries_key(batch, number)) or 0)


def died_on(deaths: int) -> Report:
    return Report(
        status=Status.JUDGE_ERROR,
        reason=english("a worker died on it, {deaths} in all", deaths=deaths),
    )


def present_workers(client: Any) -> list[Presence]:
    ids = sorted(each.decode() for each in client.smembers(WORKERS))
    beats = client.mget(list(map(worker_key, ids))) if ids else []
    if gone := [id for id, beat in zip(ids, beats, strict=True) if not beat]:
        client.srem(WORKERS, *gone)
    return [_presence(id, beat) for id, beat in zip(ids, beats, strict=True) if beat]


def _presence(id: str, beat: bytes) -> Presence:
    try:
        return msgspec.json.decode(beat, type=Presence)
    except msgspec.DecodeError:  # Another version's may have another shape.
        return Presence(id=id, name=id, version="", isolation=Isolation.NONE, languages=())
