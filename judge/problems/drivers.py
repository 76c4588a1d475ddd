"""A problem's `functions`, with its folders `driver/` and `starter/`."""

import re
from collections.abc import Mapping
from typing import Any

from judge.languages import driving
from judge.languages.families.source import STUDENT
from judge.model import Driver
from judge.notation.format import require
from judge.wording import tr

DRIVER, STARTER = "driver", "starter"
STREAMS = {"input_from": "stdin", "output_to": driving.ANSWER_FILE}

_FILE_NAME = re.compile(r"\w[\w.+-]{0,99}")


def read(
    functions: list[str] | dict[str, str],
    files: dict[str, str],
    starters: dict[str, str],
    format: Mapping[str, Any],
) -> Driver | None:
    """`functions` is a list, or in a lab a table by algorithm."""
    if not functions:
        return None
    for key, value in STREAMS.items():
        require(
            format.get(key, value) == value,
            key,
            tr('is "{value}" where there is a driver', value=value),
        )
    if isinstance(functions, dict):
        is_whole = sorted(functions) == sorted(format.get("algorithms", ()))
        require(is_whole, "functions", tr("must have one name for each of the format's algorithms"))
        require(len({*functions.values()}) == len(functions), "functions", tr("has a name twice"))
        needed_by = {name: algorithm for algorithm, name in functions.items()}
    else:
        needed_by = dict.fromkeys(functions, "")
    driver = Driver(functions=needed_by, files=files, starters=starters)
    validate(driver)
    return driver


def validate(driver: Driver) -> None:
    for name in driver.functions:
        require(
            name.isidentifier(),
            "functions",
            tr("has {name!r}, which is no function's name", name=name),
        )
    for name in driver.files | driver.starters:
        require(
            bool(_FILE_NAME.fullmatch(name)),
            "functions",
            tr("cannot use the file {name!r}", name=name),
        )
    require(
        bool(driving.with_driver(driver)),
        "functions",
        tr("needs a program in {driver}/", driver=DRIVER),
    )
    for language in driving.with_driver(driver):
        calls = any(STUDENT in each.text for each in driving.in_language(driver.files, language))
        require(
            calls,
            "functions",
            tr(
                "needs {student} in the {name} file of {driver}/",
                student=STUDENT,
                name=language.name,
                driver=DRIVER,
            ),
        )
        for name in driver.functions:
            has_start = bool(driving.signature(driver, language, name))
            require(
                has_start,
                "functions",
                tr(
                    "needs {name} in a {name2} file of {starter}/",
                    name=name,
                    name2=language.name,
                    starter=STARTER,
                ),
            )
