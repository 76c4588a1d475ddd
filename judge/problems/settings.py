"""Reading `problem.toml`, so that every mistake in it names its key, its line and the choices."""

import dataclasses
import difflib
import math
import re
import tomllib
import typing
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, TypeVar

import msgspec
from msgspec import Struct

from judge.errors import InputError
from judge.kinds import registry
from judge.languages import driving, packages
from judge.languages.catalogue import languages
from judge.messages import mistake_codes
from judge.model import SHARES, Allowance, Driver, Group, Rules
from judge.notation.format import SettingError, require
from judge.problems import drivers
from judge.problems.problem import (
    DEFAULT_WEIGHT,
    SETTINGS_VERSION,
    SHORTCUTS,
    CaseRecipe,
    Choice,
    Problem,
)
from judge.text import numbered
from judge.wording import term, tr

Settings = TypeVar("Settings")

NAME = re.compile(r"\w[\w.-]{0,63}")
MOST_CASES_PER_RECIPE = 1000


class Beside(Struct, frozen=True):
    """The other files of a problem's folder."""

    statements: dict[str, str] = {}
    libraries: dict[str, bytes] = {}
    checker: dict[str, bytes] = {}
    sources: dict[str, str] = {}
    """By name, those that a kind may take as its rules."""
    driver: dict[str, str] = {}
    starters: dict[str, str] = {}


class _File(Struct, kw_only=True):
    version: int = SETTINGS_VERSION
    """The version of this file's format."""
    title: str = ""
    """The problem's title in English."""
    kind: str
    """`maze`, `puzzle` for sliding tiles, `own`, `ordinary`, `heuristic`, `number-line`, `pots`,
    `word-ladder` or `rush-hour`."""
    functions: list[str] | dict[str, str] = []
    """The functions that a driver calls: a list, or a table by algorithm such as
    `{ bfs = "by_bfs" }`."""
    languages: tuple[str, ...] = ()
    """Those that students may use, if not all: `c`, `cpp`, `java`, `python`, `csharp`,
    `javascript`, `go` and `rust`."""
    packages: tuple[str, ...] = ()
    """The Python packages that a program may import, by the names that pip takes."""
    format: dict[str, Any] = {}
    """A table: how the input and the answer are written."""
    limits: dict[str, Any] = {}
    """A table: time, memory and sizes."""
    grading: dict[str, Any] = {}
    """A table: how verdicts become points."""
    groups: list[dict[str, Any]] = []
    """A list of tables, one for each group of cases."""


class _Grading(Struct, kw_only=True):
    repairs: bool = True
    """Whether to repair code that was written for another compiler."""
    skip_after_timeouts: int = 2
    """A case is skipped after so many timeouts on cases of its group that are no harder. 0 runs
    all."""
    pe_credit: float | None = None
    """The share of a case for a right answer among other text, or in other words."""
    crash_credit: float | None = None
    """The share for a right answer that a crash follows."""
    slip_credit: float | None = None
    """The share for a slip of convention, such as a path that is printed backwards."""
    longer_credit: float | None = None
    """The share for a legal path that is too long, or that the wrong search found."""
    strict: bool = False
    """Whether only accepted cases earn points."""
    deductions: dict[str, float] = {}
    """What a mistake costs in all, such as `{ reversed-path = 10 }`."""


class _Group(Struct, kw_only=True):
    name: str
    """Students see it beside their points."""
    weight: float | None = None
    """Its share of the 100 points is its weight over the sum of all weights. Without one it has 10,
    or 0 if it holds samples."""
    all_or_nothing: bool = False
    """Whether it earns what its worst case does, and not the mean."""
    sample: bool = False
    """Whether its cases are shown in the statement."""
    requires: str = ""
    """Another group. This one counts only if a case of that is solved."""
    algorithm: str = ""
    """In a lab, the only one that its cases ask for."""
    cases: list[dict[str, Any]] = []
    """A list of recipes."""


