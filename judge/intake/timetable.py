"""When each student handed in, from a table with a column of times."""

import re
from collections.abc import Sequence
from datetime import datetime

from judge import times
from judge.errors import InputError
from judge.intake.columns import Row, Table, is_moodle_worksheet, squashed
from judge.intake.exports import moodle_column
from judge.intake.people import Person
from judge.intake.roster import read_people
from judge.wording import tr

_TIME = re.compile(
    "(submission|submitted)?(date|time(stamp)?|datetime)|(date|time)?submitted(at|on)?|handedin"
    "|lastmodified(submission)?|(提交)?(时间|日期)|abgabe(zeit|datum)?|datum|uhrzeit"
)
_ZONE = re.compile("(time)?zone|tz|时区")
_ZONE_IN_TITLE = re.compile(r"\(((?:UTC|GMT)\S*|[A-Z]{1,3}T|\w+/\w+)\)$")


def read_times(table: Table, zone: str | None) -> list[tuple[Person, datetime]]:
    """A cell without a digit, such as `-` or "not submitted", gives no time."""
    listing = read_people(table, names_suffice=True)
    titles = table.rows[listing.header] if listing.header is not None else []
    columns = _columns_of_times(titles, [table.rows[row] for row in listing.people])
    zones = [index for index, title in enumerate(titles) if _ZONE.fullmatch(squashed(title))]
    named = [match[1] for at in columns if (match := _ZONE_IN_TITLE.search(_cell(titles, at)))]
    order = times.shared_order(_cell(table.rows[row], columns[0]) for row in listing.people)
    timed = []
    for row, person in listing.people.items():
        cells = [_cell(table.rows[row], at) for at in (*columns, *zones)]
        try:
            if re.search(r"\d", cells[0]):
                time = times.read(" ".join([*cells, *named[:1]]), zone, order, needs_hour=True)
                timed.append((_perhaps_an_id(person), time))
        except InputError as error:
            raise InputError(error.cause, line=table.lines[row]) from None
    return timed


def _cell(row: Row, index: int) -> str:
    return "".join(row[index : index + 1])


def _columns_of_times(titles: Row, students: Sequence[Row]) -> list[int]:
    """The column of the time, or the two columns of the day and the hour."""
    bare = (squashed(_ZONE_IN_TITLE.sub("", title)) for title in titles)
    found = [index for index, title in enumerate(bare) if _TIME.fullmatch(title)]
    if not found and is_moodle_worksheet(titles, students):
        # In every language: the grade, its maximum, whether it can be changed, and then the time.
        return [moodle_column(titles, students).index + 3]
    # A column `submitted` may hold only yes and no.
    found = [at for at in found if any(re.search(r"\d", _cell(e, at)) for e in students)] or found[
        :1
    ]
    days = [at for at in found if any(re.search(r"\d{4}|\d/\d", _cell(e, at)) for e in students)]
    if len(found) == 1 or len(found) == 2 and len(days) == 1:
        return sorted(found, key=lambda at: at not in days)
    raise InputError(tr('it needs one column, and only one, with the title "time" or "submitted"'))


def _perhaps_an_id(person: Person) -> Person:
    """Under "student" stand ids, logins and names alike. An id is also matched as a name."""
    if person.known_as or person.lms_ids or not re.fullmatch(r"[\w.'@+-]+", person.id, re.ASCII):
        return person
    return Person(id=person.id, known_as=(person.id,))
