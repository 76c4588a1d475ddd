"""A class's marks, through the dashboard's forms."""

import io
import re
import shutil
import zipfile
from pathlib import Path

import pytest

from tests.downloads import write_zip, zipped
from tests.support import NO_TRIVIAL, RIGHT, stored_rows, write_files
from tests.web.client import Teacher

pytestmark = pytest.mark.usefixtures("undiagnosed")

EXPORT = "Student,ID,SIS Login ID,Lab (5)\nPoints Possible,,,10\nAnn,1,s1,\nBo,2,s2,\n"


@pytest.fixture
def teacher(judge):
    return Teacher()


def grade(judge, programs, *options, problem="tiny", folder="class"):
    judge("grade", problem, write_files(folder, programs), *options)


def set_roster(judge, text):
    judge("roster", write_files(".", {"roster.csv": text}) / "roster.csv")


def scores(judge):
    return {id: e["score"] for id, e in judge("results", "tiny", "--json").students.items()}


def offered(page):
    return re.findall('as the program: (.+?)"', page.html)


def test_a_lone_file_that_no_pattern_matches_can_be_picked(judge, teacher):
    grade(judge, {"bo/main.py": RIGHT, "cy/a.py": ""}, "--files", "a*")
    assert offered(teacher.open("/problems/tiny/student?id=bo")) == ["main.py"]
    assert offered(teacher.open("/problems/tiny/student?id=cy")) == []


def test_the_graded_file_is_marked_and_a_pick_can_be_cleared(judge, teacher):
    grade(judge, {"bo/main.py": RIGHT, "bo/other.py": RIGHT + "#"}, "--layout", "folder")
    page = teacher.open("/problems/tiny/student?id=bo")
    assert offered(page) == ["other.py"] and "Clear the pick" not in page.text
    judge("pick", "tiny", "bo", "other.py")
    page = teacher.open(page.address)
    assert offered(page) == ["main.py"]
    assert "Clear the pick" not in page.press("Clear the pick").text
    assert judge("log", "tiny", "--json").json[-1]["what"] == "pick cleared"


def test_an_attempt_can_be_picked_and_a_file_of_it_too(judge, teacher):
    first = "Lab_bo_attempt_2026-10-10-08-00-00"
    files = {f"{first}_main.py": NO_TRIVIAL, f"{first}_other.py": RIGHT}
    files["Lab_bo_attempt_2026-10-12-08-00-00_main.py"] = RIGHT
    judge("grade", "tiny", write_zip("class.zip", files))
    page = teacher.open("/problems/tiny/student?id=bo").press("Count attempt 1")
    assert "Count attempt 1" not in page.html and '"score">75<' in page.html
    assert "only one of several programs was run: bo" in teacher.open("/problems/tiny/class").text
    page = page.press("Grade this as the program: other.py")
    logged = [each["what"] for each in judge("log", "tiny", "--json").json]
    assert logged == ["picked attempt 1", "picked other.py, attempt 1"]
    page = page.press("Count attempt 2")
    assert "picked other.py, attempt 2. This attempt has no such file" in page.text
    assert "You have picked other.py, attempt 1.<" in page.press("Count attempt 1").html
    judge("grade", "tiny")
    assert scores(judge) == {"bo": 100}


def test_patterns_that_are_changed_in_a_preview_are_previewed_before_they_count(judge, teacher):
    judge("case", "list", "tiny")
    download = "class.zip", zipped({"bo/maze.py": RIGHT, "cy/maze.py": RIGHT})
    wrong = teacher.open("/problems/tiny/upload").press("Preview", download=download, files="mase*")
    assert "2 unreadable" in wrong.text
    right = wrong.press("Grade these", files="maze*")
    assert "unreadable" not in right.text and not stored_rows("hand_ins")
    assert right.press("Preview again").address == right.address and not stored_rows("hand_ins")
    assert (
        right.press("Grade these").address.endswith("/class") and len(stored_rows("hand_ins")) == 2
    )


