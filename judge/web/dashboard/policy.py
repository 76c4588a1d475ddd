"""The deadline, lateness, credit, and what each mistake costs."""

from typing import Any

from flask import Blueprint, render_template, url_for

from judge import times
from judge.course.course import Assignment, Course
from judge.course.decision_log import change_policy
from judge.errors import InputError
from judge.marking import deciding, hand_in_times
from judge.marking.standing import read_standing
from judge.messages import mistake_codes
from judge.model import SHARES
from judge.reports import advice
from judge.text import counted
from judge.web.dashboard import forms
from judge.web.dashboard.desk import desk
from judge.web.dashboard.sending import writes
from judge.web.dashboard.tray import Sent
from judge.wording import term, tr

views = Blueprint("policy", __name__, url_prefix="/problems/<name>/policy")


def _shown(assignment: Assignment) -> dict[str, str]:
    """The text of each field. Only one that comes back otherwise is a change."""
    policy, problem = assignment.policy, assignment.problem
    requires = {group.name: group.requires for group in problem.groups}
    return {
        "deadline": times.as_typed(policy.deadline, policy.timezone),
        "timezone": policy.timezone or "",
        "late_points": f"{policy.late_penalty.points:g}",
        "late_per": policy.late_penalty.per or "",
        "late_cap": f"{policy.late_cap:g}",
        "attempts": policy.attempts,
        "strict": "on" if problem.strict else "",
        **{key: f"{problem.share(key):g}" for key in SHARES},
        **{f"requires.{e}": requires.get(e, "") for e in deciding.group_names(assignment)},
    }


@views.get("")
def page(name: str) -> str:
    standing = desk().standing(name)
    assignment, marks = standing.assignment, standing.marks.values()
    seen = {each.code for mark in marks for each in mark.program_deductions}
    seen |= {mark.report.diagnosis.code for mark in marks if mark.report.diagnosis}
    return render_template(
        "policy.html",
        assignment=assignment,
        shown=_shown(assignment),
        shares=SHARES,
        groups=deciding.group_names(assignment),
        zones=times.zone_names(),
        seen=sorted(seen.intersection(mistake_codes())),
        codes=mistake_codes(),
        notices=[*advice.about_credit(assignment), *advice.about_lateness(standing)],
        has_hand_ins=bool(standing.register.hand_ins),
    )


def _changes(assignment: Assignment, sent: Sent) -> dict[str, Any]:
    shown, numbers = _shown(assignment), forms.read(forms.Marking, sent).data
    new = {key: sent.text(key) for key in shown if sent.text(key) != shown[key]}
    if blank := [key for key in numbers if key in new and numbers[key] is None]:
        raise InputError(
            tr("give a number for: {setting}", setting=term("policy", blank[0].replace("_", "-")))
        )
    penalty = "/".join(filter(None, (sent.text("late_points") or "0", sent.text("late_per"))))
    # A deadline is shown in the zone, so it is read again in a new one.
    is_moved = "deadline" in new or "timezone" in new
    changes = deciding.policy_changes(
        assignment,
        [],
        (sent.text("deadline") or deciding.NONE) if is_moved else None,
        sent.text("timezone") or None,
        penalty if "late_points" in new or "late_per" in new else None,
        attempts=new.get("attempts"),
        strict=bool(new["strict"]) if "strict" in new else None,
        **{key: value for key, value in numbers.items() if key in new},
    )
    requires = [
        f"{key.removeprefix('requires.')}={other or deciding.NONE}"
        for key, other in new.items()
        if key.startswith("requires.")
    ]
    return changes | deciding.requirement_changes(assignment, requires)


@writes(views, "", preview="always")
def change(course: Course, sent: Sent, name: str) -> str:
    assignment = course.open(name)
    change_policy(course, assignment, _changes(assignment, sent))
    return url_for("policy.page", name=name)


@writes(views, "/deduction", preview="always")
def deduct(course: Course, sent: Sent, name: str) -> str:
    points = None if sent.text("clear") else forms.read(forms.Points, sent).points.data
    if points is None and not sent.text("clear"):
        raise InputError(tr("give the points"))
    reason = sent.text("reason") or (tr("taken back") if sent.text("clear") else "")
    deciding.deduct(course, course.open(name), sent.text("mistake"), points, reason)
    return url_for("policy.page", name=name)


@writes(views, "/times", preview="always")
def set_times(course: Course, sent: Sent, name: str) -> str:
    done = hand_in_times.set_times(
        course,
        read_standing(course, course.open(name)),
        forms.files(sent)[0],
        forms.read(forms.Counts, sent).attempt.data,
        bool(sent.text("replace")),
        sent.text("encoding") or None,
    )
    course.notify(
        tr("The table gives the time of {count}.", count=counted(len(done.taken), "hand-in"))
    )
    for note in advice.about_times(done):
        course.notify(note)
    return url_for("policy.page", name=name)
