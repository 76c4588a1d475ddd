"""Mending code that was written for another compiler."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from judge.languages.catalogue import Language
from judge.languages.sources import Source

VOID_MAIN = "gave void main an exit status of 0"

_VOID_MAIN = re.compile(r"\bvoid\s+(main)\s*\(([^;{}]{0,200})\)\s*\{")
_UNDECLARED = re.compile(
    r"error: '(\w+)' (?:was not declared|is not a member of 'std'|does not name a|has not been"
    r"|in namespace 'std' does not name)"
    r"|error: (?:use of undeclared identifier|no member named) '(\w+)'"
)


class Stub(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    source: str = msgspec.field(name="from")


class Rewrite(Struct, frozen=True, forbid_unknown_fields=True):
    pattern: str
    """Sought outside comments and literals."""
    to: str
    append: str = ""


class Repair(Struct, frozen=True, forbid_unknown_fields=True):
    note: str
    when: str = ""
    languages: tuple[str, ...] = ("c", "cpp")
    language: str | None = None
    include: str | None = None
    stub: Stub | None = None
    flags: tuple[str, ...] = ()
    rewrite: Rewrite | None = None


class _Table(Struct, frozen=True, forbid_unknown_fields=True):
    repair: tuple[Repair, ...]
    headers: dict[str, str]


@cache
def _table() -> _Table:
    return msgspec.toml.decode(Path(__file__).with_name("repairs.toml").read_bytes(), type=_Table)


def suggested(language: Language, messages: str) -> Iterator[Repair]:
    """The repairs that answer a compiler's complaints."""
    messages = messages.replace("‘", "'").replace("’", "'")
    for repair in _table().repair:
        if language.id in repair.languages and (match := re.search(repair.when, messages)):
            # Windows ignores case in file names, so a stub takes the student's spelling.
            spelled = match.groupdict().get("name")
            stub = Stub(spelled, repair.stub.source) if repair.stub and spelled else repair.stub
            yield msgspec.structs.replace(repair, stub=stub)
    if language.id == "cpp":
        missing = {gcc or clang for gcc, clang in _UNDECLARED.findall(messages)}
        for header, names in _table().headers.items():
            if missing.intersection(names.split()):
                yield Repair(f"added #include <{header}>", include=header)


def rewritten(source: Source, applied: Sequence[Repair]) -> str | None:
    """The text after these repairs, if they change it."""
    edits = [
        (match, each.rewrite)
        for each in applied
        if each.rewrite and (match := re.search(each.rewrite.pattern, source.code))
    ]
    text = source.text
    # From the end, so that no edit moves the place of the next.
    for match, rewrite in sorted(edits, key=lambda edit: edit[0].span(), reverse=True):
        before, after = text[: match.start()], text[match.end() :]
        text = before + match.expand(rewrite.to) + after + rewrite.append
    return text if edits else None


def with_int_main(source: Source) -> str | None:
    """The text with `void main` wrapped, if it has one. Unwrapped, C exits with junk."""
    main = _VOID_MAIN.search(source.code) if source.language.family == "c" else None
    if not main:
        return None
    arguments = "argc, argv" if "," in main[2] else ""
    renamed = source.text[: main.start(1)] + "judge_main" + source.text[main.end(1) :]
    wrapper = f"int main(signed argc, char **argv) {{ judge_main({arguments}); return 0; }}"
    return f"{renamed}\n#undef int\n{wrapper}\n"
