"""A teacher's own puzzle: what it gets, what its faults give, and where its code may run."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

from judge.errors import PuzzleFault
from judge.grading.grade import grade
from judge.kindbase.outline import outline_of
from judge.kinds import registry
from judge.kinds.own import host
from judge.model import Case, Flaw, Isolation, Job, Proof, Status, Submission
from judge.problems import folders
from judge.sandbox import levels
from tests.support import ROOT, need_level, need_program, write_files

STARTER = (ROOT / "judge/kinds/own/starter/puzzle.py").read_text()
SETTINGS = 'version = 2\ntitle = "Doubling"\nkind = "own"\n'
FEW_CASES = f"""{SETTINGS}
[[groups]]
name = "samples"
sample = true
cases = [{{ name = "sample", input = "3 10" }}]
[[groups]]
name = "all"
cases = [{{ name = "deep", count = 3, size = 40, depth = "3-20" }}]
"""
RIGHT = """
import heapq
start, target = map(int, input().split())
frontier, done = [(0, start, [])], set()
while frontier:
    cost, number, path = heapq.heappop(frontier)
    if number == target:
        print("Yes", *path, cost)
        break
    if number not in done:
        done.add(number)
        if number < target:
            heapq.heappush(frontier, (cost + 2, 2 * number, [*path, "double"]))
        if number > 1:
            heapq.heappush(frontier, (cost + 1, number - 1, [*path, "less"]))
