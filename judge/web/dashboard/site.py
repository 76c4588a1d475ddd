"""The dashboard's app."""

import secrets
from collections.abc import Collection, Mapping

from flask import Flask, abort, redirect, request, session
from flask.typing import ResponseReturnValue

from judge.problems.problem import Problem
from judge.web import access, playground
from judge.web.app import new_app
from judge.web.dashboard import (
    audit,
    cases,
    copies,
    gallery,
    intake,
    marks,
    policy,
    portal,
    returning,
    roster,
    sending,
    statement,
    student,
)
from judge.web.dashboard.desk import Desk
from judge.web.language import words
from judge.wording import tr

_PARTS = (
    audit,
    cases,
    copies,
    gallery,
    intake,
    marks,
    policy,
    portal,
    returning,
    roster,
    sending,
    statement,
    student,
)


def dashboard_app(
    others: Mapping[str, Problem],
    desk: Desk,
    token: str,
    names: Collection[str] = (),
    signs_out: bool = False,
) -> Flask:
    """Its playground has the course's problems, and then the `others`."""

    def problems() -> Mapping[str, Problem]:
        own = desk.course.problems()
        return own | {name: each for name, each in others.items() if name not in own}

    key = access.lasting_key(str(desk.course.path), signs_out)
    app = new_app("frames/dashboard.html", names, key, _admit)
    app.add_url_rule("/enter", "enter", lambda: _enter(token))
    app.jinja_env.globals["say"] = _say
    playground.install(app, problems)
    app.extensions["desk"] = desk
    for part in _PARTS:
        app.register_blueprint(part.views)
    return app


def _admit() -> None:
    if not session.get("teacher") and request.endpoint not in ("enter", *access.FOR_STRANGERS):
        abort(403, tr("Open the link that judge serve printed. Each start prints a new one."))
    if request.mimetype == "multipart/form-data":
        request.max_content_length = access.LARGEST_UPLOAD


def _enter(token: str) -> ResponseReturnValue:
    if not secrets.compare_digest(request.args.get("token", "").encode(), token.encode()):
        abort(403, tr("This link is not the one that judge serve printed when it last started."))
    session["teacher"] = True
    return redirect("/", 303)  # At once, so that the secret leaves the address bar.


def _say(key: str, **values: object) -> str:
    """The catalogue speaks to a student, and these pictures are shown to the teacher."""
    return words().say("caption.their-path" if key == "caption.your-path" else key, **values)
