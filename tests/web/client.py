"""The dashboard without a server or a browser."""

import re
from pathlib import Path

from judge.engines.isolation import for_strangers
from judge.engines.local import LocalEngine
from judge.web import app
from judge.web.desk import Desk
from tests.support import bundled

FORMATS = {name: bundled(name).rules for name in ("maze", "eight-puzzle")}


def idle_dashboard():
    """It starts no grading; the browser's tests run those."""
    desk = Desk(
        Path("judge.db"),
        lambda notify: LocalEngine(for_strangers(None), 1),
        lambda: for_strangers(None),
        print,
    )
    desk.start = lambda *args, **options: desk.engine()
    return app.dashboard_app(FORMATS, desk, "secret")


def teacher_of(dashboard):
    client = dashboard.test_client()
    assert client.get("/enter?token=secret").status_code == 303
    return client, re.search('csrf-token" content="(.+?)"', client.get("/").text)[1]
