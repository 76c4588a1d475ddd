import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property, reduce
from itertools import product
from operator import or_
from typing import NamedTuple

from judge.dice import Dice
from judge.puzzle import Puzzle
from judge.search import Move, OverBudget, astar
from judge.wording import english

SIDE = 6
RED, RED_ROW = "X", 2
_OTHERS = "ABCDEFGHIJKLMN"
_TRIES_FOR_EACH, _MOST_STATES = 2, 1500
"""In making a random yard: for each vehicle, and for each search."""

Offsets = tuple[int, ...]
"""How far along its row or column each vehicle is. The red car is the first."""


class _Vehicle(NamedTuple):
    letter: str
    is_across: bool
    spots: Sequence[int]
    """By offset, the cells that it covers, as bits."""
    offset: int


@cache
def _vehicle(letter: str, is_across: bool, lane: int, length: int, offset: int) -> _Vehicle:
    cells = [lane * SIDE + n if is_across else n * SIDE + lane for n in range(SIDE)]
    spots = [sum(1 << e for e in cells[at : at + length]) for at in range(SIDE - length + 1)]
    return _Vehicle(letter, is_across, spots, offset)


@dataclass(frozen=True)
class RushHour(Puzzle):
    cells: str
    """Row by row."""
    SIZES = (4, 6, 12)
    MOVE_PATTERN = "[A-Z][UDLR][0-9]"

    @classmethod
    def read(cls, words: Iterator[str]) -> "RushHour":
        cells = ""
        while len(cells) < SIDE * SIDE:
            if not re.fullmatch("[A-Z.]|(?:[A-Z.]{6})+", word := next(words)):
                raise ValueError(
                    english(
                        "a row has six capital letters or dots, and {word!r} has not",
                        word=word[:20],
                    )
                )
            cells += word
        puzzle = cls(cells)
        if len(cells) > SIDE * SIDE or puzzle._painted(puzzle.starts()[0]) != cells:
            raise ValueError(
                english("each letter must cover two or three cells of one row or one column")
            )
        if RED * 2 not in cells[RED_ROW * SIDE :][:SIDE]:
            raise ValueError(english("the red car, {red}, must lie along the third row", red=RED))
        return puzzle

    def write(self) -> str:
        return "\n".join(_rows(self.cells))

    @cached_property
    def _vehicles(self) -> list[_Vehicle]:
        found = []
        for letter in sorted(set(self.cells) - {"."}, key=lambda each: (each != RED, each)):
            row, col = divmod(first := self.cells.index(letter), SIDE)
            is_across, length = (
                self.cells[first + 1 : first + 2] == letter,
                min(max(self.cells.count(letter), 2), 3),
            )
            lane, offset = (row, col) if is_across else (col, row)
            found.append(_vehicle(letter, is_across, lane, length, min(offset, SIDE - length)))
        return found

    def starts(self) -> list[Offsets]:
        return [tuple(each.offset for each in self._vehicles)]

    def is_goal(self, state: Offsets) -> bool:
        return state[0] == len(self._vehicles[0].spots) - 1

    def moves(self, state: Offsets) -> Iterator[Move]:
        taken = self._covered(state)
        for index, (letter, is_across, spots, _) in enumerate(self._vehicles):
            here = state[index]
            others = taken - spots[here]
            for way, step in zip("LR" if is_across else "UD", (-1, 1), strict=True):
                there = here + step
                while 0 <= there < len(spots) and not spots[there] & others:
                    yield Move(
                        f"{letter}{way}{abs(there - here)}",
                        (*state[:index], there, *state[index + 1 :]),
                    )
                    there += step

    def estimate(self, state: Offsets) -> int:
        """The red car must move, and so must each vehicle in its way."""
        red, *others = self._vehicles
        ahead = reduce(or_, red.spots[state[0] :])
        blocking = sum(bool(e.spots[at] & ahead) for e, at in zip(others, state[1:], strict=True))
        return 0 if self.is_goal(state) else 1 + blocking

    @classmethod
    def random(cls, dice: Dice, size: int) -> "RushHour":
        """Most yards that chance fills are easy or stuck. So each vehicle is put where it hinders
        the best solution so far, and stays if one remains."""
        yard = cls(_paint([_vehicle(RED, True, RED_ROW, 2, 0)], [dice.below(3)]))
        path, stuck = astar(yard).path, None
        for _ in range(_TRIES_FOR_EACH * size):
            if len(yard._vehicles) >= min(size, len(_OTHERS)) or not (
                fuller := yard._hindered(path, dice)
            ):
                break
            with suppress(OverBudget):
                found = astar(fuller, budget=_MOST_STATES).path
                stuck = stuck if found else fuller
                yard, path = (fuller, found) if found else (yard, path)
        luck = dice.below(10)
        return cls(yard._painted(path[-1])) if luck == 0 else stuck if stuck and luck < 3 else yard

    def _hindered(self, path: Sequence[Offsets], dice: Dice) -> "RushHour | None":
        """With one more vehicle, on a free square that the path needs."""
        covered = [self._covered(state) for state in path]
        needed = reduce(or_, [*covered, *self._vehicles[0].spots]) & ~covered[0]
        letter = _OTHERS[len(self._vehicles) - 1]
        fitting = [
            new
            for is_across, lane, length in product((True, False), range(SIDE), (2, 2, 3))
            for offset in range(SIDE - length + 1)
            if (spot := (new := _vehicle(letter, is_across, lane, length, offset)).spots[offset])
            & needed
            and not spot & covered[0]
            and (is_across, lane) != (True, RED_ROW)
        ]
        if not fitting:
            return None
        vehicles = [*self._vehicles, dice.choice(fitting)]
        return RushHour(_paint(vehicles, [each.offset for each in vehicles]))

    def _covered(self, state: Offsets) -> int:
        return sum([each.spots[at] for each, at in zip(self._vehicles, state, strict=True)])

    def _painted(self, state: Offsets) -> str:
        return _paint(self._vehicles, state)

    def smaller(self) -> Iterator["RushHour"]:
        return (RushHour(self.cells.replace(each.letter, ".")) for each in self._vehicles[1:])

    def describe(self, state: Offsets) -> str:
        return "/".join(self.draw(state))

    def draw(self, state: Offsets) -> list[str]:
        return _rows(self._painted(state))

    def moves_if_one_square_a_move(self, state: Offsets) -> Iterator[Move]:
        return (each for each in self.moves(state) if each.name[-1] == "1")

    def moves_if_slides_to_the_end(self, state: Offsets) -> Iterator[Move]:
        return iter({each.name[:2]: each for each in self.moves(state)}.values())


def _paint(vehicles: Sequence[_Vehicle], offsets: Sequence[int]) -> str:
    covers = [(each.letter, each.spots[at]) for each, at in zip(vehicles, offsets, strict=True)]
    return "".join(
        next((e for e, bits in covers if bits >> cell & 1), ".") for cell in range(SIDE**2)
    )


def _rows(cells: str) -> list[str]:
    return [cells[at : at + SIDE] for at in range(0, len(cells), SIDE)]
