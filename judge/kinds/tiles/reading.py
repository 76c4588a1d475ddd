"""Boards from a teacher's file: in rows, on one line or packed."""

import re
from collections.abc import Sequence
from dataclasses import replace

from judge.errors import InputError
from judge.kindbase.typed_rows import Entry, Row
from judge.kinds.tiles.format import TilesFormat
from judge.kinds.tiles.rules import Board, SlidingPuzzle, tile_fault
from judge.text import counted
from judge.wording import tr

BLANKS = "xX_*.-#"


class TilesReader:
    def __init__(self, format: TilesFormat) -> None:
        self._format = format
        self._blanks = {"0", format.blank, *BLANKS}

    def read(self, rows: Sequence[Row]) -> list[Entry[SlidingPuzzle]]:
        entries: list[Entry[SlidingPuzzle]] = []
        at = 0
        while at < len(rows):
            first = rows[at]
            size, at = self._size(rows, at)
            start, at = self._board(rows, at, size)
            goal, note = self._format.fixed_goal(len(start)), None
            if self._format.goal == "given" and (at < len(rows) or entries):
                goal, at = self._board(rows, at, size)
            elif self._format.goal == "given":
                note = tr("there is no goal board, so the goal is the tiles in order, blank last")
            entries.append(Entry(SlidingPuzzle(*size, start, goal), first.line, note))
        if self._format.goal != "given" and len(entries) == 2:
            self._refuse_second_as_goal(entries[1])
        return entries

    def _refuse_second_as_goal(self, second: Entry[SlidingPuzzle]) -> None:
        if second.instance.start == second.instance.goal and self._format.batching == "single":
            cause = tr(
                "this could be a goal or a second case; the goal is fixed here, so leave it out"
            )
            raise InputError(cause, line=second.line)

    def _size(self, rows: Sequence[Row], at: int) -> tuple[tuple[int, int], int]:
        """The size of the next board, and where the board begins."""
        format, row = self._format, rows[at]
        numbers = row.numbers * 2 if len(row.numbers) == 1 else row.numbers
        size = (format.rows[0], format.cols[0])
        if format.header == "none":
            # A size above the board is welcome, unless it could be a row of tiles.
            is_header = tuple(numbers) == size and (size[1] > 2 or size[0] == size[1])
            return size, at + (is_header and len(row.cells) == len(row.filled))
        if len(numbers) != 2:
            raise row.error(tr("the size of the board belongs here"))
        size = (
            (numbers[1], numbers[0]) if format.header == "cols rows" else (numbers[0], numbers[1])
        )
        if broken := format.broken_size_promise(*size):
            raise row.error(broken)
        return size, at + 1

    def _board(self, rows: Sequence[Row], at: int, size: tuple[int, int]) -> tuple[Board, int]:
        height, width = size
        if at == len(rows):
            raise rows[-1].error(tr("the file ends where a board should follow"))
        first = rows[at]
        if [len(cell) for cell in first.filled] == [width] * height:  # As in `123 456 708`.
            first = replace(first, cells=("".join(first.filled),))
        on_one_line = len(self._cells(first, height * width, 0)) == height * width
        lines = [first] if on_one_line else rows[at : at + height]
        width = height * width if on_one_line else width
        # A sheet's first column may be empty throughout. One empty cell is the blank.
        indent = 0 if on_one_line else min(row.cells.index(row.filled[0]) for row in lines)
        tiles = [tile for row in lines for tile in self._tiles(row, width, indent)]
        if len(tiles) < size[0] * size[1]:
            raise lines[-1].error(
                tr(
                    "this board has {rows}; it needs {height}",
                    rows=counted(len(lines), "row"),
                    height=height,
                )
            )
        if fault := tile_fault(tiles):
            raise lines[fault[0] // width].error(fault[1])
        return bytes(tiles), at + len(lines)

    def _cells(self, row: Row, width: int, indent: int) -> Sequence[str]:
        filled = row.filled
        if len(filled) == 1 and len(filled[0]) > 1 and not (width == 2 and len(row.cells) > 1):
            return list(filled[0])
        with_empty = row.cells[indent : indent + width]
        if len(filled) == width - 1 and len(with_empty) == width and with_empty.count("") == 1:
            return with_empty
        return filled

    def _tiles(self, row: Row, width: int, indent: int) -> list[int]:
        cells = self._cells(row, width, indent)
        for cell in cells:
            if cell and cell not in self._blanks and not re.fullmatch("[0-9]{1,3}", cell):
                raise row.error(tr("{cell!r} is neither a tile nor the blank", cell=cell[:20]))
        if len(cells) != width:
            raise row.error(
                tr(
                    "this row has {tiles}; it needs {width}",
                    tiles=counted(len(cells), "tile"),
                    width=width,
                )
            )
        return [0 if not cell or cell in self._blanks else int(cell) for cell in cells]
