"""Search spaces under rules that students have misread, and searches that they have miswritten."""

import heapq
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import count
from typing import Generic, TypeVar

from judge.kinds.maze.rules import Cell, Maze
from judge.kinds.paths import OFFSETS
from judge.kinds.puzzle.rules import Board, Puzzle, destinations, swap_with_blank
from judge.search import OverBudget, Space, astar, bfs

State = TypeVar("State", bound=Hashable)

BUDGET = 20_000

Priority = Callable[[int, int, int], float]
"""From the moves so far, the estimate, and how many states came before."""
GREEDY: tuple[Priority, ...] = (
    lambda moves, ahead, ticket: ahead,
    lambda moves, ahead, ticket: ahead - ticket / 10**7,
)
"""Among equal estimates, the oldest state goes first, or the newest."""

RIGHT_AND_DOWN = ((0, 1), (1, 0))
EIGHT_WAYS = (*OFFSETS, (-1, -1), (-1, 1), (1, -1), (1, 1))


@dataclass
class Improvised(Generic[State]):
    start: State
    goal: State
    successors: Callable[[State], Iterable[State]]
    estimate: Callable[[State], int] = lambda state: 0


def maze_path(
    maze: Maze,
    offsets: Sequence[Cell] = OFFSETS,
    wrap: Callable[[Maze, Cell], Cell] = lambda maze, cell: cell,
) -> Sequence[Cell]:
    def successors(cell: Cell) -> Iterable[Cell]:
        around = (wrap(maze, (cell[0] + down, cell[1] + right)) for down, right in offsets)
        return filter(maze.is_open, around)

    return bfs(Improvised(maze.start, maze.goal, successors)).path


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


@cache
def _wrapping(rows: int, cols: int) -> tuple[list[list[int]], list[list[int]]]:
    """Each cell's neighbours when a row's end touches the next row's start, and all distances."""
    cells = range(rows * cols)
    beside = [
        [
            other
            for other in dict.fromkeys((*ways, cell - 1, cell + 1))
            if other is not None and other in cells
        ]
        for cell, ways in enumerate(destinations(rows, cols))
    ]
    spaces = ([Improvised(one, other, beside.__getitem__) for other in cells] for one in cells)
    return beside, [[len(bfs(space).path) - 1 for space in each] for each in spaces]


def wrapping_path(puzzle: Puzzle) -> Sequence[Board]:
    beside, distance = _wrapping(puzzle.rows, puzzle.cols)
    home = {tile: cell for cell, tile in enumerate(puzzle.goal)}
    space = Improvised(
        puzzle.start,
        puzzle.goal,
        lambda board: [
            board.translate(swap_with_blank(board[cell])) for cell in beside[board.index(0)]
        ],
        lambda board: sum(distance[cell][home[tile]] for cell, tile in enumerate(board) if tile),
    )
    return astar(space, budget=BUDGET).path


def best_first(space: Space[State], priority: Priority, budget: float = BUDGET) -> list[State]:
    """Each state is queued once, so the first way to it is kept even if a cheaper one turns up."""
    tickets = count()
    frontier = [(0.0, next(tickets), 0, space.start)]
    parents: dict[State, State | None] = {space.start: None}
    while frontier:
        _, _, moves, state = heapq.heappop(frontier)
        if state == space.goal:
            path = [state]
            while (parent := parents[path[-1]]) is not None:
                path.append(parent)
            return path[::-1]
        for child in space.successors(state):
            if child not in parents:
                parents[child], ticket = state, next(tickets)
                rank = priority(moves + 1, space.estimate(child), ticket)
                heapq.heappush(frontier, (rank, ticket, moves + 1, child))
        if len(parents) > budget:
            raise OverBudget
    return []


def depth_first(space: Space[State], forget_dead_ends: bool = True) -> list[State]:
    path, entered = [space.start], {space.start: None}
    while path and path[-1] != space.goal:
        child = next((each for each in space.successors(path[-1]) if each not in entered), None)
        if child is None:
            path.pop()
        else:
            path.append(child)
            entered[child] = None
    return path if forget_dead_ends or not path else list(entered)
