"""The line that a failing program is shown. In each source, `HERE` marks it."""

import json
import os
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.languages.detect import detect
from judge.locating import loops
from tests.support import MAZE, MAZE_ANSWER, RIGHT, need, need_program, solution, write_files
from tests.web.client import Teacher

ANSWER = json.dumps(MAZE_ANSWER)
C = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"
CPP = "#include <iostream>\n#include <queue>\n#include <vector>\nusing namespace std;\n"
READS = 'int main() {\n  int n; scanf("%d", &n);\n'

NATIVE = {
    "queue.c": (
        f"{C}int queue[100];\n{READS}  for (int i = 0; i < n * 99999; i++)\n    queue[i] = n; // HERE\n  return queue[n];\n}}",
        "writes queue[100]; the array has 100 elements.",
    ),
    "rows.cpp": (
        f"{CPP}int seen[9][2], at[3];\nint main() {{\n  int n; cin >> n;\n\tif (n) seen[at[1]][n] = at[2] + 1; // HERE\n  cout << seen[1][1];\n}}",
        "writes seen[at[1]][3]; a row has 2 elements.",
    ),
    "sizeof.c": (
        f"{C}struct node {{ long a[9], b; }};\n{READS}  struct node *volatile p = malloc(sizeof p);\n  p->a[1] = n; // HERE\n}}",
        "writes outside the 8 bytes that line 7 allocated.",
    ),
    "null.c": (
        f"{C}int *volatile next;\n{READS}  return *next; // HERE\n}}",
        "follows a null pointer.",
    ),
    "freed.c": (
        f'{C}{READS}  int *volatile p = malloc(4); free(p);\n  printf("%d", *p); // HERE\n}}',
        "uses memory that has been freed.",
    ),
    "buffer.c": (
        f'{C}char row[2];\n{READS}  scanf("%[^)]", row); // HERE\n}}',
        "writes outside the array row.",
    ),
    "divides.c": (f"{C}{READS}  return 7 / (n - 3); // HERE\n}}", "divides by zero."),
    "empty.cpp": (
        f"{CPP}int main() {{\n  queue<int> q;\n  cout << q.front(); // HERE\n}}",
        "takes an element from a container that is empty.",
    ),
    "vector.cpp": (
        f"{CPP}int main() {{\n  vector<int> v; int n; cin >> n;\n  v[n] = 1; // HERE\n}}",
        "beyond the size of a vector",
    ),
    "at.cpp": (
        f"{CPP}int main() {{\n  vector<int> v;\n  v.at(3) = 1; // HERE\n}}",
        "std::out_of_range",
    ),
    "returns.cpp": (
        f'{CPP}int search(int n) {{ // HERE\n  cout << "No"; }}\nint main() {{ search(1); }}',
        "without returning a value",
    ),
    "arrays.c": (
        f"{C}int unused[1 << 28];\nstatic int cost[1 << 27]; // HERE\n{READS}  memset(cost, n, sizeof cost);\n  return cost[n] + unused[n];\n}}",
        "declares the array cost, which alone takes 512 MiB.",
    ),
    "warns.c": (
        f'{C}{READS}  n == 4; // HERE\n  puts(n == 4 ? {ANSWER} : "No");\n}}',
        "statement with no effect",
    ),
}
LOOP, RECURSION = "starts the loop that was still running", "starts the function walk, which was"
ENDLESS = {
    "loop.c": (
        f"{C}#define REP(i) for (int i = 0; i < 4; i++)\nvolatile int x;\n{READS}  do {{ x++; }} while (x < 999);\n"
        "  while (n) // HERE\n    REP(i) for (int j = 0; j < 4; j++) x++;\n}",
        LOOP,
    ),
    "asks.c": (f"{C}int main() {{\n  while (getchar() != '?'); // HERE\n}}", LOOP),
    "floods.cpp": (
        f"{CPP}int main() {{\n  for (int n = 0; n != 7; cin >> n) // HERE\n    cout << string(999, '?');\n}}",
        LOOP,
    ),
    "grows.cpp": (
        f"{CPP}int main() {{\n  queue<vector<int>> q; q.push(vector<int>(999));\n  while (!q.empty()) {{ // HERE\n    for (int i = 0; i < 4; i++) q.push(q.front());\n    q.pop();\n  }}\n}}",
        LOOP,
    ),
    "walk.c": (
        f"{C}volatile int x;\nvoid walk(int n) // HERE\n{{\n  for (int i = 0; i < 2; i++) walk(n + x);\n}}\nint main() {{ walk(0); }}",
        RECURSION,
    ),
    "loop.py": (
        "for i in range(999): pass\nwhile True:  # HERE\n    for i in range(4): pass",
        LOOP,
    ),
    "walk.py": ("x = 1\ndef walk(n):  # HERE\n    return walk(n + 1)\nwalk(0)", RECURSION),
    "Loop.java": (
        "class Loop { public static void main(String[] a) {\n var q = new java.util.ArrayList<int[]>();\n while (true) { // HERE\n for (int d : new int[4]) q.add(new int[99]); } } }",
        LOOP,
    ),
    "Walk.java": (
        "class Walk {\n static int walk(int n) throws Exception { // HERE\n return walk(n) + 1; }\n public static void main(String[] a) throws Exception { walk(0); } }",
        RECURSION,
    ),
    "loop.cs": (
        "class A { static void Main() {\n var n = 0;\n while (n >= 0) // HERE\n foreach (var d in new int[4]) n += d; } }",
        LOOP,
    ),
    "loop.js": ("let n = 0\nwhile (n >= 0) { // HERE\n  for (const d of [0, 0]) n += d\n}", LOOP),
    "walk.js": ("\nconst walk = (n) => { // HERE\n  return walk(n) + 1\n}\nwalk(0)", RECURSION),
    "loop.go": (
        "package main\nfunc main() {\n\tfor n := 0; n >= 0; { // HERE\n\t\tfor _, d := range [][]int{{0}, {0}} {\n\t\t\tn += d[0]\n\t\t}\n\t}\n}",
        LOOP,
    ),
    "loop.rs": (
        "struct A;\nimpl Clone for A { fn clone(&self) -> A { A } }\nfn main() {\n  loop { // HERE\n    for _ in 0..4 { let _ = A.clone(); }\n  }\n}",
        LOOP,
    ),
}
RAISED = {
    "index.py": (
        "import json\ngrid = [[0] * 3] * 3\ndef look(r):\n    return grid[r][r + 1]  # HERE\nlook(2)",
        "uses grid[r][3], and grid[r] has a length of 3.",
    ),
    "library.py": ("import json\njson.loads('x')  # HERE", "JSONDecodeError: Expecting value"),
    "Index.java": (
        "class Index {\n static int[] a = new int[3];\n static int b = a[5]; // HERE\n public static void main(String[] x) {} }",
        "Index 5 out of bounds for length 3",
    ),
    "Reads.java": (
        "class Reads { public static void main(String[] x) {\n var in = new java.util.Scanner(System.in);\n in.nextBoolean(); // HERE\n} }",
        "InputMismatchException",
    ),
    "null.cs": (
        "class A { static void Main() {\n string s = null;\n s.Trim(); // HERE\n System.Console.Write(1);\n} }",
        "NullReferenceException",
    ),
    "my null.js": ("const a = [];\na[1][2] = 3; // HERE", "TypeError: Cannot set properties"),
    "index.go": (
        "package main\nfunc main() {\n\tvar a []int\n\ta[1] = 1 // HERE\n}",
        "index out of range [1] with length 0",
    ),
    "index.rs": (
        'fn main() {\n  let a = vec![0; 3];\n  print!("{}", a[a.len()]); // HERE\n}',
        "the len is 3 but the index is 3",
    ),
}
NOT_COMPILED = {
    "typo.cpp": (f"{CPP}int main() {{\n  typo(); // HERE\n}}", "typo"),
    "typo.py": ("x = 1\nif x  # HERE\n  pass", "SyntaxError"),
    "Typo.java": ("class Typo {\n int n = typo; // HERE\n}", "cannot find symbol"),
    "typo.cs": ("class A { static void Main() {\n typo(); // HERE\n} }", "CS0103"),
    "typo.js": ("let a = 1;\nlet = = 2; // HERE", "SyntaxError"),
    "typo.go": ("package main\nfunc main() {\n\ttypo() // HERE\n}", "undefined: typo"),
    "typo.rs": ("fn main() {\n  let unused = 1;\n  typo(); // HERE\n}", "cannot find function"),
}
PROGRAMS = NATIVE | ENDLESS | RAISED | NOT_COMPILED
QUICK = ("queue.c", "loop.py", "index.py", "typo.py")


