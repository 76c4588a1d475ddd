"""The few small public inputs that tell the mistakes apart."""

import msgspec

from judge.cache import code_version, remember
from judge.diagnosis.catalogue import Catalogue
from judge.diagnosis.subject import Subject
from judge.dice import Dice
from judge.kindbase.shrink import weight
from judge.model import Case, digest


def probes(catalogue: Catalogue) -> list[Subject]:
    """Lightest first, so that running out of time loses the least."""
    kind = catalogue.kind
    name = f"probes/{digest(code_version(), type(kind).__name__, kind.format)}"
    stored = remember(name, lambda: msgspec.msgpack.encode([e.case for e in _make(catalogue)]))
    return [Subject(kind, case) for case in msgspec.msgpack.decode(stored, type=list[Case])]


def _make(catalogue: Catalogue) -> list[Subject]:
    dice = Dice("probes")
    found = list(filter(None, catalogue.probes(dice)))
    for variant in (each for each in catalogue.variants if each.mutant.needs_probes):
        wanted = 1 if variant.mutant.breaks_ties else 2
        others = filter(variant.fails, catalogue.small_inputs(dice, 3))
        while sum(map(variant.fails, found)) < wanted and (other := next(others, None)):
            found.append(other)
    distinct = {each.case.input: each for each in found}
    return sorted(distinct.values(), key=lambda each: (each.size, weight(each.kind, each.given)))
