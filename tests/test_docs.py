import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests import reference
from tests.downloads import write_zip, zipped
from tests.support import DATA, ROOT, need, solution, write_files

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        path = page.parent / target if target else page
        headings = re.findall(r"(?m)^#+ (.*)", path.read_text(encoding="utf-8")) if anchor else []
        assert path.exists(), target
        assert not anchor or anchor in [
            re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings
        ]


def test_every_page_is_in_the_index():
    index = ROOT / "docs/README.md"
    listed = {
        (index.parent / e).resolve() for e in re.findall(r"\]\((.*?)\)", index.read_text("utf-8"))
    }
    assert set(PAGES) - listed == {ROOT / "README.md", index}


def test_the_reference_is_what_the_code_says():
    for path, text in reference.pages().items():
        assert path.read_text(encoding="utf-8") == text, "run `python -m tests.reference`"


def write_the_weeks_files():
    demo = {path.stem: path.read_bytes() for path in (ROOT / "submissions/maze").glob("s0?.*")}
    files = {
        "studenta_4101_901_maze.cpp": demo["s01"],
        "studenta_4101_902_puzzle.py": solution("AC/bfs.py", "eight-puzzle"),
        "studentb_LATE_4102_903_maze-1.c": demo["s03"],
        "studentc_4103_904_maze.zip": zipped({"old.py": demo["s07"], "final.py": demo["s04"]}),
        "studentd_4104_905_maze.cpp": demo["s05"],
    }
    write_zip("submissions.zip", files)
    shutil.copy(DATA / "canvas-export.csv", ".")


def blocks(page, language):
    return re.findall(f"(?s)```{language}\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"))


# Each line is one course. A later page goes on where the one before has stopped.
COURSES = [
    "tasks/roster deadlines grade unscored results copies regrade appeals credit hand-back",
    "tasks/set-a-problem add-cases audit next-term",
    "tasks/exchange site",
    "reference/functions",
]


@pytest.mark.slow
@pytest.mark.parametrize("course", COURSES)
def test_the_commands_that_the_pages_show_run(judge, course):
    need("c", "cpp")
    write_the_weeks_files()
    folder, _, names = course.partition("/")
    for name in names.split():
        lines = "".join(blocks(f"{folder}/{name}.md", "sh")).splitlines()
        assert lines, name
        for line in lines:
            if line.startswith("judge "):
                done = judge(*shlex.split(line, comments=True)[1:])
                assert done.status == 0, (line, done.err)
            else:
                subprocess.run(line, shell=True, check=True)


@pytest.mark.parametrize("page", ["tasks/set-a-problem.md", "reference/mazes.md"])
def test_a_whole_problem_that_a_page_shows_has_cases(judge, page):
    write_files("problems/shown", {"problem.toml": blocks(page, "toml")[0]})
    assert len(judge("case", "list", "shown", "--json").json) >= 5


STEP = re.compile(
    r"(?:Save this as\s|保存为 )`(?P<file>[^`]+)`[^`]*```\w+\n(?P<content>.*?)```"
    r"|In `(?P<edited>[^`]+)`, change `(?P<old>[^`]+)` to `(?P<new>[^`]+)`"
    r"|```sh\n(?P<commands>.*?)```(?:[^`]*```text\n(?P<shown>.*?)```)?",
    re.DOTALL,
)


@pytest.mark.slow
@pytest.mark.parametrize(
    "page", [e for e in PAGES if e.parent.name in ("tutorials", "zh")], ids=lambda e: e.stem
)
def test_a_tutorial_works_when_it_is_typed(page, tmp_path):
    """It begins in a clone, where the judge is installed. A line `...` stands for any output."""
    here, printed = tmp_path / "clone", ""
    shutil.copytree(ROOT / "submissions", here / "submissions")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = os.environ | {"HOME": str(tmp_path), "PATH": path, "JUDGE_SEED": "demo"}
    steps = list(STEP.finditer(page.read_text(encoding="utf-8")))
    assert len(steps) > 1
    for step in steps:
        if step["file"]:
            write_files(here, {step["file"]: step["content"]})
        elif step["edited"]:
            text = (here / step["edited"]).read_text()
            assert text.count(step["old"]) == 1
            (here / step["edited"]).write_text(text.replace(step["old"], step["new"]))
        else:
            here, printed = typed(step["commands"], here, env)
            pieces = map(re.escape, map(squeezed, (step["shown"] or "").split("...\n")))
            assert re.search(".*".join(pieces), squeezed(printed)), printed


def typed(commands, folder, env):
    """Gives the folder that the shell is then in, and what was printed. Only `check` may fail."""
    lines = (
        f"{e} || [ $? = 1 ]" if e.startswith("judge check") else e for e in commands.splitlines()
    )
    script = "\n".join(["set -e", *lines, "pwd"])
    done = subprocess.run(
        ["bash", "-c", script], cwd=folder, env=env, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    printed, _, last = done.stdout.rstrip().rpartition("\n")
    return Path(last), printed


def squeezed(text):
    """A table's rules and its wrapping follow the terminal's width."""
    return " ".join(word for word in text.split() if word.strip("-"))
