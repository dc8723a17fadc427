"""The Program tab's part of `python -m benchmarks.window`: its keys, a saved file and a class."""

import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.report import hand_in
from benchmarks.window.keys import FULL_HD, PRESSES, Case, percentile_99
from benchmarks.window.loop import FRAME, Frames, finishing_work, in_real_time, resize, run, tap
from hetmany.actions import PROGRAM
from hetmany.textbook import FIRST_SOLUTION
from hetmany.window.window import Window


def dropping_the_listing(window: Window) -> Frames:
    window.drop_file(str(FIRST_SOLUTION))
    yield from finishing_work(window)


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
    yield from resize(FULL_HD)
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
    print(f"Key to frame in their list: {percentile_99(times):.2f} of a frame")


CASES = (
    Case("Program: code", opening="return", setting_up=dropping_the_listing),
    Case("Program: tree", opening="return tab", setting_up=dropping_the_listing),
    Case("Program: board", opening="return tab tab", setting_up=dropping_the_listing),
    Case("Program: lines", opening="return i", setting_up=dropping_the_listing),
)
PARTS = {"saved": partial(run, saving_a_file), "class": partial(run, marking_a_class)}
