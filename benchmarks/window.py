"""How quickly the window answers, and what it uses: python -m benchmarks.window

It runs the real script under the real Pygame Zero loop, on SDL's dummy screen unless
SDL_VIDEODRIVER names another. docs/performance.md explains the figures.
"""

import os
import statistics
import sys
import time
from collections.abc import Iterator

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")

import pygame

from hetmany.actions import Do, Tick
from hetmany.app import App
from hetmany.views.jobs import settled
from hetmany.window.launch import open_window
from solver.fast.landmarks import LANDMARKS

FRAME = 1 / 60
PRESSES = 200
IDLE_SECONDS = 5
STEPS_PLAYED = 1_000_000
Scenario = Iterator[None]  # each yield lets the loop handle its events and draw one frame


def run(scenario: Scenario, n: int, step: int) -> None:
    """The loop waits on its clock once a frame, so a clock of ours can steer it."""

    class Clock:
        def tick(self, _rate: int) -> int:
            if next(scenario, "over") == "over":
                pygame.event.post(pygame.event.Event(pygame.QUIT))
            return round(1000 * FRAME)

    real_clock = pygame.time.Clock
    vars(pygame.time)["Clock"] = Clock
    try:
        open_window(n, step)
    finally:
        vars(pygame.time)["Clock"] = real_clock


def tap(key: int) -> None:
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.event.Event(kind, key=key, mod=0, unicode=""))


def key_presses(n: int, size: tuple[int, int]) -> Scenario:
    yield
    pygame.display.set_mode(size, pygame.RESIZABLE)
    yield from [None] * 300  # the opening jump and the timeline's look ahead
    for panel in ("code", "tree", "board"):
        times = []
        for _press in range(PRESSES):
            began = time.perf_counter()
            tap(pygame.K_RIGHT)
            yield
            times.append((time.perf_counter() - began) / FRAME)
        median, slow = statistics.median(times), statistics.quantiles(times, n=100)[98]
        print(f"| {n} | {size[0]} × {size[1]} | {panel} | {median:.2f} | {slow:.2f} |")
        tap(pygame.K_TAB)
        yield


def longest_jump(clock: pygame.time.Clock) -> Scenario:
    """The jump is over when the frames go back to idling."""
    yield from [None] * 300
    LANDMARKS.clear()
    tap(pygame.K_SPACE)
    frames: list[float] = []
    while len(frames) < 5 or frames[-1] > FRAME / 10:
        clock.tick(60)
        began = time.perf_counter()
        yield
        frames.append(time.perf_counter() - began)
    seconds = sum(max(frame, FRAME) for frame in frames)
    print(f"Space at N = 32: {seconds:.1f} s, longest frame {1000 * max(frames):.0f} ms")


def idling(clock: pygame.time.Clock) -> Scenario:
    yield from [None] * 10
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


def main() -> None:
    print("From key press to finished frame, as a share of one 60 Hz frame:")
    print("| N | window | panel | median | 99th percentile |\n|---|---|---|---|---|")
    for n, step in ((8, 100), (32, 3_000_000)):
        for size in ((1000, 620), (1920, 1080)):
            run(key_presses(n, size), n, step)
    run(longest_jump(pygame.time.Clock()), 32, 0)
    run(idling(pygame.time.Clock()), 8, 0)
    memory_while_playing(11)
    memory_while_playing(32)


if __name__ == "__main__":
    main()
