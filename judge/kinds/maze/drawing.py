"""A maze with a student's path and a shortest one, or with one moment of a search."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from judge.expansions.traces import Breach
from judge.kindbase.picture import Panel, Picture, Role, Square
from judge.kinds.maze.format import MazeFormat
from judge.kinds.maze.rules import Cell, Maze
from judge.kinds.maze.solver import Grid
from judge.notation.notation import Replay

# At two characters a cell, the widest panel fits 80 columns.
WINDOW_ROWS, WINDOW_COLS = 21, 35
_MOMENT_COLS = 15

_ARROWS = {(-1, 0): "^", (1, 0): "v", (0, -1): "<", (0, 1): ">"}
_WALL, _OPEN = Square("wall", "#"), Square("open", ".")


def draw(
    maze: Maze, base: int, shortest: Sequence[Cell], theirs: Replay[Cell] | None, whole: bool
) -> Picture:
    bad = _first_bad_cell(maze, theirs) if theirs else None
    focus = bad or maze.start
    rows = window(
        focus[0], maze.rows, None if whole else WINDOW_ROWS, reach_out=not maze.holds(focus)
    )
    cols = window(
        focus[1], maze.cols, None if whole else WINDOW_COLS, reach_out=not maze.holds(focus)
    )

    def panel(caption: str, path: Sequence[Cell], bad: Cell | None) -> Panel:
        marks = _marks(maze, path, bad)
        squares = tuple(
            tuple(marks.get((row, col)) or _ground(maze, (row, col)) for col in cols)
            for row in rows
        )
        return Panel(caption, squares, origin=(rows.start + base, cols.start + base))

    panels = [panel("your-path", theirs.states, bad)] if theirs else []
    if shortest or not theirs:
        panels.append(panel("shortest-path" if shortest else "no-route", shortest, None))
    cropped = len(rows) < maze.rows or len(cols) < maze.cols
    legend = "maze-with-fault" if bad else "maze"
    return Picture(tuple(panels), legend, (maze.rows, maze.cols) if cropped else None)


def draw_moment(maze: Maze, format: MazeFormat, moment: Breach[Any], whole: bool) -> Picture:
    """One level of a maze: what has been expanded, and each waiting cell with its key."""
    focus = moment.taken or moment.rival or moment.expanded[-1]
    *level, row, col = focus
    top = sum(level) * maze.height
    rows = window(row, maze.height, None if whole else WINDOW_ROWS, reach_out=False)
    cols = window(col, maze.cols, None if whole else _MOMENT_COLS, reach_out=False)
    marks = dict.fromkeys(moment.expanded, Square("path", "o"))
    signs: dict[Any, tuple[Role, str]] = {moment.rival: ("end", "*"), moment.taken: ("bad", "!")}
    for place, key in moment.waiting.items():
        role, sign = signs.get(place, ("tile", ""))
        marks[place] = Square(role, sign + ("" if key is None else f"{key:.4g}") or "?")

    def square(row: int, col: int) -> Square:
        cell, mark = (top + row, col), marks.get((*level, row, col))
        letter = {maze.goal: "G", maze.start: "S"}.get(cell)
        if letter and (not mark or mark.role == "path"):
            return Square("end", letter)
        return mark or _ground(maze, cell)

    squares = tuple(tuple(square(row, col) for col in cols) for row in rows)
    origin, number = (rows.start + format.base, cols.start + format.base), sum(level) + format.base
    caption = "before-expansion" if moment.rule == "out-of-turn" else "at-that-moment"
    panel = Panel(caption, squares, moment.step, origin, number if level else None)
    is_cropped = len(rows) < maze.height or len(cols) < maze.cols
    return Picture((panel,), "moment", (maze.height, maze.cols) if is_cropped else None)


def _first_bad_cell(maze: Maze, theirs: Replay[Cell]) -> Cell | None:
    if theirs.fault:
        return theirs.stray or theirs.states[-1]
    grid = Grid(maze)
    ahead = grid.distances(grid.goal)
    steps = pairwise(theirs.states)
    return next((b for a, b in steps if ahead[grid.index(b)] >= ahead[grid.index(a)]), None)


def window(focus: int, size: int, most: int | None, reach_out: bool) -> range:
    """The rows or columns to show. A step just off the edge is shown too."""
    first = -1 if reach_out and focus == -1 else 0
    last = size + 1 if reach_out and focus == size else size
    if most is None:
        return range(first, last)
    start = max(first, min(focus - most // 2, last - most))
    return range(start, min(start + most, last))


def _marks(maze: Maze, path: Sequence[Cell], bad: Cell | None) -> dict[Cell, Square]:
    marks = {cell: Square("path", "o") for cell in path[-1:]}
    for here, there in pairwise(path):
        marks[here] = Square("path", _ARROWS[there[0] - here[0], there[1] - here[1]])
    if maze.is_open(maze.goal):
        marks[maze.goal] = Square("end", "G")
    marks[maze.start] = Square("end", "S")
    return marks | ({bad: Square("bad", "!")} if bad else {})


def _ground(maze: Maze, cell: Cell) -> Square:
    if not maze.holds(cell):
        return Square("blank", " ")
    return _OPEN if maze.is_open(cell) else _WALL
