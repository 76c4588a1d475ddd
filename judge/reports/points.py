"""What each group of cases is worth."""

from collections import Counter
from collections.abc import Sequence

from judge.grading.scoring import worths
from judge.model import Case, Group
from judge.reports import style


def table(groups: Sequence[Group], cases: Sequence[Case]) -> str:
    counts = Counter(case.group for case in cases)
    worth = worths(groups, counts.elements())
    has_requirements = any(group.requires for group in groups)
    rows = (
        (
            group.name,
            counts[group.name],
            style.number(worth[group.name]),
            "all or nothing"
            if group.all_or_nothing
            else style.number(worth[group.name] / counts[group.name]),
            *([group.requires] if has_requirements else []),
        )
        for group in groups
        if group.name in worth
    )
    titles = ("group", "cases", "points", "per case", *(["requires"] if has_requirements else []))
    return style.table(titles, rows, "<>>><"[: len(titles)])
