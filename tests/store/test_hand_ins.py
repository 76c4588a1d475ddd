import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from judge.course.course import Course
from judge.intake.files import Bundle, Contents
from judge.intake.layouts import Claim, Sender
from judge.model import Layout
from judge.store.hand_ins import HandInShelf, download_key

# Each is {(student, version of their program): flagged as late}, and whether it is a kept folder.
downloads = st.tuples(
    st.dictionaries(
        st.tuples(st.sampled_from("abc"), st.integers(1, 3)), st.booleans(), min_size=1, max_size=4
    ),
    st.booleans(),
)


@pytest.fixture
def shelf_after(judge, tmp_path):
    course = Course(tmp_path / "judge.db", print)
    problem = course.open("tiny").stored
    with course.database.writing() as connection:
        shelf = HandInShelf(connection, problem)

        def after(history):
            shelf.withdraw_each(each.id for each in shelf.hand_ins())
            for download in history:
                deliver(shelf, *download)
            return shelf

        yield after


def deliver(shelf, download, is_current):
    held = {}
    for (student, version), late in download.items():
        bundle = Bundle(Contents(("a.py",)), {"a.py": b"print(%d)" % version})
        held[shelf.add(Claim(Sender(Layout.CANVAS, student)), bundle)] = late
    shelf.deliver(held, "class.zip", is_current)
    return held


@given(history=st.lists(downloads, max_size=4), mistake=downloads)
def test_withdrawing_a_download_undoes_it_whatever_came_before(shelf_after, history, mistake):
    assume(mistake[0] not in [download for download, _ in history])
    shelf = shelf_after(history)
    before = shelf.hand_ins(), shelf.senders()
    assert shelf.withdraw(download_key(deliver(shelf, *mistake)))
    assert (shelf.hand_ins(), shelf.senders()) == before


@given(history=st.lists(downloads, min_size=1, max_size=4))
def test_grading_the_last_download_again_keeps_each_students_order_of_attempts(
    shelf_after, history
):
    def order():
        hand_ins = shelf.hand_ins()
        return {
            (first.id, second.id)
            for first in hand_ins
            for second in hand_ins
            if first.sender == second.sender and first.arrival < second.arrival
        }

    shelf = shelf_after(history)
    before = order()
    deliver(shelf, *history[-1])
    assert order() == before


@given(history=st.lists(downloads, max_size=4), folder=downloads)
def test_a_kept_folder_comes_after_every_attempt_that_it_lacks(shelf_after, history, folder):
    shelf = shelf_after(history)
    held = deliver(shelf, folder[0], is_current=True)
    for sender in {each.sender for each in shelf.hand_ins() if each.id in held}:
        theirs = [each for each in shelf.hand_ins() if each.sender == sender]
        latest = max(each.arrival for each in theirs)
        assert all(each.id in held for each in theirs if each.arrival == latest)
