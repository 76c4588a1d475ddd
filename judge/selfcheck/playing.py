"""The playground's instances, and the searches that are watched on them."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from math import inf
from typing import Any, Literal

from msgspec import Struct

from judge.errors import InputError
from judge.expansions.searches import Search, recorded
from judge.kindbase.stage import Document, Stage
from judge.notation.notation import Input
from judge.problems.inputs import parse_input
from judge.search import Ending, Result, Space
from judge.text import counted
from judge.wording import term, tr

MOST_FRAMES = 2000
"""Of a path that is shown state by state. DFS can find one of a hundred thousand moves."""


class Track(Struct, frozen=True, kw_only=True):
    """What one pane of the playground plays."""

    label: str
    style: Literal["path", "expansions"]
    frames: Sequence[Document] = ()
    moves: Sequence[str] = ()
    """Between the frames of a path."""
    found: Sequence[Sequence[Document]] = ()
    """For each expansion, the states that it reached first."""
    route: Sequence[Document] = ()
    """Shown after the last expansion."""
    bad: Document = None
    """Where a wrong step or expansion went."""
    due: Document = None
    """The state that was due instead."""
    wasted: int | None = None
    """The first step after which no best path is left."""
    result: str = ""
    explanation: str = ""
    tone: Literal["", "success", "warning", "error"] = ""
    expanded: int | None = None
    seconds: float | None = None


class Pasted(Struct, frozen=True):
    instances: Sequence[Any]
    notes: Sequence[str] = ()
    search: str | None = None
    """The one that a lab's input names."""


def read(stage: Stage[Any], others: Mapping[str, Stage[Any]], text: str) -> Pasted:
    """In the problem's format; or as such things are usually written; or in another's format."""
    refusals = []
    own = partial(_in_own_format, stage, text)
    for reading in (partial(own, False), partial(_guessed, stage, text), partial(own, True)):
        try:
            return _playable(stage, reading())
        except InputError as error:
            refusals.append(error)
    for name, other in others.items() if stage.view else ():
        with suppress(InputError):
            instances = (
                other.kind.notation.read_input(text).instances if other.view == stage.view else ()
            )
            if instances and not any(map(other.kind.malformed, instances)):
                note = tr("This was read as an input of {problem}.", problem=name)
                return _playable(stage, Pasted(instances, [note]))
    raise _likeliest(stage, text, refusals)


def _in_own_format(stage: Stage[Any], text: str, any_layout: bool) -> Pasted:
    given = parse_input(stage.kind, text, "", any_layout)
    search = stage.kind.format.search_for(given.algorithm) if given.algorithm else None
    return Pasted(given.instances, given.notes, search.name if search else None)


def _guessed(stage: Stage[Any], text: str) -> Pasted:
    return Pasted(next(stage.guesses(text), ()))


def _playable(stage: Stage[Any], pasted: Pasted) -> Pasted:
    if not pasted.instances:
        raise InputError("")
    for instance in pasted.instances:
        stage.check(instance)
    return pasted


def _likeliest(stage: Stage[Any], text: str, refusals: Sequence[InputError]) -> InputError:
    """A text that shares no symbol with the problem's inputs was not meant to be in its format."""
    _, guessed, own = refusals
    symbols = set(getattr(stage.kind, "symbols", text))
    return guessed if guessed.cause and symbols.isdisjoint(text) else own


def as_input(stage: Stage[Any], instance: Any, search: Search | None = None) -> Input[Any]:
    """In a lab it names that search, if the lab has it."""
    format = stage.kind.format
    if broken := stage.kind.malformed(instance):
        raise InputError(tr("the problem's format cannot hold this: {cause}", cause=broken))
    named = (each for each in format.algorithms if format.search_for(each) == search)
    return Input((instance,), next(named, format.first_algorithm))


def watch(stage: Stage[Any], instance: Any, search: Search, limit: int | None) -> Track:
    """`limit` is in moves; or, where they have costs and the search minds them, in cost."""
    notation, (space, place_of) = stage.kind.notation, stage.space(instance)
    most = inf if limit is None else limit * (1 if search.counts_moves else notation.unit)
    began = time.perf_counter()
    hopeless = Result[Any](Ending.NO_SOLUTION), list[Any]()
    is_skipped = notation.is_hopeless(instance) and not stage.shows_frontier
    result, trace = hopeless if is_skipped else recorded(space, search, stage.budget, max_cost=most)
    seconds, path = time.perf_counter() - began, [*map(place_of, result.path if result else ())]
    outcome, explanation = _outcome(stage, instance, result, path, limit)
    figures: dict[str, Any] = {
        "label": term("search", search.name),
        "result": outcome,
        "explanation": explanation,
        "expanded": len(trace),
        "seconds": seconds,
    }
    frame = partial(stage.frame, instance)
    if stage.shows_frontier:
        shown = expansions(space, trace, lambda state: frame(place_of(state)))
        return Track(style="expansions", route=[*map(frame, path)], **shown, **figures)
    path = path[: MOST_FRAMES + 1]
    moves = stage.move_names(instance, path)
    return Track(style="path", frames=[*map(frame, path)], moves=moves, **figures)


def expansions(
    space: Space[Any], trace: Sequence[Any], frame: Callable[[Any], Document]
) -> dict[str, Any]:
    """A track's `frames` and `found`."""
    seen = set(space.starts())

    def first_reached(state: Any) -> Iterator[Document]:
        for _, child, _ in space.moves(state):
            if child not in seen:
                seen.add(child)
                yield frame(child)

    return {"frames": [*map(frame, trace)], "found": [[*first_reached(each)] for each in trace]}


def _outcome(
    stage: Stage[Any],
    instance: Any,
    result: Result[Any] | None,
    path: Sequence[Any],
    limit: int | None,
) -> tuple[str, str]:
    """In a few words, and then whatever needs explaining."""
    if result is None:
        return tr("gave up"), tr(
            "It was stopped after reaching {budget:,} states, to keep the page quick. That does "
            "not show that there is no solution. Try A*, or an easier start.",
            budget=stage.budget,
        )
    if result.ending == Ending.CUT_OFF:
        return tr("found none within {limit}", limit=limit), tr(
            "Raise the limit, or leave it empty."
        )
    if not path:
        return tr("no solution"), ""
    moves, notation = counted(len(path) - 1, "move"), stage.kind.notation
    is_cut = len(path) > MOST_FRAMES + 1 and not stage.shows_frontier
    cut = tr("Only the first {count:,} moves are shown.", count=MOST_FRAMES) if is_cut else ""
    if not notation.has_costs:
        return moves, cut
    cost = notation.in_lengths(stage.kind.cost_of(instance, path))
    return tr("{moves}, cost {cost:.6g}", moves=moves, cost=cost), cut


class Position(Struct, frozen=True):
    frame: Document
    moves: Sequence[str]
    cost: int
    is_goal: bool


def walk(stage: Stage[Any], instance: Any, names: Sequence[str]) -> Position:
    """Where moves that are made by hand lead from the start, and which can be made there."""
    space, place_of = stage.space(instance)
    state, cost = next(iter(space.starts())), 0
    for wanted in names:
        ways = [(price, to) for name, to, price in space.moves(state) if name == wanted]
        if not ways:
            raise InputError(tr("that request is not understood"))
        cost, state = cost + ways[0][0], ways[0][1]
    moves = [name for name, to, _ in space.moves(state) if to != state]
    return Position(stage.frame(instance, place_of(state)), moves, cost, space.is_goal(state))
