"""Problems and cases, through the dashboard's forms."""

import json
import random
import re
from pathlib import Path

import pytest

from judge.errors import InputError
from judge.kinds import registry
from judge.kinds.tiles.format import spelled_rows
from judge.notation.notation import Input
from judge.problems import folders, kit
from judge.problems.fields import changed, fields_of
from tests.kinds import test_own
from tests.support import RIGHT, bundled, stored_rows, write_files
from tests.web.client import Teacher

pytestmark = pytest.mark.usefixtures("undiagnosed")

TILES = 'kind = "puzzle"\n[format]\nno_solution = "No"\ngoal = "given"'
LAB = 'kind = "maze"\n[format]\nalgorithms = ["BFS", "A*"]\n[[groups]]\nname = "shallow"\ncases = [{ size = 4 }]'
W = 255


@pytest.fixture
def teacher(judge):
    judge("case", "list", "tiny")
    return Teacher()


def add_problem(judge, name, settings, **more):
    write_files(f"problems/{name}", {"problem.toml": settings, **more})
    assert judge("case", "list", name).status == 0


def in_the_format_of(judge, name):
    """A problem with no cases, which would take long to make."""
    judge("problem", "new", "lab", "--from", name, "--empty")
    judge("case", "list", "lab")


def paste(teacher, problem, text, **fields):
    return teacher.open(f"/problems/{problem}/new-case?by=paste").press(
        "Save as a case", input=text, **fields
    )


def draw(teacher, problem, cells, start, goal, **fields):
    instance = json.dumps({"cells": cells, "start": start, "goal": goal})
    return teacher.open(f"/problems/{problem}/new-case").press(
        "Save as a case", instance=instance, **fields
    )


def input_of(judge, problem, case):
    return judge("case", "show", problem, case, "--json").json["input"]


def test_the_gallery_has_a_title_a_picture_and_a_sample_for_each_problem(teacher):
    gallery = teacher.open("/gallery")
    for name in folders.names_in(folders.BUNDLED):
        assert bundled(name).title in gallery.text and f"/gallery/{name}/card" in gallery.links
    for name in ("terrain", "eight-puzzle-heuristic", "rush-hour", "own"):
        assert "<pre>" in teacher.open(f"/gallery/{name}/card").html
        assert "<text" in teacher.client.get(f"/gallery/{name}/thumbnail.svg").text
    assert "<h3>Input</h3>" in teacher.open("/gallery/terrain").html


def test_a_problem_is_added_as_it_is_or_as_a_copy(judge, teacher):
    teacher.open("/gallery/sum").press("Add to the course")
    assert not Path("problems/sum").exists()
    page = teacher.open("/gallery/sum")
    assert "already" in page.press("Add to the course", name="sum").text
    assert "no name for a problem" in page.press("Add to the course", name="../up").text
    assert page.press("Add to the course").address == "/problems/sum-2/statement"
    assert teacher.desk.course.stored_names() == ["sum", "sum-2", "tiny"]


def test_a_removed_problem_comes_back_with_its_marks(judge, teacher):
    judge("grade", "tiny", write_files("class", {"ann.py": RIGHT}))
    preview = teacher.open("/problems/tiny/statement").press("Remove this problem…")
    assert "tiny 5 cases, 1 hand-in" in preview.text
    assert "no problem yet" in preview.confirm().text
    assert judge("results", "tiny").status == 2 and "ann" not in teacher.open("/gradebook").text
    assert "tiny is back" in teacher.open("/gallery/tiny").press("Add to the course").text
    assert judge("results", "tiny", "--json").students["ann"]["score"] == 100
    assert judge("problem", "remove", "tiny").status == 0 and not teacher.desk.course.stored_names()


