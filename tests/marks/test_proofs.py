"""What is proved of one output."""

import pytest

from judge.finding import Finding, Verdict
from judge.grading.merit import merit_of
from judge.kinds import registry
from judge.model import Case
from tests.support import BOARD, MAZE, bundled, kind_of

PATH = "(0,0) (1,0) (1,1) (2,1) (2,2)"
BENT = "2 3\n0 1 1\n0 0 0\n"
"""It has one path, and no symmetry."""


def proved(kind, input, output):
    """The slips and flaws of the first proof, or None."""
    answer, output = kind.reference(kind.notation.read_input(input)), output.encode()
    merit = kind.prover.merit(input, answer, output, kind.checker.check(input, answer, output))
    return " ".join([*merit.proofs[0].slips, *merit.proofs[0].flaws]) if merit.proofs else None


@pytest.mark.parametrize(
    ("output", "proof"),
    [
        (f"Yes\n{PATH}\n4", ""),
        ("Yes\n(0,0)->(1,0)->(1,1)->(2,1)->(2,2)\n4", "wording"),
        ("Yes\n(0,0) => (1,0) => (1,1) => (2,1) => (2,2) => \n4", "wording"),
        ("Yes\n0,0-1,0-1,1-2,1-2,2\n4", "wording"),
        ("Yes\n[(0, 0), (1, 0), (1, 1), (2, 1), (2, 2)]\n4", "wording"),
        ("Yes\n[[0, 0], [1, 0], [1, 1], [2, 1], [2, 2]]\n4.0", "wording"),
        ("Yes\n0 0\n1 0\n1 1\n2 1\n2 2\n4", "wording"),
        ("Yes！\n（0，0）→（1，0）→（1，1）→（2，1）→（2，2）\n4", "wording"),
        (f"{PATH}\n4", "wording"),
        (f"Yes\n4\n{PATH}", "wording"),
        (f"Enter 2 numbers: Yes\n{PATH}\n4\nPress Enter", "prompt-text"),
        (f"Yes\nvisited: 7\n{PATH}\nqueue has 2\n4", "prompt-text"),
        (f"0 1 0\n0 0 0\n1 0 0\nYes\n{PATH}\n4", "prompt-text"),
        (f"最短路径为 {PATH}\n共 4 步，用时 0.01 秒", "prompt-text"),
        (
            "Yes\n" + "".join(f"step {n}: {c}\n" for n, c in enumerate(PATH.split())) + "4",
            "prompt-text",
        ),
        (f"Yes\n{PATH}\n5", "counts-cells:more"),
        ("Yes\n(0,0) (1,0) (0,0) (1,0) (1,1) (2,1) (2,2)\n6", "not-shortest"),
        (f"Yes\n{PATH}\n6", None),
        (f"Yes\n{PATH}", "omits-length"),
        (f"Yes\n{PATH}\nlength: 9", None),
        (f"Yes\n{PATH}\n4 or 5", None),
        (f"Yes\n{PATH}\n5/4", None),
        (f"Yes\n{PATH}\n4\n5", None),
        (f"Yes\n{PATH}\n4 5 6", None),
        (f"Yes\n{PATH}\n4\n(2,2) (2,1) (1,1) (1,0) (0,0)", None),
        (f"Yes\n{PATH}\n4\n5 cells were visited", "prompt-text"),
        ("Yes\n(0,0)->(0,1)->(0,2)->(1,2)->(2,3)\n4", None),
        (f"Yes\n{PATH}\n4\nNo", None),
        (f"No\n{PATH}\n4", None),
        (f"Yes\nYes\n{PATH}\n4", None),
        (f"Yes\n(0,0) (2,2)\n1\nor Yes\n{PATH}\n4", None),
    ],
)
def test_a_maze(output, proof):
    assert proved(kind_of("maze"), MAZE, output) == proof


@pytest.mark.parametrize(
    ("path", "proof"),
    [
        ("(1,2) (1,1) (1,0) (0,0)", "reversed-path"),
        ("(1,1) (2,1) (2,2) (2,3)", "wrong-base:higher"),
        ("(0,0) (0,1) (1,1) (2,1)", "transposed"),
        ("(1,0) (1,1) (1,2)", "omits-end:start"),
        ("(1,1) (1,0) (0,0)", "reversed-path omits-end:goal"),
        ("<3,2> <2,2> <1,2> <1,1>", "wrong-base:higher transposed reversed-path wording"),
        ("(2,2) (3,2) (3,3) (3,4)", None),
        ("(1,0) (1,1)", None),
    ],
)
def test_slips_of_convention(path, proof):
    assert proved(kind_of("maze"), BENT, f"Yes\n{path}\n3") == proof


@pytest.mark.parametrize(
    ("path", "proof"),
    [
        ("['D', 'R']", "wording"),
        ("D -> R", "wording"),
        ("Down, Right", "wording"),
        ("下 右", "wording"),
        ("UL", "tile-moves"),
        ("LU", "tile-moves reversed-path"),
        ("UR", "wrong-letters:up-down"),
        ("D, D", None),
    ],
)
def test_letters(path, proof):
    assert proved(kind_of("eight-puzzle"), BOARD, f"Yes\n{path}\n2") == proof


