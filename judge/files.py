"""Reading users' files within a limit, and writing ours whole and in private."""

import tempfile
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from judge.errors import InputError
from judge.wording import tr


class TooLarge(InputError):
    pass


def read_bytes(path: Path, limit_mib: int) -> bytes:
    """The content of a user's file, refused quickly when it is past the limit."""
    try:
        with path.open("rb") as file:
            return read_stream(file, str(path), limit_mib)
    except OSError as error:
        cause = tr("this is a folder, not a file") if path.is_dir() else str(error.strerror).lower()
        raise InputError(cause, file=str(path)) from error


def read_stream(stream: BinaryIO, name: str, limit_mib: int) -> bytes:
    data = stream.read(limit_mib * 2**20 + 1)
    if len(data) > limit_mib * 2**20:
        raise TooLarge(
            tr("larger than the limit of {limit_mib} MiB", limit_mib=limit_mib), file=name
        )
    return data


def write_file(path: Path, data: bytes, public: bool = False) -> None:
    """Whole or not at all, so that a failure leaves an earlier file as it was.

    Only its owner can read it, unless it is `public`.
    """
    try:
        if path.exists() and not path.is_file():  # Such as /dev/stdout, which must not be replaced.
            path.write_bytes(data)
            return
        if path.exists():
            with path.open("rb") as file:
                if file.read(16) == b"SQLite format 3\0":
                    raise InputError(
                        tr("this is a database, so it is not written over"), file=str(path)
                    )
        with tempfile.TemporaryDirectory(dir=path.resolve().parent) as staging:
            Path(staging, "draft").touch(0o666 if public else 0o600)
            Path(staging, "draft").write_bytes(data)
            Path(staging, "draft").replace(path.resolve())
    except OSError as error:
        raise InputError(
            tr("cannot write it: {strerror}", strerror=error.strerror), file=str(path)
        ) from error


def refuse_to_replace(path: Path, is_ours: Callable[[Path], object], what: str) -> None:
    """An output may replace an earlier one of its kind, and no other file."""
    with suppress(InputError):
        if not path.is_file() or not path.stat().st_size or is_ours(path):
            return
    raise InputError(tr("this is no {what}, so it is not written over", what=what), file=str(path))


def write_folder(path: Path, files: Mapping[str, bytes]) -> None:
    """A new folder, whole or not at all, that only its owner can read."""
    if path.exists() and (not path.is_dir() or any(path.iterdir())):
        raise InputError(tr("this already exists; remove it or give another name"), file=str(path))
    try:
        make_folders(path.resolve().parent)
        with tempfile.TemporaryDirectory(dir=path.resolve().parent) as staging:
            draft = Path(staging, "draft")
            draft.mkdir(mode=0o700)
            for name, data in files.items():
                make_folders((draft / name).parent)
                (draft / name).touch(0o600)
                (draft / name).write_bytes(data)
            if path.exists():
                path.rmdir()
            draft.rename(path)
    except OSError as error:
        raise InputError(
            tr("cannot write it: {strerror}", strerror=error.strerror), file=str(path)
        ) from error


def make_folders(path: Path) -> None:
    """Each that is new can be entered only by its owner."""
    for folder in reversed((path, *path.parents)):
        if not folder.is_dir():
            folder.mkdir(mode=0o700, exist_ok=True)  # Another request may have just made it.