class _Case(Struct, kw_only=True):
    name: str = ""
    """That of its case. Several are numbered."""
    count: int = 1
    """How many cases it makes, up to 1,000."""
    exempt: bool = False
    """Whether it is a published sample that breaks its statement's promise of uniqueness or
    depth."""
    fill_gaps: bool = False
    """Whether it makes one case for each known mistake that the other recipes let through. It does
    so anew only for a new format, so run the audit after other edits."""
    defeats: tuple[str, ...] = ()
    """Mistakes that the case must catch."""
    spares: tuple[str, ...] = ()
    """Mistakes that the case must let through."""
    batch: list[dict[str, Any]] = []
    """For an input of several instances, a list with the properties of each."""

    def __post_init__(self) -> None:
        most = MOST_CASES_PER_RECIPE
        require(1 <= self.count <= most, "count", tr("must be 1 to {most}", most=most))


def read_settings(text: str, name: str, beside: Beside) -> Problem:
    try:
        return _problem(tomllib.loads(text), name, beside)
    except tomllib.TOMLDecodeError as error:
        cause, _, where = str(error).partition(" (at line ")
        line = int(where.split(",")[0]) if where else text.count("\n") + 1
        raise InputError(
            tr("not valid TOML: {cause}{text}", cause=cause, text=_quote_hint(text, line)),
            line=line,
        ) from None
    except RecursionError:
        raise InputError(tr("not valid TOML: it is nested too deeply")) from None
    except SettingError as error:
        raise InputError(error.cause, line=_line_of(text, error)) from None


def _quote_hint(text: str, line: int) -> str:
    curly = set("“”‘’") & set("".join(text.split("\n")[line - 1 : line]))
    return tr('; use plain quotes (")') if curly else ""


def _line_of(text: str, error: SettingError) -> int | None:
    """The first line that sets the key, or better the first that sets it to the bad value."""
    sets_key = re.compile(rf"(?<![\w-]){re.escape(error.key)}\s*(=|\]|\.)")
    lines = [(n, line) for n, line in enumerate(text.split("\n"), 1) if not line.startswith("#")]
    found = [(number, line) for number, line in lines if sets_key.search(line)]
    quoted = re.findall(r"'([^']+)'", error.cause)
    sets_value = re.compile(rf"{sets_key.pattern}\s*[\"']?{re.escape(str(error.value))}(?![\w.])")
    exact = [number for number, line in found if sets_value.search(line)]
    naming = [number for number, line in found if quoted and quoted[0] in line]
    return next(iter(exact or naming or [number for number, _ in found]), None)


def _problem(table: dict[str, Any], name: str, beside: Beside) -> Problem:
    statements, checker = beside.statements, beside.checker
    version = _value("version", table.get("version", SETTINGS_VERSION), int)
    require(
        version <= SETTINGS_VERSION,
        "version",
        tr("{version} needs a newer release of the judge", version=version),
    )
    file = convert(table, _File)
    _require_choice("kind", file.kind, registry.names())
    kind_type = registry.kind_type(file.kind)
    given = _with_source(file.format, kind_type.source_file, beside)
    driver = drivers.read(file.functions, beside.driver, beside.starters, given)
    format = convert(given | (drivers.STREAMS if driver else {}), kind_type.format_type)
    # In full, so that a later release's defaults cannot change a stored problem.
    rules = Rules(kind=file.kind, format=msgspec.json.decode(msgspec.json.encode(format)))
    registry.kind_of(rules)  # It refuses a source that is no puzzle.
    grading = _grading(file.grading)
    groups = [
        convert(each, _Group) for each in _with_defaults(file.groups, kind_type.default_groups)
    ]
    recipes = _recipes(rules, groups)
    has_own_checker = getattr(format, "checker", "tokens") != "tokens"
    require(bool(checker) or not has_own_checker, "checker", tr("needs a program in checker/"))
    _require_names("group", (group.name for group in groups))
    for group in (each for each in groups if each.requires):
        others = {each.name for each in groups} - {group.name}
        require(
            group.requires in others,
            "requires",
            tr("{requires!r} is no other group", requires=group.requires),
        )
    for group in (each for each in groups if each.algorithm):
        require(
            bool(rules.format.get("algorithms")), "algorithm", tr("needs algorithms in [format]")
        )
        _require_choice("algorithm", group.algorithm, rules.format["algorithms"])
    _require_names("case", (recipe.name for recipe in recipes))
    return Problem(
        name=name,
        title=file.title or "".join(re.findall(r"\A\s*# (.*)", statements.get("en", ""))) or name,
        statements=statements,
        rules=msgspec.structs.replace(
            rules,
            limits=_allowance(file.limits),
            repairs=grading.repairs,
            skip_after_timeouts=grading.skip_after_timeouts,
            libraries=beside.libraries,
            checker=checker if has_own_checker else {},
            driver=driver,
            languages=_languages(file.languages, driver),
            packages=_packages(file.packages),
        ),
        groups=tuple(map(_group, groups)),
        recipes=tuple(recipes),
        **{key: getattr(grading, key) for key in (*SHARES, "strict", "deductions")},
        by_proof=True,
    )


