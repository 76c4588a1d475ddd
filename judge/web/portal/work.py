"""A student's pages: a problem, a check, a receipt and the mark."""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NoReturn

from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from judge.errors import InputError
from judge.intake.files import Bundle
from judge.model import MIB
from judge.policy.student_report import StudentReport
from judge.policy.student_site import Folder, Record
from judge.reports import deductions
from judge.text import one_line
from judge.web import access, markup, server
from judge.web.app import as_download
from judge.web.language import words
from judge.web.portal import pace
from judge.web.portal.entrance import seat
from judge.web.replies import go_to
from judge.wording import tr

views = Blueprint("work", __name__, url_prefix="/problems")


def _folder(name: str) -> Folder:
    """One that is not open yet cannot be told from one that does not exist."""
    return seat().folders.get(name) or abort(404)


@views.get("")
def problems() -> ResponseReturnValue:
    rows = [(folder.brief, folder.record()) for folder in seat().folders.values()]
    if rows and rows[0][1].terms is None:
        return redirect(url_for(".problem", name=rows[0][0].name))
    return render_template("portal/problems.html", rows=rows)


def _page(template: str, folder: Folder, record: Record, files: Bundle | None, **more: Any) -> str:
    """Its form begins with these files."""
    return render_template(
        f"portal/{template}.html",
        brief=folder.brief,
        record=record,
        pasted=_as_pasted(files, folder.brief.languages) if files else None,
        largest=access.LARGEST_FORM // MIB,
        **more,
    )


def _as_pasted(files: Bundle, names: Mapping[str, str]) -> tuple[str, str] | None:
    """Its name and its text, if that would come back from the box byte for byte."""
    with suppress(ValueError):
        [(name, data)] = files.sources.items()
        text = data.decode()
        if name in names and text.replace("\n", "").replace("\t", "").isprintable():
            return name, text
    return None


def _with_sources(files: Bundle, report: StudentReport | None) -> dict[str, Any]:
    return {
        "sources": {path: markup.listings(path, data) for path, data in files.sources.items()},
        "faulty_file": markup.file_meant(report.location if report else None, files.sources),
    }


def _with_report(report: StudentReport | None) -> dict[str, Any]:
    return {"report": report, "deductions": deductions.lines(report, words()) if report else []}


@views.get("/<name>")
def problem(name: str) -> str:
    folder = _folder(name)
    record = folder.record()
    return _page("problem", folder, record, _latest_files(folder, record))


def _latest_files(folder: Folder, record: Record) -> Bundle | None:
    attempts = record.terms.attempts if record.terms else ()
    handed = {each.time: each.code for each in attempts if each.is_from_site and each.time}
    last = record.checks[-1] if record.checks else None
    if handed and not (last and last.time > max(handed)):
        found = folder.receipt(handed[max(handed)])
        return found.files if found else None
    check = folder.check(last.number) if last else None
    return check.files if check else None


@views.get("/<name>/starters/<path:file>")
def starter(name: str, file: str) -> Response:
    return _download(_folder(name).brief.starters, file)


def _download(files: Mapping[str, bytes], path: str) -> Response:
    if path not in files:
        abort(404)
    return as_download(
        files[path], one_line(path.rpartition("/")[2], 255), "application/octet-stream"
    )


def _sent(folder: Folder) -> Bundle:
    way, form = request.form.get("way"), request.form
    if way == "check":
        return (folder.check(_number(form.get("same", ""))) or _gone()).files
    if way == "receipt":
        earlier = folder.receipt(form.get("same", ""))
        return earlier.files if earlier and earlier.files.sources else _gone()
    if way == "upload":
        chosen = [each for each in request.files.getlist("files") if each.filename]
        if not chosen:
            raise InputError(tr("choose a file"))
        return folder.accepted([(str(each.filename), each.read()) for each in chosen])
    if not form.get("code", "").strip():
        raise InputError(tr("paste your program into the box"))
    if form.get("language") not in folder.brief.languages:
        raise InputError(tr("choose the program's language"))
    return folder.accepted([(form["language"], form["code"].replace("\r\n", "\n").encode())])


def _number(text: str) -> int:
    return int(text) if text.isdecimal() and len(text) < 10 else 0


def _gone() -> NoReturn:
    abort(404, tr("Those files are no longer kept. Only your latest checks are."))


@views.post("/<name>")
def send(name: str) -> ResponseReturnValue:
    """Anything but the button that says so is a check."""
    folder, is_hand_in = _folder(name), request.form.get("do") == "hand-in"
    pace.count("hand-in" if is_hand_in else "check")
    files = _sent(folder)
    if is_hand_in:
        code = folder.hand_in(files, server.arrival(), "knows_it_is_late" in request.form)
        page = url_for(".receipt", name=name, code=code)
    else:
        page = url_for(".check", name=name, number=folder.start_check(files))
    return go_to(page, done=request.path)


@views.get("/<name>/checks/<int(max=999999999):number>")
def check(name: str, number: int) -> str:
    folder = _folder(name)
    found = folder.check(number) or _gone()
    shown = _with_report(found.report) | _with_sources(found.files, found.report)
    return _page("check", folder, folder.record(), found.files, check=found, **shown)


@views.get("/<name>/checks/<int(max=999999999):number>/place")
def place(name: str, number: int) -> dict[str, int | None]:
    return {"ahead": _folder(name).place_of(number)}


@views.get("/<name>/hand-ins/<code>")
def receipt(name: str, code: str) -> str:
    folder = _folder(name)
    found = folder.receipt(code) or abort(404)
    digests = {path: hashlib.sha256(data).hexdigest() for path, data in found.files.sources.items()}
    shown = _with_sources(found.files, None)
    return _page(
        "receipt", folder, folder.record(), found.files, receipt=found, digests=digests, **shown
    )


@views.get("/<name>/hand-ins/<code>/<path:file>")
def handed_file(name: str, code: str, file: str) -> Response:
    return _download((_folder(name).receipt(code) or abort(404)).files.sources, file)


@views.get("/<name>/mark")
def mark(name: str) -> str:
    folder = _folder(name)
    terms = (record := folder.record()).terms or abort(404)
    report = terms.report
    counted = report and report.attempt and folder.receipt(terms.attempts[report.attempt - 1].code)
    shown = (
        _with_sources(counted.files, report) if counted else {"sources": {}, "faulty_file": None}
    )
    return _page("mark", folder, record, None, **_with_report(report), **shown)
