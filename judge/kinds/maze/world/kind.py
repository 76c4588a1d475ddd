"""A maze that is not plain, as a search kind."""

from collections.abc import Sequence
from math import inf
from typing import Any

from judge.dice import Dice
from judge.kindbase.picture import Picture
from judge.kindbase.search_kind import Explorer
from judge.kinds.maze.kind import MazeKind
from judge.kinds.maze.layout import in_order
from judge.kinds.maze.rules import Maze
from judge.kinds.maze.world import drawing, generator, solver
from judge.kinds.maze.world.generator import WorldRecipe
from judge.kinds.maze.world.notation import WorldNotation
from judge.kinds.maze.world.space import World
from judge.notation import slips
from judge.notation.notation import Replay
from judge.search import Algorithm, Result

_OTHER_BASE = (
    slips.each_step("wrong-base:higher", lambda step: tuple(number - 1 for number in step)),
    slips.each_step("wrong-base:lower", lambda step: tuple(number + 1 for number in step)),
)
_COLUMN_FIRST = (slips.each_step("transposed", lambda step: in_order(step, col_first=True)),)


class WorldKind(MazeKind):
    """Its states are places, which may have a level, where the plain maze's are cells."""

    recipe_type = WorldRecipe
    notation_type = WorldNotation
    orders = (1, -1)
    cost_step = 1
    mutant_budget = 20_000
    notation: WorldNotation

    def slips(self) -> Sequence[slips.Family]:
        format, notation = self.format, self.notation
        if format.path == "cells":
            start = slips.Slip("omits-end:start", lambda e, steps: [notation.first_step(e), *steps])
            goal = slips.Slip("omits-end:goal", lambda e, steps: [*steps, notation.last_step(e)])
            ends = (start, goal) if format.goals == "one" else (start,)
            return _OTHER_BASE, _COLUMN_FIRST, slips.BACKWARDS, ends
        return super().slips() if len(format.offsets) == 4 else (slips.BACKWARDS,)

    def space(self, maze: Maze, order: Any) -> Any:
        return World(self.notation.board(maze), order)

    def explore(self, maze: Maze, explorer: Explorer, order: Any) -> Sequence[Any]:
        world = World(self.notation.board(maze), order)
        return world.places(explorer(world, self.mutant_budget))

    def search(self, maze: Maze, algorithm: Algorithm, max_depth: float) -> Result[Any]:
        return solver.solve(self.notation.board(maze), algorithm, max_depth)

    def best_algorithm(self, maze: Maze) -> Algorithm:
        return Algorithm.ASTAR

    def confirms(self, maze: Maze, result: Result[Any]) -> bool:
        bound = inf if result.cost is None else result.cost
        return solver.second_opinion(self.notation.board(maze), bound) == result.cost

    def cost_of(self, maze: Maze, path: Sequence[Any]) -> int:
        return self.notation.cost_of(maze, path)

    def fit(self, recipe: Any) -> WorldRecipe:
        return generator.fit(recipe, self.format)

    def shape_of(self, recipe: Any) -> dict[str, Any] | None:
        if not recipe.input:
            return super().shape_of(recipe)
        return {"size": recipe.size, "unsolvable": recipe.unsolvable}

    def generate(self, recipe: Any, dice: Dice) -> Maze:
        return generator.generate(recipe, self.format, dice)

    def draw(
        self,
        maze: Maze,
        shortest: Sequence[Any],
        theirs: Replay[Any] | None = None,
        whole: bool = False,
    ) -> Picture:
        return drawing.draw(self.notation, maze, shortest, theirs, whole)
