import http.client
import re
import signal
import socket
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import psutil
import pytest

from judge.model import Isolation
from judge.sandbox import levels
from judge.web import access
from judge.web.dashboard.site import dashboard_app
from tests.downloads import zipped
from tests.support import stored_rows, write_files
from tests.web.client import Player, Teacher

MARKUP = "<b id=x>'\"&"
OPEN_TO_ALL = ("picture_style", "enter", "static", "language.choose", "language.phrases")
VALUES = {
    "name": "tiny",
    "source": "tiny",
    "case": "trivial",
    "part": "input",
    "suffix": "csv",
    "kind": "maze",
    "file": "view.js",
}


@pytest.fixture
def teacher(judge):
    """A graded student whose id, name, file, source and output are all markup."""
    program = f"print({MARKUP!r}); raise Exception({MARKUP!r})"
    story = f"{MARKUP} [a](javascript:alert(1)) ![b](http://elsewhere.example/b.png)"
    write_files(".", {f"class/{MARKUP}/{MARKUP}.py": program, "problems/tiny/statement.md": story})
    judge("grade", "tiny", "class")
    judge("override", "tiny", MARKUP, "--add", 1, "--reason", MARKUP)
    return Teacher()


def every_request(app):
    urls = app.url_map.bind("localhost")
    for rule in (each for each in app.url_map.iter_rules() if each.endpoint not in OPEN_TO_ALL):
        for method in sorted(rule.methods & {"GET", "POST"}):
            yield (
                method,
                urls.build(rule.endpoint, {e: VALUES.get(e, "0") for e in rule.arguments}, method),
            )


def csrf_of(teacher):
    return re.search('csrf-token" content="(.+?)"', teacher.open("/").html)[1]


def test_a_stranger_gets_nothing_from_any_route(teacher):
    before, stranger = Path("judge.db").read_bytes(), teacher.app.test_client()
    guesses = [stranger.get(f"/enter?token={guess}").status_code for guess in ("", "secre", "é")]
    assert guesses == [403] * 3
    requests, headers = list(every_request(teacher.app)), {"X-CSRFToken": csrf_of(teacher)}
    for method, url in requests:
        response = stranger.open(url, method=method, headers=headers)
        page = re.sub('href="/language/.*?"', "", response.text)
        assert response.status_code == 403 and "tiny" not in page, url
    assert len(requests) > 60 and Path("judge.db").read_bytes() == before


def test_every_route_checks_the_host_and_every_post_the_csrf_token(teacher):
    for method, url in every_request(teacher.app):
        if method == "POST":
            assert "too old to send" in teacher.client.post(url).text, url
        response = teacher.client.open(url, method=method, headers={"Host": "evil.example"})
        assert response.status_code == 400 and "by that name" in response.text
        assert "default-src 'none'" in response.headers["Content-Security-Policy"]
        assert response.headers["X-Content-Type-Options"] == "nosniff"


def test_markup_stays_text_on_every_page_and_in_every_answer(teacher):
    upload = "a.zip", zipped({f"{MARKUP}.py": "input()", f"../{MARKUP}": "", "other.py": "1"})
    pages = [
        teacher.open("/roster").press("Preview", roster=("a.csv", "id,name\n1,<b id=x>")),
        teacher.open("/roster").press("Add", id=MARKUP, name=MARKUP),
        teacher.open("/problems/tiny/upload").press("Preview", download=upload, files=MARKUP),
        teacher.open("/problems/tiny/edit").press("Preview the changes", title=MARKUP).confirm(),
        teacher.open(f"/problems/tiny/class?{urlencode({'find': MARKUP})}"),
        *teacher.every_page(skipping="/language/|/gallery/(?!tiny)"),
    ]
    forms = [(page, form) for page in pages for form in page.forms]
    for page, form in {form.action: (page, form) for page, form in forms}.values():
        typed = dict.fromkeys(form.fields.keys() - {"csrf_token"}, MARKUP)
        pages.append(page.press(next(iter(form.buttons)), typed))
    for page in pages:
        assert page.status < 500 and not re.search(
            '<b id=x|href="javascript|<img src="http', page.html
        ), page.address
    assert sum("&lt;b id=x&gt;" in page.html for page in pages) >= 30


def test_a_problem_is_a_name_and_never_a_path(teacher):
    write_files("elsewhere", {"problem.toml": 'kind = "maze"'})
    assert teacher.client.get("/problems/elsewhere").status_code == 404
    for address in ("/gallery/elsewhere/add", "/problems/elsewhere/audit"):
        data = {"name": "elsewhere", "csrf_token": csrf_of(teacher)}
        assert teacher.client.post(address, data=data).status_code == 404
    assert (
        teacher.open("/gallery/sum").press("Add to the course", name="../elsewhere").status == 400
    )


def test_uploads_and_forms_have_limits(teacher, monkeypatch):
    monkeypatch.setattr(access, "LARGEST_UPLOAD", 6 * 2**20)
    page = teacher.open("/problems/tiny/upload")
    sent = [page.press("Preview", download=("../../a.zip", bytes(mib * 2**20))) for mib in (5, 7)]
    assert [each.status for each in sent] == [200, 413]
    assert teacher.open("/roster").press("Add", id="x" * 5 * 2**20).status == 413


def test_without_isolation_the_page_grades_and_stores_nothing(teacher, monkeypatch):
    monkeypatch.setattr(levels, "choose", lambda forced=None: Isolation.NONE)
    preview = teacher.open("/problems/tiny/upload").press(
        "Preview", download=("a.zip", zipped({"new.py": "1"}))
    )
    replay = teacher.client.get(
        "/problems/tiny/student/replay", query_string={"id": MARKUP, "case": "trivial"}
    )
    assert all(
        "cannot be isolated here" in each.text for each in (preview.press("Grade these"), replay)
    )
    assert len(stored_rows("hand_ins")) == 1


def test_a_browser_stays_admitted_across_a_restart_until_it_is_signed_out(teacher):
    for signs_out, status in ((False, 200), (True, 403)):
        teacher.client.application = dashboard_app({}, teacher.desk, "another", signs_out=signs_out)
        assert teacher.client.get("/").status_code == status


def test_the_playground_alone_has_no_dashboard():
    assert Player("maze").client.get("/problems/maze").status_code == 404


def test_it_listens_on_loopback_and_prints_its_secret_once(judge, start):
    with start("serve") as (server, link):
        address = urlsplit(link)
        assert [each.laddr.ip for each in psutil.Process(server.pid).net_connections()] == [
            "127.0.0.1"
        ]
        connection = http.client.HTTPConnection(address.netloc)
        connection.request("GET", f"{address.path}?{address.query}")
        cookie = connection.getresponse().headers["Set-Cookie"]
        assert "HttpOnly" in cookie and "SameSite=Lax" in cookie
        server.send_signal(signal.SIGINT)
        server.wait(timeout=60)
        assert server.stdout.read() == ""
    assert not Path("judge.db").exists()


def test_a_port_that_is_taken(judge):
    with socket.create_server(("127.0.0.1", 0)) as ours:
        done = judge("serve", "--port", ours.getsockname()[1])
    assert done.status == 2 and "address already in use" in done.err
