"""Mazes that are a little smaller than a given one, the boldest cuts first."""

from collections.abc import Iterator, Sequence

from judge.kinds.maze.format import MazeFormat
from judge.kinds.maze.rules import Cell, Maze
from judge.kinds.maze.solver import with_walls

_WALLS_ONE_BY_ONE = 60


def smaller(maze: Maze, format: MazeFormat) -> Iterator[Maze]:
    rim = int(format.walled_border)
    rows, cols = range(maze.rows), range(maze.cols)
    span = max(maze.rows, maze.cols) - 2 * rim
    while span > 1:
        span = (span + 1) // 2
        row_cuts, col_cuts = _cuts(maze.rows, span, rim), _cuts(maze.cols, span, rim)
        for kept_rows, kept_cols in zip(row_cuts, col_cuts, strict=False):
            yield _part(maze, kept_rows, kept_cols, format)
        yield from (_part(maze, kept, cols, format) for kept in row_cuts)
        yield from (_part(maze, rows, kept, format) for kept in col_cuts)
    inside = [
        (row, col) for row in rows[rim : maze.rows - rim] for col in cols[rim : maze.cols - rim]
    ]
    walls = [cell for cell in inside if not maze.is_open(cell)]
    yield with_walls(maze, walls, wall=False)
    if len(walls) <= _WALLS_ONE_BY_ONE:
        yield from (with_walls(maze, [cell], wall=False) for cell in walls)


def _cuts(size: int, span: int, rim: int) -> list[list[int]]:
    """The rows or columns that are left when `span` neighbouring ones are dropped."""
    if size - 2 * rim <= span:
        return []
    starts = list(range(size - rim - span, rim - 1, -(1 if span <= 2 else span)))
    if rim not in starts:
        starts.append(rim)
    return [[*range(start), *range(start + span, size)] for start in starts]


def _part(maze: Maze, rows: Sequence[int], cols: Sequence[int], format: MazeFormat) -> Maze:
    rim = int(format.walled_border)

    def moved(cell: Cell) -> Cell:
        row, col = sum(kept < cell[0] for kept in rows), sum(kept < cell[1] for kept in cols)
        return min(row, len(rows) - 1 - rim), min(col, len(cols) - 1 - rim)

    lines = maze.lines()
    walls = bytes(lines[row][col] for row in rows for col in cols)
    part = Maze(len(rows), len(cols), walls, moved(maze.start), moved(maze.goal))
    ends = [part.start, part.goal] if maze.is_open(maze.goal) else [part.start]
    return with_walls(part, ends, wall=False)
