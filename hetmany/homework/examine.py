"""Run, judge and explain a program. It is done in a thread, so that a window stays alive."""

import ast
import threading
from collections.abc import Iterator
from concurrent.futures import Future, wait
from dataclasses import replace
from pathlib import Path

from hetmany.homework.judging.confirm import judgement_of
from hetmany.homework.replay import Options, Outcome, Pasted, Replay, SizeResult
from hetmany.homework.replaying import Run, replay_of
from hetmany.homework.running.launcher import GRACE_SECONDS, Launcher
from hetmany.homework.sizes import resized
from hetmany.homework.source import Source, read_source
from hetmany.homework.traits import traits_of
from hetmany.text.language import UserError, joined, message
from solver.work import Progress, Work

POLL_SECONDS = 0.003
DEFAULTS = Options()


def examine(program: Path | Pasted, options: Options = DEFAULTS) -> Work[Replay]:
    """Raises UserError if there is nothing to judge. Dropping the work ends the program."""
    launcher, answer = Launcher(), Future[Replay]()

    def work() -> None:
        try:
            answer.set_result(examined(launcher, read_source(program), options))
        except BaseException as error:
            answer.set_exception(error)

    thread = threading.Thread(target=work, daemon=True)
    thread.start()
    try:
        while not wait([answer], POLL_SECONDS).done:
            yield Progress(0)
    finally:
        launcher.cancel(GRACE_SECONDS)
    try:
        return answer.result()
    except OSError as error:
        raise UserError(
            "{name} could not be examined: {why}.", name=program.name, why=error
        ) from error


def examined(launcher: Launcher, source: Source, options: Options) -> Replay:
    own = run_once(launcher, source, options)
    replay = _replay(launcher, own)
    sizes = []
    for n, run in _at_sizes(launcher, own, replay.n):
        sizes.append(_size_result(n, run))
        if run and sizes[-1].outcome is Outcome.WRONG and not replay.fault:
            replay = _with_fault_of(_replay(launcher, run), n, replay)
    unknown = [str(size.n) for size in sizes if size.outcome is Outcome.UNKNOWN]
    if unknown:
        why = next(size.message for size in sizes if size.outcome is Outcome.UNKNOWN)
        note = joined(message("Not checked for N = {sizes}.", sizes=", ".join(unknown)), why)
        replay = replace(replay, notes=(*replay.notes, note))
    return replace(replay, sizes=tuple(sizes))


def run_once(launcher: Launcher, source: Source, options: Options, n: int | None = None) -> Run:
    tree = source.tree()
    recording = launcher.record(source, traits_of([tree], source.text), options)
    given = (*options.arguments, *(options.answers if "asked" in recording.events else ()))
    trees = [tree, *map(ast.parse, recording.neighbours)]
    traits = traits_of(trees, "\n".join([source.text, *recording.neighbours]), given)
    traits = traits._replace(size=n or traits.size)
    return Run(source, options, recording, judgement_of(recording, traits, options))


def _replay(launcher: Launcher, run: Run) -> Replay:
    replay = replay_of(run)
    if not replay.fault:
        return replay
    from hetmany.homework.causes.closeup import with_closeup
    from hetmany.homework.causes.ranking import causes_of  # most programs need none of it

    replay = with_closeup(launcher, run, replay)
    assert replay.fault
    return replace(replay, fault=replay.fault._replace(cause=causes_of(launcher, run, replay)))


def _at_sizes(launcher: Launcher, own: Run, size: int | None) -> Iterator[tuple[int, Run | None]]:
    size = size or own.judged.case.traits.size
    has_asked = "asked" in own.recording.events
    for n in own.options.sizes:
        if n == size:
            yield n, own
        elif (
            size
            and own.judged.case.is_alone
            and (changed := resized(own.source, own.options, has_asked, size, n))
        ):
            run = run_once(launcher, *changed, n)
            has_no_effect = run.judged.case.n != n or (
                own.judged.result.solutions and run.recording.output == own.recording.output
            )
            yield n, None if has_no_effect else run
        else:
            yield n, None


def _size_result(n: int, run: Run | None) -> SizeResult:
    if run is None:
        why = message(
            "Its size can't be set: it comes neither from input(), nor from an argument, "
            "nor from one number in its text."
        )
        return SizeResult(n, Outcome.UNKNOWN, why)
    judged = run.judged
    if not judged.is_certain:
        return SizeResult(n, Outcome.UNKNOWN, judged.text)
    return SizeResult(n, Outcome.WRONG if judged.fault else Outcome.RIGHT, judged.text)


def _with_fault_of(other: Replay, n: int, own: Replay) -> Replay:
    assert other.fault
    text = joined(message("It goes wrong for N = {n}.", n=n), other.fault.message)
    fault = other.fault._replace(message=text)
    shown = replace(other, fault=fault, verdict=text, options=own.options)
    return replace(own, fault=fault, verdict=text, certain=True, faulty_size=shown)
