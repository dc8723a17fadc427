"""Makes the programs, examines them, and prints the figures and each miss."""

import ast
import re
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

from benchmarks.verdicts.judging import verdict_on
from benchmarks.verdicts.mistakes import mistakes
from benchmarks.verdicts.rewrites import REWRITES, restyled
from benchmarks.verdicts.truth import (
    Truth,
    drawings_in,
    lists_in,
    plain_output,
    task_of,
    truth_for,
    truth_of,
)
from hetmany.homework.assignment import Assignment, Task
from hetmany.homework.results import Outcome, Verdict

CORPUS = Path(__file__).resolve().parents[2] / "tests" / "data" / "programs"


class Made(NamedTuple):
    how: str
    text: str
    truth: Truth
    broken_line: int | None = None
    task: str | None = None


class Measured(NamedTuple):
    made: Made
    verdict: Verdict
    seconds: float

    @property
    def is_passed(self) -> bool:
        return self.verdict.outcome is Outcome.RIGHT

    @property
    def is_accused(self) -> bool:
        return bool(self.verdict.fault)

    @property
    def causes(self) -> list[int]:
        fault = self.verdict.fault
        return [cause.line for cause in fault.cause] if fault else []


def programs(seed: int, folder: Path, with_task: bool) -> Iterator[Made]:
    """Without end. Two in three get a mistake."""
    chance, file = Random(seed), folder / "plain.py"
    labels = {
        path: path.read_text("utf-8").partition("\n")[0] for path in sorted(CORPUS.glob("*.py"))
    }
    sizes = {path: re.match(r"# right n=([4-8])\b", label) for path, label in labels.items()}
    right = [(path, int(size[1])) for path, size in sizes.items() if size]

    def output_of(text: str) -> str | None:
        file.write_text(text, "utf-8")
        return plain_output(file)

    while True:
        path, n = chance.choice(right)
        text = ast.unparse(ast.parse(path.read_bytes()))
        if "random" in text or "input(" in text or not (output := output_of(text)):
            continue
        task = task_of(output, n) if with_task else None
        if with_task and not task:
            continue
        if chance.random() < 2 / 3:
            if truth_of(output, n) is Truth.RIGHT and (slips := list(mistakes(text))):
                kind, line, broken = chance.choice(slips)
                output = output_of(broken)
                truth = truth_for(task, output, n) if task else truth_of(output, n)
                yield Made(f"{path.stem}, {kind}", broken, truth, line, task)
            continue
        ways = chance.sample(REWRITES, chance.randint(1, 2))
        lists = None if drawings_in(output, n) else lists_in(output)
        is_listed = lists and len(lists[0]) == n and truth_of(output, n) is Truth.RIGHT
        for way in ([restyled] if is_listed and output[0] in "[(" else []) + ways:
            text = way(text, chance)
        if output_of(text):
            yield Made(f"{path.stem}, rewritten", text, Truth.RIGHT, task=task)


def measure(seed: int, count: int, with_task: bool = False) -> list[Measured]:
    with TemporaryDirectory() as name, ThreadPoolExecutor(2) as pool:
        made = list(islice(programs(seed, Path(name), with_task), count))
        return list(pool.map(_measured, made, (Path(name, f"{i}.py") for i in range(count))))


def _measured(made: Made, file: Path) -> Measured:
    start = perf_counter()
    verdict, evidence = verdict_on(made.text, Assignment(Task(made.task) if made.task else None))
    seconds = perf_counter() - start
    n = verdict.overall.n
    if made.broken_line and n and (other := evidence.at(n)):  # it was right by luck
        file.write_text(other.text, "utf-8")
        output = plain_output(file)
        truth = truth_for(made.task, output, n) if made.task else truth_of(output, n)
        made = made._replace(truth=truth)
    return Measured(made, verdict, seconds)


def _share(what: str, part: Sequence[Measured], whole: Sequence[Measured]) -> None:
    print(f"{what}: {len(part)} of {len(whole)} ({len(part) / max(1, len(whole)):.1%})")


def main(seed: int = 1, count: int = 600, *, with_task: bool = False) -> None:
    measured = measure(seed, count, with_task)
    right = [each for each in measured if each.made.truth is Truth.RIGHT]
    wrong = [each for each in measured if each.made.truth is Truth.WRONG]
    caught = [each for each in wrong if each.is_accused]
    named = [each for each in caught if each.made.broken_line in each.causes]
    for each in measured:
        if (each in right and not each.is_passed) or (each in wrong and each not in named):
            made, verdict = each.made, each.verdict.message
            print(
                f"{made.truth.value}: {made.how}, line {made.broken_line} {each.causes}: {verdict}"
            )
    print(
        f"\nLeft out, with no truth: {len(measured) - len(right) - len(wrong)} of {len(measured)}"
    )
    _share("Right programs accused", [each for each in right if each.is_accused], right)
    _share("Wrong results passed as certain", [each for each in wrong if each.is_passed], wrong)
    _share("Right programs passed", [each for each in right if each.is_passed], right)
    _share("Wrong programs caught", caught, wrong)
    _share("Of those, the broken line is in the cause", named, caught)
    _share(
        "Of those, it comes first", [e for e in named if e.causes[0] == e.made.broken_line], named
    )
    print(f"Median time for a verdict with its cause: {median(e.seconds for e in caught):.2f} s")


if __name__ == "__main__":
    main(*map(int, filter(str.isdecimal, sys.argv[1:])), with_task="--task" in sys.argv)
