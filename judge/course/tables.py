"""Reading a teacher's table: every sheet of it, with a word on whatever had to be guessed."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

from judge.course.course import Notify
from judge.errors import InputError
from judge.intake.columns import Table, unfolded
from judge.sheets import Sheet, read_sheets
from judge.text import one_line, some

Content = TypeVar("Content")


def read_tables(
    path: Path, encoding: str | None, read: Callable[[Table], Content], notify: Notify
) -> list[tuple[str, Content]]:
    """Each with its name. A sheet that is no such table, such as instructions, is passed over."""
    sheets, found, refusals = read_sheets(path, encoding), [], []
    for sheet in sheets:
        name = f"{path.name}, sheet {sheet.title}" if sheets[1:] else path.name
        try:
            found.append((name, read(unfolded(sheet))))
        except InputError as error:
            if error.line:  # It is such a table, with a fault in it.
                raise error.in_file(path.with_name(name.replace("/", " "))) from None
            refusals.append((name, error))
        for note in _about_encoding(sheet):
            notify(f"{name}: {note}")
    if not found:
        raise refusals[0][1].in_file(path)
    for name, refusal in refusals:
        notify(f"{name} is left out: {refusal.cause}")
    if found[1:]:
        notify(f"Took {some((name for name, _ in found), joiner='; ')}.")
    return found


def _about_encoding(sheet: Sheet) -> Iterator[str]:
    """A few names cannot show their encoding for certain: GBK can even pass for UTF-8."""
    cells = (cell for row in sheet.rows[1:] + sheet.rows[:1] for cell in row if not cell.isascii())
    if sheet.guessed_encoding and (example := next(cells, None)):
        yield (
            f'read as {sheet.guessed_encoding.upper()}, which gives "{one_line(example, 40)}". '
            "If that is garbled, save it as .xlsx, or give --encoding, such as gbk or cp1251."
        )
