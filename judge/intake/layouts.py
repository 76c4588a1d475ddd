"""How each LMS names the entries of its download, and what a name says about a hand-in."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from pathlib import PurePosixPath
from statistics import median_low

from msgspec import Struct

from judge import times
from judge.archives.tree import ARCHIVE_SUFFIX, File, is_archive
from judge.decoding import decode
from judge.errors import InputError
from judge.languages.sources import true_name, without_copy_number
from judge.model import Layout
from judge.wording import tr

GRADESCOPE_METADATA = "submission_metadata.yml"


class Sender(Struct, frozen=True):
    """Somebody, as an LMS knows them."""

    layout: Layout
    id: str
    name: str = ""
    email: str = ""


class Claim(Struct, frozen=True):
    """Whose an entry is."""

    sender: Sender
    name: str = ""
    """What the student called it; nothing for a folder that the LMS made."""
    attempt: str = ""
    """Tells one sender's attempts apart."""
    time: datetime | None = None
    late: bool | None = None
    """None where the LMS does not say."""
    serial: int | None = None
    """Grows with time, where no time is given."""
    is_receipt: bool = False


@dataclass(frozen=True)
class Folder:
    name: str
    entries: Mapping[str, Sequence[File]]
    """Each file or subfolder by its name, with the files that it stands for."""
    subfolders: frozenset[str]

    def text_of(self, name: str) -> str:
        read = self.entries[name][0].read if name in self.entries else None
        return decode(read()) if read else ""


Claims = Iterator[tuple[str, Claim]]


def plain(folder: Folder) -> Claims:
    stems = {name: _stem(name, name in folder.subfolders) for name in folder.entries}
    known = set(stems.values())
    for name, stem in stems.items():
        # `ann-1.c` is Ann's only if there is an `ann.c`; `team-1` and `team-2` are two students.
        first = without_copy_number(f"{stem}.x").removesuffix(".x")
        student = first if first in known or stem.endswith(")") else stem
        yield name, Claim(Sender(Layout.FOLDER, student), "" if name == student else name)


def _stem(name: str, is_folder: bool) -> str:
    if (bare := ARCHIVE_SUFFIX.sub("", name)) != name or is_folder:
        return bare or name
    return PurePosixPath(true_name(name)).stem


_CANVAS_FILE = re.compile(r"(?:^|_)(?=(LATE_)?(\d{1,20}|anon_[A-Za-z0-9]{5})_(\d{1,20})_(.+))")
_CANVAS_TEXT = re.compile(r"(.*?)_?(LATE_)?(\d+|anon_[A-Za-z0-9]{5})_((?:text|link)\.html)")


def canvas(folder: Folder) -> Claims:
    readings = {name: list(_canvas_readings(name)) for name in folder.entries}
    plain_ones = [each[0] for each in readings.values() if len(each) == 1]
    for name, choices in readings.items():
        if choices:
            yield name, _likeliest(choices, plain_ones) if choices[1:] else choices[0]
        elif text := _CANVAS_TEXT.fullmatch(name):
            yield name, Claim(Sender(Layout.CANVAS, text[3], text[1]), text[4], late=bool(text[2]))


def _canvas_readings(entry: str) -> Iterator[Claim]:
    """A name may end in a number and a file may begin with one, so there can be several."""
    for match in _CANVAS_FILE.finditer(entry):
        name, (late, user, attachment, file) = entry[: match.start()], match.groups()
        if (name or user.startswith("anon_")) and not re.search(r"LATE$|^anon$|[ -/:-@]", name):
            sender = Sender(Layout.CANVAS, user, name)
            yield Claim(sender, file, late=bool(late), serial=int(attachment))


def _likeliest(choices: Sequence[Claim], others: Sequence[Claim]) -> Claim:
    """The reading of a Canvas name whose numbers are about as long as the rest of the class's."""
    if not others or choices[0].late:
        return choices[0]
    user = median_low(len(each.sender.id) for each in others[:100])
    serial = median_low(len(str(each.serial)) for each in others[:100])
    return min(
        choices, key=lambda c: 2 * abs(len(str(c.serial)) - serial) + abs(len(c.sender.id) - user)
    )


_MOODLE = re.compile(r"(.*?)_(\d+)_assignsubmission_[a-z0-9]+(?:_(.*))?")


def moodle(folder: Folder) -> Claims:
    for name in folder.entries:
        if match := _MOODLE.fullmatch(name):
            yield name, Claim(Sender(Layout.MOODLE, match[2], match[1]), match[3] or "")


_BLACKBOARD = re.compile(r"(.+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)")
BLACKBOARD_RECEIPT = re.compile(r".+_attempt_\d{4}(?:-\d\d){5}\.txt")