def _languages(given: Sequence[str], driver: Driver | None) -> tuple[str, ...]:
    """By id or by name."""
    possible = {each.name.lower(): each.id for each in driving.with_driver(driver)}
    ids = [possible.get(name.lower(), name.lower()) for name in given]
    for id in ids:
        _require_choice("languages", id, list(possible.values()))
    return tuple(dict.fromkeys(ids))


def _packages(names: tuple[str, ...]) -> tuple[str, ...]:
    for name in names:
        is_plain = bool(packages.NAME.fullmatch(name))
        require(
            is_plain,
            "packages",
            tr("{name!r} must be a name as pip takes it, with no version", name=name),
        )
    return names


def _with_source(format: dict[str, Any], name: str | None, beside: Beside) -> dict[str, Any]:
    """As part of the format, a puzzle's code goes wherever its rules go, and an edit is seen."""
    if name is None:
        return format
    require(name in beside.sources, "kind", tr("needs a {name} beside this file", name=name))
    require(
        "source" not in format,
        "source",
        tr("is not a key here; the code belongs in {name}", name=name),
    )
    return format | {"source": beside.sources[name]}


def _with_defaults(
    groups: list[dict[str, Any]], defaults: Sequence[dict[str, Any]]
) -> list[dict[str, Any]]:
    """Until a scored group has its own cases, each group adds to the defaults or amends one."""
    names = [each["name"] for each in defaults]
    is_sample = [each.get("sample", each.get("name") == "samples") for each in groups]
    if not defaults or any(
        "cases" in e and not sample for e, sample in zip(groups, is_sample, strict=True)
    ):
        return groups
    amended = [
        e | next((own for own in groups if own.get("name") == e["name"]), {}) for e in defaults
    ]
    return amended + [each for each in groups if each.get("name") not in names]


def _recipes(rules: Rules, groups: list[_Group]) -> list[CaseRecipe]:
    if registry.has_case_files(rules):
        require(not any(group.cases for group in groups), "cases", tr("are files in data/ here"))
        return []
    recipes = []
    for group in groups:
        free_names = numbered(group.name)
        recipes += [
            _recipe(e, e.get("name") or next(free_names), group, rules) for e in group.cases
        ]
    return recipes


def _grading(table: dict[str, Any]) -> _Grading:
    grading = convert(table, _Grading)
    for key in SHARES:
        require(0 <= (getattr(grading, key) or 0) <= 1, key, tr("must be from 0 to 1"))
    _require_known(grading.deductions, mistake_codes())
    for code, points in grading.deductions.items():
        require(0 <= points <= 100, code, tr("must be from 0 to 100 points"))
    require(grading.skip_after_timeouts >= 0, "skip_after_timeouts", tr("must be 0 or more"))
    return grading


def _allowance(table: dict[str, Any]) -> Allowance:
    allowance = convert(table, Allowance)
    _require_known(allowance.time_factors, languages())
    numbers = {key: value for key, value in table.items() if key != "time_factors"}
    for key, value in (numbers | allowance.time_factors).items():
        require(0 < value <= 100_000, key, tr("must be above 0, and 100000 at most"))
    require(allowance.memory_mib >= 32, "memory_mib", tr("must be 32 or more"))
    return allowance


