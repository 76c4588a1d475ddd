"""IDA* for boards of 10 to 16 cells, over thousands of boards at a time.

It is `search.idastar` with pattern tables for the estimate, turned sideways so that numpy does the
work: each level of the recursion holds a batch of boards at one depth, not a single board.

A board is three integers. `tiles` says which tile is in each cell. `places` says where each tile
is, group after group, so that a table's index is a shift and a mask away. `mirrored` is `places`
for the board reflected in its diagonal, which gives a second estimate from the same tables.
"""

from collections.abc import Sequence
from functools import cache, reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from judge.kinds.tiles import patterns
from judge.kinds.tiles.rules import Board, SlidingPuzzle, destinations, swap_with_blank
from judge.search import Ending, OverBudget, Result

BUDGET = 1_000_000_000
"""In boards generated: about a minute."""

_BATCH = 8192

Numbers = NDArray[np.int64]


class _Batch(NamedTuple):
    tiles: Numbers
    places: Numbers
    mirrored: Numbers
    move: Numbers
    """The blank's last move, as 16 times where it was plus where it is."""


class _Estimate:
    """Reads `places` through one set of tables. `view` says which cell each cell is seen as."""

    def __init__(self, rows: int, cols: int, blank: int, view: Sequence[int]) -> None:
        self._view = view
        self._lookups: list[tuple[patterns.Table, int, int]] = []
        order: list[int] = []
        for group in patterns.groups(rows, cols, view[blank]):
            self._lookups.append(
                (
                    patterns.table(rows, cols, group, view[blank]),
                    4 * len(order),
                    16 ** len(group) - 1,
                )
            )
            order += group
        self._shift = {
            tile: 4 * order.index(view[tile]) for tile in range(rows * cols) if tile != blank
        }
        self.change = np.zeros(16**3, np.int64)
        """By move and tile, what `places` gains."""
        for was, now in _moves(rows, cols):
            for tile, shift in self._shift.items():
                self.change[(was * 16 + now) * 16 + tile] = view[was] - view[now] << shift

    def places(self, tiles: Sequence[int]) -> Numbers:
        cells = (self._view[tiles.index(tile)] << shift for tile, shift in self._shift.items())
        return np.array([sum(cells)], np.int64)

    def __call__(self, places: Numbers) -> NDArray[np.uint8]:
        parts = [table.take(places >> shift & mask) for table, shift, mask in self._lookups]
        return reduce(np.add, parts)


def _moves(rows: int, cols: int) -> list[tuple[int, int]]:
    ways = enumerate(destinations(rows, cols))
    return [(was, now) for was, cells in ways for now in cells if now is not None]


class _Rules:
    def __init__(self, rows: int, cols: int, blank: int) -> None:
        cells = range(rows * cols)
        reflection = (
            [cell % cols * cols + cell // cols for cell in cells] if rows == cols else cells
        )
        self.plain = _Estimate(rows, cols, blank, cells)
        self.mirror = _Estimate(rows, cols, blank, reflection)
        self.following = np.full((256, 4), -1, np.int64)
        """By last move, the moves that do not undo it. A start is a move from a cell to itself."""
        for was in cells:
            for now, ways in enumerate(destinations(rows, cols)):
                onward = [now * 16 + cell for cell in ways if cell is not None and cell != was]
                self.following[was * 16 + now, : len(onward)] = onward


_rules = cache(_Rules)


class _Search:
    def __init__(self, rules: _Rules) -> None:
        self._rules = rules
        self.expanded, self.generated = 0, 1

    def descend(self, batch: _Batch, room: int) -> tuple[int, list[int]] | None:
        """A board of the batch that is solved in `room` moves, and the blank's cells on the way."""
        children, parents = self._children(batch, room - 1)
        if room == 1:  # An estimate of 0 is the goal.
            return (int(parents[0]), [int(children.move[0]) & 15]) if parents.size else None
        for first in range(0, parents.size, _BATCH):
            part = _Batch(*(column[first : first + _BATCH] for column in children))
            if found := self.descend(part, room - 1):
                return int(parents[first + found[0]]), [int(part.move[found[0]]) & 15, *found[1]]
        return None

    def _children(self, batch: _Batch, room: int) -> tuple[_Batch, Numbers]:
        rules = self._rules
        options = rules.following.take(batch.move, axis=0).ravel()
        legal = (options >= 0).nonzero()[0]
        parents, move = legal >> 2, options.take(legal)
        self.expanded += batch.move.size
        self.generated += move.size
        if self.generated > BUDGET:
            raise OverBudget
        key = move << 4 | batch.tiles.take(parents) >> ((move & 15) << 2) & 15
        places = batch.places.take(parents) + rules.plain.change.take(key)
        near = (rules.plain(places) <= room).nonzero()[0]
        parents, key, places = parents.take(near), key.take(near), places.take(near)
        mirrored = batch.mirrored.take(parents) + rules.mirror.change.take(key)
        near = (rules.mirror(mirrored) <= room).nonzero()[0]
        parents, key = parents.take(near), key.take(near)
        tiles = batch.tiles.take(parents) ^ _SLIDE.take(key)
        return _Batch(tiles, places.take(near), mirrored.take(near), key >> 4), parents


def _slides() -> Numbers:
    """By move and tile, what to XOR into `tiles`. The blank's cell holds 0."""
    key = np.arange(16**3, dtype=np.int64)
    tile, was, now = key & 15, key >> 8, key >> 4 & 15
    slides: Numbers = tile << 4 * was ^ tile << 4 * now
    return slides


_SLIDE = _slides()


def _flipped_cells(puzzle: SlidingPuzzle) -> list[int]:
    """The flip that brings the goal's blank into the top left quarter. It is its own inverse."""
    row, col = divmod(puzzle.goal.index(0), puzzle.cols)
    rows = range(puzzle.rows)[:: -1 if 2 * row >= puzzle.rows else 1]
    cols = range(puzzle.cols)[:: -1 if 2 * col >= puzzle.cols else 1]
    return [row * puzzle.cols + col for row in rows for col in cols]


def idastar(puzzle: SlidingPuzzle, max_depth: float) -> Result[Board]:
    """For a puzzle that has a solution."""
    flip = _flipped_cells(puzzle)
    start, goal = (bytes(board[cell] for cell in flip) for board in (puzzle.start, puzzle.goal))
    rules, blank = _rules(puzzle.rows, puzzle.cols, goal.index(0)), start.index(0)
    named = [goal.index(tile) for tile in start]
    packed = sum(tile << 4 * cell for cell, tile in enumerate(named) if cell != blank)
    root = _Batch(
        np.array([packed], np.uint64).view(np.int64),
        rules.plain.places(named),
        rules.mirror.places(named),
        np.array([blank * 17], np.int64),
    )
    search = _Search(rules)
    bound = int(max(rules.plain(root.places)[0], rules.mirror(root.mirrored)[0]))
    while bound <= max_depth:
        if found := search.descend(root, bound) if bound else (0, []):
            path = [puzzle.start]
            for cell in found[1]:
                path.append(path[-1].translate(swap_with_blank(path[-1][flip[cell]])))
            return Result(Ending.SOLVED, path, search.expanded, search.generated, len(path) - 1)
        bound += 2  # The estimate has the parity of the true distance.
    return Result(Ending.CUT_OFF, (), search.expanded, search.generated)
