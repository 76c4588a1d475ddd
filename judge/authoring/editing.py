"""Starting a problem, and changing its story, its format and its limits."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any

import tomlkit

from judge.authoring import data_folder
from judge.course.course import Assignment, Course
from judge.errors import InputError
from judge.files import make_folders, write_file
from judge.kinds import registry
from judge.messages import LANGUAGES
from judge.model import Case
from judge.problems import folders, suite
from judge.problems.problem import Problem
from judge.text import numbered
from judge.wording import tr


@dataclass(frozen=True, kw_only=True)
class Edit:
    """Only what is to change."""

    settings: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """By table of `problem.toml`, with "" for its top. None puts a key back to its default."""
    statements: Mapping[str, str] = field(default_factory=dict)
    """By language."""
    source: str | None = None
    """The code of a teacher's own puzzle."""


def available(course: Course) -> dict[str, str]:
    """By name, whether each problem is the course's or a bundled one."""
    own = sorted({*course.stored_names(), *folders.names_in(course.folder / "problems")})
    bundled = (name for name in folders.names_in(folders.BUNDLED) if name not in own)
    return dict.fromkeys(own, "course") | dict.fromkeys(bundled, "bundled")


def originals(course: Course) -> dict[str, Path]:
    """The folders that a problem can begin from: the course's, the bundled ones, and blank ones."""
    own = course.folder / "problems"
    bundled = [*folders.CORE, *folders.names_in(folders.BUNDLED)]
    examples = {kind: Path(registry.example_of(kind) or "") for kind in registry.names()}
    found = {name: own / name for name in folders.names_in(own)}
    found |= {name: folders.BUNDLED / name for name in bundled if name not in found}
    return found | {kind: path for kind, path in examples.items() if path.is_absolute()}


def free_name(course: Course, source: str) -> str:
    """That of the original, unless the course has it already."""
    stored, taken = course.stored_names(), available(course)
    if source in taken and source not in stored:
        return source
    return next(name for name in islice(numbered(source), 1, None) if name not in taken)


def begin(course: Course, source: str, name: str, language: str) -> Assignment:
    """One of the `originals` joins the course: as it is, or under another name as a copy."""
    if name in course.stored_names():
        raise InputError(tr("the course has a problem called {name} already", name=name))
    is_itself = name == source and source in available(course)
    if not is_itself and not course.has_had(name):
        copy(course, source, name, empty=False, language=language)
    return course.open(name)


def copy(course: Course, source: str, name: str, empty: bool, language: str) -> Path:
    """A new folder in the course, from a problem or from the example of a kind."""
    if not (original := course.folder_of(registry.example_of(source) or source)):
        raise InputError(tr("the folder of {name} is gone, so it cannot be copied", name=source))
    return folders.copy(original, course.folder / "problems", name, empty, language)


def take_over(course: Course, assignment: Assignment) -> Path:
    """The problem's folder. One that has none in the course gets it now, as it is stored."""
    if own := data_folder.own_folder(course, assignment):
        return own
    name, parent = assignment.problem.name, course.folder / "problems"
    if not assignment.stored.folder and name in folders.names_in(folders.BUNDLED):
        folders.copy(folders.BUNDLED / name, parent, name, empty=False, language=None)
    _write(parent / name, _stored_files(assignment))
    return parent / name


def stories_of(problem: Problem) -> dict[str, str]:
    """By language. The English one lacks its heading, for which the title stands."""
    stories = {language: problem.statements.get(language, "").strip() for language in LANGUAGES}
    return stories | {"en": re.sub(r"\A# .*\s*", "", stories["en"])}


def drafted(assignment: Assignment, edit: Edit) -> Problem:
    """The problem as the edit would leave it. Nothing is written."""
    files = _stored_files(assignment) | _edited_files(assignment, edit)
    problem = folders.from_contents(files, Path(assignment.problem.name))
    return assignment.policy.applied_to(problem)


def samples_of(draft: Problem, assignment: Assignment) -> list[Case]:
    """Where the format changes, without the samples that were added by hand."""
    is_as_it_was = draft.rules.format == assignment.problem.rules.format
    if is_as_it_was or registry.has_case_files(draft.rules):
        return assignment.samples
    return suite.samples(draft)


def save(course: Course, assignment: Assignment, edit: Edit) -> Assignment:
    """It becomes a revision. If it cannot, the folder's files are put back."""
    drafted(assignment, edit)
    if not (files := _edited_files(assignment, edit)):
        return assignment
    folder = take_over(course, assignment)
    before = {name: (folder / name).read_bytes() for name in files if (folder / name).exists()}
    try:
        _write(folder, files)
        return course.open(assignment.problem.name)
    except Exception:
        _write(folder, before)
        for name in files.keys() - before.keys():
            (folder / name).unlink(missing_ok=True)
        raise


def _stored_files(assignment: Assignment) -> dict[str, bytes]:
    revision = assignment.stored.revision
    return folders.contents_of(revision.problem, revision.source)


def _edited_files(assignment: Assignment, edit: Edit) -> dict[str, bytes]:
    texts = {folders.statement_name(language): text for language, text in edit.statements.items()}
    if any(edit.settings.values()):
        texts[folders.SETTINGS] = _with_settings(assignment.stored.revision.source, edit.settings)
    source_file = registry.kind_type(assignment.problem.rules.kind).source_file
    if source_file and edit.source is not None:
        texts[source_file] = edit.source
    return {name: text.encode() for name, text in texts.items()}


def _with_settings(source: str, settings: Mapping[str, Mapping[str, Any]]) -> str:
    """The teacher's comments stay."""
    document = tomlkit.parse(source)
    for name, values in settings.items():
        for key, value in values.items():
            table: Any = document.setdefault(name, {}) if name else document
            if value is None:
                table.pop(key, None)
            elif isinstance(value, dict):
                table[key] = tomlkit.inline_table()
                table[key].update(value)
            else:
                table[key] = value
    return tomlkit.dumps(document)


def _write(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, data in files.items():
        make_folders((folder / name).parent)
        write_file(folder / name, data)
