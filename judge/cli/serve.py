"""`serve`."""

import secrets
from functools import partial
from typing import Annotated

import typer

from judge.cli.console import show, warn
from judge.cli.grading import engine_for
from judge.cli.options import DEFAULT_DB, Broker, Db, Jobs, Level, Trusted
from judge.cli.play import LOOPBACK, PRIVATE_HOSTS, Host, Names, Port, problems_in
from judge.cli.worker import broker_url
from judge.engines.isolation import for_strangers
from judge.web import server
from judge.web.dashboard.desk import Desk
from judge.web.dashboard.site import dashboard_app


def serve(
    port: Port = None,
    host: Host = LOOPBACK,
    names: Names = None,
    jobs: Jobs = None,
    broker: Broker = None,
    trusted: Trusted = False,
    isolation: Level = None,
    sign_out: Annotated[
        bool, typer.Option("--sign-out", help="Turn away every browser that entered earlier.")
    ] = False,
    db: Db = DEFAULT_DB,
) -> None:
    """Run the teacher's dashboard. It prints the secret link by which you enter.

    \b
    Example:
      judge serve --port 8000
    """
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
        if host not in PRIVATE_HOSTS:
            warn("Other machines can reach this, and nothing is encrypted. An SSH tunnel is safer.")
        show(f"Open this link, and keep it secret:\n{address}/enter?token={token}")

    dashboard = dashboard_app(
        problems_in(desk.course.folder), desk, token, [host, *(names or [])], sign_out
    )
    server.serve(dashboard, host, port, ready)
