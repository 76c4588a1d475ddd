"""Sliding puzzles in the playground and in the editor of cases."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from math import isqrt
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from judge.dice import Dice
from judge.errors import InputError
from judge.kindbase.stage import Document, Knob, Stage
from judge.kinds.tiles import generator
from judge.kinds.tiles.format import LARGEST_SIDE, spelled_board, spelled_tiles
from judge.kinds.tiles.kind import TilesKind
from judge.kinds.tiles.rules import (
    Board,
    SlidingPuzzle,
    direction_between,
    inversions,
    is_solvable,
    tile_fault,
    usual_goal,
)
from judge.kinds.tiles.solver import MOST_LISTED_CELLS
from judge.search import Algorithm, Space
from judge.text import counted
from judge.wording import tr

_DEEPEST = 40
_WITHOUT_TABLES = 30
"""Up to this depth A* finds a 4x4 board sooner than the pattern tables are built."""
_Side = Annotated[int, Meta(ge=2, le=LARGEST_SIDE)]
_Tiles = list[Annotated[int, Meta(ge=0)]]


class _Boards(Struct):
    rows: _Side
    cols: _Side
    start: _Tiles
    goal: _Tiles


class TilesStage(Stage[SlidingPuzzle]):
    view = "puzzle"
    kind: TilesKind

    def pack(self, puzzle: SlidingPuzzle) -> Document:
        boards = _Boards(puzzle.rows, puzzle.cols, list(puzzle.start), list(puzzle.goal))
        return msgspec.to_builtins(boards)

    def unpack(self, document: Document) -> SlidingPuzzle:
        boards = msgspec.convert(document, _Boards)
        for tiles in (boards.start, boards.goal):
            if len(tiles) != boards.rows * boards.cols or tile_fault(tiles):
                raise InputError(tr("that request is not understood"))
        return SlidingPuzzle(boards.rows, boards.cols, bytes(boards.start), bytes(boards.goal))

    def check(self, puzzle: SlidingPuzzle) -> None:
        """Any size and any goal can be played."""

    def frame(self, puzzle: SlidingPuzzle, place: Board) -> Document:
        return list(place)

    def size_knobs(self) -> list[Knob]:
        format = self.kind.format
        rows, cols = format.nearest_size(3, 3)
        if format.header == "size":
            return [Knob("side", rows, bounds=format.rows)]
        return [Knob("rows", rows, bounds=format.rows), Knob("cols", cols, bounds=format.cols)]

    def resized(self, puzzle: SlidingPuzzle | None, settings: Mapping[str, Any]) -> SlidingPuzzle:
        rows, cols = (settings.get("side") or settings[key] for key in ("rows", "cols"))
        goal = self.kind.format.fixed_goal(rows * cols)
        return SlidingPuzzle(rows, cols, goal, goal)

    def random_knobs(self) -> list[Knob]:
        deepest = min(self.kind.format.deepest or _DEEPEST, _DEEPEST)
        return [*self.size_knobs(), Knob("depth", min(14, deepest), bounds=(0, deepest))]

    def random(self, settings: Mapping[str, Any], dice: Dice) -> SlidingPuzzle:
        solved, depth = self.resized(None, settings), settings["depth"]
        needs_tables = depth > _WITHOUT_TABLES and len(solved.goal) > MOST_LISTED_CELLS
        algorithm = None if needs_tables else Algorithm.ASTAR
        recipe = generator.TilesRecipe(depth=depth, size=f"{solved.rows}x{solved.cols}")
        return generator.generate(
            recipe, self.kind.format, dice, lambda each: self.kind.solve(each, algorithm).path
        )

    def guesses(self, text: str) -> Iterator[Sequence[SlidingPuzzle]]:
        """A square board of any size, with or without a goal after it."""
        words = " ".join(text.replace("/", " ").split())
        cells = len(spelled_tiles(words))
        for side in range(2, LARGEST_SIDE + 1):
            if cells == side**2:
                start = spelled_board(tr("the start"), words, cells)
                yield [SlidingPuzzle(side, side, start, usual_goal(cells))]
        if len(tiles := words.split()) in (2 * side**2 for side in range(2, LARGEST_SIDE + 1)):
            half = len(tiles) // 2
            start = spelled_board(tr("the start"), " ".join(tiles[:half]), half)
            goal = spelled_board(tr("the goal"), " ".join(tiles[half:]), half)
            yield [SlidingPuzzle(isqrt(half), isqrt(half), start, goal)]

    def loosely(self, puzzle: SlidingPuzzle) -> str:
        boards, cols = puzzle.start + puzzle.goal, puzzle.cols
        rows = (boards[at : at + cols] for at in range(0, len(boards), cols))
        return "".join(" ".join(map(str, row)) + "\n" for row in rows)

    def remark(self, puzzle: SlidingPuzzle) -> str | None:
        if is_solvable(puzzle):
            return None
        start, goal = inversions(puzzle.start), inversions(puzzle.goal)
        counts = tr(
            "This board cannot be solved. It has {start} (pairs of tiles in the wrong order, "
            "read row by row) and the goal has {goal}.",
            start=counted(start, "inversion"),
            goal=goal,
        )
        if puzzle.cols % 2:
            why = tr("A move changes the count by an even number, so odd never becomes even.")
            return f"{counts} {why}"
        rows = [board.index(0) // puzzle.cols + 1 for board in (puzzle.start, puzzle.goal)]
        sums = tr(
            "Adding the blank's row gives {start} and {goal}. A move changes that sum by an even "
            "number, so odd never becomes even.",
            start=start + rows[0],
            goal=goal + rows[1],
        )
        return f"{counts} {sums}"

    def move_names(self, puzzle: SlidingPuzzle, path: Sequence[Board]) -> list[str]:
        ways = (direction_between(puzzle, *pair) for pair in pairwise(path))
        return ["↑↓←→"[way] for way in ways if way is not None]

    def can_finish(self, puzzle: SlidingPuzzle, space: Space[Any], state: Any, cost: int) -> bool:
        return bool(self.kind.solve(replace(puzzle, start=state), max_depth=cost).path)
