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
from hetmany.homework.replay import Options, Pasted, Replay
from hetmany.homework.replaying import Run, refuse_if_no_search, replay_of
from hetmany.homework.running.launcher import record
from hetmany.homework.sizes import with_other_sizes
from hetmany.homework.source import Source, read_source
from solver.work import Work

DEFAULTS = Options()


def examine(program: Path | Pasted, options: Options = DEFAULTS) -> Work[Replay]:
    """The same as `examined`, without blocking. Dropping the work ends the program."""
    return in_thread(lambda: examined(read_source(program), options))


def examined(source: Source, options: Options, n: int | None = None) -> Replay:
    """Raises UserError if there is nothing to judge. `n` is a size that we have set it to."""
    # Run it in a process of its own, and note what happens.
    recording, traits = record(source, options)
    traits = traits._replace(size=n or traits.size)
    # Find the variables that could be the board.
    boards = candidates(recording.tracks, traits, options.variable)
    # Read the result, and judge it: the result decides, and the board explains.
    run = Run(source, options, recording, judgement_of(boards, recording, traits, options))
    if not n:
        refuse_if_no_search(run)
    replay = replay_of(run)
    # Explain a fault: look for the lines behind it.
    if replay.fault and options.seeks_causes:
        from hetmany.homework.causes.ranking import with_causes  # most programs need none of it

        replay = with_causes(run, replay)
    # Do all that again at other sizes.
    return with_other_sizes(run, replay, examined) if options.sizes else replay
