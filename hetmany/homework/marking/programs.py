"""Marking a class's programs, side by side."""

from collections import defaultdict
from collections.abc import Generator, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path

from hetmany.common.threads import PATIENCE, in_thread, in_threads, usable_cores
from hetmany.homework.examine import examined
from hetmany.homework.marking.pupils import Homework, Piece
from hetmany.homework.marking.results import FAULT, NO_FAULT, UNREADABLE, Pupil, Result
from hetmany.homework.marking.sameness import fingerprint
from hetmany.homework.replay import FaultKind, Options, Outcome, Replay, as_json
from hetmany.homework.source import Uncompilable, read_source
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


def mark_class(
    homework: Sequence[Homework], options: Options, jobs: int | None, patience: float = PATIENCE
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
        return replace(_marked(piece, options), same_as=others)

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


def _marked(piece: Piece, options: Options) -> Result:
    """One bad file doesn't stop the rest: its result says what is wrong."""
    if not isinstance(piece.content, Path):
        return _not_checked(piece, options, piece.content)
    try:
        replay = examined(read_source(piece.content), replace(options, files=piece.files))
    except UserError as error:
        mistake = message("Python can't read it") if isinstance(error, Uncompilable) else None
        return replace(_not_checked(piece, options, error.reason), mistake=mistake)
    stages = [each.outcome for each in replay.stages]
    if not replay.is_checked:
        result = _not_checked(piece, options, replay.verdict)
        result = replace(result, notes=(*result.notes, *stage_states(replay)), stages=stages)
        evidence = list(_evidence(replay))
        return replace(result, data=as_json(replay), evidence=evidence, mistake=_mistake(replay))
    is_faulty = replay.fault and replay.fault.kind is not FaultKind.OTHER_TASK
    if piece.is_module and not (replay.n or is_faulty):  # it needn't do the task by itself
        return _not_checked(piece, options, message("It has no result of its own."))
    by_size = (size.outcome for size in replay.sizes)
    cells = (replay.n or "", len(replay.solutions), replay.method or "", *by_size, piece.title)
    return Result(
        replay.outcome,
        _verdict(replay),
        replay.verdict,
        dict(zip(headings(options.sizes), cells, strict=True)),
        piece.title,
        list(_evidence(replay)),
        (*piece.remarks, *causes(replay)[:1], *stage_states(replay), *replay.notes),
        as_json(replay),
        FAULT if replay.fault else NO_FAULT,
        counts=piece.is_current,
        stages=stages,
        mistake=_mistake(replay),
    )


def _not_checked(piece: Piece, options: Options, reason: Message) -> Result:
    is_program = isinstance(piece.content, Path)
    return Result(
        Outcome.MISSING,
        message("not checked"),
        reason,
        {**dict.fromkeys(headings(options.sizes), ""), FILE: piece.title},
        piece.title,
        notes=piece.remarks,
        data={"error": reason} if is_program else {"error": reason, "checked": False},
        exit_code=UNREADABLE if is_program else NO_FAULT,
        counts=piece.is_current and not piece.is_module,
    )


def _verdict(replay: Replay) -> Message:
    if replay.fault:
        return FAULTS[replay.fault.kind] if replay.certain else message("stopped")
    return message("no fault") if replay.certain else message("can't tell")


def _mistake(replay: Replay) -> Message | None:
    if replay.wrong_stages:
        return message("a fault in {name}", name=replay.wrong_stages[0].name)
    has_no_result = not replay.is_checked or _verdict(replay) == FAULTS[FaultKind.OTHER_TASK]
    if has_no_result and any(each.outcome is Outcome.MISSING for each in replay.stages):
        return message("unfinished")
    return _verdict(replay) if replay.outcome is Outcome.WRONG else None


def causes(replay: Replay) -> list[Message]:
    found = replay.fault.cause if replay.fault else ()
    return [message("Look at line {line}. {seen}", line=c.line, seen=c.message) for c in found]


def stage_states(replay: Replay) -> list[Message]:
    """By these a teacher can give credit for part of the work."""
    states = [joined(s.name, s.outcome, by=" – ") for s in replay.stages]
    text = message("The functions, each tried alone: {states}.", states=joined(*states, by=", "))
    return [text] if states else []


def _evidence(replay: Replay) -> Iterator[object]:
    """What lets a pupil check a fault by hand: the witness as a board, and the lines."""
    for stage in replay.wrong_stages:
        if not replay.fault or replay.fault.kind is not FaultKind.EXCEPTION:  # or it has been said
            yield from (stage.message, "")
    if not (fault := replay.fault):
        return
    if fault.witness and (board := small_board(*fault.witness[:3])):
        is_missed = fault.witness.is_solution
        yield message("A solution that it should find:") if is_missed else message("The board:")
        yield from (*board, "")
    named = {fault.line, *(cause.line for cause in fault.cause)}
    if lines := [(at, text.strip()) for at, text in enumerate(replay.source, 1) if at in named]:
        yield message("The lines in question:")
        yield from (
            f"{at:6} | {t[:LONGEST_LINE]}{'…' * (len(t) > LONGEST_LINE)}" for at, t in lines
        )
    yield from (line for cause in causes(replay)[1:] for line in ("", cause))
