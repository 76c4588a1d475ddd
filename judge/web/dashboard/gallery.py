"""The course's problems, and the gallery from which another is added."""

from collections import defaultdict
from functools import lru_cache
from pathlib import Path

from flask import Blueprint, Response, abort, render_template, url_for

from judge.authoring import editing
from judge.course import file_cases
from judge.course.course import Course
from judge.errors import InputError, JudgeFault
from judge.kinds import registry
from judge.model import Case
from judge.problems import folders
from judge.problems.problem import Problem
from judge.reports.statement import statement
from judge.web.dashboard import thumbnails
from judge.web.dashboard.desk import desk, readable_standings
from judge.web.dashboard.sending import writes
from judge.web.dashboard.tray import Sent
from judge.web.language import words
from judge.web.replies import sentence
from judge.wording import tr

views = Blueprint("gallery", __name__)


@views.get("/")
def home() -> str:
    return render_template(
        "home.html",
        standings=readable_standings(),
        stored=desk().course.stored_names(),
        has_pictures=thumbnails.has_pictures,
    )


def _folder(source: str) -> Path:
    return editing.originals(desk().course).get(source) or abort(404)


def _original(folder: Path) -> Problem:
    return _loaded(folder, folders.fingerprint(folder))


def _samples(folder: Path) -> list[Case]:
    return _samples_of(folder, folders.fingerprint(folder))


@lru_cache(maxsize=128)
def _loaded(folder: Path, fingerprint: str) -> Problem:
    return folders.load(folder)


@lru_cache(maxsize=128)
def _samples_of(folder: Path, fingerprint: str) -> list[Case]:
    return file_cases.samples(_loaded(folder, fingerprint), folder)


@views.get("/gallery")
def gallery() -> str:
    families, faults = defaultdict[str, dict[str, Problem]](dict), []
    for source, folder in editing.originals(desk().course).items():
        try:
            problem = _original(folder)
            families[registry.family_of(problem.rules)][source] = problem
        except InputError as error:
            faults.append(f"{source}: {sentence(error)}")
    stored = desk().course.stored_names()
    return render_template("gallery.html", families=families, faults=faults, stored=stored)


@views.get("/gallery/<source>/card")
def card(source: str) -> str:
    """A sample can take a second to solve, so the gallery fetches each when it is in sight."""
    folder = _folder(source)
    try:
        samples, fault = _samples(folder), None
    except (InputError, JudgeFault) as error:
        samples, fault = [], sentence(error)
    rules = _original(folder).rules
    return render_template(
        "gallery_card.html",
        source=source,
        samples=samples,
        fault=fault,
        has_picture=thumbnails.has_pictures(rules),
        has_output=registry.kind_of(rules).has_readable_output,
    )


@views.get("/gallery/<source>/thumbnail.svg")
def thumbnail(source: str) -> Response:
    folder = _folder(source)
    return thumbnails.thumbnail(
        _original(folder).rules, next(iter(_samples(folder)), None) or abort(404)
    )


@views.get("/gallery/<source>")
def original(source: str) -> str:
    folder = _folder(source)
    problem, samples = _original(folder), _samples(folder)
    return render_template(
        "original.html",
        source=source,
        problem=problem,
        statement=statement(problem, samples, words()),
        name=editing.free_name(desk().course, source),
        has_picture=samples and thumbnails.has_pictures(problem.rules),
    )


@writes(views, "/gallery/<source>/add")
def add(course: Course, sent: Sent, source: str) -> str:
    _folder(source)
    name = sent.text("name")
    editing.begin(course, source, name, words().language)
    course.notify(tr("Its hidden cases are made for this course alone."))
    return url_for("statement.page", name=name)


@writes(views, "/problems/<name>/remove", preview="always")
def remove(course: Course, sent: Sent, name: str) -> str:
    course.remove(name)
    course.notify(tr("Nothing is deleted. Adding {name} again brings it all back.", name=name))
    return url_for("gallery.home")
