"""Users' bytes to text."""

import os

# Left to itself, chardet misses short GBK files; among these few it is reliable.
DEFAULT_ENCODINGS = "ascii,utf-8,utf-8-sig,utf-16,utf-16-le,utf-16-be,gb18030,big5,cp1252"


def encodings() -> list[str]:
    return os.environ.get("JUDGE_ENCODINGS", DEFAULT_ENCODINGS).split(",")


def encoding_of(data: bytes) -> str:
    import chardet  # Slow to load, and most commands decode nothing.

    guess = chardet.detect(
        data, include_encodings=encodings(), max_bytes=len(data) + 1, compat_names=False
    )
    return guess["encoding"] or "utf-8"  # None is for what is no text at all.


def decode(data: bytes) -> str:
    return data.decode(encoding_of(data), errors="replace")
