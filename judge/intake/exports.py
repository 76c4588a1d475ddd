"""An LMS's gradebook export: which system wrote it, and which column takes the grades."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from judge.errors import InputError
from judge.intake.columns import Table, is_moodle_worksheet, squashed
from judge.intake.roster import Listing, read_people
from judge.model import Layout
from judge.sheets import Sheet
from judge.wording import tr

_NUMBER = r"\d[\d.,]*"
_TITLES = {
    Layout.BLACKBOARD: rf"(?P<title>.*?) ?\[[^\]:]*: *(?P<points>{_NUMBER})[^\]]*\] ?\|\d+",
    Layout.BRIGHTSPACE: (
        rf"(?P<title>.*) Points Grade(?: <.*?(?:MaxPoints:(?P<points>{_NUMBER})[^>]*)?>)?"
    ),
    Layout.CANVAS: r"(?P<title>.*) \(\d+\)(?P<points>)",
}


@dataclass(frozen=True)
class GradeColumn:
    index: int
    title: str
    points: str
    """The most that it takes, as the export writes that; nothing if it does not say."""


@dataclass(frozen=True)
class Export:
    sheet: Sheet
    system: Layout
    listing: Listing
    columns: Sequence[GradeColumn]

    @property
    def decimal_mark(self) -> str:
        return "," if any(re.search(r",\d\d?$", each.points) for each in self.columns) else "."

    def heading(self, column: GradeColumn) -> str:
        return self.sheet.rows[self.listing.header or 0][column.index]

    def called(self, names: Sequence[str]) -> list[GradeColumn]:
        wanted = set(map(squashed, names))
        return [
            each
            for each in self.columns
            if wanted & {squashed(each.title), squashed(self.heading(each))}
        ]

    def column(self, typed: str | None, hints: Sequence[str]) -> GradeColumn:
        """The only one, or the one that was asked for, or else the one named like the problem."""
        found = self.called([typed] if typed else hints)
        if len(found) == 1 or len(self.columns) == 1 and not typed:
            return (found or self.columns)[0]
        titles = "".join(f"\n  {self.heading(each)}" for each in self.columns)
        miss = tr("it has no column called {typed}; ", typed=typed) if typed and not found else ""
        raise InputError(
            tr(
                "{miss}say with --column which of these takes the grades:{titles}",
                miss=miss,
                titles=titles,
            )
        )


def read_export(sheet: Sheet) -> Export:
    listing = read_people(Table(sheet.rows, sheet.lines))
    header, students = sheet.rows[listing.header or 0], [sheet.rows[i] for i in listing.people]
    if is_moodle_worksheet(header, students):
        return Export(sheet, Layout.MOODLE, listing, [moodle_column(header, students)])
    for system, pattern in _TITLES.items():
        if columns := list(_columns(sheet, header, pattern)):
            return Export(sheet, system, listing, columns)
    raise InputError(
        tr(
            "it has no column for an assignment's grades. Make the assignment in Canvas, "
            "Blackboard or Brightspace and export the gradebook again; from Moodle take "
            "the grading worksheet"
        )
    )


def _columns(sheet: Sheet, header: Sequence[str], pattern: str) -> Iterator[GradeColumn]:
    possible = next((row for row in sheet.rows if "pointspossible" in map(squashed, row)), [])
    for index, title in enumerate(header):
        if match := re.fullmatch(pattern, title):
            points = match["points"] or "".join(possible[index : index + 1])
            yield GradeColumn(index, match["title"], points)


def moodle_column(header: Sequence[str], students: Sequence[Sequence[str]]) -> GradeColumn:
    """Titles are translated, but the grade always stands just before everybody's maximum."""
    for index in reversed(range(3, len(header))):
        values = {"".join(row[index : index + 1]) for row in students}
        if len(values) == 1 and re.fullmatch(r"[1-9]\d*([.,]\d+)?", most := values.pop()):
            return GradeColumn(index - 1, header[index - 1], most)
    raise InputError(tr("it has no maximum grade; set the assignment's grade type to points"))


def points_in(text: str) -> float | None:
    """A last mark with one or two digits after it is the decimal one; others group thousands."""
    match = re.fullmatch(r"(\d[\d.,]*?)(?:[.,](\d{1,2}|\d{4,}))?", text)
    return float(f"{re.sub('[.,]', '', match[1])}.{match[2] or 0}") if match else None
