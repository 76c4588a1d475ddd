"""A heuristic is proved over the whole space, or refuted by a board nearest the goal."""

from itertools import permutations

import networkx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.kinds.tiles.heuristic.kind import HeuristicFormat, HeuristicKind
from judge.model import Case
from tests.support import ROOT, need, solution, write_files

SMALL = HeuristicKind(HeuristicFormat(rows=2, cols=3))
GOAL, CASE = (1, 2, 3, 4, 5, 0), Case(name="a", group="all", input="1 2 3\n4 5 0\n", answer="")


def slid(board):
    blank = board.index(0)
    for cell in range(6):
        if abs(cell // 3 - blank // 3) + abs(cell % 3 - blank % 3) == 1:
            yield tuple({0: board[cell], board[cell]: 0}.get(each, each) for each in board)


GRAPH = networkx.Graph((e, other) for e in permutations(range(6)) for other in slid(e))
DISTANCES = networkx.single_source_shortest_path_length(GRAPH, GOAL)


def manhattan(board):
    homes = ((cell, GOAL.index(tile)) for cell, tile in enumerate(board) if tile)
    return sum(abs(a // 3 - b // 3) + abs(a % 3 - b % 3) for a, b in homes)


def board_in(text):
    return tuple(map(int, text.replace("/", " ").split()))


def judged(heuristic):
    goal, *boards = map(board_in, SMALL.fed(CASE.input).splitlines())
    assert goal == GOAL and sorted(boards) == sorted(DISTANCES)
    output = "\n".join(str(heuristic(each)) for each in boards).encode()
    finding = SMALL.check(CASE.input, "", output)
    return finding, SMALL.merit(CASE, output, finding)


@given(st.dictionaries(st.sampled_from(sorted(DISTANCES)), st.integers(-1, 4), max_size=3))
def test_the_verdict_agrees_with_the_definitions(changes):
    values = {each: manhattan(each) + changes.get(each, 0) for each in DISTANCES}
    finding, merit = judged(values.get)
    wrong = [each for each in values if not 0 <= values[each] <= DISTANCES[each]]
    jumps = [(a, b) for a in values for b in GRAPH[a] if values[a] - values[b] > 1]
    if wrong:
        assert board_in(finding.place) in wrong and not merit.proofs
        assert finding.expected == min(map(DISTANCES.get, wrong))
    elif jumps:
        assert (board_in(finding.place), board_in(finding.rival)) in jumps
        assert DISTANCES[board_in(finding.place)] == min(DISTANCES[a] for a, _ in jumps)
    else:
        assert finding.code in ("accepted", "heuristic-weak")


def test_strength_rises_to_the_manhattan_distance():
    heuristics = (
        lambda board: 0,
        lambda board: sum(0 != tile != due for tile, due in zip(board, GOAL, strict=True)),
        manhattan,
        DISTANCES.get,
    )
    none, misplaced, usual, exact = (judged(e)[1].proofs[0].strength for e in heuristics)
    assert 0 == none < misplaced < usual == exact == 1


@pytest.mark.parametrize("value", ["nan", "inf", "None", "1 2"])
def test_what_is_no_number_earns_nothing(value):
    finding, merit = judged(lambda board: value)
    assert finding.code in ("heuristic-no-number", "heuristic-count") and not merit.proofs


@pytest.mark.slow
def test_a_class(judge, undiagnosed):
    need("c", "cpp", "java", "csharp")
    examples = (ROOT / "problems/eight-puzzle-heuristic/solutions/AC").iterdir()
    files = {f"right-{each.suffix[1:]}/{each.name}": each.read_text() for each in examples}
    files |= {
        "misplaced.py": solution("WA/misplaced.py", "eight-puzzle-heuristic"),
        "zero.c": "int heuristic(const int board[9], const int goal[9]) { return 0; }",
        "blank.py": "def heuristic(board, goal): return sum(map(int.__ne__, board, goal))",
    }
    done = judge("grade", "eight-puzzle-heuristic", write_files("class", files), "--json")
    scores = {name: each["score"] for name, each in done.students.items()}
    assert [scores.pop(name) for name in list(scores) if name.startswith("right")] == [100] * 5
    assert scores == {"blank": 0, "zero": 10, "misplaced": pytest.approx(58, abs=1)}
    shown = " ".join(judge("check", "eight-puzzle-heuristic", "class/blank.py").out.split())
    assert "not admissible: h = 2 for" in shown and "counts the blank as a tile" in shown
    assert "start move 1" in shown
