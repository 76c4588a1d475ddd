"""How much the seed changes what each known mistake scores. It counts points, and times nothing."""

from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from judge.authoring.audit import mutant_scores
from judge.engines.local import all_cores
from judge.problems import folders, suite

SEEDS = 20


def scores_under(name: str, seed: str) -> dict[tuple[str, int], float]:
    """By the mistake's code and the number of its form. All constants count as one form."""
    problem = folders.load(folders.BUNDLED / name)
    scores = mutant_scores(problem, suite.generate(problem, seed).in_order())
    best: dict[tuple[str, int], float] = defaultdict(float)
    for number, (variant, score) in enumerate(scores.items()):
        form = variant.code, 0 if variant.code == "constant" else number
        best[form] = max(best[form], score.total)
    return best


def spreads(name: str, seeds: int, workers: int = 1) -> dict[str, float]:
    """For each mistake, the widest range of scores that one of its forms has."""
    with ProcessPoolExecutor(workers) as pool:
        runs = list(pool.map(scores_under, [name] * seeds, map(str, range(seeds))))
    widest: dict[str, float] = defaultdict(float)
    for form in runs[0]:
        scores = [run[form] for run in runs]
        widest[form[0]] = max(widest[form[0]], round(max(scores) - min(scores), 2))
    return widest


def seeds(folder: Path) -> Iterator[str]:
    for name in ("maze", "eight-puzzle"):
        found = spreads(name, SEEDS, all_cores())
        varying = ", ".join(f"{code} {points:g}" for code, points in found.items() if points)
        yield f"{name}, range over {SEEDS} seeds (target 10): {varying}; all others 0"
