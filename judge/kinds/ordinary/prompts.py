"""The answer of an ordinary problem, among prompts.

The judge does not know which words could be answers here. So an output is read in one way only,
which is the same for every number that could be right, and a guess gains nothing.
"""

import re

from judge.notation.paths import fold, without_prompts

_NUMBER = re.compile(r"[-+]?(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d+)?", re.ASCII)


def answer_part(output: bytes, answer: str) -> bytes:
    """Without prompts; and where the answer holds only numbers, without any words."""
    text = "\n".join(map(without_prompts, fold(output.decode(errors="replace")).split("\n")))
    words = answer.split()
    if words and all(map(_NUMBER.fullmatch, words)):
        text = " ".join(_NUMBER.findall(text))
    return text.encode()
