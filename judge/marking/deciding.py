"""The teacher's decisions: each is checked, and then added to the log."""

import math
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from typing import Any

from judge import times
from judge.course.course import Assignment, Course
from judge.course.decision_log import change_policy, log
from judge.errors import InputError
from judge.intake.files import picked
from judge.intake.layouts import Sender
from judge.marking.register import Student, read_register
from judge.marking.standing import Standing
from judge.messages import mistake_codes
from judge.model import SHARES
from judge.policy import decisions
from judge.policy.decisions import Decision
from judge.policy.policy import Penalty, Policy
from judge.problems.problem import DEFAULT_WEIGHT, for_algorithm
from judge.store.hand_ins import HandIn
from judge.text import any_of, did_you_mean, some
from judge.wording import term, tr

NONE = "none"
"""Typed for a setting, it takes the setting back."""
NOW, ALWAYS = "now", "always"


def patterns(typed: Iterable[str]) -> tuple[str, ...]:
    """An empty result means every file."""
    return tuple(each for each in typed if each not in ("", "*"))


def policy_changes(
    assignment: Assignment,
    weights: Sequence[str],
    deadline: str | None,
    timezone: str | None,
    late_penalty: str | None,
    **plain: object,
) -> dict[str, Any]:
    """From what the teacher typed. None leaves a setting as it is."""
    changes: dict[str, Any] = {key: value for key, value in plain.items() if value is not None}
    if any(isinstance(value, float) and math.isnan(value) for value in changes.values()):
        raise InputError(tr("nan is no number of points"))
    if not all(0 <= changes.get(key, 0) <= 1 for key in SHARES):
        raise InputError(tr("a share must be from 0 to 1"))
    if changes.get("attempts", "last") not in ("last", "best"):
        raise InputError(tr("that request is not understood"))
    if not 0 <= changes.get("late_cap", 0) <= 100:
        raise InputError(tr("the most that lateness can cost must be from 0 to 100"))
    if weights:
        changes["weights"] = assignment.policy.weights | read_weights(
            weights, group_names(assignment)
        )
        weighed = Policy(weights=changes["weights"]).applied_to(assignment.problem)
        used = [case.group for case in assignment.cases]
        if not any(each.weight for each in weighed.scored_groups(used) if each.name in used):
            raise InputError(tr("some group must keep a weight above 0"))
    if late_penalty is not None:
        changes["late_penalty"] = Penalty() if late_penalty == NONE else Penalty.read(late_penalty)
    known = timezone or assignment.policy.timezone
    typed = times.read(deadline, known) if deadline not in (None, NONE) else None
    zone = known or getattr(typed and typed.tzinfo, "key", None)
    if zone:
        changes["timezone"] = times.zone(zone).key
    if deadline is not None:
        changes["deadline"] = typed and times.due(typed, zone)
    return changes


def site_changes(
    assignment: Assignment,
    opens: str | None = None,
    release: str | None = None,
    zone: str | None = None,
) -> dict[str, Any]:
    """From what the teacher typed. None leaves a setting as it is."""
    zone, changes = zone or assignment.policy.timezone, dict[str, Any]()
    if opens is not None:
        changes["opens"] = _moment(opens, zone)
        if changes["opens"] and not assignment.cases:
            name = assignment.problem.name
            raise InputError(tr("{name} has no cases yet, so it cannot be opened", name=name))
    if release is not None:
        changes["releases_at_once"] = release == ALWAYS
        changes["release"] = None if release == ALWAYS else _moment(release, zone)
    return changes


def _moment(typed: str, zone: str | None) -> datetime | None:
    """A day alone is refused: for a deadline it means the day's end, which nobody means here."""
    if typed in (NONE, NOW):
        return datetime.now(UTC) if typed == NOW else None
    return times.due(times.read(typed, zone, needs_hour=True), zone)


def requirement_changes(assignment: Assignment, typed: Sequence[str]) -> dict[str, Any]:
    names, requires = group_names(assignment), dict(assignment.policy.requires)
    for each in typed:
        name, _, other = each.partition("=")
        if name not in names or other not in (*names, NONE) or name == other:
            raise InputError(
                tr(
                    "write GROUP=OTHER or GROUP={none}, with two of: {names}",
                    none=NONE,
                    names=", ".join(names),
                )
            )
        requires[name] = "" if other == NONE else other
    return {"requires": requires}


def deduct(
    course: Course, assignment: Assignment, code: str, points: float | None, reason: str
) -> Assignment:
    """Everyone with this mistake loses these points for it. None takes that back."""
    if code not in (known := mistake_codes()):
        advice = did_you_mean(code, known, tr("choose from {known}", known=", ".join(known)))
        raise InputError(
            tr("there is no mistake called {code}; {advice}", code=code, advice=advice)
        )
    if not reason.strip():
        raise InputError(tr("a deduction needs a reason"))
    if points is not None and not 0 <= points <= 100:
        raise InputError(tr("the points that it costs must be from 0 to 100"))
    if points is None and code not in assignment.problem.deductions:
        raise InputError(tr("no cost has been set for {code}", code=code))
    prices = assignment.policy.deductions | {code: points}
    return change_policy(course, assignment, {"deductions": prices}, reason.strip())


def group_names(assignment: Assignment) -> list[str]:
    """In a lab, a weight is shared by the algorithms."""
    suffixes = [for_algorithm("", each) for each in assignment.problem.algorithms] or [""]
    names = [case.group for case in assignment.cases]
    return [*dict.fromkeys(n.removesuffix(s) for n in names for s in suffixes if n.endswith(s))]


