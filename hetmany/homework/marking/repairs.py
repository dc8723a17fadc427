"""What a pupil should mend in a program, each thing with its one line."""

from collections.abc import Iterator, Sequence
from textwrap import shorten

from hetmany.homework.assignment import FUNCTIONS
from hetmany.homework.marking.rows import Repair
from hetmany.homework.program.facts import Facts
from hetmany.homework.program.source import Source, Uncompilable
from hetmany.homework.results import Check, Fault, FaultKind, Outcome, Verdict, title_of
from hetmany.text.language import Message, joined, message

LONGEST_LINE = 70  # characters quoted
FAULTS = {
    FaultKind.ATTACKED: message("attacked queen"),
    FaultKind.SKIPPED: message("skipped square"),
    FaultKind.WRONG_SOLUTION: message("wrong solution"),
    FaultKind.GAVE_UP: message("gives up"),
    FaultKind.TIMEOUT: message("never ends"),
    FaultKind.EXCEPTION: message("exception"),
    FaultKind.OTHER_TASK: message("not the task"),
}
# The line at which these are seen is in the search, and is seldom the one to mend.
_SEEN_ELSEWHERE = (FaultKind.ATTACKED, FaultKind.SKIPPED, FaultKind.GAVE_UP, FaultKind.TIMEOUT)


def repairs_for(verdict: Verdict, facts: Facts) -> Iterator[Repair]:
    """The explained fault, and then each wrong check alone, in case the teacher overrules that."""
    source = facts.source
    if verdict.outcome.marked is Outcome.WRONG:
        yield _of_empty_function(verdict, facts) or _first_repair(verdict, source)
    failing = [each for each in verdict.checks if each.outcome.marked is Outcome.WRONG]
    for check in sorted(failing, key=lambda each: each.name not in FUNCTIONS):
        yield Repair(check.name, check.message, mistake_in(check), _quoted(check.fault, source))


def repair_of_slip(error: Uncompilable) -> Repair:
    text = message("Python can't read line {line}.", line=error.line)
    shown = _line_of(error.source, error.line)
    return Repair("result", joined(text, error.why), message("Python can't read it"), shown)


def mistake_in(check: Check) -> Message:
    if check.name in FUNCTIONS and check.outcome is Outcome.MISSING:
        return message("no function {name}", name=check.name)
    if check.name in FUNCTIONS:
        return message("a fault in {name}", name=check.name)
    if check.name == "result" and check.outcome is Outcome.MISSING:
        return message("no result")
    if check.name == "result" and check.fault:
        return FAULTS[check.fault.kind]
    return title_of(check.name)


def _of_empty_function(verdict: Verdict, facts: Facts) -> Repair | None:
    """A search that goes astray at no proved line starts from a function that is still empty."""
    fault = verdict.fault
    if not fault or fault.kind not in _SEEN_ELSEWHERE or any(e.is_proved for e in fault.cause):
        return None
    for check, node in zip(verdict.functions, facts.lesson_functions or (), strict=False):
        if node and check.outcome is Outcome.MISSING:
            text = joined(check.message, verdict.message)
            mistake = message("a fault in {name}", name=check.name)
            shown = _line_of(facts.source, node.lineno)
            return Repair(verdict.overall.name, text, mistake, shown, frozenset({check.name}))
    return None


def _first_repair(verdict: Verdict, source: Source) -> Repair:
    check = verdict.overall
    failing = [each for each in verdict.functions if each.outcome.marked is Outcome.WRONG]
    notes = (each.message for each in verdict.notes if each.is_for_pupil)
    text = joined(check.message, _guess(check.fault), *notes)
    blamed = frozenset(each.name for each in failing)
    return Repair(check.name, text, _root(check, failing), _quoted(check.fault, source), blamed)


def _root(check: Check, failing: Sequence[Check]) -> Message:
    """The mistake behind a check. A wrong result is put down to a function that fails alone."""
    if check.name != "result":
        return mistake_in(check)
    if faulty := [each for each in failing if each.outcome is Outcome.WRONG]:
        return mistake_in(faulty[0])
    is_unfinished = check.outcome is Outcome.MISSING and failing
    return message("unfinished") if is_unfinished else mistake_in(check)


def _guess(fault: Fault | None) -> Message | None:
    """The likeliest cause, where none is proved and the message has no line of its own."""
    if fault and fault.kind in _SEEN_ELSEWHERE and fault.cause and not fault.cause[0].is_proved:
        return fault.cause[0].message
    return None


def _quoted(fault: Fault | None, source: Source) -> list[str]:
    if not fault:
        return []
    if fault.cause and (fault.cause[0].is_proved or _guess(fault)):
        return _line_of(source, fault.cause[0].line)
    return _line_of(source, fault.line) if fault.line and fault.kind not in _SEEN_ELSEWHERE else []


def _line_of(source: Source, number: int) -> list[str]:
    lines = source.lines[number - 1 : number]
    return [f"{number:6} | {shorten(text, LONGEST_LINE, placeholder='…')}" for text in lines]
