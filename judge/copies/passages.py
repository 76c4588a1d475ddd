"""The passages in which two programs match."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from judge.copies.prints import LONG_RUN, Hashes, Prints

_FEWEST_TOKENS, _MOST_REPEATS, _BRIDGED_LINES = 9, 20, 4


@dataclass(frozen=True, order=True)
class Span:
    file: int
    first: int
    last: int
    """Lines, from 1."""

    def joined_with(self, later: "Span") -> "Span | None":
        is_near = (
            later.file == self.file and self.first <= later.first <= self.last + _BRIDGED_LINES
        )
        return Span(self.file, self.first, max(self.last, later.last)) if is_near else None


Passage = tuple[Span, Span]


def passages(one: Prints, other: Prints, telling: Hashes) -> list[Passage]:
    """In the order of the first program. Those that follow each other in both are joined."""
    joined: list[Passage] = []
    for ours, theirs in sorted(_tiles(one, other, telling)):
        both = joined and (joined[-1][0].joined_with(ours), joined[-1][1].joined_with(theirs))
        if both and both[0] and both[1]:
            joined[-1] = both[0], both[1]
        else:
            joined.append((ours, theirs))
    return joined


def _tiles(one: Prints, other: Prints, telling: Hashes) -> Iterator[Passage]:
    """The longest matches first, and none that is mostly inside a longer one."""
    taken = [np.zeros(len(each.lines), bool) for each in (one, other)]
    is_telling = np.isin(one.runs, telling)
    for runs, ours, theirs in sorted(_matches(one, other), reverse=True):
        length = runs + LONG_RUN - 1
        parts = [marks[at : at + length] for marks, at in zip(taken, (ours, theirs), strict=True)]
        is_new = all(2 * each.sum() < length for each in parts)
        if length >= _FEWEST_TOKENS and is_new and is_telling[ours : ours + runs].any():
            parts[0][:] = parts[1][:] = True
            yield from _by_file(one, ours, other, theirs, length)


def _matches(one: Prints, other: Prints) -> Iterator[tuple[int, int, int]]:
    """How many runs match in a row, and where they begin in each."""
    ours, theirs, places = one.runs.tolist(), other.runs.tolist(), defaultdict(list)
    for at, run in enumerate(theirs):
        places[run].append(at)
    for at, run in enumerate(ours):
        for there in places[run][:_MOST_REPEATS]:
            if at and there and ours[at - 1] == theirs[there - 1]:
                continue
            count, most = 1, min(len(ours) - at, len(theirs) - there)
            while count < most and ours[at + count] == theirs[there + count]:
                count += 1
            yield count, at, there


def _by_file(one: Prints, ours: int, other: Prints, theirs: int, length: int) -> Iterator[Passage]:
    """A match may run on from one file into the next."""
    changes = np.diff(one.files[ours : ours + length]) | np.diff(
        other.files[theirs : theirs + length]
    )
    for part in np.split(np.arange(length), np.flatnonzero(changes) + 1):
        yield _span(one, ours + part), _span(other, theirs + part)


def _span(prints: Prints, tokens: NDArray[np.intp]) -> Span:
    lines = prints.lines[tokens]
    return Span(int(prints.files[tokens[0]]), int(lines.min()), int(lines.max()))
