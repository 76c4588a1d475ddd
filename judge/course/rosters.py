"""The course's roster."""

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path

from judge.course.course import Assignment, Course, Notify
from judge.course.register import read_register
from judge.course.tables import read_tables
from judge.errors import InputError
from judge.intake import roster
from judge.intake.columns import Table
from judge.intake.people import Person, match, merged
from judge.policy.decisions import Decision, Link
from judge.store.records import DecisionShelf, RosterShelf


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
        sheets = read_tables(path, encoding, read, notify)
        for name, (_, notes) in sheets:
            for note in notes:
                notify(f"{name}: {note}")
        people = roster.joined(people, _together(path, [each for _, (each, _) in sheets]))
    before = read_roster(course)
    staying = match(before, people)
    dropped = [each.id for index, each in enumerate(before) if index not in staying]
    kept = list(_teams_to_keep(course, people))
    with course.database.writing() as connection:
        RosterShelf(connection).replace(people)
        for assignment, decision, _ in kept:
            DecisionShelf(connection, assignment.stored).add(decision)
    if dropped:
        notify(f"No longer on the roster: {', '.join(sorted(dropped))}.")
    for assignment, _, team in kept:
        command = shlex.join(["judge", "link", assignment.problem.name, team, team])
        notify(f"{team} keeps its members in {assignment.problem.name}. To change that: {command}")
    return people


def _listed(table: Table, id_column: str | None) -> tuple[list[Person], Sequence[str]]:
    listing = roster.read_people(table, id_column)
    return roster.distinct(listing, table.lines), listing.notes


def _together(path: Path, sheets: Sequence[Sequence[Person]]) -> list[Person]:
    """Sheets are classes, so only an id makes two rows one student, and never a name."""
    people: dict[str, Person] = {}
    for person in chain(*sheets):
        earlier = people.setdefault(person.id, person)
        if earlier.name and person.name and earlier.name != person.name:
            cause = f"{person.id} is {earlier.name} on one sheet and {person.name} on another"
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
                decision = Decision(action=link, sender=id, reason="as on the earlier roster")
                yield assignment, decision, before.senders[id].name or before.senders[id].id
