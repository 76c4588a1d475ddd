"""The students' site without a server or a browser. Its queue moves only when a test says so."""

import time
from functools import cache
from pathlib import Path

from benchmarks.visitor import tokens_in
from judge.course.course import Course
from judge.engines.isolation import for_the_site
from judge.engines.local import StandingEngine
from judge.office.course_office import CourseOffice
from judge.office.postings import Postings
from judge.office.queue import Queue
from judge.web.portal.site import portal_app
from tests.support import write_files
from tests.web.client import Page, User

ROSTER = "id,name,email\nann,Ann Lee,ann@example.edu\nbo,李波,bo@example.edu\ncy,Cy Young,\n"
TINY = "/problems/tiny"


def open_the_course(judge, roster=ROSTER, problem="tiny"):
    """Gives each student's token."""
    judge("roster", write_files(".", {"roster.csv": roster}) / "roster.csv")
    assert judge("policy", problem, "--opens", "now").status == 0
    assert judge("invite", "--url", "http://localhost", "--output", "links.csv").status == 0
    return tokens_in(Path("links.csv"))


@cache
def real_engine():
    return StandingEngine(for_the_site(None), 2)


class Site:
    """A new one stands for a restart."""

    def __init__(self, engine=real_engine):
        self.notes = []
        postings = Postings(Course(Path("judge.db"), print))
        self.queue = Queue(postings, engine, self.notes.append)
        self.app = portal_app(CourseOffice(postings, self.queue), b"key")

    def work(self):
        while self.queue.fill() or self.queue.fill():
            time.sleep(0.01)


class Student(User):
    def __init__(self, app, token=None, language="en"):
        self.client = app.test_client()
        self.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = language
        self.first = token and self.sign_in(token)

    def get(self, address):
        return Page(self, self.client.get(address, follow_redirects=True))

    def sign_in(self, token):
        door = self.open("/enter")
        return door.press(
            next(iter(door.forms[-1].buttons)), link=f"http://localhost/enter#{token}"
        )

    def send(self, do, program, page=TINY, language="main.py"):
        """A text is pasted, and a dict is uploaded."""
        form = self.open(page)
        button = next(k for each in form.forms for k, v in each.buttons.items() if v == {"do": do})
        if isinstance(program, dict):
            return form.press(button, way="upload", files=list(program.items()))
        return form.press(button, way="paste", code=program, language=language)

    def check(self, program, **options):
        return self.send("check", program, **options)

    def hand_in(self, program, **options):
        return self.send("hand-in", program, **options)
