"""Which full boards did a program take for solutions?

Going on from an attack is no fault in a program that checks the whole board at the end. Only what
it prints, or puts aside, tells such a program from one whose check has a hole.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hetmany.replay.finding.reading import Cells
from hetmany.replay.finding.search import Search
from hetmany.replay.judging.printed import denies, empty_boards, normal, numbers_in, positions_in
from hetmany.replay.record import Report
from solver.board import attacks

LAST_LINES = 4  # of the output, in which a program sums up

Boards = dict[Cells, Report]  # each position that a statement printed, and when it first did
Statements = dict[tuple[object, ...], Boards]


class Claim(NamedTuple):
    """A position that the program offered as a solution."""

    node: int
    line: int


class Evidence(NamedTuple):
    """What the output says about one search."""

    shows_solutions: bool  # some statement printed solutions and nothing else
    marks_solutions: bool  # some statement ran at every solution and at no other time
    printed_wrong: Claim | None  # a wrong board that the search reached, and that was printed
    marked_wrong: Claim | None  # one that was treated like a solution, in words we can't read
    marks_every_board: bool  # and so was every other full board
    misprint: Report | None  # a board was printed that the search never had
    denial: Report | None  # "no solution"
    totals: dict[int, Report]  # the numbers in its last lines


def evidence_of(search: Search, reports: Sequence[Report]) -> Evidence:
    moments: defaultdict[tuple[int, int], set[int]] = defaultdict(set)
    for clock, line, caller, _ in reports:
        moments[line, caller].add(search.node_after(search.moves_by(clock)))
    solutions = set(search.solutions())
    shown = _shown_by_statement(search, reports)
    traces = {place for place, nodes in moments.items() if _is_trace(search, nodes)}
    results = sorted((boards for key, boards in shown.items() if key[:2] not in traces), key=len)
    texts = [report for report in reports if report.text and report.text.strip()]
    last = texts[-LAST_LINES:]
    return Evidence(
        shows_solutions=any(all(_solves(cells, search.n) for cells in b) for b in shown.values()),
        marks_solutions=bool(solutions) and solutions in moments.values(),
        printed_wrong=next(_printed_wrong(search, results), None),
        marked_wrong=_marked_wrong(search, moments),
        marks_every_board=set(search.full) in moments.values(),
        misprint=next(_misprints(search, [r for r in texts if r[1:3] not in traces], shown), None),
        denial=next((report for report in last if _denies(report, texts, solutions)), None),
        totals={number: report for report in last for number in _totals(report, search.n)},
    )


def _shown_by_statement(search: Search, reports: Sequence[Report]) -> Statements:
    """print(p, "good" if ok else "bad") counts as two statements."""
    shown: defaultdict[tuple[object, ...], Boards] = defaultdict(dict)
    for report, cells in positions_in(reports, search.n):
        words = (report.text or "").replace(",", " ").split()
        wording = [word for word in words if len(word) > 1 and word.isalpha() and word != "H"]
        wording = [word for word in wording if len(set(word)) > 2 or len(word) < search.n]
        shown[(report.line, report.caller, *wording)].setdefault(cells, report)
    return shown


def _solves(cells: Cells, n: int) -> bool:
    return max(map(max, cells)) < n and not any(attacks(cells))


def _is_trace(search: Search, nodes: set[int]) -> bool:
    """A statement that prints the board as it grows shows the work, not the results."""
    return len({search.depth[node] for node in nodes}) > 2


def _denies(report: Report, texts: list[Report], solutions: set[int]) -> bool:
    """In words, or by a count of 0 after a search for all solutions."""
    is_count = len(texts) <= 2 and len(solutions) > 1
    return denies(report.text or "") or (is_count and numbers_in(report.text or "")[-1:] == [0])


def _totals(report: Report, n: int) -> list[int]:
    numbers = numbers_in(re.sub(r"\[[^\[\]]*,[^\[\]]*\]", "", report.text or ""))  # not in a list
    return numbers if len(numbers) < max(n, 4) else []


def _views(cells: Cells) -> Iterator[Cells]:
    """A position as it might be printed: as it is, by columns, or with row 1 at the bottom."""
    for view in (cells, [(column, row) for row, column in cells]):
        yield normal(view)
        yield normal([(-row, column) for row, column in view])


def _printed_wrong(search: Search, results: list[Boards]) -> Iterator[Claim]:
    wrong = [boards for boards in results if not all(_solves(cells, search.n) for cells in boards)]
    if not wrong or not search.full:
        return
    for boards in wrong:
        # A statement that prints every attempt until the right one is a trace as well.
        if len(boards) >= len(search.full) > 1 and search.solutions() == search.full[-1:]:
            continue
        suspects = [cells for cells in boards if not _solves(cells, search.n)][:20]
        for cells in suspects:
            report = boards[cells]
            for view in _views(cells):
                node = _node_of(search, view, search.moves_by(report.clock))
                if node and not _is_heading(report, cells, search, node):
                    yield Claim(node, report.line)


def _node_of(search: Search, cells: Cells, moves: int) -> int | None:
    """The full board that looks like this: the one standing after `moves`, or an earlier one."""
    standing = search.node_after(moves)
    if search.depth[standing] == search.n and normal(search.queens(standing)) == cells:
        return standing
    for shift in range(1, search.n + 1 - max(column for _, column in cells)):
        left = {(row + 1, column + shift) for row, column in cells}
        node: int | None = 0
        while left and node is not None:
            children = search.children.get(node, {})
            square = next((square for square in children if square in left), None)
            node = children[square] if square else None
            left -= {square}
        if node:
            return node
    return None


def _is_heading(report: Report, cells: Cells, search: Search, node: int) -> bool:
    """Is it only the 1 2 3 4 above a picture?"""
    counts_up = all(row == column for row, column in cells) and "," not in (report.text or "")
    return counts_up and search.node_after(search.moves_by(report.clock)) != node


def _marked_wrong(search: Search, moments: dict[tuple[int, int], set[int]]) -> Claim | None:
    solutions = set(search.solutions())
    for (line, _), nodes in sorted(moments.items(), key=lambda item: len(item[1])):
        at_full_boards = all(search.depth[node] == search.n for node in nodes)
        if at_full_boards and len(nodes) > 1 and nodes > solutions:
            return Claim(min(nodes - solutions), line)
    return None


def _misprints(search: Search, texts: list[Report], shown: Statements) -> Iterator[Report]:
    """Where a solution was found, and yet the only boards printed are wiped or left over."""
    solutions, n = search.solutions(), search.n
    boards = {cells: report for boards in shown.values() for cells, report in boards.items()}
    if not solutions or any(_solves(cells, n) for cells in boards):
        return
    found_at = search.clocks[search.placed_at[solutions[0]] - 1]
    yield from empty_boards([report for report in texts if report.clock > found_at], n)
    left_over = normal(search.queens(len(search.parent) - 1))
    for cells, report in boards.items():
        if report.clock >= search.clocks[-1] and normal(cells[: len(left_over)]) == left_over:
            yield report
