"""A panel of any size as a few SVG paths. One element for each square would choke a browser."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from judge.kindbase.picture import Panel, Square

_MOST_LABELS = 4000
"""For one role. Beyond that its squares have only their colour."""
_MOST_TICKS = 25
_SIGNS = {">": "→", "<": "←", "^": "↑", "v": "↓", "o": "●"}
_UNLABELLED = {"#", ".", "_", " ", ""}


class Label(NamedTuple):
    row: int
    col: int
    role: str
    text: str


@dataclass(frozen=True)
class Sketch:
    rows: int
    cols: int
    outlines: dict[str, str]
    """By role. Ground that costs more has a role for each shade."""
    labels: Sequence[Label]

    @property
    def bad(self) -> Label | None:
        return next((each for each in self.labels if each.role == "bad"), None)

    @property
    def tick(self) -> int:
        """How many rows or columns lie between two numbers at the edge."""
        steps = (1, 5, 10, 50, 100, 500)
        return next(each for each in steps if max(self.rows, self.cols) <= each * _MOST_TICKS)


def sketch(panel: Panel) -> Sketch:
    outlines, labels = defaultdict[str, list[str]](list), defaultdict[str, list[Label]](list)
    for row, col, length, square in _runs(panel):
        if (role := _role(square)) != "open":
            outlines[role].append(f"M{col} {row}h{length}v1h-{length}z")
        if square.text not in _UNLABELLED and len(labels[square.role]) <= _MOST_LABELS:
            text = _text(square)
            labels[square.role] += (Label(row, col + n, square.role, text) for n in range(length))
    return Sketch(
        len(panel.squares),
        len(panel.squares[0]),
        {role: "".join(parts) for role, parts in outlines.items()},
        [each for same in labels.values() if len(same) <= _MOST_LABELS for each in same],
    )


def _runs(panel: Panel) -> Iterator[tuple[int, int, int, Square]]:
    for row, squares in enumerate(panel.squares):
        col = 0
        for square, run in groupby(squares):
            yield row, col, (length := len(list(run))), square
            col += length


def _role(square: Square) -> str:
    is_a_cost = square.role == "open" and square.text in ("2", "3", "4", "5", "6", "7", "8", "9")
    return f"cost-{(int(square.text) + 1) // 3}" if is_a_cost else square.role


def _text(square: Square) -> str:
    if square.role != "path":
        return square.text
    return square.text[:-1] + _SIGNS.get(square.text[-1], square.text[-1])
