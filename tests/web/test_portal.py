"""A student's week on the site, and the teacher's beside it."""

import hashlib
import re
import zipfile
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from benchmarks.visitor import tokens_in
from judge.web import server
from judge.web.portal import pace
from tests.downloads import write_zip, zipped
from tests.searches.test_drivers import small_copy
from tests.support import NO_TRIVIAL, RIGHT, solution, stored_rows, write_files
from tests.web.client import Teacher
from tests.web.students import ROSTER, TINY, Site, Student, open_the_course

CRASH = "cells = [0]\nsize = input().split()\nprint(cells[len(size)])\n"
GREEDY = solution("WA/right_and_down.py")


@pytest.fixture
def tokens(judge):
    return open_the_course(judge)


@pytest.fixture
def site(tokens):
    return Site()


@pytest.fixture
def ann(site, tokens):
    return Student(site.app, tokens["ann"])


def result_of(judge, student="ann"):
    return judge("results", "tiny", "--json").students[student]


def from_now(**delta):
    return f"{datetime.now(UTC) + timedelta(**delta):%Y-%m-%d %H:%M} UTC"


def test_a_check_names_the_mistake_and_draws_it_and_never_counts(judge, site, ann):
    waiting = ann.check(GREEDY)
    assert 'id="waiting"' in waiting.html and GREEDY.splitlines()[-1].strip() in waiting.text
    site.work()
    page = ann.open(waiting.address)
    assert "<figcaption" in page.html
    assert "Likely mistake" in page.text and "A failing input" in page.text
    assert stored_rows("hand_ins") == [] and "not handed in" in page.text


def test_a_check_marks_the_faulty_line(site, ann):
    address = ann.check({"我的.py": CRASH}).address
    site.work()
    assert re.search('id="fault">.*print', ann.open(address).html)


def test_a_receipt_has_the_time_and_the_exact_files(judge, site, ann, monkeypatch):
    judge("policy", "tiny", "--deadline", "2030-10-11 23:59 Asia/Shanghai")
    monkeypatch.setattr(server, "arrival", lambda: datetime(2030, 10, 11, 15, 59, 58, 5, UTC))
    source = f"# 迷宫\r\n{RIGHT}".encode("gbk")
    page = ann.hand_in({"a.zip": zipped({"src/maze.py": source, "notes.pdf": "x"})})
    assert "Attempt 1 is handed in" in page.text and "2030-10-11 23:59:58 CST" in page.text
    assert hashlib.sha256(source).hexdigest() in page.text and "notes.pdf" in page.text
    file = ann.client.get(next(each for each in page.links if each.endswith("maze.py")))
    assert file.data == source and file.mimetype == "application/octet-stream"
    site.work()
    assert (result_of(judge)["score"], result_of(judge)["late_penalty"]) == (100, 0)


def test_the_files_of_a_check_are_handed_in_without_choosing_them_again(ann):
    receipt = ann.check({"maze.py": RIGHT, "util.h": ""}).press("Hand in")
    assert "maze.py" in receipt.text and "util.h" in receipt.text
    assert receipt.press("Check").address == f"{TINY}/checks/1"  # It is still waiting.
    assert "main.py" in ann.check(RIGHT).press("Hand in").text


def test_the_same_files_again_are_the_same_attempt_unless_another_came_between(judge, ann):
    first, again = ann.hand_in(RIGHT), ann.hand_in(RIGHT.replace("\n", "\r\n"))
    assert first.address == again.address
    assert "Attempt 2" in ann.hand_in(CRASH).text and "Attempt 3 is" in ann.hand_in(RIGHT).text
    judge("grade", "tiny", write_files("mailed", {"ann.py": NO_TRIVIAL}))
    assert "Attempt 5 is" in ann.hand_in(RIGHT).text


def test_a_student_has_their_own_deadline_and_penalty(judge, site, ann, tokens):
    judge("policy", "tiny", "--deadline", from_now(hours=-30), "--late-penalty", "10/day")
    judge("extend", "tiny", "bo", "--until", "2031-01-02 03:04")
    bo = Student(site.app, tokens["bo"])
    assert (
        "Your deadline: 2031-01-02 03:04 UTC" in bo.first.text and "2031" not in ann.open("/").text
    )
    assert "loses 20 points" in ann.open(TINY).text and "loses" not in bo.open(TINY).text
    assert "late, 20 points off" in ann.hand_in(RIGHT).text
    bo.hand_in(RIGHT)
    site.work()
    assert [result_of(judge, each)["score"] for each in ("ann", "bo")] == [80, 100]


