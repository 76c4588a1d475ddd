from pathlib import Path

from tests.support import BOARD, MAZE, MAZE_ANSWER, write_files


def test_solve_prints_only_the_answer_and_stores_nothing(judge):
    done = judge("solve", "maze", "--stats", stdin=MAZE)
    assert (done.status, done.out) == (0, MAZE_ANSWER)
    assert "bfs: solved, 5 nodes expanded, 7 generated" in done.err
    assert not Path("judge.db").exists()


def test_solve_reads_all_that_the_statement_allows(judge):
    assert judge("solve", "maze", stdin="3 3 0 1\n0 0 0 0 1 0 0").out == MAZE_ANSWER
    assert judge("solve", "maze", stdin="2 2\n1 0\n0 0\n").status == 2


def test_solve_with_a_depth_limit(judge):
    assert judge("solve", "eight-puzzle", "--max-depth", 2, stdin=BOARD).out == "Yes\nDR\n2\n"
    done = judge("solve", "eight-puzzle", "--max-depth", 1, "--algorithm", "bfs", stdin=BOARD)
    assert (done.status, done.out, done.err) == (1, "", "There is no solution within 1 move.\n")
    odd = judge("solve", "eight-puzzle", "--max-depth", 1, stdin="213456780")
    assert (odd.status, odd.out) == (0, "No\n")


def test_solve_draws(judge):
    assert "0  S # .\n1  > v .\n2  # > G\n" in judge("solve", "maze", "--show", stdin=MAZE).out


def test_verify(judge):
    files = {"in": MAZE, "right": MAZE_ANSWER.encode("utf-16"), "wrong": "Yes (0,0) (0,1) 1"}
    write_files(".", files)
    assert judge("verify", "maze", "in", "right").status == 0
    done = judge("verify", "maze", "in", "wrong", "--json")
    assert done.status == 1
    assert (done.json["verdict"], done.json["message"]) == ("WA", "step 1 enters the wall at (0,1)")
    assert judge("verify", "maze", "in", "missing").status == 2


def test_an_unknown_problem_suggests_a_known_one(judge):
    done = judge("solve", "maez")
    assert done.status == 2 and "did you mean maze?" in done.err


def test_an_input_given_before_the_kit_is_not_called_a_damaged_kit(judge):
    judge("kit", "tiny", "-o", "lab.kit")
    Path("in.txt").write_text(MAZE)
    assert "the kit or the problem comes first" in judge("solve", "in.txt", "lab.kit").err
    for words in (("solve", "lab"), ("results", "lab"), ("results", "lab.kit")):
        assert "Give lab.kit to `check`, `solve`" in judge(*words).err
    Path("lab.kit").write_text("<html>Please log in")
    assert "download it again" in judge("solve", "lab.kit", "in.txt").err
