"""Things that are slow to make and safe to lose, kept in the user's cache folder."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

import platformdirs

from judge.errors import InputError
from judge.files import write_file
from judge.version import __version__

_JUDGING_PACKAGES = (
    "diagnosis",
    "engines",
    "grading",
    "kindbase",
    "kinds",
    "languages",
    "locating",
    "notation",
    "problems",
    "sandbox",
)
_JUDGING_SUFFIXES = (".py", ".toml", ".c", ".h", ".java", ".cs", ".json")
_CHECKSUM_BYTES = hashlib.sha256().digest_size


def folder() -> Path:
    return Path(os.environ.get("JUDGE_CACHE") or platformdirs.user_cache_dir("judge")).absolute()


@cache
def code_version() -> str:
    """Names the code that judges and generates, so that an update from git is a new version too."""
    total = hashlib.sha256(__version__.encode())
    top = Path(__file__).parent
    paths = (path for name in _JUDGING_PACKAGES for path in sorted((top / name).rglob("*.*")))
    for path in (*paths, *sorted(top.glob("*.py"))):
        if path.suffix in _JUDGING_SUFFIXES:
            total.update(path.read_bytes())
    return total.hexdigest()


def remember(name: str, make: Callable[[], bytes]) -> bytes:
    """The bytes kept under `name`, made afresh if they are missing or damaged."""
    path = folder() / name
    with suppress(OSError):
        stored = path.read_bytes()
        data = stored[_CHECKSUM_BYTES:]
        if hashlib.sha256(data).digest() == stored[:_CHECKSUM_BYTES]:
            return data
    data = make()
    with suppress(OSError, InputError):  # A full or read-only cache costs time, nothing else.
        path.parent.mkdir(parents=True, exist_ok=True)
        write_file(path, hashlib.sha256(data).digest() + data)
    return data


def forget(name: str) -> None:
    (folder() / name).unlink(missing_ok=True)
