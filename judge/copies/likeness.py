"""How alike each two programs are, given what the rest of the class has written."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from judge.copies.prints import Hashes, Prints

Floats = NDArray[np.float64]

_DOUBTS = (1, 5, 10)
"""For each scale, what is added to a program's size, so that two tiny ones do not seem alike."""
_IMAGINED_CLASSMATES = 10
"""So that in a class of two, what both have is not taken for common."""
_FEW, _MUCH_OF_THE_CLASS = 4, 1 / 3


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
        self.is_rare = spread <= max(_FEW, _MUCH_OF_THE_CLASS * in_class)
        self.rare = hashes[self.is_rare]
        self.sizes = np.array([self.weights[each].sum() for each in self._own])

    def shared_with(self, one: int, weights: Floats) -> Floats:
        """For each program, the weight of what it has in common with this one."""
        numbers = self._own[one]
        counts = self._counts[numbers]
        offsets = np.repeat(self._starts[numbers] - (np.cumsum(counts) - counts), counts)
        holders = self._holders[offsets + np.arange(len(offsets))]
        shared = np.bincount(holders, np.repeat(weights[numbers], counts), len(self._own))
        return shared.astype(np.float64)


@dataclass(frozen=True)
class Likeness:
    """Of one program to each of the others."""

    similarity: Floats
    """From 0 to 1: how much of the smaller program the other has too."""
    evidence: Floats
    """The weight of the long runs that they share, and that not much of the class has."""


class Comparison:
    def __init__(
        self, programs: Sequence[Prints], in_class: int, supplied: Sequence[Prints]
    ) -> None:
        """The class's programs come first. What the teacher has `supplied` counts for nothing."""
        none = np.zeros(0, np.uint64)
        self._in_class = in_class
        self._scales = [
            _Scale(
                [each.scales[scale] for each in programs],
                in_class,
                np.concatenate([none, *(each.scales[scale] for each in supplied)]),
            )
            for scale in range(len(_DOUBTS))
        ]

    @property
    def telling_runs(self) -> Hashes:
        return self._scales[-1].rare

    def likenesses(self) -> Iterator[Likeness]:
        """One for each program of the class. A row at a time, so that memory stays small."""
        long = self._scales[-1]
        telling = long.weights * long.is_rare
        for one in range(self._in_class):
            shares = [
                each.shared_with(one, each.weights)
                / (np.minimum(each.sizes, each.sizes[one]) + doubt)
                for each, doubt in zip(self._scales, _DOUBTS, strict=True)
            ]
            yield Likeness(np.mean(shares, axis=0), long.shared_with(one, telling))
