"""What a search kind offers beyond checking: solving, generating, reading and drawing."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import inf
from typing import Any, Generic, TypeVar

from judge.errors import InputError, JudgeFault
from judge.finding import Verdict
from judge.kinds.answers import Answers
from judge.kinds.checker import SearchChecker
from judge.kinds.dice import Dice
from judge.kinds.format import require, short_name
from judge.kinds.notation import Input, Instance, Notation, Replay, State
from judge.kinds.paths import fold
from judge.kinds.picture import Picture
from judge.kinds.prover import Prover
from judge.kinds.sheet import Entry, Row, read_sheet
from judge.kinds.slips import Family
from judge.kinds.templates import Answer
from judge.search import Algorithm, Ending, OverBudget, Result

Recipe = TypeVar("Recipe")


class Impossible(InputError):
    """No instance can be what a recipe asks for and keep the statement's promises."""


@dataclass(frozen=True)
class FileContent(Generic[Instance]):
    entries: Sequence[Entry[Instance]]
    algorithm: str | None
    notes: Sequence[str]


class SearchKind(ABC, Generic[Instance, State, Recipe]):
    name: str
    recipe_type: type[Recipe]
    symbols: str
    """What a cell in a teacher's file may hold, besides digits."""

    def __init__(self, notation: Notation[Instance, State]) -> None:
        self.notation = notation
        self.format = notation.format
        self.answers = Answers(notation)
        self.checker = SearchChecker(notation)

    @cached_property
    def prover(self) -> Prover[Instance]:
        return Prover(self.notation, self.checker, self.slips())

    @abstractmethod
    def slips(self) -> Sequence[Family]:
        """The slips of convention that its paths can have, in the order in which to undo them."""

    @abstractmethod
    def search(
        self, instance: Instance, algorithm: Algorithm, max_depth: float
    ) -> Result[State]: ...

    @abstractmethod
    def best_algorithm(self, instance: Instance) -> Algorithm: ...

    @abstractmethod
    def confirms(self, instance: Instance, result: Result[State]) -> bool:
        """Whether a second, independent method finds the same number of moves."""

    @abstractmethod
    def malformed(self, instance: Instance) -> str | None:
        """Why the format cannot hold the instance at all."""

    @abstractmethod
    def broken_promise(self, instance: Instance, result: Result[State]) -> str | None:
        """Which promise about its solutions it breaks."""

    @abstractmethod
    def fit(self, recipe: Recipe) -> Recipe:
        """The recipe with its sizes brought within the format's."""

    @abstractmethod
    def shape_of(self, recipe: Recipe) -> dict[str, Any] | None:
        """For a recipe that writes its instance out, one for others like it."""

    @abstractmethod
    def generate(self, recipe: Recipe, dice: Dice) -> Instance: ...

    @abstractmethod
    def read_rows(self, rows: Sequence[Row]) -> list[Entry[Instance]]: ...

    @abstractmethod
    def size(self, instance: Instance) -> tuple[int, int]: ...

    @abstractmethod
    def blind_count(self, instance: Instance) -> int:
        """About how many nodes BFS expands."""

    @abstractmethod
    def weight(self, instance: Instance) -> tuple[int, ...]:
        """The lighter of two instances is the easier to understand."""

    @abstractmethod
    def smaller(self, instance: Instance) -> Iterator[Instance]:
        """Instances like it that may be lighter, the boldest first."""

    @abstractmethod
    def draw(
        self, instance: Instance, shortest: Sequence[State], theirs: Replay[State] | None = None
    ) -> Picture: ...

    def solve(
        self, instance: Instance, algorithm: Algorithm | None = None, max_depth: float = inf
    ) -> Result[State]:
        algorithm = algorithm or self.best_algorithm(instance)
        try:
            return self.search(instance, algorithm, max_depth)
        except OverBudget:
            best = self.best_algorithm(instance)
            advice = f"; try --algorithm {best}" if algorithm != best else ""
            cause = f"{algorithm} used up its search budget on this {self.notation.noun}{advice}"
            raise InputError(cause) from None

    def as_answer(self, instance: Instance, result: Result[State]) -> Answer:
        if result.moves is None:
            return Answer(False, nodes=result.expanded)
        steps = self.notation.steps(instance, result.path) if self.format.asks("path") else None
        return Answer(True, steps, result.moves + self.format.length_offset, result.expanded)

    def write_results(self, given: Input[Instance], results: Sequence[Result[State]]) -> str:
        answers = list(map(self.as_answer, given.instances, results))
        return self.answers.write(given.instances, answers)

    def reference(self, given: Input[Instance], exempt: bool = False) -> str:
        """The answer to store: cross-checked, replayed, and within the statement's promises."""
        results = [self._confirmed(instance, given.algorithm) for instance in given.instances]
        for number, (instance, result) in enumerate(zip(given.instances, results, strict=True)):
            broken = self.unanswerable(instance, result)
            if broken := broken or (None if exempt else self.broken_promise(instance, result)):
                raise BrokenPromise(broken, number)
        answer = self.write_results(given, results)
        finding = self.checker.check(self.notation.write_input(given), answer, answer.encode())
        if finding.verdict != Verdict.AC:
            raise JudgeFault(
                f"the checker rejects the reference answer ({finding.code}); if numbers run "
                "together in this format, put a word or a sign between them"
            )
        return answer

    def _confirmed(self, instance: Instance, algorithm: str | None) -> Result[State]:
        result = self.solve(instance, named_algorithm(algorithm))
        if not self.confirms(instance, result):
            raise JudgeFault("two reference solvers disagree")
        return result

    def unanswerable(self, instance: Instance, result: Result[State]) -> str | None:
        """Why the format has no answer for an instance, if it has none."""
        if broken := self.malformed(instance):
            return broken
        if result.ending == Ending.NO_SOLUTION and self.format.promises_solution:
            return "it has no solution; the statement promises one"
        if self.format.max_moves and (result.moves or 0) > self.format.max_moves:
            return f"it takes {result.moves} moves; at most {self.format.max_moves} are accepted"
        return None

    def read_case(self, input: str, answer: str) -> tuple[Sequence[Instance], Sequence[Answer]]:
        instances, references = self.checker.read_case(input, answer)
        return instances, references.answers

    def path_in(self, text: str, instances: Sequence[Instance], index: int) -> Replay[State] | None:
        """Where an output's path for one instance goes, if it has one, even among other text."""
        answers: Sequence[Answer | None] = self.answers.read(fold(text), instances).answers
        if index >= len(answers):
            answers = self.answers.candidates(fold(text), instances)
        answer = answers[index] if index < len(answers) else None
        steps = answer.steps if answer else None
        return self.notation.replay(instances[index], steps) if steps else None

    def moves_in(self, instance: Instance, reference: Answer) -> int | None:
        """The fewest moves, from the reference answer where that tells."""
        if not reference.solved:
            return None
        if reference.length is not None:
            return reference.length - self.format.length_offset
        if reference.steps is not None:
            return self.checker.moves(instance, reference)
        return self.solve(instance).moves

    def read_file(self, text: str) -> FileContent[Instance]:
        """The instances in a file as people type or save it."""
        sheet = read_sheet(text, self.symbols)
        names = {name.casefold(): name for name in self.format.algorithms}
        algorithm, notes = None, []
        for line, title in sheet.titles:
            if title.casefold() in names:
                algorithm = names[title.casefold()]
            else:
                notes.append(f"line {line} was skipped as a title: {title[:40]}")
        if not sheet.rows:
            line = sheet.titles[0][0] if sheet.titles else 1
            raise InputError(f"there is no {self.notation.noun} in it", line=line)
        try:
            entries = self._read_counted(sheet.rows)
        except InputError:
            # An algorithm that is called `1` or `B` looks like a row, and not like a title.
            algorithm = names.get(" ".join(sheet.rows[0].filled).casefold())
            if not algorithm or not sheet.rows[1:]:
                raise
            entries = self._read_counted(sheet.rows[1:])
        notes += [entry.note for entry in entries if entry.note]
        return FileContent(entries, algorithm, notes)

    def _read_counted(self, rows: Sequence[Row]) -> list[Entry[Instance]]:
        if self.format.batching == "sentinel" and rows[1:]:
            ends = rows[-1].filled == tuple(self.format.sentinel.split())
            # One that could be a row of cells is left to the kind, which knows the sizes.
            if ends and not set("".join(rows[-1].filled)) <= set(self.symbols):
                return self.read_rows(rows[:-1])
        count = rows[0].numbers if self.format.batching == "count" else []
        if len(count) != 1 or len(rows) == 1:
            return self.read_rows(rows)
        try:
            entries = self.read_rows(rows[1:])
            if len(entries) != count[0]:
                raise rows[0].error(f"the count is {count[0]}, and {len(entries)} follow")
        except InputError as error:
            try:
                return self.read_rows(rows)  # The first row was no count.
            except InputError:
                raise error from None
        return entries


class BrokenPromise(InputError):
    def __init__(self, cause: str, index: int) -> None:
        super().__init__(cause)
        self.index = index
        """Of the instance within its input."""


def named_algorithm(name: str | None) -> Algorithm | None:
    """The reference algorithm that a lab's word, such as `A*`, stands for."""
    spelled = short_name(name or "")
    return Algorithm(spelled) if spelled in set(Algorithm) else None


def spelled_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*([1-9][0-9]{0,8})\s*(?:[xX×*,]\s*([1-9][0-9]{0,8}))?\s*", text)
    require(bool(match), "size", f"must be like 15 or 15x21, not {text!r}")
    assert match
    return int(match[1]), int(match[2] or match[1])
