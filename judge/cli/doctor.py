"""`doctor`."""

import sys

import msgspec
import typer

from judge.cli.console import Exit, progress, show, show_json
from judge.cli.options import Json, Level
from judge.reports import style
from judge.reports.style import paragraphs
from judge.selfcheck.doctor import examine

_YES, _NO = style.paint("yes", "green"), style.paint("no", "red")


def doctor(as_json: Json = False, isolation: Level = None) -> None:
    """Test each isolation level and each language, and say how to get what is missing.

    \b
    Example:
      judge doctor
    """
    with progress("Testing"):
        found = examine(isolation)
    if as_json:
        show_json(msgspec.to_builtins(found))
    else:
        levels = (
            (each.level, _YES if each.works else _NO, each.problem or "; ".join(each.caveats))
            for each in found.levels
        )
        languages = (
            (each.name, _YES if each.works else _NO, each.problem or each.version)
            for each in found.languages
        )
        commands = "".join(f"\n  {line}" for line in found.install_without_root)
        show(
            paragraphs(
                style.table(("isolation", "works", "limits"), levels, "<<<"),
                style.table(("language", "works", "toolchain"), languages, "<<<"),
                f"Programs run at level {found.isolation}.",
                f"To get what is missing without root, from conda-forge:{commands}"
                if commands and sys.platform == "linux"
                else None,
            )
        )
    if not any(each.works for each in found.languages):
        raise typer.Exit(Exit.JUDGE_FAILED)
