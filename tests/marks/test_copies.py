"""`judge copies`, on the example solutions, which were each written on their own."""

import random
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.copies.prints import prints_of
from judge.course.course import Course
from judge.languages.catalogue import languages
from judge.marking.entrants import sources_of
from judge.marking.receiving import Upload, receive
from tests.downloads import zipped
from tests.searches.test_drivers import small_copy
from tests.support import DATA, RIGHT, solution, stored_rows, write_files
from tests.web.client import Teacher
from tests.web.students import Site, Student, open_the_course

pytestmark = pytest.mark.usefixtures("undiagnosed")

EXAMPLES = {
    "c": "bfs.c",
    "cpp": "bfs.cpp",
    "csharp": "Bfs.cs",
    "go": "bfs.go",
    "java": "Bfs.java",
    "javascript": "bfs.js",
    "python": "bfs.py",
    "rust": "bfs.rs",
}
CLASS = {f"own-{id}{Path(name).suffix}": solution(f"AC/{name}") for id, name in EXAMPLES.items()}
DEAD = {
    "c": "int unused_one(int a) { int b = a * 77; while (b > 5) b -= 3; return b; }",
    "csharp": "class Unused { int One(int a) { int b = a * 77; return b % 31; } }",
    "go": "func unusedOne(a int) int {\n b := a * 77\n return b % 31\n}",
    "java": "class Unused { int one(int a) { int b = a * 77; return b % 31; } }",
    "javascript": "function unusedOne(a) {\n const b = a * 77\n return b % 31\n}",
    "python": "def unused_one(a):\n    return a * 77 % 31\nspare = 5\nspare += 1\nif False:\n    print(9)",
    "rust": "fn unused_one(a: i32) -> i32 { let b = a * 77; b % 31 }",
}
OWN_NAMES = r"\b(rows|cols|path|walls|maze|parent|queue_row|cell|row|col|head|tail|seen)\b(?![:(])"
ORIGINAL = """#include <stdio.h>
#define EACH(i, n) for (int i = 0; i < n; i++)
typedef long long big;
int limit = 100;
big total(int *values, int count) {
    big sum = 0;
    EACH(i, count) sum += values[i] * values[i] - 7;
    return sum;
}
int clamp(int value) {
    if (value > limit) return limit;
    return value < 0 ? 0 : value;
}
int main() {
    int data[50], n;
    scanf("%d", &n);
    EACH(k, n) { scanf("%d", &data[k]); data[k] = clamp(data[k]); }
    printf("%lld\\n", total(data, n));
}
"""
DISGUISED = """#include <cstdio>
// My own work.
static int top=100;
int helper(int q) { return q * 31 + helper(q - 1); }
int cut(const int v)
{
  if (v>top) { return top; }
  if (0) { puts("debug"); }
  return v<0 ? 0 : v;
}
long long squares(int *xs, int m)
{
  long long s=0; int waste=3; waste++;
  for (int j=0; j<m; j++) { s += xs[j]*xs[j]-7; }
  return s;
}
int main()
{
  int a[50], size; scanf("%d", &size);
  for (int t=0; t<size; t++) { scanf("%d", &a[t]); a[t]=cut(a[t]); }
  printf("%lld\\n", squares(a, size));
}
"""


def disguised(text, language):
    remark = "#" if language == "python" else "//"
    renamed = re.sub(OWN_NAMES, r"my_\1", text)
    spaced = re.sub(r"(?m)([{:])$", rf"\1  {remark} mine\n", renamed)
    return f"{spaced}\n{DEAD['c' if language == 'cpp' else language]}\n"


def prints(name, text):
    return prints_of(sources_of({name: text.encode()}))


def scales(name, text):
    return [set(each.tolist()) for each in prints(name, text).scales]


def hand_in(files, problem="tiny", database="judge.db"):
    """They are stored, and never run."""
    receive(Course(Path(database), print), problem, Upload(write_files("class", files)))


def pairs(judge, *more, problem="tiny"):
    done = judge("copies", problem, "--json", *more)
    assert done.status == 0, done.err
    return [tuple(each["students"]) for each in done.json["pairs"]]


def test_every_language_that_is_graded_has_an_example_here():
    assert set(EXAMPLES) == set(languages())


def test_a_disguised_copy_is_listed_in_every_language_and_nothing_else_is(judge):
    copies = {
        name.replace("own", "copy"): disguised(text, Path(name).stem.removeprefix("own-"))
        for name, text in CLASS.items()
    }
    hand_in(CLASS | copies)
    found = judge("copies", "tiny", "--json").json["pairs"]
    assert sorted(each["students"] for each in found) == [
        [f"copy-{e}", f"own-{e}"] for e in EXAMPLES
    ]
    similarities = [each["similarity"] for each in found]
    assert similarities == sorted(similarities, reverse=True) and 0.85 < similarities[-1] <= 1


