"""A heuristic as a kind. A case is a goal, and a program gives a number for every board."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import isfinite
from typing import Any

from judge.errors import InputError
from judge.finding import ACCEPTED, Finding, Verdict
from judge.kindbase.kind import Kind
from judge.kindbase.picture import Panel, Picture
from judge.kindbase.statement import Say, about_source, about_target
from judge.kinds.tiles import drawing
from judge.kinds.tiles.format import spelled_board
from judge.kinds.tiles.heuristic import proof
from judge.kinds.tiles.heuristic.atlas import Atlas, Values, atlas_for
from judge.kinds.tiles.rules import Board, SlidingPuzzle
from judge.kinds.tiles.solver import MOST_LISTED_CELLS, solve
from judge.model import Case, Counterexample, Flaw, Merit, Proof
from judge.notation.format import Streams, require
from judge.wording import tr


@dataclass(frozen=True, kw_only=True)
class HeuristicFormat(Streams):
    rows: int = 3
    """The board's rows. It may have 6 to 9 cells."""
    cols: int = 3
    """The board's columns."""

    def __post_init__(self) -> None:
        super().__post_init__()
        fits = min(self.rows, self.cols) >= 2 and 6 <= self.rows * self.cols <= MOST_LISTED_CELLS
        require(
            fits,
            "rows",
            tr(
                "and cols must make a board of 6 to {most_listed_cells} cells",
                most_listed_cells=MOST_LISTED_CELLS,
            ),
        )


class HeuristicKind(Kind):
    format_type = HeuristicFormat
    example = "eight-puzzle-heuristic"
    has_readable_output = False
    format: HeuristicFormat

    def __init__(self, format: HeuristicFormat) -> None:
        self.format, self.checker = format, self
        self._judged = lru_cache(maxsize=1)(self._judge)  # Its merit is asked for next.

    @property
    def portable_types(self) -> tuple[type, ...]:
        raise InputError(
            tr("a heuristic can be graded only by this judge; export it to Gradescope")
        )

    def _board(self, text: str) -> Board:
        cells = self.format.rows * self.format.cols
        return spelled_board(tr("the goal"), " ".join(text.split()), cells)

    def _atlas(self, input: str) -> Atlas:
        return atlas_for(self.format.rows, self.format.cols, self._board(input))

    def _name(self, board: Board) -> str:
        rows = (board[at : at + self.format.cols] for at in range(0, len(board), self.format.cols))
        return " / ".join(" ".join(map(str, row)) for row in rows)

    def answer_to(self, input: str) -> str:
        """There is nothing to compare with, so it is the goal again."""
        return f"{self._name(self._board(input))}\n"

    def fed(self, input: str) -> str:
        atlas = self._atlas(input)
        boards = (atlas.boards[at] for at in (0, *atlas.as_asked))
        digits = b"".join(boards).translate(bytes.maketrans(bytes(range(10)), b"0123456789"))
        text, cells = bytearray(b" " * 2 * len(digits)), len(atlas.boards[0])
        text[::2], text[2 * cells - 1 :: 2 * cells] = digits, b"\n" * (len(atlas.boards) + 1)
        return text.decode()

    def check(self, input: str, answer: str, output: bytes) -> Finding:
        return self._judged(input, output)[0]

    def merit(self, case: Case, output: bytes, finding: Finding) -> Merit:
        return self._judged(case.input, output)[1]

    def _judge(self, input: str, output: bytes) -> tuple[Finding, Merit]:
        atlas = self._atlas(input)
        values = self._values(atlas, output)
        if isinstance(values, Finding):
            return values, Merit()
        if refuted := proof.overestimate(atlas, values, self._name):
            return refuted, Merit()
        effort = expanded, reference = atlas.must_expand(values), atlas.yardstick[1]
        weak = Finding(Verdict.WA, "heuristic-weak", got=expanded, expected=reference)
        found = {
            Flaw.INCONSISTENT: proof.inconsistency(atlas, values, self._name),
            Flaw.WEAK: weak if expanded > reference else None,
        }
        flaws = tuple(flaw for flaw in found if found[flaw])
        proved = Proof(flaws=flaws, strength=proof.strength(atlas, expanded))
        return next(filter(None, found.values()), ACCEPTED), Merit((proved,), effort=effort)

    def _values(self, atlas: Atlas, output: bytes) -> Values | Finding:
        words, values = output.split(), [0.0] * len(atlas.boards)
        if not words:
            return Finding(Verdict.WA, "no-output")
        if len(words) != len(values):
            return Finding(Verdict.WA, "heuristic-count", got=len(words), expected=len(values))
        for at, word in zip(atlas.as_asked, words, strict=True):
            try:
                values[at] = float(word)
                is_a_number = isfinite(values[at])
            except ValueError:
                is_a_number = False
            if not is_a_number:
                got, place = word[:30].decode(errors="replace"), self._name(atlas.boards[at])
                return Finding(Verdict.WA, "heuristic-no-number", place=place, got=got)
        return values

    def hardness(self, case: Case) -> tuple[int, ...]:
        return (0,)

    def summary(self, case: Case) -> dict[str, list[Any]]:
        return {"sizes": [f"{self.format.rows}x{self.format.cols}"], "moves": []}

    def statement(self, say: Say) -> list[str]:
        streams = (*about_source(self.format, say), *about_target(self.format, say))
        return ["\n".join([say("heuristic-program"), *streams]), *self.about_search(say)]

    def about_search(self, say: Say) -> list[str]:
        return [f"## {say('heuristic')}", say("heuristic-proved")]

    def credits(self, say: Say) -> Iterator[tuple[str, str]]:
        yield "longer_credit", say("marks-inconsistent")

    def pictures(self, case: Case, whole: bool = False) -> Iterator[Picture]:
        yield Picture((self.thumbnail(case),))

    def thumbnail(self, case: Case) -> Panel:
        goal = self._board(case.input)
        puzzle = SlidingPuzzle(self.format.rows, self.format.cols, goal, goal)
        return drawing.draw_solution(puzzle, ()).panels[-1]

    def picture_of(self, example: Counterexample, whole: bool = False) -> Picture | None:
        finding, rows, cols = example.finding, self.format.rows, self.format.cols
        if not (finding.code.startswith("heuristic-") and finding.place):
            return None
        puzzle = SlidingPuzzle(rows, cols, self._board(finding.place), self._board(example.input))
        path = [puzzle.start, self._board(finding.rival)] if finding.rival else solve(puzzle).path
        return drawing.draw_solution(puzzle, path)
