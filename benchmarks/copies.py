"""`judge copies` on public programs, beside copydetect, and on a large class."""

import json
import os
import random
import re
import resource
import shutil
import statistics
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from benchmarks.tools import JUDGE, ROOT, medians, peer, run
from judge.course.course import Course
from judge.marking.receiving import Upload, receive

TUNED_ON = ("case-01", "case-02", "case-03")
_COPYDETECT = """
import json, sys
from copydetect import CodeFingerprint, compare_files
noise = int(sys.argv[1])
original, *others = (CodeFingerprint(e, noise, 1, encoding="latin-1") for e in sys.argv[2:])
print(json.dumps([list(map(float, compare_files(original, each)[1])) for each in others]))
"""


def _store(course: Path, programs: Mapping[str, bytes]) -> Path:
    """They are handed in, and never run."""
    (course / "class").mkdir(parents=True)
    for name, data in programs.items():
        (course / "class" / name).write_bytes(data)
    receive(Course(course / "judge.db", lambda note: None), "sum", Upload(course / "class"))
    return course


def _pairs(course: Path, *options: str) -> list[dict]:
    return json.loads(run(*JUDGE, "copies", "sum", "--json", *options, cwd=course))["pairs"]


def _auc(scores: Sequence[float], copied: int) -> float:
    """The first scores are those of the copies."""
    return statistics.fmean(
        (copy > own) + (copy == own) / 2 for copy in scores[:copied] for own in scores[copied:]
    )


def ir_plag(folder: Path) -> Iterator[str]:
    """IR_PLAG names the unpacked data set. Each task is one class, with all its files."""
    if "IR_PLAG" not in os.environ:
        yield "not run: set IR_PLAG to the folder with case-01 to case-07"
        return
    python, areas = peer("copydetect") / "python", dict[str, dict[str, float]]()
    for task in sorted(Path(os.environ["IR_PLAG"]).glob("case-*")):
        original, copies, others = (
            sorted((task / each).rglob("*.java"))
            for each in ("original", "plagiarized", "non-plagiarized")
        )
        files = [*original, *copies, *others]
        course = _store(
            folder / task.name, {f"{n:03}.java": e.read_bytes() for n, e in enumerate(files)}
        )
        ours = {
            e["students"][1]: e["similarity"]
            for e in _pairs(course, "--all")
            if "000" in e["students"]
        }
        scores = {"judge": [ours[f"{n:03}"] for n in range(1, len(files))]}
        for noise in (25, 15, 8):
            both = json.loads(run(python, "-c", _COPYDETECT, noise, *files))
            for way, combine in {"original's": lambda e: e[0], "mean": statistics.fmean}.items():
                scores[f"copydetect, noise {noise}, {way} share"] = list(map(combine, both))
        for tool, each in scores.items():
            areas.setdefault(tool, {})[task.name] = _auc(each, len(copies))
    for tool, by_task in areas.items():
        tuned = [area for task, area in by_task.items() if task in TUNED_ON]
        held_out = [area for task, area in by_task.items() if task not in TUNED_ON]
        yield (
            f"{tool}: all {statistics.fmean(by_task.values()):.2f}, tasks 1-3 "
            f"{statistics.fmean(tuned):.2f}, tasks 4-7 {statistics.fmean(held_out):.2f} "
            f"({' '.join(f'{each:.2f}' for each in by_task.values())})"
        )


def disguised(folder: Path) -> Iterator[str]:
    """SOLUTIONS names a folder of `NN_anything.ext`, in which `NN_copy.ext` is a copy of `NN`."""
    if "SOLUTIONS" not in os.environ:
        yield "not run: set SOLUTIONS to a folder of solutions and their disguised copies"
        return
    files = {e.name: e.read_bytes() for e in Path(os.environ["SOLUTIONS"]).iterdir()}
    pairs, planted = _pairs(_store(folder, files)), sum("_copy." in name for name in files)
    found = [e for e in pairs if e["students"][0][:2] == e["students"][1][:2]]
    yield f"{len(found)} of {planted} copies are listed, among {len(files) - planted} solutions"
    for each in pairs:
        yield f"{'copy' if each in found else 'other'} {each['students']} {each['similarity']}"


def _variant(dice: random.Random, sources: Sequence[Path]) -> tuple[str, bytes]:
    """An example solution with some of its operators and numbers changed, so that all differ."""
    source = dice.choice(sources)

    def changed(found: re.Match[str]) -> str:
        others = [str(dice.randrange(9))] if found[0].isdigit() else [" + ", " - ", " < ", " == "]
        return dice.choice(others) if dice.random() < 0.5 else found[0]

    return source.suffix, re.sub(r"\b\d\b| (\+|-|<|==) ", changed, source.read_text()).encode()


def growth(folder: Path) -> Iterator[str]:
    """Its programs share far more than a real class's do, which is the costly case."""
    solutions = (ROOT / "problems").glob("*/solutions/*/*.*")
    sources = sorted(each for each in solutions if each.suffix in (".c", ".cpp", ".java", ".py"))
    dice, courses = random.Random(23), {}
    for size in (120, 1200):
        variants = (_variant(dice, sources) for _ in range(size))
        programs = {f"s{n}{suffix}": data for n, (suffix, data) in enumerate(variants)}
        courses[str(size)] = _store(folder / str(size), programs)
        shutil.rmtree(folder / str(size) / "class")
    took = medians({size: lambda e=course: _pairs(e) for size, course in courses.items()}, 3)
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    ratio = took["1200"] / took["120"]
    yield f"120 in {took['120']:.1f} s, 1,200 in {took['1200']:.1f} s: {ratio:.1f}x; {peak:.0f} MiB"
