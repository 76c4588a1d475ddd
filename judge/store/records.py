"""The roster, the course's settings, and the log of the teacher's decisions."""

import getpass
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import TypeVar

import msgspec
from sqlalchemy import Connection, select
from sqlalchemy.dialects.sqlite import insert

from judge.intake.people import Person
from judge.policy.decisions import Decision, SetPolicy
from judge.policy.policy import Policy
from judge.store.database import now
from judge.store.problems import StoredProblem
from judge.store.tables import decisions, roster, settings

Setting = TypeVar("Setting")

_PEOPLE = msgspec.json.Decoder(Person)
_DECISIONS = msgspec.json.Decoder(Decision)


class RosterShelf:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def people(self) -> list[Person]:
        query = select(roster.c.person).order_by(roster.c.id)
        return list(map(_PEOPLE.decode, self._connection.scalars(query)))

    def replace(self, people: Sequence[Person]) -> None:
        self._connection.execute(roster.delete())
        rows = [{"student": p.id, "person": msgspec.json.encode(p).decode()} for p in people]
        if rows:
            self._connection.execute(roster.insert(), rows)


class SettingShelf:
    """Each setting is a struct whose fields all have defaults."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def get(self, name: str, shape: type[Setting]) -> Setting:
        stored = self._connection.scalar(select(settings.c.value).filter_by(name=name))
        return msgspec.json.decode(stored or "{}", type=shape)

    def put(self, name: str, value: object) -> None:
        row = {"value": msgspec.json.encode(value).decode()}
        upsert = insert(settings).on_conflict_do_update(["name"], set_=row)
        self._connection.execute(upsert, row | {"name": name})


class DecisionShelf:
    def __init__(self, connection: Connection, problem: StoredProblem) -> None:
        self._connection = connection
        self._problem = problem
        self._query = (
            select(decisions.c.decision)
            .where(decisions.c.problem_id == problem.id)
            .order_by(decisions.c.id)
        )

    def all(self) -> list[Decision]:
        return list(map(_DECISIONS.decode, self._connection.scalars(self._query)))

    def policy(self) -> Policy:
        stored = self._connection.scalars(self._query.where(decisions.c.kind == "policy")).all()
        action = _DECISIONS.decode(stored[-1]).action if stored else None
        return action.policy if isinstance(action, SetPolicy) else Policy()

    def add(self, decision: Decision) -> None:
        signed = msgspec.structs.replace(decision, author=_user(), made_at=now())
        row = {
            "problem_id": self._problem.id,
            "kind": decision.action.__struct_config__.tag,
            "decision": msgspec.json.encode(signed).decode(),
        }
        self._connection.execute(decisions.insert(), row)


def _user() -> str:
    with suppress(KeyError, OSError):  # A container's user may have no name.
        return getpass.getuser()
    return f"user {os.getuid()}" if sys.platform != "win32" else ""
