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
    answer: str = "Yes\n{path}\n{length}"
    no_solution: str = ""
    """Empty when the statement promises a solution."""
    accept: Literal["shortest", "any", "at-most", "first-shortest"] = "shortest"
    max_moves: int = 0
    strict_layout: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        self._check_answer()
        require(self.batching != "sentinel" or bool(self.sentinel.split()), "sentinel", "is empty")
        require(
            len(set(map(short_name, self.algorithms)) - {""}) == len(self.algorithms)
            and all(re.fullmatch(r"\S+", name) for name in self.algorithms),
            "algorithms",
            "must be different names without spaces",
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
    def length_offset(self) -> int:
        """What the printed length adds to the number of moves."""
        return 0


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
