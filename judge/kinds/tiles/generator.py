"""Boards at an exact depth, or of the wrong parity."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from judge.dice import Dice
from judge.kindbase.grid_kind import spelled_size
from judge.kindbase.search_kind import Impossible
from judge.kinds.tiles.format import TilesFormat, spelled_board, spelled_rows, spelled_tiles
from judge.kinds.tiles.rules import Board, SlidingPuzzle, is_solvable
from judge.kinds.tiles.solver import MOST_LISTED_CELLS, Census, Tiles
from judge.notation.format import require
from judge.text import counted
from judge.wording import term, tr

ShortestPath = Callable[[SlidingPuzzle], Sequence[Board]]

# Beyond these depths, finding a board takes the solver minutes.
DEEPEST_4X4, DEEPEST_OTHER = 60, 36


@dataclass(frozen=True, kw_only=True)
class TilesRecipe:
    depth: int | str = "10-20"
    """The fewest moves that solve it: a number, a range such as `"18-24"`, or `"max"`."""
    size: str = ""
    """One side, or both, as in `"3x4"`."""
    goal: str = ""
    """`"random"`, or the tiles of a board. Left out, it is the problem's own goal."""
    unsolvable: bool = False
    """Whether it cannot reach the goal."""
    trivial: bool = False
    """Whether the start is the goal."""
    board: str = ""
    """A start written out, such as `"1 2 3/4 0 6/7 5 8"`. One that cannot reach the goal needs
    `unsolvable` too."""

    def __post_init__(self) -> None:
        if self.size:
            spelled_size(self.size)
        spelled = re.fullmatch("max|[0-9]{1,9}(-[0-9]{1,9})?", str(self.depth))
        require(bool(spelled), "depth", tr('must be a number, a range such as "18-24", or "max"'))
        require(self.depths(0)[0] <= self.depths(0)[1], "depth", tr("must have its least first"))
        if self.goal not in ("", "random"):
            spelled_board("goal", self.goal, len(spelled_tiles(self.goal)))
        if self.board:
            spelled_board("board", self.board, len(spelled_tiles(self.board)))
            lengths = {len(row) for row in spelled_rows(self.board)}
            require(len(lengths) == 1, "board", tr("has rows of different lengths"))

    def depths(self, deepest: int) -> tuple[int, int]:
        bounds = str(self.depth).replace("max", str(deepest)).split("-")
        return (0, 0) if self.trivial else (int(bounds[0]), int(bounds[-1]))


def fit(recipe: TilesRecipe, format: TilesFormat) -> TilesRecipe:
    if recipe.board:
        return recipe
    rows, cols = format.nearest_size(*_size(recipe, format))
    fitted = replace(recipe, size=f"{rows}x{cols}")
    if recipe.goal and len(spelled_tiles(recipe.goal)) != rows * cols:
        fitted = replace(fitted, goal="random")
    if recipe.depth == "max" or recipe.unsolvable:
        return fitted
    goal = _goal(fitted, format, rows * cols, Dice())
    # Where the goal is left to chance, its deepest board may be one move nearer.
    deepest = _deepest(SlidingPuzzle(rows, cols, goal, goal), format) - (fitted.goal == "random")
    least, most = recipe.depths(deepest)
    return replace(fitted, depth=f"{min(least, deepest)}-{min(most, deepest)}")


def generate(
    recipe: TilesRecipe, format: TilesFormat, dice: Dice, shortest_path: ShortestPath
) -> SlidingPuzzle:
    rows, cols = _size(recipe, format)
    if refusal := format.broken_size_promise(rows, cols):
        raise Impossible(refusal)
    goal = _goal(recipe, format, rows * cols, dice)
    solved = SlidingPuzzle(rows, cols, goal, goal)
    if recipe.board:
        return _written_out(recipe, solved)
    if recipe.unsolvable:
        if format.promises_solution:
            raise Impossible(tr("the statement promises a solution"))
        return _of_wrong_parity(solved, dice)
    deepest = _deepest(solved, format)
    least, most = recipe.depths(deepest)
    if least > deepest:
        raise Impossible(_too_deep(solved, format, deepest))
    depth = dice.between(least, min(most, deepest))
    if rows * cols > MOST_LISTED_CELLS:
        return _walked_to(solved, depth, dice, shortest_path)
    census = Census(rows, cols, goal)
    return replace(solved, start=census.board(depth, dice.below(census.sizes[depth])))


