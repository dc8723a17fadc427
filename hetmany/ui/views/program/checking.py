"""Check a program in a thread. Its checks are told first, and its replay follows."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from hetmany.actions import Action
from hetmany.common.threads import in_thread
from hetmany.homework import explain, steps
from hetmany.homework.assignment import Assignment, Setup
from hetmany.homework.checks.evidence import Evidence
from hetmany.homework.examine import examined
from hetmany.homework.program.source import Pasted, Source, Uncompilable, read_source
from hetmany.homework.replay.replay import Replay
from hetmany.homework.results import Fault, FaultKind, Outcome, Verdict, wrong
from hetmany.text.language import Message, UserError
from hetmany.ui.views.jobs import Task
from hetmany.ui.views.program.own_file import Failed, Stamps, stamps_of
from hetmany.ui.views.program.playback import Playback, prepared
from hetmany.ui.views.program.sight import Review
from solver import Progress

T = TypeVar("T")


@dataclass(frozen=True)
class Stamped(Action):
    """The files as they were before they were read. Any change from this is a new saving."""

    stamps: Stamps


@dataclass(frozen=True, eq=False)
class Checked(Action):
    review: Review
    run: Playback  # with its text alone, until the replay is ready
    evidence: Evidence | None = None


class Order(NamedTuple):
    """All that a checking depends on."""

    origin: Path | Pasted
    setup: Setup
    assignment: Assignment | None  # None for a pupil's own program
    round: int  # each saving starts another
    known: Evidence | None = None  # from runs that have been made already


def checking(order: Order) -> Task:
    """Yields what is known as it comes, and returns the last of it."""
    try:
        if isinstance(order.origin, Path):
            yield Stamped((yield from _waiting(partial(stamps_of, order.origin))))
        evidence = yield from _waiting(partial(_evidence, order))
        checked = yield from _waiting(partial(_checked, evidence, order))
        yield checked
        return (yield from _waiting(partial(_replayed, evidence, checked.review)))
    except Uncompilable as error:
        return _unreadable(error.source, error.line, error.why)
    except UserError as error:
        return Failed(error.reason)


def replaying_at(evidence: Evidence, verdict: Verdict, n: int) -> Task:
    """Returns the Run at another size. The checks stay as they are."""
    try:
        return (yield from _waiting(lambda: prepared(explain.replay_at(evidence, verdict, n))))
    except UserError as error:
        return Failed(error.reason)


def _waiting(call: Callable[[], T]) -> Generator[Action | Progress, None, T]:
    return (yield from in_thread(call))


def _evidence(order: Order) -> Evidence:
    source = read_source(order.origin)
    is_known = order.known and order.known.facts.source == source
    return order.known if order.known and is_known else Evidence(source, order.setup, True)


def _checked(evidence: Evidence, order: Order) -> Checked:
    verdict = examined(evidence, order.assignment or steps.assignment_for(evidence))
    is_lessons = not order.assignment and verdict.assignment == steps.LESSON
    if is_lessons:
        verdict = steps.as_steps(verdict)
    if not order.assignment and isinstance(order.origin, Path):
        verdict = steps.with_own_images(verdict)
    size = evidence.size
    review = Review(
        verdict,
        evidence.runs.first(evidence.own).frame,
        is_lessons,
        size=size,
        is_resizable=bool(size and evidence.at(size + 1)),
    )
    return Checked(review, prepared(Replay(evidence.facts.source, size)), evidence)


def _replayed(evidence: Evidence, review: Review) -> Checked:
    verdict = explain.explained(evidence, review.verdict)
    trials = {name: explain.replay_of_calls(evidence, name) for name in _to_try_alone(verdict)}
    run = prepared(explain.faulty_replay(evidence, verdict), trials)
    return Checked(review._replace(verdict=verdict), run, evidence)


def _to_try_alone(verdict: Verdict) -> list[str]:
    """The functions that fail. With a wrong result, the program's own run shows how probuj does."""
    failing = [each.name for each in verdict.functions if each.outcome is Outcome.WRONG]
    is_shown_already = verdict.check("result").outcome is Outcome.WRONG
    return [name for name in failing if name != "probuj" or not is_shown_already]


def _unreadable(source: Source, line: int, why: Message) -> Checked:
    """A program that Python can't read is shown too, with its line marked."""
    check = wrong("result", Fault(FaultKind.EXCEPTION, line, why))
    review = Review(Verdict(Assignment(), (check,), check), is_readable=False)
    return Checked(review, prepared(Replay(source)))
