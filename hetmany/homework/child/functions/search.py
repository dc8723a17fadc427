"""probuj must reach a solution, and then stop at it, return it or do something with it."""

import ast
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from hetmany.homework.child.functions.behaviour import (
    BREAKDOWNS,
    breakdown,
    is_peaceful,
    placings,
)
from hetmany.homework.child.functions.finding import (
    ABSENT,
    CANNOT,
    PLACE,
    REMOVE,
    RIGHT,
    SEARCH,
    TEST,
    WAITS,
    Finding,
    Findings,
    Position,
    Spot,
    attack,
)
from hetmany.homework.child.functions.flags import flag_lists
from hetmany.homework.child.functions.helpers import Helpers, with_long_enough_lists
from hetmany.homework.child.functions.stopped import StoppedProgram
from hetmany.homework.child.protocol import Request
from hetmany.homework.child.trials import Stopped, request_for, turns_for
from hetmany.homework.child.values import shown
from hetmany.homework.program.syntax import calls
from hetmany.homework.program.version import Version

KEY = "functions"
LARGEST_QUICK = 9  # N at which a whole search fits in a trial


def findings(
    version: Version, n: int, spelt: Sequence[str], solutions: Sequence[Position], request: Request
) -> Iterator[tuple[str, Any]]:
    """Try the four functions, and yield the Findings as a plain tuple."""
    program = StoppedProgram(request_for(request, version), n, spelt)
    helpers, short_lists = with_long_enough_lists(program, placings(program, solutions))
    watch = Watch(program)
    search = program.obstacle(SEARCH) or _search(program, helpers, watch)
    if search.is_failure and program.has_another_size:
        search = CANNOT
    if search.is_failure and helpers == (RIGHT, RIGHT, RIGHT) and program.called_at:
        search, watch = _from_the_other_start(program) or (search, watch)
    is_column_first = "".join(program.ours[TEST]).lower().startswith(("k", "c"))
    found = Findings(
        functions=list(map(tuple, (*helpers, search))),
        by_columns=is_column_first == program.numbering.is_line_first,
        called_at=program.called_at,
        short_lists=short_lists,
        backtracks=search == RIGHT and watch.has_gone_back and not watch.has_ignored_an_attack,
        reached=watch.reached,
    )
    yield KEY, tuple(found)


class Watch:
    """Follows the board through the program's own calls of zapisz and wymaz."""

    def __init__(self, program: StoppedProgram) -> None:
        self.program = program
        self.board: Position = ()
        self.standing: set[Spot] = set()  # placed, and not taken off
        self.choices: set[int] = set()  # that were ever made
        self.deepest = 0
        self.reached = 0
        self.has_gone_back = False
        self.has_ignored_an_attack = False

    def follow(self, stands_in: bool) -> None:
        """With `stands_in`, we answer for dopuszczalny, and the other two can't break down."""
        self._wrap(PLACE, self._place, stands_in)
        self._wrap(REMOVE, self._remove, stands_in)
        if stands_in:
            self.program.names[self.program.spelt[TEST]] = self._is_safe

    def _wrap(self, function: int, note: Callable[[Spot], None], is_muffled: bool) -> None:
        program = self.program
        original = program.names.get(program.spelt[function])

        def followed(*values: Any, **named: Any) -> Any:
            with suppress(Exception):
                note(program.spot_in(function, values, named))
            with suppress(Exception if is_muffled else ()):  # type: ignore[arg-type]
                return original and original(*values, **named)
            return None

        if original:
            program.names[program.spelt[function]] = followed

    def _place(self, spot: Spot) -> None:
        line, choice = spot
        self.has_gone_back |= line < len(self.board)
        self.has_ignored_an_attack |= not is_peaceful(self.board[: line - 1])
        self.board = (*self.board[: line - 1], choice)
        self.standing.add(spot)
        self.choices.add(choice)
        self.deepest = max(self.deepest, len(self.board))
        self.reached += _solves(self.board, self.program.n)

    def _remove(self, spot: Spot) -> None:
        self.has_gone_back |= spot[0] < len(self.board) or len(self.board) < self.program.n
        self.board = self.board[: spot[0] - 1]
        self.standing.discard(spot)

    def _is_safe(self, *values: Any, **named: Any) -> bool:
        spot = self.program.spot_in(TEST, values, named)
        return not any(attack(spot, queen) for queen in self.standing)


