"""One run of a pupil's program, in a process of its own.

It is started with real files for its standard input and error, and a pipe for its standard output.
The reports leave by that pipe, and the program's own output goes to a file in its place.
"""

import ast
import atexit
import gc
import io
import os
import sys
import threading
from contextlib import nullcontext, suppress
from importlib import import_module
from types import FrameType
from typing import Any

from hetmany.homework.child import protocol, stand_ins
from hetmany.homework.child.console import Console, real_sleep
from hetmany.homework.child.failures import failure
from hetmany.homework.child.frames import stack_at_raising, stack_of
from hetmany.homework.child.protocol import FINISHED, SLOWEST_MACHINE, Ending, Report, Request
from hetmany.homework.child.stand_ins import Surroundings
from hetmany.homework.child.timing import OwnTime
from hetmany.homework.child.tracer import MOMENTS_AFTER_GAP, Tracer

FOLLOWED_SHARE = 0.2  # of the time limit, which the program gets back
STARTING_SECONDS = 3
REPORT_SECONDS = 0.05
MOST_QUESTIONS_SENT = 100
OUR_FRAMES = 30  # added to the limit on recursion
_exit = os._exit


def main(request: Request, output_file: str) -> None:
    output = os.open(output_file, os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0))
    channel = stand_ins.install(output)
    stand_ins.give_way_to(request)
    ProgramRun(request, channel).run()


class TracedConsole(Console):
    """It shares the tracer's clock, so each printed line has its place among the changes."""

    def __init__(self, run: "ProgramRun") -> None:
        super().__init__(run.request, io.FileIO(1, "wb", closefd=False), run.stop)
        self.tracer = run.tracer

    def put(self, data: Any) -> None:
        super().put(data)
        self.tracer.printed = self.size

    def tick(self) -> int:
        tracer = self.tracer
        tracer.changes.clock += 1
        if tracer.gap_at and tracer.moments.count < tracer.gap_at + MOMENTS_AFTER_GAP:
            tracer.note_stack(stack_of(sys._getframe()))
        return tracer.changes.clock

    def now(self) -> int:
        return self.tracer.changes.clock


class ProgramRun:
    """One run of a program, from its first line to its last report."""

    def __init__(self, request: Request, channel: io.BufferedWriter) -> None:
        self.request = request
        self.channel = channel
        self.tree = ast.parse(request.text)
        self.tracer = Tracer(request, self.tree, self.on_stuck)
        self.console = TracedConsole(self)
        self.surroundings = Surroundings(request, self.stop)
        self.ending = Ending(FINISHED)
        self.sending = threading.RLock()
        self.process = os.getpid()

    def run(self) -> None:
        code = compile(self.tree, self.request.file, "exec", dont_inherit=True)
        self.prepare()
        atexit.register(self.finish)  # the first to be registered is the last to run
        threading.Thread(target=self.keep_time, daemon=True).start()
        try:
            self.tracer.start()
            self.surroundings.run(code)
        except SystemExit:
            raise
        except BaseException as error:
            self.fail(error)

    def prepare(self) -> None:
        """Make this process look as if it had been started for the program alone."""
        sys.setrecursionlimit(sys.getrecursionlimit() + OUR_FRAMES)
        self.console.install()
        threading.excepthook = lambda raised: self.fail(raised.exc_value)
        vars(os)["_exit"] = lambda status: self.end(Ending(FINISHED), status)

    def keep_time(self) -> None:
        """Stop the program at its limit, which a busy computer doesn't bring any nearer.

        The record is sent as it grows, in case the program takes Python down with it.
        """
        limit = self.request.max_seconds
        own = OwnTime()
        traced = 0.0
        while own.by_the_clock() < limit * SLOWEST_MACHINE + STARTING_SECONDS:
            real_sleep(REPORT_SECONDS)
            self.report(None)
            if self.tracer.followed_until is None:
                traced = own.worked()
            if traced >= limit * FOLLOWED_SHARE:
                self.tracer.stop_following()
            if own.seconds() - traced > limit:
                self.stop(protocol.OUT_OF_TIME)
        self.stop(protocol.STALLED)

    def on_stuck(self) -> None:
        """A loop came back to a state. Another thread could still change that."""
        if threading.active_count() == 2:
            self.stop(protocol.IDLE_WINDOW if self.surroundings.is_open else protocol.STUCK)

    def stop(self, reason: str) -> None:
        tracer = self.tracer
        frame = _running()
        lines = list(tracer.place.lines(frame))
        ending = Ending(reason, lines[0] if lines else None)
        loop = tracer.long_loop
        if loop and any(loop.line <= at <= loop.last_line for at in lines):
            ending = ending._replace(loop=(loop.line, loop.last_line), idle=tracer.is_idle)
        tracer.note_stack(stack_of(frame))
        self.end(ending)

    def fail(self, error: BaseException | None) -> None:
        """Note an exception in any thread. The first is the one that counts."""
        if error and not isinstance(error, SystemExit) and self.ending.reason == FINISHED:
            self.tracer.note_stack(stack_at_raising(error.__traceback__), type(error).__name__)
            answers = self.request.answers if self.console.questions else ()
            self.ending = failure(error, self.request, answers)

    def finish(self) -> None:
        """Flush the program's files. The record still holds them, so Python wouldn't."""
        objects = [sys.stdout] if self.request.is_self_contained else gc.get_objects()
        for file in (each for each in objects if issubclass(type(each), io.IOBase)):
            with suppress(Exception):
                file.flush()
        if self.request.is_self_contained:  # nothing is left that needs Python's slow way out
            self.end(self.ending)
        self.report(self.ending)
        self.end_children()

    def end(self, ending: Ending | None, status: int = 0) -> None:
        with self.sending if os.getpid() == self.process else nullcontext():
            if ending:
                self.report(ending)
            self.end_children()
            _exit(status)

    def end_children(self) -> None:
        if not self.request.is_self_contained and os.getpid() == self.process:
            with suppress(Exception):
                for child in import_module("psutil").Process().children(recursive=True):
                    with suppress(Exception):
                        child.kill()

    def report(self, ending: Ending | None) -> None:
        if os.getpid() != self.process:  # a fork of the program has no record of its own
            return
        with self.sending:
            if ending:
                ending = ending._replace(followed_until=self.tracer.followed_until)
                self.tracer.stop_following()
                self.tracer.moments.pack()
            try:
                protocol.send(self.channel, tuple(self._news(ending)))
            except OSError:  # whoever started us has ended
                self.end(None)

    def _news(self, ending: Ending | None) -> Report:
        watched = list(self.tracer.changes.variables.values())
        return Report(
            ending=ending and tuple(ending),
            frame=ending and self.surroundings.frame(),
            line_ends=_taken(self.console.line_ends),
            questions=self.console.questions[:MOST_QUESTIONS_SENT],
            has_read=bool(self.console.questions) or _has_read_input(),
            called=self.tracer.called,
            tracks=[(each.name, each.shares_rows, _taken(each.unsent)) for each in watched],
            chunks=_taken(self.tracer.moments.unsent),
            gap_at=self.tracer.gap_at,
        )


def _has_read_input() -> bool:
    try:
        return os.lseek(0, 0, os.SEEK_CUR) > 0
    except OSError:  # it has closed it, as open(0) does
        return True


def _running() -> FrameType | None:
    return sys._current_frames().get(threading.main_thread().ident or 0)


def _taken(items: list[Any]) -> list[Any]:
    """Empty a list to which another thread may be appending."""
    taken = items[:]
    del items[: len(taken)]
    return taken
