"""The students' site as a real server: in a browser, under kills, behind Caddy, and on workers."""

import os
import random
import re
import shlex
import socket
import sqlite3
import ssl
import subprocess
import time
import urllib.request
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from http.client import HTTPException
from itertools import count
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from benchmarks.visitor import Visitor
from judge.course.course import Course
from judge.marking.standing import read_standing
from tests.engines.test_remote import cluster  # noqa: F401
from tests.support import NO_TRIVIAL, RIGHT, ROOT, need_program, solution, stored_rows, write_files
from tests.web.browsing import button, click, refused
from tests.web.conftest import watched_page
from tests.web.students import TINY, open_the_course
from tests.web.test_portal import CRASH

pytestmark = pytest.mark.slow

MANUAL = (ROOT / "docs/tasks/server.md").read_text()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def until(found):
    deadline = time.monotonic() + 180
    while not found():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def fits(page):
    return page.evaluate(
        "document.documentElement.scrollWidth <= innerWidth + 1 && innerWidth == 390"
    )


def paste(page, code, language="Python"):
    page.get_by_label("Source code").fill(code)
    page.get_by_label("Written in").select_option(label=language)


def test_from_the_link_to_the_released_mark_on_a_phone(judge, phone, start):
    tokens, page = open_the_course(judge), phone
    judge("policy", "tiny", "--deadline", "2031-01-02 23:59 Europe/Berlin")
    with start("portal") as (server, address):
        page.goto(f"{address}enter#{tokens['ann']}")
        expect(page.locator("main")).to_contain_text("Your deadline: 2031-01-02 23:59 CET")
        assert tokens["ann"] not in page.url
        click(page, "tiny", "link")
        paste(page, CRASH)
        assert fits(page)
        click(page, "Check")
        expect(page.locator("#fault")).to_contain_text("print(cells")
        expect(page.get_by_label("Source code")).to_have_value(CRASH)
        paste(page, solution("WA/right_and_down.py"))
        click(page, "Check")
        expect(page.locator("#result")).to_contain_text("Likely mistake")
        assert page.locator("#result figure").count() and fits(page)

        paste(page, NO_TRIVIAL)
        server.kill(), server.wait()
        button(page, "Hand in").click()
        expect(page.get_by_role("alert")).to_contain_text("may not have arrived")
    with start("portal", port=urlsplit(address).port):
        with page.expect_navigation():
            button(page, "Hand in").dblclick()
        expect(page.locator("#receipt")).to_contain_text("Attempt 1 is handed in")
        assert fits(page) and page.go_back().ok and len(stored_rows("hand_ins")) == 1
        click(page, "Mark", "link")
        expect(page.locator("main")).to_contain_text("has not released")
        until(lambda: stored_rows("results"))
        judge("policy", "tiny", "--release", "now")
        page.reload()
        expect(page.locator("#score")).to_have_text("75")
        expect(page.locator("#deductions")).to_contain_text("in easy")
        assert fits(page)
        click(page, "Sign out")
        expect(page.get_by_role("heading")).to_have_text("Sign in")


def test_uploads_in_chinese(judge, browser, start):
    tokens, file = open_the_course(judge), write_files("own", {"迷宫.py": CRASH}) / "迷宫.py"
    with start("portal") as (_, address), watched_page(browser, locale="zh-CN") as page:
        page.goto(f"{address}enter#{tokens['bo']}")
        click(page, "tiny", "link")
        page.get_by_label("上传文件").check()
        chooser = page.locator("input[type=file]")
        chooser.set_input_files(write_files("own", {"a.pdf": "x"}) / "a.pdf")
        refused(page, "自测", "a.pdf")
        chooser.set_input_files(write_files("own", {"a.zip": bytes(9 * 2**20)}) / "a.zip")
        assert "4 MiB" in chooser.evaluate("each => each.validationMessage")
        chooser.set_input_files(file)
        file.write_text(RIGHT)
        os.utime(file, (1, 1))
        button(page, "自测").click()
        expect(page.get_by_role("alert")).to_contain_text("请重新选择")
        chooser.set_input_files([])
        chooser.set_input_files(file)
        click(page, "自测")
        expect(page.locator("#score")).to_have_text("100")
        click(page, "提交")
        with page.expect_download() as download:
            page.locator("#receipt").get_by_role("link").click()
        assert download.value.path().read_text() == RIGHT
        assert download.value.suggested_filename == "迷宫.py"


