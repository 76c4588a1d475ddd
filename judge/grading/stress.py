"""Beyond the given cases: fresh ones, until one fails or the time is up."""

import secrets
import time
from collections.abc import Iterator
from itertools import count

import msgspec

from judge.diagnosis.catalogue import Catalogue
from judge.diagnosis.subject import Subject, fresh
from judge.dice import Dice
from judge.finding import Verdict
from judge.grading.bench import Attempt, Bench
from judge.kinds import registry
from judge.model import STRESS_GROUP


def stress(bench: Bench, seconds: float) -> tuple[int, Attempt | None]:
    """How many fresh inputs were run, and the one that failed, if one did."""
    deadline, runs = time.monotonic() + seconds, 0
    for subject in _fresh_inputs(registry.catalogue(bench.job.rules), Dice(secrets.token_hex(8))):
        if time.monotonic() > deadline:
            break
        if subject is None:
            continue
        runs += 1
        case = msgspec.structs.replace(subject.case, name="fresh", group=STRESS_GROUP)
        attempt = bench.attempt(case, patience=1)
        if attempt.finding.verdict != Verdict.AC:
            bench.public_attempts[case.key] = attempt
            return runs, attempt
    return runs, None


def _fresh_inputs(catalogue: Catalogue, dice: Dice) -> Iterator[Subject | None]:
    recipes = [recipe for group in catalogue.fitted_recipes() for recipe in group]
    for number in count():
        batch = 3 if catalogue.kind.format.batching != "single" and number % 4 == 3 else 1
        yield fresh(catalogue.kind, dice, *(dice.choice(recipes) for _ in range(batch)))
