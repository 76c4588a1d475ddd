"""`case ...`."""

import secrets
from collections import defaultdict
from collections.abc import Callable, Iterator
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from judge.cli import completion
from judge.cli.console import show, show_json, warn
from judge.cli.options import DEFAULT_DB, CaseName, Db, Json, ProblemName, open_course
from judge.kinds import registry
from judge.messages import Words
from judge.problems.inputs import STDIN
from judge.reports import cases as case_reports
from judge.reports import points, style

if TYPE_CHECKING:
    from judge.authoring.cases import Addition

app = typer.Typer(no_args_is_help=True)

Sample = Annotated[bool, typer.Option("--sample", help="Show the cases in the statement.")]
GroupName = Annotated[
    str | None, typer.Option("--group", help="The group to score them in. Default: added.")
]


@app.callback()
def case() -> None:
    """Add, generate, list, show and remove a problem's cases.

    \b
    Example:
      judge case add maze my-mazes.txt
    """


@app.command()
def add(
    problem: ProblemName,
    files: Annotated[
        list[Path] | None, typer.Argument(metavar="FILE...", help="- or nothing for stdin.")
    ] = None,
    sample: Sample = False,
    group: GroupName = None,
    db: Db = DEFAULT_DB,
) -> None:
    """Add mazes or boards from files, typed by hand or saved from a spreadsheet.

    For an ordinary problem, give inputs. Each answer is the .ans or .out file beside one, or else
    what your solution prints. They are copied into the problem's data/.

    \b
    Example:
      judge case add maze tricky.txt spiral.csv --group detours
    """
    from judge.authoring import cases

    show_addition(cases.add_files(open_course(db), problem, files or [STDIN], group, sample))


def _recipe_options() -> Iterator[Parameter]:
    """Those of all kinds together, since the kind is not known until the problem is read."""
    offers = defaultdict(list)
    for kind in map(registry.kind_type, registry.names()):
        for key, option in getattr(kind, "options", {}).items():
            offers[key].append(option)
    for key, options in offers.items():
        flags = dict.fromkeys([f"--{key}", *(each.alias for each in options if each.alias)])
        help = " ".join(dict.fromkeys(each.help for each in options if each.help))
        annotation: object = Annotated[options[0].type | None, typer.Option(*flags, help=help)]
        yield Parameter(key, Parameter.KEYWORD_ONLY, default=None, annotation=annotation)


def _with_recipe_options(command: Callable[..., None]) -> Callable[..., None]:
    """Typer reads a command's options from its signature, where these replace `**asked`."""
    *own, _ = signature(command).parameters.values()
    vars(command)["__signature__"] = Signature([*own, *_recipe_options()])
    return command


@app.command()
@_with_recipe_options
def generate(
    problem: ProblemName,
    count: Annotated[int, typer.Option(min=1, max=1000, help="How many cases.")] = 1,
    seed: Annotated[str | None, typer.Option(help="The same seed gives the same cases.")] = None,
    per_input: Annotated[int, typer.Option(min=1, max=1000, help="Mazes or boards in each.")] = 1,
    name: Annotated[str, typer.Option(help="What the cases' names begin with.")] = "generated",
    sample: Sample = False,
    group: GroupName = None,
    db: Db = DEFAULT_DB,
    **asked: object,
) -> None:
    """Generate cases with the properties that you name.

    \b
    Examples:
      judge case generate maze --count 5 --size 21x31 --shape loops --detour 10
      judge case generate eight-puzzle --count 5 --depth 26 --seed 7
    """
    from judge.authoring import generate as generating

    properties = {key: value for key, value in asked.items() if value is not None}
    chosen = secrets.token_hex(8) if seed is None else seed
    request = generating.Request(properties, count, chosen, per_input, name, group, sample)
    show_addition(generating.generate(open_course(db), problem, request))
    if seed is None:
        warn(f"The seed was {chosen}.")


def show_addition(addition: "Addition") -> None:
    assignment = addition.assignment
    lines = [f"Added {case.name} to {case.group}." for case in addition.added]
    for case, twin in addition.duplicates:
        lines.append(f"Skipped {case.name}: a duplicate of {twin.name}, already stored.")
        if twin.sample and not case.sample:
            lines[-1] += " That is a sample; to hide it, remove it first."
    show(style.paragraphs("\n".join(lines), points.table(assignment.groups, assignment.cases)))


@app.command("list")
def list_cases(problem: ProblemName, as_json: Json = False, db: Db = DEFAULT_DB) -> None:
    """List the cases, and what each group is worth.

    \b
    Example:
      judge case list maze
    """
    assignment = open_course(db).open(problem)
    rows = [case_reports.summary(assignment.secrecy, case) for case in assignment.cases]
    if as_json:
        show_json(rows)
    else:
        worth = points.table(assignment.groups, assignment.cases)
        show(style.paragraphs(case_reports.table(rows), worth))


@app.command("show")
def show_case(
    problem: ProblemName,
    name: CaseName,
    as_json: Json = False,
    db: Db = DEFAULT_DB,
) -> None:
    """Draw a case and its answer. --json gives both in full.

    \b
    Example:
      judge case show maze detour-01
    """

    assignment = open_course(db).open(problem)
    secrecy, case = assignment.secrecy, assignment.case_named(name)
    if as_json:
        show_json(
            case_reports.summary(secrecy, case) | {"input": case.input, "answer": case.answer}
        )
    else:
        show(case_reports.in_full(secrecy, case, Words()))


@app.command()
def remove(
    problem: ProblemName,
    names: Annotated[list[str], typer.Argument(metavar="CASE...", autocompletion=completion.cases)],
    db: Db = DEFAULT_DB,
) -> None:
    """Remove cases. A generated one does not come back.

    \b
    Example:
      judge case remove maze large-serpentine
    """
    from judge.authoring import cases

    course = open_course(db)
    assignment = cases.remove(course, course.open(problem), names)
    worth = points.table(assignment.groups, assignment.cases)
    show(style.paragraphs(f"Removed {', '.join(names)}.", worth))
