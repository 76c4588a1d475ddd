"""An audit and a calibration, as text and as JSON."""

import re
from collections.abc import Sequence
from dataclasses import asdict

from judge.authoring.audit import MOST_FOR_PUBLIC_CASES, Audit, Coverage, Pair
from judge.authoring.calibrate import HEADROOM, Calibration
from judge.authoring.cases import Addition
from judge.authoring.solutions import Tried
from judge.course.course import Assignment
from judge.languages.catalogue import languages
from judge.messages import Words
from judge.model import Case
from judge.reports import classes, points, style
from judge.reports.documents import Document
from judge.wording import term, tr

_COLOURS = {"caught": "green", "missed": "red", "cannot-reveal": "dim"}
_EXPECTED = {True: "", False: "UNEXPECTED ", None: "not run: "}


def audit_text(
    assignment: Assignment,
    audit: Audit,
    fixes: Sequence[str],
    tried: Sequence[Tried],
    words: Words,
) -> str:
    mistakes = (
        (
            each.code,
            style.paint(each.status, _COLOURS[each.status]),
            each.cases or "",
            scores(each),
            each.note,
        )
        for each in audit.coverage
    )
    solutions = (
        (
            each.solution.name,
            classes.verdict_or_status(each.mark),
            style.number(each.mark.score),
            _EXPECTED[each.as_expected] + classes.first_trouble(each.mark, words),
        )
        for each in tried
    )
    return style.paragraphs(
        "\n".join(fixes),
        points.table(assignment.groups, assignment.cases) if fixes else None,
        style.table(("mistake", "status", "cases", "score", "note"), mistakes, "<<>><")
        if audit.coverage
        else None,
        _pairs_text(audit.pairs) if audit.pairs else None,
        style.table(("solution", "verdict", "score", "first failure"), solutions, "<<><")
        if tried
        else None,
        _conclusion(assignment.problem.name, audit, tried),
    )


def pair_table(pairs: Sequence[Pair]) -> tuple[list[str], list[list[object]]]:
    """The headings and the rows. A row is what a program runs, and a column what is asked for."""
    counts = {(each.run, each.asked): each.cases for each in pairs}
    asked = sorted({each.asked for each in pairs})
    rows = dict.fromkeys(each.run for each in pairs)
    return (
        [
            tr("a program with"),
            *(tr("for {search}", search=term("search", each)) for each in asked),
        ],
        [[term("search", run), *(counts.get((run, each), "-") for each in asked)] for run in rows],
    )


def about_pairs() -> str:
    return tr("The cases that tell one search from another, under the best-hidden tie-break:")


def _pairs_text(pairs: Sequence[Pair]) -> str:
    headings, rows = pair_table(pairs)
    return f"{about_pairs()}\n{style.table(headings, rows, '<' + '>' * len(headings[1:]))}"


def scores(coverage: Coverage) -> str:
    ends = (coverage.lowest_score, coverage.score)
    return tr(" to ").join(
        dict.fromkeys(f"{round(each, 1):g}" for each in ends if each is not None)
    )


def fix_lines(before: Assignment, addition: Addition) -> list[str]:
    requires = addition.assignment.policy.requires.items() - before.policy.requires.items()
    weights = addition.assignment.policy.weights.items() - before.policy.weights.items()
    known = {before.problem.bare(case.group) for case in before.cases}
    return [
        *(
            tr("{name} has public cases, and now weighs {weight:g}.", name=name, weight=weight)
            if name in known
            else tr("The new group {name} weighs {weight:g}.", name=name, weight=weight)
            for name, weight in sorted(weights)
        ),
        *(
            tr("Added {name} to {group}.", name=case.name, group=case.group)
            for case in addition.added
        ),
        *(
            tr(
                "The only case that was found for {mistake} is the sample {sample}, which earns "
                "no points. Remove that sample, and mend the gap again.",
                mistake=term("mistake", case.name),
                sample=sample.name,
            )
            for case, sample in addition.duplicates
        ),
        *(
            tr("{one} now counts only if a case of {other} is solved.", one=one, other=other)
            for one, other in sorted(requires)
        ),
    ]


def about_public_points(audit: Audit) -> str | None:
    if audit.public_points <= MOST_FOR_PUBLIC_CASES:
        return None
    points = style.number(audit.public_points)
    return tr(
        "Cases that students can see are worth {points} points, over {most_for_public_cases}.",
        points=points,
        most_for_public_cases=MOST_FOR_PUBLIC_CASES,
    )


def _conclusion(name: str, audit: Audit, tried: Sequence[Tried]) -> str:
    missed = sum(each.status == "missed" for each in audit.coverage)
    unexpected = sum(each.as_expected is False for each in tried)
    lines = [
        "A mistake can have several forms. Shown are the fewest cases failed, and the scores."
        if audit.coverage
        else "The judge knows no mistakes for this kind of problem, so it tried only the solutions."
    ]
    lines += filter(None, [about_public_points(audit)])
    if missed:
        lines.append(f"Missed: {missed}.")
    if audit.has_gaps:
        lines[-1] += f" To mend that: judge problem audit {name} --fix"
    if unexpected:
        lines.append(f"Solutions without the verdict that they should get: {unexpected}.")
    return "\n".join(lines if audit.has_gaps or unexpected else [*lines, "The audit found no gap."])


def audit_document(
    assignment: Assignment, audit: Audit, added: Sequence[Case], tried: Sequence[Tried]
) -> Document:
    solutions = [
        {
            "name": each.solution.name,
            "expected": each.solution.expected,
            "status": each.mark.report.status,
            "verdict": each.mark.report.verdict,
            "score": each.mark.score,
            "as_expected": each.as_expected,
        }
        for each in tried
    ]
    return {
        "problem": assignment.problem.name,
        "mistakes": list(map(asdict, audit.coverage)),
        "pairs": list(map(asdict, audit.pairs)),
        "public_points": audit.public_points,
        "added": [case.name for case in added],
        "solutions": solutions,
    }


def calibration_text(calibration: Calibration) -> str:
    rows = (
        (
            languages()[each.language].name,
            style.number(each.accepted),
            (">" if each.separates and each.too_slow else "") + style.number(each.too_slow),
            style.number(each.current),
            style.number(each.proposed) + (" (untimed)" if each.accepted is None else ""),
        )
        for each in calibration.proposals
    )
    factors = ", ".join(f"{each.language} = {each.proposed:g}" for each in calibration.proposals)
    return style.paragraphs(
        style.table(
            ("language", "accepted, s", "too slow, s", "limit now", "proposed"), rows, "<>>><"
        ),
        f"A proposal is {HEADROOM:g} times the slowest accepted run, rounded up. To adopt these, "
        "put this under [limits]:",
        f"    cpu_seconds = 1\n    time_factors = {{ {factors} }}",
    )


def calibration_document(calibration: Calibration) -> Document:
    return {"limits": list(map(asdict, calibration.proposals)), "warnings": calibration.warnings}


def gist(code: str, words: Words) -> str:
    """The first sentence of what a student with that mistake is told."""
    hint = words.say(f"mistake.{code}") if words.has(f"mistake.{code}") else ""
    return re.split(r"(?<=\.) |(?<=。)", hint)[0]
