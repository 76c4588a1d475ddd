"""A copy of the whole course, which may be taken while the site is running."""

import tempfile
import zipfile
from pathlib import Path

from judge.course.course import Course
from judge.errors import InputError


def back_up(course: Course, target: Path) -> None:
    """A zip of the database as it is at one moment, and of the folder `problems`."""
    if not course.path.exists():
        raise InputError("there is no course here", file=str(course.path))
    if target.exists():
        raise InputError("this already exists; give another name", file=str(target))
    own = [path for path in sorted((course.folder / "problems").rglob("*")) if path.is_file()]
    try:
        with tempfile.TemporaryDirectory(dir=target.resolve().parent) as staging:
            database, draft = Path(staging, "database"), Path(staging, "draft")
            course.database.copy_to(database)
            draft.touch(0o600)
            with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as zip:
                zip.write(database, course.path.name)
                for path in own:
                    zip.write(path, path.relative_to(course.folder))
            draft.rename(target)
    except OSError as error:
        raise InputError(f"cannot write it: {error.strerror}", file=str(target)) from None
