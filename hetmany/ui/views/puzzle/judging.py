"""Have an arrangement judged as any pasted program is, and make its run ready to be shown."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from hetmany.common.moment import Happening
from hetmany.common.threads import in_thread, stop_if_dropped
from hetmany.drawing import theme
from hetmany.homework.assignment import Assignment, Limits, Requirement, Setup, Task
from hetmany.homework.checks.evidence import UNSOLVABLE_SIZES, Evidence
from hetmany.homework.child.protocol import EXCEPTION
from hetmany.homework.examine import evidence_of, examined
from hetmany.homework.program.errors import explanation
from hetmany.homework.program.source import Pasted
from hetmany.homework.replay.lines import Lines
from hetmany.homework.results import Check, Outcome
from hetmany.homework.running.run import Run
from hetmany.text.language import Message, UserError, message
from hetmany.ui.views import jobs
from hetmany.ui.views.puzzle.faults import first_slip
from hetmany.ui.views.puzzle.rounds import SIZE, Pieces, Topic
from hetmany.ui.views.puzzle.states import ABOUT_A_SQUARE, State, states_of
from hetmany.ui.views.puzzle.steps import Said, Step, own_number, steps_of
from hetmany.ui.views.puzzle.unreadable import unreadable_line

LARGER_SIZES = (5, 6, 7, 8)
# The judge is asked again only while it finds nothing wrong, since a wrong search may be slow.
TRIALS: tuple[tuple[frozenset[Requirement], tuple[int, ...]], ...] = (
    (frozenset(), (SIZE,)),
    (frozenset({Requirement.NONE}), (SIZE,)),
    (frozenset(), LARGER_SIZES),
)
SETUP = Setup(limits=Limits(seconds=3))
FRAME_SECONDS = 1 / 60


@dataclass(frozen=True, eq=False)
class Result:
    """What came of running an arrangement."""

    outcome: Outcome  # right, wrong or unknown
    said: Said  # the verdict
    line: int | None = None  # that it is about, in the puzzle's own numbering
    n: int = SIZE  # of the run that is shown
    steps: tuple[Step, ...] = ()  # none if nothing was run
    verdict_at: int = 0  # the step that shows why


def judging(topic: Topic, pieces: Pieces) -> jobs.Task:
    """Returns the Result. Its thread would hold up the frame that answers the key, so it waits."""

    def after_a_frame() -> Result:
        time.sleep(FRAME_SECONDS)
        stop_if_dropped()
        return judged(topic, pieces)

    return (yield from in_thread(after_a_frame))


def judged(topic: Topic, pieces: Pieces) -> Result:
    if unreadable := unreadable_line(pieces):
        line, why = unreadable
        headline = message("Python can't read line {line}.", line=line)
        return Result(Outcome.WRONG, Said(headline, why, theme.RED), line)
    try:
        evidence = evidence_of(Pasted("puzzle", topic.program(pieces)), SETUP, keeps_lines=True)
        outcome, n = _outcome(evidence, topic.task)
        run = evidence.runs.traced(evidence.at(n) or evidence.own)
    except UserError as error:
        return _undecided(error.reason)
    states = list(states_of(Lines(run, ()), n))
    if outcome is Outcome.UNKNOWN or not states:
        return _undecided(message("The run was not followed to its end. Try again."))
    lines = range(len(topic.above) + 1, len(topic.above) + len(pieces) + 1)
    if outcome is Outcome.RIGHT:
        return _accepted(run, states, lines)
    return _refused(topic, pieces, run, states, lines)


def _outcome(evidence: Evidence, task: Task) -> tuple[Outcome, int]:
    """Right only if it is right at every size. With it comes the first N at which it isn't."""
    failed: list[Check] = []
    for required, sizes in TRIALS:
        verdict = examined(evidence, Assignment(task, required, sizes))
        checks = (*verdict.sizes, *verdict.checks)
        failed += [check for check in checks if check.outcome is not Outcome.RIGHT]
        if any(check.outcome.marked is Outcome.WRONG for check in failed):
            return Outcome.WRONG, failed[0].n or SIZE
    return Outcome.UNKNOWN if failed else Outcome.RIGHT, SIZE


def _undecided(why: Message) -> Result:
    return Result(Outcome.UNKNOWN, Said(message("Can't tell whether it works."), why, theme.AMBER))


