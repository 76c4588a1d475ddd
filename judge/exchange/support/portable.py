#!/usr/bin/env python3
"""Written by `judge problem export`: the judge's own checker, in one file for Python 3.9 or later.

As "output", it is a Kattis output validator:  FILE input answer feedback_dir < output
As "input", a Kattis input validator:          FILE < input
As "testlib", a checker of that protocol:      FILE input output answer
"""

import __future__

import builtins
import dataclasses
import enum
import importlib
import importlib.abc
import importlib.util
import itertools
import json
import os
import sys
from typing import Any

ROLE = ""
SETTINGS = ""
MODULES: "dict[str, str]" = {}


class Carried(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    def find_spec(self, name: str, path: Any, target: Any = None) -> Any:
        return (
            importlib.util.spec_from_loader(name, self, is_package=True)
            if name in MODULES
            else None
        )

    def exec_module(self, module: Any) -> None:
        flags = __future__.annotations.compiler_flag
        exec(compile(MODULES[module.__name__], module.__name__, "exec", flags), vars(module))


def catch_up() -> None:
    """What the modules use of Python 3.11. Kattis runs PyPy, which is some versions behind."""
    plain_zip, plain_dataclass = zip, dataclasses.dataclass
    newer: "list[tuple[Any, str, Any]]" = [
        (enum, "StrEnum", enum.Enum("StrEnum", {}, type=str)),
        (itertools, "pairwise", lambda items: plain_zip(items, items[1:])),
        (builtins, "zip", lambda *each, strict=False: plain_zip(*each)),
        (
            dataclasses,
            "dataclass",
            lambda *cls, kw_only=False, **rest: plain_dataclass(*cls, **rest),
        ),
    ]
    for module, name, value in newer:
        setattr(module, name, value)


def read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        catch_up()
    sys.meta_path.insert(0, Carried())
    settings = json.loads(SETTINGS)
    format_type, judging_type, *more = (
        getattr(importlib.import_module(module), name) for module, name in settings["types"]
    )
    values = {key: tuple(v) if isinstance(v, list) else v for key, v in settings["format"].items()}
    judging = judging_type(format_type(**values), *more)  # A notation, or a checker itself.
    is_search = hasattr(judging, "read_input")
    if ROLE == "input":
        text = sys.stdin.buffer.read().decode()
        return 42 if not is_search or judging.write_input(judging.read_input(text)) == text else 43

    checker = (
        importlib.import_module("judge.notation.checker").SearchChecker(judging)
        if is_search
        else judging
    )
    is_kattis = ROLE == "output"
    output = sys.stdin.buffer.read() if is_kattis else read(sys.argv[2])
    answer = read(sys.argv[2 if is_kattis else 3])
    finding = checker.check(read(sys.argv[1]).decode(), answer.decode(), output)
    words = importlib.import_module("judge.messages").Words("en", settings["messages"])
    message = (words.finding(finding, settings["kind"]) + "\n").encode()
    if is_kattis:
        with open(os.path.join(sys.argv[3], "judgemessage.txt"), "wb") as file:
            file.write(message)
        return {"AC": 42, "JE": 1}.get(finding.verdict.value, 43)
    sys.stderr.buffer.write(message)
    return {"AC": 0, "PE": 2, "JE": 3}.get(finding.verdict.value, 1)


if __name__ == "__main__":
    try:
        status = main()
    except Exception as error:  # Python's own 1 would mean "wrong answer" to testlib.
        print(error, file=sys.stderr)
        status = 3
    sys.exit(status)
