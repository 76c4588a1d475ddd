"""What every form that writes has in common.

Its work is done at most once, however often it is sent. It is answered by a redirect, so that no
POST enters the browser's history. And work that would replace or remove something is first done
on a copy of the course, so that the teacher reads what it does before it is done for real.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Literal
from urllib.parse import urlsplit

from flask import Blueprint, abort, g, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from msgspec import Struct

from judge import waiting
from judge.course.course import Course
from judge.course.rehearsal import rehearsal
from judge.errors import InputError, JudgeFault
from judge.marking.snapshot import snapshot
from judge.reports.outlook import Outlook, outlook
from judge.web.dashboard.desk import Step, desk
from judge.web.dashboard.tray import Sent
from judge.web.replies import go_to, is_from_a_script
from judge.wording import page_language, tr

views = Blueprint("sending", __name__)

Work = Callable[..., "str | Receipt"]
"""From a course, a `Sent` and the arguments in the path, to the page that comes next."""
Preview = Literal["never", "unless it only adds", "always"]


class Receipt(Struct, frozen=True):
    page: str
    download: str = ""
    """A file that the page starts to fetch."""
    notes: list[str] = []


@dataclass(frozen=True)
class _Action:
    work: Work
    preview: Preview
    keeps_files: bool


_ACTIONS: dict[str, _Action] = {}


def writes(
    blueprint: Blueprint, rule: str, preview: Preview = "never", keeps_files: bool = False
) -> Callable[[Work], Work]:
    """Routes a form to its work. Work that is previewed may touch only the course it is given."""

    def route(work: Work) -> Work:
        _ACTIONS[f"{blueprint.name}.{work.__name__}"] = _Action(work, preview, keeps_files)
        blueprint.add_url_rule(rule, work.__name__, _receive, methods=["POST"])
        return work

    return route


def _receive(**arguments: Any) -> ResponseReturnValue:
    if "name" in arguments:
        desk().require_problem(arguments["name"])
    came_from = urlsplit(request.referrer or "/")._replace(scheme="", netloc="").geturl()
    sent = desk().tray.keep(request, "/" + came_from.lstrip("/\\"))
    action = _ACTIONS[sent.form.endpoint]
    with sent.lock(), _showing_progress():
        if action.preview != "never" and not sent.read("receipt", Receipt):
            only_adds = _outlook(sent).only_adds
            if action.preview == "always" or not only_adds:
                return go_to(url_for("sending.preview", ticket=sent.ticket))
        return _do_once(sent)


def _do_once(sent: Sent) -> ResponseReturnValue:
    if not (receipt := sent.read("receipt", Receipt)):
        if sent.read("begun", bool):
            raise InputError(
                tr(
                    "the server was stopped while it worked on this form, so it may have taken "
                    "effect. Load the page again to see"
                )
            )
        sent.write("begun", True)
        try:
            receipt = _work(sent, desk().course)
        except (InputError, JudgeFault):
            sent.write("begun", False)
            raise
        sent.write("receipt", receipt)
        if not _ACTIONS[sent.form.endpoint].keeps_files:
            sent.drop_files()
    session["receipt"] = sent.ticket
    return go_to(receipt.page, done=sent.form.address)


def _work(sent: Sent, course: Course) -> Receipt:
    g.notes = notes = list[str]()
    try:
        end = _ACTIONS[sent.form.endpoint].work(course, sent, **sent.form.arguments)
    finally:
        del g.notes
    ours = re.compile(re.escape(str(sent.folder)) + r"[/\\](files[/\\])?")
    notes = [ours.sub("", each) for each in notes]  # A file goes by the name that it came with.
    return (
        Receipt(end, "", notes) if isinstance(end, str) else Receipt(end.page, end.download, notes)
    )


def _outlook(sent: Sent) -> Outlook:
    """It is worked out again whenever the course has changed since."""
    course, problem = desk().course, sent.form.arguments.get("name")
    if problem:
        desk().assignment(problem)  # An edit of its folder is taken in first.
    before, name = snapshot(course, problem), f"outlook-{page_language.get()}"
    known = sent.read(name, Outlook)
    if known and known.stamp == before.stamp:
        return known
    with rehearsal(course, problem, sent.folder, course.notify) as copy:
        notes = _work(sent, copy).notes
        found = outlook(before, snapshot(copy, problem), notes)
    sent.write(name, found)
    return found


def _kept(ticket: str) -> Sent:
    sent = desk().tray.find(ticket)
    if not sent or _ACTIONS[sent.form.endpoint].preview == "never":
        abort(404, tr("That preview is no longer kept. Fill in the form again."))
    return sent


@views.get("/changes/<ticket>")
def preview(ticket: str) -> str:
    sent = _kept(ticket)
    with sent.lock():
        receipt = sent.read("receipt", Receipt)
        found = None if receipt else _outlook(sent)
    return render_template("changes.html", sent=sent, outlook=found, done=receipt)


@views.post("/changes/<ticket>")
def confirm(ticket: str) -> ResponseReturnValue:
    sent = _kept(ticket)
    with sent.lock(), _showing_progress():
        if not sent.read("receipt", Receipt) and _outlook(sent).stamp != request.form.get("stamp"):
            desk().course.notify(
                tr("Nothing was done, since the course has changed. This is what it would do now.")
            )
            return go_to(url_for(".preview", ticket=ticket))
        return _do_once(sent)


@views.app_template_global()
def last_receipt() -> Receipt | None:
    """It is shown once, and not by a page that a script fetches behind the teacher's back."""
    ticket = None if is_from_a_script() else session.pop("receipt", None)
    sent = desk().tray.find(ticket) if ticket else None
    return sent.read("receipt", Receipt) if sent else None


@contextmanager
def _showing_progress() -> Iterator[None]:
    """The page asks for it by the id of its form, while it waits for the answer."""
    steps, once = desk().steps, request.form.get("once", "")

    @contextmanager
    def display(title: str) -> Iterator[waiting.Advance]:
        outer, steps[once] = steps.get(once), (step := Step(title))
        try:
            yield step.advance
        finally:
            steps[once] = outer or Step("")

    token = waiting.display.set(display)
    try:
        yield
    finally:
        waiting.display.reset(token)
        steps.pop(once, None)


@views.get("/progress/<once>")
def progress(once: str) -> dict[str, Any]:
    return vars(desk().steps.get(once, Step("")))
