"""Measure the engine beside its rivals and against its targets: python -m benchmarks.solver

Times are CPU seconds on one core, imports excluded. docs/performance.md has the method.
"""

import os

# Before NumPy loads: its idle threads would be counted as our CPU time.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import platform
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from itertools import islice
from pathlib import Path
from random import Random
from statistics import mean
from time import perf_counter, process_time

import numpy as np

import solver
from benchmarks import rivals
from solver import finish
from solver.fast.bitboard import bitboard_for
from solver.fast.landmarks import LANDMARKS

Job = Callable[[], object]

ENOUGH = 2  # seconds of repeats, so that a short job meets the same noise as a long one
ROUNDS = 4
LONG_RACE = 30  # seconds, after which a rival gets no further round
PEAK_MEMORY = """
import resource, sys, solver
solver.finish(solver.count_solutions(16))
unit = 1 if sys.platform == "darwin" else 1024
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit)
"""


def main() -> None:
    print(f"Python {platform.python_version()}, NumPy {np.__version__}, {platform.system()}")
    memory()  # first, because a child process inherits its parent's peak
    for module in ("solver.fast.frontier", "solver.fast.filling"):
        import_module(module)
    first_solution()
    slowest_first_solution()
    counting()
    beside_cp_sat()
    responsiveness()


def engine_first(n: int) -> str:
    return str(list(finish(solver.next_solution(solver.start(n))).columns))


def engine_count(n: int) -> int:
    return finish(solver.count_solutions(n))


def memory() -> None:
    print("\nCount all, N = 16")
    if sys.platform == "win32":
        print("  peak memory is not measured on Windows")
        return
    root = Path(__file__).parent.parent
    peak = int(subprocess.check_output([sys.executable, "-c", PEAK_MEMORY], cwd=root)) / 1e6
    print(f"  peak memory of the whole process: {peak:.0f} MB{verdict('under 100', peak < 100)}")
    print(f"  engine {timed(partial(engine_count, 16))[0]:.2f} s")


def first_solution() -> None:
    print("\nFirst solution, N = 28 (only the engine keeps the counters)")
    race("textbook", partial(rivals.textbook_first, 28), partial(engine_first, 28), 200)
    race("bit masks", partial(rivals.masks_first, 28), partial(engine_first, 28))


def slowest_first_solution() -> None:
    times = {n: timed(partial(engine_first, n), 0)[0] for n in range(1, solver.MAX_N + 1)}
    n = max(times, key=times.__getitem__)
    print(f"\nFirst solution: the engine at its slowest N, {n}, and the textbook at N = 24")
    engine, textbook = partial(engine_first, n), partial(rivals.textbook_first, 24)
    rounds = [(timed(textbook)[0], timed(engine)[0]) for _ in range(2 * ROUNDS)]
    theirs, ours = map(mean, zip(*rounds, strict=True))
    report("textbook", theirs, ours, 1)


def counting() -> None:
    print("\nCount all, N = 14")
    race("textbook", partial(rivals.textbook_count, 14), partial(engine_count, 14), 400, 1000)
    race("bit masks", partial(rivals.masks_count, 14), partial(engine_count, 14))


def beside_cp_sat() -> None:
    try:
        import_module("ortools.sat.python.cp_model")
    except ImportError:
        print("\nOR-Tools is missing, so CP-SAT was not measured. To add it:")
        print("  python -m pip install -r benchmarks/requirements.txt")
        return
    print("\nCount all, N = 11")
    race("CP-SAT", partial(rivals.cp_sat, 11, count_all=True), partial(engine_count, 11))
    print("\nN = 28: any solution by CP-SAT, the first with its counters by the engine")
    theirs = timed(partial(rivals.cp_sat, 28, count_all=False))[0]
    report("CP-SAT", theirs, timed(partial(engine_first, 28))[0])


def responsiveness() -> None:
    print("\nSlices of long work, in ms by the clock")
    works: dict[str, Iterator[object]] = {
        "first solution, N = 32": solver.next_solution(solver.start(32)),
        "count all, N = 20": solver.count_solutions(20),
        "list, N = 32": solver.solutions(32),
        "count completions, N = 32": solver.count_completions(32, [(16, 16)]),
    }
    for name, work in works.items():
        spread(name, list(gaps(islice(work, 300))))
    print("\nGo to a random step before the first solution, once that is known, in ms by the clock")
    for n in (8, 32):
        last = finish(solver.next_solution(solver.start(n)))
        numbers = Random(0).choices(range(last.number), k=100)
        spread(f"N = {n}", list(gaps(finish(solver.go_to(last, number)) for number in numbers)))


def timed(job: Job, at_least: float = ENOUGH) -> tuple[float, object]:
    """The mean time of a job and its result. No run profits from what an earlier one kept."""
    runs, began = 0, process_time()
    while not runs or process_time() - began < at_least:
        LANDMARKS.clear()
        bitboard_for.cache_clear()
        result = job()
        runs += 1
    return (process_time() - began) / runs, result


def race(name: str, rival: Job, engine: Job, *targets: int) -> None:
    """The two take turns, the engine first and last, so that both meet the same machine."""
    seconds, answer = timed(engine)
    ours, theirs = [seconds], list[float]()
    while not theirs or (len(theirs) < ROUNDS and sum(theirs) < LONG_RACE):
        seconds, their_answer = timed(rival)
        if their_answer != answer:
            sys.exit(f"The answers differ: {answer} from the engine, {their_answer} from {name}")
        theirs.append(seconds)
        ours.append(timed(engine)[0])
    report(name, mean(theirs), mean(ours), *targets)


def report(name: str, theirs: float, ours: float, *targets: int) -> None:
    ratio = theirs / ours
    verdicts = "".join(verdict(str(target), ratio >= target) for target in targets)
    print(f"  {name:9} {theirs:7.3f} s   engine {ours:.4f} s   ratio {ratio:7.2f}{verdicts}")


def verdict(target: str, met: bool) -> str:
    return f"   [target {target}: {'met' if met else 'NOT MET'}]"


def gaps(items: Iterator[object]) -> Iterator[float]:
    """How long each item took to come."""
    last = perf_counter()
    for _ in items:
        yield perf_counter() - last
        last = perf_counter()


def spread(name: str, seconds: list[float]) -> None:
    print(f"  {name:26} mean {1000 * mean(seconds):5.1f}   longest {1000 * max(seconds):5.1f}")


if __name__ == "__main__":
    main()
