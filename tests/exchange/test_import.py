import os
import re
import shutil
import tomllib
from pathlib import Path

import pytest

from tests.downloads import write_zip
from tests.support import DATA, write_files

CASES = {
    "data/sample/1.in": "1\n", "data/sample/1.ans": "0.5\n",
    "data/secret/easy/1.in": "2\n", "data/secret/easy/1.ans": "1\n",
    "data/secret/easy/2.in": "4\n", "data/secret/easy/2.ans": "2\n",
    "data/secret/hard/1.in": "7\n", "data/secret/hard/1.ans": "3.5\n",
    "submissions/accepted/half.py": "print(int(input()) / 2 + 1e-9)",
    "submissions/accepted/half.hs": "main = pure ()",
    "submissions/wrong_answer/floor.py": "print(int(input()) // 2)",
    "input_validators/v.py": "",
}  # fmt: skip
LEGACY = CASES | {
    "problem.yaml": "type: scoring\nvalidator_flags: float_tolerance 1e-6\nlimits:\n  memory: 512\n",
    "problem_statement/problem.en.tex": "\\problemname{Half}\nHalve it.\n\\section*{Input}\nA number.",
    "data/secret/easy/testdata.yaml": "accept_score: 20\ngrader_flags: always_accept\n",
    "data/secret/hard/testdata.yaml": "accept_score: 60\ngrader_flags: min\n",
}
CURRENT = CASES | {
    "problem.yaml": "problem_format_version: 2025-09\ntype: [scoring]\nname: {en: Half, sv: Halva}\nuuid: x\nlimits: {time_limit: 1.5, memory: 512}\n",
    "statement/problem.en.md": "Halve it.\n\n## Input\nA number.",
    "data/sample/test_group.yaml": "output_validator_args: [float_tolerance, '1e-6']",
    "data/secret/test_group.yaml": "output_validator_args: [float_tolerance, '1e-6']",
    "data/secret/easy/test_group.yaml": "max_score: 40\nscore_aggregation: sum",
    "data/secret/hard/test_group.yaml": "max_score: 60",
}


@pytest.mark.parametrize("files", [LEGACY, CURRENT], ids=["legacy", "2025-09"])
def test_a_kattis_package(judge, files):
    done = judge(
        "problem", "import", write_zip("half.zip", {f"half/{n}": d for n, d in files.items()})
    )
    assert "1 case in samples, 2 cases in easy, 1 case in hard" in done.out
    assert re.search(r"Skipped submissions/accepted/\w+\.\w+, input_validators/", done.out)
    shown = judge("problem", "show", "half", "--json").json
    assert (shown["title"], shown["limits"]["memory_mib"]) == ("Half", 512)
    assert (
        shown["limits"]["cpu_seconds"] == (1.5 if files is CURRENT else 2)
        and "## Input" in shown["statement"]
    )
    assert [(each["weight"], each["all_or_nothing"]) for each in shown["groups"]] == [
        (0, False),
        (40, False),
        (60, True),
    ]
    tried = judge("problem", "audit", "half", "--json").json["solutions"]
    assert [(each["verdict"], each["score"], each["as_expected"]) for each in tried] == [
        ("AC", 100, True),
        ("WA", 40, True),
    ]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (LEGACY | {"problem.yaml": "validation: custom interactive"}, "an interactive problem"),
        (
            CURRENT | {"problem.yaml": "problem_format_version: 2025-09\ntype: multi-pass"},
            "a multi-pass problem",
        ),
        (CURRENT | {"problem.yaml": "problem_format_version: 2031-01"}, "2031-01"),
        (LEGACY | {"problem.yaml": "validation: custom score"}, "validator gives scores"),
        (LEGACY | {"problem.yaml": "validation: custom"}, "output_validators/ is empty"),
        (LEGACY | {"problem.yaml": "a: [\nb"}, "problem.yaml, line 2"),
        (LEGACY | {"problem.yaml": "limits: 5"}, "wrong shape"),
        (LEGACY | {"problem.yaml": "validator_flags: fuzzy"}, "flag fuzzy"),
        (
            LEGACY
            | {
                "data/secret/easy/x/testdata.yaml": "accept_score: 5",
                "data/secret/easy/x/1.in": "",
                "data/secret/easy/x/1.ans": "",
            },
            "cannot score the group",
        ),
        (
            CURRENT
            | {
                "data/secret/test_group.yaml": CURRENT["data/secret/test_group.yaml"]
                + "\nscore_aggregation: min"
            },
            "not the sum",
        ),
        (
            {
                "1.in": "1",
                "1.out": "2",
                "spj.py": "import sys; sys.exit(open(sys.argv[3]).read() != '2\\n')",
            },
            "accepts nonsense",
        ),
        ({"1.in": "1", "1.out": "2", "checker/v/v.py": ""}, "protocol"),
        (LEGACY | {"graders/g.py": ""}, "custom grader"),
        (LEGACY | {"include/cpp/main.cpp": ""}, "included code"),
        (LEGACY | {"data/secret/9.in": ""}, "9.in has no .ans"),
        (CURRENT | {"data/secret/hard/1.yaml": "args: [x]"}, "arguments"),
        (
            CURRENT | {"data/secret/hard/1.yaml": "output_validator_args: [case_sensitive]"},
            "different validator flags",
        ),
        (
            CURRENT | {"data/secret/hard/test_group.yaml": "require_pass: secret/easy"},
            "needs other groups",
        ),
        (CURRENT | {"output_validator/run": ""}, "build or run script"),
        (CURRENT | {"output_validator/v.py": "def"}, "does not build"),
        ({"1.in": "", "1.out": "", "interactor.cpp": ""}, "an interactive problem"),
        ({"notes.txt": ""}, "no pairs"),
        ({"1.in": "", "../1.out": ""}, "leaves the archive"),
    ],
)
def test_what_cannot_be_honoured_is_refused_by_name(judge, files, message):
    done = judge("problem", "import", write_zip("half.zip", files))
    assert done.status == 2 and message in done.err
    assert not Path("problems/half").exists() and not Path("judge.db").exists()


