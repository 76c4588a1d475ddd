"""What the tests share: small problems, programs and ways to run them."""

import json
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import msgspec
import pytest

from judge.grading.grade import grade
from judge.kinds import registry
from judge.languages.catalogue import languages
from judge.languages.toolchain import NoToolchain, find
from judge.model import Allowance, Case, Isolation, Job, Submission
from judge.problems import folders
from judge.sandbox import levels

ROOT = Path(__file__).parents[1]
DATA = ROOT / "tests" / "data"
JUDGE = [sys.executable, "-m", "judge"]

KERNEL_REFUSES = "the kernel refuses"

MAZE = "3 3\n0 1 0\n0 0 0\n1 0 0\n0 0\n"
MAZE_ANSWER = "Yes\n(0,0) (1,0) (1,1) (2,1) (2,2)\n4\n"
BOARD = "1 2 3\n4 0 6\n7 5 8\n1 2 3\n4 5 6\n7 8 0\n"

TINY = """
kind = "maze"

[format]
batching = "sentinel"
no_solution = "No"
walled_exit = true

[limits]
cpu_seconds = 1

[[groups]]
name = "samples"
sample = true
cases = [{ name = "sample", grid = ".#./.../#.." }]

[[groups]]
name = "easy"
weight = 25
cases = [{ name = "trivial", trivial = true }]

[[groups]]
name = "hard"
weight = 75
cases = [{ name = "detour", count = 3, size = "9", shape = "loops", detour = 2 }]
"""


@dataclass
class Done:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def students(self):
        return {each["student"]: each for each in self.json["submissions"]}


def run_judge(*words, before=(), **options):
    done = subprocess.run(
        [*before, *JUDGE, *map(str, words)], capture_output=True, text=True, **options
    )
    return Done(done.returncode, done.stdout, done.stderr)


@cache
def bundled(name):
    return folders.load(folders.BUNDLED / name)


def bundled_searches():
    return [n for n in folders.names_in(folders.BUNDLED) if registry.is_search(bundled(n).rules)]


def catalogue_of(name, **changes):
    rules = bundled(name).rules
    return registry.catalogue(msgspec.structs.replace(rules, format=rules.format | changes))


def kind_of(name, **changes):
    return catalogue_of(name, **changes).kind


def check(kind, input, output):
    given = kind.notation.read_input(input)
    output = output if isinstance(output, bytes) else output.encode()
    return kind.checker.check(input, kind.reference(given), output)


def hint_of(result):
    """Without its count of the inputs tried, which a CPU budget decides."""
    hint = result["diagnosis"]
    return hint and (hint["code"], re.sub(r"\d+ of the \d+", "", hint["message"]))


def solution(name, problem="maze"):
    return (ROOT / "problems" / problem / "solutions" / name).read_text()


RIGHT = solution("AC/bfs.py")
NO_TRIVIAL = "import sys, io\ntext = sys.stdin.read()\nassert len(text) > 12\n"
NO_TRIVIAL += "sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()))\n" + RIGHT


def stored_rows(table, path="judge.db"):
    with closing(sqlite3.connect(path, timeout=30)) as database:
        return database.execute(f"SELECT * FROM {table}").fetchall()


def swept(rows, in_ci):
    """The rows of a long test. CI runs those named, and `make test-sweeps` all the others."""
    rows = list(rows)
    assert all(each in rows for each in in_ci)
    return [pytest.param(e, marks=() if e in in_ci else pytest.mark.sweep) for e in rows]


def need(*language_ids):
    for language_id in language_ids:
        try:
            find(languages()[language_id])
        except NoToolchain as error:
            pytest.skip(str(error))


def need_program(name):
    if not shutil.which(name):
        pytest.skip(f"{name} is not installed")


def need_level(level):
    reason = levels.refusal(Isolation(level))
    if reason and ("not installed" in reason or "libseccomp is missing" in reason):
        pytest.skip(reason)
    if reason:
        # Only what the kernel says may skip a test. A fault of our own must fail it.
        assert reason.startswith(("bwrap:", "it needs Linux")) or "not available" in reason, reason
        pytest.skip(f"{KERNEL_REFUSES} isolation level {level}: {reason}")
    return Isolation(level)


def job_for(files, level=None, cases=1, alone=True, limits=None, **rules):
    """A job that runs these files on the small maze, `cases` times in one group."""
    files = {
        name: data if isinstance(data, bytes) else data.encode() for name, data in files.items()
    }
    allowance = Allowance(**(limits or {}))
    return Job(
        rules=msgspec.structs.replace(bundled("maze").rules, limits=allowance, **rules),
        submission=Submission(student="student", files=files),
        cases=tuple(
            Case(name=f"case-{n}", group="all", input=MAZE + "\n" * n, answer=MAZE_ANSWER)
            for n in range(cases)
        ),
        isolation=need_level(level) if level else levels.choose(),
        alone=alone,
    )


def graded(files, **options):
    return grade(job_for(files, **options))


def write_files(folder, files):
    for name, data in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return Path(folder)


def table_rows(name):
    lines = [line for line in (DATA / name).read_text().splitlines() if not line.startswith("#")]
    return [line.split("\t") for line in lines[1:]]
