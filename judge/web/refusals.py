"""How an error is put on a page."""

from pathlib import PurePath

from flask import request

from judge.errors import InputError
from judge.wording import capitalised, retold, tr


def is_from_a_script() -> bool:
    return request.is_json or "X-Requested-With" in request.headers


def sentence(cause: object) -> str:
    """A file goes by its own name: where the server keeps an upload is of no use to anyone."""
    if isinstance(cause, InputError):
        name = cause.file and PurePath(cause.file).name
        cause = InputError(cause.cause, file=name, line=cause.line)
    text = retold(cause)
    if text.endswith(tr(".")):
        return text
    return capitalised(text) + (tr(".") if text[-1:].isalnum() else "")
