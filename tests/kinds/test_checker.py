import re
from contextlib import suppress
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.decoding import decode
from judge.dice import Dice
from judge.errors import InputError
from judge.finding import Verdict
from judge.kinds.maze import solver as mazes
from judge.kinds.maze.generator import MazeRecipe
from judge.kinds.tiles import solver as puzzles
from judge.kinds.tiles.generator import TilesRecipe
from judge.messages import Words
from judge.notation.notation import Input
from judge.search import Algorithm
from tests.support import BOARD, MAZE, MAZE_ANSWER, check, kind_of

maze_kind, puzzle_kind = kind_of("maze"), kind_of("eight-puzzle")
THREE = "3 3\n0 1 0\n0 0 0\n1 0 0\n1 1\n0\n1 2\n0 1\n0 0\n"
SOLVED = "1 2 3\n4 5 6\n7 8 0\n" * 2


def said(kind, input, output):
    finding = check(kind, input, output)
    return f"{finding.verdict}: {Words().finding(finding, kind.notation.noun)}"


def test_the_reference_answers_are_the_documented_ones():
    read = maze_kind.notation.read_input
    assert maze_kind.reference(read(THREE)) == MAZE_ANSWER + "Yes\n(0,0)\n0\nNo\n"
    assert maze_kind.reference(read("1 11\n" + "0 " * 11)).count("\n") == 4
    assert puzzle_kind.reference(puzzle_kind.notation.read_input(BOARD)) == "Yes\nDR\n2\n"
    assert puzzle_kind.reference(puzzle_kind.notation.read_input(SOLVED)) == "Yes\n\n0\n"


@pytest.mark.parametrize(
    "output",
    [
        "Yes\n(0,0) (1,0) (1,1) (1,2) (2,2)\n4\n",
        "\ufeffYES\r\n( 0, 0 )(1,0)\r\n(1,1)\t(2,1) (2,2) 4",
        "yes（0，0）（1，0）（1，1）（2，1）（2，2）４",
    ],
)
def test_any_shortest_path_in_any_layout(output):
    assert said(maze_kind, MAZE, output) == "AC: accepted"


@pytest.mark.parametrize(
    ("output", "message"),
    [
        ("Yes (0,0) (0,1) (0,2) 2", "step 1 enters the wall at (0,1)"),
        ("Yes (0,0) (-1,0) 1", "step 1 leaves the maze at (-1,0)"),
        ("Yes (0,0) (1,1) (2,2) 2", "step 1 goes diagonally from (0,0) to (1,1)"),
        ("Yes (0,0) (1,0) (1,2) (2,2) 3", "step 2 jumps from (1,0) to (1,2)"),
        ("Yes (0,0) (0,0) 1", "step 1 stays at (0,0)"),
        ("Yes (2,2) (2,1) 1", "the path starts at (2,2), not at (0,0)"),
        ("Yes (0,0) (1,0) 1", "the path ends at (1,0), not at (2,2)"),
        ("Yes (0,0) (1,0) (1,1) (1,2) (0,2) (1,2) (2,2) 6", "legal, 6 moves; 4 is possible"),
        (MAZE_ANSWER.replace("\n4", "\n5"), "the path is right, but its length is 4, not 5"),
        (MAZE_ANSWER.replace("\n4", "\n4.5"), 'line 3: expected the length, found "4.5"'),
        (MAZE_ANSWER.replace("\n4", ""), "the output ends where the length should be"),
        ("No", "says that there is no solution, but there is one"),
        ("Yes\n4", 'line 2: expected a path of cells written (row,col), found "4"'),
        ("Yesterday", 'line 1: expected "Yes" or "No", found "Yesterday"'),
        (" \n", "printed nothing"),
        (b"\xff\x1b[2J", 'line 1: expected "Yes" or "No", found "\ufffd\\x1b[2J"'),
        ("No\n" + MAZE_ANSWER, "offers 2 answers; the input asks for 1"),
        (MAZE_ANSWER + "No or Yes", "offers 3 answers; the input asks for 1"),
        ("Path:\nYes (0,0) (0,1) 1", "step 1 enters the wall at (0,1)"),
    ],
)
def test_a_rejection_says_what_and_where(output, message):
    assert said(maze_kind, MAZE, output) == f"WA: {message}"


