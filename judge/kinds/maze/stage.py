"""Mazes in the playground and in the editor of cases."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from judge.dice import Dice
from judge.errors import InputError
from judge.expansions.searches import Search
from judge.kindbase.stage import Document, Knob, PlaceOf, Stage
from judge.kinds.maze import pasted, rules
from judge.kinds.maze.kind import MazeKind
from judge.kinds.maze.promises import foreign_part
from judge.kinds.maze.rules import GOAL, MOST_COST, OTHER_WALL, WALL, Cell, Maze
from judge.kinds.maze.shapes import SHAPES
from judge.search import Space
from judge.wording import term, tr

LARGEST_SIDE, MOST_LEVELS = 101, 6

_Row = Annotated[list[Annotated[int, Meta(ge=0, le=WALL)]], Meta(min_length=1)]
_ROLES = (
    (rules.KEY, "key"),
    (rules.DOOR, "door"),
    (rules.FIRE, "fire"),
    (GOAL, "goal"),
    (OTHER_WALL, "wall"),
)


class _Drawing(Struct):
    cells: Annotated[list[_Row], Meta(min_length=1)]
    """Each as its code in a maze's `ground`, or WALL. One level follows another."""
    start: Cell
    goal: Cell
    levels: Annotated[int, Meta(ge=1)] = 1
    deadline: Annotated[int, Meta(ge=0, le=999_999_999)] | None = None


