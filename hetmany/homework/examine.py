"""Run a pupil's program, judge it and explain its fault. docs/replay.md has the rules.

recording  what the program did and printed, before anyone asks what it means   running/
board      a variable that behaves like a search for queens                     finding/
result     what its output amounts to: solutions, a count, or "no solution"     judging/
fault      the first thing that went wrong, and the place where that shows      judging/
cause      a line to mend, named on evidence                                    causes/
replay     all of these together, for the window and for a report               replay.py
"""

from pathlib import Path

from hetmany.common.threads import in_thread
from hetmany.homework.finding.choice import candidates
from hetmany.homework.judging.confirm import judgement_of
from hetmany.homework.judging.needs import fairly, with_a_search
from hetmany.homework.replay import Options, Pasted, Replay
from hetmany.homework.replaying import Run, controlled, replay_of
from hetmany.homework.running.launcher import record
from hetmany.homework.sizes import with_other_sizes
from hetmany.homework.source import Source, read_source
from solver.work import Work

DEFAULTS = Options()


def examine(program: Path | Pasted, options: Options = DEFAULTS) -> Work[Replay]:
    """The same as `examined`, without blocking. Dropping the work ends the program."""
    return in_thread(lambda: examined(read_source(program), options))


def examined(source: Source, options: Options, n: int | None = None) -> Replay:
    """The whole pipeline. `n` is a size that we have set the program to."""
    run = _judged(source, options, n)  # run it, find its board, read its result, and judge
    if run.judged.fault:  # would it have gone so without our recorder?
        run = controlled(run, lambda: _judged(source, options, n, is_traced=False))
    replay = replay_of(run)
    if replay.fault and options.seeks_causes:  # explain
        from hetmany.homework.causes.ranking import with_causes  # most programs need none of it

        replay = with_causes(run, replay)
    return replay if n else with_other_sizes(run, replay, examined)


def _judged(source: Source, options: Options, n: int | None, is_traced: bool = True) -> Run:
    recording, traits = record(source, options, is_traced=is_traced)
    traits = traits.at(n)
    boards = candidates(recording.tracks, traits, options.variable)
    judged = judgement_of(boards, recording, traits, options)  # the result decides
    judged = fairly(judged, recording, options)  # by the task, and not by our computer
    if not n:
        judged = with_a_search(judged, source.name, recording, options)
    return Run(source, options, recording, judged)
