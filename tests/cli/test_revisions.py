import re
import secrets
import shutil
from pathlib import Path

import msgspec
import pytest

from judge.course import course, revisions
from judge.problems import exported_cases, folders, suite
from judge.store.problems import CaseState, StoredCase
from tests.support import TINY, bundled, write_files

SETTINGS = Path("problems/tiny/problem.toml")


def inputs(judge, problem="tiny"):
    names = [each["name"] for each in judge("case", "list", problem, "--json").json]
    return {name: judge("case", "show", problem, name, "--json").json["input"] for name in names}


def edit(old, new):
    SETTINGS.write_text(SETTINGS.read_text().replace(old, new))


def test_an_edit_keeps_added_cases_and_leaves_removed_ones_out(judge):
    judge("case", "add", "tiny", stdin="0 1\n0 0\n")
    judge("case", "remove", "tiny", "detour-02")
    before = inputs(judge)
    edit("count = 3", "count = 4")
    assert "is now revision 2" in judge("case", "list", "tiny").err
    after = inputs(judge)
    assert after == before | {"detour-04": after["detour-04"]}

    edit("[format]", '[format]\nwall = "#"\nopen = "."\nseparator = ""')
    rewritten = inputs(judge)
    assert rewritten.keys() == after.keys()
    assert rewritten["typed"] == "2 2\n.#\n..\n0 0\n"


def test_a_case_that_a_format_cannot_hold_is_set_aside_and_comes_back(judge):
    judge("case", "add", "tiny", stdin="0 1\n1 0\n")
    edit('no_solution = "No"', 'no_solution = ""')
    assert "Set aside typed" in judge("case", "list", "tiny").err
    assert "typed" not in inputs(judge)
    SETTINGS.write_text(TINY)
    assert inputs(judge)["typed"] == "2 2\n0 1\n1 0\n0 0\n"


def test_each_course_has_its_own_hidden_cases_and_can_be_moved(
    judge, monkeypatch, tmp_path_factory
):
    monkeypatch.setattr(course, "secrets", secrets)
    first = inputs(judge)
    copy = shutil.copytree(".", tmp_path_factory.mktemp("elsewhere") / "course")
    Path("judge.db").unlink()
    second = inputs(judge)
    assert first["sample"] == second["sample"] and first["detour-01"] != second["detour-01"]
    monkeypatch.chdir(copy)
    assert judge("case", "list", "tiny").err == ""
    shutil.rmtree("problems")
    assert inputs(judge) == first


def test_an_upgrade_of_a_bundled_problem_regenerates_nothing(judge, monkeypatch, tmp_path_factory):
    bundle = write_files(tmp_path_factory.mktemp("bundle"), {"shipped/problem.toml": TINY})
    monkeypatch.setattr(folders, "BUNDLED", bundle)
    before = inputs(judge, "shipped")
    write_files(bundle, {"shipped/problem.toml": TINY.replace('"9"', '"11"')})
    assert inputs(judge, "shipped") == before


def test_problem_new_list_and_show(judge):
    assert judge("problem", "new", "lab", "--from", "eight-puzzle").status == 0
    assert judge("problem", "new", "lab").status == 2
    assert judge("problem", "new", "../out").status == 2
    sources = {each["name"]: each["source"] for each in judge("problem", "list", "--json").json}
    assert (sources["lab"], sources["maze"]) == ("course", "bundled")
    assert "    Yes\n    DR\n    2\n" in judge("problem", "show", "lab").out
    assert not Path("judge.db").exists()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("batching", "batchng", "line 5: batchng is not a key here (did you mean batching?)"),
        (
            '"sentinel"',
            '"sentinal"',
            "line 5: batching cannot be 'sentinal'; choose from \"single\"",
        ),
        ('"loops"', '"loopy"', "shape cannot be 'loopy'; choose from"),
        ("detour = 2", "detor = 2", "did you mean detour?"),
        ("cpu_seconds = 1", 'cpu_seconds = "1s"', "line 10: cpu_seconds cannot be '1s'"),
        ("cpu_seconds = 1", "cpu_seconds = -1", "cpu_seconds must be above 0"),
        ("cpu_seconds = 1", "time_factors = { pyton = 2 }", "did you mean python?"),
        ('"No"', "“No”", "line 6: not valid TOML: Invalid value; use plain quotes"),
        ('"No"', '"No {path}"', "no_solution has the unknown field {path}"),
        ('name = "hard"', 'name = "easy"', "'easy' is given to more than one group"),
        ("[format]", '[format]\nwall = "0"', "wall is the same character as open"),
        ('kind = "maze"', "", "kind is missing"),
        ('kind = "maze"', 'version = 3\nkind = "maze"', "needs a newer release"),
    ],
)
def test_a_mistake_in_the_settings_names_the_key(judge, old, new, message):
    edit(old, new)
    done = judge("problem", "show", "tiny")
    assert done.status == 2
    assert "problem.toml" in done.err and message in done.err


