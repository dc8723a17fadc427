"""Checking a class's programs, side by side."""

from collections import defaultdict
from collections.abc import Generator, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from hetmany.common.threads import PATIENCE, in_thread, in_threads, usable_cores
from hetmany.homework.advice import with_advice
from hetmany.homework.assignment import Assignment, Setup
from hetmany.homework.checks.backtracking import method_of
from hetmany.homework.checks.evidence import Evidence
from hetmany.homework.examine import evidence_of, unexamined
from hetmany.homework.explain import examined_for_report
from hetmany.homework.json_form import as_json
from hetmany.homework.marking.pieces import WorkPiece
from hetmany.homework.marking.pupils import Homework
from hetmany.homework.marking.repairs import FAULTS, repair_of_slip, repairs_for
from hetmany.homework.marking.rows import FAULT, FILE, NO_FAULT, UNREADABLE, Pupil, ReportRow
from hetmany.homework.marking.sameness import fingerprint
from hetmany.homework.program.source import Uncompilable
from hetmany.homework.replay.replay import Replay
from hetmany.homework.results import Check, FaultKind, Outcome, Verdict
from hetmany.text.language import Message, UserError, joined, message
from solver.work import Progress

N = Message("N")
SOLUTIONS = message("Solutions")
METHOD = message("Method")

Fingerprints = tuple[bytes, ...]  # of a program and its modules


class Instructions(NamedTuple):
    """How a class's programs are to be checked."""

    assignment: Assignment
    setup: Setup
    wants_json: bool = False  # which has figures that only a traced run gives


def check_class(
    homework: Sequence[Homework], how: Instructions, jobs: int | None, patience: float = PATIENCE
) -> Generator[tuple[int, ReportRow] | Progress, None, None]:
    """The row of each piece, with its place among all the pieces, as soon as it is known."""
    pieces = [(number, piece) for number, each in enumerate(homework) for piece in each.pieces]
    same = yield from in_thread(partial(_same_programs, homework, pieces), patience)

    def row_of(piece: WorkPiece, others: list[str]) -> ReportRow:
        return replace(_checked(piece, how), same_as=others)

    calls = [
        partial(row_of, piece, others) for (_n, piece), others in zip(pieces, same, strict=True)
    ]
    yield from in_threads(calls, jobs or usable_cores(), patience)


def _same_programs(
    homework: Sequence[Homework], pieces: Sequence[tuple[int, WorkPiece]]
) -> list[list[str]]:
    """For each piece, given with its pupil's number, the other pupils who have that program."""
    prints = [(number, piece, _fingerprints(piece)) for number, piece in pieces]
    authors = defaultdict[Fingerprints, dict[int, str]](dict)
    for number, piece, own in prints:
        if piece.is_current and all(own):
            authors[own][number] = homework[number].owner.name
    return [
        [name for other, name in authors[own].items() if other != number]
        for number, _piece, own in prints
    ]


def _fingerprints(piece: WorkPiece) -> Fingerprints:
    """Two programs are the same only if the modules that they import are too."""
    if not isinstance(piece.content, Path):
        return (b"",)
    modules = (each.path for each in piece.items[1:] if each.path)
    return fingerprint(piece.content), *sorted(map(fingerprint, modules))


def as_pupils(homework: Sequence[Homework], rows: Mapping[int, ReportRow]) -> Iterator[Pupil]:
    """Those rows that count, under their pupils."""
    places = count()
    for each in homework:
        own = [rows[next(places)] for _piece in each.pieces]
        if counted := [row for row in own if row.counts]:
            yield Pupil(each.owner.name, counted, each.owner.moodle)


def headings(sizes: Sequence[int]) -> list[Message]:
    """The one list of columns, for the terminal, a pipe and the table."""
    return [N, SOLUTIONS, METHOD, *(Message(f"N = {n}") for n in sizes), FILE]


def waiting_row(piece: WorkPiece, assignment: Assignment) -> ReportRow:
    """What is said of a piece until it has been checked."""
    reason = piece.content if isinstance(piece.content, Message) else message("Not checked.")
    return replace(_not_checked(piece, unexamined(assignment, reason)), same_as=[])


