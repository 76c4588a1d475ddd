"""Just past each limit in the docs, a command refuses within a cap on its memory and CPU time.

The limits of a run and a build are in `grading/test_verdicts.py`, and the pages' in `web/`.
"""

import io
import resource
import zipfile
from pathlib import Path

import pytest

from tests.downloads import claiming, seven_zipped, tarred, zipped
from tests.support import TINY, run_judge, write_files

pytestmark = pytest.mark.slow

MIB = 2**20


def capped():
    resource.setrlimit(resource.RLIMIT_DATA, (400 * MIB, 400 * MIB))
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))


def with_size(name, size):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    with open(name, "wb") as file:
        file.truncate(size)


def many_entries(count):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for number in range(count):
            archive.writestr(f"{number}", b"")
    return packed.getvalue()


def nested(depth):
    return zipped({"in.zip": nested(depth - 1)} if depth > 1 else {"a.py": "1"})


DRY = "grade tiny class --dry-run"
# A file, by its content or its size; the command; and what it must say.
LIMITS = [
    ("big.txt", 64 * MIB + 1, "case add tiny big.txt", "limit of 64 MiB"),
    ("wide.txt", lambda: "0 " * 1001, "case add tiny wide.txt", "1,001 columns"),
    ("a.kit", 128 * MIB + 1, "problem show a.kit", "limit of 128 MiB"),
    ("problems/tiny/statement.md", 8 * MIB + 1, "problem show tiny", "limit of 8 MiB"),
    ("problems/tiny/lib/a.jar", 64 * MIB + 1, "problem show tiny", "limit of 64 MiB"),
    (
        "problems/tiny/problem.toml",
        lambda: TINY.replace("count = 3", "count = 1001"),
        "case list tiny",
        "1 to 1000",
    ),
    (
        "problems/tiny/problem.toml",
        lambda: TINY.replace("[format]", "[format]\nrows = [1, 2001]"),
        "case list tiny",
        "2000 at most",
    ),
    ("unused", 0, "case generate eight-puzzle --depth 32", "more than 31 moves"),
    ("unused", 0, "case generate fifteen-puzzle --depth 61", "up to depth 60"),
    ("r.csv", 32 * MIB + 1, "roster r.csv", "limit of 32 MiB"),
    ("r.csv", lambda: "id,name\n" + "1,a\n" * 100_000, "roster r.csv", "limit of 100,000 rows"),
    ("r.csv", lambda: "id,name\n" * 2 + "1," * 2000, "roster r.csv", "limit of 2,000 cells"),
    ("r.xlsx", lambda: claiming(256 * MIB + 1), "roster r.xlsx", "limit of 256 MiB"),
    ("c.zip", lambda: claiming(2048 * MIB + 1), "grade tiny c.zip", "limit of 2,048 MiB"),
    ("c.zip", lambda: many_entries(100_001), "grade tiny c.zip", "limit of 100,000 files"),
    ("class/a.zip", lambda: many_entries(50_001), DRY, "limit of 50,000 files"),
    ("class/a.zip", lambda: claiming(1024 * MIB + 1), DRY, "limit of 1,024 MiB"),
    ("class/a.zip", lambda: nested(5), DRY, "limit of 4 archives deep"),
    (
        "class/a.zip",
        lambda: zipped({f"{n}.py": str(n) for n in range(201)}),
        DRY,
        "limit of 200 source files",
    ),
    ("class/a.py", 2 * MIB + 1, DRY, "limit of 2 MiB"),
    (
        "class/a.tgz",
        lambda: tarred({"a.py": bytes(MIB), "b.py": bytes(MIB + 1)}),
        DRY,
        "limit of 2 MiB of source",
    ),
    (
        "class/a.7z",
        lambda: seven_zipped({"a.py": "input()", "b.py": bytes(420 * MIB)}),
        DRY,
        "limit of 2 MiB",
    ),
    ("out.txt", 16 * MIB + 1, "verify tiny in.txt out.txt", "more than 16 MiB"),
]


@pytest.mark.parametrize(
    ("name", "content", "command", "message"),
    LIMITS,
    ids=[f"{each[0]}: {each[3]}" for each in LIMITS],
)
def test_just_past_a_limit(judge, name, content, command, message):
    write_files(".", {"in.txt": "0"})
    write_files(".", {name: content()}) if callable(content) else with_size(name, content)
    done = run_judge(*command.split(), preexec_fn=capped)
    assert message in done.out + done.err and done.status in (0, 1, 2)
    assert not Path("judge.db").exists()