def test_the_mark_comes_with_the_release_and_follows_the_teachers_decisions(judge, site, ann):
    ann.hand_in(NO_TRIVIAL)
    site.work()
    judge("override", "tiny", "ann", "--add", 5, "--reason", "a private remark")
    judge("policy", "tiny", "--release", from_now(hours=1))
    assert "has not released" in ann.open(f"{TINY}/mark").text
    judge("policy", "tiny", "--release", "now")
    page = ann.open(f"{TINY}/mark")
    assert "Your mark: 80 of 100" in page.text and "in easy -25" in page.text
    assert "Adjusted by your teacher: +5" in page.text and "private" not in page.text
    judge("case", "remove", "tiny", "trivial")
    assert judge("regrade", "tiny", "--yes").status == 0
    assert "Your mark: 100 of 100" in ann.open("/").text
    assert judge("feedback", "tiny", "--output", "pages").status == 0
    assert Path("pages/ann.html").exists()
    judge("gradebook", "tiny", "--output", "a.csv")
    assert "ann,Ann Lee,100," in Path("a.csv").read_text("utf-8")


def test_a_hand_in_after_the_release_waits_for_the_next(judge, site, ann):
    judge("policy", "tiny", "--release", "now")
    ann.hand_in(RIGHT)
    site.work()
    assert "releases them again" in ann.open(f"{TINY}/mark").text
    assert "since the release, and see no mark: ann" in judge("results", "tiny").err
    judge("policy", "tiny", "--release", "always")
    assert "Your mark: 100" in ann.open(f"{TINY}/mark").text


def test_attempts_from_an_lms_and_from_the_site_are_in_the_order_of_their_times(judge, site, ann):
    judge("policy", "tiny", "--timezone", "Europe/Berlin")
    ann.hand_in(RIGHT)
    name = "Lab_ann_attempt_{}-10-11-20-00-00_maze.py"
    earlier = write_zip("old.zip", {name.format(2020): NO_TRIVIAL})
    assert judge("grade", "tiny", earlier, "--layout", "blackboard", "--files", "maze*").status == 0
    assert (result_of(judge)["score"], result_of(judge)["attempt"]) == (100, 2)
    assert "Attempt 2" in ann.open(TINY).text
    assert len(Teacher().open(f"{TINY}/upload").forms) == 2  # An upload, and one download's own.
    judge("withdraw", "tiny", earlier)
    assert (result_of(judge)["score"], result_of(judge)["attempt"]) == (100, 1)


def test_a_problem_is_on_the_site_only_from_its_opening(judge, ann):
    nowhere = ann.get("/problems/nowhere").text
    for when in ("none", from_now(minutes=5)):
        judge("policy", "tiny", "--opens", when)
        assert "No problem is open" in ann.open("/").text and ann.get(TINY).text == nowhere
    assert "has no hour" in judge("policy", "tiny", "--opens", "2020-10-01").err
    judge("policy", "tiny", "--opens", from_now(minutes=-5))
    assert TINY in ann.open("/").links


def test_an_edit_reaches_the_site_once_it_is_stored(judge, ann):
    write_files("problems/tiny", {"statement.md": "Mind the walls."})
    assert "Mind the walls" not in ann.open(TINY).text
    judge("case", "list", "tiny")
    assert "Mind the walls" in ann.open(TINY).text


def test_a_starter_is_downloaded_and_a_pasted_function_is_checked(judge, site, ann):
    small_copy(folder="problems/lab")
    judge("policy", "lab", "--opens", "now")
    links = [each for each in ann.open("/problems/lab").links if "/starters/" in each]
    file = next(each for each in links if each.endswith(".py"))
    code, name = ann.client.get(file).text, file.rpartition("/")[2]
    address = ann.check(code, page="/problems/lab", language=name).address
    site.work()
    assert '<span id="score">0</span>' in ann.open(address).html


