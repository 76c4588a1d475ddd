"""What a new revision does to the cases: added ones stay, and removed ones stay removed."""

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from itertools import product
from typing import Any

import msgspec

from judge.errors import InputError
from judge.kinds import registry
from judge.model import Case, Rules, digest
from judge.notation.notation import Input
from judge.problems import suite
from judge.problems.exported_cases import ExportedCases
from judge.problems.problem import Problem, for_algorithm
from judge.store.problems import CaseState, ProblemShelf, StoredCase, StoredProblem
from judge.text import numbered
from judge.wording import term, tr

OldCase = tuple[StoredCase, Rules]
"""With the rules that it is written under."""

_LIVING = (CaseState.ACTIVE, CaseState.SET_ASIDE)


@dataclass
class Change:
    new: list[tuple[str | None, Case]] = field(default_factory=list)
    replaced: list[int] = field(default_factory=list)
    set_aside: list[int] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    removed: list[tuple[str | None, Case]] = field(default_factory=list)
    """In another course, and so here too."""

    def apply(self, shelf: ProblemShelf, problem: StoredProblem) -> None:
        shelf.mark(self.replaced, CaseState.REPLACED)
        shelf.mark(self.set_aside, CaseState.SET_ASIDE)
        shelf.add_cases(problem, self.new)
        shelf.add_cases(problem, self.removed, CaseState.REMOVED)

    def outcome(self, old: Sequence[OldCase]) -> list[Case]:
        """The cases as they will be after this change."""
        gone = {*self.replaced, *self.set_aside}
        kept = [row.case for row in _active(old) if row.id not in gone]
        return kept + [case for _, case in self.new]

    def tally(self, old: Sequence[OldCase]) -> str:
        """How many cases are new, changed and gone. One that is remade as it was is not counted."""
        before = {row.case.name: row.case for row in _active(old)}
        after = {case.name: case for case in self.outcome(old)}
        counts = {
            "new": len(after.keys() - before.keys()),
            "changed": sum(before[name] != after[name] for name in before.keys() & after.keys()),
            "gone": len(before.keys() - after.keys()),
        }
        return ", ".join(f"{n} {term('fate', word)}" for word, n in counts.items() if n) or tr(
            "as they were"
        )


def _active(old: Sequence[OldCase]) -> list[StoredCase]:
    return [row for row, _ in old if row.state == CaseState.ACTIVE]


def old_cases(shelf: ProblemShelf, stored: StoredProblem) -> list[OldCase]:
    rows = shelf.cases(stored, *CaseState)
    rules = {id: shelf.revision(id).problem.rules for id in {row.revision_id for row in rows}}
    return [(row, rules[row.revision_id]) for row in rows]


def plan(
    problem: Problem, seed: str, before: Rules | None, tried: Set[str], old: Sequence[OldCase]
) -> Change:
    """What an edit does to the cases. Recipes in `tried` have run before, and do not run again."""
    change = Change()
    same_format = before is not None and _same_format(before, problem.rules)
    made, added = [each for each in old if each[0].origin], [e for e in old if not e[0].origin]
    kept = _plan_recipes(change, problem, seed, made, tried if same_format else set())
    if same_format:
        kept += [row.case for row in _active(added)]
    else:
        _plan_added(change, problem, added)
    taken = {case.name for case in kept}
    change.new = [(origin, with_free_name(case, taken)) for origin, case in change.new]
    return change


def stranded(before: Problem, problem: Problem, cases: Sequence[Case]) -> Iterator[str]:
    """Warn of added cases whose group was renamed or deleted in `problem.toml`."""
    names = {group.name for group in problem.groups}
    for group in (each.name for each in before.groups if each.name not in names):
        if left := [case.name for case in cases if problem.bare(case.group) == group]:
            yield (
                tr(
                    "The group {group} is no longer in problem.toml, but still counts, with the "
                    "added {left}. To move a case, remove it and add it again with --group.",
                    group=group,
                    left=", ".join(left),
                )
            )


