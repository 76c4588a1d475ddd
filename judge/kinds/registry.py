"""Finding a kind by its name. A kind is loaded only when a problem needs it."""

import pkgutil
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from judge.errors import InputError
from judge.kindbase.kind import Kind
from judge.kindbase.search_kind import AnyKind, SearchKind
from judge.model import Rules
from judge.wording import tr

if TYPE_CHECKING:
    from judge.diagnosis.catalogue import Catalogue
    from judge.kindbase.stage import Stage

FOR_IMPORTS = "ordinary"
"""The kind of a problem that another judge's package brings."""
_STORED_AS = {"tiles": "puzzle"}
"""Where `problem.toml` and the database do not call a kind by its module's name."""
_INNER = {"heuristic": "tiles.heuristic"}
"""A kind that is built on another lies in that one's folder."""


@cache
def _modules() -> dict[str, str]:
    found = (each.name for each in pkgutil.iter_modules([str(Path(__file__).parent)]))
    return {
        _STORED_AS.get(name, name.replace("_", "-")): name
        for name in found
        if name != "registry" and name[0] != "_"
    } | _INNER


def names() -> list[str]:
    return list(_modules())


def folder_of(name: str) -> Path:
    return Path(__file__).parent.joinpath(*_modules()[name].split("."))


@cache
def _defined(name: str, part: str, base: type) -> Any:
    """The subclass of `base` that one file of a kind's folder defines, if there is that file."""
    if not (folder_of(name) / f"{part}.py").exists():
        return None
    return _subclass_in(f"judge.kinds.{_modules()[name]}.{part}", base)


def _subclass_in(module: str, base: type) -> Any:
    classes = (each for each in vars(import_module(module)).values() if isinstance(each, type))
    [found] = (each for each in classes if issubclass(each, base) and each.__module__ == module)
    return found


@cache
def kind_type(name: str) -> type[Kind]:
    if name not in _modules():
        raise InputError(tr("this release has no kind of problem called {name}", name=name))
    own: type[Kind] | None = _defined(name, "kind", Kind)
    if own:
        return own
    from judge.kindbase.puzzle_kind import PuzzleKind
    from judge.puzzle import Puzzle

    in_a_folder = _defined(name, "puzzle", Puzzle)
    puzzle_type = in_a_folder or _subclass_in(f"judge.kinds.{_modules()[name]}", Puzzle)
    members = {"puzzle_type": puzzle_type, "name": name if in_a_folder else ""}
    return type(f"{puzzle_type.__name__}Kind", (PuzzleKind,), members)


def kind_of(rules: Rules) -> Kind:
    return _kind_for(rules.kind, msgspec.convert(rules.format, kind_type(rules.kind).format_type))


@cache
def _kind_for(name: str, format: Any) -> Kind:
    return kind_type(name).for_format(format)


def is_search(rules: Rules) -> bool:
    """Whether the judge can solve it, and so draw it and explain a failure."""
    return issubclass(kind_type(rules.kind), SearchKind)


def has_case_files(rules: Rules) -> bool:
    """Whether its cases are files in the problem's folder, and do not come from recipes."""
    return not is_search(rules)


def search_kind(rules: Rules) -> AnyKind:
    kind = kind_of(rules)
    if not isinstance(kind, SearchKind):
        raise InputError(tr("this needs a maze or a puzzle, and the problem is an ordinary one"))
    return kind


def catalogue(rules: Rules) -> "Catalogue":
    """The mistakes of a search kind."""
    return _catalogue_for(rules.kind, search_kind(rules))


@cache
def _catalogue_for(name: str, kind: AnyKind) -> "Catalogue":
    # These are slow to load, and a right program needs none.
    from judge.diagnosis.catalogue import Catalogue
    from judge.diagnosis.puzzles import PuzzleMistakes

    return (_defined(name, "mistakes", Catalogue) or PuzzleMistakes).for_kind(kind)


def stage_type(rules: Rules) -> "type[Stage[Any]] | None":
    """How the playground shows it, if it can."""
    from judge.kindbase.stage import PuzzleStage, Stage

    return _defined(rules.kind, "stage", Stage) or (PuzzleStage if is_search(rules) else None)


def stage(rules: Rules) -> "Stage[Any]":
    if not (found := stage_type(rules)):
        raise InputError(tr("this needs a maze or a puzzle, and the problem is an ordinary one"))
    return found(kind_of(rules))


def family_of(rules: Rules) -> str:
    """For a list of problems: the kind whose view draws it, or else one of two catch-alls."""
    found = stage_type(rules)
    return (found.view or "other-puzzle") if found else FOR_IMPORTS


def example_of(name: str) -> str | None:
    """The bundled problem to start from, where `name` is a kind's."""
    return kind_type(name).example if name in _modules() else None
