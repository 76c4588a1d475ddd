"""Which cases are at least as hard as others, so that only those are skipped after timeouts."""

import re
from collections.abc import Iterable, Sequence

from judge.kinds import registry
from judge.model import Case, Rules

Hardness = tuple[int, ...]
"""Several measures. A case is at least as hard as another only if it is so by every one."""


def easiest_first(rules: Rules, cases: Sequence[Case]) -> list[tuple[Hardness, Case]]:
    """Within each group. The order of the groups is kept, so that samples are run first."""
    place = {group: index for index, group in enumerate(dict.fromkeys(e.group for e in cases))}
    measured = ((_hardness(rules, case), case) for case in cases)
    return sorted(measured, key=lambda each: (place[each[1].group], each[0], each[1].name))


def _hardness(rules: Rules, case: Case) -> Hardness:
    if rules.is_ordinary:
        first_numbers = re.findall(r"[0-9]{1,18}", case.input[:200])
        return len(case.input), max(map(int, first_numbers), default=0), len(case.answer)
    kind = registry.search_kind(rules)
    instances, references = kind.read_case(case.input, case.answer)
    sizes = [rows * cols for rows, cols in map(kind.size, instances)]
    moves = [each.length or len(each.steps or ()) for each in references]
    # Finding a route and finding that there is none are different jobs, and so are not compared.
    solved = sum(each.solved for each in references)
    return max(sizes, default=0), max(moves, default=0), solved, len(instances) - solved


def count_no_harder(case: Hardness, others: Iterable[Hardness]) -> int:
    return sum(all(theirs <= ours for theirs, ours in zip(e, case, strict=True)) for e in others)
