import pytest

from judge import cache, search
from judge.dice import Dice
from judge.errors import InputError
from judge.kinds.tiles import batched, patterns, solver
from judge.kinds.tiles.rules import SlidingPuzzle, follow
from judge.search import Algorithm, Ending
from tests.support import kind_of, table_rows

KORF = {
    id: (SlidingPuzzle(4, 4, bytes(map(int, tiles.split())), bytes(range(16))), int(optimal))
    for id, tiles, optimal in table_rows("korf.tsv")
}


@pytest.mark.slow
def test_korfs_boards_are_solved_optimally():
    for puzzle, optimal in KORF.values():
        result = solver.solve(puzzle, Algorithm.IDASTAR)
        assert result.moves == optimal and not follow(puzzle, result.path).fault


@pytest.mark.parametrize(
    ("rows", "cols"), [pytest.param(4, 4, marks=pytest.mark.slow), (3, 4), (4, 3), (2, 5)]
)
def test_any_goal_agrees_with_plain_astar(rows, cols):
    dice = Dice(rows, cols)
    for blank in range(rows * cols):
        tiles = dice.shuffled(range(1, rows * cols))
        board = goal = bytes([*tiles[:blank], 0, *tiles[blank:]])
        for _ in range(60):
            board = dice.choice(
                solver.Tiles(SlidingPuzzle(rows, cols, goal, goal)).successors(board)
            )
        puzzle = SlidingPuzzle(rows, cols, board, goal)
        result = solver.solve(puzzle, Algorithm.IDASTAR)
        assert result.moves == search.astar(solver.Tiles(puzzle)).moves
        assert not follow(puzzle, result.path).fault


@pytest.mark.slow
def test_a_depth_limit():
    puzzle, optimal = KORF["55"]
    assert solver.solve(puzzle, Algorithm.IDASTAR, optimal - 1).ending == Ending.CUT_OFF


@pytest.mark.slow
def test_a_search_past_its_budget_stops_with_advice(monkeypatch):
    kind, puzzle = kind_of("fifteen-puzzle"), KORF["17"][0]
    with pytest.raises(InputError, match="bfs used up its search budget.*try --algorithm idastar"):
        kind.solve(puzzle, Algorithm.BFS)
    monkeypatch.setattr(batched, "BUDGET", 1000)
    with pytest.raises(InputError, match="idastar used up its search budget"):
        kind.solve(puzzle)


def test_a_damaged_table_is_built_again(monkeypatch, tmp_path):
    monkeypatch.setenv("JUDGE_CACHE", str(tmp_path))
    load = patterns._table.__wrapped__
    sound = load(2, 5, (0, 1, 2, 5, 6), 0b1110011000).tobytes()
    [path] = (tmp_path / "patterns").iterdir()
    path.write_bytes(path.read_bytes()[:-9] + bytes(9))
    assert load(2, 5, (0, 1, 2, 5, 6), 0b1110011000).tobytes() == sound


def test_rival_builders_each_get_a_whole_table(monkeypatch, tmp_path):
    from concurrent.futures import ThreadPoolExecutor

    monkeypatch.setenv("JUDGE_CACHE", str(tmp_path))
    data = bytes(range(256)) * 20_000
    with ThreadPoolExecutor(8) as pool:
        assert all(
            each == data
            for each in pool.map(lambda _: cache.remember("a/b", lambda: data), range(24))
        )
    assert [path.name for path in (tmp_path / "a").iterdir()] == ["b"]
