"""Building a student's project in a sandbox. The originals are never edited."""

import os
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from judge.errors import JudgeFault
from judge.languages import families, repairs, shortcuts
from judge.languages.catalogue import Language, Values, expand, languages
from judge.languages.detect import Project
from judge.languages.program import Build, Program, static_bytes
from judge.languages.repairs import Repair
from judge.languages.sources import Source, sources_in
from judge.languages.toolchain import Toolchain, find
from judge.model import MIB, Isolation, Limits, Rules, Run
from judge.sandbox.interface import Access, Command
from judge.sandbox.levels import open_sandbox

LOG_BYTES = 64 * 1024

_SUPPORT = Path(__file__).with_name("support")
_COMPILER_KILLED = re.compile(r"(?m)^[\w+-]+: fatal error: (\w+ signal terminated|ld terminated)")
_MOST_ATTEMPTS = 8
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


@dataclass
class _Plan:
    toolchain: Toolchain
    shortcut: Path | None = None
    repairs: list[Repair] = field(default_factory=list)


def build(project: Project, site: Site) -> Build:
    notes = [*project.notes, *_stage(project, site)]
    plan = _plan(project, project.language, site, [])
    run = _compile(project, plan, site)
    for _ in range(_MOST_ATTEMPTS):
        if not run.failed or run.stopped or not (better := _next_plan(project, plan, site, run)):
            break
        _rewrite(project, better.repairs, site)
        plan, run = better, _compile(project, better, site)
    log = _log(run, site)
    if run.stopped == "starved":
        raise JudgeFault("the machine was too busy to finish the build")
    if run.killed_from_outside or not run.stopped and _COMPILER_KILLED.search(log):
        raise JudgeFault("something else on this machine ended the build")
    if is_empty := not any(each.text.strip() for each in project.sources):
        log = f"error: {project.entry.path} is empty\n"  # A linker or Java would only miss `main`.
    language = plan.toolchain.language
    return Build(
        program=None if run.failed or is_empty else _program(project, plan, site),
        language=language,
        toolchain=plan.toolchain.version,
        command=_command(project, plan, site),
        log=log,
        repairs=tuple(dict.fromkeys([*notes, *(repair.note for repair in plan.repairs)])),
    )


def _plan(project: Project, language: Language, site: Site, done: list[Repair]) -> _Plan:
    toolchain = find(language)
    shortcut = language.shortcut
    wanted = shortcut and any(re.search(shortcut.when, each.text) for each in project.sources)
    return _Plan(toolchain, shortcuts.prepared(toolchain, site.isolation) if wanted else None, done)


def _next_plan(project: Project, plan: _Plan, site: Site, failed: Run) -> _Plan | None:
    language = plan.toolchain.language
    messages = _log(failed, site)
    suggested = repairs.suggested(language, messages) if site.rules.repairs else ()
    fresh = [repair for repair in suggested if repair not in plan.repairs]
    if switch := next((repair for repair in fresh if repair.language), None):
        return _plan(project, languages()[str(switch.language)], site, [switch])
    if fresh:
        return _Plan(plan.toolchain, plan.shortcut, plan.repairs + fresh)
    # The last word is the plain build's, so that no cache can cost a student a mark.
    return _Plan(plan.toolchain, None, plan.repairs) if plan.shortcut else None


def _stage(project: Project, site: Site) -> Iterator[str]:
    """Copy what the build needs, and say what was changed on the way."""
    files = {f"lib/{name}": data for name, data in site.rules.libraries.items()}
    files |= {f"judge/{each.name}": each.read_bytes() for each in _SUPPORT.glob("*.*")}
    compiled = project.compiled
    # What is compiled goes last, so that it wins if a renamed file takes another's name.
    for source in sorted(project.sources, key=compiled.__contains__):
        mended = repairs.with_int_main(source) if site.rules.repairs else None
        files[_staged(source)] = source.to_build(mended)
        if source in compiled or source in project.used:
            yield from _changes(source, mended is not None)
    for name, data in files.items():
        _write(site.folder / name, data)
    (site.folder / "classes").mkdir()


def _rewrite(project: Project, applied: Sequence[Repair], site: Site) -> None:
    for source in project.compiled:
        if text := repairs.rewritten(source, applied):
            _write(site.folder / _staged(source), source.to_build(text))


def _changes(source: Source, mended: bool) -> Iterator[str]:
    if source.is_transcoded:
        encoding = "UTF-8 with a BOM" if source.encoding == "utf-8-sig" else source.encoding.upper()
        yield f"read {source.path} as {encoding}"
    if families.build_path(source) != source.path:
        yield f"built {source.path} as {families.build_path(source).name}"
    if mended:
        yield repairs.VOID_MAIN


def _staged(source: Source) -> str:
    return f"src/{families.build_path(source)}"


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


