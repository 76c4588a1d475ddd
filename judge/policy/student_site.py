"""All that the students' site can ask for, and all that it gets.

The site holds a `Seat`, which is one student's, so no view can name another student. And every
result comes as a `StudentReport`.
"""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Literal, Protocol

from msgspec import Struct

from judge.finding import Verdict
from judge.intake.files import Bundle
from judge.policy.policy import Lateness, Penalty
from judge.policy.student_report import StudentReport

Uploads = Sequence[tuple[str, bytes]]
"""Files by name, as they were sent."""


class Brief(Struct, frozen=True, kw_only=True):
    """A problem as its students know it."""

    name: str
    titles: Mapping[str, str]
    statements: Mapping[str, str]
    """By language, in Markdown."""
    starters: Mapping[str, bytes]
    languages: Mapping[str, str]
    """The name of each, by the name that a pasted program in it gets."""


class Attempt(Struct, frozen=True, kw_only=True):
    number: int
    code: str
    """On its receipt. The number can change, if the teacher brings in an earlier attempt."""
    time: datetime | None
    lateness: Lateness
    is_from_site: bool


class Receipt(Struct, frozen=True, kw_only=True):
    attempt: Attempt
    files: Bundle
    program: str | None
    """The file that will be run."""
    trouble: str | None
    """Why none can be."""


class CheckLine(Struct, frozen=True, kw_only=True):
    number: int
    time: datetime
    is_waiting: bool
    verdict: Verdict | None


class Check(Struct, frozen=True, kw_only=True):
    line: CheckLine
    files: Bundle
    report: StudentReport | None


class Terms(Struct, frozen=True, kw_only=True):
    """How one student stands with handing in."""

    due: datetime | None
    late_penalty: Penalty
    late_cap: float
    if_now: Lateness
    """Of a hand-in at this moment."""
    rule: Literal["last", "best"]
    is_excused: bool
    attempts: Sequence[Attempt]
    is_released: bool
    """To the class. Their own report is still withheld if they have handed in since."""
    hides_later_ones: bool
    report: StudentReport | None


class Record(Struct, frozen=True, kw_only=True):
    zone: str | None
    checks: Sequence[CheckLine]
    terms: Terms | None = None
    """None on a student's own machine, where nothing is handed in."""


class Folder(Protocol):
    """One student's work on one problem."""

    @property
    def brief(self) -> Brief: ...

    def record(self) -> Record: ...

    def accepted(self, uploads: Uploads) -> Bundle:
        """Raises InputError if they hold no source, or too much."""

    def start_check(self, files: Bundle) -> int:
        """Gives its number."""

    def check(self, number: int) -> Check | None: ...

    def place_of(self, number: int) -> int | None:
        """How many checks wait before this one; or None, if it waits no longer."""

    def hand_in(self, files: Bundle, arrived: datetime, may_be_late: bool) -> str:
        """Gives the code of its receipt, once it is safely stored.

        Unless it `may_be_late`, it is refused where it would cost points that the student has.
        """

    def receipt(self, code: str) -> Receipt | None: ...


class Seat(Struct, frozen=True):
    student: str
    name: str
    folders: Mapping[str, Folder]
    """Of the problems that are open, by name."""


class Office(Protocol):
    def seat(self, token: str, is_signing_in: bool = False) -> Seat | None:
        """That of the student whose link holds this token."""
