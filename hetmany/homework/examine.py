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
from functools import partial
from pathlib import Path
from typing import Any

from hetmany.common.threads import in_thread
from hetmany.homework.causes.ranking import with_causes
from hetmany.homework.replay import Options, Pasted, Replay
from hetmany.homework.replaying import Run, controlled, judged_run, replay_of
from hetmany.homework.running.launcher import run_child
from hetmany.homework.running.trials import Version, printed_by
from hetmany.homework.sizes import SMALL_SECONDS, other_sizes, resized, with_other_sizes
from hetmany.homework.source import Source, read_source
from hetmany.homework.stages.wording import probe_of, with_stages
from solver.work import Work

DEFAULTS = Options()


def examine(program: Path | Pasted, options: Options = DEFAULTS) -> Work[Replay]:
    """The same as `examined`, without blocking. Dropping the work ends the program."""
    return in_thread(lambda: examined(read_source(program), options))


def examined(source: Source, options: Options) -> Replay:
    """The whole pipeline, in the order of the manual's rules."""
    run = judged_run(source, options)  # the result decides, and the board explains
    if options.size and (version := resized(run, options.size)):
        run = run.again(version)
    run = controlled(run)  # a fault must also show in a plain run
    replay = with_causes(run, replay_of(run))  # a cause is seen, not supposed
    versions = other_sizes(run, replay)
    sent = _glanced(run, versions)
    replay = with_other_sizes(run, replay, versions, sent, with_causes)  # wrong at any N is wrong
    replay = with_stages(run, replay, sent.get("stages"))  # each function is tried alone
    is_sizable = options.lines and resized(run, (run.size or 0) + 1)
    return replace(replay, options=options, size=run.size if is_sizable else None)


def _glanced(run: Run, versions: list[Version]) -> dict[Any, Any]:
    """What one more child finds, with no recorder: of the functions, and at each other N."""
    traits, probe = run.judged.case.traits, probe_of(run)
    trials: dict[object, object] = {"stages": probe} if probe else {}
    trials |= {each.n: partial(printed_by, each) for each in versions if traits.is_self_contained}
    limits = replace(run.options, max_seconds=min(run.options.max_seconds, SMALL_SECONDS))
    sent = trials and run_child("running.trials", run.source, traits, limits, trials).batches
    return dict(sent)
