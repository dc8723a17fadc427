"""A class's part of `python -m benchmarks.window`: checking it, and the keys that mark it."""

import tempfile
import time
from collections.abc import Generator
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.report import PUPILS, hand_in, run_plainly, seconds
from benchmarks.window.keys import FULL_HD, PRESSES, percentile_99
from benchmarks.window.loop import FRAME, Frames, in_real_time, resize, run, tap
from hetmany.ui.field import Type
from hetmany.window.window import Window

ROUNDS = 3


def marking_a_class(window: Window) -> Frames:
    yield from resize(FULL_HD)
    ratios = []
    lasted = []
    for _round in range(ROUNDS):
        with tempfile.TemporaryDirectory() as scratch:
            programs = _class_in(Path(scratch), PUPILS)
            lasted.append((yield from _checking(window, Path(scratch))))
            ratios.append(lasted[-1] / seconds(partial(run_plainly, programs)))
    print(f"Thirty right programs, in the window: {median(ratios):.1f} plain runs")
    with tempfile.TemporaryDirectory() as scratch:
        _class_in(Path(scratch), 10 * PUPILS)
        ratio = (yield from _checking(window, Path(scratch))) / median(lasted)
        print(f"Ten times the pupils take {ratio:.1f} times as long.")
        yield from _timing_keys(window, "moving down their list", "down")
        yield from _timing_keys(window, "correcting them", "x up t")
        tap("m")
        yield
        yield from _timing_keys(window, "typing a comment", "a b c d space")


def _class_in(scratch: Path, pupils: int) -> list[Path]:
    (scratch / "class").mkdir()
    return [hand_in(scratch / "class", number) for number in range(pupils)]


def _checking(window: Window, scratch: Path) -> Generator[None, None, float]:
    """Drop the class, and return the seconds from Enter until all of it is checked."""
    window.drop_file(str(scratch / "class"))
    yield
    yield from in_real_time(lambda: _classroom(window).arrival.register)
    began = time.perf_counter()
    tap("return")
    yield
    yield from in_real_time(lambda: not _classroom(window).marked.register.waiting)
    if any(each.total != 8 for each in _classroom(window).marked.register.pupils):
        raise SystemExit("Not every program was passed, so the time would mean nothing.")
    return time.perf_counter() - began


def _classroom(window: Window) -> Any:
    view: Any = window.app.view
    return view.classroom


def _timing_keys(window: Window, what: str, keys: str) -> Frames:
    """Between two keys the gradebook gets time to be saved, as it does between a person's."""
    by_clock = []
    by_processor = []
    for key in islice(cycle(keys.split()), PRESSES):
        began = time.perf_counter()
        worked = time.thread_time()
        if _classroom(window).marked.chosen.draft:
            window.do(Type(" " if key == "space" else key))
        tap(key)
        yield
        by_clock.append((time.perf_counter() - began) / FRAME)
        by_processor.append((time.thread_time() - worked) / FRAME)
        yield from in_real_time(lambda: not _classroom(window).marked.has_unsaved_changes)
    figures = (
        f"{percentile_99(by_clock):.2f}, or {percentile_99(by_processor):.2f} by the processor"
    )
    print(f"Key to frame, {what}, as a share of a frame: {figures}")


PARTS = {"class": partial(run, marking_a_class)}
