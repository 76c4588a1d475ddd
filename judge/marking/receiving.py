"""Taking a download in, or showing what that would do."""

from collections.abc import Iterator, Mapping, Sequence, Set
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec

from judge.archives.tree import readable_name
from judge.course.course import Assignment, Course
from judge.course.decision_log import change_policy
from judge.errors import InputError
from judge.grading.grade import project_of
from judge.intake.download import Delivery, Download, Unassigned, open_download
from judge.intake.files import Bundle, submission
from judge.intake.people import Person
from judge.languages.detect import NoProgram
from judge.marking.register import Register, Student, read_register
from judge.marking.rosters import read_roster
from judge.marking.standing import Standing, graded_standing, read_standing
from judge.model import Allowance, Layout, Rules, Status
from judge.policy.decisions import Decision, Withdraw
from judge.policy.policy import Lateness, Policy
from judge.store.hand_ins import (
    HandIn,
    HandInShelf,
    StoredDownload,
    download_key,
    hand_in_key,
    sender_ids,
)
from judge.store.records import DecisionShelf
from judge.wording import tr


@dataclass(frozen=True)
class Upload:
    path: Path
    layout: Layout | None = None
    """None has it recognised."""

    @property
    def name(self) -> str:
        return readable_name(self.path.resolve().name)


@dataclass(frozen=True)
class Receipt:
    assignment: Assignment
    before: Standing
    """For telling the teacher which scores the download has changed."""
    layout: Layout | None = None
    """None where there was no download."""
    hand_ins: Sequence[int] = ()
    new: int = 0
    unassigned: Sequence[Unassigned] = ()

    @property
    def known(self) -> int:
        return len(self.hand_ins) - self.new


def _open(course: Course, source: Upload, limits: Allowance) -> AbstractContextManager[Download]:
    """Students are known from the roster, and from what was handed in for any problem."""
    known = read_roster(course)
    if course.path.exists():
        with course.database.reading() as connection:
            ids = set(sender_ids(connection)) - {id for each in known for id in each.known_as}
        known += [Person(id=id, known_as=(id,)) for id in sorted(ids)]
    return open_download(source.path, limits, source.layout, known)


def _with_patterns(course: Course, before: Standing, files: tuple[str, ...] | None) -> Assignment:
    assignment = before.assignment
    return assignment if files is None else change_policy(course, assignment, {"files": files})


def receive(
    course: Course, reference: str, source: Upload | None, files: tuple[str, ...] | None = None
) -> Receipt:
    """All of the download is stored, or none of it. `files` replaces the policy's patterns."""
    if source is None:
        before = graded_standing(course, reference)
        return Receipt(_with_patterns(course, before, files), before)
    limits = course.peek(reference).rules.limits
    with _open(course, source, limits) as download:
        before = read_standing(course, course.open_with_cases(reference))
        assignment = _with_patterns(course, before, files)
        with course.database.writing() as connection:
            shelf = HandInShelf(connection, assignment.stored)
            held = {
                shelf.add(each.claim, each.bundle(limits)): each.claim.late
                for each in download.deliveries
            }
            new = shelf.deliver(held, source.name, _is_current(download))
    return Receipt(assignment, before, download.layout, list(held), new, download.unassigned)


@dataclass(frozen=True)
class Withdrawal:
    name: str
    gone: int
    staying: Set[int]
    """The hand-ins that another download holds too."""


def withdraw(course: Course, assignment: Assignment, source: Upload, entirely: bool) -> Withdrawal:
    """Undo a download. `entirely` also takes the hand-ins that other downloads hold too."""
    limits = assignment.problem.rules.limits
    with _open(course, source, limits) as download:
        _, taken = _with_download(read_register(course, assignment), download, limits)
    if not (stored := {id for id in taken if id > 0}):
        raise InputError(
            tr("none of its hand-ins is stored for this problem"), file=str(source.path)
        )
    with course.database.writing() as connection:
        shelf = HandInShelf(connection, assignment.stored)
        if entirely:
            shelf.withdraw_each(stored)
        elif not shelf.withdraw(download_key({id: each.claim.late for id, each in taken.items()})):
            cause = tr(
                "it has been withdrawn, or was never graded as it is now; --all takes back "
                "the {count} of its hand-ins that are stored",
                count=len(stored),
            )
            raise InputError(cause, file=str(source.path))
        return _logged(shelf, DecisionShelf(connection, assignment.stored), source.name, stored)


def stored_downloads(course: Course, assignment: Assignment) -> list[StoredDownload]:
    with course.database.reading() as connection:
        return HandInShelf(connection, assignment.stored).downloads()


def withdraw_stored(course: Course, assignment: Assignment, key: str, entirely: bool) -> Withdrawal:
    """As `withdraw`, for one of the `stored_downloads`, whose file need no longer be at hand."""
    with course.database.writing() as connection:
        shelf = HandInShelf(connection, assignment.stored)
        if not (found := [each for each in shelf.downloads() if each.key == key]):
            raise InputError(tr("that download has been withdrawn already"))
        shelf.withdraw(key)
        shelf.withdraw_each(found[0].hand_ins if entirely else ())
        return _logged(
            shelf,
            DecisionShelf(connection, assignment.stored),
            found[0].name or "?",
            set(found[0].hand_ins),
        )


