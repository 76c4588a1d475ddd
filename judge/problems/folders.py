"""Finding, reading and copying problem folders."""

import hashlib
import re
from collections.abc import Mapping
from fnmatch import fnmatch
from functools import lru_cache
from pathlib import Path

import msgspec

from judge.decoding import decode
from judge.errors import InputError
from judge.files import read_bytes, write_folder
from judge.finding import Verdict
from judge.kinds import registry
from judge.languages.families.source import encoding_of_code
from judge.languages.sources import is_source
from judge.model import digest
from judge.problems import exported_cases
from judge.problems.case_files import DATA
from judge.problems.drivers import DRIVER, STARTER
from judge.problems.problem import Problem
from judge.problems.settings import NAME, Beside, read_settings
from judge.text import did_you_mean
from judge.wording import tr

SETTINGS = "problem.toml"
CHECKER = "checker"
PUZZLE = "puzzle.py"
_COPIED = "solutions/copied.json"

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the problems inside the package; a checkout has them beside it.
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent / "problems"

# Kattis's names for the folders of solutions are understood too.
KATTIS_SHELVES = {
    "accepted": Verdict.AC,
    "wrong_answer": Verdict.WA,
    "time_limit_exceeded": Verdict.TLE,
    "run_time_error": Verdict.RE,
}
CORE = ("maze", "eight-puzzle", "fifteen-puzzle")

_TEXT_MIB, _LIBRARY_MIB = 8, 64


def names_in(folder: Path) -> list[str]:
    return sorted(path.parent.name for path in folder.glob(f"*/{SETTINGS}"))


def own_folder(reference: str, course: Path) -> Path | None:
    """The teacher's folder that a name or a path stands for."""
    path = Path(reference)
    candidates = [course / "problems" / reference] if NAME.fullmatch(reference) else []
    candidates.append(path.parent if path.name == SETTINGS else path)
    return next((each.resolve() for each in candidates if (each / SETTINGS).is_file()), None)


def locate(reference: str, course: Path) -> Path:
    if folder := own_folder(reference, course):
        return folder
    if reference in names_in(BUNDLED):
        return BUNDLED / reference
    if Path(kit := f"{reference.removesuffix('.kit')}.kit").is_file():
        raise InputError(
            tr(
                "there is no problem called {reference} here. Give {kit} to `check`, `solve`, "
                "`verify` or `problem show`; other commands need the course's folder and the "
                "problem's name",
                reference=reference,
                kit=kit,
            )
        )
    if Path(reference).is_file():
        raise InputError(tr("this is a file; the problem's name comes first"), file=reference)
    if Path(reference).exists():
        raise InputError(
            tr("a problem's folder has a {settings}, and this has none", settings=SETTINGS),
            file=reference,
        )
    if reference.endswith(".kit"):
        raise InputError(tr("no such file"), file=reference)
    known = names_in(course / "problems") + names_in(BUNDLED)
    advice = did_you_mean(reference, known, tr("see `judge problem list`"))
    own = course / "problems"
    elsewhere = "" if own.is_dir() else tr(", and no folder {own}", own=shown(own))
    raise InputError(
        tr(
            "there is no problem called {reference}{elsewhere}; {advice}",
            reference=reference,
            elsewhere=elsewhere,
            advice=advice,
        )
    )


def _files_in(folder: Path) -> list[Path]:
    found = (path for path in folder.rglob("[!.]*") if "__pycache__" not in path.parts)
    return sorted(path for path in found if path.is_file())


def first_solution(folder: Path) -> Path | None:
    """The one that gives an ordinary problem's missing answers."""
    found = (
        path
        for shelf in ("AC", "accepted")
        for path in sorted(folder.glob(f"solutions/{shelf}/[!._]*"))
    )
    return next(found, None)


def _case_sources(folder: Path) -> dict[str, str]:
    """The digest of each file that an ordinary problem's cases come from."""
    paths = _files_in(folder / DATA)
    if paths and (solution := first_solution(folder)):
        paths += _files_in(solution) if solution.is_dir() else [solution]
    facts = ((path, path.stat()) for path in paths)
    return {
        p.relative_to(folder).as_posix(): _file_digest(p, s.st_size, s.st_mtime_ns)
        for p, s in facts
    }


