"""How quickly the dashboard answers with a large class stored and a grading under way."""

import json
import re
import statistics
import subprocess
import urllib.request
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks import replayed
from benchmarks.tools import JUDGE, run, seconds
from judge.course.course import Course
from judge.marking.class_grading import grade_waiting
from judge.marking.receiving import Upload, receive

STORED, BEING_GRADED, ROUNDS = 1200, 300, 40
PAGES = (
    "/",
    "/problems/maze",
    "/problems/maze/cases/detour-01",
    "/problems/maze/class",
    "/problems/maze/class?page=12&show=failing",
    "/problems/maze/mistakes",
    "/problems/maze/student?id=000001",
    "/problems/maze/regrade",
    "/problems/maze/policy",
    "/problems/maze/students",
    "/roster",
    "/gradebook",
)


def _fill_course(folder: Path) -> None:
    reports, course = replayed.demo_reports(folder), Course(folder / "judge.db", print)
    rows = "".join(f"{n:06},Given Family{n}\n" for n in range(STORED + BEING_GRADED))
    (folder / "roster.csv").write_text(f"id,name\n{rows}")
    run(*JUDGE, "roster", "roster.csv", cwd=folder)
    stored = receive(course, "maze", Upload(replayed.write_class(folder / "a.zip", range(STORED))))
    grade_waiting(course, stored.assignment, replayed.Replaying(reports), lambda *told: None)
    waiting = replayed.write_class(folder / "b.zip", range(STORED, STORED + BEING_GRADED))
    receive(course, "maze", Upload(waiting))  # The server grades these when it starts.


def pages(folder: Path) -> Iterator[str]:
    _fill_course(folder)
    browser = urllib.request.build_opener(
        urllib.request.HTTPCookieProcessor(), urllib.request.ProxyHandler({})
    )
    command = [*JUDGE, "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            link = next(m[0] for line in server.stdout if (m := re.search(r"http://\S+", line)))

            def get(path: str) -> bytes:
                return browser.open(link.partition("/enter")[0] + path).read()

            browser.open(link)
            rounds = [{p: seconds(partial(get, p)) for p in PAGES} for _ in range(ROUNDS)]
            progress = json.loads(get("/problems/maze/progress"))
        finally:
            server.terminate()
    assert progress["running"] and progress["done"]
    for path in PAGES:
        yield f"{path}: {_spread([each[path] for each in rounds])}"
    everything = [time for each in rounds for time in each.values()]
    yield f"all, while {progress['done']} were graded: {_spread(everything)}"


def _spread(times: list[float]) -> str:
    slowest_twentieth = statistics.quantiles(times, n=20)[-1]
    return f"median {1000 * statistics.median(times):.0f} ms, p95 {1000 * slowest_twentieth:.0f} ms"
