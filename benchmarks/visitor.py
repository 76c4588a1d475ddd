"""A student on the site, over real HTTP."""

import csv
import json
import re
import time
import urllib.request
from pathlib import Path
from urllib.parse import urlencode


def tokens_in(links: Path) -> dict[str, str]:
    with links.open(encoding="utf-8-sig", newline="") as file:
        return {row["student"]: row["link"].partition("#")[2] for row in csv.DictReader(file)}


class Visitor:
    def __init__(self, address: str, token: str, *handlers: urllib.request.BaseHandler) -> None:
        self.address, self.waits = address, list[float]()
        self.cookies = urllib.request.HTTPCookieProcessor()
        self._opener = urllib.request.build_opener(
            self.cookies, urllib.request.ProxyHandler({}), *handlers
        )
        self.get("/enter")
        self.get(self.post("/enter", link=token))

    def _fetch(self, path: str, body: bytes | None = None, **headers: str) -> str:
        began = time.perf_counter()
        request = urllib.request.Request(self.address + path, body, headers)
        with self._opener.open(request, timeout=120) as response:
            text = response.read().decode()
        self.waits.append(time.perf_counter() - began)
        return text

    def get(self, path: str) -> str:
        page = self._fetch(path)
        if found := re.search('csrf-token" content="(.+?)"', page):
            self._csrf = found[1]
        return page

    def post(self, path: str, **fields: str) -> str:
        """Gives the page that comes next."""
        headers = {"X-Requested-With": "script", "X-CSRFToken": self._csrf, "Referer": self.address}
        return json.loads(self._fetch(path, urlencode(fields).encode(), **headers))["page"]

    def send(self, do: str, problem: str, file: str, code: str) -> str:
        return self.post(f"/problems/{problem}", do=do, way="paste", language=file, code=code)

    def result(self, check: str) -> str:
        """It asks as often as the page's script does."""
        began = time.perf_counter()
        self.get(check)
        while json.loads(self.get(f"{check}/place"))["ahead"] is not None:
            time.sleep(min(max((time.perf_counter() - began) / 12, 0.08), 3))
        return self.get(check)
