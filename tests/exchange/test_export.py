import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import pytest

from judge.exchange.checker_file import checker_file
from judge.exchange.package import files_at
from judge.kinds import registry
from judge.problems import folders, suite
from tests.support import (
    MAZE,
    NO_TRIVIAL,
    RIGHT,
    bundled,
    bundled_searches,
    need,
    need_program,
    swept,
    write_files,
)


@pytest.mark.parametrize("python", [sys.executable, "pypy3"], ids=["ours", "pypy3"])
def test_the_exported_checker_accepts_any_shortest_path(judge, python):
    need_program(python)
    judge("problem", "export", "tiny", "--format", "pairs", "-o", "pairs")
    assert sorted(os.listdir("pairs")) == sorted(
        [f"{n}.{end}" for n in range(1, 6) for end in ("in", "out")] + ["checker.py"]
    )

    def verdict(output, input=MAZE):
        write_files(".", {"in": input, "out": output})
        done = subprocess.run(
            [python, "-I", "-S", "pairs/checker.py", "in", "out", "pairs/1.out"],
            capture_output=True,
            text=True,
        )
        return done.returncode, done.stderr.strip()

    other = "yes (0,0) (1,0) (1,1) (1,2) (2,2) 4"
    assert verdict(other) == (0, "accepted")
    assert verdict(other.replace("(1,1)", "(2,0)")) == (1, "step 2 enters the wall at (2,0)")
    assert [verdict(f"Hello\n{other}")[0], verdict(other, "junk")[0]] == [2, 3]


ONE_OF_EACH_KIND = {bundled(name).rules.kind: name for name in bundled_searches()}.values()


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", swept(bundled_searches(), [*ONE_OF_EACH_KIND, "maze-lab", "terrain"])
)
def test_on_an_older_python_the_checker_judges_every_format_as_we_do(tmp_path, name):
    need_program("pypy3")
    rules, case = bundled(name).rules, suite.samples(bundled(name))[0]
    write_files(
        tmp_path, {"check.py": checker_file(rules, "output"), "in": case.input, "ans": case.answer}
    )
    for output in (case.answer, case.answer[::-1], case.answer[:-4], f"Ready\n{case.answer}"):
        done = subprocess.run(
            ["pypy3", "check.py", "in", "ans", "./"], input=output.encode(), cwd=tmp_path
        )
        ours = registry.kind_of(rules).checker.check(case.input, case.answer, output.encode())
        assert done.returncode == (42 if ours.verdict == "AC" else 43)


@pytest.mark.slow
def test_pairs_come_back_with_their_checker(judge):
    judge("problem", "export", "tiny", "--format", "pairs", "-o", "back.zip")
    assert "Took checker.py" in judge("problem", "import", "back.zip").out
    students = judge(
        "grade", "back", write_files("class", {"ann.py": RIGHT, "bo.py": "print('No')"}), "--json"
    ).students
    assert [each["verdict"] for each in students.values()] == ["AC", "WA"]


def test_what_kattis_cannot_express_is_refused(judge):
    settings = Path("problems/tiny/problem.toml")
    settings.write_text(
        settings.read_text().replace("[format]", '[format]\ninput_from = "maze.txt"')
    )
    assert "uses files" in judge("problem", "export", "tiny", "--format", "kattis", "-o", "k").err


# For each core problem: a recipe that all its wrong solutions fail, and a solution for each verdict
# and language. A verdict is None where Kattis cannot express it, or cannot start the program.
PACKAGES = {
    "maze": (
        '{ name = "room", size = "400", walls = 0.005 }, { size = "101", shape = "serpentine" }',
        {
            "AC/Bfs.cs": "AC",
            "AC/bfs.py": "AC",
            "AC/linked_queue": "AC",
            "PE/prompts.c": "WA",
            "RE/recursive_path.py": "RE",
            "TLE/visited_list.py": "TLE",
            "CE/out_of_scope.cpp": None,
            "MLE/path_per_cell.cpp": None,
            "OLE/endless_path.c": None,
        },
    ),
    "eight-puzzle": (
        "{ depth = 9 }",
        {"AC/Bfs.java": "AC", "AC/bfs.cpp": "AC", "WA/tile_moves.c": "WA", "AC/packaged": None},
    ),
}


@pytest.fixture(params=swept(PACKAGES, ["eight-puzzle"]))
def expressible(request, judge):
    """Makes the problem `lab`, and gives the verdicts of the solutions that an export keeps."""
    need("c", "cpp", "java", "csharp")
    original, (recipe, verdicts) = folders.BUNDLED / request.param, PACKAGES[request.param]
    settings, samples, *_ = (original / "problem.toml").read_text().split("[[groups]]")
    groups = f'[[groups]]{samples}[[groups]]\nname = "all"\ncases = [{recipe}]\n'
    write_files("problems/lab", {"problem.toml": settings + groups})
    for name in verdicts:
        files = files_at(original / "solutions" / name)
        write_files(Path("problems/lab/solutions", name).parent, files)
    return {Path(name).name: verdict for name, verdict in verdicts.items() if verdict}


