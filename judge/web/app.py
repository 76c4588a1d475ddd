"""What every site shares: the Flask app, its filters, and its failures."""

import io
import secrets
from collections.abc import Callable, Collection
from datetime import datetime
from pathlib import Path
from typing import Any

from flask import Flask, Response, jsonify, render_template, request, send_file
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from jinja2 import ChoiceLoader, PackageLoader, StrictUndefined
from markupsafe import Markup
from werkzeug.exceptions import HTTPException, NotFound, RequestEntityTooLarge

from judge import times
from judge.errors import InputError, JudgeFault
from judge.model import MIB
from judge.reports import explanation, html
from judge.text import counted, printable, some
from judge.web import access, language, markup, pictures
from judge.web.replies import is_from_a_script, sentence
from judge.wording import page_language, term, tr


def new_app(frame: str, names: Collection[str], key: bytes, admit: Callable[[], None]) -> Flask:
    """`frame` is the template that has its navigation. `admit` aborts a stranger's request."""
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
        "explanation": explanation,
        "frame": frame,
        "language": page_language.get,
        "new_id": lambda: secrets.token_hex(8),
        "say": lambda key, **values: language.words().say(key, **values),
        "term": term,
        "tr": tr,
        "words": language.words,
        "zip": zip,
    }
    app.add_url_rule("/picture.css", "picture_style", _picture_style)
    language.install(app)
    access.guard(app, names, key, admit)
    for kind in (HTTPException, InputError, JudgeFault):
        app.register_error_handler(kind, failure)
    return app


def as_download(data: bytes, name: str, mimetype: str | None = None) -> Response:
    response = send_file(io.BytesIO(data), mimetype, as_attachment=True, download_name=name)
    response.headers["Cache-Control"] = "no-store"
    return response


def _picture_style() -> Response:
    return Response(render_template("picture.css"), mimetype="text/css")


def _title(problem: Any) -> str:
    return str(problem.titles.get(page_language.get(), problem.titles["en"]))


def _when(time: datetime | str | None, zone: str | None, seconds: bool = False) -> str:
    time = datetime.fromisoformat(time) if isinstance(time, str) else time
    return times.shown(time, zone, seconds)


def _visible(value: object) -> object:
    """A control character in a name or a source could hide or reorder what stands beside it."""
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def failure(error: Exception) -> ResponseReturnValue:
    if isinstance(error, HTTPException):
        status, message = error.code or 500, _about_request(error)
    else:
        status, message = 400 if isinstance(error, InputError) else 500, sentence(error)
    wait = getattr(error, "retry_after", None)
    headers = {"Retry-After": str(wait)} if wait else {}
    if is_from_a_script():
        return jsonify(error=message), status, headers
    return render_template("failure.html", status=status, message=message), status, headers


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
