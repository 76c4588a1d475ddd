"""Stored hand-ins: who sent what and when, and their source files byte for byte."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import Any

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, func, select
from sqlalchemy.dialects.sqlite import insert

from judge.intake.files import Bundle, Contents
from judge.intake.layouts import Claim, Sender
from judge.model import Layout, digest
from judge.store.database import now
from judge.store.problems import StoredProblem
from judge.store.tables import deliveries, files, hand_ins, senders

_CONTENTS = msgspec.json.Decoder(Contents)
_FROM_THE_SITE = "site"

Held = Mapping[int, bool | None]
"""A download, as the hand-ins that it holds, each with whether it is flagged as late there."""


class HandIn(Struct, frozen=True):
    """One attempt, without its files."""

    id: int
    sender: int
    key: str
    arrival: int
    time: datetime | None
    serial: int | None
    flagged_late: bool | None
    contents: Contents
    created_at: str = ""


class StoredDownload(Struct, frozen=True):
    key: str
    name: str | None
    received_at: str
    hand_ins: Sequence[int]


def hand_in_key(claim: Claim, bundle: Bundle) -> str:
    return digest(bundle.key, claim.attempt, str(claim.serial))


def download_key(download: Held) -> str:
    return digest(sorted(download.items()))


def _senders_with_a_later_one(download: Held, in_order: Sequence[HandIn]) -> set[int]:
    """The senders whose latest hand-in is not in the download."""
    latest = {each.sender: each.arrival for each in in_order}
    lacking = (each for each in in_order if each.id not in download)
    return {each.sender for each in lacking if each.arrival == latest[each.sender]}


def sender_ids(connection: Connection) -> Sequence[str]:
    """Of every problem, but for those whose hand-ins have all been withdrawn."""
    standing = hand_ins.join(senders).join(deliveries)
    return connection.scalars(select(senders.c.lms_id).select_from(standing).distinct()).all()


class HandInShelf:
    def __init__(self, connection: Connection, problem: StoredProblem) -> None:
        self._connection = connection
        self._problem = problem

    def _not_withdrawn(self, *columns: Any) -> Any:
        ours = senders.c.problem_id == self._problem.id
        latest = select(func.max(deliveries.c.id)).group_by(deliveries.c.hand_in_id)
        joined = hand_ins.join(senders).join(deliveries)
        return select(*columns).select_from(joined).where(ours, deliveries.c.id.in_(latest))

    def senders(self) -> dict[int, Sender]:
        query = select(senders).where(senders.c.id.in_(self._not_withdrawn(hand_ins.c.sender_id)))
        return {
            id: Sender(Layout(layout), lms_id, name, email)
            for id, _, layout, lms_id, name, email in self._connection.execute(query)
        }

    def hand_ins(self, only: Sender | None = None) -> list[HandIn]:
        own = hand_ins.c["id", "sender_id", "key", "time", "serial", "contents", "created_at"]
        query = self._not_withdrawn(*own, *deliveries.c["arrival", "flagged_late"]).order_by(own[0])
        if only:
            query = query.where(senders.c.layout == only.layout, senders.c.lms_id == only.id)
        rows = self._connection.execute(query)
        return [
            HandIn(
                id,
                sender,
                key,
                arrival,
                datetime.fromisoformat(time) if time else None,
                int(serial) if serial else None,
                late,
                _CONTENTS.decode(contents),
                stored,
            )
            for id, sender, key, time, serial, contents, stored, arrival, late in rows
        ]

    def bundle(self, hand_in: HandIn) -> Bundle:
        query = select(files.c.path, files.c.content).where(files.c.hand_in_id == hand_in.id)
        return Bundle(hand_in.contents, {row[0]: row[1] for row in self._connection.execute(query)})

    def add(self, claim: Claim, bundle: Bundle) -> int:
        """Gives its id, whether it is new or known. It counts once it is delivered."""
        identity = {"sender_id": self._sender_id(claim.sender), "key": hand_in_key(claim, bundle)}
        if known := self._connection.scalar(select(hand_ins.c.id).filter_by(**identity)):
            return int(known)
        row = identity | {
            "time": claim.time and claim.time.isoformat(),
            "serial": claim.serial and str(claim.serial),
            "contents": msgspec.json.encode(bundle.contents).decode(),
            "created_at": now(),
        }
        id = self._connection.execute(hand_ins.insert(), row).lastrowid
        if bundle.sources:
            self._connection.execute(
                files.insert(),
                [{"hand_in_id": id, "path": p, "content": c} for p, c in bundle.sources.items()],
            )
        return id

    def deliver(self, download: Held, name: str, is_current: bool) -> int:
        """Record a download and count its new hand-ins. If `is_current`, they become the latest."""
        before = sorted(self.hand_ins(), key=lambda each: each.arrival)
        arrival = before[-1].arrival + 1 if before else 1
        overtaking = _senders_with_a_later_one(download, before) if is_current else set()
        staying = [each for each in before if each.sender not in overtaking]
        arrivals, key = {each.id: each.arrival for each in staying}, download_key(download)
        self.withdraw(key)
        rows = [
            {"hand_in_id": id, "arrival": arrivals.get(id, arrival), "flagged_late": late}
            for id, late in download.items()
        ]
        if rows:
            shared = {"download": key, "name": name, "received_at": now()}
            self._connection.execute(deliveries.insert().values(shared), rows)
        return len(download.keys() - {each.id for each in before})

    def deliver_alone(self, hand_in: int) -> None:
        """One that came through the site, and so in no download."""
        latest = self._connection.scalar(select(func.max(deliveries.c.arrival))) or 0
        row = {"hand_in_id": hand_in, "download": _FROM_THE_SITE, "arrival": latest + 1}
        self._connection.execute(deliveries.insert(), row | {"received_at": now()})

    def downloads(self) -> list[StoredDownload]:
        """The latest first."""
        when = func.coalesce(deliveries.c.received_at, hand_ins.c.created_at)
        query = (
            select(deliveries.c.download, deliveries.c.name, when, hand_ins.c.id)
            .select_from(hand_ins.join(senders).join(deliveries))
            .where(senders.c.problem_id == self._problem.id)
            .where(deliveries.c.download != _FROM_THE_SITE)
            .order_by(deliveries.c.id.desc())
        )
        held = defaultdict(list)
        for key, name, time, id in self._connection.execute(query):
            held[key, name].append((time, id))
        return [
            StoredDownload(key, name, max(rows)[0], [id for _, id in rows])
            for (key, name), rows in held.items()
        ]

    def withdraw(self, key: str) -> bool:
        """Whether there was such a download. What another one holds too still counts."""
        query = deliveries.delete().filter_by(download=key)
        return bool(self._connection.execute(query).rowcount)

    def withdraw_each(self, ids: Iterable[int]) -> None:
        for id in ids:
            self._connection.execute(deliveries.delete().filter_by(hand_in_id=id))

    def _sender_id(self, sender: Sender) -> int:
        identity = {"problem_id": self._problem.id, "layout": sender.layout, "lms_id": sender.id}
        details = {"name": sender.name, "email": sender.email}
        upsert = insert(senders).on_conflict_do_update(list(identity), set_=details)
        self._connection.execute(upsert, identity | details)
        return int(
            self._connection.execute(select(senders.c.id).filter_by(**identity)).scalar_one()
        )
