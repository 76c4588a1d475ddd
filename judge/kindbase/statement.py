"""The sentences of a statement that come from the settings that all kinds share."""

from collections.abc import Callable, Iterable, Iterator

from judge.notation.format import FIELD, Format, Streams

Say = Callable[..., str]
"""From a key of the catalogue's `statement` section, and its values, to a sentence."""


def indented(text: str) -> str:
    return "\n".join(f"    {line}".rstrip() for line in text.removesuffix("\n").split("\n"))


def about_source(format: Streams, say: Say) -> Iterator[str]:
    if format.input_from != "stdin":
        key = "from-argument" if format.input_from == "argument" else "from-file"
        yield say(key, name=format.input_from)


def about_target(format: Streams, say: Say) -> Iterator[str]:
    if format.output_to != "stdout":
        yield say("to-file", name=format.output_to)


def input_section(format: Format, say: Say, about_instance: Iterable[str]) -> list[str]:
    lines = list(about_source(format, say))
    if format.algorithms:
        lines.append(say("algorithms", names=say("or").join(f"`{e}`" for e in format.algorithms)))
    lines += [say(f"batching-{format.batching}", sentinel=format.sentinel), *about_instance]
    if format.promises_solution:
        lines.append(say("always-solvable"))
    return [f"## {say('input')}", "\n".join(lines).rstrip()]


def output_section(format: Format, say: Say, about_fields: Iterable[str]) -> list[str]:
    """`about_fields` says what the path and the length are."""

    def with_placeholders(template: str) -> str:
        return FIELD.sub(lambda field: say(f"placeholder-{field[1]}"), template)

    lines = list(about_fields)
    if format.asks("length") and not format.asks("path"):
        lines.append(say("accept-length"))
    lines += (say(field) for field in ("nodes", "case") if format.asks(field))
    if format.no_solution:
        words = with_placeholders(format.no_solution).replace("\n", "`, `")
        lines.append(say("no-solution", words=words))
    lines += [*about_target(format, say), say("strict" if format.strict_layout else "lenient")]
    answer = indented(with_placeholders(format.answer))
    return [f"## {say('output')}", say("answer"), answer, "\n".join(lines)]