def _logged(shelf: HandInShelf, log: DecisionShelf, name: str, held: Set[int]) -> Withdrawal:
    staying = held & {each.id for each in shelf.hand_ins()}
    action = Withdraw(name, len(held - staying))
    log.add(Decision(action=action))
    return Withdrawal(name, action.hand_ins, staying)


def _is_current(download: Download) -> bool:
    """A folder that the teacher keeps shows how things stand. An LMS's zip may be an old one."""
    return download.is_folder and download.layout in (Layout.FOLDER, Layout.GITHUB)


@dataclass(frozen=True, kw_only=True)
class PreviewedHandIn:
    """One hand-in, as it would be taken."""

    student: Student
    hand_in: HandIn
    entries: Sequence[str]
    is_new: bool
    lateness: Lateness
    status: Status = Status.WAITING
    reason: str | None = None
    language: str | None = None
    files: Sequence[str] = ()


@dataclass(frozen=True)
class Preview:
    problem: str
    layout: Layout
    policy: Policy
    hand_ins: Sequence[PreviewedHandIn]
    register: Register
    unassigned: Sequence[Unassigned]
    changes_patterns: bool
    """Whether stored hand-ins would be read by other patterns than they were."""
    scores: Mapping[str, float | None]
    """By student, before the download."""

    @property
    def absent(self) -> list[Student]:
        return [each for each in self.register.students.values() if not each.hand_ins]


def preview(
    course: Course, reference: str, source: Upload, files: tuple[str, ...] | None
) -> Preview:
    """It runs nothing, and stores nothing of the download. `files` replaces the policy's."""
    problem, register, policy = course.peek(reference), Register(read_roster(course)), Policy()
    scores: dict[str, float | None] = {}
    if course.has(reference):
        before = read_standing(course, course.open(reference))
        register, policy = before.register, before.assignment.policy
        scores = {student: mark.earned for student, mark in before.marks.items()}
    changes_patterns = bool(register.hand_ins) and files not in (None, policy.files)
    if files is not None:
        policy = msgspec.structs.replace(policy, files=files)
    limits = problem.rules.limits
    with _open(course, source, limits) as download:
        register, taken = _with_download(register, download, limits)
        previewed = list(_previewed(register, taken, policy, problem.rules))
    layout, unassigned = download.layout, download.unassigned
    return Preview(
        problem.name, layout, policy, previewed, register, unassigned, changes_patterns, scores
    )


def _with_download(
    register: Register, download: Download, limits: Allowance
) -> tuple[Register, dict[int, Delivery]]:
    """The register as it would be, and the deliveries by hand-in. What is new has an id below 0."""
    senders = dict(register.senders)
    by_own_id = {(each.layout, each.id): id for id, each in senders.items()}
    hand_ins = {(each.sender, each.key): each for each in register.hand_ins}
    arrival, taken = 1 + max((each.arrival for each in register.hand_ins), default=0), {}
    for index, delivery in enumerate(download.deliveries):
        claim, bundle, id = (
            delivery.claim,
            delivery.bundle(limits),
            index - len(download.deliveries),
        )
        sender = by_own_id.setdefault((claim.sender.layout, claim.sender.id), id)
        senders[sender], key = claim.sender, hand_in_key(claim, bundle)
        new = HandIn(
            id, sender, key, arrival, claim.time, claim.serial, claim.late, bundle.contents
        )
        taken[hand_ins.setdefault((sender, key), new).id] = delivery
    return replace(register, senders=senders, hand_ins=list(hand_ins.values())), taken


def _previewed(
    register: Register, taken: dict[int, Delivery], policy: Policy, rules: Rules
) -> Iterator[PreviewedHandIn]:
    for student in register.students.values():
        for hand_in in (each for each in student.hand_ins if each.id in taken):
            delivery = taken[hand_in.id]
            previewed = PreviewedHandIn(
                student=student,
                hand_in=hand_in,
                entries=delivery.entries,
                is_new=hand_in.id < 0,
                lateness=student.lateness(
                    msgspec.structs.replace(hand_in, flagged_late=delivery.claim.late), policy
                ),
            )
            patterns = student.patterns(hand_in, policy)
            yield _with_program(previewed, delivery.bundle(rules.limits), patterns, rules)


def _with_program(
    previewed: PreviewedHandIn, bundle: Bundle, patterns: tuple[str, ...], rules: Rules
) -> PreviewedHandIn:
    try:
        project = project_of(submission(previewed.student.id, bundle, patterns), rules)
    except NoProgram as error:
        return replace(previewed, status=error.status, reason=str(error))
    used = [str(each.path) for each in project.own((*project.used, *project.compiled))]
    return replace(previewed, language=project.language.id, files=used)
