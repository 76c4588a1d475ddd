"""A kit on a student's own machine, for the Check page of `judge play`. Nothing is stored."""

import secrets
from collections.abc import Callable
from datetime import datetime
from functools import cached_property
from queue import SimpleQueue
from threading import Lock, Thread

from msgspec import structs

from judge.engines.engine import Engine
from judge.errors import InputError
from judge.intake.files import Bundle, submission
from judge.model import Case, Job
from judge.office import briefs
from judge.policy.mark import Mark
from judge.policy.student_report import for_teacher
from judge.policy.student_site import Brief, Check, CheckLine, Record, Seat, Uploads
from judge.selfcheck.checking import Exercise, public_cases, samples_of
from judge.wording import tr


class OwnOffice:
    """It is its own only folder."""

    def __init__(self, exercise: Exercise, token: str, engine: Callable[[], Engine]) -> None:
        self._exercise, self._problem, self._token = exercise, exercise.problem, token
        self._engine, self._lock = engine, Lock()
        self._checks: dict[int, Check] = {}
        self._jobs: SimpleQueue[Job] = SimpleQueue()
        Thread(target=self._work, daemon=True).start()

    def seat(self, token: str, is_signing_in: bool = False) -> Seat | None:
        is_theirs = secrets.compare_digest(token.encode(), self._token.encode())
        return Seat("", "", {self._problem.name: self}) if is_theirs else None

    @cached_property
    def _cases(self) -> tuple[Case, ...]:
        return public_cases(self._exercise)

    @cached_property
    def brief(self) -> Brief:
        return briefs.brief_of(self._problem, samples_of(self._exercise))

    def record(self) -> Record:
        return Record(zone=None, checks=[each.line for each in list(self._checks.values())])

    def accepted(self, uploads: Uploads) -> Bundle:
        return briefs.accepted(uploads, self._problem.rules)

    def start_check(self, files: Bundle) -> int:
        cases, isolation = self._cases, self._engine().isolation
        with self._lock:
            number, now = len(self._checks) + 1, datetime.now().astimezone()
            line = CheckLine(number=number, time=now, is_waiting=True, verdict=None)
            self._checks[number] = Check(line=line, files=files, report=None)
        job = Job(
            ticket=number,
            rules=self._problem.rules,
            submission=submission("you", files),
            cases=cases,
            practice=cases,
            isolation=isolation,
            alone=True,
            explain="diagnose",
        )
        self._jobs.put(job)
        return number

    def _work(self) -> None:
        while job := self._jobs.get():
            [(_, report)], check = self._engine().grade_all([job]), self._checks[job.ticket]
            # All that ran here is the student's own, or public.
            seen = for_teacher(Mark(student="you", problem=self._problem, report=report))
            line = structs.replace(check.line, is_waiting=False, verdict=report.verdict)
            self._checks[job.ticket] = Check(line=line, files=check.files, report=seen)

    def check(self, number: int) -> Check | None:
        return self._checks.get(number)

    def place_of(self, number: int) -> int | None:
        waiting = [each.number for each in self.record().checks if each.is_waiting]
        return waiting.index(number) if number in waiting else None

    def hand_in(self, files: Bundle, arrived: datetime, may_be_late: bool) -> str:
        raise InputError(tr("nothing can be handed in here"))

    def receipt(self, code: str) -> None:
        return None
