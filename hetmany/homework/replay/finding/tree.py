"""A search as a tree of positions, and the moves that walk it.

node  a position, as a number: 0 is the empty board, and any other adds one queen to its parent
move  a node's number where its queen is placed, and minus that where she is taken off
"""

from bisect import bisect_right
from functools import cache
from typing import NamedTuple

from hetmany.homework.replay.finding.history import Form, History, OwnSquare, OwnSquares, Snapshot
from hetmany.homework.replay.finding.numbering import BoardNumbering
from hetmany.homework.replay.lines import shared_start
from solver.board import Line, Square, lines_through


class OffBoardQueen(NamedTuple):
    """A queen that the program put outside the board."""

    step: int  # how many moves had been made
    line: int | None
    number: int  # her column, as the program counts


@cache
def all_squares(n: int) -> tuple[Square, ...]:
    """The squares of a board, row by row."""
    return tuple(Square(row, column) for row in range(1, n + 1) for column in range(1, n + 1))


@cache
def line_bits(n: int) -> dict[Square, int]:
    """The four lines of each square, a bit for each line, so that a test is one `&`."""
    bits: dict[Line, int] = {}
    for square in all_squares(n):
        for line in lines_through(square):
            bits.setdefault(line, 1 << len(bits))
    return {square: sum(bits[line] for line in lines_through(square)) for square in all_squares(n)}


class SearchTree:
    """The positions and the moves of one search. Flat lists keep a million moves small."""

    def __init__(self, numbering: BoardNumbering, form: Form) -> None:
        self.numbering = numbering
        self.n = numbering.n
        self.form = form
        # For each node:
        self.parent = [0]
        self.square = [Square(0, 0)]  # of the queen that it adds
        self.depth = [0]  # how many queens it has
        self.held_lines = [0]  # the line bits of all of them
        self.is_safe = [True]  # no two of them attack each other
        self.placed_at = [0]  # how many moves had been made when it first stood
        # For each move:
        self.moves: list[int] = []
        self.lines: list[int | None] = []  # None where the program just leaves a queen behind
        self.clocks: list[int] = []
        # Of the whole search:
        self.children: dict[int, dict[Square, int]] = {}  # of each node that it went on from
        self.path = [0]  # the nodes from the empty board to the one that stands
        self.full: list[int] = []  # the nodes with n queens
        self.solutions: list[int] = []  # those of them with no attack
        self.is_depth_first = True  # it never came back to a position that it had gone on from
        self.off_board: OffBoardQueen | None = None  # the first that the search went on from
        self.is_cut_short = False  # it had more positions than we follow

    def place(self, square: Square, clock: int, line: int | None) -> None:
        """Add the move that places a queen."""
        children = self.children.setdefault(self.path[-1], {})
        if square not in children:
            children[square] = self._new_node(square)
        elif children[square] in self.children:
            self.is_depth_first = False
        node = children[square]
        self.path.append(node)
        self._add_move(node, clock, line)

    def _new_node(self, square: Square) -> int:
        """The number of a new position: the one that stands, with a queen on this square."""
        node = len(self.parent)
        parent = self.path[-1]
        bits = line_bits(self.n)[square]
        is_safe = self.is_safe[parent] and not self.held_lines[parent] & bits
        self.parent.append(parent)
        self.square.append(square)
        self.depth.append(self.depth[parent] + 1)
        self.held_lines.append(self.held_lines[parent] | bits)
        self.is_safe.append(is_safe)
        self.placed_at.append(len(self.moves) + 1)
        if self.depth[node] == self.n:
            self.full.append(node)
            if is_safe:
                self.solutions.append(node)
        return node

    def take_off(self, clock: int, line: int | None) -> None:
        """Add the move that takes off the newest queen."""
        self._add_move(-self.path.pop(), clock, line)

    def _add_move(self, move: int, clock: int, line: int | None) -> None:
        self.moves.append(move)
        self.clocks.append(clock)
        self.lines.append(line)

    def clear_abandoned(self) -> None:
        """Take off the queens that a finished search has left behind, unless they are its solution.

        A search that ran out of squares ends on an empty board, whatever its list holds.
        """
        ends_on_solution = self.solutions and self.path[-1] == self.solutions[-1]
        while len(self.path) > 1 and not ends_on_solution:
            self.take_off(self.clocks[-1], None)

    def take_removals_from(self, other: "SearchTree") -> None:
        """Give the take-offs that have no line the lines and clocks that they have in `other`.

        That tree made the same moves, and perhaps took some more queens off at the end.
        """
        for index, move in enumerate(other.moves):
            if index == len(self.moves):
                self.take_off(self.clocks[-1], None)
            clock = other.clocks[index]
            if move < 0 and self.lines[index] is None and self._fits_in_time(index, clock):
                self.clocks[index] = clock
                self.lines[index] = other.lines[index]

    def _fits_in_time(self, index: int, clock: int) -> bool:
        """Would the moves stay in order, if this one had this clock?"""
        is_last = index == len(self.moves) - 1
        return self.clocks[index - 1] <= clock and (is_last or clock <= self.clocks[index + 1])

    def queens(self, node: int) -> tuple[Square, ...]:
        """The queens of a position, in the order of placing."""
        queens = []
        while node:
            queens.append(self.square[node])
            node = self.parent[node]
        return tuple(reversed(queens))

    def is_attacked(self, square: Square, node: int) -> bool:
        """Does any queen of this position attack the square?"""
        return bool(line_bits(self.n)[square] & self.held_lines[node])

    def moves_by(self, clock: int) -> int:
        """How many moves have been made at this clock."""
        return bisect_right(self.clocks, clock)

    def line_of(self, node: int) -> int:
        """The line that first placed this position's last queen."""
        return self.lines[self.placed_at[node] - 1] or 1


