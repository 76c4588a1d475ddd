import re
import subprocess
import sys

import pytest

import judge as api
from judge.model import Isolation
from judge.sandbox import levels
from tests.support import MAZE, NO_TRIVIAL, ROOT, need, write_files


def test_the_documented_example_runs():
    need("c")
    [example] = re.findall(r"(?s)```python\n(.*?)```", (ROOT / "docs/reference/api.md").read_text())
    done = subprocess.run([sys.executable, "-c", example], cwd=ROOT, capture_output=True, text=True)
    assert done.stdout.endswith(" accepted\n"), done.stderr


def test_grading_on_ones_own_inputs_and_from_a_kit(judge):
    judge("kit", "tiny", "-o", "a.kit")
    write_files(".", {"a.py": NO_TRIVIAL, "notes.pdf": ""})
    problem = api.load_problem("a.kit")
    result = api.grade(problem, "a.py", inputs=[MAZE, "0"])
    assert (result.score, [each.verdict for each in result.cases.values()]) == (50, ["AC", "RE"])
    assert api.grade(problem, "a.py").score == 75
    unreadable = api.grade(problem, "notes.pdf")
    assert (unreadable.status, unreadable.score) == ("unreadable", None)


def test_an_ordinary_problem_needs_its_answer():
    problem = api.load_problem("sum")
    assert api.verify(problem, "1 5", "5", answer="5\n").verdict == api.Verdict.AC
    with pytest.raises(api.InputError, match="answer"):
        api.verify(problem, "1 5", "5")


def test_bad_input_and_a_missing_sandbox_are_input_errors(judge, monkeypatch):
    maze = api.load_problem("maze")
    for call in (
        lambda: api.load_problem("mace"),
        lambda: api.solve(maze, "0 1\n0"),
        lambda: api.grade(maze, "none.py"),
    ):
        with pytest.raises(api.InputError):
            call()
    monkeypatch.setattr(levels, "choose", lambda forced=None: Isolation.NONE)
    with pytest.raises(api.InputError, match="cannot be isolated"):
        api.grade(maze, write_files(".", {"a.py": ""}) / "a.py", inputs=[MAZE])
