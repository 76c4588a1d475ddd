"""Which language a hand-in is in, which file starts it, and what belongs with that file."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath

from judge.languages.catalogue import Language, languages
from judge.languages.families.source import Source
from judge.languages.sources import (
    by_true_name,
    is_litter,
    is_source,
    sources_in,
    true_name,
    without_copy_number,
)
from judge.model import Status
from judge.text import some
from judge.wording import english


class NoProgram(Exception):
    def __init__(self, status: Status, reason: str) -> None:
        super().__init__(reason)
        self.status = status


@dataclass(frozen=True)
class Project:
    entry: Source
    sources: tuple[Source, ...]
    """Every file of its language, headers included."""
    notes: Sequence[str] = ()
    rivals: Sequence[str] = ()
    """The programs that were passed over only because this one is called `main`."""
    is_one_of_several: bool = False
    """Some other program was passed over, for whatever reason."""
    called: Source | None = None
    """Where the entry is a driver, the student's file that it calls."""
    supplied: tuple[Source, ...] = ()
    """The driver's files."""

    @property
    def own_entry(self) -> Source:
        return self.called or self.entry

    def own(self, sources: Iterable[Source]) -> list[Source]:
        return [each for each in dict.fromkeys(sources) if each not in self.supplied]

    @property
    def language(self) -> Language:
        return self.entry.language

    @cached_property
    def used(self) -> list[Source]:
        found = list(dict.fromkeys([self.entry, self.own_entry]))
        for source in found:
            found += [
                each for each in dict.fromkeys(source.uses(self.sources)) if each not in found
            ]
        return found

    @cached_property
    def compiled(self) -> list[Source]:
        """The files to hand to the compiler."""
        helpers = [each for each in self.sources if each in self.used or not each.starts_program]
        return self.entry.compiled(self.used, self._without_backups(helpers))

    def _without_backups(self, sources: list[Source]) -> list[Source]:
        """Leave out exact copies, and namesakes that lie beside another copy of the program."""
        home = self.entry.path.parent
        elsewhere = {each.path.parent for each in self.sources if each.starts_program} - {home}
        kept: list[Source] = []
        for source in sorted(
            sources, key=lambda each: (each != self.entry, each.path.parent in elsewhere)
        ):
            namesakes = [each for each in kept if each.path.name == source.path.name]
            is_backup = namesakes and source.path.parent in elsewhere
            if not is_backup and all(each.data != source.data for each in namesakes):
                kept.append(source)
        return kept


def detect(files: Mapping[str, bytes], offered: Sequence[Language] = ()) -> Project:
    """Files in a language that is not `offered` are passed over. Without any, all are offered."""
    renames, offered = _renames(files), offered or list(languages().values())
    renamed = {renames.get(path, path): data for path, data in files.items()}
    by_language = _sources_by_language(renamed, offered)
    if not by_language:
        raise NoProgram(Status.UNREADABLE, nothing_to_build(files, offered))
    everything = [Project(each, tuple(sources)) for sources in by_language for each in sources]
    # Without any entry point the compiler is left to say what is wrong.
    candidates = [each for each in everything if each.entry.starts_program] or [
        next(each for each in everything if each.entry.path.suffix in each.language.suffixes)
    ]
    distinct = list({each.entry.data: each for each in reversed(candidates)}.values())[::-1]
    roots = narrowed(distinct, lambda each: not _is_used_by_another(each, distinct))
    likely = narrowed(narrowed(roots, _reads_input), _is_no_side_program)
    left = narrowed(likely, _is_called_main)
    if len(left) > 1:
        raise several_programs(str(each.entry.path) for each in left)
    if not _reads_input(left[0]) and (barred := _barred_program(renamed, offered)):
        raise NoProgram(Status.UNREADABLE, _not_taken(barred.path.name, barred.language, offered))
    passed_over = [str(each.entry.path) for each in roots if each is not left[0]]
    notes = (
        [
            english(
                "took {path} and not {passed_over}",
                path=left[0].entry.path,
                passed_over=some(passed_over, 8),
            )
        ]
        if passed_over
        else []
    )
    notes += [
        english("took {path} as {name}", path=path, name=PurePosixPath(own).name)
        for path, own in renames.items()
    ]
    rivals = [str(each.entry.path) for each in likely if each is not left[0]]
    return Project(left[0].entry, left[0].sources, notes, rivals, bool(passed_over))


