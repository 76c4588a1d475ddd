"""An unconfined process tree on Windows: one Job Object."""

import ctypes
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

import psutil

from judge.model import Limits
from judge.sandbox.interface import Command

assert sys.platform == "win32"

import win32api  # noqa: E402
import win32job  # noqa: E402
import win32process  # noqa: E402

_CREATE_SUSPENDED = 0x4
_NO_CRASH_DIALOGS = 0x8003  # SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SEM_NOOPENFILEERRORBOX
_QUERY_MEMORY = 0x1010  # PROCESS_QUERY_LIMITED_INFORMATION, PROCESS_VM_READ
_TICKS_PER_SECOND = 10**7


def cpu_seconds_of(process: psutil.Process) -> float:
    # Asked for a process's times, Wine gives the caller's. Its threads' times are true.
    if hasattr(ctypes.windll.ntdll, "wine_get_version"):
        return sum(thread.user_time + thread.system_time for thread in process.threads())
    return sum(process.cpu_times()[:2])


def resident_bytes_of(process: psutil.Process) -> int:
    # Under Wine, psutil gives the judge's own size for a process that is starting or ending.
    try:
        handle = win32api.OpenProcess(_QUERY_MEMORY, False, process.pid)
        return int(win32process.GetProcessMemoryInfo(handle)["WorkingSetSize"])
    except win32api.error:
        return 0


class ProcessTree:
    def __init__(
        self, command: Command, folder: Path, streams: tuple[Any, Any, Any], limits: Limits
    ) -> None:
        self._job = _job_that_dies_with_us()
        ctypes.windll.kernel32.SetErrorMode(_NO_CRASH_DIALOGS)  # Children inherit it.
        self.process = subprocess.Popen(
            command.argv,
            stdin=streams[0],
            stdout=streams[1],
            stderr=streams[2],
            cwd=folder,
            env=_environment(command, folder),
            # Suspended, so that it cannot start a child before it is in the job.
            creationflags=_CREATE_SUSPENDED | subprocess.CREATE_NO_WINDOW,
        )
        self._handle = int(self.process._handle)
        try:
            win32job.AssignProcessToJobObject(self._job, self._handle)
            psutil.Process(self.process.pid).resume()
        except BaseException:
            self.process.kill()
            raise

    def has_ended(self) -> bool:
        return self.process.poll() is not None

    def end(self) -> tuple[int, float, int]:
        """Kill what is left. Gives the exit status, the CPU seconds and the peak memory."""
        win32job.TerminateJobObject(self._job, 1)
        status = self.process.wait()
        # Wine leaves these at zero. There the samples taken during the run stand alone.
        times = win32job.QueryInformationJobObject(
            self._job, win32job.JobObjectBasicAccountingInformation
        )
        peak_bytes = win32process.GetProcessMemoryInfo(self._handle)["PeakWorkingSetSize"]
        self._job.Close()
        return (
            status,
            (times["TotalUserTime"] + times["TotalKernelTime"]) / _TICKS_PER_SECOND,
            peak_bytes,
        )


def _job_that_dies_with_us() -> Any:
    job = win32job.CreateJobObject(None, "")
    settings = win32job.QueryInformationJobObject(job, win32job.JobObjectExtendedLimitInformation)
    settings["BasicLimitInformation"]["LimitFlags"] = win32job.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
    win32job.SetInformationJobObject(job, win32job.JobObjectExtendedLimitInformation, settings)
    return job


def _environment(command: Command, folder: Path) -> dict[str, str]:
    root = os.environ["SYSTEMROOT"]
    return command.env | {
        "SYSTEMROOT": root,
        "TEMP": str(folder),
        "TMP": str(folder),
        # `system("pause")` would print its prompt. This stand-in for the shell does nothing.
        "COMSPEC": os.path.join(root, "System32", "rundll32.exe"),
    }