@pytest.mark.parametrize(
    ("boards", "proof"),
    [
        ("[1,2,3,4,x,6,7,5,8] -> [1,2,3,4,5,6,7,x,8] -> [1,2,3,4,5,6,7,8,x]", "wording"),
        ("1 2 3 4 5 6 7 8 x\n1 2 3 4 5 6 7 x 8\n1 2 3 4 x 6 7 5 8", "reversed-path"),
        ("1 2 3 4 5 6 7 x 8\n1 2 3 4 5 6 7 8 x", "omits-end:start"),
    ],
)
def test_a_list_of_boards(boards, proof):
    kind = kind_of("eight-puzzle", path="boards", blank="x")
    assert proved(kind, BOARD.replace("0", "x"), f"Yes\n{boards}\n2") == proof


@pytest.mark.parametrize(
    ("output", "proof"),
    [
        ("The path has 3 moves.", "prompt-text"),
        ("Enter the maze (0 or 1): 3", "prompt-text"),
        ("visited 4 cells\n3", "prompt-text"),
        ("[[0, 1, 1], [0, 0, 0]]\n1 2\n1 1\n3", "prompt-text"),
        ("2026-01-01 12:00\nFewest moves: 3\n2026-01-01 12:01", "prompt-text"),
        ("4", "counts-cells:more"),
        ("5", None),
        ("3\n5", None),
        ("1 3 5", None),
        ("It is 3 or 5", None),
        ("guess: 5\nguess: 3", None),
        ("7\nor perhaps: 3", None),
        ("7\nperhaps 5\nperhaps 3", None),
        ("3.5", None),
        ("-3", None),
    ],
)
def test_a_bare_number_is_read_in_one_way_only(output, proof):
    assert proved(kind_of("acwing844"), BENT, output) == proof


def test_a_shortest_path_that_is_not_the_first():
    kind = kind_of("maze", path="letters", accept="first-shortest")
    assert proved(kind, "2 2\n0 0\n0 0\n", "Yes\nRD\n2") == "not-first"


def test_a_route_is_legal_but_too_long_where_any_of_a_few_moves_will_do():
    kind = kind_of("eight-puzzle", accept="at-most", max_moves=3)
    assert proved(kind, BOARD, "Yes\nUDDR\n4") == "not-shortest"


@pytest.mark.parametrize(
    ("answer", "output", "crashes", "flaws"),
    [
        ("42", "42", True, "crash-after-answer"),
        ("42", "4", True, None),
        ("", "", True, None),
        ("42", "Number 1: Number 2: 42", False, "prompt-text"),
        ("42", "Welcome\nThe sum is 42.\nPress Enter", True, "prompt-text crash-after-answer"),
        ("1 2", "a = 1\nb = 2", False, "prompt-text"),
        ("YES", "Enter n: yes", False, "prompt-text"),
        ("42", "41 42", False, None),
        ("42", "It is 41 or 42", False, None),
        ("42", "sum: 41\nsum: 42", False, None),
        ("42", "-42", False, None),
        ("42", "42.5", False, None),
        ("YES", "NO\nYES", False, None),
        ("YES", "Answer: NO YES", False, None),
        ("", "Answer:", False, None),
    ],
)
def test_an_ordinary_problem(answer, output, crashes, flaws):
    rules, output = bundled("sum").rules, output.encode()
    checker, case = (
        registry.kind_of(rules).checker,
        Case(name="a", group="a", input="", answer=answer),
    )
    finding = Finding(Verdict.RE, "signal") if crashes else checker.check("", answer, output)
    proofs = merit_of(rules, checker, case, output, finding).proofs
    assert [" ".join(each.flaws) for each in proofs] == ([flaws] if flaws else [])


@pytest.mark.parametrize("verdict", [Verdict.TLE, Verdict.MLE, Verdict.OLE])
def test_a_right_answer_past_a_limit_earns_nothing(verdict):
    rules, case = bundled("sum").rules, Case(name="a", group="a", input="", answer="42")
    assert not merit_of(
        rules, registry.kind_of(rules).checker, case, b"42", Finding(verdict, "")
    ).proofs


@pytest.mark.parametrize(("lines", "proof"), [(1_000, "prompt-text"), (100_000, None)])
def test_no_slip_is_looked_for_in_a_flood(lines, proof):
    output = "still searching\n" * lines + "Yes\n" + PATH.replace(" ", "->") + "\n4"
    assert proved(kind_of("maze"), MAZE, output) == proof


def test_a_prompt_may_name_both_words_of_a_yes_or_no():
    kind, maze = kind_of("luogu-b3625"), "1 2\n..\n"
    assert proved(kind, maze, "Reachable? (Yes/No): Yes") == "prompt-text"
    assert proved(kind, maze, "Reachable? (Yes/No): No") is None
    assert proved(kind, maze, "Yes/No") is None
