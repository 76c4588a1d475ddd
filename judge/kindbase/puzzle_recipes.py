"""The recipes of a small puzzle, and the groups that a problem gets if it names none."""

import re
from dataclasses import dataclass
from typing import Any

from judge.notation.format import require
from judge.puzzle import LEAST_SIZE
from judge.wording import tr

SIZE_NAMES = ("small", "medium", "large")

_ANY_DEPTH = "1-999999"
_CHOSEN = {"size": "medium", "defeats": ["shortcuts", "not-shortest", "costs-ignored"]}
DEFAULT_GROUPS: tuple[dict[str, Any], ...] = (
    {
        "name": "samples",
        "sample": True,
        "cases": [{"name": "sample", "size": "small", "depth": "2-8"}],
    },
    {
        "name": "search",
        "weight": 16,
        "cases": [{"count": 4, "depth": "2-999999", "defeats": ["shortcuts"]}],
    },
    {
        "name": "trivial",
        "weight": 4,
        "requires": "search",
        "cases": [{"size": "small", "trivial": True}],
    },
    {
        "name": "unsolvable",
        "weight": 8,
        "requires": "search",
        "cases": [{"count": 2, "unsolvable": True}],
    },
    {"name": "best", "weight": 48, "requires": "search", "cases": [{"count": 8, **_CHOSEN}]},
    {
        "name": "large",
        "weight": 18,
        "requires": "search",
        "cases": [{"count": 3, "size": "large", "depth": "max"}],
    },
    {
        "name": "traps",
        "weight": 6,
        "requires": "search",
        "cases": [{"name": "trap", "fill_gaps": True}],
    },
)


@dataclass(frozen=True, kw_only=True)
class PuzzleRecipe:
    size: str = "medium"
    """A number for the puzzle's `random`, or `"small"`, `"medium"` or `"large"`."""
    depth: str = _ANY_DEPTH
    """The moves of the reference answer: a number, a range such as `"4-9"`, or `"max"` for the
    deepest of six draws."""
    unsolvable: bool = False
    """Whether there is no solution."""
    trivial: bool = False
    """Whether the start is a goal."""
    input: str = ""
    """One puzzle written out."""

    def __post_init__(self) -> None:
        is_number = re.fullmatch("[0-9]{1,9}", self.size) and int(self.size) >= LEAST_SIZE
        choices = tr(
            "must be {size_names}, or a number from {least_size} up",
            size_names=", ".join(SIZE_NAMES),
            least_size=LEAST_SIZE,
        )
        require(bool(is_number) or self.size in SIZE_NAMES, "size", choices)
        spelled = re.fullmatch("max|[0-9]{1,9}(-[0-9]{1,9})?", self.depth)
        require(bool(spelled), "depth", tr('must be a number, a range such as "3-6", or "max"'))

    def allows(self, moves: int | None) -> bool:
        if self.unsolvable or moves is None:
            return self.unsolvable and moves is None
        if self.trivial or self.depth == "max":
            return self.trivial == (moves == 0)
        bounds = list(map(int, self.depth.split("-")))
        return bounds[0] <= moves <= bounds[-1]

    def in_words(self) -> str:
        if self.unsolvable:
            return tr("without a solution")
        if self.trivial:
            return tr("whose start is a goal")
        if self.depth == _ANY_DEPTH:
            return tr("with a solution")
        return tr("with a solution of depth {depth}", depth=self.depth)
