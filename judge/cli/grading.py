"""`grade`, `regrade` and `pick`: the commands that run a class's programs."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from judge.cli.console import Exit, confirmed, progress, show, show_json, warn
from judge.cli.options import (
    DEFAULT_DB,
    Broker,
    Db,
    Jobs,
    Json,
    Level,
    ProblemName,
    StudentId,
    Trusted,
    open_course,
)
from judge.cli.worker import broker_url, needing_workers_extra
from judge.course.course import Course
from judge.engines.engine import Engine
from judge.engines.isolation import for_strangers
from judge.engines.local import LocalEngine, all_cores
from judge.errors import InputError, JudgeFault
from judge.marking import class_grading, deciding, explaining, receiving
from judge.marking import regrade as regrading
from judge.marking.class_grading import ClassProgress
from judge.marking.regrade import Proposal, moves
from judge.marking.standing import Standing, graded_standing, read_standing
from judge.messages import Words
from judge.model import DOWNLOAD_LAYOUTS, Isolation, Layout, Status
from judge.reports import advice, changes, classes, intake
from judge.text import counted, some


def engine_for(
    isolation: Isolation | None,
    trusted: bool,
    jobs: int | None,
    broker: str | None,
    notify: Callable[[str], None] = warn,
) -> Engine:
    if broker:
        with needing_workers_extra():
            from judge.engines.remote.coordinator import RemoteEngine
        return RemoteEngine(broker, isolation, notify)
    return LocalEngine(for_strangers(isolation, trusted), jobs or all_cores())


@contextmanager
def _class_progress() -> Iterator[ClassProgress]:
    try:
        with progress("Grading", log_when_piped=True) as advance:
            yield advance
    except KeyboardInterrupt:
        warn("Stopped. Finished students are stored; run the same command to go on.")
        raise typer.Exit(Exit.INTERRUPTED) from None


def grade(
    problem: ProblemName,
    path: Annotated[
        Path | None,
        typer.Argument(
            help="The LMS's download, or a folder. Without it: go on with what is stored."
        ),
    ] = None,
    files: Annotated[
        list[str] | None,
        typer.Option(metavar="PATTERN", help="This problem's files, such as 'maze*'. Remembered."),
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show who handed in what; run and store nothing.")
    ] = False,
    layout: Annotated[
        Layout | None,
        typer.Option(
            metavar=f"[{'|'.join(DOWNLOAD_LAYOUTS)}]", help="If it is not recognised rightly."
        ),
    ] = None,
    jobs: Jobs = None,
    broker: Broker = None,
    trusted: Trusted = False,
    as_json: Json = False,
    isolation: Level = None,
    db: Db = DEFAULT_DB,
) -> None:
    """Grade a class. Run it again after an interruption, or with a later download.

    \b
    Examples:
      judge grade maze submissions.zip --dry-run
      judge grade maze submissions.zip --files 'maze*'
    """
    course = open_course(db)
    patterns = deciding.patterns(files) if files else None
    source = receiving.Upload(path, layout) if path else None
    if dry_run:
        if source is None:
            raise InputError("--dry-run needs the download that it is to look at")
        preview = receiving.preview(course, problem, source, patterns)
        return (
            show_json(intake.preview_document(preview))
            if as_json
            else show(intake.preview_text(preview))
        )
    engine = engine_for(isolation, trusted, jobs, broker_url(broker))
    receipt = receiving.receive(course, problem, source, patterns)
    if source:
        warn(f"Layout: {receipt.layout}. Hand-ins: {receipt.new} new, {receipt.known} known.")
    with _class_progress() as stored:
        graded = class_grading.grade_waiting(
            course, receipt.assignment, engine, stored, [path] if path else []
        )
    warn(*advice.about_download(receipt, graded))
    if not as_json:
        show(classes.as_text(list(graded.marks.values()), Words()))
    if receipt.unassigned:
        warn(intake.unassigned_line(receipt.unassigned))
    warn(*advice.class_warnings(graded))
    explained = _explain(course, graded, engine, as_json, [path] if path else [])
    marks = list(explained.marks.values())
    if as_json:
        paths = [each.path for each in receipt.unassigned]
        show_json(classes.as_document(course, explained, marks, Words(), paths))
    if any(mark.status == Status.JUDGE_ERROR for mark in marks):
        warn("The judge failed on some submissions. They have no score; grade again to retry them.")
        raise typer.Exit(Exit.JUDGE_FAILED)


def _explain(
    course: Course, marked: Standing, engine: Engine, as_json: bool, secrets: Sequence[Path] = ()
) -> Standing:
    waiting = {task.student.id for task in explaining.unexplained(marked)}
    if not waiting:
        return marked
    warn(f"The marks are stored. Looking for causes, for {counted(len(waiting), 'student')}.")
    try:
        with progress("Explaining") as advance:
            for task, total in explaining.explain_waiting(
                course, marked.assignment, engine, secrets
            ):
                advance(task.who, total)
    except KeyboardInterrupt:
        warn(f"Stopped. To go on: judge grade {marked.assignment.problem.name}")
        raise typer.Exit(Exit.INTERRUPTED) from None
    except JudgeFault as error:
        warn(f"Not every failure is explained: {error}")
    after = read_standing(course, marked.assignment)
    causes = classes.causes([e for id, e in after.marks.items() if id in waiting], Words())
    if causes and not as_json:
        show(f"\n{causes}")
    if moved := [each.after.student for each in moves(marked, after) if each.changes_the_mark]:
        warn(f"A mistake that you have priced was found, and changes the mark of {some(moved)}.")
    return after


def regrade(
    problem: ProblemName,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Apply it without asking.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show who would move.")] = False,
    jobs: Jobs = None,
    broker: Broker = None,
    trusted: Trusted = False,
    as_json: Json = False,
    isolation: Level = None,
    db: Db = DEFAULT_DB,
) -> None:
    """After a change to cases or limits: run what changed, show who moves, and ask.

    \b
    Example:
      judge regrade maze
    """
    course = open_course(db)
    graded_standing(course, problem)
    assignment = course.open_with_cases(problem)
    engine = engine_for(isolation, trusted, jobs, broker_url(broker))
    with _class_progress() as stored:
        regrading.propose(course, assignment, engine, stored)
    proposal = regrading.read_proposal(course, read_standing(course, assignment))
    if not as_json and proposal.is_pending:
        show(changes.moves_table(proposal.moves))
    if proposal.brings_credit:
        warn(advice.about_new_credit())
    warn(*advice.override_warnings(proposal.moves))
    is_harmless = not (proposal.moves or proposal.brings_credit)
    applies = (
        proposal.is_pending
        and not dry_run
        and (yes or not as_json and (is_harmless or confirmed()))
    )
    if applies:
        regrading.apply(course, assignment, proposal.token)
    if as_json:
        show_json(classes.regrade_document(proposal, applies))
    else:
        show(_regrade_ending(proposal, applies))
    if applies:
        _explain(course, read_standing(course, course.refresh(assignment)), engine, as_json)
    if not proposal.is_complete:
        warn("Some could not be graded again, and stay out of date.")
        raise typer.Exit(Exit.JUDGE_FAILED)


def _regrade_ending(proposal: Proposal, applied: bool) -> str:
    if applied:
        return "Applied. The earlier results are kept."
    if proposal.is_pending:
        name = proposal.standing.assignment.problem.name
        return f"Not applied. This applies it, with nothing run again: judge regrade {name} --yes"
    return "Everything is up to date." if proposal.is_complete else "Nothing was applied."


def pick(
    problem: ProblemName,
    student: StudentId,
    files: Annotated[
        list[str] | None, typer.Argument(metavar="[FILE]...", help="Names, folders or patterns.")
    ] = None,
    attempt: Annotated[int | None, typer.Option(help="The attempt that is to count.")] = None,
    clear: Annotated[bool, typer.Option("--clear", help="Take an earlier pick back.")] = False,
    broker: Broker = None,
    trusted: Trusted = False,
    isolation: Level = None,
    db: Db = DEFAULT_DB,
) -> None:
    """Say which of a student's files or attempts is meant, and grade that.

    A pick also holds for later hand-ins, unless it is of files that they lack. You are warned
    of both until you pick again or clear it.

    \b
    Examples:
      judge pick maze s07 final.cpp
      judge pick maze s07 --attempt 1
    """
    if clear == bool(files or attempt is not None):
        raise InputError("give a FILE or --attempt, or else --clear")
    course = open_course(db)
    standing = graded_standing(course, problem)
    found, engine = (
        standing.register.find(student),
        engine_for(isolation, trusted, None, broker_url(broker)),
    )
    deciding.pick(course, standing.assignment, found, tuple(files or ()), attempt)
    with _class_progress() as stored:
        after = class_grading.grade_waiting(course, standing.assignment, engine, stored)
    show(classes.table([after.marks[found.id]], Words()))
    warn(*advice.override_warnings(moves(standing, after)))
    _explain(course, after, engine, as_json=False)
