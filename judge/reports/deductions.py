"""Deductions in words: the same lines for the student and for the teacher."""

from collections.abc import Iterable
from typing import Any

from judge.grading.deductions import LATE, LOCKED, OVERRIDE, Deduction
from judge.messages import Words
from judge.policy.student_report import StudentReport
from judge.reports.style import number
from judge.wording import term


def name_of(code: str, words: Words) -> str:
    """A diagnosed mistake has a hint for a name, which is too long for a line."""
    if words.has(f"deduction.{code}"):
        return words.say(f"deduction.{code}")
    return words.say("report.diagnosed", code=term("mistake", code))


def message(deduction: Deduction, words: Words) -> str:
    text = name_of(deduction.code, words)
    if deduction.is_set:
        return words.say("report.priced", text=text)
    if deduction.is_of_whole_cases:
        comma = words.say("word.comma")
        groups = comma.join(each.name for each in deduction.groups)
        required = comma.join(dict.fromkeys(each.requires for each in deduction.groups))
        key = "report.in-locked-groups" if deduction.code == LOCKED else "report.in-groups"
        return words.say(key, text=text, groups=groups, required=required)
    return text


def lines(report: StudentReport, words: Words) -> list[tuple[str, str]]:
    """The message and points of each that the program has caused. They lead to the raw score."""
    own = (each for each in report.deductions if each.code not in (LATE, OVERRIDE))
    return [(message(each, words), signed(each.points)) for each in own]


def signed(points: float) -> str:
    return f"-{number(points)}" if points else "0"


def in_brief(deductions: Iterable[Deduction]) -> str:
    return ", ".join(f"{term('mistake', each.code)} {signed(each.points)}" for each in deductions)


def documents(report: StudentReport, words: Words) -> list[dict[str, Any]]:
    def said(each: Deduction) -> str:
        if each.code == OVERRIDE:
            return words.say("report.is-set" if report.is_set else "report.is-adjusted")
        return words.say("report.is-late") if each.code == LATE else message(each, words)

    return [
        {"code": each.code, "points": each.points, "message": said(each)}
        for each in report.deductions
    ]
