"""A class's download as hand-ins. Every file in it ends up somebody's or is listed as nobody's."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path

from msgspec import Struct

from judge.archives.tree import ARCHIVE_SUFFIX, MOST_DEPTH, File, Sieve, read_tree
from judge.errors import InputError
from judge.intake import layouts
from judge.intake.files import Bundle, bundle, sources_sieve
from judge.intake.layouts import Claim, Folder, Sender
from judge.intake.people import Person, match_senders
from judge.languages.sources import is_litter, is_source
from judge.model import MIB, Allowance, Layout
from judge.wording import english, tr

_NOBODYS = re.compile(r"(?i)thumbs\.db|desktop\.ini|readme(\.md|\.txt)?|index\.html|judge\.db.*")
_LARGEST_METADATA = 256 * MIB


class Unassigned(Struct, frozen=True):
    path: str
    reason: str


@dataclass
class Delivery:
    """One attempt of one sender, as it lies in the download."""

    claim: Claim
    entries: list[str] = field(default_factory=list)
    files: list[File] = field(default_factory=list)
    """By the paths that the student gave them."""

    def bundle(self, limits: Allowance) -> Bundle:
        return bundle(self.files, limits)


@dataclass(frozen=True)
class Download:
    layout: Layout
    deliveries: Sequence[Delivery]
    unassigned: Sequence[Unassigned]
    is_folder: bool


@dataclass(frozen=True)
class _Level:
    prefix: str
    folder: Folder
    nobodys: Sequence[str]
    is_nameless: bool = False
    """Its one entry is the download itself, and so is in no file's path."""


@contextmanager
def open_download(
    path: Path, limits: Allowance, layout: Layout | None = None, known: Sequence[Person] = ()
) -> Iterator[Download]:
    """The `known` students tell one student's folder from a class's."""
    advice = tr("give the download, or a folder with a file or subfolder per student")
    if not path.exists():
        raise InputError(tr("no such file or folder; {advice}", advice=advice), file=str(path))
    with read_tree(path, _sieve(limits)) as files:
        top = _level("", path.resolve().name, files)
        try:
            found, levels = _recognise(top, layout, path.is_dir(), known)
            deliveries, taken = _deliveries(found, levels)
        except InputError as error:
            raise error.in_file(path) from None
        if not deliveries:
            raise InputError(
                tr("there are no {layout} hand-ins in it", layout=layout)
                if layout
                else tr("there are no student hand-ins in it"),
                file=str(path),
            )
        rest = [file for file in files if id(file) not in taken]
        yield Download(
            found,
            deliveries,
            [Unassigned(file.path, _why_nobodys(file)) for file in rest],
            path.is_dir(),
        )


def _sieve(limits: Allowance) -> Sieve:
    sources = sources_sieve(limits)

    def largest(path: str) -> int:
        name = path.rpartition("/")[2]
        if name == layouts.GRADESCOPE_METADATA:
            return _LARGEST_METADATA
        return MIB if layouts.BLACKBOARD_RECEIPT.fullmatch(name) else sources.largest(path)

    return replace(sources, largest=largest, takes_lone_files=True)


def _level(prefix: str, name: str, files: Sequence[File]) -> _Level:
    entries: dict[str, list[File]] = {}
    subfolders = set()
    for file in files:
        entry, slash, _ = file.path[len(prefix) :].partition("/")
        entries.setdefault(entry, []).append(file)
        subfolders.add(entry if slash else "")
    nobodys = [
        each
        for each in entries
        if not each
        or is_litter(f"{each}/file" if each in subfolders else each)
        or _NOBODYS.fullmatch(each)
        or "\\" in each
    ]
    kept = {each: entries[each] for each in sorted(entries.keys() - nobodys)}
    return _Level(prefix, Folder(name, kept, frozenset(subfolders & kept.keys())), nobodys)


def _below(level: _Level) -> list[_Level]:
    folder = level.folder
    return [
        _level(f"{level.prefix}{name}/", name, folder.entries[name])
        for name in sorted(folder.subfolders)
    ]


def _recognise(
    top: _Level, wanted: Layout | None, is_folder: bool, known: Sequence[Person]
) -> tuple[Layout, list[_Level]]:
    """The layout, and the folders in which its entries lie: a download may be wrapped in more."""
    levels = [top]
    for _ in range(MOST_DEPTH):
        for layout in layouts.READERS:
            if wanted in (None, layout) and _fits(layout, levels, insisted=bool(wanted)):
                return layout, levels
        if any(is_source(name) for level in levels for name in level.folder.entries):
            break
        levels = [each for level in levels for each in _below(level)]
    if wanted not in (None, Layout.FOLDER):
        return wanted or Layout.FOLDER, []
    return Layout.FOLDER, [_unwrapped(top, is_folder, known)]


