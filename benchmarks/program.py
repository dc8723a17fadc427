"""The Program tab's part of `python -m benchmarks.window`: its keys, and a saved file."""

import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.report import HOMEWORK, run_plainly, seconds
from benchmarks.verdicts.judging import checks_of
from benchmarks.verdicts.pictures import Made, first_frame, hand_in
from benchmarks.window.keys import Case
from benchmarks.window.loop import Frames, finishing_work, in_real_time, run, tap
from hetmany.actions import PROGRAM
from hetmany.homework.steps import LESSON
from hetmany.textbook import FIRST_SOLUTION
from hetmany.window.window import Window

PICTURE = """
WIDTH = HEIGHT = 50 * N
def draw():
    screen.fill("white")
    for p in range(0, WIDTH, 50):
        screen.draw.line((p, 0), (p, HEIGHT), "black")
        screen.draw.line((0, p), (WIDTH, p), "black")
    for k in range(1, N + 1):
        Actor("queen", (50 * k - 25, 50 * x[k] - 25)).draw()
"""

Arrival = Callable[[Window, int], bool]


def dropping_the_listing(window: Window) -> Frames:
    window.drop_file(str(FIRST_SOLUTION))
    yield from finishing_work(window)


def program_tab(window: Window) -> Any:
    return window.app.views[PROGRAM]


def saving_a_file(window: Window) -> Frames:
    right = HOMEWORK
    wrong = right.replace("range(1, N + 1)", "range(1, N)")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "moje.py")
        file.write_text(right, "utf-8")
        window.drop_file(str(file))
        yield
        tap("return")
        yield from in_real_time(lambda: is_done(window, 0))
        yield from timing_saves(window, file, right, is_checked, "its checks, right")
        yield from timing_saves(window, file, wrong, is_done, "its cause, wrong")


def judging_a_picture() -> None:
    """Against the time that Pygame Zero takes to reach the script's own first frame."""
    script = Made(HOMEWORK.replace("int(input())", "8") + PICTURE, cell=50, edge=0)
    with tempfile.TemporaryDirectory() as folder:
        file = hand_in(Path(folder), script)
        ratios = [
            seconds(partial(checks_of, file, LESSON)) / seconds(partial(first_frame, file))
            for _round in range(9)
        ]
    print(f"A Pygame Zero script to its checks: {statistics.median(ratios):.1f} first frames")


def timing_saves(window: Window, file: Path, text: str, has_arrived: Arrival, what: str) -> Frames:
    ratios = []
    for _round in range(9):
        earlier = program_tab(window).shown.round
        began = time.perf_counter()
        file.write_text(text, "utf-8")
        yield from in_real_time(partial(has_arrived, window, earlier))
        waited = time.perf_counter() - began
        yield from in_real_time(partial(is_done, window, earlier))
        ratios.append(waited / seconds(partial(run_plainly, [file])))
    print(f"A saved file to {what}: {statistics.median(ratios):.1f} plain runs")


def is_checked(window: Window, earlier_round: int) -> bool:
    work = program_tab(window).shown
    return bool(work.round > earlier_round and work.checked)


def is_done(window: Window, earlier_round: int) -> bool:
    return is_checked(window, earlier_round) and not program_tab(window).shown.is_running


CASES = (
    Case("Program: code", opening="return", setting_up=dropping_the_listing),
    Case("Program: tree", opening="return tab", setting_up=dropping_the_listing),
    Case("Program: board", opening="return tab tab", setting_up=dropping_the_listing),
    Case("Program: lines", opening="return i", setting_up=dropping_the_listing),
)
PARTS: dict[str, Callable[[], object]] = {
    "saved": partial(run, saving_a_file),
    "picture": judging_a_picture,
}
