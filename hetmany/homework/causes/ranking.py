"""At most three causes, the likeliest first."""

import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from hetmany.homework.causes.edits import EditKind
from hetmany.homework.causes.seen import seen
from hetmany.homework.causes.trying import MOST_CAUSES, mending
from hetmany.homework.judging.result import Says
from hetmany.homework.replay import Cause, Fault, FaultKind, Replay, Task
from hetmany.homework.replaying import Run
from hetmany.homework.running.launcher import record
from hetmany.homework.running.lines import Lines
from hetmany.homework.running.record import Recording
from hetmany.homework.sizes import SMALL_SIZES, resized
from hetmany.text.language import joined

EDITING_SECONDS = 4  # at most, and never more than the program's own limit
LINES_BEFORE = 1000  # that are kept before a late fault


def with_causes(run: Run, replay: Replay) -> Replay:
    """The replay with the causes of its fault, if it has one."""
    if not replay.fault or not run.options.seeks_causes:
        return replay
    fault, lines = _closeup(run, replay.fault, replay.lines)
    causes = tuple(_causes(run, fault, lines))[:MOST_CAUSES]
    return replace(replay, fault=fault._replace(cause=causes), lines=lines)


def _causes(run: Run, fault: Fault, kept: Lines | None) -> Iterator[Cause]:
    """Lines whose edit mends the result; failing that, lines at which the fault is seen."""
    sightings = list(seen(run, fault, kept or _lines(run, fault)))
    observed = {cause.line: cause for cause in reversed(sightings)}
    mended = _mending_edits(run)
    ranked = sorted(mended, key=lambda line: (line not in observed, mended[line]))
    for line in ranked or list(observed)[::-1]:
        cause = observed.get(line)
        text = joined(
            cause and cause.message, line in mended and list(EditKind)[mended[line]].value
        )
        moment = (cause.moment if cause else kept.near(line, fault.moment or 0)) if kept else None
        yield Cause(line, text, moment, is_proved=line in mended)


def _lines(run: Run, fault: Fault) -> Lines:
    """The few lines that every run keeps, or those of another run if the fault comes later."""
    case = run.judged.case
    clocks = case.tree.clocks if case.tree else []
    lines = Lines(run.recording, clocks)
    is_missed = fault.square and not lines.reaches(clocks[min(fault.step, len(clocks) - 1)])
    if is_missed and case.traits.may_rerun:
        options = replace(run.options, lines=True, max_seconds=min(run.options.max_seconds, 2))
        return Lines(record(run.source, options)[0], clocks)
    return lines


def _mending_edits(run: Run) -> dict[int, int]:
    case, result, options = run.judged.case, run.judged.result, run.options
    n = case.traits.size or (case.n if case.is_alone else None) or max({0, *case.traits.settings})
    if not n or not case.traits.may_rerun:
        return {}
    smaller = [each for size in SMALL_SIZES if size != n and (each := resized(run, size))]
    wanted = list(Task)
    if options.task or result.says is Says.WRONG_COUNT:
        wanted = [options.task or Task.COUNT]
    elif len(result.solutions) > 1 or len(case.output.boards) > 2:
        wanted = [Task.ALL] if result.says is Says.WRONG_BOARD else [Task.ALL, Task.COUNT]
    elif result.says is Says.WRONG_BOARD:
        wanted = [Task.ONE, Task.ALL]
    return run.tried([partial(mending, [*smaller, run.version(n)], set(wanted))], EDITING_SECONDS)


def _closeup(run: Run, fault: Fault, lines: Lines | None) -> tuple[Fault, Lines | None]:
    """Add the lines just before the fault, if the run was too long to keep them all.

    The program is run twice more: to count its lines up to the fault, and to keep the last of them.
    That isn't done where another run could go differently or do harm.
    """
    printed = run.judged.result.line if fault.clock else None
    can_find = run.judged.case.traits.may_rerun and (printed or fault.kind is FaultKind.EXCEPTION)
    if not lines or not lines.follows_gap(fault.moment or 0) or not can_find:
        return fault, lines
    counted, _ = record(run.source, run.options, first_line=sys.maxsize)
    if not _goes_alike(counted, run.recording):
        return fault, lines  # counting made it too slow
    place = run.recording.printed.index(printed) if printed else 0
    clock = counted.printed[place].clock if printed else counted.ending.clock
    late, _ = record(run.source, run.options, first_line=max(1, clock - LINES_BEFORE))
    if not _goes_alike(late, run.recording) or not late.chunks:
        return fault, lines
    both = lines.joined(last := Lines(late, ()))
    printing = printed and lines.unbroken + last.moment_at(late.printed[place].clock)
    return fault._replace(moment=min(printing or fault.moment_in(both), len(both) - 1)), both


def _goes_alike(one: Recording, other: Recording) -> bool:
    return one.ending.reason == other.ending.reason and len(one.printed) == len(other.printed)
