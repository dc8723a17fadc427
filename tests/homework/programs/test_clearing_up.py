"""No process and no temporary folder outlives us, however we end."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

from hetmany.common.threads import in_thread
from tests.cli.calling import PROGRAM
from tests.homework.programs.judging import judged
from tests.oracles import ROOT

WORKERS = """\
import os, subprocess, sys
worker = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(99)"])
with open({started!r} + ".half", "w") as file:
    print(os.getpid(), worker.pid, file=file)
os.rename(file.name, {started!r})
"""
SIGNALS = ["SIGTERM"] if sys.platform == "win32" else ["SIGINT", "SIGHUP", "SIGTERM", "SIGKILL"]


@pytest.fixture
def started(tmp_path):
    return tmp_path / "started"


def program(started, ending):
    path = started.with_name("moje.py")
    path.write_text(WORKERS.format(started=str(started)) + ending, "utf-8")
    return path


def is_running(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() != "zombie"
    return False


def soon(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


def all_have_ended(started):
    def have_ended():
        with suppress(PermissionError):  # Windows locks the file while its renaming ends
            return not any(is_running(int(pid)) for pid in started.read_text().split())
        return False

    return soon(have_ended)


def test_dropping_the_work_ends_all_that_the_program_started(started):
    path = program(started, "worker.wait()")
    work = in_thread(lambda: judged(path, seconds=600))
    while not started.exists():
        next(work)
    work.close()
    assert all_have_ended(started)


def test_nothing_outlives_the_time_limit(run, started):
    text = program(started, "worker.wait()").read_text("utf-8")
    assert "time limit of 2 s" in run(text, seconds=2).said
    assert all_have_ended(started)


@pytest.mark.parametrize("name", SIGNALS)
def test_a_program_in_one_long_call_ends_with_us(started, tmp_path, name):
    (scratch := tmp_path / "temporary").mkdir()
    environment = {**os.environ, **dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(scratch))}
    path = program(started, "sum(range(10**15))")
    command = [*PROGRAM, "run", path, "--json", "--max-seconds", "600"]
    with subprocess.Popen(command, cwd=ROOT, env=environment, stderr=subprocess.PIPE) as us:
        assert soon(started.exists)
        assert list(scratch.iterdir())
        us.send_signal(getattr(signal, name))
        assert b"Traceback" not in us.communicate()[1]
    assert all_have_ended(started)
    assert soon(lambda: not list(scratch.iterdir()))
