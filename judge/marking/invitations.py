"""The personal links by which students sign in to the site."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from urllib.parse import urlsplit

from judge.course.course import Course
from judge.course.settings import change_settings
from judge.errors import InputError
from judge.intake.people import Person
from judge.marking.register import Register
from judge.marking.rosters import read_roster
from judge.model import digest
from judge.store.invitations import Invitation, InvitationShelf
from judge.wording import tr

_TOKEN_BYTES = 20


@dataclass(frozen=True)
class Link:
    person: Person
    url: str


def working_links(course: Course) -> dict[str, Invitation]:
    if not course.path.exists():
        return {}
    with course.database.reading() as connection:
        return InvitationShelf(connection).by_student()


def enrolled(course: Course, typed: Sequence[str] = ()) -> list[Person]:
    """Those who are named, or else everybody."""
    if not (roster := read_roster(course)):
        raise InputError(tr("links are made from the roster, and there is none yet"))
    register = Register(roster)
    return list(dict.fromkeys(register.find(each).person for each in typed)) or roster


def uninvited(course: Course) -> list[Person]:
    working = working_links(course)
    return [person for person in enrolled(course) if person.id not in working]


def site_url(typed: str) -> str:
    try:
        parts = urlsplit(typed.strip())
        is_sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_sound = False
    if not is_sound or "@" in parts.netloc or len(parts.netloc.split()) > 1:
        raise InputError(tr("give the site's address in full, like `https://judge.example.edu`"))
    if parts.path.strip("/") or parts.query or parts.fragment:
        raise InputError(tr("the site needs a host name or a port of its own, with no path"))
    return f"{parts.scheme}://{parts.netloc}"


def invite(
    course: Course, people: Sequence[Person], url: str, deliver: Callable[[list[Link]], None]
) -> None:
    """New links replace their earlier ones, unless `deliver` fails. They cannot be shown again.

    A token follows a `#`, which a browser sends to no server, so that no proxy can log it.
    """
    url, tokens = site_url(url), {each: secrets.token_hex(_TOKEN_BYTES) for each in people}
    with course.database.writing() as connection:
        for person, token in tokens.items():
            InvitationShelf(connection).add(person, digest(token))
        deliver([Link(person, f"{url}/enter#{token}") for person, token in tokens.items()])
    change_settings(course, site_url=url)


def revoke(course: Course, people: Sequence[Person]) -> None:
    """It also signs them out, wherever they are signed in."""
    with course.database.writing() as connection:
        InvitationShelf(connection).revoke(person.id for person in people)
