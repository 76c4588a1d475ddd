"""A class as pages of rows, narrowed by the box in which the teacher types an id or a name."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Generic, TypeVar
from urllib.parse import urlencode

from flask import request

from judge.intake.people import Person, is_called

Row = TypeVar("Row")

ROWS_PER_PAGE = 50


@dataclass(frozen=True)
class Page(Generic[Row]):
    rows: Sequence[Row]
    number: int
    last: int
    found: int

    def link(self, number: int) -> str:
        return "?" + urlencode(request.args.to_dict() | {"page": number})


def page_of(rows: Iterable[Row], person_of: Callable[[Row], Person]) -> Page[Row]:
    sought = request.args.get("find", "").strip().casefold()
    found = [each for each in rows if not sought or _is_sought(person_of(each), sought)]
    last = max(ceil(len(found) / ROWS_PER_PAGE), 1)
    number = min(max(request.args.get("page", 1, type=int), 1), last)
    return Page(
        found[(number - 1) * ROWS_PER_PAGE : number * ROWS_PER_PAGE], number, last, len(found)
    )


def _is_sought(person: Person, sought: str) -> bool:
    return sought in f"{person.id} {person.name}".casefold() or is_called(person, sought)
