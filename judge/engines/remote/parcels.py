"""Jobs on their way through Redis. Each case travels once, under its content's hash."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import msgspec
from msgspec import Struct

from judge.engines.remote.wire import KEPT_SECONDS, content_key
from judge.model import Case, Job, Rules, digest


class Lost(Exception):
    """Redis no longer has it."""


class _Suite(Struct, frozen=True):
    """What a whole class's jobs share. The cases are without their content."""

    rules: Rules
    cases: tuple[Case, ...]
    practice: tuple[Case, ...]


class _Parcel(Struct, frozen=True):
    suite: str
    job: Job
    """Without what is in the suite."""


class Outbox:
    def __init__(self, client: Any) -> None:
        self._client = client
        self._last: tuple[tuple[object, ...], str] | None = None

    def pack(self, job: Job) -> bytes:
        shared = (job.rules, job.cases, job.practice)
        if self._last is None or self._last[0] != shared:
            self._last = shared, self._send_suite(job)
        bare = msgspec.structs.replace(job, rules=Rules(kind="", format={}), cases=(), practice=())
        return msgspec.msgpack.encode(_Parcel(self._last[1], bare))

    def _send_suite(self, job: Job) -> str:
        for case in (*job.cases, *job.practice):
            self._send(case.key, (case.input, case.answer))
        suite = _Suite(job.rules, _emptied(job.cases), _emptied(job.practice))
        self._send(name := digest(suite), suite)
        return name

    def _send(self, name: str, value: object) -> None:
        if not self._client.expire(content_key(name), KEPT_SECONDS):
            self._client.set(content_key(name), msgspec.msgpack.encode(value), ex=KEPT_SECONDS)


def _emptied(cases: Sequence[Case]) -> tuple[Case, ...]:
    return tuple(msgspec.structs.replace(case, input="", answer="") for case in cases)


class Inbox:
    def __init__(self, client: Any) -> None:
        self._client = client
        self._suite = lru_cache(maxsize=4)(self._fetch_suite)

    def unpack(self, key: str) -> Job:
        parcel: _Parcel = self._fetch(key, _Parcel)
        suite = self._suite(parcel.suite)
        return msgspec.structs.replace(parcel.job, **msgspec.structs.asdict(suite))

    def _fetch_suite(self, name: str) -> _Suite:
        suite = self._fetch(content_key(name), _Suite)
        return _Suite(suite.rules, *map(self._filled, (suite.cases, suite.practice)))

    def _filled(self, cases: Sequence[Case]) -> tuple[Case, ...]:
        contents = (self._fetch(content_key(case.key), tuple[str, str]) for case in cases)
        return tuple(
            msgspec.structs.replace(case, input=input, answer=answer)
            for case, (input, answer) in zip(cases, contents, strict=True)
        )

    def _fetch(self, key: str, shape: Any) -> Any:
        if (data := self._client.get(key)) is None:
            raise Lost
        return msgspec.msgpack.decode(data, type=shape)
