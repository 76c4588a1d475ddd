"""`copies`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from judge.cli.console import show, show_json, warn
from judge.cli.options import DEFAULT_DB, Db, Json, ProblemName, open_course
from judge.errors import InputError
from judge.marking.copies import find_leads
from judge.marking.standing import graded_standing
from judge.reports import copies as reports


def copies(
    problem: ProblemName,
    students: Annotated[
        list[str] | None,
        typer.Argument(metavar="[ONE OTHER]", help="Show these two programs side by side."),
    ] = None,
    against: Annotated[
        list[Path] | None,
        typer.Option(metavar="PATH", help="An earlier term's course, or known solutions."),
    ] = None,
    every_pair: Annotated[bool, typer.Option("--all", help="Every pair, however unlike.")] = False,
    as_json: Json = False,
    db: Db = DEFAULT_DB,
) -> None:
    """List the hand-ins that look copied. It gives leads, and changes no mark.

    \b
    Examples:
      judge copies maze
      judge copies maze s03 s17
      judge copies maze --against ../autumn-2025 --against known-solutions/
    """
    if students and len(students) != 2:
        raise InputError("name two students, or none")
    course = open_course(db)
    standing = graded_standing(course, problem)
    leads = find_leads(course, standing, against or (), every_pair)
    if students:
        ids = (each if ":" in each else standing.register.find(each).id for each in students)
        one, other = map(leads.place_of, ids)
        if as_json:
            return show_json({"passages": reports.passage_documents(leads, one, other)})
        return show(reports.side_by_side(leads, one, other))
    if as_json:
        return show_json(reports.as_document(leads))
    show(reports.as_text(leads))
    for pair in leads.pairs[:1]:
        words = [leads.entrants[each].id for each in (pair.one, pair.other)]
        words += [word for path in against or () for word in ("--against", str(path))]
        warn(f"To see the matching passages: {shlex.join(['judge', 'copies', problem, *words])}")
