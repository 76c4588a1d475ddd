"""Results go to stdout; progress and warnings go to stderr."""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum
from itertools import count

import typer

from judge.text import printable
from judge.waiting import Advance


class Exit(IntEnum):
    DONE = 0
    NOT_ACCEPTED = 1
    BAD_INPUT = 2
    JUDGE_FAILED = 3
    INTERRUPTED = 130


def show(text: str) -> None:
    is_plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    typer.echo(text, color=False if is_plain else None)


def show_json(document: object) -> None:
    typer.echo(json.dumps(document, indent=2))  # ASCII, so that any console can carry it.


def warn(*lines: str) -> None:
    for line in lines:
        print(printable(line), file=sys.stderr, flush=True)


def confirmed() -> bool:
    print("Apply this? [y/N] ", end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline()
    if not sys.stdin.isatty() or not answer:
        warn("")
    return answer.strip().lower() in ("y", "yes")


@contextmanager
def progress(title: str, log_when_piped: bool = False) -> Iterator[Advance]:
    if not sys.stderr.isatty():
        counter = count(1)

        def log(what: str, total: int | None) -> None:
            number = next(counter)
            if log_when_piped and what:
                warn(f"[{number}/{total}] {what}")

        yield log
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

    latest = TextColumn("{task.description}", markup=False)
    parts = (TextColumn(title), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn(), latest)
    with Progress(
        *parts, console=Console(stderr=True), transient=True, refresh_per_second=4
    ) as bar:
        task = bar.add_task("", total=None)
        yield lambda what, total: bar.update(
            task, advance=1, total=total, description=printable(what)
        )
