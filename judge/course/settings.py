"""What the teacher has set for the whole course."""

from msgspec import Struct, structs

from judge.course.course import Course
from judge.model import Status
from judge.store.records import SettingShelf

_NAME = "course"


class Settings(Struct, frozen=True, kw_only=True):
    weights: dict[str, float] = {}
    """Of the problems in the gradebook."""
    left_out: tuple[str, ...] = ()
    """The problems that are not in it."""
    as_zero: tuple[Status, ...] = ()
    install_from: str = ""
    """Where a kit tells students to get the judge."""
    site_url: str = ""
    """Where students' links lead."""


def read_settings(course: Course) -> Settings:
    if not course.path.exists():
        return Settings()
    with course.database.reading() as connection:
        return SettingShelf(connection).get(_NAME, Settings)


def change_settings(course: Course, **changes: object) -> Settings:
    with course.database.writing() as connection:
        shelf = SettingShelf(connection)
        changed = structs.replace(shelf.get(_NAME, Settings), **changes)
        shelf.put(_NAME, changed)
    return changed
