"""The numbers in the dashboard's forms. Whether one is allowed is for the use case to say."""

from pathlib import Path
from typing import TypeVar

from werkzeug.datastructures import MultiDict
from wtforms import FloatField, Form, IntegerField
from wtforms.validators import NumberRange, Optional

from judge.errors import InputError
from judge.web.dashboard.tray import Sent
from judge.wording import tr

_Form = TypeVar("_Form", bound=Form)
_NUMBER = (Optional(), NumberRange(-1e9, 1e9))


class Points(Form):
    points = FloatField(validators=_NUMBER)


class Marking(Form):
    late_cap = FloatField(validators=_NUMBER)
    pe_credit = FloatField(validators=_NUMBER)
    crash_credit = FloatField(validators=_NUMBER)
    slip_credit = FloatField(validators=_NUMBER)
    longer_credit = FloatField(validators=_NUMBER)


class Counts(Form):
    attempt = IntegerField(validators=[Optional(), NumberRange(1, 1000)])
    count = IntegerField(validators=[Optional(), NumberRange(1, 1000)])
    per_input = IntegerField(validators=[Optional(), NumberRange(1, 1000)])


def read(form_type: type[_Form], sent: Sent) -> _Form:
    if not (form := form_type(MultiDict(sent.typed))).validate():
        typed = sent.text(next(iter(form.errors)))
        raise InputError(tr("{typed!r} is no number that can go there", typed=typed))
    return form


def files(sent: Sent) -> list[Path]:
    if not sent.paths:
        raise InputError(tr("choose a file first"))
    return sent.paths
