"""The lines just before a fault, in a run too long to keep them all.

The program is run twice more: to count its lines up to the fault, and to keep the last of them.
"""

from dataclasses import replace

from hetmany.homework.replay import FaultKind, Replay
from hetmany.homework.replaying import Run
from hetmany.homework.running.launcher import record
from hetmany.homework.running.record import Recording

LINES_BEFORE = 1000
NEVER = 10**18


def with_closeup(run: Run, replay: Replay) -> Replay:
    """Unchanged where it isn't needed, or where another run could go differently or do harm."""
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
    late, _ = record(run.source, run.options, max(1, clock - LINES_BEFORE))
    if not _goes_alike(late, run.recording) or not late.chunks:
        return replay
    joined = lines.joined(late)
    moment = fault.moment_in(joined)
    if printed:
        moment = joined.late_moment_at(late.printed[place].clock)
    return replace(replay, lines=joined, fault=fault._replace(moment=moment))


def _goes_alike(one: Recording, other: Recording) -> bool:
    return one.ending.reason == other.ending.reason and len(one.printed) == len(other.printed)
