"""The dashboard without a server or a browser. Forms are read from its pages, and sent as they stand."""

import io
import re
import time
from dataclasses import dataclass, field
from html.parser import HTMLParser
from pathlib import Path

from werkzeug.datastructures import MultiDict

from judge.engines.isolation import for_strangers
from judge.engines.local import LocalEngine
from judge.web.dashboard.desk import Desk
from judge.web.dashboard.site import dashboard_app
from judge.web.play_app import playground_app
from tests.support import bundled

PROBLEMS = {name: bundled(name) for name in ("maze", "eight-puzzle")}


@dataclass
class Form:
    action: str
    fields: MultiDict = field(default_factory=MultiDict)
    buttons: dict = field(default_factory=dict)
    """By label, the field that each adds."""


class _Reader(HTMLParser):
    """`prose` is what the page says in its own words, which leaves out code and what was typed."""

    def __init__(self, html):
        super().__init__()
        self.forms, self.links, self.pieces, self.prose = [], [], [], []
        self._form = self._opened = self._select = None
        self._code_depth = 0
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        self.links += filter(None, map(given.get, ("href", "src", "data-include")))
        self.prose += filter(None, map(given.get, ("aria-label", "placeholder", "title", "label")))
        self._code_depth += tag in ("code", "pre", "textarea")
        if tag == "form" and "data-writes" in given:
            self.forms.append(Form(given["action"]))
            self._form = self.forms[-1]
        elif self._form:
            self._field(tag, given, self._form.fields)

    def _field(self, tag, given, fields):
        kind, name = given.get("type"), given.get("name")
        if (
            tag == "input"
            and name
            and kind != "file"
            and (kind not in ("checkbox", "radio") or "checked" in given)
        ):
            fields.add(name, given.get("value", "on" if kind == "checkbox" else ""))
        elif tag == "select":
            self._select = name
        elif (
            tag == "option" and self._select and (self._select not in fields or "selected" in given)
        ):
            fields[self._select] = given["value"]
        elif tag in ("textarea", "button"):
            self._opened = given, len(self.pieces)

    def handle_endtag(self, tag):
        self._code_depth -= tag in ("code", "pre", "textarea")
        if tag in ("textarea", "button") and self._form:
            given, text = self._opened[0], "".join(self.pieces[self._opened[1] :])
            own = {given["name"]: given.get("value")} if "name" in given else {}
            if tag == "textarea":
                self._form.fields[given["name"]] = text.removeprefix("\n").replace("\n", "\r\n")
            elif given.get("type") != "button":
                self._form.buttons[given.get("aria-label", text.strip())] = own
        self._select = None if tag == "select" else self._select
        self._form = None if tag == "form" else self._form

    def handle_data(self, data):
        self.pieces.append(data)
        self.prose += [] if self._code_depth else [data]


class Page:
    def __init__(self, user, response):
        self.user, self.response, self.html = user, response, response.text
        self.address, self.status = response.request.full_path.rstrip("?"), response.status_code
        read = _Reader(self.html)
        self.forms, self.links, self.prose = read.forms, read.links, " ".join(read.prose)
        self.text = " ".join(" ".join(read.pieces).split())

    def filled(self, button, fields=(), **more):
        """Gives a function that sends the form. A file is `(name, content)`, and None unticks."""
        form = next(each for each in self.forms if button in each.buttons)
        changes = dict(fields) | more | form.buttons[button]

        def send():
            data = form.fields.copy()
            for key, value in changes.items():
                values = value if isinstance(value, list) else [] if value is None else [value]
                data.setlist(key, [_as_sent(each) for each in values])
            referrer = {"Referer": f"http://localhost{self.address}"}
            sent = self.user.client.post(
                form.action, data=data, headers=referrer, follow_redirects=True
            )
            return Page(self.user, sent)

        return send

    def press(self, button, fields=(), **more):
        return self.filled(button, fields, **more)()

    def confirm(self):
        return self.press(next(iter(self.forms[0].buttons)))

    @property
    def download(self):
        link = re.search(r'href="([^"]+)" download data-fetch', self.html)[1]
        return self.user.client.get(link.replace("&amp;", "&")).data


def _as_sent(value):
    if not isinstance(value, tuple):
        return str(value)
    name, content = value
    return io.BytesIO(content if isinstance(content, bytes) else content.encode()), name


class User:
    def open(self, address):
        page = Page(self, self.client.get(address, follow_redirects=True))
        assert page.status == 200, page.text
        return page

    def every_page(self, skipping=r"/play|/gallery/|/language/"):
        """By following links from the first."""
        pages, waiting = {}, ["/"]
        while waiting:
            if (link := waiting.pop()) not in pages and not re.match(skipping, link):
                response = self.client.get(link, follow_redirects=True)
                assert response.status_code == 200, (link, response.text)
                pages[link] = Page(self, response) if response.mimetype == "text/html" else None
                links = pages[link].links if pages[link] else ()
                found = (each.partition("#")[0] for each in links if each[:1] in "/?")
                waiting += (link.partition("?")[0] + e if e[0] == "?" else e for e in found if e)
        return list(filter(None, pages.values()))


class Teacher(User):
    """Each has a server of its own, so a new one stands for a restart. Unless it `grades`, it starts no grading."""

    def __init__(self, language="en", grades=False):
        self.desk = Desk(
            Path("judge.db"),
            lambda notify: LocalEngine(for_strangers(None), 1),
            lambda: for_strangers(None),
            print,
        )
        if not grades:
            self.desk.start = self.desk.explain = lambda *args, **options: self.desk.engine()
        self.app = dashboard_app(PROBLEMS, self.desk, "secret")
        self.client = self.app.test_client()
        self.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = language
        assert self.client.get("/enter?token=secret").status_code == 303

    def wait(self):
        while self.desk.unexplained or any(e.running for e in self.desk.activities.values()):
            time.sleep(0.02)


class Player:
    """The playground of some problems, as its script uses it."""

    def __init__(self, *problems, language="en"):
        shelf = {
            each.name: each for each in (bundled(e) if isinstance(e, str) else e for e in problems)
        }
        self.name, self.client = next(iter(shelf)), playground_app(lambda: shelf).test_client()
        self.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = language
        self.page = Page(self, self.client.get("/", follow_redirects=True))
        self._token = re.search('csrf-token" content="(.+?)"', self.page.html)[1]

    def ask(self, action, **body):
        headers = {"X-CSRFToken": self._token}
        return self.client.post(f"/play/{self.name}/{action}", json=body, headers=headers).json

    def read(self, text):
        found = self.ask("read", text=text)
        assert "error" not in found, found
        return found["instances"][0]
