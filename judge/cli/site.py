"""`invite`, `activity` and `backup`: the teacher's commands beside the students' site."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from judge.cli.console import show, show_json, warn
from judge.cli.options import DEFAULT_DB, Db, Json, Lang, ProblemName, open_course
from judge.course.backup import back_up
from judge.course.settings import read_settings
from judge.errors import InputError
from judge.files import write_file
from judge.marking import invitations
from judge.marking.activity import read_activity
from judge.marking.standing import read_standing
from judge.messages import Words
from judge.reports import site
from judge.text import counted, some


def invite(
    students: Annotated[
        list[str] | None,
        typer.Argument(metavar="[STUDENT]...", help="Their earlier links stop working."),
    ] = None,
    url: Annotated[
        str | None, typer.Option(metavar="BASE", help="The site's address. Default: as last time.")
    ] = None,
    output: Annotated[Path | None, typer.Option(help="A new CSV file, for a mail merge.")] = None,
    everyone: Annotated[bool, typer.Option("--all", help="As if all were named.")] = False,
    revoke: Annotated[bool, typer.Option("--revoke", help="Give them no new link.")] = False,
    db: Db = DEFAULT_DB,
) -> None:
    """Make personal links to the students' site. Without names, for all who have none.

    \b
    Examples:
      judge invite --url https://judge.example.edu --output links.csv
      judge invite s05 --output s05.csv
      judge invite s05 --revoke
    """
    course, is_anew = open_course(db), students or everyone
    if revoke == bool(output) or revoke and not is_anew:
        raise InputError("give --output FILE; or --revoke, with students or --all")
    people = (
        invitations.enrolled(course, students or ()) if is_anew else invitations.uninvited(course)
    )
    if not output:
        invitations.revoke(course, people)
        return warn(f"Signed out, and without a link: {some(each.id for each in people)}.")
    if not people:
        raise InputError(
            "every student has a link already, and links cannot be shown again. To replace "
            "some, name those students, or give --all"
        )
    if not (url := url or read_settings(course).site_url):
        raise InputError("give the site's address with --url")
    if output.is_file() and output.stat().st_size:
        cause = "this already exists, and may hold the only copy of some links; give another name"
        raise InputError(cause, file=str(output))

    def deliver(links: list[invitations.Link]) -> None:
        write_file(output, site.links_as_csv(links))
        warn(f"Wrote {output} with links for {counted(len(links), 'student')}.")
        warn(*site.about_links(links), f"Delete {output} once they are sent: it signs anybody in.")

    invitations.invite(course, people, url, deliver)


def activity(
    problem: ProblemName, as_json: Json = False, lang: Lang = None, db: Db = DEFAULT_DB
) -> None:
    """Show who has not started on the site, and what the class has got wrong this week.

    \b
    Example:
      judge activity maze
    """
    course = open_course(db)
    if not course.has(problem):
        course.peek(problem)  # It may be a typo, which has a better message.
        raise InputError(f"it is not on the site; to open it: judge policy {problem} --opens now")
    standing = read_standing(course, course.open(problem))
    found = read_activity(course, standing, datetime.now(UTC))
    if as_json:
        show_json(site.as_document(found))
    else:
        show(site.as_text(found, standing.assignment.policy, Words.chosen(lang)))
    warn(*site.about_release(standing))


def backup(
    file: Annotated[Path, typer.Argument(help="A new zip file.")], db: Db = DEFAULT_DB
) -> None:
    """Copy the whole course into a zip. It is safe while the site or the dashboard runs.

    \b
    Example:
      judge backup ~/backups/course-2026-10-11.zip
    """
    back_up(open_course(db), file)
    warn(f"Wrote {file}. To restore the course, unzip it into an empty folder.")
