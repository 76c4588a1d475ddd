"""`portal`: the students' site."""

from collections.abc import Callable
from functools import cache
from typing import Annotated
from urllib.parse import urlsplit

import typer

from judge.cli.console import show, warn
from judge.cli.options import DEFAULT_DB, Broker, Db, Jobs, Level, open_course
from judge.cli.play import LOOPBACK, PRIVATE_HOSTS, Host, Names
from judge.cli.worker import broker_url, needing_workers_extra
from judge.course.settings import read_settings
from judge.engines.engine import SharedEngine
from judge.engines.isolation import for_the_site
from judge.engines.local import StandingEngine, all_cores
from judge.errors import InputError
from judge.marking.invitations import working_links
from judge.model import Isolation
from judge.office.course_office import CourseOffice
from judge.office.postings import Postings
from judge.office.queue import Queue
from judge.web import access, server
from judge.web.portal.site import portal_app

_USUAL_PORT = 8080


def portal(
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help="Default: 8080, or any free one if it is taken."),
    ] = None,
    host: Host = LOOPBACK,
    names: Names = None,
    jobs: Jobs = None,
    broker: Broker = None,
    isolation: Level = None,
    db: Db = DEFAULT_DB,
) -> None:
    """Run the site on which students check and hand in their programs. It grades them too.

    \b
    Example:
      judge portal --port 8080 --name judge.example.edu
    """
    course = open_course(db)
    if not course.path.exists():
        raise InputError("there is no course here yet; begin with `judge roster`", file=str(db))
    postings = Postings(course)
    queue = Queue(postings, _engine(isolation, jobs, broker_url(broker)), warn)
    invited_to = urlsplit(read_settings(course).site_url).hostname
    key = access.lasting_key(f"portal {course.path}")
    known = [host, *(names or []), *filter(None, [invited_to])]

    def ready(address: str) -> None:
        queue.start()
        if host not in PRIVATE_HOSTS:
            warn("Other machines can reach this, and nothing is encrypted. Put HTTPS in front.")
        if not working_links(course):
            warn("No student has a link yet. `judge invite` makes them.")
        if not any(each.assignment.policy.opens for each in postings.all().values()):
            warn("No problem is on the site yet. To open one: judge policy PROBLEM --opens now")
        show(f"The students' site is at {address}/  (Ctrl-C stops it)")

    app = portal_app(CourseOffice(postings, queue), key, known)
    server.serve(app, host, port, ready, _USUAL_PORT)


def _engine(
    isolation: Isolation | None, jobs: int | None, broker: str | None
) -> Callable[[], SharedEngine]:
    """Workers are sought only once the site is up, so that it takes hand-ins without them."""
    if not broker or isolation == Isolation.NONE:
        engine = StandingEngine(for_the_site(isolation), jobs or all_cores())
        return lambda: engine
    with needing_workers_extra():
        from judge.engines.remote.coordinator import RemoteEngine
    return cache(lambda: RemoteEngine(broker, isolation, warn))
