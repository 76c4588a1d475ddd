"""What each column of a table of people holds: by its title, or else by its cells."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import dropwhile, islice, pairwise

from judge.errors import InputError
from judge.sheets import Sheet
from judge.wording import tr

Row = Sequence[str]

FAMILY_FIRST = re.compile(r"[\u3040-\u9fff\uac00-\ud7af]+")  # Chinese, Japanese and Korean.

_PARTICIPANT = re.compile(r"[^\W\d][^\d]{0,24}?(\d+)")
"""Moodle's "Participant 123", in any language."""
_HEADER_WITHIN_ROWS = 30
_STUDENT = ("student", "学生", "學生")
_SEX = re.compile(r"(?i)[mfwd]|(fe)?male|男|女")


class Role(Enum):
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
        "(full|student|display|chinese|legal|real)?name|nameofstudent|student|[学學]生|名字|全名"
        "|([学學]生|中文|真实)?姓名|中文名|vollständigername|nomcomplet|nombre(completo)?|nom"
    )
    FIRST_NAME = "(first|given|fore)names?|vorname|prénom|名"
    LAST_NAME = "(last|family|sur)name|nachname|nomdefamille|apellidos?|姓"
    TEAM = "(team|group)s?(name)?|gruppe|groupe|grupo|équipe|equipo|小组|小組|分组|组名|组别|团队"
    OTHER_NAME = (
        "(?!.*(class|course|section|teacher|tutor|file|program|school|major|middle|user))"
        ".+name|英文[姓]?名"
    )
    """Such as "English Name". It counts where there is no other."""
    EXCUSED = "(is|是否)?(excused|exempt(ed)?|entschuldigt|免修|免交)"
    STATUS = "status|notes?|状态|备注"


IDS = (Role.NUMBER, Role.ID, Role.LOGIN, Role.EMAIL)
Columns = dict[int, Role]


@dataclass(frozen=True)
class Table:
    rows: Sequence[Row]
    lines: Sequence[int]


def tables_in(sheet: Sheet) -> list[Table]:
    """A sheet has several where other titles follow further down."""
    header = _likeliest_header(_tops(sheet.rows))
    starts, titles = [0], _roles(sheet.rows[header]) if sheet.rows else {}
    for index, row in enumerate(sheet.rows[header + 1 :] if titles else (), header + 1):
        roles = {} if any(map(looks_like_id, row)) else _roles(row)
        if len(roles) > 1 and roles != titles and not {*roles.values()}.isdisjoint(IDS):
            starts, titles = [*starts, index], roles
    spans = (slice(*each) for each in pairwise([*starts, None]))
    return [_unfolded(Table(sheet.rows[span], sheet.lines[span])) for span in spans]


def _unfolded(sheet: Table) -> Table:
    """A list that is printed in blocks side by side, with each block below the one before."""
    header = _likeliest_header(_tops(sheet.rows))
    titles = list(map(squashed, sheet.rows[header])) if sheet.rows else []
    known = sorted(_roles(titles))
    again = (at for at in known[1:] if titles[at] == titles[known[0]])
    width = next(again, 0) - known[0] if known else 0
    if width <= 0 or any(titles[at] != titles[at % width] for at in known):
        return sheet
    body = range(header + 1, len(sheet.rows))
    places = [(row, 0) for row in range(header + 1)]
    places += [(row, start) for start in range(0, len(titles), width) for row in body]
    rows = [sheet.rows[row][start : start + width] for row, start in places]
    return Table(rows, [sheet.lines[row] for row, _ in places])


def squashed(title: str) -> str:
    return re.sub(r"[\W_]", "", title.casefold())


def _roles(row: Row) -> Columns:
    titles = [squashed(re.sub(r"[(（].*[)）]", "", title)) for title in row]
    return {
        index: role
        for index, title in enumerate(titles)
        for role in reversed(Role)
        if re.fullmatch(role.value, title)
    }


def _tops(rows: Sequence[Row]) -> dict[int, Row]:
    return dict(islice(((i, row) for i, row in enumerate(rows) if any(row)), _HEADER_WITHIN_ROWS))


def _likeliest_header(tops: dict[int, Row]) -> int:
    return max(tops, key=lambda index: len(_roles(tops[index])), default=0)


