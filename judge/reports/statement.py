"""A problem's full statement. All but the story is made from its settings, so none can disagree."""

import re
from collections.abc import Iterator, Sequence

from judge.grading.verdicts import cpu_limit
from judge.kinds import registry
from judge.kinds.format import FIELD, Format, Streams
from judge.kinds.maze.format import MazeFormat
from judge.kinds.ordinary.format import OrdinaryFormat
from judge.kinds.puzzle.format import PuzzleFormat
from judge.kinds.puzzle.notation import PuzzleNotation
from judge.languages.catalogue import languages
from judge.messages import Words
from judge.model import Case
from judge.problems.problem import Problem
from judge.reports.marking import marks_section

Sentence = tuple[str, dict[str, object]]
"""A key of the catalogue's `statement` section, and its values."""


def statement(problem: Problem, samples: Sequence[Case], words: Words) -> str:
    """As Markdown."""
    writer = _Writer(problem, words)
    shown = [part for number, case in enumerate(samples, 1) for part in writer.sample(number, case)]
    parts = [description(problem, words), *shown, *writer.limits(), *marks_section(problem, words)]
    return "\n\n".join(filter(None, parts)) + "\n"


def description(problem: Problem, words: Words) -> str:
    """The statement up to its samples."""
    stories = problem.statements
    story = stories.get(words.language) or stories.get("en") or next(iter(stories.values()), "")
    heading = [f"# {problem.titles.get(words.language, problem.title)}"]
    story = re.sub(r"\A\s*# .*", "", story)
    return "\n\n".join(filter(None, [*heading, story.strip(), *_Writer(problem, words).formats()]))


def _block(text: str) -> str:
    return "\n".join(f"    {line}".rstrip() for line in text.removesuffix("\n").split("\n"))


class _Writer:
    def __init__(self, problem: Problem, words: Words) -> None:
        self._rules = problem.rules
        self._words = words
        self._noun = words.say(f"statement.{problem.rules.kind}")

    def _say(self, key: str, **values: object) -> str:
        return self._words.say(f"statement.{key}", noun=self._noun, **values)

    def _paragraph(self, sentences: Iterator[Sentence]) -> str:
        return "\n".join(self._say(key, **values) for key, values in sentences)

    @property
    def _format(self) -> Format:
        return registry.search_kind(self._rules).format

    def formats(self) -> list[str]:
        if self._rules.is_ordinary:
            return [self._paragraph(self._comparison(registry.ordinary_format(self._rules)))]
        return [*self.input(), *self.output()]

    def _comparison(self, format: OrdinaryFormat) -> Iterator[Sentence]:
        yield from _source(format)
        yield from _target(format)
        if format.checker != "tokens":
            yield "by-checker", {}
            return
        yield "strict" if format.space_change_sensitive else "tokens", {}
        if format.case_sensitive:
            yield "exact-case", {}
        for which, error in zip(("absolute", "relative"), format.tolerances, strict=True):
            if error:
                yield "tolerance", {"which": self._say(which), "error": f"{error:g}"}

    def input(self) -> list[str]:
        return [f"## {self._say('input')}", self._paragraph(self._input())]

    def _input(self) -> Iterator[Sentence]:
        format = self._format
        yield from _source(format)
        if format.algorithms:
            names = self._words.say("word.or").join(f"`{name}`" for name in format.algorithms)
            yield "algorithms", {"names": names}
        yield f"batching-{format.batching}", {"sentinel": format.sentinel}
        sizes = {"rows": self._range(*format.rows), "cols": self._range(*format.cols)}
        yield f"header-{format.header}", dict(sizes)
        if isinstance(format, MazeFormat):
            yield from _maze_input(format)
        if format.promises_solution:
            yield "always-solvable", {}
        if isinstance(format, PuzzleFormat):
            yield from _puzzle_input(format)  # Last, since it may end in the goal's board.

    def _range(self, least: int, most: int) -> str:
        return str(least) if least == most else self._say("range", least=least, most=most)

    def output(self) -> list[str]:
        answer = _block(self._with_placeholders(self._format.answer))
        return [
            f"## {self._say('output')}",
            self._say("answer"),
            answer,
            self._paragraph(self._output()),
        ]

    def _with_placeholders(self, template: str) -> str:
        return FIELD.sub(lambda field: self._say(f"placeholder-{field[1]}"), template)

    def _output(self) -> Iterator[Sentence]:
        format = self._format
        if format.asks("path"):
            yield from _path(format)
        if format.asks("length"):
            yield "length-cells" if format.length_offset else "length-moves", {}
            if not format.asks("path"):
                yield "accept-length", {}
        yield from ((field, {}) for field in ("nodes", "case") if format.asks(field))
        if format.no_solution:
            yield (
                "no-solution",
                {"words": self._with_placeholders(format.no_solution).replace("\n", "`, `")},
            )
        yield from _target(format)
        yield "strict" if format.strict_layout else "lenient", {}

    def sample(self, number: int, case: Case) -> list[str]:
        return [
            f"## {self._say('sample', number=number)}",
            self._say("sample-input"),
            _block(case.input),
            self._say("sample-output"),
            _block(case.answer),
        ]

    def limits(self) -> list[str]:
        limits = self._rules.limits
        times = (
            self._say("seconds", language=each.name, seconds=f"{cpu_limit(limits, each):g}")
            for each in languages().values()
        )
        memory = self._say("memory", memory=limits.memory_mib, output=limits.output_mib)
        return [
            f"## {self._say('limits')}",
            f"{self._say('time', times=', '.join(times))}\n{memory}",
            self._say("libraries"),
            *(self._words.say(f"dialect.{x.dialect}") for x in languages().values() if x.dialect),
        ]


