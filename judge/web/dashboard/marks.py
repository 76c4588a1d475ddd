"""The class's marks: the grid, the mistakes, and regrades."""

from collections.abc import Callable
from itertools import repeat
from typing import Any

from flask import Blueprint, render_template, request, url_for

from judge.course.course import Course
from judge.finding import Verdict
from judge.marking import regrade as regrading
from judge.marking.insight import insight, score_bands
from judge.marking.standing import Standing
from judge.policy.mark import Mark
from judge.reports import advice, changes, classes, deductions, explanation
from judge.reports import insight as insights
from judge.web.dashboard.desk import desk
from judge.web.dashboard.paging import page_of
from judge.web.dashboard.sending import writes
from judge.web.dashboard.tray import Sent
from judge.wording import tr

views = Blueprint("marks", __name__, url_prefix="/problems/<name>")

FILTERS: dict[str, Callable[[Mark], bool]] = {
    "everybody": lambda mark: True,
    "failing": lambda mark: mark.score is not None and mark.report.verdict != Verdict.AC,
    "without a score": lambda mark: mark.score is None,
    "late": lambda mark: mark.lateness.late,
    "overridden": lambda mark: mark.override is not None,
}


def live_page(template: str, standing: Standing, **values: Any) -> str:
    """One that follows the grading."""
    assignment = standing.assignment
    activity = desk().activities.get(assignment.problem.name)
    values["is_explaining"] = assignment.problem.name in desk().unexplained
    return render_template(template, assignment=assignment, activity=activity, **values)


@views.get("/class")
def grid(name: str) -> str:
    standing = desk().standing(name)
    everybody, students = list(standing.marks.values()), standing.register.students
    wanted = FILTERS.get(request.args.get("show", ""), FILTERS["everybody"])
    page = page_of(filter(wanted, everybody), lambda mark: students[mark.student].person)
    activity = desk().activities.get(name)
    is_busy = bool(activity and activity.running)
    return live_page(
        "grid.html",
        standing,
        page=page,
        rows=[(mark, _verdicts(mark, standing)) for mark in page.rows],
        summary=classes.summary(everybody) if standing.register.hand_ins else None,
        bands=score_bands(everybody),
        notices=[each for each in advice.class_notices(standing) if each[0] != "waiting"],
        review=[] if is_busy else desk().review(standing),
        unsettled=0 if is_busy else sum(mark.report.status.is_unsettled for mark in everybody),
        deductions=deductions,
        insights=insights,
        filters=FILTERS,
    )


def _verdicts(mark: Mark, standing: Standing) -> list[tuple[Verdict | None, float]]:
    """With their credit, on today's cases: none where a case came after the grading."""
    credits = mark.from_cases.credits if mark.from_cases else repeat(0.0)
    by_key = {
        outcome.case_key: (outcome.verdict, credit)
        for outcome, credit in zip(mark.report.outcomes, credits, strict=False)
    }
    return [by_key.get(case.key, (None, 0.0)) for case in standing.assignment.cases]


@views.get("/mistakes")
def mistakes(name: str) -> str:
    standing = desk().standing(name)
    return live_page(
        "mistakes.html",
        standing,
        insight=insight(desk().course, standing),
        insights=insights,
        deductions=deductions,
        explanation=explanation,
    )


@views.get("/regrade")
def regrade(name: str) -> str:
    standing, activity = desk().standing(name), desk().activities.get(name)
    is_busy = activity and activity.running
    return live_page(
        "regrade.html",
        standing,
        proposal=None if is_busy else regrading.read_proposal(desk().course, standing),
        changes=changes,
        advice=advice,
        out_of_date=sum(mark.out_of_date for mark in standing.marks.values()),
    )


@writes(views, "/regrade")
def propose(course: Course, sent: Sent, name: str) -> str:
    desk().start(name, is_regrade=True)
    return url_for(".regrade", name=name)


@writes(views, "/regrade/apply")
def apply(course: Course, sent: Sent, name: str) -> str:
    regrading.apply(course, course.open(name), sent.text("token"))
    course.notify(tr("Applied. The earlier results are kept."))
    desk().explain(name)
    return url_for(".grid", name=name)
