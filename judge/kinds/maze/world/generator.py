"""Random boards: a floor plan first, and then what the format puts on it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from judge.dice import Dice
from judge.errors import InputError
from judge.kindbase.grid_kind import spelled_size
from judge.kindbase.search_kind import Impossible
from judge.kinds.maze import generator as plain
from judge.kinds.maze.format import MazeFormat
from judge.kinds.maze.generator import MazeRecipe
from judge.kinds.maze.layout import MazeLayout
from judge.kinds.maze.rules import DOOR, FIRE, GOAL, KEY, MOST_COST, OTHER_WALL, Cell, Maze
from judge.kinds.maze.shapes import SHAPES
from judge.kinds.maze.solver import with_walls
from judge.kinds.maze.world.board import Board
from judge.kinds.maze.world.laws import laws_of
from judge.kinds.maze.world.solver import solve
from judge.kinds.maze.world.space import World
from judge.notation.format import require
from judge.notation.notation import Tokens
from judge.wording import tr

_MOST_ATTEMPTS, _CELLS_TO_SPEND = 60, 500_000
_MOST_EXITS = 3
_SMALL = 2500
"""Cells. On a board up to this size, it is cheap to let chance spoil an attempt."""


@dataclass(frozen=True, kw_only=True)
class WorldRecipe(MazeRecipe):
    """Each count holds only where the format has such things."""

    levels: int = 3
    """The number of levels, where the format has levels."""
    keys: int = 2
    """The pairs of a key and a door, where the format has them. Each door is put on the best route
    so far."""
    fires: int = 1
    """The burning cells, where the format has fire."""
    goals: int = 3
    """The number of goals, where there can be several."""
    flat: bool = False
    """Whether every cell costs 1, where the format has costs."""
    input: str = ""
    """A maze written out in the problem's own format, where that is not a plain maze."""

    def __post_init__(self) -> None:
        super().__post_init__()
        for key, least, most in (
            ("levels", 1, 1000),
            ("keys", 0, 26),
            ("fires", 0, 1000),
            ("goals", 1, 100),
        ):
            require(
                least <= getattr(self, key) <= most,
                key,
                tr("must be from {least} to {most}", least=least, most=most),
            )


def fit(recipe: WorldRecipe, format: MazeFormat) -> WorldRecipe:
    fitted = plain.fit(recipe, format)
    levels = min(max(recipe.levels, format.levels[0]), format.levels[1])
    return replace(
        recipe,
        size=fitted.size,
        detour=fitted.detour,
        directions=fitted.directions,
        levels=levels,
        keys=min(recipe.keys, len(format.keys)),
    )


