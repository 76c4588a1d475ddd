"""From a student's project to a program, with whatever repairs it takes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from judge.errors import JudgeFault
from judge.languages import repairs
from judge.languages.catalogue import languages
from judge.languages.compiling import Plan, Site, Workshop
from judge.languages.detect import Project
from judge.languages.program import Build
from judge.languages.repairs import Repair
from judge.model import Run
from judge.wording import english

_COMPILER_KILLED = re.compile(r"(?m)^[\w+-]+: fatal error: (\w+ signal terminated|ld terminated)")
_UNKNOWN_FLAG = re.compile(
    r"(?:unrecognized command.line option|unknown argument:?|error:(?= '\S+' hasn't been enabled))"
    r" '(-[^']+)'"
)
_MOST_ROUNDS = 8
_MOST_GUESSES = 12


@dataclass(frozen=True)
class _Try:
    plan: Plan
    run: Run
    log: str


def build(project: Project, site: Site, retries: Sequence[Repair] = ()) -> Build:
    """A build that fails for good shows the errors that were left before any guess."""
    workshop = Workshop(project, site)
    done = _repaired(workshop, workshop.plan(project.language, tuple(retries)))
    if done.run.failed and not done.run.stopped and site.rules.repairs:
        done = _guessed(workshop, done) or done
    plan, log = done.plan, done.log
    # Of an empty file, a linker or Java would only say that `main` is missing.
    if is_empty := not any(each.text.strip() for each in project.own(project.sources)):
        log = f"error: {project.own_entry.path} is empty\n"
    return Build(
        program=None if done.run.failed or is_empty else workshop.program(plan),
        language=plan.toolchain.language,
        toolchain=plan.toolchain.version,
        command=workshop.command(plan),
        log=log,
        repairs=workshop.notes(plan),
    )


def _repaired(workshop: Workshop, plan: Plan) -> _Try:
    """Build again for as long as the compiler's complaints have an answer."""
    done = _try(workshop, plan)
    for _ in range(_MOST_ROUNDS):
        if not done.run.failed or done.run.stopped or not (better := _next_plan(workshop, done)):
            break
        done = _try(workshop, better)
    return done


def _try(workshop: Workshop, plan: Plan) -> _Try:
    run = workshop.compile(plan)
    log = workshop.log(run)
    if run.stopped == "starved":
        raise JudgeFault(english("the machine was too busy to finish the build"))
    if run.killed_from_outside or not run.stopped and _COMPILER_KILLED.search(log):
        raise JudgeFault(english("something else on this machine ended the build"))
    return _Try(plan, run, log)


def _next_plan(workshop: Workshop, failed: _Try) -> Plan | None:
    plan, log = failed.plan, _plain_quotes(failed.log)
    if unknown := set(_UNKNOWN_FLAG.findall(log)) - plan.unknown_flags:
        return replace(plan, unknown_flags=plan.unknown_flags | unknown)
    suggested = repairs.suggested(workshop.project, plan.toolchain.language, log)
    allowed = (None, *(workshop.site.rules.languages or languages()))
    fresh = [e for e in suggested if e.language in allowed and workshop.would_change(plan, e)]
    if switch := next((each for each in fresh if each.language), None):
        retries = repairs.retries_among([each.note for each in plan.repairs])
        return workshop.plan(languages()[str(switch.language)], (switch, *retries))
    if fresh:
        return plan.with_repairs(*fresh)
    # The last word is the plain build's, so that no cache can cost a student a mark.
    return replace(plan, speedup=None) if plan.speedup else None


def _guessed(workshop: Workshop, first: _Try) -> _Try | None:
    """The fewest guesses that make it build. One that changes no error is not built upon."""
    failures, tried, seconds = [first], set[frozenset[Repair]](), 0.0
    for failed in failures:
        language, log = failed.plan.toolchain.language, _plain_quotes(failed.log)
        for guess in repairs.guesses(workshop.project, language, log):
            plan = failed.plan.with_repairs(*guess)
            is_new = any(workshop.would_change(failed.plan, each) for each in guess)
            if frozenset(plan.repairs) in tried or not is_new:
                continue
            if len(tried) == _MOST_GUESSES or seconds > workshop.site.rules.limits.build_seconds:
                return None
            tried.add(frozenset(plan.repairs))
            done = _repaired(workshop, plan)
            if not done.run.failed:
                return done
            seconds += done.run.cpu_seconds
            if all(repairs.errors_in(done.log) != repairs.errors_in(e.log) for e in failures):
                failures.append(done)
    return None


def _plain_quotes(log: str) -> str:
    return log.replace("‘", "'").replace("’", "'")
