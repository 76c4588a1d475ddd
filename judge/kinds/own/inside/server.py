"""Answers the judge's questions about a teacher's puzzle, one line of JSON for each."""

import io
import json
import os
import random
import re
import sys
import traceback
from itertools import islice
from math import inf
from typing import Any

from judge.dice import Dice
from judge.kinds.own.inside.guard import Fault, Guarded, check_class, check_name, shown
from judge.kinds.own.inside.loading import FILE, load
from judge.kinds.own.inside.watchdog import Watchdog
from judge.puzzle import read_one
from judge.search import SEARCHES, Algorithm, OverBudget, least_cost, uniform_cost
from judge.wording import english

_STATES_AT_ONCE = 12
_MOST_SMALLER, _MOST_DRAWN, _LONGEST_TEXT = 200, 24, 200


class _Table:
    """One puzzle, and the numbers by which the judge knows its states."""

    def __init__(self, space: Guarded, about: str) -> None:
        self.about, self.sent = about, set[tuple[str, int]]()
        self.space, self.states, self._numbers = space, list[Any](), dict[Any, int]()

    def node(self, state: Any) -> tuple[int, bool, int]:
        number = self._numbers.setdefault(state, len(self.states))
        if number == len(self.states):
            self.states.append(state)
        return number, self.space.is_goal(state), self.space.estimate(state)


class Server:
    """Each public method is a request."""

    def __init__(self, watchdog: Watchdog) -> None:
        self._watchdog, self._tables = watchdog, dict[int, _Table]()
        self.input = ""
        """That of the puzzle in hand, for a message."""

    def load(self, source: str, move_names: str | None, state_names: str | None) -> Any:
        self._type = load(source)
        check_class(self._type)
        self._patterns = [re.compile(each) if each else None for each in (move_names, state_names)]
        sizes = self._type.SIZES
        if sizes and not (len(sizes) == 3 and 3 <= sizes[0] <= sizes[1] <= sizes[2]):
            raise Fault(english("SIZES must be three rising numbers from 3 up"), "class")
        return sizes

    def read(self, words: list[str]) -> tuple[bool, str, int]:
        found, count = read_one(self._type, words)
        return (
            (False, found, count)
            if isinstance(found, str)
            else (True, self._text(found, "read"), count)
        )

    def random(self, seed: int, size: int) -> str:
        random.seed(seed)  # In case the teacher has not used the dice.
        self.input = f"random(dice, {size})"
        return self._text(self._type.random(Dice(seed), size), "random")

    def _text(self, puzzle: Any, method: str) -> str:
        if not isinstance(puzzle, self._type):
            raise Fault(
                english(
                    "{method} must give a {name}, and gave {puzzle}",
                    method=method,
                    name=self._type.__name__,
                    puzzle=shown(puzzle),
                ),
                method,
            )
        text = puzzle.write()
        if not isinstance(text, str) or not text.strip():
            raise Fault(
                english(
                    "the input is empty; a puzzle needs a field, or a `write` that returns text"
                ),
                "write",
            )
        found, count = read_one(self._type, words := text.split())
        if isinstance(found, str) or count < len(words) or found.write() != text:
            why = (
                found
                if isinstance(found, str)
                else english("is each field of its type, and each text one word?")
            )
            raise Fault(
                english(
                    "the input {text} does not read back as it was: {why}",
                    text=shown(text),
                    why=why,
                ),
                method,
            )
        return text.rstrip("\n")

    def _puzzle(self, text: str) -> Any:
        self.input = english("the input {text}", text=shown(text))
        return read_one(self._type, text.split())[0]

    def is_valid(self, text: str) -> bool:
        return bool(self._puzzle(text).is_valid())

    def smaller(self, text: str) -> list[str]:
        others = islice(self._puzzle(text).smaller(), _MOST_SMALLER)
        return [self._text(each, "smaller") for each in others if each.is_valid()]

    def open(self, handle: int, text: str, closed: list[int]) -> list[Any]:
        for each in closed:
            self._tables.pop(each, None)
        space = Guarded(self._puzzle(text), self._patterns[0], self._watchdog)
        table = self._tables[handle] = _Table(space, self.input)
        return list(map(table.node, space.starts()))

    def _table(self, handle: int) -> _Table:
        self.input = self._tables[handle].about
        return self._tables[handle]

    def moves(self, handle: int, number: int, method: str) -> list[Any]:
        """Those of one state, and of a few near it, since a message costs more than a move."""
        table, replies, wanted = self._table(handle), list[Any](), [number]
        table.sent.discard((method, number))  # A fault may have kept the last reply from leaving.
        for each in wanted:
            if len(replies) < _STATES_AT_ONCE and (method, each) not in table.sent:
                table.sent.add((method, each))
                moves = table.space.moves(table.states[each], method)
                replies.append((each, [(name, table.node(to), cost) for name, to, cost in moves]))
                wanted += [node[0] for _, node, _ in replies[-1][1]]
        return replies

    def is_goal(self, handle: int, number: int, method: str) -> bool:
        table = self._table(handle)
        return bool(getattr(table.space.puzzle, method)(table.states[number]))

    def describe(self, handle: int, number: int) -> str:
        table = self._table(handle)
        name = str(table.space.puzzle.describe(table.states[number]))
        check_name(name, self._patterns[1], "describe")
        return name if self._patterns[1] else name[:_LONGEST_TEXT]

    def draw(self, handle: int, number: int) -> list[list[str]]:
        table = self._table(handle)
        drawn = table.space.puzzle.draw(table.states[number])
        try:
            rows = islice(drawn.splitlines() if isinstance(drawn, str) else drawn, _MOST_DRAWN)
            return [
                [str(each)[:_LONGEST_TEXT] for each in islice(row, _MOST_DRAWN)] for row in rows
            ]
        except TypeError:
            raise Fault(
                english("draw must give rows of cells, and gave {drawn}", drawn=shown(drawn)),
                "draw",
            ) from None

    def search(self, handle: int, algorithm: str, max_cost: float | None, budget: int) -> Any:
        table = self._table(handle)
        found = SEARCHES[Algorithm(algorithm)](
            table.space, inf if max_cost is None else max_cost, budget
        )
        table.space.check_estimates(found.path)
        return (
            found.ending,
            list(map(table.node, found.path)),
            found.expanded,
            found.generated,
            found.cost,
        )

    def least_cost(self, handle: int, bound: int | None, budget: int) -> int | None:
        space = self._table(handle).space
        least = least_cost(space, inf if bound is None else bound, budget)
        if least != bound:  # A* was led astray, so some estimate on a cheapest path is too high.
            space.check_estimates(uniform_cost(space, budget=budget).path)
        return least


