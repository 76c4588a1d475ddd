import pytest

from benchmarks.diagnosis import diagnose, labelled
from judge.dice import Dice
from judge.kindbase.shrink import shrink
from judge.kinds import registry
from judge.kinds.maze.generator import MazeRecipe
from judge.languages.catalogue import languages
from judge.notation.notation import Input
from tests.support import MAZE, bundled, kind_of, need, solution, swept, write_files

RIGHT = solution("AC/bfs.py")


def check(judge, source, *options):
    write_files(".", {"a.py": source})
    return judge("check", "tiny", "a.py", *options)


def failing_when(condition):
    """A right program that says "No" when the input's numbers, `n`, meet the condition."""
    return (
        "import io, os, sys\ndata = sys.stdin.buffer.read()\nn = list(map(int, data.split()))\n"
        f"if {condition}: print('No'); exit()\nsys.stdin = io.TextIOWrapper(io.BytesIO(data))\n{RIGHT}"
    )


def test_a_mistake_is_named_shrunk_drawn_and_replayable(judge):
    wrong = solution("WA/right_and_down.py")
    done = check(judge, wrong, "--json", "--save", "small.txt")
    example = done.json["counterexample"]
    assert done.json["diagnosis"]["code"] == "no-detours" and example["repeatable"]
    assert example["input"].split("\n")[0] in ("2 5", "5 2") and example["output"] == "No\n"
    again = judge("check", "tiny", "a.py", "--input", "small.txt", "--json")
    assert (again.status, again.json["counterexample"]) == (1, example)
    text = check(judge, wrong).out
    assert "Likely mistake: no-detours" in text and "| judge check tiny a.py --input -" in text
    assert check(judge, wrong, "--save", "a.py").status == 2


def test_with_two_faults_the_input_shows_the_one_that_is_named(judge):
    backwards = failing_when("n[0] * n[1] <= 2 and 1 / 0").replace("path[::-1]", "path")
    done = check(judge, backwards, "--json").json
    assert done["diagnosis"] and done["counterexample"]["verdict"] == "WA"


@pytest.mark.slow
def test_what_fits_no_pattern_gets_no_name(judge):
    done = check(judge, failing_when("n[0] == 9").replace("print('No')", "print('Yes')"), "--json")
    assert done.json["diagnosis"] is None and done.json["counterexample"]["input"].startswith("9 ")


@pytest.mark.slow
def test_a_program_that_is_not_repeatable_is_said_to_be(judge, tmp_path):
    """Unconfined, it can remember which inputs it has met, and fail each only once."""
    path = f"{str(tmp_path)!r} + '/' + str(hash(data))"
    source = failing_when(f"not os.path.exists({path}) and not open({path}, 'w').close()")
    assert "the program did something else" in " ".join(
        check(judge, source, "--isolation", "none").out.split()
    )


@pytest.mark.slow
def test_fresh_cases_find_what_the_given_ones_miss(judge):
    source = failing_when("n[0] != n[1]")
    assert check(judge, source, "--stress", 0).status == 0
    done = check(judge, source, "--stress", 60, "--json")
    assert (done.status, done.json["verdict"], done.json["cases"][-1]["name"]) == (1, "WA", "fresh")
    last = check(judge, source, "--stress", 60).out.splitlines()[-1]
    assert last == "WA (wrong answer) on a fresh case. The given cases score 100"
    passed = check(judge, RIGHT, "--stress", 1, "--json").json
    assert passed["fresh_runs"] > 0 and passed["diagnosis"] is passed["counterexample"] is None


def test_grade_stores_a_diagnosis(judge):
    write_files("class", {"ann.py": solution("WA/right_and_down.py")})
    judge("grade", "tiny", "class")
    assert judge("results", "tiny", "--json").students["ann"]["diagnosis"]["code"] == "no-detours"
    assert "[no-detours]" in judge("results", "tiny").out


@pytest.mark.parametrize("name", ["maze", "hj43", "abc007c", "cses1193", "luogu-p1746"])
def test_shrinking_keeps_the_statements_promises(name):
    kind = registry.search_kind(bundled(name).rules)
    for seed in range(5):
        start = Input((kind.generate(MazeRecipe(size="10", shape="loops", detour=2), Dice(seed)),))

        def is_long(given, answer):
            return (kind.solve(given.instances[0]).moves or 0) >= 4

        small = shrink(kind, start, is_long, lambda: True)
        assert is_long(
            small, kind.reference(kind.notation.read_input(kind.notation.write_input(small)))
        )
        assert small.instances[0].rows * small.instances[0].cols <= 30


def test_shrinking_drops_instances_and_obeys_its_budget():
    kind = kind_of("maze")
    given = kind.notation.read_input(MAZE[:-4] + "1 3 0 1 0 " + MAZE)
    small = shrink(kind, given, lambda _, answer: "No" in answer, lambda: True)
    assert kind.notation.write_input(small) == "1 3\n0 1 0\n0 0\n"
    assert shrink(kind, given, lambda *_: True, lambda: False) == given


@pytest.mark.slow
@pytest.mark.parametrize("part", swept(range(10), [0]))
def test_the_corpus_keeps_its_diagnoses(part):
    """Model-written and model-labelled programs."""
    need(*languages())
    for row in labelled("first")[part::10]:
        found = diagnose("first", row, stress_seconds=0 if row["code"] == "correct" else 60)
        assert found.code == (None if row["code"] in ("none", "correct") else row["code"]), row
        assert (found.verdict == "AC") == (row["code"] == "correct"), row


@pytest.mark.slow
def test_a_program_that_hangs_is_shown_a_small_input_that_was_given_the_whole_limit(judge):
    need("c")
    write_files(".", {"a.c": "int main(void) { for (;;); }"})
    example = judge("check", "tiny", "a.c", "--json").json["counterexample"]
    assert (example["code"], example["repeatable"], len(example["input"])) == (
        "time-busy",
        True,
        12,
    )
