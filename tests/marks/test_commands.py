"""Marks as teachers and students meet them."""

import html
from pathlib import Path

import pytest
from msgspec import structs

from judge.course.course import Course
from judge.exchange import autograder
from judge.grading.deductions import Loss, itemised
from judge.grading.grade import grade
from judge.model import Diagnosis, Group
from judge.notation.prover import Prover
from tests.support import (
    NO_TRIVIAL,
    RIGHT,
    ROOT,
    TINY,
    graded,
    job_for,
    write_files,
)
from tests.web.client import Teacher

BACKWARDS = RIGHT.replace("path[::-1]", "path")
CLASS = {
    "ann.py": RIGHT,
    "back.py": BACKWARDS,
    "both.py": f"print('Size?')\n{BACKWARDS}",
    "exit.py": f"{RIGHT}\nexit(1)",
    "triv.py": NO_TRIVIAL,
}


def scores(judge, problem="tiny"):
    students = judge("results", problem, "--json").students
    for each in (each for each in students.values() if each["score"] is not None):
        assert round(each["score"] + sum(line["points"] for line in each["deductions"]), 6) == 100
    return [each["score"] for each in students.values()]


@pytest.fixture
def marked(judge, undiagnosed):
    assert judge("grade", "tiny", write_files("class", CLASS)).status == 0


def test_verdicts_and_exit_codes_keep_their_meaning(judge):
    write_files(".", CLASS)
    done = judge("check", "tiny", "back.py", "--json")
    assert (done.status, done.json["verdict"], done.json["score"]) == (1, "WA", 81.25)
    assert [each["credit"] for each in done.json["cases"]] == [0.75, 1, 0.75, 0.75, 0.75]
    assert done.json["deductions"] == [
        {"code": "reversed-path", "points": 18.75, "message": "Right paths, printed backwards"}
    ]
    assert "Right paths, printed backwards: -18.75" in judge("check", "tiny", "back.py").out
    assert "输出的顺序反了：-18.75" in judge("check", "tiny", "back.py", "--lang", "zh").out


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_the_student_and_the_teacher_see_the_same_lines(judge, marked, lang):
    judge("override", "tiny", "both", "--add", 5, "--reason", "tidy")
    lines = judge("results", "tiny", "both", "--json", "--lang", lang).students["both"][
        "deductions"
    ]
    assert [each["code"] for each in lines] == ["reversed-path", "prompt-text", "override"]
    assert all(each["message"].isascii() == (lang == "en") for each in lines)
    judge("feedback", "tiny", "-o", "pages", "--lang", lang)
    page = html.unescape(Path("pages/both.html").read_text())
    for shown in (page, judge("results", "tiny", "both", "--lang", lang).out):
        assert all(e["message"] in shown and f"{-e['points']:+g}" in shown for e in lines)
    assert "detour" not in page
    assert lines[0]["message"] in judge("results", "tiny", "--lang", lang).out


def test_the_teacher_sets_the_shares_and_nothing_runs(judge, marked, monkeypatch):
    monkeypatch.setattr("judge.marking.class_grading.run_tasks", None)
    assert scores(judge) == [100, 81.25, 73.13, 95, 75]
    moved = judge("policy", "tiny", "--slip-credit", 0.6, "--crash-credit", 1, "--pe-credit", 0.5)
    assert "now reversed-path -30" in moved.out and scores(judge) == [100, 70, 35, 100, 75]
    judge("policy", "tiny", "--strict")
    assert scores(judge) == [100, 25, 0, 0, 75]
    assert "Only an accepted case earns points." in judge("problem", "show", "tiny").out
    assert "--no-strict" in judge("policy", "tiny", "--slip-credit", 0.6).err
    judge("policy", "tiny", "--no-strict")
    assert scores(judge) == [100, 70, 35, 100, 75]
    assert "- 60%: a slip of convention" in judge("problem", "show", "tiny").out
    assert "- 60%：程序始终" in judge("problem", "show", "tiny", "--lang", "zh").out


def test_one_decision_for_everyone_with_a_mistake(judge, marked):
    done = judge("deduct", "tiny", "reversed-path", "--points", 5, "--reason", "our slides did")
    assert "2 up, 0 down" in done.out and scores(judge) == [100, 95, 85, 95, 75]
    [entry] = judge("log", "tiny", "--json").json
    assert (entry["what"], entry["reason"]) == ("reversed-path costs 5", "our slides did")
    judge("grade", "tiny", write_files("late", {"zed.py": BACKWARDS + "#"}))
    judge("case", "remove", "tiny", "detour-01")
    judge("regrade", "tiny", "--yes")
    assert scores(judge) == [100, 95, 85, 95, 75, 95]
    judge("problem", "export", "tiny", "-o", "next")
    assert "backwards: this costs 5 points" in judge("problem", "show", "./next").out
    judge("deduct", "tiny", "reversed-path", "--clear", "--reason", "they did not")
    assert scores(judge)[1] == 81.25


def test_a_diagnosed_mistake_can_be_given_a_cost(judge):
    says_no = RIGHT.replace("if path is None:", "if path is None or len(path) == 1:")
    judge("grade", "tiny", write_files("class", {"triv.py": says_no, "zero.py": "print()"}))
    judge("deduct", "tiny", "trivial-case", "--points", 3, "--reason", "a corner")
    assert scores(judge) == [97, 0]