def _written_out(recipe: TilesRecipe, solved: SlidingPuzzle) -> SlidingPuzzle:
    """A board that was copied from a problem with another goal may have lost its solution."""
    puzzle = replace(solved, start=_sized("board", recipe.board, len(solved.goal)))
    if recipe.unsolvable and is_solvable(puzzle):
        raise Impossible(tr("its board is called unsolvable, and can reach this goal"))
    if not recipe.unsolvable and not is_solvable(puzzle):
        raise Impossible(
            tr("its board cannot reach this goal; if that is meant, add unsolvable = true")
        )
    return puzzle


def _size(recipe: TilesRecipe, format: TilesFormat) -> tuple[int, int]:
    if recipe.size:
        return spelled_size(recipe.size)
    lines, cells = recipe.board.count("/") + 1, len(spelled_tiles(recipe.board))
    return (lines, cells // lines) if lines > 1 else format.nearest_size(3, 3)


def _goal(recipe: TilesRecipe, format: TilesFormat, cells: int, dice: Dice) -> Board:
    goal = format.fixed_goal(cells)
    if recipe.goal == "random":
        goal = bytes(dice.shuffled(goal))
    elif recipe.goal:
        goal = _sized("goal", recipe.goal, cells)
    if format.goal != "given" and (recipe.goal == "random" or goal != format.fixed_goal(cells)):
        raise Impossible(tr("the statement fixes the goal"))
    return goal


def _sized(key: str, text: str, cells: int) -> Board:
    tiles = spelled_tiles(text)
    if len(tiles) != cells:
        raise Impossible(
            tr(
                "the {key} has {cells}, and the puzzle has {cells2}",
                key=term("setting", key),
                cells=counted(len(tiles), "cell"),
                cells2=cells,
            )
        )
    return bytes(tiles)


def _deepest(solved: SlidingPuzzle, format: TilesFormat) -> int:
    if len(solved.goal) <= MOST_LISTED_CELLS:
        deepest = len(Census(solved.rows, solved.cols, solved.goal).sizes) - 1
    else:
        deepest = DEEPEST_4X4 if solved.rows == solved.cols == 4 else DEEPEST_OTHER
    return min(deepest, format.deepest or deepest)


def _too_deep(solved: SlidingPuzzle, format: TilesFormat, deepest: int) -> str:
    size = f"{solved.rows}x{solved.cols}"
    if deepest == format.deepest:
        return tr("the statement promises at most {deepest} moves", deepest=deepest)
    if len(solved.goal) <= MOST_LISTED_CELLS:
        return tr(
            "no {size} board is more than {deepest} moves from this goal",
            size=size,
            deepest=deepest,
        )
    return tr(
        "{size} boards are generated up to depth {deepest}; add a deeper one with `case add`",
        size=size,
        deepest=deepest,
    )


def _of_wrong_parity(solved: SlidingPuzzle, dice: Dice) -> SlidingPuzzle:
    while True:
        puzzle = replace(solved, start=bytes(dice.shuffled(solved.goal)))
        if not is_solvable(puzzle):
            return puzzle


def _walked_to(
    solved: SlidingPuzzle, depth: int, dice: Dice, shortest_path: ShortestPath
) -> SlidingPuzzle:
    """Wander until the board is at least `depth` deep, then come back along a shortest path."""
    successors = Tiles(solved).successors
    path: Sequence[Board] = [solved.goal]
    while len(path) <= depth:
        before, board = path[min(1, len(path) - 1)], path[0]
        for _ in range(depth - len(path) + 5):
            before, board = board, dice.choice([b for b in successors(board) if b != before])
        found = shortest_path(replace(solved, start=board))
        path = max(found, path, key=len)
    return replace(solved, start=path[-1 - depth])
