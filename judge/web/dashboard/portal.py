"""The teacher's side of the students' site: what is open, who is working, and their links."""

from datetime import UTC, datetime

from flask import Blueprint, Response, abort, render_template, url_for

from judge.course.course import Course
from judge.course.decision_log import change_policy
from judge.course.settings import read_settings
from judge.errors import InputError
from judge.marking import deciding, invitations, rosters
from judge.marking.activity import link_state, read_activity
from judge.reports import site
from judge.text import counted
from judge.web.app import as_download
from judge.web.dashboard.desk import desk
from judge.web.dashboard.paging import page_of
from judge.web.dashboard.sending import Receipt, writes
from judge.web.dashboard.tray import Sent
from judge.wording import tr

views = Blueprint("portal", __name__)


@views.get("/problems/<name>/site")
def page(name: str) -> str:
    standing, now = desk().standing(name), datetime.now(UTC)
    policy = standing.assignment.policy
    return render_template(
        "site.html",
        assignment=standing.assignment,
        doings=read_activity(desk().course, standing, now),
        is_open=policy.is_open(now),
        notices=list(site.about_release(standing)),
        has_links=bool(invitations.working_links(desk().course)),
        reports=site,
    )


def _change(course: Course, sent: Sent, name: str, key: str) -> str:
    """A button may say when; or else the time is the one that was typed."""
    assignment, zone = course.open(name), sent.text("timezone") or None
    if not (when := sent.text("when") or sent.text(key)):
        raise InputError(tr("give the time"))
    changes = deciding.site_changes(assignment, **{key: when}, zone=zone)
    change_policy(course, assignment, changes)
    return url_for("portal.page", name=name)


@writes(views, "/problems/<name>/site/opens", preview="always")
def set_opening(course: Course, sent: Sent, name: str) -> str:
    return _change(course, sent, name, "opens")


@writes(views, "/problems/<name>/site/release", preview="always")
def set_release(course: Course, sent: Sent, name: str) -> str:
    return _change(course, sent, name, "release")


@views.get("/links")
def links() -> str:
    course = desk().course
    people, working = rosters.read_roster(course), invitations.working_links(course)
    return render_template(
        "links.html",
        page=page_of(people, lambda person: person),
        states={person.id: link_state(working.get(person.id)) for person in people},
        url=read_settings(course).site_url,
    )


@writes(views, "/links", preview="unless it only adds")
def invite(course: Course, sent: Sent) -> Receipt:
    named, url = sent.texts("id"), sent.text("url") or read_settings(course).site_url
    is_anew = named or sent.text("all")
    people = invitations.enrolled(course, named) if is_anew else invitations.uninvited(course)
    if not people:
        raise InputError(tr("every student has a link already"))

    def deliver(made: list[invitations.Link]) -> None:
        desk().links[sent.ticket] = site.links_as_csv(made)
        count = counted(len(made), "student")
        course.notify(tr("New links for {count}. Keep the file: they are not stored.", count=count))
        for note in site.about_links(made):
            course.notify(note)

    invitations.invite(course, people, url, deliver)
    return Receipt(url_for("portal.links"), url_for("portal.links_file", ticket=sent.ticket))


@views.get("/links/<ticket>.csv")
def links_file(ticket: str) -> Response:
    gone = tr("The server was restarted, and links are not stored. Make new ones.")
    return as_download(desk().links.get(ticket) or abort(404, gone), "links.csv")


@writes(views, "/links/revoke", preview="always")
def revoke(course: Course, sent: Sent) -> str:
    invitations.revoke(course, invitations.enrolled(course, [sent.typed.get("id", "")]))
    return url_for("portal.links")
