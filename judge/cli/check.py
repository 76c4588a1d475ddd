"""`check`."""

import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from pathlib import Path
from threading import Thread
from typing import Annotated

import typer

from judge.cli.console import Exit, progress, show, show_json, warn
from judge.cli.options import Json, Lang, Level
from judge.errors import InputError
from judge.files import write_file
from judge.finding import Verdict
from judge.kinds import registry
from judge.languages.sources import is_source
from judge.messages import Words
from judge.model import Counterexample, Status
from judge.reports import documents, student, style
from judge.sandbox import levels
from judge.text import printable

_LONGEST_TYPED_INPUT = 200


def check(
    problem: Annotated[
        str, typer.Argument(metavar="PROBLEM", help="A kit, or a problem's name or folder.")
    ],
    sources: Annotated[
        list[Path], typer.Argument(metavar="SOURCE...", help="Files, a folder, or a built program.")
    ],
    input_file: Annotated[
        Path | None, typer.Option("--input", help="Run this input alone.")
    ] = None,
    stress: Annotated[
        float,
        typer.Option(
            min=0, max=86400, metavar="SECONDS", help="Time for fresh cases once all pass."
        ),
    ] = 3,
    save: Annotated[Path | None, typer.Option(help="Write the failing input to this file.")] = None,
    html: Annotated[Path | None, typer.Option(help="Write the report to this page too.")] = None,
    as_json: Json = False,
    lang: Lang = None,
    isolation: Level = None,
) -> None:
    """Build your program, run it on samples and practice cases, and explain what goes wrong.

    \b
    Examples:
      judge check lab3.kit maze.cpp
      judge check eight-puzzle src/ --input board.txt
    """
    if is_source(problem):
        raise InputError(f"the kit or the problem comes first: judge check KIT {problem}")
    # Students run this again and again, so waiting for the trial sandbox and for the compiler
    # overlaps with loading.
    with ThreadPoolExecutor(1) as background:
        level = background.submit(levels.choose, isolation)
        from judge.selfcheck import checking

        words, exercise = Words.chosen(lang), checking.find_exercise(problem, warn)
    _refuse_to_overwrite([*sources, Path(problem)], save, html)
    if exercise.lacks_checker:
        warn(words.say("report.without-checker"))
    if not as_json:
        Thread(target=import_module, args=("tabulate",)).start()
    with progress(words.say("report.checking")) as advance:
        report = checking.check(
            exercise,
            sources,
            input_file,
            stress,
            level.result(),
            lambda each: advance(each.case, None),
        )
    example = report.counterexample
    if as_json:
        show_json(documents.result(report, words))
    else:
        is_new_input = not input_file and registry.is_search(report.rules)
        replay = (
            _replay(example, problem, sources, save, words) if example and is_new_input else None
        )
        show(student.as_text(report, words, input_file is not None, replay))
        if report.score and not input_file:
            warn(style.wrapped(words.say("report.practice")))
    if example and save:
        write_file(save, example.input.encode())
    if html:
        from judge.reports.html import as_html

        write_file(html, as_html(report, words).encode())
    if report.status != Status.GRADED:
        raise typer.Exit(Exit.JUDGE_FAILED)
    raise typer.Exit(Exit.DONE if report.verdict == Verdict.AC else Exit.NOT_ACCEPTED)


def _refuse_to_overwrite(given: list[Path], *outputs: Path | None) -> None:
    """`--save maze.cpp`, with the file's name forgotten, must not cost a student their work."""
    for output in filter(None, outputs):
        if output.exists() and (
            is_source(output.name) or any(output.resolve() == each.resolve() for each in given)
        ):
            raise InputError("this is your own work, so it is not written over", file=str(output))


def _replay(
    example: Counterexample, problem: str, sources: list[Path], saved: Path | None, words: Words
) -> str:
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    command = printable(join(["judge", "check", problem, *map(str, sources)]))
    if saved:
        key, lines = "replay", [f"{command} --input {printable(join([str(saved)]))}"]
    elif len(example.input) <= _LONGEST_TYPED_INPUT and sys.platform != "win32":
        typed = example.input.replace("\\", "\\\\").replace("%", "%%").replace("\n", "\\n")
        key, lines = "replay", [f"printf -- {shlex.quote(typed)} | {command} --input -"]
    else:
        key, lines = "save", [f"{command} {option} failing.txt" for option in ("--save", "--input")]
    return "\n    ".join([words.say(f"report.{key}"), *lines])
