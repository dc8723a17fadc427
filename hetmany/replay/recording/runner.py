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
from collections.abc import Callable
from importlib.machinery import SOURCE_SUFFIXES, FileFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, BinaryIO

from hetmany.replay.model import Options
from hetmany.replay.record import Ending, Habits, packed
from hetmany.replay.recording.probes import PROBE, compile_with_probes
from hetmany.replay.recording.recorder import LAST_STRETCH, Recorder
from hetmany.replay.recording.syntax import with_habits_of
from hetmany.replay.source import decoded, read_source

MOST_QUESTIONS = 20  # beyond the answers given: a menu would ask for ever
LONGEST_SKIPPED_PAUSE = 5  # seconds
LONGEST_LINE = 200_000  # bytes of one printed line that are kept
WINDOW_LIBRARIES = ("tkinter", "pygame", "matplotlib.pyplot")
_sleep, _exit, _now = time.sleep, os._exit, time.monotonic


def main(path: Path, options: Options) -> None:
    """Run the program as `python FILE` would, and end the process."""
    channel = os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for standard in (0, 1, 2):
        os.dup2(nowhere, standard)
    Run(path, options, channel).run(read_source(path).text)


class Run:
    """One run of a program, from its first line to the last batch of its record."""

    def __init__(self, path: Path, options: Options, channel: BinaryIO) -> None:
        self.path = path
        self.options = options
        self.channel = channel
        self.recorder = Recorder(str(path), options, self.stop)
        self.habits = Habits()
        self.output = _Output(self.recorder)
        self.sending = threading.RLock()
        self.process = os.getpid()

    def run(self, text: str) -> None:
        code = self.compiled(text, str(self.path), main=True)
        module = self.prepare()
        threading.Thread(target=self.keep_time, daemon=True).start()
        try:
            exec(code, vars(module))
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
        sys.stdin = _Input(self.answer)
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
        start = _now()
        while (spent := _now() - start) < self.options.max_seconds or not self.recorder.watching:
            if spent >= self.options.max_seconds * LAST_STRETCH:
                self.recorder.watch()
            self.send(None)
            _sleep(0.05)
        self.stop("seconds")

    def stop(self, reason: str) -> None:
        frame = sys._current_frames().get(threading.main_thread().ident or 0)
        ending = Ending(reason, self.recorder.lines(frame)[0])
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
            window = any(name in sys.modules for name in WINDOW_LIBRARIES)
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


def _taken(items: list[Any]) -> list[Any]:
    """Empty a list to which another thread may be appending."""
    taken = items[:]
    del items[: len(taken)]
    return taken


class _Input(io.TextIOBase):
    def __init__(self, answer: Callable[[], str]) -> None:
        self.answer = answer

    def readline(self, size: int | None = -1, /) -> str:  # type: ignore[override]
        return self.answer() + "\n"

    read = readline


class _Output(io.RawIOBase):
    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder
        self.size = 0
        self.rest = b""

    def writable(self) -> bool:
        return True

    def write(self, data: Any, /) -> int:
        *lines, rest = (self.rest + bytes(data)).split(b"\n")
        self.rest = rest[:LONGEST_LINE]
        for line in lines:
            self.recorder.report(line[:LONGEST_LINE].decode(errors="replace").rstrip("\r"))
        self.size += len(data)
        if self.size > self.recorder.options.max_output * LAST_STRETCH:
            self.recorder.watch()
            if self.size > self.recorder.options.max_output:
                self.recorder.stop("output")
        return len(data)

    def write_rest(self) -> None:
        if self.rest:
            self.recorder.report(self.rest.decode(errors="replace"))
