"""A batch grader for search assignments: mazes and puzzles.

The names in `__all__` are the public API, which `docs/reference/api.md` describes. Every later
release keeps them working. All else in this package is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from judge.errors import InputError, JudgeFault
from judge.finding import Verdict
from judge.puzzle import Puzzle
from judge.search import Move
from judge.version import __version__

if TYPE_CHECKING:
    from judge.api import Deduction, Judgement, Problem, Result, grade, load_problem, solve, verify

__all__ = [
    "Deduction",
    "InputError",
    "JudgeFault",
    "Judgement",
    "Move",
    "Problem",
    "Puzzle",
    "Result",
    "Verdict",
    "__version__",
    "grade",
    "load_problem",
    "solve",
    "verify",
]


def __getattr__(name: str) -> object:
    """Loaded on first use, or else every command would wait for all of it."""
    if name in __all__:
        return getattr(import_module("judge.api"), name)
    raise AttributeError(f"module 'judge' has no attribute {name!r}")
