"""The dashboard in a real browser."""

import re
import time
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.downloads import write_zip, zipped
from tests.support import NO_TRIVIAL, RIGHT, stored_rows, write_files
from tests.web import term
from tests.web.browsing import button, click, drag, middle_of, refused, visit

pytestmark = pytest.mark.slow

MARKUP = "<img src=x onerror=alert(1)>"
SLOW = "import time; time.sleep(0.2)\n"


def tab(page, name):
    with page.expect_navigation():
        page.get_by_role("navigation").get_by_role("link", name=name, exact=True).click()


def input_of(judge, problem, case):
    return judge("case", "show", problem, case, "--json").json["input"]


def fill_in(page, step):
    form = page.locator("form", has=button(page, step.button)).first
    for name, value in step.fields.items():
        field = form.locator(f'[name="{name}"]')
        if name == "instance":
            drag(page, (1, 0), (1, 4))
        elif isinstance(value, tuple):
            field.set_input_files(write_files("uploads", dict([value])) / value[0])
        else:
            field.select_option(value) if name == "how" else field.fill(value)


def double_click(page, name):
    with page.expect_navigation():
        button(page, name).first.dblclick()


def wait_for_the_grading(page):
    while re.search(
        '"(running|explaining)":true',
        page.request.get(urljoin(page.url, "/problems/tiny/progress")).text(),
    ):
        time.sleep(0.1)


def test_a_double_click_and_back_on_every_form(judge, page, start):
    term.begin(judge)
    with start("serve") as (_, link):
        page.goto(link)
        assert "token" not in page.url
        for step in term.STEPS:
            step.before()
            if step.page:
                visit(page, step.page)
            counts = term.row_counts()
            fill_in(page, step)
            double_click(page, step.button)
            if step.is_previewed:
                double_click(page, "Confirm")
            expect(page.locator("[role=alert]")).to_have_count(0)
            wait_for_the_grading(page)
            grown, landed = term.growth_since(counts), page.url
            assert step.grows in (None, grown), step
            assert page.go_back().ok, step
            expect(page.locator("main .draft, [role=alert]")).to_have_count(0)
            assert term.growth_since(counts) == grown, step
            assert page.go_forward().ok and page.url == landed, step


def test_a_refusal_back_and_a_restart_lose_nothing(judge, page, start):
    judge("case", "list", "tiny")
    with start("serve") as (server, link):
        page.goto(link)
        visit(page, "/roster")
        page.get_by_label("CSV or xlsx").set_input_files(
            write_files(".", {"a.csv": "nr,name\nx1,Ann\n"}) / "a.csv"
        )
        page.get_by_text("If it is read wrongly").click()
        page.get_by_label("Title of the column").fill("number")
        refused(page, "Preview", "no column has the title 'number'")
        page.get_by_label("Title of the column").fill("nr")
        click(page, "Preview")  # The file is still chosen.
        expect(page.locator("main")).to_contain_text("Joining the roster: 1")
        click(page, "Go back", "link")
        expect(page.get_by_label("Title of the column")).to_have_value("nr")

        visit(page, "/problems/tiny/new-case")
        drag(page, (1, 0), (1, 11))
        page.get_by_label("Name of the case").fill("my wall")
        refused(page, "Save as a case", "is no name for a case")
        page.get_by_label("Name of the case").fill("wall")
        tab(page, "Policy")
        page.go_back()
        expect(page.locator("#given")).to_contain_text("1 " * 12 + "0")
        server.kill()
        server.wait()
        button(page, "Save as a case").click()
        expect(page.get_by_role("alert").filter(visible=True)).to_contain_text("does not answer")
    with start("serve", port=urlsplit(link).port):
        click(page, "Save as a case")
        click(page, "Confirm")  # It starts a group, which changes what the others are worth.
    assert input_of(judge, "tiny", "wall").split("\n")[2] == "1 " * 12 + "0"


