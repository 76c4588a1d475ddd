"""A student's source files as text: which ones count, and how they read."""

import importlib.util
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath

from judge.decoding import encoding_of
from judge.languages.catalogue import Language, languages

_LITTER_FOLDERS = re.compile(
    r"\..+|__MACOSX|__pycache__|node_modules|site-packages|venv|CMakeFiles|cmake-build-.*|obj|ipch",
    re.IGNORECASE,
)
_SECOND_SUFFIX = re.compile(r"(?i)(?<=\w)(\.txt)+$")
_COPY_NUMBER = re.compile(r"(?<=[^/])(-\d{1,2}| ?\(\d{1,2}\))+(?=\.\w+$)")

# Comments, then literals. The quote in 1'000 opens nothing. One that is never closed runs to the
# end, so that no source makes the search start over.
_C_LIKE_TOKENS = re.compile(
    r"""(?P<comment>//(?:\\\n|[^\n])*+|/\*.*?(?:\*/|\Z))
    | R"(?P<fence>\w{0,16})\(.*?(?:\)(?P=fence)"|\Z) | \"\"\".*?(?:\"\"\"|\Z) | @"(?:""|[^"])*+"?
    | (?P<plain>"(?:\\.|[^"\\\n])*+"? | (?<![0-9a-fA-F])'(?:\\.|[^'\\\n]){1,8}')""",
    re.VERBOSE | re.DOTALL,
)
_PYTHON_TOKENS = re.compile(
    r"#[^\n]*+|(\"\"\"|''').*?(?:\1|\Z)|(\"|')(?:\\.|(?!\2)[^\\\n])*+\2?", re.DOTALL
)
_HUMAN_WORD = re.compile(rb"[A-Za-z]{0,20}[\x80-\xff][\x30-\xff]*")
_CODING_LINE = re.compile(r"\A((?:[^\n]*\n)??[ \t\f]*#[^\n]*?coding[:=][ \t]*)[-\w.]+")


def is_litter(path: str) -> bool:
    """What an IDE, a build or an archiver leaves beside a student's work."""
    *folders, name = PurePosixPath(path).parts
    return name.startswith((".", "~$")) or any(map(_LITTER_FOLDERS.fullmatch, folders))


def true_name(path: str) -> str:
    """`maze.cpp.txt` is `maze.cpp`, and `MAZE.CPP` is C++."""
    bare = PurePosixPath(_SECOND_SUFFIX.sub("", path) if path.count(".") > 1 else path)
    return str(bare.with_suffix(bare.suffix.lower())) if bare.suffix else path


def without_copy_number(path: str) -> str:
    """Canvas makes `maze-1.h` of a second `maze.h`, and a browser `maze (1).h`."""
    return _COPY_NUMBER.sub("", path)


def is_source(path: str) -> bool:
    suffix = PurePosixPath(true_name(path)).suffix
    known = any(suffix in each.suffixes + each.companions for each in languages().values())
    return known and not is_litter(path)


def encoding_of_code(data: bytes) -> str:
    """By its few words of a human language: its keywords are English in every encoding."""
    return encoding_of(data if b"\0" in data else b" ".join(_HUMAN_WORD.findall(data)))


@dataclass(frozen=True, eq=False)
class Source:
    path: PurePosixPath
    data: bytes
    language: Language

    @cached_property
    def encoding(self) -> str:
        if self.language.family == "python":
            try:
                importlib.util.decode_source(self.data)
            except (SyntaxError, UnicodeError, LookupError):
                pass
            else:
                if b"\0" not in self.data:
                    return "as declared"
        return encoding_of_code(self.data)

    @property
    def is_transcoded(self) -> bool:
        return self.encoding not in ("ascii", "utf-8", "as declared")

    @cached_property
    def text(self) -> str:
        if self.encoding == "as declared":
            return importlib.util.decode_source(self.data)
        text = self.data.decode(self.encoding, errors="replace").removeprefix("\ufeff")
        return text.replace("\r\n", "\n").replace("\r", "\n")

    @cached_property
    def code(self) -> str:
        return blanked(self.text, self.language)

    @property
    def narrow_encoding(self) -> str | None:
        """What this file's strings are in at run time, if not in UTF-8."""
        legacy = self.is_transcoded and not self.encoding.startswith("utf")
        return self.encoding if legacy and self.language.family == "c" else None

    def to_build(self, text: str) -> bytes:
        """What the compiler is given: the original if that will do, or else UTF-8."""
        if text == self.text and not self.is_transcoded:
            return self.data
        if self.language.family == "python":
            text = _CODING_LINE.sub(r"\1utf-8", text)
        if encoding := self.narrow_encoding:
            text = _C_LIKE_TOKENS.sub(lambda token: _with_original_bytes(token, encoding), text)
        return text.encode("utf-8", errors="replace")


def blanked(text: str, language: Language) -> str:
    """Without comments and literals, and with each other character in its place."""
    tokens = _PYTHON_TOKENS if language.family == "python" else _C_LIKE_TOKENS
    return tokens.sub(lambda token: re.sub(r"[^\n]", " ", token[0]), text)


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


def by_true_name(paths: Iterable[str]) -> dict[str, str]:
    """The sources' paths. Of `maze.cpp` and `maze.cpp.txt`, the first is the program."""
    ordered = sorted(filter(is_source, paths), key=lambda path: path == true_name(path))
    return {true_name(path): path for path in ordered}


def sources_in(files: Mapping[str, bytes], language: Language) -> list[Source]:
    named = {PurePosixPath(name): files[path] for name, path in by_true_name(files).items()}
    wanted = language.suffixes + language.companions
    return [Source(path, named[path], language) for path in sorted(named) if path.suffix in wanted]
