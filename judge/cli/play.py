"""`play`."""

import secrets
import webbrowser
from contextlib import suppress
from functools import cache
from pathlib import Path
from threading import Thread
from typing import Annotated

import typer

from judge.cli.console import show, warn
from judge.cli.options import Level
from judge.engines.local import StandingEngine
from judge.errors import InputError
from judge.kinds import registry
from judge.office.own_office import OwnOffice
from judge.problems import folders
from judge.problems.problem import Problem
from judge.sandbox import levels
from judge.selfcheck.checking import find_exercise
from judge.web import server
from judge.web.play_app import playground_app

LOOPBACK = "127.0.0.1"
PRIVATE_HOSTS = (LOOPBACK, "localhost", "::1")
_OPENING = "eight-puzzle"

Port = Annotated[
    int | None,
    typer.Option(min=0, max=65535, help="Default: 8000, or any free one if it is taken."),
]
Host = Annotated[str, typer.Option(help="The address to listen on.")]
Names = Annotated[
    list[str] | None, typer.Option("--name", help="A host name that browsers may use for it.")
]


def problems_in(course: Path, first: Problem | None = None) -> dict[str, Problem]:
    """Those that the playground offers. It opens on the first."""
    problems = [first] if first else []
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
    isolation: Level = None,
) -> None:
    """Open the playground: watch searches at work. With a kit, also check your program there.

    \b
    Examples:
      judge play
      judge play lab3.kit
    """
    exercise, token = find_exercise(problem, warn) if problem else None, secrets.token_hex(20)
    engine = cache(lambda: StandingEngine(levels.choose(isolation), 1))
    office = OwnOffice(exercise, token, engine) if exercise else None
    problems = problems_in(Path.cwd(), exercise.problem if exercise else None)

    def ready(address: str) -> None:
        show(f"The playground is at {address}/  (Ctrl-C stops it)")
        if office:
            show(f"To check your program, open this secret link:\n{address}/enter#{token}")
        # Other users can read a command line, so the browser is never given the secret.
        if browser and (not exercise or registry.stage_type(exercise.problem.rules)):
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    app = playground_app(lambda: problems, [host, *(names or [])], office)
    server.serve(app, host, port, ready)
