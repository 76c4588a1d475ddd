"""The forms that have been sent, kept beside the database so that they outlast a restart.

Each has a folder, named by a digest of all that it held. So the same form, sent again, finds the
receipt of its first sending.
"""

import hashlib
import re
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlencode

import msgspec
from filelock import FileLock
from flask import Request
from msgspec import Struct

from judge.errors import InputError
from judge.files import make_folders, write_file
from judge.model import digest
from judge.wording import tr

Record = TypeVar("Record")

_KEPT_SECONDS = 7 * 24 * 3600
_FORM, _FILES = "form", "files"


class Form(Struct, frozen=True):
    endpoint: str
    arguments: dict[str, Any]
    """Those in its path."""
    address: str
    page: str
    """That it was sent from."""
    fields: dict[str, list[str]]


class Sent:
    def __init__(self, folder: Path) -> None:
        self.folder, self.ticket = folder, folder.name
        self.form = msgspec.json.decode((folder / _FORM).read_bytes(), type=Form)

    def texts(self, key: str) -> list[str]:
        return [each.replace("\r\n", "\n") for each in self.form.fields.get(key, [])]

    def text(self, key: str) -> str:
        return "".join(self.texts(key)[:1]).strip()

    @property
    def typed(self) -> dict[str, str]:
        """With any white space that they begin or end with."""
        return {key: self.texts(key)[0] for key in self.form.fields}

    @property
    def paths(self) -> list[Path]:
        """Of its files, in the order in which they came, until they are dropped."""
        order = self.read("order", list[str]) or []
        return [path for name in order if (path := self.folder / _FILES / name).exists()]

    def drop_files(self) -> None:
        shutil.rmtree(self.folder / _FILES, ignore_errors=True)

    def lock(self) -> FileLock:
        return FileLock(self.folder / "lock")

    def read(self, name: str, shape: type[Record]) -> Record | None:
        with suppress(FileNotFoundError):
            return msgspec.json.decode((self.folder / name).read_bytes(), type=shape)
        return None

    def write(self, name: str, record: object) -> None:
        write_file(self.folder / name, msgspec.json.encode(record))


class Tray:
    def __init__(self, database: Path) -> None:
        self._folder = database.with_name(f".{database.name}.forms")

    def keep(self, request: Request, page: str) -> Sent:
        query = {key: values for key, values in request.args.lists() if key != "lang"}
        fields = query | {
            key: values for key, values in request.form.lists() if key != "csrf_token"
        }
        address = f"{request.path}?{urlencode(query, doseq=True)}".rstrip("?")
        form = Form(str(request.endpoint), request.view_args or {}, address, page, fields)
        make_folders(self._folder)
        self._sweep()
        with tempfile.TemporaryDirectory(dir=self._folder, prefix=".") as staging:
            draft = Path(staging, "draft")
            files = dict(_saved(request, draft / _FILES))
            (draft / _FORM).write_bytes(msgspec.json.encode(form))
            (draft / "order").write_bytes(msgspec.json.encode(list(files)))
            # A program that posts without a form's id means each post.
            folder = self._folder / digest(form, files, fields.get("once") or staging)[:24]
            with suppress(OSError):  # It has been sent before.
                draft.rename(folder)
        return Sent(folder)

    def find(self, ticket: str) -> Sent | None:
        is_kept = re.fullmatch("[0-9a-f]+", ticket) and (self._folder / ticket / _FORM).exists()
        return Sent(self._folder / ticket) if is_kept else None

    def with_files(self, endpoint: str) -> list[Sent]:
        found = filter(None, (self.find(e.parent.name) for e in self._folder.glob(f"*/{_FILES}")))
        return [each for each in found if each.form.endpoint == endpoint and each.paths]

    def _sweep(self) -> None:
        for folder in self._folder.iterdir():
            with suppress(FileNotFoundError):
                if folder.stat().st_mtime < time.time() - _KEPT_SECONDS:
                    shutil.rmtree(folder, ignore_errors=True)


def _saved(request: Request, folder: Path) -> Iterator[tuple[str, str]]:
    """Each file's name, and a digest of its content."""
    make_folders(folder)
    for _, upload in request.files.items(multi=True):
        if not upload.filename:
            continue
        # A layout or a message may need the name, Chinese letters and all.
        path = folder / (re.sub(r"[^\w.-]+", "_", upload.filename)[-60:].strip(".") or "upload")
        if path.exists():
            raise InputError(tr("two of the files are called {name}; rename one", name=path.name))
        upload.save(path)
        with path.open("rb") as file:
            yield path.name, hashlib.file_digest(file, "sha256").hexdigest()
