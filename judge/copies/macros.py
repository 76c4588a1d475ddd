"""Writing out C's macros and names for types, since a copier may do so too."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, takewhile
from typing import NamedTuple

from judge.copies.tokens import DEFINE, Token

_DEEPEST, _LONGEST = 4, 60
"""Macros can be written to grow without end."""


class _Macro(NamedTuple):
    parameters: Sequence[str] | None
    body: Sequence[Token]


def expanded(tokens: Sequence[Token]) -> list[Token]:
    """Without the definitions. What a macro stands for is on the line where it is used."""
    macros, rest, stream = dict[str, _Macro](), list[Token](), iter(tokens)
    for token in stream:
        if token.text == DEFINE:
            macros |= _defined([*takewhile(lambda each: each.text != "\n", stream)])
        elif token.text in ("typedef", "using"):
            words = [*takewhile(lambda each: each.text not in (";", "{"), stream)]
            macros |= _aliased(token.text, words)
        else:
            rest.append(token)
    return list(_expand(rest, macros, iter(range(len(tokens) // 4)), _DEEPEST))


def _defined(words: Sequence[Token]) -> dict[str, _Macro]:
    if not words:
        return {}
    name, *body = words
    if body and body[0].text == "(" and body[0].column == name.column + len(name.text):
        head = [each.text for each in takewhile(lambda each: each.text != ")", body)]
        return {name.text: _Macro(head[1::2], body[len(head) + 1 :])}
    return {name.text: _Macro(None, body)}


def _aliased(keyword: str, words: Sequence[Token]) -> dict[str, _Macro]:
    if keyword == "typedef" and words and words[0].text != "struct":
        return {words[-1].text: _Macro(None, words[:-1])}
    return {words[0].text: _Macro(None, words[2:])} if words[2:] and words[1].text == "=" else {}


def _expand(
    tokens: Sequence[Token], macros: Mapping[str, _Macro], uses: Iterator[int], depth: int
) -> Iterator[Token]:
    """Once `uses` has run out, macros stay as they are."""
    at = 0
    while at < len(tokens):
        token, at = tokens[at], at + 1
        macro = macros.get(token.text) if depth else None
        is_called = at < len(tokens) and tokens[at].text == "("
        if (
            macro is None
            or macro.parameters is not None
            and not is_called
            or next(uses, None) is None
        ):
            yield token
            continue
        given: dict[str, Sequence[Token]] = {}
        if macro.parameters is not None:
            arguments, at = _arguments(tokens, at)
            given = dict(zip(macro.parameters, arguments, strict=False))
        body = (
            e._replace(line=token.line) for each in macro.body for e in given.get(each.text, [each])
        )
        yield from _expand(list(islice(body, _LONGEST)), macros, uses, depth - 1)


def _arguments(tokens: Sequence[Token], opening: int) -> tuple[list[list[Token]], int]:
    """And where the call ends."""
    arguments, depth = [list[Token]()], 1
    for at in range(opening + 1, len(tokens)):
        depth += (tokens[at].text in "([{") - (tokens[at].text in ")]}")
        if not depth:
            return arguments, at + 1
        if depth == 1 and tokens[at].text == ",":
            arguments.append([])
        else:
            arguments[-1].append(tokens[at])
    return arguments, len(tokens)
