import json
import re
import tomllib
from pathlib import Path
from string import Formatter

import msgspec
import pytest
from wcwidth import wcswidth

from judge.course.course import Course
from judge.dice import Dice
from judge.finding import Finding, Verdict
from judge.grading.deductions import FAILURES, LOCKED
from judge.kinds.maze.generator import MazeRecipe
from judge.marking.dossier import read_dossier
from judge.marking.standing import graded_standing
from judge.messages import Words, catalogue
from judge.model import Counterexample, Flaw
from judge.notation.notation import Input
from judge.policy.student_report import for_student
from judge.reports import documents, drawing, student
from judge.reports.explanation import picture
from judge.reports.html import as_html
from tests.support import BOARD, MAZE, ROOT, bundled, catalogue_of, kind_of, solution, write_files

ECHO = """
import sys
text = sys.stdin.read()
marks = "".join(text.split())
print(marks, text)
print(marks, text, file=sys.stderr)
open("data.txt", "w").write(text)
if {crash}:
    raise type("E" + marks[:70] + "Error", (Exception,), {{}})(marks)
"""


def hidden_maze():
    kind = kind_of("maze")
    return kind.notation.write_input(
        Input((kind.generate(MazeRecipe(size="43x47"), Dice("secret")),))
    )


def traces_of(secret, text):
    """Runs of its cells, however they are spaced or escaped."""
    cells, digits = "".join(secret.split())[4:], re.sub(r"\\n|\D", "", text)
    return [at for at in range(0, len(cells) - 40, 10) if cells[at : at + 40] in digits]


@pytest.mark.parametrize("crash", [False, True])
def test_a_program_that_echoes_everywhere_shows_nothing_of_a_hidden_case(judge, crash):
    secret = hidden_maze()
    write_files(".", {"unique-name.txt": secret, "class/spy.py": ECHO.format(crash=crash)})
    judge("case", "add", "tiny", "unique-name.txt")
    assert (
        "".join(secret.split())[:30] in judge("grade", "tiny", "class", "--json").out
    )  # For the teacher.

    course = Course(Path("judge.db"), print)
    standing = graded_standing(course, "tiny")
    mark = read_dossier(course, standing, *standing.marks).mark
    seen = for_student(mark, standing.assignment.secrecy)
    assert seen.counterexample and documents.result(seen, Words())["cases"][-1].keys() == {
        "group",
        "verdict",
    }
    judge("kit", "tiny", "--output", "tiny.kit")
    renderings = (
        repr(seen),
        student.as_text(seen, Words(), every_case=True),
        as_html(seen, Words()),
        json.dumps(documents.result(seen, Words())),
        Path("tiny.kit").read_text(),
        judge("check", "tiny.kit", "class/spy.py").out,
    )
    for text in renderings:
        assert not traces_of(secret, text) and "unique-name" not in text and "43 47" not in text
        assert "".join(secret.split())[:24] not in text


def test_a_kit_works_alone_and_holds_no_secret(judge, monkeypatch, tmp_path_factory):
    settings = Path("problems/tiny/problem.toml")
    settings.write_text(settings.read_text().replace("trivial = true", 'grid = "..#.#/#...."'))
    write_files("problems/tiny", {"solutions/AC/a.py": solution("AC/bfs.py")})
    judge("case", "add", "tiny", "--sample", stdin="0 0 0 0 0 0 0")
    assert "pip install" in judge("kit", "tiny", "--output", "lab.kit").out
    text = Path("lab.kit").read_text()
    assignment = Course(Path("judge.db"), print).open("tiny")
    assert assignment.stored.seed not in text and "..#.#" not in text and "deque" not in text
    assert not [
        case for case in assignment.cases if not case.sample and json.dumps(case.input) in text
    ]
    assert len(text) < 10_000 and "-std=gnu++17 -O2" in text

    files = {
        "lab.kit": text.replace("\n", "\r\n").encode("utf-8-sig"),
        "a.py": solution("AC/bfs.py"),
    }
    files |= {
        "cut.kit": text[:500],
        "new.kit": text.replace('"kit_version": 2', '"kit_version": 3'),
    }
    monkeypatch.chdir(write_files(tmp_path_factory.mktemp("laptop"), files))
    checked = judge("check", "lab.kit", "a.py", "--json", "--stress", 0).json
    assert checked["score"] == 100 and [case["name"] for case in checked["cases"]][:2] == [
        "sample",
        "typed",
    ]
    assert "    1 7\n" in judge("problem", "show", "lab.kit").out
    assert judge("solve", "lab.kit", stdin="0").out == "Yes\n(0,0)\n0\n"
    assert "damaged" in judge("check", "cut.kit", "a.py").err
    assert "newer release" in judge("check", "new.kit", "a.py").err
    assert not Path("judge.db").exists()


