"""What the shell offers for an argument. It stores nothing, and says nothing of a fault."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from judge.errors import InputError, JudgeFault

if TYPE_CHECKING:
    from judge.course.course import Assignment, Course


def problems(incomplete: str) -> list[str]:
    from judge.problems import folders

    names = folders.names_in(Path("problems")) + folders.names_in(folders.BUNDLED)
    return _starting_with(incomplete, names)


def students(context: typer.Context, incomplete: str) -> list[str]:
    from judge.marking.register import read_register

    stored = _stored(context)
    return _starting_with(incomplete, read_register(*stored).students if stored else ())


def cases(context: typer.Context, incomplete: str) -> list[str]:
    stored = _stored(context)
    return _starting_with(incomplete, stored[1].case_ids if stored else ())


def _stored(context: typer.Context) -> "tuple[Course, Assignment] | None":
    from judge.course.course import Course

    course = Course(Path(context.params["db"]), notify=lambda text: None)
    with suppress(InputError, JudgeFault, OSError):
        for each in course.assignments():
            if each.problem.name == context.params.get("problem"):
                return course, each
    return None


def _starting_with(incomplete: str, names: Iterable[str]) -> list[str]:
    """The shell splits the list at spaces, and an id may come from a student's file name."""
    plain = (name for name in dict.fromkeys(names) if re.fullmatch(r"[\w.@+-]+", name))
    return [name for name in plain if name.startswith(incomplete)]
