"""Wrong maze solvers."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import inf

from judge.finding import Verdict
from judge.kinds.maze.format import MazeFormat
from judge.kinds.maze.rules import Cell, Maze
from judge.kinds.maze.solver import Grid, off_path_ties, solve, with_walls
from judge.kinds.paths import DOWN, RIGHT
from judge.kinds.templates import Answer
from judge.mistakes import spaces
from judge.mistakes.mutant import (
    Mutant,
    Order,
    Respond,
    answer_for,
    by_shape,
    needs_batches,
    needs_path,
    needs_shortest,
    needs_two_sizes,
    without_one_direction,
    wrong_answers,
    wrong_path,
    wrong_writing,
)
from judge.mistakes.subject import Subject
from judge.search import bfs

LONG_PATH = 1100
"""Past Python's default recursion limit."""
LARGE_ROOM = 90_000
"""Cells enough to defeat a list as the visited set."""
_SMALLEST_ROOM = 400
"""Cells enough to defeat a search that tries every path."""


def _search(wrong: Callable[[Grid], Sequence[int]]) -> Respond:
    def path(maze: Maze, true_path: Sequence[Cell], order: Order) -> Sequence[Cell]:
        grid = Grid(maze, order)
        return grid.cells(wrong(grid))

    return wrong_path(path)


def _has_loops(format: MazeFormat) -> str | None:
    return needs_shortest(format) or (
        "there is only one route" if format.unique == "route" else None
    )


def _best_first(name: str, priority: spaces.Priority) -> Mutant:
    search = _search(lambda grid: spaces.best_first(grid, priority, budget=inf))
    return Mutant(name, search, _has_loops, breaks_ties=True)


DEPTH_FIRST = Mutant(
    "depth-first search", _search(spaces.depth_first), _has_loops, breaks_ties=True
)
STACKED = _best_first("a stack for a queue", lambda moves, ahead, ticket: -ticket)
GREEDY = tuple(_best_first("greedy search", priority) for priority in spaces.GREEDY)
DOUBLED = _best_first("A* with a doubled heuristic", lambda moves, ahead, _: moves + 2 * ahead)
KEEPS_DEAD_ENDS = Mutant(
    "never takes a step back off the path",
    _search(lambda grid: spaces.depth_first(grid, forget_dead_ends=False)),
    needs_path,
    breaks_ties=True,
)


def _moving(ways: Sequence[int]) -> Respond:
    def path(maze: Maze, true_path: Sequence[Cell], order: Order) -> Sequence[Cell]:
        grid = Grid(maze, ways)
        return true_path and grid.cells(bfs(grid).path)

    return wrong_path(path)


RIGHT_AND_DOWN = Mutant("moves only right and down", _moving((RIGHT, DOWN)))
ONE_WAY_MISSING = without_one_direction(_moving)
DIAGONAL = Mutant(
    "moves to eight neighbours",
    wrong_path(lambda maze, *_: spaces.maze_path(maze, spaces.EIGHT_WAYS)),
)
INVERTED = Mutant(
    "takes walls for open cells",
    wrong_path(lambda maze, *_: spaces.maze_path(spaces.inverted(maze))),
)


def _has_open_border(format: MazeFormat) -> str | None:
    return "the border is wall" if format.walled_border else None


NEGATIVE_INDEX = Mutant(
    "lets an index of -1 wrap around",
    wrong_path(lambda maze, *_: spaces.maze_path(maze, wrap=spaces.round_the_edges)),
    _has_open_border,
)
FLAT_INDEX = Mutant(
    "steps from a row's end to the next row",
    wrong_path(lambda maze, *_: spaces.maze_path(maze, wrap=spaces.across_row_ends)),
    _has_open_border,
)


def _sizes_swapped(maze: Maze, true_path: Sequence[Cell], order: Order) -> Sequence[Cell]:
    if maze.rows == maze.cols:
        return true_path
    corner = (maze.cols - 1, maze.rows - 1)
    goal = corner if maze.goal == corner[::-1] else maze.goal
    return solve(Maze(maze.cols, maze.rows, maze.walls, maze.start, goal)).path


