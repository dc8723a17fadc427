"""The process in which a pupil's program runs.

It is started with real files for its standard input and error, and a pipe for its standard output.
The record leaves by that pipe, and the program's own output goes to a file in its place.
"""

import ast
import atexit
import builtins
import gc
import io
import os
import sys
import threading
import time
from contextlib import nullcontext, suppress
from importlib import import_module
from types import FrameType, ModuleType
from typing import Any

from hetmany.homework.running import stand_ins
from hetmany.homework.running.failures import failure
from hetmany.homework.running.record import Ending, Job, send_batch
from hetmany.homework.running.statements import walk_tb
from hetmany.homework.running.tracer import MOMENTS_AFTER_GAP, Tracer, stack_of

LONGEST_SKIPPED_PAUSE = 5  # seconds
FOLLOWED_SHARE = 0.2  # of the time limit, which the program gets back
PATIENCE = 1.5  # seconds in which a window's program changes no list; an animation is quicker
OUR_FRAMES = 30  # added to the limit on recursion
_sleep, _exit, _now = time.sleep, os._exit, time.monotonic


def main(job: Job, output_file: str) -> None:
    """Run the program as `python FILE` or `pgzrun FILE` would."""
    output = os.open(output_file, os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0))
    ProgramRun(job, stand_ins.install(output)).run()


