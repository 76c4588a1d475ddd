"""A course, as one student at a time may see it and add to it."""

from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property

from judge.course.course import Assignment, Course
from judge.errors import InputError
from judge.intake.files import Bundle, Contents
from judge.intake.layouts import Claim, Sender
from judge.intake.people import Person, address_of
from judge.languages.detect import NoProgram
from judge.marking.activity import sees_mark
from judge.marking.dossier import in_full
from judge.marking.register import Register, Student
from judge.marking.standing import Standing
from judge.model import Layout, digest
from judge.office import briefs
from judge.office.postings import Posting, Postings
from judge.office.queue import Queue
from judge.policy.mark import Mark
from judge.policy.student_report import StudentReport, for_student
from judge.policy.student_site import (
    Attempt,
    Brief,
    Check,
    CheckLine,
    Receipt,
    Record,
    Seat,
    Terms,
    Uploads,
)
from judge.store.checks import CheckShelf, CheckState, StoredCheck
from judge.store.hand_ins import HandIn, HandInShelf, hand_in_key
from judge.store.invitations import InvitationShelf
from judge.store.problems import ProblemShelf
from judge.store.results import ResultShelf
from judge.wording import tr

MOST_ATTEMPTS = 100

_CODE_LENGTH = 12


@dataclass(frozen=True)
class CourseOffice:
    postings: Postings
    queue: Queue

    def seat(self, token: str, is_signing_in: bool = False) -> Seat | None:
        database, now = self.postings.course.database, datetime.now(UTC)
        with database.reading() as connection:
            invitation = InvitationShelf(connection).find(digest(token))
        if not invitation:
            return None
        if is_signing_in and not invitation.used_at:
            with database.writing() as connection:
                InvitationShelf(connection).note_use(invitation.token_digest)
        folders = {
            name: _Folder(self, posting, invitation.person)
            for name, posting in self.postings.all().items()
            if posting.assignment.policy.is_open(now)
        }
        return Seat(invitation.person.id, invitation.person.name, folders)


