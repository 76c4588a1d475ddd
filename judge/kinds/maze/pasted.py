"""Mazes as people paste them into the playground, in no problem's format."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from judge.kindbase.typed_rows import read_typed
from judge.kinds.maze.format import MazeFormat
from judge.kinds.maze.kind import MazeKind
from judge.kinds.maze.rules import Maze

_DIGITS = MazeFormat(batching="sentinel", no_solution="No", walled_exit=True)
_MARKS = ("SG", "AB", "SE")
_MOST_GAPS = 2


def readings(text: str) -> Iterator[Sequence[Maze]]:
    """Of 0 and 1, or of `.` and `#`. The ends are marked S and G or A and B, or are not marked."""
    format = _format_of(text)
    entries = MazeKind(format).read_file(text).entries
    yield [e.instance if format.ends == "marked" else _with_ends(e.instance) for e in entries]


def _format_of(text: str) -> MazeFormat:
    """One mark of a pair is enough, so that the error is about the other one."""
    rows = read_typed(text, ".#" + "".join(_MARKS)).rows
    used = {symbol for row in rows for cell in row.cells for symbol in cell}
    format = replace(_DIGITS, wall="#", open=".") if used & set("#.") else _DIGITS
    if rows and rows[0].numbers == [len(rows) - 1]:
        format = replace(format, header="size")
    marks = max(_MARKS, key=lambda pair: len(used & set(pair)))
    if used & set(marks):
        return replace(format, ends="marked", start_mark=marks[0], goal_mark=marks[1])
    return format


def _with_ends(maze: Maze) -> Maze:
    """Inside a wall all round, they are its gaps, or else the first and the last open cell."""
    cells = [divmod(at, maze.cols) for at, wall in enumerate(maze.walls) if not wall]
    gaps = [e for e in cells if e[0] in (0, maze.rows - 1) or e[1] in (0, maze.cols - 1)]
    if maze.is_open(maze.start) or len(gaps) > _MOST_GAPS or min(maze.rows, maze.cols) < 3:
        return maze
    ends = gaps if len(gaps) == _MOST_GAPS else cells or [maze.start]
    return replace(maze, start=ends[0], goal=ends[-1])


def with_marks(maze: Maze) -> str:
    """Where the start is the goal there is no cell for G, and the text does not read back."""
    rows = [[".#"[cell] for cell in line] for line in maze.lines()]
    for (row, col), mark in ((maze.goal, "G"), (maze.start, "S")):
        rows[row][col] = mark
    return "".join("".join(row) + "\n" for row in rows)
