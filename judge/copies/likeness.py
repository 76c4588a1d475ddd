"""How alike each two programs are, given what the rest of the class has written."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray

from judge.copies.prints import Hashes, Prints

Floats = NDArray[np.float32]

_DOUBTS = (1, 5, 2)
"""For each scale, what is added to a program's size, so that two tiny ones do not seem alike."""
_IMAGINED_CLASSMATES = 10
"""So that in a class of two, what both have is not taken for common."""
_FEW, _MUCH_OF_THE_CLASS = 4, 1 / 4
_TOO_FEW_TO_TELL, _USUAL_AMONG_FEW = 6, 0.6
"""How alike unrelated programs can be, where there are too few to tell what is common."""


def _much_of(in_class: int) -> int:
    return max(_FEW, int(_MUCH_OF_THE_CLASS * in_class) + 1)


class _Scale:
    """Who has each fingerprint of one scale. The more of the class have it, the less it weighs."""

    def __init__(self, sets: Sequence[Hashes], in_class: int, supplied: Hashes) -> None:
        sets = [each[~np.isin(each, supplied)] for each in sets]
        owners = np.repeat(np.arange(len(sets), dtype=np.int32), [len(each) for each in sets])
        hashes, numbers = np.unique(np.concatenate(sets), return_inverse=True)
        self._own = np.split(numbers, np.cumsum([len(each) for each in sets])[:-1])
        self._holders = owners[np.argsort(numbers, kind="stable")]
        self._counts = np.bincount(numbers, minlength=len(hashes))
        self._starts = np.cumsum(self._counts) - self._counts
        spread = np.bincount(numbers[owners < in_class], minlength=len(hashes))
        size = in_class + _IMAGINED_CLASSMATES
        self.weights = np.log(size / np.maximum(spread - 1, 1)) / np.log(size)
        self.is_rare = spread <= _much_of(in_class)
        self.rare, self._in_class = hashes[self.is_rare], in_class
        self.sizes = np.array([self.weights[each].sum() for each in self._own], np.float32)

    def shared(self, weights: NDArray[np.float64]) -> Floats:
        """The weight of what each of the class has in common with each program."""
        table = np.zeros((self._in_class, len(self._own)), np.float32)
        for row, numbers in zip(table, self._own, strict=False):
            counts = self._counts[numbers]
            offsets = np.repeat(self._starts[numbers] - (np.cumsum(counts) - counts), counts)
            holders = self._holders[offsets + np.arange(len(offsets))]
            row[:] = np.bincount(holders, np.repeat(weights[numbers], counts), len(row))
        return table

    def shares(self, doubt: float) -> Floats:
        """The doubt goes only where nearly everything is shared, so that twins reach 1."""
        ours, shared = self.sizes[: self._in_class, None], self.shared(self.weights)
        apart = 1 - (shared / np.maximum(ours, self.sizes).clip(1e-6)) ** 8
        share = shared / (np.minimum(ours, self.sizes) + doubt * apart).clip(1e-6)
        return np.asarray(share.clip(0, 1), np.float32)


@dataclass(frozen=True)
class Likeness:
    """Each table has a row for each program of the class, and a column for each program."""

    similarity: Floats
    """From 0 to 1: how much of the smaller program the other has too."""
    excess: Floats
    """How far that goes from what is usual for these two, at 0, toward being the same, at 1."""
    evidence: Floats
    """The weight of the telling runs that they share."""
    telling_runs: Hashes
    """The long ones that were not supplied, and that not much of the class has."""


def compare(programs: Sequence[Prints], in_class: int, supplied: Sequence[Prints]) -> Likeness:
    """They are in one language, with the class's first. What was `supplied` counts for nothing."""

    def scale(part: Callable[[Prints], Hashes]) -> _Scale:
        theirs = np.concatenate([np.zeros(0, np.uint64), *map(part, supplied)])
        return _Scale(list(map(part, programs)), in_class, theirs)

    similarity = np.zeros((in_class, len(programs)), np.float32)
    for at, doubt in enumerate(_DOUBTS):
        similarity += scale(partial(_at_scale, at)).shares(doubt) / len(_DOUBTS)
    runs, usual = scale(lambda each: np.unique(each.runs)), _usual(similarity)
    expected = (usual[:in_class, None] + usual) / 2
    excess = (similarity - expected) / (1 - expected).clip(1e-6)
    return Likeness(similarity, excess, runs.shared(runs.weights * runs.is_rare), runs.rare)


def _at_scale(at: int, prints: Prints) -> Hashes:
    return prints.scales[at]


def _usual(similarity: Floats) -> Floats:
    """For each program, how like it the class is, but for the nearest part, which may be copies.

    A plain BFS resembles everybody's, and an odd one nobody's.
    """
    in_class = len(similarity)
    seen = np.sort(similarity, axis=0)[max(in_class - 1 - _much_of(in_class), 0)]
    doubt = min(_TOO_FEW_TO_TELL / in_class, 1) ** 2
    return np.asarray(doubt * _USUAL_AMONG_FEW + (1 - doubt) * seen, np.float32)
