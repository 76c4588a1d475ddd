"""A class's marks, as terminal text and as JSON, for the teacher."""

from collections import Counter
from collections.abc import Sequence

import msgspec

from judge.course.course import Course
from judge.finding import Verdict
from judge.languages.catalogue import languages
from judge.marking.dossier import in_full
from judge.marking.regrade import MarkChange, Proposal
from judge.marking.standing import Standing
from judge.messages import Words
from judge.model import Isolation, Location, Outcome, Status
from judge.policy.mark import Mark
from judge.policy.student_report import for_teacher
from judge.reports import changes, deductions, documents, explanation, style
from judge.reports.documents import Document
from judge.reports.style import number
from judge.wording import term, tr


def as_text(marks: Sequence[Mark], words: Words) -> str:
    return style.paragraphs(table(marks, words), summary(marks))


def table(marks: Sequence[Mark], words: Words) -> str:
    """The parts of a score have columns only where somebody's score has parts."""
    has_parts = any(mark.lateness.late or mark.override for mark in marks)
    has_deductions = any(mark.program_deductions for mark in marks)
    has_effort = any(mark.report.effort for mark in marks)
    rows = (
        (
            f"{mark.student} {mark.name}",
            language_name(mark),
            verdict_or_status(mark),
            *(_parts(mark) if has_parts else ()),
            number(mark.score),
            *([effort(mark)] if has_effort else []),
            *([deductions.in_brief(mark.program_deductions)] if has_deductions else []),
            first_trouble(mark, words),
        )
        for mark in marks
    )
    parts = ("raw", "late", "override") if has_parts else ()
    why = ("deductions", "first failure") if has_deductions else ("first failure",)
    figures = (*parts, "score", *(["expanded / reference"] if has_effort else []))
    titles = ("student", "language", "verdict", *figures, *why)
    return style.table(titles, rows, f"<<<{'>' * len(figures)}{'<' * len(why)}")


def causes(marks: Sequence[Mark], words: Words) -> str | None:
    rows = [
        (
            f"{mark.student} {mark.name}",
            ", ".join(each.code for each in explanation.diagnoses(mark.report)),
            where(mark.report.location, words),
        )
        for mark in marks
        if mark.report.diagnosis or mark.report.location
    ]
    return style.table(("student", "likely mistake", "where"), rows, "<<<") if rows else None


def where(location: Location | None, words: Words) -> str:
    return f"{location.file}: {explanation.location_message(location, words)}" if location else ""


def effort(mark: Mark) -> str:
    return " / ".join(f"{each:,}" for each in mark.report.effort or ())


def language_name(mark: Mark) -> str:
    return languages()[mark.report.language].name if mark.report.language in languages() else "-"


def _parts(mark: Mark) -> tuple[str, str, str]:
    late = f"-{number(mark.late_penalty)}" if mark.late_penalty else "yes"
    return (
        number(mark.raw_score),
        late if mark.lateness.late else "",
        override_given(mark),
    )


def override_given(mark: Mark) -> str:
    """As it is stored, though an excuse or the bound of 100 may keep it from counting."""
    if mark.override is None:
        return ""
    if mark.is_set:
        return f"={number(mark.override.applied_to(None))}"
    return f"{round(mark.override.added, 2):+g}"


def verdict_or_status(mark: Mark) -> style.Styled:
    report = mark.report
    if mark.status == report.status == Status.GRADED and report.verdict:
        return style.verdict(report.verdict)
    return style.paint(Status.EXCUSED if mark.excused else report.status, "magenta")


def first_trouble(mark: Mark, words: Words) -> str:
    if mark.excused or mark.report.status == Status.MISSING:
        return ""
    failure = mark.report.first_failure
    failure = failure or next(filter(_is_flagged, mark.report.outcomes), None)
    if mark.report.reason or not failure:
        return mark.report.reason or ""
    message = words.finding(failure.finding, mark.problem.rules.kind)
    cause = "".join(f"[{each.code}] " for each in explanation.diagnoses(mark.report))
    return message if failure.verdict == Verdict.CE else f"{cause}{failure.case}: {message}"


def _is_flagged(outcome: Outcome) -> bool:
    """Release 1 accepted an unlikely count, and stored a remark on it."""
    return outcome.finding.code.startswith("nodes-")


def summary(marks: Sequence[Mark]) -> str:
    scores = [score for mark in marks if (score := mark.score) is not None]
    accepted = sum(mark.report.verdict == Verdict.AC and not mark.excused for mark in marks)
    statuses = Counter(mark.status for mark in marks if mark.score is None)
    parts = [tr("{count} graded", count=len(scores)), tr("{accepted} accepted", accepted=accepted)]
    parts += [tr("mean score {scores:.1f}", scores=sum(scores) / len(scores))] if scores else []
    parts += [
        tr("{count} {status} (no score)", count=count, status=term("status", status))
        for status, count in statuses.items()
    ]
    levels = ", ".join(term("isolation", each) for each in _levels(marks))
    return (
        tr(", ").join(parts)
        + tr(".")
        + (tr(" Isolation: {levels}.", levels=levels) if levels else "")
    )


def _levels(marks: Sequence[Mark]) -> list[Isolation]:
    used = {mark.report.isolation for mark in marks}
    return [level for level in Isolation if level in used]


def as_document(
    course: Course,
    standing: Standing,
    marks: Sequence[Mark],
    words: Words,
    unassigned: Sequence[str] = (),
) -> Document:
    return {
        "problem": standing.assignment.problem.name,
        "isolation": next(reversed(_levels(marks)), None),
        "submissions": [_submission(each, words) for each in in_full(course, standing, marks)],
        "unassigned": unassigned,
    }


def _submission(mark: Mark, words: Words) -> Document:
    return {
        "student": mark.student,
        "name": mark.name or None,
        "late": mark.lateness.late,
        "handed_in": mark.handed_in and mark.handed_in.isoformat(),
        "attempt": mark.attempt,
        "attempts": mark.attempts,
        "revision": mark.revision,
        "worker": mark.report.worker,
        "out_of_date": mark.out_of_date,
        "raw_score": mark.raw_score,
        "late_penalty": mark.late_penalty,
        "adjustment": mark.adjustment,
        "effort": mark.report.effort
        and dict(zip(("expanded", "reference"), mark.report.effort, strict=True)),
        "override": msgspec.to_builtins(mark.override),
        **documents.result(for_teacher(mark), words),
    }


def move_document(move: MarkChange) -> Document:
    return {
        "student": move.after.student,
        "before": move.before.score,
        "after": move.after.score,
        "why": changes.why(move),
        "cases": [{"name": e.case, "before": e.before, "after": e.after} for e in move.cases],
        "passes_override": move.after.passes_override,
    }


def regrade_document(proposal: Proposal, applied: bool) -> Document:
    return {
        "problem": proposal.standing.assignment.problem.name,
        "regraded": len(proposal.results),
        "applied": applied,
        "moves": list(map(move_document, proposal.moves)),
    }