def _lists_cells(format: MazeFormat) -> str | None:
    return (
        None if format.asks("path") and format.path == "cells" else "the answer has no coordinates"
    )


SIZES_SWAPPED = Mutant("reads the columns as the rows", wrong_path(_sizes_swapped), needs_two_sizes)
PRINTS_COL_FIRST = Mutant(
    "prints the column first",
    wrong_writing(
        lambda each: replace(each, steps=[(s[1], s[0], *s[2:]) for s in each.steps or ()])
    ),
    _lists_cells,
)
PRINTS_SHIFTED = Mutant(
    "prints coordinates from the other base",
    wrong_writing(
        lambda each: replace(each, steps=[(s[0] + 1, s[1] + 1, *s[2:]) for s in each.steps or ()])
    ),
    _lists_cells,
)


def shifted_ends(maze: Maze, by: int) -> Maze:
    start, goal = ((row + by, col + by) for row, col in (maze.start, maze.goal))
    return replace(maze, start=start, goal=goal)


READS_SHIFTED = Mutant(
    "reads the ends from the other base",
    wrong_path(lambda maze, *_: solve(shifted_ends(maze, 1)).path),
    lambda format: None if format.ends in ("before", "after") else "the input has no coordinates",
)


def _stays_visited(subject: Subject, order: Order) -> list[Answer | None]:
    answers, visited = [], set[Cell]()
    for maze in subject.instances:
        soiled = with_walls(maze, [cell for cell in visited - {maze.start} if maze.holds(cell)])
        path = solve(soiled).path
        answers.append(answer_for(subject.kind, maze, path))
        visited.update(path)
    return answers


STAYS_VISITED = Mutant("keeps the visited marks", wrong_answers(_stays_visited), needs_batches)


def _keeps_distances(subject: Subject, order: Order) -> list[Answer | None]:
    """A cell that has a distance counts as visited, and a goal that has one as found."""
    answers: list[Answer | None] = []
    earlier: list[tuple[Maze, set[Cell]]] = []
    for maze in subject.instances:
        stale = {cell for _, reached in earlier for cell in reached} - {maze.start}
        soiled = with_walls(maze, list(filter(maze.holds, stale)))
        finder = next((each for each, reached in earlier if maze.goal in reached & stale), soiled)
        answers.append(answer_for(subject.kind, maze, solve(replace(finder, goal=maze.goal)).path))
        earlier.append((soiled, _reachable(soiled)))
    return answers


def _reachable(maze: Maze) -> set[Cell]:
    grid = Grid(maze)
    return set(grid.cells(list(grid.distances(grid.start))))


KEEPS_DISTANCES = Mutant("keeps the distances", wrong_answers(_keeps_distances), needs_batches)


def _most_cells(format: MazeFormat) -> int:
    rim = 2 * format.walled_border
    return (format.rows[1] - rim) * (format.cols[1] - rim)


def _is_open_room(subject: Subject) -> bool:
    format = subject.kind.format
    assert isinstance(format, MazeFormat)
    enough = min(LARGE_ROOM, _most_cells(format)) * 0.9
    return any(
        maze.walls.count(0) >= enough
        and (found := solve(maze)).generated >= enough
        and bool(off_path_ties(maze, found.path) if found.path else True)
        for maze in subject.instances
    )


def _has_rooms(format: MazeFormat) -> str | None:
    if _most_cells(format) < _SMALLEST_ROOM:
        return "the mazes are too small"
    return None if format.unique == "no" else "an open room has tied paths"


OPEN_ROOM = Mutant(
    "too slow for a large open room",
    by_shape(_is_open_room, Verdict.TLE),
    _has_rooms,
    needs_size=True,
)
RECURSES = Mutant(
    f"recurses along a path of {LONG_PATH} steps",
    by_shape(lambda subject: any((n or 0) >= LONG_PATH for n in subject.moves), Verdict.RE),
    lambda format: "the mazes are too small" if _most_cells(format) < 2.2 * LONG_PATH else None,
    needs_size=True,
)
