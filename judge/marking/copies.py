"""Which hand-ins are worth a look as possible copies. Nothing here is stored, or moves a mark."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, combinations
from pathlib import Path

import numpy as np

from judge.copies.likeness import Likeness, compare
from judge.copies.passages import Passage, passages
from judge.copies.prints import Hashes, Prints, prints_of
from judge.course.course import Course
from judge.errors import InputError
from judge.marking import entrants
from judge.marking.entrants import Entrant
from judge.marking.standing import Standing
from judge.model import Flaw, Outcome, Rules
from judge.waiting import progress
from judge.wording import tr

_STANDS_OUT, _STANDS_OUT_WITH_AN_OUTPUT, _LEAST_EVIDENCE = 0.27, 0.15, 12
"""See `Likeness`. `benchmarks/copies.py` shows what another value would list."""
_NEARLY_THE_SAME, _A_CROWD = 0.9, 5
_TELLING_OUTPUTS = 3
"""So many different wrong outputs are a lead by themselves, if neither program has any other."""
_FEW_WITH_AN_OUTPUT, _FEW_AS_A_SHARE = 3, 0.02


@dataclass(frozen=True)
class Pair:
    one: int
    other: int
    """Places among the entrants."""
    similarity: float
    same_wrong: Sequence[str] = ()
    """The cases on which both give one wrong output, and few others do."""


@dataclass(frozen=True)
class Leads:
    entrants: Sequence[Entrant]
    in_class: int
    pairs: Sequence[Pair]
    """The most alike first."""
    prints: Sequence[Prints]
    telling_runs: Hashes
    crowd: Sequence[int]
    """Those who are in no pair only because so many others have nearly their program."""
    has_every_pair: bool

    def passages(self, one: int, other: int) -> list[Passage]:
        return passages(self.prints[one], self.prints[other], self.telling_runs)

    def place_of(self, id: str) -> int:
        for place, each in enumerate(self.entrants):
            if id in (each.id, *(student.id for student in each.students)):
                return place
        raise InputError(tr("no program of {student} was compared", student=id))

    def pair_of(self, one: int, other: int) -> Pair | None:
        return next((each for each in self.pairs if {each.one, each.other} == {one, other}), None)

    def groups(self) -> list[tuple[list[int], list[Pair]]]:
        """Those whom pairs connect, with those pairs. The group of the closest pair is first."""
        members: dict[int, set[int]] = {}
        for pair in self.pairs:
            ours, theirs = (members.setdefault(each, {each}) for each in (pair.one, pair.other))
            if ours is not theirs:
                ours |= theirs
                members |= dict.fromkeys(theirs, ours)
        found = defaultdict(list)
        for pair in self.pairs:
            found[id(members[pair.one])].append(pair)
        return [(sorted(members[pairs[0].one]), pairs) for pairs in found.values()]


def find_leads(
    course: Course, standing: Standing, against: Sequence[Path] = (), every_pair: bool = False
) -> Leads:
    problem = standing.assignment.problem
    outsiders = [
        e for path in against for e in entrants.from_elsewhere(path, problem.name, problem.rules)
    ]
    functions = frozenset(problem.rules.driver.functions if problem.rules.driver else ())
    own, prints = list[Entrant](), list[Prints]()
    with progress(tr("Reading the programs")) as advance:
        for entrant in chain(entrants.of_class(course, standing), outsiders):
            if entrant.sources:
                own.append(entrant)
                prints.append(prints_of(entrant.sources, functions))
            advance("", len(standing.marks) + len(outsiders))
    if not (in_class := sum(bool(each.students) for each in own)):
        raise InputError(tr("no program has been handed in for {name}", name=problem.name))
    likeness = _by_language(own, prints, in_class, list(_supplied(problem.rules, functions)))
    pairs = sorted(_pairs(own, likeness, every_pair), key=lambda each: -each.similarity)
    paired = {place for each in pairs for place in (each.one, each.other)}
    twins = (likeness.similarity >= _NEARLY_THE_SAME).sum(axis=1)
    crowd = [place for place in np.flatnonzero(twins >= _A_CROWD).tolist() if place not in paired]
    return Leads(own, in_class, pairs, prints, likeness.telling_runs, crowd, every_pair)


def _by_language(
    everyone: Sequence[Entrant], prints: Sequence[Prints], in_class: int, supplied: list[Prints]
) -> Likeness:
    """What all Java programs share is common, even if few of the class write Java."""
    similarity, excess, evidence = np.zeros((3, in_class, len(everyone)), np.float32)
    telling = []
    for language in {each.language for each in everyone[:in_class]}:
        columns = [at for at, each in enumerate(everyone) if each.language == language]
        rows = [at for at in columns if at < in_class]
        part, cells = (
            compare([prints[at] for at in columns], len(rows), supplied),
            np.ix_(rows, columns),
        )
        similarity[cells], excess[cells], evidence[cells] = (
            part.similarity,
            part.excess,
            part.evidence,
        )
        telling.append(part.telling_runs)
    return Likeness(similarity, excess, evidence, np.concatenate(telling))


def _supplied(rules: Rules, functions: frozenset[str]) -> Iterator[Prints]:
    """With and without its dead code, since that changes which tokens stand together."""
    texts = [*rules.driver.files.items(), *rules.driver.starters.items()] if rules.driver else []
    for name, data in (*rules.libraries.items(), *((name, text.encode()) for name, text in texts)):
        sources = entrants.sources_of({name: data})
        yield from (prints_of(sources, functions, whole) for whole in (True, False))


def _pairs(everyone: Sequence[Entrant], likeness: Likeness, every: bool) -> Iterator[Pair]:
    outputs = list(map(_wrong_outputs, everyone))
    same_wrong, teams = _same_wrong(outputs), [each.teams for each in everyone]
    for one, similarity in enumerate(likeness.similarity):
        excess = likeness.excess[one] * (likeness.evidence[one] >= _LEAST_EVIDENCE)
        chosen = (excess >= _STANDS_OUT) | every
        for other, cases in same_wrong[one].items():
            is_whole = outputs[one] == outputs[other] and len(cases) == len(outputs[one])
            chosen[other] |= is_whole and len({outputs[one][e] for e in cases}) >= _TELLING_OUTPUTS
            chosen[other] |= excess[other] >= _STANDS_OUT_WITH_AN_OUTPUT
        for other in np.flatnonzero(chosen).tolist():
            if other > one and teams[one].isdisjoint(teams[other]):
                names = [name for name, _ in same_wrong[one].get(other, ())]
                yield Pair(one, other, round(float(similarity[other]), 3), names)


_Case = tuple[str, str]
"""Its name and its key."""


def _wrong_outputs(entrant: Entrant) -> dict[_Case, str]:
    outcomes = entrant.report.outcomes if entrant.report else ()
    return {(e.case, e.case_key): e.output_digest for e in outcomes if _is_its_own(e)}


def _is_its_own(outcome: Outcome) -> bool:
    """A right answer in another convention is the same from everyone who has that convention."""
    proofs = outcome.merit.proofs if outcome.merit else ()
    return bool(outcome.output_digest) and all(Flaw.NOT_SHORTEST in e.flaws for e in proofs)


def _same_wrong(outputs: Sequence[dict[_Case, str]]) -> dict[int, dict[int, list[_Case]]]:
    givers = defaultdict(list)
    for place, own in enumerate(outputs):
        for case, output in own.items():
            givers[case, output].append(place)
    few = max(_FEW_WITH_AN_OUTPUT, _FEW_AS_A_SHARE * len(outputs))
    shared: dict[int, dict[int, list[_Case]]] = defaultdict(lambda: defaultdict(list))
    for (case, _), places in givers.items():
        for one, other in combinations(places, 2) if len(places) <= few else ():
            shared[one][other].append(case)
    return shared