def test_a_download_is_withdrawn_without_its_file(judge, teacher):
    grade(judge, {"ann.py": RIGHT, "bo.py": RIGHT})
    judge("grade", "tiny", write_zip("wrong.zip", {"ann.py": NO_TRIVIAL, "cy.py": RIGHT}))
    Path("wrong.zip").unlink()
    page = teacher.open("/problems/tiny/upload")
    assert "wrong.zip 2 hand-ins" in page.text
    preview = page.press("Withdraw…")
    assert "ann 75 100" in preview.text and "cy 100 missing" in preview.text
    preview.confirm()
    assert scores(judge) == {"ann": 100, "bo": 100}
    assert judge("log", "tiny", "--json").json[-1]["what"] == "withdrew 2 hand-ins of wrong.zip"


def test_a_syllabus_does_not_replace_the_roster_unseen(judge, teacher):
    set_roster(judge, "id,name\n" + "".join(f"2026{n:04},Student {n}\n" for n in range(150)))
    syllabus = "syllabus.csv", "id,name\n1,Introduction\n2,Search\n"
    preview = teacher.open("/roster").press("Preview", roster=syllabus)
    assert "Leaving the roster: 150" in preview.text and "2 Search" in preview.text
    assert len(stored_rows("roster")) == 150
    assert "20260149 Student 149" in teacher.open("/roster?page=3").text


def test_a_roster_that_moves_a_score_says_so(judge, teacher):
    set_roster(judge, "id,login\n1,ann\n2,bo\n")
    grade(judge, {"ann.py": RIGHT, "bo.py": NO_TRIVIAL})
    write_files(".", {"swapped.csv": "id,login\n1,bo\n2,ann\n"})
    assert "changed: 1 (100 -> 75), 2 (75 -> 100)." in judge("roster", "swapped.csv").err
    page = teacher.open("/roster").press(
        "Preview", roster=("ids.csv", Path("roster.csv").read_text())
    )
    assert re.search(r"1 75 100 .* 2 100 75", page.text)


def test_a_stranger_is_linked_and_a_notice_leads_there(judge, teacher):
    set_roster(judge, "id,name\ns1,Ann\ns2,Bo\n")
    grade(judge, {"s1.py": RIGHT, "x9.py": NO_TRIVIAL})
    assert (
        '<a href="/problems/tiny/students">Open Students'
        in teacher.open("/problems/tiny/class").html
    )
    preview = teacher.open("/problems/tiny/students").press("Preview the link", students="Bo")
    assert "s2 Bo missing 75" in preview.text
    assert "Not found on the roster" not in preview.confirm().text
    assert scores(judge) == {"s1": 100, "s2": 75}


def test_the_policy_an_extension_and_a_price_move_marks(judge, teacher):
    late = {
        f"Lab_{who}_attempt_2026-10-12-08-00-00_a.py": code
        for who, code in (("ann", RIGHT), ("bo", NO_TRIVIAL))
    }
    judge("grade", "tiny", write_zip("class.zip", late))
    policy = {
        "deadline": "2026-10-10 23:59",
        "timezone": "Asia/Shanghai",
        "late_points": 10,
        "late_per": "day",
        "slip_credit": 0.5,
    }
    preview = teacher.open("/problems/tiny/policy").press("Preview the changes", policy)
    assert "ann 100 80" in preview.text
    page = preview.confirm()
    assert {key: page.forms[0].fields[key] for key in policy} == {
        k: str(v) for k, v in policy.items()
    }
    teacher.open("/problems/tiny/students").press(
        "Give the extension", id="ann", until="2026-10-13"
    )
    page = page.press(
        "Preview this cost", mistake="runtime-error", points=5, reason="small"
    ).confirm()
    assert scores(judge) == {"ann": 100, "bo": 75}
    page.press("Take back…").confirm()
    teacher.open("/problems/tiny/students").press("Take back")
    assert scores(judge) == {"ann": 80, "bo": 55}


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"pe_credit": "2"}, "from 0 to 1"),
        ({"pe_credit": ""}, "Give a number"),
        ({"late_cap": "nan"}, "is no number"),
        ({"late_points": "-1"}, "no late penalty"),
        ({"deadline": "soon"}, "is no time"),
        ({"timezone": "Mars"}, "is no time zone"),
        ({"requires.easy": "easy"}, "two different groups"),
    ],
)
def test_a_bad_policy_is_refused(judge, teacher, fields, cause):
    judge("case", "list", "tiny")
    assert cause in teacher.open("/problems/tiny/policy").press("Preview the changes", fields).text


