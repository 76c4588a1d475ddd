import re
from pathlib import Path

import pytest

from judge.course.course import Course
from judge.diagnosis import gaps
from judge.diagnosis.subject import Subject
from judge.kinds import registry
from judge.problems import suite
from tests.support import BOARD, NO_TRIVIAL, bundled, solution, swept, write_files


def statuses(done):
    return {each["code"]: each["status"] for each in done.json["mistakes"]}


@pytest.mark.parametrize(
    ("problem", "weak_case", "misses"),
    [
        (
            "maze",
            "0 0\n0 0\n",
            {"no-detours", "not-shortest", "trivial-case", "too-slow", "state-not-reset"},
        ),
        ("eight-puzzle", BOARD, {"wraps-edge", "not-shortest", "ignores-goal", "wrong-parity"}),
    ],
)
@pytest.mark.slow
def test_a_weak_suite_is_shown_its_gaps_and_fix_closes_them(judge, problem, weak_case, misses):
    judge("problem", "new", "lab", "--from", problem, "--empty")
    judge("case", "add", "lab", stdin=weak_case)
    weak = judge("problem", "audit", "lab", "--json")
    assert weak.status == 1 and statuses(weak)["reversed-path"] == "caught"
    assert misses <= {code for code, status in statuses(weak).items() if status == "missed"}

    fixed = judge("problem", "audit", "lab", "--fix", "--json")
    assert fixed.status == 0 and all(statuses(fixed)[code] == "caught" for code in misses)
    assert all(each["points"] > 0 for each in fixed.json["mistakes"] if each["status"] == "caught")
    cases = [
        each for each in judge("case", "list", "lab", "--json").json if each["group"] == "audit"
    ]
    sides = sorted(int(each["sizes"][0].split("x")[0]) for each in cases)
    for_mistakes = [name for name in fixed.json["added"] if not name.startswith("search-")]
    assert len(cases) == len(for_mistakes) and sides[len(sides) // 2] <= 6
    assert judge("problem", "audit", "lab", "--fix", "--json").json["added"] == []


def test_a_sample_without_points_catches_nothing(judge):
    judge("case", "remove", "tiny", "detour-01", "detour-02", "detour-03")
    assert statuses(judge("problem", "audit", "tiny", "--json"))["reversed-path"] == "missed"


def test_what_a_format_cannot_reveal_is_listed_as_such(judge):
    text = judge("problem", "audit", "poj3984", "--no-examples").out
    row = next(line for line in text.split("\n") if line.startswith("no-unsolvable-branch"))
    assert "cannot-reveal" in row and "the statement promises a solution" in row


@pytest.mark.slow
def test_the_teachers_own_solution_is_run(judge):
    write_files(
        ".", {"right.py": solution("AC/bfs.py"), "wrong.py": solution("WA/right_and_down.py")}
    )
    judge("problem", "audit", "tiny", "--fix")
    assert judge("problem", "audit", "tiny", "--solution", "right.py").status == 0
    wrong = judge("problem", "audit", "tiny", "--solution", "wrong.py")
    assert wrong.status == 1 and "UNEXPECTED" in wrong.out


@pytest.mark.slow
@pytest.mark.parametrize("name", ["maze", "eight-puzzle", "poj3984"])
@pytest.mark.parametrize("seed", swept("abc", "a"))
def test_no_seed_leaves_a_gap(name, seed):
    catalogue = registry.catalogue(bundled(name).rules)
    hidden = [
        Subject(catalogue.kind, case)
        for case in suite.generate(bundled(name), seed).in_order()
        if not case.sample
    ]
    assert gaps.witnesses(catalogue, gaps.missed(catalogue, hidden)) == []


@pytest.mark.slow
def test_calibration_proposes_a_limit_and_warns_when_none_separates(judge):
    def burning(seconds):
        return f"import time\nwhile time.process_time() < {seconds}: pass\n{solution('AC/bfs.py')}"

    write_files(".", {"right.py": burning(0.25), "slow.py": burning(9), "close.py": burning(0.3)})
    judge("case", "remove", "tiny", "trivial", "detour-01", "detour-02", "detour-03")
    for too_slow, separates in (("slow.py", True), ("close.py", False)):
        done = judge(
            "problem",
            "calibrate",
            "tiny",
            "--solution",
            "right.py",
            "--too-slow",
            too_slow,
            "--json",
        )
        [python] = [each for each in done.json["limits"] if each["accepted"]]
        assert (python["language"], python["proposed"], python["separates"]) == (
            "python",
            1.0,
            separates,
        )
        assert ("No limit separates" in done.err) != separates
    assert judge("problem", "calibrate", "tiny").status == 2


@pytest.mark.slow
def test_the_teachers_groups_keep_most_of_the_points_after_a_fix(judge):
    judge("problem", "new", "lab", "--from", "poj3278", "--empty")
    judge("case", "add", "lab", "--group", "mine", stdin="5 6\n")
    judge("policy", "lab", "--weight", "mine=2")
    fixed = judge("problem", "audit", "lab", "--fix", "--no-examples")
    assert fixed.status == 0 and "The new group search weighs 0.5." in fixed.out
    assert Course(Path("judge.db"), print).open("lab").policy.weights == {
        "mine": 2,
        "audit": 0.5,
        "search": 0.5,
    }


@pytest.mark.slow
def test_a_fix_moves_no_mark_unasked(judge, undiagnosed):
    def state():
        cases = judge("case", "list", "tiny", "--json").json
        return judge("results", "tiny", "--json").students["ann"]["score"], len(cases)

    judge("grade", "tiny", write_files("class", {"ann.py": NO_TRIVIAL}))
    refused = judge("problem", "audit", "tiny", "--fix", stdin="n\n")
    assert refused.status == 1 and state() == (75, 5)
    [shown] = re.findall(r"ann +75 +([\d.]+)", refused.err)
    assert judge("problem", "audit", "tiny", "--fix", stdin="y\n").status == 0
    score, cases = state()
    assert score == float(shown) > 75 and cases > 5