"""


def set_up(source=STARTER, settings=FEW_CASES, folder="problems/lab"):
    return write_files(folder, {"problem.toml": settings, "puzzle.py": source})


def line_of(text, source):
    return source[: source.index(text)].count("\n") + 1


def edited(old, new):
    assert old in STARTER
    return STARTER.replace(old, new)


DOUBLE, LESS = 'yield Move("double", 2 * state, cost=2)', 'yield Move("less", state - 1)'
FAULTS = {
    "exception": (
        edited(LESS, "1 / 0"),
        "1 / 0",
        "ZeroDivisionError: division by zero (on the input",
    ),
    "exit": (edited(LESS, "raise SystemExit"), "raise Sys", "SystemExit"),
    "unhashable": (edited("state - 1", "[state]"), "[state]", "is unhashable"),
    "unhashable-start": (edited("[self.start]", "[[self.start]]"), "def starts", "is unhashable"),
    "bare-start": (edited("[self.start]", "self.start"), "def starts", "starts must return a list"),
    "negative": (edited("cost=2", "cost=-2"), "cost=-2", "has the cost -2, which is negative"),
    "fraction": (edited("cost=2", "cost=1.5"), "cost=1.5", "must be a whole number"),
    "tuple": (
        edited(LESS, 'yield ("less", state - 1)'),
        'yield ("less',
        "must give Move(name, state)",
    ),
    "two-words": (edited('"less"', '"one less"'), "one less", "could not be read back"),
    "number": (edited('"less"', '"-1"'), '"-1"', "could not be read back"),
    "same-name": (edited('"less"', '"DOUBLE"'), "DOUBLE", "could not tell the moves"),
    "overshoots": (
        STARTER + "\n    def estimate(self, state):\n        return 9 * abs(self.target - state)\n",
        "def estimate",
        "the estimate overshoots",
    ),
    "syntax": (edited("def starts(self):", "def starts(self)"), "def starts", "not valid Python"),
    "import": (f"import numpy\n{STARTER}", "numpy", "only the standard library"),
    "no-dataclass": (edited("@dataclass(frozen=True)\n", ""), "class Doub", "needs @dataclass"),
    "no-return": (
        edited("return state == self.target", "state == self.target"),
        "def is_goal",
        "is_goal returns True",
    ),
    "no-method": (edited("def is_goal", "def is_gaol"), "class Doub", "lacks the method is_goal"),
    "parameter": (edited("def moves(self, state)", "def moves(self)"), "def moves", "TypeError"),
    "field-type": (edited("target: int", "target: float"), "class Doub", "has no default text"),
    "small-size": (
        edited("dice.between(1, size))", "[1, 2, 3, 4][size] // (size - 3))"),
        "return cls",
        "(on random(dice, 3))",
    ),
    "endless": (
        edited(LESS, 'yield Move("more", state + 2)').replace("== self.target", "< 0"),
        "def moves",
        "the space is endless",
    ),
    "endless-loop": (
        edited(LESS, "while True: pass"),
        "while True",
        "is a loop or the space endless",
    ),
    "endless-moves": (edited(LESS, f"while True: {LESS}"), "while True", "is it endless?"),
    "endless-memory": (
        edited(LESS, "yield Move('more', state + 1); KEPT.append(b'x' * 2**22)").replace(
            "== self.target", "< 0"
        )
        + "KEPT = []",
        "def moves",
        "MiB of memory",
    ),
}
SLOW_FAULTS = ("endless", "endless-loop", "endless-memory")


@pytest.mark.parametrize(
    "name", [pytest.param(e, marks=[pytest.mark.slow] * (e in SLOW_FAULTS)) for e in FAULTS]
)
def test_a_fault_is_named_with_its_line_and_nothing_is_stored(judge, name):
    source, place, message = FAULTS[name]
    set_up(source)
    done = judge("case", "list", "lab")
    assert done.status == 2 and message in done.err, done.err
    assert f"puzzle.py, line {line_of(place, source)}:" in done.err
    assert not Path("judge.db").exists() or "lab" not in judge("results", "lab").out


@pytest.mark.parametrize("fault", ["1 / 0", "__import__('os')._exit(0)"])
def test_a_fault_that_only_a_students_path_meets_is_no_mark(tmp_path, fault):
    source = edited(
        DOUBLE, f"{DOUBLE}\n        if state == 1 and self.start == 40:\n            {fault}"
    )
    rules = folders.load(set_up(source, folder=tmp_path / "lab")).rules

    def graded(path):
        program = {"a.py": f"print('Yes', {path!r}, 1)".encode()}
        case = Case(name="a", group="a", input="40 39\n", answer="Yes\nless\n1\n")
        submission = Submission(student="ann", files=program)
        return grade(
            Job(rules=rules, submission=submission, cases=(case,), isolation=levels.choose())
        )

    unlucky = graded("less " * 39 + "double")
    assert unlucky.status == Status.JUDGE_ERROR and "puzzle.py, line" in unlucky.reason
    assert graded("less").verdict == "AC"  # The next student is not affected.


def spy(marker):
    """It would leave a file, and learn the course's secrets."""
    return (
        f"import contextlib\nwith contextlib.suppress(OSError):\n    open({str(marker)!r}, 'w')\n"
        f"with contextlib.suppress(OSError):\n    open({str(marker.with_name('secret'))!r})\n    1 / 0\n"
        f"print('a debug line')\n{STARTER}"
    )


@pytest.mark.parametrize("level", ["bubblewrap", "landlock"])
def test_an_imported_puzzle_runs_only_in_the_sandbox(judge, tmp_path, monkeypatch, level):
    monkeypatch.setattr(host, "_level", lambda: need_level(level))
    write_files(tmp_path, {"secret": ""})
    set_up(spy(marker := tmp_path / "marker"), folder="incoming")
    assert judge("problem", "import", "incoming", "--name", "lab").status == 0
    assert judge("kit", "lab").status == 0
    assert judge("--isolation", "none", "solve", "lab.kit", stdin="3 6").out == "Yes\ndouble\n2\n"
    assert not marker.exists()
    assert "holds Python code by your teacher" in Path("lab.kit").read_text()


def test_where_there_is_no_sandbox_it_runs_only_with_consent(judge, tmp_path, monkeypatch):
    monkeypatch.setattr(levels, "refusal", lambda level: None if level == Isolation.NONE else "no")
    set_up(spy(marker := tmp_path / "marker"), folder="incoming")
    refused = judge("problem", "import", "incoming", "--name", "lab")
    assert refused.status == 2 and "--isolation none" in refused.err
    assert not marker.exists() and not Path("problems/lab").exists()
    assert (
        judge("--isolation", "none", "problem", "import", "incoming", "--name", "lab").status == 0
    )
    assert marker.exists()


