"""A problem as plain data: what a folder says, a course stores and a kit carries."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import UNSET, Struct, UnsetType, structs

from judge.model import SHARES, STRESS_GROUP, Case, Group, Rules, Scheme
from judge.notation.format import short_name

SETTINGS_VERSION = 2

ADDED_GROUP = "added"
"""Where a teacher's own cases go unless they say otherwise."""
DEFAULT_WEIGHT = 10.0
SHORTCUTS = "shortcuts"
"""In a recipe's `defeats`, it stands for every way to answer without a search."""


class Choice(Struct, frozen=True, kw_only=True):
    """Which of the inputs that a recipe can give is taken. Both hold mistakes' codes."""

    defeats: tuple[str, ...] = ()
    spares: tuple[str, ...] = ()


class CaseRecipe(Struct, frozen=True, kw_only=True):
    name: str
    group: str
    sample: bool = False
    count: int = 1
    exempt: bool = False
    """A published sample may break the promises of its own statement."""
    fill_gaps: bool = False
    """Instead of instances of its own: a case for each mistake that the others let through."""
    instances: tuple[dict[str, Any], ...]
    """One recipe of the kind's own for each maze or board of the input."""
    choice: Choice | UnsetType = UNSET
    """Left out of the encoding when unset, since stored cases name their recipe by its digest."""
    algorithm: str | UnsetType = UNSET
    """Its group's."""


class Problem(Struct, frozen=True, kw_only=True):
    version: int = SETTINGS_VERSION
    name: str
    title: str
    statements: dict[str, str]
    """The story, by language. What the formats are is never written by hand."""
    rules: Rules
    groups: tuple[Group, ...]
    recipes: tuple[CaseRecipe, ...]
    pe_credit: float | None = None
    crash_credit: float | None = None
    slip_credit: float | None = None
    longer_credit: float | None = None
    strict: bool = False
    deductions: dict[str, float] = {}
    by_proof: bool = False
    """False in what release 1 stored, which is marked by its verdicts alone."""

    @property
    def scheme(self) -> Scheme:
        shares = {key: share for key in SHARES if (share := getattr(self, key)) is not None}
        if self.strict or not self.by_proof:
            for_pe = 0.0 if self.strict else self.pe_credit or 0.0  # Release 1 had this one.
            shares = dict.fromkeys(SHARES, 0.0) | {"pe_credit": for_pe}
        return Scheme(
            **shares, strict=self.strict, deductions=self.deductions, by_proof=self.by_proof
        )

    def share(self, key: str) -> float:
        """As it is set, though strict marking may keep it from counting."""
        own: float | None = getattr(self, key)
        return getattr(Scheme(), key) if own is None else own

    @property
    def headings(self) -> dict[str, str]:
        """Of the statements, by language."""
        firsts = {
            language: text.lstrip().partition("\n")[0] for language, text in self.statements.items()
        }
        return {each: line[2:] for each, line in firsts.items() if line[:2] == "# "}

    @property
    def titles(self) -> dict[str, str]:
        """By language. A translation's is its statement's heading."""
        return self.headings | {"en": self.title}

    @property
    def algorithms(self) -> tuple[str, ...]:
        return tuple(self.rules.format.get("algorithms", ()))

    def bare(self, group: str) -> str:
        """As `problem.toml` and the teacher name it, without the algorithm that a lab adds."""
        if self._algorithm_of(group):
            return group
        suffixes = (for_algorithm("", each) for each in self.algorithms)
        return group.removesuffix(next(filter(group.endswith, suffixes), ""))

    def _algorithm_of(self, group: str) -> str:
        return next((each.algorithm for each in self.groups if each.name == group), "")

    def _part_of(self, group: str, algorithm: str | None) -> str:
        return group if self._algorithm_of(group) else for_algorithm(group, algorithm)

    def is_shared(self, case: Case) -> bool:
        """Whether its instances serve every algorithm, and not only its group's."""
        return not self._algorithm_of(case.group)

    def placed(self, cases: Iterable[Case]) -> Iterator[Case]:
        """A group with an algorithm of its own takes only that one's cases, under plain names."""
        for case in cases:
            group = self.bare(case.group)
            if not (algorithm := self._algorithm_of(group)) or case.group == group:
                yield case
            elif case.group == for_algorithm(group, algorithm):
                name = case.name.removesuffix(for_algorithm("", algorithm))
                yield structs.replace(case, name=name, group=group)

    def into_parts(self, cases: Iterable[Case], groups: Iterable[Group]) -> Iterator[Case]:
        """One algorithm's part of a group, such as `large-bfs`, takes only that one's cases."""
        parts = {each.name for each in groups if each.name != self.bare(each.name)}
        for case in cases:
            if (asked := self.bare(case.group)) not in parts:
                yield case
            elif case.group.removeprefix(asked) == asked.removeprefix(self.bare(asked)):
                yield structs.replace(case, group=asked)

    def scored_groups(self, case_groups: list[str]) -> tuple[Group, ...]:
        """The groups, one for each algorithm of a lab, and then any that only cases name."""
        parts = self.algorithms or (None,)
        groups = [
            structs.replace(
                group,
                name=self._part_of(group.name, algorithm),
                weight=group.weight / (1 if group.algorithm else len(parts)),
                requires=group.requires and self._part_of(group.requires, algorithm),
            )
            for group in self.groups
            for algorithm in ((group.algorithm,) if group.algorithm else parts)
        ]
        declared = {group.name for group in groups}
        others = [
            name for name in dict.fromkeys(case_groups) if name not in {*declared, STRESS_GROUP}
        ]
        return (*groups, *(Group(name=name, weight=DEFAULT_WEIGHT / len(parts)) for name in others))


def for_algorithm(name: str, algorithm: str | None) -> str:
    """The name of a case or a group for one algorithm of a lab."""
    if algorithm is None:
        return name
    return f"{name}-{short_name(algorithm)}"
