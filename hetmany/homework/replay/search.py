"""One search of a traced run, and what can be said of its way."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from hetmany.homework.program.facts import Facts
from hetmany.homework.reading import words
from hetmany.homework.reading.boards import PrintedBoard
from hetmany.homework.reading.printout import is_marks
from hetmany.homework.reading.question import Seen, is_solvable
from hetmany.homework.replay.finding.choice import FoundBoard
from hetmany.homework.replay.finding.history import Form
from hetmany.homework.replay.finding.tree import SearchTree
from hetmany.homework.replay.skips import FillingOrder
from hetmany.homework.running.run import Run
from hetmany.homework.running.terminal import PrintedLine
from solver import Square
from solver.board import Direction, Line, squares_on

SAMPLE = 2000  # positions that are enough to show a program's way
MOST_COMPARED = 5000  # full boards, besides the one that stands
DEPTHS_OF_WORK = 3  # a statement that prints at so many depths shows the work, not the result
SAMPLE_LINES = 200


@dataclass(frozen=True)
class Search:
    board: FoundBoard
    run: Run
    facts: Facts
    printed: Sequence[PrintedLine]  # from its start to the start of the next search
    is_alone: bool  # the run has no other, so all the output is about it
    is_last: bool
    is_followed: bool  # its history reaches its end
    has_ended: bool

    @property
    def tree(self) -> SearchTree:
        return self.board.tree

    @property
    def n(self) -> int:
        return self.tree.n

    @property
    def reached(self) -> int:
        """How many solutions it reaches."""
        return len(self.tree.solutions)

    @property
    def finds_none(self) -> bool:
        """Does it end with no solution, though there is one?"""
        return self.has_ended and self.is_followed and is_solvable(self.n) and not self.reached

    @property
    def seen(self) -> Seen:
        tries = len(self.tree.full) if self.checks_at_the_end else 0
        last_move = self.tree.clocks[self.tree.placed_at[-1] - 1]
        return Seen(True, self.is_alone, last_move, tries, self.holds)

    def node_at(self, line: PrintedLine) -> int:
        """The position that stood on the board when the line was printed."""
        if not (moves := self.tree.moves_by(line.clock)):
            return 0
        move = self.tree.moves[moves - 1]
        return move if move > 0 else self.tree.parent[-move]

    @cached_property
    def standing(self) -> dict[tuple[int | None, int | None], set[int]]:
        """For each statement that prints, the positions that stood on the board when it did."""
        nodes = defaultdict(set)
        for line in self.printed:
            nodes[line.statement].add(self.node_at(line))
        return nodes

    @cached_property
    def work_lines(self) -> list[PrintedLine]:
        """Those that show the search as it goes. An animation's frame of a solution is a result."""
        if self.tree.off_board:  # a queen off the board hides the true depth
            return []
        working = {at for at, nodes in self.standing.items() if self._is_at_many_depths(nodes)}
        lines = (line for line in self.printed if line.statement in working)
        solved = set(self.tree.solutions)
        return [line for line in lines if not (line.is_frame and self.node_at(line) in solved)]

    def _is_at_many_depths(self, nodes: set[int]) -> bool:
        return len({self.tree.depth[node] for node in nodes}) >= DEPTHS_OF_WORK

    @property
    def result_lines(self) -> list[PrintedLine]:
        left_out = set(self.work_lines)
        return [line for line in self.printed if line not in left_out]

    @property
    def doubtful_work(self) -> list[PrintedLine]:
        """With no words to say otherwise, such lines may as well be results printed too early."""
        lines = [line for line in self.work_lines[:SAMPLE_LINES] if line.text.strip()]
        unclear = (line for line in lines if is_marks(line) or words.SOLUTION.search(line.text))
        return [line for line in unclear if not line.is_frame]

    @cached_property
    def order(self) -> FillingOrder | None:
        """Its rows or columns as it fills them; None unless it goes in depth, in a fixed order."""
        if not self.tree.is_depth_first or self.tree.form is Form.FULL_BOARDS:
            return None
        return self._order_of(Direction.ROW, 0) or self._order_of(Direction.COLUMN, 1)

    def _order_of(self, direction: Direction, axis: int) -> FillingOrder | None:
        tree = self.tree
        used = {(d, queen[axis]) for d, queen in zip(tree.depth, tree.square, strict=True) if d}
        order = [number for _depth, number in sorted(used)]
        if len(order) != max(tree.depth) or len(order) != len(set(order)):
            return None
        rest = sorted(set(range(1, tree.n + 1)) - set(order))
        is_rising = order[0] <= order[-1] and order[0] < tree.n
        order += rest if is_rising else reversed(rest)
        return [squares_on(Line(direction, number), tree.n) for number in order]

    @property
    def goes_back(self) -> bool:
        return self.tree.placed_at[-1] > self.tree.depth[-1]

    @cached_property
    def followed_attacks(self) -> list[int]:
        """The positions that it went on from, though their last queen spoilt them."""
        tree = self.tree
        spoilt = (node for node in tree.children if not tree.is_safe[node])
        return sorted(node for node in spoilt if tree.is_safe[tree.parent[node]])

    @cached_property
    def checks_at_the_end(self) -> bool:
        """Does it fill the board whatever the diagonals say, so that a later check must decide?"""
        if not self.order:
            return self.tree.form is Form.FULL_BOARDS
        partial = (node for node, depth in enumerate(self.tree.depth) if depth < self.n)
        return all(self._tries_all_free(node, self.order) for node in islice(partial, SAMPLE))

    def _tries_all_free(self, node: int, order: FillingOrder) -> bool:
        """Does it go on from this position to every square with a free row and column?"""
        queens = self.tree.queens(node)
        rows = {queen.row for queen in queens}
        columns = {queen.column for queen in queens}
        is_unfinished = self.tree.queens(len(self.tree.parent) - 1)[: len(queens)] == queens
        if is_unfinished or min(len(rows), len(columns)) < len(queens):
            return True
        free = {s for s in order[len(queens)] if s.row not in rows and s.column not in columns}
        return free <= self.tree.children.get(node, {}).keys()

    @property
    def has_given_queen(self) -> bool:
        """Is the first queen put there by another line than the rest, and never moved?"""
        tree = self.tree
        if len(tree.children[0]) > 1 or len(tree.parent) < 3:
            return False
        return not self.is_alone or tree.line_of(1) != tree.line_of(2)

    def holds(self, board: PrintedBoard) -> bool:
        """Is it the board's own list, printed as it stood, with or without its first item?"""
        numbers = tuple(map(int, re.findall(r"-?\d{1,9}", board.text[:500])))
        if len(numbers) < min(self.n, 3) or not board.is_one_line:
            return False
        changes = self.board.track.changes
        place = bisect_right(changes, board.line.clock, key=lambda change: change.clock)
        held = tuple(changes[place - 1].contents) if place else ()
        return any(part and numbers[-len(part) :] == part for part in (held, held[1:]))

    def node_of(self, board: PrintedBoard) -> int | None:
        """The full board of the search that looks like this one."""
        tree = self.tree
        standing = self.node_at(board.line)
        if self.holds(board) and tree.depth[standing] == tree.n:
            return standing
        queens = set(board.position.queens if board.position else ())
        spoilt = islice((node for node in tree.full if not tree.is_safe[node]), MOST_COMPARED)
        full = (node for node in (standing, *spoilt) if tree.depth[node] == tree.n)
        return next((node for node in full if queens in _views(tree.queens(node), tree.n)), None)


def _views(queens: Sequence[Square], n: int) -> Iterator[set[Square]]:
    """A position as it might be read back: by rows or columns, from the top or the bottom."""
    for view in (queens, [Square(column, row) for row, column in queens]):
        yield set(view)
        yield {Square(n + 1 - row, column) for row, column in view}
        yield {Square(row, column - 1) for row, column in view if column > 1}  # 0 taken for a blank
