"""The gradebook, and the students' feedback."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, abort, render_template, request, url_for

from judge.archives.packing import as_zip
from judge.course.course import Course
from judge.course.settings import Settings, change_settings, read_settings
from judge.errors import InputError
from judge.marking.deciding import read_weights
from judge.marking.gradebook import ZEROABLE, Gradebook, as_saved
from judge.marking.lms_export import FilledExport, fill
from judge.marking.standing import Standing
from judge.reports import advice, returning
from judge.reports import feedback as pages
from judge.reports.gradebook import as_csv, as_xlsx
from judge.sheets import read_sheet
from judge.text import all_of
from judge.web.app import as_download
from judge.web.dashboard import forms
from judge.web.dashboard.desk import desk, readable_standings
from judge.web.dashboard.paging import page_of
from judge.web.dashboard.sending import Receipt, writes
from judge.web.dashboard.tray import Sent
from judge.web.language import words
from judge.web.replies import sentence
from judge.wording import tr

views = Blueprint("returning", __name__)


def _graded() -> list[Standing]:
    return [each for each in readable_standings() if each.register.hand_ins]


def _book() -> Gradebook:
    return as_saved(_graded(), read_settings(desk().course))


def _export() -> Path | None:
    """The LMS's file that was uploaded earlier. It is filled afresh each time that it is needed."""
    kept = desk().tray.find(request.args.get("export", ""))
    return kept.paths[0] if kept and kept.paths else None


def _filled(book: Gradebook, export: Path) -> FilledExport:
    column, points = request.args.get("column") or None, request.args.get("points", type=float)
    return fill(book, read_sheet(export), column, points)


@views.get("/gradebook")
def gradebook() -> str:
    readable, settings, export = readable_standings(), read_settings(desk().course), _export()
    graded = [each for each in readable if each.register.hand_ins]
    book = filled = fault = None
    try:
        book = as_saved(graded, settings) if graded else None
        filled = _filled(book, export) if book and export else None
    except InputError as error:
        fault = sentence(error)
    return render_template(
        "gradebook.html",
        graded=graded,
        is_whole=len(readable) == len(desk().course.stored_names()),
        settings=settings,
        book=book,
        page=book and page_of(book.lines, lambda line: line.person),
        export=export,
        filled=filled,
        fault=fault,
        zeroable=ZEROABLE,
        advice=advice,
        returning=returning,
        feedback=pages,
    )


@writes(views, "/gradebook", keeps_files=True)
def save(course: Course, sent: Sent) -> Receipt:
    """Every button saves the settings first, so that a file holds what the page then shows."""
    graded = _graded()
    settings = _settings(sent, graded, read_settings(course))
    as_saved(graded, settings)
    change_settings(
        course, weights=settings.weights, left_out=settings.left_out, as_zero=settings.as_zero
    )
    forms.read(forms.Points, sent)
    export = sent.ticket if sent.paths else sent.text("kept_export")
    if sent.text("do") == "fill" and not export:
        raise InputError(tr("choose your LMS's export first"))
    query: dict[str, Any] = {
        "export": export,
        "column": sent.text("column"),
        "points": sent.text("points"),
    }
    query = {key: text for key, text in query.items() if text and export}
    is_shown = not sent.paths and all(
        sent.text(e) == sent.text(f"shown_{e}") for e in ("column", "points")
    )
    files = {
        "xlsx": url_for(".marks", suffix="xlsx"),
        "csv": url_for(".marks", suffix="csv"),
        "filled": url_for(".filled_export", **query) if is_shown else "",
    }
    return Receipt(url_for(".gradebook", **query), files.get(sent.text("do"), ""))


def _settings(sent: Sent, graded: Sequence[Standing], old: Settings) -> Settings:
    names = [each.assignment.problem.name for each in graded]
    typed = [f"{name}={text}" for name in names if (text := sent.text(f"weight.{name}"))]
    others = {name: weight for name, weight in old.weights.items() if name not in names}
    ticked = [name for name in names if name in sent.texts("problem")]
    if blank := [name for name in ticked if ticked[1:] and not sent.text(f"weight.{name}")]:
        raise InputError(tr("give {names} a weight", names=all_of(blank)))
    return Settings(
        weights=others | read_weights(typed, names),
        left_out=tuple(name for name in names if name not in ticked),
        as_zero=tuple(each for each in ZEROABLE if each in sent.texts("zero")),
    )


@views.get("/gradebook.<any(xlsx, csv):suffix>")
def marks(suffix: str) -> Response:
    return as_download((as_xlsx if suffix == "xlsx" else as_csv)(_book()), f"gradebook.{suffix}")


@views.get("/gradebook/filled")
def filled_export() -> Response:
    export = _export() or abort(404, sentence(tr("that file is no longer here; upload it again")))
    return as_download(_filled(_book(), export).data, f"filled-{export.name}")


@views.get("/problems/<name>/feedback.zip")
def feedback(name: str) -> Response:
    standing = desk().standing(name)
    if not standing.register.hand_ins:
        abort(404, tr("Nothing has been handed in yet."))
    files = pages.named(desk().course, standing, words(), pages.is_from_moodle(standing))
    return as_download(as_zip(files, "feedback"), f"{name}-feedback.zip")
