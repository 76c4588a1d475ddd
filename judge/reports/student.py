"""One submission's report, as terminal text."""

from collections.abc import Iterator

from judge.finding import Verdict
from judge.messages import Words
from judge.model import MIB
from judge.policy.student_report import SeenCase, StudentReport
from judge.reports import deductions, explanation, style
from judge.reports.style import paragraphs
from judge.text import one_line

_FAILURES_SHOWN, _FAILURES_SHOWN_WITH_A_CAUSE = 8, 3


def as_text(
    report: StudentReport, words: Words, every_case: bool, replay: str | None = None
) -> str:
    if not report.cases:
        return _summary(report, words)
    repairs = one_line("; ".join(report.repairs), 1000)
    compiled = report.verdict != Verdict.CE
    return paragraphs(
        _groups(report, words) if compiled and len(report.cases) > 1 else None,
        style.wrapped(explanation.scoring_rules(report, words)),
        _cases(report, words, every_case) if compiled else None,
        words.say("report.repairs", repairs=repairs) if repairs else None,
        _compiler_messages(report, words),
        style.wrapped(explanation.about_build(report, words)),
        *_diagnoses(report, words),
        _location(report, words),
        _counterexample(report, words),
        replay,
        _fresh_runs(report, words),
        _deductions(report, words),
        explanation.score_parts(report, words),
        _summary(report, words),
    )


def _headers(words: Words, keys: str) -> list[str]:
    return [words.say(f"report.{key}") for key in keys.split()]


def _groups(report: StudentReport, words: Words) -> str:
    rows = (
        (each.group.name, f"{each.passed}/{each.cases}", f"{each.earned:.1f} / {each.worth:4.1f}")
        for each in report.groups
    )
    return style.table(_headers(words, "group passed points"), rows, "<>>")


def _deductions(report: StudentReport, words: Words) -> str:
    lines = deductions.lines(report, words)
    said = (
        words.say("report.line", text=one_line(text, 1000), points=points) for text, points in lines
    )
    return "\n".join(map(style.wrapped, said))


def _cases(report: StudentReport, words: Words, every_case: bool) -> str | None:
    def rank(case: SeenCase) -> int:
        """Failures first, then skipped cases, then node counts, then plain ones."""
        code = case.detail.finding.code if case.detail else "accepted"
        if case.verdict != Verdict.AC:
            return -1 if case.verdict != Verdict.SKIP else 0
        return {"accepted": 3, "nodes": 2}.get(code, 1)

    wanted = (
        list(report.cases)
        if every_case
        else sorted((c for c in report.cases if rank(c) < 3), key=rank)
    )
    most = _FAILURES_SHOWN_WITH_A_CAUSE if report.diagnosis or report.location else _FAILURES_SHOWN
    shown = wanted if every_case else wanted[:most]
    has_credit = any(map(explanation.credit, shown))
    rows = (
        (
            each.detail.name if each.detail else each.group,
            style.verdict(each.verdict),
            *([explanation.credit(each)] if has_credit else []),
            f"{each.detail.cpu_seconds:.2f}" if each.detail else "",
            f"{each.detail.memory_bytes / MIB:.0f}" if each.detail else "",
            explanation.case_message(each, report.rules.kind, words),
        )
        for each in shown
    )
    headers = _headers(words, f"case verdict {'credit' * has_credit} time memory message")
    table = style.table(headers, rows, f"<<{'>' * has_credit}>><")
    if len(shown) < len(wanted):
        table += "\n" + words.say("report.more-failures", count=len(wanted) - len(shown))
    return table if shown else None


def _compiler_messages(report: StudentReport, words: Words) -> str | None:
    """A warning often explains a failure: a missing `return` works at -O0 and not at -O2."""
    if report.verdict == Verdict.AC or not report.build_log.strip():
        return None
    return f"{words.say('report.compiler')}\n{style.quoted(report.build_log, 30, 160)}"


def _diagnoses(report: StudentReport, words: Words) -> Iterator[str]:
    for diagnosis in explanation.diagnoses(report):
        key = "report.diagnosis" if diagnosis is report.diagnosis else "report.second"
        title = style.paint(words.say(key, code=diagnosis.code), "yellow")
        yield f"{title}\n{style.wrapped(explanation.diagnosis_message(diagnosis, words))}"
    if report.awaits_explanation:
        yield style.wrapped(words.say("report.not-explained"))


def _location(report: StudentReport, words: Words) -> str | None:
    if not (location := explanation.shown_location(report)):
        return None
    title = style.paint(words.say("report.location", file=one_line(location.file)), "yellow")
    message = style.wrapped(explanation.location_message(location, words))
    return f"{title}\n{message}\n{style.quoted(f'{location.line} | {location.text}', width=160)}"


def _counterexample(report: StudentReport, words: Words) -> str | None:
    example = report.counterexample
    if not example:
        return None
    from judge.reports.drawing import as_text as drawn

    finding = words.finding(example.finding, report.rules.kind)
    texts = {
        "input": example.input,
        "output": example.output,
        "expected": example.expected,
        "stderr": style.both_ends(example.stderr, 12),
    }
    # An exception's cause and place come at the end of a long line.
    widths = dict.fromkeys(texts, style.QUOTED_WIDTH) | {"stderr": 160}
    return paragraphs(
        style.wrapped(words.say("report.counterexample", finding=finding)),
        *(
            f"{words.say(f'report.{key}')}\n{style.quoted(text, width=widths[key])}"
            for key, text in texts.items()
            if text.strip()
        ),
        drawn(explanation.picture(report.rules, example), words),
        None if example.repeatable else style.wrapped(words.say("report.not-repeatable")),
    )


def _fresh_runs(report: StudentReport, words: Words) -> str | None:
    if not report.fresh_runs:
        return None
    key = "fresh-passed" if report.verdict == Verdict.AC else "fresh-failed"
    return style.wrapped(words.say(f"report.{key}", count=report.fresh_runs))


def _summary(report: StudentReport, words: Words) -> str:
    if report.score is None:
        reason = one_line(report.reason or words.say(f"status.{report.status}"), 1000)
        return f"{style.paint(report.status, 'magenta')}: {reason}"
    if report.verdict is None or report.raw_score is None:
        return words.say("report.set-score", score=style.number(report.score))
    score = " / ".join(style.number(e) for e in (report.score, report.out_of) if e is not None)
    return explanation.last_line(report, words, style.verdict(report.verdict), score)
