"""Who has handed in what. It is worked out afresh from the roster, the senders and the decisions,
so that a roster may come before or after the grading, and a wrong one does no lasting harm."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property, partial
from itertools import takewhile
from pathlib import PurePosixPath

from judge import times
from judge.course.course import Assignment, Course
from judge.errors import InputError
from judge.intake.files import picked, pinned
from judge.intake.layouts import Sender
from judge.intake.people import (
    Match,
    Person,
    as_person,
    is_called,
    match,
    match_senders,
    merged,
    team_key,
    teams_in,
)
from judge.model import Layout
from judge.policy.decisions import (
    Action,
    Decision,
    Link,
    Pick,
    SetPolicy,
    SetScore,
    SetTime,
    Terms,
    terms_from,
)
from judge.policy.mark import Mark
from judge.policy.policy import Lateness, Policy
from judge.store.database import now
from judge.store.hand_ins import HandIn, HandInShelf
from judge.store.records import DecisionShelf, RosterShelf
from judge.text import did_you_mean, some
from judge.wording import tr


@dataclass
class Student:
    person: Person
    on_roster: bool
    guessed: set[int] = field(default_factory=set)
    """The senders of whom nothing but the name says that they are this student."""
    senders: dict[int, Sender] = field(default_factory=dict)
    teams: dict[int, Sender] = field(default_factory=dict)
    """Those senders whose hand-ins they share with others."""
    hand_ins: list[HandIn] = field(default_factory=list)
    """The oldest first."""
    decisions: list[Decision] = field(default_factory=list)
    terms: Terms = Terms()

    @property
    def id(self) -> str:
        return self.person.id

    @property
    def by_name(self) -> bool:
        return bool(self.guessed)

    @property
    def excused(self) -> bool:
        return self.person.excused if self.terms.excused is None else self.terms.excused

    @property
    def is_disowned(self) -> bool:
        """The teacher has said that this is nobody on the roster."""
        return not self.on_roster and any(isinstance(d.action, Link) for d in self.decisions)

    def hand_in_of(self, mark: Mark) -> HandIn:
        """The mark is of one of their attempts."""
        return self.hand_ins[(mark.attempt or 0) - 1]

    def came_after(self, action: type[Action], hand_in: HandIn) -> bool:
        """Whether the teacher's last decision of that kind was made without this hand-in."""
        made_at = [each.made_at for each in self.decisions if isinstance(each.action, action)]
        return bool(made_at) and hand_in.created_at > made_at[-1]

    def is_bound_by_pick(self, hand_in: HandIn, policy: Policy) -> bool:
        """Whether a pick keeps this hand-in, or some of its files, from counting."""
        chosen = self.terms.pick.hand_in
        if chosen != hand_in.id and any(each.id == chosen for each in self.hand_ins):
            return bool(hand_in.contents.sources)
        unpicked = picked(hand_in.contents, self._class_patterns(hand_in, policy))
        return not set(unpicked) <= set(self.picked(hand_in, policy))

    def time_of(self, hand_in: HandIn) -> datetime | None:
        dated = self.dated_by(hand_in)
        return self.terms.times.get(hand_in.id) or self.terms.times.get(dated.id, dated.time)

    def lateness(self, hand_in: HandIn, policy: Policy) -> Lateness:
        """An attempt whose time is not known is at least as late as those before it."""
        time, until = self.time_of(hand_in), self.terms.until
        own = policy.lateness(time, self.dated_by(hand_in).flagged_late, until)
        before = [] if time else self._before(hand_in)
        earlier = (policy.lateness(self.time_of(each), None, until) for each in before)
        if penalties := [each.penalty for each in earlier if each.late]:
            return Lateness(True, max(own.penalty, *penalties), own.doubt)
        return own

    def dated_by(self, hand_in: HandIn) -> HandIn:
        """The hand-in whose time counts: for a copy in a teacher's folder, the LMS's before it."""
        if self.senders[hand_in.sender].layout != Layout.FOLDER:
            return hand_in
        before = self._before(hand_in)
        from_lms = [each for each in before if self.senders[each.sender].layout != Layout.FOLDER]
        return from_lms[-1] if from_lms else hand_in

    def _before(self, hand_in: HandIn) -> list[HandIn]:
        return list(takewhile(lambda each: each.id != hand_in.id, self.hand_ins))

    def patterns(self, hand_in: HandIn, policy: Policy) -> tuple[str, ...]:
        """The teacher's pick, unless it was of files that only another attempt has."""
        return self._own_patterns(hand_in) or self._class_patterns(hand_in, policy)

    def escapes_pick(self, hand_in: HandIn, policy: Policy) -> bool:
        """Whether this hand-in is graded as usual because it has none of the picked files."""
        if not self.terms.pick.files or self._own_patterns(hand_in):
            return False
        return bool(self.picked(hand_in, policy)) and not self.is_bound_by_pick(hand_in, policy)

    def _own_patterns(self, hand_in: HandIn) -> tuple[str, ...]:
        own = tuple(pinned(hand_in.contents, each) for each in self.terms.pick.files)
        return own if own and picked(hand_in.contents, own) else ()

    def _class_patterns(self, hand_in: HandIn, policy: Policy) -> tuple[str, ...]:
        """What came through the site is for this problem alone, whatever its files are called."""
        return () if self.is_from_site(hand_in) or self._is_mended_file(hand_in) else policy.files

    def is_from_site(self, hand_in: HandIn) -> bool:
        return self.senders[hand_in.sender].layout == Layout.SITE

    def may_be_older(self, imported: HandIn, before: HandIn) -> bool:
        """Whether an LMS's attempt follows one from the site only for want of a time."""
        is_undated = not self.terms.times.get(imported.id, imported.time)
        is_from_lms = self.senders[imported.sender].layout != Layout.FOLDER
        return is_undated and is_from_lms and self.is_from_site(before)

    def known_by(self, hand_in: HandIn, zone: str | None) -> datetime:
        """To the second, when it was handed in, or else when it was stored."""
        time = self.terms.times.get(hand_in.id, hand_in.time)
        if time and (time.tzinfo or zone):
            return times.zoned(time, str(zone)).replace(microsecond=0)
        return datetime.fromisoformat(hand_in.created_at or now())

    def _is_mended_file(self, hand_in: HandIn) -> bool:
        """Whether it is a later attempt of one file, named after the student and not a pattern."""
        sender, paths = self.senders[hand_in.sender], hand_in.contents.sources
        is_further = sender.layout == Layout.FOLDER and hand_in.id != self.hand_ins[0].id
        return is_further and [PurePosixPath(path).stem for path in paths] == [sender.id]

    def picked(self, hand_in: HandIn, policy: Policy) -> tuple[str, ...]:
        return picked(hand_in.contents, self.patterns(hand_in, policy))

    def decision(self, action: Action, reason: str = "") -> Decision:
        return Decision(
            action=action,
            student=self.person if self.on_roster else None,
            sender=next(iter(self.teams or self.senders), None),
            reason=reason,
        )


