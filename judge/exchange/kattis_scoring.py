"""A Kattis package's scoring, as weights. What weights cannot express is refused."""

from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath
from typing import Any

from judge.errors import InputError

Table = dict[str, Any]

_SECRET = "data/secret"
_OLD_KEYS = {"accept_score", "reject_score", "grader_flags", "grading", "range", "on_reject"}
_NEW_KEYS = {"max_score", "score_aggregation", "require_pass"}
_NOT_OF_SCORES = ("_args", "_flags", "args", "full_feedback", "hint", "description")
_MODES = ("sum", "avg", "min", "max")
_OTHER_FLAGS = ("worst_error", "first_error", "ignore_sample")
_LENIENT_FLAGS = ("always_accept", "accept_if_any_accepted")


class Scoring:
    """The keys decide which rules hold, since drafts of the new format still use the old ones."""

    def __init__(self, tables: Mapping[str, Table], is_legacy: bool, groups: int) -> None:
        self._groups = groups
        self._tables = {path: each for path, each in tables.items() if path.startswith("data/")}
        keys = {key for table in self._tables.values() for key in table}
        self._is_old = bool(keys & _OLD_KEYS) or is_legacy and not keys & _NEW_KEYS
        known = _OLD_KEYS if self._is_old else _NEW_KEYS
        for path, table in self._tables.items():
            for key in table.keys() - known - {"grader_flags"}:
                if not str(key).endswith(_NOT_OF_SCORES):
                    raise InputError(f"{path} has {key}, a way of scoring that the judge lacks")
        for table in tables.values():
            goals = (table.get(key) for key in ("grading", "scoring"))
            if any(isinstance(each, dict) and each.get("objective") == "min" for each in goals):
                raise InputError("its objective is the least score, and the judge's the greatest")

    def of_group(self, paths: Sequence[str]) -> tuple[float, bool]:
        """Its weight, and whether it is all or nothing."""
        folder = "/".join(paths[0].split("/")[:-1][:3])
        return (
            self._by_old_rules(folder, paths) if self._is_old else self._by_new_rules(folder, paths)
        )

    def _own(self, folder: str) -> Table:
        names = (f"{folder}/testdata.yaml", f"{folder}/test_group.yaml")
        return {key: value for name in names for key, value in self._tables.get(name, {}).items()}

    def _inherited(self, folder: str) -> Table:
        path = PurePosixPath(folder)
        tables = (self._own(str(each)) for each in (*reversed(path.parents), path))
        return {key: value for table in tables for key, value in table.items()}

    def _by_old_rules(self, folder: str, paths: Sequence[str]) -> tuple[float, bool]:
        """There a group that is not accepted scores nothing, unless a flag accepts it."""
        folders = {folder, *(str(PurePosixPath(each).parent) for each in paths)}
        (points, mode, is_lenient), *others = {_old_rule(self._inherited(e)) for e in folders}
        of_groups = _old_rule(self._inherited(_SECRET))[1] if folder != _SECRET else "sum"
        if others or mode == "max":
            raise InputError(f"the judge cannot score the group {folder} as the package does")
        if of_groups in ("min", "max") and self._groups > 1:
            raise InputError("its score is not the sum of its groups', and the judge's always is")
        return points * (len(paths) if mode == "sum" else 1), mode == "min" or not is_lenient

    def _by_new_rules(self, folder: str, paths: Sequence[str]) -> tuple[float, bool]:
        own, top = self._own(folder), self._own(_SECRET)
        if own.get("require_pass") or top.get("require_pass"):
            raise InputError(f"{folder} needs other groups to pass, which the judge cannot do")
        if folder == _SECRET:
            return 100, own.get("score_aggregation", "sum") != "sum"
        if top.get("score_aggregation", "sum") != "sum":
            raise InputError("its score is not the sum of its groups', and the judge's always is")
        scored = [path for path, table in self._tables.items() if table.keys() & _NEW_KEYS]
        if any(path.startswith(f"{folder}/") and path.count("/") > 3 for path in scored):
            raise InputError(f"{folder} has groups with scores inside it, which the judge lacks")
        others = (table for path, table in self._tables.items() if path.count("/") == 3)
        if "max_score" not in own and any("max_score" in table for table in others):
            raise InputError(f"{folder} has no max_score, and other groups have")
        return float(own.get("max_score", len(paths))), own.get("score_aggregation") != "sum"


def _old_rule(settings: Table) -> tuple[float, str, bool]:
    """The points for a case, how they are joined, and whether a failed case leaves the rest."""
    flags = words_in(settings.get("grader_flags"))
    for flag in set(flags) - {*_MODES, *_OTHER_FLAGS, *_LENIENT_FLAGS}:
        raise InputError(f"its grader flag {flag} is not known")
    if float(settings.get("reject_score", 0)) or settings.get("grading", "default") != "default":
        raise InputError("it has a reject_score or a grading of its own, which the judge lacks")
    mode = next((each for each in reversed(flags) if each in _MODES), "sum")
    return float(settings.get("accept_score", 1)), mode, any(e in flags for e in _LENIENT_FLAGS)


def words_in(value: object) -> list[str]:
    if isinstance(value, dict):  # A legacy validator's name, with its flags.
        return words_in(value.get("flags"))
    if isinstance(value, list) and all(isinstance(each, str | int | float) for each in value):
        return list(map(str, value))
    if value is None or isinstance(value, str):
        return (value or "").split()
    raise TypeError("words were expected")
