"""Choose the board: the variable that behaves most like a search for queens."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hetmany.replay.finding.frames import Frame, Sizes, as_candidates, frame_of, searches_in
from hetmany.replay.finding.reading import Reading, Sighting, Style
from hetmany.replay.finding.search import Search, walk
from hetmany.replay.finding.styles import Reader, readers
from hetmany.replay.record import NESTED_LOOPS, Change, Habits, Record, Variable
from solver.board import MAX_N

SAMPLE = 4000  # changes of each variable by which it is rated
MOST_SEARCHES = 40
SMALLEST_SURE = 4  # on a smaller board, almost any list looks like a search


class Attempt(NamedTuple):
    """One search, ready to be walked."""

    sightings: list[Sighting]
    frame: Frame
    style: Style


class Candidate(NamedTuple):
    variable: Variable
    reader: Reader
    plausible: bool  # False where it is more like a by-product of a search
    work: float  # about how many positions it went on from
    merit: tuple[float, ...]  # settles a near tie in work; more is better


def sizes_of(habits: Habits) -> Sizes:
    words = (word for answer in habits.answers for word in answer.split())
    typed = {int(word) for word in words if word.isdecimal() and len(word) < 4}
    return Sizes(habits.settings | typed, habits.literals | typed)


def candidates(record: Record, name: str | None = None) -> list[Candidate]:
    """The variables that could be the board, the best first. A name waives most doubts."""
    found = [
        candidate
        for variable in record.variables.values()
        if name in (None, variable.name, variable.name.rpartition(".")[2])
        for reader in readers(variable.changes[:SAMPLE], sizes_of(record.habits).possible)
        if (candidate := _rated(variable, reader, record.habits, named=name is not None))
    ]
    found = [candidate for candidate in found if candidate.plausible] or found
    most = max((candidate.work for candidate in found), default=0)
    return sorted(found, key=lambda one: (one.work * 2 > most, one.merit), reverse=True)


def attempts(reader: Reader, changes: Sequence[Change], habits: Habits) -> list[Attempt]:
    """The searches that a variable went through, without those that only repeat one."""
    reading = as_candidates(reader(changes))
    searches = list(_without_repeats(searches_in(reading, habits.random)))
    searches[MOST_SEARCHES - 1 : -1] = []
    sizes = sizes_of(habits)
    if len({_reach(search) for search in searches}) > 1:  # N changes, so the source can't say
        sizes = Sizes(frozenset(), frozenset(size for *_, size in (s[0] for s in searches)))
    frames = (_framed(search, reading, sizes) for search in searches)
    return [attempt for attempt in frames if attempt]


def _framed(search: list[Sighting], reading: Reading, sizes: Sizes) -> Attempt | None:
    frame = frame_of(search, reading, sizes)
    return Attempt(search, frame, reading.style) if frame else None


def _reach(search: list[Sighting]) -> int:
    return search[0][3] or max(len(cells) for _, _, cells, _ in search)


def _without_repeats(searches: Iterator[list[Sighting]]) -> Iterator[list[Sighting]]:
    before: list[Sighting] = []
    for search in searches:
        pairs = zip(search, before, strict=False)
        if len(search) > len(before) or any(new[2:] != old[2:] for new, old in pairs):
            yield search
            before = search


def _rated(variable: Variable, reader: Reader, habits: Habits, named: bool) -> Candidate | None:
    sample = variable.changes[:SAMPLE]
    sizes = sizes_of(habits)
    searches = []
    for attempt in attempts(reader, sample, habits):
        if attempt.frame.n > MAX_N:
            if attempt.frame.n in sizes.likely and attempt.style < Style.WHOLE:
                return Candidate(variable, reader, False, len(sample), ())
            continue
        search = walk(*attempt, most=SAMPLE * MAX_N)
        if search.steps and (named or _is_board(search, attempt, variable, habits)):
            searches.append(search)
    if not searches:
        return None
    work = sum(map(_work, searches)) * len(variable.changes) / len(sample)
    nodes = sum(len(search.parent) for search in searches)
    peace = sum(sum(search.peaceful) for search in searches) / nodes
    solves = any(search.solutions() for search in searches)
    style = Style.TAKEN if variable.name == NESTED_LOOPS else searches[0].style
    moves = sum(len(search.steps) for search in searches)
    merit = style is not Style.TAKEN, solves, round(peace, 1), -style, work, -moves
    crowded = any(max(search.depth) > search.n + 1 for search in searches)
    plausible = solves or not (crowded or any(map(_only_ascends, searches)))
    return Candidate(variable, reader, plausible and not crowded, work, merit)


def _work(search: Search) -> int:
    if search.style is Style.WHOLE:
        return len(search.full)
    # Only a queen placed by herself counts: any list that is replaced whole has a tree.
    clocks = [0, *search.clocks, 0]
    alone = [at for at in search.placed_at if at and clocks[at] != clocks[at + 1]]
    return sum(search.steps[at - 1] in search.children for at in alone) + 1


def _is_board(search: Search, attempt: Attempt, variable: Variable, habits: Habits) -> bool:
    n, sizes = search.n, sizes_of(habits)
    if not habits.decides or (n < SMALLEST_SURE and not _is_meant_small(n, habits)):
        return False
    if n < SMALLEST_SURE and search.style is Style.TAKEN:
        return False  # the flags of diagonals, in a program whose only setting is probuj(1)
    lengths = [len(cells) for _, _, cells, _ in attempt.sightings]
    first_column = attempt.frame.first_column
    last = [cells[-1][1] - first_column for _, _, cells, _ in attempt.sightings if cells]
    if sum(not -1 <= column <= n for column in last) * 10 > len(last):
        return False  # diagonals, say: too many fall outside
    calm = max(depth for depth, ok in zip(search.depth, search.peaceful, strict=True) if ok)
    if max(lengths) > n + 1 and calm < 3 and not variable.shared_rows:
        return False  # marks on attacked squares
    if search.style is Style.TAKEN or variable.name == NESTED_LOOPS:
        return bool(search.solutions()) or (calm > 2 and n in sizes.likely and len(last) > 20 * n)
    if search.style is Style.WHOLE:
        used = {square.column for square in search.square[1:]}
        tries = len(search.full)
        is_long = tries > n * n or (tries > 1 and (habits.random or bool(search.solutions())))
        return len(used) >= n - 1 and (habits.enumerates or is_long)
    if _only_ascends(search) and not search.full and min(search.steps) > 0:
        return False  # a sorted list of anything
    searches = calm > 2 or bool(search.full) or min(search.steps) < 0
    return n in sizes.likely or bool(search.solutions()) or (searches and n in sizes.possible)


def _is_meant_small(n: int, habits: Habits) -> bool:
    typed = sizes_of(Habits(habits.answers)).likely
    return n in typed or n == max(habits.settings | typed, default=0)


def _only_ascends(search: Search) -> bool:
    """Like a list of free columns."""
    nodes = zip(search.parent, search.square, strict=True)
    rises = [search.square[up].column < square.column for up, square in nodes if up]
    return search.style is Style.COLUMNS and len(rises) > 3 and all(rises)
