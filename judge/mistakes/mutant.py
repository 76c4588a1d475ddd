"""A mutant is a small wrong solver. It is judged by the real checker, like any program."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from judge.finding import Verdict
from judge.kinds.format import Format
from judge.kinds.paths import DOWN, LEFT, RIGHT, UP
from judge.kinds.registry import AnyKind
from judge.kinds.templates import Answer
from judge.mistakes.subject import Subject
from judge.search import OverBudget

Order = tuple[int, ...]

ORDERS: tuple[Order, ...] = (
    (DOWN, RIGHT, UP, LEFT),
    (UP, DOWN, LEFT, RIGHT),
    (RIGHT, DOWN, LEFT, UP),
    (LEFT, UP, RIGHT, DOWN),
)
"""Which cases catch a wrong search depends on how it breaks ties, so several ways are tried."""

Respond = Callable[[Subject, Order], str | Verdict]
"""Gives the output; or, where there is no whole one, the verdict."""
Hides = Callable[[Any], str | None]


@dataclass(frozen=True)
class Mutant:
    name: str
    respond: Respond
    hidden_by: Hides = lambda format: None
    """Given a format, why no case in it could reveal this."""
    breaks_ties: bool = False
    needs_size: bool = False
    """A mistake of time or stack, which is met by the shape of a case and not by running it."""
    is_subtle: bool = False
    """Few inputs reveal it."""


def wrong_answers(solver: Callable[[Subject, Order], Sequence[Answer | None]]) -> Respond:
    """None in place of an answer is a crash, or a silence."""

    def respond(subject: Subject, order: Order) -> str | Verdict:
        try:
            answers = solver(subject, order)
        except OverBudget:
            return subject.case.answer  # Too costly to find out, so the case is not relied on.
        kind = subject.kind
        sound = [each for each in answers if each and (each.solved or kind.format.no_solution)]
        if len(sound) < len(subject.instances):
            return Verdict.WA
        return kind.answers.write(subject.instances, sound)

    return respond


def by_shape(is_too_much: Callable[[Subject], bool], verdict: Verdict) -> Respond:
    """For a right search that runs out of time or stack."""
    return lambda subject, _: verdict if is_too_much(subject) else subject.case.answer


def wrong_path(solver: Callable[[Any, Sequence[Any], Order], Sequence[Any] | None]) -> Respond:
    """For a solver that is given one instance and its true path, and finds a path or none."""

    def answers(subject: Subject, order: Order) -> list[Answer | None]:
        pairs = zip(subject.instances, subject.paths, strict=True)
        return [answer_for(subject.kind, each, solver(each, path, order)) for each, path in pairs]

    return wrong_answers(answers)


def answer_for(kind: AnyKind, instance: Any, path: Sequence[Any] | None) -> Answer | None:
    if not path:
        return None if path is None else Answer(False, nodes=0)
    steps = kind.notation.steps(instance, path) if kind.format.asks("path") else None
    return Answer(True, steps, len(path) - 1 + kind.format.length_offset, 0)


def wrong_writing(change: Callable[[Answer], Answer]) -> Respond:
    """For a right search whose answer is written wrongly."""
    return wrong_answers(
        lambda subject, _: [change(each) if each.solved else each for each in subject.references]
    )


def without_one_direction(moving: Callable[[Sequence[int]], Respond]) -> tuple[Mutant, ...]:
    """`moving` makes a right search that knows only the directions that it is given."""
    return tuple(
        Mutant(f"never moves {name}", moving([each for each in range(4) if each != way]))
        for way, name in enumerate(("up", "down", "left", "right"))
    )


def needs_path(format: Format) -> str | None:
    return None if format.asks("path") else "the answer has no path"


def needs_length_or_path(format: Format) -> str | None:
    return "the answer is only yes or no" if format.is_yes_or_no else None


def needs_shortest(format: Format) -> str | None:
    return needs_length_or_path(format) or (
        None if format.wants_shortest else "longer answers are accepted"
    )


def needs_batches(format: Format) -> str | None:
    return "an input holds one instance" if format.batching == "single" else None


def needs_two_sizes(format: Format) -> str | None:
    if format.header == "size" or len({*format.rows, *format.cols}) == 1:
        return "there are always as many rows as columns"
    return "the input gives no size" if format.header == "none" else None


PROMPTS = Mutant("prints a prompt", lambda subject, _: f"Enter the input:\n{subject.case.answer}")
READS_FILE = Mutant("opens a file that is not there", wrong_answers(lambda subject, _: [None]))
FIRST_ONLY = Mutant(
    "answers only the first instance",
    wrong_answers(lambda subject, _: subject.references[:1]),
    needs_batches,
)


def _stops_at_no(subject: Subject, order: Order) -> Sequence[Answer]:
    solved = [each.solved for each in subject.references]
    return subject.references[: [*solved, False].index(False) + 1]


def _may_be_unsolvable(format: Format) -> str | None:
    return "the statement promises a solution" if format.promises_solution else None


STOPS_AT_NO = Mutant(
    "stops after an instance with no solution",
    wrong_answers(_stops_at_no),
    lambda format: needs_batches(format) or _may_be_unsolvable(format),
)
GOAL_ON_CHILDREN = Mutant(
    "tests only children for the goal",
    wrong_answers(
        lambda subject, _: [
            Answer(False, nodes=0) if moves == 0 else reference
            for moves, reference in zip(subject.moves, subject.references, strict=True)
        ]
    ),
    lambda format: None if format.has_trivial_instances else "the start is never the goal",
)
NEVER_SAYS_NO = Mutant(
    "crashes when there is no solution",
    wrong_answers(
        lambda subject, _: [each if each.solved else None for each in subject.references]
    ),
    _may_be_unsolvable,
)
BACKWARDS = Mutant(
    "prints the path from its end",
    wrong_writing(lambda answer: replace(answer, steps=(answer.steps or ())[::-1])),
    needs_path,
)
OFF_BY_ONE = Mutant(
    "counts one too many",
    wrong_writing(lambda answer: replace(answer, length=(answer.length or 0) + 1)),
    lambda format: None if format.asks("length") else "the answer has no length",
)
