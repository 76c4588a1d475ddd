"""The students' site as the teacher sees it: their links, and what they are doing."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from typing import Any

from judge import times
from judge.intake.people import address_of
from judge.marking.activity import Activity, Trouble, left_out_of_release
from judge.marking.invitations import Link
from judge.marking.standing import Standing
from judge.messages import Words
from judge.policy.policy import Policy
from judge.reports import style
from judge.reports.gradebook import rows_as_csv
from judge.text import one_line, some
from judge.wording import term, tr


def links_as_csv(links: Sequence[Link]) -> bytes:
    rows = ([e.person.id, e.person.name, address_of(e.person), e.url] for e in links)
    lines = ([one_line(cell, 1000) for cell in row] for row in rows)
    return rows_as_csv([["student", "name", "email", "link"], *lines])


def about_links(links: Sequence[Link]) -> Iterator[str]:
    if lacking := [each.person.id for each in links if not address_of(each.person)]:
        yield tr("The roster has no email address for {students}.", students=some(lacking))
    if any(each.url.startswith("http:") for each in links):
        yield tr("These links are not encrypted, so others on the network could copy them.")


def state_of(policy: Policy) -> list[str]:
    """Whether the problem is on the site, and whether its marks are."""
    now = datetime.now(UTC)
    opens, release = (times.shown(each, policy.timezone) for each in (policy.opens, policy.release))
    if policy.is_open(now):
        first = tr("It has been on the site since {time}.", time=opens)
    else:
        first = tr("It opens at {time}.", time=opens) if opens else tr("It is not on the site.")
    if policy.releases_at_once:
        return [
            first,
            tr("Students see each mark at once, which lets them probe the hidden cases."),
        ]
    if policy.is_released(now):
        return [first, tr("The marks were released at {time}.", time=release)]
    if release:
        return [first, tr("The marks will be released at {time}.", time=release)]
    return [first, tr("The marks are not released.")]


def about_release(standing: Standing) -> Iterator[str]:
    if waiting := left_out_of_release(standing, datetime.now(UTC)):
        yield tr(
            "These have handed in since the release, and see no mark: {students}. To show it: "
            "judge policy {name} --release now",
            students=some(waiting),
            name=standing.assignment.problem.name,
        )


def name_of(trouble: Trouble, words: Words) -> str:
    if trouble.is_named:
        return term("mistake", trouble.code)
    return tr("{verdict}, with no cause named", verdict=words.say(f"verdict.{trouble.code}"))


def hint_of(trouble: Trouble, words: Words) -> str:
    key = f"mistake.{trouble.code}"
    return words.say(key) if words.has(key) else ""


def as_text(activity: Activity, policy: Policy, words: Words) -> str:
    absent = ((each.id, each.name, link) for each, link in activity.not_started)
    troubles = (
        (name_of(each, words), str(len(each.students)), str(len(each.still)), some(each.still))
        for each in activity.troubles
    )
    return style.paragraphs(
        style.wrapped(" ".join(state_of(policy))),
        f"Handed in: {activity.handed_in}. Only checked: {len(activity.checked_only)}. "
        f"Not started: {len(activity.not_started)}.",
        style.table(("not started", "name", "link"), absent, "<<<")
        if activity.not_started
        else None,
        style.table(("in the last 7 days", "students", "still", "who still"), troubles, "<>><")
        if activity.troubles
        else None,
    )


def as_document(activity: Activity) -> dict[str, Any]:
    return {
        "not_started": [
            {"student": each.id, "name": each.name, "link": link}
            for each, link in activity.not_started
        ],
        "checked_only": [each.id for each in activity.checked_only],
        "handed_in": activity.handed_in,
        "mistakes": [
            {"code": each.code, "students": each.students, "still": each.still}
            for each in activity.troubles
        ],
    }