@dataclass(frozen=True)
class _Folder:
    """It lasts for one request."""

    office: CourseOffice
    posting: Posting
    person: Person

    @property
    def brief(self) -> Brief:
        return self.posting.brief

    @property
    def _course(self) -> Course:
        return self.office.postings.course

    @property
    def _assignment(self) -> Assignment:
        return self.posting.assignment

    @cached_property
    def _student(self) -> Student:
        students = self.office.postings.register(self.posting).students
        return students.get(self.person.id) or Student(self.person, on_roster=False)

    def record(self) -> Record:
        student, policy, now = self._student, self._assignment.policy, datetime.now(UTC)
        terms = Terms(
            due=policy.due(student.terms.until),
            late_penalty=policy.late_penalty,
            late_cap=policy.late_cap,
            if_now=policy.lateness(now, None, student.terms.until),
            rule=policy.attempts,
            is_excused=student.excused,
            attempts=list(map(self._attempt, student.hand_ins)),
            is_released=policy.is_released(now),
            hides_later_ones=not policy.releases_at_once,
            report=self._report() if sees_mark(student, policy, now) else None,
        )
        kept = (each for each in self._checks() if each.state != CheckState.DROPPED)
        return Record(zone=policy.timezone, checks=list(map(_line, kept)), terms=terms)

    def _attempt(self, hand_in: HandIn) -> Attempt:
        """Nothing in it follows from the grading, not even whether that is over."""
        student = self._student
        return Attempt(
            number=student.hand_ins.index(hand_in) + 1,
            code=hand_in.key[:_CODE_LENGTH],
            time=student.time_of(hand_in),
            lateness=student.lateness(hand_in, self._assignment.policy),
            is_from_site=student.is_from_site(hand_in),
        )

    def _report(self) -> StudentReport:
        assignment, student = self._assignment, self._student
        with self._course.database.reading() as connection:
            ids = (each.id for each in student.hand_ins)
            results = ResultShelf(connection, assignment.stored).history(ids)
            revisions = ProblemShelf(connection).revisions(assignment.stored)
        own = Standing(assignment, Register(), {e.hand_in: e for e in results}, revisions)
        [mark] = in_full(self._course, own, [own.mark_of(student)])
        return for_student(mark, assignment.secrecy)

    def accepted(self, uploads: Uploads) -> Bundle:
        return briefs.accepted(uploads, self._assignment.problem.rules)

    def _checks(self, **only: object) -> list[StoredCheck]:
        with self._course.database.reading() as connection:
            shelf = CheckShelf(connection, self._assignment.stored)
            return shelf.listed(student=self.person.id, **only)

    def start_check(self, files: Bundle) -> int:
        if not self.posting.practice:
            raise InputError(tr("this problem has no sample to check a program on"))
        with self._course.database.writing() as connection:
            number = CheckShelf(connection, self._assignment.stored).add(self.person.id, files)
        self.office.queue.wake()
        return number

    def place_of(self, number: int) -> int | None:
        waiting = self._checks(number=number, state=CheckState.WAITING)
        return self.office.queue.place_of(waiting[0].id) if waiting else None

    def check(self, number: int) -> Check | None:
        with self._course.database.reading() as connection:
            shelf = CheckShelf(connection, self._assignment.stored)
            found = shelf.listed(student=self.person.id, number=number)
            if not (found and (files := shelf.files(found[0].id))):
                return None
            if not ((report := shelf.report(found[0].id)) and found[0].revision_id):
                return Check(line=_line(found[0]), files=files, report=None)
            problem = ProblemShelf(connection).revision(found[0].revision_id).problem
        problem = self._assignment.policy.applied_to(problem)
        mark = Mark(student=self.person.id, problem=problem, report=report)
        return Check(
            line=_line(found[0]), files=files, report=for_student(mark, self.posting.secrecy)
        )

    def hand_in(self, files: Bundle, arrived: datetime, may_be_late: bool) -> str:
        """The last attempt's files, sent again, are that attempt. So a student who got no answer
        can safely try again, and keeps the earlier time."""
        person, student = self.person, self._student
        sender = Sender(Layout.SITE, person.id, person.name, address_of(person))
        claim = Claim(sender, attempt=arrived.isoformat(), time=arrived)
        with self._course.database.writing() as connection:
            shelf = HandInShelf(connection, self._assignment.stored)
            earlier = sorted(shelf.hand_ins(sender), key=lambda each: each.time or arrived)
            # The register knows of attempts that came another way, but may lack the very latest.
            followed = {each.id for each in student.hand_ins[:-1]}
            if earlier and earlier[-1].id not in followed and shelf.bundle(earlier[-1]) == files:
                return earlier[-1].key[:_CODE_LENGTH]
            self._refuse_if_unwise(len(earlier), None if may_be_late else arrived)
            shelf.deliver_alone(shelf.add(claim, files))
        self.office.queue.wake()
        return hand_in_key(claim, files)[:_CODE_LENGTH]

    def _refuse_if_unwise(self, attempts: int, unwarned_at: datetime | None) -> None:
        if attempts >= MOST_ATTEMPTS:
            raise InputError(
                tr("you have used all {most} attempts; ask your teacher", most=MOST_ATTEMPTS)
            )
        student, policy = self._student, self._assignment.policy
        if unwarned_at and student.hand_ins and policy.attempts == "last":
            penalty = policy.lateness(unwarned_at, None, student.terms.until).penalty
            if penalty > student.lateness(student.hand_ins[-1], policy).penalty:
                raise InputError(
                    tr(
                        "This was not handed in. The deadline has passed, so it would lose "
                        "{points:g} points, and count in place of your earlier attempt. To hand "
                        "it in all the same, load the page again first.",
                        points=penalty,
                    )
                )

    def receipt(self, code: str) -> Receipt | None:
        student, assignment = self._student, self._assignment
        if not (found := [e for e in student.hand_ins if e.key[:_CODE_LENGTH] == code]):
            return None
        attempt = self._attempt(found[0])
        if found[0].sender in student.guessed:  # The files may be somebody else's.
            return Receipt(
                attempt=attempt, files=Bundle(Contents(), {}), program=None, trouble=None
            )
        with self._course.database.reading() as connection:
            files = HandInShelf(connection, assignment.stored).bundle(found[0])
        program = trouble = None
        try:
            patterns = student.patterns(found[0], assignment.policy)
            program = briefs.program_in(files, assignment.problem.rules, patterns)
        except NoProgram as error:
            trouble = str(error)
        return Receipt(attempt=attempt, files=files, program=program, trouble=trouble)


def _line(check: StoredCheck) -> CheckLine:
    is_waiting = check.state == CheckState.WAITING
    return CheckLine(
        number=check.number, time=check.time, is_waiting=is_waiting, verdict=check.verdict
    )