def test_drawing_a_case_with_its_answer_in_step(judge, page, start):
    judge("problem", "new", "lab", "--from", "cses1193", "--empty")
    judge("case", "list", "lab")
    with start("serve") as (_, link):
        page.goto(link)
        visit(page, "/problems/lab/new-case")
        for field, size in (("Rows", "2"), ("Columns", "3")):
            expect(page.locator("#given")).to_be_visible()
            page.get_by_label(field, exact=True).fill(size)
            page.get_by_label(field, exact=True).blur()
            expect(page.locator("#given")).to_contain_text(
                re.compile("^2 " + ("3" if size == "3" else ""))
            )
        drag(page, (1, 0), (1, 2))  # It ends on the goal.
        expect(page.locator("#due")).to_have_text("YES\n3\nRRD\n")
        page.locator(".maze").focus()
        page.keyboard.press("ArrowUp")
        page.keyboard.press("Space")
        assert not page.locator("#due").is_visible() or "NO" in page.locator("#due").inner_text()
        expect(page.locator("#due")).to_have_text("NO\n")
        button(page, "Undo").click()
        expect(page.locator("#due")).to_contain_text("RRD")
        click(page, "Save as a case")
    assert input_of(judge, "lab", "drawn") == "2 3\nA..\n##B\n"


def test_sliding_a_board_into_a_case(judge, page, start):
    write_files("problems/tiles", {"problem.toml": 'kind = "puzzle"'})
    judge("case", "list", "tiles")
    with start("serve") as (_, link):
        page.goto(link)
        visit(page, "/problems/tiles/new-case")
        for tile in (8, 5):
            page.get_by_role("button", name=f"Tile {tile},").click()
        click(page, "Save as a case")
        expect(page.locator("pre").last).to_have_text("Yes\nDR\n2")


def test_the_live_sample_the_zoom_and_the_progress_of_an_audit(judge, page, start):
    judge("case", "generate", "tiny", "--size", "90", "--name", "big")
    with start("serve") as (_, link):
        page.goto(link)
        visit(page, "/problems/tiny/edit")
        page.get_by_label("Answer for no solution").fill("Nope")
        expect(page.locator("#sample")).to_contain_text("Nope")

        visit(page, "/problems/tiny/cases/big-01")
        whole = page.locator(".sketch .open").bounding_box()["width"]
        button(page, "Zoom in").click()
        assert page.locator(".sketch .open").bounding_box()["width"] == pytest.approx(
            2 * whole, rel=0.02
        )
        button(page, "Whole").click()
        assert page.locator(".sketch .open").bounding_box()["width"] == whole

        tab(page, "Audit")
        page.route(
            "**/audit?*", lambda route: None
        )  # The answer never comes, however quick the machine.
        page.route(
            "**/progress/*",
            lambda route: route.fulfill(json={"title": "Running mutants", "done": 3, "total": 9}),
        )
        button(page, "Run the audit").click()
        expect(page.locator(".working")).to_contain_text("Running mutants")
        expect(page.locator(".working progress")).to_have_attribute("value", "3")


def test_a_score_that_an_upload_changes_is_named(judge, page, start):
    judge("grade", "tiny", write_files("class", {"ann.py": RIGHT, "bo.py": RIGHT}))
    with start("serve") as (_, link):
        page.goto(link)
        visit(page, "/problems/tiny/upload")
        files = {"ann.py": NO_TRIVIAL, "bo.py": RIGHT}
        page.get_by_label("The download").set_input_files(write_zip("class.zip", files))
        click(page, "Preview")
        click(page, "Grade these")
        expect(page.locator("main")).to_contain_text("have changed: ann (100 -> 75).")
        page.goto("about:blank")


