"""`roster`, `link`, `withdraw` and `times`: who handed in what, and when."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from judge.cli.console import show, show_json, warn
from judge.cli.options import DEFAULT_DB, Db, Json, ProblemName, open_course
from judge.errors import InputError
from judge.marking import deciding, hand_in_times, receiving, rosters
from judge.marking.regrade import departures, moves
from judge.marking.standing import graded_standing, read_standing
from judge.reports import advice, changes, intake, style
from judge.text import counted

Encoding = Annotated[
    str | None, typer.Option(help="That of a CSV file, such as gbk, if it is read wrongly.")
]


def roster(
    files: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[FILE]...", help="CSV or xlsx. Several are joined."),
    ] = None,
    id_column: Annotated[
        str | None, typer.Option(help="The title of the first file's column of student ids.")
    ] = None,
    encoding: Encoding = None,
    as_json: Json = False,
    db: Db = DEFAULT_DB,
) -> None:
    """Set the course's roster, or show it with who is missing or excused.

    \b
    Examples:
      judge roster students.xlsx
      judge roster students.xlsx canvas-gradebook.csv
    """
    course = open_course(db)
    before = [read_standing(course, each) for each in course.assignments()]
    people = (
        rosters.set_roster(course, files, id_column, warn, encoding)
        if files
        else rosters.read_roster(course)
    )
    if not people:
        raise InputError("there is no roster yet; give a file")
    before = [each for each in before if each.register.hand_ins]
    graded = [read_standing(course, each.assignment, each) for each in before]
    documents = intake.roster_documents(people, graded)
    if as_json:
        show_json(documents)
    else:
        show(intake.roster_text(documents))
    for earlier, standing in zip(before, graded, strict=True):
        for warning in (
            *advice.about_identity(standing),
            *advice.changed_scores(earlier, standing),
        ):
            warn(f"{standing.assignment.problem.name}: {warning}")


def link(
    problem: ProblemName,
    lms_id: Annotated[str, typer.Argument(metavar="ID", help="As it is in the download.")],
    students: Annotated[
        list[str],
        typer.Argument(metavar="STUDENT...", help="As on the roster, or a team there; or none."),
    ],
    db: Db = DEFAULT_DB,
) -> None:
    """Say whose hand-in it is, where the roster does not tell.

    \b
    Examples:
      judge link maze 48211 20260107
      judge link maze team-3 20260107 20260112
    """
    course = open_course(db)
    before = graded_standing(course, problem)
    sender = deciding.link(course, before, lms_id, students)
    after = read_standing(course, before.assignment)
    show(changes.moves_table(moves(before, after)))
    if students == [deciding.NONE]:
        return
    undo = shlex.join(["judge", "link", problem, lms_id, deciding.NONE])
    for each in before.register.members(students):
        if each.hand_ins and sender not in each.senders.values():
            warn(f"{each.id} had a hand-in already. To undo this: {undo}")
    for other in deciding.unlinked_in(course, sender):
        command = shlex.join(["judge", "link", other, lms_id, *students])
        warn(f"It is still unlinked in {other}: {command}")


def withdraw(
    problem: ProblemName,
    path: Annotated[Path, typer.Argument(help="The download or folder, as it was graded.")],
    entirely: Annotated[
        bool, typer.Option("--all", help="Also its hand-ins that came in other downloads too.")
    ] = False,
    db: Db = DEFAULT_DB,
) -> None:
    """Take back a download that was graded by mistake. Grading it again brings it back.

    \b
    Example:
      judge withdraw maze last-weeks.zip
    """
    course = open_course(db)
    before = graded_standing(course, problem)
    done = receiving.withdraw(course, before.assignment, receiving.Upload(path), entirely)
    after = read_standing(course, before.assignment)
    table = changes.moves_table([*moves(before, after), *departures(before, after)])
    show(style.paragraphs(f"Withdrew {counted(done.gone, 'hand-in')}.", table))
    if done.staying:
        warn(advice.about_staying(after, done.staying))


def times(
    problem: ProblemName,
    file: Annotated[
        Path, typer.Argument(help="A table of students and times, or Moodle's worksheet.")
    ],
    attempt: Annotated[
        int | None,
        typer.Option(min=1, help="The attempt that the times are of. Default: each one's last."),
    ] = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Also take times that contradict known ones.")
    ] = False,
    encoding: Encoding = None,
    db: Db = DEFAULT_DB,
) -> None:
    """Say when students handed in, where the download does not. Grade the download first.

    \b
    Examples:
      judge times maze worksheet.csv
      judge times maze last-weeks.csv --attempt 1 --replace
    """
    course = open_course(db)
    before = graded_standing(course, problem)
    done = hand_in_times.set_times(course, before, file, attempt, replace, encoding)
    after = read_standing(course, before.assignment)
    show(
        style.paragraphs(
            f"Took the time of {counted(len(done.taken), 'hand-in')}.",
            changes.moves_table(moves(before, after)),
        )
    )
    warn(*advice.about_times(done), *advice.about_lateness(after))
