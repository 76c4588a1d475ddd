"""The reference solvers and the checker, beside networkx and slidingpuzzle."""

import json
import resource
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median

import networkx

from benchmarks.tools import ROOT, medians, peer, run, seconds
from judge.dice import Dice
from judge.kinds import registry
from judge.kinds.maze.generator import MazeRecipe
from judge.kinds.maze.rules import Maze
from judge.kinds.tiles import solver
from judge.kinds.tiles.rules import SlidingPuzzle, usual_goal
from judge.notation.notation import Input
from judge.problems import folders
from judge.search import Algorithm

# Its goal has the blank last. Its default search is A* with linear conflicts, which is optimal.
SLIDINGPUZZLE = """
import json, sys, time, slidingpuzzle
tiles = json.loads(sys.argv[1])
side = int(len(tiles) ** 0.5)
board = slidingpuzzle.from_iter(side, side, tiles)
start = time.perf_counter()
result = slidingpuzzle.search(board, "a*")
print(time.perf_counter() - start, len(result.solution))
"""


def _maze_kind() -> registry.AnyKind:
    return registry.search_kind(folders.load(folders.BUNDLED / "maze").rules)


def _with_networkx(text: str) -> int:
    rows, cols, *cells = map(int, text.split())
    graph = networkx.Graph()
    for index in range(rows * cols):
        if not cells[index]:
            if (index + 1) % cols and not cells[index + 1]:
                graph.add_edge(index, index + 1)
            if index + cols < rows * cols and not cells[index + cols]:
                graph.add_edge(index, index + cols)
    return len(networkx.shortest_path(graph, 0, rows * cols - 1))


def mazes(folder: Path) -> Iterator[str]:
    kind = _maze_kind()

    def ours(text: str) -> int:
        return len(kind.solve(kind.notation.read_input(text).instances[0]).path)

    for shape in ("open", "random", "perfect", "serpentine"):
        maze = kind.generate(MazeRecipe(size="1000", shape=shape, walls=0.25), Dice(shape))
        text = kind.notation.write_input(Input((maze,)))
        assert ours(text) == _with_networkx(text)
        times = medians({"ours": partial(ours, text), "theirs": partial(_with_networkx, text)}, 3)
        yield f"{shape}: {_ratio(times['ours'], times['theirs'], 'networkx')}"


def _ratio(ours: float, theirs: float, name: str) -> str:
    return f"{ours * 1000:.1f} ms; {name} {theirs:.2f} s; {theirs / ours:.1f}x"


def _beside_slidingpuzzle(puzzle: SlidingPuzzle, algorithm: Algorithm, as_usual: bytes) -> str:
    """Interleaved by hand: the peer times its own search, which leaves out its start."""
    python, solve = peer("slidingpuzzle") / "python", partial(solver.solve, puzzle, algorithm)
    ours, theirs = [], []
    for _ in range(5):
        took, moves = run(python, "-c", SLIDINGPUZZLE, json.dumps(list(as_usual))).split()
        assert solve().moves == int(moves)
        theirs.append(float(took))
        ours.append(medians({"ours": solve}, 9)["ours"])
    return _ratio(median(ours), median(theirs), "slidingpuzzle")


def deepest_boards(folder: Path) -> Iterator[str]:
    for digits in ("867254301", "647850321"):
        puzzle = SlidingPuzzle(3, 3, bytes(map(int, digits)), usual_goal(9))
        yield f"{digits}: {_beside_slidingpuzzle(puzzle, Algorithm.ASTAR, puzzle.start)}"


def korf(folder: Path) -> Iterator[str]:
    rows = [
        line.split("\t") for line in (ROOT / "tests/data/korf.tsv").read_text().splitlines()[3:]
    ]
    boards = {
        id: SlidingPuzzle(4, 4, bytes(map(int, tiles.split())), bytes(range(16)))
        for id, tiles, _ in rows
    }
    yield f"tables built in {seconds(partial(solver.solve, boards['55'], Algorithm.IDASTAR)):.1f} s"

    def solve_all() -> None:
        for id, _, optimal in rows:
            assert solver.solve(boards[id], Algorithm.IDASTAR).moves == int(optimal)

    total, peak = seconds(solve_all), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000
    yield f"{len(rows)} boards, all optimal, in {total:.1f} s; peak {peak:.0f} MB with the build"
    for id in ("55", "79"):
        turned = bytes(
            -tile % 16 for tile in boards[id].start[::-1]
        )  # The same puzzle, blank last.
        yield f"board {id}: {_beside_slidingpuzzle(boards[id], Algorithm.IDASTAR, turned)}"


def long_paths(folder: Path) -> Iterator[str]:
    kind, works = _maze_kind(), {}
    for rows in (99, 999):
        folds = (
            b"\0" * 1000 + (b"\1" * 999 + b"\0")[:: -1 if row % 2 else 1] for row in range(500)
        )
        given = Input((Maze(rows, 1000, b"".join(folds)[: rows * 1000], (0, 0), (rows - 1, 999)),))
        answer = kind.write_results(given, [kind.solve(given.instances[0])])
        works[answer.split()[-1]] = partial(
            kind.checker.check, kind.notation.write_input(given), answer, answer.encode()
        )
    (short, quick), (long, slow) = medians(works, 3).items()
    yield f"{short} steps {quick:.2f} s; {long} steps {slow:.2f} s; {slow / quick:.1f}x the time"
