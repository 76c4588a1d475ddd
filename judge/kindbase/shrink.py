"""Making an input as small as it can be while something stays true of it.

There is one ordering (`weight`) and one gate (`accept`). Every accepted step is lighter than the
last, so the loop ends; and nothing passes the gate that breaks the statement's promises.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from judge.errors import InputError
from judge.kindbase.search_kind import AnyKind
from judge.notation.notation import Input

StillTrue = Callable[[Input[Any], str], bool]
"""Given an input and its reference answer."""


def weight(kind: AnyKind, given: Input[Any]) -> tuple[int, ...]:
    return (len(given.instances), *map(sum, zip(*map(kind.weight, given.instances), strict=True)))


def shrink(
    kind: AnyKind, given: Input[Any], still_true: StillTrue, may_go_on: Callable[[], bool]
) -> Input[Any]:
    tried = {given}

    def accept(candidate: Input[Any]) -> bool:
        if candidate in tried or weight(kind, candidate) >= weight(kind, given):
            return False
        tried.add(candidate)
        try:
            answer = kind.reference(candidate)
        except InputError:
            return False
        return still_true(candidate, answer)

    while True:
        for candidate in _candidates(kind, given):
            if not may_go_on():
                return given
            if accept(candidate):
                given = candidate
                break
        else:
            return given


def _candidates(kind: AnyKind, given: Input[Any]) -> Iterator[Input[Any]]:
    instances = given.instances
    if len(instances) > 1:
        yield from (replace(given, instances=(each,)) for each in instances)
        for index in reversed(range(len(instances))):
            yield replace(given, instances=instances[:index] + instances[index + 1 :])
    for index, instance in enumerate(instances):
        for smaller in kind.smaller(instance):
            yield replace(given, instances=(*instances[:index], smaller, *instances[index + 1 :]))
