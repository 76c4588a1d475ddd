"""Putting an app on a port."""

import gc
import logging
import socket
from collections.abc import Callable
from datetime import UTC, datetime

from flask import Flask, request
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import create_server

from judge.errors import InputError
from judge.model import MIB
from judge.web import access
from judge.wording import tr

_THREADS, _CONNECTIONS = 8, 800
_ARRIVED = "arrived"
"""The name of a header that no client can send, since theirs are put in capitals."""


class _Stamping(HTTPRequestParser):
    """A request may wait for a thread, and that must not make a hand-in late."""

    def received(self, data: bytes) -> int:
        taken = super().received(data)
        self.headers[_ARRIVED] = datetime.now(UTC).isoformat()  # type: ignore[index]
        return taken


class _Channel(HTTPChannel):
    parser_class = _Stamping


def arrival() -> datetime:
    """When the last byte of this request came."""
    stamp = request.environ.get(f"HTTP_{_ARRIVED}")
    return datetime.fromisoformat(stamp) if stamp else datetime.now(UTC)


def serve(
    app: Flask, host: str, port: int | None, ready: Callable[[str], None], usual_port: int = 8000
) -> None:
    """Until Ctrl-C. waitress keeps no log of requests, so none can hold a secret link."""
    # A page makes thousands of short-lived values. At the default threshold they set off
    # collections that walk a whole class's results, and hold a page up for 200 ms.
    gc.set_threshold(50_000)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # It tells of each that waits.
    listener = _listen(host, port, usual_port)
    largest = access.LARGEST_UPLOAD + MIB if "desk" in app.extensions else 2 * access.LARGEST_FORM
    server = create_server(
        app,
        sockets=[listener],
        threads=_THREADS,
        connection_limit=_CONNECTIONS,
        asyncore_use_poll=True,
        max_request_body_size=largest,
        ident="judge",
        # Anybody may claim HTTPS, since that only makes their own cookie stricter.
        trusted_proxy="*",
        trusted_proxy_headers={"x-forwarded-proto"},
    )
    server.channel_class = _Channel  # type: ignore[union-attr]
    address, bound = listener.getsockname()[:2]
    shown = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(
        address, f"[{host}]" if ":" in host else host
    )
    ready(f"http://{shown}:{bound}")
    server.run()


def _listen(host: str, port: int | None, usual: int) -> socket.socket:
    """Without a port it tries the usual one, and then any."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, usual if port is None else port), family=family)
    except (OSError, TypeError) as error:
        if port is None:
            return _listen(host, 0, usual)
        cause = str(getattr(error, "strerror", error)).partition(" (")[0].lower()
        raise InputError(
            tr("cannot listen on {host}, port {port}: {cause}", host=host, port=port, cause=cause)
        ) from None
