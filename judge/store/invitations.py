"""Students' links to the site."""

from collections.abc import Iterable

import msgspec
from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, func, select

from judge.intake.people import Person, is_same
from judge.model import Layout
from judge.store.database import now
from judge.store.tables import checks, invitations, roster, senders

_PEOPLE = msgspec.json.Decoder(Person)


class Invitation(Struct, frozen=True):
    person: Person
    """As the roster has them now."""
    token_digest: str
    used_at: str | None


class InvitationShelf:
    """A link works while its student is on the roster, and not for another who has their id."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def _working(self, *conditions: ColumnElement[bool]) -> list[Invitation]:
        columns = (roster.c.person, *invitations.c["person", "token_digest", "used_at"])
        query = select(*columns).where(roster.c.student == invitations.c.student, *conditions)
        return [
            Invitation(person, token_digest, used_at)
            for listed, invited, token_digest, used_at in self._connection.execute(query)
            if is_same(person := _PEOPLE.decode(listed), _PEOPLE.decode(invited))
        ]

    def by_student(self) -> dict[str, Invitation]:
        return {
            each.person.id: each for each in self._working(invitations.c.token_digest.is_not(None))
        }

    def find(self, token_digest: str) -> Invitation | None:
        return next(iter(self._working(invitations.c.token_digest == token_digest)), None)

    def add(self, person: Person, token_digest: str) -> None:
        earlier = self._connection.scalar(select(invitations.c.person).filter_by(student=person.id))
        if earlier and not is_same(_PEOPLE.decode(earlier), person):
            self._vacate(person.id)
        self._connection.execute(invitations.delete().filter_by(student=person.id))
        row = {
            "student": person.id,
            "person": msgspec.json.encode(person).decode(),
            "token_digest": token_digest,
            "created_at": now(),
        }
        self._connection.execute(invitations.insert(), row)

    def _vacate(self, student: str) -> None:
        """Somebody else had this id. Their hand-ins stay, under one that no roster has."""
        theirs = senders.update().filter_by(layout=Layout.SITE, lms_id=student)
        self._connection.execute(theirs.values(lms_id=func.printf("former-%d", senders.c.id)))
        self._connection.execute(checks.delete().filter_by(student=student))

    def revoke(self, students: Iterable[str]) -> None:
        for student in students:
            theirs = invitations.update().filter_by(student=student)
            self._connection.execute(theirs, {"token_digest": None})

    def note_use(self, token_digest: str) -> None:
        theirs = invitations.update().filter_by(token_digest=token_digest)
        self._connection.execute(theirs, {"used_at": now()})
