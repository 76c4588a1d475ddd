"""A source file as tokens, without what a copier can change at no risk."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, Keyword, Name, Number, String

MOST_CHARACTERS = 100_000
"""Of one file. Some lexers take quadratic time on a file that is not what its name says."""

NUMBER_TYPE, DEFINE = "int", "define"
_NUMBER_TYPES = {
    *("int", "long", "short", "unsigned", "signed", "float", "double", "size_t", "int64", "int32"),
    *("auto", "var", "let", "i32", "i64", "u32", "u64", "usize", "isize", "f32", "f64"),
}
_QUALIFIERS = {
    *("const", "constexpr", "static", "final", "inline", "register", "readonly", "mut", "std"),
    *("public", "private", "protected", "internal", "pub"),
}
_DEFINE = re.compile(r"(?m)^[ \t]*#[ \t]*define\b((?:\\\n|.)*)")
_PIECE = re.compile(r"\w+|\n|\S")


class Token(NamedTuple):
    text: str
    is_name: bool
    line: int
    column: int


@cache
def _lexer(language: str) -> Lexer:
    # C is read as C++, so that a copy from one into the other matches.
    return get_lexer_by_name("cpp" if language == "c" else language, stripnl=False)


def tokens_of(text: str, language: str) -> list[Token]:
    """With a token for each line's end, and none for comments or a preprocessor's other lines."""
    text = _DEFINE.sub(_as_plain_code, text[:MOST_CHARACTERS]) if language in ("c", "cpp") else text
    found: list[Token] = []
    for token in _lexed(text[:MOST_CHARACTERS] + "\n", language):
        last = found[-1].text if found else ""
        if token.text in _NUMBER_TYPES:
            found += [] if last == NUMBER_TYPE else [Token(NUMBER_TYPE, False, *token[2:])]
        elif token.text[0] == last[:1] == '"':  # A lexer gives a literal in pieces.
            found[-1] = found[-1]._replace(text=last + token.text[1:])
        elif token.text not in _QUALIFIERS:
            found.append(token)
    return found


def _as_plain_code(define: re.Match[str]) -> str:
    """A lexer would take the macro for a comment. Later lines keep their numbers."""
    return DEFINE + define[1].replace("\\\n", " ") + "\n" * define[1].count("\n")


def _lexed(text: str, language: str) -> Iterator[Token]:
    line, line_began, at = 1, 0, 0
    pieces: Iterator[tuple[Any, str]] = _lexer(language).get_tokens(text)
    for kind, value in pieces:
        if kind in String and kind not in String.Doc:
            words = value.strip("\"'`")
            yield Token(f'"{words}', False, line, at - line_began)
        elif kind in Number:
            for part in filter(None, re.split("^(-)", value.lower().rstrip("lu"))):
                yield Token(part, False, line, at - line_began)
        elif kind not in Comment and kind not in String:
            is_name = kind in Name or kind in Keyword.Pseudo
            for piece in _PIECE.finditer(value):
                is_word = piece[0].isidentifier()
                yield Token(piece[0], is_name and is_word, line, at + piece.start() - line_began)
        if breaks := value.count("\n"):
            if value.endswith("\n") and kind in Comment:
                yield Token("\n", False, line, 0)
            line, line_began = line + breaks, at + value.rindex("\n") + 1
        at += len(value)
