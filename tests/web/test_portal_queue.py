"""The order in which the site runs programs, with an engine that a test holds and lets go."""

import time
from pathlib import Path
from queue import SimpleQueue

from hypothesis import given
from hypothesis import strategies as st

from judge.course.course import Course
from judge.errors import JudgeFault
from judge.marking.class_grading import sole_grader
from judge.model import Isolation, Report, Status
from judge.office import queue
from judge.office.queue import next_up
from judge.store.checks import Waiting
from tests.support import RIGHT, stored_rows
from tests.web.students import Site, Student, open_the_course, real_engine


class Held:
    isolation = Isolation.BUBBLEWRAP

    def __init__(self, width):
        self.width, self.begun, self.go = width, SimpleQueue(), SimpleQueue()

    def grade_all(self, jobs):
        for job in jobs:
            self.begun.put(b"".join(job.submission.files.values()).decode())
            self.go.get()
            yield job, Report(status=Status.UNREADABLE, reason="held")

    def next(self, site):
        while self.begun.empty():
            site.queue.fill()
            time.sleep(0.01)
        return self.begun.get()


def class_on(judge, engine):
    tokens, site = open_the_course(judge), Site(lambda: engine)
    return site, *(Student(site.app, token) for token in tokens.values())


def test_one_students_many_checks_take_one_slot_and_one_turn(judge):
    site, ann, bo, cy = class_on(judge, engine := Held(2))
    ann.check("a0")
    assert engine.next(site) == "a0"
    for number in range(1, 9):
        ann.check(f"a{number}")
    site.queue.fill()
    bo.check("b")
    assert engine.next(site) == "b"
    last = cy.check("c").address
    assert cy.client.get(f"{last}/place").json == {"ahead": 1}
    order = []
    for _ in range(2):
        engine.go.put(None)
        order.append(engine.next(site))
    assert order == ["c", "a8"]
    engine.go.put(None), engine.go.put(None)


def test_hand_ins_leave_a_slot_for_checks(judge):
    site, ann, bo, cy = class_on(judge, engine := Held(2))
    ann.check("first"), engine.go.put(None)
    site.work()
    engine.begun.get()
    ann.hand_in("a"), bo.hand_in("b")
    assert engine.next(site) == "b"
    site.queue.fill()
    cy.check("c")
    assert engine.next(site) == "c"
    for _ in range(3):
        engine.go.put(None)
    site.work()
    assert len(stored_rows("results")) == 2


@given(st.lists(st.sampled_from("abcd"), max_size=30), st.permutations("abcd"))
def test_between_two_turns_of_one_student_every_other_who_waits_has_one(senders, earlier):
    waiting = [Waiting(who, "maze", True, id) for id, who in enumerate(senders)]
    served, order = {who: turn - 4 for turn, who in enumerate(earlier)}, []
    while work := next_up(waiting, set(), served):
        waiting.remove(work)
        served[work.student] = len(order)
        order.append(work.student)
        since = order[:-1][::-1]
        if work.student in since:
            assert {e.student for e in waiting} <= {
                *since[: since.index(work.student)],
                work.student,
            }
    assert sorted(order) == sorted(senders)


def test_hand_ins_wait_while_a_command_grades_and_checks_do_not(judge):
    site, ann, *_ = class_on(judge, real_engine())
    ann.hand_in(RIGHT)
    address = ann.check(RIGHT).address
    with sole_grader(Course(Path("judge.db"), print)):
        site.work()
    assert "100 / 100" in ann.open(address).text and stored_rows("results") == []
    site.work()
    assert len(stored_rows("results")) == 1


def test_a_fault_of_the_engine_is_told_once_and_loses_nothing(judge, monkeypatch):
    monkeypatch.setattr(queue, "_REST_SECONDS", 0)
    failures = [JudgeFault("no worker is left")] * 3

    class Failing(Held):
        def grade_all(self, jobs):
            if failures:
                raise failures.pop()
            return real_engine().grade_all(jobs)

    engine = Failing(1)
    engine.isolation = real_engine().isolation
    site, ann, *_ = class_on(judge, engine)
    ann.hand_in(RIGHT)
    while not stored_rows("results"):
        site.work()
    assert judge("results", "tiny", "--json").students["ann"]["score"] == 100
    assert len(site.notes) == 1 and "no worker is left" in site.notes[0]
