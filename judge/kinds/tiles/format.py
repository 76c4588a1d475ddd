"""The `[format]` table of a sliding-puzzle problem."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal

from judge.kinds.tiles.rules import Board, tile_fault, usual_goal
from judge.notation.format import SettingError, added, require
from judge.notation.grids import GridFormat
from judge.text import counted
from judge.wording import tr

LARGEST_SIDE = 5
_MOST_PACKED = 10
"""The cells of the largest board whose tiles have one digit each."""


@dataclass(frozen=True, kw_only=True)
class TilesFormat(GridFormat):
    header: Literal["rows cols", "cols rows", "size", "none"] = "none"
    """The size line. `size` is for a square."""
    blank: str = "0"
    """The symbol of the blank."""
    layout: Literal["rows", "line", "packed"] = "rows"
    """Whether a board has a line for each row, is on one line, or is packed into one word."""
    separator: Literal[" ", ","] = added(" ")
    """What stands between two tiles."""
    goal: str = "usual"
    """`"usual"` has the tiles in order and the blank last. `"given"` has the goal after the start.
    Or else write its tiles, such as `"123804765"`."""
    max_depth: int = 0
    """A promise that a solvable board needs no more moves than this. 0 promises nothing."""
    path: Literal["letters", "words", "boards"] = "letters"
    """How a solution is written."""
    sized_boards: bool = added(False)
    """Whether each board of a path begins with the size line."""
    mover: Literal["blank", "tile"] = "blank"
    """Whose move a letter or a word names."""

    def __post_init__(self) -> None:
        super().__post_init__()
        for key, (least, most) in (("rows", self.rows), ("cols", self.cols)):
            require(
                least >= 2 and most <= LARGEST_SIDE,
                key,
                tr("must be 2 to {largest_side}", largest_side=LARGEST_SIDE),
            )
            require(
                self.header != "none" or least == most,
                key,
                tr('must be one size, such as [{most}, {most}], when header is "none"', most=most),
            )
        require(
            bool(re.fullmatch(r"[^\s1-9]", self.blank)) and self.blank != self.separator,
            "blank",
            tr("must be one visible character that is no tile"),
        )
        require(
            self.layout != "packed" or self.rows[1] * self.cols[1] <= _MOST_PACKED,
            "layout",
            tr('= "packed" has no room for tiles of two digits'),
        )
        require(self.max_depth >= 0, "max_depth", tr("must be 0 or more"))
        if self.goal not in ("usual", "given"):
            choices = tr('must be "usual", "given", or the tiles of a board, such as "123804765"')
            require(bool(re.search("[0-9]", self.goal)), "goal", choices)
            one_size = self.rows[0] == self.rows[1] and self.cols[0] == self.cols[1]
            require(one_size, "goal", tr("can be fixed only where the size is"))
            self.fixed_goal(self.rows[0] * self.cols[0])

    def fixed_goal(self, cells: int) -> Board:
        """The goal when the input gives none."""
        if self.goal in ("usual", "given"):
            return usual_goal(cells)
        return spelled_board("goal", self.goal, cells)

    @property
    def deepest(self) -> int | None:
        """No solvable board may need more moves than this."""
        return min(filter(None, (self.max_depth, self.max_moves)), default=None)


def spelled_rows(text: str) -> list[list[str]]:
    """The cells of a board in a setting, such as `1 2 3/4 x 6/7 5 8` or `123/406/758`."""
    rows = [re.findall(r"[^\s,]+", row) for row in unicodedata.normalize("NFKC", text).split("/")]
    lengths = [len(word) for row in rows for word in row]
    packed = len(lengths) == 1 or sum(lengths) <= _MOST_PACKED and 1 not in lengths
    return [list("".join(row)) for row in rows] if packed else rows


def spelled_tiles(text: str) -> list[int]:
    cells = (cell for row in spelled_rows(text) for cell in row)
    return [int(cell) if re.fullmatch("[0-9]{1,3}", cell) else 0 for cell in cells]


def spelled_board(key: str, text: str, cells: int) -> Board:
    tiles = spelled_tiles(text)
    given = counted(len(tiles), "cell")
    require(any(tiles), key, tr("must be tiles, row by row, with 0 for the blank"))
    require(
        len(tiles) == cells,
        key,
        tr("has {given}, and the board has {cells}", given=given, cells=cells),
    )
    require(
        cells <= LARGEST_SIDE**2,
        key,
        tr(
            "has {given}, and the most is {largest_side}", given=given, largest_side=LARGEST_SIDE**2
        ),
    )
    if len(set(tiles)) == cells:
        require(0 in tiles, key, tr("has {given} and no blank; write 0 for it", given=given))
        require(
            max(tiles) < cells,
            key,
            tr("has {given}, which is too few for tile {tiles}", given=given, tiles=max(tiles)),
        )
    if fault := tile_fault(tiles):
        raise SettingError(key, tr("is wrong: {fault}", fault=fault[1]))
    return bytes(tiles)