def _accepted(run: Run, states: Sequence[State], lines: range) -> Result:
    headline = message("It works! For N = {n} it prints {text}.", n=SIZE, text=_printed(run))
    checked = message(
        "It is right for every N from {first} to {last}, with a solution or without.",
        first=min(UNSOLVABLE_SIZES),
        last=max(LARGER_SIZES),
    )
    said = Said(headline, _remark(states) or checked, theme.GREEN)
    steps = (*(step for _place, step in steps_of(states, lines)), Step(states[-1], said))
    return Result(Outcome.RIGHT, said, steps=steps, verdict_at=len(steps) - 1)


def _remark(states: Sequence[State]) -> Message | None:
    """Why it works without a line that the pupil may think it needs."""
    returns = [state for state in states if state.moment.happening is Happening.RETURN]
    if any(each.call.function == "probuj" and each.moment.returned == "None" for each in returns):
        return message(
            "At a dead end, though, your probuj reaches no return. It gives None, which only "
            "happens to work like False."
        )
    if any(len(each.queens) < sum(map(bool, each.x)) for each in returns):
        return message("At times x holds a queen that is not on the board, but that does no harm.")
    return None


def _refused(
    topic: Topic, pieces: Pieces, run: Run, states: Sequence[State], lines: range
) -> Result:
    """The run, with its first slip as the verdict or, if none is found, with its ending."""
    n = len(states[-1].x)
    steps = dict(steps_of(states, lines))  # by the places of their states
    place = len(states)
    steps[place] = _ending(run, states[-1], topic.task, lines)
    if stray := _stray_line(pieces, states, lines):
        place, number = stray
        why = message("Line {line} is not indented, so it belongs to no function.", line=number)
        steps[place] = Step(states[place], _slipping(why, n), number)
    elif found := first_slip(states, topic.task):
        first, slip = found
        place = min(each for each in steps if each >= first)
        step = steps[place]
        said = _slipping(slip.sentence, n)
        line = step.waiting or step.line  # a wrong call is the fault of the line that makes it
        steps[place] = Step(step.state, said, line, None, slip.square, slip.attack)
    places = sorted(steps)
    in_order = tuple(steps[each] for each in places)
    verdict = steps[place]
    return Result(Outcome.WRONG, verdict.said, verdict.line, n, in_order, places.index(place))


def _stray_line(pieces: Pieces, states: Sequence[State], lines: range) -> tuple[int, int] | None:
    """The place of the first state in which a line runs in the main program, and that line."""
    for place, state in enumerate(states):
        line = own_number(state.call.line, lines)
        if line and not state.call.function and not pieces[line - 1].is_heading:
            return place, line
    return None


def _slipping(why: Message, n: int) -> Said:
    headline = message("This is where it goes wrong.")
    if n != SIZE:
        headline = message("It is right for N = {size}, but not for N = {n}.", size=SIZE, n=n)
    return Said(headline, why, theme.RED)


def _ending(run: Run, last: State, task: Task, lines: range) -> Step:
    """The last step of a wrong run: its error, or what it prints and should have printed."""
    n = len(last.x)
    if run.ending.reason == EXCEPTION:
        said = Said(message("The program stops with an error."), _error(run), theme.RED)
        return Step(last, said, own_number(run.ending.line or 0, lines))
    headline = message("For N = {n} it prints: {text}", n=n, text=_printed(run))
    if not run.has_finished:
        headline = message("The program did not end, so it was stopped.")
    if not last.moment.output:
        detail = message("The run is long, so the steps and the board stop before its end.")
    elif task is Task.COUNT:
        detail = message("That is not the number of solutions.")
    elif n in UNSOLVABLE_SIZES:
        detail = message("There is no solution for this N, and it must say so.")
    else:
        detail = message("It should print a solution: queens of which no two attack each other.")
    return Step(last, Said(headline, detail, theme.RED))


def _error(run: Run) -> Message:
    details = run.ending.details
    if details["type"] == "NameError" and details["name"] in ABOUT_A_SQUARE:
        text = message("probuj calls {name}, but no unindented line defines that function.")
        return text.about(name=details["name"])
    return explanation(details) or message("Python says: {error}", error=run.ending.error)


def _printed(run: Run) -> str:
    return " ".join(line.text for line in run.said)
