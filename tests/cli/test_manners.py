"""What holds for every command."""

import os
import pty
import re
import shlex
import subprocess
from pathlib import Path

import pytest

import judge as package
from judge.reports import style
from tests.release_fixture import commands
from tests.support import JUDGE, MAZE, run_judge, write_files


@pytest.mark.parametrize(
    ("path", "command"), commands(), ids=[" ".join(path) for path, _ in commands()]
)
def test_each_help_has_examples_that_parse_and_explains_each_option(judge, path, command):
    examples = re.findall(r"(?m)^ +(judge .*)", judge(*path, "--help").out)
    assert examples
    for example in examples:
        words = shlex.split(example.partition(" > ")[0])
        assert tuple(words[1 : len(path) + 1]) == path
        command.make_context(path[-1], words[len(path) + 1 :])
    assert [
        each.name for each in command.params if each.param_type_name == "option" and not each.help
    ] == []


def test_version_and_completion(judge):
    assert judge("--version").out == f"judge {package.__version__}\n"
    env = os.environ | {
        "_JUDGE_COMPLETE": "complete_bash",
        "COMP_CWORD": "1",
        "COMP_WORDS": "judge gra",
    }
    assert run_judge(env=env).out.split() == ["grade", "gradebook"]
    env |= {"COMP_CWORD": "2", "COMP_WORDS": "judge grade ti"}
    assert run_judge(env=env).out.split() == ["tiny"]


def test_students_and_cases_are_completed_and_no_database_is_made(judge):
    def offered(line):
        words = {"COMP_WORDS": line, "COMP_CWORD": str(len(line.split()) - 1)}
        done = run_judge(env=os.environ | {"_JUDGE_COMPLETE": "complete_bash"} | words)
        assert not done.err
        return done.out.split()

    assert offered("judge results tiny a") == [] and not Path("judge.db").exists()
    judge("grade", "tiny", write_files("class", {"ann.txt": "", "a;b.txt": "", "bob.txt": ""}))
    assert offered("judge override tiny a") == ["ann"]
    assert offered("judge replay tiny ann tri") == ["trivial"]


@pytest.mark.parametrize(
    ("env", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False), ({"TERM": "dumb"}, False)]
)
def test_colour_on_a_terminal(judge, env, coloured):
    write_files(".", {"in.txt": MAZE, "out.txt": "No"})
    ours, theirs = pty.openpty()
    plain = {key: value for key, value in os.environ.items() if key not in ("NO_COLOR", "TERM")}
    subprocess.run([*JUDGE, "verify", "maze", "in.txt", "out.txt"], stdout=theirs, env=plain | env)
    shown = os.read(ours, 1000)
    os.close(ours)
    os.close(theirs)
    assert b"WA" in shown and (b"\x1b[" in shown) == coloured


def test_a_reader_that_stops_early_causes_no_complaint(judge):
    write_files(".", {"in.txt": "200 200\n" + "0 " * 40_000 + "\n"})
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [*JUDGE, "solve", "maze", "in.txt"], stdout=writer, stderr=subprocess.PIPE
    )
    os.close(writer)
    assert done.stderr == b""


@pytest.mark.parametrize(("command", "name"), [("kit", "a.kit"), ("gradebook", "a.csv")])
def test_an_output_replaces_only_its_own_kind(judge, command, name):
    judge("grade", "tiny", write_files("class", {"ann.py": ""}))
    assert [judge(command, "tiny", "-o", name).status for _ in range(2)] == [0, 0]
    Path(name).write_text("id,name\n1,Ann\n")
    done = judge(command, "tiny", "-o", name)
    assert done.status == 2 and "not written over" in done.err
    assert Path(name).read_text() == "id,name\n1,Ann\n"


def test_a_narrow_table_puts_its_last_column_below(monkeypatch):
    monkeypatch.setattr(style, "columns", lambda: 40)
    lines = style.table(["who", "why"], [["x" * 30, "a reason " * 6]], "<<").split("\n")
    assert max(map(len, lines)) <= 40 and " ".join(lines[3:]).split() == ["a", "reason"] * 6


def test_a_command_in_a_subfolder_points_to_the_course(judge, monkeypatch):
    judge("grade", "tiny", write_files("class", {"ann.py": ""}))
    monkeypatch.chdir("class")
    Path("r.csv").write_text("id\n1\n")
    for line in ("results tiny", "case list tiny", "case list maze", "roster r.csv"):
        done = judge(*line.split())
        assert done.status == 2 and "but there is" in done.err and not Path("judge.db").exists()
    assert judge("roster", "r.csv", "--db", Path("judge.db").absolute()).status == 0


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")
def test_output_that_cannot_be_written_is_one_error(judge):
    with open("/dev/full", "w") as full:
        done = subprocess.run(
            [*JUDGE, "problem", "show", "maze"], stdout=full, stderr=subprocess.PIPE, text=True
        )
    assert (done.returncode, len(done.stderr.splitlines())) == (3, 1)


@pytest.mark.parametrize(("own", "other"), [("en", "zh"), ("zh", "en")])
@pytest.mark.slow
def test_a_copy_tells_nobody_the_story_that_its_teacher_replaced(judge, own, other):
    judge("problem", "new", "lab", "--from", "eight-puzzle", "--lang", own)
    [story] = Path("problems/lab").glob("statement*.md")
    story.write_text("# Trays\n\nA new story.\n")
    assert "A new story." in judge("problem", "show", "lab", "--lang", other).out
    assert judge("problem", "export", "lab", "--format", "folder", "-o", "out").status == 0


def test_a_heading_that_is_not_the_title_is_pointed_out(judge):
    judge("problem", "new", "lab", "--lang", "en")
    assert not judge("problem", "show", "lab").err
    Path("problems/lab/statement.md").write_text("# Lab 5\n\nA story.\n")
    assert "not the heading of statement.md: Lab 5" in judge("problem", "show", "lab").err


def test_a_table_with_long_names_fits_and_keeps_its_numbers_whole(monkeypatch):
    monkeypatch.setattr(style, "columns", lambda: 50)
    name = "002401 Maximiliana Wolfeschlegel-Steinhausen"
    rows = [(name, "Python", 100, "a long reason " * 4), ("2 Bo", "C", 90, "")]
    lines = style.table(("student", "language", "score", "why"), rows, "<<><").split("\n")
    assert max(map(len, lines)) <= 50 and set(name.split()) <= set(" ".join(lines).split())
    assert lines[2].endswith("100") and lines[-1].split() == ["2", "Bo", "C", "90"]


def test_the_mark_of_a_cut_is_no_row_of_a_maze_and_replaces_no_single_line():
    assert style.quoted("...\n" * 3, 2).split() == ["..."] * 3
    assert style.quoted("...\n" * 4, 2).split() == ["...", "...", "[...]"]
    assert style.quoted("." * 20, width=10).strip() == ".....[...]"


@pytest.mark.parametrize("path", [(), ("problem",), ("case",)])
def test_a_list_of_commands_has_an_example_and_cuts_no_summary(judge, path):
    shown = judge(*path, "--help").out
    assert re.search(rf"  judge {' '.join(path)}", shown)
    assert "..." not in shown.partition("Options:")[2]


def test_the_help_has_every_command_once_under_those_who_use_it(judge):
    students, teachers = judge("--help").out.partition("For students:")[2].split("For teachers", 1)
    listed = [re.findall(r"(?m)^  ([a-z]+)  ", each) for each in (students, teachers)]
    assert sorted(sum(listed, [])) == sorted({path[0] for path, _ in commands()})
    assert "check" in listed[0] and "grade" in listed[1]
