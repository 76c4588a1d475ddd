"""Which language a page is in: the one that was chosen, or else the browser's."""

import json
import re
from functools import cache
from pathlib import Path
from urllib.parse import quote, urlencode

from flask import Blueprint, Flask, Response, redirect, request
from flask.typing import ResponseReturnValue

from judge.messages import LANGUAGES, Words
from judge.wording import page_language, wordings

views = Blueprint("language", __name__)

_COOKIE, _A_YEAR = "judge-language", 365 * 24 * 3600
_SAID_BY_A_SCRIPT = re.compile(r'\btr\(\s*("(?:[^"\\]|\\.)*")')


def install(app: Flask) -> None:
    """Before any other hook, so that even a refusal is in the reader's language."""

    @app.before_request
    def begin() -> None:
        page_language.set(_of_the_request())

    @app.teardown_request
    def end(error: BaseException | None) -> None:
        page_language.set("")

    app.register_blueprint(views)


def _of_the_request() -> str:
    preferred = (tag.lower()[:2] for tag, quality in request.accept_languages if quality)
    wishes = (request.args.get("lang"), request.cookies.get(_COOKIE), *preferred)
    return next((each for each in wishes if each and each in LANGUAGES), LANGUAGES[0])


def words() -> Words:
    return Words(page_language.get())


@views.get(f"/language/<any({', '.join(LANGUAGES)}):code>")
def choose(code: str) -> ResponseReturnValue:
    page = request.args.get("page", "")
    is_ours = re.fullmatch(r"/(?![/\\])[^\s\\]*", page)
    response = redirect(page if is_ours else "/", 303)
    response.set_cookie(_COOKIE, code, max_age=_A_YEAR, samesite="Lax")
    return response


@views.app_template_global()
def this_page() -> str:
    """Without a `lang`, which would outvote the switch."""
    query = urlencode([pair for pair in request.args.items(multi=True) if pair[0] != "lang"])
    return f"{quote(request.path)}?{query}".rstrip("?") if request.method == "GET" else "/"


@views.get("/phrases.js")
def phrases() -> Response:
    return Response(_phrases(), mimetype="text/javascript")


def sentences_of_scripts() -> set[str]:
    scripts = (each.read_text(encoding="utf-8") for each in Path(__file__).parents[1].rglob("*.js"))
    return {json.loads(each) for text in scripts for each in _SAID_BY_A_SCRIPT.findall(text)}


@cache
def _phrases() -> str:
    wanted = sentences_of_scripts()
    tables = {
        language: {key: text for key, text in wordings(language)["said"].items() if key in wanted}
        for language in LANGUAGES
    }
    return f"export default {json.dumps(tables)};"
