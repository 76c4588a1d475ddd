"""Mazes and their paths as text, in the problem's format."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from judge.finding import Finding, Verdict
from judge.kinds.maze.format import MazeFormat
from judge.kinds.maze.rules import Cell, Maze, walk
from judge.notation.format import FIELD
from judge.notation.grids import OFFSETS, GridNotation
from judge.notation.notation import Replay, Tokens
from judge.notation.paths import Items, Letters, PathStyle, Step

_DIRECTIONS = {offset: direction for direction, offset in enumerate(OFFSETS)}
_COMPASS = {(0, 1): 1, (1, 0): 2, (0, -1): 3, (-1, 0): 4}


class MazeNotation(GridNotation[Maze, Cell]):
    noun = "maze"
    format: MazeFormat

    def __init__(self, format: MazeFormat) -> None:
        self.format = format
        self._style: PathStyle = (
            Letters(format.letters)
            if format.path == "letters"
            else Items(format.cell, format.joiner, format.per_line)
        )
        fields = FIELD.findall(format.cell)
        self._col_first = fields[0] == "col" and format.path == "cells"
        self._with_compass = "dir" in fields and format.path == "cells"

    def corners(self, rows: int, cols: int) -> tuple[Cell, Cell]:
        inset = int(self.format.walled_border)
        return (inset, inset), (rows - 1 - inset, cols - 1 - inset)

    def read_instance(self, tokens: Tokens) -> Maze:
        rows, cols = self.read_size(tokens)
        ends = self._read_ends(tokens) if self.format.ends == "before" else None
        symbols = tokens.symbols(rows * cols, self.format.alphabet, self.format.separator)
        if self.format.ends == "after":
            ends = self._read_ends(tokens)
        if self.format.ends == "marked":
            marks = (self.format.start_mark, self.format.goal_mark)
            if any(symbols.count(mark) != 1 for mark in marks):
                raise tokens.error(f"a maze needs exactly one {marks[0]} and one {marks[1]}")
            ends = divmod(symbols.index(marks[0]), cols), divmod(symbols.index(marks[1]), cols)
        maze = Maze(rows, cols, self.walls_of(symbols), *(ends or self.corners(rows, cols)))
        if not (maze.holds(maze.start) and maze.holds(maze.goal)):
            raise tokens.error("the start or the goal lies outside the maze")
        return maze

    def walls_of(self, symbols: str) -> bytes:
        table = {ord(symbol): int(symbol == self.format.wall) for symbol in self.format.alphabet}
        return symbols.translate(table).encode("ascii")

    def _read_ends(self, tokens: Tokens) -> tuple[Cell, Cell]:
        numbers = [tokens.number("the start and the goal") - self.format.base for _ in range(4)]
        return (numbers[0], numbers[1]), (numbers[2], numbers[3])

    def write_instance(self, maze: Maze) -> str:
        format = self.format
        table = {0: format.open, 1: format.wall}
        grid = [line.decode("ascii").translate(table) for line in maze.lines()]
        if format.ends == "marked":
            for (row, col), mark in (
                (maze.start, format.start_mark),
                (maze.goal, format.goal_mark),
            ):
                grid[row] = grid[row][:col] + mark + grid[row][col + 1 :]
        lines = [format.separator.join(line) for line in grid]
        ends = (" " if format.ends_lines == 1 else "\n").join(
            f"{row + format.base} {col + format.base}" for row, col in (maze.start, maze.goal)
        )
        if format.ends in ("before", "after"):
            lines.insert(0 if format.ends == "before" else len(lines), ends)
        return "\n".join(self.size_lines(maze.rows, maze.cols) + lines)

    def path_style(self, maze: Maze) -> PathStyle:
        return self._style

    @property
    def path_field(self) -> str:
        if self.format.path == "letters":
            return super().path_field
        return "cells:" + FIELD.sub(r"\1", self.format.cell)

    def first_step(self, maze: Maze) -> Step:
        return self._written(maze.start)

    def last_step(self, maze: Maze) -> Step:
        return self._written(maze.goal)

    def is_path_word(self, word: str) -> bool:
        style = self._style
        return self.format.asks("path") and isinstance(style, Letters) and style.spells(word)

    def unpunctuated(self, format: MazeFormat) -> "MazeNotation":
        cell = " ".join(field[0] for field in FIELD.finditer(format.cell))
        return MazeNotation(replace(format, cell=cell, joiner=" "))

    def is_trivial(self, maze: Maze) -> bool:
        return maze.start == maze.goal

    def name(self, cell: Cell) -> str:
        """As the format writes it, where brackets set that off from a sentence."""
        is_fit = self.format.path == "cells" and self.format.cell[0] in "([<"
        if is_fit and not self._with_compass:
            return self._style.write([self._written(cell)])
        return "({},{})".format(*self._written(cell))

    def _written(self, cell: Cell) -> Step:
        row, col = cell[0] + self.format.base, cell[1] + self.format.base
        return (col, row) if self._col_first else (row, col)

    def steps(self, maze: Maze, path: Sequence[Cell]) -> list[Step]:
        if self.format.path == "letters":
            return [(_DIRECTIONS[move],) for move in _moves(path) if move in _DIRECTIONS]
        if not self._with_compass:
            return list(map(self._written, path))
        compass = [*(_COMPASS.get(move, 0) for move in _moves(path)), 0]
        return [(*self._written(cell), way) for cell, way in zip(path, compass, strict=True)]

    def cells(self, maze: Maze, steps: Sequence[Step]) -> Iterator[Cell]:
        """Where the steps say that they go, whether or not they may."""
        if self.format.path == "letters":
            row, col = maze.start
            yield row, col
            for (direction,) in steps:
                row, col = row + OFFSETS[direction][0], col + OFFSETS[direction][1]
                yield row, col
        else:
            base, row_at, col_at = self.format.base, self._col_first, not self._col_first
            yield from ((step[row_at] - base, step[col_at] - base) for step in steps)

    def replay(self, maze: Maze, steps: Sequence[Step]) -> Replay[Cell]:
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
