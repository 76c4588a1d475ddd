"""Follows every link of the dashboard, for problems that are unlike a plain maze."""

import shutil
from pathlib import Path

import pytest

from judge.problems.folders import BUNDLED
from tests.web.client import Teacher

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("undiagnosed")]


@pytest.mark.parametrize("name", ["search-functions", "eight-puzzle-heuristic", "sum"])
def test_every_page_opens_once_a_class_is_graded(judge, name):
    for verdict in ("AC", "WA"):
        shutil.copytree(
            BUNDLED / name / "solutions" / verdict,
            Path("class"),
            ignore=shutil.ignore_patterns("*.c", "*.cpp", "*.cs", "*.java"),
            dirs_exist_ok=True,
        )
    assert judge("grade", name, "class").status == 0
    pages = Teacher().every_page(skipping="/gallery/|/language/|.*/replay")
    assert any("/student?" in each.address for each in pages)