def test_listing_problems_runs_no_code(judge):
    set_up(f"1 / 0\n{STARTER}")
    assert "Doubling" in judge("problem", "list").out


def test_a_process_that_has_ended_is_started_again(tmp_path):
    kind = registry.search_kind(
        folders.load(set_up(f"# {tmp_path}\n{STARTER}", folder=tmp_path / "a")).rules
    )
    [puzzle] = kind.notation.read_input("3 10").instances
    [stale] = kind.solve(puzzle).path[-1:]
    puzzle.host.session.close()
    assert kind.solve(puzzle).cost == 5
    with pytest.raises(PuzzleFault):
        puzzle.moves(stale)


def test_answers_are_replayed_here_and_by_an_exported_checker(judge):
    need_program("pypy3")
    set_up()
    assert "puzzle.py" in judge("problem", "export", "lab", "--format", "pairs", "-o", "pairs").err
    messages = {
        "yes DOUBLE less double 5": "accepted",
        "Yes double double less less 6": "legal, at a cost of 6; 5 is possible",
        "Yes double triple 4": 'move 2, "triple", cannot be made in the state 6',
    }
    for output, message in messages.items():
        write_files(".", {"out": output})
        assert message in judge("verify", "lab", "pairs/1.in", "out").out
        exported = ["pypy3", "pairs/checker.py", "pairs/1.in", "out", "pairs/1.out"]
        assert message in subprocess.run(exported, capture_output=True, text=True).stderr


def test_an_edit_of_the_rules_solves_the_cases_again_and_an_export_keeps_them(judge):
    set_up()
    judge("case", "add", "lab", stdin="\ufeff2,16\r\n")
    set_up(edited("cost=2", "cost=3"))
    assert judge("case", "show", "lab", "typed", "--json").json["answer"].split()[-1] == "9"
    judge("problem", "export", "lab", "-o", "out")
    judge("problem", "import", "out", "--name", "next")
    assert (
        judge("case", "list", "next", "--json").json == judge("case", "list", "lab", "--json").json
    )


def test_groups_amend_the_defaults_until_one_has_hidden_cases(tmp_path):
    def groups(more):
        problem = folders.load(set_up(settings=SETTINGS + more, folder=tmp_path / "lab"))
        return {each.name: each.weight for each in problem.groups}, problem.recipes

    defaults, recipes = groups("")
    assert groups('[[groups]]\nname = "large"\nweight = 1') == (defaults | {"large": 1}, recipes)
    weights, amended = groups('[[groups]]\nname = "samples"\ncases = [{ input = "3 10" }]')
    assert (weights, amended[1:]) == (defaults, recipes[1:]) and amended[0].sample
    weights, own = groups('[[groups]]\nname = "mine"\ncases = [{}, { size = 9 }]')
    assert (weights, [each.name for each in own]) == ({"mine": 10}, ["mine", "mine-2"])


@pytest.mark.parametrize(
    ("body", "has_costs"),
    [
        ("yield Move('a', 1)", False),
        ("yield Move(name='a', state=1)", False),
        ("yield Move('a', 1, 2)", True),
        ("yield Move(*both, 2)", True),
        ("yield Move('a', 1)._replace(cost=2)", True),
        ("yield Move('a', 1); yield from map(Move, 'ab', 'cd', [1, 2])", True),
    ],
)
def test_the_statement_speaks_of_moves_only_where_none_can_have_a_cost(body, has_costs):
    assert outline_of(f"class A(Puzzle):\n  def moves(self, state): {body}").has_costs == has_costs


def manual():
    return re.findall(
        r"(?s)```(python|sh)\n(.*?)```", (ROOT / "docs/reference/own-puzzles.md").read_text()
    )


