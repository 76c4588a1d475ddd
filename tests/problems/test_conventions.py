"""Formats in real use: each bundled problem, and each variant that a teacher can set."""

import re
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.diagnosis.subject import fresh
from judge.dice import Dice
from judge.errors import InputError
from judge.kinds import registry
from judge.languages import driving
from judge.messages import Words
from judge.problems import folders, suite
from judge.reports.statement import statement
from tests.support import (
    BOARD,
    MAZE,
    RIGHT,
    bundled,
    bundled_searches,
    catalogue_of,
    check,
    kind_of,
    swept,
    write_files,
)

G5 = "0 1 0 0 0/0 1 0 1 0/0 0 0 0 0/0 1 1 1 0/0 0 0 1 0"
G5_PATH = "(0, 0)/(1, 0)/(2, 0)/(2, 1)/(2, 2)/(2, 3)/(2, 4)/(3, 4)/(4, 4)"
EIGHT = "2 3 4 1 5 x 7 6 8"

# The samples that each judge publishes. A slash is a line break.
PUBLISHED = {
    "poj3984": (G5, G5_PATH),
    "hj43": (f"5 5/{G5}".replace("0 1 0 1 0", "0 1 1 1 0"), G5_PATH.replace(" ", "")),
    "acwing844": (f"5 5/{G5}", "8"),
    "luogu-b3625": ("3 5/.##.#/.#.../...#.", "Yes"),
    "luogu-p1746": ("3/001/101/100/1 1 3 3", "4"),
    "openjudge2753": ("5 5/..###/#..../#.#.#/#.#.#/#.#..", "9"),
    "boj2178": ("4 6/101111/101010/101011/111011", "15"),
    "cses1193": ("5 8/########/#.A#...#/#.##.#B#/#......#/########", "YES/9/LDDRRRRRU"),
    "abc007c": ("7 8/2 2/4 5/########/#......#/#.######/#..#...#/#..##..#/##.....#/########", "11"),
    "poj1077": (EIGHT, "ullddrurdllurdruldr"),
    "hdu1043": (EIGHT, "ullddrurdllurdruldr"),
    "acwing845": (EIGHT, "19"),
    "luogu-p1379": ("283104765", "4"),
    "alds1-13b": ("1 3 0/4 2 5/7 8 6", "4"),
    "alds1-13c": ("1 2 3 4/6 7 8 0/5 10 11 12/9 13 14 15", "8"),
    "uva10181": ("1/2 3 4 0/1 5 7 8/9 6 10 12/13 14 11 15", "LLLDRDRDR"),
    "poj2251": (
        "3 4 5/S..../.###./.##../###.#//#####/#####/##.##/##...//#####/#####/#.###/####E//"
        "1 3 3/S##/#E#/###//0 0 0",
        "Escaped in 11 minute(s)./Trapped!",
    ),
    "poj1915": ("3/8/0 0/7 0/100/0 0/30 50/10/1 1/1 1", "5/28/0"),
    "poj3278": ("5 17", "4"),
    "poj3414": ("3 5 4", "6/FILL(2)/POUR(2,1)/DROP(1)/POUR(2,1)/FILL(2)/POUR(2,1)"),
    "uva11624": ("2/4 4/####/#JF#/#..#/#..#/3 3/###/#J./#.F", "3/IMPOSSIBLE"),
    "hdu1429": ("4 5 17/@A.B./a*.*./*..*^/c..b*//4 5 16/@A.B./a*.*./*..*^/c..b*", "16/-1"),
    "princeton-8puzzle": (
        "3/0 1 3/4 2 5/7 8 6",
        "Minimum number of moves = 4//3/ 0  1  3 / 4  2  5 / 7  8  6 //3/ 1  0  3 / 4  2  5 / 7  8  6 //"
        "3/ 1  2  3 / 4  0  5 / 7  8  6 //3/ 1  2  3 / 4  5  0   / 7  8  6 //3/ 1  2  3 / 4  5  6 / 7  8  0",
    ),
}


def lines(text):
    return text.replace("/", "\n") + "\n"


FIFTEEN = ("alds1-13c", "uva10181")  # Their solver first builds its tables.


