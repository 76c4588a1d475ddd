"""Cases with the properties that a teacher asks for. What cannot be had is refused, not bent."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from judge.authoring import cases as course_cases
from judge.course.course import Course
from judge.dice import Dice
from judge.errors import InputError
from judge.kindbase.search_kind import AnyKind, BrokenPromise, Impossible
from judge.kinds import registry
from judge.model import Case, Rules
from judge.problems import suite
from judge.problems.settings import convert
from judge.waiting import progress
from judge.wording import term, tr

_TRIES_IN_A_ROW = 60


@dataclass(frozen=True)
class Request:
    properties: Mapping[str, Any]
    count: int
    seed: str
    per_input: int
    name: str
    group: str | None
    sample: bool


def generate(course: Course, reference: str, request: Request) -> course_cases.Addition:
    problem = course.peek(reference)
    kind = registry.search_kind(problem.rules)
    group = course_cases.group_for(problem, request.group, request.sample)
    course_cases.checked_name(request.name)
    if request.per_input > 1 and kind.format.batching == "single":
        raise InputError(
            tr(
                "an input of {name} holds only one {noun}",
                name=problem.name,
                noun=term("noun", kind.notation.noun),
            )
        )
    first = _last_number(course, reference, request.name) + 1
    try:
        cases = _cases(kind, _recipe(problem.rules, request.properties), request, group, first)
    except (Impossible, BrokenPromise) as error:
        raise InputError(tr("cannot generate that: {cause}", cause=error.cause)) from None
    return course_cases.add(course, course.open(reference), cases)


def _last_number(course: Course, reference: str, name: str) -> int:
    taken = course.open(reference).case_ids if course.has(reference) else ()
    numbered = (re.fullmatch(rf"{re.escape(name)}-(\d\d+)(-.*)?", each) for each in taken)
    return max((int(match[1]) for match in numbered if match), default=0)


def _recipe(rules: Rules, properties: Mapping[str, Any]) -> Any:
    kind = registry.search_kind(rules)
    for key in properties:
        if key not in kind.options:
            raise InputError(
                tr(
                    "--{value} does not apply to a {kind}",
                    value=key.replace("_", "-"),
                    kind=rules.kind,
                )
            )
    recipe = convert(properties, kind.recipe_type)
    fitted = kind.fit(recipe)  # Only what was left to a default may bend to the format.
    return replace(fitted, **{key: getattr(recipe, key) for key in properties})


def _cases(kind: AnyKind, recipe: Any, request: Request, group: str, first: int) -> list[Case]:
    dice = Dice(request.seed)
    cases: list[Case] = []
    made: set[tuple[Any, ...]] = set()
    with progress("Generating") as advance:
        for number in range(first, first + request.count):
            draws = (
                tuple(kind.generate(recipe, dice) for _ in range(request.per_input))
                for _ in range(_TRIES_IN_A_ROW)
            )
            instances = next((each for each in draws if each not in made), None)
            if instances is None:
                raise Impossible(
                    tr(
                        "only {count} such cases were found, and {count2} were asked for",
                        count=len(made),
                        count2=request.count,
                    )
                )
            made.add(instances)
            cases += suite.cases_for(
                kind, instances, f"{request.name}-{number:02}", group, request.sample
            )
            advance("", request.count)
    return cases
