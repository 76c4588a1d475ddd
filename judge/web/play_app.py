"""The app of `judge play`: the playground for anyone, and the Check page for its own user."""

from collections.abc import Collection

from flask import Flask, redirect, request, url_for

from judge.policy.student_site import Office
from judge.web import access, playground
from judge.web.app import new_app
from judge.web.portal import entrance, site


def playground_app(
    problems: playground.Shelf, names: Collection[str] = (), office: Office | None = None
) -> Flask:
    """It opens on the first of the problems that can be played."""

    def admit() -> None:
        if request.blueprint == site.WORK:
            entrance.admit()

    app = new_app("frames/play.html", names, access.lasting_key("playground"), admit)
    app.add_url_rule("/", "home", lambda: redirect(url_for("play.first")))
    app.jinja_env.globals["has_checks"] = office is not None
    playground.install(app, problems)
    if office:
        site.install(app, office, is_own=True)
    return app