def _fits(layout: Layout, levels: Sequence[_Level], insisted: bool) -> bool:
    counts = [len(dict(layouts.READERS[layout](level.folder))) for level in levels]
    if insisted:
        return any(counts)
    fitting = sum(
        2 * count >= len(level.folder.entries) and count > 0
        for level, count in zip(levels, counts, strict=True)
    )
    # Several folders with one such entry each are more likely students' own.
    return 2 * fitting > len(levels) and (len(levels) == 1 or sum(counts) >= 2 * len(levels))


def _unwrapped(top: _Level, is_folder: bool, known: Sequence[Person]) -> _Level:
    """The level whose entries are students. Packing a folder puts that folder in the archive."""
    levels = [top]
    while len(levels[-1].folder.entries) == 1 and (below := _below(levels[-1])):
        levels.append(below[0])
    for level in levels:
        if _names_somebody([claim.sender for _, claim in layouts.plain(level.folder)], known):
            return level
    name = ARCHIVE_SUFFIX.sub("", top.folder.name)
    if _names_somebody([Sender(Layout.FOLDER, name)], known):
        return _as_one_student(top, name)
    for level, below_it in () if is_folder else pairwise(levels):
        inner = below_it.folder
        students = {claim.sender for _, claim in layouts.plain(inner)}
        is_project = any(re.fullmatch(r"(?i)src|.*\.(h|hpp|sln)", name) for name in inner.entries)
        if is_project or len(students) < 2 and not inner.subfolders:
            return level
    return top if is_folder else levels[-1]


def _names_somebody(senders: Sequence[Sender], known: Sequence[Person]) -> bool:
    return bool(senders and match_senders(senders, known))


def _as_one_student(top: _Level, student: str) -> _Level:
    """The download as if all of it lay in a folder named after the student."""
    files = [file for each in top.folder.entries.values() for file in each]
    return _Level("", Folder("", {student: files}, frozenset([student])), [], is_nameless=True)


def _deliveries(layout: Layout, levels: Sequence[_Level]) -> tuple[list[Delivery], set[int]]:
    """The deliveries, and the `id()` of each file that belongs to one."""
    found: dict[tuple[str, str, bool | None], Delivery] = {}
    taken: set[int] = set()
    for level in levels:
        for entry, claim in layouts.READERS.get(layout, layouts.plain)(level.folder):
            # Canvas flags an attempt's files alike, so a mix comes of two downloads in one folder.
            attempt = claim.sender.id, claim.attempt, claim.late
            delivery = found.setdefault(attempt, Delivery(claim))
            delivery.claim = max(delivery.claim, claim, key=lambda each: each.serial or 0)
            delivery.entries.append(level.prefix + entry)
            files = level.folder.entries[entry]
            lead = "" if level.is_nameless else level.prefix + entry
            taken.update(map(id, files))
            for file in () if claim.is_receipt else files:
                own = (claim.name + file.path[len(lead) :]).lstrip("/")
                is_lone_file = file.path == lead
                delivery.files += [replace(file, path=own or entry)] if own or is_lone_file else []
    return _without_late_twins(sorted(found.values(), key=_in_time_order)), taken


def _in_time_order(delivery: Delivery) -> tuple[str, str, bool]:
    claim = delivery.claim
    when = claim.time.isoformat() if claim.time else claim.attempt
    return claim.sender.id, when, bool(claim.late)


def _without_late_twins(deliveries: Sequence[Delivery]) -> list[Delivery]:
    """An upload that is there both with `LATE` and without was once on time."""
    timely = {(e.claim.sender.id, e.claim.serial) for e in deliveries if not e.claim.late}
    return [
        each
        for each in deliveries
        if not (each.claim.late and (each.claim.sender.id, each.claim.serial) in timely)
    ]


def _why_nobodys(file: File) -> str:
    name = file.path.rpartition("/")[2]
    if file.refusal:
        return english("it {error}", error=file.refusal)
    if is_litter(file.path + ("" if name else "file")):
        return "litter"
    if _NOBODYS.fullmatch(name) or name == layouts.GRADESCOPE_METADATA:
        return english("no student's work")
    return english("its name points to no student")
