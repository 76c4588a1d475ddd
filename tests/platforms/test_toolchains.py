"""The right programs under GCC 15 and JDK 25, and under Clang with libc++."""

import os
import subprocess

import pytest

from judge.languages.catalogue import languages
from judge.languages.toolchain import find
from tests.languages.right_programs import FOLDER, RECORDED, assert_accepted
from tests.languages.test_repairs import OF_THE_SAME_KINDS
from tests.support import ROOT, graded

pytestmark = pytest.mark.platform

TOOLCHAINS = ROOT / "build/toolchains"
NEEDED_BY_GCC_15 = {
    "sum/bare_return_gcc15.c": "-Wreturn-mismatch",
    "sum/stdint_gcc15.cpp": "every standard header",
    "sum/libcxx_headers.cpp": "every standard header",
}
COMPILED = [name for name in RECORDED if not name.endswith((".py", ".cs"))]


@pytest.fixture
def gnu(monkeypatch):
    monkeypatch.setenv("PATH", f"{TOOLCHAINS}/gnu/bin:{os.environ['PATH']}")
    assert " 15." in find(languages()["cpp"]).version
    assert " 25" in find(languages()["java"]).version


@pytest.fixture
def llvm(monkeypatch):
    """As on a Mac, where `g++` is Clang with libc++."""
    home = TOOLCHAINS / "llvm"
    commands = {"gcc": "clang", "g++": f"clang++ -stdlib=libc++ -Wl,-rpath,{home}/lib"}
    for name, command in commands.items():
        draft = home / f"bin/{name}.{os.getpid()}"
        draft.write_text(f'#!/bin/sh\nexec {home}/bin/{command} "$@"\n')
        draft.chmod(0o755)
        draft.replace(home / "bin" / name)
    monkeypatch.setenv("PATH", f"{home}/bin:{os.environ['PATH']}")
    assert "clang" in find(languages()["cpp"]).version


@pytest.mark.parametrize("name", COMPILED)
def test_under_gcc_15_and_jdk_25(gnu, name):
    assert NEEDED_BY_GCC_15.get(name, RECORDED[name]) in assert_accepted(name)


@pytest.mark.parametrize("name", OF_THE_SAME_KINDS)
def test_others_of_the_same_kinds(gnu, name):
    report = graded(OF_THE_SAME_KINDS[name][0])
    assert report.verdict == "AC", report.reason or report.build_log


def test_old_c_under_gcc_15(gnu):
    source = 'show(n) { printf("Yes (0,0) (1,0) (1,1) (2,1) (2,2) %d", n); }\nint f(n);\nmain() { show(4); }'
    report = graded({"a.c": source})
    assert report.verdict == "AC" and "-Wimplicit-int" in "; ".join(report.repairs)


@pytest.mark.parametrize("name", COMPILED)
def test_under_clang_and_libcxx(llvm, name):
    assert_accepted(name)


def test_what_libcxx_brings_by_itself_is_supplied_under_gcc(llvm, monkeypatch):
    source = (
        (FOLDER / "sum/libcxx_headers.cpp")
        .read_text()
        .replace("<iostream>", "<iostream>\n#include <queue>")
    )
    argv = ["g++", "-std=gnu++17", "-fsyntax-only", "-x", "c++", "-"]
    subprocess.run(argv, input=source, text=True, check=True)
    monkeypatch.setenv("PATH", f"{TOOLCHAINS}/gnu/bin:{os.environ['PATH']}")
    assert subprocess.run(argv, input=source, text=True, capture_output=True).returncode
    assert graded({"a.cpp": source}).repairs == ("added every standard header",)
