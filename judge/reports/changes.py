"""Marks that move, the policy, and the log of decisions, in words."""

from collections import Counter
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
from judge.wording import term, tr

_NAMED_CASES = 4


def why(move: MarkChange) -> str:
    causes = [*dict.fromkeys(_causes(move))] or _new_deductions(move.before, move.after)
    return "; ".join(causes) or tr("the cases are worth other points")


def _causes(move: MarkChange) -> Iterator[str]:
    before, after = move.before, move.after
    if before.attempt and not after.attempt:
        yield tr("no hand-in is theirs")
        return
    if before.attempt != after.attempt:
        yield tr("attempt {attempt} counts", attempt=after.attempt)
    elif before.report.status != after.report.status:
        yield tr("it was {status}", status=term("status", before.report.status))
    elif move.cases:
        yield some(_case_changes(move.cases))
        if move.cases[_NAMED_CASES:]:
            yield from _new_deductions(before, after)[:1]
    if move.regrouped:
        yield some(
            tr("{case} moved to {group}", case=case, group=group)
            for case, group in move.regrouped.items()
        )
    if _worths(before) and _worths(after) and _worths(before) != _worths(after):
        yield tr("the groups are worth other points")
    if before.lateness.penalty != after.lateness.penalty:
        yield tr("the late penalty is {penalty}", penalty=number(after.lateness.penalty))
    yield from _marking_causes(before, after)
    if after.override and after.override.score is not None:
        yield tr("{earned} without the override, which stands", earned=number(after.earned))


def _marking_causes(before: Mark, after: Mark) -> Iterator[str]:
    was, now = before.problem.scheme, after.problem.scheme
    has_pe = any(each.verdict == Verdict.PE for each in after.report.outcomes)
    if has_pe and was.pe_credit != now.pe_credit:
        yield tr("PE earns {pe_credit}", pe_credit=number(now.pe_credit))
    if was != now or _requirements(before) != _requirements(after):
        yield from _new_deductions(before, after)


def _new_deductions(before: Mark, after: Mark) -> list[str]:
    changed = [each for each in after.program_deductions if each not in before.deductions]
    gone = {each.code for each in before.program_deductions}
    gone -= {each.code for each in after.program_deductions}
    return [
        *([tr("now {changed}", changed=deductions.in_brief(changed))] if changed else []),
        *(
            [
                tr(
                    "nothing lost to {names}",
                    names=", ".join(term("mistake", e) for e in sorted(gone)),
                )
            ]
            if gone
            else []
        ),
    ]


def _requirements(mark: Mark) -> list[str]:
    return [each.group.requires for each in mark.group_scores if each.group.requires]


def _worths(mark: Mark) -> dict[str, float]:
    return {each.group.name: each.worth for each in mark.group_scores}


def _case_changes(changes: Sequence[CaseChange]) -> Iterator[str]:
    """Many that change alike are counted, and not named."""
    alike = Counter((each.before, each.after) for each in changes if each.before and each.after)
    many = {pair: count for pair, count in alike.items() if count > _NAMED_CASES}
    yield from (f"{counted(count, 'case')}: {was} -> {now}" for (was, now), count in many.items())
    yield from (_case_change(each) for each in changes if (each.before, each.after) not in many)


def _case_change(change: CaseChange) -> str:
    if change.before is None:
        return tr("{case} is new: {after}", case=change.case, after=change.after)
    if change.after is None:
        return tr("{case} is gone (was {before})", case=change.case, before=change.before)
    return f"{change.case}: {change.before} -> {change.after}"


def place(mark: Mark) -> str:
    return term("status", mark.status) if mark.score is None else number(mark.score)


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
    penalty, none = policy.late_penalty, tr("none")
    per = f"/{term('choice', penalty.per)}" if penalty.per else ""
    unset = tr("at once") if policy.releases_at_once else none
    lines = {
        "deadline": times.shown(policy.deadline, policy.timezone) or none,
        "timezone": policy.timezone or none,
        "late-penalty": f"{penalty.points:g}{per}" if penalty.points else none,
        "late-cap": number(policy.late_cap),
        "attempts": term("choice", policy.attempts),
        "files": " ".join(policy.files) or tr("all"),
        "weight": weights or tr("as in problem.toml"),
        "opens": times.shown(policy.opens, policy.timezone, seconds=True) or none,
        "release": times.shown(policy.release, policy.timezone, seconds=True) or unset,
    }
    return {term("policy", key): value for key, value in lines.items()}


def marking_lines(marking: Policy | Problem) -> dict[str, str]:
    """Of a problem, what is in force; of a policy, only what the teacher has said."""
    shares = marking.scheme if isinstance(marking, Problem) else marking
    requires = (
        marking.requires
        if isinstance(marking, Policy)
        else {each.name: each.requires for each in marking.groups if each.requires}
    )
    way = tr("with credit") if marking.by_proof else tr("by verdicts alone, as in release 1")
    lines = {
        "marking": way,
        "strict": {True: tr("yes"), False: tr("no"), None: ""}[marking.strict],
        **{key.replace("_", "-"): number(getattr(shares, key)) for key in SHARES},
    }
    lines = {term("policy", key): value for key, value in lines.items()}
    for name, other in requires.items():
        lines[tr("{name} requires", name=name)] = other or tr("none")
    for code, points in marking.deductions.items():
        lines[tr("{code} costs", code=term("mistake", code))] = cost(points)
    return lines


def cost(points: float | None) -> str:
    return tr("what its cases lose") if points is None else number(points)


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
            return (
                tr("override cleared")
                if points is None
                else tr("score set to {points}", points=number(points))
            )
        case decisions.AddPoints(points):
            return style.signed_points(points)
        case decisions.Extend(until):
            return (
                tr("extended to {until}", until=times.shown(until, policy.timezone))
                if until
                else tr("no extension")
            )
        case decisions.Excuse(excused):
            return tr("excused") if excused else tr("no longer excused")
        case decisions.Pick(files, _, attempt):
            chosen = [*files, *([tr("attempt {attempt}", attempt=attempt)] if attempt else [])]
            return tr("picked {chosen}", chosen=", ".join(chosen)) if chosen else tr("pick cleared")
        case decisions.SetTime(_, time):
            return tr("handed in at {time}", time=times.shown(time, policy.timezone))
        case decisions.Link() as link:
            return tr(
                "linked to {names}",
                names=", ".join(e.id for e in link.people) or tr("nobody on the roster"),
            )
        case decisions.Withdraw(download, count):
            return tr(
                "withdrew {hand_ins} of {download}",
                hand_ins=counted(count, "hand-in"),
                download=download,
            )
