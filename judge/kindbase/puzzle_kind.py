"""A whole kind from a small `Puzzle`: every service has a default here."""

import inspect
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property
from itertools import islice
from typing import Any

from judge.dice import Dice
from judge.errors import InputError
from judge.expansions.traces import Breach
from judge.kindbase import puzzle_drawing, puzzle_sizes
from judge.kindbase.outline import MISREAD_METHODS, Outline, outline_of
from judge.kindbase.picture import Picture
from judge.kindbase.puzzle_recipes import DEFAULT_GROUPS, SIZE_NAMES, PuzzleRecipe
from judge.kindbase.search_kind import FileContent, Impossible, Option, SearchKind
from judge.kindbase.statement import Say, about_accepted, about_joiner
from judge.kindbase.typed_rows import Entry
from judge.model import Case
from judge.notation import slips
from judge.notation.notation import Replay, Tokens
from judge.notation.puzzles import PuzzleFormat, PuzzleNotation, moves_along
from judge.puzzle import LEAST_SIZE, Puzzle
from judge.search import SEARCHES, Algorithm, Result, Space
from judge.text import one_line
from judge.wording import tr

_MOST_TRIES, _TRIES_TO_RULE_OUT = 600, 120
_MOST_STATES_TO_DRAW = 1_000_000
_DRAWS_FOR_MAX = 6


class _Altered:
    """A puzzle with some of its methods replaced."""

    def __init__(self, puzzle: Puzzle, **methods: Callable[[Any], Any]) -> None:
        self._puzzle = puzzle
        vars(self).update(methods)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._puzzle, name)


