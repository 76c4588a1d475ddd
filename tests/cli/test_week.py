"""A teacher's whole week, and what can go wrong with the machine during it."""

import csv
import os
import random
import shutil
import signal
import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from tests.downloads import encrypted, write_zip, zipped
from tests.support import (
    JUDGE,
    KERNEL_REFUSES,
    NO_TRIVIAL,
    RIGHT,
    hint_of,
    run_judge,
    stored_rows,
    write_files,
)


def canvas_class():
    """Of 120: 60 right, 40 who fail one case, 10 who greet, and ten special ones."""
    programs = [RIGHT] * 60 + [NO_TRIVIAL] * 40 + ["print('Welcome')\n" + RIGHT] * 10
    files = {}
    for number, source in enumerate(programs):
        lead = (
            f"student{number}{'_LATE' if number % 20 == 0 else ''}_{5000 + number}_{70000 + number}"
        )
        work = f"{source}\n# {number}"
        files |= (
            {f"{lead}_lab.zip": zipped({"lab/maze.py": work})}
            if number % 3
            else {f"{lead}_maze-1.py": work}
        )
    return files | {
        "student110_5110_70110_lab.zip": encrypted({"maze.py": RIGHT}),
        "student111_5111_70111_lab.zip": zipped({"maze.py": RIGHT})[:99],
        "student112_5112_70112_lab.docx": b"PK",
        "student113_5113_70113_lab.zip": zipped({"first.py": NO_TRIVIAL, "second.py": RIGHT}),
        "visitor_9999_70999_maze.py": RIGHT,
        ".DS_Store": "",
    }


@pytest.mark.slow
@pytest.mark.real_pool
def test_the_week_for_120_students(judge, undiagnosed):
    rows = "".join(f'"Student, {n}",{5000 + n},{n:05},s{n},A,\n' for n in range(120))
    export = f"Student,ID,SIS User ID,SIS Login ID,Section,Lab (1)\n    Points Possible,,,,,20.00\n{rows}"
    write_files(".", {"export.csv": export})
    write_zip("submissions.zip", canvas_class())

    judge("roster", "export.csv")
    judge("policy", "tiny", "--deadline", "2026-10-11 23:59 Asia/Shanghai", "--late-penalty", 10)
    summary = "115 hand-ins from 115 students, 3 unreadable, 1 ambiguous, 6 missing"
    assert summary in judge("grade", "tiny", "submissions.zip", "--dry-run").out
    graded = judge("grade", "tiny", "submissions.zip", "--json")
    assert len(graded.students) == 121 and graded.json["unassigned"] == [".DS_Store"]
    assert "roster: 9999 visitor" in graded.err
    prompting = [each for each in graded.students.values() if each["verdict"] == "PE"]
    assert [each["raw_score"] for each in prompting] == [90] * 10

    judge("link", "tiny", "9999", "00119")
    judge("pick", "tiny", "00113", "second.py")
    judge("excuse", "tiny", "00114", "--reason", "ill")
    judge("policy", "tiny", "--pe-credit", 0.5)
    judge("override", "tiny", "00061", "--score", 90, "--reason", "appeal")
    judge("override", "tiny", "00112", "--score", 40, "--reason", "read on paper")

    judge("case", "remove", "tiny", "trivial")
    judge("case", "add", "tiny", "--group", "easy", stdin="0 0 0\n1 1 0\n0 0 0\n")
    assert "out of date" in judge("results", "tiny").err
    regraded = judge("regrade", "tiny", "--yes", "--json")
    assert [move["student"] for move in regraded.json["moves"]] == [
        f"{n:05}" for n in range(60, 100)
    ]
    assert "00061 now earns 100" in regraded.err
    after = judge("results", "tiny", "--json").students
    assert after["00001"]["cases"][2:] == graded.students["00001"]["cases"][2:]  # Not run again.

    judge("extend", "tiny", "00020", "--until", "2026-10-18")
    assert judge("replay", "tiny", "00100", "typed", "--json").json["verdict"] == "PE"
    done = judge(
        "gradebook", "tiny", "--fill", "export.csv", "-o", "upload.csv", "--missing-as-zero"
    )
    assert "Left as it was (unreadable): 00110, 00111" in done.err
    with open("upload.csv", newline="") as file:
        grades = [row["Lab (1)"] for row in csv.DictReader(file)][1:]
    expected = ["20"] * 100 + ["10"] * 10 + ["", "", "8", "20", "EX", "0", "0", "0", "0", "20"]
    for number, grade in {0: "18", 40: "18", 60: "18", 80: "18", 100: "8", 61: "18"}.items():
        expected[number] = grade
    assert grades == expected
    judge("feedback", "tiny", "-o", "feedback")
    assert len(os.listdir("feedback")) == 115


def essentials(done):
    def bare(result):
        cases = [(each["name"], each["verdict"]) for each in result["cases"]]
        return result["status"], result["score"], result["attempts"], hint_of(result), cases

    assert done.status == 0, done.err
    return {id: bare(each) for id, each in done.students.items()}


