"""The frozen values that travel from a hand-in to a report."""

import hashlib
from enum import StrEnum
from typing import Any, Literal

import msgspec
from msgspec import Struct

from judge.finding import Finding, Verdict

MIB = 2**20
RESERVE_BYTES = 8 * 2**30

STRESS_GROUP = "(fresh)"
"""Where a failure on a fresh case goes. It has no points, and no teacher can use its name."""


def digest(*values: object) -> str:
    """A name for some plain values that is the same on every machine."""
    return hashlib.sha256(msgspec.msgpack.encode(values, order="deterministic")).hexdigest()


class Isolation(StrEnum):
    """Strongest first."""

    BUBBLEWRAP = "bubblewrap"
    LANDLOCK = "landlock"
    NONE = "none"


class Layout(StrEnum):
    """Whose way of naming a class's files a download has."""

    FOLDER = "folder"
    CANVAS = "canvas"
    MOODLE = "moodle"
    BLACKBOARD = "blackboard"
    BRIGHTSPACE = "brightspace"
    GITHUB = "github"
    GRADESCOPE = "gradescope"
    CHAOXING = "chaoxing"
    SITE = "site"
    """No download: the judge's own site for students."""


DOWNLOAD_LAYOUTS = tuple(each for each in Layout if each != Layout.SITE)


class Status(StrEnum):
    """Only a graded submission has a score."""

    GRADED = "graded"
    MISSING = "missing"
    EXCUSED = "excused"
    WAITING = "waiting"
    """Stored, but the grading was stopped before it."""
    UNREADABLE = "unreadable"
    AMBIGUOUS = "ambiguous"
    NO_TOOLCHAIN = "no-toolchain"
    JUDGE_ERROR = "judge-error"

    @property
    def is_unsettled(self) -> bool:
        """The score is lacking for a reason that lies with us, and grading again may give it."""
        return self in (Status.WAITING, Status.NO_TOOLCHAIN, Status.JUDGE_ERROR)


class Limits(Struct, frozen=True, kw_only=True):
    """Where the sandbox stops a command."""

    cpu_seconds: float
    wall_seconds: float
    """How long it may be asleep in all. Computing and waiting for a core do not count."""
    memory_bytes: int
    stack_bytes: int
    output_bytes: int
    disk_bytes: int = 64 * MIB
    tasks: int = 64
    """Processes and threads alive at once."""
    reserve_bytes: int = RESERVE_BYTES
    """What it may map beyond its memory and leave untouched. Runtimes and threads reserve much
    more than they use, and a tight limit would hide the cause of a crash."""


Stop = Literal["cpu", "asleep", "starved", "memory", "output", "disk"]


class Run(Struct, frozen=True, kw_only=True):
    """What the sandbox measured."""

    exit_code: int | None
    signal: int | None = None
    stopped: Stop | None = None
    """The limit that the run passed, if any."""
    cpu_seconds: float
    wall_seconds: float
    asleep_seconds: float = 0
    memory_bytes: int
    stack_bytes: int = 0
    refused_bytes: int = 0
    """The size of a request for memory that was too large to be granted."""
    denied: bool = False
    """It was refused memory that is shared between processes."""
    killed_from_outside: bool = False
    """By neither the sandbox nor the program: the kernel's OOM killer, say."""
    stdout: bytes = b""
    stderr: bytes = b""

    @property
    def failed(self) -> bool:
        return self.exit_code != 0 or self.stopped is not None


class Allowance(Struct, frozen=True, kw_only=True):
    """The `[limits]` table of a problem."""

    cpu_seconds: float = 2.0
    """The CPU time of a run, which the language's factor multiplies."""
    memory_mib: int = 256
    """The memory of a run."""
    output_mib: int = 16
    """The output of a run."""
    time_factors: dict[str, float] = {}
    """Other factors for some languages, such as `{ python = 5 }`."""
    build_seconds: float = 30.0
    """The time of a build. 64 KiB of its messages are kept."""
    build_memory_mib: int = 2048
    """The memory of a build."""
    source_files: int = 200
    """The source files of a submission, without what an IDE or a build leaves behind."""
    source_mib: int = 2
    """Their size together."""
    case_mib: int = 64
    """The size of a case's file."""


class Driver(Struct, frozen=True, kw_only=True):
    """The teacher's `main`, in some languages, for a problem that asks for functions."""

    functions: dict[str, str]
    """Each name, with the lab's algorithm that needs it; or with "" if any case may."""
    files: dict[str, str]
    starters: dict[str, str]
    """What students begin with. A driver that fails with one is at fault itself."""


