"""The dashboard's app."""

from collections.abc import Collection, Mapping

from flask import Flask

from judge.problems.problem import Problem
from judge.web import access
from judge.web.app import new_app
from judge.web.dashboard import (
    audit,
    cases,
    gallery,
    intake,
    marks,
    policy,
    returning,
    roster,
    sending,
    statement,
    student,
)
from judge.web.dashboard.desk import Desk

_PARTS = (
    audit,
    cases,
    gallery,
    intake,
    marks,
    policy,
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

    app = new_app(problems, names, token, access.lasting_key(str(desk.course.path), signs_out))
    app.extensions["desk"] = desk
    for part in _PARTS:
        app.register_blueprint(part.views)
    return app
