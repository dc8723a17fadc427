"""The puzzle's verdicts on a sample of a round's arrangements, beside plain Python's."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import Enum
from random import Random
from typing import NamedTuple

from benchmarks.puzzle import truth
from hetmany.homework.results import Outcome
from hetmany.ui.views.puzzle.judging import Result, judged
from hetmany.ui.views.puzzle.rounds import SIZE, Pieces, Topic


class Kind(Enum):
    """What an arrangement is, by plain Python."""

    RIGHT = "right"
    LUCKY = f"right at N = {SIZE}, but not at all"
    WRONG = "wrong"
    UNREADABLE = "unreadable"


class Trial(NamedTuple):
    pieces: Pieces
    kind: Kind
    result: Result

    @property
    def agrees(self) -> bool:
        """Can't tell counts as a wrong verdict. So does a run of what Python can't read."""
        outcome = Outcome.RIGHT if self.kind is Kind.RIGHT else Outcome.WRONG
        has_run = bool(self.result.steps)
        return self.result.outcome is outcome and has_run == (self.kind is not Kind.UNREADABLE)


def kind_of(topic: Topic, pieces: Pieces) -> Kind:
    if not truth.is_readable(topic, pieces):
        return Kind.UNREADABLE
    first_wrong = next(truth.wrong_sizes(topic, pieces), None)
    if first_wrong is None:
        return Kind.RIGHT
    return Kind.WRONG if first_wrong == SIZE else Kind.LUCKY


def by_kinds(topic: Topic, arrangements: Iterable[Pieces]) -> dict[Kind, list[Pieces]]:
    """Each arrangement once. One with no line of the pupil's can't be run, and is left out."""
    found = defaultdict(list)
    for pieces in dict.fromkeys(arrangements):
        if len(pieces) > topic.fixed:
            found[kind_of(topic, pieces)].append(pieces)
    return found


def trials(
    topic: Topic, known: dict[Kind, list[Pieces]], count: int, lots: Random
) -> Iterator[Trial]:
    """Of each kind, at most so many. The unreadable cost nothing, so all of them are tried."""
    for kind, alike in known.items():
        is_whole = kind is Kind.UNREADABLE or len(alike) <= count
        for pieces in alike if is_whole else lots.sample(alike, count):
            yield Trial(pieces, kind, judged(topic, pieces))
