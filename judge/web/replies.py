"""How a form is answered: with the next page, or with a refusal."""

from pathlib import PurePath

from flask import jsonify, redirect, request
from flask.typing import ResponseReturnValue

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


def go_to(page: str, done: str = "") -> ResponseReturnValue:
    """`done` is the address of a form whose draft the script can now forget."""
    return jsonify(page=page, done=done) if is_from_a_script() else redirect(page, 303)
