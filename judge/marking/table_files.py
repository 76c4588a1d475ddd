"""Reading a teacher's table: every sheet of it, with a word on whatever had to be guessed."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from judge.course.course import Notify
from judge.errors import InputError
from judge.intake.columns import Table, tables_in
from judge.sheets import Sheet, read_sheets
from judge.text import one_line
from judge.wording import tr

Content = TypeVar("Content")

_SURELY_UTF_8 = re.compile(r"[A-Za-z\u0800-\uffff]")


@dataclass(frozen=True)
class Part(Generic[Content]):
    name: str
    """Of the file, and of the sheet if there are several."""
    title: str
    content: Content


def read_tables(
    path: Path, encoding: str | None, read: Callable[[Table], Content], notify: Notify
) -> list[Part[Content]]:
    """A sheet that is no such table, such as one of instructions, is passed over."""
    sheets, found, refusals = read_sheets(path, encoding), [], []
    for sheet in sheets:
        name = (
            tr("{name}, sheet {title}", name=path.name, title=sheet.title)
            if sheets[1:]
            else path.name
        )
        try:
            found += [Part(name, sheet.title, read(table)) for table in tables_in(sheet)]
        except InputError as error:
            if error.line:  # It is such a table, with a fault in it.
                raise error.in_file(path.parent / name) from None
            refusals.append((name, error))
        for note in _about_encoding(sheet):
            notify(f"{name}: {note}")
    if not found:
        raise refusals[0][1].in_file(path)
    for name, refusal in refusals:
        notify(tr("{name} is left out: {cause}", name=name, cause=refusal.cause))
    return found


def _about_encoding(sheet: Sheet) -> Iterator[str]:
    """A few names cannot show their encoding for certain: GBK can even pass for UTF-8."""
    cells = [cell for row in sheet.rows[1:] + sheet.rows[:1] for cell in row if not cell.isascii()]
    is_certain = sheet.guessed_encoding == "utf-8" and any(map(_SURELY_UTF_8.search, cells))
    if sheet.guessed_encoding and cells and not is_certain:
        yield (
            tr(
                'read as {guessed_encoding}, which gives "{cells}". If that is garbled, save '
                "it as .xlsx, or give --encoding, such as gbk or cp1251.",
                guessed_encoding=sheet.guessed_encoding.upper(),
                cells=one_line(cells[0], 40),
            )
        )
