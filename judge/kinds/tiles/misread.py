"""The sliding puzzle as one row of cells, where a row's end touches the next row's start."""

from collections.abc import Sequence
from functools import cache

from judge.diagnosis.searches import MisreadSpace
from judge.kinds.tiles.kind import TilesKind
from judge.kinds.tiles.rules import Board, SlidingPuzzle, destinations, swap_with_blank
from judge.search import astar, bfs


@cache
def _wrapping(rows: int, cols: int) -> tuple[list[list[int]], list[list[int]]]:
    """Each cell's neighbours, and all distances."""
    cells = range(rows * cols)
    beside = [
        [
            each
            for each in dict.fromkeys((*ways, cell - 1, cell + 1))
            if each is not None and each in cells
        ]
        for cell, ways in enumerate(destinations(rows, cols))
    ]
    spaces = ([MisreadSpace(one, other, beside.__getitem__) for other in cells] for one in cells)
    return beside, [[len(bfs(space).path) - 1 for space in each] for each in spaces]


def wrapping_path(puzzle: SlidingPuzzle) -> Sequence[Board]:
    beside, distance = _wrapping(puzzle.rows, puzzle.cols)
    home = {tile: cell for cell, tile in enumerate(puzzle.goal)}
    space = MisreadSpace(
        puzzle.start,
        puzzle.goal,
        lambda board: [
            board.translate(swap_with_blank(board[cell])) for cell in beside[board.index(0)]
        ],
        lambda board: sum(distance[cell][home[tile]] for cell, tile in enumerate(board) if tile),
    )
    return astar(space, budget=TilesKind.mutant_budget).path