def _checked(piece: WorkPiece, how: Instructions) -> ReportRow:
    """A piece's row. One bad file doesn't stop the rest: its row says what is wrong."""
    if not isinstance(piece.content, Path):
        return waiting_row(piece, how.assignment)
    try:
        return _examined(
            piece, evidence_of(piece.content, replace(how.setup, files=piece.files)), how
        )
    except UserError as error:
        repairs = [repair_of_slip(error)] if isinstance(error, Uncompilable) else []
        error.reason = _renamed(error.reason, piece.content, piece.name)
        return replace(_not_checked(piece, unexamined(how.assignment, error)), repairs=repairs)
    except Exception as error:  # a fault of our own must not end the marking of a whole class
        text = message("Hetmany failed while checking this program: {error}", error=repr(error))
        return _not_checked(piece, unexamined(how.assignment, text))


def _renamed(text: Message, path: Path, name: str) -> Message:
    """The sentence with the pupil's own name for a file: on disk it may have Moodle's prefix."""

    def plain(value: object) -> object:
        if isinstance(value, Message):
            return _renamed(value, path, name)
        return name if str(value) in (path.name, str(path.absolute())) else value

    return replace(text, values=tuple((key, plain(value)) for key, value in text.values))


def _examined(piece: WorkPiece, evidence: Evidence, how: Instructions) -> ReportRow:
    verdict, replay = examined_for_report(evidence, how.assignment, how.wants_json)
    repairs = list(repairs_for(verdict, evidence.facts))
    if not verdict.is_judged:
        return replace(_not_checked(piece, verdict), repairs=repairs)
    if piece.is_module and not _has_own_result(verdict):  # it needn't do the task by itself
        reason = message("It has no result of its own.")
        return _not_checked(piece, unexamined(how.assignment, reason))
    return ReportRow(
        Outcome.WRONG if verdict.fault and verdict.outcome is Outcome.MISSING else verdict.outcome,
        _word_for(verdict),
        verdict.message,
        _cells(piece, verdict, replay, method_of(evidence)),
        piece.title,
        verdict.checks,
        verdict.functions,
        repairs,
        notes=(*piece.remarks, *function_states(verdict), *(e.message for e in verdict.notes)),
        data=as_json(verdict, replay),
        exit_code=FAULT if verdict.fault else NO_FAULT,
        counts=piece.is_current,
    )


def _has_own_result(verdict: Verdict) -> bool:
    is_faulty = verdict.fault and verdict.fault.kind is not FaultKind.OTHER_TASK
    return bool(verdict.n or is_faulty)


def _cells(
    piece: WorkPiece, verdict: Verdict, replay: Replay, method: object
) -> dict[Message, object]:
    by_size = (_outcome_at_size(verdict, each) for each in verdict.sizes)
    cells = (replay.n or "", len(replay.solutions), method or "", *by_size, piece.title)
    return dict(zip(headings(verdict.assignment.sizes), cells, strict=True))


def _outcome_at_size(verdict: Verdict, check: Check) -> Outcome:
    """Right, wrong or unknown. A result that is not printed is never right."""
    outcome = verdict.counted(check)
    is_unprinted = outcome is Outcome.RIGHT and check.outcome is Outcome.MISSING
    return Outcome.UNKNOWN if is_unprinted else outcome


def _not_checked(piece: WorkPiece, verdict: Verdict) -> ReportRow:
    is_program = isinstance(piece.content, Path)
    data = as_json(with_advice(verdict), None)
    return ReportRow(
        Outcome.UNCHECKED,
        message("not checked"),
        verdict.message,
        {**dict.fromkeys(headings(verdict.assignment.sizes), ""), FILE: piece.title},
        piece.title,
        verdict.checks,
        verdict.functions,
        notes=(*piece.remarks, *function_states(verdict)),
        data=data if is_program else {**data, "checked": False},
        exit_code=UNREADABLE if is_program else NO_FAULT,
        counts=piece.is_current and not piece.is_module,
    )


def _word_for(verdict: Verdict) -> Message:
    if verdict.fault:
        is_proved = verdict.outcome is not Outcome.UNKNOWN
        return FAULTS[verdict.fault.kind] if is_proved else message("stopped")
    if verdict.outcome is Outcome.MISSING:
        return message("no result")
    return message("no fault") if verdict.outcome is Outcome.RIGHT else message("can't tell")


def function_states(verdict: Verdict) -> list[Message]:
    """A sentence on the lesson's functions, by which part of the work can get credit; or none."""
    states = [joined(each.name, each.outcome, by=" – ") for each in verdict.functions]
    text = message("The functions, each tried alone: {states}.", states=joined(*states, by=", "))
    return [text] if states else []
