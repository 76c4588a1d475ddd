"""The kinds of mistake that real students' programs have, in programs of our own."""

import pytest

from judge.selfcheck import checking
from tests import prepared
from tests.support import DATA, RIGHT, need, solution, swept, write_files

CAUSES, MARKS = DATA / "causes", DATA / "marks/maze"
COUNTS = """\
from collections import deque
rows, cols = map(int, input().split())
maze = [list(map(int, input().split())) for _ in range(rows)]
far, queue, taken = {(0, 0): 0}, deque([(0, 0)]), 0
while queue and (rows - 1, cols - 1) not in far:
    row, col = queue.popleft()
    taken += 1
    for r, c in ((row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)):
        if 0 <= r < rows and 0 <= c < cols and maze[r][c] == 0 and (r, c) not in far:
            far[r, c] = far[row, col] + 1
            queue.append((r, c))
print(far[rows - 1, cols - 1])
"""
ENDS = """\
from collections import deque
rows, cols = map(int, input().split())
start, goal = (tuple(int(n) - 1 for n in input().split()) for _ in "sg")
maze = [input() for _ in range(rows)]
far, queue = {start: 0}, deque([start])
assert maze[start[0]][start[1]] == "."
while queue:
    row, col = queue.popleft()
    for r, c in ((row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)):
        if maze[r][c] == "." and (r, c) not in far:
            far[r, c] = far[row, col] + 1
            queue.append((r, c))
print(far[goal])
"""
BOARDS = solution("AC/bfs.py", "eight-puzzle")


def changed(source, *pairs):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in source
        source = source.replace(old, new)
    return source


NEVER_NO = ('print("No")', "pass")
PROGRAMS = {
    "prints-nothing": ("tiny", RIGHT.partition("if __name__")[0], "defines main, and nothing"),
    "constant": ("tiny", "print('No')", "always says that there is no solution"),
    "missing-direction": ("tiny", changed(RIGHT, "(row, col - 1), ", ""), "It never moves left."),
    "no-wall-test": ("tiny", changed(RIGHT, "maze[r][c] == 0 and ", ""), "through walls"),
    "start-not-marked": (
        "tiny",
        changed(RIGHT, "return path[::-1]", "return (path + path[-2:] * (len(path) > 2))[::-1]"),
        "comes back to it",
    ),
    "wording": ("tiny", changed(RIGHT, '"No"', '"Impossible"'), "character by character"),
    "misreads-input": (
        "acwing844",
        changed(COUNTS, "int, input().split())) for", "int, input())) for"),
        "a row without spaces",
    ),
    "counts-expansions": (
        "acwing844",
        changed(COUNTS, "print(far[rows - 1, cols - 1])", "print(taken)"),
        "every state",
    ),
    "illegal-move": (
        "acwing844",
        changed(COUNTS, "maze[r][c] == 0", "(maze[r][c] == 0 or r == rows - 1)"),
        "not allowed",
    ),
    "misses-routes": (
        "tiny",
        changed(RIGHT, "maze[r][c] == 0", "maze[r][c] == 0 and (r, c) != (2, 1)"),
        "refuses",
    ),
    "extra-output": (
        "acwing844",
        changed(COUNTS, "taken += 1", "print(99, row, col)", "cols - 1])", "cols - 1] * 3, 777)"),
        "Remove the debug prints",
    ),
    "too-slow": (
        "acwing844",
        changed(COUNTS, " and (r, c) not in far:", " and far.get((r, c), 10**9) > far[row, col]:"),
        "explores the same cells again",
    ),
    "fails-when-large": (
        "acwing844",
        changed(COUNTS, "taken += 1", "taken += 1; bytes(2000)[taken]"),
        "Line 7 ends",
    ),
    "transposed": (
        "abc007c",
        changed(ENDS, "input().split()) for", "input().split()[::-1]) for"),
        "",
    ),
    "wrong-base": ("abc007c", changed(ENDS, "int(n) - 1", "int(n)"), ""),
    "blank-position": (
        "eight-puzzle",
        changed(
            BOARDS,
            "search(numbers[:9], numbers[9:])",
            "search(numbers[:9], numbers[9:]) if numbers[0] else None",
        ),
        "That is cell 1",
    ),
    "counts-cells reversed-path": ("tiny", (MARKS / "two_slips.py").read_text(), "second mistake"),
    "prompt-text no-unsolvable-branch": (
        "tiny",
        "print('Enter a maze')\n" + changed(RIGHT, 'print("No")', "1 / 0"),
        "",
    ),
    "no-unsolvable-branch trivial-case": (
        "tiny",
        changed(RIGHT, *NEVER_NO, "if path is None:", "if path is None or len(path) == 1:"),
        "",
    ),
    "missing-direction trivial-case": (
        "tiny",
        changed(
            RIGHT,
            "(row - 1, col), ",
            "",
            "cols = next(numbers)",
            "cols = next(numbers); 1 / (rows * cols - 1)",
        ),
        "It never moves up.",
    ),
}


