"""A program that a student's IDE has built, for `check`: that compiler is rarely on PATH."""

import re
import sys
import zipfile
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path, PurePosixPath

from judge.languages.catalogue import Language, expand, languages
from judge.languages.compiling import Site, run_values
from judge.languages.detect import NoProgram
from judge.languages.program import Build, Program, static_bytes
from judge.languages.toolchain import Toolchain, find
from judge.model import Status
from judge.wording import english

_NATIVE = (b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")
_COMPANIONS = (".dll", ".so", ".dylib", ".json", ".class")
BUILT = "a built program"


def is_built(name: str, start: bytes) -> bool:
    return start.startswith(_NATIVE) or name.lower().endswith(".jar")


def companions(program: Path) -> list[Path]:
    """The files beside it that it may load."""
    suffixes = (".class",) if program.suffix == ".class" else _COMPANIONS[:-1]
    return [path for path in program.parent.iterdir() if path.suffix.lower() in suffixes]


def language_of(name: str, data: bytes) -> Language:
    if name.lower().endswith((".jar", ".class")):
        return languages()["java"]
    if data.startswith(b"MZ") and b"mscoree.dll" in data:
        return languages()["csharp"].fallback or languages()["csharp"]  # For .NET Framework.
    if data.startswith(b"MZ") and sys.platform != "win32":
        raise NoProgram(
            Status.UNREADABLE,
            english("{name} is built for Windows; give its source instead", name=name),
        )
    return languages()["cpp"]


def adopt(name: str, files: Mapping[str, bytes], site: Site) -> Build:
    language = language_of(name, files[name])
    runs_itself = language.native or language.id == "csharp" and sys.platform == "win32"
    toolchain = Toolchain(language, {}, BUILT, "", ()) if runs_itself else find(language)
    home = site.folder / ("classes" if name.endswith(".class") else "lib")
    home.mkdir(parents=True)
    for path, data in files.items():
        (home / path).write_bytes(data)
    (home / name).chmod(0o755)
    if runs_itself:
        argv: tuple[str, ...] = (str(home / name),)
    elif language.id == "csharp":
        argv = (toolchain.tools["runtime"], str(home / name))
    else:
        values = {**run_values(site.rules, files, site.folder), **toolchain.tools}
        argv = expand(language.run, values | {"entry": _main_class(name, files[name])})
    program = Program(
        language=language,
        argv=argv,
        env=toolchain.environment(run_values(site.rules, files, site.folder)),
        folder=site.folder,
        readable=(site.folder, *toolchain.readable),
        static_bytes=static_bytes(home / name),
    )
    return Build(program=program, language=language, toolchain=BUILT)


def _main_class(name: str, data: bytes) -> str:
    if name.endswith(".class"):
        return PurePosixPath(name).stem
    try:
        with zipfile.ZipFile(BytesIO(data)) as jar, jar.open("META-INF/MANIFEST.MF") as file:
            manifest = re.sub(r"\r?\n ", "", file.read(2**16).decode(errors="replace"))
    except (zipfile.BadZipFile, KeyError):
        manifest = ""
    if main := re.search(r"(?m)^Main-Class: *(\S+)", manifest):
        return main[1]
    raise NoProgram(Status.UNREADABLE, english("{name} names no main class", name=name))
