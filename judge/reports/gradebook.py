"""The gradebook as a new CSV or xlsx file."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence

from judge.marking.gradebook import Gradebook, Line
from judge.reports.style import number
from judge.text import one_line

Cell = str | float | None
"""Without a score the cell is blank, which is not a zero."""


def _rows(book: Gradebook) -> Iterator[list[Cell]]:
    suffixes = ("", " status", " raw", " late penalty", " adjustment")
    titles = [problem + suffix for problem in book.titles for suffix in suffixes]
    has_total = len(book.titles) > 1
    yield ["student", "name", *(["total"] if has_total else []), *titles]
    for line in book.lines:
        who = (one_line(text, 1000) for text in (line.person.id, line.person.name))
        cells = [cell for problem in book.titles for cell in _cells(line, problem)]
        yield [*who, *([line.total] if has_total else []), *cells]


def is_gradebook(rows: Sequence[Sequence[str]]) -> bool:
    titles = list(rows[0]) if rows else []
    return titles[:2] == ["student", "name"] and titles[-1].endswith(" adjustment")


def _cells(line: Line, problem: str) -> list[Cell]:
    mark, status = line.marks.get(problem), str(line.status(problem))
    if mark is None or mark.score is None:
        return [line.scores[problem], status, None, None, None]
    return [mark.score, status, mark.raw_score, mark.late_penalty, mark.adjustment]


def as_csv(book: Gradebook, separator: str = ",") -> bytes:
    return rows_as_csv(_rows(book), separator)


def rows_as_csv(rows: Iterable[Sequence[Cell]], separator: str = ",") -> bytes:
    """Where Excel expects semicolons, it also expects decimal commas."""
    text, decimal_mark = io.StringIO(), "," if separator == ";" else "."
    for row in rows:
        cells = (_csv_cell(cell, decimal_mark) for cell in row)
        text.write(separator.join(cells) + csv.excel.lineterminator)
    return text.getvalue().encode("utf-8-sig")  # Without the BOM, Excel assumes a local encoding.


def _csv_cell(cell: Cell, decimal_mark: str) -> str:
    if not isinstance(cell, str):
        return "" if cell is None else number(cell).replace(".", decimal_mark)
    # A spreadsheet would run text that begins like a formula, also after the other separator.
    safe = re.sub(r"(^|[,;])(?=[\s\"]*[-=+@＝＋－＠])", r"\1'", cell)
    return '"{}"'.format(safe.replace('"', '""')) if re.search('[,;"]', safe) else safe


def altered_by_excel(book: Gradebook) -> list[str]:
    """Ids that Excel takes for numbers in a CSV file, and then shows otherwise."""
    return [line.person.id for line in book.lines if re.fullmatch(r"0\d+|\d{12,}", line.person.id)]


def as_xlsx(book: Gradebook) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font

    workbook, saved = Workbook(), io.BytesIO()
    sheet = workbook.worksheets[0]
    for row in _rows(book):
        sheet.append(row)
    for column in sheet.columns:
        for cell in (cell for cell in column if isinstance(cell.value, str)):
            cell.data_type, cell.number_format = "s", "@"  # Never a formula or a number.
        column[0].font = Font(bold=True)
        width = min(max(len(str(cell.value or "")) for cell in column) + 3, 40)
        sheet.column_dimensions[column[0].coordinate.removesuffix("1")].width = width
    sheet.title, sheet.freeze_panes = "Gradebook", "C2"
    workbook.save(saved)
    return saved.getvalue()
