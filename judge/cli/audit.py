"""`problem audit` and `problem calibrate`."""

from pathlib import Path
from typing import Annotated

import typer

from judge.authoring import audit as auditing
from judge.authoring import audit_fix, solutions
from judge.authoring import calibrate as calibrating
from judge.cli.console import Exit, confirmed, show, show_json, warn
from judge.cli.options import DEFAULT_DB, Db, Json, Level, ProblemName, open_course
from judge.course.course import Assignment, Course
from judge.course.rehearsal import rehearsal
from judge.finding import Verdict
from judge.marking.regrade import moves
from judge.marking.standing import read_standing
from judge.messages import Words
from judge.reports import audits, changes
from judge.sandbox import levels

Own = Annotated[
    list[Path] | None,
    typer.Option("--solution", metavar="FILE", help="A right solution of your own."),
]


def audit(
    problem: ProblemName,
    fix: Annotated[
        bool,
        typer.Option("--fix", help="Add small cases until nothing is missed and no shortcut pays."),
    ] = False,
    yes: Annotated[
        bool, typer.Option("--yes", help="Fix without asking, even if marks move.")
    ] = False,
    solution: Own = None,
    examples: Annotated[bool, typer.Option(help="Run the problem's example solutions too.")] = True,
    as_json: Json = False,
    isolation: Level = None,
    db: Db = DEFAULT_DB,
) -> None:
    """Show what each of students' usual mistakes would score, and run the example solutions.

    \b
    Example:
      judge problem audit lab3 --fix --solution mine.cpp
    """
    course = open_course(db)
    wanted = solutions.own(solution or [], Verdict.AC)
    wanted += solutions.examples(course, problem) if examples else []
    assignment = course.open(problem)
    found, added, fixes = auditing.audit(assignment), [], []
    if fix and found.has_gaps and _may_fix(course, assignment, found, yes, as_json):
        addition, found = audit_fix.fix(course, assignment, found)
        fixes = audits.fix_lines(assignment, addition)
        assignment, added = addition.assignment, list(addition.added)
    tried = (
        solutions.try_all(assignment, wanted, levels.choose(isolation))
        if wanted and assignment.cases
        else []
    )
    if as_json:
        show_json(audits.audit_document(assignment, found, added, tried))
    else:
        show(audits.audit_text(assignment, found, fixes, tried, Words()))
    if any(each.mark.report.verdict == Verdict.JE for each in tried):
        raise typer.Exit(Exit.JUDGE_FAILED)
    if found.has_gaps or any(each.as_expected is False for each in tried):
        raise typer.Exit(Exit.NOT_ACCEPTED)


def _may_fix(
    course: Course, assignment: Assignment, found: auditing.Audit, yes: bool, as_json: bool
) -> bool:
    """New cases wait for a regrade, but new weights count at once, so they are tried on a copy."""
    before, name = read_standing(course, assignment), assignment.problem.name
    if not before.results:
        return True
    with rehearsal(course, name, course.folder, lambda note: None) as copy:
        addition, _ = audit_fix.fix(copy, copy.open(name), found)
        moved = moves(before, read_standing(copy, addition.assignment))
    if not moved:
        return True
    warn("The fix changes what groups are worth, which moves these marks at once:")
    warn(changes.moves_table(moved))
    if yes or not as_json and confirmed():
        return True
    warn("Nothing was changed. To fix without being asked, add --yes.")
    return False


def calibrate(
    problem: ProblemName,
    solution: Own = None,
    too_slow: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="A solution that should time out.")
    ] = None,
    as_json: Json = False,
    isolation: Level = None,
    db: Db = DEFAULT_DB,
) -> None:
    """Propose time limits from how long the AC and TLE solutions take on this machine.

    \b
    Example:
      judge problem calibrate lab3 --solution mine.py --too-slow brute.py
    """
    course = open_course(db)
    wanted = solutions.own(solution or [], Verdict.AC) + solutions.own(too_slow or [], Verdict.TLE)
    wanted += solutions.examples(course, problem)
    found = calibrating.calibrate(course.open_with_cases(problem), wanted, levels.choose(isolation))
    if as_json:
        show_json(audits.calibration_document(found))
    else:
        show(audits.calibration_text(found))
    warn(*found.warnings)
