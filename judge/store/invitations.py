"""Students' links to the site."""

from collections.abc import Iterable

import msgspec
from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, select

from judge.intake.people import Person, is_same
from judge.store.database import now
from judge.store.tables import invitations, roster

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
        return {each.person.id: each for each in self._working()}

    def find(self, token_digest: str) -> Invitation | None:
        return next(iter(self._working(invitations.c.token_digest == token_digest)), None)

    def add(self, person: Person, token_digest: str) -> None:
        self.revoke([person.id])
        row = {
            "student": person.id,
            "person": msgspec.json.encode(person).decode(),
            "token_digest": token_digest,
            "created_at": now(),
        }
        self._connection.execute(invitations.insert(), row)

    def revoke(self, students: Iterable[str]) -> None:
        for student in students:
            self._connection.execute(invitations.delete().filter_by(student=student))

    def note_use(self, token_digest: str) -> None:
        theirs = invitations.update().filter_by(token_digest=token_digest)
        self._connection.execute(theirs, {"used_at": now()})
