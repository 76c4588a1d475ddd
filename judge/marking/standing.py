"""Where a class stands on one problem: marks derived from results and decisions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from judge.course.course import Assignment, Course
from judge.errors import InputError
from judge.marking.register import Register, Student, in_no_known_order, read_register
from judge.model import Report, Status
from judge.policy.mark import Mark
from judge.policy.policy import Policy
from judge.problems import folders
from judge.problems.problem import Problem
from judge.store.hand_ins import HandIn
from judge.store.problems import ProblemShelf, Revision
from judge.store.results import Result, ResultShelf
from judge.wording import english, tr

_MISSING = Report(status=Status.MISSING, reason=english("nothing was handed in"))
_UNORDERED = Report(
    status=Status.AMBIGUOUS,
    reason=english("it is not known which attempt is the last; pick one with --attempt"),
)
_WAITING = Report(status=Status.WAITING, reason=english("not graded yet"))


@dataclass(frozen=True)
class Standing:
    assignment: Assignment
    register: Register
    results: Mapping[int, Result]
    """By hand-in."""
    revisions: Mapping[int, Revision]
    known: Mapping[str, Mark] = field(default_factory=dict)
    """Marks that need not be worked out again."""

    @cached_property
    def marks(self) -> dict[str, Mark]:
        students = self.register.students
        return {id: self.known.get(id) or self.mark_of(each) for id, each in students.items()}

    @property
    def lost_to_presentation(self) -> int:
        """How many get nothing for PE by a line in `problem.toml`, as release 1's copies have."""
        problem, policy = self.assignment.problem, self.assignment.policy
        is_open = problem.pe_credit == 0 and policy.pe_credit is None
        is_open &= problem.by_proof and not problem.strict
        return sum(mark.lost_to_presentation for mark in self.marks.values()) if is_open else 0

    def with_results(self, newer: Mapping[int, Result]) -> "Standing":
        """Only the marks that these results touch are worked out again."""
        known = {
            id: self.marks[id]
            for id, student in self.register.students.items()
            if not any(hand_in.id in newer for hand_in in student.hand_ins)
        }
        return replace(self, results={**self.results, **newer}, known=known)

    def under(self, policy: Policy) -> "Standing":
        """The standing as it would be with another policy."""
        if policy == self.assignment.policy:
            return self
        return replace(self, assignment=replace(self.assignment, policy=policy), known={})

    def mark_of(self, student: Student) -> Mark:
        """The mark of the student's attempt that counts."""
        policy, attempts = self.assignment.policy, self.attempts_of(student)
        if not attempts:
            return self._mark(student, None)
        pairs = list(zip(student.hand_ins, attempts, strict=True))
        chosen = [mark for each, mark in pairs if each.id == student.terms.pick.hand_in]
        # A report or another problem's files, handed in later, are no attempt at this one.
        serious = (
            chosen or [mark for each, mark in pairs if student.picked(each, policy)] or attempts
        )
        if policy.attempts == "last":
            last = [student.hand_in_of(mark) for mark in serious[-2:]]
            if last[1:] and (in_no_known_order(*last) or _may_mislead(student, serious[-2:])):
                return replace(serious[-1], report=_UNORDERED, result_id=None)
            return serious[-1]
        # The best is not known while a fault of ours leaves one without a score.
        unknown = [mark for mark in serious if mark.report.status.is_unsettled]
        return (unknown or sorted(serious, key=_merit))[-1]

    def attempts_of(self, student: Student) -> list[Mark]:
        return [self._mark(student, hand_in) for hand_in in student.hand_ins]

    def result_of(self, student: Student, hand_in: HandIn) -> Result | None:
        """The stored result, unless it was made from other files than are now picked."""
        result = self.results.get(hand_in.id)
        picked = student.picked(hand_in, self.assignment.policy)
        return result if result and result.picked == picked else None

    def _mark(self, student: Student, hand_in: HandIn | None) -> Mark:
        if hand_in is None:
            return Mark(
                student=student.id,
                name=student.person.name,
                problem=self.assignment.problem,
                report=_MISSING,
                override=student.terms.override,
                excused=student.excused,
            )
        return self.mark_for(student, hand_in, self.result_of(student, hand_in))

    def mark_for(self, student: Student, hand_in: HandIn, result: Result | None) -> Mark:
        policy, time = self.assignment.policy, student.time_of(hand_in)
        return Mark(
            student=student.id,
            name=student.person.name,
            problem=self._problems[result.revision_id] if result else self.assignment.problem,
            report=result.report if result else _WAITING,
            revision=self.revisions[result.revision_id].number if result else None,
            result_id=result.id if result else None,
            out_of_date=bool(result and self.is_out_of_date(result)),
            attempt=student.hand_ins.index(hand_in) + 1,
            attempts=len(student.hand_ins),
            choice="picked" if hand_in.id == student.terms.pick.hand_in else policy.attempts,
            handed_in=time,
            due=policy.due(student.terms.until),
            lateness=student.lateness(hand_in, policy),
            override=student.terms.override,
            excused=student.excused,
        )

    def is_out_of_date(self, result: Result) -> bool:
        ran = [(each.case, each.case_key, each.group) for each in result.report.outcomes]
        lacks_merit = any(each.merit is None for each in result.report.outcomes[:1])
        if lacks_merit and self.assignment.problem.by_proof:
            return True
        return bool(ran and ran != self._cases) or result.revision_id not in self._current

    @cached_property
    def _cases(self) -> list[tuple[str, str, str]]:
        return [(case.name, case.key, case.group) for case in self.assignment.cases]

    @cached_property
    def _problems(self) -> dict[int, Problem]:
        applied = self.assignment.policy.applied_to
        return {id: applied(revision.problem) for id, revision in self.revisions.items()}

    @cached_property
    def _current(self) -> set[int]:
        """The revisions that differ from the latest in nothing that moves a mark."""
        now = self.assignment.problem
        return {
            id
            for id, then in self._problems.items()
            if (then.rules, then.groups, then.scheme) == (now.rules, now.groups, now.scheme)
        }


