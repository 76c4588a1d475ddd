"""`python -m tests.release_fixture FOLDER` records what this release stores, prints and accepts."""

import json
import os
import shutil
import sys
from contextlib import chdir
from pathlib import Path

import typer.main

import judge
from benchmarks.visitor import tokens_in
from judge.cli.app import app
from tests.downloads import write_zip
from tests.kinds import test_own
from tests.searches.test_drivers import small_copy
from tests.support import NO_TRIVIAL, RIGHT, TINY, run_judge, solution, write_files
from tests.web.client import Teacher
from tests.web.students import Site, Student

TILES = """
kind = "puzzle"

[format]
goal = "given"
no_solution = "No"

[[groups]]
name = "samples"
sample = true
cases = [{ name = "sample", depth = 2 }]

[[groups]]
name = "deep"
cases = [{ name = "deep", count = 2, depth = 9 }]
"""

FILES = {
    "problems/lab/problem.toml": TINY,
    "problems/lab/statement.md": "# The cellar\n\nFind the way out.\n",
    "problems/lab/statement.zh.md": "# 地窖\n\n找到出口。\n",
    "problems/lab/solutions/AC/bfs.py": RIGHT,
    "problems/tiles/problem.toml": TILES,
    "problems/online/problem.toml": TINY,
    "problems/own/problem.toml": test_own.FEW_CASES,
    "problems/own/puzzle.py": test_own.STARTER,
    "problems/add/problem.toml": 'kind = "ordinary"\n',
    "problems/add/data/samples/a.in": "1 2\n",
    "problems/add/data/samples/a.ans": "3\n",
    "problems/add/data/hidden/b.in": "20 22\n",
    "problems/add/data/hidden/b.ans": "42\n",
}
COPIED = {"function": "maze-function", "traces": "maze-lab", "costs": "terrain"}
"""Bundled problems with few cases, by their names in the course."""
CRASH = "cells = [0]\nprint(cells[len(input())])\n"
INPUTS = {
    "roster.csv": "id,canvas id,name,team\n001,11,Ann Lee,\n002,12,张三,\n003,13,Bo,\n004,,Di,\n005,,Su,Red\n006,,Al,Red\n",
    "times.csv": "id,submitted\n001,2026-10-11 09:00\n",
    "own.txt": "0 0 0 0\n1 1 1 0\n",
    "tiles/001.py": solution("AC/bfs.py", "eight-puzzle"),
    "add/001.py": "print(sum(map(int, input().split())))",
    "add/002.py": "print(3)",
    "own/001.py": test_own.RIGHT,
    "own/Red.py": f"print('Welcome')\n{test_own.RIGHT}",
    "function/001.py": solution("AC/bfs.py", "maze-function"),
    "function/002.py": solution("WA/stack.py", "maze-function"),
    "traces/001.py": solution("AC/three_searches.py", "maze-lab"),
    "traces/002.py": solution("WA/no_heuristic.py", "maze-lab"),
    "costs/001.c": solution("AC/dijkstra.c", "terrain"),
    "mistaken/003.py": "print(0)",
    "costs/002.c": solution("WA/costs_ignored.c", "terrain"),
}
DOWNLOAD = {
    "leeann_11_501_a.py": RIGHT,
    "张三_LATE_12_502_a.py": NO_TRIVIAL,
    "bo_13_503_a.py": "print('No')",
    "bo_13_503_b.py": RIGHT,
    "nobody_14_504_a.pdf": "%PDF",
}

WEEK = """
roster roster.csv
policy lab --deadline 2026-10-11 --timezone Europe/Berlin --late-penalty 10/day
grade lab class.zip
pick lab 003 a.py
link lab 14 004
times lab times.csv
case add lab own.txt --group hard
case remove lab detour-01
regrade lab --yes
extend lab 001 --until 2026-10-14 --reason ill
override lab 003 --add 5 --reason effort
override lab 004 --score 60 --reason shown
excuse lab 005 --reason joined-late
grade tiles tiles
grade add add
kit lab
kit tiles
kit add
problem export lab --format folder -o exported
grade own own
grade function function
grade traces traces
grade costs costs
grade costs mistaken
withdraw costs mistaken
deduct own prompt-text --points 4 --reason unclear
policy costs --longer-credit 0.3
kit own
kit function
kit traces
kit costs
policy online --opens now --release always
invite --url http://localhost --output links.csv
invite 003 --revoke
"""
READINGS = """
roster
log lab
results lab
results tiles
results add
results own
results function
results traces
results costs
results online
case list lab
case show lab own
"""


def commands(command=None, path=()):
    command = command or typer.main.get_command(app)
    if not hasattr(command, "commands"):
        return [(path, command)]
    return [
        each for name, inner in command.commands.items() for each in commands(inner, (*path, name))
    ]


def interface():
    """The options of each command, and the public names."""
    options = {
        " ".join(path): sorted(
            name for each in command.params for name in each.opts if name.startswith("-")
        )
        for path, command in commands()
    }
    return options | {"import judge": sorted(judge.__all__)}


def _run(line, *more):
    done = run_judge(*line.split(), *more)
    assert done.status == 0, (line, done.err)
    return done


def _use_the_browser():
    site = Site()
    student = Student(site.app, tokens_in(Path("links.csv"))["001"])
    student.check({"crash.py": CRASH}, page="/problems/online")
    student.hand_in({"maze.py": NO_TRIVIAL}, page="/problems/online")
    site.work()
    weights = {f"weight.{each.name}": 10 for each in Path("problems").iterdir()} | {
        "weight.lab": 30
    }
    Teacher().open("/gradebook").press("Save, and show the totals", weights)


def record(folder):
    folder.mkdir()
    with chdir(write_files(folder, FILES | INPUTS)):
        write_zip("class.zip", DOWNLOAD)
        for name, original in COPIED.items():
            small_copy(original, f"problems/{name}")
        for line in WEEK.strip().splitlines():
            _run(line)
        _use_the_browser()
        printed = {line: _run(line, "--json").json for line in READINGS.strip().splitlines()}
        for name, value in {"printed.json": printed, "interface.json": interface()}.items():
            Path(name).write_text(json.dumps(value, ensure_ascii=False) + "\n", encoding="utf-8")
        for path in (
            *map(Path, ["class.zip", *(e.partition("/")[0] for e in INPUTS)]),
            *Path().glob(".judge.db.*"),
        ):
            shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)


if __name__ == "__main__":
    os.environ["LOGNAME"] = "teacher"
    record(Path(sys.argv[1]).absolute())
