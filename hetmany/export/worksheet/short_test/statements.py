"""Exercise 3: four statements, each true or false.

Two are about one short run, which the pupil follows by hand: a count, and the order of events.
Two are about every run, and take reasoning: the board after a call, and what follows a return.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from hetmany.export.worksheet.dealing import SeededRandom, draw_until
from hetmany.export.worksheet.short_test.listing import SIZES, Call, ListingRun, run_program
from hetmany.text.language import Message, message

N = 3  # of the short run
DIFFERENT_ANSWERS = 2  # so that a copy of a neighbour's answers earns no point


class Claim(NamedTuple):
    name: str  # stays the same if the wording changes
    text: Message
    is_true: bool
    correction: str = ""  # the right value, where the statement has a wrong one


class Fact(NamedTuple):
    """Something to find out about the short run, and the values that a statement may claim."""

    name: str
    text: Message
    find: Callable[[ListingRun], int]
    claims: tuple[int, ...]

    def statements(self) -> list[Claim]:
        truth = self.find(run_program(N))
        return [
            Claim(
                f"{self.name} {claim}",
                self.text.about(n=N, value=claim),
                is_true=claim == truth,
                correction="" if claim == truth else str(truth),
            )
            for claim in self.claims
        ]


class Rule(NamedTuple):
    """Something that may hold for every call of probuj, in every run."""

    name: str
    text: Message
    holds: Callable[[Call, ListingRun], bool]

    def statements(self) -> list[Claim]:
        is_true = all(self.holds(call, run) for run in _runs() for call in run.calls)
        return [Claim(self.name, self.text, is_true)]


@cache
def _runs() -> list[ListingRun]:
    return [run_program(n) for n in SIZES]


def _queens_gained(call: Call) -> int:
    return call.x_before.count(0) - call.x_after.count(0)


def _keeps_its_queens(call: Call) -> bool:
    pairs = zip(call.x_before, call.x_after, strict=True)
    return all(before == after for before, after in pairs if before)


def _later_results(call: Call, run: ListingRun) -> list[object]:
    return [later.result for later in run.returned[run.returned.index(call) + 1 :]]


COUNTS = (
    Fact(
        "calls",
        message("For N = {n}, the number of all calls of probuj is {value}."),
        lambda run: len(run.calls),
        (6, 7),
    ),
    Fact(
        "calls for column 3",
        message("For N = {n}, the number of calls of probuj with the argument 3 is {value}."),
        lambda run: sum(call.k == 3 for call in run.calls),
        (1, 2),
    ),
    Fact(
        "taken off",
        message("For N = {n}, the program takes a queen off the board exactly {value} times."),
        lambda run: len(run.taken_off),
        (4, 5),
    ),
)
ORDER = (
    Fact(
        "fourth call",
        message("For N = {n}, the fourth call of probuj to begin has the argument {value}."),
        lambda run: run.calls[3].k,
        (2, 3),
    ),
    Fact(
        "fifth call",
        message("For N = {n}, the fifth call of probuj to begin has the argument {value}."),
        lambda run: run.calls[4].k,
        (2, 3),
    ),
    Fact(
        "last placed",
        message("For N = {n}, the last queen that the program places is put in row {value}."),
        lambda run: run.placed[-1].row,
        (1, 3),
    ),
)
BOARD = (
    Rule(
        "False keeps the board",
        message(
            "For every N: just after each call of probuj that returns False, the queens stand as "
            "they did just before that call."
        ),
        lambda call, _run: call.result is True or call.x_after == call.x_before,
    ),
    Rule(
        "False takes one off",
        message(
            "For every N: just after each call of probuj that returns False, the board has one "
            "queen fewer than just before that call."
        ),
        lambda call, _run: call.result is True or _queens_gained(call) == -1,
    ),
    Rule(
        "True keeps the queens",
        message(
            "For every N: just after each call of probuj that returns True, all the queens that "
            "stood just before that call are on the same squares."
        ),
        lambda call, _run: call.result is False or _keeps_its_queens(call),
    ),
    Rule(
        "True adds one",
        message(
            "For every N: just after each call of probuj that returns True, the board has exactly "
            "one queen more than just before that call."
        ),
        lambda call, _run: call.result is False or _queens_gained(call) == 1,
    ),
)
AFTER_A_RETURN = (
    Rule(
        "no call after True",
        message(
            "For every N: once any call of probuj has returned True, no new call of it begins."
        ),
        lambda call, run: call.result is False or call.calls_begun == len(run.returned),
    ),
    Rule(
        "no call after False",
        message(
            "For every N: once any call of probuj has returned False, no new call of it begins."
        ),
        lambda call, run: call.result is True or call.calls_begun == len(run.returned),
    ),
    Rule(
        "no False after True",
        message(
            "For every N: once any call of probuj has returned True, no call of it returns False."
        ),
        lambda call, run: call.result is False or False not in _later_results(call, run),
    ),
    Rule(
        "no True after False",
        message(
            "For every N: once any call of probuj has returned False, no call of it returns True."
        ),
        lambda call, run: call.result is True or True not in _later_results(call, run),
    ),
)


def draw_statements(random: SeededRandom) -> tuple[Claim, ...]:
    """One statement of each kind, neither all true nor all false."""
    return draw_until(
        lambda: tuple(random.pick(kind) for kind in statements_by_kind()),
        lambda drawn: {statement.is_true for statement in drawn} == {True, False},
    )


def statements_differ(one: Sequence[Claim], other: Sequence[Claim]) -> bool:
    """Whether no statement is the same, and enough of the answers are not."""
    pairs = zip(one, other, strict=True)
    different_answers = sum(mine.is_true != yours.is_true for mine, yours in pairs)
    return set(one).isdisjoint(other) and different_answers >= DIFFERENT_ANSWERS


@cache
def statements_by_kind() -> list[list[Claim]]:
    return [
        [statement for each in kind for statement in each.statements()]
        for kind in (COUNTS, ORDER, BOARD, AFTER_A_RETURN)
    ]
