"""Which variables behave like a search for queens. The output then confirms one, or doesn't."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hetmany.homework.child.protocol import NESTED_LOOPS, Track
from hetmany.homework.replay.finding.lists import read_taken
from hetmany.homework.replay.finding.readers import Reader, read_flags, readers
from hetmany.homework.replay.finding.reading import Form, Hints, Reading, searches_in
from hetmany.homework.replay.finding.tree import SearchTree, walk
from hetmany.text.language import named
from solver.board import MAX_N, Square

SAMPLE = 4000  # changes of each variable by which it is rated
MOST_TRACKS = 60
SMALLEST_SURE = 4  # on a smaller board, almost any list looks like a search


class Merit(NamedTuple):
    """Settles a near tie in work. The fields count in this order, and more is better."""

    shows_rows: bool
    solves: bool
    peace: float  # the share of its positions that have no attack
    plainness: int  # see Form
    work: float  # about how many positions it went on from
    brevity: int


class Candidate(NamedTuple):
    track: Track
    reader: Reader
    is_plausible: bool  # False where it is more like a by-product of a search
    merit: Merit


def candidates(tracks: Sequence[Track], hints: Hints, name: str | None) -> list[Candidate]:
    """The variables that could be the board, the best first. A name waives most doubts."""
    if (hints.size or 0) > MAX_N and not any(3 < n <= MAX_N for n in hints.settings):
        return []
    named = [t for t in tracks if t.changes and name in (None, t.name, t.name.rpartition(".")[2])]
    busiest = sorted(named, key=lambda track: -len(track.changes))[:MOST_TRACKS]
    found = [
        candidate
        for track in sorted(busiest, key=lambda track: track.changes[0].clock)
        for reader in readers(track.changes[:SAMPLE], hints.numbers)
        if (candidate := _rated(track, reader, hints, is_named=name is not None))
    ]
    found = [candidate for candidate in found if candidate.is_plausible] or found
    most = max((candidate.merit.work for candidate in found), default=0)
    return sorted(found, key=lambda one: (one.merit.work * 2 > most, one.merit), reverse=True)


def _rated(track: Track, reader: Reader, hints: Hints, is_named: bool) -> Candidate | None:
    sample = track.changes[:SAMPLE]
    trees = []
    for search, numbering in searches_in(reader(sample), hints):
        tree = walk(search, numbering, most=SAMPLE * 4)
        if tree.steps and (is_named or _is_board(tree, search, track, hints)):
            trees.append(tree)
    if not trees:
        return None
    form = Form.TAKEN if track.name == NESTED_LOOPS else trees[0].form
    peace = sum(sum(tree.peaceful) for tree in trees) / sum(len(tree.parent) for tree in trees)
    merit = Merit(
        shows_rows=form is not Form.TAKEN,
        solves=any(tree.solutions for tree in trees),
        peace=round(peace, 1),
        plainness=-form,
        work=sum(map(_work, trees)) * len(track.changes) / len(sample),
        brevity=-sum(len(tree.steps) for tree in trees),
    )
    is_crowded = any(max(tree.depth) > tree.n + 1 for tree in trees)
    is_plausible = not is_crowded and (merit.solves or not any(map(_only_ascends, trees)))
    return Candidate(track, reader, is_plausible, merit)


def _work(tree: SearchTree) -> int:
    if tree.form is Form.WHOLE:
        return len(tree.full)
    # Only a queen placed by herself counts: any list that is replaced whole has a tree.
    clocks = [0, *tree.clocks, 0]
    alone = [at for at in tree.placed_at if at and clocks[at] != clocks[at + 1]]
    return sum(tree.steps[at - 1] in tree.children for at in alone) + 1


def _is_board(tree: SearchTree, search: Reading, track: Track, hints: Hints) -> bool:
    n = tree.n
    if not hints.decides or (n < SMALLEST_SURE and (n != hints.size or tree.form is Form.TAKEN)):
        return False
    first = tree.numbering.first_column
    last = [column - first for each in search.snapshots for _, column in each.cells[-1:]]
    if sum(not -1 <= column <= n for column in last) * 10 > len(last):
        return False  # diagonals, say: too many fall outside
    calm = max(depth for depth, ok in zip(tree.depth, tree.peaceful, strict=True) if ok)
    is_overfull = search.most_queens > n + 1
    if is_overfull and calm < 3 and not track.shares_rows:
        return False  # marks on attacked squares
    if tree.form is Form.TAKEN or track.name == NESTED_LOOPS:
        return bool(tree.solutions) or (calm > 2 and n in hints.settings and len(last) > 20 * n)
    if tree.form is Form.WHOLE:
        used, tries = {square.column for square in tree.square[1:]}, len(tree.full)
        is_long = tries > n * n or (tries > 1 and (hints.is_random or bool(tree.solutions)))
        return len(used) >= n - 1 and (hints.enumerates or is_long)
    if _only_ascends(tree) and not tree.full and min(tree.steps) > 0:
        return False  # a sorted list of anything
    searches = calm > 2 or bool(tree.full) or min(tree.steps) < 0
    return n in hints.settings or bool(tree.solutions) or (searches and n in hints.numbers)


def _only_ascends(tree: SearchTree) -> bool:
    """Is each column greater than the one before, as in a list of the free columns?"""
    nodes = zip(tree.parent, tree.square, strict=True)
    rises = [tree.square[up].column < square.column for up, square in nodes if up]
    return tree.form is Form.COLUMNS and len(rises) > 3 and all(rises)


class FoundBoard(NamedTuple):
    """One search in one variable."""

    track: Track
    tree: SearchTree
    is_indexed: bool

    def name_of(self, queen: Square) -> str:
        """A queen as the program has her, x[2] = 1, since a list may hold rows or columns."""
        if not self.is_indexed:
            return named(queen)
        _, first_row, first_column = self.tree.numbering
        index, value = queen.row - 1 + first_row, queen.column - 1 + first_column
        return f"{self.track.name}[{index}] = {value}"


def boards_of(
    chosen: Candidate, tracks: Sequence[Track], hints: Hints, most: int, complete: bool
) -> Iterator[FoundBoard]:
    """With `complete`, a last queen that the program never wrote down is added where she fits."""
    for search, numbering in searches_in(chosen.reader(chosen.track.changes), hints):
        tree = walk(search, numbering, most, complete)
        is_never_cleared = None in tree.lines and tree.form is Form.COLUMNS
        if is_never_cleared and (twin := next(_twins(tree, tracks, hints), None)):
            tree.take_removals_from(twin)
        if tree.steps:
            is_indexed = search.is_indexed and chosen.track.name != NESTED_LOOPS
            yield FoundBoard(chosen.track, tree, is_indexed)


def _twins(tree: SearchTree, tracks: Sequence[Track], hints: Hints) -> Iterator[SearchTree]:
    """Flags that go through the same moves. They show when a queen leaves the lesson's x."""
    from_row_0 = tree.numbering._replace(first_row=0)
    for track in (each for each in tracks if 0 <= len(each.changes) - len(tree.steps) < 3 * tree.n):
        usable = readers(track.changes[:SAMPLE], hints.numbers)
        for reader in (each for each in usable if each in (read_flags, read_taken)):
            twin = walk(reader(track.changes), from_row_0, len(tree.steps))
            if twin.square == tree.square and twin.steps[: len(tree.steps)] == tree.steps:
                yield twin
