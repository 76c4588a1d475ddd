"""What holds for every form that writes."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from judge.marking import deciding
from judge.web.dashboard import sending
from tests.support import NO_TRIVIAL, RIGHT, stored_rows, write_files
from tests.web import term
from tests.web.client import Teacher

pytestmark = pytest.mark.usefixtures("undiagnosed")


def everything_stored():
    with closing(sqlite3.connect("judge.db")) as database:
        return list(database.iterdump())


@pytest.fixture
def graded(judge):
    judge("grade", "tiny", write_files("class", {"ann.py": RIGHT, "bo.py": NO_TRIVIAL}))
    return Teacher()


def test_the_term_uses_every_form():
    assert {step.endpoint for step in term.STEPS} == set(sending._ACTIONS)


def test_a_preview_changes_nothing_and_a_second_sending_does_nothing(judge):
    term.begin(judge)
    teacher = page = Teacher(grades=True)
    for step in term.STEPS:
        step.before()
        page = teacher.open(step.page) if step.page else page
        counts, stored, send = (
            term.row_counts(),
            everything_stored(),
            page.filled(step.button, step.fields),
        )
        page = send()
        assert page.address.startswith("/changes/") == step.is_previewed, (step, page.text)
        if step.is_previewed:
            assert everything_stored() == stored, step
            page = (send := page.filled("Confirm"))()
        teacher.wait()
        assert page.status == 200 and step.grows in (None, term.growth_since(counts)), (
            step,
            page.text,
        )
        stored, again = everything_stored(), send()
        teacher.wait()
        assert (again.status, again.address, everything_stored()) == (200, page.address, stored), (
            step
        )


def test_points_that_are_sent_several_times_at_once_are_added_once(judge, graded):
    page = graded.open("/problems/tiny/student?id=bo")
    send = page.filled("Save", how="add", points=5, reason="a bonus")
    with ThreadPoolExecutor(4) as pool:
        assert [each.status for each in pool.map(lambda _: send(), range(4))] == [200] * 4
    assert judge("results", "tiny", "--json").students["bo"]["score"] == 80
    graded.open(page.address).press("Save", how="add", points=5, reason="a bonus")
    assert judge("results", "tiny", "--json").students["bo"]["score"] == 85


def test_a_form_outlasts_a_restart_and_is_still_done_once(judge, graded):
    page = graded.open("/problems/tiny/student?id=bo")
    send = page.filled("Save", how="add", points=5, reason="a bonus")
    for _ in range(2):
        graded.client.application = Teacher().app
        assert "Logged for bo: +5 points" in send().text
    assert len(stored_rows("decisions")) == 1


def test_a_preview_outlasts_a_restart_with_its_file(judge, graded):
    preview = graded.open("/roster").press("Preview", roster=("a.csv", "id\nann\nbo\n"))
    graded.client.application = Teacher().app
    assert "2 students" in preview.confirm().text
    assert "This has been done" in graded.open(preview.address).text


def test_work_that_was_cut_off_is_not_done_again(judge, graded, monkeypatch):
    real = deciding.override

    def dying(*arguments):
        real(*arguments)
        raise KeyboardInterrupt

    monkeypatch.setattr(deciding, "override", dying)
    send = graded.open("/problems/tiny/student?id=bo").filled(
        "Save", how="add", points=5, reason="x"
    )
    with pytest.raises(KeyboardInterrupt):
        send()
    assert "may have taken effect" in send().text and len(stored_rows("decisions")) == 1


def test_a_refused_form_can_be_sent_again_once_its_cause_is_gone(judge, graded):
    send = graded.open("/problems/tiny/student?id=bo").filled("Set", until="2026-10-14 12:00")
    assert "set one under Policy" in send().text
    judge("policy", "tiny", "--timezone", "UTC")
    assert "extended to 2026-10-14 12:00 UTC" in send().text


def test_a_preview_is_shown_again_if_the_course_has_changed(judge, graded):
    preview = graded.open("/problems/tiny/policy").press(
        "Preview the changes", deadline="2026-10-11 UTC"
    )
    judge("policy", "tiny", "--attempts", "best")
    again = preview.confirm()
    assert "Nothing was done" in again.text and "the attempt that counts best last" in again.text
    assert judge("policy", "tiny", "--json").json["deadline"] is None
    again.confirm()
    assert judge("policy", "tiny", "--json").json["deadline"].startswith("2026-10-11T23:59")
