"""The sliding puzzle as a search kind."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from judge.kinds import slips
from judge.kinds.dice import Dice
from judge.kinds.kind import SearchKind
from judge.kinds.notation import Replay
from judge.kinds.picture import Picture
from judge.kinds.puzzle import drawing, generator, solver
from judge.kinds.puzzle.format import PuzzleFormat
from judge.kinds.puzzle.generator import PuzzleRecipe
from judge.kinds.puzzle.notation import PuzzleNotation
from judge.kinds.puzzle.reading import BLANKS, PuzzleReader
from judge.kinds.puzzle.rules import Board, Puzzle, is_solvable, usual_goal, with_other_parity
from judge.kinds.sheet import Entry, Row
from judge.search import Algorithm, Result


class PuzzleKind(SearchKind[Puzzle, Board, PuzzleRecipe]):
    name = "puzzle"
    recipe_type = PuzzleRecipe
    format: PuzzleFormat
    notation: PuzzleNotation

    def __init__(self, format: PuzzleFormat) -> None:
        super().__init__(PuzzleNotation(format))
        self.symbols = BLANKS + format.blank.strip("0")

    def slips(self) -> Sequence[slips.Family]:
        if self.format.path == "letters":
            return slips.mirrored_letters(opposite="tile-moves"), slips.BACKWARDS
        return slips.BACKWARDS, slips.omitted_ends(self.notation)

    def search(self, puzzle: Puzzle, algorithm: Algorithm, max_depth: float) -> Result[Board]:
        found = solver.solve(puzzle, algorithm, max_depth)
        if self.format.accept == "first-shortest" and found.path:
            return replace(found, path=self._first_shortest(puzzle, len(found.path) - 1))
        return found

    def _first_shortest(self, puzzle: Puzzle, moves: int) -> list[Board]:
        """At each board, take the first letter that leads one move nearer."""
        order = sorted(range(4), key=self.notation.letters.upper().__getitem__)
        successors = solver.Tiles(puzzle, order).successors
        path = [puzzle.start]
        for left in reversed(range(moves)):
            path.append(next(b for b in successors(path[-1]) if self._within(puzzle, b, left)))
        return path

    def _within(self, puzzle: Puzzle, board: Board, moves: int) -> bool:
        nearer = replace(puzzle, start=board)
        return bool(solver.solve(nearer, self.best_algorithm(nearer), moves).path)

    def _shortest_path(self, puzzle: Puzzle) -> Sequence[Board]:
        return self.solve(puzzle).path

    def best_algorithm(self, puzzle: Puzzle) -> Algorithm:
        return Algorithm.IDASTAR if solver.has_patterns(puzzle) else Algorithm.ASTAR

    def confirms(self, puzzle: Puzzle, result: Result[Board]) -> bool:
        if len(puzzle.goal) <= solver.SMALL_CELLS:
            census = solver.Census(puzzle.rows, puzzle.cols, puzzle.goal)
            return census.depth(puzzle.start) == result.moves
        # No second search finishes in reasonable time, so the path is replayed instead.
        if not result.path:
            return not is_solvable(puzzle)
        return not self.notation.replay(puzzle, self.notation.steps(puzzle, result.path)).fault

    def malformed(self, puzzle: Puzzle) -> str | None:
        format = self.format
        if broken := format.broken_size_promise(puzzle.rows, puzzle.cols):
            return broken
        if format.goal != "given" and puzzle.goal != format.fixed_goal(len(puzzle.goal)):
            return "its goal is not the one that the statement fixes"
        return None

    def broken_promise(self, puzzle: Puzzle, result: Result[Board]) -> str | None:
        deepest = self.format.max_depth
        if deepest and (result.moves or 0) > deepest:
            return f"it takes {result.moves} moves; the statement promises at most {deepest}"
        return None

    def fit(self, recipe: PuzzleRecipe) -> PuzzleRecipe:
        return generator.fit(recipe, self.format)

    def shape_of(self, recipe: PuzzleRecipe) -> dict[str, Any] | None:
        goal = "random" if recipe.goal and self.format.goal == "given" else ""
        return {"size": recipe.size, "goal": goal} if recipe.board else None

    def generate(self, recipe: PuzzleRecipe, dice: Dice) -> Puzzle:
        return generator.generate(recipe, self.format, dice, self._shortest_path)

    def read_rows(self, rows: Sequence[Row]) -> list[Entry[Puzzle]]:
        return PuzzleReader(self.format).read(rows)

    def size(self, puzzle: Puzzle) -> tuple[int, int]:
        return puzzle.rows, puzzle.cols

    def blind_count(self, puzzle: Puzzle) -> int:
        moves = self.solve(puzzle).moves or 0
        if len(puzzle.goal) > solver.SMALL_CELLS:
            return int(2**moves)  # A board has a little over two new neighbours on average.
        return sum(solver.Census(puzzle.rows, puzzle.cols, puzzle.start).sizes[:moves])

    def weight(self, puzzle: Puzzle) -> tuple[int, ...]:
        cells, moves = len(puzzle.goal), self.solve(puzzle).moves
        depth = cells + solver.Tiles(puzzle).estimate(puzzle.start) if moves is None else moves
        return cells, depth, puzzle.goal != usual_goal(cells)

    def smaller(self, puzzle: Puzzle) -> Iterator[Puzzle]:
        path = self._shortest_path(puzzle)
        if not path:
            yield with_other_parity(puzzle)
        yield from (replace(puzzle, start=board) for board in path[:0:-1])
        if self.format.goal == "given":
            yield from (replace(puzzle, goal=board) for board in path[1:-1])

    def draw(
        self, puzzle: Puzzle, shortest: Sequence[Board], theirs: Replay[Board] | None = None
    ) -> Picture:
        if theirs is None:
            return drawing.draw_solution(puzzle, shortest)
        return drawing.draw_attempt(
            puzzle, theirs, lambda board: len(self._shortest_path(replace(puzzle, start=board))) - 1
        )
