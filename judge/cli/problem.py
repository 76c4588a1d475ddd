"""`problem list`, `show`, `new` and `remove`."""

from pathlib import Path
from typing import Annotated

import msgspec
import typer

from judge.authoring import editing
from judge.cli import completion
from judge.cli.console import show, show_json, warn
from judge.cli.options import DEFAULT_DB, Db, Json, Lang, ProblemName, open_course
from judge.course import file_cases
from judge.errors import InputError
from judge.kinds import registry
from judge.messages import Words
from judge.problems import folders, kit, suite
from judge.reports import points, style
from judge.reports.statement import statement
from judge.text import printable


def list_(as_json: Json = False, db: Db = DEFAULT_DB) -> None:
    """List the course's problems and the bundled ones.

    \b
    Example:
      judge problem list
    """
    course = open_course(db)
    rows = []
    for name, source in editing.available(course).items():
        try:
            problem = course.peek(name)
        except InputError as error:
            warn(f"{error}")
            continue
        rows.append(
            {"name": name, "kind": problem.rules.kind, "source": source, "title": problem.title}
        )
    if as_json:
        show_json(rows)
    else:
        show(
            style.table(
                ("name", "kind", "source", "title"), (list(r.values()) for r in rows), "<<<<"
            )
        )


def show_(
    problem: ProblemName, as_json: Json = False, lang: Lang = None, db: Db = DEFAULT_DB
) -> None:
    """Print the statement with its samples and limits, as Markdown.

    \b
    Example:
      judge problem show maze > maze.md
    """
    course, assignment = open_course(db), None
    if kit.is_kit(problem):
        opened = kit.read(Path(problem))
        settings, samples = opened.problem, list(opened.samples)
    elif course.has(problem):
        assignment = course.open(problem)
        settings, samples = assignment.problem, assignment.samples
    else:
        settings = course.peek(problem)
        samples = file_cases.samples(settings, course.folder_of(problem))
        for note in (
            () if registry.has_case_files(settings.rules) else suite.of_samples(settings).notes
        ):
            warn(note)
    text = statement(settings, samples, Words.chosen(lang))
    heading = settings.headings.get("en", settings.title)
    if heading != settings.title and folders.own_folder(problem, course.folder):
        warn(f"The title in problem.toml is shown, and not the heading of statement.md: {heading}")
    if not as_json:
        worth = points.table(assignment.groups, assignment.cases) if assignment else None
        show(
            style.paragraphs(
                printable(text).rstrip(), worth and f"## Points\n\n{style.quoted(worth, 999)}"
            )
        )
        return
    show_json(
        {
            "name": settings.name,
            "title": settings.title,
            "kind": settings.rules.kind,
            "statement": text,
            "format": settings.rules.format,
            "limits": msgspec.to_builtins(settings.rules.limits),
            "groups": msgspec.to_builtins(
                assignment.groups if assignment else settings.scored_groups([])
            ),
            "samples": [{"input": case.input, "answer": case.answer} for case in samples],
        }
    )


def new(
    name: Annotated[str, typer.Argument(help="The new problem's name.")],
    source: Annotated[
        str,
        typer.Option(
            "--from",
            metavar="PROBLEM",
            autocompletion=completion.problems,
            help="The problem to copy. For a puzzle of your own: own. For any but a search: sum.",
        ),
    ] = "maze",
    empty: Annotated[bool, typer.Option("--empty", help="Start without cases or samples.")] = False,
    lang: Lang = None,
    db: Db = DEFAULT_DB,
) -> None:
    """Copy a problem to problems/NAME/, for you to edit.

    \b
    Example:
      judge problem new lab3 --from eight-puzzle
    """
    course = open_course(db)
    target = editing.copy(course, source, name, empty, Words.chosen(lang).language)
    patterns = ("problem.toml", folders.PUZZLE, "statement*.md", "data", "driver", "starter")
    parts = ", ".join(path.name for each in patterns for path in sorted(target.glob(each)))
    show(f"Wrote {folders.shown(target)}. Edit its {parts}, then run: judge problem show {name}")


def remove(problem: ProblemName, db: Db = DEFAULT_DB) -> None:
    """Take a problem out of the course. Nothing is deleted, and using it again brings it back.

    \b
    Example:
      judge problem remove lab3
    """
    open_course(db).remove(problem)
    show(f"Removed {printable(problem)}. To bring it back: judge case list {printable(problem)}")