@pytest.mark.parametrize(
    "name",
    [pytest.param(each, marks=[pytest.mark.slow] if each in FIFTEEN else []) for each in PUBLISHED],
)
def test_the_published_sample_is_ours_and_is_accepted(judge, name):
    input, output = map(lines, PUBLISHED[name])
    write_files(".", {"in": input, "out": output, "wrong": output[:-2]})
    assert [case.input for case in suite.samples(bundled(name))] == [input]
    assert judge("verify", name, "in", "out").status == 0
    assert judge("verify", name, "in", "wrong").status == 1


AUDITED = ["maze", "eight-puzzle", "acwing844", "hdu1429", "poj3278", "poj3414", "word-ladder"]


@pytest.mark.slow
@pytest.mark.parametrize("name", swept(bundled_searches(), AUDITED))
def test_every_bundled_problem_passes_its_audit(judge, name):
    """With its example solutions, but for the core problems, whose many are run elsewhere."""
    is_core = name in ("maze", "eight-puzzle")
    done = judge("problem", "audit", name, "--json", "--no-examples" if is_core else "--examples")
    assert done.status == 0 and "Left out" not in done.err, done.out
    verdicts = [each["verdict"] for each in done.json["solutions"]]
    right = (
        ["AC"] * len(driving.with_driver(driver))
        if (driver := bundled(name).rules.driver)
        else ["AC"]
    )
    assert is_core or verdicts in ([*right, "WA"], [*right, "WA", "WA"])


FIRST = kind_of("maze", accept="first-shortest", path="letters")
TRIPLES = kind_of("maze", accept="any", base=1, cell="({row},{col},{dir})", answer="{path}")
BARE = kind_of("maze", answer="{path}", cell="{row} {col}", per_line=1)
TILES = kind_of("eight-puzzle", mover="tile")
BOARDS = kind_of("eight-puzzle", path="boards", answer="{length}\n{path}")
SIZED = kind_of("eight-puzzle", header="rows cols", rows=[2, 4], cols=[2, 4], goal="usual")
NUMBERED = kind_of("maze", answer="Case #{case}: {length} steps", no_solution="Case #{case}: none")
HDU, UVA, COUNT = kind_of("hdu1043"), kind_of("uva10181"), kind_of("acwing844")
SOLVED, ONE_MOVE, ODD = "1 2 3 4 5 6 7 8 x\n", "1 2 3 4 5 6 7 x 8\n", "2 1 3 4 5 6 7 8 x\n"
FIFTEEN = "1\n" + " ".join(map(str, range(1, 15))) + " 0 15\n"


@pytest.mark.parametrize(
    ("kind", "input", "output", "code"),
    [
        (FIRST, MAZE, "Yes DRDR 4", "accepted"),
        (FIRST, MAZE, "Yes DRRD 4", "not-first"),
        (
            kind_of("eight-puzzle", accept="first-shortest"),
            "1 2 3 4 5 6 7 8 0 1 2 3 4 0 5 7 8 6",
            "Yes UL 2",
            "accepted",
        ),
        (TRIPLES, "2 3 0 0 0 0 0 0", "(1,1,2) (2,1,1) (2,2,4) (1,2,1) (1,3,2) (2,3,9)", "accepted"),
        (TRIPLES, "1 2 0 0", "(1,1,2) (1,2,0)", "wrong-direction"),
        (TRIPLES, "1 2 0 0", "(1,1,1) (1,2,3) (1,1,1) (1,2,0)", "revisits"),
        (BARE, "1 2 0 0 1 1 0 1 2 0 1", "0 0\n0 1\n0 0\nNo\n", "accepted"),
        (TILES, BOARD, "Yes UL 2", "accepted"),
        (TILES, BOARD, "Yes DR 2", "wrong-last-board"),
        (
            BOARDS,
            BOARD,
            "2 1 2 3 4 0 6 7 5 8\n\n1 2 3 4 5 6 7 0 8\n\n1 2 3 4 5 6 7 8 0",
            "accepted",
        ),
        (BOARDS, BOARD, "1 1 2 3 4 0 6 7 5 8\n\n1 2 3 4 5 6 7 8 0", "not-one-move"),
        (SIZED, "2 2 0 1 3 2", "Yes RD 2", "accepted"),
        (SIZED, "3 4 1 2 3 4 5 6 0 8 9 10 7 11", "Yes DR 2", "accepted"),
        (NUMBERED, "1 1 0 1 2 0 1", "case#1:0 STEPS Case #2: none", "accepted"),
        (NUMBERED, "1 1 0 1 2 0 1", "Case #1: 0 steps Case #1: none", "malformed"),
        (HDU, SOLVED + ONE_MOVE + ODD, "\nr\nunsolvable\n", "accepted"),
        (HDU, ONE_MOVE + ONE_MOVE, "\nr\n\nl r r\n", "accepted"),
        (HDU, ONE_MOVE + SOLVED, "\nr\n", "malformed"),
        (HDU, SOLVED + ONE_MOVE, "r\n", "leaves-board"),
        pytest.param(UVA, FIFTEEN, "LR" * 24 + "R", "accepted", marks=pytest.mark.slow),
        pytest.param(UVA, FIFTEEN, "LR" * 25 + "R", "too-long", marks=pytest.mark.slow),
        (COUNT, "1 3 0 0 0", "The answer is 2.", "extra-text"),
        (COUNT, "1 3 0 0 0", "1 2 3", "several-answers"),
        (kind_of("acwing845"), ODD, "-1", "accepted"),
        (kind_of("acwing845"), ODD, "0", "false-solution"),
        (kind_of("acwing845"), ONE_MOVE, "-1", "missed-solution"),
        (COUNT, "1 3 0 0 0", "-2", "wrong-length"),
    ],
)
def test_variants(kind, input, output, code):
    assert check(kind, input, output).code == code


