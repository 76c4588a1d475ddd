"""Times as teachers type them. None is ever taken from a file's date, and no zone is assumed."""

import re
from contextlib import suppress
from datetime import datetime, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from judge.errors import InputError

_TYPED = re.compile(
    r"(?P<year>\d{4})[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)"
    r"(?:[T ]+(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d)(?:\.\d+)?)?)?"
    r" *(?:(?P<offset>Z|[-+]\d\d(?::?\d\d)?)|(?P<zone>UTC|[A-Za-z]+/[\w/+-]+))?"
)
# The month is a word in each, so that none can be read two ways.
_WORDED = ("%A, %d %B %Y, %I:%M %p", "%A, %B %d, %Y, %I:%M %p", "%A, %d %B %Y, %H:%M")


def zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise InputError(f"{name!r} is no time zone; give one like Europe/Berlin") from None


def read(text: str) -> datetime:
    """It has a zone only if the text names one. A day without an hour means the end of it."""
    with suppress(ValueError):
        if match := _TYPED.fullmatch(text.strip()):
            clock = match.group("hour", "minute", "second") if match["hour"] else (23, 59, 0)
            year, month, day = map(int, match.group("year", "month", "day"))
            hour, minute, second = (int(each or 0) for each in clock)
            return _in_range(datetime(year, month, day, hour, minute, second, 0, _zone_in(match)))
    if worded := by_formats(text.strip(), _WORDED):
        return worded
    raise InputError(f"{text!r} is no time; write it like 2026-10-11 23:59")


def _in_range(time: datetime) -> datetime:
    """Near the calendar's ends, a time cannot be taken to another zone."""
    if not 1970 < time.year < 3000:
        raise ValueError(time)
    return time


def _zone_in(match: re.Match[str]) -> tzinfo | None:
    if match["offset"]:
        return datetime.fromisoformat(f"2000-01-01T00:00{match['offset']}").tzinfo
    return zone(match["zone"]) if match["zone"] else None


def by_formats(text: str, formats: tuple[str, ...]) -> datetime | None:
    for each in formats:
        with suppress(ValueError):
            return _in_range(datetime.strptime(text, each))
    return None


def zoned(time: datetime, zone_name: str) -> datetime:
    """Of the two times that a clock shows when it is put back, this takes the earlier."""
    return time if time.tzinfo else time.replace(tzinfo=zone(zone_name))


def due(time: datetime, zone_name: str | None) -> datetime:
    """A deadline as one certain instant."""
    if time.tzinfo is None:
        if zone_name is None:
            raise InputError(f'name the time zone too, as in "{shown(time)} Europe/Berlin"')
        time = zoned(time, zone_name)
    if time.replace(fold=0).utcoffset() != time.replace(fold=1).utcoffset():
        cause = f"the clocks change at {time:%Y-%m-%d %H:%M} there; give an offset such as +01:00"
        raise InputError(cause)
    return datetime.fromisoformat(time.isoformat())


def shown(time: datetime | None, zone_name: str | None = None) -> str:
    if time is None:
        return ""
    local = time.astimezone(zone(zone_name)) if time.tzinfo and zone_name else time
    return f"{local:%Y-%m-%d %H:%M} {local.tzname() or ''}".strip()