def test_a_removed_case_stays_removed_when_its_recipe_is_edited(judge):
    judge("case", "remove", "tiny", "detour-02")
    edit('name = "hard"', 'name = "harder"')
    assert list(inputs(judge))[2:] == ["detour-01", "detour-03"]


def test_another_folder_of_the_same_name_is_another_problem(judge):
    before = inputs(judge)
    write_files("old/tiny", {"problem.toml": 'kind = "puzzle"'})
    assert judge("problem", "show", "old/tiny", "--json").json["kind"] == "puzzle"
    assert "another problem of this name" in judge("case", "list", "old/tiny").err
    assert judge("case", "list", "tiny").err == "" and inputs(judge) == before


def test_algorithms_are_scored_apart_whatever_their_names(judge):
    edit("[format]", '[format]\nalgorithms = ["广度优先", "启发式"]')
    assert {"hard-广度优先", "hard-启发式"} <= {
        each["group"] for each in judge("case", "list", "tiny", "--json").json
    }
    edit('"广度优先", "启发式"', '"A*", "a-star"')
    assert "algorithms must be different" in judge("case", "list", "tiny").err


@pytest.mark.slow
def test_an_edit_makes_only_the_cases_whose_recipes_changed(judge):
    judge("problem", "new", "lab")
    settings = Path("problems/lab/problem.toml")
    # With these before it, the trap finds no gap, and the twin would repeat a case.
    more = """{ name = "trap", fill_gaps = true }, { name = "twin", trivial = true },
    { name = "again", fill_gaps = true },"""
    text = re.sub(r'\{ name = "trap".*', more, settings.read_text())
    settings.write_text(text)
    before = judge("case", "list", "lab", "--json").json
    assert not [each for each in before if each["name"].startswith(("twin", "again"))]
    settings.write_text(text.replace('title = "', 'title = "Lab: ').replace("1000x1", "900x1"))
    done = judge("case", "list", "lab", "--json")
    assert "Cases: 1 changed." in done.err
    assert [new["name"] for old, new in zip(before, done.json, strict=True) if old != new] == [
        "column"
    ]

    judge("problem", "export", "lab", "-o", "next")
    judge("problem", "import", "next")
    assert judge("case", "list", "next", "--json").json == done.json


LAB = """
kind = "puzzle"
[format]
algorithms = ["BFS", "A*"]
[[groups]]
name = "deep"
cases = [{ name = "deep", count = 3, depth = 6 }, { name = "trap", fill_gaps = true }]
"""


@pytest.fixture
def lab(judge):
    """With a case that is removed whole, some that are removed for one algorithm, and added ones."""
    SETTINGS.write_text(LAB)
    boards = {"both": "413 726 580", "half": "152 743 860", "only": "A*\n713 245 806"}
    write_files(
        ".", {f"{name}.txt": " ".join(text).replace("A *", "A*") for name, text in boards.items()}
    )
    assert judge("case", "add", "tiny", "both.txt", "half.txt", "only.txt").status == 0
    gone = ("deep-01-bfs", "deep-01-astar", "deep-02-astar", "trap-01-bfs", "half-astar")
    assert judge("case", "remove", "tiny", *gone).status == 0


@pytest.mark.parametrize(
    ("old", "new", "added"),
    [
        ('"BFS", "A*"', '"BFS"', {"both-bfs", "half-bfs"}),
        ('"BFS", "A*"', '"A*"', {"both-astar", "only-astar"}),
        (
            'name = "deep"\n',
            'name = "hard"\n',
            {"both-bfs", "both-astar", "half-bfs", "only-astar"},
        ),
    ],
)
@pytest.mark.slow
def test_undoing_an_edit_of_a_lab_brings_back_the_same_cases(judge, lab, old, new, added):
    before = inputs(judge)
    edit(old, new)
    meanwhile = inputs(judge)
    assert {name for name in meanwhile if not name.startswith(("deep", "trap"))} == added
    assert not [name for name in meanwhile if name.startswith("deep-01")]
    SETTINGS.write_text(LAB)
    assert inputs(judge) == before


