"""Which of a course's cases its students can see."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from judge.kinds import registry
from judge.model import Case, Rules


@dataclass(frozen=True)
class Secrecy:
    """A scored case is public if it is a practice case too, and hidden otherwise."""

    rules: Rules
    cases: Sequence[Case]
    practice: Sequence[Case]

    @cached_property
    def _shown(self) -> set[str]:
        samples = (case for case in self.cases if case.sample)
        return {self._content(case.input) for case in (*samples, *self.practice)}

    @cached_property
    def _hidden(self) -> set[str]:
        return {self._content(case.input) for case in self.cases} - self._shown

    def _content(self, input: str) -> str:
        return registry.kind_of(self.rules).question(input)

    def hides(self, input: str) -> bool:
        return self._content(input) in self._hidden

    def label(self, case: Case) -> str:
        return "sample" if case.sample else "hidden" if self.hides(case.input) else "public"

    @property
    def public(self) -> list[Case]:
        """The samples too."""
        return [case for case in self.cases if not self.hides(case.input)]
