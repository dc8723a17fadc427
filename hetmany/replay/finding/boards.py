"""The searches of a variable that is taken for the board, walked in full."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hetmany.replay.finding.choice import Candidate, attempts
from hetmany.replay.finding.reading import Form
from hetmany.replay.finding.tree import SearchTree, walk
from hetmany.replay.record import NESTED_LOOPS, Track
from hetmany.replay.traits import Traits
from hetmany.text.language import named
from solver.board import Square


class FoundBoard(NamedTuple):
    """One search in one variable."""

    track: Track
    tree: SearchTree
    is_indexed: bool

    def name_of(self, queen: Square) -> str:
        """A list may hold a column for each row or a row for each column, so it is quoted."""
        if not self.is_indexed:
            return named(queen)
        _, first_row, first_column = self.tree.numbering
        index, value = queen.row - 1 + first_row, queen.column - 1 + first_column
        return f"{self.track.name}[{index}] = {value}"


def boards_of(
    chosen: Candidate, others: Sequence[Candidate], traits: Traits, most: int, complete: bool
) -> Iterator[FoundBoard]:
    """With `complete`, a last queen that the program never wrote down is added where she fits."""
    flags = [other for other in others if not other.merit.shows_rows and other is not chosen]
    for search, numbering in attempts(chosen.reader, chosen.track.changes, traits):
        tree = walk(search, numbering, most, complete)
        if None in tree.lines and tree.form is Form.COLUMNS:
            _date_removals(tree, flags[:1], traits, most)
        if tree.steps:
            is_indexed = search.is_indexed and chosen.track.name != NESTED_LOOPS
            yield FoundBoard(chosen.track, tree, is_indexed)


def _date_removals(tree: SearchTree, flags: list[Candidate], traits: Traits, most: int) -> None:
    """The lesson's x is never cleared, but its flags go through the same moves, and show when."""
    for other in flags:
        for search, numbering in attempts(other.reader, other.track.changes, traits):
            twin = walk(search, numbering, most)
            if twin.square == tree.square and twin.steps[: len(tree.steps)] == tree.steps:
                tree.take_removals_from(twin)
