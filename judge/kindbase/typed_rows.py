"""A teacher's file as rows of cells, however it was typed or saved."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from judge.errors import InputError
from judge.notation.notation import Instance

_WRAPPING = "[](){}\"'“”‘’\ufeff\u200b\x1a"
_SIZE = re.compile(r"([0-9]+) ?([x×*]) ?([0-9]+)", re.IGNORECASE)
# As spreadsheets and numpy write whole numbers: 1.0, 1.000e+00.
_AS_FLOAT = re.compile(
    r"(?<![^\s,;|])[0-9]{1,2}(?=[.eE])(\.[0-9]+)?([eE][+-][0-9]{1,2})?(?![^\s,;|])"
)
_DELIMITERS = ",;|\t"
_MISTYPED_DIGITS = set("OoIl")


@dataclass(frozen=True)
class Row:
    line: int
    cells: tuple[str, ...]
    """A spreadsheet's empty cells are kept."""
    after_gap: bool
    """A blank line or a title stands between this row and the one before."""

    @property
    def filled(self) -> tuple[str, ...]:
        return tuple(filter(None, self.cells))

    @property
    def numbers(self) -> list[int]:
        """Its cells, if they are all plain numbers."""
        plain = all(re.fullmatch("0|[1-9][0-9]{0,8}", cell) for cell in self.filled)
        return [int(cell) for cell in self.filled] if plain else []

    def error(self, cause: str) -> InputError:
        return InputError(cause, line=self.line)


@dataclass(frozen=True)
class TypedText:
    rows: tuple[Row, ...]
    titles: tuple[tuple[int, str], ...]
    """The lines that hold words and no data, with their numbers."""


@dataclass(frozen=True)
class Entry(Generic[Instance]):
    instance: Instance
    line: int | None = None
    note: str | None = None
    """What was assumed in reading it."""


def read_typed(text: str, symbols: str) -> TypedText:
    """`symbols` are the characters, other than digits, that a cell may hold."""
    wrapping = {ord(mark): None for mark in _WRAPPING if mark not in symbols}
    delimiter = re.compile(
        f" *[{''.join(mark for mark in _DELIMITERS if mark not in symbols)}] *| +"
    )
    rows: list[Row] = []
    titles: list[tuple[int, str]] = []
    gap = False
    for number, raw in enumerate(re.split(r"\r*\n|\r", text), start=1):
        line = unicodedata.normalize("NFKC", raw).translate(wrapping).strip(" ")
        line = _without_remarks(line, symbols)
        size = _SIZE.fullmatch(line.rstrip(",;\t"))
        if size and (size[2] not in symbols or size[1] == size[3]):  # `4 x 6` is a row of tiles.
            line = f"{size[1]} {size[3]}"
        line = _AS_FLOAT.sub(_whole_number, line)
        cells = tuple(cell.strip() for cell in delimiter.split(line))
        if any(cells) and not _is_title(line, cells, symbols):
            rows.append(Row(number, cells, gap and bool(rows)))
            gap = False
            continue
        if any(cells):
            titles.append((number, raw.strip()))
        gap = True
    return TypedText(tuple(rows), tuple(titles))


def _without_remarks(line: str, symbols: str) -> str:
    """Drop a comment after the data, and a label before it, as in `Goal: 1 2 3 ...`."""
    line = re.sub(r"(?<=\S)\s+(#|//)\s*[^\W\d]{2}.*", "", line)
    label, _, rest = line.rpartition(":")
    words = re.findall(r"[^\s,;]+", rest)
    is_data = all(mark.isdigit() or mark in symbols for word in words for mark in word)
    is_more_than_a_number = len(words) > 1 or len(rest) > 8 and "-" not in rest
    is_label = re.fullmatch(r"[^\W\d][^:]*", label)
    return rest.strip() if is_label and is_data and is_more_than_a_number else line


def _whole_number(number: re.Match[str]) -> str:
    value = float(number[0])
    return str(int(value)) if value.is_integer() else number[0]


def _is_title(line: str, cells: Sequence[str], symbols: str) -> bool:
    """A row with one bad cell, such as `NaN,0,1`, must be refused and not skipped."""
    marks = "".join(cells)
    foreign = {mark for mark in set(marks) if not mark.isdigit() and mark not in symbols}
    if not foreign or foreign <= _MISTYPED_DIGITS:
        return False
    data = sum(cell.isdigit() or len(cell) == 1 and cell in symbols.strip("xX") for cell in cells)
    others = sum(map(bool, cells)) - data
    are_single_letters = all(re.fullmatch("[0-9]*|[A-Za-z]", cell) for cell in cells)
    if data > others or data == others and " " not in line or data and are_single_letters:
        return False
    begins_with_word = re.match(r"\W*([^\W\d]{3}|[^\W\d\0-\x7f])", marks)
    return bool(begins_with_word) or 2 * sum(map(marks.count, foreign)) >= len(marks)


def blocks(rows: Sequence[Row]) -> list[list[Row]]:
    """The runs of rows between gaps."""
    runs: list[list[Row]] = []
    for row in rows:
        if row.after_gap or not runs:
            runs.append([])
        runs[-1].append(row)
    return runs