def _search(program: StoppedProgram, helpers: Helpers, watch: Watch) -> Finding:
    """The finding for probuj. If the others fail, ours stand in for them."""
    if helpers == (RIGHT, RIGHT, RIGHT):
        return _outcome(program, watch, stands_in=False)
    can_stand_in = all(
        program.obstacle(each) not in (ABSENT, CANNOT) for each in (TEST, PLACE, REMOVE)
    )
    if not can_stand_in and helpers.have_failed:
        return WAITS
    is_plain = can_stand_in and bool(flag_lists(program)) and not _uses_lists(program)
    found = _outcome(program, watch, can_stand_in)
    return found if found == RIGHT or (is_plain and program.called_at) else WAITS


def _from_the_other_start(program: StoppedProgram) -> tuple[Finding, Watch] | None:
    """A right probuj isn't blamed for a program that starts it with 0 for 1, or the reverse."""
    program.numbering = program.numbering._replace(first=1 - program.numbering.first)
    watch = Watch(program)
    found = _outcome(program, watch, stands_in=False)
    counts_both_ways_alike = watch.choices == set(range(1, program.n + 1))
    return (found, watch) if found == RIGHT and counts_both_ways_alike else None


def _uses_lists(program: StoppedProgram) -> bool:
    """Does probuj do some of the other functions' work itself?"""
    indexing = (part for part in program.parts(SEARCH) if isinstance(part, ast.Subscript))
    return any(not isinstance(part.slice, ast.Slice) for part in indexing)


def _outcome(program: StoppedProgram, watch: Watch, stands_in: bool) -> Finding:
    program.reset()
    watch.follow(stands_in)
    program.trial.allow(turns_for(program.n))
    console = program.trial.console
    before = console.size
    try:
        value = _called(program)
    except BREAKDOWNS as error:
        may_be_slow = program.n > LARGEST_QUICK or console.size > before
        return CANNOT if may_be_slow and isinstance(error, Stopped) else breakdown(program, error)
    return _judged(program, watch, value, has_printed=console.size > before)


def _called(program: StoppedProgram) -> Any:
    try:
        value = program.call(SEARCH, 1)
    except SystemExit:
        return None
    return list(value) if hasattr(value, "__next__") else value


def _judged(program: StoppedProgram, watch: Watch, value: Any, has_printed: bool) -> Finding:
    is_used = has_printed or _keeps_results(program) or type(value) not in (bool, type(None))
    if watch.reached and is_used:
        return RIGHT
    if value is not False and _stands_at_a_solution(program, watch, value):
        return RIGHT
    if is_used and _may_place_queens_itself(program, watch, has_answered=value or has_printed):
        return CANNOT
    return _failure(program, watch, value)


def _may_place_queens_itself(program: StoppedProgram, watch: Watch, has_answered: object) -> bool:
    """All of them, or the last, without zapisz."""
    return bool(has_answered) and watch.deepest in (0, program.n - 1)


def _stands_at_a_solution(program: StoppedProgram, watch: Watch, value: Any) -> bool:
    n = program.n
    lists = [each for each in program.variables().values() if type(each) is list]
    ends = [each[start : start + n] for each in lists for start in (0, 1)]
    is_cleared = watch.reached and len(watch.board) < n  # though x may still hold her
    return any(_solves(each, n) for each in (watch.board, value, *(() if is_cleared else ends)))


def _failure(program: StoppedProgram, watch: Watch, value: Any) -> Finding:
    facts = {"value": shown(value), "queens": len(watch.standing)}
    if watch.reached:
        what = "denies" if _solves(watch.board, program.n) else "goes on"
    elif value is True:
        what = "ends early" if len(watch.board) < program.n else "ends wrongly"
    else:
        what = "no solution"
    return Finding(what, program.spelt_calls(), facts)


def _solves(value: Any, n: int) -> bool:
    is_numbers = type(value) in (list, tuple) and all(type(each) is int for each in value)
    is_full = is_numbers and len(value) == n and max(value) - min(value) == n - 1
    return is_full and is_peaceful(tuple(value))


def _keeps_results(program: StoppedProgram) -> bool:
    """Can it count or collect, or does it only call the other three?"""
    known = *filter(None, program.spelt), "range"
    for part in program.parts(SEARCH):
        if isinstance(part, ast.Call) and not calls(part, *known):
            return True
        if isinstance(part, ast.AugAssign) and not isinstance(part.target, ast.Name):
            return True
    return any(isinstance(part, ast.Global) for part in program.parts(SEARCH))