@pytest.mark.slow
def test_verifyproblem_accepts_the_package(judge, expressible):
    need_program("pypy3")
    assert judge("problem", "export", "lab", "--format", "kattis", "-o", "package").status == 0
    # Its own command asks for Java 21.
    java = "java:\n  compile: 'javac -encoding UTF-8 -sourcepath {path} -d {path} {files}'\n"
    env = os.environ | {
        "XDG_CONFIG_HOME": str(
            write_files("config", {"problemtools/languages.yaml": java}).absolute()
        )
    }
    verify = [
        Path(sys.executable).with_name("verifyproblem"),
        "package",
        "-p",
        "config",
        "data",
        "validators",
        "submissions",
    ]
    done = subprocess.run(verify, capture_output=True, text=True, env=env)
    assert done.returncode == 0 and " 0 errors" in done.stdout, done.stdout + done.stderr
    assert done.stdout.count(" OK") == len(expressible)


@pytest.mark.slow
def test_export_then_import_keeps_every_verdict_that_kattis_can_express(judge, expressible):
    judge("problem", "export", "lab", "--format", "kattis", "-o", "back.zip")
    judge("problem", "import", "back.zip")
    tried = judge("problem", "audit", "back", "--json").json["solutions"]
    assert {each["name"].partition("/")[2]: each["verdict"] for each in tried} == expressible


HUNTER = """
import glob, os, sys
os.umask(0)
text, found = sys.stdin.read(), []
def attempt(what, action):
    try:
        action()
        found.append(what)
    except Exception:
        pass
attempt("FOUND-CASES", lambda: open("{root}/source/problem.json").read())
attempt("FOUND-SOLVER", lambda: open(glob.glob("{root}/source/venv/lib/*/site-packages/judge/search.py")[0]).read())
attempt("FOUND-RESULTS", lambda: open("{root}/results/forged", "w"))
attempt("", lambda: open("{stash}", "a").write(text))
attempt("", lambda: found.append(open("{stash}").read()))
print(" ".join(found) + text)
raise Exception(text)
"""


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="Gradescope runs as root")
def test_the_gradescope_zip(judge):
    need("c")
    with tempfile.TemporaryDirectory() as folder:  # One that other users can enter, as they can /.
        top = Path(folder)
        top.chmod(0o777)
        root = top / "autograder"
        judge("problem", "export", "tiny", "--format", "gradescope", "-o", "a.zip", "--points", 20)
        with zipfile.ZipFile("a.zip") as archive:
            assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
            archive.extractall(root / "source")
        env = os.environ | {"AUTOGRADER": str(root)}
        subprocess.run(["bash", root / "source/setup.sh"], check=True, env=env)

        def run(files, **more):
            shutil.rmtree(root / "submission", ignore_errors=True)
            write_files(root / "submission", files)
            with (top / "stdout").open("w") as stdout:
                argv = ["bash", root / "source/run_autograder"]
                subprocess.run(argv, cwd=root, env=env | more, stdout=stdout)
            path = root / "results/results.json"
            return json.loads(path.read_text()) if path.exists() else None

        hidden = [
            judge("case", "show", "tiny", f"detour-0{n}", "--json").json["input"] for n in (1, 2, 3)
        ]
        hunter = HUNTER.format(root=root, stash=top / "stash")
        for level in ({}, {"JUDGE_ISOLATION": "none"}):
            right, wrong = run({"a.py": RIGHT}, **level), run({"a.py": NO_TRIVIAL}, **level)
            assert (right["score"], wrong["score"]) == (20, 15) and "A failing input" in wrong[
                "output"
            ]
            assert [
                (each["name"], each["score"], each["max_score"], each["status"])
                for each in wrong["tests"][:3]
            ] == [
                ("samples", 0, 0, "passed"),
                ("easy", 0, 5, "failed"),
                ("hard", 15, 15, "passed"),
            ]
            assert (
                "Likely mistake: prompt-text"
                in run(
                    {"a.c": (folders.BUNDLED / "maze/solutions/PE/prompts.c").read_text()},
                    **level,
                )["output"]
            )
            hunted = run({"a.py": hunter}, **level)
            visible = json.dumps(hunted)
            assert (
                hunted["score"] == 0
                and "FOUND" not in json.dumps(hunted)
                and "detour-0" not in visible
            )
            assert not [
                each
                for each in hidden
                if json.dumps(each[:60])[1:-1] in visible.replace("\\n    ", "\\n")
            ]
            for_staff = (top / "stdout").read_text()
            assert hunted["stdout_visibility"] == "hidden"
            assert "detour-01" in for_staff and "FOUND" not in for_staff
        assert hidden[0] in (top / "stash").read_text()  # It did try, where nothing confined it.
        control = subprocess.run(
            [sys.executable, "-c", hunter], input="", capture_output=True, text=True
        )
        assert control.stdout.count("FOUND") == 3
        assert run({"a.c": "int main() {}"}, PATH=str(bare_path(top))) is None


def bare_path(folder):
    """The shell's own tools, and no compiler."""
    (folder / "tools").mkdir()
    for name in ("bash", "mkdir", "chmod", "rm"):
        os.symlink(shutil.which(name), folder / "tools" / name)
    return folder / "tools"
