"""A copy of a course, on which a change can be tried to see what it would do."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from judge.course.course import Course, Notify


@contextmanager
def rehearsal(
    course: Course, problem: str | None, within: Path, notify: Notify
) -> Iterator[Course]:
    """Of the problems' folders, it has only that of `problem`. The others stand as stored."""
    with tempfile.TemporaryDirectory(dir=within) as folder:
        copy = Course(Path(folder, course.path.name), notify)
        course.database.copy_to(copy.path)
        own = course.folder_of(problem) if problem else None
        if problem and own and course.open(problem).stored.folder:
            shutil.copytree(own, copy.folder / "problems" / problem)
        with closing(copy.database):
            yield copy
