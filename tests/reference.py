"""`python -m tests.reference` writes the manual's pages on commands and settings from the code.

A command is described by its help, and a setting by the docstring under its field.
"""

import ast
import inspect
import json
import re
from itertools import pairwise
from typing import Literal, get_args, get_origin, get_type_hints

import msgspec

from judge.cli.app import SECTIONS
from judge.kinds.maze.world.generator import WorldRecipe
from judge.kinds.registry import kind_type
from judge.model import SHARES, Allowance, Scheme
from judge.notation.format import Format, Streams
from judge.problems import settings
from tests.release_fixture import commands
from tests.support import ROOT

NOTICE = "<!-- `python -m tests.reference` writes this page from the code. -->"
SHARED_OPTIONS = ("--db", "--json", "--lang", "--isolation", "--trusted", "--jobs", "--broker")
USUAL_SHARES = {each: getattr(Scheme(), each) for each in SHARES}


def table(headers, rows):
    lines = [headers, ["---"] * len(headers), *rows]
    return "\n".join(
        "| " + " | ".join(e.replace("|", "\\|") for e in line) + " |" for line in lines
    )


def value_of(parameter):
    choices = getattr(parameter.type, "choices", None)
    word = {"int": "N", "float": "NUMBER", "path": "PATH"}.get(
        parameter.type.name.split()[0], "TEXT"
    )
    return parameter.metavar or ("|".join(choices) if choices else word)


def usage(parameter):
    if parameter.param_type_name == "option":
        names = ", ".join([*parameter.opts, *parameter.secondary_opts])
        return names if parameter.is_flag else f"{names} {value_of(parameter)}"
    name = parameter.metavar or parameter.name.upper() + "..." * (parameter.nargs < 0)
    return name if parameter.required or name.startswith("[") else f"[{name}]"


def row_of(parameter):
    default = parameter.default
    notes = [
        parameter.help,
        "It is required." if parameter.required and parameter.param_type_name == "option" else "",
        "It can be given several times." if parameter.multiple else "",
        f"Default: `{default}`." if default and not isinstance(default, bool) else "",
        f"Also from `{parameter.envvar}`." if parameter.envvar else "",
    ]
    return [f"`{usage(parameter)}`", " ".join(filter(None, notes))]


def about_command(path, command, common):
    text, _, examples = inspect.cleandoc(command.help).partition("\b")
    arguments = [usage(each) for each in command.params if each.param_type_name == "argument"]
    rows = [row_of(each) for each in command.params if each.help]
    own = [each for each in rows if each not in common]
    shared = [each[0].split()[0].rstrip("`") + "`" for each in rows if each in common]
    return [
        f"### judge {' '.join(path)}",
        " ".join(text.split()),
        f"Usage: `{' '.join(['judge', *path, *arguments])}`",
        re.sub(r"(?m)^ *", "    ", examples.strip().partition("\n")[2]),
        table(["Argument or option", "Meaning"], own) if own else "",
        f"It also takes {', '.join(shared)}." if shared else "",
    ]


def commands_page():
    grade, check = (dict(commands())[each,].params for each in ("grade", "check"))
    shared = {e.opts[0]: row_of(e) for e in (*check, *grade) if e.opts[0] in SHARED_OPTIONS}
    common = [shared[each] for each in SHARED_OPTIONS]
    parts = [
        "# Commands",
        "`judge COMMAND --help` shows the same. [Scripts](api.md#commands) has exit codes and JSON.",
        "## Options that many commands take",
        table(["Option", "Meaning"], common),
    ]
    for title, names in SECTIONS.items():
        parts.append(f"## {title}")
        for name in names.split():
            for path, command in commands():
                parts += about_command(path, command, common) if path[0] == name else []
    return parts


def docstrings(shape):
    found = {}
    for each in reversed(shape.__mro__):
        if each.__module__.startswith("judge."):
            for field, text in pairwise(ast.parse(inspect.getsource(each)).body[0].body):
                if isinstance(field, ast.AnnAssign) and isinstance(text, ast.Expr):
                    found[field.target.id] = " ".join(text.value.value.split())
    return found


def default_of(field):
    is_made = field.default_factory is not msgspec.NODEFAULT
    return field.default_factory() if is_made else field.default


def in_toml(value):
    return "" if value in (None, "", (), [], {}, msgspec.NODEFAULT) else f"`{json.dumps(value)}`"


def setting_rows(shape):
    """A field without a docstring raises KeyError, so that no setting goes undescribed."""
    meanings, hints = docstrings(shape), get_type_hints(shape)
    for field in msgspec.inspect.type_info(shape).fields:
        hint, default = hints[field.name], USUAL_SHARES.get(field.name, default_of(field))
        choices = (
            ", ".join(f"`{json.dumps(each)}`" for each in get_args(hint))
            if get_origin(hint) is Literal
            else ""
        )
        meaning = meanings[field.name] + (f" One of {choices}." if choices else "")
        yield [f"`{field.name}`", in_toml(default), meaning]


def about_settings(title, shape, beyond=None, text=""):
    known = list(setting_rows(beyond)) if beyond else []
    rows = [each for each in setting_rows(shape) if each not in known]
    return [f"## {title}", text, table(["Key", "Default", "Meaning"], rows)]


def settings_page():
    maze, tiles, small, ordinary, heuristic = map(
        kind_type, ("maze", "puzzle", "pots", "ordinary", "heuristic")
    )
    of_searches = "It also has the keys of [any search](#format-of-any-search)."
    return [
        "# Settings",
        "These are all the keys of `problem.toml`. [Set a problem](../tasks/set-a-problem.md) shows\n"
        "a whole file, and [Answers](answers.md) and [Recipes](recipes.md) explain the larger ideas.",
        *about_settings("At the top", settings._File),
        *about_settings("`[format]` of any problem", Streams),
        *about_settings("`[format]` of any search", Format, Streams),
        *about_settings("`[format]` of a maze", maze.format_type, Format, of_searches),
        *about_settings("`[format]` of a sliding puzzle", tiles.format_type, Format, of_searches),
        *about_settings(
            "`[format]` of your own or a small puzzle", small.format_type, Format, of_searches
        ),
        *about_settings("`[format]` of an ordinary problem", ordinary.format_type, Streams),
        *about_settings("`[format]` of a heuristic", heuristic.format_type, Streams),
        *about_settings("`[limits]`", Allowance),
        *about_settings("`[grading]`", settings._Grading),
        *about_settings("`[[groups]]`", settings._Group),
        *about_settings("Any recipe", settings._Case, text="A recipe is an entry of `cases`."),
        *about_settings("A recipe for a maze", WorldRecipe),
        *about_settings("A recipe for a sliding puzzle", tiles.recipe_type),
        *about_settings("A recipe for your own or a small puzzle", small.recipe_type),
    ]


def pages():
    made = {"commands.md": commands_page(), "settings.md": settings_page()}
    return {
        ROOT / "docs/reference" / name: "\n\n".join([*filter(None, parts), NOTICE]) + "\n"
        for name, parts in made.items()
    }


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
