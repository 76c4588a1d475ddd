"""A course: one database, and the problem folders beside it."""

import os
import secrets
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from msgspec import structs

from judge.course import file_cases, revisions
from judge.errors import InputError
from judge.grading.scoring import worths
from judge.kinds import registry
from judge.model import Case, Group, Scheme
from judge.policy.policy import Policy
from judge.problems import case_files, exported_cases, folders, suite
from judge.problems.problem import Problem, for_algorithm
from judge.problems.secrecy import Secrecy
from judge.store.database import Database
from judge.store.problems import CaseState, ProblemShelf, StoredCase, StoredProblem
from judge.store.records import DecisionShelf
from judge.text import counted, did_you_mean
from judge.waiting import progress
from judge.wording import english, tr

Notify = Callable[[str], None]


@dataclass(frozen=True)
class Assignment:
    """A problem as it stands in the course, with its cases."""

    stored: StoredProblem
    stored_cases: Sequence[StoredCase]
    policy: Policy

    @cached_property
    def problem(self) -> Problem:
        return self.policy.applied_to(self.stored.revision.problem)

    @cached_property
    def cases(self) -> tuple[Case, ...]:
        """In the order in which they are run: by group, then by recipe, with added ones last."""
        place = {slot.origin: index for index, slot in enumerate(suite.slots(self.problem))}
        rows = sorted(self.stored_cases, key=lambda row: place.get(row.origin or "", len(place)))
        return suite.in_group_order(self.stored.revision.problem, [row.case for row in rows])

    @property
    def samples(self) -> list[Case]:
        return [case for case in self.cases if case.sample]

    @cached_property
    def secrecy(self) -> Secrecy:
        return Secrecy(self.problem.rules, self.cases, suite.practice(self.problem))

    @property
    def public_points(self) -> float:
        """What a program can earn by printing the answers that students can see."""
        worth, seen = worths(self.groups, (each.group for each in self.cases)), self.secrecy.public
        sizes, counts = (Counter(case.group for case in each) for each in (self.cases, seen))
        whole = {group.name for group in self.groups if group.all_or_nothing}
        earning = (name for name in counts if name not in whole or counts[name] == sizes[name])
        return round(sum(worth[name] * counts[name] / sizes[name] for name in earning), 2)

    @cached_property
    def case_ids(self) -> dict[str, int]:
        return {row.case.name: row.id for row in self.stored_cases}

    @property
    def groups(self) -> tuple[Group, ...]:
        return self.problem.scored_groups([case.group for case in self.cases])

    @property
    def offered_policy(self) -> Policy:
        """The policy after a regrade, which brings credit to a course that release 1 began."""
        problem, policy = self.problem, self.policy
        if problem.by_proof:
            return policy
        # Release 1 stored its own default of 0 as if the teacher had chosen it.
        is_unchosen = policy.pe_credit is None and problem.pe_credit == 0
        share = Scheme().pe_credit if is_unchosen else policy.pe_credit
        return structs.replace(policy, by_proof=True, pe_credit=share)

    def case_named(self, name: str) -> Case:
        for case in self.cases:
            if case.name == name:
                return case
        advice = did_you_mean(name, self.case_ids, tr("see `judge case list`"))
        raise InputError(
            tr(
                "{name} has no case called {name2}; {advice}",
                name=self.problem.name,
                name2=name,
                advice=advice,
            )
        )

    def idle_weights(self) -> list[str]:
        """The groups that the policy weighs, and that have no cases."""
        used, parts = {case.group for case in self.cases}, self.problem.algorithms or (None,)
        return [
            name
            for name in self.policy.weights
            if used.isdisjoint(for_algorithm(name, each) for each in parts)
        ]


