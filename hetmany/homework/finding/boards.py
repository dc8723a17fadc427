"""The searches of a variable that is taken for the board, walked in full."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hetmany.homework.finding.choice import SAMPLE, Candidate, attempts
from hetmany.homework.finding.lists import read_taken
from hetmany.homework.finding.readers import read_flags, readers
from hetmany.homework.finding.reading import Form
from hetmany.homework.finding.tree import SearchTree, walk
from hetmany.homework.running.record import NESTED_LOOPS, Track
from hetmany.homework.traits import Traits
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
    chosen: Candidate, tracks: Sequence[Track], traits: Traits, most: int, complete: bool
) -> Iterator[FoundBoard]:
    """With `complete`, a last queen that the program never wrote down is added where she fits."""
    for search, numbering in attempts(chosen.reader, chosen.track.changes, traits):
        tree = walk(search, numbering, most, complete)
        is_never_cleared = None in tree.lines and tree.form is Form.COLUMNS
        if is_never_cleared and (twin := next(_twins(tree, tracks, traits), None)):
            tree.take_removals_from(twin)
        if tree.steps:
            is_indexed = search.is_indexed and chosen.track.name != NESTED_LOOPS
            yield FoundBoard(chosen.track, tree, is_indexed)


def _twins(tree: SearchTree, tracks: Sequence[Track], traits: Traits) -> Iterator[SearchTree]:
    """The lesson's x is never cleared, but its flags go through the same moves, and show when."""
    for track in (each for each in tracks if 0 <= len(each.changes) - len(tree.steps) < 3 * tree.n):
        usable = readers(track.changes[:SAMPLE], traits.numbers)
        for reader in (each for each in usable if each in (read_flags, read_taken)):
            twin = walk(
                reader(track.changes), tree.numbering._replace(first_row=0), len(tree.steps)
            )
            if twin.square == tree.square and twin.steps[: len(tree.steps)] == tree.steps:
                yield twin