def test_a_cost_gives_nothing_for_a_slip_that_is_diagnosed_and_not_proved():
    losses = [Loss("wrong-answer", Group(name="all", weight=1), 100)]
    total, [line] = itemised(0, losses, {"prompt-text": 5}, Diagnosis("prompt-text", 9, 9))
    assert (total, line.code, line.points) == (0, "wrong-answer", 100)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("deduct tiny reversed --points 5 --reason x", "did you mean reversed-path?"),
        ("deduct tiny wording --points -5 --reason x", "from 0 to 100"),
        ("deduct tiny wording --points nan --reason x", "from 0 to 100"),
        ("deduct tiny wording --reason x", "--points and --clear"),
        ("deduct tiny wording --clear --reason x", "no cost has been set"),
        ("policy tiny --slip-credit 75", "0<=x<=1"),
        ("policy tiny --requires easy=easy", "GROUP=OTHER"),
    ],
)
def test_a_bad_decision_is_refused(judge, words, message):
    done = judge(*words.split())
    assert done.status == 2 and message in done.err
    assert judge("log", "tiny", "--json").json == []


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[limits]", "[grading]\nslip_credit = 75\n[limits]", "slip_credit must be from 0 to 1"),
        ("[limits]", "[grading]\ndeductions = { backwards = 5 }\n[limits]", "backwards is not a"),
        ("weight = 25", 'requires = "hardest"', "'hardest' is no other group"),
        ("detour = 2", 'defeats = ["dfs"]', "defeats cannot hold 'dfs'; choose from shortcuts"),
        ("detour = 2", 'directions = "NE"', "directions may hold only U D L R"),
    ],
)
def test_a_bad_setting_names_its_line(judge, old, new, message):
    write_files("problems/tiny", {"problem.toml": TINY.replace(old, new)})
    done = judge("case", "list", "tiny")
    assert done.status == 2 and message in done.err and "problem.toml, line" in done.err


def test_a_fault_in_working_out_credit_is_no_zero(monkeypatch):
    monkeypatch.setattr(Prover, "merit", None)
    report = graded({"a.py": BACKWARDS})
    assert report.status == "judge-error" and "credit" in report.reason


@pytest.mark.parametrize(
    ("original", "shortcut"),
    [
        ("acwing844", "n, m = map(int, input().split())\nprint(n + m - 2)"),
        ("luogu-b3625", "print('Yes')"),
    ],
)
@pytest.mark.slow
def test_fix_leaves_a_shortcut_nothing_in_a_teachers_own_problem(
    judge, undiagnosed, original, shortcut
):
    settings = (
        (ROOT / "problems" / original / "problem.toml").read_text().partition("[[groups]]")[0]
    )
    settings += '[[groups]]\nname = "mine"\nweight = 100\ncases = [{ count = 5, walls = 0.1 }]\n'
    write_files("problems/lab", {"problem.toml": settings.replace("100]", "20]")})
    [right] = (ROOT / "problems" / original / "solutions/AC").iterdir()
    judge(
        "grade", "lab", write_files("class", {"cheat.py": shortcut, right.name: right.read_text()})
    )
    before = judge("problem", "audit", "lab", "--json")
    rows = {each["code"]: each for each in before.json["mistakes"]}
    assert before.status == 1 and (rows["constant"]["status"], rows["constant"]["score"]) == (
        "missed",
        100,
    )

    fixed = judge("problem", "audit", "lab", "--fix")
    assert fixed.status == 0 and "mine now counts only if a case of search is solved." in fixed.out
    assert scores(judge, "lab") == [100, 100]
    judge("regrade", "lab", "--yes")
    students = judge("results", "lab", "--json").students
    assert (students["cheat"]["score"], students[right.stem]["score"]) == (0, 100)
    assert students["cheat"]["deductions"][0]["code"] == "locked"
    judge("problem", "export", "lab", "-o", "next")
    assert judge("problem", "audit", "./next").status == 0
    judge("policy", "lab", "--requires", "mine=none")
    assert judge("results", "lab", "--json").students["cheat"]["score"] > 50


def test_every_route_needs_the_directions_that_are_asked_for(judge):
    judge("case", "generate", "tiny", "--count", 6, "--size", 15, "--shape", "loops",
          "--directions", "UDLR", "--group", "turns", "--seed", 1)  # fmt: skip
    missing = {"up.py": "(row - 1, col)", "left.py": "(row, col - 1)"}
    write_files("class", {name: RIGHT.replace(way, "cell") for name, way in missing.items()})
    for student in judge("grade", "tiny", "class", "--json").students.values():
        codes = [each["code"] for each in student["cases"] if each["group"] == "turns"]
        assert codes == ["missed-solution"] * 6


def test_the_dashboard_shows_the_lines_in_the_readers_language(judge, marked):
    teacher = Teacher().client
    assert "reversed-path -18.75" in teacher.get("/problems/tiny/class").text
    for page in ("student?id=back", "mistakes"):
        assert "Right paths, printed backwards" in teacher.get(f"/problems/tiny/{page}").text
        chinese = teacher.get(f"/problems/tiny/{page}", headers={"Accept-Language": "zh-CN,zh"})
        assert "输出的顺序反了" in chinese.text


def test_gradescope_shows_the_lines(judge):
    assignment = Course(Path("judge.db"), print).open("tiny")
    job = structs.replace(job_for({"a.py": BACKWARDS}), cases=assignment.cases)
    setting = autograder.Setting(
        problem=assignment.problem, cases=job.cases, practice=(), files=(), points=20, language="zh"
    )
    results = autograder.results(setting, grade(job))
    assert results["score"] == 16.25 and "输出的顺序反了：-3.75" in results["output"]
    assert "16.25 / 20" in results["output"]
    assert {each["visibility"] for each in results["tests"]} == {"visible"}
