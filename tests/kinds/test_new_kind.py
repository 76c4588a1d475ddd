"""One new file in a copy of `judge/kinds/` is a whole kind, with no edit elsewhere."""

import os
import re
import shutil
import subprocess
from functools import partial
from pathlib import Path

import pytest

from tests.support import ROOT, need_program, run_judge, write_files

pytestmark = pytest.mark.slow
SETTINGS = """
kind = "jugs"
[[groups]]
name = "samples"
sample = true
cases = [{ name = "sample", input = "3 5 4" }]
[[groups]]
name = "all"
cases = [{ name = "deep", count = 4, size = 14, depth = "4-20" }, { name = "none", unsolvable = true }]
"""
RIGHT = """
import heapq
first, second, wanted = map(int, input().split())
frontier, done = [(0, (0, 0), [])], set()
while frontier:
    cost, (a, b), path = heapq.heappop(frontier)
    if wanted in (a, b):
        print("Yes", *path, cost, sep=" ")
        break
    if (a, b) not in done:
        done.add((a, b))
        x, y = min(a, second - b), min(b, first - a)
        for name, state in dict(
            pourBA=(a + y, b - y), pourAB=(a - x, b + x), emptyB=(a, 0), emptyA=(0, b), fillB=(a, second), fillA=(first, b)
        ).items():
            heapq.heappush(frontier, (cost + (3 if "fill" in name else 1), state, [*path, name]))
else:
    print("No")
"""


@pytest.fixture(scope="module")
def installation(tmp_path_factory):
    top = tmp_path_factory.mktemp("installation")
    shutil.copytree(ROOT / "judge", top / "judge")
    shutil.copy(Path(__file__).with_name("jugs.py"), top / "judge/kinds")
    return top


@pytest.fixture
def judge(installation, tmp_path, monkeypatch):
    monkeypatch.chdir(write_files(tmp_path, {"problems/lab/problem.toml": SETTINGS}))
    env = os.environ | {"PYTHONPATH": str(installation), "JUDGE_SEED": "jugs"}
    return partial(run_judge, env=env)


def test_it_is_solved_drawn_and_stated(judge):
    solved = judge("solve", "lab", "--show", input="3 5 4").out
    assert solved.startswith("Yes\nfillB pourBA emptyA pourBA fillB pourBA\n10\n")
    assert re.search(r"move 6.*\n.* 3 +4\n", solved)
    assert "`first`, `second`, `wanted`" in judge("problem", "show", "lab").out
    assert "总代价" in judge("problem", "show", "lab", "--lang", "zh").out


def test_its_answers_are_replayed_here_and_by_an_exported_checker(judge):
    need_program("pypy3")
    judge("problem", "export", "lab", "--format", "pairs", "-o", "pairs")
    messages = {
        "yes FILLB pourBA emptyA pourBA fillB pourBA 10": "accepted",
        "Yes fillA pourAB fillA pourAB emptyB pourAB fillA pourAB 14": "legal, at a cost of 14; 10 is",
        "Yes fillB spill 4": 'move 2, "spill", cannot be made in the state (0, 5)',
        "Yes fillB 3": "the moves end in the state (0, 5)",
    }
    for output, message in messages.items():
        write_files(".", {"out": output})
        assert message in judge("verify", "lab", "pairs/1.in", "out").out
        exported = ["pypy3", "pairs/checker.py", "pairs/1.in", "out", "pairs/1.out"]
        assert message in subprocess.run(exported, capture_output=True, text=True).stderr


def test_cases_are_generated_and_the_audit_closes_their_gaps(judge):
    assert judge("case", "generate", "lab", "--depth", 2, "--size", 9, "--seed", 1).status == 0
    answer = judge("case", "show", "lab", "generated-01", "--json").json["answer"]
    assert len(answer.split("\n")[1].split()) == 2
    before, after = (judge("problem", "audit", "lab", "--json", *e) for e in ([], ["--fix"]))
    statuses = [{e["code"]: e["status"] for e in each.json["mistakes"]} for each in (before, after)]
    assert [each["trivial-case"] for each in statuses] == ["missed", "caught"]
    assert statuses[1]["not-shortest"] == "caught" and after.status == 0


def test_a_class_gets_marks_with_general_mistakes_named_and_shrunk(judge):
    programs = {
        "right.py": RIGHT,
        "back.py": RIGHT.replace("*path, cost", "*path[::-1], cost"),
        "stack.py": RIGHT.replace("heapq.heappop(frontier)", "frontier.pop()"),
        "never.py": RIGHT.replace('print("No")', "1 / 0"),
    }
    students = judge("grade", "lab", write_files("class", programs), "--json").students
    named = {id: (each["diagnosis"] or {}).get("code") for id, each in students.items()}
    assert named == {
        "right": None,
        "back": "reversed-path",
        "stack": "not-shortest",
        "never": "no-unsolvable-branch",
    }
    assert [students[id]["score"] for id in ("right", "back", "never")] == [100, 80, 80]
    assert students["never"]["counterexample"]["input"] == "1 1 2\n"
    assert judge("feedback", "lab", "-o", "pages").status == 0
    assert "<svg" in Path("pages/back.html").read_text()
