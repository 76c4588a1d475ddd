"""A teacher's own puzzle as a kind. Making one runs none of the teacher's code."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from judge.dice import Dice
from judge.errors import InputError
from judge.kindbase.outline import Outline, outline_of
from judge.kindbase.puzzle_kind import PuzzleKind
from judge.kinds.own.format import OwnFormat
from judge.kinds.own.remote import Host, Remote
from judge.notation.puzzles import PuzzleNotation
from judge.puzzle import LEAST_SIZE, Puzzle
from judge.search import Algorithm, OverBudget, Result
from judge.text import one_line
from judge.wording import english

_TRIAL_DRAWS = 4


class _RemoteNotation(PuzzleNotation):
    def __init__(self, format: OwnFormat, host: Host) -> None:
        super().__init__(format, Remote)
        self._host = host

    def read_words(self, words: Sequence[str]) -> tuple[Puzzle | str, int]:
        return self._host.read(words)


class OwnKind(PuzzleKind):
    format_type = OwnFormat
    source_file = "puzzle.py"
    example = str(Path(__file__).with_name("starter"))
    budget = 400_000

    def read_outline(self, format: OwnFormat) -> Outline:
        try:
            return outline_of(format.source)
        except InputError as error:
            raise error.in_file(self.source_file) from None

    def make_notation(self, format: OwnFormat) -> PuzzleNotation:
        self._host = Host(format, self.outline)
        return _RemoteNotation(format, self._host)

    def random(self, dice: Dice, size: int) -> Puzzle:
        return self._host.random(dice, size)

    def stated_sizes(self) -> Sequence[int] | None:
        sizes: list[int] | None = self._host.session.sizes
        return sizes

    @property
    def portable_types(self) -> tuple[type, ...]:
        from judge.kinds.own.portable import PortableNotation  # Only its name is taken.

        return (PortableNotation,)

    def run(self, puzzle: Any, algorithm: Algorithm, max_cost: float, budget: int) -> Result[Any]:
        found: Result[Any] = puzzle.search(algorithm, max_cost, budget)
        return found

    def search(self, puzzle: Puzzle, algorithm: Algorithm, max_depth: float) -> Result[Any]:
        if algorithm != self.best_algorithm(puzzle):
            return super().search(puzzle, algorithm, max_depth)
        with self._within_budget(puzzle):
            return super().search(puzzle, algorithm, max_depth)

    def confirms(self, puzzle: Any, result: Result[Any]) -> bool:
        with self._within_budget(puzzle):
            if puzzle.least_cost(result.cost, self.budget) != result.cost:
                raise self._host.session.fault(
                    english("two searches disagree; do the moves change between calls?"), "moves"
                )
        return True

    @contextmanager
    def _within_budget(self, puzzle: Puzzle) -> Iterator[None]:
        try:
            yield
        except OverBudget:
            raise self._host.session.fault(
                english(
                    "the search passed {budget:,} states on the input {puzzle!r}. Either the "
                    "space is endless, and moves needs a bound, or this puzzle is too large",
                    budget=self.budget,
                    puzzle=one_line(puzzle.write(), 60),
                ),
                "moves",
            ) from None

    def try_out(self) -> None:
        """Diagnosis draws, shrinks and misreads puzzles of the least size, which no recipe may."""
        draws = (self.random(Dice("solvable", n), LEAST_SIZE + n // 20) for n in range(60))
        if not any(each.is_valid() and self.solve(each).path for each in draws):
            raise self._host.session.fault(
                english(
                    "none of 60 small puzzles from `random` is valid and has a solution. See that "
                    "is_goal returns True or False, and that each Move has its name before its "
                    "state"
                ),
                "is_goal",
            )
        for number in range(_TRIAL_DRAWS):
            puzzle = self.random(Dice("trial", number), LEAST_SIZE)
            path = self.solve(puzzle).path if puzzle.is_valid() else ()
            self.draw(puzzle, path)
            list(puzzle.smaller())
            for state in path:
                puzzle.describe(state)
                for other in (self.misread(puzzle, code) for code in self.outline.mistakes):
                    other.moves(state), other.is_goal(state)
