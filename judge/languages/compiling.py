"""Running a compiler on a copy of a student's project, in a sandbox."""

import os
import re
import shutil
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from judge.languages import edits, packages, speedups
from judge.languages.catalogue import Language, Values, expand
from judge.languages.detect import Project
from judge.languages.families.source import Source
from judge.languages.program import Program, static_bytes
from judge.languages.repairs import Repair
from judge.languages.sources import sources_in
from judge.languages.toolchain import Toolchain, find, newest
from judge.model import MIB, Isolation, Limits, Rules, Run
from judge.sandbox.interface import Access, Command
from judge.sandbox.levels import open_sandbox
from judge.wording import english

_LOG_BYTES = 64 * 1024

_SUPPORT = Path(__file__).with_name("support")
_STOPPED = {
    "cpu": "the build took more than {build_seconds:g} s",
    "asleep": "the build waited for something that never came",
    "memory": "the build needed more than {build_memory_mib} MiB",
    "output": "the build printed too much",
    "disk": "the build wrote too much to disk",
}


@dataclass(frozen=True)
class Site:
    """Where a build happens, and under which rules."""

    folder: Path
    rules: Rules
    isolation: Isolation
    hidden: tuple[Path, ...] = ()


@dataclass(frozen=True)
class Plan:
    toolchain: Toolchain
    speedup: Path | None
    repairs: tuple[Repair, ...]
    unknown_flags: frozenset[str] = frozenset()
    """A repair may give the flags of several compilers."""

    def with_repairs(self, *more: Repair) -> "Plan":
        return replace(self, repairs=tuple(dict.fromkeys(self.repairs + more)))


class Workshop:
    """One project in one folder, where it can be built by one plan after another."""

    def __init__(self, project: Project, site: Site) -> None:
        self.project, self.site = project, site
        for name, data in site.rules.libraries.items():
            self._write(f"lib/{name}", data)
        for each in _SUPPORT.glob("*.*"):
            self._write(f"judge/{each.name}", each.read_bytes())
        (site.folder / "classes").mkdir()

    def plan(self, language: Language, repairs: tuple[Repair, ...]) -> Plan:
        toolchain = find(language)
        speedup = toolchain.language.speedup
        wanted = speedup and any(re.search(speedup.when, e.text) for e in self.project.sources)
        folder = speedups.prepared(toolchain, self.site.isolation) if wanted else None
        if folder and speedup and speedup.is_copied:
            shutil.copytree(folder, self.site.folder, dirs_exist_ok=True)
        return Plan(toolchain, folder, repairs)

    def would_change(self, plan: Plan, repair: Repair) -> bool:
        if repair in plan.repairs or not self.site.rules.repairs:
            return False
        if not (repair.rewrite or repair.edit):
            return True
        after = plan.with_repairs(repair)
        return any(self._text(each, plan) != self._text(each, after) for each in self._involved)

    @property
    def _involved(self) -> list[Source]:
        return list(dict.fromkeys((*self.project.compiled, *self.project.used)))

    def _text(self, source: Source, plan: Plan) -> str:
        if not self.site.rules.repairs:
            return source.text
        libraries = (PurePosixPath("../lib", name) for name in self.site.rules.libraries)
        others = [*(each.path for each in self.project.sources), *libraries]
        return source.mended(edits.edited(source, others, plan.repairs))[0]

    def notes(self, plan: Plan) -> tuple[str, ...]:
        """All that was done to the copy."""
        changes = (note for each in self._involved for note in self._changes(each))
        repairs = (each.note for each in plan.repairs)
        return tuple(dict.fromkeys((*self.project.notes, *changes, *repairs)))

    def _changes(self, source: Source) -> Iterator[str]:
        if source.is_transcoded:
            is_marked = source.encoding == "utf-8-sig"
            encoding = english("UTF-8 with a BOM") if is_marked else source.encoding.upper()
            yield english("read {path} as {encoding}", path=source.path, encoding=encoding)
        if source.build_path.name != source.path.name:
            yield english("built {path} as {name}", path=source.path, name=source.build_path.name)
        if self.site.rules.repairs and (note := source.mended(source.text)[1]):
            yield note

    def compile(self, plan: Plan) -> Run:
        self._stage(plan)
        site, allowance = self.site, self.site.rules.limits
        access = Access(
            folder=site.folder,
            keep_files=True,
            free_forks=True,
            readable=(*plan.toolchain.readable, *filter(None, [plan.speedup])),
            hidden=site.hidden,
            own_maps=plan.toolchain.language.own_maps,
        )
        limits = Limits(
            cpu_seconds=allowance.build_seconds,
            wall_seconds=allowance.build_seconds,
            memory_bytes=allowance.build_memory_mib * MIB,
            stack_bytes=64 * MIB,
            output_bytes=16 * MIB,
            disk_bytes=256 * MIB,
            tasks=256,
        )
        roomy = {"program": str(site.folder), "memory_mib": str(allowance.build_memory_mib)}
        command = Command(argv=self.command(plan), env=plan.toolchain.environment(roomy))
        with closing(open_sandbox(site.isolation, access)) as sandbox:
            return sandbox.run(command, limits)

    def _stage(self, plan: Plan) -> None:
        # What is compiled goes last, so that it wins if a renamed file takes another's name.
        for source in sorted(self.project.sources, key=self._compiled(plan).__contains__):
            self._write(_staged(source), source.to_build(self._text(source, plan)))
        for stub in filter(None, (each.stub for each in plan.repairs)):
            self._write(stub.name, (_SUPPORT / stub.source).read_bytes())
        values = self._values(plan, Path())
        for name, template in plan.toolchain.language.files.items():
            self._write(name, expand([template], values)[0].encode())

    def _write(self, name: str, data: bytes) -> None:
        path = self.site.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)

    def _compiled(self, plan: Plan) -> list[Source]:
        left_out = {path for each in plan.repairs for path in each.without}
        return [each for each in self.project.compiled if each.path not in left_out]

    def command(self, plan: Plan) -> tuple[str, ...]:
        language, values = plan.toolchain.language, self._values(plan, Path())
        if language.speedup and plan.speedup:
            flags = language.speedup.build_flags
            values["speedup"] = expand(flags, {"folder": str(plan.speedup)})
        native = {"win32": language.windows_flags, "darwin": language.macos_flags}
        argv = expand([*language.build, *native.get(sys.platform, ())], values)
        added = [flag for flag in _repair_flags(plan) if flag not in plan.unknown_flags]
        replaced = {each for repair in plan.repairs for each in repair.instead_of}
        return (*(word for word in argv if word not in replaced), *added)

    def _values(self, plan: Plan, top: Path) -> dict[str, str | Sequence[str]]:
        project, libraries = self.project, self.site.rules.libraries
        language = plan.toolchain.language
        headers = [each for each in project.sources if each.path.suffix not in language.suffixes]
        folders = dict.fromkeys(PurePosixPath(_staged(each)).parent for each in headers)
        entry = project.entry.entry_name
        return {
            **run_values(self.site.rules, libraries, top),
            **plan.toolchain.values,
            "entry": entry,
            "launcher": [each.launcher for each in plan.repairs if each.launcher],
            "main_flag": [f"-main:{entry}"] if entry else [],
            "sources": [*map(_staged, self._compiled(plan)), *_library_sources(project, libraries)],
            # After the system's, so that a student's `queue.h` or `string.h` shadows nothing.
            "includes": [f"-idirafter{folder}" for folder in (*folders, "lib")],
            "references": [f"-r:{path}" for path in _assemblies(plan.toolchain, libraries)],
        }

    def program(self, plan: Plan) -> Program:
        language, folder = plan.toolchain.language, self.site.folder
        values = self._values(plan, folder)
        flags = language.speedup.run_flags if language.speedup and plan.speedup else ()
        values["speedup"] = expand(flags, {"folder": str(plan.speedup)})
        argv = expand(language.run, values)
        if language.native:
            Path(argv[0]).chmod(0o755)  # In the sandbox, chmod does nothing.
        settings = {each.setting: "1" for each in plan.repairs if each.setting}
        cache = filter(None, [plan.speedup if flags else None])
        lent = packages.paths(self.site.rules.packages) if language.is_our_python else ()
        if lent:
            settings["JUDGE_PACKAGES"] = os.pathsep.join(map(str, lent))
        return Program(
            language=language,
            argv=argv,
            env=plan.toolchain.environment(values) | settings,
            folder=folder,
            readable=(folder, *plan.toolchain.readable, *cache, *lent),
            static_bytes=static_bytes(Path(argv[0])) if language.native else 0,
            output_encoding=self.project.entry.narrow_encoding,
        )

    def log(self, run: Run) -> str:
        text = (run.stderr + run.stdout)[:_LOG_BYTES].decode("utf-8", errors="replace")
        text = re.sub(r"(?<![\w/.])src[/\\]", "", text.replace(f"{self.site.folder}{os.sep}", ""))
        limits = self.site.rules.limits
        stopped = _STOPPED.get(run.stopped or "", "").format(
            build_seconds=limits.build_seconds, build_memory_mib=limits.build_memory_mib
        )
        return f"error: {stopped}\n{text}" if stopped else text


