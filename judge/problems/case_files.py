"""An ordinary problem's cases, as files: `data/GROUP/NAME.in`, and beside each its answer."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from judge.errors import InputError
from judge.problems.inputs import STDIN, read_text
from judge.problems.problem import ADDED_GROUP, DEFAULT_WEIGHT, Problem
from judge.text import some
from judge.wording import tr

DATA = "data"
ANSWER_SUFFIXES = (".ans", ".out")
REMOVED = ".removed"


@dataclass(frozen=True)
class CaseFile:
    path: Path
    name: str
    group: str
    sample: bool
    input: str
    answer: str | None
    """None if the teacher's solution is to give it."""


def as_name(text: str) -> str:
    return re.sub(r"[^\w.-]+", "-", text).strip("-.")[:48] or "typed"


def in_natural_order(name: str) -> list[tuple[int, str]]:
    """`2.in` comes before `10.in`."""
    return [(len(part) if part.isdigit() else 0, part) for part in re.split(r"([0-9]+)", name)]


def sample_groups(problem: Problem) -> set[str]:
    usual = {"sample", "samples"} - {group.name for group in problem.groups}
    return usual | {group.name for group in problem.groups if group.sample}


def read_folder(folder: Path, problem: Problem, only_samples: bool = False) -> list[CaseFile]:
    top, samples = folder / DATA, sample_groups(problem)
    paths = sorted(top.rglob("[!.]*.in"), key=lambda path: in_natural_order(path.as_posix()))
    stems, found = Counter(as_name(path.stem) for path in paths), []
    for path in paths:
        *folders, _ = parts = path.relative_to(top).with_suffix("").parts
        group = as_name(folders[0]) if folders else ADDED_GROUP
        name = as_name(path.stem if stems[as_name(path.stem)] == 1 else "-".join(parts))
        if group in samples or not only_samples:
            found.append(read_pair(path, name, group, group in samples, problem))
    return sorted(found, key=lambda each: not each.sample)


def remarks(folder: Path, problem: Problem, files: Sequence[CaseFile]) -> Iterator[str]:
    """What is likely to be a slip: a file that is no case's, a group that lost its weight."""
    top = folder / DATA
    used = {path for each in files for path in (each.path, answer_beside(each.path))}
    removed = {path.with_suffix("").with_suffix("") for path in top.rglob(f"*{REMOVED}")}
    strays = [
        path.relative_to(folder).as_posix()
        for path in sorted(top.rglob("[!.]*"))
        if path.is_file()
        and path not in used
        and path.suffix != REMOVED
        and path.with_suffix("") not in removed
    ]
    if strays:
        yield tr(
            "Passed over {strays}. A case is NAME.in, with NAME.ans or NAME.out.",
            strays=some(strays, 8),
        )
    declared, found = {each.name for each in problem.groups}, {each.group for each in files}
    for name in sorted(found - declared if declared else ()):
        yield tr(
            "The group {name} is not in problem.toml, so it has weight {default_weight:g}.",
            name=name,
            default_weight=DEFAULT_WEIGHT,
        )


def read_pair(path: Path, name: str, group: str, sample: bool, problem: Problem) -> CaseFile:
    limit = problem.rules.limits.case_mib
    input, beside = _text(path, limit), answer_beside(path)
    return CaseFile(path, name, group, sample, input, _text(beside, limit) if beside else None)


def answer_beside(path: Path) -> Path | None:
    if path == STDIN:
        return None
    candidates = (each for each in map(path.with_suffix, ANSWER_SUFFIXES) if each != path)
    return next(filter(Path.is_file, candidates), None)


def _text(path: Path, limit_mib: int) -> str:
    """With the line ends that a program on Linux expects, whatever saved it."""
    text = read_text(path, limit_mib).removeprefix("\ufeff")
    if "\0" in text:
        raise InputError(tr("this is not a text file"), file=str(path))
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text if text.endswith("\n") or not text else f"{text}\n"
