"""Mazes and their paths as text, in the problem's format."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from judge.finding import Finding, Verdict, judge_error
from judge.kinds.maze.drawn import Drawn, Undecided, trace
from judge.kinds.maze.format import MazeFormat
from judge.kinds.maze.layout import MazeLayout
from judge.kinds.maze.rules import Cell, Maze, walk
from judge.kinds.maze.solver import Grid
from judge.notation.format import FIELD
from judge.notation.grids import OFFSETS, GridNotation, directions_style, unpunctuated_words
from judge.notation.notation import Graph, Replay, Tokens
from judge.notation.paths import Items, PathStyle, Step
from judge.wording import english

_DIRECTIONS = {offset: direction for direction, offset in enumerate(OFFSETS)}
_COMPASS = {(0, 1): 1, (1, 0): 2, (0, -1): 3, (-1, 0): 4}


class MazeNotation(GridNotation[Maze, Cell]):
    noun = "maze"
    format: MazeFormat

    def __init__(self, format: MazeFormat) -> None:
        self.format = format
        self.layout = MazeLayout(format)
        self._cells = Items(format.cell, format.joiner, format.per_line)
        self._states = Items(format.state, format.joiner, format.per_line)
        self._style = directions_style(format) if format.names_moves else self._cells
        fields = FIELD.findall(format.cell)
        self._col_first = fields[-2:] == ["col", "row"] and (
            format.path == "cells" or format.has_trace
        )
        self._with_compass = "dir" in fields and format.path == "cells"
        self._drawn = lru_cache(maxsize=8)(
            lambda maze: Drawn(format, maze, self.layout.rows_of(maze))
        )

    def read_instance(self, tokens: Tokens) -> Maze:
        return self.layout.read(tokens)

    def write_instance(self, maze: Maze) -> str:
        return self.layout.write(maze)

    def echo(self, maze: Maze) -> str:
        """Beside a drawn path, it is the same drawing with no path."""
        return self._drawn(maze).write(()) if self.format.path == "drawn" else super().echo(maze)

    def path_style(self, maze: Maze) -> PathStyle:
        return self._drawn(maze) if self.format.path == "drawn" else self._style

    def state_style(self, maze: Maze) -> PathStyle:
        return self._states

    def graph(self, maze: Maze) -> Graph:
        grid = Grid(maze)
        return Graph(grid, lambda at: self._written(grid.cell(at)), grid.cell)

    def is_hopeless(self, maze: Maze) -> bool:
        return not maze.is_open(maze.goal) and self.format.goals == "one"

    @property
    def path_field(self) -> str:
        if self.format.names_moves:
            return super().path_field
        if self.format.path == "drawn":
            return f"drawn:{self.format.path_mark}"
        return "cells:" + FIELD.sub(r"\1", self.format.cell)

    def first_step(self, maze: Maze) -> Step:
        return self._written(maze.start)

    def last_step(self, maze: Maze) -> Step:
        return self._written(maze.goal)

    def unpunctuated(self, format: MazeFormat) -> "MazeNotation":
        cell = " ".join(field[0] for field in FIELD.finditer(format.cell))
        return type(self)(replace(unpunctuated_words(format), cell=cell))

    def is_trivial(self, maze: Maze) -> bool:
        return maze.start == maze.goal

    def name(self, cell: Cell) -> str:
        """As the format writes it, where brackets set that off from a sentence."""
        is_fit = self.format.lists_cells and self.format.cell[0] in "([<"
        if is_fit and not self._with_compass:
            return self._cells.write([self._written(cell)])
        return f"({','.join(map(str, self._written(cell)))})"

    def _written(self, cell: Cell) -> Step:
        row, col = cell[0] + self.format.base, cell[1] + self.format.base
        return (col, row) if self._col_first else (row, col)

    def steps(self, maze: Maze, path: Sequence[Cell]) -> list[Step]:
        if self.format.path == "drawn":
            return list(path)
        if self.format.names_moves:
            return [(_DIRECTIONS[move],) for move in _moves(path) if move in _DIRECTIONS]
        if not self._with_compass:
            return list(map(self._written, path))
        compass = [*(_COMPASS.get(move, 0) for move in _moves(path)), 0]
        return [(*self._written(cell), way) for cell, way in zip(path, compass, strict=True)]

    def cells(self, maze: Maze, steps: Sequence[Step]) -> Iterator[Cell]:
        """Where the steps say that they go, whether or not they may."""
        if self.format.path == "drawn":
            yield from steps
        elif self.format.names_moves:
            row, col = maze.start
            yield row, col
            for (direction,) in steps:
                row, col = row + OFFSETS[direction][0], col + OFFSETS[direction][1]
                yield row, col
        else:
            base, row_at, col_at = self.format.base, self._col_first, not self._col_first
            yield from ((step[row_at] - base, step[col_at] - base) for step in steps)

    def replay(self, maze: Maze, steps: Sequence[Step]) -> Replay[Cell]:
        return (
            self._traced(maze, steps) if self.format.path == "drawn" else self._walked(maze, steps)
        )

    def _traced(self, maze: Maze, steps: Sequence[Step]) -> Replay[Cell]:
        try:
            return trace(maze, steps, self.name)
        except Undecided:
            if self.format.wants_shortest:  # No shortest path touches itself.
                return Replay([maze.start], Finding(Verdict.WA, "marks-tangled"))
            return Replay(
                [maze.start], judge_error(english("cannot tell whether the marks make one route"))
            )

    def _walked(self, maze: Maze, steps: Sequence[Step]) -> Replay[Cell]:
        # Where length is judged, a repeat is better reported as a path that is too long.
        replay = walk(maze, self.cells(maze, steps), self.name, self.format.accept != "any")
        if self._with_compass and not replay.fault:
            for index, move in enumerate(_moves(replay.states)):
                if steps[index][2] != _COMPASS[move]:
                    fault = Finding(
                        Verdict.WA,
                        "wrong-direction",
                        step=index + 1,
                        place=self.name(replay.states[index]),
                        expected=_COMPASS[move],
                        got=steps[index][2],
                    )
                    return Replay(replay.states[: index + 1], fault, replay.states[index + 1])
        return replay


def _moves(path: Sequence[Cell]) -> Iterator[tuple[int, int]]:
    return ((there[0] - here[0], there[1] - here[1]) for here, there in pairwise(path))
