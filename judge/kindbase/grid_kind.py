"""A search kind with rows and columns, which teachers type as rows of cells."""

import re
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, ClassVar

from judge.errors import InputError
from judge.kindbase.search_kind import FileContent, Recipe, SearchKind
from judge.kindbase.statement import Say, about_accepted, about_joiner
from judge.kindbase.typed_rows import Entry, Row, read_typed
from judge.notation.format import require
from judge.notation.grids import DOWN, LEFT, MOVE_NAMES, RIGHT, UP, GridFormat
from judge.notation.notation import Instance, State
from judge.wording import term, tr


class GridKind(SearchKind[Instance, State, Recipe]):
    orders: ClassVar[Sequence[Any]] = (
        (DOWN, RIGHT, UP, LEFT),
        (UP, DOWN, LEFT, RIGHT),
        (RIGHT, DOWN, LEFT, UP),
        (LEFT, UP, RIGHT, DOWN),
    )
    format: GridFormat
    symbols: str
    """What a cell in a teacher's file may hold, besides digits."""

    @abstractmethod
    def read_rows(self, rows: Sequence[Row]) -> list[Entry[Instance]]: ...

    def read_file(self, text: str) -> FileContent[Instance]:
        """The instances in a file as people type or save it."""
        names = {name.casefold(): name for name in self.format.algorithms}
        algorithm, notes = None, []
        # As on a command line, the algorithm may share the first line.
        if (lead := re.match(r"\s*([^\W\d]\S+)[ \t]+(?=\S)", text)) and lead[1].casefold() in names:
            algorithm, text = names[lead[1].casefold()], text[: lead.start(1)] + text[lead.end() :]
        typed = read_typed(text, self.symbols)
        for line, title in typed.titles:
            if title.casefold() in names:
                algorithm = names[title.casefold()]
            else:
                notes.append(
                    tr("line {line} was skipped as a title: {title}", line=line, title=title[:40])
                )
        if not typed.rows:
            line = typed.titles[0][0] if typed.titles else 1
            raise InputError(
                tr("there is no {noun} in it", noun=term("noun", self.notation.noun)), line=line
            )
        try:
            entries = self._read_counted(typed.rows)
        except InputError:
            # An algorithm that is called `1` or `B` looks like a row, and not like a title.
            algorithm = names.get(" ".join(typed.rows[0].filled).casefold())
            if not algorithm or not typed.rows[1:]:
                raise
            entries = self._read_counted(typed.rows[1:])
        notes += [entry.note for entry in entries if entry.note]
        return FileContent(entries, algorithm, notes)

    def _read_counted(self, rows: Sequence[Row]) -> list[Entry[Instance]]:
        if self.format.batching == "sentinel" and rows[1:]:
            ends = rows[-1].filled == tuple(self.format.sentinel.split())
            # One that could be a row of cells is left to the kind, which knows the sizes.
            if ends and not set("".join(rows[-1].filled)) <= set(self.symbols):
                return self.read_rows(rows[:-1])
        count = rows[0].numbers if self.format.batching == "count" else []
        if len(count) != 1 or len(rows) == 1:
            return self.read_rows(rows)
        try:
            entries = self.read_rows(rows[1:])
            if len(entries) != count[0]:
                raise rows[0].error(
                    tr(
                        "the count is {count}, and {count2} follow",
                        count=count[0],
                        count2=len(entries),
                    )
                )
        except InputError as error:
            try:
                return self.read_rows(rows)  # The first row was no count.
            except InputError:
                raise error from None
        return entries

    def about_path(self, say: Say) -> Iterator[str]:
        """For a path of letters or words."""
        format = self.format
        if format.path == "letters":
            yield say("path-letters", **dict(zip(MOVE_NAMES, format.letters, strict=True)))
        else:
            pairs = zip(format.move_words, format.move_names, strict=True)
            words = (f"`{word}` {say(f'move-{name}')}" for word, name in pairs)
            yield say("path-words", words=say("comma").join(words))
            yield about_joiner(format.joiner, say)
        if format.has_trivial_instances:
            yield say("path-empty")

    def about_one_accept(self, say: Say, format: GridFormat) -> str:
        order = " < ".join(format.spellings[way] for way in format.alphabetical_order)
        return say(f"accept-{format.accept}", moves=format.max_moves, order=order)

    def about_length(self, say: Say) -> Iterator[str]:
        yield say("length-cells" if self.format.length_offset else "length-moves")

    def about_fields(self, say: Say) -> Iterator[str]:
        if self.format.asks("path"):
            yield from self.about_path(say)
            yield from about_accepted(self.format, say, partial(self.about_one_accept, say))
        if self.format.asks("length"):
            yield from self.about_length(say)


def about_range(bounds: tuple[int, int], say: Say) -> str:
    least, most = bounds
    return str(least) if least == most else say("range", least=least, most=most)


def about_size(format: GridFormat, say: Say, key: str = "", **more: str) -> str:
    rows, cols = about_range(format.rows, say), about_range(format.cols, say)
    return say(key or f"header-{format.header}", rows=rows, cols=cols, **more)


def spelled_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*([1-9][0-9]{0,8})\s*(?:[xX×*,]\s*([1-9][0-9]{0,8}))?\s*", text)
    require(bool(match), "size", tr("must be like 15 or 15x21, not {text!r}", text=text))
    assert match
    return int(match[1]), int(match[2] or match[1])
