"""`play`."""

import webbrowser
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import Annotated

import typer

from judge.cli.console import show, warn
from judge.errors import InputError
from judge.model import Rules
from judge.problems import folders
from judge.selfcheck.checking import find_exercise
from judge.web import app

LOOPBACK = "127.0.0.1"

Port = Annotated[
    int | None,
    typer.Option(min=0, max=65535, help="Default: 8000, or any free one if it is taken."),
]
Host = Annotated[str, typer.Option(help="The address to listen on.")]
Names = Annotated[
    list[str] | None, typer.Option("--name", help="A host name that browsers may use for it.")
]


def formats_in(course: Path, first: str | None = None) -> dict[str, Rules]:
    """Those that a pasted output can be in."""
    problems = [find_exercise(first, warn).problem] if first else []
    own = [course / "problems" / name for name in folders.names_in(course / "problems")]
    bundled = [
        folders.BUNDLED / name for name in (*folders.CORE, *folders.names_in(folders.BUNDLED))
    ]
    for folder in (*bundled[: len(folders.CORE)], *own, *bundled[len(folders.CORE) :]):
        with suppress(InputError):  # One that is being edited need not stop a lecture.
            problems.append(folders.load(folder))
    formats: dict[str, Rules] = {}
    for problem in problems:
        formats.setdefault(problem.name, problem.rules)
    return formats


def play(
    problem: Annotated[
        str | None,
        typer.Argument(help="A kit or a problem, in whose format you will paste output."),
    ] = None,
    port: Port = None,
    host: Host = LOOPBACK,
    names: Names = None,
    browser: Annotated[bool, typer.Option(help="Open it in the browser.")] = True,
) -> None:
    """Open the playground: watch BFS and A* solve puzzles and mazes.

    \b
    Example:
      judge play
    """

    def ready(address: str) -> None:
        show(f"The playground is at {address}/  (Ctrl-C stops it)")
        if browser:
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    formats = formats_in(Path.cwd(), problem)
    kind = next(iter(formats.values())).kind if problem else None
    playground = app.playground_app(formats, [host, *(names or [])], kind)
    app.serve(playground, host, port, ready)
