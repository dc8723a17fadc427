"""One search, or a run with no board, and all else that is known about it."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import islice, takewhile

from hetmany.homework.finding.choice import FoundBoard
from hetmany.homework.finding.reading import Form
from hetmany.homework.finding.tree import SearchTree
from hetmany.homework.judging import words
from hetmany.homework.judging.output import Offered, Output, is_marks, read_output
from hetmany.homework.replay import Task
from hetmany.homework.running.record import Ending, PrintedLine
from hetmany.homework.traits import Traits
from solver import Square, construct, count_solutions, finish
from solver.board import Direction, Line, squares_on

Order = list[list[Square]]  # rows or columns, each as its squares

LARGEST_COUNTED = 15  # about a second
SAMPLE = 2000  # positions that are enough to show a program's way
MOST_COMPARED = 5000  # full boards, besides the one that stands


@cache
def solution_count(n: int, distinct: bool = False) -> int | None:
    return finish(count_solutions(n, distinct=distinct)) if 1 <= n <= LARGEST_COUNTED else None


@dataclass(frozen=True)
class Case:
    n: int | None
    printed: Sequence[PrintedLine]
    ending: Ending
    traits: Traits
    board: FoundBoard | None = None
    is_alone: bool = True  # the run's only search, so all the output is about it
    is_all_printed: bool = True  # and none of the output was left out
    is_followed: bool = True  # the board's history reaches the end of the run
    has_window: bool = False
    task: Task | None = None
    errors: str = ""  # from its libraries and its children

    @property
    def tree(self) -> SearchTree | None:
        return self.board and self.board.tree

    @property
    def reached(self) -> int:
        """How many solutions its board reaches."""
        return len(self.tree.solutions) if self.tree else 0

    @property
    def has_ended(self) -> bool:
        return self.ending.reason == "finished"

    @property
    def is_solvable(self) -> bool:
        return self.n is None or construct(self.n) is not None

    def moves_by(self, line: PrintedLine) -> int:
        return self.tree.moves_by(line.clock) if self.tree else 0

    def node_at(self, line: PrintedLine) -> int:
        """The position that stood on the board when the line was printed."""
        if not (tree := self.tree) or not (moves := tree.moves_by(line.clock)):
            return 0
        return step if (step := tree.steps[moves - 1]) > 0 else tree.parent[-step]

    @cached_property
    def standing(self) -> dict[tuple[int | None, int | None], set[int]]:
        """For each statement that prints, the positions that stood on the board when it did."""
        nodes = defaultdict(set)
        for line in self.printed:
            nodes[line.statement].add(self.node_at(line))
        return nodes

    @cached_property
    def commentary(self) -> list[PrintedLine]:
        """A statement that prints at three depths or more shows the work, not the results."""
        if not self.tree or self.tree.stray:  # a queen off the board hides the true depth
            return []
        depth, solved = self.tree.depth, self.tree.solutions
        working = {at for at, nodes in self.standing.items() if len({depth[i] for i in nodes}) > 2}
        lines = (line for line in self.printed if line.statement in working)
        # The frame of an animation that shows a solution is a result too.
        return [line for line in lines if not (line.is_frame and self.node_at(line) in solved)]

    @cached_property
    def output(self) -> Output:
        left_out = set(self.commentary)
        lines = [line for line in self.printed if line not in left_out]
        output = read_output(lines, self.n, self.is_all_printed)
        # An empty board that is shown first, with others after it, is where the work starts.
        blank = takewhile(lambda each: each.position and not each.position.queens, output.boards)
        return output._replace(boards=output.boards[len(list(blank)) :] or output.boards)

    @property
    def doubtful_commentary(self) -> list[PrintedLine]:
        """With no words to say otherwise, it may as well be results printed too early."""
        lines = [line for line in self.commentary[:200] if line.text.strip()]
        unclear = (line for line in lines if is_marks(line) or words.SOLUTION.search(line.text))
        return [line for line in unclear if not line.is_frame]

    @cached_property
    def order(self) -> Order | None:
        """Its rows or columns as it fills them; None unless it backtracks in a fixed order."""
        if not (tree := self.tree) or not tree.depth_first or tree.form is Form.WHOLE:
            return None
        for axis, direction in enumerate((Direction.ROW, Direction.COLUMN)):
            used = {(d, queen[axis]) for d, queen in zip(tree.depth, tree.square, strict=True) if d}
            order = [number for _, number in sorted(used)]
            if len(order) == max(tree.depth) == len(set(order)):
                rest = [number for number in range(1, tree.n + 1) if number not in order]
                order += rest if order[0] <= order[-1] and order[0] < tree.n else reversed(rest)
                return [squares_on(Line(direction, number), tree.n) for number in order]
        return None

    @cached_property
    def followed_attacks(self) -> list[int]:
        """The positions that it went on from, though their last queen spoilt them."""
        if not (tree := self.tree):
            return []
        spoilt = (node for node in tree.children if not tree.peaceful[node])
        return sorted(node for node in spoilt if tree.peaceful[tree.parent[node]])

    @cached_property
    def checks_at_the_end(self) -> bool:
        """Does it fill the board whatever the diagonals say, so that a later check must decide?"""
        if not (tree := self.tree) or not self.order:
            return bool(tree and tree.form is Form.WHOLE)
        newest = tree.queens(len(tree.parent) - 1)  # the positions above it may be unfinished
        for node in islice((i for i, depth in enumerate(tree.depth) if depth < tree.n), SAMPLE):
            queens = tree.queens(node)
            rows, columns = {queen.row for queen in queens}, {queen.column for queen in queens}
            if newest[: len(queens)] != queens and len(rows) == len(columns) == len(queens):
                line = self.order[len(queens)]
                free = {s for s in line if s.row not in rows and s.column not in columns}
                if not free <= tree.children.get(node, {}).keys():
                    return False
        return True

    @property
    def has_given_queen(self) -> bool:
        """Is the first queen put there by another line than the rest, and never moved?"""
        if not (tree := self.tree) or len(tree.children[0]) > 1 or len(tree.parent) < 3:
            return False
        return not self.is_alone or tree.line_of(1) != tree.line_of(2)


def is_held(case: Case, offered: Offered) -> bool:
    """Is it the board's own list, printed as it stood, with or without its first item?"""
    numbers = tuple(map(int, re.findall(r"-?\d{1,9}", offered.text[:500])))
    if not case.board or len(numbers) < min(case.board.tree.n, 3) or "\n" in offered.text:
        return False
    changes = case.board.track.changes
    place = bisect_right(changes, offered.line.clock, key=lambda change: change.clock)
    held = tuple(changes[place - 1].contents) if place else ()
    return any(part and numbers[-len(part) :] == part for part in (held, held[1:]))


def node_of(case: Case, tree: SearchTree, offered: Offered) -> int | None:
    """The full board of the search that looks like this one."""
    standing = case.node_at(offered.line)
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