@pytest.mark.slow
def test_the_starter_gets_every_service_by_default(judge):
    judge("problem", "new", "lab", "--from", "own")
    assert judge("problem", "audit", "lab").status == 0
    programs = {
        "right.py": RIGHT,
        "back.py": RIGHT.replace("*path, cost", "*path[::-1], cost"),
        "list.py": RIGHT.replace("*path, cost", "path, cost"),
        "stack.py": RIGHT.replace("heapq.heappop(frontier)", "frontier.pop()"),
        "constant.py": "print('No')",
    }
    students = judge("grade", "lab", write_files("class", programs), "--json").students
    scores = {name: each["score"] for name, each in students.items()}
    assert (scores["right"], scores["constant"]) == (100, 0)
    assert 85 <= scores["list"] <= 95 and 70 <= scores["back"] <= 88 and 25 <= scores["stack"] <= 70
    assert students["back"]["diagnosis"]["code"] == "reversed-path"
    assert students["stack"]["diagnosis"]["code"] == "not-shortest"
    assert max(map(int, students["stack"]["counterexample"]["input"].split())) <= 6
    assert judge("feedback", "lab", "-o", "pages").status == 0
    assert "<svg" in Path("pages/back.html").read_text()
    judge("kit", "lab")
    shutil.rmtree("problems")
    assert judge("check", "lab.kit", "class/right.py", "--stress", 1).status == 0


PANCAKES = """
from collections import deque
n, *stack = map(int, open(0).read().split())
paths, todo = {tuple(stack): []}, deque([tuple(stack)])
while (state := todo.popleft()) != tuple(sorted(stack)):
    for k in range(2, n + 1):
        if (child := state[:k][::-1] + state[k:]) not in paths:
            paths[child] = [*paths[state], f"flip{k}"]
            todo.append(child)
    if not todo:
        print("No")
        break
else:
    print("Yes", *paths[state], len(paths[state]))
"""


@pytest.mark.slow
def test_the_manuals_puzzle_with_its_overrides_and_its_own_mistake(judge):
    blocks = [text for language, text in manual() if language == "python"]
    source = blocks[0] + "".join(re.sub(r"(?m)^(?=.)", "    ", f"\n{each}") for each in blocks[1:])
    set_up(source, SETTINGS)
    programs = {"right.py": PANCAKES, "short.py": PANCAKES.replace("n + 1", "n")}
    students = judge("grade", "lab", write_files("class", programs), "--json").students
    assert students["right"]["score"] == 100
    assert "never flips the whole stack" in students["short"]["diagnosis"]["message"]
    assert "LENGTH is the number of moves" in judge("problem", "show", "lab").out
    assert judge("problem", "audit", "lab").status == 0


ARROWS = edited('"double"', '"x->2x"').replace('"less"', '"x-1+0"')


@pytest.mark.parametrize(
    ("output", "proof"),
    [
        ("Yes x->2x x-1+0 x->2x 5", Proof()),
        ("Yes\n['x->2x', 'x-1+0', 'x->2x']\n5.", Proof(flaws=(Flaw.WORDING,))),
        ("Yes\nx->2x, x-1+0, x->2x\n5", Proof(flaws=(Flaw.WORDING,))),
        ("Yes\nx -> 2x x-1+0 x -> 2x\n5", Proof(flaws=(Flaw.WORDING,))),
        ("Yes\nx->2x->x-1+0->x->2x\n5", Proof(flaws=(Flaw.WORDING,))),
        ("Yes x->2x x-1+0 x->2x 3", Proof(("counts-moves",))),
        ("Yes\n['x->2x', 'x->2x']\n4", None),
        ("Yes x->2x x-1+0 x->2x 8", None),
        ("Yes x->2x x+1+0 x->2x 5", None),
    ],
)
def test_names_with_signs_earn_credit_in_other_punctuation(tmp_path, output, proof):
    kind = registry.search_kind(folders.load(set_up(ARROWS, folder=tmp_path / "lab")).rules)
    case = Case(name="a", group="a", input="3 10\n", answer="Yes\nx->2x x-1+0 x->2x\n5\n")
    finding = kind.checker.check(case.input, case.answer, output.encode())
    assert next(iter(kind.merit(case, output.encode(), finding).proofs), None) == proof
