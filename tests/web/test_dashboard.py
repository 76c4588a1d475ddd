import re
import time
from pathlib import Path

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.downloads import write_zip, zipped
from tests.support import NO_TRIVIAL, RIGHT, stored_rows, write_files

pytestmark = pytest.mark.slow

MARKUP = "<img src=x onerror=alert(1)>"
SLOW = "import time; time.sleep(0.2)\n"


def click(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).click()
    page.wait_for_load_state()  # A new page's fields are there before its script has filled them.


def tab(page, name):
    page.get_by_role("navigation").get_by_role("link", name=name, exact=True).click()


def test_drawing_a_case_and_the_audit(judge, page, start):
    with start("serve") as (_, link):
        page.goto(link)
        assert "token" not in page.url
        click(page, "Add")
        expect(page.locator(".thumbnails img")).to_have_count(5)
        page.wait_for_function("() => [...document.images].every(each => each.naturalWidth)")

        click(page, "New case", "link")
        for field, size in (("#rows", "2"), ("#cols", "3")):
            page.locator(field).fill(size)
            page.locator(field).blur()
        page.locator("#drawing").focus()
        page.keyboard.press("ArrowDown")
        page.keyboard.press("Space")
        page.get_by_label("Name").fill("corner")
        click(page, "See its answer")
        expect(page.locator("#answer")).to_contain_text("(0,0) (0,1) (1,1) (1,2)")
        assert len(stored_rows("cases")) == 5
        click(page, "Save as a case")
        expect(page.get_by_role("status").last).to_contain_text("Added corner to added")
        assert (
            judge("case", "show", "tiny", "corner", "--json").json["input"]
            == "2 3\n0 0 0\n1 0 0\n0 0\n"
        )

        tab(page, "Audit")
        click(page, "Run the audit")
        expect(page.locator(".missed").first).to_be_visible()
        click(page, "Add cases that catch them")
        expect(page.get_by_role("heading", name="The audit found no gap")).to_be_visible()


def test_setting_a_board(judge, page, start):
    write_files("problems/tiles", {"problem.toml": 'kind = "puzzle"'})
    judge("case", "list", "tiles")
    with start("serve") as (_, link):
        page.goto(link)
        click(page, "tiles", "link")
        click(page, "New case", "link")
        page.get_by_label("Start").fill("1 2 3 4 5 6 8 7 0")
        click(page, "Save as a case")
        expect(page.get_by_role("alert")).to_contain_text("It has no solution")
        page.get_by_label("Start").fill("1 2 3 4 5 6 7 0 8")
        page.get_by_role("button", name="Tile 5,").click()
        click(page, "Save as a case")
        expect(page.locator("pre").last).to_have_text("Yes\nDR\n2")


def test_a_score_that_an_upload_changes_is_named(judge, page, start):
    judge("grade", "tiny", write_files("class", {"ann.py": RIGHT, "bo.py": RIGHT}))
    with start("serve") as (_, link):
        page.goto(link)
        click(page, "See the class", "link")
        tab(page, "Upload")
        files = {"ann.py": NO_TRIVIAL, "bo.py": RIGHT}
        page.get_by_label("The download").set_input_files(write_zip("class.zip", files))
        click(page, "Preview")
        click(page, "Grade these")
        expect(page.locator("main")).to_contain_text("have changed: ann (100 -> 75).")
        page.wait_for_load_state("networkidle")  # It has just reloaded itself from the server.


