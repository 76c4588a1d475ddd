"""Bringing marks up to date: first as a proposal, and then on the teacher's word."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

import msgspec

from judge.course.course import Assignment, Course
from judge.engines.engine import Engine
from judge.errors import InputError
from judge.finding import Verdict
from judge.marking.class_grading import ClassProgress, Task, run_tasks, sole_grader, store
from judge.marking.register import Student
from judge.marking.standing import Standing, read_standing
from judge.model import Report, Status, digest
from judge.policy.decisions import Decision, SetPolicy
from judge.policy.mark import Mark
from judge.store.records import DecisionShelf
from judge.store.results import Result, ResultShelf
from judge.wording import english, tr


@dataclass(frozen=True)
class CaseChange:
    case: str
    before: Verdict | None
    """None for a new case, as `after` is for a removed one."""
    after: Verdict | None


@dataclass(frozen=True)
class MarkChange:
    before: Mark
    after: Mark

    @property
    def changes_the_mark(self) -> bool:
        """A verdict can change alone, and so can what is earned beneath an override."""
        return (self.before.score, self.before.status) != (self.after.score, self.after.status)

    @property
    def cases(self) -> list[CaseChange]:
        was, now = (
            {each.case: each.verdict for each in mark.report.outcomes}
            for mark in (self.before, self.after)
        )
        return [
            CaseChange(name, was.get(name), now.get(name))
            for name in was | now
            if was.get(name) != now.get(name)
        ]

    @property
    def regrouped(self) -> dict[str, str]:
        """The new group of each case that has changed its group."""
        was = {each.case: each.group for each in self.before.report.outcomes}
        outcomes = self.after.report.outcomes
        return {
            each.case: each.group
            for each in outcomes
            if was.get(each.case, each.group) != each.group
        }


@dataclass(frozen=True)
class Proposal:
    standing: Standing
    results: Mapping[int, Result]
    after: Standing
    """With the results, and with credit if the course had none."""

    @property
    def brings_credit(self) -> bool:
        return self.after.assignment.policy != self.standing.assignment.policy

    @property
    def is_pending(self) -> bool:
        return bool(self.results) or self.brings_credit

    @cached_property
    def moves(self) -> list[MarkChange]:
        return moves(self.standing, self.after) if self.is_pending else []

    @property
    def token(self) -> str:
        """A digest of what the teacher was shown, so that nothing else can be applied."""
        return digest(sorted(each.id for each in self.results.values()), self.brings_credit)[:16]

    @property
    def is_complete(self) -> bool:
        return not any(mark.out_of_date for mark in self.after.marks.values())


def moves(before: Standing, after: Standing) -> list[MarkChange]:
    def place(mark: Mark) -> tuple[object, ...]:
        return mark.score, mark.earned, mark.status, mark.report.verdict

    return [
        MarkChange(before.marks[id], mark)
        for id, mark in after.marks.items()
        if id in before.marks and place(mark) != place(before.marks[id])
    ]


def departures(before: Standing, after: Standing) -> list[MarkChange]:
    """Without a roster, a student who has no hand-in left is no longer in the class."""
    return [
        MarkChange(before.marks[id], after.mark_of(Student(student.person, on_roster=False)))
        for id, student in before.register.students.items()
        if id not in after.marks
    ]


def propose(
    course: Course, assignment: Assignment, engine: Engine, progress: ClassProgress
) -> None:
    """Run what has changed. What it finds is stored, and counts only once it is applied."""
    with sole_grader(course):
        standing = read_standing(course, assignment)
        with course.database.reading() as connection:
            proposed = ResultShelf(connection, assignment.stored).proposed()
        tasks = list(_tasks(standing, proposed))
        for task, report in run_tasks(course, assignment, tasks, engine):
            is_news = _record(course, standing, task, report, proposed.get(task.hand_in.id))
            progress(task.outcome(report) if is_news else "", len(tasks))


def _tasks(standing: Standing, proposed: Mapping[int, Result]) -> Iterator[Task]:
    for student, hand_in in standing.register.to_grade():
        known = filter(None, (proposed.get(hand_in.id), standing.results.get(hand_in.id)))
        yield Task(student, hand_in, min(known, key=standing.is_out_of_date, default=None))


def _record(
    course: Course, standing: Standing, task: Task, report: Report, proposal: Result | None
) -> bool:
    """Gives whether the report says something new, and so is stored."""
    applied = standing.result_of(task.student, task.hand_in)
    bare = msgspec.structs.replace(report, counterexample=None)

    def says_the_same(result: Result | None) -> bool:
        return bool(result and result.report == bare and not standing.is_out_of_date(result))

    fails_here = applied and applied.report.status == Status.GRADED and report.status.is_unsettled
    if fails_here:
        course.notify(
            english(
                "{id} could not be graded again ({reason}). The earlier result stands.",
                id=task.student.id,
                reason=report.reason,
            )
        )
    is_news = not (fails_here or says_the_same(applied) or says_the_same(proposal))
    if is_news:
        store(course, standing.assignment, task, report, applied=False)
    elif proposal and not says_the_same(proposal):
        with course.database.writing() as connection:
            ResultShelf(connection, standing.assignment.stored).withdraw(task.hand_in.id)
    return is_news


def read_proposal(course: Course, standing: Standing) -> Proposal:
    """What a regrade has found, leaving out results that are themselves out of date by now."""
    with course.database.reading() as connection:
        proposed = ResultShelf(connection, standing.assignment.stored).proposed()
    offered = standing.under(standing.assignment.offered_policy)
    valid = {id: each for id, each in proposed.items() if not offered.is_out_of_date(each)}
    # Credit is offered only once a regrade has found what there is to credit.
    is_ready = valid or not any(mark.out_of_date for mark in offered.marks.values())
    return Proposal(standing, valid, (offered if is_ready else standing).with_results(valid))


def apply(course: Course, assignment: Assignment, token: str) -> None:
    proposal = read_proposal(course, read_standing(course, course.refresh(assignment)))
    if proposal.token != token:
        raise InputError(tr("something has changed since this was shown; regrade again"))
    with course.database.writing() as connection:
        ResultShelf(connection, assignment.stored).apply(proposal.results.values())
        if proposal.brings_credit:
            accepted = Decision(action=SetPolicy(proposal.after.assignment.policy))
            DecisionShelf(connection, assignment.stored).add(accepted)
