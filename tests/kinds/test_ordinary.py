import os
import subprocess
from importlib import resources
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.kinds.ordinary.format import OrdinaryFormat
from judge.kinds.ordinary.tokens import TokenChecker
from tests.support import need, write_files

ADD = "print(sum(map(int, open(0).read().split()[1:])))"


@pytest.mark.parametrize(
    ("answer", "output", "format", "code"),
    [
        ("Yes 3\n", "\ufeffyes\r\n\r\n3", {}, "accepted"),
        ("Yes\n", "yes\n", {"case_sensitive": True}, "wrong-token"),
        ("1 2\n", "1\n", {}, "missing-token"),
        ("1\n", "1\n2\n", {}, "trailing-text"),
        ("1\n", " ", {}, "no-output"),
        ("1.0\n", "1\n", {}, "wrong-token"),
        ("1000\n", "1.0009e3\n", {"float_tolerance": 1e-3}, "accepted"),
        ("1000\n", "1000.9\n", {"float_absolute_tolerance": 1e-3}, "wrong-token"),
        ("0.5\n", "nan\n", {"float_tolerance": 1}, "wrong-token"),
        ("1 2\n", "1  2\n", {"space_change_sensitive": True}, "spacing"),
    ],
)
def test_tokens(answer, output, format, code):
    assert TokenChecker(OrdinaryFormat(**format)).check("", answer, output.encode()).code == code


TEXTS = st.lists(
    st.sampled_from(["a", "A", "1", "1.0", "1.04", "1e0", "-0", "0", ".5", " ", " ", "\n"]),
    max_size=4,
).map("".join)
FLAGS = st.sampled_from(
    [
        {},
        {"case_sensitive": True},
        {"space_change_sensitive": True},
        {"float_tolerance": 0.05},
        {"float_relative_tolerance": 0.05},
    ]
)


@settings(max_examples=400)
@given(TEXTS, st.data(), FLAGS)
@pytest.mark.slow
def test_tokens_agree_with_kattiss_default_validator(tmp_path_factory, answer, data, format):
    validator = resources.files(pytest.importorskip("problemtools")) / "support/default_validator"
    output = data.draw(
        TEXTS | st.sampled_from([answer.upper(), answer + "\n", answer.replace("1", "1.04")])
    )
    folder = write_files(tmp_path_factory.getbasetemp(), {"answer": answer})
    flags = [
        str(word)
        for key, value in format.items()
        for word in ([key] if value is True else [key, value])
    ]
    theirs = subprocess.run(
        [validator, os.devnull, folder / "answer", f"{folder}/", *flags], input=output.encode()
    )
    ours = TokenChecker(OrdinaryFormat(**format)).check("", answer, output.encode())
    assert (ours.code == "accepted") == (theirs.returncode == 42)


@pytest.mark.slow
def test_an_ordinary_problem_from_start_to_finish(judge):
    need("c")
    judge("problem", "new", "lab", "--from", "sum")
    write_files(
        ".",
        {
            "problems/lab/data/large/10.in": "2\r\n5 6",
            "problems/lab/data/large/2.in": "1 4\n",
            "extra.in": "1 9\n",
        },
    )
    assert "    1 2 3" in judge("problem", "show", "lab").out and not Path("judge.db").exists()
    assert judge("case", "add", "lab", "extra.in", "--group", "small").status == 0
    assert [each["name"] for each in judge("case", "list", "lab", "--json").json] == [
        "sample",
        "negative",
        "none",
        "extra",
        "2",
        "10",
        "overflow",
    ]
    assert (
        judge("case", "show", "lab", "10", "--json").json.items()
        >= {"input": "2\n5 6\n", "answer": "11\n"}.items()
    )
    assert judge("problem", "audit", "lab").status == 0

    write_files("class", {"ann.py": ADD, "bo.py": "print(0)"})
    students = judge("grade", "lab", "class", "--json").students
    assert [each["score"] for each in students.values()] == [100, 20]
    assert students["bo"]["counterexample"]["message"] == 'line 1: expected "6", found "0"'
    for words in (
        ("results", "lab"),
        ("replay", "lab", "bo", "2"),
        ("feedback", "lab", "-o", "out"),
    ):
        assert judge(*words).status == 0
    assert "3000000000" not in Path("out/bo.html").read_text()
    assert "needs a maze or a puzzle" in judge("case", "generate", "lab").err

    judge("kit", "lab", "-o", "lab.kit")
    assert "1000000000" not in Path("lab.kit").read_text()
    assert [judge("check", "lab.kit", f"class/{each}.py").status for each in ("ann", "bo")] == [
        0,
        1,
    ]
    assert judge("verify", "lab", "extra.in", "-", stdin="9").status == 0

    judge("case", "remove", "lab", "2")
    write_files("problems/lab/data/small", {"none.ans": "1\n"})
    assert judge("regrade", "lab", "--json").json["moves"][0]["cases"][0] == {
        "name": "none",
        "before": "AC",
        "after": "WA",
    }
    judge("problem", "export", "lab", "-o", "next")
    assert "Stored next with 6 cases" in judge("problem", "import", "next").err