def codes_of(result):
    first = result["diagnosis"]
    return " ".join(each["code"] for each in (first, first and first["second"]) if each)


@pytest.mark.slow
@pytest.mark.parametrize("codes", swept(PROGRAMS, PROGRAMS.keys() - {"too-slow"}))
def test_it_is_named_with_what_is_known_of_it(judge, monkeypatch, codes):
    problem, source, words = PROGRAMS[codes]
    # One run serves both ways to print it.
    monkeypatch.setattr(checking, "grade", lambda job, progress: prepared.report_for(job))
    write_files(".", {"a.py": source})
    assert codes_of(judge("check", problem, "a.py", "--json", "--stress", 60).json) == codes
    assert not words or words in " ".join(
        judge("check", problem, "a.py", "--stress", 60).out.split()
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "codes"),
    [
        ("boj2178_misreads_rows.py", "misreads-input"),
        ("boj2178_prints_zero.py", "constant"),
        ("luogu-p1746_ignores_walls.c", "formula"),
        ("maze_null_pointer.c", ""),
        ("poj1077_inactive_freopen.c", ""),
    ],
)
def test_no_mistake_is_named_without_evidence_for_it(judge, name, codes):
    need("c")
    assert codes_of(judge("check", name.split("_")[0], CAUSES / name, "--json").json) == codes


@pytest.mark.slow
def test_a_file_that_is_compiled_out_is_not_blamed_for_a_constant(judge):
    need("c")
    source = (
        '#include <stdio.h>\nint main() {{\n#{}\nfreopen("in", "r", stdin);\n#endif\nputs("No"); }}'
    )
    for test, codes in (("ifndef ONLINE_JUDGE", "constant"), ("ifdef ONLINE_JUDGE", "reads-file")):
        write_files(".", {"a.c": source.format(test)})
        found = judge("check", "tiny", "a.c", "--json").json
        assert codes_of(found) == codes
    assert found["location"]["line"] == 4


@pytest.mark.slow
def test_a_program_that_takes_longer_to_start_gets_the_same_counterexample(judge):
    """So does any program on a busy machine."""
    wrong = solution("WA/right_and_down.py")
    write_files(".", {"a.py": wrong, "b.py": f"sum(range(2_000_000))\n{wrong}"})
    quick, slow = (judge("check", "tiny", name, "--json").json for name in ("a.py", "b.py"))
    assert quick["counterexample"] == slow["counterexample"]


@pytest.mark.slow
def test_sleep_is_budgeted(judge, tmp_path):
    """Unconfined, it can count its runs: 5 cases, and then at most 5 s of sleep and a repeat."""
    count = f"open({str(tmp_path / 'runs')!r}, 'a').write('.')"
    write_files(".", {"a.py": f"import time; {count}; time.sleep(1); print('No')"})
    found = judge("check", "tiny", "a.py", "--json", "--isolation", "none").json
    assert found["counterexample"] and len((tmp_path / "runs").read_text()) <= 5 + 7


@pytest.mark.slow
def test_line_ends_of_windows(judge):
    reads = "import io, sys\nsys.stdin = io.StringIO('\\n'.join(sys.stdin.buffer.read().decode().replace('\\r\\n', '|').replace('\\n', ' ').split('|')))\n"
    write_files(".", {"a.py": reads + COUNTS})
    assert (
        "line ends of Windows"
        in judge("check", "acwing844", "a.py", "--json").json["diagnosis"]["message"]
    )


@pytest.mark.slow
def test_a_yes_that_is_given_rightly_and_alone_is_no_constant(judge):
    write_files(".", {"a.py": changed(RIGHT, 'print("Yes")', 'print("Yes"); continue')})
    assert codes_of(judge("check", "tiny", "a.py", "--json").json) != "constant"


@pytest.mark.slow
def test_only_a_line_that_prints_is_blamed_for_a_prompt(judge):
    write_files(".", {"a.py": f"assert 'Enter'\nprint('Enter a maze')\n{RIGHT}"})
    assert judge("check", "tiny", "a.py", "--json").json["location"]["line"] == 2
