"""Marking a class's programs, side by side."""

from collections import defaultdict
from collections.abc import Generator, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from textwrap import shorten
from typing import NamedTuple

from hetmany.common.threads import PATIENCE, in_thread, in_threads, usable_cores
from hetmany.homework.advice import with_advice
from hetmany.homework.assignment import Assignment, Setup
from hetmany.homework.checks.backtracking import method_of
from hetmany.homework.examine import evidence_of, unexamined
from hetmany.homework.explain import examined_for_report
from hetmany.homework.json_form import as_json
from hetmany.homework.marking.pupils import Homework, Piece
from hetmany.homework.marking.results import FAULT, NO_FAULT, UNREADABLE, Pupil, Result
from hetmany.homework.marking.sameness import fingerprint
from hetmany.homework.program.source import Source, Uncompilable
from hetmany.homework.results import FaultKind, Outcome, Verdict
from hetmany.text.language import Message, UserError, joined, message
from hetmany.text.writing import small_board
from solver.work import Progress

LONGEST_LINE = 100  # characters quoted
N, SOLUTIONS, METHOD, FILE = Message("N"), message("Solutions"), message("Method"), message("File")
FAULTS = {
    FaultKind.ATTACKED: message("attacked queen"),
    FaultKind.SKIPPED: message("skipped square"),
    FaultKind.WRONG_SOLUTION: message("wrong solution"),
    FaultKind.GAVE_UP: message("gives up"),
    FaultKind.TIMEOUT: message("never ends"),
    FaultKind.EXCEPTION: message("exception"),
    FaultKind.OTHER_TASK: message("not the task"),
}


class Order(NamedTuple):
    """How a class is to be marked."""

    assignment: Assignment
    setup: Setup
    wants_json: bool = False  # which has figures that only a traced run gives


def mark_class(
    homework: Sequence[Homework], order: Order, jobs: int | None, patience: float = PATIENCE
) -> Generator[tuple[int, Result] | Progress, None, None]:
    """The result of each piece, with its place among all the pieces, as soon as it is known."""
    pieces = [(number, piece) for number, each in enumerate(homework) for piece in each.pieces]
    shapes = yield from in_thread(lambda: [_shape(piece) for _number, piece in pieces], patience)
    authors = defaultdict[tuple[bytes, ...], dict[int, str]](dict)
    for (number, piece), shape in zip(pieces, shapes, strict=True):
        if piece.is_current and all(shape):
            authors[shape][number] = homework[number].owner.name

    def result_of(number: int, piece: Piece, shape: tuple[bytes, ...]) -> Result:
        others = [name for other, name in authors.get(shape, {}).items() if other != number]
        return replace(_marked(piece, order), same_as=others)

    calls = [partial(result_of, *each, shape) for each, shape in zip(pieces, shapes, strict=True)]
    yield from in_threads(calls, jobs or usable_cores(), patience)


def _shape(piece: Piece) -> tuple[bytes, ...]:
    """Two programs are the same only if the modules that they import are too."""
    own = fingerprint(piece.content) if isinstance(piece.content, Path) else b""
    return own, *sorted(map(fingerprint, piece.modules))


def as_pupils(homework: Sequence[Homework], results: Mapping[int, Result]) -> Iterator[Pupil]:
    """Those results that are known and count, under their pupils."""
    places = count()
    for each in homework:
        own = (results.get(next(places)) for _piece in each.pieces)
        if counted := [result for result in own if result and result.counts]:
            yield Pupil(each.owner.name, counted, each.owner.moodle, each.owner.may_be_class)


def headings(sizes: Sequence[int]) -> list[Message]:
    """The one list of columns, for the terminal, a pipe and the table."""
    return [N, SOLUTIONS, METHOD, *(Message(f"N = {n}") for n in sizes), FILE]