def checked(judge, name, source, *options):
    need(detect({name: source.encode()}).language.id)
    write_files(".", {name: source, "in": MAZE})
    return judge("check", "tiny", name, "--input", "in", *options)


def assert_located(judge, name, *options):
    source, words = PROGRAMS[name]
    found = checked(judge, name, source, "--json", *options).json
    line, location = source[: source.index("HERE")].count("\n") + 1, found["location"]
    assert location, found
    assert (location["file"], location["line"]) == (name, line), location
    assert location["message"].startswith(f"Line {line} ") and words in location["message"]


@pytest.mark.parametrize(
    "name", [pytest.param(e, marks=() if e in QUICK else pytest.mark.slow) for e in PROGRAMS]
)
def test_the_line_is_found(judge, name):
    assert_located(judge, name)


@pytest.mark.slow
@pytest.mark.parametrize("level", ["landlock", "none"])
@pytest.mark.parametrize("name", ["queue.c", "sizeof.c", "grows.cpp"])
def test_the_sanitizers_run_at_every_level(judge, name, level):
    assert_located(judge, name, "--isolation", level)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["null.cs", "loop.cs", "typo.cs"])
def test_under_mono(judge, mono, name):
    assert_located(judge, name)


def with_compilers(monkeypatch, folder, **commands):
    for name, command in commands.items():
        script = write_files(folder / "bin", {name: f"#!/bin/sh\n{command}\n"}) / name
        script.chmod(0o755)
    for each in (folder, folder / "bin"):
        each.chmod(0o755)
    monkeypatch.setenv("PATH", f"{folder / 'bin'}:{os.environ['PATH']}")


