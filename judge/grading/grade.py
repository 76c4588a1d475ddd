"""`grade(Job) -> Report`: the one path by which every submission is judged."""

import os
import re
from typing import Any

import msgspec

from judge.cache import code_version
from judge.decoding import encodings
from judge.errors import JudgeFault
from judge.finding import Verdict
from judge.grading.bench import Bench, open_bench, project_in
from judge.grading.driver_test import could_be_the_drivers, try_driver
from judge.grading.outcomes import Progress, run_cases
from judge.grading.retrying import best_build
from judge.grading.selftest import self_test
from judge.grading.verdicts import NOT_ALLOWED, build_fault
from judge.kinds import registry
from judge.languages import packages
from judge.languages.catalogue import languages
from judge.languages.detect import NoProgram, Project, several_programs
from judge.languages.sources import code_bytes, is_source
from judge.languages.toolchain import NoToolchain, find
from judge.model import (
    MIB,
    Allowance,
    Counterexample,
    Job,
    Outcome,
    Report,
    Rules,
    Status,
    Submission,
    digest,
)
from judge.wording import english


def grade(job: Job, progress: Progress = lambda outcome: None) -> Report:
    """Never raises for anything that a submission holds or does."""
    try:
        check_size(job.submission, job.rules.limits)
        if job.submission.built and job.rules.driver:
            raise NoProgram(
                Status.UNREADABLE, english("this problem asks for functions; give their source")
            )
        earlier = job.earlier if _is_reusable(job) else None
        with open_bench(job, earlier.repairs if earlier else ()) as bench:
            return _report(bench, earlier, progress)
    except NoProgram as error:
        return unscored(job, error.status, error)
    except NoToolchain as error:
        return unscored(job, Status.NO_TOOLCHAIN, error)
    except (JudgeFault, OSError) as error:
        return unscored(job, Status.JUDGE_ERROR, error)
    except Exception as error:  # A bug of ours must not stop the rest of the class.
        return unscored(job, Status.JUDGE_ERROR, english("internal error: {error!r}", error=error))


def unscored(job: Job, status: Status, reason: object) -> Report:
    return Report(status=status, isolation=job.isolation, reason=str(reason))


def is_up_to_date(job: Job) -> bool:
    """Whether the earlier report is what grading would give, so that nothing need run."""
    earlier = job.earlier
    if not earlier or earlier.status != Status.GRADED or earlier.marginal:
        return False
    if earlier.awaits_explanation and job.explain == "diagnose":
        return False
    same_cases = [(each.case, each.case_key, each.group) for each in earlier.outcomes] == [
        (case.name, case.key, case.group) for case in job.cases
    ]
    return same_cases and _is_reusable(job)


def _is_reusable(job: Job) -> bool:
    try:
        return bool(job.earlier and job.earlier.key == _key(job, job.earlier.language))
    except NoToolchain:
        return False


def _key(job: Job, language_id: str | None) -> str:
    """Names the source, limits, format, repairs, libraries, toolchain, flags, version and level."""
    language = languages().get(language_id or "")
    toolchain = find(language).version if language and not job.submission.built else None
    source = job.submission.files, encodings(), packages.versions(job.rules.packages)
    return digest(source, job.rules, language, toolchain, code_version(), job.isolation)


def project_of(submission: Submission, rules: Rules) -> Project:
    """What `grade` would build. Raises NoProgram where it would give no score."""
    check_size(submission, rules.limits)
    return project_in(submission.files, rules)


def check_size(submission: Submission, limits: Allowance) -> None:
    if submission.unreadable:
        raise NoProgram(Status.UNREADABLE, submission.unreadable)
    sizes = [code_bytes(path, data) for path, data in submission.files.items() if is_source(path)]
    if len(sizes) > limits.source_files:
        raise NoProgram(
            Status.UNREADABLE,
            english(
                "more than the limit of {source_files} source files",
                source_files=limits.source_files,
            ),
        )
    if sum(sizes) > limits.source_mib * MIB:
        raise NoProgram(
            Status.UNREADABLE,
            english(
                "more than the limit of {source_mib} MiB of source", source_mib=limits.source_mib
            ),
        )


def _report(bench: Bench, earlier: Report | None, progress: Progress) -> Report:
    job = bench.job
    bench, outcomes = best_build(bench, run_cases(bench, earlier, progress))
    if earlier and not bench.has_built:
        report = msgspec.structs.replace(earlier, status=Status.GRADED, reason=None)
    else:
        report = _built_report(bench, outcomes)
    if (
        job.stress_seconds
        and registry.is_search(job.rules)
        and all(each.verdict == Verdict.AC for each in outcomes)
    ):
        from judge.grading.stress import stress  # The catalogue of mistakes is slow to load.

        runs, failing = stress(bench, job.stress_seconds)
        outcomes += [bench.outcome(failing)] if failing else []
        report = msgspec.structs.replace(report, fresh_runs=runs)
    if failure := next((each for each in outcomes if each.verdict == Verdict.JE), None):
        reason = english("on {case}: {got}", case=failure.case, got=failure.finding.got)
        report = msgspec.structs.replace(report, status=Status.JUDGE_ERROR, reason=reason)
    return _explained(bench, msgspec.structs.replace(report, outcomes=tuple(outcomes)), earlier)


