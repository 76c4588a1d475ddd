"""The students' site: a deadline's rush, and one check on an idle site."""

import json
import random
import re
import statistics
import subprocess
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

from benchmarks.replayed import DEMO
from benchmarks.tools import JUDGE, ROOT, medians, run
from benchmarks.visitor import Visitor, tokens_in
from judge.course.course import Course
from judge.marking.standing import Standing, read_standing

STUDENTS, RUSH_SECONDS, CHECKING_SHARE = 300, 59, 0.1


@contextmanager
def _site(folder: Path) -> Iterator[tuple[str, dict[str, str]]]:
    rows = "".join(f"{n:06},Given Family{n},s{n}@example.edu\n" for n in range(STUDENTS))
    (folder / "roster.csv").write_text(f"id,name,email\n{rows}")
    run(*JUDGE, "roster", "roster.csv", cwd=folder)
    run(*JUDGE, "policy", "maze", "--opens", "now", cwd=folder)
    run(*JUDGE, "invite", "--url", "http://localhost", "--output", "links.csv", cwd=folder)
    command = [*JUDGE, "portal", "--port", "0"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(
                m[0] for line in server.stdout if (m := re.search(r"http://[^/]+", line))
            )
            yield address, tokens_in(folder / "links.csv")
        finally:
            server.terminate()


def _standing(folder: Path) -> Standing:
    course = Course(folder / "judge.db", print)
    return read_standing(course, course.open("maze"))


def rush(folder: Path) -> Iterator[str]:
    """In the deadline's last minute, all sign in, open the problem, hand in and read the receipt.

    A tenth also check first, and watch their place in the queue until the minute is over.
    """
    with _site(folder) as (address, tokens):
        last_minute = (datetime.now(UTC) + timedelta(seconds=65)).replace(second=0, microsecond=0)
        deadline = f"{last_minute:%Y-%m-%d %H:%M} UTC"
        run(*JUDGE, "policy", "maze", "--deadline", deadline, "--late-penalty", 10, cwd=folder)
        begins, sent = last_minute.timestamp(), dict[str, tuple[str, float]]()

        def student(number: int, id: str) -> list[float]:
            dice, source = random.Random(number), DEMO[number % len(DEMO)]
            remark = "#" if source.suffix == ".py" else "//"
            code = f"{source.read_text(errors='replace')}\n{remark} {number}\n"
            time.sleep(begins + dice.uniform(0, RUSH_SECONDS - 1) - time.time())
            visitor = Visitor(address, tokens[id])
            visitor.get("/problems/maze")
            program = "maze", f"main{source.suffix}", code
            check = dice.random() < CHECKING_SHARE and visitor.send("check", *program)
            sent[id] = code, time.time()
            assert "is handed in" in visitor.get(visitor.send("hand-in", *program))
            while check and time.time() < begins + 60:
                visitor.get(f"{check}/place")
                time.sleep(1)
            return visitor.waits

        with ThreadPoolExecutor(STUDENTS) as pool:
            waits = [e for each in pool.map(student, range(STUDENTS), tokens) for e in each]
        standing = _standing(folder)
        checks = json.loads(run(*JUDGE, "activity", "maze", "--json", cwd=folder))["mistakes"]
    marks = standing.marks
    delays = [marks[id].handed_in.timestamp() - at for id, (_, at) in sent.items()]
    yield (
        f"{sum(mark.attempts == 1 for mark in marks.values())} of {STUDENTS} stored once, "
        f"{sum(mark.lateness.late for mark in marks.values())} late; "
        f"stamped at most {1000 * max(delays):.0f} ms after sending"
    )
    yield (
        f"{len(waits)} requests: median {1000 * statistics.median(waits):.0f} ms, "
        f"p95 {1000 * statistics.quantiles(waits, n=20)[-1]:.0f} ms, "
        f"most {1000 * max(waits):.0f} ms"
    )
    failing = {student for each in checks for student in each["students"]}
    yield f"meanwhile {len(standing.results)} were graded, and {len(failing)} had a fault found"


def one_check(folder: Path) -> Iterator[str]:
    source = ROOT / "problems/maze/solutions/AC/bfs.c"
    with _site(folder) as (address, tokens):
        run(*JUDGE, "kit", "maze", "--output", "maze.kit", cwd=folder)
        visitors = [Visitor(address, token) for token in list(tokens.values())[:10]]

        def on_the_site() -> None:
            visitor = visitors.pop()
            page = visitor.result(visitor.send("check", "maze", "main.c", source.read_text()))
            assert '<span id="score">100</span>' in page

        def in_a_terminal() -> None:
            run(*JUDGE, "check", "maze.kit", source, "--stress", 0, cwd=folder)

        on_the_site(), in_a_terminal()
        took = medians({"site": on_the_site, "command": in_a_terminal}, 9)
    ratio = took["site"] / took["command"]
    yield f"site {took['site']:.2f} s, command {took['command']:.2f} s: {ratio:.2f}x"
