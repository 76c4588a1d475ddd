"""`case generate`, whose options come from the kinds."""

import secrets
from collections import defaultdict
from collections.abc import Callable, Iterator
from inspect import Parameter, Signature, signature
from typing import Annotated

import typer

from judge.authoring import generate as generating
from judge.cli.case import GroupName, Sample, show_addition
from judge.cli.console import warn
from judge.cli.options import DEFAULT_DB, Db, ProblemName, open_course
from judge.kinds import registry


def _recipe_options() -> Iterator[Parameter]:
    """Those of all kinds together, since the kind is not known until the problem is read."""
    offers = defaultdict(list)
    for kind in map(registry.kind_type, registry.names()):
        for key, option in getattr(kind, "options", {}).items():
            offers[key].append(option)
    for key, options in offers.items():
        flags = dict.fromkeys([f"--{key}", *(each.alias for each in options if each.alias)])
        help = " ".join(dict.fromkeys(each.help for each in options if each.help))
        annotation: object = Annotated[options[0].type | None, typer.Option(*flags, help=help)]
        yield Parameter(key, Parameter.KEYWORD_ONLY, default=None, annotation=annotation)


def _with_recipe_options(command: Callable[..., None]) -> Callable[..., None]:
    """Typer reads a command's options from its signature, where these replace `**asked`."""
    *own, _ = signature(command).parameters.values()
    vars(command)["__signature__"] = Signature([*own, *_recipe_options()])
    return command


@_with_recipe_options
def generate(
    problem: ProblemName,
    count: Annotated[int, typer.Option(min=1, max=1000, help="How many cases.")] = 1,
    seed: Annotated[str | None, typer.Option(help="The same seed gives the same cases.")] = None,
    per_input: Annotated[int, typer.Option(min=1, max=1000, help="Mazes or boards in each.")] = 1,
    name: Annotated[str, typer.Option(help="What the cases' names begin with.")] = "generated",
    sample: Sample = False,
    group: GroupName = None,
    db: Db = DEFAULT_DB,
    **asked: object,
) -> None:
    """Generate cases with the properties that you name.

    \b
    Examples:
      judge case generate maze --count 5 --size 21x31 --shape loops --detour 10
      judge case generate eight-puzzle --count 5 --depth 26 --seed 7
    """
    properties = {key: value for key, value in asked.items() if value is not None}
    chosen = secrets.token_hex(8) if seed is None else seed
    request = generating.Request(properties, count, chosen, per_input, name, group, sample)
    show_addition(generating.generate(open_course(db), problem, request))
    if seed is None:
        warn(f"The seed was {chosen}.")