def test_an_edit_shows_its_sample_at_once_and_keeps_the_teachers_comments(judge, teacher):
    Path("problems/tiny/problem.toml").write_text(
        "# Mine.\n" + Path("problems/tiny/problem.toml").read_text()
    )
    page = teacher.open("/problems/tiny/edit")
    edit = {
        "title": "Lab 3",
        "story.en": "Be *quick*.",
        "format.path": "letters",
        "weight.easy": "75",
    }

    def live(**more):
        return teacher.client.post(
            "/problems/tiny/edit/sample", data=page.forms[0].fields.to_dict() | edit | more
        ).text

    assert all(each in live() for each in ("DRDR", "<em>quick</em>", "easy <strong>50<"))
    assert "“Wall” is the same character as Open cell" in live(**{"format.wall": "0"})
    preview = page.press("Preview the changes", edit)
    assert (
        "A path is written as cells letters" in preview.text
        and "Cases that are made anew: 5" in preview.text
    )
    assert "DRDR" in preview.confirm().text
    shown = judge("problem", "show", "tiny", "--json").json
    assert (shown["title"], [e["weight"] for e in shown["groups"]]) == ("Lab 3", [0, 75, 75])
    assert Path("problems/tiny/problem.toml").read_text().startswith("# Mine.")


def test_a_refused_edit_leaves_the_folder_as_it_was(judge, teacher):
    before = folders.fingerprint(Path("problems/tiny"))
    page = teacher.open("/problems/tiny/edit").press("Preview the changes", {"format.rows": "9 3"})
    assert page.status == 400 and "“Rows” must be the least and the most" in page.text
    assert folders.fingerprint(Path("problems/tiny")) == before


def test_editing_a_bundled_problems_story_keeps_its_cases_and_marks(judge, teacher):
    judge("grade", "poj3984", folders.BUNDLED / "poj3984/solutions/AC")
    before = stored_rows("cases"), judge("results", "poj3984", "--json").json
    teacher.open("/problems/poj3984/edit").press(
        "Preview the changes", {"story.en": "New."}
    ).confirm()
    assert "New." in judge("problem", "show", "poj3984").out
    assert (stored_rows("cases"), judge("results", "poj3984", "--json").json) == before


@pytest.mark.parametrize("name", folders.names_in(folders.BUNDLED))
def test_every_setting_reads_back_as_it_is_shown(name):
    fields = fields_of(bundled(name))
    assert not list(changed(fields, {each.name: each.text for each in fields}))
    for each in fields:
        value = each.read(each.text)
        assert (tuple(value) if isinstance(value, list) else value) == each.value, each


def test_an_untouched_form_changes_nothing(teacher):
    for page in ("edit", "policy"):
        assert (
            "would change nothing"
            in teacher.open(f"/problems/tiny/{page}").press("Preview the changes").text
        )


def test_the_kit_is_the_one_that_the_command_writes(judge, teacher):
    page = teacher.open("/problems/tiny/statement").press(
        "Download the kit", install_from="our.whl"
    )
    judge("kit", "tiny")
    assert page.download == Path("tiny.kit").read_bytes()
    assert "our.whl" in "".join(kit.read(Path("tiny.kit")).read_me)


def test_a_maze_that_the_format_cannot_hold_is_refused_and_not_mended(judge, teacher):
    for name, cells, start, goal, cause in (
        ("cses1193", [[0, 0], [0, W]], [0, 0], [1, 1], "exit is a wall"),
        ("abc007c", [[W, 0, W, W], [W, 0, 0, W], [W] * 4], [1, 1], [1, 2], "a wall all around"),
    ):
        judge("problem", "new", f"as-{name}", "--from", name, "--empty")
        judge("case", "list", f"as-{name}")
        assert cause in draw(teacher, f"as-{name}", cells, start, goal).text
        assert judge("case", "list", f"as-{name}", "--json").json == []


def test_a_start_on_the_goal_is_saved_as_drawn(judge, teacher):
    in_the_format_of(judge, "luogu-p1746")
    draw(teacher, "lab", [[0, 0], [0, 0]], [0, 1], [0, 1])
    assert input_of(judge, "lab", "drawn") == "2\n00\n00\n1 2 1 2\n"


