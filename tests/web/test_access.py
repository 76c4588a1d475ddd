import http.client
import io
import re
import signal
import socket
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import pytest

from judge.errors import InputError
from judge.kinds.maze.playground import read_pasted
from judge.model import Isolation
from judge.sandbox import levels
from judge.web import access, app
from tests.downloads import zipped
from tests.support import stored_rows, write_files
from tests.web.client import FORMATS, idle_dashboard, teacher_of

MARKUP = "<b id=x>'\"&"
MAZE = {"rows": ["..", ".."], "start": [0, 0], "goal": [1, 1]}
BOARDS = {"start": "123456708"}

# What each route that takes a POST is sent: a form, or JSON under the key "json".
BODIES = {
    "cases.add_problem": {"name": "tiny"},
    "cases.new_case": {"grid": "../..", "case": MARKUP},
    "cases.audit": {},
    "cases.remove": {},
    "intake.roster": {},
    "intake.upload": {},
    "intake.preview": {},
    "intake.go_on": {},
    "marks.override": {"how": "set", "points": "5", "reason": MARKUP},
    "marks.pick": {},
    "marks.replay": {"case": "trivial"},
    "marks.regrade": {"token": MARKUP},
    "returning.gradebook": {"problem": "tiny"},
    "play.puzzle.shuffle": {"json": {"side": 3}},
    "play.puzzle.read": {"json": BOARDS},
    "play.puzzle.solve": {"json": {"puzzle": BOARDS, "algorithm": "bfs"}},
    "play.maze.new": {"json": {}},
    "play.maze.solve": {"json": MAZE},
    "play.as_input": {"json": {"format": "maze", "instance": MAZE}},
    "play.replay": {"json": {"format": "maze", "instance": MAZE, "output": MARKUP}},
}


@pytest.fixture
def dashboard(judge):
    """A graded student whose id, name, file, source and output are all markup."""
    program = f"print({MARKUP!r}); raise Exception({MARKUP!r})"
    write_files(".", {f"class/{MARKUP}/{MARKUP}.py": program, "problems/tiny/statement.md": MARKUP})
    judge("grade", "tiny", "class")
    judge("override", "tiny", MARKUP, "--add", 1, "--reason", MARKUP)
    return idle_dashboard()


def every_request(dashboard):
    urls = dashboard.url_map.bind("localhost")
    for rule in dashboard.url_map.iter_rules():
        for method in (
            sorted(rule.methods & {"GET", "POST"})
            if rule.endpoint not in ("enter", "static")
            else ()
        ):
            upload = zipped({f"{MARKUP}.py": "input()", f"../{MARKUP}": "", "other.py": "1"})
            ticket = getattr(
                dashboard.extensions["desk"],
                "filled_exports" if "filled" in rule.rule else "uploads",
            ).keep("a.zip", lambda path, data=upload: path.write_bytes(data))
            known = {
                "filename": "style.css",
                "name": "tiny",
                "case": "detour-03" if rule.endpoint == "cases.remove" else "trivial",
                "ticket": ticket,
            }
            values = {key: known[key] for key in rule.arguments} | {
                "id": MARKUP,
                "find": MARKUP,
                "file": f"{MARKUP}.py",
            }
            body = BODIES[rule.endpoint] if method == "POST" else {}
            yield (
                method,
                urls.build(rule.endpoint, values, method),
                body if "json" in body else {"data": body},
            )


def test_a_stranger_gets_nothing_from_any_route(dashboard):
    before, stranger = Path("judge.db").read_bytes(), dashboard.test_client()
    _, token = teacher_of(dashboard)
    assert [stranger.get(f"/enter?token={guess}").status_code for guess in ("", "secre", "é")] == [
        403
    ] * 3
    requests = list(every_request(dashboard))
    for method, url, body in requests:
        response = stranger.open(url, method=method, headers={"X-CSRFToken": token}, **body)
        assert response.status_code == 403 and "tiny" not in response.text, url
    assert len(requests) > 30 and Path("judge.db").read_bytes() == before