class PuzzleKind(SearchKind[Puzzle, Any, PuzzleRecipe]):
    puzzle_type: type[Puzzle]
    """The registry makes a subclass for each."""
    name = ""
    """Its folder's messages may have a sentence `input-NAME` for the statement."""
    format_type = PuzzleFormat
    recipe_type = PuzzleRecipe
    default_groups = DEFAULT_GROUPS
    options = {
        **SearchKind.options,
        "size": Option(str, "Other puzzles: a number, small, medium or large."),
        "depth": Option(str),
    }
    orders = (1, -1)
    mutant_budget = 4000
    budget = 1_000_000
    """In states generated."""
    format: PuzzleFormat
    notation: PuzzleNotation

    def __init__(self, format: PuzzleFormat) -> None:
        self.outline = self.read_outline(format)
        notation = self.make_notation(format)
        notation.has_costs = self.outline.has_costs
        super().__init__(notation)
        self._is_possible = cache(self._seems_possible)

    # What a puzzle that runs in another process does otherwise.

    def read_outline(self, format: Any) -> Outline:
        return outline_of(
            inspect.getsource(inspect.getmodule(self.puzzle_type) or self.puzzle_type)
        )

    def make_notation(self, format: Any) -> PuzzleNotation:
        return PuzzleNotation(format, self.puzzle_type)

    def random(self, dice: Dice, size: int) -> Puzzle:
        return self.puzzle_type.random(dice, size)

    def stated_sizes(self) -> Sequence[int] | None:
        return self.puzzle_type.SIZES

    def run(
        self, puzzle: Puzzle, algorithm: Algorithm, max_cost: float, budget: int
    ) -> Result[Any]:
        return SEARCHES[algorithm](puzzle, max_cost, budget)

    @property
    def portable_types(self) -> tuple[type, ...]:
        return PuzzleNotation, self.puzzle_type

    # Searching.

    def space(self, puzzle: Puzzle, order: int) -> Space[Any]:
        altered: Any = _Altered(puzzle, moves=lambda state: list(puzzle.moves(state))[::order])
        return puzzle if order == 1 else altered

    def misread(self, puzzle: Puzzle, code: str) -> Any:
        """The puzzle as a student with one of its own mistakes understands it."""
        names = {each: f"{each}_if_{code.replace('-', '_')}" for each in MISREAD_METHODS}
        own = {
            key: getattr(puzzle, name) for key, name in names.items() if name in self.outline.lines
        }
        return _Altered(puzzle, **own, estimate=lambda state: 0)

    def search(self, puzzle: Puzzle, algorithm: Algorithm, max_depth: float) -> Result[Any]:
        return self.run(puzzle, algorithm, max_depth, self.budget)

    def cost_of(self, puzzle: Puzzle, path: Sequence[Any]) -> int:
        return sum(move.cost for move in moves_along(puzzle, path))

    def slips(self) -> Sequence[slips.Family]:
        if self.format.path == "moves":
            return (slips.BACKWARDS,)

        def with_start(puzzle: Puzzle, steps: Sequence[Any]) -> list[Any]:
            return [*self.notation.steps(puzzle, list(puzzle.starts())[:1]), *steps]

        return slips.BACKWARDS, (slips.Slip("omits-end:start", with_start),)

    # Making and reading puzzles.

    @cached_property
    def sizes(self) -> Sequence[int]:
        return self.stated_sizes() or puzzle_sizes.measured(self.format, self.random, self.run)

    def generate(self, recipe: PuzzleRecipe, dice: Dice) -> Puzzle:
        if recipe.input:
            return self._written_out(recipe.input)
        if recipe.unsolvable and self.format.promises_solution:
            raise Impossible(tr("the statement promises a solution"))
        count = _DRAWS_FOR_MAX if recipe.depth == "max" else 1
        draws = self._fitting(recipe, dice, _MOST_TRIES) if self._is_possible(recipe) else ()
        if not (found := list(islice(draws, count))):
            wanted = recipe.in_words()
            raise Impossible(
                tr(
                    "`random` gave no puzzle {wanted} at size {size}",
                    wanted=wanted,
                    size=recipe.size,
                )
            )
        return max(found, key=lambda each: each[1] or 0)[0]

    def _seems_possible(self, recipe: PuzzleRecipe) -> bool:
        """Many puzzles always have a solution. That is found out once, and not for every case."""
        is_doubtful = recipe.unsolvable or recipe.trivial
        return not is_doubtful or any(self._fitting(recipe, Dice("possible"), _TRIES_TO_RULE_OUT))

    def _fitting(
        self, recipe: PuzzleRecipe, dice: Dice, tries: int
    ) -> Iterator[tuple[Puzzle, int | None]]:
        states = 0
        for _ in range(tries):
            puzzle = self.random(dice, self._size_for(recipe.size, dice))
            if puzzle.is_valid():
                found = self.solve(puzzle)
                if recipe.allows(found.moves):
                    yield puzzle, found.moves
                if (states := states + found.generated) > _MOST_STATES_TO_DRAW:
                    return

    def _size_for(self, size: str, dice: Dice) -> int:
        if size not in SIZE_NAMES:
            return int(size)
        least, most = (LEAST_SIZE, *self.sizes)[SIZE_NAMES.index(size) :][:2]
        return dice.between(least, most)

    def _written_out(self, text: str) -> Puzzle:
        try:
            puzzle = self.notation.read_instance(tokens := Tokens(text))
        except InputError as error:
            raise Impossible(tr("it does not fit the format: {cause}", cause=error.cause)) from None
        if not tokens.at_end():
            raise Impossible(
                tr("{value!r} comes after the end of the puzzle", value=tokens.word("")[:20])
            )
        return puzzle

    def adopted(self, puzzle: Puzzle) -> Puzzle:
        return self._written_out(puzzle.write())

    def read_file(self, text: str) -> FileContent[Puzzle]:
        """An input; or any number of puzzles, whose values commas or semicolons may separate."""
        text = re.sub(r"\r*\n|\r", "\n", unicodedata.normalize("NFKC", text))
        text = re.sub("[\ufeff\u200b\x1a]", "", text)
        with suppress(InputError):
            if text.strip():
                return super().read_file(text)
        try:
            return self._read_several(text)
        except InputError:
            with suppress(InputError):
                return self._read_several(re.sub('[,;"]', " ", text))
            raise

    def _read_several(self, text: str) -> FileContent[Puzzle]:
        tokens, entries = Tokens(text), list[Entry[Puzzle]]()
        algorithm = next((each for each in self.format.algorithms if tokens.skip([each])), None)
        while not entries or not tokens.at_end():
            entries.append(Entry(self.notation.read_instance(tokens), tokens.line))
            if not tokens.at_line_end():
                raise tokens.error(
                    tr("{value!r} comes after the end of a puzzle", value=tokens.word("")[:20])
                )
        return FileContent(entries, algorithm, ())

    def shape_of(self, recipe: PuzzleRecipe) -> dict[str, Any] | None:
        return {"size": recipe.size} if recipe.input else None

    def malformed(self, puzzle: Puzzle) -> str | None:
        return None if puzzle.is_valid() else tr("the statement does not allow these values")

    def size(self, puzzle: Puzzle) -> tuple[int, ...]:
        """The letters of its input, and the bits of its numbers."""
        parts = re.findall(r"([0-9]{1,18})|\w", puzzle.write())
        return (sum(max(int(each or 0).bit_length(), 1) for each in parts),)

    def weight(self, puzzle: Puzzle) -> tuple[int, ...]:
        return *self.size(puzzle), sum(map(int, re.findall("[0-9]{1,18}", puzzle.write())))

    def smaller(self, puzzle: Puzzle) -> Iterator[Puzzle]:
        return (each for each in puzzle.smaller() if each.is_valid())

    # Showing them.

    def summary(self, case: Case) -> dict[str, list[Any]]:
        puzzles = self.read_case(case.input, case.answer)[0]
        return super().summary(case) | {"sizes": [one_line(each.write(), 24) for each in puzzles]}

    def draw(
        self,
        puzzle: Puzzle,
        shortest: Sequence[Any],
        theirs: Replay[Any] | None = None,
        whole: bool = False,
    ) -> Picture:
        return puzzle_drawing.draw(puzzle, shortest, theirs, whole)

    def draw_moment(self, puzzle: Puzzle, moment: Breach[Any], whole: bool) -> Picture:
        return puzzle_drawing.draw_moment(puzzle, moment)

    def about_states(self, say: Say) -> Iterator[str]:
        yield say("trace-states")

    def about_heuristic(self, say: Say) -> str:
        return say("heuristic-told" if "estimate" in self.outline.lines else "heuristic-none")

    def about_instance(self, say: Say) -> Iterator[str]:
        """A puzzle that writes its own input explains it too: in its messages, or in the story."""
        fields = self.outline.fields
        if "write" in self.outline.lines:
            yield from [say(f"input-{self.name}")] if self.name else ()
            return
        yield say("fields", names=_quoted(fields, say))
        if lists := [name for name, hint in fields.items() if "..." in hint]:
            yield say("fields-lists", names=_quoted(lists, say))

    def about_fields(self, say: Say) -> Iterator[str]:
        format, has_costs = self.format, self.notation.has_costs

        def accepted(one: PuzzleFormat) -> str:
            key = "cheapest" if one.wants_shortest and has_costs else one.accept
            return say(f"accept-{key}", moves=one.max_moves)

        if format.asks("path"):
            yield say("path-names" if format.path == "moves" else "path-states")
            yield about_joiner(format.joiner, say)
            yield from about_accepted(format, say, accepted)
        if format.asks("length"):
            yield say("length-cost" if has_costs else "length-moves")


def _quoted(names: Iterable[str], say: Say) -> str:
    return say("comma").join(f"`{each}`" for each in names)
