"""A whole kind from a small `Puzzle`: every service has a default here."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from judge.dice import Dice
from judge.kindbase.picture import Panel, Picture, Role, Square
from judge.kindbase.search_kind import Impossible, Option, SearchKind
from judge.kindbase.statement import Say
from judge.notation.format import require
from judge.notation.notation import Replay, Tokens
from judge.notation.puzzles import PuzzleFormat, PuzzleNotation
from judge.puzzle import Puzzle
from judge.search import Move, Space

_MOST_TRIES = 500
_MOST_PANELS = 12


@dataclass(frozen=True, kw_only=True)
class PuzzleRecipe:
    size: str = "10"
    depth: str = "1-999999"
    """The moves of the reference solution: a number, or a range such as `3-6`."""
    unsolvable: bool = False
    trivial: bool = False
    input: str = ""
    """One puzzle written out."""

    def __post_init__(self) -> None:
        require(bool(re.fullmatch("[1-9][0-9]{0,8}", self.size)), "size", "must be a number")
        spelled = re.fullmatch("[0-9]{1,9}(-[0-9]{1,9})?", self.depth)
        require(bool(spelled), "depth", 'must be a number, or a range such as "3-6"')

    def allows(self, moves: int | None) -> bool:
        if self.unsolvable or moves is None:
            return self.unsolvable and moves is None
        bounds = [0] if self.trivial else list(map(int, self.depth.split("-")))
        return bounds[0] <= moves <= bounds[-1]


@dataclass(frozen=True)
class _Reordered:
    """A puzzle that lists its moves in another order."""

    puzzle: Puzzle
    order: Callable[[list[Move]], Iterable[Move]]

    def moves(self, state: Any) -> Iterable[Move]:
        return self.order(list(self.puzzle.moves(state)))

    def __getattr__(self, name: str) -> Any:
        return getattr(self.puzzle, name)


class PuzzleKind(SearchKind[Puzzle, Any, PuzzleRecipe]):
    puzzle_type: type[Puzzle]
    """The registry makes a subclass for each."""
    format_type = PuzzleFormat
    recipe_type = PuzzleRecipe
    options = {**SearchKind.options, "depth": Option(str)}
    orders = (None, reversed)
    notation: PuzzleNotation

    def __init__(self, format: PuzzleFormat) -> None:
        super().__init__(PuzzleNotation(format, self.puzzle_type))

    @property
    def portable_types(self) -> tuple[type, ...]:
        return PuzzleNotation, self.puzzle_type

    def space(self, puzzle: Puzzle, order: Any) -> Space[Any]:
        return _Reordered(puzzle, order) if order else puzzle

    def cost_of(self, puzzle: Puzzle, path: Sequence[Any]) -> int:
        return self.notation.cost(puzzle, self.notation.steps(puzzle, path))

    def generate(self, recipe: PuzzleRecipe, dice: Dice) -> Puzzle:
        if recipe.input:
            return self.notation.read_instance(Tokens(recipe.input))
        if recipe.unsolvable and self.format.promises_solution:
            raise Impossible("the statement promises a solution")
        for _ in range(_MOST_TRIES):
            puzzle = self.puzzle_type.random(dice, int(recipe.size))
            if puzzle.is_valid() and recipe.allows(self.solve(puzzle).moves):
                return puzzle
        raise Impossible(f"{_MOST_TRIES} tries gave no such puzzle; try another size")

    def shape_of(self, recipe: PuzzleRecipe) -> dict[str, Any] | None:
        return {"size": recipe.size} if recipe.input else None

    def malformed(self, puzzle: Puzzle) -> str | None:
        return None if puzzle.is_valid() else "the statement does not allow these values"

    def size(self, puzzle: Puzzle) -> tuple[int, ...]:
        return (sum(e if isinstance(e, int) else len(e) for e in puzzle.values().values()),)

    def smaller(self, puzzle: Puzzle) -> Iterator[Puzzle]:
        return filter(self.puzzle_type.is_valid, puzzle.smaller())

    def draw(
        self, puzzle: Puzzle, shortest: Sequence[Any], theirs: Replay[Any] | None = None
    ) -> Picture:
        """A strip of states: the last of the student's path, or else of a cheapest one."""
        states = theirs.states if theirs else shortest or list(puzzle.starts())[:1]
        panels = [_panel(state, step, "tile") for step, state in enumerate(states)]
        if theirs and theirs.fault:
            panels[-1] = _panel(states[-1], len(states) - 1, "bad")
        return Picture(tuple(panels[-_MOST_PANELS:]))

    def about_instance(self, say: Say) -> Iterator[str]:
        yield say("fields", names=say("comma").join(f"`{e}`" for e in self.notation.fields))

    def about_fields(self, say: Say) -> Iterator[str]:
        if self.format.asks("path"):
            yield say("path-names")
            yield say("accept-cheapest" if self.format.wants_shortest else "accept-any")
        if self.format.asks("length"):
            yield say("length-cost")


def _panel(state: Any, step: int, role: Role) -> Panel:
    parts = state if isinstance(state, tuple) else (state,)
    squares = tuple(Square(role, f"!{part}" if role == "bad" else str(part)) for part in parts)
    return Panel("after-move" if step else "start", (squares,), step)
