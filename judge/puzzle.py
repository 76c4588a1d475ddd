"""The base of a small puzzle. A frozen dataclass with four methods is a whole kind."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields, replace
from typing import Any

from judge.dice import Dice
from judge.search import Move


@dataclass(frozen=True)
class Puzzle(ABC):
    """One instance, which is its own search space. Its fields, numbers or words, are the input."""

    @abstractmethod
    def starts(self) -> Iterable[Any]: ...

    @abstractmethod
    def moves(self, state: Any) -> Iterable[Move]:
        """Each costs more than 0. Its name is a word that begins with a letter, in any case."""

    @abstractmethod
    def is_goal(self, state: Any) -> bool: ...

    @classmethod
    @abstractmethod
    def random(cls, dice: Dice, size: int) -> "Puzzle": ...

    def estimate(self, state: Any) -> int:
        return 0

    def is_valid(self) -> bool:
        """Whether the statement allows these fields. Shrinking and `case add` ask."""
        return True

    def values(self) -> dict[str, Any]:
        return {each.name: getattr(self, each.name) for each in fields(self)}

    def smaller(self) -> Iterator["Puzzle"]:
        """With one number lower, or one word shorter; the boldest change first."""
        for name, value in self.values().items():
            if isinstance(value, int):
                lower: list[Any] = [n for n in (1, value // 2, value - 1) if 0 < n < value]
            else:
                lower = [value[:at] + value[at + 1 :] for at in range(len(value)) if value[1:]]
            yield from (replace(self, **{name: each}) for each in lower)
