"""How an error is put on a page."""

from pathlib import PurePath

from flask import request

from judge.errors import InputError
from judge.wording import retold, tr


def is_from_a_script() -> bool:
    return request.is_json or "X-Requested-With" in request.headers


def sentence(cause: object) -> str:
    """A file goes by its own name: where the server keeps an upload is of no use to anyone."""
    if isinstance(cause, InputError):
        name = cause.file and PurePath(cause.file).name
        cause = InputError(cause.cause, file=name, line=cause.line)
    text = retold(cause)
    starts_with_a_word = text.split(" ")[0].isalpha()
    text = text[0].upper() + text[1:] if starts_with_a_word else text
    return text + tr(".") if text[-1:].isalnum() else text
