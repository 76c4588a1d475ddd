"""Who is who, between an LMS's download, a roster and a gradebook's export."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache

from msgspec import Struct

from judge.intake.layouts import Sender
from judge.model import Layout

_OWN_NUMBERING = (Layout.CANVAS, Layout.MOODLE, Layout.BRIGHTSPACE)


class Person(Struct, frozen=True, kw_only=True):
    id: str
    name: str = ""
    known_as: tuple[str, ...] = ()
    """Student numbers, logins and addresses."""
    lms_ids: tuple[str, ...] = ()
    """An LMS's own numbers. One may happen to equal somebody else's student number."""
    excused: bool = False
    teams: tuple[str, ...] = ()


class Match(Struct, frozen=True):
    index: int
    by_name: bool = False


Keys = Callable[[Person], Iterable[str]]


def as_person(sender: Sender) -> Person:
    address = (sender.email,) if sender.email else ()
    if sender.layout in _OWN_NUMBERING:
        return Person(id=sender.id, name=sender.name, lms_ids=(sender.id,))
    return Person(id=sender.id, name=sender.name, known_as=(sender.id, *address))


def match_senders(senders: Sequence[Sender], roster: Sequence[Person]) -> dict[int, Match]:
    """They are of one layout. Moodle puts a team's number where a participant's would be, and in
    blind marking gives everybody one name."""
    people = list(map(as_person, senders))
    names = {each.name for each in senders}
    is_blind = len(names) == 1 and (len(senders) > 1 or names == {"Participant"})
    if senders[0].layout == Layout.SITE:
        return _match_signed_in(people, roster)
    return match(people, roster, same_names=senders[0].layout == Layout.MOODLE and not is_blind)


def _match_signed_in(people: Sequence[Person], roster: Sequence[Person]) -> dict[int, Match]:
    """They came from the roster. Only one whose id has left it is sought, among the rest."""
    places = {person.id: index for index, person in enumerate(roster)}
    found = {
        seeker: Match(places[person.id])
        for seeker, person in enumerate(people)
        if person.id in places and is_same(person, roster[places[person.id]])
    }
    gone = [seeker for seeker, person in enumerate(people) if person.id not in places]
    taken = {each.index for each in found.values()}
    others = match([people[seeker] for seeker in gone], roster) if gone else {}
    return found | {gone[at]: each for at, each in others.items() if each.index not in taken}


def teams_in(roster: Sequence[Person]) -> dict[str, list[int]]:
    """The members by `team_key`. A name that is a student's id too is that student's."""
    teams: dict[str, list[int]] = defaultdict(list)
    for index, person in enumerate(roster):
        keys = list(map(team_key, person.teams))
        keys += [
            e.format(key) for key in keys if key.isdigit() for e in ("group{}", "team{}", "第{}组")
        ]
        for key in dict.fromkeys(keys):
            teams[key].append(index)
    ids = {team_key(id) for person in roster for id in person.known_as} if teams else set()
    return {key: members for key, members in teams.items() if key and key not in ids}


def team_key(name: str) -> str:
    """Canvas writes `Team A` as `teama`, and GitHub as `team-a`."""
    return re.sub(r"[\W_]", "", name.casefold())


def is_called(person: Person, typed: str) -> bool:
    """By their whole name in any order, or by some words of it."""
    words, own = (_rotations(text) for text in (typed, person.name))
    parts = {each for word in person.name.split() for each in _rotations(word)}
    return (
        bool(words & own) or bool(words) and all(_rotations(word) & parts for word in typed.split())
    )


def is_same(one: Person, other: Person) -> bool:
    """Beyond doubt. A roster that only numbers its rows can give an id to somebody else."""
    share_an_address = any("@" in each for each in {*_known_as(one)} & {*_known_as(other)})
    return one.id == other.id and (share_an_address or _names_allow(one, other))


def address_of(person: Person) -> str:
    return next((each for each in person.known_as if "@" in each), "")


def is_test_student(name: str) -> bool:
    """Canvas's account for the teacher's "Student View". It can hand work in."""
    return not _rotations(name).isdisjoint(("teststudent", "studenttest"))


def merged(one: Person, other: Person) -> Person:
    return Person(
        id=one.id,
        name=one.name or other.name,
        known_as=tuple(dict.fromkeys(one.known_as + other.known_as)),
        lms_ids=tuple(dict.fromkeys(one.lms_ids + other.lms_ids)),
        excused=one.excused or other.excused,
        teams=tuple(dict.fromkeys(one.teams + other.teams)),
    )


def match(
    seekers: Sequence[Person], listed: Sequence[Person], same_names: bool = False
) -> dict[int, Match]:
    """Who in the list each seeker is, by their indices. Whoever could be two people is nobody.

    With `same_names`, an id counts only where the seeker's name holds the listed one.
    """
    found: dict[int, Match] = {}
    names = cache(lambda: {spelling for person in listed for spelling in _spellings(person)})

    def is_credible(seeker: Person, other: Person) -> bool:
        if _names_allow(seeker, other):
            return True
        if same_names:
            return any(
                theirs in ours for theirs in _spellings(other) for ours in _spellings(seeker)
            )
        # With one student's id and another's name, the id may well be mistyped.
        return names().isdisjoint(_spellings(seeker))

    sure: list[tuple[Keys, Keys]] = [
        (_lms_ids, _lms_ids),
        (_known_as, _own_id),
        (_known_as, _known_as),
    ]
    for sought, offered in sure:
        found |= {
            seeker: Match(index)
            for seeker, index in _sole_candidates(seekers, listed, sought, offered, found).items()
            if is_credible(seekers[seeker], listed[index])
        }
    ids_work = 2 * len(found) > len(seekers)
    guesses: list[tuple[Keys, Keys, Callable[[Person, Person], bool]]] = [
        (_without_zeros, _without_zeros, _names_allow),
        (_any_id, _any_id, _names_allow),
        (_spellings, _id_and_name, lambda seeker, other: True),
        (_id_within, _known_as, lambda seeker, other: True),
        (_spellings, _spellings, lambda *both: not (ids_work and _have_like_ids(*both))),
    ]
    for sought, offered, allows in guesses:
        candidates = _sole_candidates(seekers, listed, sought, offered, found)
        claims = Counter([*candidates.values(), *(each.index for each in found.values())])
        found |= {
            seeker: Match(index, by_name=offered is _spellings)
            for seeker, index in candidates.items()
            if (claims[index] == 1 or offered in (_known_as, _id_and_name))
            and allows(seekers[seeker], listed[index])
        }
    return found


def _sole_candidates(
    seekers: Sequence[Person],
    listed: Sequence[Person],
    sought: Keys,
    offered: Keys,
    found: dict[int, Match],
) -> dict[int, int]:
    if len(found) == len(seekers):
        return {}
    holders: dict[str, set[int]] = defaultdict(set)
    for index, person in enumerate(listed):
        for key in offered(person):
            holders[key].add(index)
    candidates = {
        index: {holder for key in sought(seeker) for holder in holders.get(key, ())}
        for index, seeker in enumerate(seekers)
        if index not in found
    }
    return {seeker: each.pop() for seeker, each in candidates.items() if len(each) == 1}


def _lms_ids(person: Person) -> Iterable[str]:
    return person.lms_ids


def _own_id(person: Person) -> Iterable[str]:
    return [person.id.casefold()] if person.id in person.known_as else []


def _known_as(person: Person) -> list[str]:
    return [each.casefold() for each in person.known_as]


def _without_zeros(person: Person) -> Iterable[str]:
    """The numeric ids without their leading zeros, which a spreadsheet drops."""
    return [each.lstrip("0") for each in person.known_as if each.isdigit()]


def _any_id(person: Person) -> Iterable[str]:
    return [each.partition("@")[0] for each in (*_known_as(person), *person.lms_ids)]


def _id_within(person: Person) -> Iterable[str]:
    """As in a file called `20260123_lab3`, or a name that a Moodle site has prefixed."""
    return re.findall(r"[a-z]{0,3}[0-9]{4,}", (person.name or person.id).casefold())


def _id_and_name(person: Person) -> Iterable[str]:
    """As in a file called `002_Bob Ray`, whose spellings include one with the number first."""
    return [id + name for id in _rotations(person.id) for name in _rotations(person.name)]


def _names_allow(one: Person, other: Person) -> bool:
    return not (one.name and other.name) or not _spellings(one).isdisjoint(_spellings(other))


def _have_like_ids(one: Person, other: Person) -> bool:
    """Whether both have ids of the same sort, so that different ids can mean different people."""
    return bool(one.name and (one.lms_ids and other.lms_ids or one.known_as and other.known_as))


def _spellings(person: Person) -> frozenset[str]:
    return _rotations(person.name or ("" if person.id.isdigit() else person.id))


@lru_cache(maxsize=16384)
def _rotations(name: str) -> frozenset[str]:
    """Given name first or last, with or without spaces and accents: Canvas writes `smithann`."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    bare = "".join(each for each in letters if not unicodedata.combining(each))
    words = re.findall(r"[^\W_]+", bare)[:12]
    return frozenset("".join(words[turn:] + words[:turn]) for turn in range(len(words)))
