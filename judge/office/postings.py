"""The course as the site sees it. It is read again only when somebody has changed it.

A problem is taken as it is stored. Its folder is never read, so a half-made edit reaches nobody.
"""

from dataclasses import dataclass
from functools import cached_property
from threading import Lock

from judge.course.course import Assignment, Course
from judge.marking.register import Register, read_register
from judge.model import Case
from judge.office.briefs import brief_of
from judge.policy.student_site import Brief
from judge.problems import suite
from judge.problems.secrecy import Secrecy
from judge.store.problems import ProblemShelf


@dataclass(frozen=True)
class Posting:
    assignment: Assignment
    edition: object

    @cached_property
    def brief(self) -> Brief:
        return brief_of(self.assignment.problem, self.assignment.samples)

    @cached_property
    def practice(self) -> tuple[Case, ...]:
        """All that a check runs on."""
        return suite.practice(self.assignment.problem, self.assignment.samples)

    @cached_property
    def secrecy(self) -> Secrecy:
        """For checks, whose cases need not be among the course's."""
        cases = (*self.assignment.cases, *self.practice)
        return Secrecy(self.assignment.problem.rules, cases, self.practice)


class Postings:
    def __init__(self, course: Course) -> None:
        self.course, self._lock = course, Lock()
        self._generation: int | None = None
        self._postings: dict[str, Posting] = {}
        self._registers: dict[str, Register] = {}

    def all(self) -> dict[str, Posting]:
        with self._lock:
            self._catch_up()
            return self._postings

    def register(self, posting: Posting) -> Register:
        with self._lock:
            self._catch_up()
            if (name := posting.assignment.problem.name) not in self._registers:
                self._registers[name] = read_register(self.course, posting.assignment)
            return self._registers[name]

    def _catch_up(self) -> None:
        if (generation := self.course.database.generation()) == self._generation:
            return
        with self.course.database.reading() as connection:
            shelf, known = ProblemShelf(connection), self._postings
            editions = shelf.editions()
            same = {e: known[e] for e in known if known[e].edition == editions.get(e)}
            changed = {e: stored for e in editions if e not in same and (stored := shelf.find(e))}
        new = {e: Posting(self.course.reload(stored), editions[e]) for e, stored in changed.items()}
        self._postings = dict(sorted((same | new).items()))
        self._registers, self._generation = {}, generation
