"""Hand-ins that look copied. A large class takes a while, so the search runs only when asked."""

from flask import Blueprint, abort, render_template, request, url_for

from judge.copies.passages import Span
from judge.course.course import Course
from judge.marking.copies import find_leads
from judge.marking.entrants import Entrant
from judge.marking.standing import Standing
from judge.model import digest
from judge.reports import copies as reports
from judge.web import markup
from judge.web.dashboard.desk import desk
from judge.web.dashboard.sending import writes
from judge.web.dashboard.tray import Sent
from judge.wording import tr

views = Blueprint("copies", __name__, url_prefix="/problems/<name>/copies")

_MOST_LINES = 2000


def _stamp(standing: Standing) -> str:
    marks = [(e.student, e.attempt, e.attempts, e.result_id) for e in standing.marks.values()]
    return digest(marks, standing.register.roster)


@views.get("")
def page(name: str) -> str:
    standing = desk().standing(name)
    stamp, leads = desk().leads.get(name, (None, None))
    return render_template(
        "copies.html",
        assignment=standing.assignment,
        has_hand_ins=bool(standing.register.hand_ins),
        leads=leads,
        is_stale=stamp != _stamp(standing),
        reports=reports,
    )


@writes(views, "")
def search(course: Course, sent: Sent, name: str) -> str:
    standing = desk().standing(name)
    desk().leads[name] = _stamp(standing), find_leads(course, standing, sent.paths)
    return url_for(".page", name=name)


def _excerpt(entrant: Entrant, span: Span) -> tuple[str, list[tuple[int, str]]]:
    source = entrant.sources[span.file]
    lines = markup.listing(f"a{source.language.suffixes[0]}", source.text).lines
    return str(source.path), list(enumerate(lines[span.first - 1 : span.last], span.first))


@views.get("/pair")
def pair(name: str) -> str:
    """The ids are in the query, since they may hold any character."""
    assignment = desk().assignment(name)
    _, leads = desk().leads.get(name) or abort(404, tr("Look for copies first."))
    one, other = (leads.place_of(request.args.get(key, "")) for key in ("one", "other"))
    both = leads.entrants[one], leads.entrants[other]
    return render_template(
        "pair.html",
        assignment=assignment,
        leads=leads,
        both=both,
        pair=leads.pair_of(one, other),
        passages=[list(map(_excerpt, both, each)) for each in leads.passages(one, other)],
        in_full=[
            [_excerpt(each, Span(file, 1, _MOST_LINES)) for file in range(len(each.sources))]
            for each in both
        ],
        reports=reports,
    )
