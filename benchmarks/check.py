"""Time `check` on a large class: python -m benchmarks.check [OTHER_CHECKOUT]

Each kind of input is timed at two sizes, ten times apart. With another checkout, such as a release
made by `git worktree add`, the larger is also timed there.
"""

import random
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
ANSWERS = 99_990  # with a header, just within the limit of lines
PATIENCE = 120  # seconds
# The processor's time and the peak of memory are printed last.
# The `resource` module is not on Windows.
CHECK = """
import resource, sys
from hetmany.cli import main
try:
    main(["check", sys.argv[1], "--json"])
finally:
    used = resource.getrusage(resource.RUSAGE_SELF)
    print(used.ru_utime + used.ru_stime, used.ru_maxrss, file=sys.stderr)
"""


def answers(count: int) -> list[list[int]]:
    chance = random.Random(1)
    return [chance.sample(range(1, 9), 8) for _pupil in range(count)]


INPUTS: dict[str, Callable[[int], str]] = {
    "a class list": lambda count: "".join(
        f"Pupil {i}: {x}\n" for i, x in enumerate(answers(count))
    ),
    "a table": lambda count: (
        "Name;Answer;Points\n"
        + "".join(f"Pupil {i};{x};{i % 6}\n" for i, x in enumerate(answers(count)))
    ),
    "prose on one line": lambda count: "eight queens stand on a board, " * (10 * count),
}


def timed(checkout: Path, file: Path) -> tuple[float, float]:
    """Seconds of the processor's time, and the peak of memory: megabytes, on Linux."""
    try:
        result = subprocess.run(
            [sys.executable, "-c", CHECK, str(file)],
            cwd=checkout,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            timeout=PATIENCE,
        )
    except subprocess.TimeoutExpired:
        return PATIENCE, 0
    seconds, kilobytes = result.stderr.split()[-2:]
    return float(seconds), int(kilobytes) / 1000


def main() -> None:
    with TemporaryDirectory() as folder:
        file = Path(folder, "class.txt")
        for name, text in INPUTS.items():
            file.write_text(text(ANSWERS // 10))
            small, small_memory = timed(ROOT, file)
            file.write_text(text(ANSWERS))
            large, memory = timed(ROOT, file)
            print(f"{name}: {large:.1f} s and {memory:.0f} MB; ten times the input takes", end=" ")
            print(f"{large / small:.1f} times the time and {memory / small_memory:.1f} the memory")
            for other in sys.argv[1:]:
                seconds, _memory = timed(Path(other), file)
                print(f"  {large / seconds:.2f} times the time of {other}")


if __name__ == "__main__":
    main()
