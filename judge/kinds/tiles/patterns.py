"""Additive pattern tables: for a group of tiles, the moves that they alone need to get home.

A tile is named by its goal cell, so a table serves every goal. An index holds the cell of each of
the group's tiles, four bits apiece.
"""

from functools import cache, reduce
from itertools import count
from operator import or_
from typing import Any

import numpy as np
from numpy.typing import NDArray

from judge.cache import remember
from judge.kinds.tiles.rules import destinations
from judge.waiting import Advance, progress
from judge.wording import tr

Table = NDArray[np.uint8]

_UNREACHED = 255
_OFF_BOARD = 16


def groups(rows: int, cols: int, blank: int) -> list[tuple[int, ...]]:
    """On 4x4 the blank's goal must be in the top left quarter: then two large tables serve all."""
    if rows == cols == 4:
        corner = tuple(cell for cell in (0, 1, 4, 5) if cell != blank)
        return [(2, 3, 6, 7, 10, 11), (8, 9, 12, 13, 14, 15), corner]
    by_short_side = sorted(range(rows * cols), key=lambda cell: cell % cols if cols > rows else 0)
    tiles = [cell for cell in by_short_side if cell != blank]
    return [tuple(tiles[first : first + 5]) for first in range(0, len(tiles), 5)]


def table(rows: int, cols: int, homes: tuple[int, ...], blank: int) -> Table:
    # Only the region around the blank's goal matters, so goals that share it share the table.
    region = _flooded(
        np.array([1 << blank]), np.array([sum(1 << home for home in homes)]), rows, cols
    )
    return _table(rows, cols, homes, int(region[0]))


@cache
def _table(rows: int, cols: int, homes: tuple[int, ...], region: int) -> Table:
    def build() -> bytes:
        title = tr("Building a pattern table for {rows}x{cols} boards, once", rows=rows, cols=cols)
        with progress(title) as advance:
            return _build(rows, cols, homes, region, advance).tobytes()

    name = f"patterns/{rows}x{cols}-{'-'.join(map(str, homes))}-{region}"
    return np.frombuffer(remember(name, build) if len(homes) > 4 else build(), np.uint8)


def _build(rows: int, cols: int, homes: tuple[int, ...], region: int, advance: Advance) -> Table:
    """Breadth first from the goal, a whole layer at a time.

    Other tiles move for free, so the blank's place counts only as the region of cells that it can
    reach, which is kept as a bit mask. A pattern's entry is the least over its regions.
    """
    ways = [
        [_OFF_BOARD if cell is None else cell for cell in each] for each in destinations(rows, cols)
    ]
    targets = np.array(ways, np.int32).T
    moves = np.full(16 ** len(homes), _UNREACHED, np.uint8)
    seen, arriving = np.zeros(moves.size, np.uint16), np.zeros(moves.size, np.uint16)
    arriving[sum(home << 4 * slot for slot, home in enumerate(homes))] = region
    for depth in count():
        layer = np.flatnonzero(arriving).astype(np.int32)
        if not layer.size:
            break
        cells = [layer >> 4 * slot & 15 for slot in range(len(homes))]
        regions = _flooded(arriving[layer], reduce(or_, (1 << cell for cell in cells)), rows, cols)
        arriving[layer] = 0
        seen[layer] |= regions.astype(np.uint16)
        moves[layer] = np.minimum(moves[layer], depth)
        for slot, cell in enumerate(cells):
            for target in (way[cell] for way in targets):
                can_move = np.flatnonzero(regions >> target & 1)
                left = cell[can_move]
                children = layer[can_move] + (target[can_move] - left << 4 * slot)
                arriving[children] |= (1 << left).astype(np.uint16) & ~seen[children]
        advance("", len(homes) * (rows + cols - 2))
    return moves


def _flooded(regions: NDArray[Any], taken: NDArray[Any], rows: int, cols: int) -> NDArray[Any]:
    first_column = sum(1 << cell for cell in range(0, rows * cols, cols))
    free = ~taken & (1 << rows * cols) - 1
    regions = regions.astype(np.int32)
    while True:
        sideways = regions << 1 & ~first_column | (regions & ~first_column) >> 1
        grown = regions | (sideways | regions << cols | regions >> cols) & free
        if np.array_equal(grown, regions):
            return regions
        regions = grown
