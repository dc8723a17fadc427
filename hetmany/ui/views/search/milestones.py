"""What the timeline knows: the solutions passed so far, and the next one if it is quick to find."""

from dataclasses import dataclass, replace

import solver
from hetmany.ui.views.jobs import Job, Task, within
from hetmany.ui.views.transport import Timeline
from solver import Step

QUICK_STEPS = 200_000_000  # how far to look ahead unasked
RESOLUTION = 512  # marks closer than this part of the timeline would be drawn as one
EVERY_MARK_UP_TO = 1 << 17  # steps; a shorter timeline has a mark for each solution
SHORTEST_OPEN_SPAN = 1024


@dataclass(frozen=True)
class Milestones:
    last: Step  # the latest milestone, or step 0
    furthest: int = 0  # the furthest step that has been shown
    marks: tuple[int, ...] = ()
    gave_up: bool = False

    @property
    def knows_next(self) -> bool:
        return self.last.number >= max(1, self.furthest)

    def shown(self, step: Step) -> "Milestones":
        """What is known once the view has come to this step."""
        known = replace(self, furthest=max(self.furthest, step.number))
        earlier_solutions = step.solutions - 1 if step.is_solution else step.solutions
        is_next = earlier_solutions == self.last.solutions
        if is_next and (step.is_solution or step.is_end):
            return known.surveyed(step)
        return replace(known, gave_up=self.gave_up and step.solutions <= self.last.solutions)

    def surveyed(self, step: Step | None) -> "Milestones":
        """With this step as the latest milestone. None means that none was found in time."""
        if step is None:
            return replace(self, gave_up=True)
        marks = (*self.marks, step.number) if step.is_solution else self.marks
        return Milestones(step, self.furthest, _thinned(marks))

    def job(self) -> Job | None:
        """The work of looking ahead for the next milestone, if it is needed."""
        if self.knows_next or self.gave_up:
            return None
        # Rounded, so that the job stays the same one while the search plays on.
        reach = 1 << self.furthest.bit_length()
        skip_to = self.last.number + reach // (2 * RESOLUTION)
        may_skip = reach > EVERY_MARK_UP_TO and skip_to < self.furthest
        origin = skip_to if may_skip else self.last.number
        return Job(_survey, (self.last, origin, reach - origin + QUICK_STEPS))

    def timeline(self, position: int) -> Timeline:
        if self.knows_next:
            return Timeline(position, self.last.number, False, self.marks)
        span = max(SHORTEST_OPEN_SPAN, 2 << self.furthest.bit_length())
        return Timeline(position, span, True, self.marks)


def _survey(last: Step, origin: int, limit: int) -> Task:
    """The next solution or the end of the search; None if neither is near."""
    step = yield from solver.go_to(last, origin)
    if step.number > last.number and step.is_solution:
        return step
    return (yield from within(solver.next_solution(step), steps=limit))


def _thinned(marks: tuple[int, ...]) -> tuple[int, ...]:
    """The marks, less those too close to tell apart, so that memory stays flat."""
    if len(marks) <= 2 * RESOLUTION:
        return marks
    return tuple({mark * RESOLUTION // marks[-1]: mark for mark in marks}.values())
