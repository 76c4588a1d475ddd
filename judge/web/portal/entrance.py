"""Signing in with a personal link, and out again."""

from flask import Blueprint, abort, current_app, g, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from judge.policy.student_site import Office, Seat
from judge.web.portal import pace
from judge.web.replies import go_to
from judge.wording import tr

views = Blueprint("entrance", __name__)


def _office() -> Office:
    office: Office = current_app.extensions["office"]
    return office


def _is_own() -> bool:
    return bool(current_app.jinja_env.globals["is_own"])


def admit() -> None:
    """The cookie holds the link's token, so that revoking a link signs its student out."""
    token = session.get("token")
    if not (seat := token and _office().seat(token)):
        abort(403, _why_not() if token or _is_own() else tr("Open your personal link to sign in."))
    g.seat = seat
    if request.method == "GET":
        pace.count("request")


def _why_not() -> str:
    if _is_own():
        return tr("Open the link for checking that the terminal shows. Each start has a new one.")
    return tr(
        "This link does not work. Look whether all of it was copied, or ask your teacher for a "
        "new one. Your hand-ins are kept."
    )


def seat() -> Seat:
    found: Seat = g.seat
    return found


@views.get("/enter")
def door() -> str:
    """A mail scanner may fetch a link, or even run its script. Neither uses it up."""
    return render_template("portal/enter.html")


@views.post("/enter")
def enter() -> ResponseReturnValue:
    token = request.form.get("link", "").rpartition("#")[2].strip(" \t\r\n.,;>)。")
    if not _office().seat(token, is_signing_in=True):
        abort(403, _why_not())
    if session.get("token") != token:
        session.clear()  # A form that is still open for somebody else must not be sent as theirs.
        session["token"] = token
    return go_to(url_for("work.problems"), done=request.path)


@views.post("/leave")
def leave() -> ResponseReturnValue:
    session.clear()
    return go_to(url_for(".door"))
