"""Mazes under rules that students have misread."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from judge.diagnosis.searches import MisreadSpace
from judge.kinds.maze.rules import Cell, Maze
from judge.notation.grids import OFFSETS
from judge.search import bfs

RIGHT_AND_DOWN = ((0, 1), (1, 0))
EIGHT_WAYS = (*OFFSETS, (-1, -1), (-1, 1), (1, -1), (1, 1))


def maze_path(
    maze: Maze,
    offsets: Sequence[Cell] = OFFSETS,
    wrap: Callable[[Maze, Cell], Cell] = lambda maze, cell: cell,
) -> Sequence[Cell]:
    """`wrap` says where a step off the edge lands."""
    rows, cols, walls = maze.rows, maze.cols, maze.walls

    def successors(cell: Cell) -> Iterable[Cell]:
        for down, right in offsets:
            row, col = cell[0] + down, cell[1] + right
            if 0 <= row < rows and 0 <= col < cols:
                if not walls[row * cols + col]:
                    yield row, col
            elif maze.is_open(landing := wrap(maze, (row, col))):
                yield landing

    return bfs(MisreadSpace(maze.start, maze.goal, successors)).path


def round_the_edges(maze: Maze, cell: Cell) -> Cell:
    """An index of -1 is the last, as in Python."""
    return cell[0] + maze.rows * (cell[0] < 0), cell[1] + maze.cols * (cell[1] < 0)


def round_all_edges(maze: Maze, cell: Cell) -> Cell:
    return cell[0] % maze.rows, cell[1] % maze.cols


def across_row_ends(maze: Maze, cell: Cell) -> Cell:
    """The grid is one flat array, and only its two ends are checked."""
    return divmod(cell[0] * maze.cols + cell[1], maze.cols)


def inverted(maze: Maze) -> Maze:
    return replace(maze, walls=maze.walls.translate(bytes.maketrans(b"\0\1", b"\1\0")))


def shifted_ends(maze: Maze, by: int) -> Maze:
    start, goal = ((row + by, col + by) for row, col in (maze.start, maze.goal))
    return replace(maze, start=start, goal=goal)


def wrapped_pairs(maze: Maze) -> Iterator[tuple[Cell, Cell]]:
    """The open cells that an unchecked index would take for neighbours."""
    last_row, last_col = maze.rows - 1, maze.cols - 1
    pairs = [((0, col), (last_row, col)) for col in range(maze.cols)]
    pairs += [((row + down, 0), (row, last_col)) for row in range(maze.rows) for down in (0, 1)]
    return (pair for pair in pairs if all(map(maze.is_open, pair)))