def _barred_program(files: Mapping[str, bytes], offered: Sequence[Language]) -> Source | None:
    """One that reads input, in a language that is not offered."""
    barred = (each for each in languages().values() if each not in offered)
    projects = (Project(e, (e,)) for language in barred for e in sources_in(files, language))
    return next((e.entry for e in projects if e.entry.starts_program and _reads_input(e)), None)


def _not_taken(name: str, language: Language, offered: Sequence[Language]) -> str:
    known = ", ".join(each.name for each in offered)
    return english(
        "{name} is {name2}, and this problem takes only {known}",
        name=name,
        name2=language.name,
        known=known,
    )


def several_programs(paths: Iterable[str]) -> NoProgram:
    return NoProgram(
        Status.AMBIGUOUS, english("there are several programs: {paths}", paths=some(paths, 8))
    )


def _renames(files: Mapping[str, bytes]) -> dict[str, str]:
    """The files that gained a number on the way, where another file needs their old name."""
    renames: dict[str, str] = {}
    for path in filter(is_source, files):
        own = without_copy_number(path)
        if own in files or own in renames.values():
            continue
        stem, numbered = (PurePosixPath(each).stem.encode() for each in (own, path))
        others = b"\n".join(data for other, data in files.items() if other != path)
        if re.search(rb"\b%s\b" % re.escape(stem), others) and numbered not in others:
            renames[path] = own
    return renames


def with_helpers(chosen: Sequence[str], files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The chosen files, and those of the rest that they include or import."""
    if len(chosen) == len(files):
        return dict(files)
    renames = _renames(files)
    handed_as = {renames.get(path, path): path for path in files}
    originals = {name: handed_as[path] for name, path in by_true_name(handed_as).items()}
    wanted = set(chosen)
    renamed = {renames.get(path, path): data for path, data in files.items()}
    for sources in _sources_by_language(renamed, languages().values()):
        pending = [each for each in sources if originals[str(each.path)] in chosen]
        for source in pending:
            used = source.uses(sources)
            # A header's code is in the file of the same name, which nothing includes.
            used += [
                each
                for each in sources
                if each.path.with_suffix("") == source.path.with_suffix("")
                and not each.starts_program
            ]
            pending += [each for each in dict.fromkeys(used) if each not in pending]
        wanted.update(originals[str(each.path)] for each in pending)
    return {path: data for path, data in files.items() if path in wanted}


def _sources_by_language(
    files: Mapping[str, bytes], offered: Iterable[Language]
) -> list[list[Source]]:
    found = {language.id: sources_in(files, language) for language in offered}
    present = [
        id
        for id, sources in found.items()
        if any(each.path.suffix in each.language.suffixes for each in sources)
    ]
    if "cpp" in present and "c" in present:
        # A .c file is part of a C++ program unless it has a main of its own.
        found["c"] = [
            each for each in found["c"] if each.path.suffix != ".c" or each.starts_program
        ]
        found["cpp"] = [e for e in found["cpp"] if e.path.suffix != ".c" or not e.starts_program]
    return [found[id] for id in present]


def nothing_to_build(files: Mapping[str, bytes], offered: Sequence[Language]) -> str:
    names = [PurePosixPath(path).name for path in files if not is_litter(path)]
    known = ", ".join(language.name for language in offered)
    for name in names:
        for language in languages().values():
            if PurePosixPath(true_name(name)).suffix in language.suffixes:
                return _not_taken(name, language, offered)
    cause = english("no source file in {known}", known=known)
    if names:
        return english("{cause}; there is {names}", cause=cause, names=some(names, 5))
    return cause


def narrowed(projects: list[Project], keep: Callable[[Project], bool]) -> list[Project]:
    return projects if len(projects) == 1 else list(filter(keep, projects)) or projects


def _is_used_by_another(project: Project, projects: list[Project]) -> bool:
    others = (each for each in projects if each is not project and _is_no_side_program(each))
    return any(project.entry in other.used for other in others)


def _is_no_side_program(project: Project) -> bool:
    return not project.entry.is_side_program


def _reads_input(project: Project) -> bool:
    return any(re.search(project.language.reads_input, each.code) for each in project.used)


def _is_called_main(project: Project) -> bool:
    return project.entry.path.stem.lower().strip("_") == "main"