class MazeStage(Stage[Maze]):
    view = "maze"
    shows_frontier = True
    budget = 100_000
    kind: MazeKind

    def pack(self, maze: Maze) -> Document:
        return msgspec.to_builtins(_drawing_of(maze))

    def unpack(self, document: Document) -> Maze:
        drawn = msgspec.convert(document, _Drawing)
        if len(set(map(len, drawn.cells))) > 1 or len(drawn.cells) % drawn.levels:
            raise InputError(tr("the rows have different lengths"))
        self.check(maze := _maze_of(drawn))
        return maze

    def check(self, maze: Maze) -> None:
        if max(maze.height, maze.cols) > LARGEST_SIDE or maze.levels > MOST_LEVELS:
            raise InputError(
                tr(
                    "it is too large to play: the most is {side}x{side}, on {levels} levels",
                    side=LARGEST_SIDE,
                    levels=MOST_LEVELS,
                )
            )
        if not (maze.holds(maze.start) and maze.holds(maze.goal)):
            raise InputError(tr("the start or the goal lies outside the maze"))
        if not maze.is_open(maze.start):
            raise InputError(tr("the entrance is a wall"))
        if foreign := foreign_part(maze, self.kind.format):
            raise InputError(foreign)

    def frame(self, maze: Maze, place: Sequence[int]) -> Document:
        return (0, *place)[-3:]

    def legend(self) -> Document:
        format = self.kind.format
        symbols = {code: symbol for symbol, code in reversed(format.codes.items())}
        codes = [e for e in sorted(symbols) if e != GOAL or format.goals in ("any", "all")]
        may_hide_costs = format.ends != "marked"
        return {
            "grounds": [
                {
                    "code": code,
                    "role": _role(code),
                    "name": term("ground", _role(code)),
                    "symbol": "" if code in (0, WALL) else symbols[code],
                    "underEnds": code <= (MOST_COST if may_hide_costs else 0),
                }
                for code in codes
                if not (format.empty_board and code)
            ],
            "hasGoal": format.goals != "edge",
            "hasFixedEnds": format.ends == "corners",
        }

    def _side_knobs(self, rows: int, cols: int) -> list[Knob]:
        format = self.kind.format
        rim = 3 if format.walled_border else 1
        defaults, knobs = format.nearest_size(rows, cols), []
        for key, default in zip(("rows", "cols"), defaults, strict=True):
            least, most = getattr(format, key)
            knobs.append(Knob(key, default, bounds=(max(least, rim), min(most, LARGEST_SIDE))))
        if format.header == "size":
            knobs = [replace(knobs[0], key="side")]
        if format.has_levels:
            least, most = format.levels
            knobs.append(Knob("levels", max(least, 2), bounds=(least, min(most, MOST_LEVELS))))
        return knobs

    def random_knobs(self) -> list[Knob]:
        format = self.kind.format
        size = (9, 11) if format.has_levels else (11, 15) if format.costs else (17, 25)
        shape = Knob("shape", "random" if format.costs else "rooms", tuple(SHAPES))
        return [*self._side_knobs(*size), *([] if format.empty_board else [shape])]

    def random(self, settings: Mapping[str, Any], dice: Dice) -> Maze:
        levels, rows, cols = _size(settings)
        more: dict[str, Any] = {"levels": levels} if self.kind.format.has_levels else {}
        shape = settings.get("shape", "open")
        recipe = self.kind.recipe_type(size=f"{rows}x{cols}", shape=shape, **more)
        return self.kind.generate(self.kind.fit(recipe), dice)

    def size_knobs(self) -> list[Knob]:
        deadline = Knob("deadline", 50, bounds=(0, 999_999))
        return [*self._side_knobs(9, 13), *([deadline] if self.kind.format.deadline else [])]

    def resized(self, maze: Maze | None, settings: Mapping[str, Any]) -> Maze:
        format, (levels, height, cols) = self.kind.format, _size(settings)
        rim, old = int(format.walled_border), _drawing_of(maze).cells if maze else []
        cells = [[WALL] * cols for _ in range(levels * height)]
        kept: dict[Cell, Cell] = {}
        inside = product(range(levels), range(rim, height - rim), range(rim, cols - rim))
        for level, row, col in inside:
            here = level * height + row, col
            cells[here[0]][col] = 0
            if maze and level < maze.levels and row < maze.height - rim and col < maze.cols - rim:
                kept[level * maze.height + row, col] = here
                cells[here[0]][col] = old[level * maze.height + row][col]
        start, goal = self.kind.notation.layout.corners(levels * height, cols)
        if maze and format.ends != "corners":
            start, goal = kept.get(maze.start, start), kept.get(maze.goal, goal)
        for row, col in (start, goal):
            if cells[row][col] > (0 if format.ends == "marked" else MOST_COST):
                cells[row][col] = 0
        goal = start if format.goals == "edge" else goal
        return _maze_of(_Drawing(cells, start, goal, levels, settings.get("deadline")))

    def guesses(self, text: str) -> Iterator[Sequence[Maze]]:
        return pasted.readings(text)

    def loosely(self, maze: Maze) -> str:
        is_bare = not maze.ground and maze.levels == 1
        return pasted.with_marks(maze) if is_bare else ""

    def space(self, maze: Maze) -> tuple[Space[Any], PlaceOf]:
        """With the best estimate that is known, even where the statement lays down none."""
        space: Any = self.kind.space(maze, self.kind.orders[0])
        return space, space.cell if self.kind.format.is_plain else lambda e: space.places([e])[0]

    def traceable(self) -> list[Search]:
        format = self.kind.format
        if format.fire or format.deadline or "{dir}" in format.cell:
            return []
        return [e for e in super().traceable() if format.states_heuristic or not e.h_weight]


def _role(code: int) -> str:
    return next(
        (role for first, role in reversed(_ROLES) if code >= first), "cost" if code else "open"
    )


def _size(settings: Mapping[str, Any]) -> tuple[int, int, int]:
    rows, cols = (settings.get("side") or settings[key] for key in ("rows", "cols"))
    return settings.get("levels", 1), rows, cols


def _drawing_of(maze: Maze) -> _Drawing:
    ground = maze.ground or bytes(len(maze.walls))
    codes = [own or WALL * wall for own, wall in zip(ground, maze.walls, strict=True)]
    cells = [codes[at : at + maze.cols] for at in range(0, len(codes), maze.cols)]
    return _Drawing(cells, maze.start, maze.goal, maze.levels, maze.deadline)


def _maze_of(drawn: _Drawing) -> Maze:
    codes = [code for row in drawn.cells for code in row]
    walls, ground = (
        bytes(code >= OTHER_WALL for code in codes),
        bytes(code % WALL for code in codes),
    )
    size = len(drawn.cells), len(drawn.cells[0])
    return Maze(*size, walls, drawn.start, drawn.goal, ground, drawn.levels, drawn.deadline)
