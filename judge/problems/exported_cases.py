"""`cases.json`: the cases that an exported folder carries from one course to the next."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from judge.decoding import decode
from judge.errors import InputError
from judge.files import read_bytes
from judge.kinds import registry
from judge.model import Case, Rules, digest
from judge.problems import suite
from judge.problems.problem import Problem
from judge.problems.settings import NAME, convert
from judge.wording import tr

FILE = "cases.json"
VERSION = 1

_LARGEST_MIB = 1024


class ExportedCase(Struct, frozen=True):
    case: Case
    origin: str | None
    removed: bool = False


class ExportedCases(Struct, frozen=True):
    version: int
    kind: str
    format: dict[str, Any]
    """That the cases are written in. `problem.toml` may have been edited since."""
    cases: tuple[ExportedCase, ...]
    idle: tuple[str, ...] = ()
    """The origins of the recipes that have no case, and are not to be tried again."""
    seed: str | None = None
    """So that an edit of the format makes the same mazes again. With None, a new one is drawn."""

    @property
    def rules(self) -> Rules:
        return Rules(kind=self.kind, format=self.format)


class _Header(Struct):
    version: int


def write(problem: Problem, seed: str, cases: Sequence[ExportedCase]) -> bytes:
    idle = suite.origins(problem) - {each.origin for each in cases if not each.removed}
    rules = problem.rules
    exported = ExportedCases(
        VERSION, rules.kind, rules.format, tuple(cases), tuple(sorted(idle)), seed
    )
    return msgspec.json.format(msgspec.json.encode(exported)) + b"\n"


def read(folder: Path) -> ExportedCases | None:
    path = folder / FILE
    if not path.exists():
        return None
    text = decode(read_bytes(path, _LARGEST_MIB))
    try:
        is_newer = msgspec.json.decode(text, type=_Header).version > VERSION
        if not is_newer:
            exported = msgspec.json.decode(text, type=ExportedCases)
            convert(exported.format, registry.kind_type(exported.kind).format_type)
    except (msgspec.DecodeError, InputError, RecursionError) as error:
        raise InputError(
            tr("it is damaged ({error}); export it again", error=error), file=str(path)
        ) from None
    if is_newer:
        raise InputError(tr("a newer release of the judge wrote it; upgrade"), file=str(path))
    for case in (each.case for each in exported.cases if not each.removed):
        # An answer that was edited by hand has been checked by nobody.
        is_whole = case.key == digest(case.input, case.answer)
        if not (is_whole and NAME.match(case.name) and NAME.match(case.group)):
            raise InputError(
                tr("{name} was edited; export it again", name=case.name), file=str(path)
            )
    return exported


def reseeded(exported: ExportedCases) -> ExportedCases:
    """Without the hidden cases that recipes made, which a new seed then makes afresh."""
    kept = (each for each in exported.cases if each.removed or each.case.sample or not each.origin)
    return msgspec.structs.replace(exported, cases=tuple(kept), idle=(), seed=None)
