"""What kinds on a grid share: a size in the input, and four directions with a letter each."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from judge.notation.format import Format, added, require
from judge.notation.notation import Instance, Notation, State, Tokens
from judge.notation.paths import Letters, Spelled, Step
from judge.text import counted
from judge.wording import tr

UP, DOWN, LEFT, RIGHT = range(4)
OFFSETS = ((-1, 0), (1, 0), (0, -1), (0, 1))
OPPOSITE = (DOWN, UP, RIGHT, LEFT)
MOVE_NAMES = ("up", "down", "left", "right")
_SPELLED_OUT = {
    name: way
    for names in (MOVE_NAMES, ("north", "south", "west", "east"), "上下左右")
    for way, name in enumerate(names)
}

AnyGridFormat = TypeVar("AnyGridFormat", bound="GridFormat")


@dataclass(frozen=True, kw_only=True)
class GridFormat(Format):
    header: str = "none"
    rows: tuple[int, int] = (3, 3)
    """The least and the most rows: up to 2,000 for a maze, and 2 to 5 for a board."""
    cols: tuple[int, int] = (3, 3)
    """The least and the most columns."""
    letters: str = "UDLR"
    """The letters for up, down, left and right, in that order, such as `"NSWE"`."""
    words: tuple[str, ...] = added(())
    """For `path = "words"`, the words for up, down, left and right, if not those. They may hold
    punctuation."""
    path: str = "letters"
    joiner: str = added(" ")
    """What stands between the words or the cells of a path."""

    def __post_init__(self) -> None:
        self._check_sizes()
        super().__post_init__()
        self._check_letters()
        self._check_words()

    def _check_sizes(self) -> None:
        for key, (least, most) in (("rows", self.rows), ("cols", self.cols)):
            require(1 <= least <= most, key, tr("must be [least, most], from 1 up"))
        require(
            self.header != "size" or self.rows == self.cols,
            "cols",
            tr('must equal rows when header is "size"'),
        )

    def _check_letters(self) -> None:
        letters = self.letters.upper()
        require(
            len(set(letters)) == len(letters) == 4 and self.letters.isascii() and letters.isalpha(),
            "letters",
            tr("must be four different letters: up, down, left, right"),
        )
        # "NESW" would make E mean down. Turning an axis round, as "DULR" does, may be meant.
        for usual in ("UDLR", "NSWE"):
            require(
                set(letters) != set(usual) or set(letters[:2]) == set(usual[:2]),
                "letters",
                tr('go in the order up, down, left, right, as in "{usual}"', usual=usual),
            )

    def _check_words(self) -> None:
        bare = {bare_word(each).lower() for each in self.move_words} - {""}
        require(
            len(bare) == len(self.move_words) == len(self.move_names),
            "words",
            tr(
                "must be different words, one for each of: {move_names}",
                move_names=", ".join(self.move_names),
            ),
        )

    @property
    def move_names(self) -> tuple[str, ...]:
        return MOVE_NAMES

    @property
    def move_words(self) -> tuple[str, ...]:
        return self.words or tuple(each.title().replace("-", "") for each in self.move_names)

    @property
    def names_moves(self) -> bool:
        return self.path in ("letters", "words")

    @property
    def spellings(self) -> Sequence[str]:
        """How a path writes each direction."""
        return self.move_words if self.path == "words" else self.letters

    @property
    def alphabetical_order(self) -> list[int]:
        """The directions, sorted by how they are spelled."""
        return sorted(range(len(self.spellings)), key=lambda way: self.spellings[way].upper())

    def broken_size_promise(self, rows: int, cols: int) -> str | None:
        for noun, size, (least, most) in (("row", rows, self.rows), ("column", cols, self.cols)):
            if not least <= size <= most:
                span = tr("{least} to {most}", least=least, most=most)
                return tr(
                    "it has {size}; the statement promises {allowed}",
                    size=counted(size, noun),
                    allowed=least if least == most else span,
                )
        if self.header == "size" and rows != cols:
            return tr("it is {rows}x{cols}; the statement promises a square", rows=rows, cols=cols)
        return None

    def nearest_size(self, rows: int, cols: int) -> tuple[int, int]:
        if self.header == "size":
            rows = cols = round((rows * cols) ** 0.5)
        return min(max(rows, self.rows[0]), self.rows[1]), min(
            max(cols, self.cols[0]), self.cols[1]
        )


def opposite_letters(steps: Sequence[Step]) -> list[Step]:
    return [(OPPOSITE[way],) for (way,) in steps]


def bare_word(word: str) -> str:
    return re.sub(r"[\W_]", "", word)


def unpunctuated_words(format: AnyGridFormat) -> AnyGridFormat:
    return replace(format, words=tuple(map(bare_word, format.words)), joiner=" ")


def directions_style(format: GridFormat, order: Sequence[int] = ()) -> Letters | Spelled:
    """`order` says which of the format's spellings each direction takes, if not its own."""
    spellings = [format.spellings[way] for way in order] or format.spellings
    if format.path == "words":
        return Spelled(tuple(spellings), format.joiner)
    return Letters("".join(spellings))


class GridNotation(Notation[Instance, State]):
    format: GridFormat

    def path_word(self, word: str) -> str | None:
        """A word will do for a letter, and a letter for a word."""
        format = self.format
        if not (format.asks("path") and format.names_moves):
            return None
        ways = [format.letters.upper().find(letter) for letter in word.upper()]
        if format.path == "letters" and -1 not in ways:
            return word
        bare = list(map(bare_word, format.spellings))
        known = _SPELLED_OUT | {each.lower(): way for way, each in enumerate(bare)}
        ways = [known[word.lower()]] if word.lower() in known else ways
        return None if -1 in ways else " ".join(bare[way] for way in ways)

    @property
    def path_field(self) -> str:
        if self.format.path == "words":
            return f"words:{' '.join(self.format.move_words)}"
        return f"letters:{self.format.letters}" if self.format.path == "letters" else "path"


def read_size(format: GridFormat, tokens: Tokens) -> tuple[int, int]:
    if format.header == "none":
        return format.rows[0], format.cols[0]
    first = tokens.number(tr("the size"))
    second = first if format.header == "size" else tokens.number(tr("the size"))
    rows, cols = (second, first) if format.header == "cols rows" else (first, second)
    if broken := format.broken_size_promise(rows, cols):
        raise tokens.error(broken)
    return rows, cols


def size_lines(format: GridFormat, rows: int, cols: int) -> list[str]:
    others = {"cols rows": [f"{cols} {rows}"], "size": [f"{rows}"], "none": []}
    return others.get(format.header, [f"{rows} {cols}"])