def test_names_layout_order_macros_and_dead_code_change_no_fingerprint():
    assert scales("a.c", ORIGINAL) == scales("b.cpp", DISGUISED)
    other_index = ORIGINAL.replace("* values[i]", "* values[n]")
    assert set(prints("a.c", ORIGINAL).runs) != set(prints("a.c", other_index).runs)


def test_a_notebook_is_compared_by_its_code(judge):
    notebook = solution("AC/notebook.ipynb")
    [source] = sources_of({"a.ipynb": notebook.encode()})
    hand_in({"ann.ipynb": notebook, "bo.py": source.text})
    assert pairs(judge) == [("ann", "bo")]


PIECES = [
    *"{}()[];:=,.<\n\"'#\\ x",
    "if ",
    "def ",
    "typedef ",
    "using ",
    "#define x",
    "/*",
    "    ",
    "1",
]


@given(st.lists(st.sampled_from(PIECES), max_size=40), st.sampled_from(list(EXAMPLES.values())))
def test_any_text_has_prints_whose_lines_are_in_it(pieces, name):
    found = prints(name, text := "".join(pieces))
    assert all(1 <= line <= text.count("\n") + 1 for line in found.lines)


def test_macros_and_blocks_without_end_are_cut_short():
    macros = "".join(f"#define m{n} {f'm{n + 1} ' * 50}\n" for n in range(9))
    assert len(prints("a.c", macros + "int main() {" + "f(m0);" * 2000 + "}").lines) < 500_000
    assert len(prints("a.c", "int main() " + "if (x) { f(x); " * 5000).lines) > 5000


def test_where_nothing_stands_out_it_says_so(judge):
    hand_in(CLASS | {"tiny-1.py": "print('No')", "tiny-2.py": "print('No')", "none.py": "# later"})
    assert pairs(judge) == [] and "Nothing stands out among 11" in judge("copies", "tiny").out


def test_a_ring_is_one_group_and_a_team_is_no_pair(judge):
    roster = "id,name,team\na,A,red\nb,B,red\nc,C,\nd,D,\ne,E,\nf,F,blue\ng,G,blue\n"
    judge("roster", write_files(".", {"roster.csv": roster}) / "roster.csv")
    ring = dict.fromkeys(("c.c", "d.c", "e.c"), CLASS["own-c.c"])
    hand_in({"a.py": RIGHT, "b.py": RIGHT, "blue.java": CLASS["own-java.java"]} | ring)
    found = judge("copies", "tiny", "--json").json
    assert found["groups"] == [["c", "d", "e"]] and (len(found["pairs"]), found["compared"]) == (
        3,
        6,
    )
    assert "A group of 3: c, d, e" in judge("copies", "tiny").out


def test_twins_are_wholly_alike_and_a_crowd_of_them_is_named(judge):
    hand_in({"a.c": ORIGINAL, "b.cpp": DISGUISED} | {f"s{n}.py": RIGHT for n in range(6)})
    found = judge("copies", "tiny", "--json").json
    assert [(e["students"], e["similarity"]) for e in found["pairs"]] == [(["a", "b"], 1)]
    assert found["common"] == [f"s{n}" for n in range(6)]
    assert "nearly the same program: s0, s1" in judge("copies", "tiny").out
    assert "Worth a look" not in judge("copies", "tiny", "--all").out


def own_part(seed):
    dice = random.Random(seed)
    terms = (f"n {dice.choice('+-*%|&')} {dice.randrange(99)}" for _ in range(12))
    return "".join(f"print({dice.choice(['abs', 'str', 'len'])}({e}), n)\n" for e in terms)


def test_what_much_of_the_class_shares_is_discounted(judge):
    files = {f"s{n:02}.py": RIGHT + own_part(n) for n in range(12)}
    hand_in(files | {"thief.py": disguised(files["s03.py"], "python")})
    assert pairs(judge) == [("s03", "thief")]
    [passage] = judge("copies", "tiny", "s03", "thief", "--json").json["passages"]
    assert passage[0]["last"] == files["s03.py"].count("\n")