class Course:
    def __init__(self, path: Path, notify: Notify) -> None:
        self.path = path.absolute()
        self.folder = self.path.parent.resolve()
        self.notify = notify
        self._is_bare_name = len(path.parts) == 1

    def refuse_a_subfolder(self) -> None:
        """A command that is run inside a course's folder must not start a second course there."""
        if self.path.exists() or not self._is_bare_name:
            return
        above = (folder / self.path.name for folder in self.folder.parents)
        if found := next(filter(os.path.isfile, above), None):
            raise InputError(
                tr(
                    "there is no {name} here, but there is {found}. Run this in that folder, or "
                    "start another course here with --db {path}",
                    name=self.path.name,
                    found=found,
                    path=self.path,
                )
            )

    @cached_property
    def database(self) -> Database:
        self.refuse_a_subfolder()
        is_new = not self.path.exists()
        database = Database(self.path)
        if is_new:
            self.notify(tr("Created the course database {path}.", path=folders.shown(self.path)))
        return database

    def stored_names(self) -> list[str]:
        if not self.path.exists():
            return []
        with self.database.reading() as connection:
            return ProblemShelf(connection).names()

    def assignments(self) -> list[Assignment]:
        """The stored problems. Their folders are not read for edits."""
        return [self.reload(stored) for stored in map(self._stored, self.stored_names()) if stored]

    def problems(self) -> dict[str, Problem]:
        """As they are stored, without their cases or their policies."""
        found = filter(None, map(self._stored, self.stored_names()))
        return {each.revision.problem.name: each.revision.problem for each in found}

    def _stored(self, name: str) -> StoredProblem | None:
        if not self.path.exists():
            return None
        with self.database.reading() as connection:
            return ProblemShelf(connection).find(name)

    def _source(self, reference: str) -> tuple[StoredProblem | None, Path | None]:
        """What is stored of a problem, and the folder that is to be read, if one is."""
        folder = folders.own_folder(reference, self.folder)
        stored = self._stored(folder.name if folder else reference)
        if stored is None:
            return None, folder or folders.locate(reference, self.folder)
        if folder is None and stored.folder:
            folder = folders.own_folder(str(self.folder / stored.folder), self.folder)
        # A bundled problem is never read again: an upgrade of the judge must move no mark.
        edited = folder and folders.fingerprint(folder) != stored.revision.fingerprint
        return stored, folder if edited else None

    def folder_of(self, reference: str) -> Path | None:
        """Where the problem's files are, if they are still anywhere."""
        stored = self._stored(reference)
        if stored and stored.folder and not folders.own_folder(reference, self.folder):
            return folders.own_folder(str(self.folder / stored.folder), self.folder)
        return folders.locate(reference, self.folder)

    def has(self, reference: str) -> bool:
        stored, folder = self._source(reference)
        return bool(stored and not (stored.is_removed or self._is_namesake(stored, folder)))

    def has_had(self, name: str) -> bool:
        """Even if it is removed now."""
        return self._stored(name) is not None

    def _is_namesake(self, stored: StoredProblem, folder: Path | None) -> bool:
        """Another folder of the same name is another problem, unless the first has moved."""
        if folder is None or self._relative(folder) == stored.folder:
            return False
        if stored.folder is None:  # A bundled problem gives way to the course's own copy.
            return folder.parent != self.folder / "problems"
        return (self.folder / stored.folder / folders.SETTINGS).exists()

    def peek(self, reference: str) -> Problem:
        """The problem as `open` would leave it, without storing anything."""
        stored, folder = self._source(reference)
        if folder:
            return folders.load(folder)
        assert stored
        return stored.revision.problem

    def open(self, reference: str) -> Assignment:
        """First use stores the problem and makes its cases. An edit becomes a new revision."""
        self.refuse_a_subfolder()
        stored, folder = self._source(reference)
        if stored and self._is_namesake(stored, folder):
            cause = tr("the course has another problem of this name; rename the folder")
            raise InputError(cause, file=reference)
        if stored and stored.is_removed:
            stored = self._set_removed(stored, False)
            self.notify(tr("{name} is back, with its cases and its marks.", name=reference))
        if folder:
            stored = self._revise(stored, folder, None if stored else exported_cases.read(folder))
        assert stored
        assignment = self.reload(stored)
        for name in assignment.idle_weights() if folder else ():
            self.notify(
                tr("`judge policy` gave a weight to {name}, which has no cases now.", name=name)
            )
        return assignment

    def remove(self, name: str) -> None:
        """Nothing is deleted, and the next use of the problem brings it back."""
        if name not in self.stored_names() or not (stored := self._stored(name)):
            raise InputError(tr("the course has no problem called {name}", name=name))
        self._set_removed(stored, True)

    def _set_removed(self, stored: StoredProblem, is_removed: bool) -> StoredProblem:
        with self.database.writing() as connection:
            ProblemShelf(connection).set_removed(stored, is_removed)
        return structs.replace(stored, is_removed=is_removed)

    def open_with_cases(self, reference: str) -> Assignment:
        assignment = self.open(reference)
        if not assignment.cases:
            raise InputError(
                english(
                    "{reference} has no cases yet; add some with `judge case add`",
                    reference=reference,
                )
            )
        return assignment

    def reload(self, stored: StoredProblem) -> Assignment:
        with self.database.reading() as connection:
            cases = ProblemShelf(connection).cases(stored, CaseState.ACTIVE)
            return Assignment(stored, cases, DecisionShelf(connection, stored).policy())

    def refresh(self, assignment: Assignment) -> Assignment:
        """The assignment read again, with what other commands have stored meanwhile."""
        return self.reload(self._stored(assignment.problem.name) or assignment.stored)

    def take_in(self, folder: Path, cases: exported_cases.ExportedCases | None) -> Assignment:
        """Store a new problem, with the cases that it had in another course."""
        return self.reload(self._revise(None, folder, cases))

    def _revise(
        self,
        stored: StoredProblem | None,
        folder: Path,
        brought: exported_cases.ExportedCases | None,
    ) -> StoredProblem:
        fingerprint, problem = folders.fingerprint(folder), folders.load(folder)
        if stored:  # An edit does not accept credit on the teacher's behalf.
            problem = structs.replace(problem, by_proof=stored.revision.problem.by_proof)
        source = folders.settings_text(folder)
        seed = stored.seed if stored else (brought and brought.seed) or _new_seed()
        old = self._old_cases(stored)
        # Solving is slow, so it is done before the database is locked.
        with progress(tr("Making the cases")):
            change = self._plan(problem, folder, seed, stored, old, brought)
        with self.database.writing() as connection:
            shelf = ProblemShelf(connection)
            rival = shelf.find(problem.name) != stored or self._old_cases(stored, shelf) != old
            if not rival:
                new = shelf.add_revision(problem, source, fingerprint, self._relative(folder), seed)
                change.apply(shelf, new)
        if rival:  # Another command got there first.
            return self.open(str(folder) if self._relative(folder) else problem.name).stored
        if stored:
            self.notify(
                tr(
                    "{folder} was edited, and is now revision {number}. Cases: {old}. No mark "
                    "moves until a regrade.",
                    folder=folders.shown(folder),
                    number=new.revision.number,
                    old=change.tally(old),
                )
            )
        else:
            self.notify(
                tr(
                    "Stored {name} with {cases}.",
                    name=problem.name,
                    cases=counted(len(change.new), "case"),
                )
            )
        for note in change.notes:
            self.notify(note)
        return new

    def _plan(
        self,
        problem: Problem,
        folder: Path,
        seed: str,
        stored: StoredProblem | None,
        old: Sequence[revisions.OldCase],
        brought: exported_cases.ExportedCases | None,
    ) -> revisions.Change:
        if registry.has_case_files(problem.rules):
            files = case_files.read_folder(folder, problem)
            cases = file_cases.as_cases(problem, folder, files)
            file_cases.try_checker(problem, cases, self.notify)
            paths = (each.path.relative_to(folder).as_posix() for each in files)
            change = revisions.plan_case_files(dict(zip(paths, cases, strict=True)), old)
            change.notes += case_files.remarks(folder, problem, files)
            return change
        if brought:
            return revisions.take_over(problem, seed, brought)
        if stored is None:
            return revisions.plan(problem, seed, None, set(), old)
        before = stored.revision.problem
        change = revisions.plan(problem, seed, before.rules, suite.origins(before), old)
        change.notes += revisions.stranded(before, problem, change.outcome(old))
        return change

    def _old_cases(
        self, stored: StoredProblem | None, shelf: ProblemShelf | None = None
    ) -> list[revisions.OldCase]:
        if stored is None:
            return []
        if shelf:
            return revisions.old_cases(shelf, stored)
        with self.database.reading() as connection:
            return revisions.old_cases(ProblemShelf(connection), stored)

    def _relative(self, folder: Path) -> str | None:
        if folder.parent == folders.BUNDLED and folder.parent != self.folder / "problems":
            return None
        try:
            return Path(os.path.relpath(folder, self.folder)).as_posix()
        except ValueError:  # On another Windows drive.
            return str(folder)


def _new_seed() -> str:
    return os.environ.get("JUDGE_SEED") or secrets.token_hex(16)