def _may_mislead(student: Student, last_two: Sequence[Mark]) -> bool:
    """A student who hands in the same on the site and in the LMS raises no question."""
    before, after = (student.hand_in_of(mark) for mark in last_two)
    differ = last_two[0].earned != last_two[1].earned
    is_settled = not any(mark.report.status.is_unsettled for mark in last_two)
    return differ and is_settled and student.may_be_older(after, before)


def _merit(mark: Mark) -> float:
    return -1 if mark.earned is None else mark.earned


def read_standing(
    course: Course, assignment: Assignment, earlier: Standing | None = None
) -> Standing:
    """The class's marks. Given an earlier standing, it reads and scores only what has changed."""
    register, known = read_register(course, assignment), earlier.results if earlier else {}
    with course.database.reading() as connection:
        newer = ResultShelf(connection, assignment.stored).applied(known.values())
        revisions = ProblemShelf(connection).revisions(assignment.stored)
    if earlier and (earlier.assignment, earlier.register, earlier.revisions) == (
        assignment,
        register,
        revisions,
    ):
        return earlier.with_results(newer) if newer else earlier
    return Standing(assignment, register, {**known, **newer}, revisions)


def graded_standing(course: Course, reference: str) -> Standing:
    """The class's marks, or an error if nothing has been graded yet."""
    course.refuse_a_subfolder()
    if course.has(reference):
        standing = read_standing(course, course.open(reference))
        if standing.register.hand_ins:
            return standing
    else:
        course.peek(reference)  # It may be a typo, which has a better message.
    where = (
        "yet" if course.path.exists() else tr("yet, and no {path}", path=folders.shown(course.path))
    )
    raise InputError(
        tr(
            "there are no results for {reference} {where}; run `judge grade` first",
            reference=reference,
            where=where,
        )
    )
