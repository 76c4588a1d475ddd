"""Fresh inputs in a problem's format, smallest first, among which to find a telling one."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from judge.errors import InputError
from judge.kinds.dice import Dice
from judge.kinds.format import Format
from judge.kinds.maze.format import MazeFormat
from judge.kinds.maze.generator import MazeRecipe
from judge.kinds.notation import Input
from judge.kinds.puzzle.format import PuzzleFormat
from judge.kinds.puzzle.generator import PuzzleRecipe
from judge.kinds.registry import AnyKind
from judge.mistakes.puzzle_mutants import deep_enough
from judge.mistakes.subject import Subject

_MAZE_SIZES = "1x2 2x1 2 1x3 3x1 2x3 3x2 3 3x4 4x3 4 3x5 5x3 5 4x7 7x4 6 7 8 9 11 15 21"
_DEPTHS = (1, 2, 3, 4, 5, 6, 8, 10, 12, 13, 14, 15, 16, 17, 18, 19, 20, 22)


def _maze_rungs(format: MazeFormat) -> Iterator[list[Any]]:
    yield [MazeRecipe(trivial=True)]
    for inside in _MAZE_SIZES.split():
        size = "x".join(str(int(side) + 2 * format.walled_border) for side in inside.split("x"))
        yield [
            MazeRecipe(size=size, shape="open"),
            MazeRecipe(size=size, walls=0.25),
            MazeRecipe(size=size, unsolvable=True),
            MazeRecipe(size=size, walls=0.35),
            MazeRecipe(size=size, detour=2),
            MazeRecipe(size=size, shape="loops"),
            MazeRecipe(size=size, walls=0.15, paths="unique"),
        ]


def smallest_oblongs(format: Format) -> list[str]:
    rows, cols = format.rows[0], format.cols[0]
    sizes = [(rows, cols), format.nearest_size(rows, cols + 1), format.nearest_size(rows + 1, cols)]
    return [f"{rows}x{cols}" for rows, cols in dict.fromkeys(sizes) if rows != cols]


def _puzzle_rungs(format: PuzzleFormat) -> Iterator[list[Any]]:
    yield [PuzzleRecipe(trivial=True)]
    smallest = f"{format.rows[0]}x{format.cols[0]}"
    sizes = dict.fromkeys(("3", smallest, "4x3", "3x4", *smallest_oblongs(format)))
    goals = ("", "random") if format.goal == "given" else ("",)
    for depth in _DEPTHS:
        recipes = [
            PuzzleRecipe(depth=depth, size=size, goal=goal) for goal in goals for size in sizes
        ]
        yield recipes + ([PuzzleRecipe(unsolvable=True)] if depth == 6 else [])


def rungs(kind: AnyKind) -> list[list[Any]]:
    """Recipes that suit the format, in groups of about one size."""
    format = kind.format
    assert isinstance(format, MazeFormat | PuzzleFormat)
    wanted = _maze_rungs(format) if isinstance(format, MazeFormat) else _puzzle_rungs(format)
    return [list(dict.fromkeys(map(kind.fit, rung))) for rung in wanted]


def fresh(kind: AnyKind, dice: Dice, *recipes: Any) -> Subject | None:
    """An input with one instance from each recipe, unless the format rules that out."""
    algorithms = kind.format.algorithms
    with suppress(InputError):
        instances = tuple(kind.generate(recipe, dice) for recipe in recipes)
        return Subject.of(kind, Input(instances, dice.choice(algorithms) if algorithms else None))
    return None


def small_inputs(kind: AnyKind, dice: Dice, rounds: int) -> Iterator[Subject]:
    seen: set[str] = set()
    impossible: set[Any] = set()
    for rung in rungs(kind):
        wanted: list[tuple[Any, ...]] = [(recipe,) for _ in range(rounds) for recipe in rung]
        if kind.format.batching != "single":
            wanted += [
                (recipe, rung[0]) for recipe in rung if recipe is rung[0] or recipe.unsolvable
            ]
        for recipes in wanted:
            subject = None if recipes in impossible else fresh(kind, dice, *recipes)
            if subject is None:
                impossible.add(recipes)
            elif subject.case.input not in seen:
                seen.add(subject.case.input)
                yield subject


def needing_a_search(kind: AnyKind) -> list[dict[str, Any]]:
    """Recipes for a few small cases that any search solves, and a shortcut seldom does."""
    recipes: list[dict[str, Any]] = [{"depth": depth} for depth in ("10-11", "12-13", "14-15")]
    if isinstance(kind.format, MazeFormat):
        recipes = [{"size": size, "shape": "perfect", "detour": 2} for size in ("11", "13", "15")]
    return recipes + [{"unsolvable": True}] * (2 * kind.format.is_yes_or_no)


def large_inputs(kind: AnyKind, dice: Dice) -> Iterator[Subject]:
    """For the mistakes of time and stack."""
    format = kind.format
    recipes: list[Any] = [
        MazeRecipe(size="49", shape="serpentine"),
        MazeRecipe(size="300", shape="open"),
        MazeRecipe(size="300", shape="serpentine"),
    ]
    if isinstance(format, PuzzleFormat):
        recipes = [
            PuzzleRecipe(size=f"{format.rows[1]}x{format.cols[1]}", depth=deep_enough(format))
        ]
    return filter(None, (fresh(kind, dice, kind.fit(recipe)) for recipe in recipes))
