"""The audit of a problem's cases. It takes seconds, so it runs only when asked."""

from flask import Blueprint, render_template, url_for

from judge.authoring import audit as auditing
from judge.authoring import audit_fix
from judge.course.course import Assignment, Course
from judge.kinds import registry
from judge.model import digest
from judge.reports import audits
from judge.web.dashboard.desk import desk
from judge.web.dashboard.sending import writes
from judge.web.dashboard.tray import Sent

views = Blueprint("audit", __name__, url_prefix="/problems/<name>/audit")


def _key(assignment: Assignment) -> str:
    """Of all that an audit depends on."""
    return digest(assignment.problem, [(e.key, e.group, e.sample) for e in assignment.cases])


def _audit(assignment: Assignment) -> auditing.Audit:
    if (key := _key(assignment)) not in desk().audits:
        desk().audits[key] = auditing.audit(assignment)
    return desk().audits[key]


@views.get("")
def page(name: str) -> str:
    assignment = desk().assignment(name)
    return render_template(
        "audit.html",
        assignment=assignment,
        audit=desk().audits.get(_key(assignment)),
        is_search=registry.is_search(assignment.problem.rules),
        audits=audits,
    )


@writes(views, "")
def run(course: Course, sent: Sent, name: str) -> str:
    _audit(course.open(name))
    return url_for("audit.page", name=name)


@writes(views, "/fix", preview="unless it only adds")
def fix(course: Course, sent: Sent, name: str) -> str:
    assignment = course.open(name)
    addition, found = audit_fix.fix(course, assignment, _audit(assignment))
    desk().audits[_key(addition.assignment)] = found
    for line in audits.fix_lines(assignment, addition):
        course.notify(line)
    return url_for("audit.page", name=name)
