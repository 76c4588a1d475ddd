"""What a teacher should know about a class's marks before handing them back."""

import shlex
from collections.abc import Collection, Iterable, Iterator
from typing import Literal

from judge.course.course import Assignment
from judge.finding import Verdict
from judge.intake.people import is_test_student, teams_in
from judge.languages.catalogue import dialect_of, languages
from judge.marking.hand_in_times import TimesTaken
from judge.marking.receiving import Receipt
from judge.marking.register import Student
from judge.marking.regrade import MarkChange, moves
from judge.marking.standing import Standing
from judge.model import Scheme, Status
from judge.policy.decisions import Pick, SetScore
from judge.policy.mark import Mark
from judge.policy.policy import Policy
from judge.reports.changes import described, place
from judge.reports.site import about_release
from judge.reports.style import number, signed_points
from judge.store.hand_ins import HandIn
from judge.text import any_of, counted, some
from judge.wording import tr

Topic = Literal["regrade", "policy", "waiting", "unscored", "students", "site"]
"""What the teacher would turn to. A page has a control for each."""


def class_warnings(standing: Standing) -> Iterator[str]:
    return (text for _, text in class_notices(standing))


def class_notices(standing: Standing) -> Iterator[tuple[Topic | None, str]]:
    lacks_credit = not standing.assignment.problem.by_proof
    found: tuple[tuple[Topic | None, Iterable[str]], ...] = (
        ("regrade", about_credit(standing.assignment) if lacks_credit else ()),
        ("policy", about_presentation(standing)),
        ("regrade", _about_stale_results(standing)),
        ("waiting", _about_waiting(standing)),
        ("unscored", _about_unclear_programs(standing)),
        (None, about_guesses(standing)),
        (None, about_dialects(standing)),
        (None, about_attempts(standing)),
        ("policy", about_lateness(standing)),
        ("students", about_identity(standing)),
        ("site", about_release(standing)),
    )
    return ((topic, text) for topic, texts in found for text in texts)


def _about_stale_results(standing: Standing) -> Iterator[str]:
    if stale := sum(mark.out_of_date for mark in standing.marks.values()):
        yield tr(
            "{stale} of these results are out of date: the problem or its cases have "
            "changed. No mark moves until you confirm it: judge regrade {name}",
            stale=stale,
            name=standing.assignment.problem.name,
        )


def _about_waiting(standing: Standing) -> Iterator[str]:
    if waiting := sum(mark.status == Status.WAITING for mark in standing.marks.values()):
        yield tr(
            "{students} not graded yet. To go on: judge grade {name}",
            students=counted(waiting, "student"),
            name=standing.assignment.problem.name,
        )


def _about_unclear_programs(standing: Standing) -> Iterator[str]:
    name, marks = standing.assignment.problem.name, standing.marks.values()
    if unclear := [mark.student for mark in marks if mark.status == Status.AMBIGUOUS]:
        yield tr(
            "To say which program is meant: judge pick {name} {first} FILE",
            name=name,
            first=shlex.quote(unclear[0]),
            students=some(unclear),
        )
    if unread := [mark.student for mark in marks if mark.status == Status.UNREADABLE]:
        yield tr(
            "No program was found for: {students}. To give a score, `judge pick` a file, "
            "grade a mended copy, or `judge override`.",
            students=some(unread),
        )


def about_new_credit() -> str:
    return tr(
        "This regrade also brings credit for what is provably right, which release 1 did not "
        "give. It then holds for later hand-ins too."
    )


def about_explanations(standing: Standing) -> Iterator[str]:
    marks = standing.marks.values()
    if waiting := sum(each.report.awaits_explanation and not each.out_of_date for each in marks):
        yield (
            tr(
                "The cause of a failure has not been sought yet for {students}. To go on: "
                "judge grade {name}",
                students=counted(waiting, "student"),
                name=standing.assignment.problem.name,
            )
        )


def about_credit(assignment: Assignment) -> Iterator[str]:
    """Why the shares do not count, if they do not."""
    problem = assignment.problem
    if not problem.by_proof:
        yield tr(
            "This problem is marked as release 1 marked it, with no credit for what is provably "
            "right. To see who would move, and decide: judge regrade {name}",
            name=problem.name,
        )
    elif problem.strict:
        yield tr(
            "No share counts while marking is strict: judge policy {name} --no-strict",
            name=problem.name,
        )


def about_presentation(standing: Standing) -> Iterator[str]:
    if count := standing.lost_to_presentation:
        yield tr(
            "{students} got nothing for right answers among other text or in other "
            "punctuation, since problem.toml has pe_credit = 0. To grant credit: "
            "judge policy {name} --pe-credit {share}",
            students=counted(count, "student"),
            name=standing.assignment.problem.name,
            share=Scheme().pe_credit,
        )


