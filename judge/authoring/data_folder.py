"""Adding and removing the cases of an ordinary problem, whose folder alone says what they are."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path

from judge.course import file_cases, revisions
from judge.course.course import Assignment, Course
from judge.errors import InputError
from judge.files import make_folders, write_file
from judge.model import Case
from judge.problems import case_files, folders
from judge.problems.case_files import CaseFile
from judge.text import numbered
from judge.wording import tr


def own_folder(course: Course, assignment: Assignment) -> Path | None:
    """The problem's folder in the course. A bundled problem has none."""
    return course.folder_of(assignment.problem.name) if assignment.stored.folder else None


def read_files(
    course: Course, reference: str, paths: Sequence[Path], group: str, sample: bool
) -> list[tuple[CaseFile, Case]]:
    problem = course.peek(reference)
    answers = {case_files.answer_beside(each) for each in paths}  # As `data/*` names them too.
    files = [
        case_files.read_pair(each, case_files.as_name(each.stem), group, sample, problem)
        for each in paths
        if each not in answers or each.suffix == ".in"
    ]
    cases = file_cases.as_cases(problem, course.folder_of(reference), files)
    return list(zip(files, cases, strict=True))


def copy_in(folder: Path, file: CaseFile) -> None:
    """Copy cases to `data/`. Computed answers are left out, so that they follow the solution."""
    shelf = folder / case_files.DATA / file.group
    try:
        make_folders(shelf)
    except OSError as error:
        raise InputError(
            tr("cannot write there: {strerror}", strerror=error.strerror), file=str(shelf)
        ) from error
    stem = next(each for each in numbered(file.name) if not any(shelf.glob(f"{each}.*")))
    if file.answer is not None:
        write_file(shelf / f"{stem}.ans", file.answer.encode())
    write_file(shelf / f"{stem}.in", file.input.encode())


def put_aside(course: Course, folder: Path, assignment: Assignment, case: Case) -> None:
    [origin] = [row.origin for row in assignment.stored_cases if row.case.name == case.name]
    path = folder / revisions.path_of(origin or "")
    names = (f"{path.name}{number or ''}{case_files.REMOVED}" for number in count())
    target = next(each for each in map(path.with_name, names) if not each.exists())
    try:
        path.rename(target)
    except OSError as error:
        raise InputError(
            tr("cannot rename it: {strerror}", strerror=error.strerror), file=str(path)
        ) from error
    course.notify(tr("Renamed {path} to {name}.", path=folders.shown(path), name=target.name))