def tree_of(
    search: History, numbering: BoardNumbering, most: int, adds_last_queen: bool = False
) -> SearchTree:
    """The tree whose moves lead from each snapshot to the next, up to `most` positions.

    With `adds_last_queen`, a board that lacks only its last queen gets her, if she fits.
    """
    tree = SearchTree(numbering, search.form)
    squares = {numbering.own_numbers(square): square for square in all_squares(tree.n)}
    standing: OwnSquares = ()
    for snapshot in search.snapshots:
        clock, line, queens, _size = snapshot
        kept = shared_start(standing, queens)
        # A line that places a queen doesn't take the others off. It only leaves them behind.
        clearing_line = line if len(queens) == kept else None
        while len(tree.path) - 1 > kept:
            tree.take_off(clock, clearing_line)
        for queen in queens[kept:]:
            if queen not in squares:
                _note_off_board(tree, snapshot, queen)
                break
            tree.place(squares[queen], clock, line)
        standing = queens[: len(tree.path) - 1]
        if adds_last_queen:
            _add_last_queen(tree, snapshot)
        if len(tree.parent) > most:
            tree.is_cut_short = True
            break
    return tree


def _note_off_board(tree: SearchTree, snapshot: Snapshot, queen: OwnSquare) -> None:
    """Note what a queen outside the board says about the search. She herself isn't placed."""
    node = tree.path[-1]
    if tree.depth[node] >= tree.n:  # it went on even from a full board
        tree.children.setdefault(node, {})
    _row, column = queen
    is_past_edge = column >= tree.numbering.first_column + tree.n
    is_gone_on_from = queen != snapshot.queens[-1] and tree.form is not Form.FULL_BOARDS
    if is_past_edge and is_gone_on_from and not tree.off_board:
        tree.off_board = OffBoardQueen(len(tree.moves), snapshot.line, column)


def _add_last_queen(tree: SearchTree, snapshot: Snapshot) -> None:
    """Place the one queen that would make a solution of the position that stands, if any would."""
    node = tree.path[-1]
    if tree.depth[node] != tree.n - 1 or not tree.is_safe[node]:
        return
    held = tree.held_lines[node]
    last = next((square for square, bits in line_bits(tree.n).items() if not bits & held), None)
    if last:
        tree.place(last, snapshot.clock, snapshot.line)
