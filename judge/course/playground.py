"""What the playground asks of the solvers. It needs no database, and every search has a budget."""

import re
import secrets
import time
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from judge.errors import InputError
from judge.finding import Finding
from judge.kinds import registry
from judge.kinds.dice import Dice
from judge.kinds.maze.format import MazeFormat
from judge.kinds.maze.generator import MazeRecipe
from judge.kinds.maze.rules import Cell, Maze
from judge.kinds.maze.solver import Grid
from judge.kinds.notation import Input
from judge.kinds.puzzle import generator, solver
from judge.kinds.puzzle.format import PuzzleFormat, spelled_board, spelled_tiles
from judge.kinds.puzzle.rules import Board, Puzzle, inversions, is_solvable, usual_goal
from judge.kinds.registry import AnyKind
from judge.kinds.sheet import read_sheet
from judge.problems.settings import convert
from judge.search import SEARCHES, Algorithm, Ending, OverBudget, Result, Space
from judge.text import counted

BUDGET = 400_000
"""In states generated: twice all the 3x3 boards, and about two seconds."""
LARGEST_SIDE, DEEPEST_4X4 = 101, 40

_WITHOUT_TABLES = 30
"""Up to this depth A* finds a 4x4 board sooner than the pattern tables are built."""
_SIDES = (1, LARGEST_SIDE)
_MARKS = ("SG", "AB", "SE")
_PUZZLES = PuzzleFormat(header="size", rows=(3, 4), cols=(3, 4), goal="given", no_solution="No")
_MAZES = MazeFormat(
    rows=_SIDES, cols=_SIDES, batching="sentinel", no_solution="No", walled_exit=True
)


@dataclass(frozen=True)
class Search:
    result: Result[Any] | None
    """None if the budget ran out."""
    seconds: float


def timed(space: Space[Any], algorithm: Algorithm, max_depth: float) -> Search:
    start = time.perf_counter()
    try:
        result = SEARCHES[algorithm](space, max_depth, BUDGET)
    except OverBudget:
        result = None
    return Search(result, time.perf_counter() - start)


def read_puzzle(start: str, goal: str) -> Puzzle:
    if not re.fullmatch(r"[\d\s/,_xX*.-]*", start + goal):
        raise InputError("a board is its tiles row by row, with 0 for the blank")
    cells = len(spelled_tiles(start))
    if cells not in (9, 16):
        raise InputError(f"the start has {counted(cells, 'cell')}; a board has 9 or 16")
    side = 3 if cells == 9 else 4
    wanted = spelled_board("the goal", goal, cells) if goal.strip() else usual_goal(cells)
    return Puzzle(side, side, spelled_board("the start", start, cells), wanted)


def shuffled(side: int, depth: int | None, goal: str) -> Puzzle:
    """Without a depth, every solvable 3x3 board is as likely as any other."""
    dice, kind = Dice(secrets.token_hex(8)), registry.kind_for(_PUZZLES)
    usual = " ".join(map(str, usual_goal(side * side)))
    solved = read_puzzle(usual, goal if len(spelled_tiles(goal)) == side * side else "")
    if depth is None and side == 3:
        boards = (replace(solved, start=bytes(dice.shuffled(solved.goal))) for _ in range(1000))
        return next(each for each in boards if is_solvable(each) and each.start != each.goal)
    depth = 14 if depth is None else depth
    if side == 4 and depth > DEEPEST_4X4:
        raise InputError(f"4x4 boards are shuffled to a depth of {DEEPEST_4X4} at most")
    algorithm = Algorithm.ASTAR if depth <= _WITHOUT_TABLES else None

    def shortest_path(puzzle: Puzzle) -> Sequence[Board]:
        return kind.solve(puzzle, algorithm).path

    tiles = " ".join(map(str, solved.goal))
    recipe = generator.PuzzleRecipe(depth=depth, size=str(side), goal=tiles)
    return generator.generate(recipe, _PUZZLES, dice, shortest_path)


def solve_puzzle(puzzle: Puzzle, algorithm: Algorithm, max_depth: float) -> Search:
    if not is_solvable(puzzle):
        return Search(Result(Ending.NO_SOLUTION), 0)
    return timed(solver.Tiles(puzzle), algorithm, max_depth)