PATH_LAST = kind_of("eight-puzzle", answer="{length}\n{path}")
THREE_BOARDS = "1 2 3 4 0 6 7 5 8\n---\n1 2 3 4 5 6 7 0 8\n---\n1 2 3 4 5 6 7 8 0"


@pytest.mark.parametrize(
    ("kind", "input", "output", "got"),
    [
        (PATH_LAST, BOARD, "2\nD,R", ",R"),
        (PATH_LAST, BOARD, "2\nD -> R", "->"),
        (PATH_LAST, BOARD, "2\nD then R", "then"),
        (PATH_LAST, BOARD, "Enter the board\n2\nD,R", ",R"),
        (BOARDS, BOARD, f"2\n{THREE_BOARDS}", "---"),
        (kind_of("maze", answer="{path}"), "1 2 0 0", "(0,0)->(0,1)", "->(0,1)"),
        (HDU, "1 2 3 4 5 6 x 7 8", "r,r", ",r"),
        (HDU, "1 2 3 4 5 6 x 7 8\n" + ONE_MOVE, "r,r\nr", ",r"),
    ],
)
def test_a_separator_in_a_path_is_blamed_and_not_the_moves(kind, input, output, got):
    finding = check(kind, input, output)
    assert (finding.verdict, finding.code, finding.got) == ("WA", "broken-path", got)
    assert all(got in Words(language).finding(finding) for language in ("en", "zh"))


@pytest.mark.parametrize("place", range(4))
@pytest.mark.parametrize("number", range(5))
@pytest.mark.parametrize("extra", ["none", "7 steps", "7 steps or so"])
def test_a_further_answer_is_never_other_text_whatever_its_number(place, number, extra):
    lines = ["Case #1: 0 steps", "Case #2: none", "Case #3: 1 steps"]
    lines.insert(place, f"Case #{number}: {extra}")
    assert check(NUMBERED, "1 1 0 1 2 0 1 1 2 0 0", "\n".join(lines)).verdict == "WA"


def test_an_answer_to_the_sentinel_is_an_answer_and_a_sentence_is_not():
    kind = kind_of("eight-puzzle", answer="Board {case}: {length} moves: {path}")
    right = "Board 1: 2 moves: DR\n"
    assert check(kind, BOARD, right + "Board 2: 0 moves:").code == "several-answers"
    assert check(kind, BOARD, right + "Board 2 is not there").code == "extra-text"


