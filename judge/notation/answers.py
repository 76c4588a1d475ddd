"""The answers in an output: all of it in order, or picked out from among other text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from judge.finding import Finding, Verdict
from judge.notation.notation import Instance, Notation
from judge.notation.templates import WORD, Answer, Parse, Part, Templates, Turn

_PROSE = re.compile(r"[^\n\w]*\w")


@dataclass(frozen=True)
class Reading:
    """The answers at the start of an output, and where it stopped making sense."""

    answers: Sequence[Answer]
    stumble: Finding | None = None


class Answers(Generic[Instance]):
    """All text given to it has been through `fold`."""

    def __init__(self, notation: Notation[Instance, Any], loose: bool = False) -> None:
        self._notation = notation
        self._templates = Templates(notation, loose)

    def write(self, instances: Sequence[Instance], answers: Sequence[Answer]) -> str:
        pairs = enumerate(zip(instances, answers, strict=True), start=1)
        return "".join(self._templates.write(*pair, number) + "\n" for number, pair in pairs)

    def read(self, text: str, instances: Sequence[Instance]) -> Reading:
        """Read one answer per instance, allowing nothing else but white space."""
        answers: list[Answer] = []
        at = 0
        by_line = self._goes_by_line(instances)
        # An empty line is an answer only where one could be: elsewhere it is white space.
        blanks_count = by_line and any(map(self._notation.is_trivial, instances))
        for number, instance in enumerate(instances, start=1):
            end = _line_end(text, at, skip_blank=not blanks_count) if by_line else len(text)
            turn = Turn(instance, number, more=number < len(instances))
            parsed = self._templates.parse(text[:end], at, turn)
            if parsed.answer is None or by_line and text[parsed.end : end].strip():
                return Reading(answers, self._stumble(text, parsed, turn, not at))
            answers.append(parsed.answer)
            at = min(end + 1, len(text)) if by_line else parsed.end
        if extra := WORD.match(text, at):
            line = _line_of(text, extra.start(1))
            return Reading(answers, Finding(Verdict.WA, "trailing-text", line=line, got=extra[1]))
        return Reading(answers)

    def _goes_by_line(self, instances: Sequence[Instance]) -> bool:
        """Between paths of bare moves, only a line break shows where one ends."""
        return len(instances) > 1 and self._templates.is_bare_moves(instances[0])

    def _stumble(self, text: str, parsed: Parse, turn: Turn[Instance], first: bool) -> Finding:
        expected = self._templates.expected(parsed.missing, turn)
        which = turn.number if turn.more or turn.number > 1 else None
        if found := WORD.match(text, parsed.end):
            line = _line_of(text, found.start(1))
            got = _as_many_words(text, found.start(1), parsed.missing)
            return Finding(Verdict.WA, "malformed", which, line, expected=expected, got=got)
        if first and not text.strip():
            return Finding(Verdict.WA, "no-output")
        return Finding(Verdict.WA, "ends-early", which, expected=expected)

    def candidates(self, text: str, instances: Sequence[Instance]) -> list[Answer | None]:
        """Whatever in the output is offered as an answer, wherever it stands.

        None is one that begins like an answer and breaks off, or has another instance's number.
        """
        found = list(self._scan(text, instances))
        if len(found) > len(instances):
            found = [each for each in found if not _is_prose(text, each, found)]
        answers = [None if parsed.misnumbered else parsed.answer for _, parsed in found]
        if len(instances) == 1 and answers and all(each and each == answers[0] for each in answers):
            return answers[:1]  # Said twice is one candidate.
        offered = "".join(text[start : parsed.end] for start, parsed in found)
        has_other_text = "".join(offered.split()) != "".join(text.split())
        # Among other text, an answer of no moves leaves no trace.
        if self._templates.is_bare_moves(instances[0]) and has_other_text:
            trivial = [i for i, each in enumerate(instances) if self._notation.is_trivial(each)]
            if len(answers) + len(trivial) == len(instances):
                for index in trivial:
                    answers.insert(index, Answer(True, ()))
        return answers

    def _scan(self, text: str, instances: Sequence[Instance]) -> Iterator[tuple[int, Parse]]:
        at, by_line = 0, self._goes_by_line(instances)
        for count in range(2 * len(instances) + 20):  # Enough to know that there are too many.
            number = min(count + 1, len(instances))
            turn = Turn(instances[number - 1], number, more=number < len(instances))
            opening = self._templates.opening(turn.instance).search(text, at)
            if not opening:
                return
            end = _line_end(text, opening.start(), skip_blank=False) if by_line else len(text)
            parsed = self._templates.parse(text[:end], opening.start(), turn, lenient=True)
            yield opening.start(), parsed
            is_whole = parsed.answer and parsed.end > opening.start()
            at = parsed.end if is_whole else max(parsed.end, opening.end())


def _as_many_words(text: str, at: int, missing: Part | None) -> str:
    """Where "Case #" was due, "Case" alone would not show the difference."""
    count = len(missing.words.split()) if missing else 1
    words = text[at : min(_line_end(text, at, skip_blank=False), at + 200)].split()
    return " ".join(word[:30] for word in words[: count or 1])


def _is_prose(text: str, one: tuple[int, Parse], found: list[tuple[int, Parse]]) -> bool:
    """Whether a bare word such as `No` only begins a sentence, as in "No more mazes"."""
    start, parsed = one
    if parsed.answer not in (None, Answer(True), Answer(False)) or not text[start].isalpha():
        return False
    line_start, line_end = text.rfind("\n", 0, start), _line_end(text, start, skip_blank=False)
    shares_line = sum(line_start < other < line_end for other, _ in found) > 1
    return not shares_line and bool(_PROSE.match(text, parsed.end))


def _line_end(text: str, at: int, skip_blank: bool) -> int:
    if skip_blank and (word := WORD.match(text, at)):
        at = word.start(1)
    end = text.find("\n", at)
    return len(text) if end < 0 else end


def _line_of(text: str, at: int) -> int:
    return text.count("\n", 0, at) + 1
