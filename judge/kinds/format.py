"""The part of a problem's `[format]` table that several kinds share."""

import re
from dataclasses import dataclass
from typing import Literal

from judge.errors import InputError

FIELD = re.compile(r"\{(\w*)\}")
_ANSWER_FIELDS = ("path", "length", "nodes", "case")


@dataclass(frozen=True, kw_only=True)
class Streams:
    input_from: str = "stdin"
    """Or `argument`, or the name of a file."""
    output_to: str = "stdout"

    def __post_init__(self) -> None:
        for key, name in (("input_from", self.input_from), ("output_to", self.output_to)):
            require(bool(re.fullmatch(r"\w[\w.-]*", name)), key, "must be a plain file name")
        require(self.input_from != self.output_to, "output_to", "is also the input's name")


@dataclass(frozen=True, kw_only=True)
class Format(Streams):
    batching: Literal["single", "to-end", "count", "sentinel"] = "single"
    sentinel: str = "0 0"
    algorithms: tuple[str, ...] = ()
    """If there are any, the first line of each input names one."""
    header: Literal["rows cols", "cols rows", "size", "none"] = "none"
    rows: tuple[int, int] = (3, 3)
    cols: tuple[int, int] = (3, 3)

    answer: str = "Yes\n{path}\n{length}"
    no_solution: str = ""
    """Empty when the statement promises a solution."""
    accept: Literal["shortest", "any", "at-most", "first-shortest"] = "shortest"
    max_moves: int = 0
    letters: str = "UDLR"
    """For up, down, left and right."""
    strict_layout: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        self._check_sizes()
        self._check_answer()
        require(self.batching != "sentinel" or bool(self.sentinel.split()), "sentinel", "is empty")
        self._check_letters()
        require(
            len(set(map(short_name, self.algorithms)) - {""}) == len(self.algorithms)
            and all(re.fullmatch(r"\S+", name) for name in self.algorithms),
            "algorithms",
            "must be different names without spaces",
        )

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

    def _check_answer(self) -> None:
        require(bool(self.answer.strip()), "answer", "is empty")
        check_template("answer", self.answer, allowed=_ANSWER_FIELDS)
        check_template("no_solution", self.no_solution, allowed=("nodes", "case"))
        require(
            self.answer.lower().split() != self.no_solution.lower().split(),
            "no_solution",
            "is the same as answer",
        )
        require(
            self.accept == "shortest" or self.asks("path"),
            "accept",
            f'= "{self.accept}" needs {{path}} in answer',
        )
        require(
            (self.accept == "at-most") == (self.max_moves > 0),
            "max_moves",
            'must be set when accept is "at-most", and only then',
        )

    def asks(self, field: str) -> bool:
        return f"{{{field}}}" in self.answer

    @property
    def is_yes_or_no(self) -> bool:
        return not (self.asks("path") or self.asks("length"))

    @property
    def first_algorithm(self) -> str | None:
        """For an input in which any of a lab's algorithms will do."""
        return next(iter(self.algorithms), None)

    @property
    def promises_solution(self) -> bool:
        return not self.no_solution

    @property
    def has_trivial_instances(self) -> bool:
        """Whether an instance's start can be its goal."""
        return True

    @property
    def wants_shortest(self) -> bool:
        return self.accept in ("shortest", "first-shortest")

    @property
    def alphabetical_order(self) -> list[int]:
        """The four directions, sorted by their letters."""
        return sorted(range(4), key=self.letters.upper().__getitem__)

    @property
    def length_offset(self) -> int:
        """What the printed length adds to the number of moves."""
        return 0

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


def short_name(algorithm: str) -> str:
    """`A*` is `astar`."""
    return re.sub(r"[\W_]", "", algorithm.lower().replace("*", "star"))


class SettingError(InputError):
    """A bad value in `problem.toml`. The key lets the loader find the line."""

    def __init__(self, key: str, complaint: str) -> None:
        super().__init__(f"{key} {complaint}")
        self.key = key


def require(holds: bool, key: str, complaint: str) -> None:
    if not holds:
        raise SettingError(key, complaint)


def check_template(key: str, template: str, allowed: tuple[str, ...]) -> None:
    fields = FIELD.findall(template)
    choices = ", ".join(f"{{{field}}}" for field in allowed)
    for field in fields:
        require(field in allowed, key, f"has the unknown field {{{field}}}; choose from {choices}")
        require(fields.count(field) == 1, key, f"has {{{field}}} twice")
