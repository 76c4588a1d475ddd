"""When each student handed in, from a table with a column of times."""

import re
from datetime import datetime

from judge import times
from judge.errors import InputError
from judge.intake.columns import Table, is_moodle_worksheet, squashed
from judge.intake.exports import moodle_column
from judge.intake.people import Person
from judge.intake.roster import Listing, read_people

_TIME = re.compile(
    "time(stamp)?|date(time)?|(date|time)?submitted(at|on|date|time)?|submission(time|date)|handedin"
    "|lastmodified(submission)?|提交时间|提交日期|abgabe(zeit|datum)?"
)


def read_times(table: Table, zone: str | None) -> list[tuple[Person, datetime]]:
    listing = read_people(table, names_suffice=True)
    at = _column_of_times(table, listing)
    cells = {row: "".join(table.rows[row][at : at + 1]) for row in listing.people}
    order, timed = times.shared_order(cells.values()), []
    for row, text in cells.items():
        try:
            if re.search(r"\w", text):
                time = times.read(text, zone, order, needs_hour=True)
                timed.append((_perhaps_an_id(listing.people[row]), time))
        except InputError as error:
            raise InputError(error.cause, line=table.lines[row]) from None
    return timed


def _column_of_times(table: Table, listing: Listing) -> int:
    titles = table.rows[listing.header] if listing.header is not None else []
    found = [index for index, title in enumerate(titles) if _TIME.fullmatch(squashed(title))]
    students = [table.rows[row] for row in listing.people]
    if not found and is_moodle_worksheet(titles, students):
        # In every language: the grade, its maximum, whether it can be changed, and then the time.
        return moodle_column(titles, students).index + 3
    if len(found) != 1:
        raise InputError('it needs one column with the title "time" or "submitted"')
    return found[0]


def _perhaps_an_id(person: Person) -> Person:
    """Under "student" stand ids, logins and names alike. An id is also matched as a name."""
    if person.known_as or person.lms_ids or not re.fullmatch(r"[\w.'@+-]+", person.id, re.ASCII):
        return person
    return Person(id=person.id, known_as=(person.id,))