@pytest.mark.slow
def test_a_new_algorithm_or_none_has_the_added_cases_and_no_removed_one(judge, lab):
    edit('"A*"]', '"A*", "IDA*"]')
    assert {"both-idastar", "deep-02-idastar"} <= inputs(judge).keys()
    assert {"deep-01-idastar", "half-astar", "only-bfs"}.isdisjoint(inputs(judge))
    edit("algorithms =", "# ")
    names = {name for name in inputs(judge) if not name.startswith("trap")}
    assert names == {"deep-02", "deep-03", "both", "half", "only"}


@pytest.mark.slow
def test_a_lab_is_reseeded_without_its_removed_cases(judge, lab):
    judge("problem", "export", "tiny", "-o", "next")
    assert judge("problem", "import", "next", "--reseed").status == 0
    before, after = inputs(judge), inputs(judge, "next")
    assert [name for name in after if name.startswith("deep")] == [
        "deep-02-bfs",
        "deep-03-bfs",
        "deep-03-astar",
    ]
    assert before != after and before["only-astar"] == after["only-astar"]


def test_a_weight_that_lost_its_group_is_pointed_out(judge):
    judge("policy", "tiny", "--weight", "easy=1", "--weight", "hard=1")
    edit('"hard"', '"harder"')
    err = judge("case", "list", "tiny").err
    assert "gave a weight to hard," in err and "easy" not in err


def test_an_imported_problem_keeps_its_mazes_through_an_edit_of_the_format(judge):
    before = inputs(judge)
    judge("problem", "export", "tiny", "-o", "export")
    judge("problem", "import", "export", "--name", "next")
    write_files("problems/next", {"problem.toml": TINY.replace('"No"', '"NO"')})
    assert "Cases: as they were." in judge("case", "list", "next").err
    assert inputs(judge, "next") == before


def test_added_cases_that_a_renamed_group_leaves_behind_are_pointed_out(judge):
    judge("case", "add", "tiny", "--group", "hard", stdin="0 1\n0 0\n")
    edit('"easy"', '"easier"')
    assert "no longer" not in judge("case", "list", "tiny").err
    edit('"hard"', '"harder"')
    assert "hard is no longer in problem.toml, but still counts, with the added typed." in (
        judge("case", "list", "tiny").err
    )


def test_a_labs_groups_are_compared_without_their_algorithms(judge):
    SETTINGS.write_text(LAB)
    err = judge("case", "add", "tiny", "--group", "mine", stdin="1 2 3\n4 5 6\n0 7 8\n").err
    assert err.count("is a new group") == 1 and "If you meant" not in err
    err = judge("case", "add", "tiny", "--group", "deeep", stdin="1 2 3\n0 5 6\n4 7 8\n").err
    assert "If you meant deep," in err


@pytest.mark.parametrize("seed", "abc")
@pytest.mark.slow
def test_a_removed_gap_filler_is_known_by_its_input_and_not_by_its_number(seed):
    maze = bundled("maze")
    recipes = tuple(each for each in maze.recipes if each.fill_gaps)
    problem = msgspec.structs.replace(maze, recipes=recipes)
    [(origin, (first, second, *rest))] = suite.generate(problem, seed).cases.items()
    removed = msgspec.structs.replace(first, name=second.name)
    old = [(StoredCase(1, 1, origin, CaseState.REMOVED, removed), problem.rules)]
    assert [case for _, case in revisions.plan(problem, seed, None, set(), old).new] == [
        second,
        *rest,
    ]


def test_an_export_carries_a_removed_input_in_the_format_of_today(judge):
    judge("case", "remove", "tiny", "trivial")
    path = Path("problems/tiny/problem.toml")
    path.write_text(path.read_text().replace("[format]", '[format]\nopen = "."'))
    judge("problem", "export", "tiny", "--format", "folder", "-o", "next")
    [removed] = [each.case for each in exported_cases.read(Path("next")).cases if each.removed]
    assert (removed.input.split()[:3], removed.answer) == (["1", "1", "."], "")
    assert judge("problem", "import", "next", "--reseed").status == 0


def test_a_reseed_says_that_gaps_are_filled_anew(judge):
    path = Path("problems/tiny/problem.toml")
    traps = '\n[[groups]]\nname = "traps"\ncases = [{ name = "trap", fill_gaps = true }]\n'
    path.write_text(path.read_text() + traps)
    assert judge("case", "remove", "tiny", "trap-01").status == 0
    judge("problem", "export", "tiny", "--format", "folder", "-o", "next")
    assert "These fill gaps anew" in judge("problem", "import", "next", "--reseed").out