def why_unsolvable(puzzle: Puzzle) -> str | None:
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


def generate_maze(size: str, shape: str) -> Maze:
    recipe = convert({"size": size, "shape": shape}, MazeRecipe)
    maze: Maze = registry.kind_for(_MAZES).generate(recipe, Dice(secrets.token_hex(8)))
    return maze


def read_maze(text: str) -> Maze:
    """Of 0 and 1; or of `.` and `#`, with the ends marked S and G or A and B, or in the corners."""
    kind = registry.kind_for(_format_of(text))
    maze: Maze = kind.read_file(text).entries[0].instance
    if broken := kind.malformed(maze):
        raise InputError(broken.partition("; the statement")[0] + _size_hint(maze))
    return maze


def _format_of(text: str) -> MazeFormat:
    """One mark of a pair is enough, so that the error is about the other one."""
    rows = read_sheet(text, ".#" + "".join(_MARKS)).rows
    used = {symbol for row in rows for cell in row.cells for symbol in cell}
    format = replace(_MAZES, wall="#", open=".") if used & set("#.") else _MAZES
    marks = max(_MARKS, key=lambda pair: len(used & set(pair)))
    if used & set(marks):
        return replace(format, ends="marked", start_mark=marks[0], goal_mark=marks[1])
    return format


def _size_hint(maze: Maze) -> str:
    return f"; the most is {LARGEST_SIDE}" if max(maze.rows, maze.cols) > LARGEST_SIDE else ""


@dataclass(frozen=True)
class Expansion:
    cell: Cell
    discovered: Sequence[Cell]
    """What it put on the frontier for the first time."""


class _Watched:
    """A maze that notes what a search asks of it, so that the search itself stays as it is."""

    def __init__(self, grid: Grid) -> None:
        self.start, self.goal, self.estimate = grid.start, grid.goal, grid.estimate
        self.expansions: list[Expansion] = []
        self._grid, self._seen = grid, {grid.start}

    def successors(self, state: int) -> list[int]:
        children = self._grid.successors(state)
        cell, *new = self._grid.cells(
            [state, *(each for each in children if each not in self._seen)]
        )
        self.expansions.append(Expansion(cell, new))
        self._seen.update(children)
        return children


def solve_maze(maze: Maze, algorithm: Algorithm) -> tuple[Search, Sequence[Expansion]]:
    """It is searched twice, so that the watching is not in the time."""
    grid = Grid(maze)
    watched, search = _Watched(grid), timed(grid, algorithm, float("inf"))
    found = SEARCHES[algorithm](watched)
    in_cells = Result(found.ending, grid.cells(found.path), found.expanded, found.generated)
    return Search(in_cells, search.seconds), watched.expansions


@dataclass(frozen=True)
class Playback:
    finding: Finding
    states: Sequence[Any]
    """From the start up to the first bad step."""
    bad: Any | None
    """Where that step goes, if it goes anywhere."""


def as_input(kind: AnyKind, instance: Any) -> Input[Any]:
    if broken := kind.malformed(instance):
        raise InputError(f"this format cannot hold it: {broken}")
    return Input((instance,), kind.format.first_algorithm)


def play_back(kind: AnyKind, instance: Any, output: str) -> Playback:
    given, best = as_input(kind, instance), kind.solve(instance, Algorithm.ASTAR)
    if broken := kind.unanswerable(instance, best):
        raise InputError(f"this format cannot hold it: {broken}")
    text, answer = kind.notation.write_input(given), kind.write_results(given, [best])
    finding = kind.checker.check(text, answer, output.encode(errors="replace"))
    theirs = kind.path_in(output, [instance], 0)
    if theirs is None:
        return Playback(finding, [instance.start], None)
    if theirs.fault or finding.code not in ("not-shortest", "too-long"):
        return Playback(finding, theirs.states, theirs.stray)

    def is_wasted(step: int) -> bool:
        left = (best.moves or 0) - step
        there = replace(instance, start=theirs.states[step])
        return left < 0 or not kind.solve(there, Algorithm.ASTAR, left).path

    wasted = bisect_left(range(len(theirs.states)), True, key=is_wasted)
    return Playback(finding, theirs.states[:wasted], theirs.states[wasted])
