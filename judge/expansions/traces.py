"""Whether some way of breaking ties makes a search expand states in a given order."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, Literal

from judge.errors import JudgeFault
from judge.expansions.frontiers import Frontier, Ordered, Stacked
from judge.expansions.searches import DFS, Search
from judge.search import Space, State
from judge.wording import english

Rule = Literal["unreached", "out-of-turn", "past-goal", "stops-early", "goal-too-soon", "repeats"]

SPARE_REPEATS = 2
"""A program may look at the start before it begins, and at the goal when it ends."""


@dataclass(frozen=True)
class Breach(Generic[State]):
    """The first moment at which a trace breaks a rule."""

    rule: Rule
    step: int
    """The expansion, from 1; or, for a fault in how the trace ends, its length."""
    expanded: Sequence[State]
    waiting: Mapping[State, "float | None"]
    """The frontier, with each state's key."""
    taken: "State | None" = None
    rival: "State | None" = None
    """A state that was due instead."""


def breach(
    space: Space[State],
    name_of: Callable[[State], Hashable],
    search: Search,
    trace: Sequence[Hashable],
) -> "Breach[State] | None":
    """`trace` holds names of states. The time taken is near linear in its length."""
    if search != DFS:
        return _Follower(space, name_of, search, Ordered(space, search)).follow(trace)
    found = []
    for marks_at_push in (False, True):
        one = _Follower(space, name_of, search, Stacked(space, marks_at_push)).follow(trace)
        if one is None:
            return None
        found.append(one)
    return max(found, key=lambda each: each.step)


class _Follower(Generic[State]):
    def __init__(
        self,
        space: Space[State],
        name_of: Callable[[State], Hashable],
        search: Search,
        frontier: Frontier[State],
    ) -> None:
        self._space, self._name_of, self._search, self._frontier = space, name_of, search, frontier
        self._named: dict[Hashable, State] = {}
        self._reached: set[State] = set()
        self._expanded: dict[State, None] = {}
        self._has_arrived = False
        # A search that expands stale entries again does so at most once for each push.
        self._repeats_left = SPARE_REPEATS
        self._reach(space.starts())

    def follow(self, trace: Sequence[Hashable]) -> "Breach[State] | None":
        for step, name in enumerate(trace, start=1):
            if name not in self._named:
                return self._breach("unreached", step)
            state = self._named[name]
            if state in self._expanded:
                self._repeats_left -= 1
            elif step == len(trace) and self._space.is_goal(state):
                break  # It may have been found when it was generated. The ending decides.
            elif self._has_arrived and self._search.h_weight:
                # A blind search may go on to fill a table. A heuristic is there to stop early.
                return self._breach("past-goal", step, state)
            elif not self._frontier.allows(state):
                return self._breach("out-of-turn", step, state, self._frontier.first())
            else:
                self._expand(state)
        if self._repeats_left < 0:
            return self._breach("repeats", len(trace))
        return None if self._has_arrived else self._early_ending(len(trace))

    def _expand(self, state: State) -> None:
        moves = list(self._space.moves(state))
        self._expanded[state] = None
        self._has_arrived = self._has_arrived or self._space.is_goal(state)
        self._repeats_left += len(moves)
        self._frontier.expand(state, moves)
        self._reach(child for _, child, _ in moves)

    def _reach(self, states: Iterable[State]) -> None:
        for state in states:
            if state not in self._reached:
                self._reached.add(state)
                if self._named.setdefault(self._name_of(state), state) != state:
                    raise JudgeFault(
                        english("a trace cannot be judged, since two states are written alike")
                    )

    def _early_ending(self, length: int) -> "Breach[State] | None":
        frontier = self._frontier
        if (due := frontier.first()) is None:
            return None
        goals = list(filter(self._space.is_goal, self._waiting()))
        if not goals:
            return self._breach("stops-early", length, rival=due)
        if self._search.waits_for_goal and not any(map(frontier.allows, goals)):
            return self._breach("goal-too-soon", length, goals[0], due)
        return None

    def _waiting(self) -> list[State]:
        return [each for each in self._named.values() if each not in self._expanded]

    def _breach(
        self, rule: Rule, step: int, taken: "State | None" = None, rival: "State | None" = None
    ) -> Breach[State]:
        waiting = {each: self._frontier.key(each) for each in self._waiting()}
        return Breach(rule, step, list(self._expanded), waiting, taken, rival)
