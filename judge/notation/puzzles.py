"""The notation of a small puzzle: its fields in order, and the names of its moves."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, fields
from itertools import pairwise
from typing import Any, Literal, get_type_hints

from judge.finding import Finding, Verdict
from judge.notation.format import FIELD, Format
from judge.notation.notation import Notation, Replay, Tokens
from judge.notation.paths import Names, PathStyle, Step
from judge.puzzle import Puzzle


@dataclass(frozen=True, kw_only=True)
class PuzzleFormat(Format):
    no_solution: str = "No"
    accept: Literal["shortest", "any"] = "shortest"


class PuzzleNotation(Notation[Puzzle, Any]):
    noun = "puzzle"
    has_costs = True

    def __init__(self, format: PuzzleFormat, puzzle_type: type[Puzzle]) -> None:
        self.format, self._type = format, puzzle_type
        hints = get_type_hints(puzzle_type)
        self.fields = {each.name: hints[each.name] for each in fields(puzzle_type)}
        words = re.findall(r"\w+", FIELD.sub(" ", f"{format.answer} {format.no_solution}"))
        self._style = Names(tuple(words))

    def read_instance(self, tokens: Tokens) -> Puzzle:
        typed = self.fields.items()
        return self._type(*(tokens.number(f) if t is int else tokens.word(f) for f, t in typed))

    def write_instance(self, puzzle: Puzzle) -> str:
        return " ".join(map(str, puzzle.values().values()))

    def path_style(self, puzzle: Puzzle) -> PathStyle:
        return self._style

    def path_word(self, word: str) -> str | None:
        return word if word.isalpha() and self.format.asks("path") else None

    def unpunctuated(self, format: PuzzleFormat) -> "PuzzleNotation":
        return PuzzleNotation(format, self._type)

    def is_trivial(self, puzzle: Puzzle) -> bool:
        return any(map(puzzle.is_goal, puzzle.starts()))

    def steps(self, puzzle: Puzzle, path: Sequence[Any]) -> list[Step]:
        """Of several moves between two states, the cheapest."""
        ways = ([e for e in puzzle.moves(here) if e.state == to] for here, to in pairwise(path))
        return [(min(moves, key=lambda each: each.cost).name,) for moves in ways]

    def replay(self, puzzle: Puzzle, steps: Sequence[Step]) -> Replay[Any]:
        return _best_walk(puzzle, steps)[0]

    def cost(self, puzzle: Puzzle, steps: Sequence[Step]) -> int:
        return _best_walk(puzzle, steps)[1]


def _best_walk(puzzle: Puzzle, steps: Sequence[Step]) -> tuple[Replay[Any], int]:
    """An answer does not name its start, so it is taken to mean the one where it fares best."""
    walks = (_walk(puzzle, start, steps) for start in puzzle.starts())
    return min(walks, key=lambda each: (bool(each[0].fault), -len(each[0].states), each[1]))


def _walk(puzzle: Puzzle, start: Any, steps: Sequence[Step]) -> tuple[Replay[Any], int]:
    states, cost = [start], 0
    for (name,) in steps:
        move = next((e for e in puzzle.moves(states[-1]) if e.name.lower() == name.lower()), None)
        if move is None:
            place, step = str(states[-1]), len(states)
            fault = Finding(Verdict.WA, "no-such-move", step=step, place=place, got=name[:30])
            return Replay(states, fault), cost
        states.append(move.state)
        cost += move.cost
    if puzzle.is_goal(states[-1]):
        return Replay(states), cost
    fault = Finding(Verdict.WA, "misses-goal", place=str(states[-1]))
    return Replay(states, fault, stops_short=True), cost
