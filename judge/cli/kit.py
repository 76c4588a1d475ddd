"""`kit`."""

from pathlib import Path
from typing import Annotated

import typer

from judge.cli.console import show, warn
from judge.cli.options import DEFAULT_DB, Db, Lang, ProblemName, open_course
from judge.course.settings import read_settings
from judge.files import read_bytes, refuse_to_replace, write_file
from judge.messages import Words
from judge.reports import kits, style
from judge.text import printable


def kit(
    problem: ProblemName,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Default: PROBLEM.kit.")
    ] = None,
    install_from: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Where students get the judge: a wheel or a git URL."),
    ] = None,
    lang: Lang = None,
    db: Db = DEFAULT_DB,
) -> None:
    """Write one small file with which students can check their work. It holds no secret.

    \b
    Example:
      judge kit lab3 --output lab3.kit
    """
    words, course = Words.chosen(lang), open_course(db)
    assignment = course.open(problem)
    install_from = install_from or read_settings(course).install_from
    output = output or Path(f"{assignment.problem.name}.kit")
    refuse_to_replace(output, lambda path: b'"kit_version"' in read_bytes(path, 128)[:8192], "kit")
    read_me = kits.read_me(assignment, words, output.name, install_from)
    write_file(output, kits.kit_of(assignment, words, read_me), public=True)
    show(f"Wrote {printable(str(output))}. It tells students:\n\n{style.quoted(read_me, 20, 200)}")
    if not install_from:
        warn("Hand out the judge's wheel with it; in a clone, `pip wheel --no-deps .` makes that.")
    warn(*kits.about_kit(assignment))
