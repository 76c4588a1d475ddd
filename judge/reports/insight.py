"""The class as a whole, as terminal text and as JSON."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from judge.marking.insight import Band, Insight, MistakeGroup
from judge.messages import Words
from judge.reports import deductions, documents, style
from judge.text import counted, one_line, some

_BAR = 40


def band_name(band: Band) -> str:
    return f"{band.least}-{band.most}" if band.least < band.most else str(band.least)


def observed(group: MistakeGroup, words: Words) -> str:
    report = group.example.report
    shown = report.counterexample or report.first_failure
    assert shown
    return words.finding(shown.finding, group.example.problem.rules.kind)


def suspects(insight: Insight, problem: str) -> Iterator[str]:
    for rate in (each for each in insight.cases if each.is_suspect):
        yield (
            f"Nearly everyone fails {rate.case} ({rate.failed} of {rate.ran}). Check that the "
            f"statement covers it: judge case show {problem} {rate.case}"
        )


def as_text(insight: Insight, words: Words) -> str:
    if not any(band.students for band in insight.bands):
        return ""
    return style.paragraphs(
        _distribution(insight),
        _costs(insight, words),
        *(_mistake(group, words) for group in insight.mistakes),
        _case_rates(insight),
    )


def _distribution(insight: Insight) -> str:
    scale = min(1, _BAR / max(band.students for band in insight.bands))
    rows = (
        (band_name(band), band.students, "#" * max(round(scale * band.students), band.students > 0))
        for band in reversed(insight.bands)
    )
    return style.table(("score", "students", ""), rows, ">><")


def _costs(insight: Insight, words: Words) -> str | None:
    rows = [
        (
            e.code,
            len(e.students),
            deductions.signed(e.mean_points),
            deductions.name_of(e.code, words),
        )
        for e in insight.costs
    ]
    return style.table(("deduction", "students", "mean", "for"), rows, "<>><") if rows else None


def _mistake(group: MistakeGroup, words: Words) -> str:
    title = group.code if group.is_diagnosis else f"No mistake named ({group.code})"
    students = one_line(some(mark.student for mark in group.marks), 400)
    lines = [
        f"{style.paint(title, 'yellow')}: {counted(len(group.marks), 'student')}: {students}",
        f"  For example {one_line(group.example.student)}: {observed(group, words)}",
    ]
    if example := group.example.report.counterexample:
        lines += ["  Input:", style.quoted(example.input, 8)]
        lines += ["  Output:", style.quoted(example.output, 4)] if example.output.strip() else []
    return "\n".join(lines)


def _case_rates(insight: Insight) -> str | None:
    rows = [
        (
            each.case,
            each.group,
            f"{each.failed}/{each.ran}",
            f"{each.failed / each.ran:.0%}",
            "nearly everyone" if each.is_suspect else "",
        )
        for each in insight.cases
        if each.ran
    ]
    table = style.table(("case", "group", "failed", "rate", ""), rows, "<<>><")
    return f"{table}\nOf the programs that pass at least one case." if rows else None


def as_document(insight: Insight, words: Words) -> dict[str, Any]:
    return {
        "distribution": {band_name(band): band.students for band in insight.bands},
        "mistakes": [_mistake_document(group, words) for group in insight.mistakes],
        "deductions": list(map(asdict, insight.costs)),
        "cases": [
            {
                "name": e.case,
                "group": e.group,
                "failed": e.failed,
                "ran": e.ran,
                "suspect": e.is_suspect,
            }
            for e in insight.cases
        ],
    }


def _mistake_document(group: MistakeGroup, words: Words) -> dict[str, Any]:
    example, kind = group.example.report.counterexample, group.example.problem.rules.kind
    return {
        "code": group.code,
        "diagnosed": group.is_diagnosis,
        "students": [mark.student for mark in group.marks],
        "example": example and documents.counterexample(example, kind, words),
    }
