"""One maze as text: its size line, its cells and its ends."""

from collections.abc import Sequence
from dataclasses import replace

from judge.errors import InputError
from judge.kinds.maze.format import MazeFormat
from judge.kinds.maze.rules import GOAL, OTHER_WALL, WALL, Cell, Maze
from judge.notation.grids import read_size, size_lines
from judge.notation.notation import Tokens
from judge.notation.paths import Step
from judge.text import counted
from judge.wording import tr

Ends = tuple[Cell, Cell]


class MazeLayout:
    def __init__(self, format: MazeFormat) -> None:
        self._format = format
        codes = {ord(symbol): code for symbol, code in format.codes.items()}
        self._to_walls = {symbol: int(code >= OTHER_WALL) for symbol, code in codes.items()}
        self._to_ground = {symbol: code % WALL for symbol, code in codes.items()}
        self._symbols = {code: symbol for symbol, code in reversed(codes.items())}

    def corners(self, rows: int, cols: int) -> Ends:
        inset = int(self._format.walled_border)
        return (inset, inset), (rows - 1 - inset, cols - 1 - inset)

    def maze_of(self, rows: int, cols: int, symbols: str, ends: Ends | None) -> Maze:
        """Raises InputError, with no line, if a mark is missing or repeated."""
        if self._format.ends == "marked":
            ends = self._marked_ends(symbols, cols)
        walls = symbols.translate(self._to_walls).encode("latin-1")
        ground = (
            b"" if self._format.is_plain else symbols.translate(self._to_ground).encode("latin-1")
        )
        start, goal = ends or self.corners(rows, cols)
        return Maze(rows, cols, walls, start, goal, ground.replace(bytes([GOAL]), b"\0", 1))

    def _marked_ends(self, symbols: str, cols: int) -> Ends:
        format = self._format
        start, goal = (
            format.start_mark,
            format.start_mark if format.goals == "edge" else format.goal_mark,
        )
        for mark in (start, goal):
            count = symbols.count(mark)
            if not count or count > 1 and (mark == start or format.goals == "one"):
                raise InputError(
                    tr("this maze has {count} of {mark}; it needs one", count=count, mark=mark)
                )
        return divmod(symbols.index(start), cols), divmod(symbols.index(goal), cols)

    def stray_symbol(self, symbol: str) -> str:
        format = self._format
        open = tr("a space") if format.open == " " else format.open
        others = " ".join(format.alphabet[2:])
        more = (
            tr(", and there are {others}", others=others) if others and not format.is_plain else ""
        )
        return tr(
            "{symbol!r} is not a cell: {open} is open and {wall} is a wall{more}",
            symbol=symbol[:20],
            open=open,
            wall=format.wall,
            more=more,
        )

    def read(self, tokens: Tokens, by_lines: bool = False) -> Maze:
        """`by_lines` wants each row on a line of its own, even where the size would tell."""
        format = self._format
        levels, height, cols = self._read_size(tokens)
        deadline = tokens.number(tr("the deadline")) if format.deadline else None
        given = self._read_ends(tokens) if format.ends == "before" else None
        if format.has_no_size:
            lines, given = self._read_block(tokens, given)
            height, cols = len(lines), max(map(len, lines))
            if broken := format.broken_size_promise(height, cols):
                raise tokens.error(broken)
            symbols = "".join(line.ljust(cols) for line in lines)
        else:
            symbols = self._read_cells(tokens, levels * height, cols, by_lines)
            given = self._read_ends(tokens) if format.ends == "after" else given
        try:
            ends = given and _stacked(given, levels, height, cols)
            maze = self.maze_of(levels * height, cols, symbols, ends or None)
        except InputError as error:
            raise tokens.error(error.cause) from None
        return replace(maze, levels=levels, deadline=deadline)

    def _read_size(self, tokens: Tokens) -> tuple[int, int, int]:
        format = self._format
        if format.header == "map":
            return 1, *self._read_map_head(tokens)
        levels = tokens.number(tr("the size")) if format.header == "levels rows cols" else 1
        if not format.levels[0] <= levels <= format.levels[1]:
            least, most = format.levels
            promise = tr("the statement promises {least} to {most}", least=least, most=most)
            raise tokens.error(
                tr("it has {levels}; {promise}", levels=counted(levels, "level"), promise=promise)
            )
        return levels, *read_size(format, tokens)

    def _read_map_head(self, tokens: Tokens) -> tuple[int, int]:
        numbers = []
        for word in ("type", "octile", "height", "width", "map"):
            if (found := tokens.word(tr("the word {word}", word=word))).lower() != word:
                raise tokens.error(
                    tr(
                        "a map's head has the word {word} here, not {found!r}",
                        word=word,
                        found=found[:20],
                    )
                )
            numbers += (
                [tokens.number(tr("the {word}", word=word))] if word in ("height", "width") else []
            )
        if broken := self._format.broken_size_promise(*numbers):
            raise tokens.error(broken)
        return numbers[0], numbers[1]

    def _read_cells(self, tokens: Tokens, rows: int, cols: int, by_lines: bool) -> str:
        format = self._format
        if format.empty_board:
            return format.open * (rows * cols)
        if format.open != " " and not by_lines:
            return tokens.symbols(rows * cols, format.alphabet, format.separator)
        lines: list[str] = []
        while len(lines) < rows:
            if (line := tokens.next_line()) is None:
                raise tokens.error(
                    tr(
                        "the size says {rows}; {count} follow",
                        rows=counted(rows, "row"),
                        count=len(lines),
                    )
                )
            if line and (row := self._row(tokens, line)):
                row = row.rstrip(" ").ljust(cols) if format.open == " " else row
                if len(row) != cols:
                    raise tokens.error(
                        tr(
                            "this row has {cells}; the size says {cols}",
                            cells=counted(len(row), "cell"),
                            cols=cols,
                        )
                    )
                lines.append(row)
        return "".join(lines)

    def _read_block(
        self, tokens: Tokens, given: list[Step] | None
    ) -> tuple[list[str], list[Step] | None]:
        """The rows up to an empty line, and the ends. Where a space is open, a row may be short."""
        format, lines = self._format, list[str]()
        ends_rows = format.ends_lines if format.ends == "after" else 0
        count = tokens.lines_in_block(spaces_count=format.open == " ")
        while len(lines) < count - ends_rows:
            lines.append(self._row(tokens, tokens.next_line() or ""))
            if format.open != " " and len(lines[-1]) != len(lines[0]):
                width = counted(len(lines[-1]), "cell")
                raise tokens.error(
                    tr(
                        "this row has {width}; the first has {count}",
                        width=width,
                        count=len(lines[0]),
                    )
                )
        if not lines:
            raise tokens.error(tr("the input ends where a maze should be"))
        return lines, self._read_ends(tokens) if ends_rows else given

    def _row(self, tokens: Tokens, line: str) -> str:
        format = self._format
        row = line if format.open == " " else "".join(line.replace(",", " ").split())
        if strays := row.translate(dict.fromkeys(self._to_walls)):
            raise tokens.error(self.stray_symbol(strays[0]))
        return row

    def _read_ends(self, tokens: Tokens) -> list[Step]:
        """Each as its level, row and column."""
        format, count = self._format, 2 + self._format.has_levels
        what = tr("the start and the goal")
        ends = [[tokens.number(what) - format.base for _ in range(count)] for _ in range(2)]
        return [(0, *in_order(end, format.ends_order == "col row"))[-3:] for end in ends]

    def rows_of(self, maze: Maze) -> list[list[str]]:
        """The symbol of each cell."""
        format, codes = self._format, maze.walls.replace(b"\1", bytes([WALL]))
        if maze.ground:
            codes = bytes(own or wall for own, wall in zip(maze.ground, codes, strict=True))
        symbols = list(codes.decode("latin-1").translate(self._symbols))
        if format.ends == "marked":
            for (row, col), mark in (
                (maze.goal, format.goal_mark),
                (maze.start, format.start_mark),
            ):
                symbols[row * maze.cols + col] = mark
        return [symbols[at : at + maze.cols] for at in range(0, len(symbols), maze.cols)]

    def write(self, maze: Maze) -> str:
        format = self._format
        lines = [] if format.empty_board else list(map(format.separator.join, self.rows_of(maze)))
        if format.header == "levels rows cols":  # An empty line follows each level.
            firsts = range(0, len(lines), maze.height)
            lines = [line for first in firsts for line in (*lines[first : first + maze.height], "")]
        if format.ends in ("before", "after"):
            ends = (self._written_end(maze, end) for end in (maze.start, maze.goal))
            line = (" " if format.ends_lines == 1 else "\n").join(ends)
            lines.insert(0 if format.ends == "before" else len(lines), line)
        return "\n".join(self._head(maze) + lines)

    def _written_end(self, maze: Maze, cell: Cell) -> str:
        format = self._format
        numbers = (*divmod(cell[0], maze.height), cell[1]) if format.has_levels else cell
        return " ".join(
            str(n + format.base) for n in in_order(numbers, format.ends_order == "col row")
        )

    def _head(self, maze: Maze) -> list[str]:
        format = self._format
        if format.header == "map":
            return ["type octile", f"height {maze.rows}", f"width {maze.cols}", "map"]
        lead = f"{maze.levels} " if format.header == "levels rows cols" else ""
        tail = f" {maze.deadline}" if format.deadline else ""
        return [f"{lead}{line}{tail}" for line in size_lines(format, maze.height, maze.cols)]


def in_order(numbers: Sequence[int], col_first: bool) -> Step:
    """The last two swapped if the column comes first. It is its own inverse."""
    return (*numbers[:-2], numbers[-1], numbers[-2]) if col_first else tuple(numbers)


def _stacked(ends: Sequence[Step], levels: int, height: int, cols: int) -> Ends:
    if not all(
        0 <= n < most for end in ends for n, most in zip(end, (levels, height, cols), strict=True)
    ):
        raise InputError(tr("the start or the goal lies outside the maze"))
    start, goal = ((level * height + row, col) for level, row, col in ends)
    return start, goal
