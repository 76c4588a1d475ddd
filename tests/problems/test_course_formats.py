"""The formats of CS50's maze and Columbia's n-puzzle, and the settings that they are made of."""

from itertools import permutations
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.diagnosis.searches import depth_first
from judge.dice import Dice
from judge.kinds import registry
from judge.kinds.maze.drawn import trace
from judge.kinds.maze.generator import MazeRecipe
from judge.kinds.maze.rules import Maze, manhattan
from judge.messages import Words
from judge.model import Case, Flaw, Proof
from judge.problems import folders
from tests.support import BOARD, MAZE, ROOT, check, kind_of, write_files

CS50 = kind_of("cs50-maze")
ROOM = "A  #\n \n   B\n"  # Its second line is short.


def printed(solution, maze="A  █\n    \n   B"):
    return f"Maze:\n\n{maze}\n\nSolving...\nStates Explored: 10\nSolution:\n\n{solution}\n\n"


@pytest.mark.parametrize(
    ("output", "message"),
    [
        (printed("A**█\n  **\n   B"), "accepted"),
        (
            printed("A**█\n***\n***B"),
            "accepted",
        ),  # It touches itself, as a recursive search's does.
        (printed("A**#\n  **\n   B", maze=ROOM).replace("\n", "\r\n"), "accepted"),
        (printed("A**█\n  *\n   B"), "the marked path breaks off at (1,2), before the goal"),
        (printed("A***\n   *\n   B"), "the wall at (0,3) is marked as part of the path"),
        (
            printed("A**█\n* **\n   B"),
            "no one route from the start to the goal passes all the marks; look at (1,0)",
        ),
        (
            printed("A**█\n  **\n  *B"),
            "no one route from the start to the goal passes all the marks; look at (1,3)",
        ),
        (
            printed("A**█\n  **\n   B", maze="A  █"),
            'line 3: expected a copy of the input, found "A"',
        ),
        (
            printed("A**█\n  **"),
            'line 11: expected the maze with the path drawn in *, found "A**█"',
        ),
    ],
)
def test_a_drawn_path(output, message):
    assert Words().finding(check(CS50, ROOM, output)) == message


def test_rows_of_spaces_are_rows():
    maze, solution = "   \n   \nB#A\n", "\n***\nB█A"
    assert check(CS50, maze, printed(solution, maze)).verdict == "AC"
    assert check(CS50, maze, printed("***\n* *\nB█A", maze)).verdict == "AC"


@given(st.sets(st.tuples(st.integers(0, 2), st.integers(0, 2)), max_size=7))
def test_marks_are_a_route_exactly_if_some_order_of_them_is(marks):
    maze = Maze(3, 3, bytes(9), (0, 0), (2, 1))
    marks -= {maze.start, maze.goal}
    orders = ([maze.start, *each, maze.goal] for each in permutations(marks))
    is_route = any(all(manhattan(*e) == 1 for e in zip(o, o[1:], strict=False)) for o in orders)
    assert (trace(maze, list(marks), str).fault is None) == is_route


@pytest.mark.parametrize("order", CS50.orders)
def test_a_depth_first_route_that_fills_a_room_is_traced(order):
    maze = CS50.generate(MazeRecipe(size="50", walls=0.1), Dice("room"))
    route = list(CS50.explore(maze, depth_first, order))
    assert len(route) > 1.5 * len(CS50.solve(maze).path)
    assert sorted(trace(maze, sorted(route), str).states) == sorted(route)


def test_a_longer_drawn_path_earns_credit_where_the_shortest_is_wanted():
    kind = kind_of("maze", path="drawn", answer="{path}", batching="single")
    text, output = "3 3\n0 0 0\n0 0 0\n0 0 0\n", b"* * *\n* * *\n* * *\n"
    case = Case(
        name="a", group="a", input=text, answer=kind.reference(kind.notation.read_input(text))
    )
    finding = check(kind, text, output)
    assert kind.merit(case, output, finding).proofs == (Proof(flaws=(Flaw.NOT_SHORTEST,)),)


def test_mazes_without_a_size_are_set_apart_by_empty_lines():
    kind = kind_of("maze", header="none", batching="to-end", ends="after", separator="")
    text = "00\n10\n0 0 1 1\n\n000\n0 0 0 2\n"
    given = kind.notation.read_input(text)
    assert [kind.size(each) for each in given.instances] == [(2, 2), (1, 3)]
    assert kind.notation.write_input(given) == text


def documented_columbia():
    page = (ROOT / "docs/reference/answers.md").read_text()
    return page.partition("## Columbia's n-puzzle")[2].split("```toml\n")[1].partition("```")[0]


COLUMBIA_OUTPUT = """path_to_goal: ['Up', 'Left', 'Left']
cost_of_path: 3
nodes_expanded: 10
search_depth: 3
max_search_depth: 4
running_time: 0.00188088
max_ram_usage: 0.07812500
"""
LONGER = COLUMBIA_OUTPUT.replace("['Up'", "['Up', 'Down', 'Up'").replace(": 3", ": 5")


