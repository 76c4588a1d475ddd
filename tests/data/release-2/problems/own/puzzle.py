from dataclasses import dataclass

from judge import Move, Puzzle


@dataclass(frozen=True)
class Doubling(Puzzle):
    # The fields are the input, in this order. Each is an int, a str of one word, or a tuple.
    start: int
    target: int

    def starts(self):
        """A state is anything that can go in a set, such as a number or a tuple."""
        return [self.start]

    def is_goal(self, state):
        return state == self.target

    def moves(self, state):
        """Only finitely many states may be reachable."""
        if state < self.target:
            yield Move("double", 2 * state, cost=2)
        if state > 1:
            yield Move("less", state - 1)

    @classmethod
    def random(cls, dice, size):
        """The size is 3 or more. The dice have between, below, choice, shuffled and fraction."""
        return cls(dice.between(1, size), dice.between(1, size))