def plan_case_files(cases: Mapping[str, Case], old: Sequence[OldCase]) -> Change:
    """For an ordinary problem, whose folder holds its cases. They come by their files' paths."""
    present = {f"{path} {digest(case.sample, case.key)}": case for path, case in cases.items()}
    active = _active(old)
    kept = {row.origin: row.case.name for row in active if row.origin in present}
    names, taken = {path_of(row.origin or ""): row.case.name for row in active}, {*kept.values()}

    def named(origin: str, case: Case) -> Case:
        """A file keeps its case's name, whatever files come and go beside it."""
        name = names.get(path_of(origin), case.name)
        return with_free_name(msgspec.structs.replace(case, name=name), taken)

    return Change(
        new=[(key, named(key, case)) for key, case in present.items() if key not in kept],
        replaced=[row.id for row in active if row.origin and row.origin not in present],
        set_aside=[row.id for row in active if not row.origin],  # From when it was a search.
    )


def path_of(origin: str) -> str:
    return origin.rpartition(" ")[0]


def take_over(problem: Problem, seed: str, brought: ExportedCases) -> Change:
    """A first revision that goes on from another course's cases, as a later one would."""
    rows = [
        StoredCase(
            id, 0, each.origin, CaseState.REMOVED if each.removed else CaseState.ACTIVE, each.case
        )
        for id, each in enumerate(brought.cases)
    ]
    tried = {*brought.idle, *(row.origin or "" for row in rows if row.state == CaseState.ACTIVE)}
    change = plan(problem, seed, brought.rules, tried, [(row, brought.rules) for row in rows])
    gone = {*change.replaced, *change.set_aside}
    kept = [row for row in rows if row.state == CaseState.ACTIVE and row.id not in gone]
    return Change(
        new=[*((row.origin, row.case) for row in kept), *change.new],
        removed=[(row.origin, row.case) for row in rows if row.state == CaseState.REMOVED],
        notes=change.notes,
    )


def _same_format(one: Rules, other: Rules) -> bool:
    return (
        one.kind == other.kind
        and registry.search_kind(one).format == registry.search_kind(other).format
    )


def _plan_recipes(
    change: Change, problem: Problem, seed: str, old: Sequence[OldCase], tried: Set[str]
) -> list[Case]:
    """Put the changed recipes' cases in `change`, and return the cases that stay."""
    slots = suite.slots(problem)
    staying = {slot.origin for slot in slots} & tried
    active = _active(old)
    change.replaced += [row.id for row in active if row.origin not in staying]
    kept = [row.case for row in active if row.origin in staying]
    wanted = {slot.origin: slot for slot in slots if slot.origin not in staying}
    fresh, removed = suite.generate(problem, seed, [*wanted.values()], kept), _removed(old)
    for origin, cases in fresh.cases.items():
        for case in cases:
            # Editing a recipe changes its origin, and a new count its names. One that fills gaps
            # numbers its cases as it finds them, so there only the input tells.
            name, algorithm = _bare_name(case, problem.rules)
            marks = (
                [_instances(case, problem.rules)]
                if wanted[origin].recipe.fill_gaps
                else [name, origin]
            )
            if removed.isdisjoint(product(marks, (algorithm, None))):
                change.new.append((origin, case))
    change.notes += fresh.notes
    if slots and not tried and _lacks_batches(problem):
        change.notes.append(
            tr(
                "An input may hold several cases, but no hidden recipe has a `batch`, so a "
                "program that reads only the first loses little. Add one, such as { name = "
                '"several", count = 3, batch = [{}, {}, {}] }.'
            )
        )
    return kept


def _lacks_batches(problem: Problem) -> bool:
    has_some = any(each.instances[1:] for each in problem.recipes if not each.sample)
    return not has_some and registry.search_kind(problem.rules).format.batching != "single"


