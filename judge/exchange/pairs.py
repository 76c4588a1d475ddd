"""Inputs and answers as pairs of files, as HUSTOJ, Hydro, Luogu and QingdaoU keep them."""

import re
from collections import defaultdict
from collections.abc import Mapping
from pathlib import PurePosixPath

from judge.course.course import Assignment
from judge.errors import InputError
from judge.exchange.checker_file import checker_file
from judge.exchange.package import Package, moved
from judge.languages.sources import is_source
from judge.problems import case_files, folders
from judge.text import counted

_ROLES = {
    "in": 0,
    "input": 0,
    "out": 1,
    "output": 1,
    "ans": 1,
    "answer": 1,
    "expected": 1,
    "sol": 1,
    "a": 1,
}
_WORD = re.compile(r"[A-Za-z]+")
_CHECKER = re.compile(r"(?i)(checker|check|chk|spj)\.\w+")
_INTERACTOR = re.compile(r"(?i)interactor\.\w+")


def write(assignment: Assignment) -> Package:
    rules, package = assignment.problem.rules, Package()
    for number, case in enumerate(assignment.cases, start=1):
        package.add_case(str(number), case, ".out")
    if rules.checker:
        package.files |= moved(rules.checker, folders.CHECKER)
        package.notes.append(f"checker/ is your own, of the {rules.format['checker']} protocol.")
        if arguments := rules.format["checker_args"]:
            package.notes.append(f"It needs the further arguments {' '.join(arguments)}.")
    else:
        package.files["checker.py"] = checker_file(rules, "testlib")
        package.notes.append("Set checker.py as the special judge; it takes testlib's arguments.")
    package.notes.append("The statement, the limits and the groups are not in it.")
    return package


def _role_of(path: str) -> tuple[int, str] | None:
    """Whether it is an input (0) or an answer (1), and its name without the words that say so.

    The last word that says so counts, and others of its meaning go too: `input/input01.txt`.
    """
    words = [word for word in map(str.lower, _WORD.findall(path)) if word in _ROLES]
    said = [word for word in words if word != "a" or path.endswith(".a")]
    if is_source(path) or not said and not PurePosixPath(path).name.isdigit():
        return None
    role = _ROLES[said[-1]] if said else 0  # Polygon has `01` and `01.a`.

    def kept(word: re.Match[str]) -> str:
        spelled = (
            word[0].lower().removesuffix("s")
            if word[0].lower().endswith("puts")
            else word[0].lower()
        )
        is_suffix = word.end() == len(path)
        says_role = _ROLES.get(spelled) == role and (spelled != "a" or is_suffix)
        return "" if says_role or is_suffix and spelled in ("txt", "dat") else word[0]

    parts = (part.strip("._- ") for part in _WORD.sub(kept, path).split("/"))
    return role, "/".join(filter(None, parts))


def read(files: Mapping[str, bytes], title: str) -> Package:
    if any(_INTERACTOR.fullmatch(PurePosixPath(name).name) for name in files):
        raise InputError("this is an interactive problem, which the judge cannot grade")
    found: dict[str, tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
    for path in sorted(files, key=case_files.in_natural_order):
        if role := _role_of(path):
            found[role[1]][role[0]].append(path)
    pairs = {
        key: (ins[0], outs[0]) for key, (ins, outs) in found.items() if len(ins) == len(outs) == 1
    }
    if not pairs:
        raise InputError("it has no problem.toml, no problem.yaml and no pairs like 1.in and 1.out")
    package, groups = Package(), defaultdict[str, int](int)
    for key, (input, answer) in pairs.items():
        groups[group := _group_of(key)] += 1
        package.file_case(group, key.rpartition("/")[2] or "1", files[input], files[answer])
        package.notes.append(f"Paired {input} with {answer}{', a sample' * (group == 'samples')}.")
    checker = _checker(files)
    if not checker and any(name.startswith(f"{folders.CHECKER}/") for name in files):
        raise InputError(
            "the protocol of its checker/ is not known; take it out, and set it afterwards"
        )
    package.files |= moved(
        {PurePosixPath(name).name: files[name] for name in checker}, folders.CHECKER
    )
    used = {*checker, *(path for pair in pairs.values() for path in pair)}
    package.notes += [
        f"Skipped {path}: {_why_skipped(path, found)}." for path in files if path not in used
    ]
    package.notes += [f"Took {checker[0]} as a checker of testlib's protocol."] if checker else []
    package.notes.append(f"{counted(len(pairs), 'case')}. Set the limits in problem.toml.")
    tables = [
        {"name": name, "sample": True} if name == "samples" else {"name": name, "weight": count}
        for name, count in sorted(groups.items(), key=lambda each: each[0] != "samples")
    ]
    package.set_ordinary(title, tables, format={"checker": "testlib" if checker else "tokens"})
    return package


def _group_of(key: str) -> str:
    if re.search(r"(?i)(^|/)(samples?|examples?|样例)([^a-z]|$)", key):
        return "samples"
    return case_files.as_name(PurePosixPath(key).parent.name or "tests")


def _checker(files: Mapping[str, bytes]) -> list[str]:
    own = [
        name for name in files if _CHECKER.fullmatch(PurePosixPath(name).name) and is_source(name)
    ]
    return own + [name for name in files if own and PurePosixPath(name).name == "testlib.h"]


def _why_skipped(path: str, found: Mapping[str, tuple[list[str], list[str]]]) -> str:
    if not (role := _role_of(path)):
        return "neither an input nor an answer"
    if all(found[role[1]]):
        return f"one of several for the same case: {', '.join(sum(found[role[1]], []))}"
    return "it has no input" if role[0] else "it has no answer"
