"""Boards and their solutions as text, in the problem's format."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise

from judge.kinds.tiles.format import TilesFormat
from judge.kinds.tiles.rules import (
    Board,
    SlidingPuzzle,
    direction_between,
    follow,
    is_solvable,
    play,
    tile_fault,
)
from judge.kinds.tiles.solver import Tiles
from judge.notation.grids import (
    OPPOSITE,
    GridNotation,
    directions_style,
    read_size,
    size_lines,
    unpunctuated_words,
)
from judge.notation.notation import Graph, Replay, Tokens
from judge.notation.paths import Items, PathStyle, Step
from judge.wording import tr


class TilesNotation(GridNotation[SlidingPuzzle, Board]):
    noun = "board"
    format: TilesFormat

    def __init__(self, format: TilesFormat) -> None:
        self.format = format
        self.commas_separate = format.separator == ","
        # By the blank's direction. A tile moves the opposite way.
        order = range(4) if format.mover == "blank" else OPPOSITE
        self.spellings = [format.spellings[way] for way in order]
        self._directions = directions_style(format, order)

    def read_instance(self, tokens: Tokens) -> SlidingPuzzle:
        rows, cols = read_size(self.format, tokens)
        start = self._read_board(tokens, rows * cols)
        if self.format.goal == "given":
            return SlidingPuzzle(rows, cols, start, self._read_board(tokens, rows * cols))
        return SlidingPuzzle(rows, cols, start, self.format.fixed_goal(rows * cols))

    def _read_board(self, tokens: Tokens, cells: int) -> Board:
        blank = self.format.blank
        if self.format.layout == "packed":
            digits = tokens.symbols(cells, blank + "123456789", separator="")
            tiles = [0 if digit == blank else int(digit) for digit in digits]
        else:
            tiles = [
                0 if tokens.skip([blank]) else tokens.number(tr("a tile")) for _ in range(cells)
            ]
        if fault := tile_fault(tiles):
            raise tokens.error(fault[1])
        return bytes(tiles)

    def write_instance(self, puzzle: SlidingPuzzle) -> str:
        boards = [puzzle.start, puzzle.goal] if self.format.goal == "given" else [puzzle.start]
        lines = [self.write_board(board, puzzle.rows, puzzle.cols) for board in boards]
        return "\n".join(size_lines(self.format, puzzle.rows, puzzle.cols) + lines)

    def write_board(self, board: Board, rows: int, cols: int) -> str:
        return _board_style(self.format, rows, cols, "").write([tuple(board)])

    def path_style(self, puzzle: SlidingPuzzle) -> PathStyle:
        if self.format.names_moves:
            return self._directions
        size = size_lines(self.format, puzzle.rows, puzzle.cols) if self.format.sized_boards else []
        return _board_style(self.format, puzzle.rows, puzzle.cols, "".join(size))

    def state_style(self, puzzle: SlidingPuzzle) -> PathStyle:
        return _board_style(self.format, puzzle.rows, puzzle.cols, "")

    def graph(self, puzzle: SlidingPuzzle) -> Graph:
        return Graph(Tiles(puzzle), tuple)

    def is_hopeless(self, puzzle: SlidingPuzzle) -> bool:
        return not is_solvable(puzzle)

    def first_step(self, puzzle: SlidingPuzzle) -> Step:
        return tuple(puzzle.start)

    def last_step(self, puzzle: SlidingPuzzle) -> Step:
        return tuple(puzzle.goal)

    def path_word(self, word: str) -> str | None:
        has_boards = self.format.path == "boards" or self.format.has_trace
        is_blank = has_boards and word.lower() == self.format.blank.lower()
        return word if is_blank else super().path_word(word)

    def unpunctuated(self, format: TilesFormat) -> "TilesNotation":
        return TilesNotation(replace(unpunctuated_words(format), separator=" "))

    def is_trivial(self, puzzle: SlidingPuzzle) -> bool:
        return puzzle.start == puzzle.goal

    def steps(self, puzzle: SlidingPuzzle, path: Sequence[Board]) -> list[Step]:
        if self.format.path == "boards":
            return [tuple(board) for board in path]
        directions = (direction_between(puzzle, *pair) for pair in pairwise(path))
        return [(direction,) for direction in directions if direction is not None]

    def replay(self, puzzle: SlidingPuzzle, steps: Sequence[Step]) -> Replay[Board]:
        if self.format.path == "boards":
            return follow(puzzle, steps, self.format.blank)
        return play(
            puzzle, (direction for (direction,) in steps), self.spellings, self.format.blank
        )


@cache
def _board_style(format: TilesFormat, rows: int, cols: int, size_line: str) -> Items:
    within_row = "" if format.layout == "packed" else format.separator
    between_rows = "\n" if format.layout == "rows" else within_row
    template = between_rows.join([within_row.join(["{tile}"] * cols)] * rows)
    template = f"{size_line}\n{template}".lstrip()
    between_boards = "\n\n" if format.layout == "rows" else "\n"
    return Items(template, between_boards, 0, format.blank, packed=format.layout == "packed")
