"""What the sliding puzzle's page asks of the solver."""

import re
import secrets
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from math import inf
from typing import Annotated, Literal

from msgspec import Meta, Struct

from judge.dice import Dice
from judge.errors import InputError
from judge.kindbase.playground import Document, Playground, counts, timed
from judge.kinds.tiles import generator, solver
from judge.kinds.tiles.format import TilesFormat, spelled_board, spelled_tiles
from judge.kinds.tiles.kind import TilesKind
from judge.kinds.tiles.rules import (
    Board,
    SlidingPuzzle,
    direction_between,
    inversions,
    is_solvable,
    usual_goal,
)
from judge.search import Algorithm, Ending, Result
from judge.text import counted

_DEEPEST_4X4 = 40
_WITHOUT_TABLES = 30
"""Up to this depth A* finds a 4x4 board sooner than the pattern tables are built."""
_FORMAT = TilesFormat(header="size", rows=(3, 4), cols=(3, 4), goal="given", no_solution="No")
_Typed = Annotated[str, Meta(max_length=200)]
_Depth = Annotated[int, Meta(ge=0, le=10_000)]


class _Boards(Struct):
    start: _Typed
    goal: _Typed = ""


class _Shuffle(Struct):
    side: Literal[3, 4]
    depth: _Depth | None = None
    goal: _Typed = ""


class _Solve(Struct):
    puzzle: _Boards
    algorithm: Literal["bfs", "astar"]
    max_depth: _Depth | None = None


def _read_puzzle(boards: _Boards) -> SlidingPuzzle:
    start, goal = boards.start, boards.goal
    if not re.fullmatch(r"[\d\s/,_xX*.-]*", start + goal):
        raise InputError("a board is its tiles row by row, with 0 for the blank")
    cells = len(spelled_tiles(start))
    if cells not in (9, 16):
        raise InputError(f"the start has {counted(cells, 'cell')}; a board has 9 or 16")
    side = 3 if cells == 9 else 4
    wanted = spelled_board("the goal", goal, cells) if goal.strip() else usual_goal(cells)
    return SlidingPuzzle(side, side, spelled_board("the start", start, cells), wanted)


def _shuffled(side: int, depth: int | None, goal: str) -> SlidingPuzzle:
    """Without a depth, every solvable 3x3 board is as likely as any other."""
    dice, usual = Dice(secrets.token_hex(8)), " ".join(map(str, usual_goal(side * side)))
    solved = _read_puzzle(_Boards(usual, goal if len(spelled_tiles(goal)) == side * side else ""))
    if depth is None and side == 3:
        boards = (replace(solved, start=bytes(dice.shuffled(solved.goal))) for _ in range(1000))
        return next(each for each in boards if is_solvable(each) and each.start != each.goal)
    depth = 14 if depth is None else depth
    if side == 4 and depth > _DEEPEST_4X4:
        raise InputError(f"4x4 boards are shuffled to a depth of {_DEEPEST_4X4} at most")
    algorithm = Algorithm.ASTAR if depth <= _WITHOUT_TABLES else None

    def shortest_path(puzzle: SlidingPuzzle) -> Sequence[Board]:
        return TilesKind(_FORMAT).solve(puzzle, algorithm).path

    recipe = generator.TilesRecipe(
        depth=depth, size=str(side), goal=" ".join(map(str, solved.goal))
    )
    return generator.generate(recipe, _FORMAT, dice, shortest_path)


def _why_unsolvable(puzzle: SlidingPuzzle) -> str | None:
    if is_solvable(puzzle):
        return None
    start, goal = inversions(puzzle.start), inversions(puzzle.goal)
    counts = (
        f"The board has {counted(start, 'inversion')} (pairs of tiles in the wrong "
        f"order, read row by row) and the goal has {goal}."
    )
    if puzzle.cols % 2:
        return f"{counts} A move changes the count by 0 or 2, so odd never becomes even."
    rows = [board.index(0) // puzzle.cols + 1 for board in (puzzle.start, puzzle.goal)]
    return (
        f"{counts} Adding the blank's row gives {start + rows[0]} and {goal + rows[1]}. A move "
        "changes that sum by an even number, so odd never becomes even."
    )


def _document(puzzle: SlidingPuzzle) -> Document:
    unsolvable = _why_unsolvable(puzzle)
    return {"start": list(puzzle.start), "goal": list(puzzle.goal), "unsolvable": unsolvable}


def shuffle(asked: _Shuffle) -> Document:
    return _document(_shuffled(asked.side, asked.depth, asked.goal))


def read(asked: _Boards) -> Document:
    return _document(_read_puzzle(asked))


def solve(asked: _Solve) -> Document:
    puzzle, limit = _read_puzzle(asked.puzzle), inf if asked.max_depth is None else asked.max_depth
    result, seconds = (
        timed(solver.Tiles(puzzle), Algorithm(asked.algorithm), limit)
        if is_solvable(puzzle)
        else (Result(Ending.NO_SOLUTION), 0)
    )
    boards = result.path if result else ()
    ways = (direction_between(puzzle, *pair) for pair in pairwise(boards))
    return counts(result, seconds) | {
        "path": list(map(list, boards)),
        "letters": "".join("UDLR"[way] for way in ways if way is not None),
        "unsolvable": _why_unsolvable(puzzle),
    }


PLAYGROUND = Playground(
    title="Puzzle",
    actions={"shuffle": shuffle, "read": read, "solve": solve},
    read=_read_puzzle,
    editor_keys=("board", "goal"),
)
