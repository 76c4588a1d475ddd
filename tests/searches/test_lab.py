"""A lab, whose inputs name an algorithm, as its teacher and its students use it."""

import pytest

from tests.searches.test_drivers import small_copy
from tests.support import solution, write_files

LAB = """
kind = "maze"
[format]
algorithms = ["BFS", "A*"]
answer = "{length}"
no_solution = "-1"
[[groups]]
name = "shown"
sample = true
cases = [{ name = "one", grid = "../.." }]
[[groups]]
name = "order"
cases = [{ name = "two", grid = ".../..." }]
"""
ROOM = "3 3\n0 0 0\n0 0 0\n0 0 0\n"


def groups_of(judge):
    return sorted(each["group"] for each in judge("case", "list", "lab", "--json").json)


def test_a_case_goes_into_one_algorithms_part_of_a_group(judge):
    write_files(".", {"problems/lab/problem.toml": LAB, "a.txt": ROOM, "b.txt": f"BFS\n{ROOM}"})
    before = groups_of(judge)
    assert "new group" not in judge("case", "add", "lab", "a.txt", "--group", "order-astar").err
    assert "another algorithm" in judge("case", "add", "lab", "b.txt", "--group", "order-astar").err
    assert "give --sample" in judge("case", "add", "lab", "b.txt", "--group", "shown-bfs").err
    assert groups_of(judge) == sorted([*before, "order-astar"])


@pytest.mark.slow
def test_an_input_that_names_no_algorithm_is_checked_under_each(judge):
    maze = "3 4\n0 1 0 0\n0 0 0 1\n0 1 0 0\n"
    write_files(".", {"a.py": solution("WA/no_heuristic.py", "maze-lab"), "in.txt": maze})
    result = judge("check", "maze-lab", "a.py", "--input", "in.txt", "--json").json
    assert [each["verdict"] for each in result["cases"]] == ["AC", "AC", "WA"]


@pytest.mark.slow
def test_a_trace_printed_as_a_list_is_not_taken_for_a_prompt(judge):
    right = solution("AC/three_searches.py", "maze-lab")
    write_files(".", {"a.py": right.replace("show(expanded)", "print(expanded)")})
    result = judge("check", small_copy("maze-lab"), "a.py", "--json").json
    assert (result["score"], result["diagnosis"]["code"]) == (90, "wording")
