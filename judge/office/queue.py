"""Running the checks and grading the hand-ins that have come through the site.

The queue is the database: whatever has no result is waiting, so a kill loses no work.
"""

import time
import traceback
from collections.abc import Callable, Iterable, Mapping, Set
from threading import Event, Lock, Thread

from filelock import Timeout

from judge.course.course import Notify
from judge.engines.engine import Engine, SharedEngine
from judge.errors import InputError, JudgeFault
from judge.intake.files import submission
from judge.marking import class_grading
from judge.model import Job
from judge.office.postings import Posting, Postings
from judge.store.checks import CheckShelf, Waiting, waiting_checks, waiting_hand_ins
from judge.store.results import ResultShelf
from judge.wording import tr

_LOOK_SECONDS, _REST_SECONDS = 1, 5
_RESERVED_SECONDS = 300
"""For so long after a check, hand-ins leave one slot free for the next."""


def next_up(
    waiting: Iterable[Waiting], running: Set[Waiting], served: Mapping[str, float]
) -> Waiting | None:
    """A student has one of each sort running at most, and whoever was served longest ago is next.

    So however many one student sends, another waits for one of them at most.
    """
    busy = {(each.student, each.is_check) for each in running}
    free = (each for each in waiting if (each.student, each.is_check) not in busy)
    return min(free, key=lambda each: served.get(each.student, 0), default=None)


class Queue:
    def __init__(
        self, postings: Postings, engine: Callable[[], SharedEngine], notify: Notify
    ) -> None:
        """`engine` may raise for a while, as when no worker is up. The work then waits."""
        self._postings, self._course = postings, postings.course
        self._engine, self._notify = engine, notify
        self._lock, self._news = Lock(), Event()
        self._sole_grader = class_grading.grading_lock(self._course)
        self._running: set[Waiting] = set()
        self._served: dict[str, float] = {}
        self._resting: dict[Waiting, float] = {}
        """Until when each that met a fault of ours is passed over, so that it blocks no other."""
        self._reserved_until, self._last_complaint = 0.0, ""

    def start(self) -> None:
        Thread(target=self._keep_going, daemon=True).start()

    def wake(self) -> None:
        self._news.set()

    def place_of(self, check: int) -> int | None:
        with self._course.database.reading() as connection:
            waiting = waiting_checks(connection)
        with self._lock:
            waiting.sort(key=lambda e: (e not in self._running, self._served.get(e.student, 0)))
            places = {each.id: place for place, each in enumerate(waiting)}
            is_running = any(each.is_check and each.id == check for each in self._running)
        return 0 if is_running and check in places else places.get(check)

    def _keep_going(self) -> None:
        while True:
            self._news.clear()
            try:
                self.fill()
            except Exception as error:
                self._complain(error)
                time.sleep(_REST_SECONDS)
            self._news.wait(_LOOK_SECONDS)

    def fill(self) -> bool:
        """Starts what can start, and tells whether any runs. Checks go first: students wait."""
        width = (engine := self._engine()).width
        while len(self._running) < width:
            if not (work := self._next_check() or self._next_hand_in(width)):
                break
            with self._lock:
                self._running.add(work)
                self._served[work.student] = time.monotonic()
            Thread(target=self._run, args=(work, engine), daemon=True).start()
        return bool(self._running)

    def _first_of(self, waiting: Iterable[Waiting]) -> Waiting | None:
        now = time.monotonic()
        with self._lock:
            rested = (each for each in waiting if self._resting.get(each, 0) < now)
            return next_up(rested, self._running, self._served)

    def _next_check(self) -> Waiting | None:
        with self._course.database.reading() as connection:
            waiting = waiting_checks(connection)
        if work := self._first_of(waiting):
            self._reserved_until = time.monotonic() + _RESERVED_SECONDS
        return work

    def _next_hand_in(self, width: int) -> Waiting | None:
        """None while a command or the dashboard grades, which takes these hand-ins too."""
        room = max(width - (time.monotonic() < self._reserved_until), 1)
        with self._lock:
            if sum(not each.is_check for each in self._running) >= room:
                return None
        with self._course.database.reading() as connection:
            waiting = waiting_hand_ins(connection)
        if work := self._first_of(waiting):
            try:
                with self._lock:
                    self._sole_grader.acquire(blocking=False)
            except Timeout:
                return None
        return work

    def _run(self, work: Waiting, engine: Engine) -> None:
        try:
            posting = self._postings.all()[work.problem]
            (self._check if work.is_check else self._grade)(posting, work.id, engine)
        except Exception as error:
            self._complain(error)
            self._resting[work] = time.monotonic() + _REST_SECONDS
        with self._lock:
            self._running.remove(work)
            if not work.is_check:
                self._sole_grader.release()
        self.wake()

    def _check(self, posting: Posting, id: int, engine: Engine) -> None:
        assignment = posting.assignment
        with self._course.database.reading() as connection:
            shelf = CheckShelf(connection, assignment.stored)
            if not (files := shelf.files(id)) or shelf.report(id):
                return
        job = Job(
            rules=assignment.problem.rules,
            submission=submission("a check", files),
            cases=posting.practice,
            practice=posting.practice,
            explain="diagnose",
            isolation=engine.isolation,
            secrets=class_grading.secret_paths(self._course, assignment),
        )
        for _, report in engine.grade_all([job]):
            with self._course.database.writing() as connection:
                CheckShelf(connection, assignment.stored).finish(id, report)

    def _grade(self, posting: Posting, id: int, engine: Engine) -> None:
        course, assignment = self._course, posting.assignment
        if not assignment.cases:
            raise InputError(tr("{name} has no cases", name=assignment.problem.name))
        with course.database.reading() as connection:
            if ResultShelf(connection, assignment.stored).history([id]):
                return
        pairs = self._postings.register(posting).to_grade()
        tasks = [class_grading.Task(who, each, None) for who, each in pairs if each.id == id]
        for task, report in class_grading.run_tasks(
            course, assignment, tasks, engine, explains=True
        ):
            class_grading.store(course, assignment, task, report, applied=True)
            if report.status.is_unsettled:
                self._notify(f"{assignment.problem.name}: {task.outcome(report)}: {report.reason}")

    def _complain(self, error: Exception) -> None:
        is_foreseen = isinstance(error, InputError | JudgeFault)
        said = str(error) if is_foreseen else "".join(traceback.format_exception(error))
        if said != self._last_complaint:
            self._notify(f"Hand-ins are still taken, but grading waits: {said}")
        self._last_complaint = said