def _source(format: Streams) -> Iterator[Sentence]:
    if format.input_from != "stdin":
        named = format.input_from != "argument"
        yield "from-file" if named else "from-argument", {"name": format.input_from}


def _target(format: Streams) -> Iterator[Sentence]:
    if format.output_to != "stdout":
        yield "to-file", {"name": format.output_to}


def _maze_input(format: MazeFormat) -> Iterator[Sentence]:
    layout = {" ": "spaced", "": "packed", ",": "commas"}[format.separator]
    yield f"cells-{layout}", {"open": format.open, "wall": format.wall}
    if format.walled_border:
        yield "walled-border", {}
    ends = "inner-corners" if format.walled_border and format.ends == "corners" else format.ends
    yield f"ends-{ends}", {"start": format.start_mark, "goal": format.goal_mark}
    if format.ends in ("before", "after") or format.asks("path") and format.path == "cells":
        yield "base", {"base": format.base}
    yield "walled-exit" if format.may_wall_exit else "open-ends", {}
    if format.has_trivial_instances:
        yield "same-ends", {}
    yield "moves", {}
    if format.unique != "no":
        yield f"unique-{format.unique}", {}


def _puzzle_input(format: PuzzleFormat) -> Iterator[Sentence]:
    yield f"board-{format.layout}", {"blank": format.blank}
    if format.deepest:
        yield "max-depth", {"depth": format.deepest}
    if format.goal in ("given", "usual"):
        yield f"goal-{format.goal}", {}
    else:
        rows, cols = format.rows[0], format.cols[0]
        goal = PuzzleNotation(format).write_board(format.fixed_goal(rows * cols), rows, cols)
        yield "goal-fixed", {"goal": _block(goal)}


def _path(format: Format) -> Iterator[Sentence]:
    assert isinstance(format, MazeFormat | PuzzleFormat)
    if format.path == "letters":
        yield (
            "path-letters",
            dict(zip(("up", "down", "left", "right"), format.letters, strict=True)),
        )
        if format.has_trivial_instances:
            yield "path-empty", {}
        if isinstance(format, PuzzleFormat):
            yield f"path-{format.mover}", {}
    elif isinstance(format, MazeFormat):
        yield "path-cells", {"cell": FIELD.sub(r"\1", format.cell)}
        if "{dir}" in format.cell:
            yield "path-direction", {}
        if format.joiner and format.per_line != 1:
            yield "joiner" if format.joiner.strip() else "joiner-space", {"joiner": format.joiner}
        if format.per_line:
            yield "per-line", {"count": format.per_line}
    else:
        yield "path-boards", {}
    order = " < ".join(format.letters[way] for way in format.alphabetical_order)
    route = "-route" if format.accept == "any" and isinstance(format, MazeFormat) else ""
    yield f"accept-{format.accept}{route}", {"moves": format.max_moves, "order": order}
