"""A folder or an archive as one list of files, with the archives inside it opened like folders."""

import errno
import os
import re
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import IO

from judge.archives.formats import LINK, Member, Refused, as_text, members
from judge.errors import InputError, JudgeFault
from judge.model import MIB
from judge.wording import english

MOST_BYTES, MOST_ENTRIES, MOST_DEPTH = 2048 * MIB, 100_000, 4

ARCHIVE_SUFFIX = re.compile(r"(?i)(\.tar(-\d+)?)?\.(zip|rar|7z|tar|tgz|gz|bz2|xz)$")

_LONGEST_NAME_BYTES, _LONGEST_PATH = 255, 1024


@dataclass(frozen=True)
class File:
    path: str
    read: Callable[[], bytes] | None = None
    """None if it was not wanted, or was refused."""
    refusal: str | None = None
    """Goes on from the path, as in "is encrypted"."""


@dataclass(frozen=True)
class Sieve:
    largest: Callable[[str], int]
    """The most bytes that a file of this path may have; 0 if its content is not wanted."""
    is_litter: Callable[[str], bool]
    """Litter is listed and never opened."""
    takes_lone_files: bool = False
    """A wanted file may stand in place of the folder or the archive."""
    most: tuple[int, int] | None = None
    """Bytes and entries in all, where that is less than for a class's download."""