@pytest.mark.parametrize(
    "output",
    [
        "Enter rows and cols: " + MAZE_ANSWER,
        MAZE_ANSWER + "Time: 0.25 s\n",
        MAZE_ANSWER + "No more mazes.\n",
        "0 1 0\n0 0 0\n1 0 0\n" + MAZE_ANSWER,
        "Yes\nPath: (0,0) (1,0) (1,1) (2,1) (2,2)\nMoves: 4\n",
        "请输入迷宫：".encode("gbk") + b"\n" + MAZE_ANSWER.encode(),
    ],
)
def test_a_right_answer_among_other_text_is_pe(output):
    assert check(maze_kind, MAZE, output).verdict == Verdict.PE


def test_several_mazes_in_one_input():
    right = MAZE_ANSWER + "Yes\n(0,0)\n0\nNo\n"
    assert check(maze_kind, THREE, right).verdict == Verdict.AC
    assert check(maze_kind, THREE, right.replace("Yes", "Next? Yes")).verdict == Verdict.PE
    assert said(maze_kind, THREE, MAZE_ANSWER + "No No").startswith("WA: maze 2: says that")
    assert said(maze_kind, THREE, MAZE_ANSWER).startswith("WA: maze 2: the output ends")
    assert said(maze_kind, THREE, right + "No\n").startswith("WA: offers 4 answers")
    assert said(maze_kind, THREE, right[:-3] + "Yes (0,0) (0,1) 1").endswith("there is none")


@pytest.mark.parametrize(
    ("input", "output", "expected"),
    [
        (BOARD, "yes d r 2", "AC: accepted"),
        (SOLVED, "Yes\n\n0\n", "AC: accepted"),
        (SOLVED, "Yes 0", "AC: accepted"),
        (SOLVED, "Yes UD 2", "WA: legal, 2 moves; 0 is possible"),
        (
            BOARD,
            "Yes DD 2",
            "WA: move 2 (D) is impossible with the blank at row and column (3,2), counted from 1",
        ),
        (BOARD, "Yes RD 2", "WA: the moves end at 1 2 3 / 4 6 8 / 7 5 0, which is not the goal"),
        (BOARD, "Yes DX 2", 'WA: line 1: expected a path of the letters UDLR, found "DX"'),
        (BOARD, "YesDR 2", 'WA: line 1: expected "Yes" or "No", found "YesDR"'),
    ],
)
def test_puzzle_answers(input, output, expected):
    assert said(puzzle_kind, input, output) == expected


def test_an_output_that_beats_the_reference_is_our_fault():
    for wrong in ("No\n", "Yes (0,0) (1,0) (0,0) (1,0) (1,1) (2,1) (2,2) 6", "nonsense"):
        assert maze_kind.checker.check(MAZE, wrong, MAZE_ANSWER.encode()).verdict == Verdict.JE


def test_strict_layout():
    strict = kind_of("maze", strict_layout=True)
    other_path = "Yes \r\n(0,0) (1,0) (1,1) (1,2) (2,2)\r\n4"
    assert check(strict, MAZE, other_path).verdict == Verdict.AC
    assert (
        said(strict, MAZE, MAZE_ANSWER.upper())
        == 'PE: right, but line 1 should read "Yes", not "YES"'
    )


def sample_maze(seed):
    return maze_kind.generate(MazeRecipe(size="5x6", walls=0.15, paths="tied"), Dice(seed))


def sample_puzzle(seed):
    return puzzle_kind.generate(TilesRecipe(depth="0-10", goal="random"), Dice(seed))


@settings(max_examples=25)
@given(st.integers())
@pytest.mark.parametrize(
    ("kind", "solver", "make"),
    [(maze_kind, mazes, sample_maze), (puzzle_kind, puzzles, sample_puzzle)],
)
def test_bfs_in_all_24_neighbour_orders_is_accepted(kind, solver, make, seed):
    given = Input((make(seed),))
    input, answer = kind.notation.write_input(given), kind.reference(given)
    for order in permutations(range(4)):
        found = solver.solve(given.instances[0], Algorithm.BFS, order=order)
        output = kind.write_results(given, [found]).encode()
        assert kind.checker.check(input, answer, output).verdict == Verdict.AC


def damaged(draw, items, replacements):
    items = list(items)
    for _ in range(draw(st.integers(1, 2))):
        at = draw(st.integers(0, len(items)))
        items[at : at + draw(st.integers(0, 2))] = draw(st.lists(replacements, max_size=2))
    return items


