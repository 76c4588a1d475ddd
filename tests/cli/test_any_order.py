"""A teacher's commands in any order leave a course that every view can show, with one score."""

import csv
import random
from pathlib import Path
from urllib.parse import quote

import pytest

from judge.model import Isolation
from judge.web.dashboard.desk import Desk
from judge.web.dashboard.site import dashboard_app
from tests.downloads import blackboard, write_zip
from tests.support import NO_TRIVIAL, RIGHT, swept, write_files

STUDENTS = ("ann", "bo", "cy")
PAGES = ("class", "mistakes")
HAND_INS = (
    {"a.py": RIGHT},
    {"a.py": NO_TRIVIAL},
    {"b.py": "print("},
    {"a.py": RIGHT, "b.py": NO_TRIVIAL},
    {"report.pdf": "%PDF"},
)
POLICIES = (
    ("--deadline", "2026-10-11 23:59 Europe/Berlin", "--late-penalty", "10/day"),
    ("--deadline", "none"),
    ("--attempts", "best"),
    ("--attempts", "last"),
    ("--weight", "easy=0"),
)


def download(dice, step):
    files = {}
    for student in dice.sample(STUDENTS, 2):
        stamp = f"2026-10-{dice.randint(9, 14):02}-09-00-{step:02}"
        files |= blackboard(student, stamp, dice.choice(HAND_INS), name=f"{student} Lee")
    return write_zip(f"{step}.zip", files)


def command(dice, step):
    student = dice.choice((*STUDENTS, "di"))
    override = dice.choice([("--score", 30), ("--add", 15), ("--add", -200), ("--clear",)])
    pick = dice.choice([("a.py",), ("b.py",), ("--attempt", 1), ("--attempt", 2), ("--clear",)])
    mailed = write_files(f"mail-{step}", {f"{student}.py": RIGHT})
    return dice.choice(
        [
            ("grade", "tiny", download(dice, step)),
            ("grade", "tiny", mailed),
            ("withdraw", "tiny", f"{dice.randint(0, step)}.zip"),
            ("roster", "roster.csv"),
            ("link", "tiny", student, dice.choice(STUDENTS)),
            ("policy", "tiny", *dice.choice(POLICIES)),
            ("override", "tiny", student, *override, "--reason", "an appeal"),
            ("override", "tiny", student, "--score", 55.5, "--reason", "on paper"),
            ("excuse", "tiny", student, *dice.choice([(), (), ("--clear",)])),
            ("extend", "tiny", student, "--until", dice.choice(["2026-10-12", "none"])),
            ("pick", "tiny", student, *pick),
            ("case", "remove", "tiny", dice.choice(["trivial", "detour-02"])),
            ("regrade", "tiny", "--yes"),
        ]
    )


def assert_views_agree(judge, step):
    students = judge("results", "tiny", "--json").students
    for view in (("results",), ("log",), ("feedback", "-o", f"pages-{step}")):
        assert judge(view[0], "tiny", *view[1:]).status in (0, 2)
    desk = Desk(Path("judge.db"), pytest.fail, lambda: Isolation.NONE, print)  # No view grades.
    browser = dashboard_app({}, desk, "key").test_client()
    browser.get("/enter?token=key")
    for page in PAGES:
        assert browser.get(f"/problems/tiny/{page}", follow_redirects=True).status_code == 200
    for student in students:
        assert judge("results", "tiny", student).status == 0
        assert browser.get(f"/problems/tiny/student?id={quote(student)}").status_code == 200
    if students:
        judge("gradebook", "tiny", "-o", "marks.csv")
        rows = csv.DictReader(Path("marks.csv").read_text("utf-8-sig").splitlines())
        written = {row["student"]: float(row["tiny"]) for row in rows if row["tiny"]}
        assert written == {id: e["score"] for id, e in students.items() if e["score"] is not None}


@pytest.mark.slow
@pytest.mark.parametrize("seed", swept(range(2), [0]))
def test_every_view_shows_the_same_scores_after_any_commands(judge, seed):
    dice = random.Random(seed)
    Path("roster.csv").write_text("id,name\nann,ann Lee\nbo,bo Lee\ndi,Di Wu\n")
    judge("policy", "tiny", *POLICIES[0])
    judge("grade", "tiny", download(dice, 0))
    statuses = []
    for step in range(1, 31):
        statuses.append(judge(*command(dice, step)).status)
        if step % 3 == 0:
            assert_views_agree(judge, step)
    assert set(statuses) <= {0, 2} and statuses.count(0) > 15
