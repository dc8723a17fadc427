"""How quickly the window starts and answers, and what it uses.

    python -m benchmarks.window [PART...] [--cpu] [--only WORD]

The parts are start, keys, jump, saved, class, idle and memory.
It runs the real script under the real Pygame Zero loop, on SDL's dummy screen unless
SDL_VIDEODRIVER names another. docs/performance.md explains the figures.
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")

from functools import partial
from typing import Any

import pygame

from benchmarks.report import hand_in
from hetmany.actions import PROGRAM, GoTo, Tick
from hetmany.common.paths import IMAGES, SCRIPT
from hetmany.textbook import FIRST_SOLUTION
from hetmany.ui.app import App
from hetmany.ui.bindings import Do
from hetmany.ui.views.jobs import settled
from hetmany.window.launch import open_window
from hetmany.window.window import Window
from solver.fast.landmarks import LANDMARKS

FRAME = 1 / 60
REAL_CLOCK = pygame.time.Clock
STARTS, PRESSES = 21, 300
SCREENS = ((1920, 1080), (3840, 2160))
IDLE_SECONDS = 5
STEPS_PLAYED = 1_000_000
BARE_SCRIPT = "queen = Actor('queen.png')\ndef draw():\n    queen.draw()\n"
UNTIL_FIRST_FRAME = """
import os, time, pygame
pygame.display.flip = lambda: (print(time.process_time(), flush=True), os._exit(0))
from pgzero.runner import main
main()
"""

Frames = Iterator[None]  # each yield lets the loop handle its events and draw one frame


class Case(NamedTuple):
    name: str
    n: int
    step: int
    opening: str  # the keys that lead there; "drop" drops the textbook program on the window
    timed: str = "right"  # pressed in turn, over and over


DEEP = 3_000_000  # a step with most of a 32 × 32 board filled
CASES = (
    *(
        Case(f"Search: {panel}", n, step, keys)
        for panel, keys in (("code", ""), ("tree", "tab"), ("board", "tab tab"), ("lines", "i"))
        for n, step in ((8, 100), (32, DEEP))
    ),
    Case("Search: whole tree", 5, 0, "tab", "right " * 150 + "left " * 150),
    Case("Search: Space", 8, 0, "", "space " * 75 + "home"),
    Case("Classic", 8, 100, "k"),
    *(Case("Place them", n, 0, "2", "h right down space space") for n in (8, 32)),
    *(Case("What next?", n, step, "3", "pagedown") for n, step in ((8, 0), (32, DEEP))),
    Case("Solutions", 8, 0, "4", "right space"),
    Case("Solutions: pages", 12, 0, "4", "pagedown"),
    Case("Compare", 8, 0, "5"),
    *(
        Case(f"Program: {panel}", 8, 0, f"drop return {keys}")
        for panel, keys in (("code", ""), ("tree", "tab"), ("board", "tab tab"), ("lines", "i"))
    ),
    Case("Lesson", 8, 0, "0", "pagedown " * 47 + "pageup " * 47),
    Case("To another panel", 8, 100, "", "tab"),
    Case("To another view or the help", 8, 100, "2 3 4 5 1", "2 3 4 5 1 f1 f1"),
)


def starting(by_cpu: bool) -> None:
    """The two scripts take turns, each time in a new process, until their first frame."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(IMAGES, Path(folder, "images"))
        bare = Path(folder, "bare.py")
        bare.write_text(BARE_SCRIPT)
        # Bytecode is cached, as it is for users, whatever this shell has been told.
        variables = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": folder}
        pairs = [
            [_start(script, variables, by_cpu) for script in (SCRIPT, bare)]
            for _round in range(STARTS + 1)
        ]
    del pairs[0]  # it fills the caches of bytecode
    ratio = statistics.median(ours / plain for ours, plain in pairs)
    ours, plain = (1000 * statistics.median(times) for times in zip(*pairs, strict=True))
    print(f"Start to first frame: {ratio:.2f} times a bare script ({ours:.0f} ms and {plain:.0f})")


