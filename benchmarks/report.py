"""Time `run --report` beside running the same programs plainly: python -m benchmarks.report

The class is thirty pupils' folders, each with the textbook listing for N = 8. Times are by the
clock, since a report uses every core. The two take turns, and the medians are compared.
"""

import json
import os
import platform
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from hetmany.common.threads import usable_cores

ROOT = Path(__file__).resolve().parents[1]
LISTING = ROOT / "hetmany" / "textbook" / "first_solution.py"
PUPILS = 30
ROUNDS = 5


def main() -> None:
    print(f"Python {platform.python_version()}, {platform.system()}, cores: {usable_cores()}")
    with TemporaryDirectory() as name:
        folder = Path(name)
        programs = [hand_in(folder, number) for number in range(PUPILS)]
        jobs: dict[str, Callable[[], None]] = {
            "plain Python, in turn": lambda: run_plainly(programs),
            "run --report": lambda: report(folder),
        }
        report(folder)  # so that the bytecode is cached
        rounds = [[seconds(job) for job in jobs.values()] for _round in range(ROUNDS)]
    medians = [median(times) for times in zip(*rounds, strict=True)]
    for label, time in zip(jobs, medians, strict=True):
        print(f"{label:24}{time:6.2f} s{time / medians[0]:6.1f} times")
    with TemporaryDirectory() as name:
        for number in range(10 * PUPILS):
            hand_in(Path(name), number)
        ratio = seconds(lambda: report(Path(name))) / medians[1]
    print(f"Ten times the pupils take {ratio:.1f} times as long.")


def hand_in(folder: Path, number: int) -> Path:
    path = folder / f"pupil {number}" / "hetmany.py"
    path.parent.mkdir()
    path.write_bytes(LISTING.read_bytes() + f"# pupil {number}\n".encode())
    return path


def run_plainly(programs: list[Path]) -> None:
    for path in programs:
        python(str(path))


def report(folder: Path) -> None:
    lines = python("-m", "hetmany", "run", "--report", "--json", str(folder)).splitlines()
    verdicts = [(row["fault"], row["certain"]) for row in map(json.loads, lines)]
    if verdicts != [(None, True)] * len(list(folder.iterdir())):
        sys.exit("Not every program was passed, so the time would mean nothing.")


def python(*arguments: str) -> bytes:
    caching = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=ROOT, env=caching, capture_output=True, check=True).stdout


def seconds(job: Callable[[], None]) -> float:
    start = perf_counter()
    job()
    return perf_counter() - start


if __name__ == "__main__":
    main()
