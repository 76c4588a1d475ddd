"""Following a pasted output in the playground: its path, or the order of its expansions."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import takewhile
from typing import Any

from judge.errors import InputError
from judge.expansions.searches import TIE_BREAKS, Search, recorded
from judge.finding import Finding, Verdict
from judge.kindbase.search_kind import AnyKind
from judge.kindbase.stage import Stage
from judge.messages import Words
from judge.model import Case
from judge.notation.effort import Effort
from judge.notation.notation import Graph, Replay
from judge.notation.paths import Step, fold
from judge.notation.salvage import Salvage
from judge.notation.slips import code_of
from judge.notation.templates import Answer
from judge.search import OverBudget
from judge.selfcheck.playing import MOST_FRAMES, Track, as_input, expansions
from judge.text import counted
from judge.wording import term, tr

_SHOWN_STATES = 3


def as_case(stage: Stage[Any], instance: Any, search: Search | None) -> Case:
    kind, given = stage.kind, as_input(stage, instance, search)
    best = kind.solve(instance)
    if broken := kind.unanswerable(instance, best):
        raise InputError(tr("the problem's format cannot hold this: {cause}", cause=broken))
    input, answer = kind.notation.write_input(given), kind.write_results(given, [best])
    return Case(name="", group="", input=input, answer=answer)


def follow_path(stage: Stage[Any], instance: Any, case: Case, output: str, words: Words) -> Track:
    """Up to its first illegal step. A slip of format or of convention is undone first."""
    kind, printed = stage.kind, output.encode(errors="replace")
    finding = kind.checker.check(case.input, case.answer, printed)
    proofs = kind.merit(case, printed, finding).proofs
    slips = proofs[0].slips if proofs else ()
    theirs = _path_in(kind, instance, output, slips)
    places, frame = list(theirs.states if theirs else ()), partial(stage.frame, instance)
    wasted = _first_wasted_step(stage, instance, places) if theirs and not theirs.fault else None
    remarks = [words.say(f"deduction.{code_of(each)}") + tr(".") for each in slips]
    if theirs and theirs.fault and theirs.fault.code != finding.code:
        remarks.append(tr("As far as it can be read: {fault}.", fault=words.finding(theirs.fault)))
    if wasted := wasted if finding.verdict != Verdict.AC else None:
        remarks.append(tr("Step {step} is marked: after it, no best path is left.", step=wasted))
    is_stuck = theirs and theirs.fault and not theirs.stops_short
    shown = places if stage.shows_frontier else places[: MOST_FRAMES + 1]
    return Track(
        label=tr("Your program"),
        style="path",
        frames=[*map(frame, shown)],
        moves=stage.move_names(instance, shown),
        bad=frame(theirs.stray or places[-1]) if theirs and is_stuck else None,
        wasted=wasted,
        result=_verdict(finding, words),
        explanation=" ".join(remarks),
        tone="success" if finding.verdict == Verdict.AC else "warning" if proofs else "error",
    )


def _verdict(finding: Finding, words: Words) -> str:
    sign = "✓" if finding.verdict == Verdict.AC else "✗"
    return f"{sign} {finding.verdict}: {words.finding(finding)}"


def _answers_in(kind: AnyKind, instance: Any, output: str) -> Iterator[Answer]:
    """However it is punctuated, and even if it breaks off."""
    for answers, _ in Salvage(kind.notation).readings(fold(output), [instance]):
        yield answers[0]
    yield from filter(None, [kind.answer_in(output, [instance], 0)])


def _path_in(kind: AnyKind, instance: Any, output: str, slips: Sequence[str]) -> Replay[Any] | None:
    undoing = [slip for family in kind.slips() for slip in family if slip.name in slips]
    replays = []
    for answer in _answers_in(kind, instance, output):
        if steps := answer.steps:
            for slip in undoing:
                steps = slip.undo(instance, steps)
            replays.append(kind.notation.replay(instance, steps))
    return max(replays, key=lambda each: (not each.fault, len(each.states)), default=None)


def _first_wasted_step(stage: Stage[Any], instance: Any, places: Sequence[Any]) -> int | None:
    (space, place_of), least = stage.space(instance), stage.kind.solve(instance).cost or 0
    trail = [(next(each for each in space.starts() if place_of(each) == places[0]), 0)]
    for place in places[1:]:
        state, cost = trail[-1]
        ways = ((to, cost + price) for _, to, price in space.moves(state) if place_of(to) == place)
        trail.append(min(ways, key=lambda each: each[1]))
        if trail[-1][1] > least:
            break

    def is_too_late(step: int) -> bool:
        state, cost = trail[step]
        return cost > least or not stage.can_finish(instance, space, state, least - cost)

    try:
        step = bisect_left(range(len(trail)), True, key=is_too_late)
    except OverBudget:
        return None
    return step if step < len(trail) else None


def follow_trace(
    stage: Stage[Any], instance: Any, search: Search, output: str, words: Words
) -> list[Track]:
    """Theirs, up to its first wrong expansion; and the reference's, as far as theirs goes."""
    if search not in stage.traceable():
        raise InputError(tr("a trace of that search cannot be judged in this problem"))
    notation, graph = stage.kind.notation, stage.kind.notation.graph(instance)
    steps, effort = _trace_in(stage.kind, instance, search, output), Effort(notation, search)
    breach = effort.breach(instance, steps)
    finding = effort.trace_fault(instance, Answer(True, trace=steps))
    theirs = list(breach.expanded) if breach else _states(graph, steps)

    def frame(state: Any) -> Any:
        return None if state is None else stage.frame(instance, graph.place_of(state))

    ours = _nearest_reference(graph, search, theirs)[: len(theirs) + 1 if breach else None]
    right = tr("✓ Every expansion is one that this search may make.")
    return [
        Track(
            label=tr("Your program"),
            style="expansions",
            **expansions(graph.space, theirs, frame),
            bad=frame(breach.taken) if breach else None,
            due=frame(breach.rival) if breach else None,
            result=_verdict(finding, words) if finding else right,
            tone="error" if finding else "success",
        ),
        Track(
            label=tr("The reference {search}", search=term("search", search.name)),
            style="expansions",
            **expansions(graph.space, ours, frame),
            result=counted(len(ours), "expansion"),
            explanation=tr("Among states that tie, any order is right."),
        ),
    ]