def test_a_path_that_goes_on_past_the_goal_is_not_other_text():
    kind = kind_of("maze", answer="Path:\n{path}", cell="{row} {col}", no_solution="-1")
    two = "1 2 0 0 1 2 0 1"
    assert check(kind, two, "Path:\n0 0\n0 1\nDone\n-1").verdict == "PE"
    assert check(kind, two, "Path:\n0 0\n0 1\n0 0\n-1").verdict == "WA"


def test_the_next_answer_is_not_blamed_for_a_short_path():
    kind = kind_of("maze", answer="Yes {path}")
    assert check(kind, "1 2 0 0 1 2 0 1", "Yes (0,0)\nNo").code == "wrong-end"
    assert check(kind, "1 2 0 0", "Yes (0,0) (0,1), done").code == "extra-text"


@pytest.mark.parametrize(
    ("setting", "program"),
    [
        (
            'input_from = "argument"',
            "import sys; text = open(sys.argv[1]).read(); print('No' * ('0 1' in text))",
        ),
        (
            'input_from = "m.in"\noutput_to = "m.out"',
            "open('m.out', 'w').write('No' * ('0 1' in open('m.in').read()))",
        ),
    ],
)
def test_input_and_output_by_file(judge, setting, program):
    path = Path("problems/tiny/problem.toml")
    path.write_text(path.read_text().replace("[format]", f"[format]\n{setting}"))
    write_files(".", {"a.py": program})
    assert judge("check", "tiny", "a.py", "--input", "-", stdin="1 2\n0 1\n").status == 0


@pytest.mark.slow
def test_a_teacher_edits_a_few_lines_and_sees_a_matching_sample(judge):
    judge("problem", "new", "lab")
    path = Path("problems/lab/problem.toml")
    edits = {
        "batching": '"single"',
        "header": '"size"',
        "rows": "[4, 12]",
        "cols": "[4, 12]",
        "wall": '"*"',
        "no_solution": '""',
        "answer": '"Steps: {length}"',
    }
    text = path.read_text()
    for key, value in edits.items():
        text = re.sub(rf"(?m)^{key} = .*", f"{key} = {value}", text)
    path.write_text(text)
    [sample] = judge("problem", "show", "lab", "--json").json["samples"]
    assert re.fullmatch(r"9\n([0*]( [0*]){8}\n){9}", sample["input"])
    assert re.fullmatch(r"Steps: \d+\n", sample["answer"])
    audited = judge("problem", "audit", "lab")
    assert audited.status == 0 and "copied solutions, written for the original" in audited.err


def one_of(**choices):
    return st.fixed_dictionaries({key: st.sampled_from(values) for key, values in choices.items()})


SHARED = {
    "batching": ["single", "to-end", "count", "sentinel"],
    "answer": [
        "{path}",
        "{length}",
        "Yes\n{length}\n{path}",
        "{path}\n{length}",
        "最短步数：{length}",
    ],
    "no_solution": ["", "-1", "No solution!", "无解"],
    "letters": ["UDLR", "nswe"],
    "strict_layout": [False, True],
}
MAZES = one_of(
    **SHARED,
    header=["rows cols", "cols rows", "size"],
    separator=[" ", "", ","],
    ends=["corners", "marked", "before", "after"],
    ends_lines=[1, 2],
    base=[0, 1],
    walled_border=[False, True],
    unique=["no", "shortest", "route"],
    path=["cells", "letters"],
    cell=["({row},{col})", "{col} {row}", "<{row},{col},{dir}>"],
    joiner=[" ", "->"],
    length=["moves", "cells"],
).map(lambda changes: ("maze", changes))
PUZZLES = one_of(
    **SHARED,
    blank=["0", "x", "_"],
    layout=["rows", "line", "packed"],
    goal=["given", "usual", "123804765"],
    path=["letters", "boards"],
    mover=["blank", "tile"],
).map(lambda changes: ("eight-puzzle", changes))