@settings(max_examples=400)
@given(st.integers(0, 30), st.data())
def test_a_damaged_path_is_rejected_unless_it_is_still_shortest(seed, data):
    import networkx

    maze = sample_maze(seed)
    graph = networkx.grid_2d_graph(maze.rows, maze.cols)
    graph.remove_nodes_from([cell for cell in list(graph) if not maze.is_open(cell)])
    shortest = list(networkx.all_shortest_paths(graph, maze.start, maze.goal))
    cells = st.tuples(st.integers(-1, maze.rows), st.integers(-1, maze.cols))
    near = st.sampled_from([cell for path in shortest for cell in path])
    path = damaged(data.draw, shortest[0], cells | near)
    count = data.draw(st.sampled_from([len(path) - 1, len(shortest[0]) - 1, len(path)]))
    output = f"Yes\n{' '.join(f'({r},{c})' for r, c in path)}\n{count}\n"
    verdict = check(maze_kind, maze_kind.notation.write_input(Input((maze,))), output).verdict
    assert verdict == (Verdict.AC if path in shortest and count == len(path) - 1 else Verdict.WA)


def reaches_goal(puzzle, letters):
    tiles, (row, col) = list(puzzle.start), divmod(puzzle.start.index(0), 3)
    for letter in letters:
        to_row, to_col = (
            row + (letter == "D") - (letter == "U"),
            col + (letter == "R") - (letter == "L"),
        )
        if not (0 <= to_row < 3 and 0 <= to_col < 3):
            return False
        tiles[row * 3 + col], tiles[to_row * 3 + to_col] = tiles[to_row * 3 + to_col], 0
        row, col = to_row, to_col
    return bytes(tiles) == puzzle.goal


@settings(max_examples=300)
@given(st.integers(0, 30), st.data())
def test_damaged_moves_are_rejected_unless_they_are_still_shortest(seed, data):
    given = Input((sample_puzzle(seed),))
    moves = puzzle_kind.reference(given).split("\n")[1]
    letters = "".join(damaged(data.draw, moves, st.sampled_from("UDLR")))
    finding = check(
        puzzle_kind, puzzle_kind.notation.write_input(given), f"Yes\n{letters}\n{len(letters)}"
    )
    right = len(letters) == len(moves) and reaches_goal(given.instances[0], letters)
    assert finding.verdict == (Verdict.AC if right else Verdict.WA)


PIECES = re.findall(
    r"\S+|\s", "Yes No ( ) , ; : (0,0) (1,0) 0 1 2 3 -1 010 4.0 DR x # ０ ² ſ \ufeff \0\n\t\r"
)
noise = st.binary(max_size=200) | st.lists(
    st.sampled_from([*PIECES, "9" * 5000, "3 3\n", "1 2 3\n", "\n\n"]), max_size=40
).map(lambda pieces: "".join(pieces).encode())


@settings(max_examples=500)
@given(noise)
def test_no_output_crashes_the_checker(output):
    cases = (
        (maze_kind, THREE, MAZE_ANSWER + "Yes\n(0,0)\n0\nNo\n"),
        (puzzle_kind, BOARD, "Yes\nDR\n2\n"),
    )
    for kind, input, answer in cases:
        finding = kind.checker.check(input, answer, output)
        assert finding.verdict in (Verdict.AC, Verdict.PE, Verdict.WA)
        assert Words().finding(finding, kind.notation.noun).isprintable()


@settings(max_examples=500)
@given(noise)
def test_no_input_crashes_a_reader(data):
    for kind in (maze_kind, puzzle_kind):
        with suppress(InputError):
            kind.notation.read_input(decode(data))
        with suppress(InputError):
            given = Input(tuple(entry.instance for entry in kind.read_file(decode(data)).entries))
            kind.reference(given)
            assert kind.notation.read_input(kind.notation.write_input(given)) == given


@pytest.mark.parametrize(
    ("output", "expected"),
    [
        ("Robot 1: impossible", '{length}|"stuck"'),
        ("Bot 1: 4 steps", '"Robot"'),
        ("Robot 1: 4 x", '"steps"'),
    ],
)
def test_both_answers_are_offered_where_their_templates_part(output, expected):
    kind = kind_of("maze", answer="Robot {case}: {length} steps", no_solution="Robot {case}: stuck")
    assert check(kind, MAZE, output).expected == expected
