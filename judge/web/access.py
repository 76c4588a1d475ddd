"""Who may ask what: the Host check, cookies, CSRF, and the browser's policy."""

import ipaddress
import secrets
from collections.abc import Callable, Collection
from contextlib import suppress
from datetime import timedelta
from urllib.parse import urlsplit

from flask import Flask, Response, abort, request
from flask.sessions import SecureCookieSessionInterface
from flask_wtf import CSRFProtect

from judge import cache
from judge.model import MIB, digest
from judge.wording import tr

LARGEST_FORM, LARGEST_UPLOAD = 4 * MIB, 1024 * MIB

FOR_STRANGERS = ("static", "picture_style", "language.choose", "language.phrases")
_ADMITTED_FOR = timedelta(days=14)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


def lasting_key(owner: str, is_new: bool = False) -> bytes:
    """It signs the cookies. It outlasts the server, so that an open form survives a restart."""
    name = f"keys/{digest(owner)}"
    if is_new:
        cache.forget(name)
    return cache.remember(name, lambda: secrets.token_bytes(32))


class _Cookies(SecureCookieSessionInterface):
    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure


def guard(app: Flask, names: Collection[str], key: bytes, admit: Callable[[], None]) -> None:
    """The checks run in this order, so that a stranger's request is never parsed."""
    app.session_interface = _Cookies()
    app.config.update(
        SECRET_KEY=key,
        PERMANENT_SESSION_LIFETIME=_ADMITTED_FOR,
        # Browsers share cookies between ports, and two servers must not log each other out.
        SESSION_COOKIE_NAME=f"judge-{digest(key)[:8]}",
        SESSION_COOKIE_SAMESITE="Lax",
        MAX_CONTENT_LENGTH=LARGEST_FORM,
        MAX_FORM_MEMORY_SIZE=LARGEST_FORM,
        WTF_CSRF_TIME_LIMIT=None,
    )

    @app.before_request
    def check_host() -> None:
        if not _is_ours(request.headers.get("Host", ""), names):
            abort(400, tr("This server does not go by that name. Start it with --name to add one."))

    app.before_request(admit)
    CSRFProtect(app)
    app.after_request(_with_headers)


def _is_ours(host: str, names: Collection[str]) -> bool:
    """Another site can point a name of its own at this server, but not a bare address."""
    with suppress(ValueError):
        name = urlsplit(f"//{host}").hostname or ""
        return (
            name == "localhost" or name in map(str.lower, names) or bool(ipaddress.ip_address(name))
        )
    return False


def _with_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response
