"""What a change would do to a course, as tables that the teacher reads before confirming it."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct

from judge.course.course import Assignment
from judge.grading.scoring import worths
from judge.intake.people import Person, match
from judge.marking.regrade import departures, moves
from judge.marking.snapshot import Snapshot
from judge.marking.standing import Standing
from judge.model import Case
from judge.problems.fields import Field, fields_of
from judge.reports import advice, changes
from judge.reports.style import number
from judge.text import counted, one_line
from judge.wording import term, tr

_SHOWN_INPUT = 60


class Table(Struct, frozen=True):
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    only_adds: bool = False


class Outlook(Struct, frozen=True):
    tables: Sequence[Table]
    notes: Sequence[str]
    stamp: str
    """Of the course that it holds for."""

    @property
    def only_adds(self) -> bool:
        return all(table.only_adds for table in self.tables)


def outlook(before: Snapshot, after: Snapshot, notes: Iterable[str]) -> Outlook:
    tables, notes = list(_roster(before.roster, after.roster)), list(notes)
    tables.append(_links(before, after))
    for name, was in before.standings.items():
        if not (now := after.standings.get(name)):
            tables.append(_removed(was))
            continue
        tables += [_settings(was.assignment, now.assignment), _marks(was, now)]
        tables += _cases(was.assignment, now.assignment)
        notes += advice.override_warnings(moves(was, now))
    return Outlook([each for each in tables if each.rows], notes, before.stamp)


def _roster(before: Sequence[Person], after: Sequence[Person]) -> Iterator[Table]:
    def row(person: Person) -> tuple[str, ...]:
        ids = [each for each in (*person.known_as, *person.lms_ids) if each != person.id]
        excuse = [tr("excused")] if person.excused else []
        return person.id, person.name, " ".join([*ids, *person.teams, *excuse])

    places = {index: found.index for index, found in match(before, after).items()}
    staying, headings = set(places.values()), (tr("Id"), tr("Name"), tr("Also"))
    leaving = [row(each) for index, each in enumerate(before) if index not in places]
    yield Table(tr("Leaving the roster"), headings, leaving)
    pairs = ((row(before[old]), row(after[new])) for old, new in places.items())
    altered = [(" ".join(old), " ".join(new)) for old, new in pairs if old != new]
    yield Table(tr("Changed on the roster"), (tr("Before"), tr("After")), altered)
    joining = [row(each) for index, each in enumerate(after) if index not in staying]
    yield Table(tr("Joining the roster"), headings, joining, only_adds=True)


def _links(before: Snapshot, after: Snapshot) -> Table:
    staying = {each.token_digest for each in after.links.values()}
    ending = (each.person for each in before.links.values() if each.token_digest not in staying)
    rows = [(person.id, person.name) for person in ending]
    return Table(tr("Links to the site that stop working"), (tr("Id"), tr("Name")), rows)


def _removed(standing: Standing) -> Table:
    assignment = standing.assignment
    held = (
        counted(len(assignment.cases), "case"),
        counted(len(standing.register.hand_ins), "hand-in"),
    )
    headings = (tr("Problem"), tr("With it go"))
    return Table(tr("Leaving the course"), headings, [(assignment.problem.name, ", ".join(held))])


def _settings(before: Assignment, after: Assignment) -> Table:
    was, now = _setting_lines(before), _setting_lines(after)
    rows = [
        (key, was.get(key, ""), now.get(key, ""))
        for key in was | now
        if was.get(key) != now.get(key)
    ]
    return Table(tr("Settings"), (tr("Setting"), tr("Before"), tr("After")), rows)


def _setting_lines(assignment: Assignment) -> dict[str, str]:
    problem = assignment.problem
    lines = {term("setting", each.key): shown_value(each) for each in fields_of(problem)}
    for language, story in problem.statements.items():
        lines[tr("Story, in {language}", language=term("language", language))] = story.strip()
    if "source" in problem.rules.format:
        lines[tr("The puzzle's code")] = problem.rules.format["source"]
    return lines | changes.settings_lines(assignment)


def shown_value(field: Field) -> str:
    return term("choice", field.text) if field.choices else field.text


def _cases(before: Assignment, after: Assignment) -> Iterator[Table]:
    def rows(assignment: Assignment, cases: Iterable[Case]) -> list[tuple[str, ...]]:
        return [
            (
                case.name,
                case.group,
                term("secrecy", assignment.secrecy.label(case)),
                f"{_in_a_line(case.input)}\n→ {_in_a_line(case.answer)}",
            )
            for case in cases
        ]

    headings = (tr("Case"), tr("Group"), tr("Shown as"), tr("Input and answer"))
    was, now = set(before.cases), set(after.cases)
    new = [case for case in after.cases if case not in was]
    remade = {case.name for case in new} & before.case_ids.keys()
    gone = (case for case in before.cases if case not in now and case.name not in remade)
    yield Table(tr("Cases that go"), headings, rows(before, gone))
    replaced, added = ([e for e in new if (e.name in remade) == wanted] for wanted in (True, False))
    yield Table(tr("Cases that are made anew"), headings, rows(after, replaced))
    yield Table(tr("New cases"), headings, rows(after, added), only_adds=True)
    yield _points(before, after)


def _in_a_line(text: str) -> str:
    return one_line(text[: 2 * _SHOWN_INPUT].strip().replace("\n", " / "), _SHOWN_INPUT)


def _points(before: Assignment, after: Assignment) -> Table:
    was, now = (worths(e.groups, (case.group for case in e.cases)) for e in (before, after))
    rows = [
        (name, number(was.get(name)), number(now.get(name)))
        for name in was | now
        if was.get(name) != now.get(name)
    ]
    return Table(
        tr("Points"),
        (tr("Group"), tr("Before"), tr("After")),
        rows,
        only_adds=not any(was.values()),
    )


def _marks(before: Standing, after: Standing) -> Table:
    rows = [
        (
            f"{move.after.student} {move.after.name}",
            changes.place(move.before),
            changes.place(move.after),
            changes.why(move),
        )
        for move in (*moves(before, after), *departures(before, after))
        if move.before.attempts or move.after.attempts or move.before.score is not None
    ]
    title = tr("Marks that move in {problem}", problem=before.assignment.problem.name)
    return Table(title, (tr("Student"), tr("Before"), tr("After"), tr("Why")), rows)
