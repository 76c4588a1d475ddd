"""Tables that teachers export or type: CSV in any separator and encoding, and xlsx."""

import codecs
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any, Protocol

from judge.decoding import encoding_of
from judge.errors import InputError
from judge.files import read_bytes
from judge.wording import tr

LARGEST_MIB, MOST_ROWS, MOST_COLUMNS = 32, 100_000, 2000

Place = tuple[int, int]
"""A row and a column, from 0."""

_SEPARATORS = ",;\t|，； "
_LARGEST_UNPACKED = 256 * 2**20


class Sheet(Protocol):
    rows: list[list[str]]
    lines: list[int]
    """Where each row begins, as an editor or a spreadsheet counts."""
    title: str
    """That of a workbook's sheet."""
    guessed_encoding: str | None
    """None where the file or the teacher has said which it is, or it is no matter."""

    def filled(self, cells: Mapping[Place, float | str], decimal_mark: str) -> bytes:
        """The file with these cells changed, and all else as it was."""


def read_sheet(path: Path) -> Sheet:
    """Of a workbook, the first that holds anything."""
    return read_sheets(path)[0]


def read_sheets(path: Path, encoding: str | None = None) -> list[Sheet]:
    try:
        return sheets_of(read_bytes(path, LARGEST_MIB), encoding)
    except InputError as error:
        raise error.in_file(path) from None


def sheets_of(data: bytes, encoding: str | None = None) -> list[Sheet]:
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError(tr("this is an old or a protected Excel file; save it as .xlsx or CSV"))
    if not data.startswith(b"PK\3\4"):
        return [_Delimited(data, encoding)]
    try:
        sheets: list[Sheet] = list(_worksheets(data))
    except InputError:
        raise
    except Exception as error:  # openpyxl passes on whatever zipfile and the XML parser raise.
        raise InputError(tr("this is no .xlsx file, or it is damaged; save it as CSV")) from error
    return sheets or [_Delimited(b"", None)]


@dataclass(frozen=True)
class _Cell:
    text: str
    start: int
    end: int
    is_quoted: bool


def _split(text: str, separator: str) -> Iterator[list[_Cell]]:
    """Like the csv module, but it keeps each cell's place, so that the rest can stay untouched."""
    marks = " \u3000" if separator == " " else re.escape(separator)
    between = f"[{marks}]+" if separator == " " else marks
    plain = rf"[^{marks}\r\n]*+"
    pattern = re.compile(
        rf'(?P<cell> *"(?P<quoted>(?:[^"]|"")*+)" *?(?={between}|[\r\n]|\Z)|{plain})'
        rf"(?:(?P<more>{between})|\r\n|[\r\n]|\Z)"
    )
    row: list[_Cell] = []
    for match in pattern.finditer(text, int(text.startswith("\ufeff"))):
        quoted = match["quoted"]
        content = match["cell"] if quoted is None else quoted.replace('""', '"')
        row.append(_Cell(content.strip(), *match.span("cell"), quoted is not None))
        if len(row) > MOST_COLUMNS:
            raise InputError(
                tr(
                    "a row has more than the limit of {most_columns:,} cells",
                    most_columns=MOST_COLUMNS,
                )
            )
        if not match["more"]:
            yield row
            row = []


def _is_cut_cleanly(row: list[_Cell]) -> bool:
    """The wrong separator cuts inside quotes."""
    return len(row) > 1 and not any(not e.is_quoted and e.text.count('"') % 2 for e in row)


def _separator_of(text: str) -> str:
    """The one that cuts the most lines into equally many cells. A title above them is no matter."""
    head = text[:50_000]

    def evenness(separator: str) -> tuple[int, int]:
        try:
            widths = Counter(map(len, filter(_is_cut_cleanly, _split(head, separator))))
        except InputError:
            return 0, 0
        return max(((count, width) for width, count in widths.items()), default=(0, 0))

    best = max(_SEPARATORS[:-1], key=evenness)
    lines = len(list(filter(str.strip, head.splitlines())))
    numbered = len(re.findall(r"(?m)^\ufeff?\w*\d\w*\.?[ \u3000]+\w", head))
    return " " if 2 * evenness(best)[0] < lines <= 2 * numbered else best


def _checked(data: bytes, encoding: str | None) -> str | None:
    try:
        return encoding and data.decode(encoding) and codecs.lookup(encoding).name
    except LookupError:
        raise InputError(
            tr("{encoding} is no encoding; give one like gbk or cp1251", encoding=encoding)
        ) from None
    except UnicodeError:
        raise InputError(tr("it is not in the encoding {encoding}", encoding=encoding)) from None


