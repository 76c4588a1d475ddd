"""The one place where findings, and all else that students read, become words."""

import locale
import os
from collections import defaultdict
from functools import cache
from pathlib import Path

from judge.errors import InputError
from judge.finding import Finding, Verdict
from judge.text import one_line
from judge.wording import retold

LANGUAGES = ("en", "zh")


@cache
def catalogue(language: str) -> dict[str, dict[str, str]]:
    """By section and key: the general messages, and those that each kind's folder adds."""
    import tomllib  # An exported checker may run on a Python without it, and brings its words.

    here, sections = Path(__file__).parent, defaultdict[str, dict[str, str]](dict)
    for path in (here / f"{language}.toml", *here.parent.glob(f"kinds/*/messages.{language}.toml")):
        for name, messages in tomllib.loads(path.read_text(encoding="utf-8")).items():
            sections[name] |= messages
    return dict(sections)


def mistake_codes() -> list[str]:
    """What a teacher can put a price on: whatever costs points, and whatever is diagnosed."""
    sections = catalogue("en")
    return sorted({*sections["deduction"], *sections["mistake"]})


class Words:
    def __init__(
        self, language: str = "en", sections: dict[str, dict[str, str]] | None = None
    ) -> None:
        self.language = language
        self._sections = sections or catalogue(language)

    @classmethod
    def chosen(cls, asked: str | None) -> "Words":
        """In the language that was asked for, or else the system's."""
        if asked and asked.lower()[:2] not in LANGUAGES:
            raise InputError(f"messages come in {' and '.join(LANGUAGES)}, and not in {asked!r}")
        # Windows sets none of these variables, and calls its locale "Chinese (Simplified)_China".
        settings = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
        name = asked or next(filter(None, settings), None) or locale.setlocale(locale.LC_CTYPE)
        return cls("zh" if name.lower().startswith(("zh", "chinese")) else "en")

    def has(self, key: str) -> bool:
        section, _, name = key.partition(".")
        return name in self._sections[section]

    def say(self, key: str, /, **values: object) -> str:
        """A key that ends in `-1` is the wording for exactly one, where a language needs it."""
        if values.get("count", values.get("got")) == 1 and self.has(f"{key}-1"):
            key += "-1"
        section, _, name = key.partition(".")
        return self._sections[section][name].format(**values)

    def sentences(self, *said: str) -> str:
        return self.say("word.space").join(said)

    def of_kind(self, section: str, kind: str, **values: object) -> str:
        """From a section that has one message for each kind, and one for all others."""
        return self.say(f"{section}.{kind if self.has(f'{section}.{kind}') else 'other'}", **values)

    def finding(self, finding: Finding, kind: str = "") -> str:
        """`kind` gives the noun for a finding about one of several instances."""
        expected = finding.expected
        if finding.code in ("malformed", "ends-early", "wording"):
            expected = self.say("word.or").join(map(self._expectation, finding.choices))
        got = retold(finding.got) if finding.verdict == Verdict.JE else finding.got
        got = one_line(got, 300) if isinstance(got, str) else got
        if finding.code == "signal" and self.has(f"signal.{got}"):
            got = self.say(f"signal.{got}")
        text = self.say(
            f"finding.{finding.code}",
            line=finding.line,
            step=finding.step,
            place=finding.place,
            rival=finding.rival,
            expected=f"{expected:.10g}" if isinstance(expected, float) else expected,
            got=f"{got:.10g}" if isinstance(got, float) else got,
        )
        if finding.fits:
            text = self.say(f"fits.{finding.fits}", text=text)
        if finding.instance is None:
            return text
        return self.of_kind("instance", kind, number=finding.instance, text=text)

    def _expectation(self, what: str) -> str:
        field, _, value = what[1:-1].partition(":")
        return self.say(f"field.{field}", value=value) if what.startswith("{") else what