def test_the_page_is_self_contained_and_keeps_markup_as_text(judge):
    program = "print('Yes (0,0) (0,1) 1 <script>alert(1)</script>')"
    write_files(".", {"a.py": program, "in": MAZE})
    judge("check", "tiny", "a.py", "--input", "in", "--html", "report.html")
    page = Path("report.html").read_text()
    assert page.count("<svg") == 2 and 'class="bad"' in page and "&lt;script&gt;" in page
    assert not re.search(r"<script|<link|src=|href=|https?:", page)


def plain(picture, language="en"):
    return re.sub(r"\x1b\[\d+m", "", drawing.as_text(picture, Words(language)))


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_big_maze_is_cropped_to_the_first_bad_step_and_fits_80_columns(language):
    kind = kind_of("maze")
    maze = kind.generate(MazeRecipe(size="201", shape="perfect"), Dice(1))
    path = kind.solve(maze).path
    theirs = kind.notation.replay(maze, [*path[:-40], path[-38]])
    text = plain(kind.draw(maze, path, theirs), language)
    assert max(map(wcswidth, text.split("\n"))) <= 80 and "201x201" in text
    assert re.search(rf"(?m)^ *{path[-38][0]}  .*!", text)


def test_the_boards_around_a_wasted_move():
    kind = kind_of("eight-puzzle")
    [puzzle] = kind.notation.read_input(BOARD).instances
    theirs = kind.notation.replay(puzzle, [(1,), (2,), (3,), (3,)])
    lines = plain(kind.draw(puzzle, kind.solve(puzzle).path, theirs)).split("\n")
    assert re.split("  +", lines[0]) == ["start", "move 1", "wasted move 2", "goal"]
    assert lines[3].split() == ["7", "5", "8", "7", "_", "8", "_", "!7", "8", "7", "8", "_"]


def test_chinese_by_option_or_by_locale(judge, monkeypatch):
    write_files(".", {"in": MAZE, "out": "Yes (0,0) (0,1) 1"})
    found = judge("verify", "maze", "in", "out", "--json", "--lang", "zh").json
    assert (found["code"], found["message"]) == ("enters-wall", "第 1 步走进了 (0,1) 处的墙")
    monkeypatch.setenv("LC_ALL", "zh_CN.UTF-8")
    assert judge("problem", "show", "maze").out.startswith("# 迷宫")
    assert judge("problem", "show", "maze", "--lang", "fr").status == 2


def test_both_catalogues_have_every_message_with_the_same_fields():
    def fields(language):
        return {
            f"{section}.{key}": {field for _, field, _, _ in Formatter().parse(text) if field}
            for section, messages in catalogue(language).items()
            for key, text in messages.items()
            if not key.endswith("-1")
        }

    assert fields("en") == fields("zh")
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "judge").rglob("*.py"))
    codes = re.findall(r'Verdict\.\w+,\s+"([a-z2-]+)"', source)
    wanted = {f"finding.{code}" for code in codes}
    mistakes = (each for name in ("maze", "eight-puzzle") for each in catalogue_of(name).mistakes)
    wanted |= {f"mistake.{each.code}" for each in mistakes if each.recognise}
    wanted |= {f"deduction.{code}" for code in (*Flaw, *FAILURES.values(), LOCKED)}
    assert len(codes) > 30 and wanted <= fields("en").keys()


def test_no_kind_takes_the_key_of_another_message():
    paths = [ROOT / "judge/messages/en.toml", *ROOT.glob("judge/kinds/*/messages.en.toml")]
    files = [tomllib.loads(path.read_text(encoding="utf-8")) for path in paths]
    keys = [(name, key) for each in files for name, section in each.items() for key in section]
    assert len(files) > 3 and len(keys) == len(set(keys))


def test_a_long_traceback_keeps_the_line_that_raised(judge):
    calls = "".join(f"def f{n}():\n    f{n + 1}()\n" for n in range(9))
    write_files(".", {"a.py": f"{calls}def f9():\n    int('x')\nf0()\n"})
    text = judge("check", "tiny", "a.py").out
    assert "Traceback" in text and "int('x')" in text and "ValueError: invalid literal" in text


def test_a_crash_among_several_mazes_draws_none_of_them():
    crash, two = Finding(Verdict.RE, "exit-status", got=1), MAZE[:-4] + MAZE
    example = Counterexample(input=two, expected="", output="", stderr="", finding=crash)
    assert picture(bundled("maze").rules, example) is None
    assert picture(bundled("maze").rules, msgspec.structs.replace(example, input=MAZE))


def test_a_list_that_is_cut_short_says_so(judge):
    write_files("ten", {f"v{n}.py": f"input({n})" for n in range(10)})
    assert "v7.py and 2 more" in judge("check", "tiny", "ten").err


def test_a_python_syntax_error_has_its_place(judge):
    write_files("class", {"ann.py": "x = 1\ny = (\n"})
    assert "ann.py:2: SyntaxError" in " ".join(judge("grade", "tiny", "class").out.split())
