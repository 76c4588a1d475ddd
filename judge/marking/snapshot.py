"""How a course stands at one moment, to be compared with how a change would leave it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from judge.course.course import Course
from judge.intake.people import Person
from judge.marking.invitations import working_links
from judge.marking.rosters import read_roster
from judge.marking.standing import Standing, read_standing
from judge.model import Layout, digest
from judge.store.invitations import Invitation


@dataclass(frozen=True)
class Snapshot:
    roster: Sequence[Person]
    standings: Mapping[str, Standing]
    links: Mapping[str, Invitation]

    @property
    def stamp(self) -> str:
        """It changes with what the teacher does, and not with a grading or with the site."""
        parts = [
            (
                each.assignment.stored.revision.id,
                [row.id for row in each.assignment.stored_cases],
                len(each.register.decisions),
                [
                    (e.id, e.arrival)
                    for e in each.register.hand_ins
                    if each.register.senders[e.sender].layout != Layout.SITE
                ],
            )
            for each in self.standings.values()
        ]
        return digest(self.roster, parts, [each.token_digest for each in self.links.values()])


def snapshot(course: Course, problem: str | None) -> Snapshot:
    """Of one problem, or of all."""
    chosen = (each for each in course.assignments() if problem in (None, each.problem.name))
    standings = {each.problem.name: read_standing(course, each) for each in chosen}
    return Snapshot(read_roster(course), standings, working_links(course))