def about_guesses(standing: Standing) -> Iterator[str]:
    """A hand-in may hold another problem's program too, and that one may be called `main`."""
    students = [
        mark.student
        for mark in standing.marks.values()
        if mark.report.verdict != Verdict.AC
        and not (mark.override or mark.excused)
        and mark.report.is_one_of_several
    ]
    if students:
        yield (
            tr(
                "Not accepted, and only one of several programs was run: {students}. If "
                "another is meant: judge pick {name} STUDENT FILE",
                students=some(students),
                name=standing.assignment.problem.name,
            )
        )


def about_dialects(standing: Standing) -> Iterator[str]:
    """A zero that may be the compiler's doing is not left to pass unseen."""
    unbuilt = [
        each
        for each in standing.marks.values()
        if each.report.verdict == Verdict.CE
        and not each.report.outcomes[0].finding.is_of_a_function
        and dialect_of(each.report.language, each.report.toolchain)
    ]
    for id, language in languages().items():
        students = [
            each.student for each in unbuilt if each.report.language == id and not each.override
        ]
        if students:
            yield (
                tr(
                    "Did not build, and may be valid in a newer {language} than this compiler "
                    "knows: {students}. To see why: judge results {name} {first}",
                    language=language.name,
                    students=some(students),
                    name=standing.assignment.problem.name,
                    first=shlex.quote(students[0]),
                )
            )


def about_attempts(standing: Standing) -> Iterator[str]:
    name, policy, passed_over = standing.assignment.problem.name, standing.assignment.policy, []
    for id, student in standing.register.students.items():
        mark = standing.marks[id]
        counted_one = student.hand_in_of(mark) if mark.attempt else None
        if counted_one and mark.passes_override and student.came_after(SetScore, counted_one):
            yield _passed_override(mark)
        later = student.hand_ins[mark.attempt :]
        if any(each.contents.sources and not student.picked(each, policy) for each in later):
            passed_over.append(id)
    if passed_over:
        yield (
            tr(
                "A later attempt has no file like {files}, and is passed over: {passed_over}. "
                "To take it: judge pick {name} STUDENT FILE",
                files=any_of(policy.files),
                passed_over=some(passed_over),
                name=name,
            )
        )
    yield from _about_picks(standing)


def _about_picks(standing: Standing) -> Iterator[str]:
    """A pick must neither hold back a student's later work nor lapse unseen."""
    name, policy = standing.assignment.problem.name, standing.assignment.policy
    for applies, news in (
        (Student.is_bound_by_pick, tr("since your pick, which still holds")),
        (Student.escapes_pick, tr("without the file that you picked, and graded as usual")),
    ):
        students = [
            id
            for id, student in standing.register.students.items()
            if any(
                student.came_after(Pick, each) and applies(student, each, policy)
                for each in student.hand_ins
            )
        ]
        if students:
            yield (
                tr(
                    "Handed in again {news}: {students}. Pick again, or take it back: judge pick "
                    "{name} {first} --clear",
                    news=news,
                    students=some(students),
                    name=name,
                    first=shlex.quote(students[0]),
                )
            )


def about_pick(student: Student, mark: Mark, policy: Policy) -> str | None:
    """What of a pick is in force for this mark."""
    attempt = mark.attempt if mark.choice == "picked" else None
    pick = Pick(student.terms.pick.files, attempt=attempt)
    if pick == Pick() or not mark.attempt:
        return None
    escapes = student.escapes_pick(student.hand_in_of(mark), policy)
    lapse = tr(" This attempt has no such file, and is graded as usual.") if escapes else ""
    return tr("You have {pick}.{lapse}", pick=described(pick, policy), lapse=lapse)


def _by_student(standing: Standing, ids: Collection[int]) -> Iterator[tuple[Student, list[HandIn]]]:
    """Those hand-ins, with whose they are."""
    wanted = set(ids)
    for student in standing.register.students.values():
        if theirs := [each for each in student.hand_ins if each.id in wanted]:
            yield student, theirs


def about_download(receipt: Receipt, after: Standing) -> Iterator[str]:
    yield from _superseded(after, receipt.hand_ins)
    yield from _dated_by_another(after, receipt.hand_ins)
    yield from changed_scores(receipt.before, after)


def _superseded(standing: Standing, delivered: Collection[int]) -> Iterator[str]:
    """A download that is graded again does not push aside what came after it."""
    students = [
        student.id
        for student, theirs in _by_student(standing, delivered)
        if theirs[-1] is not student.hand_ins[-1]
    ]
    if students:
        yield (
            tr(
                "A later attempt than this download's is stored for: {students}. See `judge "
                "pick --attempt` and `judge withdraw`.",
                students=some(students),
            )
        )


def changed_scores(before: Standing, after: Standing) -> Iterator[str]:
    """A score that had been seen, and perhaps announced, does not change unremarked."""
    changed = [
        f"{move.after.student} ({number(move.before.score)} -> {place(move.after)})"
        for move in moves(before, after)
        if move.before.score not in (None, move.after.score)
    ]
    if changed:
        yield tr("Earlier scores that have changed: {changed}.", changed=", ".join(changed))


