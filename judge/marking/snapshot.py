"""How a course stands at one moment, to be compared with how a change would leave it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from judge.course.course import Course
from judge.intake.people import Person
from judge.marking.rosters import read_roster
from judge.marking.standing import Standing, read_standing
from judge.model import digest


@dataclass(frozen=True)
class Snapshot:
    roster: Sequence[Person]
    standings: Mapping[str, Standing]

    @property
    def stamp(self) -> str:
        """It changes with any decision of the teacher's, and not with the progress of a grading."""
        parts = [
            (
                each.assignment.stored.revision.id,
                [row.id for row in each.assignment.stored_cases],
                len(each.register.decisions),
                [(hand_in.id, hand_in.arrival) for hand_in in each.register.hand_ins],
            )
            for each in self.standings.values()
        ]
        return digest(self.roster, parts)


def snapshot(course: Course, problem: str | None) -> Snapshot:
    """Of one problem, or of all."""
    chosen = (each for each in course.assignments() if problem in (None, each.problem.name))
    standings = {each.problem.name: read_standing(course, each) for each in chosen}
    return Snapshot(read_roster(course), standings)
