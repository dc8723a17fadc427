"""The command line: which parts to measure."""

import argparse
import time
from collections.abc import Callable

from benchmarks import classroom, program
from benchmarks.window import cases, keys, resources, start
from benchmarks.window.loop import run


def main() -> None:
    parts: dict[str, Callable[[], object]] = {
        "start": lambda: start.starting(asked.cpu),
        "keys": lambda: keys.print_table(
            [case for case in (*cases.CASES, *program.CASES) if asked.only in case.name],
            time.process_time if asked.cpu else time.perf_counter,
        ),
        "jump": lambda: run(keys.longest_jump, n=32),
        **program.PARTS,
        **classroom.PARTS,
        "idle": lambda: run(resources.idling),
        "memory": resources.memory,
    }
    parser = argparse.ArgumentParser()
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; by default all")
    parser.add_argument("--cpu", action="store_true", help="CPU time, for a busy machine")
    parser.add_argument("--only", default="", help="only the keys' rows with this in their name")
    asked = parser.parse_args()
    for name in asked.parts or parts:
        parts[name]()


if __name__ == "__main__":
    main()