class ProgramRun:
    """One run of a program, from its first line to the last batch of its record."""

    def __init__(self, job: Job, channel: io.BufferedWriter) -> None:
        self.job = job
        self.channel = channel
        self.tree = ast.parse(job.text)
        self.tracer = Tracer(job, self.tree, self.on_stuck)
        self.marks: list[tuple[Any, ...]] = []  # for a printed line: its end, clock, line, caller
        self.paused_at = 0
        self.events: set[str] = set()
        self.questions: list[tuple[int, int]] = []
        self.ending = Ending("finished")
        self.sending = threading.RLock()
        self.process = os.getpid()

    def run(self) -> None:
        code = compile(self.tree, self.job.file, "exec", dont_inherit=True)
        module = self.prepare()
        atexit.register(self.finish)  # the first to be registered is the last to run
        threading.Thread(target=self.keep_time, daemon=True).start()
        try:
            draws = not self.job.is_self_contained and stand_ins.needs_pgzrun(self.tree)
            pgzrun = import_module("pgzrun") if draws else None
            self.tracer.start()
            exec(code, vars(module))
            if pgzrun:
                pgzrun.go()
        except SystemExit:
            raise
        except BaseException as error:
            self.fail(error)

    def prepare(self) -> ModuleType:
        """Make this process look as if it had been started for the program alone."""
        for name in list(sys.modules):  # the pupil may have a solver.py too
            if name.partition(".")[0] in ("hetmany", "solver"):
                del sys.modules[name]
        sys.argv = [self.job.file, *self.job.arguments]
        sys.path[0] = self.tracer.folder
        sys.setrecursionlimit(sys.getrecursionlimit() + OUR_FRAMES)
        self.stdout = io.TextIOWrapper(_Output(self), "utf-8", "replace", write_through=True)
        sys.stdout = sys.stderr = self.stdout  # a terminal shows both
        threading.excepthook = lambda raised: self.fail(raised.exc_value)
        vars(builtins)["input"] = self.input
        vars(time)["sleep"] = self.sleep
        vars(os)["_exit"] = lambda status: self.end(Ending("finished"), status)
        module = sys.modules["__main__"] = ModuleType("__main__")
        vars(module).update(__file__=self.job.file, __builtins__=builtins)
        return module

    def input(self, prompt: object = "") -> str:
        """The question and its answer show as on a terminal, and are no part of the result."""
        asking = next(self.tracer.lines_in(sys._getframe()), 0)
        self.questions.append((asking, self.tracer.log.clock))
        if why := stand_ins.why_not_answer(self.job, [line for line, _clock in self.questions]):
            self.stop(why)
        answer = (sys.stdin.readline() or self.job.answers[-1]).rstrip("\r\n")
        self.pause()
        os.write(1, f"{prompt}{answer}\n".encode(errors="replace"))
        self.tracer.printed = os.lseek(1, 0, os.SEEK_END)
        self.marks.append((self.tracer.printed, None, None, None))
        return answer

    def pause(self) -> None:
        if self.paused_at != self.tracer.printed:
            self.paused_at = self.tracer.printed
            self.marks.append((self.paused_at, -1, None, None))

    def sleep(self, seconds: float) -> None:
        """An animation's pauses would use up the time limit."""
        self.pause()
        if not 0 <= seconds <= LONGEST_SKIPPED_PAUSE:
            _sleep(seconds)

    def printed(self, size: int, ends_line: bool) -> None:
        tracer = self.tracer
        tracer.printed = size
        if ends_line:
            tracer.log.clock += 1
            self.marks.append((size, tracer.log.clock, *tracer.printer(sys._getframe())))
            if tracer.unbroken and tracer.moments.count < tracer.unbroken + MOMENTS_AFTER_GAP:
                tracer.note_stack(stack_of(sys._getframe()))
        if size > self.job.max_output:
            self.stop("output")

    def keep_time(self) -> None:
        """Also sends the record as it grows, in case the program takes Python down with it."""
        tracer, limit = self.tracer, self.job.max_seconds
        start = changed = _now()
        cpu_start, clock, given_back = time.process_time(), 0, 0.0
        while _now() < start + limit + given_back:
            _sleep(0.05)
            self.send(None)
            if tracer.followed_until is None and not self.job.first_line:
                given_back = min(time.process_time() - cpu_start, limit * FOLLOWED_SHARE)
                if given_back >= limit * FOLLOWED_SHARE:
                    tracer.let_go()
            if clock != tracer.log.clock or not stand_ins.is_waiting(_running(), self.job.text):
                clock, changed = tracer.log.clock, _now()
            elif _now() - changed > PATIENCE:
                self.stop("finished" if stand_ins.only_draws(self.tree) else "window")
        self.stop("seconds")

    def on_stuck(self) -> None:
        """A loop came back to a state. Another thread, or a window, could still change that."""
        if threading.active_count() == 2 and not stand_ins.has_window():
            self.stop("stuck")

    def stop(self, reason: str) -> None:
        tracer, frame = self.tracer, _running()
        lines = list(tracer.lines_in(frame))
        ending = Ending(reason, lines[0] if lines else None)
        if (loop := tracer.long_loop) and any(loop.line <= at <= loop.last_line for at in lines):
            ending = ending._replace(loop=(loop.line, loop.last_line), idle=tracer.is_idle)
        tracer.note_stack(stack_of(frame))
        self.end(ending)

    def fail(self, error: BaseException | None) -> None:
        """In any thread. The first exception is the one that counts."""
        if error and not isinstance(error, SystemExit) and self.ending.reason == "finished":
            stack, file, stride = (
                list(walk_tb(error.__traceback__)),
                self.job.file,
                self.tracer.stride,
            )
            self.tracer.note_stack(stack, type(error).__name__)
            own = [(frame, at % stride) for frame, at in stack if frame.f_code.co_filename == file]
            ending = failure(error, own, self.job.text, self.job.answers if self.questions else ())
            self.ending = ending._replace(error=ending.error.replace(self.tracer.folder, "."))

    def finish(self) -> None:
        """The record still holds the program's variables, so Python wouldn't flush its files."""
        objects = [sys.stdout] if self.job.is_self_contained else gc.get_objects()
        for file in (each for each in objects if issubclass(type(each), io.IOBase)):
            with suppress(Exception):
                file.flush()
        if self.job.is_self_contained:  # nothing is left that needs Python's slow way out
            self.end(self.ending)
        self.send(self.ending)
        self.end_children()

    def end(self, ending: Ending | None, status: int = 0) -> None:
        with self.sending if os.getpid() == self.process else nullcontext():
            if ending:
                self.send(ending)
            self.end_children()
            _exit(status)

    def end_children(self) -> None:
        if not self.job.is_self_contained and os.getpid() == self.process:
            with suppress(Exception):
                for child in import_module("psutil").Process().children(recursive=True):
                    with suppress(Exception):
                        child.kill()

    def send(self, ending: Ending | None) -> None:
        if os.getpid() != self.process:  # a fork of the program has no record of its own
            return
        with self.sending:
            tracer, log, unbroken = self.tracer, self.tracer.log, self.tracer.unbroken
            if ending:
                ending = ending._replace(followed_until=tracer.followed_until, clock=log.clock)
                tracer.let_go()
                tracer.moments.pack()
            with suppress(OSError):
                asked = self.questions or os.lseek(0, 0, os.SEEK_CUR)
                facts = {"asked": asked, "called": tracer.calls, "window": stand_ins.has_window()}
                self.events.update(name for name, is_so in facts.items() if is_so)
            watched = list(log.variables.values())
            batch = {
                "tracks": [(each.name, each.shares_rows, _taken(each.unsent)) for each in watched],
                "marks": _taken(self.marks),
                "chunks": _taken(tracer.moments.unsent),
                "unbroken": unbroken,
                "neighbours": _taken(tracer.neighbours),
                "events": self.events,
                "questions": self.questions[:100],
                "ending": ending and tuple(ending),
            }
            try:
                send_batch(self.channel, batch)
            except OSError:  # whoever started us has ended
                self.end(None)


class _Output(io.FileIO):
    """The real standard output, which also tells who prints."""

    def __init__(self, run: ProgramRun) -> None:
        super().__init__(1, "wb", closefd=False)
        self.run = run

    def write(self, data: Any, /) -> int:
        written = super().write(data)
        self.run.printed(self.tell(), b"\n" in bytes(data))
        return written


def _running() -> FrameType | None:
    return sys._current_frames().get(threading.main_thread().ident or 0)


def _taken(items: list[Any]) -> list[Any]:
    """Empty a list to which another thread may be appending."""
    taken = items[:]
    del items[: len(taken)]
    return taken
