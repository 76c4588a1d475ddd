"""What a running process group uses, read from `/proc`."""

import os
import time

_CLOCK_TICKS = os.sysconf("SC_CLK_TCK")
_FORKED_WITHOUT_EXEC = 0x40

# Positions in /proc/PID/stat, counted from the state.
_STATE, _PARENT, _FLAGS, _THREADS, _SIZE, _STACK_START = 0, 1, 6, 17, 20, 25
_OWN_TIMES, _CHILDRENS_TIMES = slice(11, 13), slice(13, 15)


def _read(path: str) -> bytes:
    """Empty once the process has gone."""
    try:
        with open(path, "rb", buffering=0) as file:
            return file.readall()
    except OSError:
        return b""


def _listing(path: str) -> list[str]:
    try:
        return os.listdir(path)
    except OSError:
        return []


def _stat(path: str) -> list[bytes]:
    return _read(f"{path}/stat").rpartition(b")")[2].split()  # The name may hold anything.


def _bytes_in(table: bytes, *keys: bytes) -> int:
    starts = (table.find(b"\n" + key + b":") for key in keys)
    return sum(int(table[at : at + 48].split()[1]) * 1024 for at in starts if at >= 0)


def group_of(pid: int) -> int | None:
    try:
        return os.getpgid(pid)
    except OSError:
        return None


class Meter:
    def __init__(self, leader: int) -> None:
        self.leader = leader
        self.spawned = False
        """There may be more processes than the leader."""
        self.forked = False
        """Some of them may share pages, copy on write."""
        self.peak_bytes = 0
        self.stack_bytes = 0
        self.saw_exit = False
        self._cpu_ticks: dict[int, int] = {}
        self._waited_for_ticks = 0

    @property
    def cpu_seconds(self) -> float:
        """Polling misses brief children, and waiting misses those whose parent ignores SIGCHLD."""
        waited_for = self._cpu_ticks.get(self.leader, 0) + self._waited_for_ticks
        return max(sum(self._cpu_ticks.values()), waited_for) / _CLOCK_TICKS

    def members(self) -> list[int]:
        if not self.spawned:
            return [self.leader]
        pids = (int(name) for name in os.listdir("/proc") if name.isdigit())
        return [pid for pid in pids if group_of(pid) == self.leader]

    def tasks(self) -> int:
        return sum(len(_listing(f"/proc/{pid}/task")) for pid in self.members())

    def sample(self) -> None:
        homes: dict[object, str] = {}
        for pid in self.members():
            stat = _stat(f"/proc/{pid}")
            if not stat:
                continue
            self._cpu_ticks[pid] = sum(map(int, stat[_OWN_TIMES]))
            if pid == self.leader:
                self._waited_for_ticks = sum(map(int, stat[_CHILDRENS_TIMES]))
            if pid == self.leader and int(stat[_FLAGS]) & _FORKED_WITHOUT_EXEC:
                continue  # It is still a copy of the supervisor.
            homes[self._memory_name(pid, stat)] = _living_task(pid, stat)
        shared = self.forked and len(homes) > 1
        charges = {home: self._charge(home, shared) for home in homes.values()}
        if len(charges) > 1 and sum(charges.values()) > self.peak_bytes:
            # One that ended meanwhile left its share to the others, and so it was charged twice.
            charges = {home: min(was, self._charge(home, shared)) for home, was in charges.items()}
        self.peak_bytes = max(self.peak_bytes, sum(charges.values()))

    def _charge(self, home: str, shared: bool) -> int:
        """Pages shared since a fork are charged once, at the price of a slower reading."""
        share = _bytes_in(_read(f"{home}/smaps_rollup"), b"Pss") if shared else 0
        status = _read(f"{home}/status")
        self._note_peaks(status)
        return (share or _bytes_in(status, b"VmRSS")) + _bytes_in(status, b"VmSwap", b"VmPTE")

    def _memory_name(self, pid: int, stat: list[bytes]) -> object:
        """Until it execs, the child that `system()` starts lives in its parent's memory."""
        if self.forked or not int(stat[_FLAGS]) & _FORKED_WITHOUT_EXEC:
            return pid
        parent = _stat(f"/proc/{int(stat[_PARENT])}")
        same = parent and all(parent[field] == stat[field] for field in (_SIZE, _STACK_START))
        return int(stat[_PARENT]) if same else pid

    def note_exit(self, task: int) -> None:
        """The last chance to read a process's own peak, which `wait4` mixes with ours."""
        self._note_peaks(_read(f"/proc/{task}/status"))
        self.saw_exit = True
        if self.spawned:
            self.sample()

    def _note_peaks(self, status: bytes) -> None:
        self.peak_bytes = max(self.peak_bytes, _bytes_in(status, b"VmHWM"))
        self.stack_bytes = max(self.stack_bytes, _bytes_in(status, b"VmStk"))

    def is_busy(self) -> bool:
        """Whether any thread is running, waiting for a core or waiting for the disk."""
        # One that woke during our tick, on our core, only waits for us, and may do so every time.
        time.sleep(0.001)
        # The parent in a `vfork` looks like one that waits for the disk, however long it sleeps.
        busy = ([b"R"],) if self.spawned else ([b"R"], [b"D"])
        return any(
            _stat(f"/proc/{pid}/task/{task}")[:1] in busy
            for pid in self.members()
            for task in _listing(f"/proc/{pid}/task")
        )

    def unlinked_bytes(self, folder: str, largest_file: int) -> int:
        """The size of deleted files that are still held open or mapped."""
        sizes: dict[int, int] = {}
        for pid in self.members():
            home = _living_task(pid, _stat(f"/proc/{pid}"))
            for line in _read(f"{home}/maps").splitlines():
                if line.endswith(b" (deleted)") and os.fsencode(folder) in line:
                    sizes.setdefault(int(line.split()[4]), largest_file // 4)
            for fd in _listing(f"{home}/fd"):
                try:
                    if os.readlink(f"{home}/fd/{fd}").startswith(folder):
                        facts = os.stat(f"{home}/fd/{fd}")
                        sizes[facts.st_ino] = 0 if facts.st_nlink else facts.st_size
                except OSError:
                    continue
        return sum(sizes.values())


def _living_task(pid: int, stat: list[bytes]) -> str:
    """Once its first thread has ended, a process shows its memory only through another."""
    if stat and stat[_STATE] == b"Z" and int(stat[_THREADS]) > 1:
        return f"/proc/{pid}/task/{(_listing(f'/proc/{pid}/task') or [''])[-1]}"
    return f"/proc/{pid}"
