"""Which variables behave like a search for queens. The output then confirms one, or doesn't."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hetmany.homework.child.protocol import NESTED_LOOPS, Track
from hetmany.homework.replay.finding.history import SMALLEST_SURE, Form, Hints, History
from hetmany.homework.replay.finding.readers import Reader, readers_for
from hetmany.homework.replay.finding.resemblance import form_of, is_by_product, looks_like_search
from hetmany.homework.replay.finding.sets import read_flags, read_taken_columns
from hetmany.homework.replay.finding.splitting import separate_searches
from hetmany.homework.replay.finding.tree import SearchTree, tree_of
from hetmany.text.language import named
from solver.board import MAX_N, Square

MOST_VARIABLES = 60  # that are rated: those with the most changes
RATED_CHANGES = 4000  # of each variable
RATED_POSITIONS = 16_000  # of each search, since one change may bring a whole board of them
NEAR_TIE = 1 / 2  # of the most work that any variable has done
SPARE_CHANGES_PER_ROW = 3  # that flags may have besides the moves: setting up, and clearing


class Rating(NamedTuple):
    """Settles a near tie in work. The fields count in this order, and more is better."""

    shows_rows: bool
    reaches_solution: bool
    safe_share: float  # of its positions, to a tenth
    clarity: int  # of its Form
    work: float  # about how many positions it went on from
    brevity: int  # minus its moves


class PossibleBoard(NamedTuple):
    """A variable that could be the board, if it is read in this way."""

    track: Track
    reader: Reader
    is_by_product: bool  # it is more like something that a search keeps on the side
    rating: Rating


class FoundBoard(NamedTuple):
    """One search in one variable."""

    track: Track
    tree: SearchTree
    is_indexed: bool  # a queen is an index of the list and the value there

    def name_of(self, queen: Square) -> str:
        """A queen as the program has her, x[2] = 1, since a list may hold rows or columns."""
        if not self.is_indexed:
            return named(queen)
        index, value = self.tree.numbering.own_numbers(queen)
        return f"{self.track.name}[{index}] = {value}"


def possible_boards(tracks: Sequence[Track], hints: Hints, name: str | None) -> list[PossibleBoard]:
    """The variables that could be the board, the best first. A name waives most doubts."""
    if _is_too_large(hints):
        return []
    rated = (
        _rated(track, reader, hints, is_named=name is not None)
        for track in _worth_rating(tracks, name)
        for reader in readers_for(track.changes[:RATED_CHANGES], hints.numbers)
    )
    return _best_first(list(filter(None, rated)))


def _is_too_large(hints: Hints) -> bool:
    """Is the program's N more than can be shown, with no smaller one that it may use too?"""
    has_smaller = any(SMALLEST_SURE <= n <= MAX_N for n in hints.settings)
    return hints.size is not None and hints.size > MAX_N and not has_smaller


def _worth_rating(tracks: Sequence[Track], name: str | None) -> list[Track]:
    """The busiest variables, of this name if one is given, in the order in which they appear."""
    fitting = [track for track in tracks if track.changes and _answers_to(track, name)]
    busiest = sorted(fitting, key=lambda track: -len(track.changes))[:MOST_VARIABLES]
    return sorted(busiest, key=lambda track: track.changes[0].clock)


def _answers_to(track: Track, name: str | None) -> bool:
    """Has it this name? self.board also answers to board, and any variable to None."""
    return name in (None, track.name, track.name.rpartition(".")[2])


def _best_first(found: list[PossibleBoard]) -> list[PossibleBoard]:
    """Those that did about the most work, then the rest. By-products only if there is no other."""
    found = [each for each in found if not each.is_by_product] or found
    much_work = NEAR_TIE * max((each.rating.work for each in found), default=0)
    return sorted(found, key=lambda each: (each.rating.work > much_work, each.rating), reverse=True)


def _rated(track: Track, reader: Reader, hints: Hints, is_named: bool) -> PossibleBoard | None:
    """The variable with its rating. None if this reader finds no search in its beginning."""
    trees = []
    for search, numbering in separate_searches(reader(track.changes[:RATED_CHANGES]), hints):
        tree = tree_of(search, numbering, RATED_POSITIONS)
        if tree.moves and (is_named or looks_like_search(track, search, tree, hints)):
            trees.append(tree)
    if not trees:
        return None
    return PossibleBoard(track, reader, is_by_product(trees), _rating(track, trees))


def _rating(track: Track, trees: list[SearchTree]) -> Rating:
    form = form_of(track, trees[0])
    positions = sum(len(tree.parent) for tree in trees)
    safe_positions = sum(sum(tree.is_safe) for tree in trees)
    changes = len(track.changes)
    return Rating(
        shows_rows=form is not Form.TAKEN_COLUMNS,
        reaches_solution=any(tree.solutions for tree in trees),
        safe_share=round(safe_positions / positions, 1),
        clarity=-form,
        work=sum(map(_work, trees)) * changes / min(changes, RATED_CHANGES),
        brevity=-sum(len(tree.moves) for tree in trees),
    )


def _work(tree: SearchTree) -> int:
    """How many positions it went on from, with the empty board; or how many full ones it tried.

    Only a position that the variable really held counts: any list that is replaced whole has a
    tree too, through the positions on the way.
    """
    if tree.form is Form.FULL_BOARDS:
        return len(tree.full)
    return 1 + sum(_was_held(tree, node) for node in tree.children if node)


def _was_held(tree: SearchTree, node: int) -> bool:
    """Did the change that first made this position end with it?"""
    moves = tree.placed_at[node]
    return moves == len(tree.clocks) or tree.clocks[moves] != tree.clocks[moves - 1]


def boards_of(
    chosen: PossibleBoard, tracks: Sequence[Track], hints: Hints, most: int, adds_last_queen: bool
) -> Iterator[FoundBoard]:
    """The searches in a variable, each up to `most` positions.

    With `adds_last_queen`, a last queen that the program never wrote down is added where she fits.
    """
    for search, numbering in separate_searches(_whole_history(chosen), hints):
        tree = tree_of(search, numbering, most, adds_last_queen)
        is_never_cleared = tree.form is Form.COLUMN_PER_ROW and None in tree.lines
        if is_never_cleared and (in_flags := _same_search_in_flags(tree, tracks, hints)):
            tree.take_removals_from(in_flags)
        if tree.moves:
            is_indexed = search.is_indexed and chosen.track.name != NESTED_LOOPS
            yield FoundBoard(chosen.track, tree, is_indexed)


def _whole_history(chosen: PossibleBoard) -> History:
    """All that its reader makes of a variable. A reader that was chosen for a list gets no set
    that is put in the list's place later."""
    changes = chosen.track.changes
    kinds = {type(change.contents) for change in changes[:RATED_CHANGES]}
    return chosen.reader([change for change in changes if type(change.contents) in kinds])


def _same_search_in_flags(
    tree: SearchTree, tracks: Sequence[Track], hints: Hints
) -> SearchTree | None:
    """The tree of the flags or the set of taken columns that goes through the same moves, if any.

    The lesson's x is never cleared, so only its `a` shows when a queen is taken off.
    """
    moves = len(tree.moves)
    from_row_0 = tree.numbering._replace(first_row=0)
    for track in tracks:
        if not moves <= len(track.changes) < moves + SPARE_CHANGES_PER_ROW * tree.n:
            continue
        for reader in readers_for(track.changes[:RATED_CHANGES], hints.numbers):
            if reader in (read_flags, read_taken_columns):
                other = tree_of(reader(track.changes), from_row_0, moves)
                if other.square == tree.square and other.moves[:moves] == tree.moves:
                    return other
    return None
