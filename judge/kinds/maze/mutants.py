"""Wrong maze solvers."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import inf

from judge.diagnosis import general_mutants as general
from judge.diagnosis import searches
from judge.diagnosis.mutant import (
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
    wrong_search,
    wrong_writing,
)
from judge.diagnosis.shortcuts import formula
from judge.diagnosis.subject import Subject
from judge.finding import Verdict
from judge.kinds.maze import misread
from judge.kinds.maze.format import MazeFormat
from judge.kinds.maze.rules import Cell, Maze, manhattan
from judge.kinds.maze.solver import Grid, off_path_ties, solve, with_walls
from judge.notation.grids import DOWN, RIGHT
from judge.notation.templates import Answer

LONG_PATH = 1100
"""Past Python's default recursion limit."""
LARGE_ROOM = 90_000
"""Cells enough to defeat a list as the visited set."""
_SMALLEST_ROOM = 400
"""Cells enough to defeat a search that tries every path."""


def _has_loops(format: MazeFormat) -> str | None:
    return needs_shortest(format) or (
        "there is only one route" if format.unique == "route" else None
    )


NOT_SHORTEST = tuple(
    replace(each, hidden_by=_has_loops)
    for each in (general.DEPTH_FIRST, general.STACKED, *general.GREEDY, general.DOUBLED)
)
KEEPS_DEAD_ENDS = Mutant(
    "never takes a step back off the path",
    wrong_search(partial(searches.depth_first, keeps_dead_ends=True)),
    needs_path,
    breaks_ties=True,
)


def _moving(ways: Sequence[int]) -> Respond:
    return wrong_path(lambda maze, path, _: path and solve(maze, order=ways).path)


RIGHT_AND_DOWN = Mutant("moves only right and down", _moving((RIGHT, DOWN)))
ONE_WAY_MISSING = without_one_direction(_moving)
DIAGONAL = Mutant(
    "moves to eight neighbours",
    wrong_path(lambda maze, *_: misread.maze_path(maze, misread.EIGHT_WAYS)),
    needs_probes=True,
)
INVERTED = Mutant(
    "takes walls for open cells",
    wrong_path(lambda maze, *_: misread.maze_path(misread.inverted(maze))),
)


def _has_open_border(format: MazeFormat) -> str | None:
    return "the border is wall" if format.walled_border else None


NEGATIVE_INDEX = Mutant(
    "lets an index of -1 wrap around",
    wrong_path(lambda maze, *_: misread.maze_path(maze, wrap=misread.round_the_edges)),
    _has_open_border,
    needs_probes=True,
)
FLAT_INDEX = Mutant(
    "steps from a row's end to the next row",
    wrong_path(lambda maze, *_: misread.maze_path(maze, wrap=misread.across_row_ends)),
    _has_open_border,
    needs_probes=True,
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
    needs_probes=True,
)


READS_SHIFTED = Mutant(
    "reads the ends from the other base",
    wrong_path(lambda maze, *_: solve(misread.shifted_ends(maze, 1)).path),
    lambda format: None if format.ends in ("before", "after") else "the input has no coordinates",
    needs_probes=True,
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

MANHATTAN = formula("prints the Manhattan distance", lambda maze: manhattan(maze.start, maze.goal))


def _walking(
    choose: searches.Choose, ways: Sequence[int] = range(4)
) -> Callable[..., Sequence[Cell]]:
    def path(maze: Maze, true_path: Sequence[Cell], order: Order) -> Sequence[Cell]:
        grid = Grid(maze, [way for way in order if way in ways])
        return grid.cells(searches.walking(choose)(grid, inf))

    return path


def _through_walls(maze: Maze, true_path: Sequence[Cell], order: Order) -> Sequence[Cell]:
    room = replace(maze, walls=bytes(len(maze.walls)))
    return _walking(searches.nearer)(room, true_path, order) if maze.is_open(maze.goal) else ()


NO_WALL_TEST = Mutant("goes through walls", wrong_path(_through_walls), needs_path, True)
WALKS = tuple(
    Mutant(f"walks {how}", wrong_path(walk), breaks_ties=True)
    for how, walk in (
        ("right or down", _walking(searches.first, (RIGHT, DOWN))),
        ("while it gets nearer", _walking(searches.nearer)),
        ("to the nearest free cell", _walking(searches.nearest)),
        ("to the first free cell", _walking(searches.first)),
    )
)
