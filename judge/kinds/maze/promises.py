"""Whether a maze is what the statement tells students to expect."""

from collections.abc import Sequence

from judge.kinds.maze.format import MazeFormat
from judge.kinds.maze.rules import GOAL, MOST_COST, Cell, Maze
from judge.kinds.maze.solver import has_second_route, off_path_ties
from judge.text import counted
from judge.wording import tr


def has_border(maze: Maze) -> bool:
    lines = maze.lines()
    return all(lines[0] + lines[-1]) and all(line[0] and line[-1] for line in lines)


def foreign_part(maze: Maze, format: MazeFormat) -> str | None:
    """What a maze from other settings has, or lacks, that this format cannot express."""
    known = {0, *format.codes.values()} - ({GOAL} if format.goals == "one" else set())
    under_ends = (maze.ground_at(each) for each in (maze.start, maze.goal) if maze.is_open(each))
    if not known.issuperset(maze.ground):
        return tr("it has cells for which the format has no symbol")
    if any(code > (0 if format.ends == "marked" else MOST_COST) for code in under_ends):
        return tr("the start or the goal lies on a key, a door or fire, or hides a cost")
    if not format.levels[0] <= maze.levels <= format.levels[1]:
        return tr(
            "it has {levels}, which the statement rules out", levels=counted(maze.levels, "level")
        )
    if format.deadline != (maze.deadline is not None):
        return tr("it has no deadline") if format.deadline else tr("the format has no deadline")
    if format.goals == "edge" and maze.goal != maze.start:
        return tr("it has a goal, and here the way out is any edge")
    return tr("the board must be empty") if format.empty_board and any(maze.walls) else None


def malformed(maze: Maze, format: MazeFormat) -> str | None:
    inset = int(format.walled_border)
    corners = (inset, inset), (maze.rows - 1 - inset, maze.cols - 1 - inset)
    if broken := format.broken_size_promise(maze.height, maze.cols) or foreign_part(maze, format):
        return broken
    if not (maze.holds(maze.start) and maze.holds(maze.goal)):
        return tr("the start or the goal lies outside the maze")
    if format.ends == "corners" and (maze.start, maze.goal) != corners:
        return tr("the statement promises that the start and the goal are opposite corners")
    if not maze.is_open(maze.start):
        return tr("the entrance is a wall; the statement promises that it is open")
    if not maze.is_open(maze.goal) and not format.may_wall_exit:
        return tr("the exit is a wall; the statement promises that it is open")
    if maze.start == maze.goal and not (format.may_be_trivial or format.goals == "edge"):
        return tr("the start is the goal; the statement promises that they differ")
    if format.walled_border and not has_border(maze):
        return tr("the statement promises a wall all around")
    return None


def broken_promise(maze: Maze, path: Sequence[Cell], format: MazeFormat) -> str | None:
    if path and format.unique == "route" and has_second_route(maze, path):
        return tr("it has several routes; the statement promises one")
    if path and format.unique == "shortest" and off_path_ties(maze, path):
        return tr("it has several shortest paths; the statement promises one")
    return None
