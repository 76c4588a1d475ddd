"""Judges an output by replaying it under the rules, so that every right answer is accepted."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import zip_longest
from typing import Any, Generic, Protocol

from judge.expansions.searches import BFS
from judge.finding import ACCEPTED, Finding, Verdict, judge_error
from judge.notation.answers import Answers, Reading
from judge.notation.effort import Effort
from judge.notation.notation import Instance, Notation
from judge.notation.paths import Step, fold
from judge.notation.templates import Answer
from judge.wording import english

TOO_LONG = ("not-shortest", "not-cheapest", "too-long")
"""The findings for a path that is legal."""
_UNREAD = ("malformed", "ends-early")


class Checker(Protocol):
    def check(self, input: str, answer: str, output: bytes) -> Finding: ...


class SearchChecker(Generic[Instance]):
    def __init__(self, notation: Notation[Instance, Any], algorithm: str | None = None) -> None:
        self.notation = notation
        self._format = format = notation.format
        self.effort = Effort(notation, format.search_for(algorithm))
        self._traced = self.effort.search if format.has_trace else None
        """The search whose own path the reference answer has."""
        self._answers = Answers(notation)
        self._loose = Answers(notation, loose=True)
        self.read_case = lru_cache(maxsize=64)(self._read_case)  # A whole class has the same cases.
        differs = algorithm is None and (format.accept_for or format.judges_effort)
        self._by_algorithm = {
            name: SearchChecker(notation.with_format(format.for_algorithm(name)), name)
            for name in (format.algorithms if differs else ())
        }

    def for_algorithm(self, name: str | None) -> "SearchChecker[Instance]":
        return self._by_algorithm.get(name or "", self)

    def for_input(self, input: str) -> "SearchChecker[Instance]":
        """The checker for the algorithm that an input names."""
        return self.for_algorithm("".join(input[:200].split()[:1]))

    def _read_case(self, input: str, answer: str) -> tuple[Sequence[Instance], Reading]:
        instances = self.notation.read_input(input).instances
        return instances, self._answers.read(fold(answer), instances)

    def check(self, input: str, answer: str, output: bytes) -> Finding:
        return self.for_input(input)._check(input, answer, output)

    def _check(self, input: str, answer: str, output: bytes) -> Finding:
        instances, references = self.read_case(input, answer)
        if references.stumble:
            return judge_error(english("the reference answer does not fit the format"))
        text = output.decode("utf-8", errors="replace")
        folded = fold(text)
        reading = self._answers.read(folded, instances)
        finding = self._finding(self._answers, reading, instances, references.answers, folded)
        if finding is None:
            return self._layout_fault(instances, reading.answers, text) or ACCEPTED
        if reading.stumble is None or reading.stumble.code not in _UNREAD:
            return finding
        loosely = self._loose.read(folded, instances)
        other = self._finding(self._loose, loosely, instances, references.answers, folded)
        if other is None:  # All is right but for a missing full stop, or "1 move" for "1 moves".
            return replace(reading.stumble, verdict=Verdict.PE, code="wording")
        # Such a slip must not take the blame for what is wrong further on.
        is_further = other.code not in _UNREAD or _spot(other) != _spot(finding)
        return other if finding == reading.stumble and is_further else finding

    def _finding(
        self,
        reader: Answers[Instance],
        reading: Reading,
        instances: Sequence[Instance],
        references: Sequence[Answer],
        text: str,
    ) -> Finding | None:
        """What is wrong with the output, as this reader has read it."""
        fault = self._first_fault(instances, references, reading.answers)
        if reading.stumble is None:
            return fault
        candidates = reader.candidates(text, instances) if instances else []
        among_text = self._among_text(instances, references, candidates, reading.stumble)
        return among_text or fault or reading.stumble

    def _among_text(
        self,
        instances: Sequence[Instance],
        references: Sequence[Answer],
        candidates: Sequence[Answer | None],
        stumble: Finding,
    ) -> Finding | None:
        """The finding for an output whose answers stand among other text, if they do."""
        answers = [each for each in candidates if each is not None]
        if not answers or len(answers) < len(instances):
            return None
        fault = self._first_fault(instances, references, answers)
        if len(candidates) > len(instances):
            if fault and (fault.code, fault.got) == ("broken-path", stumble.got):
                return fault  # The other "answers" are the rest of that path.
            return Finding(
                Verdict.WA, "several-answers", expected=len(instances), got=len(candidates)
            )
        if any(each.goes_on for each in answers):
            return fault  # The rest of a path is not other text, even if its start would do.
        return fault or _other_text(answers, stumble)

    def _first_fault(
        self, instances: Sequence[Instance], references: Sequence[Answer], answers: Sequence[Answer]
    ) -> Finding | None:
        for number, each in enumerate(zip(instances, references, answers, strict=False), start=1):
            if fault := self._fault_with_effort(*each):
                return replace(fault, instance=number if len(instances) > 1 else None)
        return None

    def _fault_with_effort(
        self, instance: Instance, reference: Answer, answer: Answer
    ) -> Finding | None:
        fault = self.fault(instance, reference, answer)
        if fault and fault.code not in TOO_LONG:
            return fault
        # Where a path is too long, the trace shows why.
        in_trace = self.effort.trace_fault(instance, answer)
        return in_trace or fault or self.effort.count_fault(instance, answer)

    def fault(self, instance: Instance, reference: Answer, answer: Answer) -> Finding | None:
        """What is wrong with one answer to one instance, leaving aside its trace and its count."""
        if not answer.solved:
            return Finding(Verdict.WA, "missed-solution") if reference.solved else None
        if answer.steps is not None:
            return self._path_fault(instance, reference, answer)
        if not reference.solved:
            return Finding(Verdict.WA, "false-solution")
        if not self.notation.is_same_length(answer.length, reference.length):
            return Finding(Verdict.WA, "wrong-length", expected=reference.length, got=answer.length)
        return None

    def _path_fault(self, instance: Instance, reference: Answer, answer: Answer) -> Finding | None:
        replay = self.notation.replay(instance, answer.steps or ())
        if replay.fault and replay.fault.verdict == Verdict.WA and not reference.solved:
            return Finding(Verdict.WA, "false-solution")
        if replay.stops_short and answer.stray and answer.trace is None:
            # As in `U,L`: the search may well be right, and only the comma wrong.
            return Finding(Verdict.WA, "broken-path", got=answer.stray)
        if replay.fault:
            return replay.fault
        if fault := self._too_long(instance, reference, answer.steps or ()):
            return fault
        length = self.notation.length_of(self.notation.cost(instance, answer.steps or ()))
        if answer.length is not None and not self.notation.is_same_length(answer.length, length):
            return Finding(Verdict.WA, "wrong-count", expected=length, got=answer.length)
        if self._format.accept == "first-shortest":
            first = self.notation.replay(instance, reference.steps or ()).states
            for step, (ours, theirs) in enumerate(zip(first, replay.states, strict=True)):
                if ours != theirs:
                    return Finding(Verdict.WA, "not-first", step=step)
        return None

    def _too_long(
        self, instance: Instance, reference: Answer, steps: Sequence[Step]
    ) -> Finding | None:
        notation, by_moves = self.notation, self._traced == BFS
        measure = notation.moves if by_moves else notation.cost
        cost, least = (measure(instance, each) for each in (steps, reference.steps or ()))
        can_be_beaten = self._traced and not self._traced.is_optimal
        if not reference.solved or cost < least and not can_be_beaten:
            return judge_error(
                english("the output holds a legal path that beats the reference answer")
            )
        got, expected = (each if by_moves else notation.in_lengths(each) for each in (cost, least))
        if self._format.wants_shortest and cost > least:
            code = "not-cheapest" if notation.has_costs and not by_moves else "not-shortest"
            return Finding(Verdict.WA, code, expected=expected, got=got)
        if self._format.accept == "at-most" and got > self._format.max_moves:
            return Finding(Verdict.WA, "too-long", expected=self._format.max_moves, got=got)
        return None

    def _layout_fault(
        self, instances: Sequence[Instance], answers: Sequence[Answer], text: str
    ) -> Finding | None:
        if not self._format.strict_layout:
            return None
        wanted = self._answers.write(instances, answers)
        pairs = zip_longest(_lines(wanted), _lines(text), fillvalue="")
        for line, (expected, got) in enumerate(pairs, start=1):
            if expected != got:
                return Finding(Verdict.PE, "layout", line=line, expected=expected, got=got[:200])
        return None


def _spot(stumble: Finding) -> tuple[object, ...]:
    return stumble.instance, stumble.line, stumble.got


def _other_text(answers: Sequence[Answer], stumble: Finding) -> Finding | None:
    for joiner in filter(None, (each.spare_joiner for each in answers)):
        if str(stumble.got).startswith(joiner):
            return Finding(Verdict.PE, "spare-joiner", line=stumble.line, got=joiner)
    extra_text = Finding(Verdict.PE, "extra-text", line=stumble.line, got=stumble.got)
    return extra_text if stumble.got else None


def _lines(text: str) -> list[str]:
    """Even strict layout overlooks what nobody can see: white space at the end of a line."""
    return [line.rstrip() for line in text.rstrip().split("\n")]
