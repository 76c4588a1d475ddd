"""The members of a zip, tar, 7z or rar file, in one shape."""

import bz2
import gzip
import lzma
import stat
import tarfile
import tempfile
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import IO, Any

from judge.decoding import encoding_of
from judge.wording import english

LINK = english("is a link or a device, not a file")
ENCRYPTED = english("is encrypted")

_ENCRYPTED_FLAG, _UTF8_FLAG = 0x1, 0x800
_LARGEST_TAR_HEADER = 16 * 2**20
_NEEDS_EXTRA = english('needs the extra `archives`: in a clone, pip install ".[archives]"')
_DECOMPRESSORS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh": bz2.open,
    b"\xfd7zXZ": lzma.open,
}


class Refused(Exception):
    """Its text goes on from a file's name, as in "is encrypted"."""


@dataclass(frozen=True)
class Member:
    name: str
    size: int
    open: Callable[[], IO[bytes]]
    """To be called, if at all, before the next member is drawn."""
    refusal: str | None = None


def members(stream: IO[bytes], is_wanted: Callable[[str, int], bool]) -> Iterable[Member]:
    """A list, where the format has an index. It goes by content, since files get renamed.

    Only a member whose name and size are wanted can be opened.
    """
    magic = stream.read(8)
    stream.seek(0)
    if magic.startswith(b"7z\xbc\xaf"):
        return _seven_zip(stream, is_wanted)
    if magic.startswith(b"Rar!"):
        return _rar(stream)
    if magic.startswith(b"PK"):
        return _zip(stream)
    opener = next((each for key, each in _DECOMPRESSORS.items() if magic.startswith(key)), None)
    return _tar(opener(stream) if opener else stream)


def as_text(names: Sequence[bytes]) -> list[str]:
    """One archiver wrote them all, and together they say more about their encoding than one."""
    telling = b"\n".join(name for name in names if not name.isascii())[:65536]
    encoding = encoding_of(telling) if telling else "ascii"
    return [name.decode(encoding, errors="replace") for name in names]


def _zip(stream: IO[bytes]) -> list[Member]:
    archive = zipfile.ZipFile(stream)
    infos = archive.infolist()
    # Without the flag, zipfile assumes cp437, from which the name's bytes can be had back.
    unflagged = [info for info in infos if not info.flag_bits & _UTF8_FLAG]
    recovered = as_text([info.orig_filename.encode("cp437") for info in unflagged])
    names = dict(zip(unflagged, recovered, strict=True))
    return [
        Member(name, info.file_size, partial(archive.open, info), _zip_refusal(info))
        for info in infos
        if not (name := names.get(info, info.filename)).endswith(("/", "\\"))
    ]


def _zip_refusal(info: zipfile.ZipInfo) -> str | None:
    if info.flag_bits & _ENCRYPTED_FLAG:
        return ENCRYPTED
    if stat.S_ISLNK(info.external_attr >> 16):
        return LINK
    # zipfile bounds what one read may inflate to only for these two.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return english("is packed by a rare method; unpack it and pack it again")
    return None


class _BoundedReads:
    """tarfile reads a long name in one piece, however long its header says that it is."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._stream = stream
        self.seek, self.tell, self.seekable = stream.seek, stream.tell, stream.seekable

    def read(self, size: int) -> bytes:
        if not 0 <= size <= _LARGEST_TAR_HEADER:
            raise Refused(english("is damaged"))
        return self._stream.read(size)


def _tar(stream: IO[bytes]) -> Iterator[Member]:
    bounded: Any = _BoundedReads(stream)
    with tarfile.TarFile(fileobj=bounded, encoding="latin-1") as archive:
        extract: Any = archive.extractfile
        for info in archive:
            if not info.isdir():
                is_text = "path" in info.pax_headers and "hdrcharset" not in info.pax_headers
                name = info.name if is_text else as_text([info.name.encode("latin-1")])[0]
                yield Member(
                    name, info.size, partial(extract, info), None if info.isreg() else LINK
                )


class _Spool(tempfile.SpooledTemporaryFile[bytes]):
    def close(self) -> None:
        """py7zr closes a file once it has written it, and we have yet to read it."""


class _Spools(dict[str, IO[bytes]]):
    def create(self, name: str) -> IO[bytes]:
        return self.setdefault(name, _Spool(max_size=2**18))


def _seven_zip(stream: IO[bytes], is_wanted: Callable[[str, int], bool]) -> list[Member]:
    try:
        import py7zr
    except ImportError:
        raise Refused(_NEEDS_EXTRA) from None
    try:
        archive = py7zr.SevenZipFile(stream)
    except py7zr.PasswordRequired:
        raise Refused(ENCRYPTED) from None
    if archive.needs_password():
        raise Refused(ENCRYPTED)
    infos = [info for info in archive.list() if not info.is_directory]

    wanted = [
        each.filename
        for each in infos
        if each.is_file and is_wanted(each.filename, each.uncompressed)
    ]

    @cache
    def unpacked() -> dict[str, IO[bytes]]:
        """All at once: 7z packs files together, so that one cannot be had without those before."""
        factory: Any = _Spools()
        archive.extract(targets=wanted, factory=factory)
        return dict(factory)

    def content(name: str) -> IO[bytes]:
        spool = unpacked()[name]
        spool.seek(0)
        return spool

    return [
        Member(
            each.filename,
            each.uncompressed,
            partial(content, each.filename),
            None if each.is_file else LINK,
        )
        for each in infos
    ]


def _rar(stream: IO[bytes]) -> list[Member]:
    try:
        import rarfile
    except ImportError:
        raise Refused(_NEEDS_EXTRA) from None
    archive = rarfile.RarFile(stream, errors="strict")
    if archive.needs_password():
        raise Refused(ENCRYPTED)

    def content(info: Any) -> IO[bytes]:
        try:
            opened: IO[bytes] = archive.open(info)
        except rarfile.RarCannotExec:
            raise Refused(
                english("needs one of the programs unar, unrar and bsdtar to be read")
            ) from None
        return opened

    return [
        Member(
            info.filename, info.file_size, partial(content, info), None if info.is_file() else LINK
        )
        for info in archive.infolist()
        if not info.is_dir()
    ]
