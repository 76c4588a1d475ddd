"""An ordinary problem as a kind."""

import re
from collections.abc import Iterator
from typing import Any

from judge.finding import Finding, Verdict
from judge.kindbase.kind import Kind
from judge.kindbase.statement import Say, about_source, about_target
from judge.kinds.ordinary.format import OrdinaryFormat
from judge.kinds.ordinary.prompts import answer_part
from judge.kinds.ordinary.tokens import TokenChecker
from judge.model import Case, Flaw, Merit, Proof
from judge.text import counted


class OrdinaryKind(Kind):
    format_type = OrdinaryFormat
    example = "sum"
    format: OrdinaryFormat

    def __init__(self, format: OrdinaryFormat) -> None:
        self.format, self.checker = format, TokenChecker(format)

    @property
    def portable_types(self) -> tuple[type, ...]:
        return (TokenChecker,)

    def merit(self, case: Case, output: bytes, finding: Finding) -> Merit:
        if finding.verdict == Verdict.WA and case.answer.strip():
            again = self.checker.check(case.input, case.answer, answer_part(output, case.answer))
            if again.verdict in (Verdict.AC, Verdict.PE):
                return Merit((Proof(flaws=(Flaw.PROMPT_TEXT,)),))
        return Merit.by_verdict(finding)

    def hardness(self, case: Case) -> tuple[int, ...]:
        first_numbers = re.findall(r"[0-9]{1,18}", case.input[:200])
        return len(case.input), max(map(int, first_numbers), default=0), len(case.answer)

    def summary(self, case: Case) -> dict[str, list[Any]]:
        return {"sizes": [counted(len(case.input.encode()), "byte")], "moves": []}

    def statement(self, say: Say) -> list[str]:
        streams = (*about_source(self.format, say), *about_target(self.format, say))
        return ["\n".join([*streams, *self._about_comparison(say)])]

    def _about_comparison(self, say: Say) -> Iterator[str]:
        format = self.format
        if format.checker != "tokens":
            yield say("by-checker")
            return
        yield say("strict" if format.space_change_sensitive else "tokens")
        if format.case_sensitive:
            yield say("exact-case")
        for which, error in zip(("absolute", "relative"), format.tolerances, strict=True):
            if error:
                yield say("tolerance", which=say(which), error=f"{error:g}")

    def credits(self, say: Say) -> Iterator[tuple[str, str]]:
        if self.format.checker == "tokens":
            yield "pe_credit", say("marks-pe-ordinary")