def _dated_by_another(standing: Standing, delivered: Collection[int]) -> Iterator[str]:
    """A fix that came by mail after the deadline would otherwise pass as on time, unseen."""
    policy = standing.assignment.policy
    if not (policy.deadline or policy.late_penalty.points):
        return
    students = [
        student.id
        for student, theirs in _by_student(standing, delivered)
        if any(
            each.id not in student.terms.times and student.dated_by(each) is not each
            for each in theirs
        )
    ]
    if students:
        yield (
            tr(
                "Counted as handed in when their last attempt in the LMS was: {students}. To "
                "give another time: judge times {name} FILE --replace",
                students=some(students),
                name=standing.assignment.problem.name,
            )
        )


def about_staying(standing: Standing, staying: Collection[int]) -> str:
    kept = (student.id for student, _ in _by_student(standing, staying))
    return (
        "Kept what was also graded from another download, or from this one before it changed: "
        f"{some(kept)}. --all takes that back too."
    )


def about_times(outcome: TimesTaken) -> Iterator[str]:
    if outcome.unmatched:
        yield tr("No hand-in was found for: {unmatched}.", unmatched=some(outcome.unmatched))
    if outcome.out_of_order:
        yield (
            tr(
                "Not taken, since it is out of order with another attempt's time: "
                "{out_of_order}. Is the file older than the last download? --attempt N says "
                "which attempt it is of, and --replace takes it all the same.",
                out_of_order=some(outcome.out_of_order),
            )
        )
    if outcome.dated_already:
        yield (
            tr(
                "Not taken, since the attempt has another time already: {dated_already}. If "
                "they handed in again, grade the new download first. If it is an earlier "
                "attempt's: --attempt N. To correct a time: --replace",
                dated_already=some(outcome.dated_already),
            )
        )


def about_lateness(standing: Standing) -> Iterator[str]:
    name, marks = standing.assignment.problem.name, standing.marks.values()
    doubts = {
        "no-time": (
            tr("its time is not known"),
            tr("To give the times: judge times {name} FILE", name=name),
        ),
        "no-zone": (
            tr("its time has no zone"),
            tr("To name it: judge policy {name} --timezone ZONE", name=name),
        ),
    }
    for doubt, (why, remedy) in doubts.items():
        if unsure := [mark.student for mark in marks if mark.lateness.doubt == doubt]:
            yield tr(
                "It is uncertain how late a hand-in is, where {why}: {unsure}. {remedy}",
                why=why,
                unsure=some(unsure),
                remedy=remedy,
            )


def about_identity(standing: Standing) -> Iterator[str]:
    name, students = standing.assignment.problem.name, standing.register.students.values()
    strangers = [
        f"{each.id} {each.person.name}".strip()
        for each in students
        if not (each.on_roster or each.is_disowned or is_test_student(each.person.name))
    ]
    if standing.register.roster and strangers:
        yield (
            tr(
                "Not found on the roster: {strangers}. To say who each is: judge link {name} "
                "ID STUDENT",
                strangers=some(strangers),
                name=name,
            )
        )
    yield from _about_teammates(standing)
    if by_name := [each.id for each in students if each.by_name]:
        yield (
            tr(
                "Found on the roster by name alone: {by_name}. If the roster lacks your LMS's "
                "ids, add its export: judge roster FILE EXPORT",
                by_name=some(by_name),
            )
        )


def _about_teammates(standing: Standing) -> Iterator[str]:
    """A roster's teams do not show whether this problem was done in teams."""
    register, name = standing.register, standing.assignment.problem.name
    teams = {tuple(each) for each in teams_in(register.roster).values() if each[1:]}
    commands = {}
    for members in ([register.students[register.roster[at].id] for at in e] for e in sorted(teams)):
        handing = [each for each in members if each.hand_ins]
        if len(handing) == 1 and not handing[0].teams:
            sender, ids = [*handing[0].senders.values()][-1], [each.id for each in members]
            commands[handing[0].id] = shlex.join(["judge", "link", name, sender.id, *ids])
    if commands:
        first = next(iter(commands.values()))
        yield tr(
            "Alone of their team in handing in: {students}. If it is for all: {command}",
            students=some(commands),
            command=first,
        )


def _passed_override(mark: Mark) -> str:
    return tr(
        "{student} now earns {earned}, which passes the override of {score}. The "
        "override stands until you clear it: judge override {name} {quoted} --clear "
        "--reason TEXT",
        student=mark.student,
        earned=number(mark.earned),
        score=number(mark.score),
        name=mark.problem.name,
        quoted=shlex.quote(mark.student),
    )


def override_warnings(moves: Iterable[MarkChange]) -> Iterator[str]:
    for move in moves:
        mark = move.after
        if mark.passes_override:
            yield _passed_override(mark)
        elif mark.override and mark.override.added and _builds_on_other_points(move):
            added = signed_points(mark.override.added)
            yield tr(
                "{student} keeps the {added} given for: {reason}",
                student=mark.student,
                added=added,
                reason=mark.override.reason,
            )


def _builds_on_other_points(move: MarkChange) -> bool:
    """What is added to a set score, or to none, is not touched by what the cases earn."""
    mark = move.after
    return not mark.is_set and mark.score is not None and mark.earned != move.before.earned
