"""When the tests run as root, the isolation tests are run again as an ordinary user.

That user gets a copy of Python and of the project in a home folder of their own, with the
judge installed in that Python, as on a department's server.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

import pytest

from judge.sandbox.visibility import interpreter
from tests.support import ROOT

USER = 65532
# What the user's rights can change: the two ways to confine, and where each toolchain may read.
# Older Landlock ABIs and the reading of a verdict from a run are the same for every user.
TESTS = (
    "tests/sandbox/test_probes.py::test_confined_the_probe_fails",
    "tests/sandbox/test_between_runs.py",
    "tests/sandbox/test_course_secrets.py",
    "tests/cli/test_grade.py::test_doctor",
    "tests/grading/test_verdicts.py::test_a_timeout_tells_busy_from_asleep",
    "tests/grading/test_verdicts.py::test_reported_memory_is_the_programs_own",
    "tests/grading/test_verdicts.py::test_a_kill_from_outside_is_our_fault",
)
UNUSED_PACKAGES = ("*judge*", "mypy*", "playwright", "problemtools", "networkx", "pip", "plasTeX")


def copy_python(prefix):
    version = f"python{sysconfig.get_python_version()}"
    library = prefix / "lib" / version
    left_out = shutil.ignore_patterns("site-packages", "test", "idlelib", "config-*")
    shutil.copytree(
        sysconfig.get_path("stdlib"), library, ignore=left_out, ignore_dangling_symlinks=True
    )
    (prefix / "bin").mkdir()
    for shared in Path(sys.base_prefix).glob(f"lib/lib{version}*.so*"):
        shutil.copy(shared, prefix / "lib")
    packages = library / "site-packages"
    unused = shutil.ignore_patterns(*UNUSED_PACKAGES)
    shutil.copytree(sysconfig.get_path("purelib"), packages, ignore=unused)
    shutil.copytree(ROOT / "judge", packages / "judge")
    shutil.copytree(ROOT / "problems", packages / "judge/bundled")
    return shutil.copy(interpreter(), prefix / "bin"), packages


@pytest.mark.slow
def test_isolation_and_verdicts_hold_for_the_other_kind_of_user():
    if os.geteuid():
        pytest.skip("these tests already ran as an ordinary user; run them as root too")
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        python, packages = copy_python(home / "python")
        for name in ("tests", "problems"):
            shutil.copytree(ROOT / name, home / "work" / name)
        shutil.copy(ROOT / "pyproject.toml", home / "work")
        subprocess.run(["chown", "-R", f"{USER}:{USER}", home], check=True)
        env = {
            "HOME": folder,
            "USER": f"user-{USER}",
            "PATH": os.environ["PATH"],
            "PYTHONPATH": str(packages),
            "LD_LIBRARY_PATH": str(home / "python/lib"),
            "JUDGE_TEST_NO_SKIPS": os.environ.get("JUDGE_TEST_NO_SKIPS", ""),
        }
        options = ("-k", "not abi", "--tb=short", "--basetemp", home / "temp")
        done = subprocess.run(
            [python, "-m", "pytest", *options, *TESTS],
            cwd=home / "work",
            env=env,
            user=USER,
            group=USER,
            extra_groups=[],
            capture_output=True,
            text=True,
        )
    assert done.returncode == 0, done.stdout[-6000:] + done.stderr
