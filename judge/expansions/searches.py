"""The searches that an assignment can ask for, and a run of each that records what it expands."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import inf
from typing import Generic

from judge.search import OverBudget, Result, Space, State, best_first


@dataclass(frozen=True)
class Search:
    """It expands a state of the least `g_weight * g + h_weight * h`. With neither, the newest."""

    name: str
    g_weight: int
    h_weight: int
    counts_moves: bool = False
    """Its g is the depth, whatever the moves cost."""

    @property
    def is_optimal(self) -> bool:
        return self.g_weight >= max(self.h_weight, 1)

    @property
    def waits_for_goal(self) -> bool:
        """Whether a better way to a goal can turn up after the first."""
        return self.g_weight > 0 and not self.counts_moves


BFS = Search("bfs", 1, 0, counts_moves=True)
DFS = Search("dfs", 0, 0)
UCS = Search("ucs", 1, 0)
GREEDY = Search("greedy", 0, 1)
ASTAR = Search("astar", 1, 1)
SEARCHES = {each.name: each for each in (BFS, DFS, UCS, GREEDY, ASTAR)}

# No assignment asks for these. They are what a miswritten A* does.
DOUBLED_G = Search("doubled-g", 2, 1)
INFLATED_H = Search("inflated-h", 1, 2)

TIE_BREAKS = 4


def others(asked: Search, has_costs: bool) -> list[Search]:
    """The searches that could be handed in for one, the likeliest first."""
    miswritten = [DOUBLED_G, INFLATED_H] if asked == ASTAR else []
    informed, blind = [BFS, UCS, ASTAR, GREEDY, DFS, *miswritten], [BFS, UCS, DFS, ASTAR, GREEDY]
    found = informed if asked.h_weight else blind
    # Where all moves cost the same, these two expand in the same order.
    same = [] if has_costs else [UCS, *([BFS] if asked == UCS else [])]
    return [each for each in found if each not in (asked, *same)]


class _Recorded(Generic[State]):
    def __init__(self, space: Space[State], search: Search, direction: int) -> None:
        self.starts, self.is_goal = space.starts, space.is_goal
        self._space, self._search, self._direction = space, search, direction
        self.trace: list[State] = []

    def moves(self, state: State) -> Iterable[tuple[str, State, int]]:
        self.trace.append(state)
        moves = list(self._space.moves(state))[:: self._direction]
        return [(name, to, 1) for name, to, _ in moves] if self._search.counts_moves else moves

    def estimate(self, state: State) -> int:
        return self._space.estimate(state) if self._search.h_weight else 0


def traced(
    space: Space[State], search: Search, budget: float, ties: int = 0
) -> tuple[Sequence[State], list[State]]:
    """The path that it finds, and the states that it expands, which leave out the goal.

    Each number below `TIE_BREAKS` is another order of the moves, or of equal keys.
    """
    found, trace = recorded(space, search, budget, ties)
    if found is None:
        raise OverBudget
    return found.path, trace


def recorded(
    space: Space[State], search: Search, budget: float, ties: int = 0, max_cost: float = inf
) -> tuple[Result[State] | None, list[State]]:
    """As `traced`. Where the budget runs out there is no result, and the trace so far."""
    newest_first, is_reversed = divmod(ties, 2)

    def rank(cost: int, ahead: int, serial: int) -> tuple[int, int]:
        key = search.g_weight * cost + search.h_weight * ahead
        return key, -serial if newest_first or search == DFS else ahead

    watched = _Recorded(space, search, -1 if is_reversed else 1)
    try:
        return best_first(watched, rank, max_cost, budget, search.waits_for_goal), watched.trace
    except OverBudget:
        return None, watched.trace
