"""The people in a table: a roster, an LMS's gradebook export, or a list typed by hand."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import Enum
from itertools import islice

from judge import times
from judge.errors import InputError
from judge.intake.people import Person, is_test_student, match, merged
from judge.sheets import Sheet

PARTICIPANT = re.compile(r"[^\W\d][^\d]{0,24}?(\d+)")
"""Moodle's "Participant 123", in any language."""

_HEADER_WITHIN_ROWS = 30
_YES = re.compile(r"(?i)y(es)?|x|1|true|ex|excused|exempt(ed)?|ja|oui|s[ií]|是|免修|免交|✓")
_EXCUSED = re.compile(r"(?i)ex|excused|exempt(ed)?|免修|免交")
_TIME = re.compile(
    r"time(stamp)?|(date)?submitted(at|on)?|submission(time|date)|handedin|lastmodifiedsubmission|提交时间"
)
_FAMILY_FIRST = re.compile(r"[\u3040-\u9fff\uac00-\ud7af]+")  # Chinese, Japanese and Korean.
_TOTAL = re.compile(r"(?i)(total|sum|average|mean|count|summe|合计|总计|平均分?)( *[:：].*)?")
_NOT_A_STUDENT = re.compile(r"(?i)points possible|manual posting")


class _Role(Enum):
    """What a column holds, by its title without spaces and marks. Ids are in order of rank."""

    NUMBER = (
        "student(id|number|no|nr|num)|sisuserid|sisid|sid|idnumber|orgdefinedid|学号|學號|学生学号"
        "|学号工号|matrikel(nummer|nr)|matric(ulation)?(no|number)|numéroétudiant|roll(no|number)"
        "|reg(istration)?(no|number)|matrícula|idnummer|numérodidentification"
    )
    ID = "id|identifier"
    LOGIN = "username|user|login|loginid|sisloginid|netid|github(username|login)?|用户名|账号"
    EMAIL = "email(address|adresse)?|mail|adressedecourriel|邮箱|电子邮件(地址)?|correo"
    LMS_ID = "(canvas|moodle|brightspace|d2l|lms)(user)?id|userid|participant(id)?"
    NAME = (
        "(full|student|display)?name|student|姓名|学生姓名|名字|全名|vollständigername|nomcomplet"
        "|nombre(completo)?|nom"
    )
    FIRST_NAME = "(first|given|fore)names?|vorname|prénom|名"
    LAST_NAME = "(last|family|sur)name|nachname|nomdefamille|apellidos?|姓"
    EXCUSED = "excused|exempt|免修|免交"
    STATUS = "status|notes?|状态|备注"


_IDS = (_Role.NUMBER, _Role.ID, _Role.LOGIN, _Role.EMAIL)
_Columns = dict[int, _Role]


@dataclass(frozen=True)
class Listing:
    header: int | None
    people: dict[int, Person]
    """By row."""
    skipped: Sequence[str]


def read_people(sheet: Sheet, id_column: str | None = None, names_suffice: bool = False) -> Listing:
    header, columns = _header(sheet.rows, id_column, names_suffice)
    people, skipped = {}, []
    for index, row in enumerate(sheet.rows):
        if not any(row) or index == header or header is not None and row == sheet.rows[header]:
            continue
        if header is not None and index > header and any(row[len(sheet.rows[header]) :]):
            row = _with_whole_name(row, len(sheet.rows[header]), columns, sheet.lines[index])
        person = _person(row, columns) if header is None or index > header else None
        if person and re.fullmatch(r"\d[.,]\d+E\+\d+", person.id, re.IGNORECASE):
            cause = f"a spreadsheet has rounded the id to {person.id}; export the list again"
            raise InputError(cause, line=sheet.lines[index])
        if person:
            people[index] = person
        elif any(map(is_test_student, row)):
            skipped.append(f"line {sheet.lines[index]} is Canvas's test student, and is left out")
        elif not any(_NOT_A_STUDENT.fullmatch(cell) for cell in row):
            skipped.append(
                f"line {sheet.lines[index]} is no student: {' '.join(filter(None, row))}"
            )
    if not people:
        raise InputError("there are no students in it")
    return Listing(header, people, skipped)