@pytest.fixture
def columbia(tmp_path):
    folder = write_files(tmp_path / "problems/npuzzle", {"problem.toml": documented_columbia()})
    return registry.search_kind(folders.load(folder).rules)


@pytest.mark.parametrize(
    ("method", "output", "code", "proof"),
    [
        ("bfs", COLUMBIA_OUTPUT, "accepted", Proof()),
        ("dfs", LONGER, "accepted", Proof()),
        ("ast", LONGER, "not-shortest", Proof(flaws=(Flaw.NOT_SHORTEST,))),
        ("bfs", COLUMBIA_OUTPUT.replace("0.00188088", "1.9e-05"), "accepted", Proof()),
        ("bfs", COLUMBIA_OUTPUT.replace("0.07812500", "None"), "accepted", Proof()),
        (
            "bfs",
            COLUMBIA_OUTPUT.replace("\nsearch_depth: 3", "\nsearch_depth: 4"),
            "malformed",
            None,
        ),
        ("bfs", COLUMBIA_OUTPUT.partition("max_ram")[0], "wording", Proof(flaws=(Flaw.WORDING,))),
        ("bfs", COLUMBIA_OUTPUT.replace("'", ""), "malformed", Proof(flaws=(Flaw.WORDING,))),
        (
            "bfs",
            COLUMBIA_OUTPUT.replace("'Up', 'Left', 'Left'", "'U', 'L', 'L'"),
            "malformed",
            Proof(flaws=(Flaw.WORDING,)),
        ),
        (
            "bfs",
            COLUMBIA_OUTPUT.replace("Up", "Down").replace("Left", "Right"),
            "leaves-board",
            Proof(("tile-moves",)),
        ),
    ],
)
def test_columbias_output(columbia, method, output, code, proof):
    text = f"{method}\n1,2,5,3,4,0,6,7,8\n"
    given = columbia.notation.read_input(text)
    case = Case(name="a", group="a", input=text, answer=columbia.reference(given))
    finding = check(columbia, text, output)
    assert columbia.notation.write_input(given) == text and finding.code == code
    assert next(iter(columbia.merit(case, output.encode(), finding).proofs), None) == proof


def test_columbias_program_gets_its_arguments_and_writes_its_file(judge, columbia):
    program = f"import sys\nassert sys.argv[1:] == ['dfs', '1,2,5,3,4,0,6,7,8']\nopen('output.txt', 'w').write({LONGER!r})"
    write_files(".", {"driver.py": program})
    done = judge("check", "npuzzle", "driver.py", "--input", "-", stdin="dfs 1,2,5,3,4,0,6,7,8")
    assert done.status == 0, done.out
    shown = judge("problem", "show", "npuzzle").out
    assert "For `dfs`: Any solution is accepted" in shown and "For `ast`: Any shortest" in shown
    assert "`'Up'` up" in judge("problem", "show", "npuzzle").out


def test_each_algorithm_has_its_own_accept():
    accepts = {"DFS": "any", "BFS": "first-shortest", "BEAM": "at-most"}
    kind = kind_of(
        "maze",
        algorithms=["DFS", "BFS", "A*", "BEAM"],
        accept_for=accepts,
        max_moves=5,
        path="letters",
    )
    room = "3 3 0 0 0 0 0 0 0 0 0"
    codes = {
        name: [
            check(kind, f"{name}\n{room}", f"Yes {e} {len(e)}").code
            for e in ("RRDD", "RRDLDR", "RLRRDD")
        ]
        for name in kind.format.algorithms
    }
    assert codes == {
        "DFS": ["accepted", "accepted", "revisits"],
        "BFS": ["not-first", "not-shortest", "not-shortest"],
        "A*": ["accepted", "not-shortest", "not-shortest"],
        "BEAM": ["accepted", "too-long", "too-long"],
    }


def test_words_name_moves_and_a_part_may_be_printed_twice():
    kind = kind_of("maze", path="words", answer="{length}: {path} ({length} moves)")
    assert kind.reference(kind.notation.read_input(MAZE)) == "4: Down Right Down Right (4 moves)\n"
    assert check(kind, MAZE, "4: down RIGHT Right Down (4 moves)").verdict == "AC"
    finding = check(kind, MAZE, "4: Down Right Right Down (5 moves)")
    assert "expected the same value as earlier" in Words().finding(finding)
    tiles = kind_of("eight-puzzle", path="words", mover="tile")
    assert check(tiles, BOARD, "Yes Up Left 2").verdict == "AC"


def test_a_copy_from_release_1_keeps_its_solutions(judge):
    """Their listing names the format by a digest, which settings that came later must not change."""
    judge("problem", "new", "lab", "--from", "cses1193")
    assert "a0b791a5d0ae0907" in Path("problems/lab/solutions/copied.json").read_text()
