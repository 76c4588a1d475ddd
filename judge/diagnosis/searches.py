"""Searches as students miswrite them, and spaces under rules that they have misread."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from judge.kindbase.search_kind import Explorer
from judge.search import OverBudget, Rank, Space, State, best_first


@dataclass(frozen=True)
class MisreadSpace(Generic[State]):
    """Every move costs one."""

    start: State
    goal: State
    successors: Callable[[State], Iterable[State]]
    estimate: Callable[[State], int] = lambda state: 0

    def starts(self) -> list[State]:
        return [self.start]

    def moves(self, state: State) -> list[tuple[str, State, int]]:
        return [("", child, 1) for child in self.successors(state)]

    def is_goal(self, state: State) -> bool:
        return state == self.goal


def queueing_once(rank: Rank) -> Explorer:
    """It marks a state as visited when it is queued, and so keeps the first way there."""
    return lambda space, budget: best_first(space, rank, budget=budget, requeues=False).path


def depth_first(space: Space[State], budget: float, keeps_dead_ends: bool = False) -> list[State]:
    path = list(space.starts())[:1]
    entered = dict.fromkeys(path)
    while path and not space.is_goal(path[-1]):
        child = next((each for _, each, _ in space.moves(path[-1]) if each not in entered), None)
        if child is None:
            path.pop()
        else:
            path.append(child)
            entered[child] = None
        if len(entered) > budget:
            raise OverBudget
    return list(entered) if path and keeps_dead_ends else path


Choose = Callable[[Space[Any], Any, list[Any]], Any]
"""From a state and its unvisited neighbours, the next state; or None, to give up."""


def walking(choose: Choose) -> Explorer:
    """It never goes back, and remembers nothing but where it has been."""

    def walk(space: Space[Any], budget: float) -> Sequence[Any]:
        path = list(space.starts())[:1]
        visited = set(path)
        while not space.is_goal(path[-1]):
            unvisited = [each for _, each, _ in space.moves(path[-1]) if each not in visited]
            if not unvisited or (following := choose(space, path[-1], unvisited)) is None:
                return []
            path.append(following)
            visited.add(following)
        return path

    return walk


def first(space: Space[Any], here: Any, unvisited: list[Any]) -> Any:
    return unvisited[0]


def nearest(space: Space[Any], here: Any, unvisited: list[Any]) -> Any:
    return min(unvisited, key=space.estimate)


def nearer(space: Space[Any], here: Any, unvisited: list[Any]) -> Any:
    best = nearest(space, here, unvisited)
    return best if space.estimate(best) < space.estimate(here) else None
