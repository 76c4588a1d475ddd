"""The roster, and for one problem whose hand-in is whose."""

import re

from flask import Blueprint, render_template, url_for

from judge.course.course import Course
from judge.marking import deciding, rosters
from judge.marking.standing import read_standing
from judge.reports import advice, changes
from judge.web.dashboard import forms
from judge.web.dashboard.desk import desk, readable_standings
from judge.web.dashboard.paging import page_of
from judge.web.dashboard.sending import writes
from judge.web.dashboard.tray import Sent
from judge.wording import tr

views = Blueprint("roster", __name__)

_LOG_SHOWN = 200


@views.get("/roster")
def page() -> str:
    people = rosters.read_roster(desk().course)
    return render_template(
        "roster.html",
        count=len(people),
        page=page_of(people, lambda person: person),
        standings=[each for each in readable_standings() if each.register.hand_ins],
    )


@writes(views, "/roster", preview="always")
def replace(course: Course, sent: Sent) -> str:
    id_column, encoding = (sent.text(key) or None for key in ("id_column", "encoding"))
    rosters.set_roster(course, forms.files(sent), id_column, course.notify, encoding)
    return url_for("roster.page")


@writes(views, "/roster/add", preview="unless it only adds")
def enrol(course: Course, sent: Sent) -> str:
    rosters.enrol(course, sent.text("id"), sent.text("name"), sent.text("email"))
    course.notify(tr("{id} joins the roster.", id=sent.text("id")))
    return url_for("roster.page")


@writes(views, "/roster/remove", preview="always")
def strike_off(course: Course, sent: Sent) -> str:
    rosters.strike_off(course, sent.typed.get("id", ""))
    return url_for("roster.page")


@views.get("/problems/<name>/students")
def students(name: str) -> str:
    standing = desk().standing(name)
    register = standing.register
    return render_template(
        "students.html",
        assignment=standing.assignment,
        register=register,
        notices=list(advice.about_identity(standing)),
        with_terms=[e for e in register.students.values() if e.terms.until or e.excused],
        doubtful=register.doubtful_senders(),
        log=list(changes.log_rows(register))[: -_LOG_SHOWN - 1 : -1],
    )


@writes(views, "/problems/<name>/link", preview="always")
def link(course: Course, sent: Sent, name: str) -> str:
    typed = [each.strip() for each in re.split("[,，;；、]", sent.text("students")) if each.strip()]
    standing = read_standing(course, course.open(name))
    sender = deciding.link(course, standing, sent.text("sender"), typed or [deciding.NONE])
    said = changes.described(
        read_standing(course, standing.assignment).register.decisions[-1].action,
        standing.assignment.policy,
    )
    course.notify(f"{sender.name or sender.id}: {said}")
    for other in deciding.unlinked_in(course, sender) if typed else ():
        course.notify(tr("It is still unlinked in {problem}.", problem=other))
    return url_for("roster.students", name=name)
