"""`policy`, `deduct`, and the decisions about one student. None of them runs a program."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import msgspec
import typer

from judge.cli.console import show, show_json, warn
from judge.cli.options import DEFAULT_DB, Db, Json, ProblemName, StudentId, open_course
from judge.course.course import Course
from judge.course.decision_log import change_policy
from judge.errors import InputError
from judge.marking import deciding
from judge.marking.register import Student
from judge.marking.regrade import moves
from judge.marking.standing import Standing, read_standing
from judge.messages import Words
from judge.model import SHARES
from judge.policy.decisions import AddPoints, SetScore
from judge.reports import advice, changes, classes, points, site, style

Reason = Annotated[str, typer.Option(help="For the log. Students do not see it.")]


class Attempts(StrEnum):
    LAST = "last"
    BEST = "best"


def _share(what: str) -> Any:
    return typer.Option(min=0, max=1, metavar="0..1", help=f"The share of a case for {what}.")


def policy(
    problem: ProblemName,
    deadline: Annotated[
        str | None, typer.Option(help='Such as "2026-10-11 23:59 Europe/Berlin"; or none.')
    ] = None,
    timezone: Annotated[
        str | None, typer.Option(help="Of the times that you type, and those in the download.")
    ] = None,
    late_penalty: Annotated[
        str | None, typer.Option(help="Points out of 100: 10, 10/day or 2/hour; or none.")
    ] = None,
    late_cap: Annotated[
        float | None, typer.Option(min=0, max=100, help="The most that lateness can cost.")
    ] = None,
    attempts: Annotated[Attempts | None, typer.Option(help="Which attempt counts.")] = None,
    opens: Annotated[
        str | None,
        typer.Option(metavar="TIME|now|none", help="From when it is on the students' site."),
    ] = None,
    release: Annotated[
        str | None,
        typer.Option(metavar="TIME|now|none|always", help="From when they see their marks there."),
    ] = None,
    pe_credit: Annotated[float | None, _share("a right answer among other text")] = None,
    crash_credit: Annotated[float | None, _share("a right answer, and then a crash")] = None,
    slip_credit: Annotated[float | None, _share("a slip of convention")] = None,
    longer_credit: Annotated[float | None, _share("a legal but longer path")] = None,
    strict: Annotated[
        bool | None,
        typer.Option("--strict/--no-strict", help="As in a contest: only AC earns points."),
    ] = None,
    weight: Annotated[
        list[str] | None, typer.Option(metavar="GROUP=N", help="A group's weight.")
    ] = None,
    requires: Annotated[
        list[str] | None,
        typer.Option(
            metavar="GROUP=OTHER", help="It counts only if a case of OTHER is solved; or none."
        ),
    ] = None,
    as_json: Json = False,
    db: Db = DEFAULT_DB,
) -> None:
    """Show or change how verdicts become marks. A change counts at once, and reruns nothing.

    \b
    Examples:
      judge policy maze --deadline "2026-10-11 23:59 Europe/Berlin" --late-penalty 10/day
      judge policy maze --slip-credit 0.5 --weight large=5
      judge policy maze --strict
    """
    course = open_course(db)
    before = read_standing(course, course.open(problem))
    shares = dict(zip(SHARES, (pe_credit, crash_credit, slip_credit, longer_credit), strict=True))
    plain = {"late_cap": late_cap, "attempts": attempts and attempts.value, "strict": strict}
    wanted = deciding.policy_changes(
        before.assignment, weight or [], deadline, timezone, late_penalty, **plain, **shares
    )
    wanted |= deciding.requirement_changes(before.assignment, requires or [])
    wanted |= deciding.site_changes(before.assignment, opens, release, wanted.get("timezone"))
    assignment = change_policy(course, before.assignment, wanted)
    after = read_standing(course, assignment)
    moved = moves(before, after)
    if as_json:
        document = msgspec.to_builtins(assignment.policy)
        show_json(document | {"moves": list(map(classes.move_document, moved))})
    else:
        show(
            style.paragraphs(
                style.table(("setting", "value"), changes.settings_lines(assignment).items(), "<<"),
                points.table(assignment.groups, assignment.cases) if weight or requires else None,
                changes.moves_table(moved)
                if after.results and before.assignment.policy != assignment.policy
                else None,
            )
        )
    if "%" in (late_penalty or ""):
        warn("The penalty is in points out of 100, and not a share of what a student earned.")
    if opens or release:
        warn(" ".join(site.state_of(assignment.policy)))
    if wanted.keys() & {*SHARES}:
        warn(*advice.about_credit(assignment))
    warn(*advice.override_warnings(moved), *advice.about_lateness(after))


def deduct(
    problem: ProblemName,
    mistake: Annotated[
        str,
        typer.Argument(metavar="MISTAKE", help="A deduction's or a mistake's code in `results`."),
    ],
    reason: Reason,
    points: Annotated[float | None, typer.Option(help="What it costs, out of 100.")] = None,
    clear: Annotated[bool, typer.Option("--clear", help="Let its cases decide again.")] = False,
    as_json: Json = False,
    db: Db = DEFAULT_DB,
) -> None:
    """Say what one mistake costs everyone who makes it. It is logged, and survives regrades.

    \b
    Example:
      judge deduct maze reversed-path --points 10 --reason "the slides showed it backwards"
    """
    if (points is not None) == clear:
        raise InputError("give one of --points and --clear")
    course = open_course(db)
    before = read_standing(course, course.open(problem))
    after = read_standing(
        course, deciding.deduct(course, before.assignment, mistake, points, reason)
    )
    moved = moves(before, after)
    if as_json:
        show_json({"problem": problem, "moves": list(map(classes.move_document, moved))})
    else:
        show(changes.moves_table(moved))
    warn(f"Logged: {mistake} costs {changes.cost(points)}. It holds for later hand-ins too.")
    warn(*advice.override_warnings(moved))


@contextmanager
def _deciding_on(problem: str, typed: str, db: Path) -> Iterator[tuple[Course, Standing, Student]]:
    """Afterwards it shows where the student stands."""
    course = open_course(db)
    if not course.path.exists():
        raise InputError("there are no students yet; run `judge roster` or `judge grade` first")
    standing = read_standing(course, course.open(problem))
    student = standing.register.find(typed)
    yield course, standing, student
    after = read_standing(course, standing.assignment)
    mark, decision = after.marks.get(student.id), after.register.decisions[-1]
    if mark:
        show(classes.table([mark], Words()))
    is_capped = isinstance(decision.action, AddPoints) and mark and mark.score in (0, 100)
    said = changes.described(decision.action, after.assignment.policy)
    warn(f"Logged: {said}.{' A score stays within 0 to 100.' if is_capped else ''}")


def override(
    problem: ProblemName,
    student: StudentId,
    reason: Reason,
    score: Annotated[float | None, typer.Option(help="The final score, out of 100.")] = None,
    add: Annotated[float | None, typer.Option(help="Points to add; below 0 to take away.")] = None,
    clear: Annotated[bool, typer.Option("--clear", help="Take all overrides back.")] = False,
    db: Db = DEFAULT_DB,
) -> None:
    """Set a student's score, or add points to it. It is logged, and survives regrades.

    \b
    Example:
      judge override maze s05 --score 80 --reason "one typo; shown working in the lab"
    """
    if (score is not None) + (add is not None) + clear != 1:
        raise InputError("give one of --score, --add and --clear")
    with _deciding_on(problem, student, db) as found:
        deciding.override(*found, SetScore(score) if add is None else AddPoints(add), reason)


def extend(
    problem: ProblemName,
    student: StudentId,
    until: Annotated[
        str, typer.Option(metavar="TIME", help="The student's own deadline; or none.")
    ],
    reason: Reason = "",
    db: Db = DEFAULT_DB,
) -> None:
    """Give one student a later deadline.

    \b
    Example:
      judge extend maze s05 --until "2026-10-14 23:59"
    """
    with _deciding_on(problem, student, db) as (course, standing, found):
        deciding.extend(course, standing.assignment, found, until, reason)


def excuse(
    problem: ProblemName,
    student: StudentId,
    reason: Reason = "",
    clear: Annotated[bool, typer.Option("--clear", help="Take it back.")] = False,
    db: Db = DEFAULT_DB,
) -> None:
    """Excuse a student from a problem: it has no score, and is left out of their total.

    \b
    Example:
      judge excuse maze s05 --reason "in hospital"
    """
    with _deciding_on(problem, student, db) as (course, standing, found):
        deciding.excuse(course, standing.assignment, found, not clear, reason)
