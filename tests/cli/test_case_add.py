from pathlib import Path

import pytest

from judge.errors import InputError
from tests.support import BOARD, MAZE, kind_of, write_files

GRID = "0 1 0\n0 0 0\n1 0 0\n"
START = "1 2 3\n4 0 6\n7 5 8\n"

MAZES = {
    "clean": MAZE,
    "crlf": MAZE.replace("\n", "\r\n"),
    "old-mac": MAZE.replace("\n", "\r"),
    "bom": MAZE.encode("utf-8-sig"),
    "utf-16": MAZE.replace("\n", "\r\n").encode("utf-16"),
    "tabs": MAZE.replace(" ", "\t"),
    "commas": "3,3,\n0,1,0\n0,0,0\n1,0,0\n0,0,\n,,\n",
    "semicolons": GRID.replace(" ", ";"),
    "quoted": '"0","1","0"\n"0","0","0"\n"1","0","0"',
    "decimals": "0.0,1.0,0.0\n0.0,0.0,0.0\n1.0,0.0,0.0",
    "numpy": GRID.replace("0", "0.000e+00").replace(" 1 ", " 1.000e+00 "),
    "labelled-size": "Size: 3 3\nSaved: 2026-01-31\n" + GRID,
    "from-column-b": ",0,1,0\n,0,0,0\n,1,0,0\n",
    "packed": "3 3\n010\n000\n100\n",
    "packed-alone": "010\n000\n100",
    "blank-lines": "\n\n" + MAZE.replace("\n", "\n\n"),
    "title": "Maze 7: a small one\n" + MAZE,
    "chinese-title": ("迷宫测试\n" + GRID).encode("gbk"),
    "size-with-x": "3x3\n" + GRID,
    "no-header": GRID,
    "one-line": "3 3\n0 1 0 0 0 0 1 0 0\n",
    "list": "[[0, 1, 0],\n [0, 0, 0],\n [1, 0, 0]]",
    "full-width": "０，１，０\n０，０，０\n１，０，０",
}
BOARDS = {
    "clean": BOARD,
    "gap": START + "\n" + "1 2 3\n4 5 6\n7 8 0\n",
    "labels": "Start:\n" + START + "Goal:\n1 2 3\n4 5 6\n7 8 0\n",
    "labelled-lines": "start: 1 2 3 4 0 6 7 5 8\ngoal: 1 2 3 4 5 6 7 8 0\n",
    "packed": "123406758\n123456780\n",
    "packed-rows": "123\n406\n758\n123\n456\n780\n",
    "x-blank": BOARD.replace("0", "x"),
    "empty-cell": "1,2,3\n4,,6\n7,5,8\n,,\n1,2,3\n4,5,6\n7,8,\n",
    "size": "3\n" + BOARD,
    "no-goal": START,
    "utf-16-tabs": BOARD.replace(" ", "\t").encode("utf-16"),
}


@pytest.mark.parametrize(
    ("problem", "files", "canonical"), [("maze", MAZES, MAZE), ("eight-puzzle", BOARDS, BOARD)]
)
def test_every_way_of_saving_gives_one_canonical_case(judge, problem, files, canonical):
    judge("problem", "new", "lab", "--from", problem, "--empty")
    write_files("files", files)
    done = judge("case", "add", "lab", *(f"files/{name}" for name in files))
    assert done.status == 0, done.err
    assert done.out.count("a duplicate of clean") == len(files) - 1
    assert [each["name"] for each in judge("case", "list", "lab", "--json").json] == ["clean"]
    assert judge("case", "show", "lab", "clean", "--json").json["input"] == canonical


