"""Which cases are at least as hard as others, so that only those are skipped after timeouts."""

from collections.abc import Iterable, Sequence

from judge.kinds import registry
from judge.model import Case, Rules

Hardness = tuple[int, ...]


def easiest_first(rules: Rules, cases: Sequence[Case]) -> list[tuple[Hardness, Case]]:
    """Within each group. The order of the groups is kept, so that samples are run first."""
    place = {group: index for index, group in enumerate(dict.fromkeys(e.group for e in cases))}
    measured = ((registry.kind_of(rules).hardness(case), case) for case in cases)
    return sorted(measured, key=lambda each: (place[each[1].group], each[0], each[1].name))


def count_no_harder(case: Hardness, others: Iterable[Hardness]) -> int:
    return sum(all(theirs <= ours for theirs, ours in zip(e, case, strict=True)) for e in others)
