"""Tables and colour for the terminal. Colour is stripped on the way out where it is unwanted."""

import shutil
import sys
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

import typer

from judge.finding import Verdict
from judge.text import one_line, printable
from judge.wording import tr

QUOTED_WIDTH = 76
CUT = "[...]"
"""Bare dots could be a row of a maze."""
_LEAST_ROOM = 24
_VERDICT_COLOURS = {
    Verdict.AC: "green",
    Verdict.PE: "yellow",
    Verdict.SKIP: "dim",
    Verdict.JE: "magenta",
}


class Styled(str):
    """Text of our own making, which may hold colour codes."""


def paint(text: str, colour: str) -> Styled:
    return Styled(typer.style(text, dim=True) if colour == "dim" else typer.style(text, fg=colour))


def verdict(value: Verdict) -> Styled:
    return paint(value, _VERDICT_COLOURS.get(value, "red"))


def paragraphs(*parts: str | None) -> str:
    return "\n\n".join(filter(None, parts))


def wrapped(text: str, width: int = 80) -> str:
    from wcwidth import wrap  # It knows that a Chinese character takes two columns.

    return "\n".join(wrap(text, min(width, columns()), break_on_hyphens=False))


def number(value: float | None) -> str:
    return "-" if value is None else f"{round(value, 2):g}"


def signed_points(points: float) -> str:
    signed = f"{points:+g}"
    return (
        tr("{signed} point", signed=signed)
        if abs(points) == 1
        else tr("{signed} points", signed=signed)
    )


def columns() -> int:
    """Text that is piped elsewhere is not wrapped."""
    return shutil.get_terminal_size().columns if sys.stdout.isatty() else 1000


def table(headers: Sequence[str], rows: Iterable[Sequence[object]], align: str) -> str:
    """`align` has `<` or `>` for each column. The last wraps, or goes below its row, to fit."""
    from tabulate import tabulate  # Slow to load, and JSON needs no table.

    cells = [[c if isinstance(c, Styled) else one_line(str(c), 400) for c in row] for row in rows]
    if not cells:
        return "  ".join(headers)
    sides = ["left" if side == "<" else "right" for side in align]

    def render(lines: list[list[str]], count: int) -> str:
        return tabulate(lines, headers[:count], disable_numparse=True, colalign=sides[:count])

    def leading() -> list[str]:
        return render([row[:-1] for row in cells], len(headers) - 1).split("\n")

    head, rule, *lines = leading()
    if len(rule) > columns():
        _wrap_the_widest(cells, align, excess=len(rule) - columns())
        head, rule, *lines = leading()
    room = columns() - len(rule) - 3
    if room < _LEAST_ROOM and max(len(row[-1]) for row in [headers, *cells]) > room:
        return "\n".join([head, rule, *_with_the_last_below(cells, iter(lines))])
    for row in cells:
        row[-1] = row[-1] if isinstance(row[-1], Styled) else wrapped(row[-1], room)
    return "\n".join(line.rstrip() for line in render(cells, len(headers)).split("\n"))


def _wrap_the_widest(cells: list[list[str]], align: str, excess: int) -> None:
    """The terminal would break each line where it ends, which can be in the middle of a score."""
    from wcwidth import wcswidth

    widths = {
        index: max(wcswidth(row[index]) for row in cells)
        for index, side in enumerate(align[:-1])
        if side == "<" and not any(isinstance(row[index], Styled) for row in cells)
    }
    if widths:
        index = max(widths, key=widths.__getitem__)
        for row in cells:
            row[index] = wrapped(row[index], max(widths[index] - excess, _LEAST_ROOM // 2))


def _with_the_last_below(cells: list[list[str]], lines: Iterator[str]) -> Iterator[str]:
    for *others, last in cells:
        height = max(cell.count("\n") for cell in others) + 1
        yield from (line.rstrip() for line in islice(lines, height))
        if last:
            yield textwrap.indent(wrapped(last, columns() - 4), "    ")


def both_ends(text: str, most_lines: int) -> str:
    """Java names an error's cause first, and Python last."""
    lines, head = text.rstrip("\n").split("\n"), most_lines // 3
    if len(lines) <= most_lines:
        return text
    return "\n".join([*lines[:head], CUT, *lines[head + 1 - most_lines :]])


def quoted(text: str, most_lines: int = 12, width: int = QUOTED_WIDTH) -> str:
    """A user's text, indented, made harmless and cut short."""
    lines = text.rstrip("\n").split("\n", most_lines + 1)
    if len(lines) > most_lines + 1:  # The mark takes a line too.
        lines[most_lines:] = [CUT]
    shown = (printable(line[: width + 1]).expandtabs(4) for line in lines)
    cut = (line if len(line) <= width else line[: width - len(CUT)] + CUT for line in shown)
    return "\n".join(f"    {line}".rstrip() for line in cut)
