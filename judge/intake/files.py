"""One student's files: what is kept of them, and which of them are one problem's."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import lru_cache
from pathlib import Path

from msgspec import Struct

from judge.archives.tree import File, Sieve, is_archive, read_tree, read_uploads, readable_name
from judge.errors import InputError
from judge.files import read_bytes
from judge.languages import prebuilt
from judge.languages.detect import with_helpers
from judge.languages.sources import (
    is_litter,
    is_notebook,
    is_source,
    true_name,
    without_copy_number,
)
from judge.model import MIB, Allowance, Submission, digest
from judge.text import some
from judge.wording import english, tr

_BUILT_MIB = 256
_KEPT_BEYOND_LIMITS = 16
"""A hand-in may hold several problems' work, so that much more is kept than one may use."""
_MOST_NAMES = 1000
_MOST_UPLOADED = 32 * MIB, 4000
"""Bytes and entries. One archive may unpack to half of that."""


class Contents(Struct, frozen=True):
    """The names in a hand-in."""

    sources: tuple[str, ...] = ()
    others: tuple[str, ...] = ()
    refused: tuple[tuple[str, str], ...] = ()
    """Each path with why, as in "is encrypted"."""
    litter: int = 0


class Bundle(Struct, frozen=True):
    contents: Contents
    sources: dict[str, bytes]
    """Byte for byte."""

    @property
    def key(self) -> str:
        return digest(self.sources, self.contents.others, self.contents.refused)


def sources_sieve(limits: Allowance) -> Sieve:
    return Sieve(lambda path: _most_mib(path, limits) * MIB if is_source(path) else 0, is_litter)


def _most_mib(path: str, limits: Allowance) -> int:
    """Only a notebook's code counts toward the limit, and its pictures can be many times that."""
    return limits.source_mib * (_KEPT_BEYOND_LIMITS if is_notebook(path) else 1)


def bundle(files: Iterable[File], limits: Allowance) -> Bundle:
    sources: dict[str, bytes] = {}
    others, refused, litter, size = [], [], 0, 0
    for file in sorted(files, key=lambda file: file.path):
        if file.path.endswith("/") or is_litter(file.path) and not file.refusal:
            litter += 1
        elif file.refusal:
            refused.append((file.path, file.refusal))
        elif not (file.read and is_source(file.path)):
            others.append(file.path)
        elif sources.get(file.path) != (data := file.read()):
            sources[_free_path(file.path, sources)] = data
            size += len(data)
            if excess := _excess(len(sources), size, limits):
                return Bundle(Contents(refused=((english("the hand-in"), excess),)), {})
    names = tuple(others[:_MOST_NAMES]), tuple(refused[:_MOST_NAMES])
    return Bundle(Contents(tuple(sources), *names, litter), sources)


def _free_path(path: str, taken: Mapping[str, bytes]) -> str:
    while path in taken:
        path = f"again/{path}"
    return path


def _excess(count: int, size: int, limits: Allowance) -> str | None:
    if count > _KEPT_BEYOND_LIMITS * limits.source_files:
        return english(
            "has far more than the limit of {source_files} source files",
            source_files=limits.source_files,
        )
    if size > _KEPT_BEYOND_LIMITS * limits.source_mib * MIB:
        return english(
            "has far more than the limit of {source_mib} MiB of source",
            source_mib=limits.source_mib,
        )
    return None


def matches(path: str, patterns: Sequence[str]) -> bool:
    """A pattern may name the file or a folder on its way, in any letter case.

    With `./` in front, it is one file's whole path.
    """
    if f"./{path}" in patterns:
        return True
    for spelling in {path, without_copy_number(true_name(path))}:
        parts = spelling.casefold().split("/")
        spans = [
            "/".join(parts[start:end])
            for start in range(len(parts))
            for end in range(start + 1, len(parts) + 1)
        ]
        for pattern in (each.casefold().replace("\\", "/").strip("/") for each in patterns):
            depth = pattern.count("/")
            alike = (span for span in spans if span.count("/") == depth or "**" in pattern)
            if any(span == pattern or fnmatchcase(span, pattern) for span in alike):
                return True
    return False