def generate(recipe: WorldRecipe, format: MazeFormat, dice: Dice) -> Maze:
    if recipe.input:
        return _written_out(recipe.input, format)
    if (recipe.unsolvable or recipe.walled_exit) and format.promises_solution:
        raise Impossible(tr("the statement promises a solution"))
    if recipe.keys > len(format.keys) > 0:
        raise Impossible(tr("the format has only {count} keys", count=len(format.keys)))
    maker = _Maker(recipe, format, dice)
    rows, cols = spelled_size(recipe.size)
    attempts = min(max(_CELLS_TO_SPEND // (rows * cols * maker.levels), 6), _MOST_ATTEMPTS)
    for _ in range(attempts):
        if maze := maker.attempt():
            return maze
    raise Impossible(
        tr(
            "{attempts} tries gave no such maze; try another size, or fewer walls",
            attempts=attempts,
        )
    )


def _written_out(text: str, format: MazeFormat) -> Maze:
    try:
        return MazeLayout(format).read(Tokens(text), by_lines=True)
    except InputError as error:
        raise Impossible(
            tr("its input does not fit the format: {cause}", cause=error.cause)
        ) from None


class _Maker:
    def __init__(self, recipe: WorldRecipe, format: MazeFormat, dice: Dice) -> None:
        self._recipe, self._format, self._dice, self._laws = recipe, format, dice, laws_of(format)
        self.levels = recipe.levels if format.has_levels else 1

    def attempt(self) -> Maze | None:
        recipe = self._recipe
        if recipe.grid or recipe.trivial:
            recipe = replace(recipe, shape="open") if self._format.empty_board else recipe
            maze = plain.generate(recipe, self._format, self._dice)
            maze = replace(maze, goal=maze.start) if self._format.goals == "edge" else maze
            return self._with_deadline(self._with_terrain(maze) if recipe.trivial else maze)
        maze = self._floor_plan()
        if not self._route(maze):
            is_wanted = recipe.unsolvable and (
                maze.start != maze.goal or self._format.goals == "edge"
            )
            return self._with_deadline(self._with_terrain(maze)) if is_wanted else None
        for furnish in (self._with_goals, self._with_keys, self._with_terrain, self._with_fire):
            maze = furnish(maze)
        maze = self._with_deadline(with_walls(maze, [maze.goal]) if recipe.walled_exit else maze)
        if recipe.unsolvable and self._route(maze):
            maze = self._blocked(maze)
        route = self._route(maze)
        if recipe.unsolvable or recipe.walled_exit:
            return None if route else maze
        return maze if len(route) > 1 and self._detour(maze, route) >= recipe.detour else None

    def _board(self, maze: Maze) -> Board:
        return Board(maze, self._laws)

    def _route(self, maze: Maze) -> list[int]:
        board = self._board(maze)
        return list(map(board.index, solve(board).path))

    def _detour(self, maze: Maze, route: Sequence[int]) -> int:
        if not self._recipe.detour:
            return 0
        empty = replace(maze, walls=bytes(len(maze.walls)), ground=b"", deadline=None)
        return len(route) - len(self._route(empty))

    def _reachable(self, maze: Maze) -> dict[Cell, int]:
        """The fewest moves to each cell, nearest first."""
        world = World(board := self._board(maze))
        moves = dict.fromkeys(frontier := world.starts(), 0)
        for state in frontier:
            for _, child, _ in world.moves(state):
                if child not in moves:
                    moves[child] = moves[state] + 1
                    frontier.append(child)
        cells: dict[Cell, int] = {}
        for state in (each for each in frontier if board.inside[each % board.size]):
            cells.setdefault(board.cell(state % board.size), moves[state])
        return cells

    def _floor_plan(self) -> Maze:
        format, recipe = self._format, self._recipe
        if (
            self.levels == 1
            and format.moves != "knight"
            and format.goals != "edge"
            and not format.empty_board
        ):
            # What four moves can cross, eight can too. So the plain maze's generator serves.
            solvable = replace(recipe, unsolvable=False, walled_exit=False)
            return plain.generate(solvable, format, self._dice)
        rows, cols = spelled_size(recipe.size)
        if refusal := format.broken_size_promise(rows, cols):
            raise Impossible(refusal)
        shape = SHAPES["open" if format.empty_board else recipe.shape]
        plans = (b"".join(shape(rows, cols, recipe.walls, self._dice)) for _ in range(self.levels))
        maze = Maze(rows * self.levels, cols, b"".join(plans), (0, 0), (0, 0), levels=self.levels)
        maze = with_walls(maze, _rim(maze)) if format.walled_border else maze
        return self._with_exits(maze) if format.goals == "edge" else self._with_ends(maze)

    def _with_ends(self, maze: Maze) -> Maze:
        format, dice = self._format, self._dice
        if format.ends == "corners":
            start, goal = MazeLayout(format).corners(maze.rows, maze.cols)
            return with_walls(replace(maze, start=start, goal=goal), [start, goal], wall=False)
        rim = int(format.walled_border)
        start, goal = (
            (dice.between(rim, maze.rows - 1 - rim), dice.between(rim, maze.cols - 1 - rim))
            for _ in range(2)
        )
        maze = with_walls(replace(maze, start=start, goal=goal), [start], wall=False)
        if format.empty_board:
            return maze
        cells = list(self._reachable(maze))
        return replace(maze, goal=dice.choice(cells[2 * len(cells) // 3 :]))

    def _with_exits(self, maze: Maze) -> Maze:
        """Unless few cells of the rim are open, the way out is nearly straight."""
        dice, rim = self._dice, _rim(maze)
        level = dice.below(maze.levels) * maze.height
        row, col = (
            dice.between(size // 4, (3 * size - 1) // 4) for size in (maze.height, maze.cols)
        )
        maze = replace(maze, start=(level + row, col), goal=(level + row, col))
        maze = with_walls(maze, [maze.start], wall=False)
        if self._recipe.shape == "open" or min(maze.height, maze.cols) < 4:
            return maze
        maze = with_walls(maze, [each for each in rim if each != maze.start])
        inner = self._reachable(maze)
        beside = ((0, 1), (1, 0), (0, -1), (-1, 0))
        doors = [
            (r, c) for r, c in rim if any((r + down, c + right) in inner for down, right in beside)
        ]
        return with_walls(maze, dice.shuffled(doors)[: dice.between(1, _MOST_EXITS)], wall=False)

    def _is_bare(self, maze: Maze) -> Callable[[Cell], bool]:
        ends = maze.start, maze.goal
        return lambda cell: cell not in ends and maze.ground_at(cell) <= MOST_COST

    def _with_goals(self, maze: Maze) -> Maze:
        if self._format.goals not in ("any", "all"):
            return maze
        cells = list(filter(self._is_bare(maze), self._reachable(maze)))
        cells = cells[len(cells) // 2 :] if self._format.goals == "any" else cells
        first, *others = sorted([maze.goal, *self._dice.shuffled(cells)[: self._recipe.goals - 1]])
        return replace(maze, goal=first).with_ground(dict.fromkeys(others, GOAL))

    def _with_keys(self, maze: Maze) -> Maze:
        """Each door stands on the best route so far, and its key lies somewhere before it."""
        for number in self._dice.shuffled(range(len(self._format.keys)))[: self._recipe.keys]:
            board = self._board(maze)
            on_route = (board.cell(at) for at in self._route(maze) if board.inside[at])
            if not (spots := list(filter(self._is_bare(maze), on_route))):
                break
            locked = maze.with_ground({self._dice.choice(spots[len(spots) // 3 :]): DOOR + number})
            if before := list(filter(self._is_bare(locked), self._reachable(locked))):
                maze = locked.with_ground({self._dice.choice(before): KEY + number})
        return maze

    def _with_terrain(self, maze: Maze) -> Maze:
        format, dice = self._format, self._dice
        floors = sorted({code for code in format.codes.values() if code <= MOST_COST})
        walls = [0, 0, OTHER_WALL] if format.other_walls else [0]
        if len(floors) == len(walls) == 1 or self._recipe.flat:
            return maze
        cells = zip(maze.walls, maze.ground or bytes(len(maze.walls)), strict=True)
        painted = replace(
            maze,
            ground=bytes(code or dice.choice(walls if wall else floors) for wall, code in cells),
        )
        return (
            painted.with_ground({maze.start: 0, maze.goal: 0})
            if format.ends == "marked"
            else painted
        )

    def _with_fire(self, maze: Maze) -> Maze:
        """Each is too far from the route's end to catch the walker, or gets there with them."""
        if not (self._format.fire and self._recipe.fires):
            return maze
        board, dice = self._board(maze), self._dice
        route = [at for at in self._route(maze) if board.inside[at]]
        minutes = sum(board.tolls[at] for at in route[1:])
        layers = [[board.cell(at) for at in layer] for layer in board.spread(route[-1:])]
        far = [cell for layer in layers[minutes + 1 :] for cell in layer]
        may_spoil = self._recipe.unsolvable or len(maze.walls) <= _SMALL and dice.below(3) > 0
        latest = min(minutes, len(layers) - 1) if self._recipe.unsolvable else minutes
        tied = layers[latest] if may_spoil and latest < len(layers) else []
        first, others = (
            dice.shuffled(list(filter(self._is_bare(maze), each))) for each in (tied, far)
        )
        return maze.with_ground(
            dict.fromkeys(
                dice.shuffled(first[:1] + others[: self._recipe.fires - len(first[:1])]), FIRE
            )
        )

    def _with_deadline(self, maze: Maze) -> Maze:
        """Often one that is only just met; or, for a maze without a solution, only just missed."""
        if not self._format.deadline:
            return maze
        cost = solve(self._board(maze)).cost
        least = len(maze.walls) if cost is None else cost // self._laws.unit
        slack = self._dice.choice([1, self._dice.between(2, least + 10)])
        misses = self._recipe.unsolvable and least > 0 and slack == 1
        return replace(maze, deadline=least if misses else least + slack)

    def _blocked(self, maze: Maze) -> Maze:
        """Without one of its keys, if that is enough; or else with walls at one distance."""
        keys = [divmod(at, maze.cols) for at, code in enumerate(maze.ground) if KEY <= code < DOOR]
        for keyless in (maze.with_ground({cell: 0}) for cell in self._dice.shuffled(keys)):
            if not self._route(keyless):
                return keyless
        if self._format.empty_board:
            return maze
        moves = self._reachable(replace(maze, ground=b""))
        if self._format.goals == "edge":
            return with_walls(maze, [each for each in _rim(maze) if each != maze.start])
        cut = self._dice.between(moves[maze.goal] // 2, moves[maze.goal] - 1)
        return with_walls(maze, [cell for cell, n in moves.items() if n == cut > 0])


def _rim(maze: Maze) -> list[Cell]:
    return [
        (row, col)
        for row in range(maze.rows)
        for col in (
            range(maze.cols) if row % maze.height in (0, maze.height - 1) else {0, maze.cols - 1}
        )
    ]
