"""A student's install has no checkout beside it, and must bring its problems along."""

import json
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.support import ROOT, solution, write_files

pytestmark = pytest.mark.slow


def run(*argv, **options):
    return subprocess.run(argv, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


@pytest.fixture
def repository(tmp_path):
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    copy = tmp_path / "repository"
    for name in ("judge", "problems"):
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, copy)
    run("git", "init", "-q", cwd=copy)
    run("git", "add", ".", cwd=copy)
    run(
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.org",
        "commit",
        "-qm",
        "Test",
        cwd=copy,
    )
    return copy


@pytest.mark.parametrize("how", ["wheel", "git"])
def test_an_install_grades_from_another_folder(repository, tmp_path, how):
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    pip = (tmp_path / "venv/bin/python", "-m", "pip", "--quiet")
    source = f"git+{repository.as_uri()}"
    if how == "wheel":
        run(*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, repository)
        [source] = tmp_path.glob("pathjudge-*.whl")
        assert not [name for name in zipfile.ZipFile(source).namelist() if "/solutions/" in name]
    run(*pip, "install", "--no-compile", source)
    shutil.rmtree(repository)
    course = write_files(tmp_path / "course", {"class/ann.py": solution("AC/bfs.py")})
    output = run(
        tmp_path / "venv/bin/judge", "grade", "maze", "class", "--json", "--trusted", cwd=course
    )
    assert json.loads(output)["submissions"][0]["score"] == 100
