"""Ways to answer without a search. Each is as clever as it can be without one."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any, TypeVar

from judge.kinds.format import Format
from judge.kinds.maze.rules import Cell, Maze, manhattan
from judge.kinds.maze.solver import Grid
from judge.kinds.paths import DOWN, RIGHT
from judge.kinds.puzzle.rules import Board, Puzzle
from judge.kinds.puzzle.solver import Tiles
from judge.kinds.templates import Answer
from judge.mistakes.mutant import Mutant, Order, Respond, needs_path, wrong_answers, wrong_path
from judge.mistakes.subject import Subject
from judge.search import Space

State = TypeVar("State", int, Board)

_LONGEST_CONSTANT = 1000
"""Characters. A longer answer fits one case, and so earns no more than a shorter one does."""


def constants(subjects: Iterable[Subject]) -> list[Mutant]:
    """One for each answer that a case has. It is given to every instance, whatever that is."""
    found: dict[str, Answer] = {}
    for subject in (each for each in subjects if len(each.case.answer) <= _LONGEST_CONSTANT):
        for instance, answer in zip(subject.instances, subject.references, strict=True):
            written = subject.kind.answers.write([instance], [replace(answer, nodes=0)])
            found[" ".join(written.split())] = answer
    return [_constant(text, answer) for text, answer in found.items()]


def _constant(text: str, answer: Answer) -> Mutant:
    def respond(subject: Subject, order: Order) -> list[Answer]:
        sizes = {len(each.steps[0]) for each in (answer, *subject.references) if each.steps}
        return [answer] * len(subject.instances) if len(sizes) < 2 else []  # Of another board.

    return Mutant(f'always says "{text[:30]}{"..." * (len(text) > 30)}"', wrong_answers(respond))


def _formula(moves: Callable[[Any], int]) -> Respond:
    """It knows when there is no solution, as a test of parity does."""

    def answers(subject: Subject, order: Order) -> list[Answer]:
        offset = subject.kind.format.length_offset
        return [
            Answer(True, None, moves(instance) + offset, 0) if reference.solved else reference
            for instance, reference in zip(subject.instances, subject.references, strict=True)
        ]

    return wrong_answers(answers)


def _needs_a_bare_length(format: Format) -> str | None:
    is_bare = format.asks("length") and not format.asks("path")
    return None if is_bare else "the answer is no bare length"


def _manhattan(puzzle: Puzzle) -> int:
    return Tiles(puzzle).estimate(puzzle.start)


def _with_linear_conflicts(puzzle: Puzzle) -> int:
    """Two more for each pair of tiles that are in their own row or column, the wrong way round."""
    places = [
        (divmod(cell, puzzle.cols), divmod(puzzle.goal.index(tile), puzzle.cols))
        for cell, tile in enumerate(puzzle.start)
        if tile
    ]
    conflicts = sum(
        one[axis] == other[axis] == home[axis] == other_home[axis] and home > other_home
        for (one, home), (other, other_home) in combinations(places, 2)
        for axis in (0, 1)
    )
    return _manhattan(puzzle) + 2 * conflicts


MAZE_FORMULAS = (
    Mutant(
        "prints the Manhattan distance",
        _formula(lambda maze: manhattan(maze.start, maze.goal)),
        _needs_a_bare_length,
    ),
)
PUZZLE_FORMULAS = (
    Mutant("prints the Manhattan distance", _formula(_manhattan), _needs_a_bare_length),
    Mutant("adds linear conflicts to it", _formula(_with_linear_conflicts), _needs_a_bare_length),
)


def _through_walls(maze: Maze, true_path: Sequence[Cell], order: Order) -> Sequence[Cell]:
    grid = Grid(replace(maze, walls=bytes(len(maze.walls))), order)
    return grid.cells(_walk(grid, _nearer)) if maze.is_open(maze.goal) else ()


NO_WALL_TEST = Mutant("goes through walls", wrong_path(_through_walls), needs_path, True)

_Choose = Callable[[Space[Any], Any, list[Any]], Any]
"""From a state and its unvisited neighbours, the next state; or None, to give up."""


def _walk(space: Space[State], choose: _Choose) -> list[State]:
    """It never goes back, and remembers nothing but where it has been."""
    path, visited = [space.start], {space.start}
    while path[-1] != space.goal:
        unvisited = [each for each in space.successors(path[-1]) if each not in visited]
        if not unvisited or (following := choose(space, path[-1], unvisited)) is None:
            return []
        path.append(following)
        visited.add(following)
    return path


def _first(space: Space[Any], here: Any, unvisited: list[Any]) -> Any:
    return unvisited[0]


def _nearest(space: Space[Any], here: Any, unvisited: list[Any]) -> Any:
    return min(unvisited, key=space.estimate)


def _nearer(space: Space[Any], here: Any, unvisited: list[Any]) -> Any:
    nearest = _nearest(space, here, unvisited)
    return nearest if space.estimate(nearest) < space.estimate(here) else None


def _in_a_maze(choose: _Choose, ways: Sequence[int] = range(4)) -> Respond:
    def path(maze: Maze, true_path: Sequence[Cell], order: Order) -> Sequence[Cell]:
        grid = Grid(maze, [way for way in order if way in ways])
        return grid.cells(_walk(grid, choose))

    return wrong_path(path)


MAZE_WALKS = (
    Mutant("walks right or down", _in_a_maze(_first, (RIGHT, DOWN)), breaks_ties=True),
    Mutant("walks while it gets nearer", _in_a_maze(_nearer), breaks_ties=True),
    Mutant("walks to the nearest free cell", _in_a_maze(_nearest), breaks_ties=True),
    Mutant("walks to the first free cell", _in_a_maze(_first), breaks_ties=True),
)
PUZZLE_WALK = Mutant(
    "slides while it gets nearer",
    wrong_path(lambda puzzle, path, order: path and _walk(Tiles(puzzle, order), _nearer)),
    breaks_ties=True,
)