def test_a_link_is_followed_only_within_the_package(judge):
    write_files("half", LEGACY)
    for suffix in (".in", ".ans"):
        os.symlink(f"../easy/2{suffix}", f"half/data/secret/hard/2{suffix}")
    assert "2 cases in hard" in judge("problem", "import", "half").out
    os.symlink("../../../problems/tiny/problem.toml", "half/data/secret/3.in")
    assert "3.in is a link" in judge("problem", "import", "half", "--name", "other").err


@pytest.mark.parametrize(
    "shape",
    [
        "{}.in {}.out",
        "t/{}.IN t/{}.ANS",
        "input{}.txt output{}.txt",
        "input/input0{}.txt output/output0{}.txt",
        "in/{}.txt out/{}.txt",
        "sum.in{} sum.out{}",
        "tests/0{} tests/0{}.a",
        "a{}.in a{}.out",
        "case {}/in.txt case {}/out.txt",
    ],
)
def test_pairs_under_their_usual_names(judge, shape):
    input, answer = (
        shape.split(" ") if shape.count(" ") == 1 else ("case {}/in.txt", "case {}/out.txt")
    )
    files = {
        name.format(n): f"{word} {n}\r\n"
        for n in (10, 2, 1)
        for name, word in ((input, "in"), (answer, "out"))
    }
    done = judge(
        "problem", "import", write_zip("lab.zip", files | {input.format(7): "", "readme.md": ""})
    )
    assert f"Paired {input.format(2)} with {answer.format(2)}." in done.out
    assert (
        f"Skipped {input.format(7)}: it has no answer" in done.out
        and "Skipped readme.md" in done.out
    )
    shown = [
        judge("case", "show", "lab", each["name"], "--json").json
        for each in judge("case", "list", "lab", "--json").json
    ]
    assert [(each["input"], each["answer"]) for each in shown] == [
        (f"in {n}\n", f"out {n}\n") for n in (1, 2, 10)
    ]


def test_pairs_with_samples_and_two_answers_for_one_input(judge):
    files = dict.fromkeys(
        ["sample1.in", "sample1.out", "1.in", "1.out", "2.in", "2.out", "2.ans"], "1"
    )
    assert (
        "Skipped 2.in: one of several" in judge("problem", "import", write_files("lab", files)).out
    )
    groups = tomllib.loads(Path("problems/lab/problem.toml").read_text())["groups"]
    assert groups == [{"name": "samples", "sample": True}, {"name": "tests", "weight": 1}]


def weights_of(judge, name):
    groups = judge("problem", "show", name, "--json").json["groups"]
    return {each["name"]: (each["weight"], each["all_or_nothing"]) for each in groups}


def draft(changes):
    shutil.copytree(DATA / "draft-package", "draft")
    return write_files("draft", changes)


def test_a_draft_keeps_the_scores_of_its_old_keys(judge):
    judge("problem", "import", draft({}))
    assert weights_of(judge, "draft") == {"easy": (50, True), "hard": (50, True)}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        (
            {"data/secret/easy/testdata.yaml": "scoring: {score: 50}"},
            "easy/testdata.yaml has scoring",
        ),
        ({"data/secret/easy/test_group.yaml": "max_score: 10"}, "has max_score"),
        ({"data/secret/easy/testdata.yaml": "reject_score: 5"}, "reject_score"),
        ({"data/secret/easy/testdata.yaml": "grader_flags: median"}, "median is not known"),
        ({"data/secret/testdata.yaml": "grader_flags: min"}, "not the sum of its groups"),
        ({"problem.yaml": "type: scoring\ngrading: {objective: min}"}, "least score"),
        (
            {
                "data/secret/easy/testdata.yaml": "max_score: 30",
                "data/secret/hard/testdata.yaml": "",
            },
            "hard has no max_score",
        ),
    ],
)
def test_no_way_of_scoring_is_passed_over(judge, changes, message):
    done = judge("problem", "import", draft(changes))
    assert done.status == 2 and message in done.err


def test_a_time_limit_file_a_linked_statement_and_a_program_that_runs_out_of_memory(judge):
    hog = "data = b'1' * (200 << 20)\nimport time; time.sleep(1)"
    metadata = (DATA / "draft-package/problem.yaml").read_text() + "limits: {memory: 64}\n"
    package = draft(
        {".timelimit": "3.5\n", "problem.yaml": metadata, "submissions/run_time_error/hog.py": hog}
    )
    (package / "problem.pdf").symlink_to("../build/problem.pdf")
    done = judge("problem", "import", package)
    assert "Skipped problem.pdf" in done.out and "no time limit" not in done.out
    assert judge("problem", "show", "draft", "--json").json["limits"]["cpu_seconds"] == 3.5
    audited = judge("problem", "audit", "draft", "--json")
    assert audited.status == 0 and audited.json["solutions"][0]["verdict"] == "MLE"
