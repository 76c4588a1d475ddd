"""`play`."""

import webbrowser
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import Annotated

import typer

from judge.cli.console import show, warn
from judge.errors import InputError
from judge.kinds import registry
from judge.problems import folders
from judge.problems.problem import Problem
from judge.selfcheck.checking import find_exercise
from judge.web import app

LOOPBACK = "127.0.0.1"
_OPENING = "eight-puzzle"

Port = Annotated[
    int | None,
    typer.Option(min=0, max=65535, help="Default: 8000, or any free one if it is taken."),
]
Host = Annotated[str, typer.Option(help="The address to listen on.")]
Names = Annotated[
    list[str] | None, typer.Option("--name", help="A host name that browsers may use for it.")
]


def problems_in(course: Path, first: str | None = None) -> dict[str, Problem]:
    """Those that the playground offers. It opens on the first."""
    problems = [find_exercise(first, warn).problem] if first else []
    own = [course / "problems" / name for name in folders.names_in(course / "problems")]
    bundled = [folders.BUNDLED / name for name in folders.names_in(folders.BUNDLED)]
    for folder in (*own, *bundled):
        with suppress(InputError):  # One that is being edited need not stop a lecture.
            problems.append(folders.load(folder))
    found: dict[str, Problem] = {}
    for problem in sorted(problems, key=lambda each: not first and each.name != _OPENING):
        found.setdefault(problem.name, problem)
    return found


def play(
    problem: Annotated[
        str | None,
        typer.Argument(help="The kit or the problem to open it on."),
    ] = None,
    port: Port = None,
    host: Host = LOOPBACK,
    names: Names = None,
    browser: Annotated[bool, typer.Option(help="Open it in the browser.")] = True,
) -> None:
    """Open the playground: watch searches solve puzzles and mazes.

    \b
    Example:
      judge play
    """

    def ready(address: str) -> None:
        show(f"The playground is at {address}/  (Ctrl-C stops it)")
        if browser:
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    problems = problems_in(Path.cwd(), problem)
    registry.stage(next(iter(problems.values())).rules)  # It refuses what cannot be played.
    app.serve(app.playground_app(lambda: problems, [host, *(names or [])]), host, port, ready)