def _reply(server: Server, request: list[Any]) -> dict[str, Any]:
    try:
        return {"value": getattr(server, request[0])(*request[1:])}
    except OverBudget:
        return {"over_budget": True}
    except Fault as fault:
        cause, where = str(fault), fault.where
    except BaseException as error:  # Even sys.exit() in a method is a fault of the puzzle.
        frames = traceback.extract_tb(error.__traceback__)
        lines = [each.lineno for each in frames if each.filename == FILE]
        cause, where = (
            f"{type(error).__name__}: {str(error)[:300]}",
            lines[-1] if lines else _blamed(frames),
        )
        if isinstance(error, ImportError):
            cause = english(
                "{cause}; only the standard library can be imported, and Move and Puzzle from "
                "judge",
                cause=cause,
            )
    if server.input:
        cause = english("{cause} (on {input})", cause=cause, input=server.input)
    return {"fault": cause, "where": where if isinstance(where, int | str) else "moves"}


def _blamed(frames: traceback.StackSummary) -> str:
    """For a call that never got into the teacher's method, as with a missing parameter."""
    return frames[-1].name


def main() -> None:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # The teacher's prints must not pass for replies.
    sys.stdin, sys.stderr = io.StringIO(), sys.stdout
    server = Server(watchdog := Watchdog())
    for number, line in enumerate(requests):
        watchdog.request, server.input = number, ""
        reply = json.dumps(_reply(server, json.loads(line)))
        watchdog.request = None
        replies.write(reply.encode() + b"\n")
        replies.flush()