def _group(group: _Group) -> Group:
    weight = (0.0 if group.sample else DEFAULT_WEIGHT) if group.weight is None else group.weight
    require(
        weight >= 0 and math.isfinite(weight),
        "weight",
        tr("'{weight:g}' must be 0 or more", weight=weight),
    )
    return Group(
        name=group.name,
        weight=weight,
        all_or_nothing=group.all_or_nothing,
        sample=group.sample,
        requires=group.requires,
        algorithm=group.algorithm,
    )


def _recipe(table: dict[str, Any], name: str, group: _Group, rules: Rules) -> CaseRecipe:
    own, recipe_type = set(_Case.__struct_fields__), registry.search_kind(rules).recipe_type
    _require_known(table, [*own, *_hints(recipe_type)])
    case = convert({key: value for key, value in table.items() if key in own}, _Case)
    shared = {key: value for key, value in table.items() if key not in own}
    instances = tuple(shared | each for each in case.batch or [{}])
    for instance in instances:
        convert(instance, recipe_type)
    return CaseRecipe(
        name=case.name or name,
        group=group.name,
        sample=group.sample,
        count=case.count,
        exempt=case.exempt,
        fill_gaps=case.fill_gaps,
        instances=instances,
        choice=_choice(case, rules) if case.defeats or case.spares else msgspec.UNSET,
        algorithm=group.algorithm or msgspec.UNSET,
    )


def _choice(case: _Case, rules: Rules) -> Choice:
    known = [SHORTCUTS, *(each.code for each in registry.catalogue(rules).mistakes)]
    for key, codes in (("defeats", case.defeats), ("spares", case.spares)):
        for code in codes:  # That of another format has no mutants here, and so no effect.
            require(
                code in (*known, *mistake_codes()),
                key,
                tr("cannot hold {code!r}; choose from {known}", code=code, known=", ".join(known)),
            )
    return Choice(defeats=case.defeats, spares=case.spares)


def _require_names(what: str, names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        require(
            bool(NAME.fullmatch(name)),
            "name",
            tr("{name!r} may hold letters, digits and . - _", name=name),
        )
        require(
            name not in seen,
            "name",
            tr("{name!r} is given to more than one {what}", name=name, what=term("noun", what)),
        )
        seen.add(name)


def convert(table: Mapping[str, Any], into: type[Settings]) -> Settings:
    hints = _hints(into)
    _require_known(table, hints)
    values = {key: _value(key, value, hints[key]) for key, value in table.items()}
    if not dataclasses.is_dataclass(into):
        for field in msgspec.structs.fields(typing.cast(type[Struct], into)):
            require(field.name in values or not field.required, field.name, tr("is missing"))
    try:
        return into(**values)
    except SettingError as error:
        error.value = table.get(error.key)
        raise


def _hints(into: type) -> dict[str, Any]:
    return {key: hint for key, hint in typing.get_type_hints(into).items() if key[0] != "_"}


def _value(key: str, value: Any, hint: Any) -> Any:
    if typing.get_origin(hint) is Literal:
        _require_choice(key, value, typing.get_args(hint))
    if hint == tuple[int, int] and type(value) is int:
        value = (value, value)
    if hint is str and type(value) is int:  # As in `wall = 1` or `size = 15`.
        value = str(value)
    try:
        return msgspec.convert(value, hint)
    except msgspec.ValidationError as error:
        raise SettingError(
            key, tr("cannot be {value!r}: {error}", value=value, error=str(error).lower())
        ) from None


def _require_choice(key: str, value: object, choices: Sequence[object]) -> None:
    listed = ", ".join(f'"{each}"' if isinstance(each, str) else str(each) for each in choices)
    require(
        value in choices,
        key,
        tr("cannot be {value!r}; choose from {listed}", value=value, listed=listed),
    )


def _require_known(keys: Iterable[str], known: Iterable[str]) -> None:
    choices = sorted(known)
    for key in keys:
        if key not in choices:
            near = difflib.get_close_matches(key, choices, n=1)
            guess = tr(" (did you mean {near}?)", near=near[0]) if near else ""
            raise SettingError(
                key,
                tr(
                    "is not a key here{guess}; choose from {choices}",
                    guess=guess,
                    choices=", ".join(choices),
                ),
            )