def _staged(source: Source) -> str:
    return f"src/{source.build_path}"


def _assemblies(toolchain: Toolchain, libraries: Mapping[str, bytes]) -> list[str]:
    folder = newest(expand([toolchain.language.assemblies], toolchain.values)[0])
    system = sorted(map(str, Path(folder).glob("*.dll"))) if folder else []
    return [*system, *(f"lib/{name}" for name in libraries if name.endswith(".dll"))]


def _repair_flags(plan: Plan) -> Iterator[str]:
    for repair in plan.repairs:
        yield from repair.flags
        if repair.include:
            yield from ("-include", repair.include)


def run_values(rules: Rules, libraries: Mapping[str, bytes], top: Path) -> Values:
    jars = [top / "lib" / name for name in libraries if name.endswith(".jar")]
    return {
        "program": str(top),
        "classpath": os.pathsep.join(map(str, [top / "classes", *jars])),
        "memory_mib": str(rules.limits.memory_mib),
        "memory_bytes": str(rules.limits.memory_mib * MIB),
        # V8 trusts this figure, and Windows and macOS give its thread no such stack.
        "stack_flag": [f"--stack-size={rules.limits.memory_mib * 900}"] * (sys.platform == "linux"),
        "speedup": (),
        "launcher": (),
    }


def _library_sources(project: Project, libraries: Mapping[str, bytes]) -> list[str]:
    """The course's own source files, except where the student has handed in a copy."""
    language = project.language
    own = {each.build_path.name for each in project.sources}
    offered = sources_in(libraries, language)
    included = {each.path for source in project.used for each in source.includes(offered)}
    return [
        f"lib/{each.path}"
        for each in offered
        if each.path.suffix in (*language.suffixes, ".c")
        and each.path.name not in own
        and each.path not in included
    ]
