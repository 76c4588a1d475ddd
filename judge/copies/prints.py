"""A program's fingerprints: one for each run of tokens, whatever its names are."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from judge.copies.macros import expanded
from judge.copies.statements import Statement, drop_the_dead, statements_of
from judge.copies.tokens import NUMBER_TYPE, Token, tokens_of
from judge.languages.families.source import Source

LONG_RUN = 8
"""In tokens. Passages are made of these."""

_SHORT_RUNS = (2, 3, 4)
_ENTRIES = frozenset({"main", "Main"})
_UNTELLING = frozenset([*";{}():,", NUMBER_TYPE, "return"])
"""These come and go when a declaration is moved, or a line becomes a function."""
_SCRAMBLER = np.uint64(0x9E3779B97F4A7C15)

Hashes = NDArray[np.uint64]


@dataclass(frozen=True)
class Prints:
    scales: tuple[Hashes, Hashes, Hashes]
    """Sorted sets: of single tokens, of short runs within a statement, and of whole statements
    with their tokens in any order. All three outlast a shuffle of statements."""
    runs: Hashes
    """The long run that begins at each token. These seldom agree by chance."""
    files: NDArray[np.int32]
    lines: NDArray[np.int32]
    """Where each token stands."""


def prints_of(
    sources: Sequence[Source], entries: Set[str] = frozenset(), whole: bool = False
) -> Prints:
    """`entries` are the functions that a driver calls. `whole` keeps dead code too."""
    files = list(map(_statements, sources))
    if not whole:
        drop_the_dead(files, _ENTRIES | entries)
    flat = ((file, each) for file, tree in enumerate(files) for top in tree for each in top.walk())
    tokens, places = list[Token](), list[tuple[int, int, int]]()
    for number, (file, statement) in enumerate(flat):
        told = [each for each in statement.tokens if each.text not in _UNTELLING]
        tokens += told
        places += [(file, each.line, number) for each in told]
    in_files, lines, numbers = np.array(places, np.int32).reshape(-1, 3).T
    codes, gaps = _encoded(tokens)
    short = [
        _hashes(codes, gaps, length)[numbers[: 1 - length] == numbers[length - 1 :]]
        for length in _SHORT_RUNS
    ]
    sums = np.zeros(numbers.max(initial=0) + 1, np.uint64)
    np.add.at(sums, numbers, _hashes(codes, gaps, 1))
    scales = np.unique(codes), np.unique(np.concatenate(short)), np.unique(sums[numbers])
    return Prints(scales, _hashes(codes, gaps, LONG_RUN), in_files, lines)


def _statements(source: Source) -> list[Statement]:
    tokens = tokens_of(source.text, language := source.language.id)
    return statements_of(expanded(tokens) if language in ("c", "cpp") else tokens, language)


def _encoded(tokens: Sequence[Token]) -> tuple[Hashes, Hashes]:
    """A name has no code. It is known only by how far back it last stood, as in Baker's
    parameterised matching (1993). So `a[i] = b[i]` is `x[j] = y[j]`, and is not `a[i] = b[k]`."""
    fixed, last_at = _members_of_libraries(tokens), dict[str, int]()
    codes, gaps = np.zeros(len(tokens), np.uint64), np.zeros(len(tokens), np.uint64)
    for at, token in enumerate(tokens):
        if token.is_name and token.text not in fixed:
            gaps[at], last_at[token.text] = at - last_at.get(token.text, at), at
        else:
            codes[at] = crc32(token.text.encode(errors="replace"))
    return codes, gaps


def _hashes(codes: Hashes, gaps: Hashes, length: int) -> Hashes:
    """A gap that reaches back out of the run is left out of it."""
    count = max(len(codes) - length + 1, 0)
    hashes = np.full(count, length, np.uint64)
    for offset in range(length):
        gap = gaps[offset : offset + count]
        hashes = (hashes + codes[offset : offset + count] + gap * (gap <= offset)) * _SCRAMBLER
        hashes ^= hashes >> np.uint64(29)
    return hashes


def _members_of_libraries(tokens: Sequence[Token]) -> set[str]:
    """Names such as `push`, which only ever follow a dot, and so cannot be the student's own."""
    dotted, own = set[str](), set[str]()
    for owner, mark, token in zip(tokens, tokens[1:], tokens[2:], strict=False):
        is_member = mark.text == "." and owner.text not in ("self", "this")
        (dotted if is_member else own).add(token.text)
    return dotted - own
