"""Problems that ask for functions, with real compilers."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

import judge as api
from judge.problems import folders
from tests.support import ROOT, need, solution, write_files

PROBLEM = ROOT / "problems/maze-function"
FILES = {"c": "bfs.c", "cpp": "bfs.cpp", "java": "Bfs.java", "csharp": "Bfs.cs", "python": "bfs.py"}
LANGUAGES = [pytest.param(e, marks=pytest.mark.slow if e != "python" else ()) for e in FILES]
MAZES = ["3 3\n0 1 0\n0 0 0\n1 0 0\n", "1 2\n0 1\n"]
LEFTOVERS = {
    "c": '#include <stdio.h>\nint main(void) { puts("Yes"); return 3; }\n',
    "cpp": '#include <cstdio>\n#define int long long\nsigned main() { puts("Yes"); return 3; }\n',
    "java": 'class Try { public static void main(String[] a) { System.out.println("Yes"); } }\n',
    "csharp": 'class Try { static void Main() { System.Console.WriteLine("Yes"); } }\n',
    "python": "print('Yes')\nrows = int(input())\nprint(shortest_path([[0] * rows]))\nexit(3)\n",
}


def right(language):
    need(language)
    return solution(f"AC/{FILES[language]}", "maze-function")


@pytest.fixture
def grade(tmp_path):
    def run(files, problem="maze-function", inputs=MAZES):
        folder = write_files(tmp_path / "student", files)
        return api.grade(api.load_problem(problem), folder, inputs=inputs)

    return run


def messages(result):
    return list(dict.fromkeys(each.message for each in result.cases.values()))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_leftover_main_does_no_harm(grade, language):
    assert grade({FILES[language]: right(language) + LEFTOVERS[language]}).score == 100


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_name_will_do_among_all_the_starters(grade, language):
    starters = {each.name: each.read_text() for each in (PROBLEM / "starter").iterdir()}
    name = f"my lab-2 (1){Path(FILES[language]).suffix}"
    assert grade(starters | {name: right(language)}).score == 100


@pytest.mark.parametrize("name", ["main.py", "main.c", "judge_driver.py", "ast.py"])
def test_a_file_with_a_name_that_the_driver_uses_is_still_the_students(grade, name):
    assert grade({name: right("c" if name.endswith(".c") else "python")}).score == 100


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_missing_function_is_named(grade, language):
    result = grade({FILES[language]: right(language).replace("shortest_path", "shortestPath")})
    [message] = messages(result)
    assert result.score == 0
    assert message.startswith("there is no function called shortest_path; write `")
    assert "shortest_path(" in message


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", "def shortest_path(grid, start): return None"),
        ("a.c", "int shortest_path(int grid[300][300]) { return 0; }"),
        ("a.c", "int shortest_path(int r, int c, int grid[9][9], int path[][2]) { return 0; }"),
        (
            "a.cpp",
            "#include <vector>\nint shortest_path(std::vector<std::vector<int>> g) { return 0; }",
        ),
        ("A.java", "class A { static int shortest_path(int[][] grid) { return 0; } }"),
        ("A.cs", "class A { public static int shortest_path(int[,] grid) { return 0; } }"),
    ],
)
@pytest.mark.slow
def test_a_wrong_signature_is_shown_the_right_one(grade, name, source):
    need(*FILES)
    [message] = messages(grade({name: source}))
    assert message.startswith("the function shortest_path cannot be called as the problem asks")


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("return 4", "the function shortest_path returned 4, which is not the kind of result"),
        ("return ['D', 'R']", "the function shortest_path returned ['D', 'R'], which is not"),
        ("raise SystemExit", "the function shortest_path ended the program instead of returning"),
        ("raise NotImplementedError", "the function shortest_path is not written yet"),
        ("import os; os._exit(0)", "the program ended before the function returned"),
    ],
)
def test_what_a_function_does_in_place_of_returning_a_path(grade, body, message):
    [said] = messages(grade({"a.py": f"def shortest_path(grid): {body}"}))
    assert said.startswith(message)


@pytest.mark.parametrize(
    ("body", "blamed"), [("1 / 0", "ZeroDivisionError"), ("absent.search(grid)", "imports absent")]
)
def test_a_failed_import_is_blamed_only_where_it_ends_the_program(grade, body, blamed):
    [said] = messages(grade({"a.py": f"import absent\ndef shortest_path(grid): {body}"}))
    assert blamed in said


def test_a_flood_of_prints_does_no_harm(grade):
    noisy = "\nquiet = shortest_path\ndef shortest_path(grid):\n"
    noisy += "    print('No' * 20_000_000)\n    return quiet(grid)\n"
    assert grade({"a.py": right("python") + noisy}).score == 100


@pytest.mark.parametrize(
    "line", ["AC", "accepted 100", '{"verdict": "AC"}', "!accepted shortest_path", "!result x y"]
)
def test_a_forged_line_is_no_verdict(grade, line):
    forger = f"""
