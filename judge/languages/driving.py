"""A student's functions with the teacher's driver, as one program.

The driver shares the student's process. So it writes answers and traces, which the checker then
verifies, and nothing that it writes can be a verdict.
"""

import re
import sys
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import PurePosixPath

import msgspec

from judge.languages.build import build
from judge.languages.catalogue import Language, languages
from judge.languages.compiling import Site
from judge.languages.detect import NoProgram, Project, narrowed, nothing_to_build, several_programs
from judge.languages.families.source import Source
from judge.languages.program import Build
from judge.languages.repairs import Repair, errors_in
from judge.languages.sources import sources_in
from judge.model import Driver, Rules, Status
from judge.text import some
from judge.wording import english

ANSWER_FILE = "answer.txt"
"""Where a driver writes, so that a student's prints do not disturb it."""


def in_language(texts: Mapping[str, str], language: Language) -> list[Source]:
    """Those of a driver's files, or of its starters, that belong to one language."""
    found = sources_in({name: text.encode() for name, text in texts.items()}, language)
    others = {e for each in languages().values() if each != language for e in each.suffixes}
    own = [each for each in found if each.path.suffix not in others]
    return own if any(each.path.suffix in language.suffixes for each in own) else []


def with_driver(driver: Driver | None) -> list[Language]:
    return [e for e in languages().values() if not driver or in_language(driver.files, e)]


def offered(rules: Rules) -> list[Language]:
    return [e for e in with_driver(rules.driver) if e.id in (rules.languages or languages())]


def signature(driver: Driver, language: Language, function: str) -> str | None:
    """As the starter has it."""
    for starter in in_language(driver.starters, language):
        if head := starter.definition(function):
            return " ".join(starter.text[head.start() : head.end()].split())
    return None


def driven(files: Mapping[str, bytes], driver: Driver, wanted: Sequence[Language]) -> Project:
    chosen, passed_over = _chosen(files, driver, wanted)
    called, notes = chosen.entry, list[str]()
    theirs = [e for e in chosen.sources if e in chosen.used or not _defined([e], driver)]
    ours = in_language(driver.files, chosen.language)
    built_as = called.path.with_suffix(called.build_path.suffix)
    if built_as.name in driver.files or not _is_free_name(built_as):
        theirs.remove(called)
        called = replace(called, path=called.path.with_stem("student_code"))
        theirs.append(called)
    heads = filter(None, map(called.definition, driver.functions))
    at = next((each.end() for each in heads), 0)
    supplied = [
        replace(
            e, path=called.path.with_name(e.path.name), data=called.called_from(e.text, at).encode()
        )
        for e in ours
    ]
    taken = {each.path for each in supplied}
    notes += [
        english("took the driver's {name}", name=e.path.name) for e in theirs if e.path in taken
    ]
    notes += (
        [
            english(
                "took {path} and not {passed_over}",
                path=chosen.entry.path,
                passed_over=some(passed_over, 8),
            )
        ]
        if passed_over
        else []
    )
    sources = (*(each for each in theirs if each.path not in taken), *supplied)
    return Project(
        main_of(supplied), sources, notes, (), bool(passed_over), called, tuple(supplied)
    )


def _is_free_name(path: PurePosixPath) -> bool:
    """Whether a driver can name the file, and it hides no module that the driver imports."""
    is_taken = path.suffix == ".py" and path.stem in (*sys.stdlib_module_names, "judge_driver")
    return bool(re.fullmatch(r"[A-Za-z_]\w*", path.stem)) and not is_taken


def main_of(driver_files: Sequence[Source]) -> Source:
    """The one that starts the program. A Python driver's is the one that no other imports."""
    units = [each for each in driver_files if each.path.suffix in each.language.suffixes]
    starting = [each for each in units if re.search(each.language.entry, each.code)] or units
    used = {other for each in starting for other in each.uses(driver_files)}
    return next((each for each in starting if each not in used), starting[0])


def _defined(sources: Sequence[Source], driver: Driver) -> set[str]:
    return {name for name in driver.functions if any(e.definition(name) for e in sources)}


def _chosen(
    files: Mapping[str, bytes], driver: Driver, wanted: Sequence[Language]
) -> tuple[Project, list[str]]:
    """The file that has most of the functions, and the paths of others that have as many."""
    groups = [tuple(sources_in(files, language)) for language in wanted]
    found = [
        Project(e, each) for each in groups for e in each if e.path.suffix in e.language.suffixes
    ]
    if not found:
        raise NoProgram(Status.UNREADABLE, nothing_to_build(files, wanted))
    untouched = {tuple(text.split()) for text in driver.starters.values()}

    def rank(each: Project) -> tuple[int, ...]:
        is_written = tuple(each.entry.text.split()) not in untouched
        reached, own = (len(_defined(e, driver)) for e in (each.used, [each.entry]))
        return bool(reached), is_written, reached, own

    ranks = list(map(rank, found))
    best = [each for each, its in zip(found, ranks, strict=True) if its == max(ranks)]
    best = list({each.entry.data: each for each in reversed(best)}.values())[::-1]
    named = narrowed(best, lambda each: each.entry.path.name in driver.starters)
    if not all(max(ranks)[:2]):  # None of them is an attempt, so it is no matter which is taken.
        return named[0], []
    if named[1:]:
        raise several_programs(str(each.entry.path) for each in named)
    return named[0], [str(each.entry.path) for each in best if each is not named[0]]


def build_driven(project: Project, site: Site, retries: Sequence[Repair]) -> Build:
    """Where the driver cannot call a function, it is built again without the lines that name it."""
    driver, done = site.rules.driver, build(project, site, retries)
    assert driver
    if done.program or not (blamed := _blamed(project, driver, done.log)):
        return done
    defined = _defined(project.own(project.used), driver)
    unusable = {name: "misfit" if name in defined else "missing" for name in blamed}
    if unusable.keys() != driver.functions.keys():
        other = replace(site, folder=site.folder.with_name("fewer"))
        if (fewer := build(_without(project, unusable), other, retries)).program:
            done = msgspec.structs.replace(fewer, log=done.log)
    return msgspec.structs.replace(done, unusable=unusable)


def _blamed(project: Project, driver: Driver, log: str) -> list[str]:
    """The functions at whose calls the build fails, if it fails nowhere in the student's files."""
    errors = "\n".join(errors_in(log))
    if any(_lines_in(errors, each.build_path) for each in project.own(project.sources)):
        return []
    lines = dict(enumerate(project.entry.code.split("\n"), start=1))
    failing = [lines.get(number, "") for number in _lines_in(errors, project.entry.build_path)]
    failing += re.findall(r'(?m)(?:undefined reference to .|^ +"_?)(\w+)', log)
    return [name for name in driver.functions if re.search(rf"\b{name}\b", " ".join(failing))]


def _lines_in(errors: str, path: PurePosixPath) -> list[int]:
    return list(map(int, re.findall(rf"(?<![\w.-]){re.escape(path.name)}[:(](\d+)", errors)))


def _without(project: Project, functions: Collection[str]) -> Project:
    text = re.sub(rf"(?m)^.*\b({'|'.join(functions)})\b.*", "", project.entry.text)
    entry = replace(project.entry, data=text.encode())
    sources, supplied = (
        tuple(entry if each == project.entry else each for each in group)
        for group in (project.sources, project.supplied)
    )
    return replace(project, entry=entry, sources=sources, supplied=supplied)
