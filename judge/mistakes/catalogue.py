"""The catalogue of mistakes. A diagnosed one's hint is in the message catalogue, under its code."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from judge.mistakes import maze_mutants as maze
from judge.mistakes import maze_recognisers as in_maze
from judge.mistakes import mutant as either
from judge.mistakes import puzzle_mutants as puzzle
from judge.mistakes import puzzle_recognisers as in_puzzle
from judge.mistakes import recognisers as anywhere
from judge.mistakes import shortcuts
from judge.mistakes.evidence import Evidence
from judge.mistakes.mutant import Mutant

BOTH, MAZE, PUZZLE = ("maze", "puzzle"), ("maze",), ("puzzle",)


@dataclass(frozen=True)
class Mistake:
    code: str
    kinds: tuple[str, ...]
    recognise: Callable[[Evidence], bool] | None
    """None for one that is audited, and never diagnosed."""
    mutants: tuple[Mutant, ...]


# The first that fits is the diagnosis, so the more particular patterns come first.
CATALOGUE = (
    Mistake("reads-file", BOTH, anywhere.reads_file, (either.READS_FILE,)),
    Mistake("prompt-text", BOTH, anywhere.prompt_text, (either.PROMPTS,)),
    Mistake(
        "first-case-only", BOTH, anywhere.first_case_only, (either.FIRST_ONLY, either.STOPS_AT_NO)
    ),
    Mistake(
        "state-not-reset",
        MAZE,
        anywhere.state_not_reset,
        (maze.STAYS_VISITED, maze.KEEPS_DISTANCES),
    ),
    Mistake("state-not-reset", PUZZLE, anywhere.state_not_reset, (puzzle.STAYS_VISITED,)),
    Mistake("trivial-case", BOTH, anywhere.trivial_case, (either.GOAL_ON_CHILDREN,)),
    Mistake("no-unsolvable-branch", BOTH, anywhere.no_unsolvable_branch, (either.NEVER_SAYS_NO,)),
    Mistake("counts-cells", BOTH, anywhere.counts_cells, (either.OFF_BY_ONE,)),
    Mistake("reversed-path", BOTH, anywhere.reversed_path, (either.BACKWARDS,)),
    Mistake("tile-moves", PUZZLE, in_puzzle.tile_moves, (puzzle.NAMES_THE_TILE,)),
    Mistake("wrong-base", MAZE, in_maze.wrong_base, (maze.PRINTS_SHIFTED, maze.READS_SHIFTED)),
    Mistake("walls-inverted", MAZE, in_maze.walls_inverted, (maze.INVERTED,)),
    Mistake("diagonal-moves", MAZE, in_maze.diagonal_moves, (maze.DIAGONAL,)),
    Mistake("no-detours", MAZE, in_maze.no_detours, (maze.RIGHT_AND_DOWN,)),
    Mistake("transposed", MAZE, in_maze.transposed, (maze.SIZES_SWAPPED, maze.PRINTS_COL_FIRST)),
    Mistake("transposed", PUZZLE, in_puzzle.transposed, (puzzle.SIZES_SWAPPED,)),
    Mistake("dead-ends-in-path", MAZE, in_maze.dead_ends_in_path, (maze.KEEPS_DEAD_ENDS,)),
    Mistake("ignores-goal", PUZZLE, in_puzzle.ignores_goal, (puzzle.HARD_CODED_GOAL,)),
    Mistake("wraps-edge", MAZE, in_maze.wraps_edge, (maze.NEGATIVE_INDEX, maze.FLAT_INDEX)),
    Mistake("wraps-edge", PUZZLE, in_puzzle.wraps_edge, (puzzle.WRAPS,)),
    Mistake(
        "wrong-parity",
        PUZZLE,
        in_puzzle.wrong_parity,
        (puzzle.COUNTS_THE_BLANK, puzzle.USUAL_PARITY, puzzle.ODD_WIDTH_RULE),
    ),
    Mistake("recursion-depth", MAZE, anywhere.recursion_depth, (maze.RECURSES,)),
    Mistake("recursion-depth", PUZZLE, anywhere.recursion_depth, ()),
    Mistake(
        "not-shortest",
        MAZE,
        anywhere.not_shortest,
        (maze.DEPTH_FIRST, maze.STACKED, *maze.GREEDY, maze.DOUBLED),
    ),
    Mistake(
        "not-shortest",
        PUZZLE,
        anywhere.not_shortest,
        (*puzzle.GREEDY, puzzle.DOUBLED, *puzzle.FIXED_AT_PUSH),
    ),
    Mistake("too-slow", MAZE, anywhere.too_slow, (maze.OPEN_ROOM,)),
    Mistake("too-slow", PUZZLE, anywhere.too_slow, (puzzle.DEEP_BOARD,)),
    Mistake("missing-direction", MAZE, None, maze.ONE_WAY_MISSING),
    Mistake("missing-direction", PUZZLE, None, puzzle.ONE_WAY_MISSING),
    Mistake("formula", MAZE, None, shortcuts.MAZE_FORMULAS),
    Mistake("formula", PUZZLE, None, shortcuts.PUZZLE_FORMULAS),
    Mistake("no-wall-test", MAZE, None, (shortcuts.NO_WALL_TEST,)),
    Mistake("walk-until-blocked", MAZE, None, shortcuts.MAZE_WALKS),
    Mistake("walk-until-blocked", PUZZLE, None, (shortcuts.PUZZLE_WALK,)),
    Mistake("constant", BOTH, None, ()),  # Its mutants are made from the cases' own answers.
)

SHORTCUT_CODES = ("formula", "no-wall-test", "walk-until-blocked", "constant")
"""The mistakes that are no search at all."""


def mistakes(kind: str) -> Iterator[Mistake]:
    return (mistake for mistake in CATALOGUE if kind in mistake.kinds)


def recognise(evidence: Evidence) -> str | None:
    known = mistakes(evidence.kind.name)
    fitting = (each.code for each in known if each.recognise and each.recognise(evidence))
    return next(fitting, None) if evidence.failures else None
