"""Mazes from a teacher's file, with or without a size header."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from contextlib import suppress

from judge.errors import InputError
from judge.kindbase.search_kind import FileContent
from judge.kindbase.typed_rows import Entry, Row, blocks
from judge.kinds.maze.format import MazeFormat
from judge.kinds.maze.layout import Ends, in_order
from judge.kinds.maze.notation import MazeNotation
from judge.kinds.maze.rules import Maze
from judge.notation.notation import Tokens
from judge.text import counted
from judge.wording import tr


def has_plain_rows(format: MazeFormat) -> bool:
    """Whether MazeReader can read it: at most a size, and then rows of visible cells."""
    has_more = format.header in ("levels rows cols", "map") or format.deadline
    return not (has_more or format.empty_board or format.open == " ")


def read_by_lines(notation: MazeNotation, text: str) -> FileContent[Maze]:
    """For any other format. The file follows it, but may lack its count or its sentinel."""
    format, text = notation.format, re.sub(r"\r*\n|\r", "\n", unicodedata.normalize("NFKC", text))
    tokens = Tokens(text.lstrip("\ufeff").rstrip("\x1a"))
    algorithm = next((each for each in format.algorithms if tokens.skip([each])), None)
    if format.batching == "count":
        with suppress(InputError):
            given = notation.read_input(text)
            return FileContent([Entry(each) for each in given.instances], given.algorithm, ())
    entries: list[Entry[Maze]] = []
    while not entries or not tokens.at_end():
        if entries and format.batching == "sentinel" and tokens.skip(format.sentinel.split()):
            break
        entries.append(Entry(notation.layout.read(tokens, by_lines=True)))
    if not tokens.at_end():
        raise tokens.error(tr("more comes after the end of the input"))
    return FileContent(entries, algorithm, ())


class MazeReader:
    def __init__(self, notation: MazeNotation) -> None:
        self._layout = notation.layout
        self._format = notation.format
        self._ends_rows = self._format.ends_lines if self._format.ends in ("before", "after") else 0
        columns_first = self._format.header == "cols rows"
        self._the_size = tr("the size (columns first)") if columns_first else tr("the size")

    def read(self, rows: Sequence[Row]) -> list[Entry[Maze]]:
        """A first row such as `1 1` may be a size or cells, so both readings are tried."""
        ways: list[Callable[[Sequence[Row]], list[Entry[Maze]]]] = [self._without_headers]
        if self._size(rows[0]):
            ways.insert(0, self._with_headers)
        readings, errors = [], []
        for way in ways:
            try:
                readings.append(way(rows))
            except InputError as error:
                errors.append(error)
        if not readings:
            raise errors[0]
        usable = [each for each in readings if all(self._is_usable(e.instance) for e in each)]
        if len(usable) > 1:
            raise rows[0].error(
                tr("this could be the size or the first row; put the size above it")
            )
        return (usable or readings)[0]

    def _is_usable(self, maze: Maze) -> bool:
        fits = not self._format.broken_size_promise(maze.rows, maze.cols)
        return fits and maze.is_open(maze.start)

    def _size(self, row: Row) -> tuple[int, int] | None:
        numbers = row.numbers
        if len(numbers) == 1 and self._format.header == "size":
            numbers *= 2
        if len(numbers) != 2 or 0 in numbers:
            return None
        first, second = numbers
        return (second, first) if self._format.header == "cols rows" else (first, second)

    def _with_headers(self, rows: Sequence[Row]) -> list[Entry[Maze]]:
        entries: list[Entry[Maze]] = []
        at = 0
        while at < len(rows):
            header, size = rows[at], self._size(rows[at])
            if header.filled == tuple(self._format.sentinel.split()) and at == len(rows) - 1:
                break
            if size is None:
                height = counted(entries[-1].instance.rows, "row")
                raise header.error(
                    tr("this row is one too many: the size above says {height}", height=height)
                )
            if broken := self._format.broken_size_promise(*size):
                raise header.error(broken)
            body = self._body(header, rows[at + 1 : at + 1 + size[0] + self._ends_rows], size)
            entries.append(self._entry(body, size))
            at += 1 + len(body)
        return entries

    def _body(self, header: Row, rows: Sequence[Row], size: tuple[int, int]) -> Sequence[Row]:
        if rows and not self._ends_rows and len("".join(rows[0].cells)) == size[0] * size[1]:
            return rows[:1]  # All the cells on one line.
        if len(rows) < size[0] + self._ends_rows:
            found = max(len(rows) - self._ends_rows, 0)
            ends = tr(", besides the start and the goal") if self._ends_rows else ""
            said = tr(
                "{the_size} says {rows}", the_size=self._the_size, rows=counted(size[0], "row")
            )
            raise header.error(
                tr("{said}; {found} follow{ends}", said=said, found=found, ends=ends)
            )
        return rows

    def _without_headers(self, rows: Sequence[Row]) -> list[Entry[Maze]]:
        runs = blocks(rows)
        if len(runs) == 1 or any(len(run) < 2 + self._ends_rows for run in runs):
            return [self._entry(rows)]
        try:
            apart = [self._entry(run) for run in runs]
        except InputError:
            return [self._entry(rows)]
        try:
            together = self._entry(rows)
        except InputError:
            return apart
        if not all(self._is_usable(each.instance) for each in apart):
            return [together]
        if not self._is_usable(together.instance):
            return apart
        raise runs[1][0].error(
            tr(
                "this could begin a second maze or go on with the first; remove the gap above "
                "it, or put each maze's size above it"
            )
        )

    def _entry(self, body: Sequence[Row], size: tuple[int, int] | None = None) -> Entry[Maze]:
        grid, ends = self._split_ends(body)
        indent = min(row.cells.index(row.filled[0]) for row in grid)
        lines = [self._symbols(row, indent) for row in grid]
        rows, cols = size or (len(lines), _usual_width(lines))
        if len(lines) == rows:
            for row, line in zip(grid, lines, strict=True):
                if len(line) != cols:
                    rest = (
                        tr("{the_size} says {cols}", the_size=self._the_size, cols=cols)
                        if size
                        else tr("the others have {cols}", cols=cols)
                    )
                    raise row.error(
                        tr(
                            "this row has {cells}; {rest}",
                            cells=counted(len(line), "cell"),
                            rest=rest,
                        )
                    )
        try:
            maze = self._layout.maze_of(rows, cols, "".join(lines), ends)
        except InputError as error:
            raise grid[0].error(error.cause) from None
        if self._ends_rows:
            before = self._format.ends == "before"
            self._refuse_ends_outside(maze, body[: -len(grid)] if before else body[len(grid) :])
        return Entry(maze, grid[min(max(maze.start[0], 0), len(grid) - 1)].line)

    def _refuse_ends_outside(self, maze: Maze, given: Sequence[Row]) -> None:
        base = self._format.base
        for end, cell, row in (
            (tr("the start"), maze.start, given[0]),
            (tr("the goal"), maze.goal, given[-1]),
        ):
            if not maze.holds(cell):
                raise row.error(
                    tr(
                        "{end}, row {row} and column {col}, lies outside the {rows}x{cols} "
                        "maze; both count from {base}",
                        end=end,
                        row=cell[0] + base,
                        col=cell[1] + base,
                        rows=maze.rows,
                        cols=maze.cols,
                        base=base,
                    )
                )

    def _split_ends(self, body: Sequence[Row]) -> tuple[Sequence[Row], Ends | None]:
        count = self._ends_rows
        if not count:
            return body, None
        before = self._format.ends == "before"
        given, grid = (body[:count], body[count:]) if before else (body[-count:], body[:-count])
        numbers = [number - self._format.base for row in given for number in row.numbers]
        if len(numbers) != 4 or not grid:
            raise given[0].error(
                tr(
                    "the row and column of the start and of the goal belong here, as four numbers "
                    'on {lines}, since the format has ends = "{ends}" and ends_lines = {count}',
                    lines=counted(count, "line"),
                    ends=self._format.ends,
                    count=count,
                )
            )
        col_first = self._format.ends_order == "col row"
        start, goal = in_order(numbers[:2], col_first), in_order(numbers[2:], col_first)
        return grid, (start, goal)

    def _symbols(self, row: Row, indent: int) -> str:
        cells = row.cells[indent : indent + len(row.filled)]
        if "" in cells:
            raise row.error(tr("cell {value} is empty", value=cells.index("") + 1))
        symbols = "".join(cells)
        if (
            len(cells) > 1
            and len(symbols) > len(cells)
            or set(symbols) - set(self._format.alphabet)
        ):
            suspects = cells if len(cells) > 1 else symbols
            stray = next(each for each in suspects if each not in set(self._format.alphabet))
            raise row.error(self._layout.stray_symbol(stray))
        return symbols


def _usual_width(lines: Sequence[str]) -> int:
    widths = [len(line) for line in lines]
    return max(dict.fromkeys(widths), key=widths.count)
