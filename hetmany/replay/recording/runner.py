"""The process in which a pupil's program runs. The record leaves by its standard output."""

import ast
import builtins
import io
import os
import sys
import threading
import time
import traceback
from collections import Counter
from importlib import import_module
from importlib.machinery import SOURCE_SUFFIXES, FileFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, FrameType, ModuleType
from typing import Any, BinaryIO

from hetmany.replay.model import Options
from hetmany.replay.record import Ending, Habits, packed
from hetmany.replay.recording import windows
from hetmany.replay.recording.probes import PROBE, compile_with_probes
from hetmany.replay.recording.recorder import LAST_STRETCH, Recorder
from hetmany.replay.recording.streams import Input, Output
from hetmany.replay.recording.syntax import with_habits_of
from hetmany.replay.recording.watch import Watch
from hetmany.replay.source import decoded, read_source

MOST_QUESTIONS = 20  # beyond the answers given: a menu would ask for ever
LONGEST_SKIPPED_PAUSE = 5  # seconds
CHECK_EVERY, CHECK_FOR = 2.0, 0.5  # seconds: how often, and how long, loops are watched
_sleep, _exit, _now = time.sleep, os._exit, time.monotonic


def main(path: Path, options: Options) -> None:
    """Run the program as `python FILE` or `pgzrun FILE` would, and end the process."""
    channel = os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for standard in (0, 1, 2):
        os.dup2(nowhere, standard)
    windows.keep_off_screen()
    Run(path, options, channel).run(read_source(path).text)


