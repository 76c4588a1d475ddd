"""The command tree. A command's module is loaded only when it is asked for, so that a student's
`check` does not wait for what the teacher's commands need."""

import os
from collections import UserDict
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from judge.cli.console import show
from judge.model import Isolation
from judge.version import __version__

# A module's name, and the commands in it.
_COMMANDS = {
    "answers": "solve verify",
    "check": "check",
    "copies": "copies",
    "deciding": "policy deduct extend excuse override",
    "doctor": "doctor",
    "grading": "grade regrade pick",
    "kit": "kit",
    "play": "play",
    "portal": "portal",
    "register": "roster withdraw link times",
    "results": "results replay log",
    "returning": "gradebook feedback",
    "serve": "serve",
    "site": "invite activity backup",
    "starter": "starter",
    "worker": "worker",
}
SECTIONS = {
    "For students": "check starter solve verify play doctor",
    "For teachers, to set a problem": "problem case kit",
    "For teachers, to grade a class": "serve roster policy grade results copies gradebook feedback",
    "For teachers, to put something right": (
        "regrade replay extend excuse override deduct pick link times withdraw log"
    ),
    "For whoever runs the students' site or the workers": "portal invite activity backup worker",
}
_PROBLEM_COMMANDS = {
    "problem": "list show new remove",
    "audit": "audit calibrate",
    "exchange": "import export",
}
_CASE_COMMANDS = {"case": "add list show remove", "generate": "generate"}


class _LoadedOnDemand(UserDict[str, Any]):
    """Commands by name. One that is not loaded yet stands here as its module's name."""

    def __getitem__(self, name: str) -> Any:
        if isinstance(self.data[name], str):
            module = import_module(f"judge.cli.{self.data[name]}")
            # `list`, `show` and `import` are taken, so those functions end in an underscore.
            function = getattr(module, f"{name}_", None) or getattr(module, name)
            alone = typer.Typer(add_completion=False, rich_markup_mode=None)
            # Left to itself, the list of commands cuts a summary off at the end of its line.
            alone.command(name, short_help=function.__doc__.partition(".")[0] + ".")(function)
            self.data[name] = typer.main.get_command(alone)
        return self.data[name]


def _group(
    modules: dict[str, str], sections: dict[str, str] | None = None, **settings: Any
) -> typer.Typer:
    names = {name: module for module, line in modules.items() for name in line.split()}

    class Group(TyperGroup):
        def __init__(self, **given: Any) -> None:
            super().__init__(**given)
            self.commands = _LoadedOnDemand(names | dict(self.commands))

        def format_commands(self, ctx: Any, formatter: Any) -> None:
            for title, line in (sections or {"Commands": " ".join(names)}).items():
                rows = [
                    (name, self.commands[name].get_short_help_str(200)) for name in line.split()
                ]
                with formatter.section(title):
                    formatter.write_dl(rows)

    return typer.Typer(cls=Group, no_args_is_help=True, **settings)


app = _group(
    _COMMANDS,
    SECTIONS,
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
    """Grade search assignments: mazes and puzzles.

    \b
    Students:  judge check maze my_maze.cpp
    Teachers:  judge grade maze submissions/
    """
    # These two are also welcome before the command's name.
    for variable, value in (("JUDGE_DB", db), ("JUDGE_ISOLATION", isolation)):
        if value:
            os.environ[variable] = str(value)


def problem() -> None:
    """Make, show, audit, import and export problems.

    \b
    Example:
      judge problem new lab3 --from maze
    """


def case() -> None:
    """Add, generate, list, show and remove a problem's cases.

    \b
    Example:
      judge case add maze my-mazes.txt
    """


app.add_typer(_group(_PROBLEM_COMMANDS, callback=problem), name="problem")
app.add_typer(_group(_CASE_COMMANDS, callback=case), name="case")
