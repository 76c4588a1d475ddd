import os
import time
from contextlib import closing, contextmanager

import psutil
import pytest

from judge.errors import InputError
from judge.model import MIB, Isolation, Limits
from judge.sandbox import levels, supervised, syscalls
from judge.sandbox.interface import (
    Access,
    Command,
    SandboxError,
    sweep_abandoned_workspaces,
    workspace,
)
from tests.support import need_level

LIMITS = Limits(
    cpu_seconds=5, wall_seconds=10, memory_bytes=256 * MIB, stack_bytes=8 * MIB, output_bytes=MIB
)


@pytest.fixture(params=Isolation)
def level(request):
    return need_level(request.param)


@contextmanager
def shell(level, **access):
    with workspace() as root:
        (root / "scratch").mkdir()
        access = Access(folder=root / "scratch", **access)
        with closing(levels.open_sandbox(level, access)) as sandbox:

            def run(script, **options):
                command = Command(
                    argv=("/bin/sh", "-c", script), env={"PATH": "/usr/bin:/bin"}, **options
                )
                return sandbox.run(command, LIMITS)

            yield run


def sleepers(mark):
    everyone = psutil.process_iter(["cmdline"])
    return [each for each in everyone if each.info["cmdline"] == ["sleep", mark]]


def wait_for(condition):
    deadline = time.monotonic() + 10
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_no_file_is_left_for_the_next_run(level):
    with shell(level) as run:
        assert run("echo 1 > data.txt; mkdir -p a/b; cat data.txt").stdout == b"1\n"
        run(f"mkdir -p {'d/' * 1500} && cd {'d/' * 1500} && mkdir -p {'e/' * 1500}")
        assert run("ls -A").stdout == b""


@pytest.mark.slow
def test_a_toolchains_forks_never_fail_and_its_children_are_metered(linux_level):
    with shell(linux_level, free_forks=True) as run:
        pipes = run("for n in $(seq 200); do echo x | cat | cat | cat; done")
        assert (pipes.stdout, pipes.stderr) == (b"x\n" * 200, b"")
        hog = "(yes | head -c 150m; sleep 5) | tail -c 150m"
        assert run(f"{hog} & {hog} & wait").stopped == "memory"


def test_no_process_is_left_for_the_next_run(level):
    mark = f"20.{os.getpid()}1"
    with shell(level) as run:
        assert (
            run(f"(sleep {mark} &); sleep {mark} & sleep 0.2; echo started").stdout == b"started\n"
        )
        wait_for(lambda: not sleepers(mark))


def test_programs_die_with_a_killed_supervisor(linux_level):
    from concurrent.futures import ThreadPoolExecutor

    mark = f"20.{os.getpid()}2"
    with shell(linux_level) as run, ThreadPoolExecutor() as pool:
        running = pool.submit(run, f"sleep {mark} & wait")
        wait_for(lambda: sleepers(mark))
        supervisor = sleepers(mark)[0].parent().parent()
        assert supervisor in psutil.Process().children(recursive=True)
        supervisor.kill()
        wait_for(lambda: not sleepers(mark))
        assert isinstance(running.exception(), SandboxError)


def test_a_program_is_never_root_and_has_only_its_three_streams(linux_level):
    with shell(linux_level) as run:
        assert int(run("id -u").stdout) == (supervised.spare_id() or os.geteuid())
        script = "for n in $(seq 3 120); do test -e /proc/self/fd/$n && echo $n; done"
        assert run(script).stdout == b""


def test_a_program_may_signal_its_own_children(level):
    with shell(level) as run:
        assert run("sleep 20 & kill $!; wait $!; echo $?").stdout == b"143\n"


def test_input_and_output_by_file(level):
    with shell(level) as run:
        files = {"stdin": b"42", "input_file": "in.txt", "output_file": "out.txt"}
        assert run("echo noise; cat in.txt /dev/stdin > out.txt", **files).stdout == b"4242"
        assert run("echo noise; mkdir out.txt", **files).stdout == b""


def test_a_command_that_cannot_start_is_the_sandboxs_failure(level, tmp_path):
    with closing(levels.open_sandbox(level, Access(folder=tmp_path))) as sandbox:
        with pytest.raises(SandboxError, match="No such file"):
            sandbox.run(Command(argv=("/usr/bin/no-such-program",)), LIMITS)
        assert sandbox.run(Command(argv=("/bin/sh", "-c", "exit 127")), LIMITS).exit_code == 127


def test_a_level_that_cannot_confine_is_refused_and_never_replaced(linux_level, monkeypatch):
    broken = syscalls.Filter(b"\xff" * 8, syscalls.compiled_filter().numbers)
    monkeypatch.setattr(supervised, "compiled_filter", lambda free_forks: broken)
    monkeypatch.setattr(levels, "refusal", levels.refusal.__wrapped__)
    assert levels.choose() == Isolation.NONE
    with pytest.raises(InputError, match="seccomp"):
        levels.choose(linux_level)


@pytest.mark.slow
def test_grade_refuses_level_none_unless_told(judge, monkeypatch, tmp_path):
    monkeypatch.setattr(levels, "refusal", lambda level: None if level == "none" else "refused")
    (tmp_path / "class").mkdir()
    (tmp_path / "class/ann.py").write_text("print('No')")
    refused = judge("grade", "tiny", "class")
    assert (
        refused.status == 2 and "conda-forge" in refused.err and "--isolation none" in refused.err
    )
    assert not (tmp_path / "judge.db").exists()
    for consent in (["--isolation", "none"], ["--trusted"]):
        assert (
            judge("grade", "tiny", "class", "--json", *consent).students["ann"]["isolation"]
            == "none"
        )
    assert judge("check", "tiny", "class/ann.py", "--json").json["isolation"] == "none"


def test_only_old_workspaces_are_swept(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    for name in ("judge-run-old", "judge-run-new", "other"):
        (tmp_path / name).mkdir()
    for name in ("judge-run-old", "other"):
        os.utime(tmp_path / name, (0, 0))
    sweep_abandoned_workspaces()
    assert sorted(os.listdir(tmp_path)) == ["judge-run-new", "other"]
