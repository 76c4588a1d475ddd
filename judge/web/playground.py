"""The playground's routes. They are the same for every kind, whose stage knows the rest."""

import secrets
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Any

import msgspec
from flask import (
    Blueprint,
    Flask,
    Response,
    abort,
    current_app,
    redirect,
    render_template,
    request,
    send_from_directory,
    url_for,
)
from flask.typing import ResponseReturnValue
from msgspec import Meta, Struct

from judge.dice import Dice
from judge.errors import InputError
from judge.expansions.searches import SEARCHES, Search
from judge.kindbase.stage import Document, Knob, Stage
from judge.kinds import registry
from judge.model import digest
from judge.problems.problem import Problem
from judge.selfcheck import playback, playing
from judge.web.language import words
from judge.web.replies import sentence
from judge.wording import tr

views = Blueprint("play", __name__, url_prefix="/play")

Shelf = Callable[[], Mapping[str, Problem]]
"""Gives the problems that are on offer, by name."""

_MOST_OFFERED = 50
"""Of the instances in one pasted text."""


class _Asked(Struct):
    instance: Any = None
    text: Annotated[str, Meta(max_length=1_000_000)] = ""
    knobs: dict[str, str | int] = {}
    search: str = ""
    limit: Annotated[int, Meta(ge=0, le=10**9)] | None = None
    moves: list[str] = []

    @property
    def named_search(self) -> Search:
        if self.search not in SEARCHES:
            raise InputError(tr("that request is not understood"))
        return SEARCHES[self.search]


def _playable() -> dict[str, Problem]:
    problems: Mapping[str, Problem] = current_app.extensions["problems"]()
    return {name: each for name, each in problems.items() if registry.stage_type(each.rules)}


def _stage(name: str) -> Stage[Any]:
    if not (problem := _playable().get(name)):
        abort(404, tr("There is no problem of that name to play."))
    return registry.stage(problem.rules)


def setup_of(name: str, stage: Stage[Any]) -> Document:
    """What a page's script must know."""
    own = stage.view and url_for("play.view_file", kind=stage.view, file="view.js")
    return {
        "actions": url_for("play.page", name=name),
        "view": own or url_for("static", filename="states-view.js"),
        "format": digest(repr(stage.kind.format)),
        "legend": stage.legend(),
        "showsFrontier": stage.shows_frontier,
    }


def install(app: Flask, problems: Shelf) -> None:
    app.extensions["problems"] = problems
    app.register_blueprint(views)


@views.get("")
def first() -> ResponseReturnValue:
    return redirect(url_for(".page", name=request.args.get("problem") or next(iter(_playable()))))


@views.get("/<name>")
def page(name: str) -> ResponseReturnValue:
    """The name of a kind stands for its first problem."""
    problems = _playable()
    of_that_kind = [key for key, each in problems.items() if each.rules.kind == name]
    name = of_that_kind[0] if name not in problems and of_that_kind else name
    stage = _stage(name)
    families = defaultdict(list)
    for each in problems.values():
        families[registry.family_of(each.rules)].append(each.name)
    return render_template(
        "playground.html",
        families=families,
        problem=problems[name],
        problems=problems,
        stage=stage,
        setup=setup_of(name, stage),
        searches=SEARCHES,
        replays=stage.takes_output and not problems[name].rules.driver,
    )


@views.get("/views/<kind>/<file>")
def view_file(kind: str, file: str) -> Response:
    if kind not in registry.names():
        abort(404)
    return send_from_directory(registry.folder_of(kind) / "web", file)


@views.post("/<name>/<action>")
def act(name: str, action: str) -> Response:
    if action not in _ACTIONS:
        abort(404)
    try:
        asked = msgspec.json.decode(request.get_data(), type=_Asked)
        answer = _ACTIONS[action](_stage(name), asked)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise InputError(tr("that request is not understood")) from None
    return Response(msgspec.json.encode(answer), mimetype="application/json")


def _settings(knobs: Sequence[Knob], asked: _Asked) -> dict[str, Any]:
    return {knob.key: knob.read(asked.knobs) for knob in knobs}


def _random(stage: Stage[Any], asked: _Asked) -> Document:
    return stage.pack(
        stage.random(_settings(stage.random_knobs(), asked), Dice(secrets.token_hex(8)))
    )


def _resize(stage: Stage[Any], asked: _Asked) -> Document:
    old = asked.instance and stage.unpack(asked.instance)
    return stage.pack(stage.resized(old, _settings(stage.size_knobs(), asked)))


def _read(stage: Stage[Any], asked: _Asked) -> Document:
    others = {name: registry.stage(each.rules) for name, each in _playable().items()}
    pasted = playing.read(stage, others, asked.text)
    return {
        "instances": [stage.pack(each) for each in pasted.instances[:_MOST_OFFERED]],
        "count": len(pasted.instances),
        "search": pasted.search,
        "notes": [sentence(each) for each in pasted.notes],
    }


def _describe(stage: Stage[Any], asked: _Asked) -> Document:
    """A format that cannot hold the instance is no error: the page asks after every change."""
    instance, misfit = stage.unpack(asked.instance), None
    try:
        given = playing.as_input(stage, instance, SEARCHES.get(asked.search))
        text = stage.kind.notation.write_input(given)
    except InputError as error:
        text, misfit = stage.loosely(instance), sentence(error)
    return {"text": text, "misfit": misfit, "remark": stage.remark(instance)}


def _answer(stage: Stage[Any], asked: _Asked) -> Document:
    """Nor is it an error here, for the editor of cases."""
    instance = stage.unpack(asked.instance)
    try:
        case = playback.as_case(stage, instance, None)
    except InputError as error:
        return {"misfit": sentence(error)}
    track = playback.follow_path(stage, instance, case, case.answer, words())
    return {"input": case.input, "answer": case.answer, "track": track}


def _search(stage: Stage[Any], asked: _Asked) -> Document:
    return playing.watch(stage, stage.unpack(asked.instance), asked.named_search, asked.limit)


def _walk(stage: Stage[Any], asked: _Asked) -> Document:
    return playing.walk(stage, stage.unpack(asked.instance), asked.moves)


def _replay(stage: Stage[Any], asked: _Asked) -> Document:
    instance = stage.unpack(asked.instance)
    case = playback.as_case(stage, instance, SEARCHES.get(asked.search))
    track = playback.follow_path(stage, instance, case, asked.text, words())
    return {"tracks": [track], "expected": case.answer if track.tone != "success" else None}


def _trace(stage: Stage[Any], asked: _Asked) -> Document:
    instance = stage.unpack(asked.instance)
    return {
        "tracks": playback.follow_trace(stage, instance, asked.named_search, asked.text, words())
    }


_ACTIONS = {
    action.__name__.lstrip("_"): action
    for action in (_random, _resize, _read, _describe, _answer, _search, _walk, _replay, _trace)
}
