"""The order of cases decides no verdict, even where some are skipped."""

import random

import pytest
from msgspec import structs

from judge.grading.grade import grade
from judge.kinds import registry
from judge.model import Case
from tests.support import RIGHT, bundled, job_for


def slow_when(condition, program):
    lead = f"import io, sys\ntext = sys.stdin.read()\nwhile {condition}: pass\n"
    return {"a.py": f"{lead}sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()))\n{program}"}


def verdicts(files, rules, answers, seed):
    cases = [Case(name=e, group="all", input=e, answer=answer) for e, answer in answers.items()]
    random.Random(seed).shuffle(cases)
    job = job_for(files, limits={"cpu_seconds": 0.1}, kind=rules.kind, format=rules.format)
    report = grade(structs.replace(job, cases=tuple(cases)))
    assert [each.case for each in report.outcomes] == [each.name for each in cases]
    assert report.verdict == "TLE"
    found = {each.case: each.verdict for each in report.outcomes}
    return " ".join(found[each] for each in answers)


def mazes(*texts):
    kind = registry.search_kind(bundled("maze").rules)
    return {text: kind.reference(kind.notation.read_input(text)) for text in texts}


@pytest.mark.parametrize("seed", range(3))
def test_timeouts_on_large_cases_skip_only_larger_ones(seed):
    answers = mazes(*(f"1 {cols}\n{'0 ' * cols}\n0 0\n" for cols in (2, 3, 4, 50, 60, 70, 80)))
    found = verdicts(slow_when("len(text) > 50", RIGHT), bundled("maze").rules, answers, seed)
    assert found == "AC AC AC TLE TLE SKIP SKIP"


def test_timeouts_without_a_solution_skip_no_case_that_has_one():
    answers = mazes("2 2\n0 1\n1 0\n0 0\n", "2 3\n0 1 0\n1 0 0\n0 0\n", f"3 3\n{'0 ' * 9}\n0 0\n")
    assert (
        verdicts(slow_when("'1' in text", RIGHT), bundled("maze").rules, answers, 0) == "TLE TLE AC"
    )


@pytest.mark.parametrize("seed", range(2))
def test_an_ordinary_problem_goes_by_the_size_of_its_input_and_numbers(seed):
    answers = {f"{number}\n": f"{number}\n" for number in (1, 10, 80, 90, 99)}
    files = slow_when("int(text) > 50", "print(input())")
    assert verdicts(files, bundled("sum").rules, answers, seed) == "AC AC TLE TLE SKIP"
