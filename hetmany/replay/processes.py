"""Examine a program in two child processes: one runs it, the other judges its record.

The first may hang or crash, and the second may think for seconds. Neither holds up the window.
"""

import json
import pickle
import subprocess
import sys
import threading
import time
from contextlib import ExitStack
from dataclasses import asdict
from pathlib import Path
from typing import IO

from hetmany.replay.model import Options, Replay
from hetmany.text.language import Message, UserError, message
from solver.work import Progress, Work

GRACE_SECONDS = 5  # for starting up; then a program too stuck to stop itself is ended
_ROOT = Path(__file__).resolve().parents[2]
# The current folder comes off the path first: it may hold a pupil's json.py or solver.py.
_START = """
import sys
sys.path[:] = filter(None, sys.path)
import importlib, json, pathlib
root, module, file, options = json.loads(sys.argv[1])
sys.path.insert(0, root)
from hetmany.replay.model import Options
importlib.import_module(module).main(pathlib.Path(file), Options(**options))
"""


def examine(path: Path, options: Options = Options()) -> Work[Replay]:  # noqa: B008
    """Run a program, with the user's own rights, and judge it. Progress counts milliseconds.

    Raises UserError if the file can't be read or compiled, or ends normally with no board.
    """
    children = _Children(path.absolute(), options)
    started = time.monotonic()
    children.start()
    try:
        while children.is_alive():
            children.join(0.002)
            yield Progress(int((time.monotonic() - started) * 1000))
    finally:
        children.cancel()
    result = pickle.loads(children.answer) if children.answer else None
    if isinstance(result, Replay):
        return result
    if isinstance(result, Message):
        raise UserError(result)
    raise UserError(
        message("{name} could not be examined: {why}", name=path.name, why=children.trouble)
    )


class _Children(threading.Thread):
    """Starts both processes and waits for the answer: on Windows even starting takes a while."""

    def __init__(self, path: Path, options: Options) -> None:
        super().__init__(daemon=True)
        self.path = path
        self.options = options
        self.processes: list[subprocess.Popen[bytes]] = []
        self.starting = threading.Lock()
        self.cancelled = False
        self.answer = b""
        self.trouble = ""

    def run(self) -> None:
        try:
            with ExitStack() as stack:
                with self.starting:
                    if self.cancelled:
                        return
                    program = self.spawn(stack, "recording.runner", subprocess.DEVNULL)
                    judge = self.spawn(stack, "analysis", program.stdout)
                assert program.stdout
                program.stdout.close()  # the pipe is the judge's now
                self.collect(program, judge)
        except OSError as error:
            self.trouble = str(error)

    def spawn(
        self, stack: ExitStack, module: str, stdin: IO[bytes] | int | None
    ) -> subprocess.Popen[bytes]:
        job = [str(_ROOT), f"hetmany.replay.{module}", str(self.path), asdict(self.options)]
        process = subprocess.Popen(
            [sys.executable, "-B", "-c", _START, json.dumps(job)],  # -B: leave no __pycache__
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        stack.enter_context(process)
        stack.callback(process.kill)
        self.processes.append(process)
        return process

    def collect(self, program: subprocess.Popen[bytes], judge: subprocess.Popen[bytes]) -> None:
        try:
            answer, errors = judge.communicate(timeout=self.options.max_seconds + GRACE_SECONDS)
        except subprocess.TimeoutExpired:
            program.kill()
            answer, errors = judge.communicate()
        self.answer = answer if judge.returncode == 0 else b""
        self.trouble = errors.decode(errors="replace").strip().rpartition("\n")[2]

    def cancel(self) -> None:
        with self.starting:
            self.cancelled = True
            for process in self.processes:
                process.kill()
