"""The few small public inputs that tell the mistakes apart."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

import msgspec

from judge.cache import code_version, remember
from judge.errors import InputError
from judge.kinds.dice import Dice
from judge.kinds.maze.format import MazeFormat
from judge.kinds.maze.generator import MazeRecipe
from judge.kinds.maze.solver import with_walls
from judge.kinds.puzzle.format import PuzzleFormat
from judge.kinds.puzzle.generator import PuzzleRecipe
from judge.kinds.registry import AnyKind
from judge.kinds.shrink import weight
from judge.mistakes import gaps, ladder, spaces
from judge.mistakes.maze_recognisers import wrapped_pairs
from judge.mistakes.mutant import needs_length_or_path, needs_two_sizes
from judge.mistakes.subject import Subject
from judge.model import Case, digest

_NEED_A_WITNESS = ("wraps-edge", "diagonal-moves", "wrong-base", "wrong-parity")


def probes(kind: AnyKind) -> list[Subject]:
    """Lightest first, so that running out of time loses the least."""
    name = f"probes/{digest(code_version(), kind.format)}"
    stored = remember(name, lambda: msgspec.msgpack.encode([each.case for each in _make(kind)]))
    return [Subject(kind, case) for case in msgspec.msgpack.decode(stored, type=list[Case])]


def _make(kind: AnyKind) -> list[Subject]:
    dice = Dice("probes")
    found = list(_mazes(kind, dice) if kind.name == "maze" else _puzzles(kind, dice))
    for variant in gaps.variants(kind):
        if variant.code in _NEED_A_WITNESS or variant.mutant.name == "depth-first search":
            others = (each for each in ladder.small_inputs(kind, dice, 3) if variant.fails(each))
            while sum(map(variant.fails, filter(None, found))) < 2 - variant.mutant.breaks_ties:
                found.append(next(others, None))
                if found[-1] is None:
                    break
    distinct = {each.case.input: each for each in found if each}
    return sorted(distinct.values(), key=lambda each: (each.cells, weight(kind, each.given)))


def _mazes(kind: AnyKind, dice: Dice) -> Iterator[Subject | None]:
    assert isinstance(kind.format, MazeFormat)
    rim = 2 * kind.format.walled_border

    def make(*wanted: tuple[str, dict[str, Any]]) -> Subject | None:
        sizes = ("x".join(str(int(side) + rim) for side in size.split("x")) for size, _ in wanted)
        recipes = (
            MazeRecipe(size=size, **each[1]) for size, each in zip(sizes, wanted, strict=True)
        )
        return ladder.fresh(kind, dice, *map(kind.fit, recipes))

    room, loops = {"shape": "open"}, {"shape": "loops"}
    yield make(("1", {"trivial": True}))
    yield from (make((size, room)) for size in ("1x2", "2x1", "2", "2x3", "3"))
    yield from (make((size, {})) for size in ("3", "4", "3x2", "3x4", "4x3", "3x6", "6x3"))
    yield from (make((size, {"unsolvable": True})) for size in ("2", "4"))
    yield from (make((size, {"detour": 2})) for size in ("3x5", "5x3"))
    to_seal: list[tuple[str, dict[str, Any]]] = [("4", {}), ("5", {}), ("6", {}), ("7", loops)]
    to_seal += [
        ("7", {"shape": "perfect"}),
        ("5", {"unsolvable": True}),
        ("7", {"detour": 2}),
        ("8", {"detour": 4}),
    ]
    for wanted in to_seal:
        yield next(filter(None, (_sealed(make(wanted)) for _ in range(30))), None)
    if kind.format.batching != "single":
        yield make(("2", room), ("2", room))
        yield make(("2", {"unsolvable": True}), ("2", room))
        yield make(("5", loops), ("3", {}))
    if needs_length_or_path(kind.format):
        # A bare "Yes" shows diagonal moves only beside a maze that not even those can cross.
        blocked = (_sealed(make(("5", {"unsolvable": True, "walls": 0.45}))) for _ in range(60))
        by_leak = {_leaks_diagonally(each): each for each in blocked if each}
        yield from by_leak.values()


def _leaks_diagonally(subject: Subject) -> bool:
    return bool(spaces.maze_path(subject.instances[0], spaces.EIGHT_WAYS))


def _sealed(subject: Subject | None) -> Subject | None:
    """With a wall wherever an index could wrap, so that a program that wraps is right here."""
    if subject is None:
        return None
    [maze], [path] = subject.instances, subject.paths
    needed = {*path, maze.start, maze.goal}
    spare = [
        next((cell for cell in pair[::-1] if cell not in needed), None)
        for pair in wrapped_pairs(maze)
    ]
    with suppress(InputError):
        if None not in spare:
            sealed = with_walls(maze, list(filter(None, spare)))
            return Subject.of(subject.kind, replace(subject.given, instances=(sealed,)))
    return None


def _puzzles(kind: AnyKind, dice: Dice) -> Iterator[Subject | None]:
    def make(*recipes: PuzzleRecipe) -> Subject | None:
        return ladder.fresh(kind, dice, *map(kind.fit, recipes))

    yield make(PuzzleRecipe(trivial=True))
    yield from (
        make(PuzzleRecipe(depth=depth))
        for depth in (1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 9, 10)
    )
    assert isinstance(kind.format, PuzzleFormat)
    goal = "random" if kind.format.goal == "given" else ""
    yield from (make(PuzzleRecipe(depth=depth, goal=goal)) for depth in (1, 1, 2, 2, 3, 4))
    if not needs_two_sizes(kind.format):
        for size in ladder.smallest_oblongs(kind.format):
            yield from (make(PuzzleRecipe(depth=depth, size=size)) for depth in range(1, 6))
    if kind.format.batching != "single":
        yield make(PuzzleRecipe(depth=2), PuzzleRecipe(depth=1))
        yield make(PuzzleRecipe(depth=8), PuzzleRecipe(depth=5))
