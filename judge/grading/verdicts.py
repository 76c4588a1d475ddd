"""From what the sandbox measured to a finding, for a run that did not end well."""

import os
import re
import signal
import sys

from judge.finding import Finding, Verdict, judge_error
from judge.languages.catalogue import Language
from judge.languages.program import Program
from judge.languages.repairs import errors_in
from judge.model import MIB, RESERVE_BYTES, Allowance, Isolation, Limits, Run
from judge.wording import english

MARGIN = 1.5
"""Sharing a machine can inflate CPU time. A run goes on to this multiple of the limit, and one
that ends between the two is repeated alone."""

DENIED, NOT_ALLOWED = "denied", "package-not-allowed"

_LINK_FAILED = re.compile(r"ld returned \d+ exit status|linker command failed")
_LINKER_PREFIX = re.compile(r"^(\S*\bld(\.exe)?: )?(\S+\.o:)?|\(\.\S+\+0x\w+\):|(?<=; )\S+\.o:")

# Windows reports a crash as an exit status.
_WINDOWS_CRASHES = {
    0xC0000005: "SIGSEGV",
    0xC0000094: "SIGFPE",
    0xC000001D: "SIGILL",
    0xC00000FD: "stack overflow",
    0xC0000135: "a missing DLL",
    0xC0000409: "SIGABRT",
}


def cpu_limit(allowance: Allowance, language: Language) -> float:
    return allowance.cpu_seconds * allowance.time_factors.get(language.id, language.time_factor)


def run_limits(allowance: Allowance, language: Language, margin: float) -> Limits:
    seconds = cpu_limit(allowance, language)
    return Limits(
        cpu_seconds=seconds * margin,
        wall_seconds=seconds * MARGIN + 0.5,
        memory_bytes=(allowance.memory_mib + language.memory_headroom_mib) * MIB,
        stack_bytes=allowance.memory_mib * MIB,
        output_bytes=allowance.output_mib * MIB,
        # The JVM starts more threads on more cores.
        tasks=64 + 2 * (os.cpu_count() or 1),
    )


def run_fault(run: Run, program: Program, allowance: Allowance) -> Finding | None:
    """In the order of the verdicts' precedence."""
    seconds = cpu_limit(allowance, program.language)
    if run.stopped == "starved":
        return judge_error(english("the machine was too busy to give the program its CPU time"))
    if run.killed_from_outside:
        return judge_error(
            english(
                "something else on this machine ended it with signal {signal}", signal=run.signal
            )
        )
    if run.stopped == "output":
        return Finding(Verdict.OLE, "output-limit", expected=allowance.output_mib)
    if run.stopped == "disk":
        return Finding(Verdict.OLE, "disk-limit")
    if code := _out_of_memory(run, program, allowance):
        return Finding(Verdict.MLE, code, expected=allowance.memory_mib)
    if run.cpu_seconds > seconds or run.stopped == "cpu":
        return Finding(Verdict.TLE, "time-busy", expected=seconds)
    if run.stopped == "asleep":
        return Finding(Verdict.TLE, "time-asleep", got=round(run.wall_seconds, 1))
    return _crash(run, program.language) if run.failed else None


def denial(run: Run, program: Program, level: Isolation) -> Finding | None:
    """For a failed run that needed what a right program may need, and the sandbox withholds."""
    if not (run.denied or re.search(program.language.denied, run.stderr.decode(errors="replace"))):
        return None
    cause = english(
        "it needs shared memory, a socket or a higher limit, which isolation {level} "
        "does not allow. Read it, and then give it a score, or grade it with "
        "--isolation none",
        level=level,
    )
    return Finding(Verdict.JE, DENIED, got=cause)


def _out_of_memory(run: Run, program: Program, allowance: Allowance) -> str | None:
    """Only on evidence: a crash that might have come from a failed allocation stays a crash."""
    if run.stopped == "memory":
        return (
            "memory-stack" if 2 * run.stack_bytes > allowance.memory_mib * MIB else "memory-limit"
        )
    if not run.failed:
        return None
    if run.signal == signal.SIGSEGV and _cannot_be_loaded(program, allowance):
        return "memory-static"
    last_words = (run.stderr + run.stdout[-1000:]).decode(errors="replace")
    if run.refused_bytes or re.search(program.language.out_of_memory, last_words):
        return "memory-limit"
    return None


def _cannot_be_loaded(program: Program, allowance: Allowance) -> bool:
    if not program.static_bytes:
        return False
    from judge.sandbox.supervisor.backstops import largest_grant  # Not on Windows.

    return program.static_bytes > largest_grant(allowance.memory_mib * MIB, RESERVE_BYTES)


def _crash(run: Run, language: Language) -> Finding:
    stderr = run.stderr.decode(errors="replace")
    if re.search(language.old_version, stderr):
        return Finding(Verdict.RE, "python-2")
    if package := _missing_package(stderr, language):
        return Finding(Verdict.RE, NOT_ALLOWED, got=package)
    if exceptions := re.findall(language.exception, stderr):
        return Finding(Verdict.RE, "exception", got=exceptions[-1][:80])
    if run.signal:
        known = run.signal in set(signal.Signals)
        name = signal.Signals(run.signal).name if known else f"signal {run.signal}"
        return Finding(Verdict.RE, "signal", got=name)
    if run.exit_code in _WINDOWS_CRASHES:
        return Finding(Verdict.RE, "signal", got=_WINDOWS_CRASHES[run.exit_code])
    return Finding(Verdict.RE, "exit-status", got=run.exit_code)


def _missing_package(said: str, language: Language) -> str | None:
    names = (each[each.lastindex or 0] for each in re.finditer(language.missing_package, said))
    standard = sys.stdlib_module_names if language.is_our_python else frozenset()
    return next((name[:80] for name in names if name not in standard), None)


def build_fault(log: str, language: Language) -> Finding:
    if package := _missing_package(log, language):
        return Finding(Verdict.CE, NOT_ALLOWED, got=package)
    if re.search(language.old_version, log):
        return Finding(Verdict.CE, "python-2")
    lines = [line.strip() for line in log.splitlines() if line.strip()]
    causes = [_LINKER_PREFIX.sub("", line) for line in lines if not _LINK_FAILED.search(line)]
    # A linker does not call its complaints errors.
    errors = errors_in("\n".join(causes)) or (causes[-1:] if causes != lines else [])
    # Python gives the place on a line of its own.
    place = re.search(r'(?m)^  File "(?:.*[/\\])?(.+)", line (\d+)', log)
    lead = f"{place[1]}:{place[2]}: " if place else ""
    first = (errors or lines or [""])[0]
    # An error inside a template of the library is about the student's line that used it.
    if use := first.startswith("/") and re.search(r"(?m)^([^/\s]\S*) +required from here", log):
        first = f"{use[1]} {first.partition(' ')[2]}"
    return Finding(Verdict.CE, "compile-error", got=(lead + first)[:300])