def _marked(piece: Piece, order: Order) -> Result:
    """One bad file doesn't stop the rest: its result says what is wrong."""
    if not isinstance(piece.content, Path):
        return _not_checked(piece, order, unexamined(order.assignment, piece.content))
    try:
        evidence = evidence_of(piece.content, replace(order.setup, files=piece.files))
        verdict, replay = examined_for_report(evidence, order.assignment, order.wants_json)
        method = method_of(evidence) if verdict.is_judged else None
    except UserError as error:
        result = _not_checked(piece, order, unexamined(order.assignment, error))
        is_slip = isinstance(error, Uncompilable)
        return replace(result, mistake=message("Python can't read it") if is_slip else None)
    if not verdict.is_judged:
        result = _not_checked(piece, order, verdict)
        return replace(result, evidence=list(_evidence(verdict, evidence.facts.source)))
    is_faulty = verdict.fault and verdict.fault.kind is not FaultKind.OTHER_TASK
    if piece.is_module and not (verdict.n or is_faulty):  # it needn't do the task by itself
        reason = message("It has no result of its own.")
        return _not_checked(piece, order, unexamined(order.assignment, reason))
    by_size = map(verdict.counted, verdict.sizes)
    cells = (replay.n or "", len(replay.solutions), method or "", *by_size, piece.title)
    return Result(
        Outcome.WRONG if verdict.fault and verdict.outcome is Outcome.MISSING else verdict.outcome,
        _word_for(verdict),
        verdict.message,
        dict(zip(headings(order.assignment.sizes), cells, strict=True)),
        piece.title,
        list(_evidence(verdict, evidence.facts.source)),
        (*piece.remarks, *function_states(verdict), *(each.message for each in verdict.notes)),
        as_json(verdict, replay),
        FAULT if verdict.fault else NO_FAULT,
        counts=piece.is_current,
        stages=[each.outcome for each in verdict.functions],
        checks=verdict.checks,
        mistake=_mistake(verdict),
    )


def _not_checked(piece: Piece, order: Order, verdict: Verdict) -> Result:
    is_program = isinstance(piece.content, Path)
    data = as_json(with_advice(verdict), None)
    return Result(
        Outcome.UNCHECKED,
        message("not checked"),
        verdict.message,
        {**dict.fromkeys(headings(order.assignment.sizes), ""), FILE: piece.title},
        piece.title,
        notes=(*piece.remarks, *function_states(verdict)),
        data=data if is_program else {**data, "checked": False},
        exit_code=UNREADABLE if is_program else NO_FAULT,
        counts=piece.is_current and not piece.is_module,
        stages=[each.outcome for each in verdict.functions],
        checks=verdict.checks,
        mistake=_mistake(verdict),
    )


def _word_for(verdict: Verdict) -> Message:
    if verdict.fault:
        is_proved = verdict.outcome is not Outcome.UNKNOWN
        return FAULTS[verdict.fault.kind] if is_proved else message("stopped")
    if verdict.outcome is Outcome.MISSING:
        return message("no result")
    return message("no fault") if verdict.outcome is Outcome.RIGHT else message("can't tell")


def _mistake(verdict: Verdict) -> Message | None:
    outcomes = {each.outcome: each.name for each in reversed(verdict.functions)}
    if Outcome.WRONG in outcomes:
        return message("a fault in {name}", name=outcomes[Outcome.WRONG])
    if Outcome.MISSING in outcomes and verdict.outcome is Outcome.MISSING:
        return message("unfinished")
    return _word_for(verdict) if verdict.fault and verdict.outcome is not Outcome.UNKNOWN else None


def other_causes(verdict: Verdict) -> list[Message]:
    """Those that its message doesn't begin with."""
    found = verdict.fault.cause if verdict.fault else ()
    return [each.message for at, each in enumerate(found) if at or not each.is_proved]


def function_states(verdict: Verdict) -> list[Message]:
    """By these a teacher can give credit for part of the work."""
    states = [joined(each.name, each.outcome, by=" – ") for each in verdict.functions]
    text = message("The functions, each tried alone: {states}.", states=joined(*states, by=", "))
    return [text] if states else []


def _evidence(verdict: Verdict, source: Source) -> Iterator[object]:
    """What lets a pupil check a fault by hand: the witness as a board, and the lines."""
    if not (fault := verdict.fault):
        return
    if fault.witness and not fault.witness.is_solution:
        yield from (message("The board:"), *small_board(*fault.witness[:3]), "")
    named = [cause.line for cause in fault.cause] or [fault.line or 0]
    if lines := [(at, text.strip()) for at, text in enumerate(source.lines, 1) if at in named]:
        yield message("The lines in question:")
        yield from (
            f"{at:6} | {shorten(text, LONGEST_LINE, placeholder='…')}" for at, text in lines
        )
    yield from (line for cause in other_causes(verdict) for line in ("", cause))
