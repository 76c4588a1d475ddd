"""Times as teachers type them. None is ever taken from a file's date, and no zone is assumed."""

import re
from collections.abc import Iterable
from datetime import datetime
from functools import cache
from typing import TYPE_CHECKING, Literal
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError, available_timezones

from judge.errors import InputError
from judge.wording import tr

if TYPE_CHECKING:
    from dateparser.date import DateDataParser

Order = Literal["YMD", "DMY", "MDY"]

_NAMED_ZONE = re.compile(r"\s+\(?(UTC|[A-Za-z]+/[A-Za-z][\w/+-]*)\)?$")
_YEAR_FIRST = re.compile(r"\D*\d{4} ?[-/.年년] ?(\d\d?)")
_YEAR_LAST = re.compile(r"(?<![\d:])(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)(?!\d)")
# What the library would refuse, or take for another time.
_RESPELLINGS = {
    r"(\d[-/.]\d\d?[-/.]\d+)[-_](?=\d\d?:\d\d)": r"\1 ",
    r"(:\d\d) ?([-+])(\d\d?)$": r"\1 UTC\2\3",
    r"(?i)(?<!\d:)\b24:00\b(:00)?|\bmidnight\b": "23:59",
    r"晚上 ?12(点整?|:00)": "23:59",
    r"(晚上)? ?(\d\d?)点整?(?!\d)": r"\1 \2:00",
    r"(\d\d?)点(\d\d?)分?": r"\1:\2",
    r"晚上": "下午",
    r"^(\d{4}\D\d\d?\D\d\d?) (\d\d)(\d\d)\b": r"\1 \2:\3",
    r" ?[(（]?北京时间[)）]?$": " Asia/Shanghai",
    r"\bAoE$": "UTC-12",
    r"\b(ET|Eastern( Time)?)$": "America/New_York",
    r"\b(CT|Central( Time)?)$": "America/Chicago",
    r"\b(MT|Mountain( Time)?)$": "America/Denver",
    r"\b(PT|Pacific( Time)?)$": "America/Los_Angeles",
}
# Each names zones that are hours apart, such as China's and Chicago's.
_SHARED_ABBREVIATION = re.compile(r"(?i)\b(CST|IST)\b")
_LONGEST = 100


def zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise InputError(
            tr("{name!r} is no time zone; give one like Europe/Berlin", name=name)
        ) from None


def read(
    text: str, zone_name: str | None = None, order: Order | None = None, needs_hour: bool = False
) -> datetime:
    """It has a zone only if the text names one. A day without an hour means the end of it.

    `zone_name` settles an abbreviation that several zones have, and `order` a date like 10/11/2026.
    """
    text = " ".join(text.split())
    for pattern, spelling in _RESPELLINGS.items():
        text = re.sub(pattern, spelling, text)
    if found := _NAMED_ZONE.search(text):
        named = zone(found[1])
        return _parsed(text[: found.start()], order, needs_hour).replace(tzinfo=named)
    if found := _SHARED_ABBREVIATION.search(text):
        time = _parsed(text.replace(found[0], ""), order, needs_hour)
        if not zone_name or zoned(time, zone_name).tzname() != found[0].upper():
            raise InputError(
                tr("several zones are called {found}; name one, like Asia/Shanghai", found=found[0])
            )
        return zoned(time, zone_name)
    return _parsed(text, order, needs_hour)


def _parsed(text: str, order: Order | None, needs_hour: bool) -> datetime:
    parser = _parser(_order_of(text) or order or _ask_for_order(text))
    found = len(text) <= _LONGEST and parser.get_date_data(text)
    # Near the calendar's ends, a time cannot be taken to another zone.
    is_swapped = (iso := _YEAR_FIRST.match(text)) and int(iso[1]) > 12
    if is_swapped or not (found and found.date_obj and 1970 < found.date_obj.year < 3000):
        raise InputError(
            tr("{text!r} is no time; write it like 2026-10-11 23:59, with the year", text=text)
        )
    time: datetime = found.date_obj
    if found.period != "time":
        if needs_hour:
            raise InputError(tr("{text!r} has no hour", text=text))
        time = time.replace(hour=23, minute=59)
    return datetime.fromisoformat(time.isoformat(timespec="seconds"))


@cache
def _parser(order: Order) -> "DateDataParser":
    from dateparser.date import DateDataParser  # Slow to load.

    return DateDataParser(
        settings={
            "DATE_ORDER": order,
            "PREFER_LOCALE_DATE_ORDER": False,
            "PARSERS": ["absolute-time"],  # "Tomorrow" would mean another day each time.
            "STRICT_PARSING": True,
            "RETURN_TIME_AS_PERIOD": True,
        }
    )


def _order_of(text: str) -> Order | None:
    """None where the day and the month could be swapped. With dots, the day comes first."""
    if _YEAR_FIRST.match(text):
        return "YMD"
    if not (date := _YEAR_LAST.search(text)):
        return "DMY"  # The month is a word.
    first, second = int(date[1]), int(date[3])
    if date[2] == "-" and len(date[4]) == 2:
        return None  # The year could be at either end.
    if second > 12:
        return "MDY"
    return "DMY" if first > 12 or first == second or date[2] == "." else None


def _ask_for_order(text: str) -> Order:
    raise InputError(
        tr(
            "which is the day in {text!r}, and which the month? Please write it like "
            "2026-10-11 23:59",
            text=text,
        )
    )


def shared_order(texts: Iterable[str]) -> Order | None:
    """In one column, 10/25/2026 shows how to read 10/11/2026."""
    dates = filter(None, (_YEAR_LAST.search(each) for each in texts))
    orders = {_order_of(each[0]) for each in dates if int(each[1]) != int(each[3])} - {None}
    return orders.pop() if len(orders) == 1 else None


def zoned(time: datetime, zone_name: str) -> datetime:
    """Of the two times that a clock shows when it is put back, this takes the earlier."""
    return time if time.tzinfo else time.replace(tzinfo=zone(zone_name))


def due(time: datetime, zone_name: str | None) -> datetime:
    """A deadline as one certain instant."""
    if time.tzinfo is None:
        if zone_name is None:
            raise InputError(
                tr('name the time zone too, as in "{time} Europe/Berlin"', time=shown(time))
            )
        time = zoned(time, zone_name)
    if time.replace(fold=0).utcoffset() != time.replace(fold=1).utcoffset():
        cause = tr(
            "the clocks change at {time:%Y-%m-%d %H:%M} there; give an offset such as +01:00",
            time=time,
        )
        raise InputError(cause)
    return datetime.fromisoformat(time.isoformat())


def shown(time: datetime | None, zone_name: str | None = None, seconds: bool = False) -> str:
    if time is None:
        return ""
    local = time.astimezone(zone(zone_name)) if time.tzinfo and zone_name else time
    clock = f"{local:%H:%M:%S}" if seconds and local.second else f"{local:%H:%M}"
    return f"{local:%Y-%m-%d} {clock} {local.tzname() or ''}".strip()


def as_typed(time: datetime | None, zone_name: str | None) -> str:
    """Text that reads back as the same instant in that zone."""
    if time is None:
        return ""
    if zone_name:
        return f"{time.astimezone(zone(zone_name)):%Y-%m-%d %H:%M}"
    return time.isoformat(" ", "minutes")


@cache
def zone_names() -> list[str]:
    return sorted(name for name in available_timezones() if "/" in name or name == "UTC")