def test_an_answer_that_cannot_be_had_names_its_file(judge):
    write_files("problems/lab", {"problem.toml": 'kind = "ordinary"', "data/a.in": "x"})
    assert "a.in: it has no .ans or .out file" in judge("case", "list", "lab").err
    write_files("problems/lab", {"solutions/AC/a.py": "int(input())"})
    assert "a.py: on a: ended with an uncaught ValueError" in judge("case", "list", "lab").err


# Any two numbers that add up to the input are right.
KATTIS = """import sys
wanted, words = int(open(sys.argv[1]).read()), sys.stdin.read().split()
assert sys.argv[4:] == ["strictly"] and words != ["crash"]
if words == ["zero"]: sys.exit(0)
open(sys.argv[3] + "judgemessage.txt", "w").write("they do not add up")
sys.exit(42 if sum(map(int, words)) == wanted else 43)
"""
TESTLIB = """#include <stdio.h>
#include <stdlib.h>
int main(int argc, char **argv) {
    int wanted, a, b;
    fscanf(fopen(argv[1], "r"), "%d", &wanted);
    if (fscanf(fopen(argv[2], "r"), "%d %d", &a, &b) != 2) return fputs("no numbers", stderr), 2;
    if (a < 0) return 3;
    return a + b == wanted ? 0 : (fputs("they do not add up", stderr), 1);
}
"""
SPLIT = {
    "data/samples/a.in": "5",
    "data/samples/a.ans": "2 3",
    "data/b.in": "9",
    "data/b.ans": "4 5",
}


def split_problem(protocol, checker, more=""):
    settings = f'kind = "ordinary"\n[format]\nchecker = "{protocol}"\nchecker_args = ["strictly"]\n{more}\n[grading]\npe_credit = 1'
    write_files("problems/split", SPLIT | checker | {"problem.toml": settings})


@pytest.mark.parametrize(
    ("protocol", "checker", "outputs"),
    [
        ("kattis", {"checker/check.py": KATTIS}, {"crash": ("JE", None), "zero": ("JE", None)}),
        ("testlib", {"checker/check.c": TESTLIB}, {"words": ("PE", 0), "-1 1": ("JE", None)}),
        (
            "testlib",
            {
                "checker/check.py": "import sys, decimal\na, b = map(decimal.Decimal, open(sys.argv[2]).read().split())\nprint('they do not add up')\nsys.exit(a + b != int(open(sys.argv[1]).read()))"
            },
            {"words": ("JE", None)},
        ),
    ],
)
def test_the_teachers_checker_decides_and_its_faults_are_no_zero(judge, protocol, checker, outputs):
    need("c")
    split_problem(protocol, checker)
    programs = {f"{text}.py": f"print({text!r})" for text in outputs}
    write_files(
        "class", programs | {"right.py": "print(1, int(input()) - 1)", "wrong.py": "print(1, 1)"}
    )
    students = judge("grade", "split", "class", "--json").students
    assert {id: (each["verdict"], each["score"]) for id, each in students.items()} == outputs | {
        "right": ("AC", 100),
        "wrong": ("WA", 0),
    }
    judge("feedback", "split", "-o", "pages")
    assert not [path for path in Path("pages").iterdir() if "check.py" in path.read_text()]
    assert students["wrong"]["cases"][0]["message"] == "the checker says: they do not add up"


def test_a_checker_is_isolated_and_stays_out_of_the_kit(judge):
    secret = Path(write_files(".", {"secret.txt": "x"}), "secret.txt").absolute()
    split_problem(
        "kattis",
        {
            "checker/c.py": f"import sys\nif 'nonsense' in input(): sys.exit(43)\ntry: open({str(secret)!r})\nexcept OSError: sys.exit(42)\nsys.exit(43)"
        },
    )
    write_files("class", {"ann.py": "print(1, 4)"})
    assert judge("grade", "split", "class", "--json").students["ann"]["verdict"] == "AC"
    control = judge(
        "grade",
        "split",
        write_files("other", {"bo.py": "print(1, 4)"}),
        "--json",
        "--isolation",
        "none",
    )
    assert control.students["bo"]["verdict"] == "WA"

    judge("kit", "split", "-o", "a.kit")
    done = judge("check", "a.kit", "class/ann.py")
    assert (
        "c.py" not in Path("a.kit").read_text()
        and done.status == 1
        and "has no checker" in done.err
    )
    split_problem("kattis", {}, "public_checker = true")
    judge("kit", "split", "-o", "a.kit")
    assert judge("check", "a.kit", "class/ann.py").status == 0


