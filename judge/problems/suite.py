"""Making a problem's cases from its recipes and a seed."""

from collections.abc import Iterable, Iterator, Sequence, Set
from contextlib import suppress
from itertools import chain, count, islice
from math import prod
from typing import Any

import msgspec
from msgspec import Struct

from judge.cache import code_version, remember
from judge.dice import Dice
from judge.kindbase.search_kind import AnyKind, BrokenPromise, Impossible
from judge.kinds import registry
from judge.model import Case, Rules, digest
from judge.notation.notation import Input
from judge.problems.problem import (
    ADDED_GROUP,
    SHORTCUTS,
    CaseRecipe,
    Choice,
    Problem,
    for_algorithm,
)
from judge.problems.settings import convert
from judge.waiting import progress
from judge.wording import term, tr

PUBLIC_SEED = "practice"

_TRIES_FOR_A_NEW_CASE = 8
_MOST_CELLS_DRAWN = 400_000
"""For one case that is chosen."""

_FEW_INPUTS, _TINY_SIZE = 8, 12
"""A recipe for something small that gives fewer different inputs leaves too little to chance."""

_Draw = tuple[tuple[Any, ...], list[str]]
"""The instances of one input, and the cause for each that its batch lacks."""


class Slot(Struct, frozen=True):
    """One input that a recipe asks for."""

    recipe: CaseRecipe
    index: int

    @property
    def name(self) -> str:
        return self.recipe.name if self.recipe.count == 1 else f"{self.recipe.name}-{self.index:02}"

    @property
    def origin(self) -> str:
        """Stays the same while the recipe does, however many cases it is asked for."""
        return digest(msgspec.structs.replace(self.recipe, count=1), self.index)


class Suite(Struct, frozen=True):
    cases: dict[str, tuple[Case, ...]]
    """By origin. A lab has one case for each algorithm."""
    notes: tuple[str, ...] = ()
    """What the format rules out of the recipes, and why."""

    def in_order(self) -> list[Case]:
        return [case for cases in self.cases.values() for case in cases]


def slots(problem: Problem) -> list[Slot]:
    single = problem.rules.format.get("batching") == "single"
    recipes = [
        part
        for recipe in problem.recipes
        for part in (_split(recipe) if single and recipe.sample else [recipe])
    ]
    return [Slot(recipe, index) for recipe in recipes for index in range(1, recipe.count + 1)]


def origins(problem: Problem) -> set[str]:
    return {slot.origin for slot in slots(problem)}


def _split(recipe: CaseRecipe) -> list[CaseRecipe]:
    if len(recipe.instances) == 1:
        return [recipe]
    return [
        msgspec.structs.replace(recipe, name=f"{recipe.name}-{number}", instances=(instance,))
        for number, instance in enumerate(recipe.instances, start=1)
    ]


def generate(
    problem: Problem, seed: str, wanted: Sequence[Slot] | None = None, known: Sequence[Case] = ()
) -> Suite:
    """Recipes bend to the format: sizes shrink to fit, and what a promise forbids is left out.

    The `known` cases are not repeated, and what they catch is no gap. Nor is a practice case,
    wherever the recipe leaves enough to chance.
    """
    kind = registry.search_kind(problem.rules)
    kind.try_out()
    wanted = slots(problem) if wanted is None else wanted
    cases: dict[str, tuple[Case, ...]] = {}
    notes: list[str] = []
    seen = {
        (each.sample, kind.question(each.input) if problem.is_shared(each) else each.input)
        for each in (known if wanted else ())
    }
    is_secret = seed != PUBLIC_SEED and not all(slot.recipe.sample for slot in wanted)
    shown = public_inputs(problem) if is_secret else frozenset()
    # Cases that are chosen come last, so that their answers can differ from all the others.
    drawn = [slot for slot in wanted if not slot.recipe.fill_gaps]
    for slot in sorted(drawn, key=lambda slot: bool(slot.recipe.choice)):
        try:
            others = chain(known, *cases.values()) if slot.recipe.choice else ()
            cases[slot.origin], causes = _fill(problem.rules, slot, seed, seen, others, shown)
            notes += [
                tr("Left out part of {name}: {cause}.", name=slot.name, cause=cause)
                for cause in dict.fromkeys(causes)
            ]
        except (Impossible, BrokenPromise) as error:
            notes.append(tr("Left out {name}: {cause}.", name=slot.name, cause=error.cause))
    cases = {slot.origin: cases[slot.origin] for slot in drawn if slot.origin in cases}
    sample_slots = [slot for slot in slots(problem) if slot.recipe.sample]
    if sample_slots and all(slot in wanted and slot.origin not in cases for slot in sample_slots):
        # The written-out samples do not suit this format, and a statement needs one.
        recipe = msgspec.structs.replace(sample_slots[0].recipe, instances=({},), count=1)
        stand_in, _ = _fill(problem.rules, Slot(recipe, 1), seed, seen)
        cases = {sample_slots[0].origin: stand_in} | cases
        notes.append(
            tr(
                "A random {noun} stands in as the sample, {name}.",
                noun=term("noun", kind.notation.noun),
                name=recipe.name,
            )
        )
    for slot in (slot for slot in wanted if slot.recipe.fill_gaps):
        hidden = [case for case in chain(known, *cases.values()) if not case.sample]
        cases[slot.origin] = tuple(_gap_fillers(problem.rules, slot, seed, hidden, shown))
    return Suite({key: tuple(problem.placed(each)) for key, each in cases.items()}, tuple(notes))