def test_the_gradebooks_weights_outlast_a_restart(judge, teacher):
    shutil.copytree("problems/tiny", "problems/second")
    grade(judge, {"bo.py": RIGHT})
    grade(judge, {"bo.py": NO_TRIVIAL}, problem="second", folder="other")
    page = teacher.open("/gradebook")
    assert "Give tiny a weight" in page.press("Download CSV", {"weight.tiny": ""}).text
    saved = page.press("Save, and show the totals", {"weight.tiny": 60, "weight.second": 40})
    assert "second × 40 tiny × 60 Total bo 75 100 90" in saved.text
    assert b"bo,,90," in Teacher().open("/gradebook").press("Download CSV").download
    assert "tiny=60 second=40" in judge("gradebook", "tiny", "second", "-o", "marks.csv").err
    assert "bo,,90," in Path("marks.csv").read_text()


def test_a_filled_export_follows_what_is_ticked_at_its_download(judge, teacher):
    set_roster(judge, "id,name\ns1,Ann\ns2,Bo\n")
    grade(judge, {"s1.py": RIGHT})
    page = teacher.open("/gradebook").press("Fill it in", export=("export.csv", EXPORT))
    assert "1 grade in Lab, out of 10" in page.text
    page = page.press("Download it for Canvas", zero="missing")
    assert "2 grades in Lab" in page.text and b"Ann,1,s1,10\nBo,2,s2,0\n" in page.download


def test_the_gradebook_says_beforehand_whom_a_zero_would_concern(judge, teacher):
    set_roster(judge, "id,name\ns1,Ann\ns2,Bo\ns3,Cy\n")
    grade(judge, {"s1/a.py": RIGHT, "s3/a.pdf": ""})
    assert re.findall(r"That concerns (\w+)", teacher.open("/gradebook").text) == ["s2", "s3"]


def test_a_mailed_hand_in_in_a_moodle_class_has_its_feedback_page(judge, teacher):
    judge("grade", "tiny", write_zip("m.zip", {"Ann Lee_71_assignsubmission_file/a.py": RIGHT}))
    grade(judge, {"bo.py": RIGHT})
    assert "nothing in through it: bo. Send them yourself" in teacher.open("/gradebook").text
    packed = io.BytesIO(teacher.client.get("/problems/tiny/feedback.zip").data)
    assert sorted(zipfile.ZipFile(packed).namelist()) == [
        "Ann Lee_71_assignsubmission_file_/tiny-feedback.html",
        "not-for-moodle/bo.html",
    ]


def test_a_student_is_found_without_the_accents(judge, teacher):
    set_roster(judge, "id,name\ns1,Ana Díaz\ns2,Bo Ray\n")
    grade(judge, {"s1.py": RIGHT})
    for path in ("/problems/tiny/class", "/roster", "/gradebook"):
        page = teacher.open(f"{path}?find=diaz").text
        assert "Ana Díaz" in page and "Bo Ray" not in page


def test_the_chart_has_a_bar_for_each_band_of_scores(judge, teacher):
    grade(judge, {"ann.py": RIGHT, "bo.py": RIGHT + "#", "cy.py": NO_TRIVIAL})
    bars = re.findall(
        r'height="([\d.]+)"><title>(.+?)<', teacher.open("/problems/tiny/mistakes").html
    )
    assert [each for each in bars if float(each[0])] == [("55.0", "70-79: 1"), ("110.0", "100: 2")]


def test_a_regrade_tells_marks_that_move_from_those_that_an_override_holds(judge, teacher):
    grade(judge, {"ann.py": NO_TRIVIAL, "bo.py": NO_TRIVIAL})
    judge("override", "tiny", "ann", "--score", 95, "--reason", "on paper")
    for student in ("ann", "bo"):
        judge("override", "tiny", student, "--add", 5, "--reason", "a bonus")
    judge("case", "remove", "tiny", "trivial")
    judge("regrade", "tiny", "--dry-run")
    page = teacher.open("/problems/tiny/regrade").text
    assert "1 mark would move, and 1 would stay" in page
    assert re.findall(r"(\w+) keeps the", page) == ["bo"]