@dataclass(frozen=True)
class Register:
    roster: Sequence[Person] = ()
    senders: Mapping[int, Sender] = field(default_factory=dict)
    hand_ins: Sequence[HandIn] = ()
    decisions: Sequence[Decision] = ()

    @cached_property
    def students(self) -> dict[str, Student]:
        """In the order of their ids."""
        students = {person.id: Student(person, on_roster=True) for person in self.roster}
        owners = {id: self._enrol(id, students) for id in self.senders}
        for hand_in in self.hand_ins:
            for owner in owners[hand_in.sender]:
                owner.hand_ins.append(hand_in)
        for decision in self.decisions:
            for student in self._concerned(
                decision, students, owners.get(decision.sender or 0, [])
            ):
                student.decisions.append(decision)
        for student in students.values():
            student.hand_ins = _oldest_first(student.hand_ins)
            student.terms = terms_from(student.decisions) if student.decisions else student.terms
            # A download may be brought in long after the site took a later attempt.
            if len(student.senders) > 1 and any(map(student.is_from_site, student.hand_ins)):
                student.hand_ins.sort(key=partial(student.known_by, zone=self._zone))
        return dict(sorted(students.items()))

    @cached_property
    def _zone(self) -> str | None:
        policies = (e.action for e in reversed(self.decisions) if isinstance(e.action, SetPolicy))
        return next((each.policy.timezone for each in policies), None)

    def _concerned(
        self, decision: Decision, students: dict[str, Student], owners: list[Student]
    ) -> list[Student]:
        """Whom a decision applies to. A pick or a time holds for a whole team, the rest for one."""
        named, index = decision.student, self._on_roster.get(decision.student)
        is_team = any(decision.sender in each.teams for each in owners)
        is_shared = is_team and isinstance(decision.action, Pick | SetTime)
        if index is not None:
            student = students[self.roster[index].id]
            return owners if is_shared and any(e is student for e in owners) else [student]
        if owners and not (named and is_team):
            return owners
        if named and isinstance(decision.action, SetScore):
            # A score that was given by hand is never dropped in silence.
            return [students.setdefault(named.id, Student(named, on_roster=False))]
        return []

    def _enrol(self, sender_id: int, students: dict[str, Student]) -> list[Student]:
        sender = self.senders[sender_id]
        if members := [students[each.id] for each in self._teams.get(sender_id, ())]:
            for member in members:
                member.senders[sender_id] = member.teams[sender_id] = sender
            return members
        found = self._matches.get(sender_id)
        id = self.roster[found.index].id if found else sender.id
        if not found and id in students and students[id].on_roster:
            id = f"{sender.layout}-{id}"  # The same number, and somebody else.
        own = as_person(sender)
        student = students.setdefault(id, Student(merged(Person(id=id), own), on_roster=False))
        student.person = merged(student.person, own)
        student.senders[sender_id] = sender
        student.guessed |= {sender_id} if found and found.by_name else set()
        return [student]

    @cached_property
    def _links(self) -> dict[int, Link]:
        """The teacher's last word on each sender."""
        return {d.sender or 0: d.action for d in self.decisions if isinstance(d.action, Link)}

    @cached_property
    def teams_by_roster(self) -> dict[int, list[Person]]:
        """The members for each sender that is named like a team, unless the teacher has said."""
        teams = teams_in(self.roster)
        return {
            id: [self.roster[index] for index in members]
            for id, sender in self.senders.items()
            if id not in self._links
            and sender.layout != Layout.SITE
            and (members := teams.get(team_key(sender.name or sender.id)))
        }

    @cached_property
    def _teams(self) -> dict[int, list[Person]]:
        places = self._on_roster
        return self.teams_by_roster | {
            id: [self.roster[places[each]] for each in link.people if each in places]
            for id, link in self._links.items()
            if link.teammates
        }

    @cached_property
    def _matches(self) -> dict[int, Match]:
        by_layout: dict[Layout, list[int]] = defaultdict(list)
        for id in (id for id in self.senders if id not in self._links and id not in self._teams):
            by_layout[self.senders[id].layout].append(id)
        found = {
            ids[index]: each
            for ids in by_layout.values()
            for index, each in match_senders([self.senders[id] for id in ids], self.roster).items()
        }
        said, places = {id: link.student for id, link in self._links.items()}, self._on_roster
        return found | {id: Match(places[who]) for id, who in said.items() if who in places}

    @cached_property
    def _on_roster(self) -> dict[Person | None, int]:
        """The roster index of each person whom a decision names."""
        linked = (person for link in self._links.values() for person in link.people)
        named = [*dict.fromkeys(filter(None, (*linked, *(e.student for e in self.decisions))))]
        return {named[seeker]: each.index for seeker, each in match(named, self.roster).items()}

    def doubtful_senders(self) -> list[tuple[Sender, list[Student]]]:
        """Those that no id on the roster accounts for, each with whom it counts for now."""
        owners = defaultdict(list)
        for student in self.students.values():
            for id in student.senders:
                owners[id].append(student)
        return [
            (self.senders[id], students)
            for id, students in owners.items()
            if id in self._links or any(not e.on_roster or e.by_name or e.teams for e in students)
        ]

    def to_grade(self) -> list[tuple[Student, HandIn]]:
        """Each hand-in once, with one of its students."""
        pairs = ((each, hand_in) for each in self.students.values() for hand_in in each.hand_ins)
        return list({hand_in.id: (student, hand_in) for student, hand_in in pairs}.values())

    def members(self, typed: Sequence[str]) -> list[Student]:
        """Each word is a student, or a team on the roster."""
        teams, ids = teams_in(self.roster), list[str]()
        for word in typed:
            places = teams.get(team_key(word), ())
            ids += [self.roster[at].id for at in places] or [self.find(word).id]
        return [self.students[id] for id in dict.fromkeys(ids)]

    def find(self, typed: str) -> Student:
        """By their id, any other id of theirs, or a name that only one has."""
        if typed in self.students:
            return self.students[typed]
        everybody, wanted = self.students.values(), typed.casefold()
        found = [
            each
            for each in everybody
            if wanted in map(str.casefold, (*each.person.known_as, *each.person.lms_ids))
        ] or [each for each in everybody if is_called(each.person, typed)]
        if len(found) > 1:
            raise InputError(
                tr(
                    "{typed} could be {names}; give the id",
                    typed=typed,
                    names=some((e.id for e in found), 8, tr(" or ")),
                )
            )
        if found:
            return found[0]
        if members := teams_in(self.roster).get(team_key(typed)):
            ids = some(self.roster[index].id for index in members)
            raise InputError(
                tr("{typed} is a team; give one of its members: {ids}", typed=typed, ids=ids)
            )
        advice = did_you_mean(typed, self.students, tr("`judge results PROBLEM` lists them"))
        raise InputError(tr("there is no student {typed}; {advice}", typed=typed, advice=advice))


def in_no_known_order(one: HandIn, other: HandIn) -> bool:
    is_dated = one.time and other.time or one.serial and other.serial
    return one.arrival == other.arrival and not is_dated


def _oldest_first(hand_ins: list[HandIn]) -> list[HandIn]:
    """By what the LMS says, where it says the same kind of thing of each; or else as imported."""
    if len(hand_ins) < 2:
        return hand_ins
    arrived = sorted(hand_ins, key=lambda each: (each.arrival, each.id))
    if len({each.sender for each in hand_ins}) > 1:
        return arrived
    if all(each.time for each in hand_ins):
        return sorted(arrived, key=lambda each: each.time.timestamp() if each.time else 0)
    if all(each.serial for each in hand_ins):
        return sorted(arrived, key=lambda each: each.serial or 0)
    return arrived


def read_register(course: Course, assignment: Assignment) -> Register:
    with course.database.reading() as connection:
        shelf = HandInShelf(connection, assignment.stored)
        return Register(
            RosterShelf(connection).people(),
            shelf.senders(),
            shelf.hand_ins(),
            DecisionShelf(connection, assignment.stored).all(),
        )
