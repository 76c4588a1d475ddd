"""What the playground and the dashboard share: the Flask app, its failures, and the server."""

import gc
import secrets
import socket
from collections.abc import Callable, Collection
from datetime import datetime
from pathlib import Path

from flask import Flask, Response, jsonify, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from jinja2 import ChoiceLoader, PackageLoader, StrictUndefined
from markupsafe import Markup
from waitress.server import create_server
from werkzeug.exceptions import HTTPException, NotFound, RequestEntityTooLarge

from judge import times
from judge.errors import InputError, JudgeFault
from judge.model import MIB
from judge.problems.problem import Problem
from judge.reports import html
from judge.text import counted, printable, some
from judge.web import access, language, markup, pictures, playground
from judge.web.refusals import is_from_a_script, sentence
from judge.wording import page_language, term, tr

_THREADS = 8


def playground_app(problems: playground.Shelf, names: Collection[str] = ()) -> Flask:
    """It opens on the first of the problems."""
    app = new_app(problems, names, None, access.lasting_key("playground"))
    app.add_url_rule("/", "home", lambda: redirect(url_for("play.first")))
    return app


def new_app(
    problems: playground.Shelf, names: Collection[str], token: str | None, key: bytes
) -> Flask:
    app = Flask(__name__, root_path=str(Path(__file__).parent))
    app.jinja_options = {
        "loader": ChoiceLoader([PackageLoader("judge.web"), PackageLoader("judge.reports")]),
        "undefined": StrictUndefined,
        "autoescape": True,
        "finalize": _visible,
        "trim_blocks": True,
        "lstrip_blocks": True,
    }
    app.jinja_env.filters |= html.FILTERS | {
        "counted": counted,
        "rendered": markup.rendered,
        "sentence": sentence,
        "sketch": pictures.sketch,
        "some": some,
        "titled": _title,
        "when": _when,
    }
    app.jinja_env.globals |= {
        "has_course": bool(token),
        "language": page_language.get,
        "new_id": lambda: secrets.token_hex(8),
        "say": _say,
        "term": term,
        "tr": tr,
        "words": language.words,
        "zip": zip,
    }
    app.add_url_rule("/picture.css", "picture_style", _picture_style)
    app.extensions["problems"] = problems
    language.install(app)
    access.guard(app, names, token, key)
    app.register_blueprint(playground.views)
    for kind in (HTTPException, InputError, JudgeFault):
        app.register_error_handler(kind, _failure)
    return app


def _picture_style() -> Response:
    return Response(render_template("picture.css"), mimetype="text/css")


def _title(problem: Problem) -> str:
    return problem.titles.get(page_language.get(), problem.title)


def _when(time: datetime | str | None, zone: str | None) -> str:
    return times.shown(datetime.fromisoformat(time) if isinstance(time, str) else time, zone)


def _say(key: str, **values: object) -> str:
    """The catalogue speaks to a student, and these pictures are shown to the teacher."""
    key = "caption.their-path" if key == "caption.your-path" else key
    return language.words().say(key, **values)


def _visible(value: object) -> object:
    """A control character in a name or a source could hide or reorder what stands beside it."""
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def _failure(error: Exception) -> ResponseReturnValue:
    if isinstance(error, HTTPException):
        status, message = error.code or 500, _about_request(error)
    else:
        status, message = 400 if isinstance(error, InputError) else 500, sentence(error)
    if is_from_a_script():
        return jsonify(error=message), status
    return render_template("failure.html", status=status, message=message), status


def _about_request(error: HTTPException) -> str:
    """Werkzeug's own descriptions are in English only."""
    if isinstance(error, RequestEntityTooLarge):
        return tr(
            "That is past the limit of {mib} MiB.", mib=(request.max_content_length or 0) // MIB
        )
    if isinstance(error, CSRFError):
        return tr("This page is too old to send. Load it again: what you typed is kept.")
    if error.description != type(error).description:
        return str(error.description)
    if isinstance(error, NotFound):
        return tr("There is no such page.")
    if error.code == 500:
        return tr("This is a bug in the judge. The server's terminal has the details.")
    return sentence(tr("that request is not understood"))


def serve(app: Flask, host: str, port: int | None, ready: Callable[[str], None]) -> None:
    """Until Ctrl-C. waitress keeps no log of requests, so none can hold the secret link."""
    # A page makes thousands of short-lived values. At the default threshold they set off
    # collections that walk a whole class's results, and hold a page up for 200 ms.
    gc.set_threshold(50_000)
    listener = _listen(host, port)
    server = create_server(
        app,
        sockets=[listener],
        threads=_THREADS,
        max_request_body_size=access.LARGEST_UPLOAD + MIB
        if "desk" in app.extensions
        else 2 * access.LARGEST_FORM,
        ident="judge",
    )
    address, bound = listener.getsockname()[:2]
    shown = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(
        address, f"[{host}]" if ":" in host else host
    )
    ready(f"http://{shown}:{bound}")
    server.run()


def _listen(host: str, port: int | None) -> socket.socket:
    """Without a port it tries the usual one, and then any."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, 8000 if port is None else port), family=family)
    except (OSError, TypeError) as error:
        if port is None:
            return _listen(host, 0)
        cause = str(getattr(error, "strerror", error)).partition(" (")[0].lower()
        raise InputError(
            tr("cannot listen on {host}, port {port}: {cause}", host=host, port=port, cause=cause)
        ) from None
