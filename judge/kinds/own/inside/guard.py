"""A teacher's puzzle with each of its answers checked, so that a fault is named where it is."""

import inspect
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import is_dataclass
from typing import Any

from judge.kinds.own.inside.watchdog import Watchdog
from judge.puzzle import Puzzle, field_types, is_readable
from judge.search import Move
from judge.wording import english

_MOST_AT_ONCE = 100_000
"""Of starts, or of moves from one state."""


class Fault(Exception):
    def __init__(self, cause: str, where: Any) -> None:
        """`where` is a line, the name of a method, or a generator that has just yielded."""
        super().__init__(cause)
        frame = getattr(where, "gi_frame", None)
        self.where = frame.f_lineno if frame else where


def shown(value: object) -> str:
    try:
        return repr(value)[:80]
    except ValueError:  # Python refuses to write a number of thousands of digits.
        return "..."


def check_class(puzzle_type: type[Puzzle]) -> None:
    if missing := sorted(puzzle_type.__abstractmethods__):
        raise Fault(
            english("the class lacks the method {missing}", missing=" and ".join(missing)), "class"
        )
    if not inspect.ismethod(puzzle_type.random):
        raise Fault(english("random needs @classmethod above it"), "random")
    if not is_dataclass(puzzle_type):
        raise Fault(english("the class needs @dataclass(frozen=True) above it"), "class")
    own = [name for name in ("read", "write") if name in vars(puzzle_type)]
    for name, hint in field_types(puzzle_type).items():
        if hasattr(Puzzle, name):
            raise Fault(
                english("the field {name} has the name of a method of Puzzle", name=name), "class"
            )
        if not (is_readable(hint) or len(own) == 2):
            advice = english(
                "use int, str, or tuples such as tuple[int, ...], or else write `read` and `write`"
            )
            raise Fault(
                english(
                    "the field {name} has a type that has no default text; {advice}",
                    name=name,
                    advice=advice,
                ),
                "class",
            )


class Guarded:
    """A search space. `name_pattern` is what a printed name must match, if names are printed."""

    def __init__(
        self, puzzle: Any, name_pattern: re.Pattern[str] | None, watchdog: Watchdog
    ) -> None:
        self.puzzle, self._name_pattern, self._watchdog = puzzle, name_pattern, watchdog
        self._spellings: dict[str, str] = {}

    def starts(self) -> list[Any]:
        states = []
        for state, where in self._listed("starts", self.puzzle.starts()):
            self._check_state(state, where)
            states.append(state)
        if not states:
            raise Fault(english("starts gives no state"), "starts")
        return states

    def moves(self, state: Any, method: str = "moves") -> list[Move]:
        self._watchdog.calls += 1
        moves, by_name = [], dict[str, Move]()
        for move, where in self._listed(method, getattr(self.puzzle, method)(state)):
            if type(move) is not Move:
                raise Fault(
                    english(
                        "{method} must give Move(name, state), and gave {move}",
                        method=method,
                        move=shown(move),
                    ),
                    where,
                )
            name, child, cost = move
            if type(cost) is not int or cost < 0:
                why = (
                    english("is negative")
                    if isinstance(cost, int | float) and cost < 0
                    else english("must be a whole number")
                )
                raise Fault(
                    english(
                        "the move {name} has the cost {cost}, which {why}",
                        name=shown(name),
                        cost=shown(cost),
                        why=why,
                    ),
                    where,
                )
            self._check_state(child, where)
            other = by_name.setdefault(self._spelling(name, where), move)
            if self._name_pattern and other.state != child:
                both = english("{name} and {name2}", name=shown(other.name), name2=shown(name))
                raise Fault(
                    english(
                        "an answer could not tell the moves {both} from {state} apart",
                        both=both,
                        state=shown(state),
                    ),
                    where,
                )
            moves.append(move)
        return moves

    def is_goal(self, state: Any) -> bool:
        return bool(self.puzzle.is_goal(state))

    def estimate(self, state: Any) -> int:
        guess = self.puzzle.estimate(state)
        if not isinstance(guess, int | float) or not guess >= 0:
            cause = english(
                "the estimate for {state} is {guess}, and must be 0 or more",
                state=shown(state),
                guess=shown(guess),
            )
            raise Fault(cause, "estimate")
        return int(min(guess, 2**62))

    def check_estimates(self, path: Sequence[Any]) -> None:
        """Along a path to a goal, whose cost is no less than the least."""
        left = 0
        for index in reversed(range(len(path))):
            if index + 1 < len(path):
                left += min(e.cost for e in self.moves(path[index]) if e.state == path[index + 1])
            if (guess := self.estimate(path[index])) > left:
                truth = english("a goal can be reached from there at a cost of {left}", left=left)
                raise Fault(
                    english(
                        "the estimate overshoots: it is {guess} for {path}, and {truth}",
                        guess=guess,
                        path=shown(path[index]),
                        truth=truth,
                    ),
                    "estimate",
                )

    def _listed(self, method: str, given: Any) -> Iterator[tuple[Any, Any]]:
        """Each item, with where it came from."""
        if isinstance(given, str | Move) or not isinstance(given, Iterable):
            raise Fault(
                english(
                    "{method} must return a list or yield, and returned {given}",
                    method=method,
                    given=shown(given),
                ),
                method,
            )
        where = given if inspect.isgenerator(given) else method
        for count, item in enumerate(given):
            if count == _MOST_AT_ONCE:
                raise Fault(
                    english(
                        "{method} gives over {most_at_once:,} at once; is it endless?",
                        method=method,
                        most_at_once=_MOST_AT_ONCE,
                    ),
                    where,
                )
            yield item, where

    def _check_state(self, state: Any, where: Any) -> None:
        try:
            hash(state)
        except TypeError:
            advice = english("use a tuple for a list, and a frozenset for a set")
            raise Fault(
                english(
                    "the state {state} is unhashable; {advice}", state=shown(state), advice=advice
                ),
                where,
            ) from None
        if state is None:
            raise Fault(english("a state cannot be None"), where)

    def _spelling(self, name: Any, where: Any) -> str:
        if not isinstance(name, str):
            raise Fault(
                english("a move's name must be text, and {name} is not", name=shown(name)), where
            )
        if name not in self._spellings:
            check_name(name, self._name_pattern, where)
            self._spellings[name] = "".join(name.lower().split())
        return self._spellings[name]


def check_name(name: str, pattern: re.Pattern[str] | None, where: Any) -> None:
    if pattern and not pattern.fullmatch(name):
        raise Fault(
            english(
                "{name} could not be read back from an answer. The name of a move or a state "
                "is one word, such as flip3, A->B or pour(1,2), with no quote and none of , ; "
                ": = [ ] {{ }}. It is no word of the answer's own, and no bare number if the "
                "length follows it",
                name=shown(name),
            ),
            where,
        )