def test_a_checker_that_does_not_build_is_found_out_at_once(judge):
    split_problem("kattis", {})
    assert "needs a program in checker/" in judge("case", "list", "split").err
    split_problem("kattis", {"checker/c.py": "def"})
    assert "the checker does not build" in judge("case", "list", "split").err


def test_a_checker_that_accepts_anything_is_refused(judge):
    split_problem("kattis", {"checker/c.py": "raise SystemExit(42)"})
    assert "accepts nonsense" in judge("case", "list", "split").err


def answers(judge):
    names = [each["name"] for each in judge("case", "list", "lab", "--json").json]
    return {name: judge("case", "show", "lab", name, "--json").json["answer"] for name in names}


def test_an_added_case_follows_the_solution_and_keeps_its_name(judge):
    solution = {"solutions/AC/s.py": "print(abs(int(input())))"}
    write_files("problems/lab", solution | {"problem.toml": 'kind = "ordinary"'})
    write_files(".", {"x.in": "-5", "y.in": "-6", "y.ans": "6", "problems/lab/data/a/x.in": "1"})
    judge("case", "add", "lab", "x.in", "y.in", "y.ans")
    assert answers(judge) == {"x": "1\n", "added-x": "5\n", "y": "6\n"}
    judge("case", "remove", "lab", "x")
    write_files("problems/lab", {"solutions/AC/s.py": "print(input())"})
    assert answers(judge) == {"added-x": "-5\n", "y": "6\n"}

    Path("y.ans").write_text("-6")
    assert "y has another answer" in judge("case", "add", "lab", "y.in").err
    assert (
        "so leave out --sample"
        in judge("case", "add", "lab", "y.in", "--sample", "--group", "a").err
    )
    assert "so give --sample" in judge("case", "add", "lab", "y.in", "--group", "samples").err
    assert "y was hidden" in judge("case", "add", "lab", "y.in", "--sample").err
    assert "to hide it, remove it first" in judge("case", "add", "lab", "y.in").out
    listed = judge("case", "list", "lab", "--json").json
    assert {each["name"]: each["sample"] for each in listed} == {"y": True, "added-x": False}


def test_a_bundled_problem_gets_a_folder_for_an_added_case_and_keeps_the_others(judge):
    before = judge("case", "list", "sum", "--json").json
    write_files(".", {"x.in": "2\n5 6\n"})
    judge("case", "add", "sum", "x.in")
    assert judge("case", "list", "sum", "--json").json[:-1] == before
    assert judge("case", "show", "sum", "x", "--json").json["answer"] == "11\n"


def test_a_removed_case_stays_out_until_its_file_is_back(judge):
    judge("problem", "new", "lab", "--from", "sum")
    data = Path("problems/lab/data")
    assert "to overflow.in.removed" in judge("case", "remove", "lab", "overflow").err
    (data / "large").rename(data / "big")
    assert "overflow" not in answers(judge)
    write_files(data, {"big/overflow.in": "1 7", "big/overflow.ans": "7", "big/UP.IN": ""})
    remarks = judge("case", "list", "lab").err
    assert "Passed over data/big/UP.IN." in remarks and "big is not in problem.toml" in remarks
    assert answers(judge)["overflow"] == "7\n"


def test_an_exported_folder_still_follows_its_solution(judge):
    files = {"solutions/AC/s.py": "print(int(input()) + 1)", "data/a/x.in": "1", "data/a/y.in": "2"}
    write_files("problems/old", files | {"problem.toml": 'kind = "ordinary"'})
    assert judge("case", "add", "old", stdin="7\r\n").status == 0
    judge("case", "remove", "old", "y")
    judge("problem", "export", "old", "-o", "export")
    judge("problem", "import", "export", "--name", "lab")
    assert answers(judge) == {"x": "2\n", "typed": "8\n"}
    write_files("problems/lab", {"solutions/AC/s.py": "print(input())"})
    Path("problems/lab/data/a/y.in.removed").rename("problems/lab/data/a/y.in")
    assert answers(judge) == {"x": "1\n", "y": "2\n", "typed": "7\n"}
