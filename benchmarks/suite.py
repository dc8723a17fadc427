"""Time the tests against another checkout's: python -m benchmarks.suite OTHER_CHECKOUT

Each runs as its own settings say, in this environment, so installing is left out.
"""

import subprocess
import sys
from pathlib import Path
from time import perf_counter

ROOT = Path(__file__).resolve().parents[1]


def timed(checkout: Path) -> float:
    start = perf_counter()
    subprocess.run([sys.executable, "-m", "pytest", "--quiet"], cwd=checkout, check=True)
    return perf_counter() - start


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    other = Path(sys.argv[1])
    print(f"The tests take {timed(ROOT) / timed(other):.2f} times as long as those of {other}")


if __name__ == "__main__":
    main()