class Run:
    """One run of a program, from its first line to the last batch of its record."""

    def __init__(self, path: Path, options: Options, channel: BinaryIO) -> None:
        self.path = path
        self.options = options
        self.channel = channel
        self.recorder = Recorder(str(path), options, self.stop)
        self.habits = Habits()
        self.output = Output(self.recorder)
        self.sending = threading.RLock()
        self.process = os.getpid()
        self.lull = windows.Lull()
        self.only_draws = False

    def run(self, text: str) -> None:
        code = self.compiled(text, str(self.path), main=True)
        module, tree = self.prepare(), ast.parse(text)
        self.only_draws = windows.only_draws(tree)
        threading.Thread(target=self.keep_time, daemon=True).start()
        try:
            pgzrun = import_module("pgzrun") if windows.needs_pgzrun(tree) else None
            exec(code, vars(module))
            if pgzrun:
                pgzrun.go()
            for thread in threading.enumerate():
                if not thread.daemon and thread is not threading.current_thread():
                    thread.join()
        except SystemExit:
            pass
        except BaseException as error:
            self.end(self.failure(error))
        self.end(Ending("finished"))

    def compiled(self, text: str, file: str, main: bool) -> CodeType:
        tree = ast.parse(text, file)
        self.habits = with_habits_of(tree, self.habits)
        return compile_with_probes(tree, file, self.recorder.sites, main)

    def prepare(self) -> ModuleType:
        """Make this process look as if it had been started for the program alone."""
        folder = str(self.path.parent)
        for name in list(sys.modules):  # the pupil may have a solver.py too
            if name.partition(".")[0] in ("hetmany", "solver"):
                del sys.modules[name]
        os.chdir(folder)
        sys.argv = [str(self.path)]
        sys.path[0] = folder
        sys.path_importer_cache[folder] = FileFinder(folder, (self.loader(), SOURCE_SUFFIXES))
        sys.stdout = io.TextIOWrapper(self.output, "utf-8", "replace", write_through=True)
        sys.stdin = Input(self.answer)
        vars(builtins)[PROBE] = self.recorder
        vars(builtins)["input"] = lambda prompt="": self.answer()
        vars(time)["sleep"] = self.sleep
        vars(os)["_exit"] = lambda status: self.end(Ending("finished"), status)
        module = sys.modules["__main__"] = ModuleType("__main__")
        vars(module).update(__file__=str(self.path), __builtins__=builtins)
        return module

    def loader(self) -> type[SourceFileLoader]:
        """Files beside the program get probes too."""
        compiled = self.compiled

        class Loader(SourceFileLoader):
            def get_code(self, fullname: str) -> CodeType:
                return compiled(decoded(self.get_data(self.path)).text, self.path, main=False)

        return Loader

    def answer(self) -> str:
        given, answers = self.habits.answers, self.options.answers
        if len(given) >= len(answers) + MOST_QUESTIONS:
            self.stop("input")
        text = answers[min(len(given), len(answers) - 1)]
        self.habits = self.habits._replace(answers=(*given, text))
        return text

    def sleep(self, seconds: float) -> None:
        """An animation's pauses would use up the time limit."""
        if not 0 <= seconds <= LONGEST_SKIPPED_PAUSE:
            _sleep(seconds)
        elif not self.habits.slept:
            self.habits = self.habits._replace(slept=True)

    def keep_time(self) -> None:
        recorder, start = self.recorder, _now()
        last_stretch = self.options.max_seconds * (1 - LAST_STRETCH)
        while start + self.options.max_seconds - last_stretch - _now() > CHECK_EVERY:
            self.wait(CHECK_EVERY - CHECK_FOR)
            watch = recorder.watching = recorder.watching or Watch(recorder.clock)
            self.wait(CHECK_FOR)
            if watch.is_hopeless(recorder.clock) and not self.habits.random:
                self.stop("stuck")
            if not recorder.near_limit:
                recorder.watching = None
        self.wait(start + self.options.max_seconds - last_stretch - _now())
        recorder.watch()
        self.wait(last_stretch)
        self.stop("seconds")

    def wait(self, seconds: float) -> None:
        """Send the record as it grows, in case the program takes Python down with it."""
        until = _now() + seconds
        while _now() < until:
            self.send(None)
            _sleep(0.05)
            if self.lull.has_lasted(self.recorder.clock, _running_frame()):
                self.end(Ending("finished" if self.only_draws else "window"))

    def stop(self, reason: str) -> None:
        ending = Ending(reason, self.recorder.lines(_running_frame())[0])
        if watch := self.recorder.watching:
            loop, repeats = watch.stuck_loop()
            ending = ending._replace(
                loop=loop, repeats=repeats, watched_from=watch.since, busy=watch.busy
            )
        self.end(ending)

    def failure(self, error: BaseException) -> Ending:
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == str(self.path)]
        if isinstance(error, RecursionError):  # the call that repeats, not the last straw
            lines.sort(key=Counter(lines).__getitem__)
        text = f"{type(error).__name__}: {error}".removesuffix(": ")
        return Ending("exception", lines[-1] if lines else None, " ".join(text.split())[:200])

    def end(self, ending: Ending, status: int = 0) -> None:
        if os.getpid() != self.process:  # a fork of the program has no record of its own
            _exit(status)
        with self.sending:
            self.output.write_rest()
            window = any(name in sys.modules for name in windows.LIBRARIES)
            self.habits = self.habits._replace(window=window)
            self.send(tuple(ending))
            _exit(0)

    def send(self, ending: tuple[Any, ...] | None) -> None:
        with self.sending:
            variables = [
                (number, track.name, track.shared_rows, _taken(track.changes))
                for number, track in enumerate(list(self.recorder.tracks.values()))
            ]
            batch = variables, _taken(self.recorder.reports), tuple(self.habits), ending
            try:
                self.channel.write(packed(batch))
                self.channel.flush()
            except OSError:  # nobody is listening any more
                _exit(1)


def _running_frame() -> FrameType | None:
    return sys._current_frames().get(threading.main_thread().ident or 0)


def _taken(items: list[Any]) -> list[Any]:
    """Empty a list to which another thread may be appending."""
    taken = items[:]
    del items[: len(taken)]
    return taken
