"""The `[format]` table of a maze problem."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from judge.kinds.maze import rules
from judge.kinds.maze.moves import MOVES, OTHER_LEVELS, Offset
from judge.notation.format import FIELD, added, check_template, require
from judge.notation.grids import GridFormat
from judge.wording import term, tr

LARGEST_SIDE = 2000

Header = Literal["rows cols", "cols rows", "size", "none", "levels rows cols", "map"]


@dataclass(frozen=True, kw_only=True)
class MazeFormat(GridFormat):
    header: Header = "rows cols"
    """The size line. `size` is for a square, and `map` is the four lines that begin a MovingAI
    file. With `none` and a range of sizes, a maze ends at an empty line."""
    rows: tuple[int, int] = (1, 1000)
    cols: tuple[int, int] = (1, 1000)
    wall: str = "1"
    """The symbol of a wall."""
    open: str = "0"
    """The symbol of an open cell. It may be a space if `separator = ""`, and a short line is then
    open to its end."""
    separator: Literal[" ", "", ","] = " "
    """What stands between the cells of a row."""
    ends: Literal["corners", "marked", "before", "after"] = "corners"
    """Where the start and the goal are: in the corners, marked in the grid, or given before or
    after it."""
    start_mark: str = "S"
    """The symbol of a marked start."""
    goal_mark: str = "G"
    """The symbol of a marked goal."""
    ends_lines: Literal[1, 2] = 1
    """On how many lines the ends are given."""
    ends_order: Literal["row col", "col row"] = added("row col")
    """`col row` is for ends that are given as x and y."""
    base: Literal[0, 1] = 0
    """The number of the first row and column."""

    walled_border: bool = False
    """A promise that the border is all wall. The corners are then those inside it."""
    walled_exit: bool = False
    """Whether the goal may be a wall."""
    same_ends: bool = True
    """Whether the start may be the goal."""
    unique: Literal["no", "shortest", "route"] = "no"
    """A promise that there is only one shortest path, or only one route."""

    # With any of these, the maze is no longer plain.
    moves: Literal["four", "eight", "knight"] = added("four")
    """The moves from a cell."""
    costs: dict[str, int] = added({})
    """By symbol, the cost of such a cell, from 1 to 150, as in `{ "~" = 5 }`. Any other open cell
    costs 1."""
    cost_of: Literal["entering", "leaving"] = added("entering")
    """Whether a move pays for the cell that it enters, so that the start is free, or for the one
    that it leaves."""
    other_walls: str = added("")
    """More symbols that are walls, such as `"TOW"`."""
    levels: tuple[int, int] = added((1, 1))
    """The least and the most levels. Several need `header = "levels rows cols"`, and `{level}`
    first in `cell`."""
    keys: str = added("")
    """A symbol for each key, such as `"abc"`. A key is kept for good."""
    doors: str = added("")
    """A symbol for each key's door, such as `"ABC"`. A locked door stops neither fire nor a
    diagonal move beside it."""
    fire: str = added("")
    """The symbol of a burning cell. Fire spreads one cell a minute, through all but walls. A move
    takes as many minutes as it costs, and must arrive before the fire."""
    goals: Literal["one", "any", "all", "edge"] = added("one")
    """Whether a path must reach the one goal, any or all of several, or step off any edge. The last
    three need `ends = "marked"`."""
    deadline: bool = added(False)
    """Whether the size line ends with a number that a route's cost must stay below."""
    empty_board: bool = added(False)
    """Whether there are no walls, so that the input has no cells."""

    cut_corners: Literal["never", "past-one", "always"] = added("never")
    """Whether a diagonal move may pass no wall, one wall, or two."""
    diagonal_cost: float | Literal["sqrt2"] = added("sqrt2")
    """`"sqrt2"`, or a number from 1 to 2. It multiplies the cell's cost."""
    tolerance: float = added(0.001)
    """By how much a printed length may be off, where lengths are not whole."""

    path: Literal["cells", "letters", "words", "drawn"] = "cells"
    """How a path is written. `drawn` marks it on the maze."""
    cell: str = "({row},{col})"
    """How a cell is written. It may have `{dir}`, the next direction: 1 east, 2 south, 3 west, 4
    north."""
    joiner: str = " "
    per_line: int = 10
    """How many cells go on a line, or 0 for all."""
    path_mark: str = added("*")
    """The symbol with which a drawn path marks a cell."""
    drawn_wall: str = added("")
    """How a drawn answer shows a wall, if not as the input does."""
    length: Literal["moves", "cells"] = "moves"
    """Whether a path's length counts its moves or its cells."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self._check_symbols()
        self._check_layout()
        self._check_rules()
        self._check_path()
        if self.has_trace:
            self._check_trace()

    def _check_symbols(self) -> None:
        for key in ("wall", "open", "start_mark", "goal_mark", "path_mark"):
            require(len(getattr(self, key)) == 1, key, tr("must be one character"))
        require(len(self.fire) <= 1, "fire", tr("must be one character"))
        require(len(self.drawn_wall) <= 1, "drawn_wall", tr("must be one character"))
        meant: dict[str, str] = {}
        for key, symbol, _ in self._meanings():
            is_visible = symbol.isprintable() and symbol not in " ," and len(symbol) == 1
            fits = is_visible or (key, symbol, self.separator) == ("open", " ", "")
            advice = tr('; a space needs separator = ""') if key == "open" else ""
            require(
                fits,
                key,
                tr("must be one visible character other than a comma{advice}", advice=advice),
            )
            require(
                symbol not in meant,
                key,
                tr(
                    "is the same character as {symbol}",
                    symbol=term("setting", meant.get(symbol, "")),
                ),
            )
            meant[symbol] = key

    def _check_layout(self) -> None:
        for key, (_, most) in (("rows", self.rows), ("cols", self.cols)):
            require(
                most <= LARGEST_SIDE,
                key,
                tr("may be {largest_side} at most", largest_side=LARGEST_SIDE),
            )
            require(
                not self.walled_border or most >= 3, key, tr("leaves no room inside the border")
            )
        require(
            1 <= self.levels[0] <= self.levels[1], "levels", tr("must be [least, most], from 1 up")
        )
        if self.has_levels:
            require(
                self.header == "levels rows cols", "levels", tr('needs header = "levels rows cols"')
            )
            require(not self.walled_border, "walled_border", tr("cannot go with levels"))
        if self.deadline:
            require(
                self.header not in ("none", "map"), "deadline", tr("needs a size line to stand on")
            )
        if self.empty_board:
            is_bare = self.ends != "marked" and not (self.costs or self.keys or self.fire)
            require(
                is_bare, "empty_board", tr("leaves no cell to hold a mark, a cost, a key or fire")
            )
            require(not self.walled_border, "empty_board", tr("has no walls for a border"))
            require(not self.has_no_size, "empty_board", tr("needs a size"))
        require(
            self.batching != "sentinel"
            or self.header != "none"
            or not set("".join(self.sentinel.split())) <= set(self.alphabet),
            "sentinel",
            tr("could be the first cells of a maze, since there is no header"),
        )

    def _check_rules(self) -> None:
        fits = all(1 <= each <= rules.MOST_COST for each in self.costs.values())
        require(fits, "costs", tr("must be from 1 to {most_cost}", most_cost=rules.MOST_COST))
        require(
            len(self.keys) == len(self.doors), "doors", tr("must have a symbol for each of keys")
        )
        for key, most in (("keys", rules.MOST_KEYS), ("other_walls", rules.MOST_OTHER_WALLS)):
            require(
                len(getattr(self, key)) <= most,
                key,
                tr("may have {most} symbols at most", most=most),
            )
        is_marked = self.goals == "one" or self.ends == "marked"
        require(is_marked, "goals", tr('= "{goals}" needs ends = "marked"', goals=self.goals))
        require(
            self.goals != "edge" or not self.walled_border, "goals", tr("cannot pass the border")
        )
        is_sane = self.diagonal_cost == "sqrt2" or 1 <= self.diagonal_cost <= 2
        require(is_sane, "diagonal_cost", tr('must be "sqrt2", or from 1 to 2'))
        require(1e-7 <= self.tolerance <= 0.1, "tolerance", tr("must be from 0.0000001 to 0.1"))
        require(not self.has_costs or self.length == "moves", "length", tr("is the cost here"))
        for key, is_used in (
            ("unique", self.unique != "no"),
            ("accept", "first-shortest" in self.accepts),
            ("cell", "{dir}" in self.cell),
        ):
            require(self.is_plain or not is_used, key, tr("can be so only in a plain maze"))

    def _check_path(self) -> None:
        check_template("cell", self.cell, allowed=("level", "row", "col", "dir"))
        names = FIELD.findall(self.cell)
        needs_level = self.has_levels and self.prints_cells
        require(needs_level <= (names[:1] == ["level"]), "cell", tr("must begin with {level}"))
        require(
            self.has_levels or "level" not in names, "cell", tr("has {level}, and there is one")
        )
        require(
            names[names[:1] == ["level"] :]
            in (["row", "col"], ["col", "row"], ["row", "col", "dir"]),
            "cell",
            tr("must hold {row} and {col}, and may end with {dir}"),
        )
        require(self.per_line >= 0, "per_line", tr("must be 0 or more"))
        has_four = len(self.offsets) == 4
        require(
            self.path != "letters" or has_four, "path", tr('needs "words" for more than four moves')
        )
        if self.path == "drawn":
            is_clear = has_four and self.goals == "one" and not (self.keys or self.fire)
            cause = tr(
                '= "drawn" shows no order, so needs four moves, one goal, no keys and no fire'
            )
            require(is_clear, "path", cause)
            require(self.cost_of == "entering", "cost_of", tr("needs the order of the moves"))
            require(
                "first-shortest" not in self.accepts, "accept", tr("needs the order of the moves")
            )
            is_free = self.path_mark not in f"{self.alphabet}{self.drawn_wall} ,"
            require(is_free, "path_mark", tr("must be a visible character that no cell has"))

    def _check_trace(self) -> None:
        for key in ("fire", "deadline"):
            require(not getattr(self, key), key, tr("cannot go with {trace}, which shows no times"))
        require("{dir}" not in self.cell, "cell", tr("cannot have {dir} in a {trace}"))
        is_informed = any(each.h_weight for each in self.searches)
        cause = tr("can have no heuristic to judge a {trace} by, with a knight or several goals")
        require(self.states_heuristic or not is_informed, "answer", cause)

    def _meanings(self) -> Iterator[tuple[str, str, int]]:
        """Each symbol, with its setting and its code."""
        yield "open", self.open, 0
        yield "wall", self.wall, rules.WALL
        if self.ends == "marked":
            yield "start_mark", self.start_mark, 0
            if self.goals != "edge":
                yield "goal_mark", self.goal_mark, rules.GOAL
        for symbol, cost in self.costs.items():
            if (symbol, cost) != (self.open, 1):
                yield "costs", symbol, cost if cost > 1 else 0
        firsts = {"other_walls": rules.OTHER_WALL, "keys": rules.KEY, "doors": rules.DOOR}
        for key, first in (firsts | {"fire": rules.FIRE}).items():
            yield from (
                (key, symbol, code) for code, symbol in enumerate(getattr(self, key), first)
            )

    @cached_property
    def codes(self) -> dict[str, int]:
        """By symbol. The first with a code is the one that is written."""
        return {symbol: code for _, symbol, code in self._meanings()}

    @property
    def alphabet(self) -> str:
        return "".join(self.codes)

    @property
    def is_plain(self) -> bool:
        """Four moves of one cost between open cells, to one goal."""
        more = self.costs, self.other_walls, self.keys, self.fire, self.deadline, self.empty_board
        return (self.moves, self.goals) == ("four", "one") and not (self.has_levels or any(more))

    @property
    def has_levels(self) -> bool:
        return self.levels[1] > 1

    @property
    def has_costs(self) -> bool:
        has_diagonals = self.moves == "eight" and self.diagonal_cost != 1
        return has_diagonals or any(cost > 1 for cost in self.costs.values())

    @property
    def has_no_size(self) -> bool:
        """Only the lines of a maze show how large it is."""
        is_fixed = self.rows[0] == self.rows[1] and self.cols[0] == self.cols[1]
        return self.header == "none" and not is_fixed

    @property
    def shows_order(self) -> bool:
        return self.path != "drawn"

    @property
    def sets_apart(self) -> bool:
        return self.blank_line or self.has_no_size

    @property
    def offsets(self) -> dict[str, Offset]:
        return MOVES[self.moves] | (OTHER_LEVELS if self.has_levels else {})

    @property
    def move_names(self) -> tuple[str, ...]:
        return tuple(self.offsets)

    @property
    def lists_cells(self) -> bool:
        return self.asks("path") and self.path == "cells"

    @property
    def prints_cells(self) -> bool:
        return self.lists_cells or self.has_trace

    @property
    def holds_things(self) -> bool:
        """Whether a state is more than a cell."""
        return bool(self.keys) or self.goals == "all"

    @property
    def state(self) -> str:
        """How a trace writes one: as a cell, with one more number for what is held."""
        *_, before, last = FIELD.finditer(self.cell)
        more = f"{self.cell[before.end() : last.start()]}{{held}}" if self.holds_things else ""
        return self.cell[: last.end()] + more + self.cell[last.end() :]

    @property
    def states_heuristic(self) -> bool:
        return self.moves != "knight" and self.goals == "one"

    @property
    def may_be_trivial(self) -> bool:
        return self.same_ends and self.ends != "marked"

    @property
    def has_trivial_instances(self) -> bool:
        one_cell = max(self.rows[0], self.cols[0], self.levels[0]) <= (
            3 if self.walled_border else 1
        )
        return self.may_be_trivial and (self.ends != "corners" or one_cell)

    @property
    def may_wall_exit(self) -> bool:
        return self.walled_exit and self.ends != "marked" and not self.promises_solution

    @property
    def length_offset(self) -> int:
        return int(self.length == "cells")
