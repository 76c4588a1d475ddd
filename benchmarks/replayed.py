"""A large class without the wait: real reports of the demo programs, given out again and again."""

import json
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from benchmarks.tools import JUDGE, ROOT, run
from judge.course.course import Course
from judge.engines.engine import Graded
from judge.marking.dossier import in_full
from judge.marking.standing import graded_standing
from judge.model import Isolation, Job, Report

DEMO = sorted(path for path in (ROOT / "submissions/maze").iterdir() if path.is_file())


def demo_reports(folder: Path) -> list[Report]:
    """Grades the demo class in this course, and takes it out again."""
    graded = json.loads(run(*JUDGE, "grade", "maze", DEMO[0].parent, "--json", cwd=folder))
    assert all(each["status"] == "graded" for each in graded["submissions"])
    course = Course(folder / "judge.db", print)
    standing = graded_standing(course, "maze")
    marks = in_full(course, standing, (standing.marks[path.stem] for path in DEMO))
    reports = [mark.report for mark in marks]
    run(*JUDGE, "withdraw", "maze", DEMO[0].parent, cwd=folder)
    return reports


def write_class(path: Path, numbers: range) -> Path:
    """A Canvas download, in which each student has a demo program with a line of their own."""
    with zipfile.ZipFile(path, "w") as download:
        for number in numbers:
            source = DEMO[number % len(DEMO)]
            comment = b"#" if source.suffix == ".py" else b"//"
            name = f"family{number}given_{10000 + number}_{90000 + number}_maze{source.suffix}"
            download.writestr(name, source.read_bytes() + b"\n%s %d\n" % (comment, number))
    return path


def report_for(job: Job, reports: list[Report]) -> Report:
    [source] = job.submission.files.values()
    return reports[int(source.split()[-1]) % len(reports)]


class Replaying:
    isolation = Isolation.BUBBLEWRAP

    def __init__(self, reports: list[Report]) -> None:
        self._reports = reports

    def grade_all(self, jobs: Iterable[Job]) -> Iterator[Graded]:
        return ((job, report_for(job, self._reports)) for job in jobs)
