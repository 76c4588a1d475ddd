"""Finding a language's compiler and runtime on this machine."""

import glob
import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

from msgspec import Struct

from judge.cache import remember
from judge.languages.catalogue import Language, expand, languages
from judge.model import digest
from judge.sandbox.visibility import interpreter, loader_environment, prefix_parts

TOOLS_FOLDER = "~/judge-tools"


class NoToolchain(Exception):
    def __init__(self, language: Language, cause: str) -> None:
        super().__init__(f"{language.name}: {cause}. To get it: {install_hint(language)}")


class Toolchain(Struct, frozen=True):
    language: Language
    tools: dict[str, str]
    version: str
    fingerprint: str
    """Changes when a tool is replaced or moved, even by one of the same version."""
    readable: tuple[Path, ...]

    def environment(self, program: Path) -> dict[str, str]:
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
            **dict(zip(own, expand(list(own.values()), {"program": str(program)}), strict=True)),
        }


def install_hint(language: Language) -> str:
    if sys.platform != "linux":
        return language.install["windows" if sys.platform == "win32" else "macos"]
    return f"`sudo apt install {language.install['apt']}`, or without root see `judge doctor`"


def rootless_install(packages: list[str]) -> list[str]:
    """Commands that put tools in the user's home folder."""
    return [
        f"micromamba create -y -p {TOOLS_FOLDER} -c conda-forge {' '.join(packages)}",
        f"export PATH={TOOLS_FOLDER}/bin:$PATH",
    ]


def find(language: Language) -> Toolchain:
    return _find(language.id, os.environ.get("PATH", ""))


@cache
def _find(language_id: str, search_path: str) -> Toolchain:
    language = languages()[language_id]
    tools: dict[str, str] = {}
    values = {"python": str(interpreter()), "prefix": ""}
    for role, names in language.tools.items():
        found = next(
            filter(None, (_locate(name, search_path) for name in expand(names, values))), None
        )
        if not found:
            raise NoToolchain(language, f"{Path(names[0]).name} was not found")
        tools[role] = found
        values["prefix"] = values["prefix"] or str(Path(found).resolve().parents[1])
    facts = [(tool, (stat := os.stat(tool)).st_size, stat.st_mtime_ns) for tool in tools.values()]
    fingerprint = digest(facts)
    version = remember(f"versions/{language.id}-{fingerprint}", lambda: _version(language, tools))
    return Toolchain(
        language, tools, version.decode(), fingerprint, _readable(language, tools, values)
    )


def _locate(name: str, search_path: str) -> str | None:
    found = (
        name
        if os.path.isabs(name) and os.path.isfile(name)
        else shutil.which(name, path=search_path)
    )
    return os.path.abspath(found) if found else None


def _version(language: Language, tools: dict[str, str]) -> bytes:
    argv = expand(language.version, tools)
    try:
        done = subprocess.run(argv, capture_output=True, timeout=60, check=True)
    except (OSError, subprocess.SubprocessError) as error:
        raise NoToolchain(language, f"{argv[0]} does not start") from error
    lines = (done.stdout or done.stderr).decode(errors="replace").strip().splitlines()
    return "".join(lines[:1]).encode()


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
