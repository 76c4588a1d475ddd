"""How well mistakes are named, on a batch of model-written programs with model-written labels."""

import csv
import statistics
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from benchmarks.tools import ROOT
from judge.diagnosis.probes import probes
from judge.kinds import registry
from judge.sandbox import levels
from judge.selfcheck import checking

CORPUS = ROOT / "tests/corpus"


@dataclass(frozen=True)
class Diagnosed:
    file: str
    label: str
    verdict: str
    code: str | None
    maze_cells: int | None
    seconds: float
    """From the end of the suite to the end of the explanation."""


def labelled(batch: str) -> list[dict[str, str]]:
    lines = (CORPUS / batch / "labels.tsv").read_text(encoding="utf-8").splitlines()
    return list(csv.DictReader(lines[1:], delimiter="\t"))


def diagnose(batch: str, row: dict[str, str], stress_seconds: float = 3) -> Diagnosed:
    exercise = checking.find_exercise(row["problem"], print)
    kind = registry.search_kind(exercise.problem.rules)
    probes(
        registry.catalogue(exercise.problem.rules)
    )  # Made once for each format, like the practice cases.
    ends = []
    source = CORPUS / batch / row["file"]
    report = checking.check(
        exercise,
        [source],
        None,
        stress_seconds,
        levels.choose(),
        lambda _: ends.append(time.monotonic()),
    )
    seconds = time.monotonic() - ends[-1]
    cells = None
    if report.counterexample and exercise.problem.rules.kind == "maze":
        mazes = kind.notation.read_input(report.counterexample.input).instances
        cells = sum(maze.rows * maze.cols for maze in mazes)
    code = report.diagnosis.code if report.diagnosis else None
    return Diagnosed(row["file"], row["code"], str(report.verdict), code, cells, seconds)


def figures(batch: str, folder: Path) -> Iterator[str]:
    found = [diagnose(batch, row) for row in labelled(batch)]
    wrong = [each for each in found if each.label != "correct"]
    known = [each for each in wrong if each.label != "none"]
    named, misnamed = (
        sum(e.code == e.label for e in known),
        sum(e.code not in (None, e.label) for e in wrong),
    )
    yield f"right code {named} of {len(known)}; wrong code {misnamed} of {len(wrong)}"
    right = [each for each in found if each not in wrong]
    yield f"correct programs with a diagnosis {sum(bool(e.code) for e in right)} of {len(right)}"
    cells = statistics.median(each.maze_cells for each in wrong if each.maze_cells)
    yield f"median maze counterexample {cells} cells"
    for languages, slow in (("C, C++ and Python", False), ("Java and C#", True)):
        own = [each for each in wrong if each.file.endswith((".java", ".cs")) == slow]
        times = [each.seconds for each in own if each.verdict == "WA"]
        spread = f"median {statistics.median(times):.1f} s, longest {max(times):.1f} s"
        yield f"WA explained in {languages}: {spread}"
    for each in found:
        expected = None if each.label in ("correct", "none") else each.label
        if each.code != expected or (each.verdict == "AC") != (each in right):
            yield f"  {each.file} is {each.label}: {each.verdict}, {each.code}"
