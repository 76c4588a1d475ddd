"""The command tree."""

import os
from pathlib import Path
from typing import Annotated

import typer

from judge.cli import (
    answers,
    case,
    check,
    deciding,
    doctor,
    grading,
    problem,
    register,
    results,
    returning,
    serving,
    worker,
)
from judge.cli.console import show
from judge.model import Isolation
from judge.version import __version__

app = typer.Typer(
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(wanted: bool) -> None:
    if wanted:
        show(f"judge {__version__}")
        raise typer.Exit


@app.callback()
def judge(
    db: Annotated[Path | None, typer.Option(hidden=True)] = None,
    isolation: Annotated[Isolation | None, typer.Option(hidden=True)] = None,
    version: Annotated[
        bool,
        typer.Option("--version", "-V", callback=_show_version, help="Show the version and exit."),
    ] = False,
) -> None:
    """Grade search assignments: mazes and sliding puzzles.

    \b
    Students:  judge check maze my_maze.cpp
    Teachers:  judge grade maze submissions/
    """
    # These two are also welcome before the command's name.
    for variable, value in (("JUDGE_DB", db), ("JUDGE_ISOLATION", isolation)):
        if value:
            os.environ[variable] = str(value)


for command in (
    check.check,
    answers.solve,
    answers.verify,
    doctor.doctor,
    serving.play,
    check.kit,
    register.roster,
    deciding.policy,
    grading.grade,
    results.results,
    grading.pick,
    register.withdraw,
    register.link,
    register.times,
    grading.regrade,
    results.replay,
    deciding.extend,
    deciding.excuse,
    deciding.override,
    deciding.deduct,
    results.log,
    returning.gradebook,
    returning.feedback,
    serving.serve,
    worker.worker,
):
    app.command()(command)
app.add_typer(problem.app, name="problem")
app.add_typer(case.app, name="case")

# Left to itself, the list of commands cuts a summary off at the end of its line.
for group in (app, problem.app, case.app):
    for each in group.registered_commands:
        each.short_help = (each.callback.__doc__ or "").partition(".")[0] + "."
