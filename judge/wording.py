"""The teacher's sentences, which the code writes in English for a terminal.

A page says them in its reader's language, and names a control where the terminal names a flag.
Those wordings are in `messages/pages.LANGUAGE.toml`, by the sentence in the code. What students
read has keys instead: see `judge.messages`.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from pathlib import Path
from string import Formatter

_LONGEST_RETOLD = 2000

page_language = ContextVar("page_language", default="")
"""Empty for a terminal."""


@contextmanager
def on_a_page(language: str) -> Iterator[None]:
    token = page_language.set(language)
    try:
        yield
    finally:
        page_language.reset(token)


@cache
def wordings(language: str) -> dict[str, dict[str, str]]:
    if not language:
        return {}
    import tomllib  # An exported checker may run on a Python without it.

    path = Path(__file__).with_name("messages") / f"pages.{language}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))


def term(table: str, word: str) -> str:
    """One of a fixed set of words, such as a status or the name of a setting."""
    return wordings(page_language.get()).get(table, {}).get(word, word)


def tr(sentence: str, /, **values: object) -> str:
    """For whoever is reading now, so never at import, and never for what is stored."""
    return english(term("said", sentence), **values)


def english(sentence: str, /, **values: object) -> str:
    """For what is stored, or comes from another process. A page shows it through `retold`."""
    return sentence.format(**values) if values else sentence


def retold(text: object) -> str:
    """What `english` gave, in this release or an earlier one. Other text stays as it is."""
    return _retold(str(text), page_language.get())


@lru_cache(maxsize=1024)
def _retold(text: str, language: str) -> str:
    for pattern, wording in _patterns(language) if len(text) <= _LONGEST_RETOLD else ():
        if found := pattern.fullmatch(text):
            values = {key: _retold(value, language) for key, value in found.groupdict().items()}
            return wording.format(**values)
    return text


def capitalised(text: str) -> str:
    """Only a word of ours. A sentence may also begin with a student's id or a file's name."""
    return text[0].upper() + text[1:] if text.partition(" ")[0] in _openings() else text


@cache
def _openings() -> set[str]:
    """The first words of our sentences. The Chinese catalogue lists all of those."""
    ours = [*wordings("zh")["said"], *wordings("zh")["stored"], *wordings("en")["said"].values()]
    return {word for each in ours if (word := each.partition(" ")[0]).isalpha()}


@cache
def _patterns(language: str) -> list[tuple["re.Pattern[str]", str]]:
    """Those with the most words of their own first, since a vaguer one may fit as well."""
    stored = wordings(language).get("stored", {})
    ranked = sorted(stored, key=lambda sentence: -len(re.sub(r"\{.*?\}", "", sentence)))
    return [(_pattern(sentence), stored[sentence]) for sentence in ranked]


def _pattern(sentence: str) -> "re.Pattern[str]":
    parts = (
        re.escape(words) + (f"(?P<{name}>.*?)" if name else "")
        for words, name, _, _ in Formatter().parse(sentence)
    )
    return re.compile("".join(parts), re.DOTALL)
