import io
import os
import signal
import sys
from itertools import count
from types import SimpleNamespace
from unittest import mock

import pytest
from hypothesis import HealthCheck, settings

from judge.cli import main
from judge.course import course
from judge.engines import local
from judge.languages import toolchain
from judge.languages.catalogue import languages
from judge.marking import class_grading
from judge.model import Job
from judge.problems import suite
from tests import prepared
from tests.support import KERNEL_REFUSES, TINY, Done, need, write_files

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_configure():
    # A script's `&` starts a job with SIGINT ignored. The commands that the tests start would
    # inherit that, and be deaf to Ctrl-C. A handler is not inherited.
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_xdist_auto_num_workers():
    """One more than there are cores, since many tests wait for a limit or a server."""
    return local.all_cores() + 1


def pytest_collection_modifyitems(items):
    """The longest test goes first, or it would end the run alone on one core."""
    items.sort(key=lambda item: item.path.name != "test_ordinary_user.py")


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    """One cache for the whole run, shared by its workers, and never the developer's own.

    CI names one that outlasts the quick tests, so that the slow ones need not fill it again.
    """
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    os.environ["JUDGE_CACHE"] = os.environ.get("JUDGE_TEST_CACHE", str(shared / "cache"))
    os.environ["JUDGE_DEBUG"] = "1"
    os.environ["LC_ALL"] = "C.UTF-8"
    for name in ("JUDGE_DB", "JUDGE_ISOLATION", "JUDGE_LANG", "JUDGE_SEED", "LANGUAGE"):
        os.environ.pop(name, None)


@pytest.fixture(scope="session", autouse=True)
def _prepared_cases(_own_cache):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(suite, "generate", prepared.generate)
        yield


@pytest.fixture
def judge(request, tmp_path, monkeypatch, capsys):
    """Runs the command line in an empty course folder, which holds the problem `tiny`.

    A class gets prepared reports, unless the test is marked `real_pool`.
    """
    if not request.node.get_closest_marker("real_pool"):
        monkeypatch.setattr(local, "grade_all", prepared.grade_all)
    monkeypatch.chdir(write_files(tmp_path, {"problems/tiny/problem.toml": TINY}))
    # Each problem gets a seed of its own, but the same on every run: a case that a test adds
    # could otherwise happen to repeat a generated one.
    seeds = (f"seed-{number}" for number in count())
    monkeypatch.setattr(course, "secrets", SimpleNamespace(token_hex=lambda size: next(seeds)))

    def run(*words, stdin=b""):
        data = stdin if isinstance(stdin, bytes) else stdin.encode()
        monkeypatch.setattr(sys, "argv", ["judge", *map(str, words)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        capsys.readouterr()
        with pytest.raises(SystemExit) as ending, mock.patch.dict(os.environ):
            main()
        done = Done(ending.value.code or 0, *capsys.readouterr())
        assert "Traceback" not in done.err or "bug in the judge" not in done.err, done.err
        return done

    return run


@pytest.fixture
def mono(monkeypatch):
    """As on a machine without the .NET SDK."""
    real = toolchain._find

    def find(id, dialect, path):
        if (id, dialect) == ("csharp", None):
            raise toolchain.NoToolchain(languages()[id], "dotnet was not found")
        return real(id, dialect, path)

    monkeypatch.setattr(toolchain, "_find", find)
    need("csharp")


@pytest.fixture
def dotnet():
    need("csharp")
    if toolchain.find(languages()["csharp"]).language.dialect:
        pytest.skip("the .NET SDK is not installed")


@pytest.fixture
def undiagnosed(monkeypatch):
    """Grades without the search for a mistake, which is most of a failing program's time.

    Not for a test of what a student is shown: there would be nothing to leak.
    """
    monkeypatch.setattr(class_grading, "Job", lambda **fields: Job(**fields | {"explain": "no"}))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    """With JUDGE_TEST_NO_SKIPS, as in CI, only a level that the kernel refuses may be skipped."""
    report = yield
    if report.skipped and os.environ.get("JUDGE_TEST_NO_SKIPS"):
        reason = str(report.longrepr)
        if KERNEL_REFUSES not in reason:
            report.outcome, report.longrepr = "failed", f"no test may be skipped here: {reason}"
    return report
