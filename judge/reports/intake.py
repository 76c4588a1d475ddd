"""A download before it is graded, and the roster, for the teacher."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from judge import times
from judge.intake.download import Unassigned
from judge.intake.people import Person
from judge.languages.catalogue import languages
from judge.marking.receiving import Preview, PreviewedHandIn
from judge.marking.register import Student
from judge.marking.standing import Standing
from judge.model import Status
from judge.reports import style
from judge.text import any_of, counted, some
from judge.wording import retold, term, tr


def absence(student: Student) -> Status:
    return Status.EXCUSED if student.excused else Status.MISSING


def preview_rows(preview: Preview) -> list[tuple[str, str, str, str]]:
    """Who, when, the language or the status, and the files or the reason."""
    rows = [
        (
            f"{each.student.id} {each.student.person.name}",
            _when(each, preview.policy.timezone),
            languages()[each.language].name if each.language else each.status,
            "; ".join(
                filter(
                    None, [retold(each.reason or "") or some(each.files), *_remarks(each, preview)]
                )
            ),
        )
        for each in preview.hand_ins
    ]
    rows += [(f"{each.id} {each.person.name}", "", absence(each), "") for each in preview.absent]
    return sorted(rows, key=lambda row: row[0])


def _when(foreseen: PreviewedHandIn, zone: str | None) -> str:
    time = times.shown(foreseen.student.time_of(foreseen.hand_in), zone)
    if not time and foreseen.lateness.doubt and not foreseen.lateness.late:
        return tr("not known")
    return tr("{time} late", time=time).strip() if foreseen.lateness.late else time


def _remarks(foreseen: PreviewedHandIn, preview: Preview) -> list[str]:
    student, contents = foreseen.student, foreseen.hand_in.contents
    unused = len(contents.sources) + len(contents.others) + len(contents.refused) + contents.litter
    unused -= len(foreseen.files)
    number = student.hand_ins.index(foreseen.hand_in) + 1
    score, is_last = preview.scores.get(student.id), number == len(student.hand_ins)
    replaces = foreseen.is_new and is_last and preview.policy.attempts == "last"
    replaces &= (
        bool(student.picked(foreseen.hand_in, preview.policy)) and not student.terms.pick.hand_in
    )
    remarks = {
        tr("{other_files} not used", other_files=counted(unused, "other file")): foreseen.files
        and unused > 0,
        tr(
            "attempt {number} of {count}", number=number, count=len(student.hand_ins)
        ): student.hand_ins[1:],
        tr("replaces one that scored {score}", score=style.number(score)): replaces
        and score is not None,
        tr("already stored"): not foreseen.is_new,
        tr("found by name alone"): student.by_name,
        tr("not on the roster"): preview.register.roster and not student.on_roster,
        tr("excused"): student.excused,
    }
    return [remark for remark, holds in remarks.items() if holds]


def preview_summary(preview: Preview) -> str:
    students = len({each.student.id for each in preview.hand_ins})
    troubles = Counter(each.status for each in preview.hand_ins if each.reason)
    troubles.update(map(absence, preview.absent))
    parts = [
        tr(
            "{hand_ins} from {students}",
            hand_ins=counted(len(preview.hand_ins), "hand-in"),
            students=counted(students, "student"),
        )
    ]
    parts += [f"{count} {term('status', status)}" for status, count in troubles.items()]
    policy = tr("The {attempts} attempt counts.", attempts=term("choice", preview.policy.attempts))
    return tr(
        "Layout: {layout}. {parts}. {policy}",
        layout=term("layout", preview.layout),
        parts=tr(", ").join(parts),
        policy=policy,
    )


def _about_ambiguity(preview: Preview) -> str | None:
    if not any(each.status == Status.AMBIGUOUS for each in preview.hand_ins):
        return None
    pick = f"After grading, say which program is meant: judge pick {preview.problem} STUDENT FILE"
    files = "If the hand-ins hold several problems' programs, name this one's with --files."
    return pick if preview.policy.files else f"{files}\n{pick}"


def about_patterns(preview: Preview) -> str | None:
    if not preview.changes_patterns:
        return None
    now = any_of(preview.policy.files)
    change = tr("Only files like {now}", now=now) if now else tr("All files")
    return tr(
        "{change} would count from now on, in the stored hand-ins too. Their marks may move.",
        change=change,
    )


def preview_text(preview: Preview) -> str:
    nobodys = ((each.path, each.reason) for each in preview.unassigned)
    return style.paragraphs(
        style.table(("student", "handed in", "as", "files"), preview_rows(preview), "<<<<"),
        style.table(("nobody's file", "why"), nobodys, "<<") if preview.unassigned else None,
        _about_ambiguity(preview),
        about_patterns(preview),
        f"{preview_summary(preview)}\nNothing was run or stored.",
    )


def preview_document(preview: Preview) -> dict[str, Any]:
    absent = [
        {"student": each.id, "name": each.person.name or None, "status": absence(each)}
        for each in preview.absent
    ]
    return {
        "problem": preview.problem,
        "layout": preview.layout,
        "submissions": [*map(_foreseen_document, preview.hand_ins), *absent],
        "unassigned": [each.path for each in preview.unassigned],
    }


def _foreseen_document(foreseen: PreviewedHandIn) -> dict[str, Any]:
    student, contents = foreseen.student, foreseen.hand_in.contents
    time = student.time_of(foreseen.hand_in)
    return {
        "student": student.id,
        "name": student.person.name or None,
        "status": foreseen.status,
        "reason": foreseen.reason,
        "language": foreseen.language,
        "late": foreseen.lateness.late,
        "handed_in": time and time.isoformat(),
        "attempt": student.hand_ins.index(foreseen.hand_in) + 1,
        "new": foreseen.is_new,
        "on_roster": student.on_roster,
        "entries": foreseen.entries,
        "used": foreseen.files,
        "sources": contents.sources,
        "others": contents.others,
        "refused": dict(contents.refused),
        "litter": contents.litter,
    }


def unassigned_line(unassigned: Sequence[Unassigned]) -> str:
    """Litter comes last, so that it never hides a file that matters."""
    ranked = sorted(unassigned, key=lambda each: each.reason == "litter")
    return f"Not taken as anyone's work: {some(f'{e.path} ({e.reason})' for e in ranked)}"


def roster_documents(
    people: Sequence[Person], standings: Sequence[Standing]
) -> list[dict[str, Any]]:
    return [
        {
            "student": person.id,
            "name": person.name or None,
            "other_ids": [
                each for each in (*person.known_as, *person.lms_ids) if each != person.id
            ],
            "excused": person.excused,
            "teams": person.teams,
            "problems": {s.assignment.problem.name: s.marks[person.id].status for s in standings},
        }
        for person in people
    ]


def roster_text(documents: Sequence[dict[str, Any]]) -> str:
    problems = list(documents[0]["problems"])
    rows = (
        (
            each["student"],
            each["name"] or "",
            *each["problems"].values(),
            " ".join(
                [
                    *each["other_ids"],
                    *(f"({team})" for team in each["teams"]),
                    *(["(excused)"] if each["excused"] else []),
                ]
            ),
        )
        for each in documents
    )
    table = style.table(("student", "name", *problems, "also"), rows, "<" * (len(problems) + 3))
    return style.paragraphs(table, f"{counted(len(documents), 'student')} on the roster.")
