"""Run a pupil's program, judge it and explain its fault. docs/replay.md has the rules.

recording  what the program did and printed, before anyone asks what it means   running/
board      a variable that behaves like a search for queens                     finding/
result     what its output amounts to: solutions, a count, or "no solution"     judging/
fault      the first thing that went wrong, and the place where that shows      judging/
cause      a line to mend, named on evidence                                    causes/
stage      one of the lesson's four functions, tried alone                      stages/
replay     all of these together, for the window and for a report               replay.py
"""

from dataclasses import replace
from pathlib import Path
from typing import Any

from hetmany.common.threads import in_thread
from hetmany.homework.finding.choice import candidates
from hetmany.homework.glancing import STAGES
from hetmany.homework.judging.confirm import judgement_of
from hetmany.homework.judging.needs import fairly, with_a_search
from hetmany.homework.replay import Options, Pasted, Replay
from hetmany.homework.replaying import Run, controlled, replay_of
from hetmany.homework.running.launcher import record, run_child
from hetmany.homework.sizes import (
    SMALL_SECONDS,
    Resized,
    as_version,
    other_sizes,
    resized,
    size_of,
    with_other_sizes,
)
from hetmany.homework.source import Source, read_source
from hetmany.homework.stages.wording import order_for, with_stages
from solver.work import Work

DEFAULTS = Options()


def examine(program: Path | Pasted, options: Options = DEFAULTS) -> Work[Replay]:
    """The same as `examined`, without blocking. Dropping the work ends the program."""
    return in_thread(lambda: examined(read_source(program), options))


def examined(source: Source, options: Options) -> Replay:
    """The whole pipeline."""
    run = _judged(source, options)  # run it, find its board, read its result, and judge
    if options.size and (other := resized(run, options.size)):
        run = _judged(*other, options.size)
    run, replay = _explained(run)  # bear out its fault, and look for the cause
    changed = other_sizes(run, replay)
    sent = _glanced(run, changed)
    replay = with_other_sizes(run, replay, changed, sent, lambda *at: _explained(_judged(*at))[1])
    if run.judged.case.traits.lesson_functions:
        replay = with_stages(run, replay, sent.get(STAGES), lambda trial: _replayed(trial, run))
    is_sizable = options.lines and resized(run, (size_of(run) or 0) + 1)
    return replace(replay, options=options, size=size_of(run) if is_sizable else None)


def _explained(run: Run) -> tuple[Run, Replay]:
    if run.judged.fault:  # would it have gone so without our recorder?
        run = controlled(run, lambda: _judged(run.source, run.options, run.n, is_traced=False))
    replay = replay_of(run)
    if replay.fault and run.options.seeks_causes:
        from hetmany.homework.causes.ranking import with_causes  # most programs need none of it

        replay = with_causes(run, replay)
    return run, replay


def _glanced(run: Run, changed: dict[int, Resized]) -> dict[int, Any]:
    """What one more child finds, with no recorder: of the functions, and at the other sizes."""
    traits, functions = run.judged.case.traits, order_for(run)
    versions = [as_version(n, *each) for n, each in changed.items() if traits.is_self_contained]
    if not functions and not versions:
        return {}
    limits = replace(run.options, max_seconds=min(run.options.max_seconds, SMALL_SECONDS))
    return dict(run_child("glancing", run.source, traits, limits, (functions, versions)).batches)


def _replayed(trial: Source, run: Run) -> Replay:
    return replay_of(_judged(trial, replace(run.options, max_seconds=1, task=None), size_of(run)))


def _judged(source: Source, options: Options, n: int | None = None, is_traced: bool = True) -> Run:
    """`n` is a size that we have set the program to."""
    recording, traits = record(source, options, is_traced=is_traced)
    traits = traits.at(n)
    boards = candidates(recording.tracks, traits, options.variable)
    judged = judgement_of(boards, recording, traits, options)  # the result decides
    judged = fairly(judged, recording, options)  # by the task, and not by our computer
    if not n or options.size:
        judged = with_a_search(judged, source.name, recording, options)
    return Run(source, options, recording, judged, n)
