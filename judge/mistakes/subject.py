"""An input with its reference solutions, as mutants and recognisers look at it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from judge.kinds.notation import Input
from judge.kinds.registry import AnyKind
from judge.kinds.templates import Answer
from judge.model import Case


@dataclass(frozen=True, eq=False)
class Subject:
    kind: AnyKind
    case: Case

    @classmethod
    def of(
        cls, kind: AnyKind, given: Input[Any], answer: str | None = None, name: str = "fresh"
    ) -> "Subject":
        """Raises InputError if the input breaks the statement's promises."""
        text, answer = kind.notation.write_input(given), answer or kind.reference(given)
        return cls(kind, Case(name=name, group=name, input=text, answer=answer, sample=True))

    @cached_property
    def given(self) -> Input[Any]:
        return self.kind.notation.read_input(self.case.input)

    @property
    def instances(self) -> Sequence[Any]:
        return self.given.instances

    @cached_property
    def references(self) -> Sequence[Answer]:
        return self.kind.read_case(self.case.input, self.case.answer)[1]

    @cached_property
    def moves(self) -> list[int | None]:
        return list(map(self.kind.moves_in, self.instances, self.references))

    @cached_property
    def paths(self) -> list[Sequence[Any]]:
        """A shortest path for each instance; empty where there is none."""
        return [self.kind.solve(instance).path for instance in self.instances]

    @cached_property
    def cells(self) -> int:
        return sum(rows * cols for rows, cols in map(self.kind.size, self.instances))
