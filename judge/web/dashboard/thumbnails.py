"""A case as a small picture."""

from functools import lru_cache

from flask import Response, abort, render_template, request

from judge.kindbase.kind import Kind
from judge.kinds import registry
from judge.model import Case, Rules


def has_pictures(rules: Rules) -> bool:
    return registry.stage_type(rules) is not None


def thumbnail(rules: Rules, case: Case) -> Response:
    response = Response(_drawn(registry.kind_of(rules), case), mimetype="image/svg+xml")
    response.add_etag()
    response.headers["Cache-Control"] = "private, no-cache"
    response.make_conditional(request)
    return response


@lru_cache(maxsize=256)
def _drawn(kind: Kind, case: Case) -> str:
    return render_template("thumbnail.svg", panel=kind.thumbnail(case) or abort(404))
