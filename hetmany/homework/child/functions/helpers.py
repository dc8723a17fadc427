"""Which of dopuszczalny, zapisz and wymaz is right, and which is at fault."""

from itertools import islice
from typing import Any, NamedTuple

from hetmany.homework.child.functions import by_flags, by_notes
from hetmany.homework.child.functions.behaviour import failures, removals
from hetmany.homework.child.functions.finding import (
    EMPTY,
    EMPTY_BOARD,
    PLACE,
    REMOVE,
    RIGHT,
    TEST,
    WAITS,
    Finding,
    Position,
)
from hetmany.homework.child.functions.flags import flag_lists, is_uniform
from hetmany.homework.child.functions.stopped import StoppedProgram

DOUBT = 20  # a numbering that the text doesn't suggest must do this many times better
MOST_FAILURES = 100  # that are counted, to compare the numberings


class Helpers(NamedTuple):
    test: Finding
    place: Finding
    remove: Finding

    @property
    def have_failed(self) -> bool:
        return any(each.calls for each in self)


def with_long_enough_lists(
    program: StoppedProgram, positions: list[Position]
) -> tuple[Helpers, list[str]]:
    """The findings, and the lists that are too short. Those are no fault of a function's."""
    found = _helpers(program, positions)
    start = program.start
    program.reset()
    names = [name for name, value in program.variables().items() if is_uniform(value)]
    for chosen in [*([name] for name in names), names] if found.have_failed else ():
        program.start_from(*(_lengthened(each, chosen, 4 * program.n) for each in start))
        longer = _helpers(program, positions)
        if not longer.have_failed and longer.test == RIGHT:
            return longer, chosen
    if found.have_failed:
        program.start_from(*start)
        _choose_numbering(program, positions)
    return found, []


def _lengthened(variables: dict[str, Any], names: list[str], length: int) -> dict[str, Any]:
    return {name: v[:1] * length if name in names else v for name, v in variables.items()}


def _helpers(program: StoppedProgram, positions: list[Position]) -> Helpers:
    test, place, remove = map(program.obstacle, (TEST, PLACE, REMOVE))
    if test:
        return Helpers(test, place or WAITS, remove or WAITS)
    failure = _choose_numbering(program, positions)
    if not place and not failure:
        return Helpers(RIGHT, by_notes.noting(program), _removing(program, positions, remove))
    if names := flag_lists(program):
        return Helpers(*by_flags.apart(program, names, failure))
    return _told_apart(program, failure)


def _told_apart(program: StoppedProgram, failure: Finding | None) -> Helpers:
    """For functions that go by something other than lists of flags."""
    test, place = by_notes.apart(program, failure) if failure else (EMPTY_BOARD, WAITS)
    return Helpers(test, program.obstacle(PLACE) or place, program.obstacle(REMOVE) or WAITS)


def _choose_numbering(program: StoppedProgram, positions: list[Position]) -> Finding | None:
    """Keep the numbering with which the functions do best, and return their first failure."""
    trials = [()] if program.obstacle(PLACE) else positions
    failed = {}
    for numbering in program.numberings:
        program.numbering = numbering
        failed[numbering] = list(islice(failures(program, trials), MOST_FAILURES))
        if not failed[numbering]:
            return None
    likeliest = program.numberings[0]
    program.numbering = min(failed, key=lambda n: len(failed[n]) * (1 if n == likeliest else DOUBT))
    return failed[program.numbering][0]


def _removing(
    program: StoppedProgram, positions: list[Position], obstacle: Finding | None
) -> Finding:
    """The finding for wymaz, where the other two work. An empty one may have nothing to undo."""
    if obstacle not in (None, EMPTY):
        return obstacle or WAITS
    failure = next(failures(program, removals(positions, program.n)), None)
    if not failure:
        return RIGHT
    return obstacle or by_flags.cell_left(program, failure) or failure