class Rules(Struct, frozen=True, kw_only=True):
    """All that decides a verdict, as plain data."""

    kind: str
    format: dict[str, Any]
    limits: Allowance = Allowance()
    repairs: bool = True
    skip_after_timeouts: int = 2
    libraries: dict[str, bytes] = {}
    checker: dict[str, bytes] = {}
    """The source of the teacher's own, if there is one."""
    driver: Driver | None = None
    languages: tuple[str, ...] = ()
    """Those that may be used, if not all."""
    packages: tuple[str, ...] = ()
    """What a Python program may import besides the standard library."""


class Group(Struct, frozen=True, kw_only=True):
    name: str
    weight: float
    all_or_nothing: bool = False
    sample: bool = False
    requires: str = ""
    """A group that no shortcut passes. This one earns points only if a case of that is solved."""
    algorithm: str = ""
    """In a lab, the only one that its cases ask for."""


class Scheme(Struct, frozen=True, kw_only=True):
    """How stored runs become points. Each credit is the share of a case that such a fault keeps."""

    pe_credit: float = 0.9
    crash_credit: float = 0.95
    slip_credit: float = 0.75
    longer_credit: float = 0.25
    strict: bool = False
    deductions: dict[str, float] = {}
    """What the teacher has said that a mistake costs, by its code."""
    by_proof: bool = True
    """Release 1 went by verdicts alone, and its courses do until their teacher accepts credit."""


SHARES = ("pe_credit", "crash_credit", "slip_credit", "longer_credit")
WEAKEST = 0.1
"""The share of a heuristic that is always 0."""


class Case(Struct, frozen=True, kw_only=True):
    name: str
    group: str
    input: str
    answer: str
    sample: bool = False
    key: str = ""
    """Names the content, so that a large case is hashed once and not once per student."""

    def __post_init__(self) -> None:
        if not self.key:
            msgspec.structs.force_setattr(self, "key", digest(self.input, self.answer))


class Submission(Struct, frozen=True, kw_only=True):
    student: str
    files: dict[str, bytes]
    """The originals, byte for byte, by relative path."""
    name: str = ""
    unreadable: str | None = None
    """Why the hand-in could not be read, if it could not."""
    built: str | None = None
    """The file to run as it is. Only a student's own `check` sets it."""


class Flaw(StrEnum):
    """What a provably right answer may suffer from, in one case and not the next."""

    PROMPT_TEXT = "prompt-text"
    WORDING = "wording"
    CRASH = "crash-after-answer"
    NOT_SHORTEST = "not-shortest"
    NOT_FIRST = "not-first"
    NO_LENGTH = "omits-length"
    ROUNDING = "rounding"
    WRONG_SEARCH = "wrong-search"
    IMPOSSIBLE_COUNT = "impossible-count"
    NO_EFFORT = "omits-effort"
    INCONSISTENT = "inconsistent-heuristic"
    WEAK = "weak-heuristic"


OF_EFFORT = (Flaw.WRONG_SEARCH, Flaw.IMPOSSIBLE_COUNT, Flaw.NO_EFFORT)


class Proof(Struct, frozen=True, omit_defaults=True):
    """Every answer in an output replays, once these slips of convention are undone."""

    slips: tuple[str, ...] = ()
    flaws: tuple[Flaw, ...] = ()
    strength: float = 1.0
    """Of a weak heuristic: 0 for one that saves nothing, and 1 for the reference's."""

    def with_flaw(self, flaw: Flaw | None) -> "Proof":
        return Proof(self.slips, (*self.flaws, flaw), self.strength) if flaw else self


class Merit(Struct, frozen=True, omit_defaults=True):
    """What is provably right in one output."""

    proofs: tuple[Proof, ...] = ()
    """There can be several: `ULU` is as right backwards as forwards. One without slips is first."""
    shows_slips: bool = False
    """It offers a solution with some moves, in which a slip of convention would show."""
    effort: tuple[int, int] | None = None
    """The states that it says it has expanded, and those that the reference has."""

    @staticmethod
    def by_verdict(finding: Finding) -> "Merit":
        if finding.verdict == Verdict.AC:
            return Merit((Proof(),))
        # A testlib checker's PE says that it could not read the output, and not that it is right.
        if finding.verdict != Verdict.PE or finding.code == "checker-cannot-read":
            return Merit()
        flaw = Flaw.PROMPT_TEXT if finding.code == "extra-text" else Flaw.WORDING
        return Merit((Proof(flaws=(flaw,)),))


