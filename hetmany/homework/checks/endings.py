"""A run that ends badly: in an exception, in an endless loop, or at a limit."""

from hetmany.homework.checks.case import Case
from hetmany.homework.child.protocol import LIMITS, LOST, STALLED, STUCK, Ending
from hetmany.homework.program.errors import explained
from hetmany.homework.reading.question import is_solvable
from hetmany.homework.results import Check, Fault, FaultKind, Outcome, unknown, wrong
from hetmany.text.language import joined, message

MOST_OF_THE_RUN = 10  # it goes round if its last new position came in the first tenth


def bad_ending(name: str, case: Case) -> Check | None:
    """A loop that was stopped, and not proved endless, has a fault but is unknown."""
    ending = case.ending
    if case.has_crashed:
        return wrong(name, exception(ending, case.all_moves))
    if ending.reason == STUCK:
        return wrong(name, _timeout(ending, case.all_moves))
    if ending.reason == LOST or _seems_endless(case):
        fault = _timeout(ending, case.all_moves)
        return Check(name, Outcome.UNKNOWN, fault.message, fault)
    if ending.reason in LIMITS:
        text = message(
            "Can't tell: the program was stopped at a limit, with no fault so far. "
            "It may only be slow: try a smaller N."
        )
        return unknown(name, text)
    return None


def _seems_endless(case: Case) -> bool:
    ending = case.ending
    if (
        ending.reason not in LIMITS
        or ending.reason == STALLED
        or not ending.loop
        or case.facts.drawing
    ):
        return False
    if ending.idle or not case.search:
        return ending.idle
    may_be_lucky = case.facts.is_random and is_solvable(case.n)
    return case.search.tree.placed_at[-1] * MOST_OF_THE_RUN < case.all_moves and not may_be_lucky


def exception(ending: Ending, step: int) -> Fault:
    text = message("The program stops with an error at line {line}.", line=ending.line or 1)
    text = joined(text, explained(ending.error, ending.details))
    return Fault(FaultKind.EXCEPTION, ending.line, text, step)


def _timeout(ending: Ending, step: int) -> Fault:
    if ending.loop is None:
        text = message("The program stopped answering, or Python itself broke down.")
        return Fault(FaultKind.TIMEOUT, ending.line, text, step)
    first, last = ending.loop
    where = message(
        "The program is stuck in the loop at lines {first}–{last}.", first=first, last=last
    )
    if first == last:
        where = message("The program is stuck in the loop at line {line}.", line=first)
    why = message("It reaches no new position, so it probably never ends.")
    if ending.reason == STUCK:
        why = message("It keeps coming back to the same state, so it never ends.")
    return Fault(FaultKind.TIMEOUT, first, joined(where, why), step)
