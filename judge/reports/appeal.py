"""One student's record, and one run of their program, for the teacher."""

import shlex
from datetime import datetime
from typing import Any

from judge import times
from judge.finding import Verdict
from judge.grading.verdicts import cpu_limit
from judge.marking.appeal import Rerun
from judge.marking.dossier import Dossier
from judge.messages import Words
from judge.model import MIB
from judge.policy.mark import Mark
from judge.policy.policy import Policy
from judge.policy.student_report import for_teacher
from judge.reports import changes, documents, explanation, student, style
from judge.reports.style import number
from judge.text import one_line
from judge.wording import retold, tr


def dossier_text(dossier: Dossier, policy: Policy, words: Words) -> str:
    mark = dossier.mark
    attempts = [
        (
            each.attempt,
            times.shown(each.handed_in, policy.timezone) + (" late" if each.lateness.late else ""),
            each.report.verdict or each.report.status,
            number(each.earned),
            "counts" if each.attempt == mark.attempt else "",
        )
        for each in dossier.attempts
    ]
    history = [
        (
            times.shown(datetime.fromisoformat(since), policy.timezone),
            each.attempt,
            each.revision,
            len(each.report.outcomes),
            number(each.raw_score),
            each.report.verdict or each.report.status,
        )
        for since, each in dossier.history
    ]
    decided = [
        (changes.described(each.action, policy), each.reason) for each in dossier.student.decisions
    ]
    is_plain = len(attempts) == 1 and not (mark.handed_in or mark.lateness.late)
    return style.paragraphs(
        one_line(f"{mark.student} {mark.name}"),
        style.table(("attempt", "handed in", "verdict", "score", ""), attempts, "><<><")
        if attempts and not is_plain
        else None,
        style.table(
            ("result since", "attempt", "revision", "cases", "raw", "verdict"), history, "<>>>><"
        )
        if len(history) > len(attempts)
        else None,
        style.table(("decision", "reason"), decided, "<<") if decided else None,
        student.as_text(for_teacher(mark), words, every_case=True),
    )


def replay_document(replay: Rerun, words: Words) -> dict[str, Any]:
    build, run, mark = replay.build, replay.attempt.run, replay.mark
    return {
        "problem": mark.problem.name,
        "student": mark.student,
        "case": replay.attempt.case.name,
        "stored_verdict": replay.stored and replay.stored.verdict,
        "stored_toolchain": mark.report.toolchain,
        "language": build.language.id,
        "toolchain": build.toolchain,
        "build_command": build.command,
        "run_command": build.program and build.program.argv,
        "repairs": build.repairs,
        "build_log": build.log,
        "cpu_seconds": run and round(run.cpu_seconds, 4),
        "memory_bytes": run and run.memory_bytes,
        **documents.evidence(replay.attempt.as_example(in_full=True), replay.rules.kind, words),
    }


def replay_text(replay: Rerun, words: Words) -> str:
    from judge.reports.drawing import as_text

    example, case = replay.attempt.as_example(in_full=True), replay.attempt.case
    finding = words.finding(example.finding, replay.rules.kind)
    texts = {
        "Compiler messages": replay.build.log,
        "Input": example.input,
        "Output": example.output if example.output.strip() else "(nothing)",
        "Standard error": style.both_ends(example.stderr, 30),
        "A right answer": example.expected,
    }
    return style.paragraphs(
        one_line(f"{_who(replay.mark)} on {case.name} ({replay.shown_as})"),
        "\n".join(
            f"{key:<9} {one_line(text, 2000)}" for key, text in facts(replay).items() if text
        ),
        *(f"{key}:\n{style.quoted(text, 30, 160)}" for key, text in texts.items() if text.strip()),
        as_text(explanation.picture(replay.rules, example), words),
        f"{style.verdict(example.finding.verdict)}: {finding}",
        comparison(replay),
    )


def _who(mark: Mark) -> str:
    return f"{mark.student} {mark.name}" + (
        f", attempt {mark.attempt}," if mark.attempts > 1 else ""
    )


def facts(replay: Rerun) -> dict[str, str]:
    build, run, limits = replay.build, replay.attempt.run, replay.rules.limits
    then = replay.mark.report.toolchain
    used = run and (
        tr(
            "{cpu_seconds:.2f} s of {limits:g}, {memory_bytes:.0f} MiB of {memory_mib}",
            cpu_seconds=run.cpu_seconds,
            limits=cpu_limit(limits, build.language),
            memory_bytes=run.memory_bytes / MIB,
            memory_mib=limits.memory_mib,
        )
    )
    return {
        tr("Files"): ", ".join(replay.submission.files),
        tr("Compiler"): build.toolchain
        + ("" if then in (None, build.toolchain) else tr(" (graded with {then})", then=then)),
        tr("Repairs"): "; ".join(map(retold, build.repairs)),
        tr("Build"): shlex.join(build.command),
        tr("Run"): shlex.join(build.program.argv).replace(str(build.program.folder), ".")
        if build.program
        else "",
        tr("Used"): used or "",
    }


def comparison(replay: Rerun) -> str:
    stored, now = replay.stored and replay.stored.verdict, replay.attempt.finding.verdict
    if stored in (None, Verdict.SKIP):
        return tr("This case was not run at the grading. No mark has moved.")
    if stored == now:
        return tr("The grading gave the same verdict.")
    return tr(
        "The grading gave {stored}, which stands. To change the mark, use `judge override`.",
        stored=stored,
    )
