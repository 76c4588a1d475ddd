"""A teacher's own checker, built and run in sandboxes like any other program."""

import atexit
import re
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import msgspec

from judge.errors import JudgeFault
from judge.finding import ACCEPTED, Finding, Verdict, judge_error
from judge.kinds import registry
from judge.languages.build import build
from judge.languages.compiling import Site
from judge.languages.detect import NoProgram, detect
from judge.languages.program import Program
from judge.model import MIB, Allowance, Isolation, Limits, Rules, Run, digest
from judge.notation.checker import Checker
from judge.sandbox.interface import Access, Command, Sandbox, workspace
from judge.sandbox.levels import open_sandbox
from judge.text import one_line
from judge.wording import english

_ALLOWANCE = Allowance(memory_mib=1024, build_seconds=120)
_LIMITS = Limits(
    cpu_seconds=60,
    wall_seconds=60,
    memory_bytes=1536 * MIB,
    stack_bytes=256 * MIB,
    output_bytes=16 * MIB,
    tasks=256,
)
# testlib's 2, 4 and 8 all say that the output could not be read.
_VERDICTS = {
    "kattis": {42: Verdict.AC, 43: Verdict.WA},
    "testlib": {0: Verdict.AC, 1: Verdict.WA, 2: Verdict.PE, 4: Verdict.PE, 8: Verdict.PE},
}

_UNCAUGHT = re.compile(r"(?im)^(Traceback \(most recent|Exception in thread|Unhandled Exception)")

_built: dict[str, Program] = {}
_workspaces = ExitStack()
atexit.register(_workspaces.close)


def _program(rules: Rules, isolation: Isolation, hidden: tuple[Path, ...]) -> Program:
    """Built once for each process, since testlib takes longer to compile than a class to check."""
    key = digest(rules.checker, isolation)
    if key not in _built or not _built[key].folder.exists():
        own = msgspec.structs.replace(rules, limits=_ALLOWANCE, libraries={}, repairs=True)
        site = Site(_workspaces.enter_context(workspace()) / "program", own, isolation, hidden)
        try:
            done = build(detect(rules.checker), site)
        except NoProgram as error:
            raise JudgeFault(english("the checker: {error}", error=error)) from None
        if not done.program:
            raise JudgeFault(
                english("the checker does not build: {log}", log=one_line(done.log, 600))
            )
        _built[key] = done.program
    return _built[key]


class OwnChecker:
    def __init__(self, rules: Rules, program: Program, folder: Path, sandbox: Sandbox) -> None:
        self._protocol, self._arguments = rules.format["checker"], rules.format["checker_args"]
        self._program, self._folder, self._sandbox = program, folder, sandbox

    def check(self, input: str, answer: str, output: bytes) -> Finding:
        paths = [self._folder / name for name in ("input", "output", "answer")]
        for path, data in zip(paths, (input.encode(), output, answer.encode()), strict=True):
            path.write_bytes(data)
        if self._protocol == "kattis":
            run = self._start([paths[0], paths[2], "./"], output, "judgemessage.txt")
        else:
            run = self._start([*paths], b"", None)
        return self._finding(run)

    def _start(self, arguments: list[object], stdin: bytes, messages: str | None) -> Run:
        argv = (*self._program.argv, *map(str, arguments), *self._arguments)
        command = Command(argv=argv, env=self._program.env, stdin=stdin, output_file=messages)
        return self._sandbox.run(command, _LIMITS)

    def _finding(self, run: Run) -> Finding:
        stderr = run.stderr.decode(errors="replace")
        said = one_line(run.stdout.decode(errors="replace").strip() or stderr, 300)
        verdict = _VERDICTS[self._protocol].get(run.exit_code or 0)
        # Python and Java end an uncaught exception with 1, which to testlib means "wrong".
        crashed = run.exit_code == 1 and _UNCAUGHT.search(stderr)
        if run.stopped or run.signal or crashed or verdict is None:
            how = run.stopped or (
                english("signal {signal}", signal=run.signal)
                if run.signal
                else english("status {exit_code}", exit_code=run.exit_code)
            )
            return judge_error(
                english(
                    "the checker failed ({how}): {stderr}",
                    how=how,
                    stderr=one_line(stderr[-300:], 300) or said,
                )
            )
        if verdict == Verdict.AC:
            return ACCEPTED
        code = "checker-rejects" if verdict == Verdict.WA else "checker-cannot-read"
        return Finding(verdict, code, got=said or "-")


@contextmanager
def open_checker(rules: Rules, isolation: Isolation, hidden: tuple[Path, ...]) -> Iterator[Checker]:
    """Ours, or the teacher's, whose files lie where no student's program can read."""
    if not rules.checker:
        yield registry.kind_of(rules).checker
        return
    program = _program(rules, isolation, hidden)
    with ExitStack() as resources:
        files, scratch = (
            Path(resources.enter_context(tempfile.TemporaryDirectory(dir=program.folder.parent)))
            for _ in range(2)
        )
        files.chmod(0o755)  # The checker may run as another user.
        readable, own_maps = (*program.readable, files), program.language.own_maps
        access = Access(folder=scratch, readable=readable, hidden=hidden, own_maps=own_maps)
        sandbox = resources.enter_context(closing(open_sandbox(isolation, access)))
        yield OwnChecker(rules, program, files, sandbox)