import os
def shortest_path(grid):
    with open("answer.txt", "w") as file:
        file.write({line!r})
    for descriptor in range(1, 64):
        try:
            os.write(descriptor, {line.encode()!r})
        except OSError:
            pass
    os._exit(0)
"""
    result = grade({"a.py": forger})
    assert (result.status, result.verdict, result.score) == ("graded", "WA", 0)


def test_a_crash_shows_the_students_line(judge):
    write_files(".", {"a.py": "def shortest_path(grid):\n    return grid[999]\n"})
    done = judge("check", "maze-function", "a.py")
    assert "IndexError" in done.out and 'a.py", line 2' in done.out


SEARCH = solution("AC/one_search.py", "search-functions")
ROOM = "3 3\n111\n191\n111\n0 0 2 2\n"
PARTS = [f"{name}\n{ROOM}" for name in ("dfs", "bfs", "ucs", "astar")]


def test_a_function_costs_only_its_own_part(grade):
    source = SEARCH.replace("def uniformCostSearch", "def ucs")
    source += "\ndef depthFirstSearch(problem):\n    return 'North'\n"
    result = grade({"search.py": source}, "search-functions", PARTS)
    codes = [each.code for each in result.cases.values()]
    assert codes == ["function-result", "nodes", "function-missing", "nodes"]
    assert result.score == 50


def test_a_students_own_util_is_used(grade):
    util = (ROOT / "problems/search-functions/lib/util.py").read_text() + "\nMINE = 1\n"
    files = {"search.py": f"{SEARCH}\n", "util.py": util}
    files["search.py"] += "plain = breadthFirstSearch\nimport util\n"
    files["search.py"] += "def breadthFirstSearch(problem): return util.MINE * plain(problem)\n"
    assert grade(files, "search-functions", PARTS).score == 100


TWO_PARTS = """
kind = "maze"
functions = { bfs = "by_bfs", astar = "by_astar" }
[format]
algorithms = ["bfs", "astar"]
answer = "{length}"
no_solution = "-1"
[[groups]]
name = "all"
sample = true
cases = [{ name = "one", grid = "../.." }]
"""
TWO_PARTS_DRIVER = """#include <stdio.h>
#pragma GCC diagnostic error "-Wimplicit-function-declaration"
#include "JUDGE_STUDENT"
int main(void) {
    int length = 0, first = getchar();
    if (first == 'b') length = by_bfs(2);
    if (first == 'a') length = by_astar(2);
    fprintf(fopen("answer.txt", "w"), "%d\\n", length);
}
"""


@pytest.mark.parametrize(
    ("other", "code"),
    [("", "function-missing"), ("int by_astar(int a, int b) { return 2; }", "function-misfit")],
)
def test_a_compiled_program_loses_only_the_part_that_it_lacks(grade, tmp_path, other, code):
    need("c")
    starter = "int by_bfs(int side) { return 0; }\nint by_astar(int side) { return 0; }\n"
    files = {"problem.toml": TWO_PARTS, "driver/main.c": TWO_PARTS_DRIVER, "starter/a.c": starter}
    problem = write_files(tmp_path / "parts", files)
    result = grade(
        {"b.c": f"int by_bfs(int side) {{ return side; }}\n{other}"},
        problem,
        [f"{e}\n2 2\n0 0\n0 0\n" for e in ("bfs", "astar")],
    )
    assert [each.code for each in result.cases.values()] == ["accepted", code]
    assert result.score == 50


def small_copy(name="maze-function", folder="problems/mine"):
    """With few cases."""
    shutil.copytree(ROOT / "problems" / name, folder, ignore=shutil.ignore_patterns("solutions"))
    settings = Path(folder, "problem.toml")
    head, samples, *_ = settings.read_text().split("[[groups]]")
    hidden = 'name = "hidden"\ncases = [{ count = 2, size = "9", shape = "loops" }]\n'
    settings.write_text("[[groups]]".join([head, samples, f"\n{hidden}"]))
    return Path(folder)


@pytest.mark.parametrize("name", ["main.py", "main.c"])
def test_a_broken_driver_is_never_a_students_zero(judge, name):
    language = "c" if name == "main.c" else "python"
    driver = small_copy() / "driver" / name
    driver.write_text(f"oops\n{driver.read_text()}")
    done = judge(
        "grade", "mine", write_files("class", {FILES[language]: right(language)}), "--json"
    )
    [student] = done.json["submissions"]
    assert student["score"] is None
    assert "driver fails with its own starter" in json.dumps(student)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda folder: shutil.rmtree(folder / "driver"), "needs a program in driver/"),
        (lambda folder: (folder / "starter/maze.c").unlink(), "needs shortest_path in a C file"),
        (lambda folder: (folder / "driver/main.py").write_text("pass"), "needs JUDGE_STUDENT"),
    ],
)
def test_an_incomplete_problem_is_refused(judge, spoil, cause):
    spoil(small_copy())
    done = judge("problem", "show", "mine")
    assert done.status == 2 and cause in done.err


def test_starters_travel_in_the_kit(judge):
    small_copy()
    assert judge("kit", "mine", "-o", "lab.kit").status == 0
    shutil.rmtree("problems")
    assert judge("starter", "lab.kit", "--language", "python").out == "Wrote maze.py.\n"
    assert "is not written yet" in " ".join(judge("check", "lab.kit", "maze.py").out.split())
    Path("maze.py").write_text(right("python"))
    assert "Kept your maze.py" in judge("starter", "lab.kit").err
    assert judge("check", "lab.kit", "maze.py").status == 0
    assert "has no starter files" in judge("starter", "maze").err


def test_a_driver_survives_an_export_and_an_edit_is_a_change(judge):
    folder = small_copy()
    write_files("class", {"ann.py": right("python")})
    assert judge("grade", "mine", "class", "--json").students["ann"]["score"] == 100
    assert judge("problem", "export", "mine", "-o", "out").status == 0
    assert folders.load(Path("out")).rules == folders.load(folder).rules
    refused = judge("problem", "export", "mine", "--format", "kattis", "-o", "k")
    assert refused.status == 2 and "function" in refused.err
    driver = folder / "driver/main.py"
    driver.write_text(driver.read_text().replace('"Yes"', '"Yes indeed"'))
    judge("regrade", "mine", "--yes")
    assert judge("results", "mine", "--json").students["ann"]["score"] < 100


def test_check_says_plainly_why_the_driver_did_not_build(judge):
    need("c")
    write_files(".", {"a.c": "int shortestPath(void) { return 0; }"})
    said = " ".join(judge("check", "maze-function", "a.c").out.split())
    assert "there is no function called shortest_path; write `int shortest_path(int rows," in said


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "right", "wrong", "cause"),
    [
        ("search-functions", "AC/one_search.py", "WA/greedy.py", "with g + h = "),
        pytest.param(
            "eight-puzzle-heuristic",
            "AC/manhattan.c",
            "WA/misplaced.py",
            "A* must expand",
            marks=pytest.mark.sweep,
        ),
    ],
)
def test_on_gradescope(judge, name, right, wrong, cause):
    need("c")
    problem = small_copy(name).name if name == "search-functions" else name
    judge("problem", "export", problem, "--format", "gradescope", "-o", "a.zip", "--points", 20)
    root, results = Path("autograder").resolve(), []
    shutil.unpack_archive("a.zip", root / "source")
    env = os.environ | {"AUTOGRADER": str(root)}
    subprocess.run(["bash", root / "source/setup.sh"], check=True, env=env)
    for file in (right, wrong):
        shutil.rmtree(root / "submission", ignore_errors=True)
        write_files(root / "submission", {Path(file).name: solution(file, name)})
        subprocess.run(["bash", root / "source/run_autograder"], cwd=root, env=env, check=True)
        results.append(json.loads((root / "results/results.json").read_text()))
    assert results[0]["score"] == 20 > results[1]["score"] > 0
    assert cause in " ".join(results[1]["output"].split())


def test_a_function_of_a_list_costs_only_the_cases_that_need_it(grade, tmp_path):
    need("c")
    settings = TWO_PARTS.replace('{ bfs = "by_bfs", astar = "by_astar" }', '["by_bfs", "by_astar"]')
    starter = "int by_bfs(int side) { return 0; }\nint by_astar(int side) { return 0; }\n"
    files = {"problem.toml": settings, "driver/main.c": TWO_PARTS_DRIVER, "starter/a.c": starter}
    result = grade(
        {"b.c": "int by_bfs(int side) { return side; }"},
        write_files(tmp_path / "parts", files),
        [f"{e}\n2 2\n0 0\n0 0\n" for e in ("bfs", "astar")],
    )
    assert [each.code for each in result.cases.values()] == ["accepted", "function-missing"]
