"""Did the board really hold what was printed? That is what confirms a variable as the board."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import islice

from hetmany.homework.judging.case import Case
from hetmany.homework.judging.output import Offered
from solver import Square

MOST_COMPARED = 5000  # full boards, besides the one that stands


def is_held(case: Case, offered: Offered) -> bool:
    """Is it the board's own list, printed as it stood, with or without its first item?"""
    numbers = tuple(map(int, re.findall(r"-?\d{1,9}", offered.text[:500])))
    if not case.board or len(numbers) < min(case.board.tree.n, 3) or "\n" in offered.text:
        return False
    changes = case.board.track.changes
    place = bisect_right(changes, offered.line.clock, key=lambda change: change.clock)
    held = tuple(changes[place - 1].contents) if place else ()
    return any(part and numbers[-len(part) :] == part for part in (held, held[1:]))


def node_of(case: Case, offered: Offered) -> int | None:
    """The full board of the search that looks like this one."""
    assert case.board
    tree = case.board.tree
    standing = tree.node_after(case.moves_by(offered.line))
    if is_held(case, offered) and tree.depth[standing] == tree.n:
        return standing
    queens = offered.position.queens if offered.position else ()
    nodes = (standing, *islice((i for i in tree.full if not tree.peaceful[i]), MOST_COMPARED))
    full = (node for node in nodes if tree.depth[node] == tree.n)
    return next((node for node in full if set(queens) in views(tree.queens(node), tree.n)), None)


def views(queens: Sequence[Square], n: int) -> Iterator[set[Square]]:
    """A position as it might be read back: by rows or columns, from the top or the bottom."""
    for view in (queens, [Square(column, row) for row, column in queens]):
        yield set(view)
        yield {Square(n + 1 - row, column) for row, column in view}
        yield {Square(row, column - 1) for row, column in view if column > 1}  # 0 taken for a blank
