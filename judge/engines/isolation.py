"""Which isolation level is good enough for programs that are not the user's own."""

import sys

from judge.errors import InputError
from judge.languages.toolchain import rootless_install
from judge.model import Isolation
from judge.sandbox import levels

_INSTALL = """\
       sudo apt update && sudo apt install python3-venv g++ default-jdk-headless bubblewrap
       python3 -m venv ~/judge && ~/judge/bin/pip install THE_JUDGES_FOLDER_OR_WHEEL
       ~/judge/bin/judge doctor"""
_IN_WSL = f"""\
Grade on this computer, in WSL2:
  1. In PowerShell, as administrator, and then restart:
       wsl --install -d Ubuntu-24.04
  2. Open Ubuntu, where your files are under /mnt/c, and run:
{_INSTALL}
  3. Copy your course folder to Ubuntu's home folder, and grade there. The link that
     `judge serve` prints opens in your Windows browser."""
_ON_A_SERVER = """\
on a Linux server, where you need no root:
  1. Install the judge there, and copy your course folder and the download to it.
  2. Run `judge doctor` and `judge grade` there. For the dashboard, log in like this, and
     open the link that it prints:
       ssh -t -L 8000:127.0.0.1:8000 YOU@SERVER "cd COURSE && judge serve --port 8000\""""


def for_strangers(forced: Isolation | None, trusted: bool = False) -> Isolation:
    level = levels.choose(forced)
    if level == Isolation.NONE and not forced and not trusted:
        raise InputError(
            "programs cannot be isolated here, so they could read the answers and the grades.\n"
            f"{_remedy()}\nOr accept the risk with --isolation none."
        )
    return level


def for_the_site(forced: Isolation | None) -> Isolation:
    """There is no accepting the risk, since any student could then read and change the marks."""
    if forced == Isolation.NONE:
        raise InputError("the site never runs a program without isolation")
    if (level := levels.choose(forced)) == Isolation.NONE:
        raise InputError(f"programs cannot be isolated here, and the site needs that.\n{_remedy()}")
    return level


def _remedy() -> str:
    ways = {"win32": f"{_IN_WSL}\nOr grade {_ON_A_SERVER}", "darwin": f"Grade {_ON_A_SERVER}"}
    if sys.platform in ways:
        return ways[sys.platform]
    reasons = "".join(f"  {each}: {levels.refusal(each)}\n" for each in list(Isolation)[:-1])
    commands = "".join(f"\n  {line}" for line in rootless_install(["bubblewrap"]))
    return f"{reasons}Grade on Linux. It needs no root; see `judge doctor`:{commands}"
