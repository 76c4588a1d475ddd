"""A problem as students get it: its statement and its kit; and the page that edits it."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from flask import Blueprint, Response, render_template, request, url_for
from msgspec import structs

from judge.authoring import editing
from judge.authoring.editing import Edit
from judge.course.course import Assignment, Course
from judge.course.decision_log import change_policy
from judge.course.settings import change_settings, read_settings
from judge.errors import InputError, JudgeFault
from judge.grading.scoring import worths
from judge.kinds import registry
from judge.marking import deciding
from judge.messages import LANGUAGES
from judge.problems.fields import changed, fields_of
from judge.reports import kits
from judge.reports.statement import statement
from judge.web.app import as_download
from judge.web.dashboard.desk import desk
from judge.web.dashboard.sending import Receipt, writes
from judge.web.dashboard.tray import Sent
from judge.web.language import words
from judge.web.replies import sentence

views = Blueprint("statement", __name__, url_prefix="/problems/<name>")


def _text(assignment: Assignment) -> str:
    return statement(assignment.problem, assignment.samples, words())


@views.get("/statement")
def page(name: str) -> str:
    assignment = desk().assignment(name)
    return render_template(
        "statement.html",
        assignment=assignment,
        statement=_text(assignment),
        about_kit=list(kits.about_kit(assignment)),
        install_from=read_settings(desk().course).install_from,
        languages=LANGUAGES,
        is_playable=registry.stage_type(assignment.problem.rules),
    )


@views.get("/statement.md")
def markdown(name: str) -> Response:
    return as_download(_text(desk().assignment(name)).encode(), f"{name}.md")


@writes(views, "/kit")
def get_kit(course: Course, sent: Sent, name: str) -> Receipt:
    change_settings(course, install_from=sent.text("install_from"))
    file = url_for(".kit", name=name, lang=sent.text("language"))
    return Receipt(url_for(".page", name=name), download=file)


@views.get("/kit")
def kit(name: str) -> Response:
    assignment, file_name = desk().assignment(name), f"{name}.kit"
    read_me = kits.read_me(
        assignment, words(), file_name, read_settings(desk().course).install_from
    )
    return as_download(kits.kit_of(assignment, words(), read_me), file_name)


@views.get("/edit")
def edit_page(name: str) -> str:
    assignment = desk().assignment(name)
    problem, source = assignment.problem, assignment.stored.revision.source
    fields = fields_of(problem)
    return render_template(
        "edit.html",
        assignment=assignment,
        fields=fields,
        usual={each.name for each in fields if re.search(rf"(?m)^{each.key} *=", source)},
        stories=editing.stories_of(problem),
        weights=deciding.weights_of(assignment),
        code=problem.rules.format.get("source"),
    )


def _edit(assignment: Assignment, typed: Mapping[str, str]) -> Edit:
    problem, settings = assignment.problem, defaultdict[str, dict[str, Any]](dict)
    for field, value in changed(fields_of(problem), typed):
        settings[field.table][field.key] = value
    shown = editing.stories_of(problem)
    stories = {each: typed.get(f"story.{each}", story) for each, story in shown.items()}
    statements = {each: story for each, story in stories.items() if story.strip() != shown[each]}
    if "en" in statements:  # Its heading may have been all the title that there was.
        settings[""].setdefault("title", problem.title)
    code = typed.get("code")
    is_new = code is not None and code != problem.rules.format.get("source")
    return Edit(settings=settings, statements=statements, source=code if is_new else None)


def _new_weights(assignment: Assignment, typed: Mapping[str, str]) -> dict[str, Any]:
    """As changes to the policy, so that they count at once."""
    shown = deciding.weights_of(assignment)
    given = {group: typed.get(f"weight.{group}", text).strip() for group, text in shown.items()}
    others = [f"{group}={text}" for group, text in given.items() if text != shown[group]]
    return deciding.policy_changes(assignment, others, None, None, None) if others else {}


@views.post("/edit/sample")
def live_sample(name: str) -> str:
    """What the form would give, as it is being typed. A mistake in it is no failure here."""
    assignment = desk().assignment(name)
    typed = {key: text.replace("\r\n", "\n") for key, text in request.form.items()}
    try:
        policy = structs.replace(assignment.policy, **_new_weights(assignment, typed))
        weighed = replace(assignment, policy=policy)
        draft = editing.drafted(weighed, _edit(assignment, typed))
        samples = editing.samples_of(draft, assignment)
        pictures = registry.kind_of(draft.rules).pictures(samples[0]) if samples else iter(())
        return render_template(
            "live_sample.html",
            statement=statement(draft, samples, words()),
            samples=samples,
            picture=next(pictures, None),
            worths=worths(weighed.groups, (case.group for case in weighed.cases)),
            fault=None,
        )
    except (InputError, JudgeFault) as error:
        return render_template("live_sample.html", fault=sentence(_about_the_form(error)))


def _about_the_form(error: Exception) -> Exception:
    """A line of `problem.toml` means nothing to somebody who sees only the form."""
    is_of_settings = isinstance(error, InputError) and (error.file or "").endswith(".toml")
    return InputError(error.cause) if isinstance(error, InputError) and is_of_settings else error


@writes(views, "/edit", preview="always")
def edit(course: Course, sent: Sent, name: str) -> str:
    assignment = course.open(name)
    weights = _new_weights(assignment, sent.typed)
    try:
        edited = editing.save(course, assignment, _edit(assignment, sent.typed))
    except InputError as error:
        raise _about_the_form(error) from None
    change_policy(course, edited, weights)
    return url_for("statement.page", name=name)
