"""Cases and reports that many tests need, each made by the real code once for the whole run.

A test of a policy or a page needs a graded class, but learns nothing from grading it again.
"""

import os

import msgspec
from filelock import FileLock
from msgspec.structs import replace

from judge import cache
from judge.grading.grade import grade, is_up_to_date
from judge.model import Report, digest
from judge.problems import suite

_generate = suite.generate


def once(result_type, key, make):
    """The lock keeps two of pytest's workers from making the same thing at the same time."""
    name = f"prepared/{digest(*key)}"
    (cache.folder() / "prepared").mkdir(parents=True, exist_ok=True)
    with FileLock(cache.folder() / f"{name}.lock"):
        data = cache.remember(name, lambda: msgspec.msgpack.encode(make()))
    return msgspec.msgpack.decode(data, type=result_type)


def generate(problem, seed, wanted=None, known=()):
    wanted = suite.slots(problem) if wanted is None else wanted
    key = problem.rules.kind, problem.rules.format, problem.recipes, seed, wanted, known
    return once(suite.Suite, key, lambda: _generate(problem, seed, wanted, known))


def report_for(job):
    if is_up_to_date(job):
        return job.earlier
    anonymous = replace(job.submission, student="", name="")
    settings = {name: value for name, value in os.environ.items() if name.startswith("JUDGE_")}
    key = replace(job, ticket=0, submission=anonymous, secrets=()), settings, os.environ["PATH"]
    return once(Report, key, lambda: grade(replace(job, alone=True)))


def grade_all(jobs, workers):
    return ((job, report_for(job)) for job in jobs)
