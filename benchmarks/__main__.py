"""`python -m benchmarks [NAME...]` runs those benchmarks, or all of them."""

import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from benchmarks import (
    copies,
    diagnosis,
    explaining,
    grading,
    intake,
    maps,
    marks,
    portal,
    solvers,
    traces,
    web,
    workers,
)

BENCHMARKS = {
    "korf": solvers.korf,
    "mazes": solvers.mazes,
    "maps": maps.speed,
    "movingai": maps.published,
    "boards": solvers.deepest_boards,
    "paths": solvers.long_paths,
    "traces": traces.growth,
    "diagnosis-first": partial(diagnosis.figures, "first"),
    "diagnosis-second": partial(diagnosis.figures, "second"),
    "seeds": marks.seeds,
    "case": grading.one_more_case,
    "check": grading.check,
    "class": grading.whole_class,
    "marks-first": explaining.marks_first,
    "sleeper": explaining.sleeper,
    "busy": explaining.busy,
    "scale": grading.scale,
    "import": intake.importing,
    "pages": web.pages,
    "rush": portal.rush,
    "site-check": portal.one_check,
    "ir-plag": copies.ir_plag,
    "disguised": copies.disguised,
    "copies": copies.growth,
    "workers": workers.workers,
    "headroom": grading.headroom,
}


def _run(name: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["JUDGE_CACHE"] = str(Path(folder, "cache"))
        for line in BENCHMARKS[name](Path(folder)):
            print(f"{name}: {line}", flush=True)


if len(sys.argv) == 2:
    _run(sys.argv[1])
else:
    # Each in a process of its own, since a peak of memory would carry over to the next.
    for name in sys.argv[1:] or BENCHMARKS:
        subprocess.run([sys.executable, "-m", "benchmarks", name], check=True)
