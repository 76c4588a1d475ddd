"""Text that is fit to show."""

import difflib
import re
from collections.abc import Iterable, Iterator
from itertools import chain, count

from judge.wording import term, tr

_NOT_PLAIN_ASCII = re.compile(r"[^\t\n -~]")


def printable(text: str) -> str:
    """Spell out whatever a terminal would obey or hide instead of show."""
    return _NOT_PLAIN_ASCII.sub(_spelled_out, text.replace("\r\n", "\n"))


def _spelled_out(match: re.Match[str]) -> str:
    harmless = match[0].isprintable() or match[0] in "\xa0\u3000\u200c\u200d"  # Spaces and joiners.
    return match[0] if harmless else ascii(match[0])[1:-1]


def one_line(text: str, width: int = 200) -> str:
    line = " ".join(printable(text[: 4 * width]).split())
    return line if len(line) <= width else line[: width - 3] + "..."


def some(names: Iterable[str], most: int = 12, joiner: str = ", ") -> str:
    """A list that is cut short says so."""
    listed = list(names)
    first, left = joiner.join(listed[:most]), len(listed) - most
    return tr("{first} and {count} more", first=first, count=left) if left > 0 else first


def all_of(names: Iterable[str]) -> str:
    return tr(" and ").join(names)


def any_of(names: Iterable[str]) -> str:
    return tr(" or ").join(names)


def counted(number: int, noun: str) -> str:
    translated = term("counted", noun)
    plural = "s" if number != 1 and translated == noun else ""
    return f"{number:,} {translated}{plural}"


def did_you_mean(typed: str, known: Iterable[str], otherwise: str) -> str:
    near = difflib.get_close_matches(typed, known, n=1)
    return tr("did you mean {near}?", near=near[0]) if near else otherwise


def numbered(name: str, mark: str = "-") -> Iterator[str]:
    """`name`, `name-2`, `name-3` and so on, of which to take the first that is free."""
    return chain([name], (f"{name}{mark}{number}" for number in count(2)))