def test_from_the_upload_to_the_gradebook(judge, page, start):
    roster = f"id,canvas id,name\n001,1,Ann\n002,2,{MARKUP}\n003,3,Su\n004,4,Di\n"
    judge("roster", write_files(".", {"roster.csv": roster}) / "roster.csv")
    Path("export.csv").write_text(
        "Student,ID,SIS Login ID,Lab (5)\nPoints Possible,,,10\nAnn,1,a,\nNew,9,n,\n"
    )
    files = {
        "ann_1_11_a.py": SLOW + RIGHT,
        "eve_2_12_a.py": f"# </pre>{MARKUP}\n{SLOW}{SLOW}{SLOW}{NO_TRIVIAL}",
        "su_3_13_a.zip": zipped({"old.py": "input()", "new.py": RIGHT}),
        "notes.txt": "",
    }
    judge("case", "list", "tiny")
    with start("serve", "--jobs", 1) as (_, link):
        page.goto(link)
        click(page, "Upload a download", "link")
        page.get_by_label("The download").set_input_files(write_zip("class.zip", files))
        click(page, "Preview")
        expect(page.locator("main")).to_contain_text(
            "3 hand-ins from 3 students, 1 ambiguous, 1 missing"
        )
        expect(page.locator("main")).to_contain_text("notes.txt")
        assert stored_rows("hand_ins") == []
        click(page, "Grade these")
        page.get_by_label("Find").fill("being typed")
        page.wait_for_selector(
            "main:has(#activity .working):has(#grid .cell.AC)"
        )  # It fills meanwhile.
        expect(page.locator("#summary")).to_contain_text("2 graded, 1 accepted, mean score 87.5")
        expect(page.locator("tr", has_text=MARKUP).locator(".cell")).to_have_text(
            ["✓", "RE", "✓", "✓", "✓"]
        )
        expect(page.get_by_label("Find")).to_have_value("being typed")

        click(page, "003", "link")
        click(page, "Grade this as the program: a.zip/new.py")
        expect(page.locator("#score")).to_have_text("100")

        tab(page, "Mistakes")
        expect(page.locator(".mistake")).to_contain_text("uncaught AssertionError")
        click(page, "002", "link")
        expect(page.locator(".source")).to_contain_text(f"# </pre>{MARKUP}")
        expect(page.locator(".faulty")).to_contain_text("assert len(text) > 12")
        click(page, "Replay trivial", "link")
        expect(page.locator("main")).to_contain_text("The grading gave the same verdict")
        page.go_back()
        page.get_by_label("Points", exact=True).fill("80")
        page.get_by_label("Reason").fill(MARKUP)
        page.keyboard.press("Enter")
        expect(page.locator("#score")).to_have_text("80")

        judge("case", "remove", "tiny", "trivial")
        tab(page, "Class")
        click(page, "See who would move", "link")
        click(page, "Preview a regrade")
        expect(page.locator("tbody")).to_contain_text("trivial is gone (was RE)")
        expect(page.locator("main")).to_contain_text("passes the override of 80")
        assert judge("results", "tiny", "--json").students["002"]["raw_score"] == 75
        click(page, "Apply")
        assert judge("results", "tiny", "--json").students["002"]["raw_score"] == 100

        tab(page, "Gradebook")
        page.get_by_label("where nothing was handed in").check()
        with page.expect_download() as download:
            click(page, "Download xlsx")
        download.value.save_as("marks.xlsx")
        assert [row[2] for row in openpyxl.load_workbook("marks.xlsx").active.values] == [
            "tiny",
            100,
            80,
            100,
            0,
        ]
        expect(page.locator("#marks strong")).to_have_text(["100", "80", "100", "0"])
        page.get_by_label("From Canvas").set_input_files("export.csv")
        page.get_by_label("Column").fill("Lab")
        with page.expect_navigation():
            page.keyboard.press("Enter")
        expect(page.locator("main")).to_contain_text("matched to nobody here: n New")
        with page.expect_download() as download:
            click(page, "Download it for Canvas")
        assert "Ann,1,a,10\n" in Path(download.value.path()).read_text()


def test_no_page_is_wider_than_a_phone_and_a_tap_draws(judge, phone, start):
    judge("roster", write_files(".", {"roster.csv": term.ROSTER}) / "roster.csv")
    judge("grade", "tiny", write_files(".", {"class.zip": term.CLASS}) / "class.zip")
    own = "statement edit cases/detour-01 new-case?by=paste new-case?by=generate audit policy site copies upload class students student?id=s2 mistakes regrade new-case"
    with start("serve") as (_, link):
        phone.goto(link)
        for path in (
            "/gallery",
            "/gallery/sum",
            "/roster",
            "/links",
            "/gradebook",
            "/problems/tiny",
            *(f"/problems/tiny/{e}" for e in own.split()),
        ):
            visit(phone, path)
            phone.wait_for_load_state("networkidle")
            assert phone.evaluate("document.documentElement.scrollWidth") == 390, path
        phone.touchscreen.tap(*middle_of(phone, 0, 1))
        with phone.expect_navigation():
            button(phone, "Save as a case").tap()
        assert phone.evaluate("document.documentElement.scrollWidth") == 390
        click(phone, "Confirm")
    assert input_of(judge, "tiny", "drawn").startswith("9 13\n0 1 0")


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
