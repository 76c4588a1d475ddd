"""Text that is fit to show."""

import re
from collections.abc import Iterable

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
    more = f" and {len(listed) - most} more" if listed[most:] else ""
    return joiner.join(listed[:most]) + more


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
