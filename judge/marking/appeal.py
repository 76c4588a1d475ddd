"""Running one student's stored source again on one case, as it was graded. Nothing is stored."""

from dataclasses import dataclass, replace

from judge.course.course import Course
from judge.errors import InputError, JudgeFault
from judge.grading.bench import Attempt, open_bench
from judge.grading.grade import project_of
from judge.intake.files import submission
from judge.languages.detect import NoProgram
from judge.languages.program import Build
from judge.languages.toolchain import NoToolchain
from judge.marking.class_grading import secret_paths
from judge.marking.dossier import read_dossier
from judge.marking.standing import Standing
from judge.model import Case, Isolation, Job, Outcome, Rules, Submission
from judge.policy.mark import Mark
from judge.store.problems import CaseState, ProblemShelf
from judge.wording import retold, term, tr


@dataclass(frozen=True)
class Rerun:
    mark: Mark
    stored: Outcome | None
    """None if the case came after the grading."""
    rules: Rules
    submission: Submission
    build: Build
    attempt: Attempt
    shown_as: str
    """Whether the case is a sample, public or hidden."""

    @property
    def files(self) -> dict[str, bytes]:
        case, run = self.attempt.case, self.attempt.run
        return {
            **{f"source/{path}": data for path, data in self.submission.files.items()},
            "input.txt": case.input.encode(),
            "answer.txt": case.answer.encode(),
            "output.txt": run.stdout if run else b"",
            "stderr.txt": run.stderr if run else b"",
        }


def replay(course: Course, standing: Standing, student: str, name: str, level: Isolation) -> Rerun:
    dossier, assignment = read_dossier(course, standing, student), standing.assignment
    mark = dossier.mark
    if dossier.files is None or mark.attempt is None:
        raise InputError(tr("{student} has handed nothing in", student=mark.student))
    patterns = dossier.student.patterns(dossier.student.hand_in_of(mark), assignment.policy)
    stored = next((each for each in mark.report.outcomes if each.case == name), None)
    case = _as_graded(course, standing, stored) if stored else assignment.case_named(name)
    job = Job(
        rules=(mark.problem if stored else assignment.problem).rules,
        submission=submission(mark.student, dossier.files, patterns),
        cases=(case,),
        isolation=level,
        secrets=secret_paths(course, assignment),
        alone=True,
    )
    try:
        project_of(job.submission, job.rules)
        with open_bench(job, mark.report.repairs) as bench:
            attempt = bench.attempt(case, patience=1)
            label = replace(assignment.secrecy, cases=(*assignment.cases, case)).label(case)
            return Rerun(mark, stored, job.rules, job.submission, bench.build, attempt, label)
    except NoProgram as error:
        raise InputError(
            tr(
                "{student} is {status}: {error}",
                student=mark.student,
                status=term("status", error.status),
                error=retold(error),
            )
        ) from None
    except NoToolchain as error:
        raise JudgeFault(error) from None


def _as_graded(course: Course, standing: Standing, outcome: Outcome) -> Case:
    """The case as it was at the grading, even if it has been removed or rewritten since."""
    with course.database.reading() as connection:
        rows = ProblemShelf(connection).cases(standing.assignment.stored, *CaseState)
    return next(
        r.case for r in rows if (r.case.key, r.case.name) == (outcome.case_key, outcome.case)
    )