def _with_whole_name(row: list[str], width: int, columns: _Columns, line: int) -> list[str]:
    """More cells than titles: a name was typed with the separator in it, or a remark was added."""
    if columns.get(width - 1) == _Role.NAME:
        return [*row[: width - 1], " ".join(row[width - 1 :])]
    names = [index for index, role in columns.items() if role == _Role.NAME]
    if any(index > min(names, default=width) for index, role in columns.items() if role in _IDS):
        raise InputError(
            "it has more cells than there are titles; put the name in quotes", line=line
        )
    return row


def squashed(title: str) -> str:
    return re.sub(r"[\W_]", "", title.casefold())


def _roles(row: Sequence[str]) -> _Columns:
    titles = [squashed(re.sub(r"[(（].*[)）]", "", title)) for title in row]
    return {
        index: role
        for index, title in enumerate(titles)
        for role in reversed(_Role)
        if re.fullmatch(role.value, title)
    }


def _header(
    rows: Sequence[Sequence[str]], id_column: str | None, names_suffice: bool
) -> tuple[int | None, _Columns]:
    filled = islice(((i, row) for i, row in enumerate(rows) if any(row)), _HEADER_WITHIN_ROWS)
    tops = dict(filled)
    if id_column:
        return _named_header(tops, id_column)
    index = max(tops, key=lambda index: len(_roles(tops[index])), default=0)
    columns = _roles(tops.get(index, ()))
    below = [row for row in rows[index + 1 :] if any(row)]
    if is_moodle_worksheet(tops.get(index, ()), below):
        # Its titles are translated, but its first two columns are always these.
        # In blind marking the second is a status instead, which repeats.
        is_blind = 1 in columns or 2 * len({"".join(row[1:2]) for row in below}) <= len(below)
        return index, ({} if is_blind else {1: _Role.NAME}) | columns | {0: _Role.LMS_ID}
    if "sisloginid" in map(squashed, tops.get(index, ())):
        return index, {i: _Role.LMS_ID if role == _Role.ID else role for i, role in columns.items()}
    if not {*columns.values()}.isdisjoint((*_IDS, _Role.LMS_ID)):
        return index, columns
    students = [at for at in columns if squashed(tops[index][at]) == "student"]
    if students and all(_looks_like_id("".join(row[students[0] :][:1])) for row in below):
        return index, columns | {students[0]: _Role.ID}  # As in our own gradebook.
    if columns and names_suffice:
        return index, columns
    if columns:
        titles = ", ".join(filter(None, tops[index]))
        raise InputError(f"which of {titles} holds the ids? Title it `id`, or give --id-column")
    return None, _untitled_columns([row for row in rows if any(row)])


def _named_header(tops: dict[int, Sequence[str]], id_column: str) -> tuple[int, _Columns]:
    for index, row in tops.items():
        if squashed(id_column) in (titles := list(map(squashed, row))):
            others = {i: _Role.LOGIN if role in _IDS else role for i, role in _roles(row).items()}
            return index, others | {titles.index(squashed(id_column)): _Role.NUMBER}
    raise InputError(f"no column has the title {id_column!r}")


def is_moodle_worksheet(header: Sequence[str], rows: Sequence[Sequence[str]]) -> bool:
    """Each row begins with the same word and a number, under a title like "Identifier"."""
    words = {re.sub(r"\d+$", "", row[0]) if PARTICIPANT.fullmatch(row[0]) else None for row in rows}
    if len(header) < 3 or len(words) != 1 or not (word := words.pop()):
        return False
    # A roster's own ids, such as student01, can look the same.
    is_translated = len(header) > 5 and _roles(header).get(0) in (None, _Role.ID)
    return word == "Participant " or is_translated and (len(word) > 8 or not word.isascii())


def _untitled_columns(rows: Sequence[Sequence[str]]) -> _Columns:
    """Without titles, only a column of ids and one of names beside it can be told apart."""
    width = max(map(len, rows), default=0)
    cells = [[row[index] for row in rows if any(row[index : index + 1])] for index in range(width)]
    numeric = [
        index
        for index, column in enumerate(cells)
        if 2 * sum(map(_looks_like_id, column)) > len(rows)
    ]
    if len(numeric) != 1:
        cause = "no row of titles was found; add one such as `id,name`, or give --id-column"
        raise InputError(cause)
    return dict.fromkeys(range(width), _Role.FIRST_NAME) | {numeric[0]: _Role.ID, -1: _Role.ID}


