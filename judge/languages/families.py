"""How the files of a program refer to each other, in each family of languages."""

import re
from functools import lru_cache
from pathlib import PurePosixPath

from judge.languages.sources import Source

_TYPE = re.compile(
    r"\b(?:class|interface|enum|record|struct|namespace)\s+([\w$.]++)[^{};]{0,400}+\{|[{}]"
)
_PUBLIC_TYPE = re.compile(r"\bpublic\s+(?:\w+\s+){0,4}(?:class|interface|enum|record)\s+([\w$]+)")


@lru_cache(maxsize=512)
def uses(source: Source, others: tuple[Source, ...]) -> list[Source]:
    """The files that this one names directly."""
    family = source.language.family
    if family == "c":
        quoted = re.findall(r'(?m)^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)', source.text)
        names = {re.split(r"[/\\]", name)[-1].lower() for name in quoted}
        return [other for other in others if other.path.name.lower() in names and other != source]
    if family == "python":
        lines = re.findall(r"(?m)^[ \t]*(?:import|from)\b(?:\([^()]*+\)|[^\n])*+", source.code)
        names = set(re.findall(r"\w+", " ".join(lines)))
        return [other for other in others if _module_name(other) in names and other != source]
    own = {name for name, _ in _types(source)}
    if family == "csharp" and re.search(source.language.entry, source.code):
        own.add("Main")  # The name of its own method.
    names = set(re.findall(r"[\w$]+", source.code)) - own
    declaring: dict[str, list[Source]] = {}
    for other in others:
        for name in sorted(names.intersection(top_types(other))):
            declaring.setdefault(name, []).append(other)
    return [other for files in declaring.values() for other in _nearest(source, files)]


def _module_name(source: Source) -> str:
    return source.path.parent.name if source.path.stem == "__init__" else source.path.stem


def _nearest(source: Source, declaring: list[Source]) -> list[Source]:
    return [each for each in declaring if each.path.parent == source.path.parent] or declaring


def reachable(entry: Source, sources: tuple[Source, ...]) -> list[Source]:
    found = [entry]
    for source in found:
        found += [each for each in dict.fromkeys(uses(source, sources)) if each not in found]
    return found


@lru_cache(maxsize=512)
def _types(source: Source) -> list[tuple[str, range]]:
    """Each declared type or namespace, outermost first, with the span of its body."""
    spans: list[tuple[str, range]] = []
    opened: list[re.Match[str]] = []
    for mark in _TYPE.finditer(source.code):
        if mark[0] != "}":
            opened.append(mark)
        elif opened and (start := opened.pop())[1]:
            spans.append((start[1], range(start.start(), mark.end())))
    spans += [(start[1], range(start.start(), len(source.code))) for start in opened if start[1]]
    return sorted(spans, key=lambda span: span[1].start)


@lru_cache(maxsize=512)
def top_types(source: Source) -> list[str]:
    names, end = [], 0
    for name, span in _types(source):
        if span.start >= end and not source.code.startswith("namespace", span.start):
            names.append(name)
            end = span.stop
    return names


def entry_name(source: Source) -> str:
    """The class that holds `main`, with its package or namespace."""
    mains = [main.start() for main in re.finditer(source.language.entry, source.code)]
    types = _types(source)
    nestings = [[name for name, span in types if main in span] for main in mains[:50]]
    # Of several in one file, the outermost; of those, the public class or the one called Main.
    leading = {public_type(source), "Main"}
    nesting = min(
        nestings,
        key=lambda names: (len(names), not set(names[-1:]) & leading),
        default=[],
    )
    if source.language.family == "csharp":
        file_scoped = re.findall(r"\bnamespace\s+([\w.]+)\s*;", source.code) if nesting else []
        return ".".join([*file_scoped[:1], *nesting])
    package = re.search(r"\bpackage\s+([\w.]+)\s*;", source.code)
    return (f"{package[1]}." if package else "") + ("$".join(nesting) or build_path(source).stem)


def public_type(source: Source) -> str | None:
    public = set(_PUBLIC_TYPE.findall(source.code))
    return next((name for name in top_types(source) if name in public), None)


@lru_cache(maxsize=512)
def is_compact(source: Source) -> bool:
    """Whether it is Java whose `main` stands in no class, as JDK 25 allows."""
    mains = re.finditer(source.language.entry, source.code)
    main = next(mains, None) if source.language.family == "java" else None
    parts = (source.code[: main.start()], source.code) if main else ()
    return bool(main) and all(each.count("{") == each.count("}") for each in parts)


def build_path(source: Source) -> PurePosixPath:
    """javac wants a file named after its public class. A compact one gives its class its name."""
    if is_compact(source):
        is_a_name = source.path.stem.isidentifier() and source.path.stem not in top_types(source)
        return source.path if is_a_name else source.path.with_name("CompactProgram.java")
    name = public_type(source) if source.language.family == "java" else None
    return source.path.with_name(f"{name}.java") if name else source.path
