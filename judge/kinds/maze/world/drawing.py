"""A board with a student's path and a cheapest one. Each level has a panel of its own."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from judge.kindbase.picture import Panel, Picture, Square
from judge.kinds.maze.drawing import WINDOW_ROWS, window
from judge.kinds.maze.rules import FIRE, Maze
from judge.kinds.maze.world.board import Board, Place
from judge.kinds.maze.world.notation import WorldNotation
from judge.notation.notation import Replay

_WINDOW_COLS = 25
"""At three characters a cell, the widest panel fits 80 columns."""
_MOST_LEVELS = 4
_ARROWS = {(0, -1, 0): "^", (0, 1, 0): "v", (0, 0, -1): "<", (0, 0, 1): ">"}
_ARROWS |= {(0, -1, -1): "↖", (0, -1, 1): "↗", (0, 1, -1): "↙", (0, 1, 1): "↘"}
_ARROWS |= {(-1, 0, 0): "-", (1, 0, 0): "+"}


def draw(
    notation: WorldNotation,
    maze: Maze,
    shortest: Sequence[Place],
    theirs: Replay[Place] | None,
    whole: bool,
) -> Picture:
    board, base = notation.board(maze), notation.format.base
    bad = (theirs.stray or theirs.states[-1]) if theirs and theirs.fault else None
    level, row, col = _in_full(bad or board.place(board.start))
    levels = window(level, maze.levels, None if whole else _MOST_LEVELS, reach_out=False)
    rows = window(row, maze.height, None if whole else WINDOW_ROWS, reach_out=True)
    cols = window(col, maze.cols, None if whole else _WINDOW_COLS, reach_out=True)
    symbols = notation.layout.rows_of(maze)

    def ground(place: Place) -> Square:
        if not board.holds(place):
            return Square("blank", " ")
        row, col = cell = board.cell(board.index(place))
        if not maze.is_open(cell):
            return Square("wall", "#")
        code = maze.ground_at(cell)
        return Square("danger" if code == FIRE else "open", symbols[row][col] if code else ".")

    def panels(caption: str, path: Sequence[Place], bad: Place | None) -> Iterator[Panel]:
        marks = _marks(board, path, bad)
        for level in levels:
            places = (((level, row, col) for col in cols) for row in rows)
            squares = tuple(tuple(_over(ground(e), marks.get(e)) for e in line) for line in places)
            origin, number = (rows.start + base, cols.start + base), level + base
            yield Panel(caption, squares, origin=origin, level=number if board.has_levels else None)

    found = list(panels("your-path", theirs.states, bad)) if theirs else []
    if shortest or not theirs:
        best = "cheapest-path" if notation.has_costs else "shortest-path"
        found += panels(best if shortest else "no-route", shortest, None)
    is_cropped = len(rows) < maze.height or len(cols) < maze.cols or len(levels) < maze.levels
    legend = "world-with-fault" if bad else "world"
    return Picture(tuple(found), legend, (maze.height, maze.cols) if is_cropped else None)


def _in_full(place: Place) -> Place:
    return (0, *place)[-3:]


def _marks(board: Board, path: Sequence[Place], bad: Place | None) -> dict[Place, Square]:
    """A knight's leap has no arrow, so it has its number."""
    path = list(map(_in_full, path))
    marks = {place: Square("path", "o") for place in path[-1:]}
    for number, (here, there) in enumerate(pairwise(path)):
        offset = there[0] - here[0], there[1] - here[1], there[2] - here[2]
        marks[here] = Square("path", _ARROWS.get(offset, str(number % 100)))
    ends = {at: "G" for at in board.goals if board.open[at]} | {board.start: "S"}
    marks |= {_in_full(board.place(at)): Square("end", letter) for at, letter in ends.items()}
    return marks | ({_in_full(bad): Square("bad", "!")} if bad else {})


def _over(ground: Square, mark: Square | None) -> Square:
    """A cost, a key or a door stays in sight beside the mark."""
    if mark is None:
        return ground
    hides = (
        ground.text in ".# "
        or mark.text.isdigit()
        or mark.text == "G"
        and not ground.text.isdigit()
    )
    return mark if hides else Square(mark.role, ground.text + mark.text)
