"""The base of a small puzzle. A frozen dataclass with four methods is a whole kind."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields, replace
from functools import cache
from operator import length_hint
from typing import Any, ClassVar, get_args, get_origin, get_type_hints

from judge.dice import Dice
from judge.search import Move
from judge.wording import english

LEAST_SIZE = 3
_DRAWS_TO_SHRINK = 8


class Puzzle(ABC):
    """One instance, which is its own search space. Its fields are the input."""

    SIZES: ClassVar[tuple[int, int, int] | None] = None
    """The most that a small, a medium and a large case pass to `random`. None has them measured."""
    MOVE_PATTERN: ClassVar[str | None] = None
    """A regular expression for every move's name, which tells a path from other words."""

    @abstractmethod
    def starts(self) -> Iterable[Any]: ...

    @abstractmethod
    def moves(self, state: Any) -> Iterable[Move]: ...

    @abstractmethod
    def is_goal(self, state: Any) -> bool: ...

    @classmethod
    @abstractmethod
    def random(cls, dice: Dice, size: int) -> "Puzzle":
        """For any size from 3 up."""

    def estimate(self, state: Any) -> int:
        """Never more than the cost that is left."""
        return 0

    def is_valid(self) -> bool:
        """Whether the statement allows these fields."""
        return True

    @classmethod
    def read(cls, words: Iterator[str]) -> "Puzzle":
        """From the next words of an input. It raises ValueError if they make no puzzle."""
        return cls(*(_read(hint, words, name) for name, hint in field_types(cls).items()))

    def write(self) -> str:
        """The input that a student's program gets."""
        text = ""
        for name, hint in field_types(type(self)).items():
            value = getattr(self, name)
            text += (
                f"\n{_as_lines(hint, value)}\n" if _is_list(hint) else f"{_as_words(hint, value)} "
            )
        return "\n".join(filter(None, map(str.strip, text.split("\n"))))

    def smaller(self) -> Iterator["Puzzle"]:
        """Simpler puzzles, with which to show a mistake. Those that are not valid are dropped."""
        if type(self).is_valid is Puzzle.is_valid:
            # Nothing says which fields make sense together, so only `random` can be trusted.
            for size in range(LEAST_SIZE, 2 * LEAST_SIZE + 1):
                yield from (self.random(Dice(size, n), size) for n in range(_DRAWS_TO_SHRINK))
            return
        puzzle: Any = self
        for name, hint in field_types(type(self)).items():
            yield from (replace(puzzle, **{name: e}) for e in _lower(hint, getattr(self, name)))

    def describe(self, state: Any) -> str:
        """A state in a message, and in a path that lists states."""
        return str(state)

    def draw(self, state: Any) -> Iterable[Iterable[object]]:
        """A state as rows of cells."""
        if not isinstance(state, tuple):
            return [[self.describe(state)]]
        return state if state and all(isinstance(each, tuple) for each in state) else [state]


def read_one(puzzle_type: type[Puzzle], words: Sequence[str]) -> tuple[Any, int]:
    """A puzzle, or the reason why the words make none; and how many words were taken."""
    left = iter(words)
    try:
        found: Any = puzzle_type.read(left)
    except StopIteration:
        found = english("the input ends inside a puzzle")
    except ValueError as error:
        found = str(error)
    return found, len(words) - length_hint(left)


@cache
def field_types(puzzle_type: Any) -> dict[str, Any]:
    """Only the fields' hints are evaluated. An exported checker's Python may not know others."""
    given = {each.name: each.type for each in fields(puzzle_type) if each.init}
    return get_type_hints(
        type("Fields", (), {"__annotations__": given, "__module__": puzzle_type.__module__})
    )


def is_readable(hint: Any) -> bool:
    """Whether the default `read` and `write` can handle a field of this type."""
    parts = [each for each in get_args(hint) if each is not ...]
    return (
        hint in (int, str)
        or get_origin(hint) is tuple
        and bool(parts)
        and all(map(is_readable, parts))
    )


def _is_list(hint: Any) -> bool:
    """A tuple of any length, which is written with that length first."""
    return ... in get_args(hint)


def _read(hint: Any, words: Iterator[str], name: str) -> Any:
    if _is_list(hint):
        count = _read(int, words, english("the length of {name}", name=name))
        return tuple([_read(get_args(hint)[0], words, name) for _ in range(count)])
    if get_args(hint):
        return tuple([_read(each, words, name) for each in get_args(hint)])
    if (word := next(words, None)) is None:
        raise ValueError(english("the input ends where {name} should be", name=name))
    if hint is int and not re.fullmatch("-?[0-9]{1,18}", word):
        raise ValueError(
            english("{name} should be a whole number, not {word!r}", name=name, word=word[:20])
        )
    return hint(word)


def _as_words(hint: Any, value: Any) -> str:
    if _is_list(hint):
        return " ".join([str(len(value)), *(_as_words(get_args(hint)[0], each) for each in value)])
    return " ".join(map(_as_words, get_args(hint), value)) if get_args(hint) else str(value)


def _as_lines(hint: Any, items: Sequence[Any]) -> str:
    item = get_args(hint)[0]
    return f"{len(items)}\n" + (" " if item is int else "\n").join(
        _as_words(item, e) for e in items
    )


def _lower(hint: Any, value: Any) -> list[Any]:
    """A number nearer to 0, or a word or a list with less in it; the boldest change first."""
    if hint is int:
        return [n for n in (1, value // 2, value - 1) if 0 < n < value]
    if (hint is not str and not _is_list(hint)) or len(value) < 2:
        return []
    half = len(value) // 2
    singles = (value[:at] + value[at + 1 :] for at in range(len(value)))
    return [value[:half], value[half:], *singles]