def _start(script: Path, variables: dict[str, str], by_cpu: bool) -> float:
    command = [sys.executable, "-c", UNTIL_FIRST_FRAME, str(script)]
    began = time.perf_counter()
    said = subprocess.run(command, env=variables, capture_output=True, check=True).stdout
    return float(said.split()[-1]) if by_cpu else time.perf_counter() - began


def run(scenario: Callable[[Window], Frames], n: int, step: int) -> None:
    """The loop waits on its clock once a frame, so a clock of ours can steer it."""

    class Clock:
        def __init__(self) -> None:
            self.frames = scenario(sys._getframe(1).f_locals["self"].mod.window)

        def tick(self, _rate: int) -> int:
            if next(self.frames, "over") == "over":
                pygame.event.post(pygame.event.Event(pygame.QUIT))
            return round(1000 * FRAME)

    vars(pygame.time)["Clock"] = Clock
    try:
        open_window(n, GoTo(step))
    finally:
        vars(pygame.time)["Clock"] = REAL_CLOCK


def tap(name: str) -> None:
    if name == "drop":
        pygame.event.post(pygame.event.Event(pygame.DROPFILE, file=str(FIRST_SOLUTION)))
        return
    key = getattr(pygame, f"K_{name if len(name) == 1 else name.upper()}")
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.event.Event(kind, key=key, mod=0, unicode=""))


def finishing_work(window: Window) -> Frames:
    yield
    while window.app.job():
        yield


def key_presses(case: Case, size: tuple[int, int], now: Callable[[], float]) -> list[float]:
    """From each press to its finished frame, as a share of one 60 Hz frame."""
    times = []

    def scenario(window: Window) -> Frames:
        yield from finishing_work(window)
        for key in case.opening.split():
            tap(key)
            yield from finishing_work(window)
        pygame.display.set_mode(size, pygame.RESIZABLE)
        pygame.event.post(pygame.event.Event(pygame.WINDOWEXPOSED))
        yield
        for key in islice(cycle(case.timed.split()), PRESSES):
            began = now()
            tap(key)
            yield
            times.append((now() - began) / FRAME)

    run(scenario, case.n, case.step)
    return times


def keys_table(by_cpu: bool, only: str) -> None:
    print("From key press to finished frame, as a share of one 60 Hz frame:")
    heads = (f"{width} × {height}: median | 99th percentile" for width, height in SCREENS)
    print(f"| where | N | {' | '.join(heads)} |\n|---|---|---|---|---|---|")
    for case in (case for case in CASES if only in case.name):
        figures = []
        for size in SCREENS:
            times = key_presses(case, size, time.process_time if by_cpu else time.perf_counter)
            figures += [statistics.median(times), statistics.quantiles(times, n=100)[98]]
        print(f"| {case.name} | {case.n} | {' | '.join(f'{each:.2f}' for each in figures)} |")


def longest_jump(window: Window) -> Frames:
    yield from finishing_work(window)
    LANDMARKS.clear()
    tap("space")
    frames: list[float] = []
    while not window.app.search.step.is_solution:
        began = time.perf_counter()
        yield
        frames.append(time.perf_counter() - began)
    seconds = sum(max(frame, FRAME) for frame in frames)
    print(f"Space at N = 32: {seconds:.1f} s, longest frame {1000 * max(frames):.0f} ms")


def in_real_time(is_done: Callable[[], object]) -> Frames:
    clock = REAL_CLOCK()
    while not is_done():
        clock.tick(60)
        yield


def program_tab(window: Window) -> Any:
    return window.app.views[PROGRAM]


