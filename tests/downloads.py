"""Archives and LMS downloads, made in the shapes that docs/reference/downloads.md gives."""

import io
import struct
import tarfile
import zipfile
import zlib
from pathlib import Path


def as_bytes(data):
    return data if isinstance(data, bytes) else data.encode()


def zipped(files, names_in=None, **attributes):
    """With `names_in`, the names are in that encoding and lack the UTF-8 flag."""

    class Info(zipfile.ZipInfo):
        def _encodeFilenameFlags(self):
            if names_in is None:
                return super()._encodeFilenameFlags()
            return self.filename.encode(names_in), self.flag_bits

    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files.items():
            info = Info(name)
            info.compress_type = zipfile.ZIP_DEFLATED
            for key, value in attributes.items():
                setattr(info, key, value)
            archive.writestr(info, as_bytes(data))
    return packed.getvalue()


def encrypted(files):
    """Flagged as a password-protected zip is."""
    data = bytearray(zipped(files))
    data[data.rindex(b"PK\1\2") + 8] |= 1
    return bytes(data)


def claiming(size, name="big.bin"):
    """A small zip whose index says that its file has this size."""
    data = bytearray(zipped({name: "x"}))
    struct.pack_into("<I", data, data.rindex(b"PK\1\2") + 24, size)
    return bytes(data)


def tarred(files, links=(), mode="w:gz"):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode=mode) as archive:
        for name, data in files.items():
            info = tarfile.TarInfo(name)
            info.size = len(as_bytes(data))
            archive.addfile(info, io.BytesIO(as_bytes(data)))
        for name, target in dict(links).items():
            info = tarfile.TarInfo(name)
            info.type, info.linkname = tarfile.SYMTYPE, target
            archive.addfile(info)
    return packed.getvalue()


def seven_zipped(files, password=None):
    import py7zr

    packed = io.BytesIO()
    with py7zr.SevenZipFile(packed, "w", password=password) as archive:
        for name, data in files.items():
            archive.writestr(as_bytes(data), name)
    return packed.getvalue()


def rarred(files):
    """RAR 4 without compression, since no free program writes the format."""

    def block(kind, flags, body):
        head = struct.pack("<BHH", kind, flags, 7 + len(body)) + body
        return struct.pack("<H", zlib.crc32(head) & 0xFFFF) + head

    parts = [b"Rar!\x1a\x07\0", block(0x73, 0, bytes(6))]
    for name, data in ((name.encode(), as_bytes(data)) for name, data in files.items()):
        facts = (len(data), len(data), 2, zlib.crc32(data), 0x5A210000, 20, 0x30, len(name), 0x20)
        parts += [block(0x74, 0x8000, struct.pack("<IIBIIBBHI", *facts) + name), data]
    return b"".join(parts)


def write_zip(path, files, **options):
    Path(path).write_bytes(zipped(files, **options))
    return path


def blackboard(user, stamp, files, name="Ann Lee", title="Lab_3 maze"):
    lead = f"{title}_{user}_attempt_{stamp}"
    stored = {own: f"{lead}_{own.replace(' ', '20')}" for own in files}
    listed = "".join(
        f"\tOriginal filename: {own}\n\tFilename: {it}\n\n" for own, it in stored.items()
    )
    receipt = f"Name: {name} ({user})\nAssignment: {title}\n\nComments:\nNone.\n\nFiles:\n{listed}"
    return {f"{lead}.txt": receipt} | {stored[own]: data for own, data in files.items()}
