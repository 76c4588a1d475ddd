"""Making cases of an ordinary problem's files. The teacher's solution gives missing answers."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path

from judge.errors import InputError, JudgeFault
from judge.finding import Verdict
from judge.grading import own_checker, verdicts
from judge.grading.bench import Bench, open_bench
from judge.intake.files import from_paths
from judge.kinds import registry
from judge.languages.detect import NoProgram
from judge.languages.toolchain import NoToolchain
from judge.messages import Words
from judge.model import Case, Isolation, Job
from judge.notation.checker import Checker
from judge.problems import case_files, folders, inputs, suite
from judge.problems.case_files import CaseFile
from judge.problems.problem import Problem
from judge.sandbox import levels
from judge.text import one_line
from judge.wording import tr

_NONSENSE = b"-7919 nonsense\n"
_PATIENCE = 10
"""Times the time limit: a plain solution may make the answers for a clever one."""


def as_cases(problem: Problem, folder: Path | None, files: Sequence[CaseFile]) -> list[Case]:
    files = [replace(each, answer=_known_answer(problem, each)) for each in files]
    unanswered = [each for each in files if each.answer is None]
    made = _answers(problem, folder, unanswered) if unanswered else {}
    return [
        Case(
            name=each.name,
            group=each.group,
            sample=each.sample,
            input=each.input,
            answer=made[each.path] if each.answer is None else each.answer,
        )
        for each in files
    ]


def _known_answer(problem: Problem, file: CaseFile) -> str | None:
    try:
        return registry.kind_of(problem.rules).answer_to(file.input) or file.answer
    except InputError as error:
        raise error.in_file(folders.shown(file.path)) from None


def samples(problem: Problem, folder: Path | None) -> list[Case]:
    """The samples of a problem that is not stored."""
    if not registry.has_case_files(problem.rules):
        return suite.samples(problem)
    files = case_files.read_folder(folder, problem, only_samples=True) if folder else []
    return as_cases(problem, folder, files)


def cases_of_input(problem: Problem, folder: Path | None, path: Path) -> Sequence[Case]:
    """Those that are made from an input file that a user names."""
    if registry.has_case_files(problem.rules):
        pair = case_files.read_pair(path, "input", "input", True, problem)
        return as_cases(problem, folder, [pair])
    kind = registry.search_kind(problem.rules)
    return inputs.as_one_input(
        kind, inputs.read_input(kind, path, problem.rules.limits.case_mib, any_layout=True)
    )


def open_checker(problem: Problem) -> AbstractContextManager[Checker]:
    level = levels.choose() if problem.rules.checker else Isolation.NONE  # Trying one takes time.
    return own_checker.open_checker(problem.rules, level, ())


def _answers(problem: Problem, folder: Path | None, files: Sequence[CaseFile]) -> dict[Path, str]:
    solution = folders.first_solution(folder) if folder else None
    if solution is None:
        cause = tr(
            "it has no .ans or .out file beside it, and there is no solution in solutions/AC/"
        )
        raise InputError(cause, file=str(folders.shown(files[0].path)))
    submission = from_paths("solution", [solution], problem.rules.limits)
    job = Job(rules=problem.rules, submission=submission, cases=(), isolation=levels.choose())
    try:
        with open_bench(job) as bench:
            return {each.path: _answer(bench, each) for each in files}
    except (NoProgram, NoToolchain, InputError) as error:
        raise InputError(str(error), file=str(folders.shown(solution))) from None


def _answer(bench: Bench, file: CaseFile) -> str:
    if not (program := bench.build.program):
        raise InputError(tr("it does not build: {log}", log=one_line(bench.build.log, 600)))
    run = bench.run(program, file.input, _PATIENCE)
    if run.failed:
        fault = verdicts.run_fault(run, program, bench.job.rules.limits)
        raise InputError(
            tr(
                "on {name}: {value}",
                name=file.name,
                value=Words().finding(fault) if fault else "it failed",
            )
        )
    return run.stdout.decode(errors="replace").replace("\r\n", "\n")


def try_checker(problem: Problem, cases: Sequence[Case], notify: Callable[[str], None]) -> None:
    """A checker that does not build is found out now, and not as a class of judge errors."""
    if not problem.rules.checker or levels.choose() == Isolation.NONE:
        return  # An imported checker is a stranger's program.
    try:
        with open_checker(problem) as checker:
            findings = {
                case.name: checker.check(case.input, case.answer, case.answer.encode())
                for case in cases[:3]
            }
            nonsense = [checker.check(case.input, case.answer, _NONSENSE) for case in cases[:3]]
    except NoToolchain as error:
        return notify(tr("The checker cannot be tried here. {error}", error=error))
    except JudgeFault as error:
        raise InputError(str(error)) from None
    if nonsense and all(each.verdict == Verdict.AC for each in nonsense):
        raise InputError(
            tr(
                "the checker accepts nonsense, so every program would pass; see whether it "
                "takes its arguments in the order of the {format} protocol",
                format=problem.rules.format["checker"],
            )
        )
    for name, finding in findings.items():
        if finding.verdict != Verdict.AC:
            notify(
                tr(
                    "The checker does not accept the answer of {name}: {finding}",
                    name=name,
                    finding=Words().finding(finding),
                )
            )
