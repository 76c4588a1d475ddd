"""Several problems' marks, side by side and combined by weight."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass

from judge.course.settings import Settings
from judge.errors import InputError
from judge.intake.people import Person, merged
from judge.marking.standing import Standing
from judge.model import Layout, Status
from judge.policy.mark import Mark
from judge.wording import tr

ZEROABLE = (Status.MISSING, Status.UNREADABLE)
"""The statuses that a teacher can have count as 0."""


@dataclass(frozen=True)
class Line:
    person: Person
    marks: Mapping[str, Mark]
    """By problem. Off the roster, a student who handed nothing in for one has no mark for it."""
    scores: Mapping[str, float | None]
    total: float | None

    def status(self, problem: str) -> Status:
        return self.marks[problem].status if problem in self.marks else Status.MISSING

    @property
    def excused(self) -> bool:
        return all(self.status(problem) == Status.EXCUSED for problem in self.scores)


@dataclass(frozen=True)
class Gradebook:
    titles: Mapping[str, str]
    """By problem."""
    weights: Mapping[str, float]
    lines: Sequence[Line]


def saved_weights(settings: Settings, names: Sequence[str]) -> dict[str, float]:
    """Those that were set in the dashboard. Without any, or with one problem, there are none."""
    saved = {name: settings.weights[name] for name in names if name in settings.weights}
    return saved if names[1:] else {}


def as_saved(standings: Sequence[Standing], settings: Settings) -> Gradebook:
    chosen = [each for each in standings if each.assignment.problem.name not in settings.left_out]
    if not chosen:
        raise InputError(tr("tick at least one problem"))
    weights = saved_weights(settings, [each.assignment.problem.name for each in chosen])
    return combine(chosen, weights, set(settings.as_zero))


def combine(
    standings: Sequence[Standing], weights: Mapping[str, float], as_zero: Set[Status]
) -> Gradebook:
    """Without weights, all count alike. `as_zero` holds the statuses that the teacher gives a 0."""
    titles = {each.assignment.problem.name: each.assignment.problem.title for each in standings}
    if weights and (weights.keys() != titles.keys() or not any(weights.values())):
        raise InputError(
            tr("give each of {titles} a weight, and not all of them 0", titles=", ".join(titles))
        )
    people: dict[str, Person] = {}
    marks: dict[str, dict[str, Mark]] = {}
    for standing in standings:
        for id, student in standing.register.students.items():
            people[id] = merged(people.get(id, student.person), student.person)
            marks.setdefault(id, {})[standing.assignment.problem.name] = standing.marks[id]
    _refuse_split_students(standings)
    weights = {name: weights.get(name, 1) for name in titles}
    lines = [_line(people[id], marks[id], weights, as_zero) for id in sorted(people)]
    return Gradebook(titles, weights, lines)


def _refuse_split_students(standings: Sequence[Standing]) -> None:
    """Moodle numbers a student anew for each assignment, and each half would get half a total."""
    seen: dict[str, set[str]] = {}
    for standing in standings:
        here: dict[str, set[str]] = {}
        for student in standing.register.students.values():
            from_moodle = any(each.layout == Layout.MOODLE for each in student.senders.values())
            if from_moodle and not student.on_roster:
                here.setdefault(student.person.name, set()).add(student.id)
        if split := [name for name, ids in here.items() if ids.isdisjoint(seen.get(name, ids))]:
            raise InputError(
                tr(
                    "{split} has another Moodle number in each assignment. Set a roster (a "
                    "grading worksheet will do), and `judge link` whoever it does not find",
                    split=split[0],
                )
            )
        seen |= here


def _line(
    person: Person, marks: Mapping[str, Mark], weights: Mapping[str, float], as_zero: Set[Status]
) -> Line:
    """An excused problem is left out of the total. Any other without a score leaves it blank."""
    scores: dict[str, float | None] = {}
    counted = {}
    for name, weight in weights.items():
        mark = marks.get(name)
        status = mark.status if mark else Status.MISSING
        scores[name] = 0 if status in as_zero else mark.score if mark else None
        if weight and not (mark and mark.excused):
            counted[name] = weight
    if not counted or any(scores[name] is None for name in counted):
        return Line(person, marks, scores, None)
    points = sum(weight * (scores[name] or 0) for name, weight in counted.items())
    return Line(person, marks, scores, round(points / sum(counted.values()), 2))
