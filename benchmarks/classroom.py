"""A class's part of `python -m benchmarks.window`: marking it, and the keys in its list."""

import tempfile
import time
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.report import hand_in
from benchmarks.window.keys import FULL_HD, PRESSES, percentile_99
from benchmarks.window.loop import FRAME, Frames, in_real_time, resize, run, tap
from hetmany.window.window import Window


def program_tab(window: Window) -> Any:
    return window.app.view


def marking_a_class(window: Window) -> Frames:
    yield from resize(FULL_HD)
    lasted = []
    for pupils in (30, 300):
        with tempfile.TemporaryDirectory() as folder:
            for number in range(pupils):
                hand_in(Path(folder), number)
            window.drop_file(folder)
            yield from in_real_time(lambda: program_tab(window).shown.shown.marks.rows)
            began = time.perf_counter()
            tap("return")
            yield from in_real_time(lambda: not program_tab(window).shown.shown.marks.waiting)
            lasted.append(time.perf_counter() - began)
            times = []
            for _press in range(PRESSES):
                began = time.perf_counter()
                tap("down")
                yield
                times.append((time.perf_counter() - began) / FRAME)
    print(f"300 pupils take {lasted[1] / lasted[0]:.1f} times as long as 30.")
    print(f"Key to frame in their list: {percentile_99(times):.2f} of a frame")


PARTS = {"class": partial(run, marking_a_class)}