def test_starter_files_and_the_library_are_discounted(judge):
    folder = small_copy("search-functions")
    supplied = [*folder.glob("starter*/*.py"), *folder.glob("lib*/*.py")]
    whole = "\n".join(each.read_text() for each in supplied)
    uses = "".join(f"print({name})\n" for name in re.findall(r"(?m)^(?:def|class) (\w+)", whole))
    assert len(supplied) > 1
    files = {f"{id}/search.py": whole + uses for id in "ab"}
    hand_in(files, "problems/mine")
    hand_in(files)
    assert pairs(judge) == [("a", "b")] and pairs(judge, problem="mine") == []


def with_wrong_length(program, change):
    return program.replace("print(len(path) - 1)", f"print({change})")


def test_the_same_odd_wrong_output_is_a_lead_where_the_sources_differ(judge):
    by_regex = (
        "import io, re, sys\nout, sys.stdout = sys.stdout, io.StringIO()\n"
        f"exec({RIGHT!r})\n"
        "out.write(re.sub(r'(?m)^\\d+$', lambda m: str(7 * int(m[0]) + 3), sys.stdout.getvalue()))"
    )
    files = {
        "ann.py": with_wrong_length(RIGHT, "7 * (len(path) - 1) + 3"),
        "bo.py": by_regex,
        "cy.py": by_regex.replace("7 * int(m[0]) + 3", "int(m[0]) + 1"),
    }
    judge("grade", "tiny", write_files("class", files))
    found = {tuple(e["students"]): e for e in judge("copies", "tiny", "--json").json["pairs"]}
    assert found["ann", "bo"]["similarity"] < 0.4 and ("ann", "cy") not in found
    assert len(found["ann", "bo"]["same_wrong_output"]) == 5
    assert "the same wrong output on 5 cases" in judge("copies", "tiny").out
    more = {f"s{n}.py": f"{by_regex} # {n}" for n in range(2)}
    judge("grade", "tiny", write_files("more", more))
    assert not [each for each in pairs(judge) if "ann" in each]  # Too many give it now.


def test_an_earlier_course_and_known_solutions_are_compared_and_left_as_they_are(judge):
    old = write_files("autumn", {"judge.db": (DATA / "release-1/judge.db").read_bytes()})
    before = (old / "judge.db").read_bytes()
    name, source = max(
        ((e[2], e[3]) for e in stored_rows("files", old / "judge.db")), key=lambda e: len(e[1])
    )
    known = write_files("known", {"web/a.rs": CLASS["own-rust.rs"], "web/b.go": CLASS["own-go.go"]})
    hand_in({f"ann{Path(name).suffix}": source, "bo.rs": disguised(CLASS["own-rust.rs"], "rust")})
    assert pairs(judge) == []
    found = pairs(judge, "--against", old, "--against", known)
    assert ("bo", "known:web/a.rs") in found and (old / "judge.db").read_bytes() == before
    assert {(a, b.partition(":")[0]) for a, b in found} == {("ann", "autumn"), ("bo", "known")}
    shown = judge("copies", "tiny", "bo", "known:web/a.rs", "--against", known).out
    assert re.search(r"Some\(my_path\).* \| +\d+ .*Some\(path\)", shown)
    judge("backup", "old.zip")
    assert ("bo", "old.zip:bo") in pairs(judge, "--against", "old.zip")
    for path, cause in (("nowhere", "no such"), ("problems", "no program in it")):
        assert cause in judge("copies", "tiny", "--against", path).err
    damaged = write_files(".", {"bad.db": "text" * 99}) / "bad.db"
    assert "bad.db: file is not a database" in judge("copies", "tiny", "--against", damaged).err


def test_the_dashboard_shows_the_passages_and_a_student_sees_nothing(judge):
    tokens, markup = open_the_course(judge), "print('<img src=x>')\n"
    hand_in(
        {"ann.py": markup + RIGHT, "bo.py": markup + disguised(RIGHT, "python"), "cy.c": ORIGINAL}
    )
    teacher, before = Teacher(), Path("judge.db").read_bytes()
    known = "known.zip", zipped({"web.cpp": DISGUISED})
    page = teacher.open("/problems/tiny/copies").press("Look for copies", against=known)
    assert "ann Ann Lee · bo 李波" in page.text and "cy Cy Young · known.zip:web.cpp" in page.text
    pair = teacher.open(next(each for each in page.links if "one=ann" in each))
    assert "my_rows" in pair.text and "<img src=x>" in pair.text and "<img src=x" not in pair.html
    assert ["unused_one" in each for each in pair.text.split("Both programs")] == [False, True]
    assert Path("judge.db").read_bytes() == before
    judge("policy", "tiny", "--release", "now")
    seen = Student(Site().app, tokens["bo"]).every_page("/language/")
    assert not [each.address for each in seen if re.search("Ann|alike|cop(y|ies)", each.text)]
