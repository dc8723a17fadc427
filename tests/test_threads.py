import gc
import threading
import time
from functools import partial

import pytest

from hetmany.common.threads import Dropped, in_thread, in_threads, stop_if_dropped
from hetmany.homework.program.syntax import parsed
from solver.work import Progress, finish, results


def test_as_many_calls_run_at_once_as_may_and_each_result_has_its_place():
    together, threads = threading.Barrier(3, timeout=30), set()

    def square(number):
        threads.add(threading.get_ident())
        together.wait()
        return number**2

    found = results(in_threads([partial(square, number) for number in range(9)], 3))
    assert sorted(found) == [(number, number**2) for number in range(9)]
    assert len(threads) == 3


def test_closing_stops_the_running_calls_and_starts_no_more():
    started, stopped = [], threading.Semaphore(0)

    def endless():
        started.append(True)
        with pytest.raises(Dropped):
            while True:
                stop_if_dropped()
        stopped.release()

    stream = in_threads([endless] * 5, 2)
    while len(started) < 2:
        assert next(stream) == Progress(0, 5)
    stream.close()
    assert (stopped.acquire(timeout=30), stopped.acquire(timeout=30)) == (True, True)
    assert len(started) == 2


def test_an_error_comes_out_of_the_thread():
    with pytest.raises(IndexError):
        finish(in_thread([].pop))


def test_programs_are_parsed_side_by_side():
    def hand_over(_phase, _details):  # as any finalizer may, in the middle of making a tree
        time.sleep(0.0001)

    def statements(depth):
        return statements(depth - 1) if depth else len(parsed("x = [[1]]\n" * 2000).body)

    thresholds = gc.get_threshold()
    gc.set_threshold(700)  # at the suite's own, nothing is collected during a parse
    gc.callbacks.append(hand_over)
    try:
        found = list(results(in_threads([partial(statements, depth) for depth in range(4)], 4)))
    finally:
        gc.callbacks.remove(hand_over)
        gc.set_threshold(*thresholds)
    assert sorted(found) == [(place, 2000) for place in range(4)]