def test_the_teacher_gets_every_route_and_markup_stays_text(dashboard):
    teacher, token = teacher_of(dashboard)
    escaped = 0
    for method, url, body in every_request(dashboard):
        if method == "POST":
            assert teacher.post(url, **body).status_code == 400, f"no CSRF token: {url}"
        assert teacher.open(url, method=method, headers={"Host": "evil.example"}).status_code == 400
        response = teacher.open(
            url, method=method, headers={"X-CSRFToken": token}, follow_redirects=True, **body
        )
        assert response.status_code == 200, (url, response.text)
        assert "default-src 'none'" in response.headers["Content-Security-Policy"]
        assert response.headers["X-Content-Type-Options"] == "nosniff"
        if response.mimetype in ("text/html", "image/svg+xml"):
            assert "<b id=x" not in response.text, url
            escaped += "&lt;b id=x&gt;" in response.text
    assert escaped >= 10


def test_a_problem_is_a_name_and_never_a_path(dashboard):
    teacher, token = teacher_of(dashboard)
    write_files("elsewhere", {"problem.toml": 'kind = "maze"'})
    assert teacher.get("/problems/elsewhere").status_code == 404
    assert (
        teacher.post("/problems", data={"name": "elsewhere", "csrf_token": token}).status_code
        == 404
    )


def test_uploads_and_forms_have_limits(dashboard, monkeypatch):
    teacher, token = teacher_of(dashboard)
    monkeypatch.setattr(access, "LARGEST_UPLOAD", 6 * 2**20)

    def status(path, mib):
        data = {"download": (io.BytesIO(bytes(mib * 2**20)), "../../a.zip"), "csrf_token": token}
        return teacher.post(f"/problems/tiny/{path}", data=data).status_code

    assert [status("upload", 5), status("upload", 7), status("new-case", 5)] == [303, 413, 413]


def test_without_isolation_the_page_grades_and_stores_nothing(dashboard, monkeypatch):
    teacher, token = teacher_of(dashboard)
    monkeypatch.setattr(levels, "choose", lambda forced=None: Isolation.NONE)
    upload = {"download": (io.BytesIO(zipped({"new.py": "1"})), "a.zip"), "csrf_token": token}
    preview = teacher.post("/problems/tiny/upload", data=upload).location
    replay = (
        dashboard.url_map.bind("")
        .build("marks.replay", {"name": "tiny", "id": MARKUP}, "POST")
        .partition("://")
    )
    for url in (preview, replay[2] or replay[0]):
        assert (
            "cannot be isolated here"
            in teacher.post(url, data={"csrf_token": token, "case": "trivial"}).text
        )
    assert len(stored_rows("hand_ins")) == 1


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("puzzle/shuffle", {"side": 3, "depth": 40}),
        ("puzzle/shuffle", {"side": 4, "depth": 41}),
        ("puzzle/shuffle", {"side": 5}),
        ("puzzle/read", {"start": "1 2 3"}),
        ("maze/new", {"size": "102"}),
        ("maze/new", {"text": "0 " * 102}),
        ("maze/new", {"text": "hello"}),
        ("maze/solve", MAZE | {"rows": ["..", "."]}),
        ("maze/solve", MAZE | {"goal": [-1, 9]}),
        ("replay", {"format": "maze", "instance": BOARDS}),
        ("replay", []),
    ],
)
def test_the_playground_refuses_bad_requests_with_a_reason(path, body):
    client = app.playground_app(FORMATS).test_client()
    token = re.search('csrf-token" content="(.+?)"', client.get("/play/maze").text)[1]
    response = client.post(f"/play/{path}", json=body, headers={"X-CSRFToken": token})
    assert response.status_code == 400 and "CSRF" not in response.json["error"]
    assert client.get("/problems/maze").status_code == 404


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("S.x\n.#.\n..G", "1: 'x' is not a cell"),
        ("S..\n.#.\n...", "0 of G; it needs one"),
        ("...\n.#.\n..B", "0 of A; it needs one"),
        ("S.S\n..G", "2 of S; it needs one"),
    ],
)
def test_a_pasted_maze_is_refused_for_its_real_fault(text, cause):
    with pytest.raises(InputError, match=cause):
        read_pasted(text)


@pytest.mark.parametrize(
    "text",
    ["S#\n.G", "A,#\r\n.,B\r\n", "S1\n0E", "Maze A, no. 2\n0 1\n0 0", "0.0 1.0\n0.0 0.0"],
)
def test_a_pasted_maze_may_have_any_of_the_usual_marks(text):
    assert read_pasted(text) == read_pasted(".#\n..")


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
