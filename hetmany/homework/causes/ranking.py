"""At most three causes, the likeliest first."""

from collections.abc import Iterator
from dataclasses import replace

from hetmany.homework.causes import seen
from hetmany.homework.causes.edits import EditKind
from hetmany.homework.judging.result import Says
from hetmany.homework.replay import Cause, FaultKind, Replay, Task
from hetmany.homework.replaying import Run
from hetmany.homework.running.launcher import record, run_child
from hetmany.homework.running.lines import Lines
from hetmany.homework.running.record import Recording
from hetmany.homework.sizes import SMALL_SIZES, as_version, resized
from hetmany.text.language import Message, joined, message

MOST_CAUSES = 3
EDITING_SECONDS = 4  # at most, and never more than the program's own limit


def with_causes(run: Run, replay: Replay) -> Replay:
    replay = with_closeup(run, replay)
    assert replay.fault
    return replace(replay, fault=replay.fault._replace(cause=_causes(run, replay)))


def _causes(run: Run, replay: Replay) -> tuple[Cause, ...]:
    """Lines whose edit mends the result; failing that, lines at which the fault is seen."""
    may_rerun = run.judged.case.traits.may_rerun
    lines = replay.lines or _lines(run, may_rerun)
    observed = {cause.line: cause for cause in reversed(list(_seen(run, lines)))}
    mended = dict(_mending_edits(run)) if may_rerun else {}
    found = []
    for line in (
        sorted(mended, key=lambda line: (line not in observed, mended[line]))
        or list(observed)[::-1]
    ):
        cause = observed.get(line) or Cause(line, _mends(mended[line]), _visit(replay, line))
        if line in observed and line in mended:
            cause = cause._replace(message=joined(cause.message, _mends(mended[line])))
        cause = cause._replace(is_proved=line in mended)
        found.append(cause if run.options.lines else cause._replace(moment=None))
    return tuple(found[:MOST_CAUSES])


def _lines(run: Run, may_rerun: bool) -> Lines:
    board, fault = run.judged.case.board, run.judged.fault
    clocks = board.tree.clocks if board else []
    lines = Lines(run.recording, clocks)
    is_missed = (
        fault and fault.square and not lines.reaches(clocks[min(fault.step, len(clocks) - 1)])
    )
    if is_missed and may_rerun:
        options = replace(run.options, lines=True, max_seconds=min(run.options.max_seconds, 2))
        return Lines(record(run.source, options)[0], clocks)
    return lines


def _visit(replay: Replay, line: int) -> int | None:
    fault = replay.fault
    return replay.lines.near(line, fault.moment or 0) if fault and replay.lines else None


def _seen(run: Run, lines: Lines) -> Iterator[Cause]:
    case, fault = run.judged.case, run.judged.fault
    assert fault
    if not case.board:
        return
    if case.has_ended and case.is_followed and not fault.attack:
        yield from seen.not_put_back(run.recording.tracks, case.board, lines)
    if fault.attack:
        yield from seen.letting_through(run.source.tree(), case.board, lines, fault)
    elif fault.kind is FaultKind.SKIPPED:
        yield from seen.refusing(run.source.tree(), case.board, lines, fault)


def _mending_edits(run: Run) -> Iterator[tuple[int, EditKind]]:
    case, result, options = run.judged.case, run.judged.result, run.options
    n = case.traits.size or (case.n if case.is_alone else None) or max({0, *case.traits.settings})
    if not n:
        return
    smaller = ((size, resized(run, size)) for size in SMALL_SIZES if size != n)
    versions = [as_version(size, *each) for size, each in smaller if each]
    wanted = list(Task)
    if options.task or result.says is Says.WRONG_COUNT:
        wanted = [options.task or Task.COUNT]
    elif len(result.solutions) > 1 or len(case.output.boards) > 2:
        wanted = [Task.ALL] if result.says is Says.WRONG_BOARD else [Task.ALL, Task.COUNT]
    elif result.says is Says.WRONG_BOARD:
        wanted = [Task.ONE, Task.ALL]
    more = [*versions, as_version(n, run.source, options)], [task.value for task in wanted]
    limits = replace(options, max_seconds=min(options.max_seconds, EDITING_SECONDS))
    sent = run_child("causes.trying", run.source, case.traits, limits, more)
    yield from ((line, EditKind(kind)) for line, kind in sent.batches)


def _mends(kind: EditKind) -> Message:
    return {
        EditKind.CONDITION: message("A small change to this condition makes the result right."),
        EditKind.LOOP: message("A small change to this loop makes the result right."),
        EditKind.VALUE: message("A small change to a value here makes the result right."),
        EditKind.FLOW: message("With this line moved or changed, the result is right."),
        EditKind.RESULT: message(
            "With the value of this call handled otherwise, the result is right."
        ),
        EditKind.RETURN: message("After this line the function ends, and returns nothing."),
        EditKind.UNDOING: message(
            "A statement is missing after this one: with it, the result is right."
        ),
    }[kind]


LINES_BEFORE = 1000
NEVER = 10**18


def with_closeup(run: Run, replay: Replay) -> Replay:
    """The replay with the lines just before its fault, if the run was too long to keep them all.

    The program is run twice more: to count its lines up to the fault, and to keep the last of them.
    That isn't done where another run could go differently or do harm.
    """
    fault, lines, traits = replay.fault, replay.lines, run.judged.case.traits
    if not fault or not lines or not lines.follows_gap(fault.moment or 0) or not traits.may_rerun:
        return replay
    printed = run.judged.result.line if fault.clock else None
    if not printed and fault.kind is not FaultKind.EXCEPTION:
        return replay
    counted, _ = record(run.source, run.options, first_line=NEVER)
    if not _goes_alike(counted, run.recording):
        return replay  # counting made it too slow
    place = run.recording.printed.index(printed) if printed else 0
    clock = counted.printed[place].clock if printed else counted.ending.clock
    late, _ = record(run.source, run.options, first_line=max(1, clock - LINES_BEFORE))
    if not _goes_alike(late, run.recording) or not late.chunks:
        return replay
    joined = lines.joined(late)
    moment = fault.moment_in(joined)
    if printed:
        moment = joined.late_moment_at(late.printed[place].clock)
    return replace(replay, lines=joined, fault=fault._replace(moment=moment))


def _goes_alike(one: Recording, other: Recording) -> bool:
    return one.ending.reason == other.ending.reason and len(one.printed) == len(other.printed)
