"""Mazes with the properties that a recipe asks for and the statement promises."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import ceil
from typing import Literal

from judge.dice import Dice
from judge.kindbase.grid_kind import spelled_size
from judge.kindbase.search_kind import Impossible
from judge.kinds.maze.format import MazeFormat
from judge.kinds.maze.promises import has_border
from judge.kinds.maze.rules import Cell, Maze, manhattan
from judge.kinds.maze.shapes import SHAPES
from judge.kinds.maze.solver import Grid, off_path_ties, solve, with_walls
from judge.notation.format import require
from judge.notation.grids import OFFSETS
from judge.wording import term, tr

Shape = Literal["random", "open", "perfect", "loops", "rooms", "serpentine"]
# Attempts are cheap on a small maze, where a property is also more often missed.
_CELLS_TO_SPEND = 400_000
_MOST_ATTEMPTS, _MOST_FOR_DIRECTIONS = 200, 2000

_LETTERS = dict(zip("UDLR", OFFSETS, strict=True))
_ROOM_TO_TURN = 9
"""In a narrower maze, chance seldom gives a path with the directions that are asked for."""


@dataclass(frozen=True, kw_only=True)
class MazeRecipe:
    size: str = "9"
    """One side, or both, as in `"15x21"`."""
    shape: Shape = "random"
    """The floor plan."""
    walls: float = 0.28
    """The share of walls in a random maze."""
    detour: int = 0
    """The least number of moves beyond the Manhattan distance."""
    paths: Literal["any", "unique", "tied"] = "any"
    """Whether there must be one shortest path, or several."""
    directions: str = ""
    """Those of `UDLR` that the shortest path takes, and that no route can do without. It is dropped
    if the format shrinks the maze below 9 cells a side."""
    unsolvable: bool = False
    """Whether there is no route."""
    walled_exit: bool = False
    """Whether the goal is a wall."""
    trivial: bool = False
    """Whether the start is the goal."""
    grid: str = ""
    """A maze written out, such as `".#./..G/S.."`."""

    def __post_init__(self) -> None:
        spelled_size(self.size)
        require(0 <= self.walls <= 0.9, "walls", tr("must be from 0 to 0.9"))
        require(self.detour >= 0, "detour", tr("must be 0 or more"))
        require(set(self.directions) <= set(_LETTERS), "directions", tr("may hold only U D L R"))
        lines = self.grid_lines
        require(set("".join(lines)) <= set(".#SG"), "grid", tr("may hold only . # S G and /"))
        require(len(set(map(len, lines))) <= 1, "grid", tr("has rows of different lengths"))

    @property
    def grid_lines(self) -> list[str]:
        return self.grid.replace("/", " ").split()


def fit(recipe: MazeRecipe, format: MazeFormat) -> MazeRecipe:
    rim = 2 * format.walled_border
    rows, cols = spelled_size(recipe.size)
    rows, cols = format.nearest_size(max(rows, rim + 1), max(cols, rim + 1))
    detour = min(recipe.detour, _longest_detour(rows - rim, cols - rim) // 4 * 2)
    if (rows, cols) == spelled_size(recipe.size):
        return recipe
    directions = recipe.directions if min(rows, cols) - rim >= _ROOM_TO_TURN else ""
    return replace(recipe, size=f"{rows}x{cols}", detour=detour, directions=directions)


def generate(recipe: MazeRecipe, format: MazeFormat, dice: Dice) -> Maze:
    if recipe.grid:
        return _written_out(recipe.grid_lines, format)
    rim = 2 * format.walled_border
    rows, cols = (
        format.nearest_size(rim + 1, rim + 1) if recipe.trivial else spelled_size(recipe.size)
    )
    if refusal := format.broken_size_promise(rows, cols):
        raise Impossible(refusal)
    rows, cols = rows - rim, cols - rim
    if refusal := _refusal(recipe, format, rows, cols):
        raise Impossible(refusal)
    most = _MOST_FOR_DIRECTIONS if recipe.directions else _MOST_ATTEMPTS
    attempts = min(max(_CELLS_TO_SPEND * most // _MOST_ATTEMPTS // (rows * cols), 4), most)
    for attempt in range(attempts):
        # Chance gets the first half of the attempts: its mazes are less regular than built ones.
        maze = _attempt(recipe, format, (rows, cols), dice, force=2 * attempt >= attempts)
        if maze:
            return _framed(maze) if format.walled_border else maze
    raise Impossible(
        tr(
            "{attempts} tries gave no such {shape} maze; try a larger size",
            attempts=attempts,
            shape=term("choice", recipe.shape),
        )
    )


def _refusal(recipe: MazeRecipe, format: MazeFormat, rows: int, cols: int) -> str | None:
    blocked = recipe.unsolvable or recipe.walled_exit
    longest = _longest_detour(rows, cols)
    one_route = recipe.shape in ("perfect", "serpentine")
    refusals = (
        (min(rows, cols) < 1, tr("there is no room inside the border")),
        (blocked and format.promises_solution, tr("the statement promises a solution")),
        (
            recipe.walled_exit and not format.may_wall_exit,
            tr("the statement promises an open exit"),
        ),
        (blocked and (recipe.trivial or rows * cols == 1), tr("the start is the goal")),
        (blocked and recipe.shape == "open", tr("an open maze has a route")),
        (
            blocked and (recipe.detour > 0 or recipe.paths != "any" or recipe.directions != ""),
            tr("a maze without a route has no detour and no shortest path"),
        ),
        (
            (recipe.trivial or rows * cols == 1) and not format.may_be_trivial,
            tr("the statement promises that the start is not the goal"),
        ),
        (
            recipe.trivial and format.ends == "corners" and rows * cols > 1,
            tr("the start is the goal only in a 1x1 maze, which the statement rules out"),
        ),
        (recipe.detour > 0 and recipe.shape == "open", tr("an open maze has no detour")),
        (
            recipe.detour > longest,
            tr(
                "the generator's detours in {rows}x{cols} go up to {longest} moves; try a "
                "larger size",
                rows=rows,
                cols=cols,
                longest=longest,
            )
            if longest
            else tr(
                "the generator makes no detour in {rows}x{cols}; try a larger size",
                rows=rows,
                cols=cols,
            ),
        ),
        (recipe.paths == "tied" and format.unique != "no", tr("the statement promises one path")),
        (
            recipe.paths == "tied" and one_route,
            tr("a {shape} maze has no tied paths", shape=term("choice", recipe.shape)),
        ),
        (recipe.paths == "tied" and min(rows, cols) < 2, tr("a corridor has no tied paths")),
    )
    return next((reason for applies, reason in refusals if applies), None)


def _attempt(
    recipe: MazeRecipe, format: MazeFormat, size: tuple[int, int], dice: Dice, force: bool
) -> Maze | None:
    maze = _draft(recipe, format, size, dice, force)
    if recipe.trivial:
        return replace(maze, goal=maze.start)
    path = solve(maze).path
    if force and (not path or _detour(maze, path) < recipe.detour):
        maze = _with_baffles(maze, recipe.detour, dice)
        path = solve(maze).path
    if len(path) < min(2, size[0] * size[1]) or _detour(maze, path) < recipe.detour:
        return None
    if recipe.directions:
        if {*_steps(path)} != {_LETTERS[each] for each in recipe.directions}:
            return None
        maze = _with_narrows(maze, path, dice)
    if recipe.walled_exit:
        return with_walls(maze, [maze.goal])
    if recipe.unsolvable:
        return _severed(maze, path, dice)
    if format.unique == "route" or recipe.shape == "perfect":
        return _without_loops(maze, path)
    if format.unique == "shortest" or recipe.paths == "unique":
        return with_walls(maze, off_path_ties(maze, path))
    return maze if recipe.paths == "any" or off_path_ties(maze, path) else None


def _draft(
    recipe: MazeRecipe, format: MazeFormat, size: tuple[int, int], dice: Dice, force: bool
) -> Maze:
    rows, cols = size
    walls = b"".join(SHAPES[recipe.shape](rows, cols, recipe.walls, dice))
    maze = Maze(rows, cols, walls, (0, 0), (rows - 1, cols - 1))
    long_way = recipe.shape in ("serpentine", "open") or force and recipe.detour > 0
    if format.ends != "corners" and not long_way:
        # The widest apart of a few pairs, so that the search has work to do.
        cells = [(dice.below(rows), dice.below(cols)) for _ in range(6)]
        start, goal = max(pairwise(cells), key=lambda pair: manhattan(*pair))
        maze = replace(maze, start=start, goal=goal)
    return with_walls(maze, [maze.start, maze.goal], wall=False)


def _detour(maze: Maze, path: Sequence[Cell]) -> int:
    return len(path) - 1 - manhattan(maze.start, maze.goal)


def _steps(path: Sequence[Cell]) -> list[tuple[int, int]]:
    return [(there[0] - here[0], there[1] - here[1]) for here, there in pairwise(path)]


def _with_narrows(maze: Maze, path: Sequence[Cell], dice: Dice) -> Maze:
    """Make every route share one of the path's steps in each direction that leads away.

    A route passes every distance from the start in turn. So it must take the step from `n` to
    `n + 1` moves once all other cells at those two distances are walls.
    """
    steps, down, right = _steps(path), maze.goal[0] - maze.start[0], maze.goal[1] - maze.start[1]
    away = [each for each in OFFSETS if each in steps and each[0] * down + each[1] * right <= 0]
    chosen = [dice.choice([n for n, step in enumerate(steps) if step == each]) for each in away]
    grid, narrow = Grid(maze), {moves for n in chosen for moves in (n, n + 1)}
    layers = [cell for cell, moves in grid.distances(grid.start).items() if moves in narrow]
    return with_walls(maze, list(set(grid.cells(layers)) - set(path)))


def _longest_detour(rows: int, cols: int) -> int:
    """What `_with_baffles` can reach: each pair of baffles sends the route back across."""
    return 2 * max((rows - 1) * ((cols - 1) // 4), (cols - 1) * ((rows - 1) // 4))


def _with_baffles(maze: Maze, detour: int, dice: Dice) -> Maze:
    """Wall the maze so that every route makes the detour, and dig one that does."""
    if not detour:
        return with_walls(maze, _staircase(maze.start, maze.goal, dice), wall=False)
    if 2 * (maze.rows - 1) * ((maze.cols - 1) // 4) < detour:
        return _transposed(_with_baffles(_transposed(maze), detour, dice))
    pairs = ceil(detour / (2 * (maze.rows - 1)))
    climb, band = ceil(detour / (2 * pairs)), (maze.cols - 1) // pairs
    waypoints, baffles = [maze.start], []
    for pair in range(pairs):
        col = pair * band + 1 + dice.below(band - 3)
        high = dice.below(maze.rows - climb)
        low = high + climb
        baffles += [(row, col) for row in range(low)]
        baffles += [(row, col + 2) for row in range(high + 1, maze.rows)]
        waypoints += [(low, col - 1), (low, col + 1), (high, col + 1), (high, col + 3)]
    legs = pairwise([*waypoints, maze.goal])
    route = [cell for leg in legs for cell in _staircase(*leg, dice)]
    return with_walls(with_walls(maze, baffles), route, wall=False)


def _staircase(start: Cell, end: Cell, dice: Dice) -> list[Cell]:
    down, right = end[0] - start[0], end[1] - start[1]
    moves = [(1 if down > 0 else -1, 0)] * abs(down) + [(0, 1 if right > 0 else -1)] * abs(right)
    cells = [start]
    for down, right in dice.shuffled(moves):
        cells.append((cells[-1][0] + down, cells[-1][1] + right))
    return cells


def _transposed(maze: Maze) -> Maze:
    walls = b"".join(maze.walls[col :: maze.cols] for col in range(maze.cols))
    return Maze(maze.cols, maze.rows, walls, maze.start[::-1], maze.goal[::-1])


def _severed(maze: Maze, path: Sequence[Cell], dice: Dice) -> Maze | None:
    """Wall every cell at one distance from the start, late enough that a search has far to go."""
    if len(path) < 3:
        return None
    grid = Grid(maze)
    cut = dice.between(len(path) // 2, len(path) - 2)
    layer = [cell for cell, moves in grid.distances(grid.start).items() if moves == cut]
    return with_walls(maze, grid.cells(layer))


def _without_loops(maze: Maze, path: Sequence[Cell]) -> Maze:
    """Grow a tree from the path, walling each cell that would close a loop."""
    kept, closing, frontier = set(path), set(), list(path)
    for cell in frontier:
        for child in maze.neighbours(cell):
            if child in kept or child in closing:
                continue
            if sum(each in kept for each in maze.neighbours(child)) > 1:
                closing.add(child)
            else:
                kept.add(child)
                frontier.append(child)
    return with_walls(maze, list(closing))


def _framed(maze: Maze) -> Maze:
    edge = b"\1" * (maze.cols + 3)
    start, goal = ((row + 1, col + 1) for row, col in (maze.start, maze.goal))
    return Maze(maze.rows + 2, maze.cols + 2, edge + b"\1\1".join(maze.lines()) + edge, start, goal)


def _written_out(lines: list[str], format: MazeFormat) -> Maze:
    rows, cols, symbols = len(lines), len(lines[0]), "".join(lines)
    start = divmod(max(symbols.find("S"), 0), cols)
    goal = divmod(symbols.find("G") % len(symbols), cols)
    maze = Maze(rows, cols, bytes(symbol == "#" for symbol in symbols), start, goal)
    return _framed(maze) if format.walled_border and not has_border(maze) else maze
