"""Mending code that was written for another compiler. `repairs.toml` has the repairs."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path, PurePosixPath
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from judge.languages.catalogue import Language
from judge.languages.detect import Project
from judge.wording import english

_UNDECLARED = re.compile(
    r"error: '(\w+)' (?:was not declared|is not a member of 'std'|does not name a|has not been"
    r"|in namespace 'std' does not name)"
    r"|error: (?:use of undeclared identifier|no member named) '(\w+)'"
)
_ERROR_LINE = re.compile(
    r"(?im)^.*(?:(?<!previous )error\b|undefined reference|multiple definition|\.go:\d+:\d+: ).*"
)
_MOST_MATCHES = 20


class Stub(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    source: str = msgspec.field(name="from")


class Rewrite(Struct, frozen=True, forbid_unknown_fields=True):
    pattern: str
    to: str
    append: str = ""
    within: Literal["code", "text"] = "code"
    """Code has no comments, literals or `#include`s."""


class Repair(Struct, frozen=True, forbid_unknown_fields=True):
    note: str
    when: str = ""
    source: str = ""
    languages: tuple[str, ...] = ("c", "cpp")
    language: str | None = None
    include: str | None = None
    stub: Stub | None = None
    flags: tuple[str, ...] = ()
    instead_of: tuple[str, ...] = ()
    rewrite: Rewrite | None = None
    edit: Literal["includes", "compact-source", "unused-imports", "own-packages"] | None = None
    launcher: str | None = None
    setting: str | None = None
    without: tuple[PurePosixPath, ...] = ()


class _Table(Struct, frozen=True, forbid_unknown_fields=True):
    repair: tuple[Repair, ...]
    guess: tuple[Repair, ...]
    retry: tuple[Repair, ...]
    headers: dict[str, str]


@cache
def _table() -> _Table:
    return msgspec.toml.decode(Path(__file__).with_name("repairs.toml").read_bytes(), type=_Table)


def errors_in(log: str) -> list[str]:
    return _ERROR_LINE.findall(log)


def suggested(project: Project, language: Language, log: str) -> Iterator[Repair]:
    """The repairs that answer a compiler's complaints, and can do no harm."""
    yield from _fitting(_table().repair, project, language, log)
    if language.id == "cpp":
        missing = {gcc or clang for gcc, clang in _UNDECLARED.findall(log)}
        for header, names in _table().headers.items():
            if missing.intersection(names.split()):
                yield Repair(f"added #include <{header}>", include=header)


def guesses(project: Project, language: Language, log: str) -> Iterator[tuple[Repair, ...]]:
    """Those that may bring errors of their own, and so are kept only if the build succeeds."""
    errors = "\n".join(errors_in(log))
    if blamed := tuple(path for path in _dispensable(project) if _names(errors, path)):
        yield (
            Repair(
                english("built without {names}", names=", ".join(map(str, blamed))), without=blamed
            ),
        )
    for guess in _table().guess:
        if for_each_name := tuple(_fitting([guess], project, language, log)):
            yield for_each_name


def retries(project: Project, language: Language, failures: str) -> Iterator[tuple[Repair, ...]]:
    """The other ways to build a program that fails when it runs. The last costs it speed."""
    fitting = tuple(_fitting(_table().retry, project, language, failures))
    called_for = tuple(each for each in fitting if each.source or each.when)
    yield from filter(None, dict.fromkeys((called_for, fitting)))


def retries_among(notes: Sequence[str]) -> tuple[Repair, ...]:
    """Those that a report has recorded."""
    return tuple(each for each in _table().retry if each.note in notes)


def _fitting(
    table: Iterable[Repair], project: Project, language: Language, log: str
) -> Iterator[Repair]:
    for repair in (each for each in table if language.id in each.languages):
        if any(re.search(repair.source, each.text) for each in project.sources):
            matches = re.finditer(repair.when or r"\A", log)
            names = dict.fromkeys(match.groupdict().get("name") or "" for match in matches)
            yield from (_about(repair, name) for name in list(names)[:_MOST_MATCHES])


def _about(repair: Repair, name: str) -> Repair:
    """With the name from the compiler's message in place of `{name}`."""
    stub, rewrite = repair.stub, repair.rewrite
    return replace(
        repair,
        note=repair.note.replace("{name}", name),
        flags=tuple(each.replace("{name}", name) for each in repair.flags),
        stub=stub and replace(stub, name=stub.name.replace("{name}", name)),
        rewrite=rewrite
        and replace(
            rewrite,
            pattern=rewrite.pattern.replace("{name}", re.escape(name)),
            append=rewrite.append.replace("{name}", name),
        ),
    )


def _dispensable(project: Project) -> list[PurePosixPath]:
    """Not the code of a header that is used."""
    if not project.entry.is_linked:
        return []
    headers = {each.path.stem for each in project.used if each not in project.compiled}
    others = (each.path for each in project.compiled if each is not project.entry)
    return [path for path in others if path.stem not in headers]


def _names(errors: str, path: PurePosixPath) -> bool:
    return bool(re.search(rf"(?<![\w.-]){re.escape(path.name)}[:(]", errors))
