"""Split a history into its searches.

A program may search many times: for N = 4, 5, 6, or once to find and once to count.
"""

from collections.abc import Iterator
from itertools import pairwise

from hetmany.homework.replay.finding.history import Form, Hints, History, OwnSquares, Snapshot
from hetmany.homework.replay.finding.numbering import BoardNumbering, KnownSizes, numbering_of
from solver.board import MAX_N

MOST_SEARCHES = 40  # enough for one at every N; past that, only the last is added
# A board that is emptied only once or twice, or holds only two queens, may as well be backtracking.
FEWEST_REFILLS = 3
FEWEST_REFILLED_QUEENS = 3


def separate_searches(history: History, hints: Hints) -> Iterator[tuple[History, BoardNumbering]]:
    """The different searches in a history, each with its board, if that can be shown."""
    if tries := _tries_from_scratch(history.snapshots):
        history = History(Form.FULL_BOARDS, tries, history.is_indexed)
    # These two kinds come back to their first position without beginning again.
    may_restart = not hints.is_random and history.form is not Form.FULL_BOARDS
    parts = _without_repeats(_parts(history.snapshots, may_restart))
    searches = [history._replace(snapshots=part) for part in parts]
    del searches[MOST_SEARCHES - 1 : -1]
    sizes = _known_sizes(searches, hints)
    for search in searches:
        numbering = numbering_of(search, sizes)
        if numbering and numbering.n <= MAX_N:
            yield search, numbering


def _tries_from_scratch(snapshots: list[Snapshot]) -> list[Snapshot]:
    """The full boards of a variable that is emptied and filled anew for each try; else none."""
    removals = [(old, new) for old, new in pairwise(snapshots) if len(new.queens) < len(old.queens)]
    if any(new.queens for _old, new in removals):  # it takes back only some, so it backtracks
        return []
    return _full_boards([old for old, _new in removals] + snapshots[-1:])


def _full_boards(tries: list[Snapshot]) -> list[Snapshot]:
    """The tries that have the most queens, if all but one do and there are enough; else none."""
    length = max((len(each.queens) for each in tries), default=0)
    full = [each for each in tries if len(each.queens) == length]
    if len(full) < len(tries) - 1:  # the last may be unfinished
        return []
    different = {each.queens for each in full}
    return full if len(different) >= FEWEST_REFILLS and length >= FEWEST_REFILLED_QUEENS else []


def _parts(snapshots: list[Snapshot], may_restart: bool) -> Iterator[list[Snapshot]]:
    """The snapshots of each search, from its first queen on."""
    search: list[Snapshot] = []
    before: OwnSquares = ()
    for snapshot in snapshots:
        if search and _begins_another(snapshot, search[0], before, may_restart):
            yield search
            search = []
        if search or snapshot.queens:
            search.append(snapshot)
        before = snapshot.queens
    if search:
        yield search


def _begins_another(now: Snapshot, first: Snapshot, before: OwnSquares, may_restart: bool) -> bool:
    """Is there a queen on a board of another size, or is the `first` position set up again?"""
    if not now.queens:
        return False
    if now.size != first.size:
        return True
    if not may_restart or now.queens != first.queens:
        return False
    has_only_gone_back = before[: len(now.queens)] == now.queens
    return not has_only_gone_back


def _without_repeats(searches: Iterator[list[Snapshot]]) -> Iterator[list[Snapshot]]:
    """The searches, but none that only goes over the one before it, or over its beginning."""
    previous: list[Snapshot] = []
    for search in searches:
        pairs = zip(search, previous, strict=False)
        differs = any((new.queens, new.size) != (old.queens, old.size) for new, old in pairs)
        if differs or len(search) > len(previous):
            yield search
            previous = search


def _known_sizes(searches: list[History], hints: Hints) -> KnownSizes:
    """The numbers in the program's text or, if N changes as it runs, the lengths of its lists."""
    sizes = {each.snapshots[0].size or each.most_queens for each in searches}
    if len(sizes) <= 1:
        return KnownSizes(likely=hints.settings, possible=hints.numbers)
    lengths = frozenset(each.snapshots[0].size for each in searches)
    return KnownSizes(likely=frozenset(), possible=lengths)
