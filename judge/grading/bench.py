"""One submission, built once and then run on any number of inputs."""

import hashlib
import re
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import cached_property
from pathlib import Path

import msgspec
from msgspec import Struct

from judge.errors import JudgeFault
from judge.finding import Finding, Verdict, judge_error
from judge.grading import functions, verdicts
from judge.grading.merit import merit_of
from judge.grading.own_checker import open_checker
from judge.kinds import registry
from judge.languages import prebuilt
from judge.languages.build import build
from judge.languages.compiling import Site
from judge.languages.detect import NoProgram, Project, detect
from judge.languages.driving import build_driven, driven, offered
from judge.languages.program import Build, Program
from judge.languages.repairs import Repair, retries_among
from judge.model import MIB, Case, Counterexample, Job, Limits, Merit, Outcome, Rules, Run, Status
from judge.notation.checker import Checker
from judge.notation.format import COMMAND_LINE
from judge.sandbox.interface import Access, Command, Sandbox, workspace
from judge.sandbox.levels import open_sandbox
from judge.wording import english

_ARGUMENT_FILE = "input.txt"
_FLOOD_SAMPLE_BYTES = 4096
_KEPT_BYTES = 64 * 1024
_LEAST_FREE_BYTES = 8 * MIB
_NO_RUN = Run(exit_code=0, cpu_seconds=0, wall_seconds=0, memory_bytes=0)


class Attempt(Struct, frozen=True):
    case: Case
    finding: Finding
    run: Run | None = None
    marginal: bool = False

    def as_example(self, in_full: bool = False) -> Counterexample:
        run, case = self.run, self.case
        stdout, stderr = (run.stdout, run.stderr) if run else (b"", b"")
        kept = len(stdout) if in_full else max(_KEPT_BYTES, 2 * len(case.answer))
        return Counterexample(
            input=case.input,
            expected=case.answer,
            output=stdout[:kept].decode(errors="replace"),
            stderr=stderr[0 if in_full else -2000 :].decode(errors="replace"),
            finding=self.finding,
        )