def _command(project: Project, plan: _Plan, site: Site) -> tuple[str, ...]:
    language = plan.toolchain.language
    values = _values(project, plan, site, Path())
    if language.shortcut and plan.shortcut:
        values["shortcut"] = expand(language.shortcut.build_flags, {"folder": str(plan.shortcut)})
    native = {"win32": language.windows_flags, "darwin": language.macos_flags}
    argv = expand([*language.build, *native.get(sys.platform, ())], values)
    return (*argv, *_repair_flags(plan.repairs, site.folder))


def _compile(project: Project, plan: _Plan, site: Site) -> Run:
    language, allowance = plan.toolchain.language, site.rules.limits
    access = Access(
        folder=site.folder,
        keep_files=True,
        free_forks=True,
        readable=(*plan.toolchain.readable, *filter(None, [plan.shortcut])),
        hidden=site.hidden,
        own_maps=language.own_maps,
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
    command = Command(
        argv=_command(project, plan, site),
        env=plan.toolchain.environment(site.folder),
    )
    with closing(open_sandbox(site.isolation, access)) as sandbox:
        return sandbox.run(command, limits)


def _repair_flags(applied: Sequence[Repair], folder: Path) -> Iterator[str]:
    for repair in applied:
        yield from repair.flags
        if repair.include:
            yield from ("-include", repair.include)
        if repair.stub:
            _write(
                folder / "stubs" / repair.stub.name, (_SUPPORT / repair.stub.source).read_bytes()
            )
            yield "-Istubs"


def _values(project: Project, plan: _Plan, site: Site, top: Path) -> dict[str, str | Sequence[str]]:
    language, libraries = project.language, site.rules.libraries
    headers = [each for each in project.sources if each.path.suffix not in language.suffixes]
    folders = dict.fromkeys(PurePosixPath(_staged(each)).parent for each in headers)
    by_class = language.family in ("java", "csharp")
    entry = families.entry_name(project.entry) if by_class else _staged(project.entry)
    return {
        **run_values(site.rules, libraries, top),
        **plan.toolchain.tools,
        "entry": entry,
        "main_flag": [f"-main:{entry}"] if entry else [],
        "sources": [*map(_staged, project.compiled), *_library_sources(project, libraries)],
        # After the system's, so that a student's `queue.h` or `string.h` shadows nothing.
        "includes": [f"-idirafter{folder}" for folder in (*folders, "lib")],
        "references": [f"-r:lib/{name}" for name in libraries if name.endswith(".dll")],
    }


def run_values(rules: Rules, libraries: Mapping[str, bytes], top: Path) -> Values:
    jars = [top / "lib" / name for name in libraries if name.endswith(".jar")]
    return {
        "program": str(top),
        "classpath": os.pathsep.join(map(str, [top / "classes", *jars])),
        "memory_mib": str(rules.limits.memory_mib),
        "memory_bytes": str(rules.limits.memory_mib * MIB),
        "shortcut": (),
    }


def _library_sources(project: Project, libraries: Mapping[str, bytes]) -> list[str]:
    """The course's own source files, except where the student has handed in a copy."""
    language = project.language
    own = {families.build_path(each).name for each in project.sources}
    included = {each.path for source in project.used for each in _included(source, libraries)}
    return [
        f"lib/{each.path}"
        for each in sources_in(libraries, language)
        if each.path.suffix in (*language.suffixes, ".c")
        and each.path.name not in own
        and each.path not in included
    ]


def _included(source: Source, libraries: Mapping[str, bytes]) -> list[Source]:
    is_c = source.language.family == "c"
    return families.uses(source, tuple(sources_in(libraries, source.language))) if is_c else []


def _program(project: Project, plan: _Plan, site: Site) -> Program:
    language = plan.toolchain.language
    values = _values(project, plan, site, site.folder)
    flags = language.shortcut.run_flags if language.shortcut and plan.shortcut else ()
    values["shortcut"] = expand(flags, {"folder": str(plan.shortcut)})
    argv = expand(language.run, values)
    if language.native:
        Path(argv[0]).chmod(0o755)  # In the sandbox, chmod does nothing.
    toolchain = plan.toolchain.readable
    return Program(
        language=language,
        argv=argv,
        env=plan.toolchain.environment(site.folder),
        folder=site.folder,
        readable=(site.folder, *toolchain, *filter(None, [plan.shortcut if flags else None])),
        static_bytes=static_bytes(Path(argv[0])) if language.native else 0,
        output_encoding=project.entry.narrow_encoding,
    )


def _log(run: Run, site: Site) -> str:
    text = (run.stderr + run.stdout)[:LOG_BYTES].decode("utf-8", errors="replace")
    text = re.sub(r"(?<![\w/.])src[/\\]", "", text)
    limits = site.rules.limits
    stopped = _STOPPED.get(run.stopped or "", "").format(
        build_seconds=limits.build_seconds, build_memory_mib=limits.build_memory_mib
    )
    return f"error: {stopped}\n{text}" if stopped else text
