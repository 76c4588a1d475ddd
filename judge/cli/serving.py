"""`play` and `serve`."""

import secrets
import webbrowser
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Thread
from typing import Annotated

import typer

from judge.cli.console import show, warn
from judge.cli.grading import engine_for
from judge.cli.options import DEFAULT_DB, Broker, Db, Jobs, Level, Trusted
from judge.cli.worker import broker_url
from judge.errors import InputError
from judge.model import Rules

LOOPBACK = "127.0.0.1"

Port = Annotated[
    int | None,
    typer.Option(min=0, max=65535, help="Default: 8000, or any free one if it is taken."),
]
Host = Annotated[str, typer.Option(help="The address to listen on.")]
Names = Annotated[
    list[str] | None, typer.Option("--name", help="A host name that browsers may use for it.")
]


def _formats(course: Path, first: str | None = None) -> dict[str, Rules]:
    """Those that a pasted output can be in."""
    from judge.problems import folders
    from judge.selfcheck.checking import find_exercise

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
    from judge.web import app

    def ready(address: str) -> None:
        show(f"The playground is at {address}/  (Ctrl-C stops it)")
        if browser:
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    formats = _formats(Path.cwd(), problem)
    kind = next(iter(formats.values())).kind if problem else None
    playground = app.playground_app(formats, [host, *(names or [])], kind)
    app.serve(playground, host, port, ready)


def serve(
    port: Port = None,
    host: Host = LOOPBACK,
    names: Names = None,
    jobs: Jobs = None,
    broker: Broker = None,
    trusted: Trusted = False,
    isolation: Level = None,
    db: Db = DEFAULT_DB,
) -> None:
    """Run the teacher's dashboard. It prints the secret link by which you enter.

    \b
    Example:
      judge serve --port 8000
    """
    from judge.engines.isolation import for_strangers
    from judge.web import app
    from judge.web.desk import Desk

    token = secrets.token_urlsafe(24)
    engine, level = (
        partial(engine_for, isolation, trusted, jobs, broker_url(broker)),
        partial(for_strangers, isolation, trusted),
    )
    desk = Desk(db, engine, level, warn)
    desk.course.refuse_a_subfolder()
    desk.course.stored_names()  # A database that cannot be opened stops it here.

    def ready(address: str) -> None:
        desk.resume()
        if host not in (LOOPBACK, "localhost", "::1"):
            warn("Other machines can reach this, and nothing is encrypted. An SSH tunnel is safer.")
        show(f"Open this link, and keep it secret:\n{address}/enter?token={token}")

    dashboard = app.dashboard_app(_formats(desk.course.folder), desk, token, [host, *(names or [])])
    app.serve(dashboard, host, port, ready)