def _gap_fillers(
    rules: Rules, slot: Slot, seed: str, others: list[Case], shown: Set[str]
) -> Iterator[Case]:
    """Chance alone leaves some mistake uncaught under some seed."""
    from judge.diagnosis import gaps
    from judge.diagnosis.subject import Subject

    kind, catalogue = registry.search_kind(rules), registry.catalogue(rules)
    missed = gaps.missed(catalogue, [Subject(kind, case) for case in others])
    missed = [each for each in missed if each.can_show_in(slot.recipe.algorithm or None)]
    for number, witness in enumerate(gaps.witnesses(catalogue, missed, seed, shown), start=1):
        yield from _cases_of(
            kind, slot.recipe, witness.subject.instances, f"{slot.name}-{number:02}"
        )


def _cases_of(kind: AnyKind, recipe: CaseRecipe, instances: Sequence[Any], name: str) -> list[Case]:
    only = [recipe.algorithm] if recipe.algorithm else []
    return list(cases_for(kind, instances, name, recipe.group, recipe.sample, recipe.exempt, only))


def _fill(
    rules: Rules,
    slot: Slot,
    seed: str,
    seen: set[tuple[bool, str]],
    others: Iterable[Case] = (),
    shown: Set[str] = frozenset(),
) -> tuple[tuple[Case, ...], list[str]]:
    """The slot's cases, and the cause for each instance that its batch lacks."""
    kind, recipe = registry.search_kind(rules), slot.recipe
    if len(recipe.instances) > 1 and kind.format.batching == "single":
        raise Impossible(
            tr("an input holds only one {noun}", noun=term("noun", kind.notation.noun))
        )
    draws = _draws(kind, slot, seed, seen | {(False, text) for text in shown})
    first = next(draws, None)
    if shown and (first is None or _leaves_little_to_chance(kind, slot, first)):
        # Students could guess any other, so it is the very case that they practise on.
        first = next(draws := _draws(kind, slot, PUBLIC_SEED, seen), None)
    if first is None:
        raise Impossible(tr("it would repeat another case"))
    instances, causes = (
        _chosen(rules, recipe, chain([first], draws), others) if recipe.choice else first
    )
    seen.add((recipe.sample, kind.notation.write_input(Input(instances, recipe.algorithm or None))))
    return tuple(_cases_of(kind, recipe, instances, slot.name)), causes


def _leaves_little_to_chance(kind: AnyKind, slot: Slot, draw: _Draw) -> bool:
    """Whether the recipe has only a few different inputs. Only tiny ones are counted."""
    if sum(prod(kind.size(each)) for each in draw[0]) > _TINY_SIZE:
        return False
    with suppress(Impossible):
        draws = islice(_draws(kind, slot, PUBLIC_SEED, frozenset()), _FEW_INPUTS)
        return len(list(draws)) < _FEW_INPUTS
    return False


def _draws(kind: AnyKind, slot: Slot, seed: str, seen: Set[tuple[bool, str]]) -> Iterator[_Draw]:
    """New inputs from the slot's recipe, until it only repeats itself."""
    recipe, drawn, repeats = slot.recipe, set[str](), 0
    for attempt in count():
        dice = Dice(PUBLIC_SEED if recipe.sample else seed, recipe.name, slot.index, attempt)
        try:
            instances, causes = _instances(kind, recipe, dice)
        except Impossible:
            if drawn:  # The recipe can be met, and only these dice were unlucky.
                return
            raise
        text = kind.notation.write_input(Input(instances))
        is_seen = any((recipe.sample, e) in seen for e in (text, f"{recipe.algorithm}\n{text}"))
        repeats = repeats + 1 if text in drawn or is_seen else 0
        if repeats == _TRIES_FOR_A_NEW_CASE:
            return
        if not repeats:
            drawn.add(text)
            yield instances, causes


def _chosen(
    rules: Rules, recipe: CaseRecipe, draws: Iterator[_Draw], others: Iterable[Case]
) -> _Draw:
    from judge.diagnosis.choosing import Chooser
    from judge.diagnosis.subject import Subject

    kind, catalogue = registry.search_kind(rules), registry.catalogue(rules)
    choice, only = recipe.choice or Choice(), recipe.algorithm or None
    shortcuts = [
        e.code for e in catalogue.mistakes if e.is_shortcut and SHORTCUTS in choice.defeats
    ]
    answers = {case.answer for case in others}
    chooser = Chooser(catalogue, [*choice.defeats, *shortcuts], choice.spares, answers, only)
    tried: dict[Subject, _Draw] = {}

    def subjects() -> Iterator[Subject]:
        cells = 0
        for draw in islice(draws, catalogue.most_draws):
            subject = Subject.of(kind, Input(draw[0], only or kind.format.first_algorithm))
            tried[subject] = draw
            yield subject
            if (cells := cells + subject.size) > _MOST_CELLS_DRAWN:
                return

    return tried[chooser.best(subjects())]


