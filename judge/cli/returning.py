"""`gradebook` and `feedback`: handing marks back."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from judge.archives.packing import write_tree
from judge.cli import completion
from judge.cli.console import warn
from judge.cli.options import DEFAULT_DB, Db, Lang, ProblemName, open_course
from judge.course.settings import read_settings
from judge.errors import InputError
from judge.files import refuse_to_replace, write_file
from judge.marking.deciding import read_weights
from judge.marking.gradebook import Gradebook, combine, saved_weights
from judge.marking.lms_export import fill
from judge.marking.standing import graded_standing
from judge.messages import Words
from judge.model import Status
from judge.reports import advice, returning
from judge.reports import feedback as pages
from judge.reports.gradebook import altered_by_excel, as_csv, as_xlsx, is_gradebook
from judge.sheets import read_sheet
from judge.text import counted, some


def gradebook(
    problems: Annotated[
        list[str], typer.Argument(metavar="PROBLEM...", autocompletion=completion.problems)
    ],
    output: Annotated[Path, typer.Option("--output", "-o", help="The .csv or .xlsx to write.")],
    weight: Annotated[
        list[str] | None,
        typer.Option(metavar="PROBLEM=N", help="Default: as set in the dashboard, or alike."),
    ] = None,
    fill: Annotated[
        Path | None,
        typer.Option(metavar="EXPORT", help="Your LMS's gradebook export, to be filled in."),
    ] = None,
    column: Annotated[str | None, typer.Option(help="The export's column for the grades.")] = None,
    points: Annotated[
        float | None,
        typer.Option(min=0, max=1e5, help="What it is worth, if the export does not say."),
    ] = None,
    missing_as_zero: Annotated[
        bool, typer.Option("--missing-as-zero", help="0, not blank, where nothing was handed in.")
    ] = False,
    unreadable_as_zero: Annotated[
        bool, typer.Option("--unreadable-as-zero", help="0 too where a hand-in has no program.")
    ] = False,
    semicolons: Annotated[
        bool, typer.Option("--semicolons", help="For an Excel that writes decimal commas.")
    ] = False,
    db: Db = DEFAULT_DB,
) -> None:
    """Write the scores to a new file, or fill them into your LMS's own export.

    \b
    Examples:
      judge gradebook maze eight-puzzle --weight maze=60 --weight eight-puzzle=40 -o marks.xlsx
      judge gradebook maze --fill canvas-export.csv --output upload.csv
    """
    if not fill and (column or points is not None):
        raise InputError("--column and --points go with --fill")
    course = open_course(db)
    standings = [graded_standing(course, problem) for problem in problems]
    names = [each.assignment.problem.name for each in standings]
    wanted = {Status.MISSING: missing_as_zero, Status.UNREADABLE: unreadable_as_zero}
    as_zero = {status for status, given in wanted.items() if given}
    weights = read_weights(weight or [], names)
    if not weights and (weights := saved_weights(read_settings(course), names)):
        spelled = " ".join(f"{name}={each:g}" for name, each in weights.items())
        warn(f"The weights are those that were set in the dashboard: {spelled}.")
    book = combine(standings, weights, as_zero)
    notes = list(
        _fill(book, fill, output, column, points) if fill else _write(book, output, semicolons)
    )
    for name, standing in zip(names, standings, strict=True):
        for warning in advice.class_warnings(standing):
            warn(f"{name}: {warning}")
    warn("\n".join(notes))


def _write(book: Gradebook, output: Path, semicolons: bool) -> Iterator[str]:
    suffix = output.suffix.lower()
    if suffix not in (".csv", ".xlsx"):
        raise InputError("its name must end in .csv or .xlsx", file=str(output))
    refuse_to_replace(output, lambda path: is_gradebook(read_sheet(path).rows), "earlier gradebook")
    write_file(
        output, as_xlsx(book) if suffix == ".xlsx" else as_csv(book, ";" if semicolons else ",")
    )
    yield from returning.zeros(book.lines)
    if suffix == ".csv" and (altered := altered_by_excel(book)):
        yield f"Excel reads an id like {altered[0]} in a CSV as a number. For Excel, write .xlsx."
    yield from returning.blanks([line for line in book.lines if line.total is None], "No score")
    yield f"Wrote {output}: {counted(len(book.lines), 'student')}."


def _fill(
    book: Gradebook, export: Path, output: Path, column: str | None, points: float | None
) -> Iterator[str]:
    sheet = read_sheet(export)
    if output.exists() and output.samefile(export):
        raise InputError("this is the export itself; give another name", file=str(output))
    if (output.suffix.lower() == ".xlsx") != (export.suffix.lower() == ".xlsx"):
        raise InputError(
            f"a filled export keeps its format; end it in {export.suffix}", file=str(output)
        )
    try:
        filled = fill(book, sheet, column, points)
    except InputError as error:
        raise error.in_file(export) from None
    refuse_to_replace(
        output, lambda path: read_sheet(path).rows[:1] == sheet.rows[:1], "such export"
    )
    write_file(output, filled.data)
    yield from returning.about_filled_export(filled)
    yield (
        f"Wrote {output} for {filled.system.title()}: {counted(len(filled.written), 'grade')} "
        f"in {filled.column}, out of {filled.points:g}."
    )


def feedback(
    problem: ProblemName,
    output: Annotated[Path, typer.Option("--output", "-o", help="A new folder, or a .zip.")],
    moodle: Annotated[
        bool | None,
        typer.Option(
            "--moodle/--plain", help="Moodle's feedback zip. Default: for a .zip of a Moodle class."
        ),
    ] = None,
    lang: Lang = None,
    db: Db = DEFAULT_DB,
) -> None:
    """Write a private page for each student. Of a hidden case it has only the group and verdict.

    \b
    Example:
      judge feedback maze --output feedback/
    """
    course, is_zip = open_course(db), output.suffix.lower() == ".zip"
    standing = graded_standing(course, problem)
    if moodle and not is_zip:
        raise InputError("Moodle takes a zip, so its name must end in .zip", file=str(output))
    for_moodle = pages.is_from_moodle(standing) and is_zip if moodle is None else moodle
    files = pages.named(course, standing, Words.chosen(lang), for_moodle)
    write_tree(output, files, "feedback")
    warn(*advice.class_warnings(standing), *advice.about_explanations(standing))
    if absent := [id for id, mark in standing.marks.items() if not pages.is_due(mark)]:
        warn(f"No page, since they handed nothing in: {some(absent)}.")
    if for_moodle:
        warn(*pages.about_moodle(standing))
    shape = ", as a Moodle feedback zip" if for_moodle else ""
    warn(f"Wrote {output}: {counted(len(files), 'page')}{shape}.")
