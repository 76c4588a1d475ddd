"""How one kind's instances and paths are written, and how instances make up an input."""

import re
import string
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from judge.errors import InputError
from judge.finding import Finding
from judge.notation.format import Format
from judge.notation.paths import PathStyle, Step, fold
from judge.search import Space
from judge.wording import tr

Instance = TypeVar("Instance")
"""One question of an input, such as one maze."""
State = TypeVar("State")
AnyNotation = TypeVar("AnyNotation", bound="Notation[Any, Any]")

_VISIBLE = re.compile(r"\S")


@dataclass(frozen=True)
class Input(Generic[Instance]):
    instances: tuple[Instance, ...]
    algorithm: str | None = None


@dataclass(frozen=True)
class Replay(Generic[State]):
    states: Sequence[State]
    """Where the path went while it was legal, the start included."""
    fault: Finding | None = None
    stray: State | None = None
    """Where the bad step tried to go."""
    stops_short: bool = False
    """Every step is legal, and the last is not at a goal."""


@dataclass(frozen=True)
class Graph:
    """An instance as a student's search sees it, and how a trace writes each of its states."""

    space: Space[Any]
    """Its estimate is the statement's heuristic, or 0 where that lays down none."""
    step_of: Callable[[Any], Step]
    place_of: Callable[[Any], Any] = lambda state: state
    """A state as a path has it."""
    spelling: Callable[[Step], Step] = tuple
    """The same for all ways to write one state."""

    def name_of(self, state: Any) -> Step:
        return self.spelling(self.step_of(state))


class Tokens:
    """A cursor over the white-space-separated words of an input."""

    _WORD = re.compile(r"\s*(\S+)")

    def __init__(self, text: str, commas_separate: bool = False) -> None:
        self._text = text.replace(",", " ") if commas_separate else text
        self._at = 0

    def at_end(self) -> bool:
        return not self._WORD.match(self._text, self._at)

    def skip(self, words: Sequence[str]) -> bool:
        """Pass these words if they come next."""
        start = self._at
        if all(not self.at_end() and self.word("") == word for word in words):
            return True
        self._at = start
        return False

    def word(self, what: str) -> str:
        match = self._WORD.match(self._text, self._at)
        if not match:
            raise self.error(tr("the input ends where {what} should be", what=what))
        self._at = match.end()
        return match[1]

    def number(self, what: str) -> int:
        word = self.word(what)
        if not re.fullmatch("[0-9]{1,9}", word):
            raise self.error(
                tr("{what} should be a number, not {word!r}", what=what, word=word[:20])
            )
        return int(word)

    def symbols(self, count: int, alphabet: str, separator: str) -> str:
        """The next `count` one-character cells, whether spaced or packed."""
        gaps = str.maketrans("", "", string.whitespace + separator)
        cells, at = "", self._at
        # Taking as many characters as there are cells still to find can never take too many.
        while len(cells) < count and (chunk := self._text[at : at + count - len(cells)]):
            cells += chunk.translate(gaps)
            at += len(chunk)
        if len(cells) < count or cells.translate(str.maketrans("", "", alphabet)):
            raise self.error(
                tr(
                    "{count} cells, each one of {alphabet}, should follow",
                    count=count,
                    alphabet=" ".join(alphabet),
                )
            )
        self._at = at
        return cells

    def rest(self) -> list[str]:
        """The words that are left, without passing them."""
        return self._text[self._at :].split()

    def next_line(self) -> str | None:
        """The next whole line, with its spaces. What is left of the present one is passed over."""
        if self._at and self._text[self._at - 1] != "\n":
            self._at = self._text.find("\n", self._at) + 1 or len(self._text)
        if self._at == len(self._text):
            return None
        start, self._at = self._at, self._text.find("\n", self._at) + 1 or len(self._text)
        return self._text[start : self._at].rstrip("\r\n")

    def lines_in_block(self, spaces_count: bool) -> int:
        """Pass any empty lines, and count the lines from there to the next empty one."""

        def is_filled(line: str | None) -> bool:
            return bool(line and (spaces_count or line.strip()))

        start = self._at
        while (line := self.next_line()) is not None and not is_filled(line):
            start = self._at
        count = 0
        while is_filled(line):
            count, line = count + 1, self.next_line()
        self._at = start
        return count

    def at_line_end(self) -> bool:
        following = self._WORD.match(self._text, self._at)
        return not following or "\n" in following[0]

    @property
    def line(self) -> int:
        """That of the last thing that was read."""
        return self._text.count("\n", 0, max(self._at - 1, 0)) + 1

    def error(self, cause: str) -> InputError:
        return InputError(cause, line=self.line)


