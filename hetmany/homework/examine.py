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

from hetmany.common.threads import in_thread
from hetmany.homework.causes.ranking import with_causes
from hetmany.homework.replay import Options, Pasted, Replay
from hetmany.homework.replaying import controlled, judged_run, replay_of
from hetmany.homework.running.trials import printed_by
from hetmany.homework.sizes import SMALL_SECONDS, other_sizes, resized, with_other_sizes
from hetmany.homework.source import Source, read_source
from hetmany.homework.stages.wording import stage_trials, with_stages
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
    glances = [partial(printed_by, v) for v in versions if run.judged.case.traits.is_self_contained]
    sent = run.tried([*stage_trials(run), *glances], SMALL_SECONDS)  # one child serves both
    replay = with_other_sizes(run, replay, versions, sent, with_causes)  # wrong at any N is wrong
    replay = with_stages(run, replay, sent.get("stages"))  # each function is tried alone
    is_sizable = options.lines and resized(run, (run.size or 0) + 1)
    return replace(replay, options=options, size=run.size if is_sizable else None)
