"""Check a pupil's program against an assignment. docs/replay.md says what each check means.

    assignment + program → runs → answers → checks → marks
                              └→ a replay, on demand: it explains, and changes no outcome

Start with `evidence_of`, and hand that to `examined`, and then to `explain` if you want to.
"""

from collections.abc import Iterator
from pathlib import Path

from hetmany.homework.assignment import Assignment, Requirement, Setup
from hetmany.homework.checks import (
    backtracking,
    board,
    functions,
    no_solution,
    picture,
    reading_n,
    result,
)
from hetmany.homework.checks.evidence import Evidence
from hetmany.homework.checks.notes import notes_on
from hetmany.homework.checks.overall import overall, without_search
from hetmany.homework.program.questions import Purpose
from hetmany.homework.program.source import Pasted, Uncompilable, read_source
from hetmany.homework.results import Check, Fault, FaultKind, Outcome, Verdict, wrong
from hetmany.text.language import Message, UserError

CHECKS = {
    Requirement.INPUT: reading_n.check,
    Requirement.NONE: no_solution.check,
    Requirement.BACKTRACKING: backtracking.check,
    Requirement.BOARD: board.check,
    Requirement.PICTURE: picture.check,
}
IS_UNREAD = {Requirement.BOARD: board.is_unread, Requirement.PICTURE: picture.is_unread}


def evidence_of(origin: Path | Pasted, setup: Setup, keeps_lines: bool = False) -> Evidence:
    """Nothing is run yet. Raises UserError for a file that is no program, or doesn't compile."""
    return Evidence(read_source(origin), setup, keeps_lines)


def unexamined(assignment: Assignment, why: UserError | Message) -> Verdict:
    """The verdict on work that can't be run. A person must look at all of it."""
    reason = why.reason if isinstance(why, UserError) else why
    checks = [Check(name, Outcome.UNCHECKED, reason) for name in assignment.check_names]
    overall = checks[0]
    if isinstance(why, Uncompilable):  # whatever else it does, it prints no result
        checks[0] = wrong(overall.name, Fault(FaultKind.EXCEPTION, why.line, reason))
    return Verdict(assignment, tuple(checks), overall)


def examined(evidence: Evidence, assignment: Assignment) -> Verdict:
    evidence.gather(assignment)
    four = tuple(functions.checks(assignment, evidence))
    found = {each.name: each for each in (_result(assignment, evidence), *four)}
    for requirement, check in CHECKS.items():
        if assignment.requires(requirement):
            found[requirement.value] = check(assignment, evidence)
    checks = tuple(found[name] for name in assignment.check_names)
    stages = four if evidence.facts.lesson_functions else ()
    own = result.judged_at(evidence, evidence.own, assignment.task)
    return Verdict(
        assignment,
        checks,
        overall(assignment, checks, stages),
        stages,
        sizes=tuple(result.at_size(assignment, evidence, n) for n in assignment.sizes),
        notes=tuple(notes_on(assignment, evidence, checks[0])),
        n=own.n if own.case.search or own.case.answer.says.is_a_result else None,
        missing_images=own.case.run.frame.missing_images if own.case.run.frame else (),
        shows_search=without_search(evidence) is None,
    )


def _result(assignment: Assignment, evidence: Evidence) -> Check:
    """It also answers for anything false that the program shows, and nobody asked to be checked."""
    if not assignment.required and (unsearched := without_search(evidence, assignment.task)):
        return unsearched
    found = result.check(assignment, evidence)
    if found.outcome not in (Outcome.RIGHT, Outcome.MISSING, Outcome.UNKNOWN) or found.fault:
        return found
    for unasked in _unasked(assignment, evidence, found):
        if unasked.outcome is Outcome.WRONG or found.outcome is Outcome.RIGHT:
            return unasked._replace(name=found.name)
    return found


def _unasked(assignment: Assignment, evidence: Evidence, printed: Check) -> Iterator[Check]:
    """The other checks that are wrong, and a board or a picture that is shown but can't be read."""
    facts = evidence.facts
    asks_for_n = facts.lines_asking(Purpose.SIZE) and printed.outcome is not Outcome.UNKNOWN
    wanted = {
        Requirement.BOARD: True,
        Requirement.PICTURE: facts.drawing,
        Requirement.NONE: asks_for_n,
    }
    for requirement, is_wanted in wanted.items():
        if is_wanted and not assignment.requires(requirement):
            found = CHECKS[requirement](assignment, evidence)
            is_unread = IS_UNREAD.get(requirement)
            if found.outcome is Outcome.WRONG or (is_unread and is_unread(found, evidence)):
                yield found
