"""What a teacher has decided. Decisions are only ever added, so that they are their own log."""

from collections.abc import Iterable
from datetime import datetime

import msgspec
from msgspec import Struct

from judge.intake.people import Person
from judge.policy.policy import Policy


class SetPolicy(Struct, frozen=True, tag="policy"):
    policy: Policy


class SetScore(Struct, frozen=True, tag="score"):
    points: float | None
    """None takes back every override."""


class AddPoints(Struct, frozen=True, tag="add"):
    points: float


class Extend(Struct, frozen=True, tag="extend"):
    until: datetime | None


class Excuse(Struct, frozen=True, tag="excuse"):
    excused: bool


class Pick(Struct, frozen=True, tag="pick"):
    files: tuple[str, ...] = ()
    hand_in: int | None = None
    attempt: int | None = None
    """The hand-in's number at the time, for the log."""


class SetTime(Struct, frozen=True, tag="time"):
    hand_in: int
    time: datetime


class Link(Struct, frozen=True, tag="link"):
    """The sender is this student, or their team; or, with None, nobody on the roster."""

    student: Person | None
    teammates: tuple[Person, ...] = ()

    @property
    def people(self) -> tuple[Person, ...]:
        return (self.student, *self.teammates) if self.student else ()


class Withdraw(Struct, frozen=True, tag="withdraw"):
    download: str
    hand_ins: int


Action = SetPolicy | SetScore | AddPoints | Extend | Excuse | Pick | SetTime | Link | Withdraw


class Decision(Struct, frozen=True, kw_only=True):
    action: Action
    student: Person | None = None
    """As the roster had them, so that they can be found on a later one."""
    sender: int | None = None
    """For a student who is on no roster."""
    reason: str = ""
    author: str = ""
    made_at: str = ""


class Override(Struct, frozen=True):
    score: float | None = None
    added: float = 0
    reason: str = ""

    def applied_to(self, earned: float | None) -> float | None:
        base = earned if self.score is None else self.score
        return None if base is None else round(min(max(base + self.added, 0), 100), 2)


class Terms(Struct, frozen=True, kw_only=True):
    """Where one student's decisions have left them."""

    override: Override | None = None
    until: datetime | None = None
    excused: bool | None = None
    pick: Pick = Pick()
    times: dict[int, datetime] = {}
    """By hand-in."""


def terms_from(decisions: Iterable[Decision]) -> Terms:
    terms = Terms()
    for decision in decisions:
        terms = msgspec.structs.replace(terms, **_changes(terms, decision))
    return terms


def _changes(terms: Terms, decision: Decision) -> dict[str, object]:
    match decision.action:
        case SetScore(points):
            return {"override": None if points is None else Override(points, 0, decision.reason)}
        case AddPoints(points):
            before = terms.override or Override()
            reasons = "; ".join(filter(None, (before.reason, decision.reason)))
            return {"override": Override(before.score, before.added + points, reasons)}
        case Extend(until):
            return {"until": until}
        case Excuse(excused):
            return {"excused": excused}
        case Pick() as pick:
            return {"pick": pick}
        case SetTime(hand_in, time):
            return {"times": terms.times | {hand_in: time}}
    return {}