class Outcome(Struct, frozen=True, kw_only=True):
    """One submission on one case."""

    case: str
    case_key: str
    group: str
    finding: Finding
    cpu_seconds: float = 0.0
    memory_bytes: int = 0
    marginal: bool = False
    """A timeout so narrow that it counts only once the run has been repeated alone."""
    merit: Merit | None = None
    """None in what release 1 stored."""
    output_digest: str = ""
    """Of a wrong answer, by which two programs that give the same one can be found."""

    @property
    def verdict(self) -> Verdict:
        return self.finding.verdict

    @property
    def reusable(self) -> bool:
        return not self.marginal and self.verdict not in (Verdict.JE, Verdict.SKIP)


class Clue(Struct, frozen=True):
    """Which form a mistake takes."""

    code: str
    """A key of the messages' section `clue`."""
    value: str = ""


class Diagnosis(Struct, frozen=True):
    code: str
    failed: int
    tried: int
    """Of public inputs. A second mistake has no counts of its own."""
    hint: str = ""
    """The teacher's own words, for a mistake that their puzzle names."""
    clue: Clue | None = None
    second: "Diagnosis | None" = None
    """Another mistake of the same program."""


class Location(Struct, frozen=True, omit_defaults=True):
    """Of a fault in the student's source."""

    file: str
    line: int
    code: str
    """A key of the messages' section `location`, whose gaps the facts fill."""
    facts: dict[str, str] = {}
    text: str = ""
    """That line."""
    cell: int | None = None
    """Which of a notebook's code cells. The line is then counted within it."""


class Counterexample(Struct, frozen=True, kw_only=True):
    """Always from a public or a fresh input."""

    input: str
    output: str
    expected: str
    stderr: str
    finding: Finding
    repeatable: bool = True


class Report(Struct, frozen=True, kw_only=True):
    status: Status
    isolation: Isolation | None = None
    """None where nothing was sent to be graded."""
    reason: str | None = None
    """Why the submission has no score."""
    key: str = ""
    """Names everything but the cases that could change an outcome."""
    language: str | None = None
    toolchain: str | None = None
    worker: str | None = None
    """The remote one that graded it."""
    repairs: tuple[str, ...] = ()
    is_one_of_several: bool = False
    """The hand-in holds other programs, which were not run."""
    build_log: str = ""
    outcomes: tuple[Outcome, ...] = ()
    diagnosis: Diagnosis | None = None
    counterexample: Counterexample | None = None
    location: Location | None = None
    awaits_explanation: bool = False
    """Its outcomes are final, and the three above are still to come."""
    fresh_runs: int = 0

    @property
    def first_failure(self) -> Outcome | None:
        """A case is skipped only after others have timed out, though they may come later here."""
        ran = (each for each in self.outcomes if each.verdict != Verdict.SKIP)
        return next((each for each in ran if each.verdict != Verdict.AC), None)

    @property
    def verdict(self) -> Verdict | None:
        if self.status == Status.JUDGE_ERROR:
            return Verdict.JE
        if self.status != Status.GRADED:
            return None
        return self.first_failure.verdict if self.first_failure else Verdict.AC

    @property
    def effort(self) -> tuple[int, int] | None:
        """The states expanded, and the reference's, over the cases that have both."""
        pairs = [each.merit.effort for each in self.outcomes if each.merit and each.merit.effort]
        return (sum(e for e, _ in pairs), sum(e for _, e in pairs)) if pairs else None

    @property
    def marginal(self) -> bool:
        return any(outcome.marginal for outcome in self.outcomes)


class Job(Struct, frozen=True, kw_only=True):
    ticket: int = 0
    """By which whoever sent it knows its report."""
    rules: Rules
    submission: Submission
    cases: tuple[Case, ...]
    isolation: Isolation
    practice: tuple[Case, ...] = ()
    """Public cases of the same shapes, by which a failure can be explained."""
    explain: Literal["no", "later", "show", "diagnose"] = "no"
    """`show` takes a failure as it stands; `diagnose` runs more inputs and shrinks one. `later`
    leaves that to another job, which has this one's report as its `earlier`."""
    stress_seconds: float = 0
    secrets: tuple[str, ...] = ()
    """Paths to keep from the program even if they lie inside a toolchain's folders."""
    earlier: Report | None = None
    """Its outcomes are reused wherever nothing has changed."""
    alone: bool = False
    """No other job is running, so a timeout is final."""
