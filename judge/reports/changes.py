"""Marks that move, the policy, and the log of decisions, in words."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from judge import times
from judge.course.course import Assignment
from judge.finding import Verdict
from judge.marking.register import Register
from judge.marking.regrade import CaseChange, MarkChange
from judge.model import SHARES
from judge.policy import decisions
from judge.policy.mark import Mark
from judge.policy.policy import Policy
from judge.problems.problem import Problem
from judge.reports import deductions, style
from judge.reports.style import number
from judge.text import counted, some


def why(move: MarkChange) -> str:
    causes = [*_causes(move)] or _new_deductions(move.before, move.after)
    return "; ".join(causes) or "the cases are worth other points"


def _causes(move: MarkChange) -> Iterator[str]:
    before, after = move.before, move.after
    if before.attempt != after.attempt:
        yield f"attempt {after.attempt} counts" if after.attempt else "no hand-in is theirs"
    elif before.report.status != after.report.status:
        yield f"it was {before.report.status}"
    elif move.cases:
        yield some(map(_case_change, move.cases))
    if move.regrouped:
        yield some(f"{case} moved to {group}" for case, group in move.regrouped.items())
    if _worths(before) and _worths(after) and _worths(before) != _worths(after):
        yield "the groups are worth other points"
    if before.lateness.penalty != after.lateness.penalty:
        yield f"the late penalty is {number(after.lateness.penalty)}"
    yield from _marking_causes(before, after)
    if after.override and after.override.score is not None:
        yield f"{number(after.earned)} without the override, which stands"


def _marking_causes(before: Mark, after: Mark) -> Iterator[str]:
    was, now = before.problem.scheme, after.problem.scheme
    has_pe = any(each.verdict == Verdict.PE for each in after.report.outcomes)
    if has_pe and was.pe_credit != now.pe_credit:
        yield f"PE earns {number(now.pe_credit)}"
    if was != now or _requirements(before) != _requirements(after):
        yield from _new_deductions(before, after)


def _new_deductions(before: Mark, after: Mark) -> list[str]:
    changed = [each for each in after.program_deductions if each not in before.deductions]
    gone = {each.code for each in before.program_deductions}
    gone -= {each.code for each in after.program_deductions}
    return [
        *([f"now {deductions.in_brief(changed)}"] if changed else []),
        *([f"nothing lost to {', '.join(sorted(gone))}"] if gone else []),
    ]


def _requirements(mark: Mark) -> list[str]:
    return [each.group.requires for each in mark.group_scores if each.group.requires]


def _worths(mark: Mark) -> dict[str, float]:
    return {each.group.name: each.worth for each in mark.group_scores}


def _case_change(change: CaseChange) -> str:
    if change.before is None:
        return f"{change.case} is new: {change.after}"
    if change.after is None:
        return f"{change.case} is gone (was {change.before})"
    return f"{change.case}: {change.before} -> {change.after}"


def place(mark: Mark) -> str:
    return mark.status if mark.score is None else number(mark.score)


def moves_table(moves: Sequence[MarkChange]) -> str:
    if not moves:
        return "No mark moves."
    rows = (
        (f"{m.after.student} {m.after.name}", place(m.before), place(m.after), why(m))
        for m in moves
    )
    changes = [(move.after.score or 0) - (move.before.score or 0) for move in moves]
    summary = f"{sum(each > 0 for each in changes)} up, {sum(each < 0 for each in changes)} down."
    return style.paragraphs(
        style.table(("student", "before", "after", "why"), rows, "<>><"), summary
    )


def policy_lines(policy: Policy) -> dict[str, str]:
    weights = " ".join(f"{name}={number(weight)}" for name, weight in policy.weights.items())
    penalty = policy.late_penalty
    return {
        "deadline": times.shown(policy.deadline, policy.timezone) or "none",
        "timezone": policy.timezone or "none",
        "late-penalty": str(penalty) if penalty.points else "none",
        "late-cap": number(policy.late_cap),
        "attempts": policy.attempts,
        "files": " ".join(policy.files) or "all",
        "weight": weights or "as in problem.toml",
    }


def marking_lines(marking: Policy | Problem) -> dict[str, str]:
    """Of a problem, what is in force; of a policy, only what the teacher has said."""
    shares = marking.scheme if isinstance(marking, Problem) else marking
    requires = (
        marking.requires
        if isinstance(marking, Policy)
        else {each.name: each.requires for each in marking.groups if each.requires}
    )
    return {
        "marking": "with credit" if marking.by_proof else "by verdicts alone, as in release 1",
        "strict": {True: "yes", False: "no", None: ""}[marking.strict],
        **{key.replace("_", "-"): number(getattr(shares, key)) for key in SHARES},
        **{f"{name} requires": other or "none" for name, other in requires.items()},
        **{f"{code} costs": cost(points) for code, points in marking.deductions.items()},
    }


def cost(points: float | None) -> str:
    return "what its cases lose" if points is None else number(points)


def settings_lines(assignment: Assignment) -> dict[str, str]:
    return policy_lines(assignment.policy) | marking_lines(assignment.problem)


def log_rows(register: Register) -> Iterator[tuple[str, str, str, str, str]]:
    """When, by whom, about whom, what and why."""
    whose = {id(d): each.id for each in register.students.values() for d in each.decisions}
    policy = Policy()
    for decision in register.decisions:
        action = decision.action
        what = described(action, policy)
        policy = action.policy if isinstance(action, decisions.SetPolicy) else policy
        when = times.shown(datetime.fromisoformat(decision.made_at), policy.timezone)
        student = whose.get(id(decision), decision.student.id if decision.student else "")
        if isinstance(action, decisions.Link):
            sender = register.senders.get(decision.sender or 0)
            student = sender.id if sender else ""
        yield when, decision.author, student, what, decision.reason


def described(action: decisions.Action, policy: Policy) -> str:
    match action:
        case decisions.SetPolicy(new):
            was, now = (policy_lines(each) | marking_lines(each) for each in (policy, new))
            changed = now.items() - was.items()
            return ", ".join(f"{key} {value}" for key, value in sorted(changed))
        case decisions.SetScore(points):
            return "override cleared" if points is None else f"score set to {number(points)}"
        case decisions.AddPoints(points):
            return style.signed_points(points)
        case decisions.Extend(until):
            return f"extended to {times.shown(until, policy.timezone)}" if until else "no extension"
        case decisions.Excuse(excused):
            return "excused" if excused else "no longer excused"
        case decisions.Pick(files, _, attempt):
            chosen = [*files, *([f"attempt {attempt}"] if attempt else [])]
            return f"picked {', '.join(chosen)}" if chosen else "pick cleared"
        case decisions.SetTime(_, time):
            return f"handed in at {times.shown(time, policy.timezone)}"
        case decisions.Link() as link:
            return f"linked to {', '.join(e.id for e in link.people) or 'nobody on the roster'}"
        case decisions.Withdraw(download, count):
            return f"withdrew {counted(count, 'hand-in')} of {download}"
