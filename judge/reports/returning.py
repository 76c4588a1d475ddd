"""Who got no grade, a 0 or another grade when a gradebook was written or filled in."""

from collections.abc import Iterator, Sequence

from judge.intake.people import Person
from judge.marking.gradebook import Line
from judge.marking.lms_export import FilledExport
from judge.model import Layout, Status
from judge.reports.style import number
from judge.text import all_of
from judge.wording import term, tr


def blanks(lines: Sequence[Line], lead: str) -> Iterator[str]:
    """Who has no total, by the status that is the cause."""
    by_cause: dict[Status, list[str]] = {}
    for line in lines:
        causes = [line.status(name) for name, score in line.scores.items() if score is None]
        cause = next((each for each in causes if each != Status.EXCUSED), Status.EXCUSED)
        by_cause.setdefault(cause, []).append(_who_and_where(line, cause))
    for cause, students in by_cause.items():
        has_option = cause in (Status.MISSING, Status.UNREADABLE)
        remedy = tr(" For a 0, give --{cause}-as-zero.", cause=cause) if has_option else ""
        yield f"{lead} ({term('status', cause)}): {', '.join(students)}.{remedy}"


def _who_and_where(line: Line, status: Status) -> str:
    """The problems are named unless it holds for them all."""
    where = [name for name in line.scores if line.status(name) == status]
    is_partial = 0 < len(where) < len(line.scores)
    return line.person.id + (tr(" (in {where})", where=all_of(where)) if is_partial else "")


def zeros(lines: Sequence[Line]) -> Iterator[str]:
    """Who has a 0 for no other reason than an option of the gradebook."""
    causes = {
        Status.MISSING: tr("nothing was handed in"),
        Status.UNREADABLE: tr("no program was found"),
    }
    for status, cause in causes.items():
        if students := zeroed(lines, status):
            yield tr(
                "Given 0 where {cause}: {students}.", cause=cause, students=", ".join(students)
            )


def zeroed(lines: Sequence[Line], status: Status) -> list[str]:
    return [
        _who_and_where(line, status)
        for line in lines
        if any(line.scores[name] == 0 and line.status(name) == status for name in line.scores)
    ]


def with_status(lines: Sequence[Line], status: Status) -> list[str]:
    """Whom a 0 for that status would concern."""
    found = (line for line in lines if any(line.status(name) == status for name in line.scores))
    return [_who_and_where(line, status) for line in found]


def about_filled_export(filled: FilledExport) -> Iterator[str]:
    def everybody(people: Sequence[Person]) -> str:
        joiner = "; " if any("," in each.name for each in people) else ", "
        return joiner.join(f"{each.id} {each.name}".strip() for each in people)

    if len(filled.weights) > 1:
        parts = (
            tr("{name} (weight {weight})", name=name, weight=number(weight))
            for name, weight in filled.weights.items()
        )
        yield tr("Each grade is the total of {parts}.", parts=all_of(parts))
    yield from zeros(filled.written)
    if filled.not_in_export:
        yield tr(
            "Not matched to a row of the export: {not_in_export}.",
            not_in_export=everybody(filled.not_in_export),
        )
    if filled.not_graded_here:
        yield tr(
            "In the export, and matched to nobody here: {not_graded_here}.",
            not_graded_here=everybody(filled.not_graded_here),
        )
    if filled.replaced:
        yield tr(
            "{column} had another grade, now replaced, for: {replaced}.",
            column=filled.column,
            replaced=everybody(filled.replaced),
        )
    if filled.by_name:
        yield tr("Matched by name alone: {by_name}.", by_name=everybody(filled.by_name))
    yield from blanks(
        [line for line in filled.left_alone if line.total is None], tr("Left as it was")
    )
    if excused := [line.person for line in filled.left_alone if line.total is not None]:
        yield tr("Left excused, as the export has them: {excused}.", excused=everybody(excused))
    if filled.system == Layout.CANVAS and filled.has_late_penalties:
        yield tr(
            "These grades have the late penalty in them. Turn Canvas's own off for this column."
        )