def find_header(
    rows: Sequence[Row], id_column: str | None, names_suffice: bool
) -> tuple[int | None, Columns]:
    tops = _tops(rows)
    if id_column:
        return _named_header(tops, id_column)
    index = _likeliest_header(tops)
    columns = _roles(tops.get(index, ()))
    below = [row for row in rows[index + 1 :] if any(row)]
    if is_moodle_worksheet(tops.get(index, ()), below):
        # Its titles are translated, but its first two columns are always these.
        # In blind marking the second is a status instead, which repeats.
        is_blind = 1 in columns or 2 * len({"".join(row[1:2]) for row in below}) <= len(below)
        return index, ({} if is_blind else {1: Role.NAME}) | columns | {0: Role.LMS_ID}
    if "sisloginid" in map(squashed, tops.get(index, ())):
        return index, {i: Role.LMS_ID if role == Role.ID else role for i, role in columns.items()}
    ids = {*columns.values()} & {*IDS, Role.LMS_ID}
    students = [at for at in columns if squashed(tops[index][at]) in _STUDENT]
    are_ids = students and 2 * sum(
        looks_like_id("".join(row[students[0] :][:1])) for row in below
    ) > len(below)
    if are_ids and ids <= {Role.EMAIL}:
        return index, columns | {students[0]: Role.ID}  # As in our own gradebook and links.
    if ids:
        return index, columns
    columns = {} if {*columns.values()} <= {Role.TEAM, Role.OTHER_NAME} else columns
    if columns and names_suffice:
        return index, columns
    if columns:
        titles = ", ".join(filter(None, tops[index]))
        raise InputError(
            tr("which of {titles} holds the ids? Title it `id`, or give --id-column", titles=titles)
        )
    return None, _untitled_columns([row for row in rows if any(row)])


def _named_header(tops: dict[int, Row], id_column: str) -> tuple[int, Columns]:
    for index, row in tops.items():
        if squashed(id_column) in (titles := list(map(squashed, row))):
            others = {i: Role.LOGIN if role in IDS else role for i, role in _roles(row).items()}
            return index, others | {titles.index(squashed(id_column)): Role.NUMBER}
    raise InputError(tr("no column has the title {id_column!r}", id_column=id_column))


def is_moodle_worksheet(header: Row, rows: Sequence[Row]) -> bool:
    """Each row begins with the same word and a number, under a title like "Identifier"."""
    words = {
        re.sub(r"\d+$", "", row[0]) if _PARTICIPANT.fullmatch(row[0]) else None for row in rows
    }
    if len(header) < 3 or len(words) != 1 or not (word := words.pop()):
        return False
    # A roster's own ids, such as student01, can look the same.
    is_translated = len(header) > 5 and _roles(header).get(0) in (None, Role.ID)
    return word == "Participant " or is_translated and (len(word) > 8 or not word.isascii())


def _untitled_columns(rows: Sequence[Row]) -> Columns:
    """Without titles, only the ids, the addresses and the name can be told apart."""
    width = max(map(len, rows), default=0)
    cells = [[row[index] for row in rows if any(row[index : index + 1])] for index in range(width)]
    numeric = [at for at in range(width) if 2 * sum(map(looks_like_id, cells[at])) > len(rows)]
    if numeric[1:] and all(e.strip(".") == str(n) for n, e in enumerate(cells[numeric[0]], 1)):
        numeric.pop(0)  # It counts the lines.
    if len(numeric) != 1:
        cause = tr("no row of titles was found; add one such as `id,name`, or give --id-column")
        raise InputError(cause)
    addresses = [at for at in range(width) if any("@" in each for each in cells[at])]
    words = [at for at in range(width) if cells[at] and not _is_mostly(cells[at], r".*[\d@].*")]
    words = list(dropwhile(lambda at: all(map(_SEX.fullmatch, cells[at])), words))
    return (
        dict.fromkeys(_name_columns(cells, words), Role.FIRST_NAME)
        | dict.fromkeys(addresses, Role.EMAIL)
        | {numeric[0]: Role.ID}
    )


def _name_columns(cells: Sequence[Row], words: Sequence[int]) -> list[int]:
    """From the first column of words, up to where the name is whole or something else begins."""
    taken = list(words[:1])
    for at in words[1:]:
        is_whole = _is_mostly(cells[taken[-1]], rf".+ .+|(?=..){FAMILY_FIRST.pattern}")
        is_a_category = len(cells[at]) >= 3 * len(set(cells[at])) and len(taken) > 1
        if is_whole or is_a_category or all(map(_SEX.fullmatch, cells[at])):
            break
        taken.append(at)
    return taken


def _is_mostly(cells: Row, pattern: str) -> bool:
    return 2 * sum(bool(re.fullmatch(pattern, each)) for each in cells) > len(cells)


def looks_like_id(text: str) -> bool:
    return bool(re.fullmatch(r"[\w.'-]*\d[\w.-]*", text, re.ASCII))
