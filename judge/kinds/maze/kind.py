"""The maze as a search kind."""

from collections.abc import Iterator, Sequence
from typing import Any

from judge.kinds import slips
from judge.kinds.dice import Dice
from judge.kinds.kind import SearchKind
from judge.kinds.maze import drawing, generator, promises, shrinking, solver
from judge.kinds.maze.format import MazeFormat
from judge.kinds.maze.generator import MazeRecipe
from judge.kinds.maze.notation import MazeNotation
from judge.kinds.maze.reading import MazeReader
from judge.kinds.maze.rules import Cell, Maze
from judge.kinds.notation import Replay
from judge.kinds.picture import Picture
from judge.kinds.sheet import Entry, Row
from judge.search import Algorithm, Result


class MazeKind(SearchKind[Maze, Cell, MazeRecipe]):
    name = "maze"
    recipe_type = MazeRecipe
    format: MazeFormat
    notation: MazeNotation

    def __init__(self, format: MazeFormat) -> None:
        super().__init__(MazeNotation(format))
        self.symbols = format.alphabet

    def slips(self) -> Sequence[slips.Family]:
        if self.format.path == "letters":
            return slips.mirrored_letters(opposite="wrong-letters:opposite"), slips.BACKWARDS
        ends = slips.omitted_ends(self.notation)
        return slips.OTHER_BASE, slips.COLUMN_FIRST, slips.BACKWARDS, ends

    def search(self, maze: Maze, algorithm: Algorithm, max_depth: float) -> Result[Cell]:
        if self.format.accept != "first-shortest":
            return solver.solve(maze, algorithm, max_depth)
        # BFS that tries the letters in order meets the first shortest path first; A* does not.
        first = solver.solve(maze, Algorithm.BFS, max_depth, self.format.alphabetical_order)
        found = solver.solve(maze, algorithm, max_depth)
        return Result(found.ending, first.path, found.expanded, found.generated)

    def best_algorithm(self, maze: Maze) -> Algorithm:
        return Algorithm.BFS

    def confirms(self, maze: Maze, result: Result[Cell]) -> bool:
        both = (solver.solve(maze, each) for each in (Algorithm.BFS, Algorithm.ASTAR))
        return all(other.moves == result.moves for other in both)

    def broken_promise(self, maze: Maze, result: Result[Cell]) -> str | None:
        return promises.broken_promise(maze, result.path, self.format)

    def malformed(self, maze: Maze) -> str | None:
        return promises.malformed(maze, self.format)

    def fit(self, recipe: MazeRecipe) -> MazeRecipe:
        return generator.fit(recipe, self.format)

    def shape_of(self, recipe: MazeRecipe) -> dict[str, Any] | None:
        lines = recipe.grid_lines
        return {"size": f"{len(lines)}x{len(lines[0])}"} if lines else None

    def generate(self, recipe: MazeRecipe, dice: Dice) -> Maze:
        return generator.generate(recipe, self.format, dice)

    def read_rows(self, rows: Sequence[Row]) -> list[Entry[Maze]]:
        return MazeReader(self.notation).read(rows)

    def size(self, maze: Maze) -> tuple[int, int]:
        return maze.rows, maze.cols

    def blind_count(self, maze: Maze) -> int:
        return solver.solve(maze).expanded

    def weight(self, maze: Maze) -> tuple[int, ...]:
        return maze.rows * maze.cols, maze.walls.count(1)

    def smaller(self, maze: Maze) -> Iterator[Maze]:
        return shrinking.smaller(maze, self.format)

    def draw(
        self, maze: Maze, shortest: Sequence[Cell], theirs: Replay[Cell] | None = None
    ) -> Picture:
        return drawing.draw(maze, self.format.base, shortest, theirs)
