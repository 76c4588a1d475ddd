"""Answers the system calls that the filter holds up: new tasks, signals, large maps and exits.

Each decision rests on register values alone, never on the program's memory, which another
thread could change between the check and the call (see seccomp_unotify(2)).
"""

import errno
import fcntl
import select
import struct

from .meter import Meter, group_of

_RECEIVE, _SEND, _SET_FLAGS = 0xC0502100, 0xC0182101, 0x40082104
_CONTINUE = _WAKE_ON_THIS_CORE = 1
_NOTIFICATION = struct.Struct("QIIiIQ6Q")
_RESPONSE = struct.Struct("QqiI")

_CLONE_VM, _CLONE_FILES, _CLONE_VFORK, _CLONE_THREAD = 0x100, 0x400, 0x4000, 0x10000
_PROT_WRITE, _SHARED_AND_ANONYMOUS = 0x2, 0x21


class Listener:
    def __init__(self, fd: int, numbers: dict[str, int]) -> None:
        self.fd = fd
        self._names = {number: name for name, number in numbers.items()}
        try:  # noqa: SIM105 (contextlib is slow to import)
            fcntl.ioctl(fd, _SET_FLAGS, _WAKE_ON_THIS_CORE)
        except OSError:
            pass  # Only quicker, and only since Linux 6.6.

    def receive(self) -> tuple[int, int, str, list[int]] | None:
        """A ticket, the calling task, the call and its arguments; None if the caller has gone."""
        try:
            data = fcntl.ioctl(self.fd, _RECEIVE, bytes(_NOTIFICATION.size))
        except FileNotFoundError:
            return None
        ticket, task, _, number, _, _, *arguments = _NOTIFICATION.unpack(data)
        return ticket, task, self._names[number], arguments

    def is_awaited(self) -> bool:
        """Whether a call is held up. Its task then looks asleep, but waits only for us."""
        return any(select.select([self.fd], [], [], 0)[0])

    def reply(self, ticket: int, refusal: int) -> None:
        """Fail the call with an errno, or let it go on with 0."""
        response = _RESPONSE.pack(ticket, 0, -refusal, 0 if refusal else _CONTINUE)
        try:
            fcntl.ioctl(self.fd, _SEND, response)
        except FileNotFoundError:
            return


class Gate:
    def __init__(self, listener: Listener, meter: Meter, most_tasks: int) -> None:
        self._listener = listener
        self._meter = meter
        self._most_tasks = most_tasks
        self._tasks = 1
        """Never less than the true number, and recounted when it reaches the cap."""
        self.largest_request = 0
        self.denied_sharing = False
        self.signals_sent: set[int] = set()

    def answer(self) -> None:
        if held := self._listener.receive():
            self._listener.reply(held[0], self._refusal(*held[1:]))

    def _refusal(self, task: int, call: str, arguments: list[int]) -> int:
        if call == "exit_group":
            self._meter.note_exit(task)
            return 0
        if call == "mmap":
            return self._mapping(*arguments[1:4])
        if call in ("clone", "fork", "vfork"):
            return self._new_task({"clone": arguments[0], "fork": 0, "vfork": _CLONE_VM}[call])
        if call in ("kill", "tkill", "tgkill"):
            self.signals_sent.add(arguments[2 if call == "tgkill" else 1] & 0xFF)
            return self._signal(target=(arguments[0] + 2**31) % 2**32 - 2**31)
        self.denied_sharing |= call in ("shmget", "semget")
        return errno.EPERM

    def _mapping(self, length: int, protection: int, flags: int) -> int:
        if flags & _SHARED_AND_ANONYMOUS == _SHARED_AND_ANONYMOUS:
            self.denied_sharing = True
            return errno.EPERM  # Such memory can be held without showing in any process's size.
        if protection & _PROT_WRITE:
            self.largest_request = max(self.largest_request, length)
        return 0

    def _new_task(self, flags: int) -> int:
        """RLIMIT_NPROC is per user, so with it one program's forks could fail another's."""
        if flags & _CLONE_THREAD and flags & (_CLONE_FILES | _CLONE_VFORK) != _CLONE_FILES:
            return errno.EPERM  # The meter could not follow such a thread.
        if self._tasks >= self._most_tasks:
            self._tasks = self._meter.tasks()
            if self._tasks >= self._most_tasks:
                return errno.EAGAIN
        self._tasks += 1
        self._meter.spawned |= not flags & _CLONE_THREAD
        self._meter.forked |= not flags & _CLONE_VM
        return 0

    def _signal(self, target: int) -> int:
        group = self._meter.leader
        own = target in (0, -group) or target > 0 and group_of(target) == group
        return 0 if own else errno.EPERM