def test_play_checks_a_students_own_program_behind_its_secret_link(judge, page, start):
    judge("kit", "tiny", "--output", "tiny.kit")
    kit = Path("tiny.kit").resolve()
    home = write_files("home", {"empty": ""})
    with start("play", kit, "--no-browser", cwd=home) as (server, address):
        link = next(line.strip() for line in server.stdout if line.startswith("http"))
        for method in ("GET", "POST"):
            assert page.request.fetch(f"{address}problems/tiny", method=method).status == 403
        assert page.request.get(f"{address}play/tiny").ok
        page.goto(link)
        paste(page, CRASH)
        click(page, "Check")
        expect(page.locator("#fault")).to_contain_text("print(cells")
        expect(button(page, "Hand in")).to_have_count(0)
        paste(page, solution("AC/bfs.c"), "C")
        click(page, "Check")
        expect(page.locator("#score")).to_have_text("100")
    assert [each.name for each in home.iterdir()] == ["empty"]


def test_thirty_kills_lose_no_acknowledged_hand_in_and_double_none(judge, start):
    roster = "id,name\n" + "".join(f"s{n},Student Number{n}\n" for n in range(40))
    tokens, port, dice = open_the_course(judge, roster), free_port(), random.Random(22)
    with start("portal", port=port) as (_, address):
        visitors = {id: Visitor(address[:-1], token) for id, token in tokens.items()}
    receipts, unanswered, serials, cut_off = {}, {}, count(), 0

    def hand_in(id):
        """Whoever got no answer sends the same again."""
        code = unanswered.setdefault(id, f"# {next(serials)}")
        receipts[id, code] = visitors[id].send("hand-in", "tiny", "main.py", code)
        del unanswered[id]

    def keep_sending(ids):
        with suppress(OSError, HTTPException):
            for id in sorted(ids, key=lambda each: each not in unanswered) * 4:
                hand_in(id)

    for _ in range(30):
        with ThreadPoolExecutor(4) as pool, start("portal", "--jobs", 1, port=port) as (server, _):
            before = len(receipts)
            senders = [pool.submit(keep_sending, list(tokens)[n::4]) for n in range(4)]
            while len(receipts) == before and not all(each.done() for each in senders):
                time.sleep(0.002)
            time.sleep(dice.uniform(0, 0.03))
            server.kill()
        assert [each.result() for each in senders] == [None] * 4
        cut_off += bool(unanswered)
    with start("portal", port=port):
        for id in list(unanswered):
            hand_in(id)
        for (id, code), receipt in receipts.items():
            assert visitors[id].get(f"{receipt}/main.py") == code
        assert sorted(row[3].decode() for row in stored_rows("files")) == sorted(
            e for _, e in receipts
        )
        assert len(stored_rows("deliveries")) == len(receipts) > 30 and cut_off >= 25
        graded = len(stored_rows("results"))
        until(lambda: len(stored_rows("results")) > graded)
    with closing(sqlite3.connect("judge.db")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_a_hand_in_that_waits_keeps_the_time_of_its_arrival(judge, start):
    tokens = open_the_course(judge)
    with start("portal") as (_, address), ThreadPoolExecutor(30) as pool:
        ann, bo = (Visitor(address[:-1], tokens[each]) for each in ("ann", "bo"))
        with closing(sqlite3.connect("judge.db", isolation_level=None, timeout=60)) as database:
            database.execute("BEGIN EXCLUSIVE")
            for _ in range(20):  # More than the server has threads.
                pool.submit(bo.get, TINY)
            time.sleep(1)
            sending = pool.submit(ann.send, "hand-in", "tiny", "main.py", RIGHT)
            time.sleep(3)
            assert not sending.done()
            unlocked = datetime.now().astimezone()
        assert "is handed in" in ann.get(sending.result())
    course = Course(Path("judge.db"), print)
    mark = read_standing(course, course.open("tiny")).marks["ann"]
    assert mark.handed_in < unlocked


def from_the_manual(language):
    return re.search(f"```{language}\n(.*?)```", MANUAL, re.DOTALL)[1]


@contextmanager
def caddy(site, port, upstream):
    """The manual's configuration, on loopback, with a certificate of Caddy's own."""
    options = "{\nadmin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1\n}\n"
    text = from_the_manual("caddyfile").replace(site, f"localhost:{port}").replace("8080", upstream)
    home = write_files(
        "caddy", {"Caddyfile": options + text.replace("{\n", "{\nlog\n", 1)}
    ).resolve()
    own = {key: str(home) for key in ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME")}
    with (
        (home / "log").open("w") as log,
        subprocess.Popen(["caddy", "run"], cwd=home, env=os.environ | own, stderr=log) as proxy,
    ):
        try:
            until(lambda: "certificate obtained successfully" in (home / "log").read_text())
            time.sleep(0.5)
            yield ssl.create_default_context(cafile=next(home.rglob("root.crt")))
        finally:
            proxy.kill()


def test_the_manuals_service_behind_its_proxy_with_its_backup(judge, browser, start):
    need_program("caddy")
    tokens, port = open_the_course(judge), free_port()
    _, *words = shlex.split(re.search("ExecStart=(.*)", from_the_manual("ini"))[1])
    site, address = words[words.index("--name") + 1], f"https://localhost:{port}"
    with start(*words) as (server, inner), caddy(site, port, str(urlsplit(inner).port)) as trust:
        ann = Visitor(address, tokens["ann"], urllib.request.HTTPSHandler(context=trust))
        assert [each.secure for each in ann.cookies.cookiejar] == [True]
        assert "100</span>" in ann.result(ann.send("check", "tiny", "main.py", RIGHT))
        with browser.new_context(ignore_https_errors=True) as context:
            page = context.new_page()
            page.goto(f"{address}/enter#{tokens['bo']}")
            click(page, "tiny", "link")
            paste(page, RIGHT)
            click(page, "Hand in")
            expect(page.locator("#receipt")).to_contain_text("is handed in")
        with ThreadPoolExecutor(1) as pool:
            sent = pool.map(lambda n: ann.send("hand-in", "tiny", "main.py", f"#{n}"), range(10))
            statuses = [judge("backup", f"{n}.zip").status for n in range(5)]
            assert statuses == [0] * 5 and len(set(sent)) == 10
        server.kill()
        logs = server.stdout.read() + Path("caddy/log").read_text()
    assert "/enter" in logs and not [each for each in tokens.values() if each in logs]
    for number in range(5):
        zipfile.ZipFile(f"{number}.zip").extractall(f"restored-{number}")
        course = Course(Path(f"restored-{number}/judge.db"), print)
        assert read_standing(course, course.open("tiny")).marks["bo"].attempts == 1


def test_it_takes_hand_ins_without_a_worker_and_grades_them_when_one_comes(judge, start, cluster):  # noqa: F811
    tokens = open_the_course(judge)
    with start("portal", env=os.environ | {"JUDGE_BROKER": cluster.url}) as (_, address):
        ann = Visitor(address[:-1], tokens["ann"])
        assert "is handed in" in ann.get(ann.send("hand-in", "tiny", "main.py", NO_TRIVIAL))
        check = ann.send("check", "tiny", "main.py", RIGHT)
        cluster.add_workers("far")
        assert '"score">100<' in ann.result(check)
        until(lambda: stored_rows("results"))
    mark = judge("results", "tiny", "--json").students["ann"]
    assert (mark["score"], mark["worker"]) == (75, "far")


def test_a_draft_is_its_own_students_alone(judge, page, start):
    tokens = open_the_course(judge)
    with start("portal") as (_, address):
        for student, left in (("ann", ""), ("bo", ""), ("ann", "# by ann")):
            page.goto(f"{address}enter#{tokens[student]}")
            click(page, "tiny", "link")
            expect(page.get_by_label("Source code")).to_have_value(left)
            paste(page, f"# by {student}")