class Notation(ABC, Generic[Instance, State]):
    noun: str
    format: Format
    has_costs = False
    """Or else every move costs one."""
    unit = 1
    """What a length of 1 costs. Costs are whole numbers, so that they compare exactly."""
    tolerance = 0.0
    """By how much a printed length may be off."""
    miscounts: Mapping[str, Callable[[Any], int]] = {
        "counts-cells:more": lambda instance: 1,
        "counts-cells:fewer": lambda instance: -1,
    }
    """The slips of convention in a length, each with what it adds to that of an instance."""
    word_pattern = "[A-Za-z]+"
    """What `path_word` is asked about."""
    commas_separate = False
    """In an input."""

    @abstractmethod
    def read_instance(self, tokens: Tokens) -> Instance: ...

    @abstractmethod
    def write_instance(self, instance: Instance) -> str: ...

    @abstractmethod
    def path_style(self, instance: Instance) -> PathStyle: ...

    @abstractmethod
    def path_word(self, word: str) -> str | None:
        """How the format spells a word that is no number, if that can be part of a path."""

    @abstractmethod
    def unpunctuated(self, format: Any) -> "Notation[Instance, State]":
        """For a format like this one, in which nothing but spaces sets steps apart."""

    @abstractmethod
    def is_trivial(self, instance: Instance) -> bool:
        """The start is the goal."""

    @abstractmethod
    def steps(self, instance: Instance, path: Sequence[State]) -> list[Step]: ...

    @abstractmethod
    def replay(self, instance: Instance, steps: Sequence[Step]) -> Replay[State]:
        """Follow the steps under the rules. Without a fault, they lead from start to goal."""

    @abstractmethod
    def graph(self, instance: Instance) -> Graph: ...

    @abstractmethod
    def state_style(self, instance: Instance) -> PathStyle:
        """For a trace."""

    def is_hopeless(self, instance: Instance) -> bool:
        """Whether it takes no search to see that there is no solution."""
        return False

    @property
    def path_field(self) -> str:
        """How a message names a missing path: a key of the catalogue's `field`, and its value."""
        return "path"

    def first_step(self, instance: Instance) -> Step:
        """How the step that names the start begins, where steps name states."""
        return ()

    def last_step(self, instance: Instance) -> Step:
        """The same for the goal."""
        return ()

    def moves(self, instance: Instance, steps: Sequence[Step]) -> int:
        """Of a legal path."""
        return len(steps) - (0 if self.path_style(instance).names_moves else 1)

    def cost(self, instance: Instance, steps: Sequence[Step]) -> int:
        return self.moves(instance, steps)

    def in_lengths(self, cost: int) -> float:
        return cost if self.unit == 1 else round(cost / self.unit, 8)

    def length_of(self, cost: int) -> float:
        """What `{length}` should be for a path of this cost."""
        return self.in_lengths(cost) + self.format.length_offset

    def is_same_length(self, printed: float | None, length: float | None) -> bool:
        if printed is None or length is None:
            return printed == length
        return abs(printed - length) <= self.tolerance

    def regrouped(self, instance: Instance, steps: Sequence[Step]) -> Sequence[Step]:
        """The steps that are meant, if punctuation can have split or joined them."""
        return steps

    def is_rounded(self, printed: float, length: float) -> bool:
        """Whether it is the length but for too few decimals."""
        return printed in (round(length, 1), round(length, 2))

    def echo(self, instance: Instance) -> str:
        """What `{input}` should be."""
        return self.write_instance(instance)

    def read_echo(self, instance: Instance, text: str, at: int) -> int | None:
        """Where the echo ends, if it stands here. The input's own text is as good."""
        for version in dict.fromkeys((self.echo(instance), self.write_instance(instance))):
            due, end = "".join(fold(version).split()), at
            for wanted in due:
                if not (found := _VISIBLE.search(text, end)) or found[0] != wanted:
                    break
                end = found.end()
            else:
                return end
        return None

    def with_format(self: AnyNotation, format: Format) -> AnyNotation:
        """For a format that differs in what it accepts, or in its answer's words."""
        other = copy(self)
        other.format = format
        return other

    def read_input(self, text: str) -> Input[Instance]:
        tokens = Tokens(text, self.commas_separate)
        algorithm = self._read_algorithm(tokens)
        instances = self._read_batch(tokens)
        if not tokens.at_end():
            raise tokens.error(
                tr("{value!r} comes after the end of the input", value=tokens.word("")[:20])
            )
        return Input(tuple(instances), algorithm)

    def _read_algorithm(self, tokens: Tokens) -> str | None:
        if not self.format.algorithms:
            return None
        name = tokens.word(tr("the algorithm"))
        if name not in self.format.algorithms:
            raise tokens.error(
                tr(
                    "the algorithm must be {algorithms}",
                    algorithms=tr(" or ").join(self.format.algorithms),
                )
            )
        return name

    def _read_batch(self, tokens: Tokens) -> list[Instance]:
        batching = self.format.batching
        if batching in ("single", "count"):
            count = 1 if batching == "single" else tokens.number(tr("the count"))
            return [self.read_instance(tokens) for _ in range(count)]
        instances = []
        while not tokens.at_end():
            if batching == "sentinel" and tokens.skip(self.format.sentinel.split()):
                break
            instances.append(self.read_instance(tokens))
        return instances

    def write_input(self, given: Input[Instance]) -> str:
        """The canonical text, which is all that a student's program is ever fed."""
        lines = [given.algorithm] if given.algorithm else []
        if self.format.batching == "count":
            lines.append(str(len(given.instances)))
        parts = list(map(self.write_instance, given.instances))
        if self.format.batching == "sentinel":
            parts.append(self.format.sentinel)
        lines += ["\n\n".join(parts)] if parts and self.format.sets_apart else parts
        return "".join(f"{line}\n" for line in lines)
