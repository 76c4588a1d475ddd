"""A problem's settings as text that can be typed, for a form that edits them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal, get_args, get_origin, get_type_hints

from judge.kinds import registry
from judge.model import Rules
from judge.problems.problem import Problem

_OF_THE_TOP = {"title": str, "languages": tuple[str, ...], "packages": tuple[str, ...]}
_LIMITS = {"cpu_seconds": float, "memory_mib": int, "output_mib": int}
_OF_SEVERAL_LINES = ("answer", "no_solution")


@dataclass(frozen=True)
class Field:
    table: str
    """In `problem.toml`, with "" for its top."""
    key: str
    hint: Any
    value: Any

    @property
    def name(self) -> str:
        return f"{self.table}.{self.key}".lstrip(".")

    @property
    def has_lines(self) -> bool:
        return self.key in _OF_SEVERAL_LINES

    @property
    def choices(self) -> dict[str, Any]:
        """By their text. There are none where anything can be typed."""
        is_listed = get_origin(self.hint) is Literal
        values = (False, True) if self.hint is bool else get_args(self.hint) if is_listed else ()
        return {self._spelled(each): each for each in values}

    @property
    def text(self) -> str:
        return self._spelled(self.value)

    def _spelled(self, value: Any) -> str:
        if isinstance(value, dict):
            return " ".join(f"{key}={each}" for key, each in value.items())
        if isinstance(value, list | tuple):
            return " ".join(map(str, value))
        if isinstance(value, str):
            return value if self.has_lines else value.replace("\n", "\\n")
        return "" if value is None else str(value).lower().removesuffix(".0")

    def read(self, text: str) -> Any:
        """The value as TOML would have it. Whether it is allowed is for the settings' reader."""
        if self.choices:
            return self.choices.get(text, text)
        if self.hint is str:
            return text if self.has_lines else text.replace("\\n", "\n")
        if get_origin(self.hint) is dict:
            pairs = (each.rpartition("=") for each in re.sub(r"\s*=\s*", "=", text).split())
            return {key: _number(value.rstrip(",")) for key, _, value in pairs}
        if self.hint == tuple[int, int]:
            bounds = [_number(each) for each in re.split(r"[\s,，–~-]+", text.strip())]
            return bounds if bounds[1:] else bounds * 2
        if get_origin(self.hint) is tuple:
            return [each.rstrip(",，") or each for each in text.split()]
        return _number(text) if text.strip() else None


def _number(text: str) -> int | float | str:
    for kind in (int, float):
        with suppress(ValueError):
            return kind(text)
    return text.strip()


def fields_of(problem: Problem) -> list[Field]:
    rules, kind = problem.rules, registry.kind_of(problem.rules)
    top = {"title": problem.title, "languages": rules.languages, "packages": rules.packages}
    hints = {k: hint for k, hint in get_type_hints(kind.format_type).items() if k != "source"}
    return [
        *(Field("", key, hint, top[key]) for key, hint in _OF_THE_TOP.items()),
        *(Field("format", key, hint, getattr(kind.format, key)) for key, hint in hints.items()),
        *(Field("limits", key, hint, getattr(rules.limits, key)) for key, hint in _LIMITS.items()),
    ]


def recipe_fields(rules: Rules) -> list[Field]:
    """The properties that generated cases can be asked to have, with their defaults."""
    kind = registry.search_kind(rules)
    hints, usual = get_type_hints(kind.recipe_type), kind.fit(kind.recipe_type())
    return [Field("", key, hints[key], getattr(usual, key)) for key in kind.options if key in hints]


def changed(fields: Sequence[Field], typed: Mapping[str, str]) -> Iterator[tuple[Field, Any]]:
    """Each field whose text is another now, with its new value."""
    for field in fields:
        if typed.get(field.name, field.text) != field.text:
            yield field, field.read(typed[field.name])
