"""Reading and writing answers by a problem's templates, such as `Yes\\n{path}\\n{length}`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from judge.finding import Finding, Verdict
from judge.kinds.format import FIELD
from judge.kinds.notation import Instance, Notation
from judge.kinds.paths import NUMBER, SPACE, Letters, Step, literal_pattern

_NUMBER = re.compile(rf"{SPACE}({NUMBER})")
_WORD = re.compile(r"\s*(\S{1,30})")
_LABEL = re.compile(SPACE + r"[^0-9\n():=]{1,40}[:=]")
_PROSE = re.compile(r"[^\n\w]*\w")


@dataclass(frozen=True)
class Answer:
    solved: bool
    steps: Sequence[Step] | None = None
    length: int | None = None
    nodes: int | None = None
    stray: str | None = field(default=None, compare=False)
    """The word after a path that ends the answer, unless it begins the next answer."""


@dataclass(frozen=True)
class Reading:
    """The answers at the start of an output, and where it stopped making sense."""

    answers: Sequence[Answer]
    stumble: Finding | None = None


@dataclass(frozen=True)
class _Part:
    """A field of a template, or the fixed words between two fields."""

    field: str | None
    words: str
    pattern: re.Pattern[str]


@dataclass(frozen=True)
class _Attempt:
    answer: Answer | None
    end: int
    missing: _Part | None = None
    misnumbered: bool = False


def _parts(template: str) -> list[_Part]:
    parts = []
    for index, piece in enumerate(FIELD.split(template)):
        if index % 2:
            parts.append(_Part(piece, "", _NUMBER))
        elif piece.strip():
            parts.append(_Part(None, " ".join(piece.split()), re.compile(literal_pattern(piece))))
    return parts


class Answers(Generic[Instance]):
    """All text given to it has been through `fold`."""

    def __init__(self, notation: Notation[Instance, Any]) -> None:
        self._notation = notation
        self._format = notation.format
        self._solved = _parts(self._format.answer)
        self._unsolved = _parts(self._format.no_solution)

    def write(self, instances: Sequence[Instance], answers: Sequence[Answer]) -> str:
        pairs = enumerate(zip(instances, answers, strict=True), start=1)
        return "".join(self._write_one(*pair, number) + "\n" for number, pair in pairs)

    def _write_one(self, instance: Instance, answer: Answer, number: int) -> str:
        path = self._notation.path_style(instance).write(answer.steps or ())
        values = {"path": path, "length": answer.length, "nodes": answer.nodes, "case": number}
        template = self._format.answer if answer.solved else self._format.no_solution
        return FIELD.sub(lambda name: str(values[name[1]]), template)

    def read(self, text: str, instances: Sequence[Instance]) -> Reading:
        """Read one answer per instance, allowing nothing else but white space."""
        answers: list[Answer] = []
        at = 0
        by_line = len(instances) > 1 and self._is_bare_letters(instances[0])
        # An empty line is an answer only where one could be: elsewhere it is white space.
        blanks_count = by_line and any(map(self._notation.is_trivial, instances))
        for number, instance in enumerate(instances, start=1):
            end = _line_end(text, at, skip_blank=not blanks_count) if by_line else len(text)
            more = number < len(instances)
            attempt = self._attempt(text[:end], at, instance, number, more)
            if attempt.answer is None or by_line and text[attempt.end : end].strip():
                which = number if len(instances) > 1 else None
                return Reading(answers, self._stumble(text, attempt, which, not at))
            answers.append(attempt.answer)
            at = min(end + 1, len(text)) if by_line else attempt.end
        if extra := _WORD.match(text, at):
            line = _line_of(text, extra.start(1))
            return Reading(answers, Finding(Verdict.WA, "trailing-text", line=line, got=extra[1]))
        return Reading(answers)

    def _is_bare_letters(self, instance: Instance) -> bool:
        style = self._notation.path_style(instance)
        return isinstance(style, Letters) and [part.field for part in self._solved] == ["path"]

    def _attempt(
        self, text: str, at: int, instance: Instance, number: int, more: bool, lenient: bool = False
    ) -> _Attempt:
        """Try both templates, and keep the one that explains more of the text.

        A tie goes to "no solution": a `-1` that means that is also a number.
        """
        attempts = [
            self._follow(parts, text, at, instance, number, more, lenient)
            for parts in (self._unsolved, self._solved)
            if parts
        ]
        best = max(attempts, key=lambda each: (each.end, each.answer is not None))
        return best if best.answer or best.end > attempts[-1].end else attempts[-1]

    def _follow(
        self,
        parts: Sequence[_Part],
        text: str,
        at: int,
        instance: Instance,
        number: int,
        more: bool,
        lenient: bool,
    ) -> _Attempt:
        """Among other text it is `lenient`: it passes labels, and reads on past a wrong number."""
        values: dict[str, Any] = {}
        for index, part in enumerate(parts):
            if lenient and index and part.field and (label := _LABEL.match(text, at)):
                at = label.end()
            if part.field == "path":
                # With no fixed word between two answers, only the goal shows where one ends.
                runs_on = more and all(each.field for each in parts)
                last = self._notation.last_step(instance) if runs_on else None
                values["steps"], at = self._notation.path_style(instance).read(text, at, last)
                if not values["steps"] and self._needs_steps(instance):
                    return _Attempt(None, at, part)
                continue
            match = part.pattern.match(text, at)
            if not match or part.field == "case" and int(match[1]) != number and not lenient:
                return _Attempt(None, at, part)
            if part.field:
                values[part.field] = int(match[1])
            at = match.end()
        if parts[-1].field == "path":
            values["stray"] = self._stray(text, at, instance, more)
        misnumbered = values.pop("case", number) != number
        return _Attempt(Answer(parts is self._solved, **values), at, misnumbered=misnumbered)

    def _stray(self, text: str, at: int, instance: Instance, more: bool) -> str | None:
        word = _WORD.match(text, at)
        if not word or more and self._opening(instance).match(text, word.start(1)):
            return None
        return word[1]

    def _needs_steps(self, instance: Instance) -> bool:
        style = self._notation.path_style(instance)
        return not (isinstance(style, Letters) and self._notation.is_trivial(instance))

    def _stumble(self, text: str, attempt: _Attempt, which: int | None, first: bool) -> Finding:
        missing = attempt.missing or self._solved[0]
        expected = f"{{{missing.field}}}" if missing.field else f'"{missing.words}"'
        if missing.field == "case":
            expected = f'"{which or 1}"'
        if other := self._instead_of(missing):
            expected += f'|"{other}"'
        if found := _WORD.match(text, attempt.end):
            line = _line_of(text, found.start(1))
            return Finding(Verdict.WA, "malformed", which, line, expected=expected, got=found[1])
        if first and not text.strip():
            return Finding(Verdict.WA, "no-output")
        return Finding(Verdict.WA, "ends-early", which, expected=expected)

    def _instead_of(self, missing: _Part) -> str:
        """The words for "no solution", if this is where the two templates part."""
        unsolved = " ".join(part.words or f"{{{part.field}}}" for part in self._unsolved)
        for part in self._solved:
            words = part.words or f"{{{part.field}}}"
            if not unsolved.startswith(words):
                return unsolved.partition("{")[0].strip() if part is missing else ""
            unsolved = unsolved[len(words) :].lstrip()
        return ""

    def candidates(self, text: str, instances: Sequence[Instance]) -> list[Answer | None]:
        """Whatever in the output is offered as an answer, wherever it stands.

        None is one that begins like an answer and breaks off, or has another instance's number.
        """
        found = list(self._scan(text, instances))
        if len(found) > len(instances):
            found = [each for each in found if not _is_prose(text, each, found)]
        answers = [None if attempt.misnumbered else attempt.answer for _, attempt in found]
        offered = "".join(text[start : attempt.end] for start, attempt in found)
        has_other_text = "".join(offered.split()) != "".join(text.split())
        # Among other text, an answer of no moves leaves no trace.
        if self._is_bare_letters(instances[0]) and has_other_text:
            trivial = [i for i, each in enumerate(instances) if self._notation.is_trivial(each)]
            if len(answers) + len(trivial) == len(instances):
                for index in trivial:
                    answers.insert(index, Answer(True, ()))
        return answers

    def _scan(self, text: str, instances: Sequence[Instance]) -> Iterator[tuple[int, _Attempt]]:
        at = 0
        for count in range(2 * len(instances) + 20):  # Enough to know that there are too many.
            number = min(count + 1, len(instances))
            instance = instances[number - 1]
            opening = self._opening(instance).search(text, at)
            if not opening:
                return
            more = number < len(instances)
            attempt = self._attempt(text, opening.start(), instance, number, more, lenient=True)
            yield opening.start(), attempt
            at = max(attempt.end, opening.end())

    def _opening(self, instance: Instance) -> re.Pattern[str]:
        def begins(part: _Part) -> str:
            if part.field == "path":
                return self._notation.path_style(instance).first_step
            return f"{NUMBER}(?!-[A-Za-z])" if part.field else part.pattern.pattern

        ways = "|".join(begins(parts[0]) for parts in (self._solved, self._unsolved) if parts)
        return re.compile(rf"(?<![A-Za-z0-9])(?<![0-9]\.)(?=\S)(?:{ways})")


def _is_prose(text: str, one: tuple[int, _Attempt], found: list[tuple[int, _Attempt]]) -> bool:
    """Whether a bare word such as `No` only begins a sentence, as in "No more mazes"."""
    start, attempt = one
    if attempt.answer not in (None, Answer(True), Answer(False)) or not text[start].isalpha():
        return False
    line_start, line_end = text.rfind("\n", 0, start), _line_end(text, start, skip_blank=False)
    shares_line = sum(line_start < other < line_end for other, _ in found) > 1
    return not shares_line and bool(_PROSE.match(text, attempt.end))


def _line_end(text: str, at: int, skip_blank: bool) -> int:
    if skip_blank and (word := _WORD.match(text, at)):
        at = word.start(1)
    end = text.find("\n", at)
    return len(text) if end < 0 else end


def _line_of(text: str, at: int) -> int:
    return text.count("\n", 0, at) + 1