@pytest.mark.parametrize(
    "name", [e for e in folders.names_in(folders.BUNDLED) if bundled(e).rules.kind == "maze"]
)
def test_whatever_is_drawn_is_written_as_drawn_or_not_at_all(name):
    stage, dice, written = registry.stage(bundled(name).rules), random.Random(name), 0
    notation, sizes = stage.kind.notation, {e.key: max(4, e.bounds[0]) for e in stage.size_knobs()}
    for _ in range(60):
        drawn = stage.pack(stage.resized(None, sizes))
        for _ in range(dice.randrange(3)):
            row, col = dice.randrange(len(drawn["cells"])), dice.randrange(len(drawn["cells"][0]))
            drawn["cells"][row][col] = dice.choice(stage.legend()["grounds"])["code"]
            drawn |= {dice.choice(["start", "goal", "nothing", "nothing"]): (row, col)}
        try:
            maze = stage.unpack(drawn)
        except InputError:
            continue
        if not stage.kind.malformed(maze):
            [read] = notation.read_input(
                notation.write_input(Input((maze,), notation.format.first_algorithm))
            ).instances
            assert read == maze
            written += 1
    assert written >= 10


def test_a_sample_that_equals_a_hidden_case_asks_first(judge, teacher):
    before, hidden = stored_rows("cases"), input_of(judge, "tiny", "detour-01")
    preview = paste(teacher, "tiny", hidden, sample="on")
    assert "Cases that go: 1" in preview.text and "detour-01 hard hidden" in preview.text
    assert stored_rows("cases") == before
    preview.confirm()
    assert "detour-01" not in judge("case", "list", "tiny").out


def test_the_audits_fix_says_why_it_cannot_add_a_case_that_is_a_sample(judge, teacher):
    paste(teacher, "tiny", input_of(judge, "tiny", "trivial"), sample="on", case="shown").confirm()
    page = (
        teacher.open("/problems/tiny/audit")
        .press("Run the audit")
        .press("Add cases that catch them")
    )
    assert "Added ." not in page.text
    done = page.confirm()
    assert "The audit found no gap" in done.text or "is the sample shown" in done.text


def test_a_labs_group_can_be_typed_as_it_is_shown(judge, teacher):
    add_problem(judge, "lab", LAB)
    paste(teacher, "lab", "0 0\n1 0", group="shallow-bfs")
    listed = judge("case", "list", "lab", "--json").json
    assert sorted(each["group"] for each in listed) == [
        "shallow-astar",
        "shallow-bfs",
        "shallow-bfs",
    ]


def test_cases_are_uploaded_and_generated(judge, teacher):
    files = [("one.txt", "0 0\r\n1 0\r\n"), ("二.csv", "0,1\n0,0\n".encode("utf-16"))]
    assert "New in added: one, 二" in paste(teacher, "tiny", "", files=files).text
    page = teacher.open("/problems/tiny/new-case?by=generate")
    page.press("Generate and save", size="5x7", unsolvable="true", count=2, group="hard")
    made = [
        e for e in judge("case", "list", "tiny", "--json").json if e["name"].startswith("generated")
    ]
    assert [(e["sizes"], e["moves"], e["group"]) for e in made] == [(["5x7"], [None], "hard")] * 2


def test_an_ordinary_problem_takes_a_pasted_input_and_answer(judge, teacher):
    judge("case", "list", "sum")
    paste(teacher, "sum", "1\n7", answer="7", case="seven").confirm()
    assert judge("case", "show", "sum", "seven", "--json").json["answer"] == "7\n"


def test_a_board_without_a_solution_becomes_a_case_where_the_format_has_an_answer(judge, teacher):
    add_problem(judge, "tiles", TILES)
    paste(teacher, "tiles", "1 2 3 4 5 6 8 7 0", case="odd")
    assert judge("case", "show", "tiles", "odd", "--json").json["answer"] == "No\n"


@pytest.mark.parametrize(
    "board",
    [
        "123/456/708",
        "123/456/7x8",
        "1,2,3/4,5,6/7,_,8",
        "123456708",
        "１，２，３，４，５，６，７，０，８",
        "123 456 7x8",
    ],
)
def test_a_board_is_read_however_it_is_typed(judge, teacher, board):
    add_problem(judge, "tiles", TILES)
    paste(teacher, "tiles", board, case="near")
    assert judge("case", "show", "tiles", "near", "--json").json["moves"] == [1]


def test_a_row_of_two_digit_tiles_is_not_taken_for_a_packed_one():
    assert spelled_rows("8 9 0/13 14 11") == [["8", "9", "0"], ["13", "14", "11"]]
    assert spelled_rows("13/20") == [["1", "3"], ["2", "0"]]


