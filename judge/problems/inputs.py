"""Inputs from users' files."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from judge.decoding import decode
from judge.errors import InputError
from judge.files import read_bytes, read_stream
from judge.kindbase.search_kind import AnyKind, BrokenPromise
from judge.model import Case
from judge.problems.suite import cases_for, parts_of
from judge.wording import term, tr

STDIN = Path("-")


@dataclass(frozen=True)
class InputFile:
    name: str
    instances: Sequence[Any]
    lines: Sequence[int | None]
    algorithm: str | None
    notes: Sequence[str] = ()


def read_text(path: Path, limit_mib: int) -> str:
    if path == STDIN:
        return decode(read_stream(sys.stdin.buffer, tr("standard input"), limit_mib))
    return decode(read_bytes(path, limit_mib))


def read_input(kind: AnyKind, path: Path, limit_mib: int, any_layout: bool = False) -> InputFile:
    name = tr("standard input") if path == STDIN else str(path)
    return parse_input(kind, read_text(path, limit_mib), name, any_layout)


def parse_input(kind: AnyKind, text: str, name: str, any_layout: bool) -> InputFile:
    """With `any_layout`, all that the statement allows is read, even cells that ignore the rows.

    A case that is to be stored must have tidy rows: there, a ragged one is more likely a slip.
    """
    try:
        if "\0" in text or text.startswith(("PK\3\4", "%PDF")):
            raise InputError(tr("this is not a text file; save it as text or CSV"))
        reading = kind.read_file(text)
    except InputError as error:
        with suppress(InputError):
            if any_layout and (given := kind.notation.read_input(text)) and text.strip():
                return InputFile(
                    name, given.instances, [None] * len(given.instances), given.algorithm
                )
        raise error.in_file(name) from None
    instances, lines = zip(*((each.instance, each.line) for each in reading.entries), strict=True)
    return InputFile(name, instances, lines, reading.algorithm, reading.notes)


def as_cases(
    kind: AnyKind, file: InputFile, name: str, group: str, sample: bool, exempt: bool = False
) -> list[Case]:
    algorithms = [file.algorithm] if file.algorithm else []
    cases: list[Case] = []
    for part, span in parts_of(kind, name, len(file.instances)):
        try:
            cases += cases_for(kind, file.instances[span], part, group, sample, exempt, algorithms)
        except InputError as error:
            line = file.lines[span][error.index] if isinstance(error, BrokenPromise) else None
            raise InputError(error.cause, file=file.name, line=line) from None
    return cases


def as_one_input(kind: AnyKind, file: InputFile, name: str = "input") -> list[Case]:
    """One case; or, in a lab, one for each algorithm if the file names none."""
    if kind.format.batching == "single" and len(file.instances) > 1:
        cause = tr(
            "here an input holds one {noun}, and this begins a second",
            noun=term("noun", kind.notation.noun),
        )
        raise InputError(cause, file=file.name, line=file.lines[1])
    return as_cases(kind, file, name, "input", sample=True, exempt=True)
