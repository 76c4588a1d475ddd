"""Writing a gradebook's totals into the LMS's own export."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from judge.errors import InputError
from judge.intake.exports import Export, GradeColumn, points_in, read_export
from judge.intake.people import Person, is_test_student, match
from judge.marking.gradebook import Gradebook, Line
from judge.model import Layout
from judge.sheets import Place, Sheet
from judge.text import all_of
from judge.wording import tr

_CANVAS_EXCUSED = "EX"


@dataclass(frozen=True)
class FilledExport:
    data: bytes
    system: Layout
    column: str
    weights: Mapping[str, float]
    """By problem."""
    points: float
    written: Sequence[Line]
    replaced: Sequence[Person]
    """Whose cell held another grade."""
    by_name: Sequence[Person]
    not_in_export: Sequence[Person]
    not_graded_here: Sequence[Person]
    left_alone: Sequence[Line]
    """Without a score, or excused."""
    has_late_penalties: bool


def fill(book: Gradebook, sheet: Sheet, column: str | None, points: float | None) -> FilledExport:
    export = read_export(sheet)
    target = _target(book, export, column)
    most = _worth(target, points)
    rows, people = list(export.listing.people), list(export.listing.people.values())
    found = match([line.person for line in book.lines], people)
    claimants = Counter(each.index for each in found.values())
    found = {index: each for index, each in found.items() if claimants[each.index] == 1}
    values = {
        index: _value(export, target, rows[each.index], book.lines[index], most)
        for index, each in found.items()
    }
    cells: dict[Place, float | str] = {
        (rows[found[index].index], target.index): value
        for index, value in values.items()
        if value is not None
    }
    matched = {each.index for each in found.values()}
    return FilledExport(
        data=sheet.filled(cells, export.decimal_mark),
        system=export.system,
        column=target.title,
        weights=book.weights,
        points=most,
        written=[book.lines[index] for index, value in values.items() if value is not None],
        replaced=[
            export.listing.people[place[0]]
            for place, value in cells.items()
            if points_in(_present(sheet, place)) not in (None, value)
        ],
        by_name=[book.lines[index].person for index, each in found.items() if each.by_name],
        not_in_export=[
            line.person
            for index, line in enumerate(book.lines)
            if index not in found and not is_test_student(line.person.name)
        ],
        not_graded_here=[person for index, person in enumerate(people) if index not in matched],
        left_alone=[book.lines[index] for index, value in values.items() if value is None],
        has_late_penalties=any(m.late_penalty for line in book.lines for m in line.marks.values()),
    )


def _target(book: Gradebook, export: Export, typed: str | None) -> GradeColumn:
    names = [*book.titles, *book.titles.values()]
    column = export.column(typed, names)
    if not typed and len(book.titles) > 1 and column in export.called(names):
        raise InputError(
            tr(
                "{title} is named like one problem, and would get the total of {titles}. "
                "Choose that problem alone, or say with --column which column takes the total",
                title=column.title,
                titles=all_of(book.titles),
            )
        )
    return column


def _worth(column: GradeColumn, given: float | None) -> float:
    """The column's full points. An LMS would silently accept grades on another scale."""
    stated = points_in(column.points)
    if stated and given and given != stated:
        raise InputError(
            tr(
                "it says that {title} is worth {stated:g}, not {given:g}; leave out --points",
                title=column.title,
                stated=stated,
                given=given,
            )
        )
    if not (most := stated or given):
        raise InputError(
            tr(
                "it does not say how many points {title} is worth; give --points",
                title=column.title,
            )
        )
    return most


def _present(sheet: Sheet, place: Place) -> str:
    row, column = place
    return "".join(sheet.rows[row][column : column + 1])


def _value(
    export: Export, column: GradeColumn, row: int, line: Line, points: float
) -> float | str | None:
    """None leaves the cell as it is. Only Canvas has a way to excuse a student in a file."""
    if export.system == Layout.CANVAS:
        if _present(export.sheet, (row, column.index)).upper() == _CANVAS_EXCUSED:
            return None
        if line.excused:
            return _CANVAS_EXCUSED
    return None if line.total is None else min(round(line.total * points / 100, 2), points)
