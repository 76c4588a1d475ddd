"""A heuristic's problem is played as the puzzle that the heuristic is for."""

from judge.kinds.tiles.format import TilesFormat
from judge.kinds.tiles.heuristic.kind import HeuristicKind
from judge.kinds.tiles.kind import TilesKind
from judge.kinds.tiles.rules import SlidingPuzzle
from judge.kinds.tiles.solver import Tiles
from judge.kinds.tiles.stage import TilesStage
from judge.wording import tr


class HeuristicStage(TilesStage):
    takes_output = False

    def __init__(self, kind: HeuristicKind) -> None:
        rows, cols = (kind.format.rows,) * 2, (kind.format.cols,) * 2
        super().__init__(
            TilesKind(TilesFormat(rows=rows, cols=cols, goal="given", no_solution="No"))
        )

    def remark(self, puzzle: SlidingPuzzle) -> str | None:
        return super().remark(puzzle) or tr(
            "The Manhattan distance is {distance}. A heuristic may say {moves} at most.",
            distance=Tiles(puzzle).estimate(puzzle.start),
            moves=self.kind.solve(puzzle).moves,
        )