def saving_a_file(window: Window) -> Frames:
    right = FIRST_SOLUTION.read_text("utf-8")
    texts = {"right": right, "wrong": right.replace("c[w - k] = True", "c[w - k] = False")}
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "moje.py")).write_text(right, "utf-8")
        window.drop_file(str(file))
        tap("return")
        yield from in_real_time(lambda: program_tab(window).debugger)
        for name, text in texts.items():
            ratios = []
            for _round in range(9):
                shown, began = program_tab(window).debugger.program, time.perf_counter()
                file.write_text(text, "utf-8")
                yield from in_real_time(partial(has_another_verdict, window, shown))
                ended = time.perf_counter()
                subprocess.run([sys.executable, file], capture_output=True, check=True)
                ratios.append((ended - began) / (time.perf_counter() - ended))
            print(
                f"A saved file to its verdict, {name}: {statistics.median(ratios):.1f} plain runs"
            )


def has_another_verdict(window: Window, earlier: object) -> bool:
    return program_tab(window).debugger.program is not earlier


def marking_a_class(window: Window) -> Frames:
    pygame.display.set_mode(SCREENS[0], pygame.RESIZABLE)
    seconds = []
    for pupils in (30, 300):
        with tempfile.TemporaryDirectory() as folder:
            for number in range(pupils):
                hand_in(Path(folder), number)
            window.drop_file(folder)
            yield from in_real_time(lambda: program_tab(window).shown.marks.rows)
            began = time.perf_counter()
            tap("return")
            yield from in_real_time(lambda: not program_tab(window).shown.marks.waiting)
            seconds.append(time.perf_counter() - began)
            times = []
            for _press in range(PRESSES):
                began = time.perf_counter()
                tap("down")
                yield
                times.append((time.perf_counter() - began) / FRAME)
    print(f"300 pupils take {seconds[1] / seconds[0]:.1f} times as long as 30.")
    print(f"Key to frame in their list: {statistics.quantiles(times, n=100)[98]:.2f} of a frame")


def idling(window: Window) -> Frames:
    clock = REAL_CLOCK()
    yield from finishing_work(window)
    began, worked = time.perf_counter(), time.process_time()
    while time.perf_counter() - began < IDLE_SECONDS:
        clock.tick(60)
        yield
    print(f"Left alone: {(time.process_time() - worked) / IDLE_SECONDS:.1%} of a core")


def memory_while_playing(n: int) -> None:
    """Python's own allocations, at the fastest pace, with a scene laid out in every 20th frame."""
    app, readings = App.fresh(n), []
    for _faster in range(20):
        app = app.press(Do.FASTER)
    for fifth in range(1, 6):
        frames = 0
        while app.search.step.number < fifth * STEPS_PLAYED // 5:
            app = settled(app.handle(Tick(FRAME)) if app.is_moving() else app.press(Do.PLAY))
            if (frames := frames + 1) % 20 == 0:
                app.scene((1000, 620))
        readings.append(sys.getallocatedblocks())
    ratios = ", ".join(f"{reading / readings[0]:.2f}" for reading in readings)
    print(f"Memory blocks held after each fifth of a million played steps, N = {n}: {ratios}")


def memory() -> None:
    memory_while_playing(11)
    memory_while_playing(32)


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("parts", nargs="*", help="those in the docstring; by default all")
    parser.add_argument("--cpu", action="store_true", help="CPU time, for a busy machine")
    parser.add_argument("--only", default="", help="only the keys' rows with this in their name")
    asked = parser.parse_args()
    parts: dict[str, Callable[[], object]] = {
        "start": lambda: starting(asked.cpu),
        "keys": lambda: keys_table(asked.cpu, asked.only),
        "jump": lambda: run(longest_jump, 32, 0),
        "saved": lambda: run(saving_a_file, 8, 0),
        "class": lambda: run(marking_a_class, 8, 0),
        "idle": lambda: run(idling, 8, 0),
        "memory": memory,
    }
    for name in asked.parts or parts:
        parts[name]()


if __name__ == "__main__":
    main()
