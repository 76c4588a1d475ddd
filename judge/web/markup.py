"""Users' text as HTML: a statement, and a program's source. No markup of theirs gets through."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from markdown_it import MarkdownIt
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import TextLexer, get_lexer_for_filename
from pygments.util import ClassNotFound

from judge.decoding import decode
from judge.languages.families.notebook import code_cells
from judge.languages.sources import is_notebook
from judge.model import Location
from judge.text import printable

_MOST_SHOWN, _MOST_COLOURED = 200_000, 50_000
"""Characters. Some lexers take quadratic time on a file that is not what its name says."""

# A page may load nothing from elsewhere, so a picture would only show as broken.
_MARKDOWN = MarkdownIt("js-default").disable("image")
_CHINESE_STOPS = tuple("。，、；：！？")


def rendered(markdown: str) -> Markup:
    """Its headings go one level down, below the page's own."""
    tokens = _MARKDOWN.parse(printable(markdown))
    for token in tokens:
        if token.type.startswith("heading_"):
            token.tag = f"h{min(int(token.tag[1]) + 1, 6)}"
        token.attrs.pop("style", None)  # A table's alignment, which the page's policy forbids.
        for before, each in pairwise(token.children or ()):
            if each.type == "softbreak" and before.content.endswith(_CHINESE_STOPS):
                each.type = "text"  # A browser would show the line's end as a space.
    return Markup(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))


@dataclass(frozen=True)
class Listing:
    lines: tuple[Markup, ...]
    is_cut: bool
    cell: int | None = None
    """Which of a notebook's code cells. Its lines count from 1, as in a report."""


@lru_cache(maxsize=32)
def listings(path: str, data: bytes) -> tuple[Listing, ...]:
    with suppress(ValueError):
        if is_notebook(path):
            cells = enumerate(code_cells(data), start=1)
            return tuple(listing("cell.py", text, number) for number, text in cells)
    return (listing(path, decode(data)),)


@lru_cache(maxsize=32)
def listing(path: str, text: str, cell: int | None = None) -> Listing:
    shown = printable(text[:_MOST_SHOWN].replace("\r\n", "\n").replace("\r", "\n")).rstrip()
    lexer = TextLexer(stripnl=False)
    with suppress(ClassNotFound):
        if len(shown) <= _MOST_COLOURED:
            lexer = get_lexer_for_filename(path.lower(), stripnl=False)
    html = highlight(shown, lexer, HtmlFormatter(nowrap=True))
    return Listing(tuple(map(Markup, html.split("\n")[:-1])), len(text) > _MOST_SHOWN, cell)


def file_meant(location: Location | None, paths: Collection[str]) -> str | None:
    """A location names a file as it was built, which may lack the folders around the program."""
    found = [each for each in paths if location and f"/{each}".endswith(f"/{location.file}")]
    return min(found, key=len, default=None)