def _explained(bench: Bench, report: Report, earlier: Report | None) -> Report:
    """An earlier explanation stands for as long as nothing has been run again."""
    wanted, bare = bench.job.explain, without_explanation(report)
    if report.verdict in (Verdict.AC, Verdict.JE) or wanted == "no" or report.marginal:
        return bare
    if not (bench.has_built or earlier and earlier.awaits_explanation):
        return report
    if wanted == "later" and (report.verdict != Verdict.CE or not bench.has_built):
        return msgspec.structs.replace(bare, awaits_explanation=True)
    try:
        return msgspec.structs.replace(bare, **_explanation(bench, report))
    except Exception:  # A hint is a courtesy, and its failure must not cost a mark.
        if os.environ.get("JUDGE_DEBUG"):
            raise
        return bare


def without_explanation(report: Report) -> Report:
    return msgspec.structs.replace(
        report, diagnosis=None, counterexample=None, location=None, awaits_explanation=False
    )


def _explanation(bench: Bench, report: Report) -> dict[str, Any]:
    # These are slow to load, and a right program needs none of them.
    from judge.grading import locate
    from judge.grading.explain import explain

    if report.verdict == Verdict.CE:
        return {"location": locate.compile_error(bench)}
    if registry.is_search(bench.job.rules):
        return vars(explain(bench, report.outcomes))
    example = _failing_sample(bench, report)
    location = example and locate.locate(bench, example).location
    return {"counterexample": example, "location": location}


def _failing_sample(bench: Bench, report: Report) -> Counterexample | None:
    """All that can be shown of a problem that the judge does not understand."""
    failing = {
        each.case_key for each in report.outcomes if each.verdict not in (Verdict.AC, Verdict.SKIP)
    }
    for case in (each for each in bench.job.cases if each.key in failing and bench.is_public(each)):
        attempt = bench.public_attempts.get(case.key) or bench.attempt(case, patience=1)
        if registry.kind_of(bench.job.rules).has_readable_output:
            return attempt.as_example()
        return msgspec.structs.replace(attempt.as_example(), output="", expected="")
    return None


def _built_report(bench: Bench, outcomes: list[Outcome]) -> Report:
    job, build = bench.job, bench.build
    never_ran = all(each.verdict in (Verdict.CE, Verdict.RE, Verdict.MLE) for each in outcomes)
    # A broken compiler or runtime would look just like this, and must not give a zero.
    suspect = never_ran and not job.submission.built
    if suspect and (trouble := self_test(build.language, job.isolation, job.secrets)):
        raise JudgeFault(
            english(
                "{name} is broken on this machine: {trouble}",
                name=build.language.name,
                trouble=trouble,
            )
        )
    if job.rules.driver and any(map(could_be_the_drivers, (each.finding for each in outcomes))):
        try_driver(job, build.language)
    lacks_one = any(each.finding.code == NOT_ALLOWED for each in outcomes)
    if (
        lacks_one
        and build.language.is_our_python
        and (absent := packages.missing(job.rules.packages))
    ):
        cause = english(
            "the problem allows {absent}, which is not installed", absent=", ".join(absent)
        )
        raise NoToolchain(
            build.language,
            cause,
            f"`python -m pip install {' '.join(absent)}`",
        )
    is_solved = any(each.merit and each.merit.proofs for each in outcomes)
    if not (is_solved or job.submission.built) and (rivals := bench.project.rivals):
        # The one called `main` may well be for another problem.
        raise several_programs([str(bench.project.entry.path), *rivals])
    if not build.program and re.search(build.language.too_new, f"{bench.code}\n{build.log}"):
        error = build_fault(build.log, build.language).got
        cause = english("it may be valid, and too new for this compiler: {error}", error=error)
        newest = languages()[build.language.id]
        remedy = english(
            "install a newer one, such as conda-forge's {install}", install=newest.install["conda"]
        )
        raise NoToolchain(newest, cause, remedy)
    return Report(
        status=Status.GRADED,
        isolation=job.isolation,
        key=_key(job, build.language.id),
        language=build.language.id,
        toolchain=build.toolchain,
        repairs=build.repairs,
        is_one_of_several=not job.submission.built and bench.project.is_one_of_several,
        build_log=build.log,
    )
