"""What a kind gives the web pages, and the timed search that its playground shows."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from judge.search import SEARCHES, Algorithm, OverBudget, Result, Space

BUDGET = 400_000
"""In states generated: about two seconds."""
Document = dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class Playground:
    """Its templates, `playground.html` and `editor.html`, are in the kind's folder `web/`.

    Its instances have a field `start`, so that a pasted path can be tested state by state.
    """

    title: str
    actions: Mapping[str, Callable[[Any], Document]]
    """What the page can ask. Each takes the JSON of the type that its parameter names."""
    read: Callable[[Any], Any]
    """From the page's JSON for an instance, typed likewise, to that instance."""
    editor_keys: tuple[str, ...]
    """The keys of a recipe that the editor of a new case fills in. The first is needed."""


def timed(
    space: Space[Any], algorithm: Algorithm, max_depth: float
) -> tuple[Result[Any] | None, float]:
    """The result, or None if the budget ran out; and the seconds."""
    start = time.perf_counter()
    try:
        result = SEARCHES[algorithm](space, max_depth, BUDGET)
    except OverBudget:
        result = None
    return result, time.perf_counter() - start


def counts(result: Result[Any] | None, seconds: float) -> Document:
    return {
        "outcome": result.ending if result else "over-budget",
        "moves": result.moves if result else None,
        "expanded": result.expanded if result else None,
        "generated": result.generated if result else BUDGET,
        "seconds": seconds,
    }