def test_a_mistyped_board_is_refused_for_its_real_fault(judge, teacher):
    add_problem(judge, "tiles", TILES)
    for board, cause in (
        ("1 2 3 4 5 6 7 8", "this row has 8 tiles; it needs 3"),
        ("1 2 3", "this board has 1 row; it needs 3"),
        ("1 2 3 4 5 6 7 7 0", "tile 7 is repeated, and 8 is missing"),
        ("1 2 3/4 5/6 7 8 0", "line 2: this row has 2 tiles"),
        ("random", "there is no board in it"),
    ):
        assert cause in paste(teacher, "tiles", board).text


def test_a_hidden_case_stays_out_of_the_samples_group(judge, teacher):
    before, refusal = stored_rows("cases"), "are samples, so give --sample"
    assert (
        "so tick “Show it to students" in paste(teacher, "tiny", "0 0\n0 0", group="samples").text
    )
    assert refusal in judge("case", "generate", "tiny", "--group", "samples").err
    write_files(".", {"own.txt": "1 2\n0 0\n0 0\n"})
    assert refusal in judge("case", "add", "tiny", "own.txt", "--group", "samples").err
    assert stored_rows("cases") == before


def test_a_cases_name_is_checked_and_a_taken_one_is_pointed_out(teacher):
    room = [[0, 0], [0, 0]], [0, 0], [1, 1]
    assert "no name for a case" in draw(teacher, "tiny", *room, case="my case").text
    assert "name trivial was taken" in draw(teacher, "tiny", *room, case="trivial").text


def test_a_case_that_starts_a_group_shows_first_what_the_others_are_then_worth(judge, teacher):
    preview = paste(teacher, "tiny", "Maze one\n0 0\n1 0\n1 0", case="mine")
    assert "hard 75 68.18" in preview.text and "mine" not in judge("case", "list", "tiny").out
    assert "Nothing has changed" not in (page := preview.confirm()).text
    assert "mine.in: line 1 was skipped" in page.text and ".forms" not in page.text


@pytest.mark.parametrize("row", ["0 x", "x 0", "0 q q"])
def test_a_row_with_a_stray_letter_is_no_title(teacher, row):
    page = paste(teacher, "tiny", f"2 2\n0 0\n{row}\n0 0", group="hard")
    assert page.status == 400 and "line 3" in page.text


def test_a_large_maze_is_drawn_whole(judge, teacher):
    rows = ["0 " * 60] * 39 + ["1 " * 59 + "0"]
    page = paste(teacher, "tiny", "\n".join(rows), group="hard")
    assert 'd="M0 39h59v1h-59z"' in page.html and re.search('x="59.5" y="39.5">G<', page.html)
    assert "data-zoom" in page.html


SMALL = '\n[[groups]]\nname = "all"\ncases = [{ name = "one", size = 5 }]'
DUNGEON = """kind = "maze"
[format]
header = "levels rows cols"
levels = [1, 3]
cell = "({level},{row},{col})"
fire = "F"
"""


@pytest.mark.parametrize("kind", ["dungeon", "own"])
def test_other_kinds_have_pictures_and_take_new_cases(judge, teacher, kind):
    own = {"puzzle.py": test_own.STARTER} if kind == "own" else {}
    add_problem(judge, "lab", ('kind = "own"' if own else DUNGEON) + SMALL, **own)
    assert ("move 1" if own else "level 2") in teacher.open("/problems/lab/cases/one").text
    assert "<path" in teacher.client.get("/problems/lab/cases/one/thumbnail.svg").text
    assert "already stored, as one" in paste(teacher, "lab", input_of(judge, "lab", "one")).text


def test_a_problem_with_a_mistake_is_not_taken_for_an_empty_course(judge):
    teacher = Teacher()
    empty = {"/": "has no problem yet", "/gradebook": "Nothing has been graded"}
    assert all(words in teacher.open(path).text for path, words in empty.items())
    judge("grade", "tiny", write_files("class", {"bo.py": RIGHT}))
    write_files("problems/tiny", {"problem.toml": "kind ="})
    for path, words in empty.items():
        page = teacher.open(path).text
        assert "problem.toml" in page and words not in page
