"""What a sliding puzzle is, and which moves are legal."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations

from judge.finding import Finding, Verdict
from judge.notation.grids import OFFSETS
from judge.notation.notation import Replay
from judge.wording import tr

Board = bytes
"""The tiles row by row, with 0 for the blank."""


@dataclass(frozen=True)
class SlidingPuzzle:
    rows: int
    cols: int
    start: Board
    goal: Board


def usual_goal(cells: int) -> Board:
    return bytes([*range(1, cells), 0])


def tile_fault(tiles: Sequence[int]) -> tuple[int, str] | None:
    """The first cell that keeps these tiles from being a board, and why."""
    missing = [str(tile or tr("the blank")) for tile in range(len(tiles)) if tile not in tiles]
    for cell, tile in enumerate(tiles):
        if tile >= len(tiles):
            return cell, tr(
                "tile {tile} is too large: the tiles go up to {count}",
                tile=tile,
                count=len(tiles) - 1,
            )
        if tile in tiles[:cell]:
            name = tr("tile {tile}", tile=tile) if tile else tr("the blank")
            return cell, tr(
                "{name} is repeated, and {missing} is missing", name=name, missing=missing[0]
            )
    return None


@cache
def destinations(rows: int, cols: int) -> tuple[tuple[int | None, ...], ...]:
    """By cell and direction, where the blank goes; None is off the board."""
    return tuple(
        tuple(
            (row + down) * cols + col + right
            if 0 <= row + down < rows and 0 <= col + right < cols
            else None
            for down, right in OFFSETS
        )
        for row in range(rows)
        for col in range(cols)
    )


@cache
def swap_with_blank(tile: int) -> bytes:
    """A table for `bytes.translate`, which makes a move in one call."""
    return bytes.maketrans(bytes([0, tile]), bytes([tile, 0]))


def slide(puzzle: SlidingPuzzle, board: Board, direction: int) -> Board | None:
    cell = destinations(puzzle.rows, puzzle.cols)[board.index(0)][direction]
    return None if cell is None else board.translate(swap_with_blank(board[cell]))


def direction_between(puzzle: SlidingPuzzle, board: Board, following: Board) -> int | None:
    return next((way for way in range(4) if slide(puzzle, board, way) == following), None)


def inversions(board: Board) -> int:
    """Pairs of tiles in the wrong order, reading row by row and skipping the blank."""
    return sum(earlier > later for earlier, later in combinations(board.replace(b"\0", b""), 2))


def parity(board: Board, cols: int) -> int:
    """What no move changes. A vertical move carries one tile past `cols - 1` others."""
    return (inversions(board) + (cols - 1) * (board.index(0) // cols)) % 2


def is_solvable(puzzle: SlidingPuzzle) -> bool:
    return parity(puzzle.start, puzzle.cols) == parity(puzzle.goal, puzzle.cols)


def with_other_parity(puzzle: SlidingPuzzle) -> SlidingPuzzle:
    """The goal with its last two tiles swapped, which is all that it takes to be unsolvable."""
    pair = puzzle.goal.replace(b"\0", b"")[-2:]
    return replace(puzzle, start=puzzle.goal.translate(bytes.maketrans(pair, pair[::-1])))


def play(
    puzzle: SlidingPuzzle, directions: Iterable[int], letters: Sequence[str], blank: str = "0"
) -> Replay[Board]:
    """Move the blank. `letters` name its four directions as the problem does."""
    boards = [puzzle.start]
    for direction in directions:
        board = slide(puzzle, boards[-1], direction)
        if board is None:
            row, col = divmod(boards[-1].index(0), puzzle.cols)
            place = f"({row + 1},{col + 1})"
            fault = Finding(
                Verdict.WA, "leaves-board", step=len(boards), place=place, got=letters[direction]
            )
            return Replay(boards, fault)
        boards.append(board)
    return _arrive(puzzle, boards, blank)


def follow(
    puzzle: SlidingPuzzle, listed: Sequence[Sequence[int]], blank: str = "0"
) -> Replay[Board]:
    """Follow an answer that lists every board, the start included."""
    boards = [puzzle.start]
    if not listed or tuple(listed[0]) != tuple(puzzle.start):
        return Replay(boards, Finding(Verdict.WA, "wrong-first-board"))
    for tiles in listed[1:]:
        board = bytes(tiles) if sorted(tiles) == sorted(puzzle.start) else None
        if board is None or direction_between(puzzle, boards[-1], board) is None:
            return Replay(boards, Finding(Verdict.WA, "not-one-move", step=len(boards)), board)
        boards.append(board)
    return _arrive(puzzle, boards, blank)


def _arrive(puzzle: SlidingPuzzle, boards: list[Board], blank: str) -> Replay[Board]:
    if boards[-1] == puzzle.goal:
        return Replay(boards)
    rows = (boards[-1][row * puzzle.cols : (row + 1) * puzzle.cols] for row in range(puzzle.rows))
    place = " / ".join(" ".join(str(tile or blank) for tile in row) for row in rows)
    fault = Finding(Verdict.WA, "wrong-last-board", step=len(boards) - 1, place=place)
    return Replay(boards, fault, stops_short=True)
