"""The lines to mend, the surest first."""

from collections.abc import Sequence
from dataclasses import replace

from hetmany.homework.assignment import FUNCTIONS, Assignment
from hetmany.homework.checks import functions
from hetmany.homework.checks.evidence import Evidence
from hetmany.homework.checks.function_words import NEVER_CALLED
from hetmany.homework.child.functions.finding import SEARCH
from hetmany.homework.child.protocol import EXCEPTION, Ending
from hetmany.homework.examine import examined
from hetmany.homework.explain.mending import edits_that_mend, may_be_mended, spared_lines
from hetmany.homework.explain.replays import is_only_said, judged_for
from hetmany.homework.program.suspects import suspects
from hetmany.homework.program.syntax import lines_of
from hetmany.homework.replay.causes import (
    MOST_CAUSES,
    causes_of,
    proved_causes,
)
from hetmany.homework.results import Cause, Check, Fault, FaultKind, Outcome, Verdict
from hetmany.text.language import joined, message

LESSONS_ENDING = """
if {probuj}(1):
    print(x[1:])
else:
    print("Nie istnieje rozwiązanie")
"""


def explained(evidence: Evidence, verdict: Verdict) -> Verdict:
    """The verdict with the causes of its fault. Its message then names the line to mend first."""
    check = verdict.overall
    if check.outcome in (Outcome.RIGHT, Outcome.UNCHECKED):
        return verdict
    suspected = _suspected(evidence, verdict)
    if not check.fault or check.outcome is Outcome.MISSING:
        return _led_by(suspected or _why_unprinted(evidence, verdict), verdict)
    found = _causes(evidence, verdict, check, check.fault)
    return _led_by(_surest_first(found, suspected, check), verdict)


def _why_unprinted(evidence: Evidence, verdict: Verdict) -> Sequence[Cause]:
    """A program like the lesson's that has a print may be one edit from reaching it."""
    is_unprinted = verdict.overall.name == "result" and verdict.outcome is Outcome.MISSING
    if not is_unprinted or not verdict.functions or not verdict.shows_search:
        return ()
    case = judged_for(evidence, verdict, None).case
    if case.run.said or not may_be_mended(case):
        return ()
    return proved_causes(edits_that_mend(evidence, verdict, case), {}, evidence.facts)


def _led_by(causes: Sequence[Cause], verdict: Verdict) -> Verdict:
    if not causes:
        return verdict
    check = verdict.overall
    lead = causes[0].message if causes[0].is_proved else None
    effect = check.fault.message if lead and check.fault else check.message
    text = check.message if lead == check.message else joined(lead, effect)
    fault = check.fault and check.fault._replace(message=text, cause=tuple(causes[:MOST_CAUSES]))
    return replace(verdict, overall=check._replace(message=text, fault=fault))


def _suspected(evidence: Evidence, verdict: Verdict) -> list[Cause]:
    """The suspect lines of the function that fails, or else those outside the right ones."""
    found = suspects(evidence.facts)
    if verdict.overall.name in FUNCTIONS:
        node = functions.node_of(evidence, verdict.overall.name)
        return [each for each in found if node and each.line in lines_of(node)]
    spared = spared_lines(evidence, verdict)
    return [each for each in found if each.line not in spared]


def _surest_first(found: Sequence[Cause], suspected: list[Cause], check: Check) -> list[Cause]:
    """An edit that mends the program is surer than a suspect, which has the plainer words."""
    lines = {each.line for each in suspected}
    elsewhere = [each for each in found if each.line not in lines]
    if not suspected or (len(elsewhere) == len(found) and _are_proved_by_edits(found, check)):
        return list(found)
    return [*suspected, *(each for each in elsewhere if each.message != check.message)]


def _are_proved_by_edits(found: Sequence[Cause], check: Check) -> bool:
    """A line named in a picture, or in the first three functions, is only where a fault shows."""
    is_only_seen = check.name in FUNCTIONS[:SEARCH] or bool(check.fault and check.fault.areas)
    return not is_only_seen and any(each.is_proved for each in found)


def _causes(evidence: Evidence, verdict: Verdict, check: Check, fault: Fault) -> tuple[Cause, ...]:
    """A function that fails alone says most. Otherwise edits are tried."""
    if fault.areas:  # a picture only shows what the search has found, so that comes first
        return (*_in_the_search(evidence, verdict), *fault.cause)
    if fault.cause:
        return fault.cause
    located = _in_functions(verdict)
    if located and fault.kind is not FaultKind.EXCEPTION:
        return located
    if check.name == FUNCTIONS[SEARCH] and is_only_said(check):
        return _in_uncalled_probuj(evidence)
    if is_only_said(check):
        return ()
    return _in_the_run(evidence, verdict, fault)


def _in_the_run(evidence: Evidence, verdict: Verdict, fault: Fault) -> tuple[Cause, ...]:
    case = judged_for(evidence, verdict, verdict.overall.n).case
    edits = edits_that_mend(evidence, verdict, case) if may_be_mended(case) else []
    is_in_a_right_function = not edits and fault.line in spared_lines(evidence, verdict)
    if is_in_a_right_function and not _suspected(evidence, verdict):
        return _at_the_call(case.ending, verdict.overall.n or evidence.size)
    return causes_of(fault, case.search, edits, evidence.facts)


def _at_the_call(ending: Ending, n: int | None) -> tuple[Cause, ...]:
    """The line that gave a right function a square that is off the board."""
    details = ending.details if ending.reason == EXCEPTION else {}
    if not details.get("caller") or not details["index"]:
        return ()
    if all(1 <= number <= (n or 0) for number in details["arguments"][-1]):
        return ()  # the square is on the board, so a list is too short
    numbers = ", ".join(map(str, details["arguments"][-1]))
    call = f"{details['function']}({numbers})"
    line = details["caller"]
    text = message("Check the numbers in line {line}, which calls {call}.", line=line, call=call)
    return (Cause(line, text, is_proved=True),)


def _in_functions(verdict: Verdict) -> tuple[Cause, ...]:
    faults = [each.fault for each in verdict.functions if each.outcome is Outcome.WRONG]
    return tuple(cause for fault in faults if fault for cause in fault.cause)


def _in_the_search(evidence: Evidence, verdict: Verdict) -> tuple[Cause, ...]:
    """A function that fails alone, or else a probuj that nothing starts."""
    if located := _in_functions(verdict):
        return located
    node = functions.node_of(evidence, FUNCTIONS[SEARCH])
    if not node or functions.is_named(evidence, node):
        return ()
    own = judged_for(evidence, verdict, None)
    if own.has_worked or own.case.search:  # it searches in some other way
        return ()
    return (Cause(node.lineno, NEVER_CALLED.about(name=node.name), is_proved=True),)


def _in_uncalled_probuj(evidence: Evidence) -> tuple[Cause, ...]:
    """With the lesson's ending added, an unfinished program has a result that edits can mend."""
    node = functions.node_of(evidence, FUNCTIONS[SEARCH])
    if not node or not evidence.findings or evidence.findings.called_at:
        return ()
    source = evidence.facts.source
    text = source.text + LESSONS_ENDING.format(probuj=node.name)
    finished = Evidence(source._replace(text=text), evidence.facts.setup)
    fault = explained(finished, examined(finished, Assignment())).fault
    return tuple(each for each in fault.cause if each.line in lines_of(node)) if fault else ()
