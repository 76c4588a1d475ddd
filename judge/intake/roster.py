"""The people in a table: a roster, an LMS's gradebook export, or a list typed by hand."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import filterfalse

from judge.errors import InputError
from judge.intake.columns import (
    FAMILY_FIRST,
    IDS,
    Columns,
    Role,
    Row,
    Table,
    find_header,
    looks_like_id,
)
from judge.intake.people import Person, is_test_student, match, merged
from judge.wording import tr

_YES = re.compile(r"(?i)(y|yes|true|wahr|vrai|ja|oui|s[ií]|ex|excused|exempt)\b.*|[x1✓是]|免[修交]")
_NO = re.compile(
    r"(?i)(no?|not|none|false|falsch|faux|falso|nein|non|n/a|denied|refused|rejected|pending)\b.*"
    r"|[0否无不✗×\W]*"
)
_NO_TEAM = re.compile(r"(?i)\W*|none|n/a|tbd|solo|无")
_EXCUSED = re.compile(r"(?i)(ex|(excused|exempt(ed)?|entschuldigt)\b.*|免[修交].*)")
_TOTAL = re.compile(r"(?i)(total|sum|average|mean|count|summe|合计|总计|平均分?)( *[:：].*)?")
_NOT_A_STUDENT = re.compile(r"(?i)points possible|manual posting")


@dataclass(frozen=True)
class Listing:
    header: int | None
    people: dict[int, Person]
    """By row."""
    notes: Sequence[str]


def read_people(table: Table, id_column: str | None = None, names_suffice: bool = False) -> Listing:
    header, columns = find_header(table.rows, id_column, names_suffice)
    titles = None if header is None else table.rows[header]
    rows = {index: row for index, row in enumerate(table.rows) if any(row) and row != titles}
    found = {
        index: person
        for index, row in rows.items()
        if header is None or index > header
        if (person := _person(_fitted(row, titles, columns, table.lines[index]), columns))
        if titles or looks_like_id(person.id)  # Without titles, that may be one.
    }
    people = _without_remarks(found, rows)
    if not people:
        raise InputError(tr("there are no students in it"))
    for index, person in people.items():
        if re.fullmatch(r"\d[.,]\d+E\+\d+", person.id, re.IGNORECASE):
            cause = tr(
                "a spreadsheet has rounded the id to {id}; export the list again", id=person.id
            )
            raise InputError(cause, line=table.lines[index])
    left_out = (_why_left_out(row, table.lines[at]) for at, row in rows.items() if at not in people)
    reasons = (
        tr(
            'line {lines}: {id} is excused from every problem, for "{cell}"',
            lines=table.lines[at],
            id=person.id,
            cell=cell,
        )
        for at, person in people.items()
        for cell in _cells(rows[at], columns, Role.EXCUSED)
        if not (_YES.fullmatch(cell) or _NO.fullmatch(cell))
    )
    return Listing(header, people, [*filter(None, left_out), *reasons])


def _why_left_out(row: Row, line: int) -> str | None:
    if any(map(is_test_student, row)):
        return tr("line {line} is Canvas's test student, and is left out", line=line)
    if any(map(_NOT_A_STUDENT.fullmatch, row)):
        return None
    return tr("line {line} is no student: {names}", line=line, names=" ".join(filter(None, row)))


def _without_remarks(found: dict[int, Person], rows: dict[int, Row]) -> dict[int, Person]:
    """A row that reads like a total or a sentence is a student's if it is like the others'."""
    totals = {index for index in found if _TOTAL.fullmatch(next(filter(None, rows[index])))}
    sentences = {
        index
        for index, each in found.items()
        if re.search(r"[\s:：]", each.id) and not each.name and not each.known_as[1:]
    }
    certain = [each.id for index, each in found.items() if index not in totals | sentences]
    ids_are_names = not certain or any(" " in each for each in certain)
    lengths = set(map(len, certain))
    return {
        index: each
        for index, each in found.items()
        if index not in totals or _is_named_like_a_total(each, lengths)
        if index not in sentences or ids_are_names and not re.search("[:：]", each.id)
    }


def _is_named_like_a_total(person: Person, id_lengths: Collection[int]) -> bool:
    """Sum and Mean are surnames too."""
    has_a_name = person.name and not re.search(r"[\d:：]", person.name)
    is_more_than_the_word = not _TOTAL.fullmatch(person.name)
    return bool(has_a_name) and (is_more_than_the_word or len(person.id) in {*id_lengths} - {1, 2})


def _fitted(row: Row, titles: Row | None, columns: Columns, line: int) -> Row:
    """More cells than titles: a name was typed with the separator in it, or a remark was added."""
    if titles is None or not any(row[(width := len(titles)) :]):
        return row
    if columns.get(width - 1) == Role.NAME:
        return [*row[: width - 1], " ".join(row[width - 1 :])]
    names = [index for index, role in columns.items() if role == Role.NAME]
    if any(index > min(names, default=width) for index, role in columns.items() if role in IDS):
        raise InputError(
            tr("it has more cells than there are titles; put the name in quotes"), line=line
        )
    return row


def _cells(row: Row, columns: Columns, *roles: Role) -> list[str]:
    at = (index for role in roles for index in columns if columns[index] == role)
    return list(filter(None, (_bare(row[index]) for index in at if index < len(row))))


def _person(row: Row, columns: Columns) -> Person | None:
    name = _name(row, columns)
    known_as = tuple(dict.fromkeys(map(_plain_id, _cells(row, columns, *IDS))))
    lms_ids = tuple(re.sub(r"^\D+(?=\d+$)", "", each) for each in _cells(row, columns, Role.LMS_ID))
    has_no_ids = {*columns.values()}.isdisjoint((*IDS, Role.LMS_ID))
    id = next(iter(known_as + lms_ids), name if has_no_ids else "")
    if not re.search(r"\w", id) or _NOT_A_STUDENT.fullmatch(name) or is_test_student(name):
        return None
    # Under "excused", whatever is not a no is a yes or a reason.
    excused = not all(map(_NO.fullmatch, _cells(row, columns, Role.EXCUSED)))
    excused |= any(map(_EXCUSED.fullmatch, _cells(row, columns, Role.STATUS)))
    teams = tuple(filterfalse(_NO_TEAM.fullmatch, _cells(row, columns, Role.TEAM)))
    return Person(
        id=id, name=name, known_as=known_as, lms_ids=lms_ids, excused=excused, teams=teams
    )


def _name(row: Row, columns: Columns) -> str:
    whole, given, family, other = (
        _cells(row, columns, role)
        for role in (Role.NAME, Role.FIRST_NAME, Role.LAST_NAME, Role.OTHER_NAME)
    )
    parts = whole[:1] or given + family or other[:1]
    if given and (family or len(whole) == len(given) == 1):  # "Name" beside "Vorname" is the rest.
        family = family or whole
        parts = (
            family + given if FAMILY_FIRST.fullmatch("".join(family + given)) else given + family
        )
    return unicodedata.normalize("NFC", " ".join(" ".join(parts).split()))


def _plain_id(cell: str) -> str:
    """With plain digits, and without the `.0` that a script gives a number."""
    digits = re.fullmatch(r"(\d+)(\.0+)?", cell)
    return unicodedata.normalize("NFKC", digits[1]) if digits else cell


def _bare(cell: str) -> str:
    """Without what Brightspace puts before an id, or what keeps its zeros in a spreadsheet."""
    return re.sub(r"""^[#']|^="(.*)"$""", r"\1", cell).strip()


def distinct(listing: Listing, lines: Sequence[int]) -> list[Person]:
    """A student may be listed twice, as in two sections; an id may not be two students'."""
    first: dict[str, tuple[int, Person]] = {}
    for row, person in listing.people.items():
        earlier_row, earlier = first.setdefault(person.id, (row, person))
        if earlier.name != person.name:
            cause = tr(
                "{id} is {name} here and {name2} on line {lines}",
                id=person.id,
                name=person.name,
                name2=earlier.name,
                lines=lines[earlier_row],
            )
            raise InputError(cause, line=lines[row])
        first[person.id] = earlier_row, merged(earlier, person)
    return [person for _, person in first.values()]


def joined(roster: Sequence[Person], more: Sequence[Person]) -> list[Person]:
    """A second list adds its students, and what it knows of those who are on the first."""
    people, found = list(roster), match(more, roster)
    for index, person in enumerate(more):
        if index in found:
            people[found[index].index] = merged(people[found[index].index], person)
        else:
            people.append(person)
    return people
