"""The maze as a search kind."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import inf
from typing import Any

from judge.dice import Dice
from judge.expansions.traces import Breach
from judge.kindbase.grid_kind import GridKind
from judge.kindbase.picture import Picture
from judge.kindbase.search_kind import Explorer, FileContent, Option
from judge.kindbase.statement import Say
from judge.kindbase.typed_rows import Entry, Row
from judge.kinds.maze import drawing, generator, promises, shrinking, solver, statement
from judge.kinds.maze.format import MazeFormat
from judge.kinds.maze.generator import MazeRecipe
from judge.kinds.maze.notation import MazeNotation
from judge.kinds.maze.reading import MazeReader, has_plain_rows, read_by_lines
from judge.kinds.maze.rules import Cell, Maze
from judge.notation import slips
from judge.notation.grids import GridFormat
from judge.notation.notation import Replay
from judge.search import Algorithm, Result

OTHER_BASE = (
    slips.each_step("wrong-base:higher", lambda step: (step[0] - 1, step[1] - 1, *step[2:])),
    slips.each_step("wrong-base:lower", lambda step: (step[0] + 1, step[1] + 1, *step[2:])),
)
COLUMN_FIRST = (slips.each_step("transposed", lambda step: (step[1], step[0], *step[2:])),)


class MazeKind(GridKind[Maze, Cell, MazeRecipe]):
    format_type = MazeFormat
    recipe_type = MazeRecipe
    options = {
        **GridKind.options,
        "shape": Option(str, "Maze: random, open, perfect, loops, rooms or serpentine."),
        "walls": Option(float, "Random maze: the share of walls."),
        "detour": Option(int, "Maze: at least this many moves beyond the direct way."),
        "paths": Option(str, "Maze: unique or tied shortest paths."),
        "directions": Option(str, "Maze: those of UDLR that every route needs."),
        "levels": Option(int, "Maze with levels: how many."),
        "keys": Option(int, "Maze with keys: how many."),
        "fires": Option(int, "Maze with fire: how many cells burn at first."),
        "goals": Option(int, "Maze with several goals: how many."),
    }
    cost_step = 2
    mutant_budget = inf
    notation_type = MazeNotation
    format: MazeFormat
    notation: MazeNotation

    def __init__(self, format: MazeFormat) -> None:
        super().__init__(self.notation_type(format))
        self.symbols = format.alphabet

    @classmethod
    def for_format(cls, format: MazeFormat) -> "MazeKind":
        if format.is_plain:
            return cls(format)
        from judge.kinds.maze.world.kind import WorldKind  # It is a subclass.

        return WorldKind(format)

    def slips(self) -> Sequence[slips.Family]:
        if self.format.path == "drawn":
            return ()
        if self.format.names_moves:
            return slips.mirrored_letters(opposite="wrong-letters:opposite"), slips.BACKWARDS
        ends = slips.omitted_ends(self.notation)
        return OTHER_BASE, COLUMN_FIRST, slips.BACKWARDS, ends

    def space(self, maze: Maze, order: Sequence[int]) -> solver.Grid:
        return solver.Grid(maze, order)

    def explore(self, maze: Maze, explorer: Explorer, order: Sequence[int]) -> Sequence[Cell]:
        grid = self.space(maze, order)
        return grid.cells(explorer(grid, self.mutant_budget))

    def search(self, maze: Maze, algorithm: Algorithm, max_depth: float) -> Result[Cell]:
        if "first-shortest" not in self.format.accepts:
            return solver.solve(maze, algorithm, max_depth)
        # BFS that tries the letters in order meets the first shortest path first; A* does not.
        first = solver.solve(maze, Algorithm.BFS, max_depth, self.format.alphabetical_order)
        return replace(solver.solve(maze, algorithm, max_depth), path=first.path)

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

    def read_file(self, text: str) -> FileContent[Maze]:
        if has_plain_rows(self.format):
            return super().read_file(text)
        return read_by_lines(self.notation, text)

    def read_rows(self, rows: Sequence[Row]) -> list[Entry[Maze]]:
        return MazeReader(self.notation).read(rows)

    def size(self, maze: Maze) -> tuple[int, ...]:
        levels = [maze.levels] if self.format.has_levels else []
        return *levels, maze.height, maze.cols

    def weight(self, maze: Maze) -> tuple[int, ...]:
        return maze.rows * maze.cols, maze.walls.count(1), len(maze.ground) - maze.ground.count(0)

    def smaller(self, maze: Maze) -> Iterator[Maze]:
        return shrinking.smaller(maze, self.format)

    def draw(
        self,
        maze: Maze,
        shortest: Sequence[Cell],
        theirs: Replay[Cell] | None = None,
        whole: bool = False,
    ) -> Picture:
        return drawing.draw(maze, self.format.base, shortest, theirs, whole)

    def draw_moment(self, maze: Maze, moment: Breach[Any], whole: bool) -> Picture:
        return drawing.draw_moment(maze, self.format, moment, whole)

    def about_states(self, say: Say) -> Iterator[str]:
        return statement.about_states(self.format, say)

    def about_heuristic(self, say: Say) -> str:
        return statement.about_heuristic(self.format, say)

    def about_instance(self, say: Say) -> Iterator[str]:
        return statement.about_maze(self.format, say)

    def about_path(self, say: Say) -> Iterator[str]:
        if self.format.names_moves:
            return super().about_path(say)
        return statement.about_cells(self.format, say)

    def about_one_accept(self, say: Say, format: GridFormat) -> str:
        if format.accept == "any":
            return say(
                "accept-any-with-keys"
                if self.format.keys or self.format.goals == "all"
                else "accept-any-route"
            )
        if format.accept == "shortest" and self.format.has_costs:
            return say("accept-cheapest")
        return super().about_one_accept(say, format)

    def about_length(self, say: Say) -> Iterator[str]:
        yield from [say("length-cost")] if self.format.has_costs else super().about_length(say)
        if self.notation.tolerance:
            yield say("length-tolerance", error=f"{self.notation.tolerance:.7f}".rstrip("0"))
