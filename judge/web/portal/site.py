"""The app of `judge portal`."""

from collections.abc import Collection

from flask import Flask, current_app, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import InternalServerError

from judge.errors import JudgeFault
from judge.policy.student_site import Office
from judge.web import access
from judge.web.app import failure, new_app
from judge.web.portal import entrance, work
from judge.web.portal.pace import Pace
from judge.wording import tr

WORK = work.views.name


def portal_app(office: Office, key: bytes, names: Collection[str] = ()) -> Flask:
    app = new_app("frames/portal.html", names, key, _admit)
    app.add_url_rule("/", "home", lambda: redirect(url_for("work.problems")))
    for kind in (JudgeFault, InternalServerError):
        app.register_error_handler(kind, _our_fault)
    install(app, office, is_own=False)
    return app


def install(app: Flask, office: Office, is_own: bool) -> None:
    """`is_own` is for a student's own machine."""
    app.extensions |= {"office": office, "pace": None if is_own else Pace()}
    app.jinja_env.globals["is_own"] = is_own
    app.register_blueprint(entrance.views)
    app.register_blueprint(work.views)


def _admit() -> None:
    if request.blueprint != entrance.views.name and request.endpoint not in access.FOR_STRANGERS:
        entrance.admit()


def _our_fault(error: Exception) -> ResponseReturnValue:
    """What it says is for the teacher: it may name a path, or quote their code."""
    if isinstance(error, JudgeFault):
        current_app.logger.error("%s", error)
    said = tr(
        "The site has failed. Try again in a moment, and tell your teacher if it goes on. "
        "Work is handed in only once you have its receipt."
    )
    return failure(InternalServerError(said))
