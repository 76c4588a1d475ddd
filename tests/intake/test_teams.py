"""A team's hand-in is graded once, and each member has a mark of their own."""

import zipfile
from pathlib import Path

import pytest

from tests.downloads import write_zip
from tests.support import DATA, NO_TRIVIAL, RIGHT, stored_rows, write_files

WORKSHEET = DATA / "tables/moodle-teams.csv"
A, B, C = (f"{each}@example.edu" for each in "abc")
# A team's number can equal a participant's: 7 is A One, who is in the other team.
DOWNLOAD = {
    "Team A_7_assignsubmission_file/a.py": RIGHT,
    "Team B_8_assignsubmission_file/a.py": NO_TRIVIAL,
}


def scores(judge):
    return {id: each["score"] for id, each in judge("results", "tiny", "--json").students.items()}


@pytest.fixture
def teams(judge, undiagnosed):
    judge("roster", WORKSHEET)
    return judge("grade", "tiny", write_zip("class.zip", DOWNLOAD))


def test_one_grading_and_a_mark_for_each_member(judge, teams):
    assert scores(judge) == {A: 75, B: 100, C: 100}
    assert len(stored_rows("results")) == 2 and "Team A AC" in teams.err
    judge("case", "remove", "tiny", "trivial")
    judge("regrade", "tiny", "--yes")
    assert scores(judge) == {A: 100, B: 100, C: 100} and len(stored_rows("results")) == 4
    judge("gradebook", "tiny", "--fill", WORKSHEET, "-o", "upload.csv")
    assert Path("upload.csv").read_text().count(",100,100.00,") == 3


def test_extensions_and_overrides_are_each_members_own(judge, teams):
    judge(
        "policy",
        "tiny",
        "--deadline",
        "2026-10-11 23:59 UTC",
        "--timezone",
        "UTC",
        "--late-penalty",
        10,
    )
    write_files(".", {"times.csv": "student,submitted\nB Two,2026-10-12 08:00\n"})
    judge("times", "tiny", "times.csv")
    assert scores(judge) == {A: 75, B: 90, C: 90}
    judge("extend", "tiny", B, "--until", "2026-10-13")
    judge("override", "tiny", C, "--add", -30, "--reason", "did little")
    assert scores(judge) == {A: 75, B: 100, C: 60}

    judge("feedback", "tiny", "-o", "moodle.zip")
    with zipfile.ZipFile("moodle.zip") as archive:
        assert len(archive.namelist()) == 2
        page = archive.read("Team A_7_assignsubmission_file_/tiny-feedback.html").decode()
    assert "score 100" in page and "C Three" not in page and "-30" not in page
    judge("feedback", "tiny", "-o", "pages")
    assert "score 60" in Path(f"pages/{C}.html").read_text()


def test_a_pick_holds_for_the_whole_team(judge, undiagnosed):
    judge("roster", WORKSHEET)
    judge("grade", "tiny", write_files("class", {"team-a/x.py": RIGHT, "team-a/y.py": NO_TRIVIAL}))
    assert scores(judge) == {A: None, B: None, C: None}
    judge("pick", "tiny", B, "x.py")
    assert scores(judge) == {A: None, B: 100, C: 100}


def test_a_team_can_be_linked_by_its_members_or_its_name(judge, undiagnosed):
    judge("roster", WORKSHEET)
    judge("grade", "tiny", write_files("class", {"grp1.py": RIGHT}))
    judge("link", "tiny", "grp1", "A One", "C Three")
    assert scores(judge) == {A: 100, B: None, C: 100}
    judge("link", "tiny", "grp1", "Team A")
    assert scores(judge) == {A: None, B: 100, C: 100}
    assert f"linked to {B}, {C}" in " ".join(judge("log", "tiny").out.split())


def test_the_next_assignments_teams_move_no_mark(judge, teams):
    regrouped = WORKSHEET.read_text().replace("Team A", "Team B", 1)
    done = judge("roster", write_files(".", {"next.csv": regrouped}) / "next.csv")
    assert "Team A keeps its members in tiny" in done.err
    assert scores(judge) == {A: 75, B: 100, C: 100}
    for team in ("Team A", "Team B"):
        judge("link", "tiny", team, team)
    assert scores(judge) == {A: 75, B: 75, C: 100}


def test_a_tutorial_group_is_no_team(judge, undiagnosed):
    judge("roster", write_files(".", {"r.csv": "id,name,group\n1,Ann,2\n2,Bo,2\n"}) / "r.csv")
    judge("grade", "tiny", write_files("class", {"2.py": RIGHT}))
    assert scores(judge) == {"1": None, "2": 100}


def test_numbered_teams_and_a_hand_in_under_one_members_id(judge, undiagnosed):
    listed = "id,name,team\n1,Ann,2\n2,Bo,1\n3,Cy,1\n4,Di,2\n"
    judge("roster", write_files(".", {"r.csv": listed}) / "r.csv")
    done = judge("grade", "tiny", write_files("class", {"Group 1.py": RIGHT, "4.py": RIGHT}))
    assert scores(judge) == {"1": None, "2": 100, "3": 100, "4": 100}
    assert "If it is for all: judge link tiny 4 1 4" in " ".join(done.err.split())
    judge("link", "tiny", 4, 1, 4)
    assert set(scores(judge).values()) == {100}
    assert "is a team" in judge("extend", "tiny", "team1", "--until", "2026-10-11 UTC").err
