"""Finding a language's compiler and runtime on this machine."""

import glob
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

from msgspec import Struct

from judge.cache import remember
from judge.languages.catalogue import Language, Values, expand, languages
from judge.model import digest
from judge.sandbox.visibility import interpreter, loader_environment, prefix_parts
from judge.wording import english

TOOLS_FOLDER = "~/judge-tools"


class NoToolchain(Exception):
    def __init__(self, language: Language, cause: str, remedy: str = "") -> None:
        super().__init__(
            english(
                "{name}: {cause}. To get it: {remedy}",
                name=language.name,
                cause=cause,
                remedy=remedy or install_hint(language),
            )
        )


class Toolchain(Struct, frozen=True):
    language: Language
    tools: dict[str, str]
    version: str
    fingerprint: str
    """Changes when a tool is replaced or moved, even by one of the same version."""
    readable: tuple[Path, ...]
    home: str = ""

    @property
    def values(self) -> dict[str, str]:
        """What it gives a template."""
        release = "".join(re.findall(r"\d+\.\d+", self.version)[:1])
        return {**self.tools, "home": self.home, "release": release}

    def environment(self, values: Values) -> dict[str, str]:
        """All that a build or a run is told. Nothing of the judge's own environment is in it."""
        folders = [os.path.dirname(tool) for tool in self.tools.values()]
        # On Windows a program finds its compiler's DLLs by PATH.
        system = os.environ.get("PATH", "") if sys.platform == "win32" else "/usr/bin:/bin"
        own = self.language.env
        return {
            "PATH": os.pathsep.join([*dict.fromkeys(folders), system]),
            "LC_ALL": "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8",
            "HOME": ".",
            "TMPDIR": ".",
            "ONLINE_JUDGE": "1",
            "CCACHE_DISABLE": "1",
            **(loader_environment() if self.language.is_our_python else {}),
            **dict(zip(own, expand(list(own.values()), {**self.values, **values}), strict=True)),
        }


def install_hint(language: Language) -> str:
    if sys.platform != "linux":
        return language.install["windows" if sys.platform == "win32" else "macos"]
    return english(
        "`sudo apt install {install}`, or without root see `judge doctor`",
        install=language.install["apt"],
    )


def rootless_install(packages: list[str]) -> list[str]:
    """Commands that put tools in the user's home folder."""
    return [
        f"micromamba create -y -p {TOOLS_FOLDER} -c conda-forge {' '.join(packages)}",
        f"export PATH={TOOLS_FOLDER}/bin:$PATH",
    ]


def find(language: Language) -> Toolchain:
    """Its own `language` is the one to build and run by, since that may be the fallback."""
    search_path = os.environ.get("PATH", "")
    try:
        return _find(language.id, language.dialect, search_path)
    except NoToolchain:
        with suppress(NoToolchain):
            if language.fallback:
                return find(language.fallback)
        raise


@cache
def _find(language_id: str, dialect: str | None, search_path: str) -> Toolchain:
    language = languages()[language_id]
    if language.fallback and language.fallback.dialect == dialect:
        language = language.fallback
    tools: dict[str, str] = {}
    values = {"python": str(interpreter()), "prefix": "", "home": ""}
    if language.finder:
        finder = _locate(language, language.finder[:1], search_path)
        values["home"] = _first_line(language, (finder, *language.finder[1:]))
    for role, names in language.tools.items():
        tools[role] = _locate(language, expand(names, values), search_path)
        real = Path(tools[role]).resolve()
        values["prefix"] = values["prefix"] or str(real.parents[1])
        values["home"] = values["home"] or str(real.parent)
    facts = [(tool, (stat := os.stat(tool)).st_size, stat.st_mtime_ns) for tool in tools.values()]
    fingerprint, asking = digest(facts), expand(language.version, tools)
    version = remember(
        f"versions/{language.id}-{fingerprint}", lambda: _first_line(language, asking).encode()
    )
    if any(int(major) < language.oldest for major in re.findall(rb"\d+", version)[:1]):
        raise NoToolchain(
            language,
            english(
                "{version} is older than {oldest}", version=version.decode(), oldest=language.oldest
            ),
        )
    readable = _readable(language, tools, values)
    return Toolchain(
        language, tools, language.product + version.decode(), fingerprint, readable, values["home"]
    )


def _locate(language: Language, names: Sequence[str], search_path: str) -> str:
    """A relative path starts from a folder on PATH."""
    for name in names:
        if os.path.dirname(name):
            places = (os.path.join(folder, name) for folder in search_path.split(os.pathsep))
            found = next(filter(None, map(newest, dict.fromkeys(places))), None)
        else:
            found = shutil.which(name, path=search_path)
        if found:
            return os.path.abspath(found)
    raise NoToolchain(language, english("{name} was not found", name=Path(names[0]).name))


def newest(pattern: str) -> str | None:
    """Of the paths that match, in which `*` stands for a version."""
    paths = glob.glob("*".join(map(glob.escape, pattern.split("*"))))
    return max(paths, key=lambda path: list(map(int, re.findall(r"\d+", path))), default=None)


def _first_line(language: Language, argv: Sequence[str]) -> str:
    try:
        # Not in the user's folder, whose settings could make a version manager choose or download.
        done = subprocess.run(argv, capture_output=True, timeout=60, check=True, cwd=os.sep)
    except (OSError, subprocess.SubprocessError) as error:
        raise NoToolchain(language, english("{argv} does not start", argv=argv[0])) from error
    lines = (done.stdout or done.stderr).decode(errors="replace").strip().splitlines()
    return "".join(lines[:1])


def _readable(
    language: Language, tools: dict[str, str], values: dict[str, str]
) -> tuple[Path, ...]:
    paths = [Path(tool) for tool in tools.values()]
    homes = [each.parent for path in paths for each in (path, path.resolve())]
    prefixes = {home.parent for home in homes if home.name == "bin"}
    if language.is_our_python:
        prefixes.add(Path(sys.base_prefix))
    parts = [part for prefix in sorted(prefixes) for part in prefix_parts(prefix)]
    extra = [
        Path(path) for pattern in expand(language.reads, values) for path in glob.glob(pattern)
    ]
    return (*paths, *parts, *extra)
