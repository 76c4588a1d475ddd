"""Downloading the gradebook and the students' feedback."""

import io
from collections.abc import Sequence

from flask import Blueprint, Response, abort, render_template, request, send_file
from flask.typing import ResponseReturnValue

from judge.archives.packing import as_zip
from judge.errors import InputError
from judge.marking.deciding import read_weights
from judge.marking.gradebook import Gradebook, combine
from judge.marking.lms_export import fill
from judge.marking.standing import Standing
from judge.messages import Words
from judge.model import Status
from judge.reports import advice, returning
from judge.reports import feedback as pages
from judge.reports.gradebook import as_csv, as_xlsx
from judge.sheets import read_sheet
from judge.web import forms
from judge.web.desk import desk, readable_standings

views = Blueprint("returning", __name__)

_ZEROABLE = (Status.MISSING, Status.UNREADABLE)


def _download(data: bytes, name: str) -> Response:
    response = send_file(io.BytesIO(data), as_attachment=True, download_name=name)
    response.headers["Cache-Control"] = "no-store"
    return response


@views.route("/gradebook", methods=["GET", "POST"])
def gradebook() -> ResponseReturnValue:
    standings, filled = readable_standings(), None
    graded = [each for each in standings if each.register.hand_ins]
    if request.method == "POST":
        with forms.errors_shown():
            book = _book(graded)
            if "xlsx" in request.form:
                return _download(as_xlsx(book), "gradebook.xlsx")
            if "fill" not in request.form:
                return _download(as_csv(book), "gradebook.csv")
            filled = _fill(book)
    warnings = {each.assignment.problem.name: list(advice.class_warnings(each)) for each in graded}
    is_whole = len(standings) == len(desk().course.stored_names())
    return render_template(
        "gradebook.html",
        warnings=warnings,
        filled=filled,
        is_whole=is_whole,
        weights=desk().weights,
        zeroed=_zeroed(graded),
    )


def _zeroed(standings: Sequence[Standing]) -> dict[str, list[str]]:
    """Whom each option would give a 0. A download has no page on which to say so afterwards."""
    try:
        lines = combine(standings, {}, set(_ZEROABLE)).lines
    except InputError:  # It is shown if these problems are ticked together.
        lines = []
    return {status: returning.zeroed(lines, status) for status in _ZEROABLE}


def _book(standings: Sequence[Standing]) -> Gradebook:
    wanted = request.form.getlist("problem")
    chosen = [each for each in standings if each.assignment.problem.name in wanted]
    if not chosen:
        raise InputError("tick at least one problem")
    names = [each.assignment.problem.name for each in chosen]
    weights = _weights(names) if names[1:] else {}
    ticked = request.form.getlist("zero")
    as_zero = {each for each in _ZEROABLE if each in ticked}
    return combine(chosen, weights, as_zero)


def _weights(names: Sequence[str]) -> dict[str, float]:
    """They are offered again, so that a second export does not fall back to equal weights."""
    typed = {name: forms.text(f"weight-{name}") for name in names}
    if blank := [name for name in names if not typed[name]]:
        raise InputError(f"give {' and '.join(blank)} a weight")
    weights = read_weights([f"{name}={typed[name]}" for name in names], names)
    desk().weights.update(typed)
    return weights


def _fill(book: Gradebook) -> dict[str, object]:
    """The teacher reads who was not matched first, and takes the file from a link."""
    form = forms.read(forms.Fill)
    with forms.saved(form.export.data) as path:
        filled = fill(book, read_sheet(path), form.column.data or None, form.points.data)
    ticket = desk().filled_exports.keep(
        f"filled-{path.name}", lambda to: to.write_bytes(filled.data)
    )
    return {
        "ticket": ticket,
        "result": filled,
        "notes": list(returning.about_filled_export(filled)),
    }


@views.get("/gradebook/filled/<ticket>")
def filled_export(ticket: str) -> Response:
    path = desk().filled_exports.path(ticket)
    return _download(path.read_bytes(), path.name)


@views.get("/problems/<name>/feedback.zip")
def feedback(name: str) -> Response:
    standing = desk().standing(name)
    if not standing.register.hand_ins:
        abort(404, "Nothing has been handed in yet.")
    files, _ = pages.named(
        desk().course,
        standing,
        Words.chosen(forms.text("lang") or "en"),
        pages.is_from_moodle(standing),
    )
    return _download(as_zip(files, "feedback"), f"{name}-feedback.zip")
