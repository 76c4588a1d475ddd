import os

import pytest

from judge.grading.grade import grade
from judge.intake.files import from_paths
from judge.kinds import registry
from judge.kinds.maze.rules import manhattan
from judge.languages.catalogue import languages
from judge.languages.detect import detect
from judge.model import Job
from judge.problems import suite
from judge.sandbox import levels
from tests.marks.table import outcome, scored
from tests.support import ROOT, bundled, need, run_judge, swept

CORE = ("maze", "eight-puzzle")
SOLUTIONS = sorted(
    path for name in CORE for path in (ROOT / "problems" / name).glob("solutions/*/*")
)
IN_CI = [each for each in SOLUTIONS if each.parts[-4] == "maze" and each.parent.name != "TLE"]


def solved_instances(name):
    kind = registry.search_kind(bundled(name).rules)
    for case in suite.practice(bundled(name)):
        instances, answers = kind.read_case(case.input, case.answer)
        for instance, answer in zip(instances, answers, strict=True):
            yield instance, kind.moves_in(instance, answer), len(instances)


def test_the_maze_suite_holds_every_situation():
    found = list(solved_instances("maze"))
    assert any(moves == 0 for _, moves, _ in found) and any(moves is None for _, moves, _ in found)
    assert any(maze.rows > maze.cols for maze, _, _ in found)
    assert any(maze.rows < maze.cols for maze, _, _ in found)
    assert sum((moves or 0) > manhattan(maze.start, maze.goal) for maze, moves, _ in found) >= 5
    assert any(batch > 1 for _, _, batch in found)
    assert max(maze.rows * maze.cols for maze, _, _ in found) >= 160_000


@pytest.mark.slow
def test_the_puzzle_suite_holds_every_situation():
    found = list(solved_instances("eight-puzzle"))
    assert {0, 1, 31, None} <= {moves for _, moves, _ in found}
    assert len({puzzle.goal for puzzle, _, _ in found}) >= 4


@pytest.mark.parametrize("name", CORE)
@pytest.mark.slow
def test_a_constant_output_scores_5_at_most(name):
    problem = bundled(name)
    cases = suite.practice(problem)
    for constant in {case.answer for case in cases}:
        outcomes = [outcome(problem.rules, case, constant) for case in cases]
        assert scored(problem, outcomes).total <= 5


@pytest.mark.slow
@pytest.mark.parametrize(
    "path", swept(SOLUTIONS, IN_CI), ids=lambda path: "/".join(path.parts[-4:])
)
def test_every_example_solution_gets_the_verdict_of_its_folder(path):
    problem = bundled(path.parts[-4])
    submission = from_paths(path.stem, [path], problem.rules.limits)
    need(detect(submission.files).language.id)
    job = Job(
        rules=problem.rules,
        submission=submission,
        cases=suite.practice(problem),
        isolation=levels.choose(),
        alone=True,
    )
    report = grade(job)
    assert report.verdict == path.parent.name, report.first_failure or report.reason


@pytest.mark.parametrize("name", CORE)
def test_there_is_an_accepted_solution_in_every_language(name):
    suffixes = {path.suffix for path in (ROOT / "problems" / name / "solutions/AC").iterdir()}
    assert all(suffixes & set(language.suffixes) for language in languages().values())


def words_of(table):
    """Its rules follow the terminal's width, and the level of isolation the machine."""
    return [each for each in table.partition("Isolation")[0].split() if each.strip("-")]


@pytest.mark.slow
def test_the_demo_class(tmp_path):
    need(*languages())
    options = ("--json", "--trusted", "--db", tmp_path / "judge.db")
    seeded = os.environ | {"JUDGE_SEED": "demo"}
    printed = run_judge("grade", "maze", ROOT / "submissions/maze", *options[1:], env=seeded).out
    assert words_of(printed) == words_of((ROOT / "README.md").read_text().split("```")[1])
    mazes = run_judge("grade", "maze", ROOT / "submissions/maze", *options).students
    assert " ".join(each["verdict"] for each in mazes.values()) == "AC RE WA PE CE AC WA WA"
    failed = [case["name"] for case in mazes["s02"]["cases"] if case["verdict"] != "AC"]
    assert (failed, mazes["s02"]["score"]) == (["sample", "trivial"], 95)


@pytest.mark.slow
def test_the_second_demo_class(judge, undiagnosed):
    need(*languages())
    puzzles = judge("grade", "eight-puzzle", ROOT / "submissions/eight-puzzle", "--json").students
    assert " ".join(each["verdict"] for each in puzzles.values()) == "AC WA WA WA AC WA"
    assert {case["code"] for case in puzzles["s02"]["cases"]} == {"accepted", "not-shortest"}
