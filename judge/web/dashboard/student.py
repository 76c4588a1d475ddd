"""One student's work on a problem, and the teacher's decisions about it."""

from flask import Blueprint, render_template, request, url_for

from judge import times
from judge.course.course import Course
from judge.errors import InputError
from judge.marking import appeal, deciding
from judge.marking.dossier import entry_files, read_dossier
from judge.marking.register import Student
from judge.marking.standing import Standing, read_standing
from judge.model import Status
from judge.policy.decisions import AddPoints, SetScore
from judge.policy.student_report import for_teacher
from judge.reports import advice, changes, classes, deductions, explanation
from judge.reports import appeal as appeals
from judge.web import markup
from judge.web.dashboard import forms
from judge.web.dashboard.desk import desk
from judge.web.dashboard.marks import live_page
from judge.web.dashboard.sending import writes
from judge.web.dashboard.tray import Sent
from judge.web.language import words
from judge.wording import tr

views = Blueprint("student", __name__, url_prefix="/problems/<name>/student")


@views.get("")
def page(name: str) -> str:
    """The id is in the query, since it may hold any character."""
    standing = desk().standing(name)
    dossier = read_dossier(desk().course, standing, request.args.get("id", ""))
    sources, status = dossier.files.sources if dossier.files else {}, dossier.mark.report.status
    report, policy = for_teacher(dossier.mark), standing.assignment.policy
    can_pick = status == Status.UNREADABLE or len(sources) > 1 and status != Status.WAITING
    return live_page(
        "student.html",
        standing,
        dossier=dossier,
        report=report,
        deductions=deductions.lines(report, words()),
        sources={path: markup.listings(path, data) for path, data in sources.items()},
        faulty_file=markup.file_meant(report.location, sources),
        changes=changes,
        until=times.as_typed(dossier.student.terms.until, policy.timezone),
        explanation=explanation,
        override=classes.override_given(dossier.mark),
        can_pick=can_pick,
        entries=entry_files(dossier, standing.assignment) if can_pick else [],
        pick=advice.about_pick(dossier.student, dossier.mark, policy),
    )


@views.get("/replay")
def replay(name: str) -> str:
    """It runs the program again, and stores nothing."""
    standing, student, case = desk().standing(name), request.args["id"], request.args["case"]
    done = appeal.replay(desk().course, standing, student, case, desk().level())
    example = done.attempt.as_example(in_full=True)
    picture = explanation.picture(done.rules, example, whole=True)
    return render_template(
        "replay.html",
        assignment=standing.assignment,
        replay=done,
        example=example,
        picture=picture,
        appeals=appeals,
    )


def _whom(sent: Sent, name: str) -> tuple[Standing, Student]:
    standing = desk().standing(name)
    return standing, standing.register.find(sent.typed.get("id", ""))


def _logged(sent: Sent, before: Standing, student: Student) -> str:
    course = desk().course
    after = read_standing(course, before.assignment)
    said = changes.described(after.register.decisions[-1].action, after.assignment.policy)
    course.notify(tr("Logged for {student}: {decision}.", student=student.id, decision=said))
    for note in advice.changed_scores(before, after):
        course.notify(note)
    name = before.assignment.problem.name
    if sent.text("listed"):
        return url_for("roster.students", name=name)
    return url_for(".page", name=name, id=student.id)


@writes(views, "/override")
def override(course: Course, sent: Sent, name: str) -> str:
    (standing, student), how = _whom(sent, name), sent.text("how")
    points = None if how == "clear" else forms.read(forms.Points, sent).points.data
    if points is None and how != "clear":
        raise InputError(tr("give the points"))
    action = AddPoints(points or 0) if how == "add" else SetScore(points)
    deciding.override(course, standing, student, action, sent.text("reason"))
    return _logged(sent, standing, student)


@writes(views, "/extend")
def extend(course: Course, sent: Sent, name: str) -> str:
    """Without a time, it takes the extension back."""
    (standing, student), until = _whom(sent, name), sent.text("until") or deciding.NONE
    deciding.extend(course, standing.assignment, student, until, sent.text("reason"))
    return _logged(sent, standing, student)


@writes(views, "/excuse")
def excuse(course: Course, sent: Sent, name: str) -> str:
    standing, student = _whom(sent, name)
    deciding.excuse(
        course, standing.assignment, student, not sent.text("clear"), sent.text("reason")
    )
    return _logged(sent, standing, student)


@writes(views, "/pick")
def pick(course: Course, sent: Sent, name: str) -> str:
    """With neither a file nor an attempt, it clears the pick."""
    (standing, student), attempt = _whom(sent, name), forms.read(forms.Counts, sent).attempt.data
    desk().engine()  # Where programs may not be run, nothing is logged either.
    deciding.pick(course, standing.assignment, student, tuple(sent.texts("file")), attempt)
    desk().start(name)
    return url_for(".page", name=name, id=student.id)
