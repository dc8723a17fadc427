"""Time `run --report` beside running the same programs plainly: python -m benchmarks.report

The class is thirty pupils' folders, each with the lesson's program, which reads N. It is marked
against the guide's homework. Times are by the clock, since a report uses every core. The two take
turns, and the medians are compared.
"""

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
from hetmany.textbook import BY_COLUMNS
from hetmany.textbook.listing import plain_source

ROOT = Path(__file__).resolve().parents[1]
HOMEWORK = plain_source(BY_COLUMNS).replace("N = 8", "N = int(input())")
GUIDES = "--task", "one", "--require", "input,none,backtracking,functions"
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
    path.write_text(f"{HOMEWORK}\n# pupil {number}\n", "utf-8")
    return path


def run_plainly(programs: list[Path]) -> None:
    for path in programs:
        python(str(path))


def report(folder: Path) -> None:
    rows = python("-m", "hetmany", "run", "--report", *GUIDES, "--lang", "en", str(folder))
    if rows.count(b"no fault") != len(list(folder.iterdir())):
        sys.exit("Not every program was passed, so the time would mean nothing.")


def python(*arguments: str) -> bytes:
    caching = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
    command = [sys.executable, *arguments]
    done = subprocess.run(
        command, cwd=ROOT, env=caching, input=b"8\n", capture_output=True, check=True
    )
    return done.stdout


def seconds(job: Callable[[], object]) -> float:
    start = perf_counter()
    job()
    return perf_counter() - start


if __name__ == "__main__":
    main()