@pytest.fixture
def as_on_a_mac(monkeypatch, tmp_path_factory):
    """There `g++` is Clang with libc++, which has no <bits/stdc++.h>."""
    need_program("clang++")
    commands = {"gcc": 'exec clang "$@"', "g++": 'exec clang++ -stdlib=libc++ "$@"'}
    with_compilers(monkeypatch, tmp_path_factory.mktemp("mac"), **commands)


@pytest.mark.slow
def test_check_with_clang_and_libcxx(judge, as_on_a_mac):
    everything = "#include <bits/stdc++.h>\n" + solution("AC/bfs.cpp")
    done = checked(judge, "a.cpp", everything, "--json").json
    assert done["verdict"] == "AC" and "clang" in done["toolchain"]
    assert done["repairs"] == ["supplied <bits/stdc++.h>"]
    write_files(".", {"b.cpp": solution("WA/depth_first.cpp")})
    assert judge("check", "tiny", "b.cpp", "--json").json["diagnosis"]["code"] == "not-shortest"


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["queue.c", "rows.cpp", "sizeof.c", "null.c", "vector.cpp", "grows.cpp", "typo.cpp"]
)
def test_the_line_is_found_with_clang_and_libcxx(judge, as_on_a_mac, name):
    if name == "vector.cpp":  # This libc++ checks no index, and the empty vector has no memory.
        found = checked(judge, name, PROGRAMS[name][0], "--json").json["location"]
        assert found["line"] == 7
    else:
        assert_located(judge, name)


@pytest.mark.slow
def test_without_a_sanitizer_what_can_be_said_is_said(judge, monkeypatch, tmp_path_factory):
    need("c")
    refusing = (
        'case "$*" in *-fsanitize*) echo "cannot find -lasan" >&2; exit 1;; esac\nexec cc "$@"'
    )
    with_compilers(monkeypatch, tmp_path_factory.mktemp("bare"), gcc=refusing)
    assert_located(judge, "loop.c")
    assert_located(judge, "warns.c")
    write_files(".", {"a.c": PROGRAMS["null.c"][0]})
    found = judge("check", "tiny", "a.c", "--json").json
    assert (found["location"], found["diagnosis"]["code"]) == (None, "bad-memory")


@pytest.mark.slow
def test_a_local_array_that_is_never_cleared(judge):
    need("c")
    dirty = (
        "void dirty(void) { volatile char junk[999]; for (int i = 0; i < 999; i++) junk[i] = 1; }"
    )
    uses = f'void solve(int n) {{\n  char seen[500];\n  seen[n] = 0;\n  puts(seen[n + 9] ? "No" : {ANSWER});\n}}'
    source = f"{C}__attribute__((noinline)) {dirty}\n__attribute__((noinline)) {uses}\n{READS}  dirty(); solve(n);\n}}"
    location = checked(judge, "a.c", source, "--json").json["location"]
    assert location["line"] in (6, 8) and "seen" in location["message"]


