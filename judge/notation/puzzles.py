"""The notation of a small puzzle: its own text, and the names of its moves or its states."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise
from typing import Any, Literal

from judge.finding import Finding, Verdict
from judge.notation.format import FIELD, Format, require
from judge.notation.notation import Graph, Notation, Replay, Tokens
from judge.notation.paths import NAME, Names, Step
from judge.puzzle import Puzzle, read_one
from judge.search import Move
from judge.wording import retold, tr

_PART = r"""[^\s,;:='"\[\](){}#]"""
_BARE_NAME = rf"{_PART}*(?![.!?]){_PART}(?:\([^()\n]*\))?"
"""A name among punctuation, without the end of a sentence."""


@dataclass(frozen=True, kw_only=True)
class PuzzleFormat(Format):
    no_solution: str = "No"
    path: Literal["moves", "states"] = "moves"
    """Whether a solution lists its moves or its states."""
    joiner: Literal[" ", "\n", ", ", " -> "] = " "
    """What stands between two of those."""

    def __post_init__(self) -> None:
        super().__post_init__()
        require(
            "first-shortest" not in self.accepts, "accept", tr("needs moves with a fixed order")
        )


@cache
def style_of(format: PuzzleFormat, pattern: str | None) -> Names:
    reserved = re.findall(r"[^\W\d]\w*", FIELD.sub(" ", f"{format.answer} {format.no_solution}"))
    after = format.answer.partition("{path}")[2].strip()
    is_closed = bool(re.match(r"[^\d{-]", after)) or not after and format.batching == "single"
    names_moves = format.path == "moves"
    return Names(
        names_moves, format.joiner, tuple(reserved), is_closed, names_moves and pattern or NAME
    )


class PuzzleNotation(Notation[Puzzle, Any]):
    noun = "puzzle"
    has_costs = True
    format: PuzzleFormat

    def __init__(self, format: PuzzleFormat, puzzle_type: type[Puzzle]) -> None:
        self.format, self._type, self._pattern = format, puzzle_type, puzzle_type.MOVE_PATTERN
        # A name that has digits or brackets must stay in one piece.
        own = self._pattern if format.path == "moves" else rf"{_BARE_NAME}|\([^()\n]*\)"
        self.word_pattern = f"(?i:{own or _BARE_NAME})"

    def read_words(self, words: Sequence[str]) -> tuple[Puzzle | str, int]:
        return read_one(self._type, words)

    def read_instance(self, tokens: Tokens) -> Puzzle:
        found, count = self.read_words(tokens.rest())
        for _ in range(count):
            tokens.word("")
        if isinstance(found, str):
            raise tokens.error(retold(found))
        return found

    def write_instance(self, puzzle: Puzzle) -> str:
        return puzzle.write()

    def path_style(self, puzzle: Puzzle | None = None) -> Names:
        return style_of(self.format, self._pattern)

    def state_style(self, puzzle: Puzzle | None = None) -> Names:
        return Names(False, self.format.joiner, self.path_style().reserved, may_be_numbers=True)

    def graph(self, puzzle: Puzzle) -> Graph:
        return Graph(
            puzzle, lambda state: (puzzle.describe(state),), spelling=lambda e: (spelling(e[0]),)
        )

    def path_word(self, word: str) -> str | None:
        is_of_path = self.format.asks("path") and self.path_style().can_spell(word)
        is_of_trace = self.format.has_trace and self.state_style().can_spell(word)
        return word if is_of_path or is_of_trace else None

    def unpunctuated(self, format: PuzzleFormat) -> "PuzzleNotation":
        return self.with_format(replace(format, joiner=" "))

    def is_trivial(self, puzzle: Puzzle) -> bool:
        return any(map(puzzle.is_goal, puzzle.starts()))

    def steps(self, puzzle: Puzzle, path: Sequence[Any]) -> list[Step]:
        if self.format.path == "states":
            return [(puzzle.describe(state),) for state in path]
        return [(move.name,) for move in moves_along(puzzle, path)]

    def replay(self, puzzle: Puzzle, steps: Sequence[Step]) -> Replay[Any]:
        return self._best_walk(puzzle, steps)[0]

    def cost(self, puzzle: Puzzle, steps: Sequence[Step]) -> int:
        return self._best_walk(puzzle, steps)[1]

    def regrouped(self, puzzle: Puzzle, steps: Sequence[Step]) -> Sequence[Step]:
        """`A -> B` for `A->B`, or `a->b` for `a b`: the letters and digits alone name each move."""
        printed = {_letters(name): spelling(name) for (name,) in steps}
        text, at, found = "".join(_letters(name) for (name,) in steps), 0, list[Step]()
        state = next(iter(puzzle.starts()))
        while self.format.path == "moves" and (move := _spelled_at(puzzle.moves(state), text, at)):
            if printed.get(_letters(move.name), spelling(move.name)) != spelling(move.name):
                break  # `x+1` is no slip of punctuation for `x-1`.
            found.append((move.name,))
            state, at = move.state, at + len(_letters(move.name))
        return found if found and at == len(text) else steps

    def _best_walk(self, puzzle: Puzzle, steps: Sequence[Step]) -> tuple[Replay[Any], int]:
        """Moves do not name their start, so they are taken to mean the one where they fare best."""
        starts, names = list(puzzle.starts()), [name for (name,) in steps]
        if self.format.path == "states":
            first = "".join(names[:1])
            if not (
                named := [e for e in starts if spelling(puzzle.describe(e)) == spelling(first)]
            ):
                expected = puzzle.describe(starts[0])
                fault = Finding(Verdict.WA, "wrong-first-state", expected=expected, got=first[:30])
                return Replay(starts[:1], fault), 0
            starts, names = named, names[1:]
        walks = (self._walk(puzzle, start, names) for start in starts)
        return min(walks, key=lambda each: (bool(each[0].fault), -len(each[0].states), each[1]))

    def _walk(self, puzzle: Puzzle, start: Any, names: Sequence[str]) -> tuple[Replay[Any], int]:
        states, cost, by_state = [start], 0, self.format.path == "states"
        for name in names:
            wanted, moves = spelling(name), puzzle.moves(states[-1])
            fits = (
                e
                for e in moves
                if spelling(puzzle.describe(e.state) if by_state else e.name) == wanted
            )
            if (move := min(fits, key=lambda each: each.cost, default=None)) is None:
                code, place = (
                    "no-such-state" if by_state else "no-such-move",
                    puzzle.describe(states[-1]),
                )
                fault = Finding(Verdict.WA, code, step=len(states), place=place, got=name[:30])
                return Replay(states, fault), cost
            states.append(move.state)
            cost += move.cost
        if puzzle.is_goal(states[-1]):
            return Replay(states), cost
        fault = Finding(Verdict.WA, "misses-goal", place=puzzle.describe(states[-1]))
        return Replay(states, fault, stops_short=True), cost


def moves_along(puzzle: Puzzle, path: Sequence[Any]) -> list[Move]:
    """Of several moves between two states, the cheapest."""
    ways = ([e for e in puzzle.moves(here) if e.state == to] for here, to in pairwise(path))
    return [min(moves, key=lambda each: each.cost) for moves in ways]


def _spelled_at(moves: Iterable[Move], text: str, at: int) -> Move | None:
    """The move whose letters stand here; of several the longest, if there is one such."""
    fitting = {
        each: len(e) for each in moves if (e := _letters(each.name)) and text.startswith(e, at)
    }
    longest = [each for each in fitting if fitting[each] == max(fitting.values())]
    return longest[0] if len(longest) == 1 else None


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


def spelling(name: str) -> str:
    """Names that differ only in case or white space are one name."""
    return "".join(name.lower().split())
