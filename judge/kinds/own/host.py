"""The process in which a teacher's puzzle runs, as the judge sees it."""

import atexit
import os
import re
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from threading import Event, RLock, Thread
from typing import Any

import msgspec
from msgspec import Raw, Struct

from judge.errors import PuzzleFault
from judge.kindbase.outline import Outline
from judge.kinds.own.format import OwnFormat
from judge.model import MIB, Isolation
from judge.notation.puzzles import style_of
from judge.sandbox import levels
from judge.sandbox.conversation import Conversation, Ended
from judge.sandbox.interface import Access, Command, workspace
from judge.sandbox.visibility import interpreter, loader_environment, prefix_parts
from judge.search import OverBudget
from judge.text import one_line
from judge.wording import english

_MEMORY_MIB = 1024
_SECONDS_FOR_A_REPLY, _IDLE_SECONDS = 300, 900
"""The process has its own, quicker watchdog. This one holds even if that was tampered with."""

_PACKAGE = Path(__file__).parents[2]
_CARRIED = ("dice.py", "search.py", "puzzle.py", "wording.py", "kinds/own/inside/*.py")
_BOOT = (
    "import sys; sys.path[0] = sys.argv[1]; from judge.kinds.own.inside.server import main; main()"
)
_NO_CONSENT = english(
    "this is Python code, and no sandbox works on this machine. If you trust "
    "whoever wrote it, let it run with your own rights: put --isolation none "
    "after `judge`, or set JUDGE_ISOLATION=none"
)


class _Reply(Struct):
    value: Raw = Raw(b"null")
    fault: str | None = None
    where: int | str | None = None
    """A line, or the name of a method."""
    over_budget: bool = False


def _level() -> Isolation:
    """The best there is, whatever level the students' programs are given."""
    level = levels.choose()
    if level == Isolation.NONE and os.environ.get("JUDGE_ISOLATION") != Isolation.NONE:
        raise PuzzleFault(_NO_CONSENT)
    return level


def _copy_server(folder: Path) -> None:
    """A sandbox hides the judge, so the few modules that are needed go into a package apart."""
    for path in (each for pattern in _CARRIED for each in _PACKAGE.glob(pattern)):
        target = folder / "judge" / path.relative_to(_PACKAGE)
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(path.read_bytes())
    (folder / "judge" / "__init__.py").touch()
    for path in (folder, *folder.rglob("*")):
        path.chmod(0o755)  # It may run as another user.


class Session:
    """One life of the process. The numbers of states mean nothing in another."""

    def __init__(self, format: OwnFormat, outline: Outline) -> None:
        self._outline, self._lock, self._resources = outline, RLock(), ExitStack()
        self._asked_at: float | None = None
        self._answered_at, self._ended = time.monotonic(), Event()
        self._conversation = self._start(_level())
        atexit.register(self.close)
        Thread(target=self._watch, daemon=True).start()
        pattern = style_of(format, None).first_step if format.asks("path") else None
        patterns = (pattern, None) if format.path == "moves" else (None, pattern)
        try:
            self.sizes = self.ask(list[int] | None, "load", format.source, *patterns)
        except BaseException:
            self.close()
            raise

    def _start(self, level: Isolation) -> Conversation:
        root = self._resources.enter_context(workspace())
        _copy_server(code := root / "code")
        (root / "scratch").mkdir()
        readable = (code, interpreter(), *prefix_parts(Path(sys.base_prefix)))
        access = Access(folder=root / "scratch", readable=readable, hidden=(Path.cwd(),))
        argv = (str(interpreter()), "-s", "-S", "-B", "-X", "utf8", "-c", _BOOT, str(code))
        command = Command(argv=argv, env={"PYTHONHASHSEED": "0", **loader_environment()})
        conversation = Conversation(level, access, command, _MEMORY_MIB * MIB)
        self._resources.callback(conversation.close)
        return conversation

    @property
    def is_over(self) -> bool:
        return self._ended.is_set()

    def close(self) -> None:
        self._ended.set()
        self._conversation.stop()
        with self._lock:
            self._resources.close()
        atexit.unregister(self.close)

    def _watch(self) -> None:
        while not self._ended.wait(10):
            since, most = self._asked_at, _SECONDS_FOR_A_REPLY
            since, most = (self._answered_at, _IDLE_SECONDS) if since is None else (since, most)
            if time.monotonic() - since > most:
                self.close()

    def ask(self, shape: Any, *request: object) -> Any:
        """The reply's value, which must have this shape: the other side is not trusted."""
        with self._lock:
            self._asked_at = time.monotonic()
            try:
                line = self._conversation.ask(msgspec.json.encode(request))
                reply = msgspec.json.decode(line, type=_Reply)
                if reply.fault is None and not reply.over_budget:
                    return msgspec.json.decode(reply.value, type=shape)
            except (
                BaseException
            ) as error:  # After Ctrl-C too, a reply would meet the wrong request.
                self.close()
                if isinstance(error, Ended):
                    raise self._last_words(error) from None
                if isinstance(error, msgspec.DecodeError):
                    raise PuzzleFault(
                        english("it gave what the judge cannot read: {error}", error=error)
                    ) from None
                raise
            finally:
                self._asked_at, self._answered_at = None, time.monotonic()
        if reply.fault is None:
            raise OverBudget
        raise self.fault(one_line(reply.fault, 600), reply.where)

    def fault(self, cause: str, where: int | str | None) -> PuzzleFault:
        lines = self._outline.lines
        return PuzzleFault(
            cause, lines.get(where, lines["class"]) if isinstance(where, str) else where
        )

    def _last_words(self, ended: Ended) -> PuzzleFault:
        if ended.out_of_memory:
            return self.fault(
                english(
                    "it took over {memory_mib} MiB of memory; is the space endless?",
                    memory_mib=_MEMORY_MIB,
                ),
                "moves",
            )
        line = re.search(r'File "puzzle\.py", line (\d{1,9})', ended.stderr)
        hung = "Timeout" in ended.stderr
        cause = (
            english("it takes too long; is a loop or the space endless?")
            if hung
            else english("its process ended")
        )
        return self.fault(cause, int(line[1]) if line else "moves")
