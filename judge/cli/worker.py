"""`worker`, and how every command comes by the broker's URL."""

import os
import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Annotated

import typer

from judge.cli.console import warn
from judge.cli.options import Broker, Jobs, Level
from judge.engines.local import all_cores
from judge.errors import InputError
from judge.model import Isolation
from judge.sandbox import levels


def broker_url(typed: str | None) -> str | None:
    """It leaves the environment, so that no process of ours inherits a password."""
    secret = os.environ.pop("JUDGE_BROKER", None)
    if typed and ("@" in typed or "password=" in typed):
        raise InputError(
            "other users can read a command line; put a password's URL in JUDGE_BROKER"
        )
    return typed or secret or None


@contextmanager
def needing_workers_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise InputError(
            f"remote workers need {error.name}; install the judge's extra `workers`"
        ) from None


def worker(
    broker: Broker = None,
    jobs: Jobs = None,
    name: Annotated[str | None, typer.Option(help="For the reports. Default: the host's.")] = None,
    isolation: Level = None,
) -> None:
    """Grade for `judge grade --broker` on another machine, until Ctrl-C.

    \b
    Example:
      judge worker --broker redis://127.0.0.1:6379/0
    """
    with needing_workers_extra():
        from judge.engines.remote.worker import Worker
    if not (url := broker_url(broker)):
        raise InputError("give --broker URL, or set JUDGE_BROKER")
    if (level := levels.choose(isolation)) == Isolation.NONE:
        raise InputError("a worker needs isolation, and there is none here; see `judge doctor`")
    remote = Worker(
        url, name or f"{socket.gethostname()}-{os.getpid()}", level, jobs or all_cores(), warn
    )
    ours, languages = remote.presence, " ".join(remote.presence.languages)
    warn(f"Worker {ours.name} at {remote.address}: {remote.slots} at once, {level}, {languages}.")
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit())
    with suppress(KeyboardInterrupt):
        remote.run()
