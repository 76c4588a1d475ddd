"""Seeded randomness that is the same on every platform and Python version."""

import random
from collections.abc import Sequence
from typing import TypeVar

Item = TypeVar("Item")


class Dice:
    """Python promises to keep only `random()` stable, so everything here is made from it."""

    def __init__(self, *seed: object) -> None:
        self.fraction = random.Random("/".join(map(str, seed))).random

    def below(self, bound: int) -> int:
        return int(self.fraction() * bound)

    def between(self, least: int, most: int) -> int:
        return least + self.below(most - least + 1)

    def choice(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        deck = list(items)
        for index in range(len(deck) - 1, 0, -1):
            other = self.below(index + 1)
            deck[index], deck[other] = deck[other], deck[index]
        return deck
