"""`problem import`: a folder or an archive becomes a problem of the course."""

import re
import shutil
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from judge.archives.tree import ARCHIVE_SUFFIX, File, Sieve, read_tree
from judge.course.course import Assignment, Course
from judge.errors import InputError
from judge.exchange import kattis_import, pairs
from judge.exchange.package import Package
from judge.files import read_bytes, write_folder
from judge.kinds import registry
from judge.languages.sources import is_litter
from judge.model import MIB
from judge.problems import exported_cases, folders, suite

_LARGEST_FILE = 1024 * MIB
_IS_ONLY_FOR_READERS = re.compile(
    r"(^|/)((problem_)?statement|attachments|solution|submissions|generators|\w*input_\w+s)(/|$)"
    r"|\.(pdf|png|jpe?g|svg|tex|cls|md)$"
)


@dataclass(frozen=True)
class Imported:
    assignment: Assignment
    notes: Sequence[str]


def import_problem(course: Course, path: Path, name: str | None, reseed: bool) -> Imported:
    if not path.exists():
        raise InputError("no such file or folder", file=str(path))
    name = name or ARCHIVE_SUFFIX.sub("", path.resolve().name)
    target = folders.new_folder(course.folder / "problems", name)
    if name in course.stored_names():
        raise InputError(f"the course already has a problem called {name}; give another --name")
    files, skipped = _read(path)
    try:
        package = _as_folder(files, name)
    except InputError as error:
        raise error.in_file(path) from None
    write_folder(target, package.files)
    try:
        cases = exported_cases.read(target)
        (target / exported_cases.FILE).unlink(
            missing_ok=True
        )  # From here on the database owns them.
        assignment = course.take_in(
            target, exported_cases.reseeded(cases) if cases and reseed else cases
        )
    except BaseException as error:
        shutil.rmtree(target)
        with suppress(OSError):
            target.parent.rmdir()
        if isinstance(error, InputError) and error.file:
            raise InputError(
                error.cause, file=str(path / Path(error.file).name), line=error.line
            ) from None
        raise
    return Imported(
        assignment, [*package.notes, *skipped, *(_unchanged(assignment, cases) if reseed else [])]
    )


def _unchanged(assignment: Assignment, before: exported_cases.ExportedCases | None) -> list[str]:
    if registry.has_case_files(assignment.problem.rules):
        return ["An ordinary problem has no recipes, so --reseed changes nothing."]
    old = {each.case.input for each in before.cases} if before else set()
    same = [row for row in assignment.stored_cases if row.case.input in old and not row.case.sample]
    causes = {
        "come from no recipe, so no seed changes them": [r for r in same if not r.origin],
        "came out as before, since their recipes leave little to chance": [
            r for r in same if r.origin
        ],
    }
    return _refilled(assignment, before) + [
        f"These {cause}: {', '.join(row.case.name for row in rows)}."
        for cause, rows in causes.items()
        if rows
    ]


def _refilled(assignment: Assignment, before: exported_cases.ExportedCases | None) -> list[str]:
    """A removed case leaves a gap, and a recipe that fills gaps may find another case for it."""
    thinned = {each.origin for each in before.cases if each.removed} if before else set()
    origins = {each.origin for each in suite.slots(assignment.problem) if each.recipe.fill_gaps}
    names = [row.case.name for row in assignment.stored_cases if row.origin in origins & thinned]
    note = f"These fill gaps anew, and may be like cases that were removed: {', '.join(names)}."
    return [note] if names else []


def _as_folder(files: dict[str, bytes], name: str) -> Package:
    if folders.SETTINGS in files:
        return Package(files)
    read = kattis_import.read if kattis_import.METADATA in files else pairs.read
    return read(files, name)


def _read(path: Path) -> tuple[dict[str, bytes], list[str]]:
    """With a note for each file that cannot be read, and that no grading needs."""
    files, skipped = {}, []
    with read_tree(path, Sieve(lambda name: _LARGEST_FILE, _is_litter)) as found:
        for file in found:
            if (data := file.read() if file.read else _linked(path, file)) is not None:
                files[file.path] = data
            elif file.refusal and _IS_ONLY_FOR_READERS.search(file.path):
                skipped.append(f"Skipped {file.path}, which {file.refusal}.")
            elif file.refusal:
                raise InputError(f"{file.path} {file.refusal}", file=str(path))
    return _unwrapped(files), skipped


def _is_litter(name: str) -> bool:
    return is_litter(name.removesuffix(kattis_import.TIME_LIMIT) + "x")


def _linked(top: Path, file: File) -> bytes | None:
    """Kattis packages share cases between groups by links. One that stays inside is followed."""
    link = top / file.path
    is_inside = file.refusal and link.is_symlink() and link.resolve().is_relative_to(top.resolve())
    return read_bytes(link, _LARGEST_FILE // MIB) if is_inside and link.is_file() else None


def _unwrapped(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Packing a folder puts the folder itself in the archive."""
    while len({name.partition("/")[0] for name in files}) == 1 and all("/" in n for n in files):
        files = {name.partition("/")[2]: data for name, data in files.items()}
    return dict(files)
