"""The dashboard's forms, and telling the teacher what was wrong with one."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from flask import flash, request
from flask_wtf import FlaskForm
from flask_wtf.file import FileField, FileRequired
from werkzeug.datastructures import FileStorage
from wtforms import FloatField, StringField
from wtforms.validators import NumberRange, Optional

from judge.errors import InputError
from judge.sandbox.interface import workspace

_Form = TypeVar("_Form", bound=FlaskForm)
_POINTS = (Optional(), NumberRange(-1e9, 1e9, "give the points as a number"))


class Override(FlaskForm):
    how = StringField()
    points = FloatField(validators=_POINTS)
    reason = StringField(default="", filters=[str.strip])


class Roster(FlaskForm):
    roster = FileField(validators=[FileRequired("choose a file first")])


class Download(FlaskForm):
    download = FileField(validators=[FileRequired("choose a file first")])
    files = StringField(default="", filters=[str.strip])


class Fill(FlaskForm):
    export = FileField(validators=[FileRequired("choose your LMS's export first")])
    column = StringField(default="", filters=[str.strip])
    points = FloatField(validators=_POINTS)


def read(form_type: type[_Form]) -> _Form:
    if not (form := form_type()).validate():
        raise InputError(next(iter(form.errors.values()))[-1])
    return form


def sentence(error: object) -> str:
    text = str(error)
    starts_with_a_word = text.split(" ")[0].isalpha()
    return (text[0].upper() + text[1:] if starts_with_a_word else text) + "." * text[-1:].isalnum()


@contextmanager
def errors_shown() -> Iterator[None]:
    """Bad input ends the block, and its message tops the next page."""
    try:
        yield
    except InputError as error:
        own = InputError(error.cause, file=error.file and Path(error.file).name, line=error.line)
        flash(sentence(own)[:900], "error")


def text(key: str) -> str:
    return request.values.get(key, "").strip()


def file_name(upload: FileStorage) -> str:
    """Made safe to save under. A layout or a message may need it, Chinese letters and all."""
    return re.sub(r"[^\w.-]+", "_", upload.filename or "")[-60:].strip(".") or "upload"


@contextmanager
def saved(upload: FileStorage) -> Iterator[Path]:
    with workspace() as folder:
        upload.save(path := folder / file_name(upload))
        yield path
