"""Programs of every row of the table of marks land in their band."""

import pytest

from benchmarks.marks import spreads
from judge.authoring.audit import MOST_FOR_A_SHORTCUT, mutant_scores
from judge.kinds import registry
from judge.problems import folders, suite
from tests.marks import table
from tests.support import DATA, ROOT, bundled, need, swept, write_files


def suits_the_student(name):
    """`student.py` reads plain mazes and sliding puzzles, and tells nothing of its search."""
    rules = bundled(name).rules
    is_plain = (
        rules.kind == "puzzle" or rules.kind == "maze" and registry.kind_of(rules).format.is_plain
    )
    if rules.driver or not is_plain:
        return False
    return rules.format["input_from"] == "stdin" and not registry.kind_of(rules).format.has_trace


SEARCHES = list(filter(suits_the_student, folders.names_in(folders.BUNDLED)))
IN_CI = ["maze", "poj3984", "hj43", "openjudge2753", "luogu-b3625", "hdu1043"]


@pytest.mark.slow
@pytest.mark.parametrize("name", swept(SEARCHES, IN_CI))
def test_each_row_that_a_format_can_show(name):
    scores = table.scores(bundled(name), suite.practice(bundled(name)))
    assert len(scores) >= 13
    assert {row: score for row, score in scores.items() if not row.least <= score <= row.most} == {}


@pytest.mark.slow
@pytest.mark.parametrize("name", ["poj3984", "hj43", "acwing844", "boj2178", "luogu-p1379"])
@pytest.mark.parametrize("seed", swept("ab", "a"))
def test_where_answers_are_few_no_shortcut_pays_under_other_seeds(name, seed):
    scores = mutant_scores(bundled(name), suite.generate(bundled(name), seed).in_order())
    shortcuts = [score.total for each, score in scores.items() if each.is_shortcut]
    assert 0 < max(shortcuts) <= MOST_FOR_A_SHORTCUT


@pytest.mark.slow
@pytest.mark.parametrize("name", swept(["maze", "eight-puzzle"], ["eight-puzzle"]))
def test_the_seed_decides_no_mark(name):
    """`python -m benchmarks seeds` does the same for twenty."""
    found = spreads(name, seeds=3)
    assert len(found) > 14 and max(found.values()) <= 10


@pytest.mark.slow
def test_whole_programs_on_the_maze(judge, undiagnosed):
    bands = {
        (85, 95): "arrows press_enter prints_list prompt",
        (70, 85): "counts_cells",
        (50, 75): "two_slips",
        (25, 55): "depth_first greedy",
        (1, 40): "never_up right_and_down",
        (0, 10): "walks_until_blocked",
    }
    students = judge("grade", "maze", DATA / "marks/maze", "--json").students
    assert sorted(students) == sorted(" ".join(bands.values()).split())
    for (least, most), names in bands.items():
        assert all(least <= students[name]["score"] <= most for name in names.split()), names


@pytest.mark.slow
@pytest.mark.parametrize("name", ["acwing844", "luogu-p1379"])
def test_a_formula_earns_nothing(judge, name):
    need("c")
    [student] = judge("grade", name, DATA / "marks" / name, "--json").students.values()
    assert student["score"] == 0


@pytest.mark.slow
def test_whole_programs_on_the_puzzle(judge, undiagnosed):
    source, format = (
        (ROOT / "tests/marks/student.py").read_text(),
        bundled("eight-puzzle").rules.format,
    )
    wanted = ("prompt crash", "list", "tile-moves", "backwards counts-cells", "greedy", "walk")
    rows = {row.habits.replace(" ", "+"): row for row in table.ROWS if row.habits in wanted}
    main = "import sys\nprint(end=output_for(sys.stdin.read(), {!r}, {!r}))\nassert {}\n"
    programs = {
        f"{name}.py": source + main.format(format, set(name.split("+")), "crash" not in name)
        for name in rows
    }
    students = judge("grade", "eight-puzzle", write_files("class", programs), "--json").students
    assert len(students) == len(wanted)
    for name, row in rows.items():
        assert row.least <= students[name]["score"] <= row.most, name
