"""How often one student may do each thing."""

import math
import time
from collections import defaultdict, deque
from threading import Lock
from typing import Literal

from flask import current_app, g
from werkzeug.exceptions import TooManyRequests

from judge.wording import tr

Deed = Literal["request", "check", "hand-in"]

PER_MINUTE: dict[Deed, int] = {"request": 600, "check": 12, "hand-in": 12}
"""Each is counted apart, so that nothing else can stop a student from handing in."""


class Pace:
    def __init__(self) -> None:
        self._times: dict[tuple[str, Deed], deque[float]] = defaultdict(deque)
        self._lock = Lock()

    def wait_for(self, student: str, deed: Deed, now: float) -> float:
        """The seconds until it is allowed. At 0 it is, and has been counted."""
        with self._lock:
            times = self._times[student, deed]
            while times and times[0] <= now - 60:
                times.popleft()
            if len(times) >= PER_MINUTE[deed]:
                return times[0] + 60 - now
            times.append(now)
            return 0


def count(deed: Deed) -> None:
    pace: Pace | None = current_app.extensions["pace"]
    if pace and (wait := math.ceil(pace.wait_for(g.seat.student, deed, time.monotonic()))):
        refusal = tr(
            "That is more than {most} in a minute, so it was not taken. Try again in {wait} s.",
            most=PER_MINUTE[deed],
            wait=wait,
        )
        raise TooManyRequests(refusal, retry_after=wait)
