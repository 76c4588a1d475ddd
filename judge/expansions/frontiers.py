"""Frontiers that leave ties open: each says whether a state may come next, and not which does."""

from collections.abc import Iterable
from heapq import heappop, heappush
from itertools import count
from typing import Generic, Protocol

from judge.errors import JudgeFault
from judge.expansions.searches import ASTAR, Search
from judge.search import Space, State
from judge.wording import english

Moves = Iterable[tuple[str, State, int]]


class Frontier(Protocol[State]):
    def first(self) -> State | None:
        """A state that may come next; None once there is none."""

    def allows(self, state: State) -> bool: ...

    def key(self, state: State) -> int | None:
        """What the search orders by, if it is a number."""

    def expand(self, state: State, moves: Moves[State]) -> None: ...


class Ordered(Generic[State]):
    """A state's g is the least cost of reaching it through the states expanded so far."""

    def __init__(self, space: Space[State], search: Search) -> None:
        self._search, self._serials = search, count()
        self._estimate = space.estimate if search.h_weight else lambda state: 0
        self._costs: dict[State, int] = {}
        self._keys: dict[State, int] = {}
        """Of the states that wait."""
        self._heap: list[tuple[int, int, State]] = []
        for start in space.starts():
            self._reach(start, 0)

    def _reach(self, state: State, cost: int) -> None:
        key = self._search.g_weight * cost + self._search.h_weight * self._estimate(state)
        self._costs[state], self._keys[state] = cost, key
        heappush(self._heap, (key, next(self._serials), state))

    def first(self) -> State | None:
        heap = self._heap
        while heap and self._keys.get(heap[0][2]) != heap[0][0]:
            heappop(heap)
        return heap[0][2] if heap else None

    def allows(self, state: State) -> bool:
        self.first()
        return self._keys[state] == self._heap[0][0]

    def key(self, state: State) -> int:
        return self._keys[state]

    def expand(self, state: State, moves: Moves[State]) -> None:
        costs, keys, counts_moves = self._costs, self._keys, self._search.counts_moves
        del keys[state]
        for _, child, price in moves:
            cost = costs[state] + (1 if counts_moves else price)
            if child not in costs or cost < costs[child] and child in keys:
                self._reach(child, cost)
            elif cost < costs[child] and self._search == ASTAR:
                raise JudgeFault(
                    english("A* cannot be judged, since the estimate is not consistent")
                )


class Stacked(Generic[State]):
    """Depth first: a child of the latest state that still has one to try.

    Where states are marked as they are pushed, a child belongs to the first state that reached it.
    """

    def __init__(self, space: Space[State], marks_at_push: bool) -> None:
        self._marks_at_push = marks_at_push
        self._untried = [dict.fromkeys(space.starts())]
        self._pushed, self._expanded = set(self._untried[0]), set[State]()

    def first(self) -> State | None:
        while self._untried:
            for state in self._untried[-1]:
                if state not in self._expanded:
                    return state
            self._untried.pop()
        return None

    def allows(self, state: State) -> bool:
        return self.first() is not None and state in self._untried[-1]

    def key(self, state: State) -> None:
        return None

    def expand(self, state: State, moves: Moves[State]) -> None:
        self._expanded.add(state)
        del self._untried[-1][state]
        marked = self._pushed if self._marks_at_push else self._expanded
        self._untried.append({child: None for _, child, _ in moves if child not in marked})
        self._pushed.update(self._untried[-1])
