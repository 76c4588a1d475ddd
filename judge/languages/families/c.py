"""C and C++: files include each other, and all that are not included are linked."""

import re
from collections.abc import Sequence
from functools import cached_property

from judge.languages.families.source import Source
from judge.wording import english

VOID_MAIN = english("gave void main an exit status of 0")

_DIRECTIVE = re.compile(r"^\s*#\s*(\w+)\s*(!?)\s*(?:defined\b[\s(]*)?(\w*)")
_VOID_MAIN = re.compile(r"\bvoid\s+(main)\s*\(([^;{}]{0,200})\)\s*\{")


class CSource(Source):
    @cached_property
    def _included_names(self) -> set[str]:
        quoted = re.findall(r'(?m)^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)', self.text)
        return {re.split(r"[/\\]", name)[-1].lower() for name in quoted}

    @cached_property
    def live_code(self) -> str:
        """Only a plain test of one name is followed. That is how a `freopen` is switched off."""
        defined, lines, branches = {"ONLINE_JUDGE", "__GNUC__", "__linux__", "1"}, [], [True]
        for line in self.code.split("\n"):
            word, negated, name = (_DIRECTIVE.findall(line) or [("", "", "")])[0]
            if word in ("if", "ifdef", "ifndef"):
                branches.append((name in defined) != (word == "ifndef" or bool(negated)))
            elif word in ("else", "elif", "endif") and branches[1:]:
                was_taken = branches.pop()
                branches += [] if word == "endif" else [not was_taken]
            elif word == "define" and all(branches):
                defined.add(name)
            lines.append(line if all(branches) else " " * len(line))
        return "\n".join(lines)

    def includes(self, others: Sequence[Source]) -> list[Source]:
        return [e for e in others if e.path.name.lower() in self._included_names and e != self]

    uses = includes

    def compiled(self, used: list[Source], helpers: list[Source]) -> list[Source]:
        included = {other for each in helpers for other in each.includes(helpers)}
        units = (*self.language.suffixes, ".c")
        return [e for e in helpers if e == self or e.path.suffix in units and e not in included]

    def mended(self, text: str) -> tuple[str, str | None]:
        """`void main` is wrapped, since C would exit with junk."""
        if not (main := _VOID_MAIN.search(self.blanked(text))):
            return text, None
        arguments = "argc, argv" if "," in main[2] else ""
        renamed = text[: main.start(1)] + "judge_main" + text[main.end(1) :]
        wrapper = f"int main(signed argc, char **argv) {{ judge_main({arguments}); return 0; }}"
        return f"{renamed}\n#undef int\n{wrapper}\n", VOID_MAIN

    @property
    def narrow_encoding(self) -> str | None:
        return self.encoding if self.is_transcoded and not self.encoding.startswith("utf") else None

    def for_utf8(self, text: str) -> str:
        if encoding := self.narrow_encoding:
            return self.tokens.sub(lambda token: _with_original_bytes(token, encoding), text)
        return text


def _with_original_bytes(token: re.Match[str], encoding: str) -> str:
    """A C program may count on the size of a string, so its bytes must survive transcoding."""
    is_wide = token.string[token.start() - 1 : token.start()] in ("L", "u", "U", "8")
    in_include = (
        token.string[max(token.start() - 12, 0) : token.start()].rstrip().endswith("include")
    )
    if not token["plain"] or is_wide or in_include:
        return token[0]

    def escaped(character: re.Match[str]) -> str:
        return "".join(f"\\{byte:03o}" for byte in character[0].encode(encoding, errors="replace"))

    return re.sub(r"[^\0-\x7f]", escaped, token[0])
