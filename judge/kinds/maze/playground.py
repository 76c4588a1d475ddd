"""What the maze's page asks of the solver."""

import secrets
from dataclasses import replace
from math import inf
from typing import Annotated

from msgspec import Meta, Struct

from judge.dice import Dice
from judge.errors import InputError
from judge.kindbase.playground import Document, Playground, counts, timed
from judge.kindbase.typed_rows import read_typed
from judge.kinds.maze.format import MazeFormat
from judge.kinds.maze.generator import MazeRecipe, Shape
from judge.kinds.maze.kind import MazeKind
from judge.kinds.maze.rules import Cell, Maze
from judge.kinds.maze.solver import Grid
from judge.search import SEARCHES, Algorithm

_LARGEST_SIDE = 101
"""The templates in `web/` offer the same."""
_SIDES = (1, _LARGEST_SIDE)
_MAZES = MazeFormat(
    rows=_SIDES, cols=_SIDES, batching="sentinel", no_solution="No", walled_exit=True
)
_MARKS = ("SG", "AB", "SE")
_Side = Meta(min_length=1, max_length=_LARGEST_SIDE)


class _Drawing(Struct):
    rows: Annotated[list[Annotated[str, _Side, Meta(pattern=r"^[.#]+\Z")]], _Side]
    start: Cell
    goal: Cell


class _NewMaze(Struct):
    size: str = "15"
    shape: Shape = "loops"
    text: Annotated[str, Meta(max_length=100_000)] | None = None


def _read_drawing(drawn: _Drawing) -> Maze:
    walls = bytes(symbol == "#" for symbol in "".join(drawn.rows))
    maze = Maze(len(drawn.rows), len(drawn.rows[0]), walls, drawn.start, drawn.goal)
    if len(set(map(len, drawn.rows))) > 1:
        raise InputError("the rows have different lengths")
    if not (maze.is_open(maze.start) and maze.holds(maze.goal)):
        raise InputError("the start must be an open cell, and the goal a cell")
    return maze


def read_pasted(text: str) -> Maze:
    """Of 0 and 1; or of `.` and `#`, with the ends marked S and G or A and B, or in the corners."""
    maze = MazeKind(_format_of(text)).read_file(text).entries[0].instance
    if max(maze.rows, maze.cols) > _LARGEST_SIDE:
        raise InputError(f"it is {maze.rows}x{maze.cols}; the most is {_LARGEST_SIDE}")
    if not maze.is_open(maze.start):
        raise InputError("the entrance is a wall")
    return maze


def _format_of(text: str) -> MazeFormat:
    """One mark of a pair is enough, so that the error is about the other one."""
    rows = read_typed(text, ".#" + "".join(_MARKS)).rows
    used = {symbol for row in rows for cell in row.cells for symbol in cell}
    format = replace(_MAZES, wall="#", open=".") if used & set("#.") else _MAZES
    marks = max(_MARKS, key=lambda pair: len(used & set(pair)))
    if used & set(marks):
        return replace(format, ends="marked", start_mark=marks[0], goal_mark=marks[1])
    return format


def new(asked: _NewMaze) -> Document:
    if asked.text is None:
        recipe = MazeRecipe(size=asked.size, shape=asked.shape)
        maze = MazeKind(_MAZES).generate(recipe, Dice(secrets.token_hex(8)))
    else:
        maze = read_pasted(asked.text)
    rows = ["".join(".#"[cell] for cell in line) for line in maze.lines()]
    return {"rows": rows, "start": maze.start, "goal": maze.goal}


class _Watched(Grid):
    """It notes what a search asks of it, so that the search itself stays as it is."""

    def __init__(self, maze: Maze) -> None:
        super().__init__(maze)
        self._seen = {self.start}
        self.expansions: list[tuple[Cell, list[Cell]]] = []
        """Each cell, with those that it put on the frontier for the first time."""

    def moves(self, state: int) -> list[tuple[str, int, int]]:
        found = [each for each in self.successors(state) if each not in self._seen]
        self._seen.update(found)
        cell, *new = self.cells([state, *found])
        self.expansions.append((cell, new))
        return super().moves(state)


def _watch(maze: Maze, algorithm: Algorithm) -> Document:
    """It is searched twice, so that the watching is not in the time."""
    watched = _Watched(maze)
    path = watched.cells(SEARCHES[algorithm](watched).path)
    figures = counts(*timed(Grid(maze), algorithm, inf))
    return figures | {"path": list(path), "expansions": watched.expansions}


def solve(asked: _Drawing) -> Document:
    maze = _read_drawing(asked)
    return {each.value: _watch(maze, each) for each in (Algorithm.BFS, Algorithm.ASTAR)}


PLAYGROUND = Playground(
    title="Maze", actions={"new": new, "solve": solve}, read=_read_drawing, editor_keys=("grid",)
)
