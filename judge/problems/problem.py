"""A problem as plain data: what a folder says, a course stores and a kit carries."""

from typing import Any

from msgspec import Struct

from judge.kinds.format import short_name
from judge.model import STRESS_GROUP, Group, Rules

SETTINGS_VERSION = 1

ADDED_GROUP = "added"
"""Where a teacher's own cases go unless they say otherwise."""
DEFAULT_WEIGHT = 10.0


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


class Problem(Struct, frozen=True, kw_only=True):
    version: int = SETTINGS_VERSION
    name: str
    title: str
    statements: dict[str, str]
    """The story, by language. What the formats are is never written by hand."""
    rules: Rules
    groups: tuple[Group, ...]
    recipes: tuple[CaseRecipe, ...]
    pe_credit: float = 0.0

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
        suffixes = (for_algorithm("", each) for each in self.algorithms)
        return group.removesuffix(next(filter(group.endswith, suffixes), ""))

    def scored_groups(self, case_groups: list[str]) -> tuple[Group, ...]:
        """The groups, one for each algorithm of a lab, and then any that only cases name."""
        parts = self.algorithms or (None,)
        groups = [
            Group(
                name=for_algorithm(group.name, algorithm),
                weight=group.weight / len(parts),
                all_or_nothing=group.all_or_nothing,
                sample=group.sample,
            )
            for group in self.groups
            for algorithm in parts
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
