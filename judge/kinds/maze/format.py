"""The `[format]` table of a maze problem."""

from dataclasses import dataclass
from itertools import combinations
from typing import Literal

from judge.notation.format import FIELD, check_template, require
from judge.notation.grids import GridFormat

LARGEST_SIDE = 2000


@dataclass(frozen=True, kw_only=True)
class MazeFormat(GridFormat):
    header: Literal["rows cols", "cols rows", "size", "none"] = "rows cols"
    rows: tuple[int, int] = (1, 1000)
    cols: tuple[int, int] = (1, 1000)
    wall: str = "1"
    open: str = "0"
    separator: Literal[" ", "", ","] = " "
    ends: Literal["corners", "marked", "before", "after"] = "corners"
    start_mark: str = "S"
    goal_mark: str = "G"
    ends_lines: Literal[1, 2] = 1
    base: Literal[0, 1] = 0

    walled_border: bool = False
    walled_exit: bool = False
    """The exit may be a wall."""
    same_ends: bool = True
    """The start may be the goal."""
    unique: Literal["no", "shortest", "route"] = "no"

    path: Literal["cells", "letters"] = "cells"
    cell: str = "({row},{col})"
    """`{dir}` is the next direction: 1 east, 2 south, 3 west, 4 north."""
    joiner: str = " "
    per_line: int = 10
    length: Literal["moves", "cells"] = "moves"

    def __post_init__(self) -> None:
        super().__post_init__()
        for key in ("wall", "open", "start_mark", "goal_mark"):
            symbol = getattr(self, key)
            fits = len(symbol) == 1 and symbol.isprintable() and symbol not in " ,"
            require(fits, key, "must be one visible character other than a comma")
        meanings = zip(("open", "wall", "start_mark", "goal_mark"), self.alphabet, strict=False)
        for (other, one), (key, two) in combinations(meanings, 2):
            require(one != two, key, f"is the same character as {other}")
        for key, (_, most) in (("rows", self.rows), ("cols", self.cols)):
            require(most <= LARGEST_SIDE, key, f"may be {LARGEST_SIDE} at most")
            require(not self.walled_border or most >= 3, key, "leaves no room inside the border")
        check_template("cell", self.cell, allowed=("row", "col", "dir"))
        require(
            FIELD.findall(self.cell) in (["row", "col"], ["col", "row"], ["row", "col", "dir"]),
            "cell",
            "must hold {row} and {col}, and may end with {dir}",
        )
        require(self.per_line >= 0, "per_line", "must be 0 or more")
        require(
            self.batching != "sentinel"
            or self.header != "none"
            or not set("".join(self.sentinel.split())) <= set(self.alphabet),
            "sentinel",
            "could be the first cells of a maze, since there is no header",
        )

    @property
    def alphabet(self) -> str:
        marks = self.start_mark + self.goal_mark if self.ends == "marked" else ""
        return self.open + self.wall + marks

    @property
    def may_be_trivial(self) -> bool:
        return self.same_ends and self.ends != "marked"

    @property
    def has_trivial_instances(self) -> bool:
        one_cell = max(self.rows[0], self.cols[0]) <= (3 if self.walled_border else 1)
        return self.may_be_trivial and (self.ends != "corners" or one_cell)

    @property
    def may_wall_exit(self) -> bool:
        return self.walled_exit and self.ends != "marked" and not self.promises_solution

    @property
    def length_offset(self) -> int:
        return int(self.length == "cells")
