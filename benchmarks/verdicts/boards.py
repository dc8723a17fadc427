"""Text boards, right and broken: python -m benchmarks.verdicts.boards SEED COUNT

The truth comes from what plain Python prints, by a reader that knows which marks were used.
"""

import re
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.verdicts.judging import checks_of, is_false, print_score
from benchmarks.verdicts.truth import Truth, plain_output
from hetmany.homework.assignment import Assignment
from hetmany.homework.results import Outcome
from hetmany.textbook import BY_COLUMNS
from hetmany.textbook.listing import plain_source

BOARD = """
{title}
for w in range(1, N + 1):
    {label}
    for k in range(1, N + 1):
        if {test}:
            print({queen!r}, end={gap!r})
        else:
            print({empty!r}, end={gap!r})
    print()
"""
MARKS = (("H", "."), ("Q", "_"), ("♛", "·"), ("H", "-"), ("1", "0"), ("X", "."))
MISTAKES = (
    ("k in range(1, N + 1)", "k in range(1, N)"),
    ("k in range(1, N + 1)", "k in range(N)"),
    ("k in range(1, N + 1)", "k in range(N + 1)"),
    ("w in range(1, N + 1)", "w in range(1, N)"),
    ("w in range(1, N + 1)", "w in range(N)"),
    ("    print()", "print()"),
    ("    print()", "        print()"),
    (" == ", " != "),
    (" == ", " >= "),
    (" == ", " - 1 == "),
    (" == ", " == N + 1 - "),
    ("if x[w] ==", "if w =="),
    ("if x[", "if x[-"),
)


def made(chance: Random) -> tuple[str, str, str]:
    """A program, with its marks for a queen and for an empty square."""
    queen, empty = chance.choice(MARKS)
    board = BOARD.format(
        title=chance.choice(("", "print('Plansza:')", "print('-----[szachownica]-----')")),
        label=chance.choice(("", "", "print(f'W:{w} K:{x[w]}-> ', end='')"))
        if queen == "H"
        else "",
        test=chance.choice(("x[w] == k", "x[k] == w")),
        queen=queen,
        empty=empty,
        gap=chance.choice((" ", " ", "")),
    )
    if "W:" in board:
        board = board.replace("x[k] == w", "x[w] == k")
    if chance.random() < 0.6:
        board = board.replace(*chance.choice(MISTAKES), 1)
    search = plain_source(BY_COLUMNS).replace("N = 8", f"N = {chance.choice((6, 7, 8))}")
    return search + board, queen, empty


def truth_of(output: str | None, queen: str, empty: str) -> Truth:
    if output is None:
        return Truth.WRONG
    first, *rest = output.splitlines()
    listed = {(w, int(k)) for w, k in enumerate(re.findall(r"\d+", first), start=1)}
    rows = [re.sub(r"W:\d+ K:\d+->| ", "", line) for line in rest if "szach" not in line]
    rows = [row for row in rows if row and set(row) <= {queen, empty}]
    drawn = {
        (w, k) for w, row in enumerate(rows, 1) for k, mark in enumerate(row, 1) if mark == queen
    }
    is_square = [len(row) for row in rows] == [len(listed)] * len(listed)
    return (
        Truth.RIGHT if is_square and drawn in (listed, {s[::-1] for s in listed}) else Truth.WRONG
    )


def scored(program: tuple[str, str, str]) -> tuple[Truth, Outcome]:
    text, queen, empty = program
    with TemporaryDirectory() as folder:
        (file := Path(folder, "plain.py")).write_text(text, "utf-8")
        truth = truth_of(plain_output(file), queen, empty)
    verdict, _evidence = checks_of(text, Assignment())
    if is_false(truth, verdict.outcome):
        print(f"It is {truth.value}: {verdict.message}\n{text[text.index('else:') :]}")
    return truth, verdict.outcome


def main(seed: int = 1, count: int = 200) -> None:
    chance = Random(seed)
    with ThreadPoolExecutor(2) as pool:
        print_score("boards", pool.map(scored, [made(chance) for _program in range(count)]))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
