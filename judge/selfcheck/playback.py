"""Following a pasted output step by step, for the playground."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from judge.errors import InputError
from judge.finding import Finding
from judge.kindbase.search_kind import AnyKind
from judge.notation.checker import TOO_LONG
from judge.notation.notation import Input
from judge.search import Algorithm


@dataclass(frozen=True)
class Playback:
    finding: Finding
    states: Sequence[Any]
    """From the start up to the first bad step."""
    bad: Any | None
    """Where that step goes, if it goes anywhere."""


def as_input(kind: AnyKind, instance: Any) -> Input[Any]:
    if broken := kind.malformed(instance):
        raise InputError(f"this format cannot hold it: {broken}")
    return Input((instance,), kind.format.first_algorithm)


def play_back(kind: AnyKind, instance: Any, output: str) -> Playback:
    given, best = as_input(kind, instance), kind.solve(instance, Algorithm.ASTAR)
    if broken := kind.unanswerable(instance, best):
        raise InputError(f"this format cannot hold it: {broken}")
    text, answer = kind.notation.write_input(given), kind.write_results(given, [best])
    finding = kind.checker.check(text, answer, output.encode(errors="replace"))
    theirs = kind.path_in(output, [instance], 0)
    if theirs is None:
        return Playback(finding, [instance.start], None)
    if theirs.fault or finding.code not in TOO_LONG:
        return Playback(finding, theirs.states, theirs.stray)

    def is_wasted(step: int) -> bool:
        left = (best.moves or 0) - step
        there = replace(instance, start=theirs.states[step])
        return left < 0 or not kind.solve(there, Algorithm.ASTAR, left).path

    wasted = bisect_left(range(len(theirs.states)), True, key=is_wasted)
    return Playback(finding, theirs.states[:wasted], theirs.states[wasted])
