"""Uploading a download, taking one back, and watching the grading."""

from dataclasses import asdict
from typing import Any

from flask import Blueprint, render_template, request, url_for

from judge.course.course import Course
from judge.errors import InputError
from judge.marking import deciding, receiving
from judge.model import DOWNLOAD_LAYOUTS, MIB, Layout
from judge.reports import intake
from judge.text import counted
from judge.web.access import LARGEST_UPLOAD
from judge.web.dashboard import forms
from judge.web.dashboard.desk import desk
from judge.web.dashboard.sending import writes
from judge.web.dashboard.tray import Sent
from judge.web.replies import sentence
from judge.wording import tr

views = Blueprint("intake", __name__, url_prefix="/problems/<name>")


@views.get("/upload")
def page(name: str) -> str:
    assignment = desk().assignment(name)
    kept = desk().tray.with_files("intake.upload")
    return render_template(
        "upload.html",
        assignment=assignment,
        largest=LARGEST_UPLOAD // MIB,
        waiting=[each for each in kept if each.form.arguments["name"] == name],
        downloads=receiving.stored_downloads(desk().course, assignment),
    )


@writes(views, "/upload", keeps_files=True)
def upload(course: Course, sent: Sent, name: str) -> str:
    forms.files(sent)
    return url_for(".preview", name=name, ticket=sent.ticket, files=sent.text("files"))


def _patterns(typed: str) -> tuple[str, ...]:
    return deciding.patterns(each.strip() for each in typed.replace("，", ",").split(","))


def _upload(ticket: str, layout: str) -> receiving.Upload | None:
    kept = desk().tray.find(ticket)
    chosen = Layout(layout) if layout in DOWNLOAD_LAYOUTS else None
    return receiving.Upload(kept.paths[0], chosen) if kept and kept.paths else None


@views.get("/uploads/<ticket>")
def preview(name: str, ticket: str) -> str:
    assignment, seen, fault = desk().assignment(name), None, None
    if source := _upload(ticket, request.args.get("layout", "")):
        try:
            patterns = _patterns(request.args.get("files", ""))
            seen = receiving.preview(desk().course, name, source, patterns)
        except InputError as error:
            fault = sentence(error)
    return render_template(
        "preview.html",
        assignment=assignment,
        ticket=ticket,
        source=source,
        preview=seen,
        fault=fault,
        intake=intake,
        layouts=DOWNLOAD_LAYOUTS,
    )


@writes(views, "/uploads/<ticket>")
def grade(course: Course, sent: Sent, name: str, ticket: str) -> str:
    chosen = {key: sent.text(key) for key in ("files", "layout")}
    is_previewed = all(text == sent.text(f"shown_{key}") for key, text in chosen.items())
    if sent.text("again") or not is_previewed:
        if not sent.text("again"):
            course.notify(tr("Nothing is graded yet: this is the preview for what you changed."))
        return url_for(
            ".preview", name=name, ticket=ticket, files=chosen["files"], layout=chosen["layout"]
        )
    if not (source := _upload(ticket, chosen["layout"])):
        raise InputError(tr("that file is no longer here; upload it again"))
    desk().engine()  # Where programs may not be run, nothing is stored either.
    receipt = desk().reviews[name] = receiving.receive(
        course, name, source, _patterns(chosen["files"])
    )
    _drop(ticket)
    desk().start(name)
    course.notify(tr("Hand-ins: {new} new, {known} known.", new=receipt.new, known=receipt.known))
    return url_for("marks.grid", name=name)


def _drop(ticket: str) -> None:
    if kept := desk().tray.find(ticket):
        kept.drop_files()


@writes(views, "/uploads/<ticket>/discard")
def discard(course: Course, sent: Sent, name: str, ticket: str) -> str:
    _drop(ticket)
    return url_for(".page", name=name)


@writes(views, "/downloads/<key>/withdraw", preview="always")
def withdraw(course: Course, sent: Sent, name: str, key: str) -> str:
    done = receiving.withdraw_stored(course, course.open(name), key, bool(sent.text("entirely")))
    course.notify(
        tr(
            "Withdrawn: {name}, with {count}. Grading it again brings them back.",
            name=done.name,
            count=counted(done.gone, "hand-in"),
        )
    )
    if done.staying:
        count = counted(len(done.staying), "hand-in")
        course.notify(tr("Staying, since another download holds them too: {count}.", count=count))
    return url_for("intake.page", name=name)


@writes(views, "/grade")
def go_on(course: Course, sent: Sent, name: str) -> str:
    desk().start(name)
    return url_for("marks.grid", name=name)


@views.get("/progress")
def progress(name: str) -> dict[str, Any]:
    activity = desk().activities.get(name)
    state = asdict(activity) if activity else {"running": False}
    return state | {"explaining": name in desk().unexplained}
