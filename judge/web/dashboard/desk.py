"""What the dashboard keeps between requests: the course, and its background work."""

import traceback
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from threading import Lock, Thread

from flask import abort, current_app, flash, g, has_request_context

from judge.authoring.audit import Audit
from judge.course.course import Assignment, Course, Notify
from judge.engines.engine import Engine
from judge.errors import InputError, JudgeFault
from judge.marking import class_grading, explaining, regrade
from judge.marking.class_grading import ClassProgress
from judge.marking.copies import Leads
from judge.marking.receiving import Receipt
from judge.marking.standing import Standing, read_standing
from judge.model import Isolation, Status
from judge.policy.decisions import SetPolicy
from judge.reports import advice
from judge.web.dashboard.tray import Tray
from judge.web.replies import sentence
from judge.wording import english, tr

Work = Callable[[Course, Assignment, Engine, ClassProgress], object]


@dataclass
class Step:
    """Slow work, as far as it has come. Only its own thread changes it."""

    title: str = ""
    done: int = 0
    total: int | None = None
    latest: str = ""

    def advance(self, latest: str, total: int | None) -> None:
        self.done, self.total, self.latest = self.done + 1, total, latest or self.latest


@dataclass
class Activity(Step):
    """A grading or a regrade."""

    is_regrade: bool = False
    running: bool = True
    error: str | None = None
    notes: list[str] = field(default_factory=list)


class Desk:
    def __init__(
        self,
        path: Path,
        engine: Callable[[Notify], Engine],
        level: Callable[[], Isolation],
        notify: Notify,
    ) -> None:
        """`engine`, and `level` for a replay, raise where strangers' programs may not be run."""
        self.course = Course(path, self._tell)
        self.engine = partial(engine, self._tell)
        self.level = level
        self.activities: dict[str, Activity] = {}
        self.reviews: dict[str, Receipt] = {}
        """The last download of each problem, for saying what it has changed."""
        self.steps: dict[str, Step] = {}
        """By the id of the form that waits for each."""
        self.audits: dict[str, Audit] = {}
        self.leads: dict[str, tuple[str, Leads]] = {}
        """Each problem's last search for copies, with a stamp of the class as it then was."""
        self.links: dict[str, bytes] = {}
        """Files of students' links, by the ticket of their form. They must never reach a disk."""
        self.tray = Tray(self.course.path)
        self._notify = notify
        self._standings: dict[str, Standing] = {}
        self._reading = Lock()
        self.unexplained: dict[str, Engine] = {}
        """The problems whose failures are to be explained, whenever nothing is to be graded."""
        self._queue: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._current: Activity | None = None
        # A daemon, since all that it has done is stored, and the next start goes on from there.
        Thread(target=self._work, daemon=True).start()

    def _tell(self, note: str) -> None:
        if has_request_context() and "notes" in g:
            g.notes.append(note)
        elif has_request_context():
            flash(note[:300])  # It travels in a cookie.
        elif self._current:
            self._current.notes.append(note)
        else:
            self._notify(note)

    def require_problem(self, name: str) -> None:
        if name not in self.course.stored_names():  # Or else it could be a path.
            abort(404, tr("The course has no problem of that name."))

    def assignment(self, name: str) -> Assignment:
        self.require_problem(name)
        return self.course.open(name)

    def standing(self, name: str) -> Standing:
        assignment = self.assignment(name)
        with self._reading:
            self._standings[name] = read_standing(
                self.course, assignment, self._standings.get(name)
            )
            return self._standings[name]

    def review(self, now: Standing) -> list[str]:
        """What the last download has changed, until the teacher decides something else."""
        receipt = self.reviews.get(now.assignment.problem.name)
        if not receipt or receipt.assignment != now.assignment:
            return []
        before = receipt.before.register
        is_alone = before.roster == now.register.roster and all(
            isinstance(each.action, SetPolicy)
            for each in now.register.decisions[len(before.decisions) :]
        )
        return list(advice.about_download(receipt, now)) if is_alone else []

    def start(self, name: str, is_regrade: bool = False) -> None:
        engine = self.engine()
        self.activities[name] = Activity(is_regrade=is_regrade)
        self._queue.put(partial(self._grade, name, self.activities[name], engine))

    def explain(self, name: str) -> None:
        self.unexplained[name] = self.engine()
        self._queue.put(lambda: None)

    def resume(self) -> None:
        """Go on with what a stopped server, or a stopped command, left undone."""
        for assignment in self.course.assignments():
            name = assignment.problem.name
            standing = self._standings[name] = read_standing(self.course, assignment)
            proposal = regrade.read_proposal(self.course, standing)
            attempts = (
                m for s in standing.register.students.values() for m in standing.attempts_of(s)
            )
            try:
                if any(mark.report.status == Status.WAITING for mark in attempts):
                    self.start(name)
                    self._notify(f"Going on with the grading of {name}.")
                elif proposal.results and not proposal.is_complete:
                    self.start(name, is_regrade=True)
                    self._notify(f"Going on with the regrade of {name}.")
                elif explaining.unexplained(standing):
                    self.explain(name)
            except InputError as error:
                self._notify(f"{name} is not fully graded, and {error}")

    def _work(self) -> None:
        while True:
            if self.unexplained and self._queue.empty():
                self._explain(next(iter(self.unexplained)))
            else:
                self._queue.get()()

    def _grade(self, name: str, activity: Activity, engine: Engine) -> None:
        self._current = activity
        work: Work = regrade.propose if activity.is_regrade else class_grading.grade_waiting
        try:
            work(self.course, self.course.open_with_cases(name), engine, activity.advance)
            self.unexplained[name] = engine
        except (InputError, JudgeFault, OSError) as error:
            activity.error = str(error)
        except Exception:  # The next grading must still find this thread alive.
            self._notify(traceback.format_exc())
            activity.error = english(
                "this is a bug in the judge; the server's terminal has the details"
            )
        self._current, activity.running = None, False

    def _explain(self, name: str) -> None:
        """It gives way to any other work, and is then taken up again."""
        try:
            assignment, engine = self.course.open(name), self.unexplained[name]
            with closing(explaining.explain_waiting(self.course, assignment, engine)) as steps:
                all(self._queue.empty() for _ in steps)
        except Exception as error:
            self._notify(f"Not every failure in {name} is explained: {error}")
        if self._queue.empty():
            del self.unexplained[name]


def desk() -> Desk:
    ours: Desk = current_app.extensions["desk"]
    return ours


def readable_standings() -> list[Standing]:
    """A problem whose folder has a mistake is named, and keeps no other from being shown."""
    standings = []
    for name in desk().course.stored_names():
        try:
            standings.append(desk().standing(name))
        except InputError as error:
            flash(sentence(error)[:900], "error")
    return standings