def blackboard(folder: Folder) -> Claims:
    matches = {name: match for name in folder.entries if (match := _BLACKBOARD.fullmatch(name))}
    title = _shared_title([match[1] for match in matches.values()])
    for name, match in matches.items():
        lead, stamp, file = match.groups()
        receipt = folder.text_of(f"{lead}_attempt_{stamp}.txt")
        # Only its first line and its list of files are Blackboard's own; the rest is the student's.
        named = re.match(r"\s*[^:\n]*: *(.*) \((.+)\)", receipt)
        if named and lead.endswith(f"_{named[2]}"):
            sender = Sender(Layout.BLACKBOARD, named[2], named[1])
        else:
            sender = Sender(Layout.BLACKBOARD, lead[len(title) :] if title else lead.split("_")[-1])
        originals = re.findall(rf"Original filename: (.+?)\s+Filename: {re.escape(name)}", receipt)
        own_name = re.split(r"[/\\]", originals[-1])[-1].strip(".") if originals else ""
        time = _time_in("{}-{}-{} {}:{}:{}".format(*stamp.split("-")))
        yield name, Claim(sender, own_name or file or "", stamp, time, is_receipt=not file)


@lru_cache(maxsize=4096)
def _time_in(stamp: str) -> datetime | None:
    with suppress(InputError):
        return times.read(stamp, needs_hour=True)
    return None


def _shared_title(leads: Sequence[str]) -> str:
    """Both the title and a user's name may hold underscores; only the title is the same for all."""
    first, last = min(leads, default=""), max(leads, default="")
    cuts = [first[: index + 1] for index, mark in enumerate(first) if mark == "_"]
    return next((cut for cut in reversed(cuts) if last.startswith(cut)), "")


_BRIGHTSPACE = re.compile(
    r"(\d+)-(\d+) - (.+?) ?- ((?:(?! - ).){0,20}\d{4}(?:(?! - ).){0,20})(?: - (.+))?"
)


def brightspace(folder: Folder) -> Claims:
    matches = {name: match for name in folder.entries if (match := _BRIGHTSPACE.fullmatch(name))}
    # One of the two numbers is the assignment's, and so the same for everybody.
    firsts, seconds = ({match[group] for match in matches.values()} for group in (1, 2))
    user = 2 if len(firsts) == 1 < len(seconds) else 1
    for name, match in matches.items():
        # A file's name cannot have the colon.
        time = _time_in(re.sub(r"\s(\d\d?)(\d\d)(\s+\D{1,5})?$", r" \1:\2\3", match[4]))
        sender = Sender(Layout.BRIGHTSPACE, match[user], match[3])
        yield name, Claim(sender, match[5] or "", match[4], time)


def github(folder: Folder) -> Claims:
    """The slug and a login may both hold hyphens, so the slug is taken from the folder above."""
    lead = ARCHIVE_SUFFIX.sub("", folder.name).removesuffix("submissions")
    for name in folder.entries:
        if lead.endswith("-") and name in folder.subfolders and name.startswith(lead):
            yield name, Claim(Sender(Layout.GITHUB, name.removeprefix(lead)))


def gradescope(folder: Folder) -> Claims:
    if GRADESCOPE_METADATA not in folder.entries:
        return
    import yaml

    try:
        # This loader builds no objects, and leaves an id such as 007 as text.
        loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
        for name, entry in yaml.load(folder.text_of(GRADESCOPE_METADATA), loader).items():
            time = times.read(entry[":created_at"]) if entry.get(":created_at") else None
            for each in entry[":submitters"] if name in folder.entries else ():
                ids = [each.get(key, "").strip() for key in (":sid", ":name", ":email")]
                sender = Sender(Layout.GRADESCOPE, ids[0] or ids[2] or ids[1] or name, *ids[1:])
                yield name, Claim(sender, attempt=name, time=time)
    except (yaml.YAMLError, AttributeError, KeyError, TypeError, InputError) as error:
        raise InputError(
            tr(
                "its {gradescope_metadata} is damaged; export it again",
                gradescope_metadata=GRADESCOPE_METADATA,
            )
        ) from error


_CHAOXING = re.compile(r"(?i)([a-z]{0,3}\d{4,}[a-z]?\d*)-(.+?)(\.\w{1,4})?")


def chaoxing(folder: Folder) -> Claims:
    matches = {name: match for name in folder.entries if (match := _CHAOXING.fullmatch(name))}
    people = {(match[1], match[2]) for match in matches.values()}
    is_one_title = len(people) > 1 and len({name for _, name in people}) == 1  # As in 007-lab3.zip.
    if is_one_title or 2 * sum(map(is_archive, matches)) <= len(matches):
        return
    numbers = Counter(number for number, _ in people)
    for name, match in matches.items():
        id = match[1] if numbers[match[1]] == 1 else f"{match[1]}-{match[2]}"
        yield name, Claim(Sender(Layout.CHAOXING, id, match[2]), name)


READERS: dict[Layout, Callable[[Folder], Claims]] = {
    Layout.GRADESCOPE: gradescope,
    Layout.MOODLE: moodle,
    Layout.BLACKBOARD: blackboard,
    Layout.BRIGHTSPACE: brightspace,
    Layout.GITHUB: github,
    Layout.CANVAS: canvas,
    Layout.CHAOXING: chaoxing,
}
"""The most telling names first: a student's own file name, at the end, can look like anything."""
