"""What the playground's script asks of the server."""

import re

import pytest

from judge.kinds import registry
from judge.problems import folders
from judge.selfcheck.checking import find_exercise
from tests.support import MAZE, MAZE_ANSWER, bundled
from tests.web.client import Player

PLAYABLE = [e for e in folders.names_in(folders.BUNDLED) if registry.stage_type(bundled(e).rules)]
ROOM = "3 3\n0 0 0\n0 0 0\n0 0 0\n"
W = 255


def number_in(result):
    return float(re.findall(r"[\d.]+", result)[-1])


def test_only_the_ordinary_problem_cannot_be_played():
    assert set(folders.names_in(folders.BUNDLED)) - set(PLAYABLE) == {"sum"}


@pytest.mark.parametrize("name", PLAYABLE)
def test_a_problem_reads_its_own_input_back_and_accepts_its_own_answer(name, monkeypatch):
    monkeypatch.setattr("secrets.token_hex", lambda size: "seed")
    player = Player(name)
    instance = player.ask("random", knobs={"depth": 6})
    assert player.read(player.ask("describe", instance=instance)["text"]) == instance
    found = [
        player.ask("search", instance=instance, search=each)["result"] for each in ("ucs", "astar")
    ]
    assert number_in(found[0]) == number_in(found[1]) > 0
    answer = player.ask("answer", instance=instance)["answer"]
    assert player.ask("replay", instance=instance, text=answer)["tracks"][0]["tone"] == "success"


def test_a_kits_own_puzzle_is_searched_and_played_by_hand(judge):
    judge("problem", "new", "mine", "--from", "own")
    judge("kit", "mine")
    player = Player(find_exercise("mine.kit", print).problem)
    instance = player.ask("random", knobs={"size": "small"})
    moves = player.ask("search", instance=instance, search="ucs")["moves"]
    assert moves[0] in player.ask("walk", instance=instance)["moves"]
    assert player.ask("walk", instance=instance, moves=moves)["is_goal"]


def test_the_five_searches_differ_on_terrain():
    player = Player("terrain")
    instance = player.read("3 3\n1 1 1\n9 0 1\n9 9 1\n")
    costs = {
        search: number_in(player.ask("search", instance=instance, search=search)["result"])
        for search in ("bfs", "ucs", "dfs", "greedy", "astar")
    }
    assert costs["ucs"] == costs["astar"] == 4 and set(costs.values()) == {4, 28}


@pytest.mark.parametrize(
    "text",
    [
        "S#\n.G",
        "A,#\r\n.,B\r\n",
        "S1\n0E",
        "Maze A, no. 2\n0 1\n0 0",
        "0.0 1.0\n0.0 0.0",
        "０，１\n０，０",
        "2\n01\n00",
    ],
)
def test_a_pasted_maze_may_have_any_of_the_usual_marks(text):
    drawn = Player("maze").read(text)
    assert (drawn["cells"], drawn["start"], drawn["goal"]) == ([[0, W], [0, 0]], [0, 0], [1, 1])


def test_a_maze_may_have_a_single_size():
    assert len(Player("maze").read("10\n" + ("0 " * 10 + "\n") * 10)["cells"]) == 10


@pytest.mark.parametrize(
    ("text", "ends"),
    [("1111\n1001\n1001\n1111", [[1, 1], [2, 2]]), ("#.##\n#..#\n##.#", [[0, 1], [2, 2]])],
)
def test_a_maze_may_have_a_wall_all_round(text, ends):
    drawn = Player("maze").read(text)
    assert [drawn["start"], drawn["goal"]] == ends


@pytest.mark.parametrize(
    ("name", "text"),
    [("luogu-p1746", "3\n001\n101\n100\n1 2 3 3\n"), ("boj2178", "3 3\n110\n010\n011\n")],
)
def test_another_problems_input_is_read_and_said_to_be_so(name, text):
    found = Player("maze", name).ask("read", text=text)
    assert found["instances"] == [Player(name).read(text)] and name in found["notes"][0]


def test_several_mazes_are_all_offered():
    found = Player("maze").ask("read", text=MAZE.removesuffix("0 0\n") + ROOM)
    assert found["count"] == len(found["instances"]) == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("S.x\n.#.\n..G", "1: 'x' is not a cell"),
        ("S..\n.#.\n...", "0 of G; it needs one"),
        ("...\n.#.\n..B", "0 of A; it needs one"),
        ("S.S\n..G", "2 of S; it needs one"),
        ("0 0 0\n0 0\n0 0 0", "this row has 2 cells"),
        ("0 " * 102, "too large to play"),
    ],
)
def test_a_pasted_maze_is_refused_for_its_real_fault(text, cause):
    assert cause in Player("maze").ask("read", text=text)["error"]


@pytest.mark.parametrize(
    "text", ["１，２，３，４，５，６，７，０，８", "１２３／４５６／７０８", "123 456 708"]
)
def test_a_board_is_read_however_it_is_typed(text):
    assert Player("eight-puzzle").read(text)["start"] == [1, 2, 3, 4, 5, 6, 7, 0, 8]


def test_a_search_that_is_cut_short_says_what_to_do():
    player = Player("fifteen-puzzle")
    deep = player.read("5 1 7 3 9 2 11 4 13 6 15 8 0 10 14 12")
    limited = player.ask("search", instance=deep, search="astar", limit=5)
    assert (limited["result"], limited["frames"]) == ("found none within 5", [])
    given_up = player.ask("search", instance=deep, search="dfs")
    assert given_up["result"] == "gave up" and "400,000 states" in given_up["explanation"]


