"""What each release stored, printed and accepted still holds. `release_fixture.py` recorded it."""

import csv
import json
import shutil
from pathlib import Path

import pytest

from benchmarks.visitor import tokens_in
from tests.release_fixture import FILES, INPUTS, interface
from tests.support import DATA, NO_TRIVIAL, RIGHT, need, swept, write_files
from tests.web.client import Teacher
from tests.web.students import Site, Student

RELEASES = sorted(DATA.glob("release-*"))
assert RELEASES

# Words may be improved, and a newer judge rightly finds old results out of date.
FREE_TO_CHANGE = {"message", "hint", "evidence", "what", "out_of_date"}


@pytest.fixture(params=RELEASES, ids=lambda path: path.name)
def release(request, judge):
    shutil.copytree(request.param, ".", dirs_exist_ok=True)


@pytest.fixture(params=RELEASES[1:], ids=lambda path: path.name)
def later_release(request, judge):
    """Release 1 had no site, and only mazes, sliding puzzles and ordinary problems."""
    shutil.copytree(request.param, ".", dirs_exist_ok=True)


def recorded(name):
    return json.loads(Path(name).read_text(encoding="utf-8"))


def assert_kept(then, now, where):
    """JSON may gain keys."""
    if isinstance(then, dict):
        for key in then.keys() - FREE_TO_CHANGE:
            assert_kept(then[key], now[key], f"{where}: {key}")
    elif isinstance(then, list):
        for index, (old, new) in enumerate(zip(then, now, strict=True)):
            assert_kept(old, new, f"{where}: {index}")
    else:
        assert now == then, where


def test_the_database_opens_whole(judge, release):
    for line, then in recorded("printed.json").items():
        assert_kept(then, judge(*line.split(), "--json").json, line)
    judge("gradebook", "lab", "-o", "marks.csv")
    rows = csv.DictReader(Path("marks.csv").read_text(encoding="utf-8-sig").splitlines())
    assert [row["lab"] for row in rows] == ["100", "65", "5", "60", "", ""]


def test_its_class_can_be_graded_further(judge, release):
    assert "AssertionError" in judge("replay", "lab", "002", "trivial").out
    write_files(".", {"late/006.py": RIGHT, "wide.txt": "0 0 0 0 0\n"})
    judge("case", "add", "lab", "wide.txt", "--group", "hard")
    assert judge("regrade", "lab", "--yes", "--json").json["moves"] == []
    students = judge("grade", "lab", "late", "--json").students
    assert [each["score"] for each in students.values()] == [100, 65, 5, 60, None, 100]
    assert judge("feedback", "lab", "-o", "pages").status == 0


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("lab", RIGHT, NO_TRIVIAL),
        ("tiles", INPUTS["tiles/001.py"], "print('No')"),
        ("add", INPUTS["add/001.py"], "print(4)"),
    ],
    ids=["maze", "puzzle", "ordinary"],
)
def test_kits_and_problem_folders_work_alone(judge, release, name, right, wrong):
    Path("judge.db").unlink()
    write_files(".", {"right.py": right, "wrong.py": wrong})
    for problem in (f"{name}.kit", f"problems/{name}"):
        checks = (judge("check", problem, each, "--stress", 0) for each in ("right.py", "wrong.py"))
        assert [each.status for each in checks] == [0, 1]


@pytest.mark.slow
@pytest.mark.parametrize("name", swept(["own", "function", "traces", "costs"], ["own", "function"]))
def test_the_newer_kinds_are_graded_further_and_their_kits_work_alone(judge, later_release, name):
    need("c")
    right, wrong = (each for each in INPUTS if each.startswith(f"{name}/"))
    write_files(".", {each: INPUTS[each] for each in (right, wrong)})
    write_files("late", {f"004{Path(right).suffix}": INPUTS[right]})
    assert judge("grade", name, "late", "--json").students["004"]["score"] == 100
    Path("judge.db").unlink()
    for problem in (f"{name}.kit", f"problems/{name}"):
        checks = (judge("check", problem, each, "--stress", 0) for each in (right, wrong))
        assert [each.status for each in checks] == [0, 1]


def test_the_site_keeps_its_links_checks_receipts_and_marks(judge, later_release):
    site, tokens = Site(), tokens_in(Path("links.csv"))
    ann = Student(site.app, tokens["001"])
    assert "Your mark: 75 of 100" in ann.open("/problems/online/mark").text
    assert "IndexError" in ann.open("/problems/online/checks/1").text
    assert "Attempt 2 is handed in" in ann.hand_in(RIGHT, page="/problems/online").text
    signed_in = {
        id: "Sign out" in Student(site.app, tokens[id]).get("/").text for id in ("002", "003")
    }
    assert signed_in == {"002": True, "003": False}  # That one was revoked.
    assert "lab × 30" in Teacher().open("/gradebook").text


def test_an_export_brings_its_cases(judge, release):
    Path("judge.db").unlink()
    assert judge("problem", "import", "exported").status == 0
    then = recorded("printed.json")["case list lab"]
    assert_kept(then, judge("case", "list", "exported", "--json").json, "cases")
    story = FILES["problems/lab/statement.zh.md"].split()[-1]
    assert story in judge("problem", "show", "exported", "--lang", "zh").out


def test_no_command_option_or_public_name_is_gone(release):
    now = interface()
    for name, parts in recorded("interface.json").items():
        assert name.startswith("/") or {*parts} <= {*now[name]}, name


def test_every_route_that_release_1_documented_answers(judge):
    """Its `interface.json` also lists where its forms and scripts posted to, which no doc showed."""
    judge("grade", "tiny", write_files("class", {"ann.py": RIGHT}))
    own = "cases/trivial new-case audit upload class mistakes student?id=ann regrade progress feedback.zip?lang=zh"
    routes = ["/", "/gradebook", "/play/puzzle", "/play/maze", "/problems/tiny"]
    routes += (f"/problems/tiny/{each}" for each in own.split())
    teacher = Teacher().client
    assert {each: teacher.get(each).status_code for each in routes} == dict.fromkeys(routes, 200)
