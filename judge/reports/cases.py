"""Cases, for the teacher."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

from judge.kinds import registry
from judge.messages import Words
from judge.model import Case, Rules
from judge.problems.secrecy import Secrecy
from judge.reports import style
from judge.reports.style import paragraphs
from judge.text import some

_MOST_DRAWN = 6


def summary(secrecy: Secrecy, case: Case) -> dict[str, Any]:
    rules, hidden = secrecy.rules, secrecy.hides(case.input)
    known = {"name": case.name, "group": case.group, "sample": case.sample, "hidden": hidden}
    return known | registry.kind_of(rules).summary(case)


def table(rules: Rules, summaries: Sequence[dict[str, Any]]) -> str:
    rows = (
        (
            each["name"],
            each["group"],
            "sample" if each["sample"] else "hidden" if each["hidden"] else "public",
            each["sizes"][0] + (f" +{len(each['sizes']) - 1}" if each["sizes"][1:] else ""),
            some(("none" if moves is None else f"{moves:.10g}" for moves in each["moves"]), 8),
        )
        for each in summaries
    )
    moves = ""
    if any(each["moves"] for each in summaries):
        moves = "cost" if registry.search_kind(rules).notation.has_costs else "moves"
    return style.table(("case", "group", "shown", "size", moves), rows, "<<<<<")


def in_full(secrecy: Secrecy, case: Case, words: Words) -> str:
    from judge.reports.drawing import as_text

    pictures = registry.kind_of(secrecy.rules).pictures(case)
    return paragraphs(
        f"{case.name}, in {case.group} ({secrecy.label(case)})",
        f"Input:\n{style.quoted(case.input, 40)}",
        f"Answer:\n{style.quoted(case.answer, 20, 120)}",
        *(as_text(each, words) for each in islice(pictures, _MOST_DRAWN)),
    )