def weights_of(assignment: Assignment) -> dict[str, str]:
    """Those in force, as they would be typed."""
    declared = {group.name: group.weight for group in assignment.problem.groups}
    return {name: f"{declared.get(name, DEFAULT_WEIGHT):g}" for name in group_names(assignment)}


def read_weights(typed: Sequence[str], names: Sequence[str]) -> dict[str, float]:
    weights = {}
    for each in typed:
        name, _, number = each.partition("=")
        if name not in names:
            raise InputError(
                tr("{name} is none of these: {names}", name=name, names=", ".join(names))
            )
        if not (number.isascii() and number.replace(".", "", 1).isdigit() and len(number) < 10):
            raise InputError(
                tr("{each!r} is no weight; write it like {name}=20", each=each, name=name)
            )
        weights[name] = float(number)
    return weights


def override(
    course: Course,
    standing: Standing,
    student: Student,
    action: decisions.SetScore | decisions.AddPoints,
    reason: str,
) -> None:
    mark, is_addition = standing.mark_of(student), isinstance(action, decisions.AddPoints)
    least = -100 if is_addition else 0
    if not reason.strip():
        raise InputError(tr("an override needs a reason"))
    if action.points is not None and not least <= action.points <= 100:
        raise InputError(tr("the points must be from {least} to 100", least=least))
    if mark.excused and action.points is not None:
        raise InputError(tr("{id} is excused, and so has no score", id=student.id))
    if is_addition and mark.score is None:
        raise InputError(
            tr(
                "{id} is {status}, with no score to add to; set one instead",
                id=student.id,
                status=term("status", mark.status),
            )
        )
    log(course, standing.assignment, student.decision(action, reason.strip()))


def extend(
    course: Course, assignment: Assignment, student: Student, until: str, reason: str
) -> None:
    policy = assignment.policy
    due = None if until == NONE else times.due(times.read(until, policy.timezone), policy.timezone)
    if due and policy.deadline and due < policy.deadline:
        deadline = times.shown(policy.deadline, policy.timezone)
        raise InputError(tr("that is before the deadline, {deadline}", deadline=deadline))
    log(course, assignment, student.decision(decisions.Extend(due), reason))


def excuse(
    course: Course, assignment: Assignment, student: Student, yes: bool, reason: str
) -> None:
    log(course, assignment, student.decision(decisions.Excuse(yes), reason))


def pick(
    course: Course,
    assignment: Assignment,
    student: Student,
    files: tuple[str, ...],
    attempt: int | None,
) -> None:
    """A pick holds two choices: which attempt, and which files. Changing one leaves the other
    alone, and giving neither takes the pick back."""
    hand_ins = student.hand_ins
    if not hand_ins:
        raise InputError(tr("{id} has handed nothing in", id=student.id))
    if attempt is not None and not 1 <= attempt <= len(hand_ins):
        raise InputError(
            tr(
                "{id} has no attempt {attempt}; the last is {count}",
                id=student.id,
                attempt=attempt,
                count=len(hand_ins),
            )
        )
    attempt = attempt or (_picked_attempt(student) if files else None)
    among = [hand_ins[attempt - 1]] if attempt else hand_ins
    for pattern in files:
        if not any(_has(each, pattern) for each in among):
            mend = tr("To add a file, name it after the student's id and grade it")
            known = some(among[-1].contents.sources, 20) or tr("none")
            raise InputError(
                tr(
                    "no source file of {id} matches {pattern}; there is {known}. {mend}",
                    id=student.id,
                    pattern=pattern,
                    known=known,
                    mend=mend,
                )
            )
    files = files or (student.terms.pick.files if attempt else ())
    action = decisions.Pick(files, hand_ins[attempt - 1].id if attempt else None, attempt)
    log(course, assignment, student.decision(action))


def _has(hand_in: HandIn, pattern: str) -> bool:
    return not set(hand_in.contents.sources).isdisjoint(picked(hand_in.contents, (pattern,)))


def _picked_attempt(student: Student) -> int | None:
    picked = student.terms.pick.hand_in
    return next((n for n, each in enumerate(student.hand_ins, 1) if each.id == picked), None)


def link(course: Course, standing: Standing, lms_id: str, students: Sequence[str]) -> Sender:
    register = standing.register
    senders = [
        id
        for id, each in register.senders.items()
        if lms_id in (each.id, f"{each.layout}-{each.id}", each.name)
    ]
    if not senders:
        raise InputError(tr("nothing was handed in under the id {lms_id}", lms_id=lms_id))
    if len(senders) > 1:
        choices = (f"{register.senders[id].layout}-{register.senders[id].id}" for id in senders)
        raise InputError(
            tr(
                "{lms_id} could be {choices}; give one of those",
                lms_id=lms_id,
                choices=any_of(choices),
            )
        )
    members = [] if list(students) == [NONE] else register.members(students)
    for each in (each for each in members if not each.on_roster):
        raise InputError(tr("{id} is not on the roster; see `judge roster`", id=each.id))
    people = tuple(each.person for each in members)
    action = decisions.Link(people[0] if people else None, people[1:])
    log(course, standing.assignment, Decision(action=action, sender=senders[0]))
    return register.senders[senders[0]]


def unlinked_in(course: Course, sender: Sender) -> Iterator[str]:
    """The problems in which the sender is still nobody on the roster."""
    for assignment in course.assignments():
        for student in read_register(course, assignment).students.values():
            if sender in student.senders.values() and not (
                student.on_roster or student.is_disowned
            ):
                yield assignment.problem.name
