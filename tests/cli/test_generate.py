import hashlib
import re
from pathlib import Path

import networkx
import pytest

from judge.dice import Dice
from judge.kinds.maze.generator import MazeRecipe
from judge.kinds.maze.rules import manhattan
from judge.kinds.tiles.generator import TilesRecipe
from judge.problems import folders, suite
from tests.kinds.test_solvers import networkx_graph
from tests.support import kind_of


def generated(judge, problem, *options):
    judge("problem", "new", "lab", "--from", problem, "--empty")
    done = judge("case", "generate", "lab", "--seed", 1, *options)
    assert done.status == 0, done.err
    names = [each["name"] for each in judge("case", "list", "lab", "--json").json]
    return [judge("case", "show", "lab", name, "--json").json for name in names]


@pytest.mark.parametrize("problem", ["maze", "luogu-p1746"])
@pytest.mark.parametrize("shape", ["random", "perfect", "loops", "rooms", "serpentine"])
def test_mazes_have_the_properties_asked_for(problem, shape):
    kind = kind_of(problem, header="rows cols", no_solution="-1")
    for seed, size in enumerate(("9", "10x13", "14x7", "12")):
        wanted = [{}, {"detour": 12}, {"paths": "unique"}, {"unsolvable": True}]
        for properties in wanted + [{"paths": "tied"}] * (shape in ("random", "rooms")):
            maze = kind.generate(MazeRecipe(size=size, shape=shape, **properties), Dice(seed))
            graph, ends = networkx_graph(maze), (maze.start, maze.goal)
            assert f"{maze.rows}x{maze.cols}" in (size, f"{size}x{size}")
            assert networkx.has_path(graph, *ends) != ("unsolvable" in properties)
            if "unsolvable" in properties:
                continue
            paths = networkx.all_shortest_paths(graph, *ends)
            assert len(next(paths)) - 1 >= manhattan(*ends) + properties.get("detour", 0)
            if "paths" in properties:
                assert (next(paths, None) is None) == (properties["paths"] == "unique")
            reachable = graph.subgraph(networkx.node_connected_component(graph, maze.start))
            assert shape != "perfect" or networkx.is_tree(reachable)


@pytest.mark.parametrize(
    ("problem", "options", "moves"),
    [
        ("eight-puzzle", ("--depth", 27, "--goal", "123804765"), 27),
        ("eight-puzzle", ("--odd-parity",), None),
        pytest.param(
            "fifteen-puzzle", ("--depth", 41, "--goal", "random"), 41, marks=pytest.mark.slow
        ),
    ],
)
def test_boards_have_the_depth_asked_for(judge, problem, options, moves):
    assert [case["moves"] for case in generated(judge, problem, "--count", 3, *options)] == [
        [moves]
    ] * 3


def test_a_seed_gives_the_same_cases_everywhere():
    """The digest was taken on Python 3.11, and checked on 3.12 and 3.13."""
    maze, puzzle = kind_of("maze"), kind_of("eight-puzzle")
    shapes = ("random", "perfect", "loops", "rooms", "serpentine")
    made = [
        maze.generate(MazeRecipe(shape=shape, size="12x9", detour=6), Dice(7)).walls
        for shape in shapes
    ]
    made.append(puzzle.generate(TilesRecipe(depth=20, goal="random"), Dice(7)).start)
    assert hashlib.sha256(b"".join(made)).hexdigest()[:16] == "f5d94a0b2ec3cfe2"


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("eight-puzzle --depth 40", "no 3x3 board is more than 31 moves from this goal"),
        ("eight-puzzle --depth 1 --count 3", "only 2 such cases"),
        ("eight-puzzle --shape loops", "--shape does not apply to a puzzle"),
        ("eight-puzzle --goal 112345678", "tile 1 is repeated"),
        ("luogu-p1379 --goal random", "the statement fixes the goal"),
        ("alds1-13c --depth 46", "promises at most 45 moves"),
        ("acwing844 --unsolvable", "promises a solution"),
        ("hj43 --paths tied", "promises one path"),
        ("maze --size 3 --detour 2", "makes no detour in 3x3"),
        ("maze --size 5000", "the statement promises 1 to 1000"),
        ("maze --shape perfect --paths tied", "has no tied paths"),
        ("maze --shape spiral", "choose from"),
    ],
)
def test_an_impossible_request_is_refused_with_the_reason(judge, words, reason):
    done = judge("case", "generate", *words.split())
    assert done.status == 2 and reason in done.err
    assert not Path("judge.db").exists()


def test_case_show_draws_the_case_and_its_answer(judge):
    generated(judge, "maze", "--size", "2x3", "--shape", "open")
    assert "0  S . .\n1  > > G" in judge("case", "show", "lab", "generated-01").out


def test_numbers_go_on_from_the_last_generated_case(judge):
    for seed in (1, 2):
        judge("case", "generate", "tiny", "--size", 6, "--count", 2, "--seed", seed)
    names = [each["name"] for each in judge("case", "list", "tiny", "--json").json]
    assert names[-4:] == [f"generated-0{number}" for number in (1, 2, 3, 4)]


def test_the_kit_says_which_cases_students_cannot_practise(judge):
    assert "not from the added" not in judge("kit", "tiny").err
    judge("case", "generate", "tiny", "--size", 6, "--seed", 1)
    assert "not from the added generated-01" in judge("kit", "tiny").err


def test_the_kit_names_the_public_cases(judge):
    [practice] = [
        each
        for each in suite.practice(folders.load(Path("problems/tiny")))
        if each.name == "detour-01"
    ]
    Path("mine.txt").write_text(practice.input)
    judge("case", "add", "tiny", "mine.txt")
    told = judge("kit", "tiny").err
    repeated = re.search(r"Public, and worth .* together: (.*)\.", told)[1].split(", ")
    assert {"trivial", "mine"} <= set(repeated) and "detour-01" not in repeated
    assert "not from the added" not in told
