"""A search as a tree of positions, and the moves that walk it.

node   a position, as a number: 0 is the empty board, and any other adds one queen to its parent
step   a node's number where its queen is placed, and minus that where she is taken off
"""

from array import array
from bisect import bisect_right
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from hetmany.homework.replay.finding.reading import Cells, Form, Numbering, Reading
from hetmany.homework.replay.lines import shared_start
from solver.board import Line, Square, lines_through


class Move(NamedTuple):
    """A queen is placed or taken off."""

    placed: bool
    square: Square
    line: int | None  # from 1; None where the program just leaves her behind
    queens: tuple[Square, ...]  # the board after the move, in the order of placing
    is_solution: bool


class Stray(NamedTuple):
    """A queen that the program put outside the board."""

    step: int
    line: int | None
    number: int  # her column, as the program counts


@cache
def all_squares(n: int) -> tuple[Square, ...]:
    return tuple(Square(row, column) for row in range(1, n + 1) for column in range(1, n + 1))


@cache
def line_bits(n: int) -> dict[Square, int]:
    """The four lines of each square, a bit for each line, so that a test is one `&`."""
    bits: dict[Line, int] = {}
    return {
        square: sum(bits.setdefault(line, 1 << len(bits)) for line in lines_through(square))
        for square in all_squares(n)
    }


class SearchTree:
    """Built once by `walk`, and only read after that. Flat lists keep a million moves small."""

    def __init__(self, numbering: Numbering, form: Form) -> None:
        self.numbering = numbering
        self.n = numbering.n
        self.form = form
        self.parent = [0]
        self.square = [Square(0, 0)]
        self.depth = [0]
        self.held = [0]  # the line bits that its queens take
        self.peaceful = [True]
        self.placed_at = [0]  # how many moves had been made when it first stood
        self.children: dict[int, dict[Square, int]] = {}
        self.steps: list[int] = []
        self.lines: list[int | None] = []
        self.clocks: list[int] = []
        self.path = [0]
        self.full: list[int] = []  # the nodes with n queens
        self.solutions: list[int] = []  # those of them with no attack
        self.depth_first = True  # no position came back after it was left
        self.stray: Stray | None = None
        self.cut_short = False

    def place(self, square: Square, clock: int, line: int | None) -> None:
        top, bits = self.path[-1], line_bits(self.n)[square]
        node = self.children.setdefault(top, {}).setdefault(square, len(self.parent))
        if node == len(self.parent):
            self.parent.append(top)
            self.square.append(square)
            self.depth.append(len(self.path))
            self.held.append(self.held[top] | bits)
            self.peaceful.append(self.peaceful[top] and not self.held[top] & bits)
            self.placed_at.append(len(self.steps) + 1)
            if len(self.path) == self.n:
                self.full.append(node)
                self.solutions += [node] * self.peaceful[node]
        elif node in self.children:
            self.depth_first = False
        self.path.append(node)
        self._note(node, clock, line)

    def take_off(self, clock: int, line: int | None) -> None:
        self._note(-self.path.pop(), clock, line)

    def clear_abandoned(self) -> None:
        """A search that ran out of squares ends on an empty board, whatever its list holds."""
        if self.path[-1] not in self.solutions[-1:]:
            while len(self.path) > 1:
                self.take_off(self.clocks[-1], None)

    def take_removals_from(self, twin: "SearchTree") -> None:
        """The twin made the same moves, and perhaps took some more queens off at the end."""
        for index, step in enumerate(twin.steps):
            if index == len(self.steps):
                self.take_off(self.clocks[-1], None)
            clock, earliest = twin.clocks[index], self.clocks[index - 1]
            latest = self.clocks[index + 1] if index + 1 < len(self.steps) else clock
            if step < 0 and self.lines[index] is None and earliest <= clock <= latest:
                self.clocks[index], self.lines[index] = clock, twin.lines[index]

    def _note(self, step: int, clock: int, line: int | None) -> None:
        self.steps.append(step)
        self.clocks.append(clock)
        self.lines.append(line)

    def queens(self, node: int) -> tuple[Square, ...]:
        queens = []
        while node:
            queens.append(self.square[node])
            node = self.parent[node]
        return tuple(reversed(queens))

    def moves_by(self, clock: int) -> int:
        return bisect_right(self.clocks, clock)

    def line_of(self, node: int) -> int:
        return self.lines[self.placed_at[node] - 1] or 1


def walk(search: Reading, numbering: Numbering, most: int, complete: bool = False) -> SearchTree:
    """The moves that lead from each snapshot to the next, up to `most` positions."""
    tree, (n, first_row, first_column) = SearchTree(numbering, search.form), numbering
    squares = {(w - 1 + first_row, k - 1 + first_column): Square(w, k) for w, k in all_squares(n)}
    before: Cells = ()
    for clock, line, cells, _ in search.snapshots:
        common = shared_start(before, cells)
        while len(tree.path) - 1 > common:
            tree.take_off(clock, line if len(cells) == common else None)
        for cell in cells[common:]:
            if cell not in squares:
                if len(tree.path) > n:  # it went on even from a full board
                    tree.children.setdefault(tree.path[-1], {})
                goes_on = cell != cells[-1] and search.form is not Form.WHOLE
                if goes_on and cell[1] >= first_column + n:
                    tree.stray = tree.stray or Stray(len(tree.steps), line, cell[1])
                break
            tree.place(squares[cell], clock, line)
        before = cells[: len(tree.path) - 1]
        if complete and len(before) == n - 1 and tree.peaceful[tree.path[-1]]:
            for square, bits in line_bits(n).items():
                if not bits & tree.held[tree.path[-1]]:
                    tree.place(square, clock, line)
        if len(tree.parent) > most:
            tree.cut_short = True
            break
    return tree


class Moves(Sequence[Move]):
    """A search's moves, each made up when it is asked for. Of the tree it keeps only arrays."""

    def __init__(self, tree: SearchTree) -> None:
        self.n, self.solutions = tree.n, frozenset(tree.solutions)
        self.parents, self.steps = array("i", tree.parent), array("i", tree.steps)
        self.squares = array("h", ((w - 1) * tree.n + k - 1 for w, k in tree.square))
        self.lines = array("i", (line or 0 for line in tree.lines))

    def __len__(self) -> int:
        return len(self.steps)

    def __getitem__(self, index: int) -> Move:  # type: ignore[override]  # nobody needs a slice
        step = self.steps[index]
        node, path = abs(step), list[Square]()
        while node:
            path.insert(0, all_squares(self.n)[self.squares[node]])
            node = self.parents[node]
        queens = tuple(path if step > 0 else path[:-1])
        return Move(step > 0, path[-1], self.lines[index] or None, queens, step in self.solutions)