def replayed(name, text, output):
    player = Player(name)
    return player.ask("replay", instance=player.read(text), text=output)


@pytest.mark.parametrize(
    ("output", "remark"),
    [
        ("Yes\n0,0 -> 1,0 -> 1,1 -> 2,1 -> 2,2\n4", ""),
        ("Yes\n(2,2) (2,1) (1,1) (1,0) (0,0)\n4", "Right paths, printed backwards."),
        ("Yes\n(1,1) (2,1) (2,2) (3,2) (3,3)\n4", "with every coordinate off by one"),
    ],
)
def test_a_path_with_a_slip_is_replayed_beside_the_expected_format(output, remark):
    found = replayed("maze", MAZE, output)
    [track] = found["tracks"]
    assert [each[1:] for each in track["frames"]] == [[0, 0], [1, 0], [1, 1], [2, 1], [2, 2]]
    assert (track["tone"], track["bad"], found["expected"]) == ("warning", None, MAZE_ANSWER)
    assert remark in track["explanation"]


def test_a_legal_but_long_path_is_played_to_its_end_and_explained():
    [track] = replayed("maze", ROOM, "Yes (0,0) (1,0) (1,1) (0,1) (0,2) (1,2) (2,2) 6")["tracks"]
    assert (len(track["frames"]), track["bad"], track["wasted"]) == (7, None, 3)
    assert "Step 3 is marked: after it, no best path is left" in track["explanation"]


@pytest.mark.slow
def test_a_hard_4x4_board_is_replayed():
    korfs_79th = "1 6 10 8 14 12 4 2 13 11 3 5 9 7 15 0"
    found = replayed("fifteen-puzzle", korfs_79th, "Yes\nUU\n2")
    assert "WA" in found["tracks"][0]["result"] and found["expected"].endswith("\n42\n")


@pytest.mark.parametrize(
    ("name", "trace"),
    [
        ("maze", "(0,0) (0,1) (0,2) (1,0)"),
        ("maze", "0 0\n0 1\n0 2\n1 0\n"),
        ("maze-lab", "Yes\n(0,0) (0,1) (0,2) (1,2) (2,2)\n4\nExpanded\n(0,0) (0,1) (0,2) (1,0)"),
    ],
)
def test_a_trace_stops_at_its_first_wrong_expansion_beside_the_references(name, trace):
    player = Player(name)
    theirs, ours = player.ask("trace", instance=player.read(ROOM), text=trace, search="bfs")[
        "tracks"
    ]
    assert "expansion 3 took (0,2), at depth 2, while (1,0) waited at depth 1" in theirs["result"]
    assert (theirs["frames"], theirs["bad"], theirs["due"]) == (
        [[0, 0, 0], [0, 0, 1]],
        [0, 0, 2],
        [0, 1, 0],
    )
    assert ours["frames"] == [*theirs["frames"], theirs["due"]]


def test_a_right_trace_is_accepted_and_an_unreadable_one_gets_an_example():
    player = Player("eight-puzzle")
    instance = player.read("1 2 3 4 5 6 7 0 8")
    right = player.ask(
        "trace", instance=instance, text="1 2 3 4 5 6 7 0 8\n1 2 3 4 5 6 7 8 0", search="astar"
    )
    assert right["tracks"][0]["tone"] == "success" and len(right["tracks"][0]["frames"]) == 2
    assert (
        "1 2 3\n4 5 6\n7 0 8"
        in player.ask("trace", instance=instance, text="R", search="astar")["error"]
    )


SQUARE = {"cells": [[0, 0], [0, 0]], "start": [0, 0], "goal": [1, 1]}


@pytest.mark.parametrize(
    ("name", "action", "body"),
    [
        ("eight-puzzle", "random", {"knobs": {"depth": 40}}),
        ("fifteen-puzzle", "random", {"knobs": {"depth": 41}}),
        ("eight-puzzle", "read", {"text": "1 2 3"}),
        ("eight-puzzle", "describe", {"instance": SQUARE}),
        (
            "eight-puzzle",
            "describe",
            {"instance": {"rows": 2, "cols": 2, "start": [0, 1, 2, 999], "goal": [0, 1, 2, 3]}},
        ),
        ("maze", "random", {"knobs": {"rows": 102}}),
        ("maze", "random", {"knobs": {"shape": "round"}}),
        ("maze", "read", {"text": "hello"}),
        ("maze", "search", {"instance": SQUARE | {"cells": [[0, 0], [0]]}, "search": "bfs"}),
        ("maze", "search", {"instance": SQUARE | {"goal": [-1, 9]}, "search": "bfs"}),
        ("maze", "search", {"instance": SQUARE | {"cells": [[0, 7], [0, 0]]}, "search": "bfs"}),
        ("maze", "search", {"instance": SQUARE, "search": "best"}),
        ("maze", "replay", {}),
        ("poj3414", "walk", {"instance": {"text": "3 5 4"}, "moves": ["SPILL"]}),
        ("poj3414", "resize", {}),
    ],
)
def test_a_bad_request_is_refused_with_a_reason(name, action, body):
    error = Player(name).ask(action, **body)["error"]
    assert error and "bug" not in error and "too old" not in error


def test_a_pasted_input_of_a_lab_chooses_its_search():
    player = Player("maze-lab")
    assert player.ask("read", text="DFS\n2 3\n0 0 0\n0 0 0")["search"] == "dfs"
    assert player.ask("read", text="0 0 0\n0 0 0")["search"] is None