@pytest.mark.slow
def test_a_harmless_read_beside_a_named_mistake_is_not_blamed(judge):
    need("cpp")
    peeks = "int row[4]; int peek = [] { volatile int at = -1; return row[at]; }();\n"
    write_files(".", {"a.cpp": peeks + solution("WA/depth_first.cpp")})
    found = judge("check", "tiny", "a.cpp", "--json").json
    assert (found["diagnosis"]["code"], found["location"]) == ("not-shortest", None)


def test_a_line_of_a_helper_or_of_a_cell(judge):
    write_files("lab", {"main.py": "import walk\ninput()", "walk.py": "\nwhile True: pass"})
    Path("in").write_text(MAZE)
    found = judge("check", "tiny", "lab", "--input", "in", "--json").json["location"]
    assert (found["file"], found["line"]) == ("walk.py", 2)
    shown = checked(judge, "a.ipynb", solution("RE/past_the_edge.ipynb")).out
    assert "Where, in a.ipynb\nLine 14 of code cell 2 uses maze[r][3]" in shown
    assert "14 | if 0 <= r < rows and 0 <= c <= cols" in shown


def test_a_students_words_stay_text(judge):
    source = "raise ValueError('\\x1b[2J<b>{line}')  # \x1b[31m<i>"
    done = checked(judge, "a.py", source, "--html", "report.html", "--lang", "zh")
    page = Path("report.html").read_text()
    assert "\x1b" not in done.out + page and "<b>" not in page and "<i>" not in page
    assert "第 1 行出错" in done.out and "&lt;b&gt;{line}" in page


def test_a_line_is_found_for_a_class_on_a_public_input_alone(judge):
    """One fails only on a hidden case, and would quote it."""
    judge("grade", "tiny", write_files("class", {"ann.py": RIGHT}))
    hidden = judge("case", "show", "tiny", "detour-01", "--json").json["input"]
    spy = (
        f"import sys, io\ntext = sys.stdin.read()\nif text == {hidden!r}: raise ValueError(text)\n"
    )
    spy += f"sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()))\n{RIGHT}"
    write_files("class", {"bo.py": spy, "cy.py": "x = 1\nx.y"})
    students = judge("grade", "tiny", "class", "--json").students
    assert (students["bo"]["verdict"], students["bo"]["location"]) == ("RE", None)
    assert students["cy"]["location"]["line"] == 2


PIECES = ["for", "while", "do", "loop", "f", "fn f", "(", ")", "{", "}", ";", "\n", "#", '"', " "]


@given(
    st.sampled_from(["a.c", "A.java", "a.cs", "a.js", "a.go", "a.rs"]),
    st.lists(st.sampled_from(PIECES), max_size=40).map("".join),
)
def test_counting_loops_moves_no_line(name, text):
    copy = loops.counted(detect({name: text.encode()})).entry.text.split("\n")
    for before, after in zip(text.split("\n"), copy, strict=False):
        remaining = iter(after)
        assert all(character in remaining for character in before)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", "def shortest_path(grid):\n    while True: pass"),
        (
            "a.ipynb",
            json.dumps(
                {
                    "cells": [
                        {"cell_type": "code", "source": "def shortest_path(grid):\n    grid[999]"}
                    ]
                }
            ),
        ),
    ],
)
def test_the_line_of_a_function_is_the_students_and_not_the_drivers(judge, name, source):
    write_files(".", {name: source, "in": "1 2\n0 0\n"})
    location = judge("check", "maze-function", name, "--input", "in", "--json").json["location"]
    assert (location["file"].partition(".")[2], location["line"]) == (name[2:], 2)


def test_a_notebook_is_shown_cell_by_cell_with_the_line_of_its_fault(judge):
    judge("grade", "tiny", write_files("class", {"ann.ipynb": solution("RE/past_the_edge.ipynb")}))
    teacher = Teacher().client
    link = re.search(r'href="([^"]*\bann)"', teacher.get("/problems/tiny/class").text)[1]
    page = teacher.get(link).text
    assert "Line 14 of code cell 2" in page and "<h3>Code cell 4</h3>" in page
    assert "cell_type" not in page
    assert page.count('class="line faulty"') == 1
    cell = page.partition("<h3>Code cell 2</h3>")[2].partition('class="line faulty"')[0]
    assert cell.count('<span class="line') == 13 and '<span class="k">' in cell
