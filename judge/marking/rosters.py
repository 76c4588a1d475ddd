"""The course's roster."""

import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from msgspec import structs

from judge.course.course import Assignment, Course, Notify
from judge.errors import InputError
from judge.intake import roster
from judge.intake.columns import Table
from judge.intake.people import Person, match, merged
from judge.marking.register import read_register
from judge.marking.table_files import Part, read_tables
from judge.policy.decisions import Decision, Link
from judge.store.records import DecisionShelf, RosterShelf
from judge.text import counted
from judge.wording import tr


def read_roster(course: Course) -> list[Person]:
    if not course.path.exists():
        return []
    with course.database.reading() as connection:
        return RosterShelf(connection).people()


def set_roster(
    course: Course,
    paths: Sequence[Path],
    id_column: str | None,
    notify: Notify,
    encoding: str | None = None,
) -> list[Person]:
    """The files become the roster. No hand-in or decision is lost with the old one."""
    people: list[Person] = []
    for path in paths:
        read = partial(_listed, id_column=None if people else id_column)
        parts = _lists_of_students(read_tables(path, encoding, read, notify), notify)
        people = roster.joined(people, _together(path, parts))
    _replace(course, people, notify)
    return people


def enrol(course: Course, id: str, name: str, email: str) -> None:
    people = read_roster(course)
    if not id:
        raise InputError(tr("a student needs an id"))
    if any(id.casefold() == each.id.casefold() for each in people):
        raise InputError(tr("{id} is on the roster already", id=id))
    new = Person(id=id, name=name, known_as=(id, email) if email else (id,))
    _replace(course, [*people, new], course.notify)


def strike_off(course: Course, id: str) -> None:
    """Their hand-ins and the decisions about them stay."""
    people = read_roster(course)
    if all(each.id != id for each in people):
        raise InputError(tr("{id} is not on the roster; see `judge roster`", id=id))
    _replace(course, [each for each in people if each.id != id], course.notify)


def _replace(course: Course, people: Sequence[Person], notify: Notify) -> None:
    before = read_roster(course)
    staying = match(before, people)
    dropped = [each.id for index, each in enumerate(before) if index not in staying]
    kept = list(_teams_to_keep(course, people))
    with course.database.writing() as connection:
        RosterShelf(connection).replace(people)
        for assignment, decision, _ in kept:
            DecisionShelf(connection, assignment.stored).add(decision)
    if dropped:
        notify(tr("No longer on the roster: {names}.", names=", ".join(sorted(dropped))))
    for assignment, _, team in kept:
        command = shlex.join(["judge", "link", assignment.problem.name, team, team])
        notify(
            tr(
                "{team} keeps its members in {name}. To change that: {command}",
                team=team,
                name=assignment.problem.name,
                command=command,
            )
        )


@dataclass(frozen=True)
class _List:
    people: Sequence[Person]
    notes: Sequence[str]
    has_titles: bool


def _listed(table: Table, id_column: str | None) -> _List:
    listing = roster.read_people(table, id_column)
    return _List(roster.distinct(listing, table.lines), listing.notes, listing.header is not None)


def _lists_of_students(parts: Sequence[Part[_List]], notify: Notify) -> list[Part[_List]]:
    """Leave out untitled sheets with ids unlike the others': a schedule can pass for a roster."""
    titled = (each.content for each in parts if each.content.has_titles)
    lengths, kept = {len(person.id) for each in titled for person in each.people}, []
    for part in parts:
        if lengths and lengths.isdisjoint(len(person.id) for person in part.content.people):
            notify(
                tr(
                    "{name} is left out: it has no title for ids, and none like the others'",
                    name=part.name,
                )
            )
            continue
        kept.append(part)
        for note in part.content.notes:
            notify(f"{part.name}: {note}")
        if parts[1:]:
            notify(
                tr(
                    "{name}: took {students}.",
                    name=part.name,
                    students=counted(len(part.content.people), "student"),
                )
            )
    return kept


def _together(path: Path, parts: Sequence[Part[_List]]) -> list[Person]:
    """One roster from a sheet per class. Rows merge by id, and like-named teams stay apart."""
    teams = {(e.title, team) for e in parts for person in e.content.people for team in person.teams}
    sheets_with = Counter(team for _, team in teams)
    people: dict[str, Person] = {}
    for part, person in ((each, who) for each in parts for who in each.content.people):
        own = tuple(f"{part.title} {e}" if sheets_with[e] > 1 else e for e in person.teams)
        person = structs.replace(person, teams=own)
        earlier = people.setdefault(person.id, person)
        if earlier.name and person.name and earlier.name != person.name:
            cause = tr(
                "{id} is {name} on one sheet and {name2} on another",
                id=person.id,
                name=earlier.name,
                name2=person.name,
            )
            raise InputError(cause, file=str(path))
        people[person.id] = merged(earlier, person)
    return list(people.values())


def _teams_to_keep(
    course: Course, people: Sequence[Person]
) -> Iterator[tuple[Assignment, Decision, str]]:
    """Teams change from one assignment to the next, and last month's marks must not follow."""
    for assignment in course.assignments():
        before = read_register(course, assignment)
        after = replace(before, roster=people)
        for id, members in before.teams_by_roster.items():
            places = sorted(each.index for each in match(members, people).values())
            if [people[at] for at in places] != after.teams_by_roster.get(id):
                link = Link(members[0], tuple(members[1:]))
                decision = Decision(action=link, sender=id, reason=tr("as on the earlier roster"))
                yield assignment, decision, before.senders[id].name or before.senders[id].id