def _removed(old: Sequence[OldCase]) -> set[tuple[object, str | None]]:
    """What marks a case as one that the teacher removed, paired with its algorithm or None."""
    gone = [(row, rules) for row, rules in old if row.state == CaseState.REMOVED]
    marks: set[tuple[object, str | None]] = set()
    for row, rules in gone:
        name, algorithm = _bare_name(row.case, rules)
        own = (name, row.origin, _instances(row.case, rules))
        marks.update(product(own, [algorithm]))
        if marks.issuperset((name, each) for each in _algorithms(rules)):
            marks.update(product(own, [None]))
    return marks


def _instances(case: Case, rules: Rules) -> object:
    """The case's mazes or boards, which compare equal across formats."""
    if (
        not registry.is_search(rules) or not case.input
    ):  # An export leaves out one that no longer fits.
        return case.input
    return registry.search_kind(rules).notation.read_input(case.input).instances


def _algorithms(rules: Rules) -> Sequence[str]:
    return tuple(rules.format.get("algorithms", ()))


def _bare_name(case: Case, rules: Rules) -> tuple[str, str | None]:
    """The case's name without a lab's algorithm, and that algorithm."""
    for algorithm in _algorithms(rules):
        if case.group.endswith(suffix := for_algorithm("", algorithm)):
            return case.name.removesuffix(suffix), algorithm
    return case.name, None


def _plan_added(change: Change, problem: Problem, old: Sequence[OldCase]) -> None:
    left_out, inputs = _left_out(old), set[str]()
    for row, rules in (each for each in old if each[0].state in _LIVING):
        try:
            cases = _rewritten(row.case, rules, problem, left_out)
        except InputError as error:
            change.set_aside.append(row.id)
            change.notes.append(
                tr(
                    "Set aside {name} until the format fits it: {cause}.",
                    name=row.case.name,
                    cause=error.cause,
                )
            )
            continue
        change.replaced.append(row.id)
        change.new += [(None, case) for case in cases if case.input not in inputs]
        inputs.update(case.input for case in cases)


def _left_out(old: Sequence[OldCase]) -> set[Input[Any]]:
    """The added inputs of a lab that the teacher removed, or never added, for some algorithm."""
    offered, is_wanted = set[Input[Any]](), dict[Input[Any], bool]()
    for row, rules in (each for each in old if _algorithms(each[1])):
        given = registry.search_kind(rules).notation.read_input(row.case.input)
        offered |= {Input(given.instances, each) for each in _algorithms(rules)}
        is_wanted[given] = row.state != CaseState.REMOVED  # The latest row decides.
    return {each for each in offered if not is_wanted.get(each)}


def _rewritten(case: Case, rules: Rules, problem: Problem, left_out: Set[Input[Any]]) -> list[Case]:
    if rules.kind != problem.rules.kind:
        raise InputError(tr("its kind is {kind}", kind=term("kind", rules.kind)))
    given = registry.search_kind(rules).notation.read_input(case.input)
    if problem.algorithms and given.algorithm not in (None, *problem.algorithms):
        raise InputError(tr("it is for {algorithm}", algorithm=given.algorithm))
    kind = registry.search_kind(problem.rules)
    given = Input(tuple(map(kind.adopted, given.instances)), given.algorithm)
    suffix = for_algorithm("", given.algorithm)
    name, group = case.name.removesuffix(suffix), case.group.removesuffix(suffix)
    algorithms = [
        each for each in problem.algorithms if Input(given.instances, each) not in left_out
    ]
    cases = (
        each
        for part, span in suite.parts_of(kind, name, len(given.instances))
        for each in suite.cases_for(
            kind, given.instances[span], part, group, case.sample, False, algorithms
        )
    )
    return list(problem.placed(cases))


def with_free_name(case: Case, taken: set[str]) -> Case:
    """Rename the case if its name is taken, and add the name to `taken`."""
    name = next(name for name in numbered(case.name) if name not in taken)
    taken.add(name)
    return msgspec.structs.replace(case, name=name)