@settings(max_examples=200)
@given(MAZES | PUZZLES, st.integers(0, 999))
def test_in_any_format_the_statement_the_cases_and_the_checker_agree(chosen, seed):
    name, changes = chosen
    kind, dice = kind_of(name, **changes), Dice(seed)
    recipes = [
        recipe for rung in catalogue_of(name, **changes).fitted_recipes()[:9] for recipe in rung
    ]
    batch = 1 if kind.format.batching == "single" else 3
    made = (fresh(kind, dice, *(dice.choice(recipes) for _ in range(batch))) for _ in range(200))
    subject = next(filter(None, made))  # Making it has checked its answer.
    assert subject.moves == [kind.solve(instance).moves for instance in subject.instances]
    assert (
        tuple(entry.instance for entry in kind.read_file(subject.case.input).entries)
        == subject.instances
    )
    rules = msgspec.structs.replace(
        bundled(name).rules, format=bundled(name).rules.format | changes
    )
    assert registry.search_kind(rules).format == kind.format
    for language in ("en", "zh"):
        text = statement(
            msgspec.structs.replace(bundled(name), rules=rules), [subject.case], Words(language)
        )
        assert subject.case.input.split("\n")[0] in text and not re.search(r"\{\w+\}", text)


def test_messages_speak_in_the_problems_own_symbols_and_words():
    tiles = kind_of("eight-puzzle", blank="_")
    assert check(tiles, BOARD.replace("0", "_"), "Yes U 1").place == "1 _ 3 / 4 2 6 / 7 5 8"
    two = "1 1 0 1 2 0 1"
    assert check(NUMBERED, two, "Case #1: 0 steps").expected == '"Case #"'
    assert check(NUMBERED, two, "Case #1: 0 steps Case #1: none").expected == "{case:2}"


def test_a_lab_with_algorithms_may_have_batches(judge):
    judge("problem", "new", "lab")
    path = Path("problems/lab/problem.toml")
    path.write_text(path.read_text().replace("[format]", '[format]\nalgorithms = ["BFS", "A*"]'))
    problem = folders.load(path.parent)
    batches = [slot for slot in suite.slots(problem) if len(slot.recipe.instances) > 1]
    cases = suite.generate(problem, "seed", batches[:1]).in_order()
    assert [case.input.split()[0] for case in cases] == ["BFS", "A*"]


def test_the_statement_says_what_goes_between_cells():
    maze = bundled("maze")
    rules = msgspec.structs.replace(maze.rules, format=maze.rules.format | {"joiner": "->"})
    assert "Put `->` between" in statement(msgspec.structs.replace(maze, rules=rules), [], Words())


def test_an_answer_that_is_printed_is_said_to_belong_in_the_file(judge):
    path = Path("problems/tiny/problem.toml")
    files = 'input_from = "m.in"\noutput_to = "m.out"'
    path.write_text(path.read_text().replace("[format]", f"[format]\n{files}"))
    write_files(".", {"a.py": f"import sys; sys.stdin = open('m.in')\n{RIGHT}"})
    done = judge("check", "tiny", "a.py", "--json").json
    assert done["diagnosis"] is None and "the file m.out" in done["counterexample"]["message"]


@pytest.mark.parametrize("letters", ["NESW", "lrud", "URDL"])
def test_the_usual_letters_in_another_order_are_a_slip(letters):
    with pytest.raises(InputError, match="letters go in the order up, down, left, right"):
        kind_of("maze", path="letters", letters=letters)


@pytest.mark.parametrize("letters", ["DULR", "snwe", "WSAD"])
def test_other_letters_and_a_turned_axis_are_taken(letters):
    assert kind_of("maze", path="letters", letters=letters).format.letters == letters


def test_a_statement_speaks_of_no_moves_only_where_that_can_be(judge):
    assert "With no moves" in judge("problem", "show", "eight-puzzle").out
    assert "With no moves" not in judge("problem", "show", "cses1193").out


def edited_copy(judge, original, **settings):
    judge("problem", "new", "lab", "--from", original)
    path = Path("problems/lab/problem.toml")
    for key, value in settings.items():
        path.write_text(re.sub(rf"(?m)^{key} = .*", f'{key} = "{value}"', path.read_text()))


