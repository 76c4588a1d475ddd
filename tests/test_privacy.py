"""Nothing private is readable by others, and no hidden case reaches a student."""

import html
import os
import resource
import signal
import stat
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from msgspec import structs

from judge.course.course import Course
from judge.exchange import autograder
from judge.files import make_folders
from judge.grading.grade import grade
from judge.problems import kit, suite
from tests.support import NO_TRIVIAL, RIGHT, ROOT, job_for, run_judge, solution, write_files

EXPORT = "Student,ID,SIS User ID,SIS Login ID,Tiny (1)\nPoints Possible,,,,10\nAnn,1,ann,ann,\n"
OUTPUTS = """
roster export.csv
gradebook tiny -o marks.csv
gradebook tiny -o marks.csv
gradebook tiny -o marks.xlsx
gradebook tiny --fill export.csv -o upload.csv
feedback tiny -o pages
feedback tiny -o pages.zip
replay tiny ann detour-01 --save appeal
check tiny class/ann.py --html report.html --save failing.txt
problem export tiny --format folder -o next
problem export tiny --format folder -o next.zip
problem export tiny --format pairs -o pairs
problem export tiny --format kattis -o kattis --solution right.py
problem export tiny --format gradescope -o autograder.zip --points 10
problem import pairs --name imported
problem new adding --from sum
case add adding numbers.in --group more
kit tiny -o tiny.kit
"""


@pytest.fixture
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def test_no_output_but_the_kit_is_readable_by_others(judge, usual_umask):
    own = {
        "class/ann.py": NO_TRIVIAL,
        "right.py": RIGHT,
        "export.csv": EXPORT,
        "numbers.in": "1\n7\n",
    }
    before = set(write_files(".", own).rglob("*"))
    judge("grade", "tiny", "class")
    for command in OUTPUTS.strip().split("\n"):
        done = judge(*command.split())
        assert done.status == command.startswith("check"), (command, done.err)
    written = set(Path().rglob("*")) - before
    assert {Path("judge.db"), Path("problems/adding/data/more/numbers.in")} < written
    assert [each for each in written if each.stat().st_mode & 0o077] == [Path("tiny.kit")]
    assert Path("tiny.kit").stat().st_mode & stat.S_IROTH


def test_a_new_problem_that_cannot_be_written_leaves_nothing(tmp_path):
    def with_little_room():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

    words = ("problem", "new", "lab", "--from", "maze")
    done = run_judge(*words, cwd=tmp_path, preexec_fn=with_little_room)
    assert done.status == 2 and "lab: cannot write it: File too large" in done.err
    assert not list(tmp_path.glob("problems/*"))
    assert run_judge(*words, cwd=tmp_path).status == 0


def opened(name):
    return Course(Path("judge.db"), print).open(name)


@pytest.mark.slow
def test_a_case_that_leaves_nothing_to_chance_is_called_public(judge):
    listed = {each["name"]: each["hidden"] for each in judge("case", "list", "tiny", "--json").json}
    assert listed == {"sample": False, "trivial": False} | {f"detour-0{n}": True for n in (1, 2, 3)}
    assert "(public)" in judge("case", "show", "tiny", "trivial").out
    assert (
        "Public, and worth 25 points together: trivial" in judge("kit", "tiny", "-o", "a.kit").err
    )
    audited = judge("problem", "audit", "tiny")
    assert audited.status == 1 and "can see are worth 25 points" in audited.out
    fixed = judge("problem", "audit", "tiny", "--fix", "--json")
    assert fixed.status == 0 and 0 < fixed.json["public_points"] <= 10


def test_an_example_that_has_become_a_hidden_case_is_shown_no_more(judge):
    judge("grade", "tiny", write_files("class", {"ann.py": solution("WA/right_and_down.py")}))
    example = judge("results", "tiny", "--json").students["ann"]["counterexample"]["input"]
    judge("feedback", "tiny", "-o", "before")
    judge("case", "add", "tiny", stdin=example)
    judge("feedback", "tiny", "-o", "after")
    assert opened("tiny").secrecy.hides(example)
    shown = [example.strip() in Path(each, "ann.html").read_text() for each in ("before", "after")]
    assert shown == [True, False]


SMALL = """
kind = "maze"
[format]
batching = "sentinel"
no_solution = "No"
[[groups]]
name = "samples"
sample = true
cases = [{ name = "sample", grid = ".#./.../#.." }]
[[groups]]
name = "small"
cases = [
    { name = "two", count = 2, size = "2" },
    { name = "wide", count = 6, size = "2x3", walls = 0.4 },
    { name = "three", count = 9, size = "3" },
    { name = "trap", fill_gaps = true },
]
"""


def wrong_programs(name):
    shelf = ROOT / "problems" / name / "solutions/WA"
    echo = "import sys\ntext = sys.stdin.read()\nprint(text)\nsys.exit(text)"
    return {"echo.py": echo} | {each.name: each.read_text() for each in shelf.glob("*.py")}


def all_that_students_get(judge, name, programs):
    judge("grade", name, write_files("class", programs))
    judge("feedback", name, "-o", "pages")
    judge("kit", name, "-o", "a.kit")
    yield from (html.unescape(each.read_text()) for each in Path("pages").iterdir())
    given, assignment = kit.read(Path("a.kit")), opened(name)
    practice = suite.practice(given.problem, given.samples)
    yield from (f">{case.input.strip()}<" for case in practice)
    yield Path("a.kit").read_text().replace("\\n", "\n")
    setting = autograder.Setting(
        problem=assignment.problem,
        cases=assignment.cases,
        practice=practice,
        files=(),
        points=9,
        language="en",
    )
    for file, source in list(programs.items())[:3]:
        job = structs.replace(
            job_for({file: source}),
            rules=setting.problem.rules,
            cases=setting.cases,
            practice=practice,
            explain="diagnose",
        )
        result = autograder.results(setting, grade(job))
        yield "\n".join(each["output"] for each in (result, *result["tests"]))


def holds(text, case):
    """As a whole input, however it is indented: a small maze can be a corner of another."""
    lines = [line.strip() for line in text.replace(">", "\n\n").replace("<", "\n\n").split("\n")]
    whole = "\n".join(["", *lines, ""])
    return any(f"{lead}\n{case.input.strip()}\n\n" in whole for lead in ("\n", ":"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "seed"),
    [
        ("small", "a"),
        ("maze", "a"),
        ("eight-puzzle", "a"),
        *(pytest.param("small", seed, marks=pytest.mark.sweep) for seed in "bcd"),
    ],
)
def test_no_hidden_case_is_in_a_kit_a_page_or_a_gradescope_result(judge, monkeypatch, name, seed):
    monkeypatch.setenv("JUDGE_SEED", seed)
    write_files(".", {"problems/small/problem.toml": SMALL})
    texts = list(all_that_students_get(judge, name, wrong_programs(name.replace("small", "maze"))))
    assignment = opened(name)
    seen = [case for case in assignment.cases if any(holds(text, case) for text in texts)]
    assert seen == assignment.secrecy.public and len(seen) < len(assignment.cases) / 2
    assert name == "small" or assignment.public_points <= 10


def test_a_folder_that_many_make_at_once_is_made(tmp_path):
    together = threading.Barrier(8)

    def make(_):
        for number in range(200):
            together.wait(timeout=5)
            make_folders(tmp_path / str(number) / "inner")

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(make, range(8)))
    assert {each.stat().st_mode & 0o777 for each in tmp_path.rglob("*")} == {0o700}
