"""Queens are placed and taken off, and dopuszczalny must then accept exactly the safe squares."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations

from hetmany.homework.child.functions.finding import (
    PLACE,
    REMOVE,
    TEST,
    Finding,
    Position,
    attack,
    spots_of,
)
from hetmany.homework.child.functions.stopped import StoppedProgram
from hetmany.homework.child.trials import Stopped
from hetmany.homework.child.values import shown

Moves = tuple[int, ...]  # choices, line after line; a 0 takes the last queen off
BREAKDOWNS = (Exception, SystemExit, Stopped)


@cache
def is_peaceful(position: Position) -> bool:
    return not any(attack(*pair) for pair in combinations(spots_of(position), 2))


def placings(program: StoppedProgram, solutions: Sequence[Position]) -> list[Position]:
    """All positions of up to two queens, and the beginnings of these solutions; smallest first."""
    starts = {each[:length] for each in (*solutions, *program.spots) for length in range(program.n)}
    return sorted(filter(is_peaceful, starts), key=lambda each: (len(each), each))


def removals(positions: list[Position], n: int) -> Iterator[Moves]:
    """The last queen is taken off. Then another takes her place, as in a search."""
    positions = [each for each in positions[1:] if len(each) != 2 or each[0] == 1]  # a few will do
    yield from ((*each, 0) for each in positions)
    for *rest, last in positions:
        others = (k for k in range(1, n + 1) if k != last and is_peaceful((*rest, k)))
        if other := next(others, None):
            yield (*rest, last, 0, other)


def failures(program: StoppedProgram, trials: Iterable[Moves]) -> Iterator[Finding]:
    """A finding for each wrong answer. A breakdown counts for the whole line."""
    for moves in trials:
        program.reset()
        try:
            yield from _wrong_answers(program, _made(program, moves))
        except BREAKDOWNS as error:
            finding = breakdown(program, error)
            yield from (finding for _choice in range(program.n))


def _made(program: StoppedProgram, moves: Moves) -> Position:
    """Make the moves, and return the position that they leave."""
    queens: Position = ()
    for choice in moves:
        if choice:
            queens = (*queens, choice)
            program.call(PLACE, len(queens), choice)
        else:
            program.call(REMOVE, len(queens), queens[-1])
            queens = queens[:-1]
    return queens


def _wrong_answers(program: StoppedProgram, queens: Position) -> Iterator[Finding]:
    line = len(queens) + 1
    made = len(program.calls)
    for choice in range(1, program.n + 1):
        del program.calls[made:]
        answer = program.call(TEST, line, choice)
        if bool(answer) != is_peaceful((*queens, choice)):
            what = "accepts" if answer else "nothing" if answer is None else "refuses"
            facts = {"value": shown(answer)}
            yield Finding(what, program.spelt_calls(), facts, spots_of(queens), (line, choice))


def breakdown(program: StoppedProgram, error: BaseException) -> Finding:
    if isinstance(error, Stopped):
        return Finding("endless", program.spelt_calls(), {})
    ending = program.trial.failure(error)
    return Finding("raises", program.spelt_calls(), {"line": ending.line, "ending": tuple(ending)})
