"""Importing a download, without grading it."""

import io
import shutil
import zipfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.tools import ROOT, medians
from judge.course.course import Course
from judge.marking.receiving import Upload, receive
from judge.marking.rosters import set_roster
from judge.marking.standing import read_standing


def write_download(folder: Path, size: int, source: bytes, name: str = "maze.cpp") -> None:
    """Canvas's zip of students' zips, and a roster that knows them only by name."""
    with zipfile.ZipFile(folder / f"{size}.zip", "w") as download:
        for number in range(size):
            own = io.BytesIO()
            with zipfile.ZipFile(own, "w", zipfile.ZIP_DEFLATED) as archive:
                archive.writestr(f"lab/{name}", source + b"\n// %d" % number)
                archive.writestr("lab/report.docx", bytes(20_000))
                archive.writestr("__MACOSX/lab/._maze.cpp", b"")
            entry = f"family{number}given_{5000 + number}_{90000 + number}_lab.zip"
            download.writestr(entry, own.getvalue())
    rows = "".join(f"{number:06},Given Family{number}\n" for number in range(size))
    (folder / f"{size}.csv").write_text(f"id,name\n{rows}")


def importing(folder: Path) -> Iterator[str]:
    """In one process, since a command's start would flatter the ratio."""
    Course(folder / "empty.db", lambda note: None).open("maze")
    source = (ROOT / "problems/maze/solutions/AC/bfs.cpp").read_bytes()

    def take_in(size: int) -> None:
        course = Course(Path(shutil.copy(folder / "empty.db", folder / "a.db")), lambda note: None)
        set_roster(course, [folder / f"{size}.csv"], None, print)
        receipt = receive(course, "maze", Upload(folder / f"{size}.zip"))
        assert len(read_standing(course, receipt.assignment).marks) == receipt.new == size
        course.database.close()

    for size in (120, 1200):
        write_download(folder, size, source)
    times = medians({str(size): partial(take_in, size) for size in (120, 1200)}, rounds=7)
    ratio = times["1200"] / times["120"]
    yield f"120 students {times['120']:.2f} s, 1,200 students {times['1200']:.2f} s: {ratio:.1f}x"