def _instances(kind: AnyKind, recipe: CaseRecipe, dice: Dice) -> _Draw:
    """Those of a batch that the format allows, and why it does not allow each of the others."""
    instances, refusals = [], []
    for table in recipe.instances:
        try:
            instance = kind.generate(kind.fit(convert(table, kind.recipe_type)), dice)
            if len(recipe.instances) > 1:
                kind.reference(Input((instance,), kind.format.first_algorithm), recipe.exempt)
            instances.append(instance)
        except (Impossible, BrokenPromise) as error:
            refusals.append(error)
    if refusals and not instances:
        raise refusals[-1]
    return tuple(instances), [each.cause for each in refusals]


def cases_for(
    kind: AnyKind,
    instances: Sequence[Any],
    name: str,
    group: str,
    sample: bool = False,
    exempt: bool = False,
    algorithms: Sequence[str] = (),
) -> Iterator[Case]:
    """The case for these instances, with its cross-checked answer; in a lab, one per algorithm."""
    for algorithm in algorithms or kind.format.algorithms or (None,):
        given = Input(tuple(instances), algorithm)
        yield Case(
            name=for_algorithm(name, algorithm),
            group=for_algorithm(group, algorithm),
            sample=sample,
            input=kind.notation.write_input(given),
            answer=kind.reference(given, exempt),
        )


def parts_of(kind: AnyKind, name: str, count: int) -> list[tuple[str, slice]]:
    """One input for all the instances, or one for each where an input holds only one."""
    if kind.format.batching != "single" or count == 1:
        return [(name, slice(0, count))]
    return [(f"{name}-{index + 1}", slice(index, index + 1)) for index in range(count)]


def in_group_order(problem: Problem, cases: Sequence[Case]) -> tuple[Case, ...]:
    groups = problem.scored_groups([case.group for case in cases])
    place = {group.name: index for index, group in enumerate(groups)}
    return tuple(sorted(cases, key=lambda case: place[case.group]))


def of_samples(problem: Problem) -> Suite:
    return generate(problem, PUBLIC_SEED, [slot for slot in slots(problem) if slot.recipe.sample])


def samples(problem: Problem) -> list[Case]:
    return of_samples(problem).in_order()


def public(problem: Problem) -> Problem:
    """The problem without its hidden cases: one that is written out keeps only its shape."""
    if registry.has_case_files(problem.rules):
        return _without_private_checker(problem)
    kind = registry.search_kind(problem.rules)

    def shape_of(table: dict[str, Any]) -> dict[str, Any]:
        return kind.shape_of(convert(table, kind.recipe_type)) or table

    recipes = [
        recipe
        if recipe.sample
        else msgspec.structs.replace(recipe, instances=tuple(map(shape_of, recipe.instances)))
        for recipe in problem.recipes
    ]
    if all(recipe.sample for recipe in recipes):  # All its hidden cases are the teacher's own.
        recipes += [
            CaseRecipe(name="practice", group=ADDED_GROUP, count=5, instances=({},)),
            CaseRecipe(name="practice-trap", group=ADDED_GROUP, fill_gaps=True, instances=({},)),
        ]
    return msgspec.structs.replace(problem, recipes=tuple(recipes))


def _without_private_checker(problem: Problem) -> Problem:
    """A checker may hold a solution."""
    rules = problem.rules
    if rules.format.get("public_checker"):
        return problem
    return msgspec.structs.replace(problem, rules=msgspec.structs.replace(rules, checker={}))


def practice(problem: Problem, own_samples: Sequence[Case] | None = None) -> tuple[Case, ...]:
    """The samples, and cases of the same shapes as the hidden ones, from a seed that all know."""
    if registry.has_case_files(problem.rules):
        return tuple(own_samples or ())
    problem = public(problem)
    name = digest(code_version(), problem.rules.kind, problem.rules.format, problem.recipes)

    def make() -> bytes:
        with progress(tr("Making practice cases, once")):
            return msgspec.msgpack.encode(generate(problem, PUBLIC_SEED))

    cases = msgspec.msgpack.decode(remember(f"practice/{name}", make), type=Suite).in_order()
    if own_samples is not None:
        cases = [*own_samples, *(case for case in cases if not case.sample)]
    return in_group_order(problem, cases)


def public_inputs(problem: Problem) -> frozenset[str]:
    """Those of the practice cases, each without a lab's algorithm."""
    kind = registry.search_kind(problem.rules)
    return frozenset(kind.question(case.input) for case in practice(problem))
