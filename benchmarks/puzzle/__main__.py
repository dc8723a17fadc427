"""The command line: a table of verdicts by rounds, and every arrangement that is judged wrongly."""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from random import Random

from benchmarks.puzzle.arrangements import every_order, every_readable, near_miss
from benchmarks.puzzle.judging import Kind, by_kinds, trials
from hetmany.ui.views.puzzle.rounds import ROUNDS, Pieces

NEAR_MISSES = 3000  # that are drawn for each round


def arrangements(number: int, lots: Random) -> Iterator[Pieces]:
    """Only the first two rounds are small enough to be gone through."""
    round = ROUNDS[number - 1]
    if number == 1:
        yield from every_order(round)
    if number == 2:
        yield from every_readable(round)
    yield from (near_miss(round, lots) for _each in range(NEAR_MISSES))


def wrong_verdicts(number: int, count: int, seed: int) -> int:
    """Print a round's row of the table, and return how many verdicts in it were wrong."""
    topic = ROUNDS[number - 1].topic
    lots = Random(f"{seed} {number}")
    known = by_kinds(topic, arrangements(number, lots))
    tried = Counter[Kind]()
    wrong = 0
    for trial in trials(topic, known, count, lots):
        tried[trial.kind] += 1
        if not trial.agrees:
            wrong += 1
            print(f"{trial.kind.value}, but: {trial.result.said.headline}", file=sys.stderr)
            print(*(piece.code for piece in trial.pieces), sep="\n", file=sys.stderr)
    cells = " | ".join(f"{tried[kind]} of {len(known[kind])}" for kind in Kind)
    print(f"| {number} | {cells} | {wrong} |", flush=True)
    return wrong


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("rounds", nargs="*", type=int, default=range(1, len(ROUNDS) + 1))
    parser.add_argument("--count", type=int, default=100, help="the most to judge of each kind")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    print(f"| round | {' | '.join(kind.value for kind in Kind)} | judged wrongly |")
    print("|---" * (len(Kind) + 2) + "|")
    wrong = sum(wrong_verdicts(number, asked.count, asked.seed) for number in asked.rounds)
    sys.exit(1 if wrong else 0)


if __name__ == "__main__":
    main()
