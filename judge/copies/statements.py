"""Tokens as nested statements, so that those which do nothing can be left out.

It needs no grammar, and so reads a program that does not compile as well as one that does.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass, field
from functools import cached_property

from judge.copies.tokens import Token

_ENDED_BY_LINES = ("python", "go", "javascript")
_IMPORTS = frozenset(["import", "from", "using", "package", "use"])
_CONTROL = {
    *("if", "elif", "else", "switch", "match", "case", "try", "catch"),
    *("for", "foreach", "while", "do", "loop"),
}
_NAMING = frozenset(["def", "class", "struct", "enum", "record"])
_NEVER = {(word, value) for word in ("if", "while") for value in ("false", "False", "0")}
_DEEPEST, _MOST_ROUNDS = 50, 10


@dataclass(eq=False)
class Statement:
    tokens: list[Token] = field(default_factory=list)
    body: list["Statement"] = field(default_factory=list)
    had_body: bool = False

    def walk(self) -> Iterator["Statement"]:
        yield self
        for each in self.body:
            yield from each.walk()

    @cached_property
    def subject(self) -> str | None:
        """The one name that it defines or changes, if that is all it does."""
        texts = [each.text for each in self.tokens]
        if not texts or texts[0] in _CONTROL or texts[0] == "return":
            return None
        if texts[0] in _NAMING:
            return texts[1] if texts[1:] else None
        head = self.tokens[: next((at for at, e in enumerate(texts) if e in ("=", "(")), None)]
        is_call = texts[len(head) :][:1] == ["("] and not self.had_body
        words = _outside_brackets(head)
        marks = {each.text for each in words if not each.text.isidentifier()}
        names = [each.text for each in words if each.is_name]
        if not names or marks & {".", ","} or "<<" in "".join(texts) or ">>" in "".join(texts[:4]):
            return None
        return None if is_call and len(words) < 2 else names[-1]


def _outside_brackets(tokens: Sequence[Token]) -> list[Token]:
    """Without sizes, indices and a type's arguments."""
    kept, depth = [], 0
    for token in tokens:
        depth += token.text in "[<"
        kept += [] if depth else [token]
        depth -= depth > 0 and token.text in "]>"
    return kept


def statements_of(tokens: Sequence[Token], language: str) -> list[Statement]:
    return _by_indents(tokens) if language == "python" else _by_braces(tokens, language)


def _by_braces(tokens: Sequence[Token], language: str) -> list[Statement]:
    """Braces that hold values, as in `= {1, 0}`, open no block."""
    open_blocks, current, depth = [Statement()], Statement(), 0
    for token in tokens:
        text, last = token.text, current.tokens[-1].text if current.tokens else ""
        if not depth and text not in "{;\n" and _is_a_whole_head(current.tokens):
            open_blocks[-1].body.append(current)  # Its braces are left out.
            current = Statement()
        ends = text == ";" or text == "\n" and language in _ENDED_BY_LINES and last not in ",=+&|"
        if depth or not (ends or text in "{}") or text == "{" and last in ("=", "]", "return"):
            depth = max(depth + (text in "([{") - (text in ")]}"), 0)
            current.tokens += [] if text == "\n" else [token]
            continue
        current.had_body = text == "{"
        open_blocks[-1].body += [current] if current.tokens or current.had_body else []
        if text == "{" and len(open_blocks) < _DEEPEST:
            open_blocks.append(current)
        elif text == "}" and open_blocks[1:]:
            open_blocks.pop()
        current = Statement()
    return [*open_blocks[0].body, current]


def _is_a_whole_head(tokens: Sequence[Token]) -> bool:
    if not tokens or tokens[0].text not in _CONTROL:
        return False
    return (
        tokens[-1].text == "else"
        or len(tokens) > 2
        and (tokens[1].text, tokens[-1].text) == ("(", ")")
    )


def _by_indents(tokens: Sequence[Token]) -> list[Statement]:
    open_blocks, line, depth = [(-1, Statement())], list[Token](), 0
    for token in tokens:
        depth = max(depth + (token.text in "([{") - (token.text in ")]}"), 0)
        if token.text != "\n":
            line.append(token)
        elif line and not depth and line[-1].text != "\\":
            while open_blocks[-1][0] >= line[0].column:
                open_blocks.pop()
            statement = Statement(line, had_body=line[-1].text == ":")
            open_blocks[-1][1].body.append(statement)
            if statement.had_body and len(open_blocks) < _DEEPEST:
                open_blocks.append((line[0].column, statement))
            line = []
    return [*open_blocks[0][1].body, Statement(line)]


def drop_the_dead(files: Iterable[list[Statement]], entries: Set[str]) -> None:
    """In place: imports, branches that never run, and all that serves only a name that is not used.

    `entries` are called from outside.
    """
    whole = [Statement(body=each) for each in files]
    for _ in range(_MOST_ROUNDS):
        uses = Counter(name for each in whole for name in _uses(each, frozenset()))
        if not sum(_prune(each, uses.keys() | entries, entries) for each in whole):
            return


def _uses(statement: Statement, within: frozenset[str | None]) -> Iterator[str]:
    """What a name's own definition says of it is no use of it."""
    within |= {statement.subject}
    yield from (e.text for e in statement.tokens if e.is_name and e.text not in within)
    for each in statement.body:
        yield from _uses(each, within)


def _prune(block: Statement, used: Set[str], entries: Set[str]) -> int:
    """Gives how many it has dropped."""
    dropped = sum(_prune(each, used, entries) for each in block.body)
    alive = [each for each in block.body if not _is_dead(each, used, entries)]
    dropped, block.body[:] = dropped + len(block.body) - len(alive), alive
    return dropped


def _is_dead(statement: Statement, used: Set[str], entries: Set[str]) -> bool:
    words = tuple(each.text for each in statement.tokens if each.text not in "():")
    if not words:
        return not statement.body
    if words[0] in _IMPORTS or words in _NEVER or words == ("pass",):
        return True
    if words[0] in _CONTROL:
        return statement.had_body and not statement.body
    is_unused = statement.subject is not None and statement.subject not in used
    is_called_for_it = (statement.subject or "").startswith("__") or "operator" in words
    return (
        is_unused
        and not is_called_for_it
        and entries.isdisjoint(e.text for each in statement.walk() for e in each.tokens)
    )
