"""One Flask app: the playground alone, or with the dashboard of a course."""

import gc
import socket
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from flask import Flask, jsonify, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from jinja2 import ChoiceLoader, FileSystemLoader, PackageLoader, PrefixLoader, StrictUndefined
from markupsafe import Markup
from waitress.server import create_server
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from judge.errors import InputError, JudgeFault
from judge.kinds import registry
from judge.messages import Words
from judge.model import MIB, Rules
from judge.reports import html
from judge.text import counted, printable
from judge.web import access, forms, playground

if TYPE_CHECKING:
    from judge.web.desk import Desk

_THREADS = 8


def playground_app(
    formats: Mapping[str, Rules], names: Collection[str] = (), kind: str | None = None
) -> Flask:
    """It opens on the page of `kind`, if that has one."""
    home = kind if kind in registry.playgrounds() else registry.FIRST_PLAYGROUND
    app = _app(formats, names, token=None)
    app.add_url_rule("/", "home", lambda: redirect(url_for(f"play.{home}.page")))
    return app


def dashboard_app(
    formats: Mapping[str, Rules], desk: "Desk", token: str, names: Collection[str] = ()
) -> Flask:
    from judge.web import cases, intake, marks, returning

    app = _app(formats, names, token)
    app.extensions["desk"] = desk
    for module in (cases, intake, marks, returning):
        app.register_blueprint(module.views)
    return app


def _app(formats: Mapping[str, Rules], names: Collection[str], token: str | None) -> Flask:
    app = Flask(__name__, root_path=str(Path(__file__).parent))
    kinds = registry.playgrounds()
    own = PrefixLoader({each: FileSystemLoader(registry.folder_of(each) / "web") for each in kinds})
    app.jinja_options = {
        "loader": ChoiceLoader([PackageLoader("judge.web"), PackageLoader("judge.reports"), own]),
        "undefined": StrictUndefined,
        "autoescape": True,
        "finalize": _visible,
        "trim_blocks": True,
        "lstrip_blocks": True,
    }
    app.jinja_env.filters |= html.FILTERS | {"counted": counted}
    app.jinja_env.globals |= {"words": Words(), "say": _say, "has_course": bool(token)}
    app.jinja_env.globals["playgrounds"] = [(f"play.{k}.page", e.title) for k, e in kinds.items()]
    app.extensions["formats"] = formats
    access.guard(app, names, token)
    app.register_blueprint(playground.views)
    for kind in (HTTPException, InputError, JudgeFault):
        app.register_error_handler(kind, _failure)
    return app


def _say(key: str, **values: object) -> str:
    """The catalogue speaks to a student, and these pictures are shown to the teacher."""
    return Words().say("caption.their-path" if key == "caption.your-path" else key, **values)


def _visible(value: object) -> object:
    """A control character in a name or a source could hide or reorder what stands beside it."""
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def _failure(error: Exception) -> ResponseReturnValue:
    if isinstance(error, RequestEntityTooLarge):
        status, message = (
            413,
            f"That is past the limit of {(request.max_content_length or 0) // MIB} MiB.",
        )
    elif isinstance(error, HTTPException):
        status, message = error.code or 500, error.description or ""
    else:
        status, message = 400 if isinstance(error, InputError) else 500, forms.sentence(error)
    if request.is_json:
        return jsonify(error=message), status
    return render_template("failure.html", status=status, message=message), status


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
        raise InputError(f"cannot listen on {host}, port {port}: {cause}") from None