class Bench:
    """Nothing is built or started until a case needs it."""

    def __init__(self, job: Job, resources: ExitStack, retries: Sequence[Repair]) -> None:
        self.job = job
        self.retries = retries
        self._resources = resources
        self._sandbox: Sandbox | None = None
        self._practice_keys = {case.key for case in job.practice}
        self.public_attempts: dict[str, Attempt] = {}
        """By the case's key. What a program printed on a hidden case is never kept."""

    def rebuilt_with(self, retries: Sequence[Repair]) -> "Bench":
        return Bench(self.job, self._resources, retries)

    def is_public(self, case: Case) -> bool:
        return case.sample or case.key in self._practice_keys

    @property
    def code(self) -> str:
        sources = [] if self.job.submission.built else self.project.own(self.project.used)
        return "\n".join(each.live_code for each in sources)

    @cached_property
    def project(self) -> Project:
        return project_in(self.job.submission.files, self.job.rules)

    @cached_property
    def checker(self) -> Checker:
        job = self.job
        return self._resources.enter_context(open_checker(job.rules, job.isolation, self._hidden))

    @cached_property
    def _root(self) -> Path:
        return self._resources.enter_context(workspace())

    @cached_property
    def _hidden(self) -> tuple[Path, ...]:
        return tuple(map(Path, self.job.secrets))

    @property
    def has_built(self) -> bool:
        return "build" in vars(self)

    @cached_property
    def build(self) -> Build:
        return self._build()

    def _build(self) -> Build:
        job = self.job
        site = Site(self._root / "program", job.rules, job.isolation, self._hidden)
        if job.submission.built:
            return prebuilt.adopt(job.submission.built, job.submission.files, site)
        done = (build_driven if job.rules.driver else build)(self.project, site, self.retries)
        if not done.program:
            self._blame_full_disk()
        return done

    def attempt(self, case: Case, patience: float, fed: str | None = None) -> Attempt:
        """Run one case, and stop it at `patience` times the limit. `fed` replaces its input."""
        program, driver = self.build.program, self.job.rules.driver
        if driver and (unusable := functions.unusable(driver, self.build, case)):
            return Attempt(case, unusable, _NO_RUN if program else None)
        if program is None:
            return Attempt(case, verdicts.build_fault(self.build.log, self.build.language))
        checker = self.checker  # One that cannot be had ends the grading, and not each case.
        try:
            text = registry.kind_of(self.job.rules).fed(fed or case.input)
            run = self.run(program, text, patience)
            fault = verdicts.run_fault(run, program, self.job.rules.limits)
            if driver and not fault:
                fault = functions.complaint(driver, program.language, run.stdout)
            finding = fault or self._with_target(self._check(checker, case, run.stdout))
            if driver and finding.verdict in (Verdict.WA, Verdict.RE):
                finding = functions.perhaps_needed(driver, self.build) or finding
            if finding.verdict != Verdict.AC:
                finding = verdicts.denial(run, program, self.job.isolation) or finding
                self._blame_full_disk()
        except (JudgeFault, OSError) as error:
            self._close_sandbox()  # The next case gets a new one.
            return Attempt(case, judge_error(error))
        narrow = finding.code == "time-busy" and run.stopped != "cpu"
        if run.stopped == "output":
            run = msgspec.structs.replace(run, stdout=run.stdout[:_FLOOD_SAMPLE_BYTES])
        return Attempt(case, finding, run, marginal=narrow and not self.job.alone)

    def outcome(self, attempt: Attempt) -> Outcome:
        case, run, finding, merit = attempt.case, attempt.run, attempt.finding, Merit()
        try:
            if run:
                merit = merit_of(self.job.rules, self.checker, case, run.stdout, finding)
        except Exception as error:  # Without its credit, the case would be a wrong zero.
            finding = judge_error(english("working out the credit failed: {error!r}", error=error))
        if finding.verdict == Verdict.AC and merit.effort:
            finding = Finding(Verdict.AC, "nodes", got=merit.effort[0], expected=merit.effort[1])
        return Outcome(
            case=case.name,
            case_key=case.key,
            group=case.group,
            finding=finding,
            cpu_seconds=run.cpu_seconds if run else 0.0,
            memory_bytes=run.memory_bytes if run else 0,
            marginal=attempt.marginal,
            merit=merit,
            output_digest=_digest_of(run.stdout) if run and finding.verdict == Verdict.WA else "",
        )

    def _with_target(self, finding: Finding) -> Finding:
        """Where the answer goes to a file, a program without one may well have printed it."""
        target = self.job.rules.format.get("output_to", "stdout")
        if finding.code != "no-output" or target == "stdout":
            return finding
        if self.job.rules.driver:
            return Finding(Verdict.WA, "function-ends-program")
        return Finding(Verdict.WA, "no-output-file", expected=target)

    def run(self, program: Program, text: str, patience: float) -> Run:
        limits = self._limits(program, patience)
        run = self._open_sandbox(program).run(self._command(program, text), limits)
        own_folder = re.escape(str(program.folder).encode()) + rb"[/\\]src[/\\]"
        stderr = re.sub(own_folder, b"", run.stderr)
        return msgspec.structs.replace(run, stdout=_as_utf8(run.stdout, program), stderr=stderr)

    def _limits(self, program: Program, patience: float) -> Limits:
        return verdicts.run_limits(self.job.rules.limits, program.language, patience)

    def _command(self, program: Program, text: str) -> Command:
        source = self.job.rules.format.get("input_from", "stdin")
        target = self.job.rules.format.get("output_to", "stdout")
        arguments = text.split() if source == COMMAND_LINE else []
        files = {"stdin": None, COMMAND_LINE: None, "argument": _ARGUMENT_FILE}
        return Command(
            argv=(*program.argv, *([_ARGUMENT_FILE] if source == "argument" else arguments)),
            env=program.env,
            stdin=text.encode(),
            input_file=files.get(source, source),
            output_file=None if target == "stdout" else target,
        )

    def _check(self, checker: Checker, case: Case, output: bytes) -> Finding:
        try:
            return checker.check(case.input, case.answer, output)
        except JudgeFault as error:
            return judge_error(error)
        except Exception as error:  # Whatever broke the checker, it is no fault of the student's.
            return judge_error(english("the checker failed: {error!r}", error=error))

    def _open_sandbox(self, program: Program) -> Sandbox:
        if self._sandbox is None:
            scratch = self._root / "scratch"
            shutil.rmtree(scratch, ignore_errors=True)
            scratch.mkdir()
            access = Access(
                folder=scratch,
                readable=program.readable,
                hidden=self._hidden,
                own_maps=program.language.own_maps,
            )
            self._sandbox = self._resources.enter_context(
                closing(open_sandbox(self.job.isolation, access))
            )
        return self._sandbox

    def _close_sandbox(self) -> None:
        if self._sandbox:
            self._sandbox.close()
        self._sandbox = None

    def _blame_full_disk(self) -> None:
        if shutil.disk_usage(self._root).free < _LEAST_FREE_BYTES:
            raise JudgeFault(
                english("the disk that holds {parent} is full", parent=self._root.parent)
            )


def project_in(files: Mapping[str, bytes], rules: Rules) -> Project:
    wanted = offered(rules)
    project = driven(files, rules.driver, wanted) if rules.driver else detect(files, wanted)
    if damage := project.own_entry.damage:
        raise NoProgram(Status.UNREADABLE, f"{project.own_entry.path} {damage}")
    return project


def _digest_of(output: bytes) -> str:
    """Spacing aside. Printing nothing says nothing about a program."""
    bare = b" ".join(output.split())
    return hashlib.sha256(bare).hexdigest()[:16] if bare else ""


def _as_utf8(output: bytes, program: Program) -> bytes:
    """A C program prints its strings in the encoding that its source was saved in."""
    if program.output_encoding:
        with suppress(UnicodeError):
            return output.decode(program.output_encoding).encode()
    return output


@contextmanager
def open_bench(job: Job, repairs: Sequence[str] = ()) -> Iterator[Bench]:
    """With the `repairs` of a report, the program is built as it was for that."""
    with ExitStack() as resources:
        yield Bench(job, resources, retries_among(repairs))