@dataclass(frozen=True)
class _Amount:
    size: int = 0
    entries: int = 0

    def __add__(self, other: "_Amount") -> "_Amount":
        return _Amount(self.size + other.size, self.entries + other.entries)

    def excess(self, limit: "_Amount", start: "_Amount") -> str | None:
        if self.size - start.size > limit.size:
            return english("unpacks to more than the limit of {size:,} MiB", size=limit.size // MIB)
        if self.entries - start.entries > limit.entries:
            return english("holds more than the limit of {entries:,} files", entries=limit.entries)
        return None


class _TooMuch(Exception):
    """Past a limit that several archives count towards, so that it is no one of them alone."""


def is_archive(name: str) -> bool:
    return bool(ARCHIVE_SUFFIX.search(name))


def readable_name(name: str) -> str:
    """A file's name as text, whatever encoding the archiver that unpacked it left it in."""
    return as_text([os.fsencode(name)])[0] if re.search("[\udc80-\udcff]", name) else name


@contextmanager
def read_tree(path: Path, sieve: Sieve) -> Iterator[list[File]]:
    """What is in a folder or an archive. The files can be read until the block ends."""
    with tempfile.TemporaryFile() as spool:
        walk = _Walk(sieve, spool)
        try:
            walk.top(path)
        except (Refused, _TooMuch) as error:
            raise InputError(english("it {error}", error=error), file=str(path)) from None
        yield walk.files


@contextmanager
def read_uploads(uploads: Sequence[tuple[str, bytes]], sieve: Sieve) -> Iterator[list[File]]:
    """As `read_tree`, for files that are on no disk. Their names are not trusted."""
    with tempfile.TemporaryFile() as spool:
        walk = _Walk(sieve, spool)
        try:
            walk.members((Member(n, len(d), partial(BytesIO, d)) for n, d in uploads), "", 1)
        except _TooMuch as error:
            raise InputError(english("it {error}", error=error)) from None
        yield walk.files


class _Walk:
    def __init__(self, sieve: Sieve, spool: IO[bytes]) -> None:
        self.files: list[File] = []
        self._sieve = sieve
        self._spool = spool
        self._used = _Amount()
        self._whole = _Amount(*sieve.most or (MOST_BYTES, MOST_ENTRIES))
        # An inner archive may take half, so that one student's cannot stop the class.
        self._share = _Amount(self._whole.size // 2, self._whole.entries // 2)
        self._share_began: _Amount | None = None

    def top(self, path: Path) -> None:
        with _refusing():
            if path.is_dir():
                self._folder(path, "")
            elif (
                self._sieve.largest(path.name)
                and not is_archive(path.name)
                and self._sieve.takes_lone_files
            ):
                self._member(
                    Member("", path.stat().st_size, lambda: path.open("rb")),
                    readable_name(path.name),
                    0,
                )
            else:
                with path.open("rb") as stream:
                    self._archive(stream, "", 1, self._whole)

    def _folder(self, top: Path, prefix: str) -> None:
        pending = [(top, prefix)]
        while pending:
            folder, prefix = pending.pop()
            try:
                entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
            except PermissionError:
                if folder == top:
                    raise
                self.files.append(
                    File(prefix[:-1], refusal=english("cannot be read: permission denied"))
                )
                continue
            if not entries and prefix:
                self.files.append(File(prefix))
            for entry in entries:
                path = prefix + readable_name(entry.name)
                if not entry.is_dir(follow_symlinks=False):
                    self._member(_on_disk(entry), path, 0)
                elif self._sieve.is_litter(f"{path}/file"):
                    self.files.append(File(f"{path}/"))
                else:
                    self._charge(_Amount(entries=1))
                    pending.append((Path(entry), f"{path}/"))

    def _archive(self, stream: IO[bytes], prefix: str, depth: int, limit: _Amount) -> None:
        def is_wanted(name: str, size: int) -> bool:
            path = prefix + _tidied(name)[0]
            fits = is_archive(path) or 0 < self._sieve.largest(path) >= size
            return fits and not self._sieve.is_litter(path)

        listed = members(stream, is_wanted)
        if isinstance(listed, Sequence):
            declared = _Amount(sum(member.size for member in listed), len(listed))
            if excess := declared.excess(limit, _Amount()):
                raise Refused(excess)
        self.members(listed, prefix, depth)

    def members(self, listed: Iterable[Member], prefix: str, depth: int) -> None:
        for member in listed:
            name, refusal = _tidied(member.name)
            if refusal:
                self._charge(_Amount(member.size, 1))
                self.files.append(File(prefix + name, refusal=refusal))
            else:
                self._member(member, prefix + name, depth)

    def _member(self, member: Member, path: str, depth: int) -> None:
        is_litter = self._sieve.is_litter(path)
        largest = 0 if is_litter else self._sieve.largest(path)
        opens = is_archive(path) and not is_litter
        self._charge(_Amount(member.size if depth else 0, 1))
        try:
            if member.refusal and not is_litter:
                raise Refused(member.refusal)
            if opens:
                self._inner(member, path, depth + 1)
            elif largest and member.size > largest:
                raise Refused(
                    english("is larger than the limit of {largest:g} MiB", largest=largest / MIB)
                )
            else:
                self.files.append(File(path, self._kept(member, depth) if largest else None))
        except Refused as error:
            self.files.append(File(path, refusal=str(error)))

    def _inner(self, member: Member, path: str, depth: int) -> None:
        """All of an archive, or else none of it."""
        if depth > MOST_DEPTH:
            raise Refused(
                english("lies past the limit of {most_depth} archives deep", most_depth=MOST_DEPTH)
            )
        if excess := _Amount(member.size).excess(self._share, _Amount()):
            raise Refused(excess)
        count, began, is_outermost = len(self.files), self._used, self._share_began is None
        self._share_began = self._share_began or began
        try:
            with _refusing(), tempfile.SpooledTemporaryFile(16 * MIB) as copy:
                with member.open() as stream:
                    shutil.copyfileobj(stream, copy)
                copy.seek(0)
                self._archive(copy, f"{path}/", depth, self._share)
        except (Refused, _TooMuch) as error:
            del self.files[count:]
            if isinstance(error, Refused) or not is_outermost:
                raise
            if not (excess := self._used.excess(self._share, began)):
                raise
            self._used = began
            raise Refused(excess) from None
        finally:
            if is_outermost:
                self._share_began = None
        if len(self.files) == count:
            raise Refused(english("is an empty archive"))
        if depth > 1:  # It was counted packed, and now unpacked too.
            self._used += _Amount(-min(member.size, self._used.size - began.size))

    def _kept(self, member: Member, depth: int) -> Callable[[], bytes]:
        start = self._spool.seek(0, os.SEEK_END)
        with _refusing(), member.open() as stream:
            shutil.copyfileobj(stream, self._spool)
        size = self._spool.tell() - start
        self._charge(_Amount(0 if depth else size))
        return partial(self._spooled, start, size)

    def _spooled(self, start: int, size: int) -> bytes:
        self._spool.seek(start)
        return self._spool.read(size)

    def _charge(self, amount: _Amount) -> None:
        self._used += amount
        began = self._share_began
        excess = self._used.excess(self._share, began) if began else None
        if excess := excess or self._used.excess(self._whole, _Amount()):
            raise _TooMuch(excess)


def _on_disk(entry: os.DirEntry[str]) -> Member:
    size = entry.stat(follow_symlinks=False).st_size
    refusal = None if entry.is_file(follow_symlinks=False) else LINK
    return Member(entry.name, size, lambda: Path(entry).open("rb"), refusal)


def _tidied(name: str) -> tuple[str, str | None]:
    """A member's name as a relative path, and why it is refused, if it is."""
    parts = [part for part in re.split(r"[/\\]", name) if part not in ("", ".")]
    if ".." in parts or re.match(r"[/\\]|[A-Za-z]:[/\\]", name):
        # As one part, so that it cannot pass for a file in somebody else's folder.
        return "\\".join(parts), english("has a path that leaves the archive")
    too_long = any(len(part.encode(errors="replace")) > _LONGEST_NAME_BYTES for part in parts)
    if not parts or too_long or len(name) > _LONGEST_PATH or "\0" in name:
        return repr(name[:60]).replace("/", "\\"), english("has a name that no file can have")
    return "/".join(parts), None


@contextmanager
def _refusing() -> Iterator[None]:
    """Each library has its own errors for a damaged archive, and raises others besides."""
    try:
        yield
    except (Refused, _TooMuch, JudgeFault, MemoryError):
        raise
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EMFILE):
            raise JudgeFault(
                english(
                    "cannot unpack in {tempfile}: {strerror}",
                    tempfile=tempfile.gettempdir(),
                    strerror=error.strerror,
                )
            ) from error
        is_ours = error.errno in (errno.EACCES, errno.ENOENT, errno.EIO)
        cause = (
            english("cannot be read: {strerror}", strerror=str(error.strerror).lower())
            if is_ours
            else english("is damaged")
        )
        raise Refused(cause) from error
    except Exception as error:
        raise Refused(english("is damaged, or is no archive")) from error