class _Delimited:
    title = ""

    def __init__(self, data: bytes, encoding: str | None) -> None:
        self._data, self._encoding = data, _checked(data, encoding) or encoding_of(data)
        is_marked = self._encoding in ("utf-16", "utf-8-sig")
        self.guessed_encoding = None if encoding or is_marked or data.isascii() else self._encoding
        # Named so that a byte order mark stays in the text, and is written back as it was.
        if self._encoding == "utf-16":
            self._encoding += "-be" if data.startswith(codecs.BOM_UTF16_BE) else "-le"
        self._encoding = self._encoding.removesuffix("-sig")
        self._text = data.decode(self._encoding, errors="replace")
        if "\0" in self._text or self._text.startswith("%PDF"):
            raise InputError(tr("this is not a table; save it as .xlsx or CSV"))
        if max(map(self._text.count, "\r\n")) > MOST_ROWS:
            raise InputError(
                tr("it has more than the limit of {most_rows:,} rows", most_rows=MOST_ROWS)
            )
        self._separator = _separator_of(self._text)
        self._cells = list(_split(self._text, self._separator))
        self.rows = [[cell.text for cell in row] for row in self._cells]
        self.lines = [1]
        for row in self._cells[:-1]:
            breaks = re.findall(r"\r\n?|\n", self._text[row[0].start : row[-1].end])
            self.lines.append(self.lines[-1] + 1 + len(breaks))

    def filled(self, cells: Mapping[Place, float | str], decimal_mark: str) -> bytes:
        if self._text.encode(self._encoding, errors="replace") != self._data:
            raise InputError(tr("its encoding is mixed or damaged; export it again"))
        pieces, done = [], 0
        for (row, column), value in sorted(cells.items()):
            line = self._cells[row]
            text = value if isinstance(value, str) else f"{value:g}".replace(".", decimal_mark)
            cell = line[min(column, len(line) - 1)]
            if cell.is_quoted or self._separator in text:
                text = f'"{text}"'
            padding = self._separator * (column + 1 - len(line))  # For a row that ends early.
            pieces += [self._text[done : cell.end if padding else cell.start], padding, text]
            done = cell.end
        return "".join([*pieces, self._text[done:]]).encode(self._encoding)


def _worksheets(data: bytes) -> Iterator["_Worksheet"]:
    """Those that hold anything, and that the teacher can see."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    parts = archive.infolist()
    if sum(part.file_size for part in parts) > _LARGEST_UNPACKED:
        raise InputError(
            tr(
                "it unpacks to more than the limit of {largest_unpacked} MiB",
                largest_unpacked=_LARGEST_UNPACKED >> 20,
            )
        )
    room = MOST_ROWS
    has_merged_cells = any(b"<mergeCell " in archive.read(part) for part in parts)
    in_full = cache(lambda: _load(data))  # Only this slow way of reading shows them.
    for sheet in _load(data, read_only=True, data_only=True).worksheets:
        sheet.reset_dimensions()  # Some exporters state a wrong size.
        rows = [list(map(_shown, row[:MOST_COLUMNS])) for row in sheet.iter_rows(max_row=room + 1)]
        if len(rows) > room and any(rows[-1]):
            raise InputError(
                tr("it has more than the limit of {most_rows:,} rows", most_rows=MOST_ROWS)
            )
        room -= sum(map(any, rows))
        if any(map(any, rows)) and sheet.sheet_state == "visible":
            merged = in_full()[sheet.title].merged_cells.ranges if has_merged_cells else ()
            yield _Worksheet(data, sheet.title, rows, [each.bounds for each in merged])


def _load(data: bytes, **options: bool) -> Any:
    import openpyxl  # Slow to load.

    with warnings.catch_warnings(action="ignore"):  # About styles that it does not know.
        return openpyxl.load_workbook(io.BytesIO(data), **options)


class _Worksheet:
    guessed_encoding: str | None = None

    def __init__(
        self, data: bytes, title: str, rows: list[list[str]], merged: Sequence[tuple[int, ...]]
    ) -> None:
        self._data, self.title = data, title
        width = max(map(len, rows))
        self.rows = [row + [""] * (width - len(row)) if any(row) else [] for row in rows]
        self.lines = list(range(1, len(rows) + 1))
        # A cell that is merged down a column, as a team's name is, speaks for each of its rows.
        for left, top, _, bottom in merged:
            value = "".join(self.rows[top - 1][left - 1 : left]) if top <= len(rows) else ""
            for row in filter(None, self.rows[top:bottom] if value else ()):
                row[left - 1] = value

    def filled(self, cells: Mapping[Place, float | str], decimal_mark: str) -> bytes:
        book, saved = _load(self._data), io.BytesIO()
        for (row, column), value in cells.items():
            book[self.title].cell(row + 1, column + 1).value = value
        book.save(saved)
        return saved.getvalue()


def _shown(cell: Any) -> str:
    """As the teacher sees it: a number format may be what gives an id its leading zeros."""
    value = cell.value
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is int and re.fullmatch("0+", cell.number_format or ""):
        return str(value).zfill(len(cell.number_format))
    if isinstance(value, datetime):
        return value.isoformat(" ")
    return "" if value is None else str(value).strip()
