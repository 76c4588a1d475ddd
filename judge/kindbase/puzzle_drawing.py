"""A path through a small puzzle as a strip of states."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

from judge.expansions.traces import Breach
from judge.kindbase.picture import Panel, Picture, Role, Square, side_by_side
from judge.notation.notation import Replay
from judge.puzzle import Puzzle
from judge.text import one_line

MOST_ROWS, MOST_COLS = 24, 24
_MOST_PANELS, _MOST_ON_A_PAGE, _WIDEST_CELL = 12, 300, 24


def draw(
    puzzle: Puzzle, shortest: Sequence[Any], theirs: Replay[Any] | None, whole: bool
) -> Picture:
    """The student's path, or else a cheapest one. Of a long one, the start and the end."""
    states = theirs.states if theirs else shortest or list(puzzle.starts())[:1]
    steps = dict.fromkeys(
        [0, *range(len(states))[1 - (_MOST_ON_A_PAGE if whole else _MOST_PANELS) :]]
    )
    panels = []
    for step in steps:
        is_stuck = theirs and theirs.fault and step == len(states) - 1
        cells, before = (cells_of(puzzle, states[each]) for each in (step, max(step - 1, 0)))
        caption = (("start", "after-move"), ("stuck-at-start", "stuck"))[bool(is_stuck)][step > 0]
        panels.append(Panel(caption, _squares(cells, before, "bad" if is_stuck else "tile"), step))
    return Picture(tuple(panels))


def draw_moment(puzzle: Puzzle, moment: Breach[Any]) -> Picture:
    def panel(caption: str, state: Any) -> Panel:
        cells = cells_of(puzzle, state)
        return Panel(caption, _squares(cells, cells, "tile"))

    return side_by_side(moment, panel)


def cells_of(puzzle: Puzzle, state: Any) -> list[list[str]]:
    rows = [
        [one_line(str(cell), _WIDEST_CELL) for cell in islice(row, MOST_COLS)]
        for row in islice(puzzle.draw(state), MOST_ROWS)
    ]
    width = max([1, *map(len, rows)])
    return [row + [""] * (width - len(row)) for row in rows or [[]]]


def _squares(
    cells: list[list[str]], before: list[list[str]], role: Role
) -> tuple[tuple[Square, ...], ...]:
    def square(row: int, col: int) -> Square:
        text = cells[row][col]
        if text in ("", "."):
            return Square("open", text)
        is_new = role == "tile" and [each[col : col + 1] for each in before[row : row + 1]] != [
            [text]
        ]
        return Square("moved" if is_new else role, text)

    return tuple(tuple(square(r, c) for c in range(len(cells[0]))) for r in range(len(cells)))