@lru_cache(maxsize=4096)
def _file_digest(path: Path, size: int, changed: int) -> str:
    """The dashboard asks at every page, and data can be large."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _contents(folder: Path) -> dict[str, bytes]:
    texts = [folder / SETTINGS, *sorted(folder.glob("statement*.md")), *folder.glob(PUZZLE)]
    code = [*_files_in(folder / DRIVER), *_files_in(folder / STARTER)]
    texts += [path for path in code if is_source(path.name)]
    library = [*_files_in(folder / "lib"), *_files_in(folder / CHECKER)]
    return {
        path.relative_to(folder).as_posix(): read_bytes(
            path, _TEXT_MIB if path in texts else _LIBRARY_MIB
        )
        for path in (*texts, *library)
    }


def fingerprint(folder: Path) -> str:
    """Of the files and not of what they mean, so that only an edit makes a new revision."""
    contents = _contents(folder)
    # A copy through Windows or git may change line ends, which is no edit.
    texts = {name: data.replace(b"\r\n", b"\n") for name, data in contents.items()}
    return digest(texts, _case_sources(folder))


def load(folder: Path) -> Problem:
    return from_contents(_contents(folder), folder)


def from_contents(contents: Mapping[str, bytes], folder: Path) -> Problem:
    """The problem that a folder with these files would hold."""
    statements = {
        match[1] or "en": decode(data).replace("\r\n", "\n")
        for name, data in contents.items()
        if (match := re.fullmatch(r"statement(?:\.(\w+))?\.md", name))
    }
    libraries, checker = under(contents, "lib"), under(contents, CHECKER)
    driver, starters = (
        {name: _as_code(data) for name, data in under(contents, each).items()}
        for each in (DRIVER, STARTER)
    )
    sources = {PUZZLE: _as_code(contents[PUZZLE])} if PUZZLE in contents else {}
    try:
        beside = Beside(statements, libraries, checker, sources, driver, starters)
        return read_settings(_as_settings(contents[SETTINGS]), folder.name, beside)
    except InputError as error:
        path = shown(folder / (error.file or SETTINGS))
        raise InputError(error.cause, file=str(path), line=error.line) from None


def contents_of(problem: Problem, settings: str) -> dict[str, bytes]:
    """The files that `from_contents` would read it from."""
    rules, driver = problem.rules, problem.rules.driver
    texts = {statement_name(language): text for language, text in problem.statements.items()}
    for lead, files in ((DRIVER, driver.files), (STARTER, driver.starters)) if driver else ():
        texts |= {f"{lead}/{name}": text for name, text in files.items()}
    if name := registry.kind_type(rules.kind).source_file:
        texts[name] = rules.format["source"]
    return (
        {f"lib/{name}": data for name, data in rules.libraries.items()}
        | {f"{CHECKER}/{name}": data for name, data in rules.checker.items()}
        | {name: text.encode() for name, text in (texts | {SETTINGS: settings}).items()}
    )


def under(files: Mapping[str, bytes], folder: str) -> dict[str, bytes]:
    lead = f"{folder}/"
    return {name[len(lead) :]: data for name, data in files.items() if name.startswith(lead)}


def settings_text(folder: Path) -> str:
    return _as_settings(read_bytes(folder / SETTINGS, _TEXT_MIB))


def _as_settings(data: bytes) -> str:
    return data.decode(encoding_of_code(data), errors="replace")


def _as_code(data: bytes) -> str:
    return re.sub(r"\r*\n|\r", "\n", _as_settings(data).removeprefix("\ufeff"))


def statement_name(language: str) -> str:
    return "statement.md" if language == "en" else f"statement.{language}.md"


def shown(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def new_folder(parent: Path, name: str) -> Path:
    if not NAME.fullmatch(name):
        raise InputError(
            tr("{name!r} is no name for a problem: use letters, digits and . - _", name=name)
        )
    if (parent / name).exists():
        raise InputError(tr("this folder already exists"), file=str(shown(parent / name)))
    return parent / name


def copy(source: Path, parent: Path, name: str, empty: bool, language: str | None) -> Path:
    """Start a new problem from another. Its solutions come along unless it is to be empty.

    Given a `language`, a bundled problem's story is kept only in that.
    """
    target, original = new_folder(parent, name), load(source)
    left_out = {"__pycache__", exported_cases.FILE, *(["solutions", DATA] if empty else [])}
    found = (path.relative_to(source) for path in sorted(source.rglob("*")) if path.is_file())
    files = {
        path.as_posix(): (source / path).read_bytes()
        for path in found
        if left_out.isdisjoint(path.parts)
    }
    if empty:
        files[SETTINGS] = _without_cases(settings_text(source)).encode()
    elif solutions := sorted(source.glob("solutions/*/*")):
        listing = {each.relative_to(source).as_posix(): _format_key(original) for each in solutions}
        files[_COPIED] = msgspec.json.format(msgspec.json.encode(listing | _copied(source)))
    write_folder(
        target,
        _one_story(files, language)
        if language and (source.is_relative_to(BUNDLED) or source.is_relative_to(_PACKAGE))
        else files,
    )
    return target


def _one_story(files: dict[str, bytes], language: str) -> dict[str, bytes]:
    """A translation that the teacher cannot read would go on telling the original's story."""
    if (kept := statement_name(language)) not in files:
        return files
    story = files[kept]
    if language == "en":  # Its title is in the settings.
        story = re.sub(rb"\A# .*\s*", b"", story)
    others = {name: data for name, data in files.items() if not fnmatch(name, "statement*.md")}
    return others | {kept: story}


def _format_key(problem: Problem) -> str:
    unused = registry.kind_of(problem.rules).format.unused_additions
    settings = {key: value for key, value in problem.rules.format.items() if key not in unused}
    return digest(problem.rules.kind, settings)[:16]


def _copied(folder: Path) -> dict[str, str]:
    try:
        return msgspec.json.decode((folder / _COPIED).read_bytes(), type=dict[str, str])
    except (OSError, msgspec.DecodeError):
        return {}


def outdated_solutions(folder: Path, problem: Problem) -> set[Path]:
    """Those that came with a copy, and were written for a format that has been edited since."""
    return {folder / name for name, key in _copied(folder).items() if key != _format_key(problem)}


def _without_cases(settings: str) -> str:
    """Empty each `cases = [...]` and keep the comments, which a TOML writer would lose."""
    arrays = r"(?ms)^cases\s*=\s*\[(?:[^\n]*\][ \t]*(?:#[^\n]*)?\r?$|.*?^\])"
    tables = r"(?ms)^\[\[groups\.cases\]\].*?(?=^\[\[groups\]\]|^\[\w|\Z)"
    return re.sub(tables, "", re.sub(arrays, "cases = []", settings))
