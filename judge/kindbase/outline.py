"""What the source of a puzzle tells without being run."""

import ast
from dataclasses import dataclass

from judge.errors import InputError
from judge.wording import tr

MISREAD_METHODS = ("moves", "is_goal")


@dataclass(frozen=True)
class Outline:
    fields: dict[str, str]
    """With the text of each one's type."""
    lines: dict[str, int]
    """Where the `class` and each of its methods begin."""
    mistakes: dict[str, str]
    """By code, the docstring of a method such as `moves_if_never_overshoots`."""
    has_costs: bool
    """False only if no move can have a cost other than the default."""


def outline_of(source: str) -> Outline:
    """Raises InputError unless the source is Python with one subclass of Puzzle."""
    try:
        tree = ast.parse(source)
    except SyntaxError as error:
        raise InputError(tr("not valid Python: {msg}", msg=error.msg), line=error.lineno) from None
    except (ValueError, RecursionError, MemoryError):
        raise InputError(tr("not valid Python")) from None
    classes = [each for each in tree.body if isinstance(each, ast.ClassDef)]
    found = [e for e in classes if any(ast.unparse(base).endswith("Puzzle") for base in e.bases)]
    if len(found) != 1:
        line = found[1].lineno if found else None
        raise InputError(
            tr("it must hold one subclass of judge.Puzzle, and has {count}", count=len(found)),
            line=line,
        )
    methods = [each for each in found[0].body if isinstance(each, ast.FunctionDef)]
    annotated = (each for each in found[0].body if isinstance(each, ast.AnnAssign))
    types = {ast.unparse(each.target): ast.unparse(each.annotation) for each in annotated}
    return Outline(
        {name: text for name, text in types.items() if "ClassVar" not in text},
        {"class": found[0].lineno} | {each.name: each.lineno for each in methods},
        {
            each.name.partition("_if_")[2].replace("_", "-"): " ".join(
                (ast.get_docstring(each) or "").split()
            )
            for each in methods
            if each.name.startswith(tuple(f"{name}_if_" for name in MISREAD_METHODS))
        },
        _may_have_costs(tree),
    )


def _may_have_costs(tree: ast.Module) -> bool:
    """Unless `Move` is only ever called, with just a name and a state."""
    nodes = list(ast.walk(tree))
    names = [
        e
        for e in nodes
        if isinstance(e, ast.Name | ast.Attribute) and ast.unparse(e).endswith("Move")
    ]
    calls = [e for e in nodes if isinstance(e, ast.Call) and e.func in names]
    arguments = [each for call in calls for each in (*call.args, *call.keywords)]
    hints = [e.returns for e in nodes if isinstance(e, ast.FunctionDef) and e.returns]
    only_typed = sum(each in names for hint in hints for each in ast.walk(hint))
    is_plain = len(arguments) == 2 * len(calls) and not any(
        isinstance(e, ast.Starred) for e in arguments
    )
    is_named = any(isinstance(each, ast.keyword) and each.arg in ("cost", None) for each in nodes)
    return is_named or not (calls and is_plain and len(names) == len(calls) + only_typed)