def test_a_fixed_goal_is_shown_as_a_board_and_leaves_out_what_was_for_another(judge):
    edited_copy(judge, "eight-puzzle", goal="123804765", blank="_")
    shown = judge("problem", "show", "lab").out
    assert "The goal is:\n\n    1 2 3\n    8 _ 4\n    7 6 5\n" in shown
    assert "Yes" in shown.partition("## Sample")[2]
    done = judge("case", "list", "lab", "--json")
    assert "Left out sample: its board cannot reach this goal" in done.err
    assert "Left out random-goal-01: the statement fixes the goal" in done.err
    unsolved = [each["name"] for each in done.json if each["moves"] == [None]]
    assert {"odd-parity-01", "odd-parity-02"} <= set(unsolved)
    assert [name for name in unsolved if not name.startswith(("odd-parity", "trap"))] == []


@pytest.mark.slow
def test_a_format_with_batches_and_no_such_recipe_is_told_of_one_that_works(judge):
    edited_copy(judge, "poj3984", batching="count")
    recipe = re.search(r"such as (\{.*\})\.", judge("case", "list", "lab").err)[1]
    with Path("problems/lab/problem.toml").open("a") as file:
        file.write(f'\n[[groups]]\nname = "batches"\nweight = 20\ncases = [{recipe}]\n')
    done = judge("case", "list", "lab", "--json")
    assert [len(each["sizes"]) for each in done.json if each["group"] == "batches"] == [3, 3, 3]
    assert "batch" not in done.err


@pytest.mark.parametrize(
    ("output", "code"),
    [
        ("Case 1: 1 moves.\nCase 2: none!", "accepted"),
        ("Case 1: 1 move.\nCase 2: none!", "wording"),
        ("Case 1 1 moves\nCase 2 none", "wording"),
        ("Case 1: 1 moves.\nCase 2: none", "wording"),
        ("Case 1: 2 move.\nCase 2: none!", "wrong-length"),
        ("Case 1: 1 move.\nCase 2: 2 moves.", "false-solution"),
        ("Case 1: 1 steps.\nCase 2: none!", "malformed"),
        ("Case 1: 1 moves.\nCase 2", "ends-early"),
    ],
)
def test_a_right_answer_with_a_slip_of_wording_is_a_presentation_error(output, code):
    kind = kind_of("maze", answer="Case {case}: {length} moves.", no_solution="Case {case}: none!")
    finding = check(kind, "1 2\n0 0\n2 2\n0 1\n1 0\n", output)
    assert (finding.code, finding.verdict == "PE") == (code, code == "wording")
    assert ("expected" in Words().finding(finding)) == (code in ("wording", "malformed"))


@pytest.mark.parametrize(
    ("output", "verdict", "message"),
    [
        ("Case 1: 1 moves.\nCase 2: none!", "PE", 'expected "Case #"'),
        ("Size?\nCase #1: 1 move\nCase #2: none!", "PE", 'other text: line 1 has "Size?'),
        ("Size?\nCase #1: 3 move\nCase #2: none!", "WA", "maze 1: prints 3; the answer is 1"),
        ("Case #1: 1 move\nCase #2: never!", "WA", "maze 2: line 2: expected"),
        ("Case #1: 1 move", "WA", "maze 2: the output ends"),
        ("Case #1; 1 moves.\nCase #2: none!", "WA", 'expected ":"'),
    ],
)
def test_a_slip_of_wording_is_not_blamed_for_another_fault(output, verdict, message):
    templates = {"answer": "Case #{case}: {length} moves.", "no_solution": "Case #{case}: none!"}
    finding = check(kind_of("maze", **templates), "1 2\n0 0\n2 2\n0 1\n1 0\n", output)
    assert finding.verdict == verdict
    assert message in Words().finding(finding, "maze")


def test_silence_is_no_slip_where_a_sign_alone_means_no_solution():
    kind = kind_of("maze", answer="{length}", no_solution="!")
    assert check(kind, "1 2\n0 0\n2 2\n0 1\n1 0\n", "1").verdict == "WA"


def test_what_a_format_takes_from_the_sample_is_told_with_the_statement(judge):
    edited_copy(judge, "maze", ends="marked")
    told = judge("problem", "show", "lab").err
    assert "Left out part of sample: the start is the goal" in told
    assert "Left out part of sample: the exit is a wall" in told
    assert "stands in" not in told


def test_a_sample_that_is_replaced_is_said_to_be(judge):
    edited_copy(judge, "eight-puzzle", goal="123804765")
    assert "A random board stands in as the sample" in judge("problem", "show", "lab").err