def _looks_like_id(text: str) -> bool:
    return bool(re.fullmatch(r"[\w.'-]*\d[\w.-]*", text, re.ASCII))


def _person(row: Sequence[str], columns: _Columns) -> Person | None:
    def cells(*roles: _Role) -> list[str]:
        return [
            _bare(row[index])
            for role in roles
            for index in columns
            if columns[index] == role and 0 <= index < len(row) and _bare(row[index])
        ]

    parts = cells(_Role.NAME, _Role.FIRST_NAME, _Role.LAST_NAME)
    if cells(_Role.FIRST_NAME) and (cells(_Role.LAST_NAME) or len(parts) == 2):
        given, family = cells(_Role.FIRST_NAME), cells(_Role.LAST_NAME) or cells(_Role.NAME)
        parts = (
            family + given if _FAMILY_FIRST.fullmatch("".join(family + given)) else given + family
        )
    elif cells(_Role.NAME):
        parts = parts[:1]
    name = unicodedata.normalize("NFC", " ".join(" ".join(parts).split()))
    known_as = tuple(dict.fromkeys(cells(*_IDS)))
    lms_ids = tuple(re.sub(r"^\D+(?=\d+$)", "", each) for each in cells(_Role.LMS_ID))
    id = next(
        iter(known_as + lms_ids),
        name if {*columns.values()}.isdisjoint((*_IDS, _Role.LMS_ID)) else "",
    )
    is_sentence = re.search(r"[\s:：]", id) and not name and not known_as[1:]
    is_remark = is_sentence or _TOTAL.fullmatch(next(filter(None, row)))
    if not re.search(r"\w", id) or is_remark or _NOT_A_STUDENT.fullmatch(name):
        return None
    if is_test_student(name):
        return None
    if -1 in columns and not _looks_like_id(id):  # The table has no titles, so this may be one.
        return None
    excused = any(map(_YES.fullmatch, cells(_Role.EXCUSED)))
    excused |= any(map(_EXCUSED.fullmatch, cells(_Role.STATUS)))
    return Person(id=id, name=name, known_as=known_as, lms_ids=lms_ids, excused=excused)


def _bare(cell: str) -> str:
    """Without what Brightspace puts before an id, or what keeps its zeros in a spreadsheet."""
    return re.sub(r"""^[#']|^="(.*)"$""", r"\1", cell).strip()


def read_times(sheet: Sheet) -> list[tuple[Person, datetime]]:
    """When each student handed in, from a column of times. Moodle's worksheet has one."""
    listing = read_people(sheet, names_suffice=True)
    titles = sheet.rows[listing.header] if listing.header is not None else []
    found = [index for index, title in enumerate(titles) if _TIME.fullmatch(squashed(title))]
    if len(found) != 1:
        raise InputError('it needs one column with the title "time" or "submitted"')
    timed = []
    for row, person in listing.people.items():
        text = "".join(sheet.rows[row][found[0] : found[0] + 1])
        try:
            if text.strip("-") and ":" not in text:
                raise InputError(f"{text!r} has no hour")
            timed += [(_perhaps_an_id(person), times.read(text))] if text.strip("-") else []
        except InputError as error:
            raise InputError(error.cause, line=sheet.lines[row]) from None
    return timed


def _perhaps_an_id(person: Person) -> Person:
    """Under "student" stand ids, logins and names alike. An id is also matched as a name."""
    if person.known_as or person.lms_ids or not re.fullmatch(r"[\w.'@+-]+", person.id, re.ASCII):
        return person
    return Person(id=person.id, known_as=(person.id,))


def distinct(listing: Listing, lines: Sequence[int]) -> list[Person]:
    """A student may be listed twice, as in two sections; an id may not be two students'."""
    first: dict[str, tuple[int, Person]] = {}
    for row, person in listing.people.items():
        earlier_row, earlier = first.setdefault(person.id, (row, person))
        if earlier.name != person.name:
            cause = (
                f"{person.id} is {person.name} here and {earlier.name} on line {lines[earlier_row]}"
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
