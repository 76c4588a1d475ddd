import multiprocessing
import os
import subprocess
import sys
import threading
import time
from contextlib import contextmanager

import msgspec
import pytest

from judge.engines.local import all_cores, grade_all
from judge.grading.grade import grade, is_up_to_date
from judge.model import Allowance, Isolation
from tests.grading.test_verdicts import c, python
from tests.support import job_for, need

LIMIT = {"cpu_seconds": 0.5}


def burning(seconds):
    need("c")
    return c(f"while (clock() < {seconds} * CLOCKS_PER_SEC)")


def test_only_a_narrow_timeout_is_marginal():
    narrow, wide = (grade(job_for(burning(s), alone=False, limits=LIMIT)) for s in (0.6, 5))
    assert (narrow.verdict, narrow.marginal, wide.verdict, wide.marginal) == (
        "TLE",
        True,
        "TLE",
        False,
    )


@pytest.mark.slow
def test_a_marginal_timeout_is_repeated_alone_after_the_rest():
    jobs = [
        job_for(files, alone=False, limits=LIMIT)
        for files in (burning(0.6), python("import time; time.sleep(1.5)"))
    ]
    (_, other), (job, report) = grade_all(jobs, workers=2)
    assert (other.verdict, job.alone, report.verdict, report.marginal) == ("AC", True, "TLE", False)


def test_a_repeat_that_is_in_time_counts_and_runs_what_was_skipped():
    need("c")
    job = job_for(c(""), cases=3)
    slow = grade(job_for(burning(0.6), cases=3, alone=False, limits=LIMIT))
    assert [each.verdict for each in slow.outcomes] == ["TLE", "TLE", "SKIP"]
    earlier = msgspec.structs.replace(grade(job), outcomes=slow.outcomes)
    assert grade(msgspec.structs.replace(job, earlier=earlier)).verdict == "AC"


@pytest.mark.parametrize(
    "change",
    [
        {"limits": Allowance(cpu_seconds=3)},
        {"repairs": False},
        {"libraries": {"extra.py": b""}},
        {"format": {"strict_layout": True}},
        {"isolation": Isolation.NONE},
        {"version": "99"},
        {"source": "# edited"},
    ],
    ids=lambda change: next(iter(change)),
)
def test_whatever_could_change_a_verdict_is_in_the_cache_key(change, monkeypatch):
    job = job_for(python(""), level="landlock")
    job = msgspec.structs.replace(job, earlier=grade(job))
    assert is_up_to_date(job)
    if "version" in change:
        monkeypatch.setattr("judge.grading.grade.code_version", lambda: change["version"])
    elif "source" in change:
        job = msgspec.structs.replace(job, submission=job_for(python(change["source"])).submission)
    elif "isolation" in change:
        job = msgspec.structs.replace(job, **change)
    else:
        job = msgspec.structs.replace(job, rules=msgspec.structs.replace(job.rules, **change))
    assert not is_up_to_date(job)


def test_a_worker_that_dies_costs_one_judge_error():
    def kill_the_worker():
        while not multiprocessing.active_children():
            time.sleep(0.01)
        multiprocessing.active_children()[0].kill()

    threading.Thread(target=kill_the_worker).start()
    reports = [report for _, report in grade_all([job_for(python(""))] * 2, workers=1)]
    assert [report.status for report in reports] == ["judge-error", "graded"]


@contextmanager
def busy_machine(processes_per_core):
    busy = f"import os\nwhile os.getppid() == {os.getpid()}: pass"
    count = processes_per_core * all_cores()
    neighbours = [subprocess.Popen([sys.executable, "-S", "-c", busy]) for _ in range(count)]
    try:
        yield
    finally:
        for neighbour in neighbours:
            neighbour.kill()
            neighbour.wait()


def codes_of(programs):
    jobs = [job_for(files, alone=False, limits=LIMIT, repairs=False) for files in programs]
    numbered = [msgspec.structs.replace(job, ticket=n) for n, job in enumerate(jobs)]
    reports = {job.ticket: report for job, report in grade_all(numbered, len(jobs))}
    return [reports[n].outcomes[0].finding.code for n in range(len(jobs))]


@pytest.mark.slow
def test_gradings_on_a_busy_machine_change_no_verdict():
    """Each uses 60% of its time to compute and to sleep. The clock passes both limits many times."""
    need("c")
    work = "while (clock() < 0.3 * CLOCKS_PER_SEC)"
    programs = [
        c(f"{work}; usleep(750000)"),
        c(f"usleep(750000); {work}"),
        c("for (int n = 1; n <= 30; n++) { while (clock() < n * 10000); usleep(25000); }"),
        c('for (int n = 0; n < 40; n++) system("cls")'),
    ]
    with busy_machine(8):
        assert codes_of(programs) == ["accepted"] * 4


@pytest.mark.slow
def test_a_busy_machine_still_tells_slow_from_asleep():
    programs = [
        burning(9),
        c('for (;;) system("cls")'),
        c("sleep(60)"),
        c("for (;;) usleep(50000)"),
    ]
    with busy_machine(8):
        assert codes_of(programs) == ["time-busy"] * 2 + ["time-asleep"] * 2
