"""The programs that are compared: the class's, an earlier term's, and known solutions."""

import shutil
import tempfile
import zipfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from judge.archives.tree import read_tree
from judge.course.course import Course
from judge.errors import InputError
from judge.grading.grade import project_of
from judge.intake.files import sources_sieve, submission
from judge.languages.catalogue import languages
from judge.languages.detect import NoProgram, Project
from judge.languages.families.source import Source
from judge.languages.sources import sources_in
from judge.marking.register import Student
from judge.marking.standing import Standing, read_standing
from judge.model import Report, Rules, Submission
from judge.store.hand_ins import HandInShelf
from judge.wording import tr

_DATABASE = "judge.db"


@dataclass(frozen=True)
class Entrant:
    id: str
    sources: Sequence[Source]
    students: Sequence[Student] = ()
    """A team has several, and a program from outside the class has none."""
    report: Report | None = None

    @property
    def name(self) -> str:
        return ", ".join(filter(None, (each.person.name for each in self.students)))

    @property
    def language(self) -> str:
        """C counts as C++, into which it is easily copied."""
        return "cpp" if (own := self.sources[0].language.id) == "c" else own

    @property
    def teams(self) -> set[object]:
        """Those on the roster, and those that have handed in together."""
        return {team for each in self.students for team in (*each.person.teams, *each.teams)}


def sources_of(files: dict[str, bytes]) -> list[Source]:
    """In any language."""
    found = (source for each in languages().values() for source in sources_in(files, each))
    return list({each.path: each for each in found if not each.damage}.values())


def _program(handed: Submission, rules: Rules) -> list[Source]:
    """The files that are run; or all, where it is not clear which those are."""
    try:
        project = project_of(handed, rules)
    except NoProgram:
        return sources_of(handed.files)
    return project.own((*project.used, *project.compiled))


def of_class(course: Course, standing: Standing) -> Iterator[Entrant]:
    """Each attempt that counts, once. It need not be graded."""
    assignment, owners = standing.assignment, dict[int, list[Student]]()
    for id, mark in standing.marks.items():
        if mark.attempt:
            student = standing.register.students[id]
            owners.setdefault(student.hand_in_of(mark).id, []).append(student)
    for students in owners.values():
        first, mark = students[0], standing.marks[students[0].id]
        hand_in = first.hand_in_of(mark)
        with course.database.reading() as connection:
            bundle = HandInShelf(connection, assignment.stored).bundle(hand_in)
        handed = submission(first.id, bundle, first.patterns(hand_in, assignment.policy))
        yield Entrant(first.id, _program(handed, assignment.problem.rules), students, mark.report)


def from_elsewhere(path: Path, problem: str, rules: Rules) -> list[Entrant]:
    """From a course's folder, database or backup; or else from a folder or zip of programs."""
    with _copy_of_course(path) as course:
        found = list(_of_earlier_course(course, problem) if course else _of_folder(path, rules))
    if not any(each.sources for each in found):
        raise InputError(tr("there is no program in it"), file=str(path))
    label = path.resolve().name
    return [replace(e, id=f"{label}:{e.id}", students=(), report=None) for e in found]


def _of_earlier_course(course: Course, problem: str) -> Iterator[Entrant]:
    """If it has no problem of this name, any of its problems may be the one."""
    assignments = course.assignments()
    namesakes = [each for each in assignments if each.problem.name == problem]
    for assignment in namesakes or assignments:
        prefix = "" if namesakes else f"{assignment.problem.name}:"
        for each in of_class(course, read_standing(course, assignment)):
            yield replace(each, id=prefix + each.id)


def _of_folder(path: Path, rules: Rules) -> Iterator[Entrant]:
    """Each file is a solution of its own, unless another one uses it."""
    with read_tree(path, replace(sources_sieve(rules.limits), takes_lone_files=True)) as files:
        texts = {each.path: each.read() for each in files if each.read}
    by_folder = defaultdict(list)
    for source in sources_of(texts):
        by_folder[source.path.parent, source.language.id].append(source)
    for sources in by_folder.values():
        programs = {
            each: Project(each, tuple(sources)).used for each in sources if each.starts_program
        }
        helpers = {each for used in programs.values() for each in used[1:]}
        for source in (each for each in sources if each not in helpers):
            yield Entrant(str(source.path), programs.get(source, [source]))


@contextmanager
def _copy_of_course(path: Path) -> Iterator[Course | None]:
    """A copy, since opening a database would migrate it."""
    if not path.exists():
        raise InputError(tr("no such file or folder"), file=str(path))
    with tempfile.TemporaryDirectory() as folder:
        database = path / _DATABASE if path.is_dir() else path
        if database.suffix == ".db" and database.is_file():
            shutil.copyfile(database, Path(folder, _DATABASE))
        elif zipfile.is_zipfile(path):
            with suppress(KeyError, zipfile.BadZipFile), zipfile.ZipFile(path) as backup:
                backup.extract(_DATABASE, folder)
        course = Course(Path(folder, _DATABASE), lambda note: None)
        if not course.path.exists():
            yield None
            return
        try:
            with closing(course.database):
                yield course
        except InputError as error:
            raise InputError(error.cause, file=str(path)) from None
