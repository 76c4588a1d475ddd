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


@contextmanager
def running(*words, **options):
    """The server's process, and the link that it printed."""
    command = [*JUDGE, *map(str, words), "--port", "0"]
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


@pytest.fixture
def page(browser):
    """It fails the test on a console error, or on a request to anywhere but the server.

    Chromium logs each refused request itself; a test that provokes one names it in `refused`.
    """
    context, problems, faults = browser.new_context(), [], []
    context.set_default_timeout(PATIENCE_MILLISECONDS)
    page = context.new_page()
    page.refused = []
    page.on("console", lambda message: message.type == "error" and problems.append(message))
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on(
        "request",
        lambda request: request.url.startswith("http://127.0.0.1:") or faults.append(request.url),
    )
    yield page
    context.close()
    assert faults == []
    assert [
        each.location["url"].split("/", 3)[-1] if "status of 400" in each.text else each.text
        for each in problems
    ] == page.refused