@pytest.mark.parametrize(
    ("problem", "text", "message"),
    [
        ("maze", "3 3\n0 1 0\n0 0\n1 0 0 0\n", "line 3: this row has 2 cells; the size says 3"),
        ("maze", "0 1\n0 0 0\n1 0 0\n", "line 1: this row has 2 cells; the others have 3"),
        ("maze", "3 3\n0 1 0\n0 0 0\n", "line 1: the size says 3 rows; 2 follow"),
        ("maze", "2 3\n" + GRID, "line 4: this row is one too many"),
        ("maze", "A maze\n2 2\n1 0\n0 0\n", "line 3: the entrance is a wall"),
        ("maze", "1 1 0\n0 0 0\n", "line 1: the entrance is a wall"),
        ("maze", "0 1 0\n0 2 0\n", "line 2: '2' is not a cell"),
        ("maze", "0 1 0\nO O O\n", "line 2: 'O' is not a cell"),
        ("maze", "NaN,1,0\n0,0,0\n", "line 1: 'NaN' is not a cell"),
        ("maze", "0,0\n#REF!,1\n", "line 2: '#REF!' is not a cell"),
        ("maze", "0,1,0\n0,,0\n", "line 2: cell 2 is empty"),
        ("maze", GRID + "\n" + GRID, "line 5: this could begin a second maze"),
        ("maze", "1001 2\n0 0\n", "line 1: it has 1,001 rows; the statement promises 1 to 1000"),
        ("maze", "", "line 1: there is no maze in it"),
        ("maze", b"PK\3\4\0\0\0\xff", "this is not a text file"),
        ("eight-puzzle", "1 2 3\n4 0 6\n7 3 8\n", "line 3: tile 3 is repeated, and 5 is missing"),
        ("eight-puzzle", "1 2 3\n4 0 6\n7 9 8\n", "line 3: tile 9 is too large"),
        ("eight-puzzle", "1 2 3\n4 6\n7 5 8\n", "line 2: this row has 2 tiles; it needs 3"),
        ("eight-puzzle", START + "1 2 3\n", "line 4: this board has 1 row; it needs 3"),
    ],
)
def test_a_bad_file_is_named_with_its_line_and_nothing_is_stored(judge, problem, text, message):
    write_files(".", {"good.txt": MAZE if problem == "maze" else BOARD, "bad.txt": text})
    done = judge("case", "add", problem, "good.txt", "bad.txt")
    assert (done.status, done.out) == (2, "")
    assert "error: bad.txt" in done.err and message in done.err
    assert not Path("judge.db").exists()


def test_stdin_groups_samples_and_the_points_table(judge):
    done = judge("case", "add", "tiny", "--group", "extra", stdin="0 0\n0 0\n")
    assert "Created the course database" in done.err
    assert done.out.split("\n")[-2].split() == ["extra", "1", "9.09", "9.09"]
    judge("case", "add", "tiny", "-", "--sample", stdin="0 0 0 0")
    assert "    1 4\n    0 0 0 0\n" in judge("problem", "show", "tiny").out
    names = [each["name"] for each in judge("case", "list", "tiny", "--json").json]
    assert names[:2] == ["sample", "typed-2"] and names[-1] == "typed"


def test_a_file_past_the_limit_is_refused(judge):
    with open("huge.txt", "wb") as file:
        file.truncate(64 * 2**20 + 1)
    assert "larger than the limit of 64 MiB" in judge("case", "add", "maze", "huge.txt").err


@pytest.mark.parametrize("name", ["a", "another"])
def test_a_hidden_case_added_as_a_sample_is_hidden_no_more(judge, name):
    for file in ("a.txt", f"{name}.txt"):
        Path(file).write_text("0 0 0\n1 1 0\n")
    judge("case", "add", "tiny", "a.txt")
    notes = judge("case", "add", "tiny", f"{name}.txt", "--sample").err
    assert f"a was hidden and has the same input, so the sample {name} takes its place" in notes
    assert "added has no case left" in notes
    cases = judge("case", "list", "tiny", "--json").json
    assert [(e["name"], e["sample"]) for e in cases if e["name"].startswith("a")] == [(name, True)]


def test_removing_a_groups_last_case_is_pointed_out(judge):
    assert "no case left" not in judge("case", "remove", "tiny", "detour-01", "sample").err
    assert "easy has no case left" in judge("case", "remove", "tiny", "trivial").err


def test_a_mistyped_group_is_pointed_out(judge):
    assert "If you meant hard" in judge("case", "add", "tiny", "--group", "hrad", stdin="0 0\n").err
    assert "new group" not in judge("case", "add", "tiny", "--group", "hard", stdin="0 0 0\n").err


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("3 2\n000\n000\n0 0 1 3\n", 4, "the start, row 0 and column 0, lies outside the 2x3 maze"),
        ("3 2\n000\n000\n1 1 3 2\n", 4, "the goal, row 3 and column 2, lies outside"),
        ("2 3\n000\n000\n1 1 2 3\n", 1, "the size (columns first) says 3 rows; 2 follow, besides"),
    ],
)
def test_a_slip_in_the_ends_or_the_size_is_shown_where_it_is(text, line, cause):
    kind = kind_of("maze", header="cols rows", ends="after", base=1, separator="")
    with pytest.raises(InputError) as refusal:
        kind.read_file(text)
    assert refusal.value.line == line and cause in refusal.value.cause


@pytest.mark.parametrize("names", [("1", "2"), ("X", "O"), ("BFS", "A*")])
def test_a_first_line_names_the_algorithm_however_it_is_spelled(names):
    kind = kind_of("maze", algorithms=names)
    named, plain = kind.read_file(f"{names[1]}\n{MAZE}"), kind.read_file(MAZE)
    assert (named.algorithm, plain.algorithm) == (names[1], None)
    assert named.entries[0].instance == plain.entries[0].instance
