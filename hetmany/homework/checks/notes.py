"""What is worth saying beside a verdict, though it changes nothing."""

from collections.abc import Iterator

from hetmany.homework.assignment import Assignment, Requirement
from hetmany.homework.checks import result
from hetmany.homework.checks.case import Case
from hetmany.homework.checks.evidence import SMALL_SIZES, Evidence
from hetmany.homework.child import protocol
from hetmany.homework.positions.model import Notation
from hetmany.homework.results import Check, Note, Outcome
from hetmany.text.language import Message, counted, joined, message


def notes_on(assignment: Assignment, evidence: Evidence, check: Check) -> Iterator[Note]:
    """`check` is that of the result."""
    case = result.judged_at(evidence, evidence.own, assignment.task).case
    for text in (*_on_the_file(case, check), *_on_the_program(evidence, case)):
        yield Note(text, is_for_pupil=True)
    for text in (*_on_our_part(assignment, case, check), *_on_sizes(assignment, evidence, check)):
        yield Note(text, is_for_pupil=False)


def _on_the_file(case: Case, check: Check) -> Iterator[Message]:
    source = case.facts.source
    if source.notebook and check.fault and check.fault.line:
        line = check.fault.line
        cell = source.notebook.cell_at(line)
        yield message("Line {line} is in cell {cell} of the notebook.", line=line, cell=cell)
    if source.notebook and source.notebook.is_partial and not case.answer.is_right:
        yield message("Cells of the notebook that were never run were left out.")
    if source.foreign_encoding:
        yield message(
            "The file was read as {encoding}, which Python itself refuses. Save it as UTF-8.",
            encoding=source.foreign_encoding,
        )


def _on_the_program(evidence: Evidence, case: Case) -> Iterator[Message]:
    solved = [each.position for each in case.printout.boards if each.is_solution and each.position]
    if case.facts.lesson_functions and solved and solved[0].read_as is Notation.COLUMNS_FROM_0:
        yield message("It counts from 0, while the lesson counts rows and columns from 1.")
    for name in evidence.findings.short_lists if evidence.findings else ():
        yield message(
            "The list {name} is too short for the indices that the functions use.", name=name
        )


def _on_our_part(assignment: Assignment, case: Case, check: Check) -> Iterator[Message]:
    run = case.run
    drawing = case.facts.drawing
    if case.lack and check.outcome is not Outcome.UNCHECKED:
        yield case.lack.message
    is_said = assignment.requires(Requirement.PICTURE) or not case.answer.is_right
    if drawing and not drawing.toolkit.is_read and not is_said:
        yield message(
            "Its picture, drawn with {library}, is not read.", library=drawing.toolkit.value
        )
    if run.frame and run.frame.missing_images:
        names = ", ".join(run.frame.missing_images)
        yield message("Our crown stands in for {names}, which did not come with it.", names=names)
    if run.has_read:
        yield message(
            "input() was answered with: {answers}.", answers=", ".join(run.version.answers)
        )
    yield from _on_the_limit(case)


def _on_the_limit(case: Case) -> Iterator[Message]:
    limits = case.facts.setup.limits
    match case.run.ending.reason:
        case protocol.OUT_OF_TIME:
            seconds = format(limits.seconds, "g")
            yield message("It was stopped at the time limit of {limit} s.", limit=seconds)
        case protocol.STALLED:
            yield message("It was stopped after a long wait, in which it hardly worked.")
        case protocol.OUT_OF_MEMORY:
            yield message("It was stopped at the memory limit of {limit} MB.", limit=limits.memory)
        case protocol.OUT_OF_OUTPUT:
            yield counted(
                "It was stopped at the limit of {count} byte of output.",
                "It was stopped at the limit of {count} bytes of output.",
                limits.output,
            )


def _on_sizes(assignment: Assignment, evidence: Evidence, check: Check) -> Iterator[Message]:
    """Sizes that were asked for and couldn't be checked, or the usual ones that are right."""
    if assignment.sizes:
        found = [result.at_size(assignment, evidence, n) for n in assignment.sizes]
        if unknown := _with_outcome(found, Outcome.UNKNOWN):
            text = message("Not checked for N = {sizes}.", sizes=_sizes_of(unknown))
            yield joined(text, unknown[0].message)
    elif check.outcome is Outcome.RIGHT:
        found = [result.at_size(assignment, evidence, n) for n in SMALL_SIZES if n != evidence.size]
        if right := _with_outcome(found, Outcome.RIGHT):
            yield message("It is right for N = {sizes} too.", sizes=_sizes_of(right))


def _with_outcome(checks: list[Check], outcome: Outcome) -> list[Check]:
    return [each for each in checks if each.outcome.marked is outcome]


def _sizes_of(checks: list[Check]) -> str:
    return ", ".join(str(each.n) for each in checks)