def pinned(contents: Contents, pattern: str) -> str:
    """A file's whole path means that file, and not also `maze-1.py` or `old/maze.py`."""
    typed = pattern.replace("\\", "/")
    named = [path for path in contents.sources if typed in (path, true_name(path))]
    return f"./{typed if typed in named else named[0]}" if named else pattern


@lru_cache(maxsize=8192)
def picked(contents: Contents, patterns: tuple[str, ...]) -> tuple[str, ...]:
    """The sources that the patterns name, and the refused files that could have been some."""
    refused = [path for path, why in contents.refused if _could_matter(path, why)]
    if not patterns:
        return (*contents.sources, *refused)
    named = [path for path in (*contents.sources, *refused) if matches(path, patterns)]
    return tuple(named or [path for path in refused if not is_source(path)])


def _could_matter(path: str, why: str) -> bool:
    """Whether a refused file may have held source: a link may have, a damaged picture not."""
    has_other_suffix = re.search(r"\.\w{1,5}$", path) and not is_source(path)
    return is_archive(path) or not has_other_suffix or "leaves" in why


def submission(student: str, handed: Bundle, patterns: tuple[str, ...] = ()) -> Submission:
    contents, chosen = handed.contents, picked(handed.contents, patterns)
    if refused := [f"{path} {why}" for path, why in contents.refused if path in chosen]:
        return Submission(student=student, files={}, unreadable=some(refused, 3, "; "))
    if patterns and contents.sources and not chosen:
        cause = english(
            "no file matches {patterns}; there is {sources}",
            patterns=" or ".join(patterns),
            sources=some(contents.sources, 5),
        )
        return Submission(student=student, files={}, unreadable=cause)
    if not chosen:  # The other files' names then explain why there is nothing to grade.
        names = (*contents.others, *(path for path, _ in contents.refused))
        return Submission(student=student, files=dict.fromkeys(names, b""))
    return Submission(student=student, files=with_helpers(chosen, handed.sources))


def from_uploads(uploads: Sequence[tuple[str, bytes]], limits: Allowance) -> Bundle:
    with read_uploads(uploads, replace(sources_sieve(limits), most=_MOST_UPLOADED)) as files:
        return bundle(files, limits)


def from_paths(student: str, paths: Sequence[Path], limits: Allowance) -> Submission:
    """Files, folders and archives on this machine, as one submission."""
    top = Path(os.path.commonpath([path.parent for path in paths]))
    files = [
        file
        for path in paths
        for file in _files_at(path, readable_name(path.relative_to(top).as_posix()), limits)
    ]
    if len(paths) == 1 and paths[0].is_dir():
        files = [replace(file, path=file.path.partition("/")[2]) for file in files]
    return submission(student, bundle(files, limits))


def _files_at(path: Path, name: str, limits: Allowance) -> Iterator[File]:
    if path.is_dir() or is_archive(name):
        with read_tree(path, sources_sieve(limits)) as inside:
            for file in inside:
                yield _in_memory(f"{name}/{file.path}", file.read and file.read(), file.refusal)
    else:
        yield _in_memory(
            name, read_bytes(path, _most_mib(name, limits)) if is_source(name) else None
        )


def _in_memory(path: str, data: bytes | None, refusal: str | None = None) -> File:
    return File(path, None if data is None else lambda: data, refusal)


def own_work(paths: Sequence[Path], limits: Allowance) -> Submission:
    """What a student names on the command line: sources, folders, a zip, or one built program."""
    for path in paths:
        if not path.exists():
            raise InputError(tr("no such file or folder"), file=str(path))
    first = paths[0].resolve()
    if len(paths) == 1 and first.is_file() and not is_source(first.name):
        data = read_bytes(first, _BUILT_MIB)
        if prebuilt.is_built(first.name, data):
            beside = {
                each.name: read_bytes(each, _BUILT_MIB) for each in prebuilt.companions(first)
            }
            return Submission(student="you", files=beside | {first.name: data}, built=first.name)
    return from_paths("you", [path.resolve() for path in paths], limits)
