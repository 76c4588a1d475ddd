"""The judge on Windows Python under Wine, in a folder with spaces and Chinese in its name."""

import json
import os
import re
import shutil
import subprocess

import psutil
import pytest
from playwright.sync_api import expect

from judge.languages.catalogue import expand, languages
from tests.downloads import write_zip
from tests.grading.test_verdicts import c, python
from tests.support import MAZE, ROOT, TINY, solution, write_files
from tests.web.browsing import click
from tests.web.conftest import browser, page  # noqa: F401

pytestmark = pytest.mark.platform

WINE = ROOT / "build/wine"
# Wine itself reads TMPDIR, so it is set from inside.
START = (
    "import os, judge.cli; os.environ['TMPDIR'] = os.path.abspath('临时 文件'); judge.cli.main()"
)
CROSS_COMPILER = "x86_64-w64-mingw32-gcc"


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


@pytest.fixture
def folder(tmp_path):
    if not (WINE / "ready").exists():
        pytest.skip("Wine is not set up; run `make test-wine`")
    return write_files(tmp_path / "我的 作业", {"problems/tiny/problem.toml": TINY, "in.txt": MAZE})


def environment(folder, console="cp1252"):
    (folder / "临时 文件").mkdir(exist_ok=True)
    return os.environ | {
        "WINEPREFIX": str(WINE / "prefix"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "ucrtbase=n,b",
        "WINEPATH": windows_path(WINE / "python"),
        "PYTHONPATH": windows_path(ROOT),
        "PYTHONIOENCODING": console,
        "JUDGE_CACHE": windows_path(WINE / "cache"),
    }


def wine(folder, *argv, **options):
    env = environment(folder, **options)
    return subprocess.run(
        ["wine", *argv], cwd=folder, env=env, input=b"", capture_output=True, timeout=300
    )


def judge(folder, *words, **options):
    return wine(folder, WINE / "python/python.exe", "-c", START, *words, **options)


def check(folder, *words, **options):
    return judge(folder, "check", "tiny", *words, **options)


def result(folder, *words, **options):
    done = check(folder, *words, "--json", **options)
    assert done.stdout, done.stderr.decode(errors="replace")
    return json.loads(done.stdout)


def handed_in(folder, files):
    """C is cross-compiled first, as an IDE would build it: no compiler runs under Wine."""
    [name] = files
    write_files(folder, files)
    if name.endswith(".py"):
        return name
    if not shutil.which(CROSS_COMPILER):
        pytest.skip(f"{CROSS_COMPILER} is not installed")
    flags = expand(languages()["c"].windows_flags, {"memory_bytes": str(256 << 20)})
    subprocess.run(
        [CROSS_COMPILER, "-O2", *flags, name, "-o", "我的 程序.exe"], cwd=folder, check=True
    )
    return "我的 程序.exe"


@pytest.mark.parametrize("name", ["bfs.py", "bfs.c"])
def test_a_right_program_passes(folder, name):
    found = result(folder, handed_in(folder, {f"迷宫 {name}": solution(f"AC/{name}")}))
    assert (found["verdict"], found["isolation"]) == ("AC", "none"), found


@pytest.mark.parametrize(
    ("files", "verdict"),
    [
        (python("while True: pass"), "TLE"),
        (python("import time; time.sleep(60)"), "TLE"),
        (python("x = b'1' * (400 << 20)\nimport time; time.sleep(1)"), "MLE"),
        (python("while True: print('x' * 99999)"), "OLE"),
        (python("1 / 0"), "RE"),
        (python("import os; os.system('pause')"), "AC"),
        (c('system("pause")'), "AC"),
        (c("*(volatile int *)(long long)(getchar() & 8) = 1"), "RE"),
        (c("volatile char deep[100 << 20]; deep[0] = 1"), "AC"),
    ],
)
def test_limits_and_crashes(folder, files, verdict):
    found = result(folder, handed_in(folder, files), "--input", "in.txt")
    assert found["verdict"] == verdict, found


def test_cpu_time_is_the_programs_own(folder):
    times = [
        result(folder, handed_in(folder, c(body)), "--input", "in.txt")["cases"][0]["cpu_seconds"]
        for body in ("usleep(500000)", "for (;;)")
    ]
    assert times[0] < 0.3 and times[1] > 1


# A program's console host is caught in the middle of starting in a few runs out of a hundred.
METER_SHORT_RUNS = """
import subprocess, sys, psutil
from judge.sandbox.unconfined import _Meter
ballast, peak, _Meter._SEARCH_EVERY = b"1" * (300 << 20), 0, 1
for _ in range(200):
    program = subprocess.Popen(sys.argv[1:], creationflags=4 | subprocess.CREATE_NO_WINDOW)
    meter = _Meter(program.pid)
    psutil.Process(program.pid).resume()
    while program.poll() is None:
        meter.sample()
    peak = max(peak, meter.peak_bytes)
print(peak >> 20)
"""


def test_memory_is_the_programs_own_however_large_the_judge_is(folder):
    program = handed_in(folder, c("return 0"))
    done = wine(folder, WINE / "python/python.exe", "-c", METER_SHORT_RUNS, program)
    assert 0 < int(done.stdout or 0) < 100, done.stderr


def test_the_process_tree_is_killed(folder):
    mark = f"mark-{os.getpid()}"
    child = f"[sys.executable, '-c', 'import time; time.sleep(60)', '{mark}']"
    files = python(
        f"import subprocess, sys, time\nchild = subprocess.Popen({child})\ntime.sleep(1)\nassert child.poll() is None"
    )
    assert result(write_files(folder, files), "a.py", "--input", "in.txt")["verdict"] == "AC"
    assert not [
        each for each in psutil.process_iter(["cmdline"]) if mark in (each.info["cmdline"] or ())
    ]


def test_a_missing_compiler_is_named(folder):
    found = result(write_files(folder, c("")), "a.c")
    assert found["status"] == "no-toolchain" and "MinGW" in found["reason"]


@pytest.mark.parametrize(
    ("console", "shown"), [("gbk", "请输入".encode("gbk")), ("cp1252", rb"\u8bf7")]
)
def test_a_console_that_is_not_utf_8(folder, console, shown):
    done = check(
        write_files(folder, python("print('请输入')")), "a.py", "--input", "in.txt", console=console
    )
    assert done.returncode == 1 and shown in done.stdout


CLASS = {
    "班/ann.py": solution("AC/bfs.py"),
    "班/bo.py": solution("AC/bfs.py").replace("path[::-1]", "path"),
    "班/cy.ipynb": solution("RE/past_the_edge.ipynb"),
    "班/di.c": solution("AC/bfs.c"),
}


def test_grade_refuses_strangers_and_gives_the_steps(folder):
    done = judge(write_files(folder, CLASS), "grade", "tiny", "班")
    assert done.returncode == 2 and b"wsl --install" in done.stderr and b"ssh -t -L" in done.stderr
    assert b"micromamba" not in done.stderr


def test_grade_marks_and_explains_a_class(folder):
    done = judge(write_files(folder, CLASS), "grade", "tiny", "班", "--isolation", "none", "--json")
    assert done.returncode == 0, done.stderr
    ann, bo, cy, di = json.loads(done.stdout)["submissions"]
    assert (ann["score"], bo["diagnosis"]["code"]) == (100, "reversed-path")
    assert (cy["location"]["cell"], cy["location"]["line"]) == (2, 14)
    assert (di["status"], di["score"]) == ("no-toolchain", None)


def test_an_endless_loop_is_located(folder):
    found = result(write_files(folder, python("while True: pass")), "a.py", "--input", "in.txt")
    assert found["location"]["line"] == 1


def test_the_dashboard_grades_an_upload(folder, page):  # noqa: F811
    argv = ["wine", WINE / "python/python.exe", "-c", START, "serve", "--isolation", "none"]
    assert judge(folder, "case", "list", "tiny").returncode == 0
    download = write_zip(folder / "班.zip", CLASS)
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(
        [*argv, "--port", "0"], cwd=folder, env=environment(folder), **streams
    ) as server:
        try:
            link = next(filter(None, (re.search(rb"http://\S+", line) for line in server.stdout)))
            page.goto(link[0].decode())
            click(page, "Upload a download", "link")
            page.get_by_label("The download").set_input_files(download)
            click(page, "Preview")
            click(page, "Grade these")
            expect(page.locator("#summary")).to_contain_text(
                "3 graded, 1 accepted", timeout=120_000
            )
            click(page, "cy", "link")
            expect(page.locator("main")).to_contain_text("IndexError")
        finally:
            server.kill()
