"""A course that release 1 stored keeps its marks until its teacher accepts credit.

Release 1 itself made the course in `tests/data/marks/release-1`.
"""

import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.marks.test_commands import BACKWARDS, scores
from tests.support import DATA, RIGHT, write_files
from tests.web.client import Teacher

THEN, WITH_CREDIT = [100, 25, 0, 0, 80], [100, 81.25, 95, 90, 80]
LATE = {"zed.py": f"print('Late')\n{BACKWARDS}", "zoe.py": f"print('Late')\n{RIGHT}"}


@pytest.fixture(autouse=True)
def course(judge, undiagnosed):
    shutil.copytree(DATA / "marks/release-1", ".", dirs_exist_ok=True)


def test_a_preview_changes_nothing_and_accepting_it_is_logged(judge):
    assert scores(judge, "lab") == THEN and "judge regrade lab" in judge("results", "lab").err
    preview = judge("regrade", "lab", stdin="n\n")
    assert re.search(r"back +25 +81.25 +now reversed-path -18.75", preview.out)
    assert "also brings credit" in preview.err and scores(judge, "lab") == THEN
    judge("grade", "lab", write_files("late", LATE))
    assert scores(judge, "lab") == [*THEN, 0, 0]

    assert judge("regrade", "lab", "--yes").status == 0
    assert scores(judge, "lab") == [*WITH_CREDIT, 73.13, 90]
    assert "marking with credit" in judge("log", "lab", "--json").json[-1]["what"]
    assert "regrade" not in judge("results", "lab").err
    assert "Everything is up to date" in judge("regrade", "lab").out


def test_neither_an_edit_nor_a_share_accepts_credit(judge):
    with Path("problems/lab/problem.toml").open("a") as settings:
        settings.write("# A comment.\n")
    assert "judge regrade lab" in judge("policy", "lab", "--slip-credit", 0.5).err
    judge("grade", "lab", write_files("late", LATE))
    assert scores(judge, "lab") == [*THEN, 0, 0]
    assert "earns a share" not in judge("problem", "show", "lab").out


def test_strict_marking_keeps_the_old_marks_through_a_regrade(judge):
    judge("policy", "lab", "--strict")
    assert judge("regrade", "lab", "--yes", "--json").json["moves"] == []


def test_a_bundled_problem_keeps_its_cases(judge):
    cases = judge("case", "list", "poj3984", "--json").json
    assert scores(judge, "poj3984")[1] == 0
    judge("regrade", "poj3984", "--yes")
    assert scores(judge, "poj3984")[1] == 90
    assert judge("case", "list", "poj3984", "--json").json == cases


def test_a_problem_without_results_has_credit_at_once(judge):
    judge("grade", "next", write_files("late", LATE))
    assert scores(judge, "next") == [73.13, 90]


def test_the_dashboard_offers_the_same(judge):
    teacher = Teacher()
    assert "marked as release 1" in teacher.open("/problems/lab/class").text
    assert "Apply" not in teacher.open("/problems/lab/regrade").text
    judge("regrade", "lab", "--dry-run")
    page = teacher.open("/problems/lab/regrade")
    assert "3 marks would move" in page.text and "also brings credit" in page.text
    page.press("Apply")
    assert scores(judge, "lab") == WITH_CREDIT


def test_a_program_that_release_1_chose_among_several_is_still_pointed_out(judge):
    with closing(sqlite3.connect("judge.db", isolation_level=None)) as database:
        note = "took main.py and not maze.py"
        database.execute("UPDATE results SET report = json_set(report, '$.repairs[0]', ?)", [note])
    assert "only one of several programs was run: back" in judge("results", "lab").err
