"""What kinds on a grid share: a size in the input, and four directions with a letter each."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from judge.notation.format import Format, require
from judge.notation.notation import Instance, Notation, State, Tokens
from judge.notation.paths import Step

UP, DOWN, LEFT, RIGHT = range(4)
OFFSETS = ((-1, 0), (1, 0), (0, -1), (0, 1))
OPPOSITE = (DOWN, UP, RIGHT, LEFT)
MOVE_NAMES = ("up", "down", "left", "right")
_SPELLED_OUT = {
    name: way
    for names in (MOVE_NAMES, ("north", "south", "west", "east"), "上下左右")
    for way, name in enumerate(names)
}


@dataclass(frozen=True, kw_only=True)
class GridFormat(Format):
    header: Literal["rows cols", "cols rows", "size", "none"] = "none"
    rows: tuple[int, int] = (3, 3)
    cols: tuple[int, int] = (3, 3)
    letters: str = "UDLR"
    """For up, down, left and right."""
    path: str = "letters"

    def __post_init__(self) -> None:
        self._check_sizes()
        super().__post_init__()
        self._check_letters()

    def _check_sizes(self) -> None:
        for key, (least, most) in (("rows", self.rows), ("cols", self.cols)):
            require(1 <= least <= most, key, "must be [least, most], from 1 up")
            require(
                self.header != "none" or least == most,
                key,
                f'must be one size, such as [{most}, {most}], when header is "none"',
            )
        require(
            self.header != "size" or self.rows == self.cols,
            "cols",
            'must equal rows when header is "size"',
        )

    def _check_letters(self) -> None:
        letters = self.letters.upper()
        require(
            len(set(letters)) == len(letters) == 4 and self.letters.isascii() and letters.isalpha(),
            "letters",
            "must be four different letters: up, down, left, right",
        )
        # "NESW" would make E mean down. Turning an axis round, as "DULR" does, may be meant.
        for usual in ("UDLR", "NSWE"):
            require(
                set(letters) != set(usual) or set(letters[:2]) == set(usual[:2]),
                "letters",
                f'go in the order up, down, left, right, as in "{usual}"',
            )

    @property
    def alphabetical_order(self) -> list[int]:
        """The four directions, sorted by their letters."""
        return sorted(range(4), key=self.letters.upper().__getitem__)

    def broken_size_promise(self, rows: int, cols: int) -> str | None:
        for name, size, (least, most) in (("rows", rows, self.rows), ("columns", cols, self.cols)):
            if not least <= size <= most:
                allowed = least if least == most else f"{least} to {most}"
                name = name.removesuffix("s") if size == 1 else name
                return f"it has {size} {name}; the statement promises {allowed}"
        if self.header == "size" and rows != cols:
            return f"it is {rows}x{cols}; the statement promises a square"
        return None

    def nearest_size(self, rows: int, cols: int) -> tuple[int, int]:
        if self.header == "size":
            rows = cols = round((rows * cols) ** 0.5)
        return min(max(rows, self.rows[0]), self.rows[1]), min(
            max(cols, self.cols[0]), self.cols[1]
        )


def opposite_letters(steps: Sequence[Step]) -> list[Step]:
    return [(OPPOSITE[way],) for (way,) in steps]


class GridNotation(Notation[Instance, State]):
    format: GridFormat

    @abstractmethod
    def is_path_word(self, word: str) -> bool: ...

    def path_word(self, word: str) -> str | None:
        if self.is_path_word(word):
            return word
        if word.lower() in _SPELLED_OUT and self.is_path_word(self.format.letters):
            return self.format.letters[_SPELLED_OUT[word.lower()]]
        return None

    @property
    def path_field(self) -> str:
        return f"letters:{self.format.letters}" if self.format.path == "letters" else "path"

    def read_size(self, tokens: Tokens) -> tuple[int, int]:
        header = self.format.header
        if header == "none":
            return self.format.rows[0], self.format.cols[0]
        first = tokens.number("the size")
        second = first if header == "size" else tokens.number("the size")
        rows, cols = (second, first) if header == "cols rows" else (first, second)
        if broken := self.format.broken_size_promise(rows, cols):
            raise tokens.error(broken)
        return rows, cols

    def size_lines(self, rows: int, cols: int) -> list[str]:
        return {
            "rows cols": [f"{rows} {cols}"],
            "cols rows": [f"{cols} {rows}"],
            "size": [f"{rows}"],
            "none": [],
        }[self.format.header]
