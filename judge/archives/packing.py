"""Writing files out, as a zip or as a folder."""

import io
import stat
import zipfile
from collections.abc import Mapping
from pathlib import Path

from judge.files import refuse_to_replace, write_file, write_folder


def as_zip(files: Mapping[str, bytes], what: str = "") -> bytes:
    """A file that begins with `#!` is marked as a program."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.comment = _label(what)
        for name, data in files.items():
            info = zipfile.ZipInfo(name)
            info.create_system = 3  # Unix, or else the mode is ignored.
            info.external_attr = (stat.S_IFREG | (0o755 if data[:2] == b"#!" else 0o644)) << 16
            archive.writestr(info, data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def write_tree(path: Path, files: Mapping[str, bytes], what: str) -> None:
    """A zip replaces only one of its own kind: a slip of the name must not cost a download."""
    if path.suffix.lower() == ".zip":
        refuse_to_replace(path, lambda old: _label_of(old) == _label(what), f"earlier {what}")
        write_file(path, as_zip(files, what))
    else:
        write_folder(path, files)


def _label(what: str) -> bytes:
    return f"judge {what}".encode() if what else b""


def _label_of(path: Path) -> bytes | None:
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.comment
    except (OSError, ValueError, NotImplementedError, zipfile.BadZipFile):
        return None
