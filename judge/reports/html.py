"""One submission's report as a page that needs nothing else: no script, no network."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from judge.messages import Words
from judge.policy.student_report import StudentReport
from judge.reports import deductions, explanation, style
from judge.text import printable
from judge.wording import on_a_page, retold

_SHOWN_CHARACTERS = 4000


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=PackageLoader("judge.reports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= FILTERS
    return environment


def _excerpt(text: str) -> str:
    return printable(text[:_SHOWN_CHARACTERS].rstrip("\n")) + (
        f"\n{style.CUT}" if text[_SHOWN_CHARACTERS:] else ""
    )


FILTERS = {"excerpt": _excerpt, "number": style.number, "retold": retold}


def as_html(report: StudentReport, words: Words, signed: bool = False) -> str:
    """`signed` puts the student's id and name on it."""
    example = report.counterexample
    with on_a_page(words.language):
        return (
            _templates()
            .get_template("report.html")
            .render(
                report=report,
                signed=signed,
                words=words,
                say=words.say,
                explanation=explanation,
                deductions=deductions.lines(report, words),
                picture=explanation.picture(report.rules, example) if example else None,
            )
        )
