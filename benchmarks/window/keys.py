"""From a key press to its finished frame."""

import statistics
import time
from collections.abc import Callable, Iterable
from itertools import cycle, islice
from typing import NamedTuple

from benchmarks.window.loop import FRAME, Frames, Scenario, finishing_work, resize, run, tap
from hetmany.window.window import Window
from solver.fast.landmarks import LANDMARKS

PRESSES = 300
FULL_HD = (1920, 1080)
SCREENS = (FULL_HD, (3840, 2160))


class Case(NamedTuple):
    """A state of the window, and the keys that are timed in it."""

    name: str
    n: int = 8
    step: int = 0
    opening: str = ""  # the keys that lead there
    timed: str = "right"  # pressed in turn, over and over
    setting_up: Scenario = finishing_work  # before any key, such as dropping a file


def key_presses(case: Case, size: tuple[int, int], now: Callable[[], float]) -> list[float]:
    """From each press to its finished frame, as a share of one 60 Hz frame."""
    times = []

    def scenario(window: Window) -> Frames:
        yield from case.setting_up(window)
        for key in case.opening.split():
            tap(key)
            yield from finishing_work(window)
        yield from resize(size)
        for key in islice(cycle(case.timed.split()), PRESSES):
            began = now()
            tap(key)
            yield
            times.append((now() - began) / FRAME)

    run(scenario, case.n, case.step)
    return times


def percentile_99(times: list[float]) -> float:
    return statistics.quantiles(times, n=100)[98]


def print_table(cases: Iterable[Case], now: Callable[[], float]) -> None:
    print("From key press to finished frame, as a share of one 60 Hz frame:")
    heads = (f"{width} × {height}: median | 99th percentile" for width, height in SCREENS)
    print(f"| where | N | {' | '.join(heads)} |\n|---|---|---|---|---|---|")
    for case in cases:
        figures = []
        for size in SCREENS:
            times = key_presses(case, size, now)
            figures += [statistics.median(times), percentile_99(times)]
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