@pytest.mark.parametrize(
    ("program", "cause"),
    [
        (" \n", "Paste your program"),
        ({}, "Choose a file"),
        ({"a.py": "\n"}, "a.py is empty"),
        ({"report.pdf": "x"}, "report.pdf"),
        ({"a.zip": "no zip"}, "a.zip is damaged"),
        ({"../a.py": RIGHT}, "leaves the archive"),
        ({"a.py": "#" * 3 * 2**20}, "limit of 2 MiB"),
        ({"a.py": "#" * 5 * 2**20}, "limit of 4 MiB"),
        ({"a.zip": zipped({"a.py": RIGHT, "b.bin": bytes(20 * 2**20)})}, "limit of 16 MiB"),
        ({"a.zip": zipped({f"{n}.py": "#" for n in range(201)})}, "limit of 200 source files"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_what_cannot_be_taken_is_refused_with_its_cause(ann, program, cause):
    for page in (ann.check(program), ann.hand_in(program)):
        assert page.status in (400, 413) and cause in page.text
    assert stored_rows("hand_ins") == stored_rows("checks") == []


def test_a_doubtful_hand_in_is_kept_and_its_receipt_says_why(ann):
    page = ann.hand_in({"one.py": RIGHT, "two.py": GREEDY})
    assert "is stored, but it cannot be graded" in page.text and len(stored_rows("hand_ins")) == 1


def test_too_many_checks_are_refused_but_handing_in_is_not(site, ann, tokens):
    pages = [ann.check(f"print({n})") for n in range(pace.PER_MINUTE["check"] + 1)]
    assert [each.status for each in pages[-2:]] == [200, 429] and "Try again in" in pages[-1].text
    assert 0 < int(pages[-1].response.headers["Retry-After"]) <= 60
    assert ann.hand_in(RIGHT).status == Student(site.app, tokens["bo"]).check(RIGHT).status == 200
    assert [row[5] for row in stored_rows("checks")].count("waiting") == 2


def test_a_limit_frees_itself_within_a_minute():
    limit, most = pace.Pace(), pace.PER_MINUTE["check"]
    assert [limit.wait_for("a", "check", at) for at in range(most + 1)] == [0] * most + [60 - most]
    assert limit.wait_for("a", "check", 60) == 0 and limit.wait_for("a", "check", 60) == 1


def test_the_teacher_sees_who_has_not_started_and_what_goes_wrong(judge, site, ann, tokens):
    bo = Student(site.app, tokens["bo"])
    for student in (ann, bo):
        student.check(GREEDY)
    site.work()
    ann.hand_in(RIGHT)
    site.work()
    found = judge("activity", "tiny", "--json").json
    assert found["not_started"] == [
        {"student": "cy", "name": "Cy Young", "link": "never signed in"}
    ]
    assert (found["checked_only"], found["handed_in"]) == (["bo"], 1)
    [mistake] = found["mistakes"]
    assert (mistake["students"], mistake["still"]) == (["ann", "bo"], ["bo"])
    page = Teacher().open(f"{TINY}/site").text
    assert f"{mistake['code']} 2 students, of whom 1 still" in page and "cy Cy Young not" in page
    assert mistake["code"] in judge("activity", "tiny").out


def test_a_hand_in_does_not_spoil_the_teachers_preview(ann):
    preview = Teacher().open(f"{TINY}/policy").press("Preview the changes", attempts="best")
    ann.hand_in(RIGHT)
    assert preview.confirm().address == f"{TINY}/policy"


def test_links_are_a_table_for_a_mail_merge_and_are_stored_only_as_digests(judge, tokens):
    lines = Path("links.csv").read_text("utf-8-sig").splitlines()
    assert lines[0] == "student,name,email,link"
    assert lines[2] == f"bo,李波,bo@example.edu,http://localhost/enter#{tokens['bo']}"
    assert Path("links.csv").stat().st_mode & 0o077 == 0
    teacher = Teacher()
    new = teacher.open("/links").press("New link: cy").confirm().download.decode().split("#")[1]
    kept = (e.read_bytes() for e in Path().rglob("*") if e.is_file() and e.name != "links.csv")
    assert not [e for e in kept for token in (*tokens.values(), new.strip()) if token.encode() in e]


def test_inviting_again_loses_no_link(judge, site, ann, tokens):
    assert "has a link already" in judge("invite", "--output", "more.csv").err
    assert "already exists" in judge("invite", "--all", "--output", "links.csv").err
    assert "cannot write" in judge("invite", "--all", "--output", "no/such.csv").err
    assert "no path" in judge("invite", "--all", "--url", "https://a.edu/b", "--output", "x").err
    judge("roster", write_files(".", {"b.csv": ROSTER + "di,=1+1,\n"}) / "b.csv")
    assert "no email address for di" in judge("invite", "--output", "more.csv").err
    assert list(tokens_in(Path("more.csv"))) == ["di"] and "'=1+1" in Path("more.csv").read_text()
    assert ann.open(TINY)


def test_a_link_survives_a_scanner_and_a_restart_and_can_be_replaced(judge, site, ann, tokens):
    assert "Ann Lee" in Student(Site().app, tokens["ann"]).first.text
    ann.hand_in(RIGHT)
    judge("invite", "Ann Lee", "--output", "ann.csv")
    assert ann.get(TINY).status == Student(site.app, tokens["ann"]).first.status == 403
    again = Student(site.app, tokens_in(Path("ann.csv"))["ann"])
    assert "Attempt 1" in again.open(TINY).text
    judge("invite", "ann", "--revoke")
    assert "ask your teacher" in again.get(TINY).text


def test_a_link_is_not_for_another_who_gets_the_same_id(judge, site, ann, tokens):
    roster = ROSTER.replace("Ann Lee", "Ann Li").replace("Cy Young", "Di Old")
    judge("roster", write_files(".", {"b.csv": roster}) / "b.csv")
    assert "Ann Li" in ann.open("/").text  # The address is the same.
    assert Student(site.app, tokens["cy"]).first.status == 403


def test_a_form_that_is_open_for_one_student_is_not_sent_as_the_next(ann, tokens):
    send = ann.open(TINY).filled("Hand in", code=RIGHT, language="main.py")
    assert "李波" in ann.sign_in(tokens["bo"]).text
    assert send().status == 400 and stored_rows("hand_ins") == []
    assert ann.open("/").press("Sign out").address == "/enter" and ann.get("/").status == 403


def test_a_backup_is_a_whole_course(judge, site, ann, tokens, monkeypatch):
    ann.hand_in(RIGHT)
    assert judge("backup", "a.zip").status == 0 and judge("backup", "a.zip").status == 2
    assert Path("a.zip").stat().st_mode & 0o077 == 0
    zipfile.ZipFile("a.zip").extractall("restored")
    monkeypatch.chdir("restored")
    (restored := Site()).work()
    assert result_of(judge)["score"] == 100 and Path("problems/tiny/problem.toml").exists()
    assert "handed in" in Student(restored.app, tokens["ann"]).first.text


def test_the_site_never_runs_without_isolation(judge, tokens):
    assert "never runs a program without" in judge("portal", "--isolation", "none").err


def test_another_who_gets_the_same_id_gets_none_of_the_work(judge, site, tokens):
    cy = Student(site.app, tokens["cy"])
    cy.check("# by_cy"), cy.hand_in("# by_cy\n" + RIGHT)
    site.work()
    judge("invite", "cy", "--revoke")
    judge("roster", write_files(".", {"b.csv": ROSTER.replace("Cy Young", "Di Old")}) / "b.csv")
    assert result_of(judge, "cy")["status"] == "missing"
    judge("invite", "--output", "di.csv")
    di = Student(site.app, tokens_in(Path("di.csv"))["cy"])
    assert "Attempt 1 is" in di.hand_in("print()").text
    assert not [each.address for each in di.every_page("/language/") if "by_cy" in each.text]
    students = judge("results", "tiny", "--json").students.values()
    assert [each["score"] for each in students if each["name"] == "Cy Young"] == [100]


def test_an_undated_download_displaces_no_mark_and_shows_no_files_by_name_alone(
    judge, site, tokens
):
    ann, cy = (Student(site.app, tokens[each]) for each in ("ann", "cy"))
    ann.hand_in(RIGHT), cy.hand_in(RIGHT)
    download = {
        "Ann Lee_101_assignsubmission_file/old.py": "# perhaps_anothers\n" + NO_TRIVIAL,
        "Cy Young_102_assignsubmission_file/same.py": RIGHT,
    }
    judge("grade", "tiny", write_zip("moodle.zip", download))
    assert (result_of(judge)["status"], result_of(judge, "cy")["score"]) == ("ambiguous", 100)
    shown = " ".join(each.text for each in ann.every_page("/language/"))
    assert "your teacher brought it in" in shown and "perhaps_anothers" not in shown
    judge("pick", "tiny", "ann", "--attempt", 1)
    assert result_of(judge)["score"] == 100


def test_a_page_from_before_the_deadline_replaces_no_attempt_unwarned(judge, ann, monkeypatch):
    judge("policy", "tiny", "--deadline", from_now(hours=1), "--late-penalty", 10)
    page = ann.hand_in(RIGHT)
    monkeypatch.setattr(server, "arrival", lambda: datetime.now(UTC) + timedelta(hours=2))
    assert page.press("Hand in").address == page.address  # The same files keep their time.
    assert "would lose 10 points" in page.press("Hand in", code=CRASH).text
    assert len(stored_rows("hand_ins")) == 1
    assert "late, 10 points off" in page.press("Hand in", code=CRASH, knows_it_is_late="yes").text


def test_the_box_begins_with_the_latest_program_and_a_wrong_language_gets_a_hint(site, ann):
    address = ann.check(CRASH, language="main.c").address
    site.work()
    assert "It was built as C." in ann.open(address).text and "cells = [0]" in ann.open(TINY).text


def test_a_table_of_links_can_be_read_as_a_roster(judge):
    write_files(".", {"a.csv": "student,name,email\ns01,Ann Lee,ann@example.edu\n"})
    [ann] = judge("roster", "a.csv", "--json").json
    assert (ann["student"], ann["name"]) == ("s01", "Ann Lee")
