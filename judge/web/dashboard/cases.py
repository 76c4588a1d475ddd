"""A problem's cases: seeing them, adding some, and removing one."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path

import msgspec
from flask import Blueprint, Response, abort, render_template, request, url_for

from judge.authoring import cases as course_cases
from judge.authoring import generate as generating
from judge.authoring.cases import Addition
from judge.course.course import Assignment, Course
from judge.errors import InputError
from judge.grading.scoring import worths
from judge.kinds import registry
from judge.model import Case
from judge.problems.fields import changed, recipe_fields
from judge.text import some
from judge.web import playground
from judge.web.dashboard import forms, thumbnails
from judge.web.dashboard.desk import desk
from judge.web.dashboard.sending import writes
from judge.web.dashboard.tray import Sent
from judge.wording import tr

views = Blueprint("cases", __name__, url_prefix="/problems/<name>")

_PICTURES_PER_PAGE = 6


@views.get("")
def problem(name: str) -> str:
    assignment = desk().assignment(name)
    return render_template(
        "problem.html",
        assignment=assignment,
        worths=worths(assignment.groups, (case.group for case in assignment.cases)),
        has_pictures=thumbnails.has_pictures(assignment.problem.rules),
    )


def _case(assignment: Assignment, name: str) -> Case:
    if name not in assignment.case_ids:
        abort(404, tr("The problem has no case of that name."))
    return assignment.case_named(name)


@views.get("/cases/<case>")
def case(name: str, case: str) -> str:
    assignment = desk().assignment(name)
    found, kind = _case(assignment, case), registry.kind_of(assignment.problem.rules)
    first, count = max(request.args.get("from", 0, type=int), 0), len(kind.summary(found)["sizes"])
    last = min(first + _PICTURES_PER_PAGE, count)
    return render_template(
        "case.html",
        assignment=assignment,
        case=found,
        pictures=list(islice(kind.pictures(found, whole=True), first, last)),
        shown=range(first, last),
        count=count,
    )


@views.get("/cases/<case>/<any(input, answer):part>.txt")
def text(name: str, case: str, part: str) -> Response:
    return Response(getattr(_case(desk().assignment(name), case), part), mimetype="text/plain")


@views.get("/cases/<case>/thumbnail.svg")
def thumbnail(name: str, case: str) -> Response:
    assignment = desk().assignment(name)
    return thumbnails.thumbnail(assignment.problem.rules, _case(assignment, case))


@writes(views, "/cases/<case>/remove", preview="always")
def remove(course: Course, sent: Sent, name: str, case: str) -> str:
    course_cases.remove(course, course.open(name), [case])
    course.notify(tr("Without {case}, no mark moves until a regrade.", case=case))
    return url_for("cases.problem", name=name)


@views.get("/new-case")
def new_case(name: str) -> str:
    assignment = desk().assignment(name)
    rules = assignment.problem.rules
    stage = registry.stage(rules) if registry.is_search(rules) else None
    ways = ["draw"] if stage and stage.size_knobs() else []
    ways += ["paste", "generate"] if stage else ["paste"]
    return render_template(
        "new_case.html",
        assignment=assignment,
        stage=stage,
        ways=ways,
        way=request.args["by"] if request.args.get("by") in ways else ways[0],
        setup=stage and playground.setup_of(name, stage),
        recipe=recipe_fields(rules) if stage else [],
    )


def _place(sent: Sent) -> tuple[str | None, bool]:
    return sent.text("group") or None, bool(sent.text("sample"))


@writes(views, "/new-case/drawn", preview="unless it only adds")
def add_drawn(course: Course, sent: Sent, name: str) -> str:
    assignment = course.open(name)
    try:
        drawn = msgspec.json.decode(sent.text("instance"))
        instance = registry.stage(assignment.problem.rules).unpack(drawn)
    except msgspec.DecodeError:
        raise InputError(tr("that request is not understood")) from None
    called = sent.text("case") or "drawn"
    made = course_cases.of_instance(assignment.problem, instance, called, *_place(sent))
    addition = course_cases.add(course, assignment, made)
    if addition.added and called in assignment.case_ids:
        course.notify(tr("The name {name} was taken.", name=called))
    return _told(course, addition)


@writes(views, "/new-case/pasted", preview="unless it only adds")
def add_pasted(course: Course, sent: Sent, name: str) -> str:
    paths = [*_as_files(sent), *sent.paths]
    if not paths:
        raise InputError(tr("paste a case, or choose a file"))
    return _told(course, course_cases.add_files(course, name, paths, *_place(sent)))


def _as_files(sent: Sent) -> Sequence[Path]:
    """What was pasted, as the input file and the answer beside it that `case add` would take."""
    if not sent.text("input"):
        return []
    path = sent.folder / f"{course_cases.checked_name(sent.text('case') or 'pasted')}.in"
    path.write_bytes(sent.typed["input"].encode())
    if sent.text("answer"):
        path.with_suffix(".ans").write_bytes(sent.typed["answer"].encode())
    return [path]


@writes(views, "/new-case/generated", preview="unless it only adds")
def add_generated(course: Course, sent: Sent, name: str) -> str:
    fields = recipe_fields(course.open(name).problem.rules)
    properties = {e.key: value for e, value in changed(fields, sent.typed) if value is not None}
    counts, called = forms.read(forms.Counts, sent), sent.text("case") or "generated"
    wanted = generating.Request(
        properties,
        counts.count.data or 1,
        sent.ticket,
        counts.per_input.data or 1,
        called,
        *_place(sent),
    )
    return _told(course, generating.generate(course, name, wanted))


def _told(course: Course, addition: Addition) -> str:
    for group in dict.fromkeys(case.group for case in addition.added):
        names = some(case.name for case in addition.added if case.group == group)
        course.notify(
            tr("New in {group}: {cases}. No mark moves until a regrade.", group=group, cases=names)
        )
    for _, known in addition.duplicates:
        course.notify(tr("That case is already stored, as {name}.", name=known.name))
    cases, name = (
        [*addition.added, *(e for _, e in addition.duplicates)],
        addition.assignment.problem.name,
    )
    if len(cases) == 1:
        return url_for("cases.case", name=name, case=cases[0].name)
    return url_for("cases.problem", name=name)