def _trace_in(kind: AnyKind, instance: Any, search: Search, output: str) -> Sequence[Step]:
    """That of an answer in the problem's format; or else the states alone."""
    for answer in _answers_in(kind, instance, output) if kind.format.has_trace else ():
        if answer.trace:
            return answer.trace
    graph, style = kind.notation.graph(instance), kind.notation.state_style(instance)
    text = re.split("(?i)expanded:?", fold(output))[-1]
    steps, end = style.read(text, 0, None)
    if steps and not text[end:].strip():
        return steps
    example = [*map(graph.step_of, recorded(graph.space, search, 100)[1][:_SHOWN_STATES])]
    first = graph.step_of(next(iter(graph.space.starts())))
    numbers = [int(each) for each in re.findall("-?[0-9]{1,9}", text)]
    if isinstance(first[0], int) and numbers and not len(numbers) % len(first):
        return [tuple(numbers[at : at + len(first)]) for at in range(0, len(numbers), len(first))]
    raise InputError(
        tr(
            "no trace can be read there. Give the states in the order of expansion, like "
            "this:\n{example}",
            example=style.write(example or [first]),
        )
    )


def _states(graph: Graph, steps: Sequence[Step]) -> list[Any]:
    """Those of a right trace, each once."""
    known = {graph.name_of(each): each for each in graph.space.starts()}
    names = dict.fromkeys(map(graph.spelling, steps))
    for name in names:
        known |= {graph.name_of(to): to for _, to, _ in graph.space.moves(known[name])}
    return [known[name] for name in names]


def _nearest_reference(graph: Graph, search: Search, theirs: Sequence[Any]) -> list[Any]:
    """Under the way of breaking ties that goes along with their trace the longest."""
    budget = 20 * len(theirs) + 100

    def agreement(ours: Sequence[Any]) -> int:
        return len([*takewhile(lambda pair: pair[0] == pair[1], zip(ours, theirs, strict=False))])

    traces = (recorded(graph.space, search, budget, ties)[1] for ties in range(TIE_BREAKS))
    return max(traces, key=agreement)