def test_from_the_upload_to_the_gradebook(judge, page, start):
    write_files(
        ".", {"roster.csv": f"id,canvas id,name\n001,1,Ann\n002,2,{MARKUP}\n003,3,Su\n004,4,Di\n"}
    )
    Path("export.csv").write_text(
        "Student,ID,SIS Login ID,Lab (5)\nPoints Possible,,,10\nAnn,1,a,\nNew,9,n,\n"
    )
    files = {
        "ann_1_11_a.py": SLOW + RIGHT,
        "eve_2_12_a.py": f"# </pre>{MARKUP}\n{SLOW}{NO_TRIVIAL}",
        "su_3_13_a.zip": zipped({"old.py": "input()", "new.py": RIGHT}),
        "notes.txt": "",
    }
    judge("case", "list", "tiny")
    with start("serve", "--jobs", 1) as (_, link):
        page.goto(link)
        page.get_by_label("CSV or xlsx").set_input_files("roster.csv")
        click(page, "Set the roster")
        click(page, "Upload a download", "link")
        page.get_by_label("The download").set_input_files(write_zip("class.zip", files))
        click(page, "Preview")
        expect(page.locator("main")).to_contain_text(
            "3 hand-ins from 3 students, 1 ambiguous, 1 missing"
        )
        expect(page.locator("main")).to_contain_text("notes.txt")
        assert stored_rows("hand_ins") == []
        click(page, "Grade these")
        expect(page.locator("#activity")).to_contain_text(re.compile("[12] of 3"))
        expect(page.locator("#summary")).to_contain_text("2 graded, 1 accepted, mean score 87.5")
        expect(page.locator("tr", has_text=MARKUP).locator(".cell")).to_have_text(
            ["✓", "RE", "✓", "✓", "✓"]
        )

        click(page, "003", "link")
        click(page, "Grade this as the program: a.zip/new.py")
        expect(page.locator("#score")).to_have_text("100")

        tab(page, "Mistakes")
        expect(page.locator(".mistake")).to_contain_text("uncaught AssertionError")
        click(page, "002", "link")
        expect(page.locator(".source")).to_contain_text(f"# </pre>{MARKUP}")
        click(page, "Replay trivial")
        expect(page.locator("main")).to_contain_text("That is the verdict of the grading")
        click(page, "002", "link")
        page.get_by_label("Points", exact=True).fill("80")
        page.get_by_label("Reason").fill(MARKUP)
        page.keyboard.press("Enter")
        expect(page.locator("#score")).to_have_text("80")

        tab(page, "Cases")
        click(page, "trivial (public)", "link")
        page.once("dialog", lambda dialog: dialog.accept())
        click(page, "Remove")
        tab(page, "Class")
        click(page, "See who would move", "link")
        click(page, "Preview a regrade")
        expect(page.locator("tbody")).to_contain_text("trivial is gone (was RE)")
        expect(page.locator("main")).to_contain_text("passes the override of 80")
        assert judge("results", "tiny", "--json").students["002"]["raw_score"] == 75
        click(page, "Apply")
        assert judge("results", "tiny", "--json").students["002"]["raw_score"] == 100

        tab(page, "Gradebook")
        with page.expect_download() as download:
            click(page, "Download xlsx")
        download.value.save_as("marks.xlsx")
        assert [row[2] for row in openpyxl.load_workbook("marks.xlsx").active.values] == [
            "tiny",
            100,
            80,
            100,
            None,
        ]
        page.get_by_label("where nothing was handed in").check()
        page.get_by_label("where a hand-in has no program").check()
        judge("grade", "tiny", write_files("later", {"005.pdf": ""}))
        with page.expect_download() as download:
            click(page, "Download CSV")
        lines = Path(download.value.path()).read_text().splitlines()
        assert [line.split(",")[2] for line in lines[-2:]] == ["0", "0"]
        page.get_by_label("From Canvas").set_input_files("export.csv")
        page.get_by_label("Column").fill("Lab")
        page.keyboard.press("Enter")
        expect(page.locator("main")).to_contain_text("1 grade in Lab, out of 10")
        expect(page.locator("main")).to_contain_text("matched to nobody here: n New")
        with page.expect_download() as download:
            click(page, "Download it for Canvas", "link")
        assert "Ann,1,a,10\n" in Path(download.value.path()).read_text()


def test_a_grading_goes_on_after_a_kill_and_a_restart(judge, page, start):
    judge("case", "list", "tiny")
    with start("serve", "--jobs", 1) as (server, link):
        page.goto(link)
        click(page, "Upload a download", "link")
        page.get_by_label("The download").set_input_files(
            write_zip("c.zip", {f"s{n}.py": f"{SLOW}{RIGHT}#{n}" for n in range(6)})
        )
        click(page, "Preview")
        click(page, "Grade these")
        expect(page.locator("#activity")).to_contain_text(re.compile("[123] of 6"))
        page.goto("about:blank")
        server.kill()
    assert len(stored_rows("results")) < 6
    with start("serve") as (_, link):
        deadline = time.monotonic() + 60
        while len(stored_rows("results")) < 6 and time.monotonic() < deadline:
            time.sleep(0.2)  # Nobody need open a page for it.
        page.goto(link)
        click(page, "See the class", "link")
        expect(page.locator("#summary")).to_contain_text("6 graded, 6 accepted")
    assert len(stored_rows("results")) == 6