def is_sound(path="judge.db"):
    with closing(sqlite3.connect(path)) as database:
        checks = [
            database.execute(f"PRAGMA {each}_check").fetchall()
            for each in ("integrity", "foreign_key")
        ]
    return checks == [[("ok",)], []]


FIXED = """kind = "maze"
[format]
batching = "sentinel"
[[groups]]
name = "all"
cases = [{ name = "a", grid = "..#/..." }, { name = "b", grid = "." }]
"""
SMALL_CLASS = {f"s{n}_{n}_{n}0_a.py": f"{RIGHT}#{n}" for n in range(1, 5)} | {
    "t_7_70_a.py": "def",
    "u_8_80_a.pdf": "",
}


@pytest.mark.slow
def test_a_grading_killed_at_any_moment_ends_like_an_unbroken_one(judge):
    """Ten moments, from before the database exists to the last result."""
    write_files(".", {"problems/fixed/problem.toml": FIXED})
    words = ("grade", "fixed", write_zip("class.zip", SMALL_CLASS), "--json")
    judge(*words, "--db", "warm.db")
    began = time.monotonic()
    unbroken = essentials(run_judge(*words, "--db", "unbroken.db"))
    duration, dice, endings = time.monotonic() - began, random.Random(0), []
    for tenth in range(10):
        Path("judge.db").unlink(missing_ok=True)
        grading = subprocess.Popen(
            [*JUDGE, *words],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        time.sleep(duration * (tenth + dice.random()) / 10)
        if dice.random() < 0.5 and grading.poll() is None:
            os.killpg(grading.pid, signal.SIGKILL)  # With its workers.
        grading.kill()
        endings.append(grading.wait())
        assert essentials(judge(*words)) == unbroken
        assert is_sound() and len(stored_rows("results")) == len(stored_rows("hand_ins")) == 6
    assert -signal.SIGKILL in endings


@pytest.mark.slow
def test_two_commands_at_once_lose_and_double_nothing(judge):
    slow = "import time; time.sleep(0.15)\n" + RIGHT
    write_files(".", {f"class/s{n}.py": f"{slow}#{n}" for n in range(4)} | {"late/zed.py": RIGHT})
    first = subprocess.Popen(
        [*JUDGE, "grade", "tiny", "class", "--jobs", "1"],
        stderr=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        text=True,
    )
    next(line for line in first.stderr if line.startswith("[1/4]"))
    assert judge("override", "tiny", "s0", "--score", 50, "--reason", "meanwhile").status == 0
    second = judge("grade", "tiny", "late", "--json")
    assert first.wait() == 0 and "Another command is grading" in second.err
    assert [each["score"] for each in second.students.values()] == [50, 100, 100, 100, 100]
    assert len(stored_rows("results")) == 5


@pytest.fixture
def small_disk(tmp_path):
    """A file system of its own, which only one waiting process of the test has mounted."""
    (tmp_path / "disk").mkdir()
    script = "mount -t tmpfs -o size=1m none disk && echo ready && exec cat"
    command = ["unshare", *([] if os.geteuid() == 0 else ["-r"]), "-m", "sh", "-c", script]
    with subprocess.Popen(
        command, cwd=tmp_path, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as holder:
        if not holder.stdout.readline():
            pytest.skip(f"{KERNEL_REFUSES} a mount namespace, so there is no disk to fill")

        def inside(*words):
            enter = ["nsenter", "-t", str(holder.pid), "-m", f"--wdns={tmp_path}"]
            enter += [] if os.geteuid() == 0 else ["-U", "--preserve-credentials"]
            return run_judge(*words, "--db", "disk/judge.db", before=enter)

        yield Path(f"/proc/{holder.pid}/root{tmp_path}/disk"), inside


@pytest.mark.skipif(not psutil.LINUX, reason="it needs Linux")
@pytest.mark.slow
def test_a_full_disk_loses_nothing_and_says_so(judge, small_disk):
    disk, inside = small_disk
    write_files("class", {"ann.py": RIGHT})
    before = essentials(inside("grade", "problems/tiny", "class", "--json"))
    write_files("class", {f"s{n}.py": f"{RIGHT}#{n}{' ' * 9000}" for n in range(3)})
    (disk / "filler").write_bytes(bytes(shutil.disk_usage(disk).free))
    for words in (
        ("grade", "tiny", "class"),
        ("override", "tiny", "ann", "--score", 1, "--reason", "x"),
    ):
        done = inside(*words)
        assert done.status == 3 and "disk is full; what was stored before is kept" in done.err
    assert "No space left" in inside("gradebook", "tiny", "-o", "disk/marks.csv").err
    assert essentials(inside("results", "tiny", "--json")) == before
    (disk / "filler").unlink()
    assert len(essentials(inside("grade", "tiny", "class", "--json"))) == 4
    assert is_sound(shutil.copy(disk / "judge.db", "copy.db"))
