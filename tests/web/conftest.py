import os
import re
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import JUDGE

# Only a guard against a hang: an audit can take half a minute on a slow machine.
PATIENCE_MILLISECONDS = 180_000
expect.set_options(timeout=PATIENCE_MILLISECONDS)

SERVER_IS_GONE = re.compile("ERR_(CONNECTION_|SOCKET_NOT_CONNECTED|EMPTY_RESPONSE|CONTENT_LENGTH_)")


@contextmanager
def running(*words, port=0, **options):
    """The server's process, and the link that it printed."""
    command = [*JUDGE, *map(str, words), "--port", str(port)]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options
    ) as server:
        try:
            yield (
                server,
                next(
                    found[0] for line in server.stdout if (found := re.search(r"http://\S+", line))
                ),
            )
        finally:
            server.kill()


@pytest.fixture(scope="session")
def start():
    return running


@pytest.fixture(scope="module")
def browser():
    path = os.environ.get("JUDGE_TEST_BROWSER") or shutil.which("chromium")
    if not path:
        pytest.skip("chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@contextmanager
def watched_page(browser, **options):
    """It fails the test on a console error, or on a request to anywhere but the server.

    Chromium logs each refused request itself; a test counts those that it provokes in `refusals`.
    It also logs a request that finds the server gone, as each test ends by killing its server.
    """
    context, logged, faults = browser.new_context(**options), [], []
    context.set_default_timeout(PATIENCE_MILLISECONDS)
    page = context.new_page()
    page.refusals = 0
    page.on("console", lambda message: message.type == "error" and logged.append(message.text))
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on(
        "request",
        lambda request: request.url.startswith("http://127.0.0.1:") or faults.append(request.url),
    )
    yield page
    context.close()
    logged = [e for e in logged if not SERVER_IS_GONE.search(e)]
    refusals = [each for each in logged if "status of 400" in each]
    assert (faults, logged, len(refusals)) == ([], refusals, page.refusals)


@pytest.fixture
def page(browser):
    with watched_page(browser) as page:
        yield page


@pytest.fixture
def phone(browser):
    screen = {"width": 390, "height": 664}
    with watched_page(browser, viewport=screen, has_touch=True, is_mobile=True) as page:
        yield page
