"""The sliding puzzle as a search kind."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from judge.dice import Dice
from judge.expansions.traces import Breach
from judge.kindbase.grid_kind import GridKind, about_size
from judge.kindbase.picture import Picture
from judge.kindbase.search_kind import FileContent, Option
from judge.kindbase.statement import Say, indented
from judge.kindbase.typed_rows import Entry, Row
from judge.kinds.tiles import drawing, generator, solver
from judge.kinds.tiles.format import TilesFormat
from judge.kinds.tiles.generator import TilesRecipe
from judge.kinds.tiles.notation import TilesNotation
from judge.kinds.tiles.reading import BLANKS, TilesReader
from judge.kinds.tiles.rules import Board, SlidingPuzzle, is_solvable, usual_goal, with_other_parity
from judge.notation import slips
from judge.notation.notation import Replay
from judge.search import Algorithm, Result
from judge.wording import tr


class TilesKind(GridKind[SlidingPuzzle, Board, TilesRecipe]):
    format_type = TilesFormat
    recipe_type = TilesRecipe
    example = "eight-puzzle"
    options = {
        **GridKind.options,
        "depth": Option(str, "Puzzle: the exact fewest moves; or 18-24, or max."),
        "goal": Option(str, "Board: tiles such as 123804765, or random."),
        "unsolvable": Option(bool, alias="--odd-parity"),
    }
    cost_step = 2
    format: TilesFormat
    notation: TilesNotation

    def __init__(self, format: TilesFormat) -> None:
        super().__init__(TilesNotation(format))
        self.symbols = BLANKS + format.blank.strip("0")

    def slips(self) -> Sequence[slips.Family]:
        if self.format.names_moves:
            return slips.mirrored_letters(opposite="tile-moves"), slips.BACKWARDS
        return slips.BACKWARDS, slips.omitted_ends(self.notation)

    def space(self, puzzle: SlidingPuzzle, order: Sequence[int]) -> solver.Tiles:
        return solver.Tiles(puzzle, order)

    def search(
        self, puzzle: SlidingPuzzle, algorithm: Algorithm, max_depth: float
    ) -> Result[Board]:
        found = solver.solve(puzzle, algorithm, max_depth)
        if "first-shortest" in self.format.accepts and found.path:
            return replace(found, path=self._first_shortest(puzzle, len(found.path) - 1))
        return found

    def _first_shortest(self, puzzle: SlidingPuzzle, moves: int) -> list[Board]:
        """At each board, take the first letter that leads one move nearer."""
        order = sorted(range(4), key=lambda way: self.notation.spellings[way].upper())
        successors = solver.Tiles(puzzle, order).successors
        path = [puzzle.start]
        for left in reversed(range(moves)):
            path.append(next(b for b in successors(path[-1]) if self._within(puzzle, b, left)))
        return path

    def _within(self, puzzle: SlidingPuzzle, board: Board, moves: int) -> bool:
        nearer = replace(puzzle, start=board)
        return bool(solver.solve(nearer, self.best_algorithm(nearer), moves).path)

    def _shortest_path(self, puzzle: SlidingPuzzle) -> Sequence[Board]:
        return self.solve(puzzle).path

    def best_algorithm(self, puzzle: SlidingPuzzle) -> Algorithm:
        return Algorithm.IDASTAR if solver.has_patterns(puzzle) else Algorithm.ASTAR

    def confirms(self, puzzle: SlidingPuzzle, result: Result[Board]) -> bool:
        if len(puzzle.goal) <= solver.MOST_LISTED_CELLS:
            census = solver.Census(puzzle.rows, puzzle.cols, puzzle.goal)
            return census.depth(puzzle.start) == result.moves
        # No second search finishes in reasonable time, so the path is replayed instead.
        if not result.path:
            return not is_solvable(puzzle)
        return not self.notation.replay(puzzle, self.notation.steps(puzzle, result.path)).fault

    def malformed(self, puzzle: SlidingPuzzle) -> str | None:
        format = self.format
        if broken := format.broken_size_promise(puzzle.rows, puzzle.cols):
            return broken
        if format.goal != "given" and puzzle.goal != format.fixed_goal(len(puzzle.goal)):
            return tr("its goal is not the one that the statement fixes")
        return None

    def broken_promise(self, puzzle: SlidingPuzzle, result: Result[Board]) -> str | None:
        deepest = self.format.max_depth
        if deepest and (result.moves or 0) > deepest:
            return tr(
                "it takes {moves} moves; the statement promises at most {deepest}",
                moves=result.moves,
                deepest=deepest,
            )
        return None

    def fit(self, recipe: TilesRecipe) -> TilesRecipe:
        return generator.fit(recipe, self.format)

    def shape_of(self, recipe: TilesRecipe) -> dict[str, Any] | None:
        goal = "random" if recipe.goal and self.format.goal == "given" else ""
        return {"size": recipe.size, "goal": goal} if recipe.board else None

    def generate(self, recipe: TilesRecipe, dice: Dice) -> SlidingPuzzle:
        return generator.generate(recipe, self.format, dice, self._shortest_path)

    def read_file(self, text: str) -> FileContent[SlidingPuzzle]:
        """A slash between two tiles ends a row, as it does in a recipe."""
        return super().read_file(re.sub(r"(?<=[\d_xX*]) *[/／] *(?=[\d_xX*])", "\n", text))

    def read_rows(self, rows: Sequence[Row]) -> list[Entry[SlidingPuzzle]]:
        return TilesReader(self.format).read(rows)

    def size(self, puzzle: SlidingPuzzle) -> tuple[int, int]:
        return puzzle.rows, puzzle.cols

    def weight(self, puzzle: SlidingPuzzle) -> tuple[int, ...]:
        cells, moves = len(puzzle.goal), self.solve(puzzle).moves
        depth = cells + solver.Tiles(puzzle).estimate(puzzle.start) if moves is None else moves
        return cells, depth, puzzle.goal != usual_goal(cells)

    def smaller(self, puzzle: SlidingPuzzle) -> Iterator[SlidingPuzzle]:
        path = self._shortest_path(puzzle)
        if not path:
            yield with_other_parity(puzzle)
        yield from (replace(puzzle, start=board) for board in path[:0:-1])
        if self.format.goal == "given":
            yield from (replace(puzzle, goal=board) for board in path[1:-1])

    def draw(
        self,
        puzzle: SlidingPuzzle,
        shortest: Sequence[Board],
        theirs: Replay[Board] | None = None,
        whole: bool = False,
    ) -> Picture:
        if theirs is None:
            return drawing.draw_solution(puzzle, shortest)
        return drawing.draw_attempt(
            puzzle, theirs, lambda board: len(self._shortest_path(replace(puzzle, start=board))) - 1
        )

    def draw_moment(self, puzzle: SlidingPuzzle, moment: Breach[Board], whole: bool) -> Picture:
        return drawing.draw_moment(puzzle, moment)

    def about_states(self, say: Say) -> Iterator[str]:
        yield say("trace-boards")

    def about_heuristic(self, say: Say) -> str:
        return say("heuristic-tiles")

    def about_instance(self, say: Say) -> Iterator[str]:
        format = self.format
        yield about_size(format, say)
        yield say(f"board-{format.layout}", blank=format.blank)
        if format.separator == "," and format.layout != "packed":
            yield say("board-commas")
        if format.deepest:
            yield say("max-depth", depth=format.deepest)
        if format.goal in ("given", "usual"):
            yield say(f"goal-{format.goal}")
        else:
            rows, cols = format.rows[0], format.cols[0]
            goal = self.notation.write_board(format.fixed_goal(rows * cols), rows, cols)
            yield say("goal-fixed", goal=indented(goal) + "\n")

    def about_path(self, say: Say) -> Iterator[str]:
        if self.format.path == "boards":
            yield say("path-sized-boards" if self.format.sized_boards else "path-boards")
        else:
            yield from super().about_path(say)
            yield say(f"path-{self.format.mover}")
