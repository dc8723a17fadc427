"""The processor's time when the window is left alone, and its memory while it plays."""

import sys
import time

from benchmarks.window.loop import FRAME, Frames, finishing_work, in_real_time
from hetmany.actions import Tick
from hetmany.ui.app import App
from hetmany.ui.bindings import Do
from hetmany.ui.views.jobs import settled
from hetmany.window.window import Window

IDLE_SECONDS = 5
STEPS_PLAYED = 1_000_000


def idling(window: Window) -> Frames:
    yield from finishing_work(window)
    end = time.perf_counter() + IDLE_SECONDS
    worked = time.process_time()
    yield from in_real_time(lambda: time.perf_counter() >= end)
    print(f"Left alone: {(time.process_time() - worked) / IDLE_SECONDS:.1%} of a core")


def memory_while_playing(n: int) -> None:
    """Python's own allocations, at the fastest pace, with a scene laid out in every 20th frame."""
    app = App.fresh(n)
    readings = []
    for _faster in range(20):
        app = app.press(Do.FASTER)
    for fifth in range(1, 6):
        frames = 0
        while app.search.step.number < fifth * STEPS_PLAYED // 5:
            app = settled(app.handle(Tick(FRAME)) if app.is_moving() else app.press(Do.PLAY))
            frames += 1
            if frames % 20 == 0:
                app.scene((1000, 620))
        readings.append(sys.getallocatedblocks())
    ratios = ", ".join(f"{reading / readings[0]:.2f}" for reading in readings)
    print(f"Memory blocks held after each fifth of a million played steps, N = {n}: {ratios}")


def memory() -> None:
    memory_while_playing(11)
    memory_while_playing(32)
