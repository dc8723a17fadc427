"""Jumps across many steps, with every counter exact. Progress counts the steps passed.

goal  a test that fails for every step before the one we want, and holds from there on

A jump takes long strides until one passes its goal, then covers that one again in shorter ones.
"""

from collections.abc import Callable, Generator, Iterator
from itertools import islice
from operator import attrgetter

from solver.fast.landmarks import LANDMARKS
from solver.fast.strides import mirrored, strides
from solver.stepper import Columns, Event, Step, back, forward, start
from solver.work import Progress, Running, Work, at_once

Goal = Callable[[Step], bool]
Walk = Generator[Step, None, Step]  # yields steps on the way and returns the last

SHORT_STRIDE = 256  # in placements, like the next three
SHORT_WAY = 2560  # a jump starts with this much in short strides, which covers all of n = 8
WORTH_NUMPY = 600  # shorter strides are quicker in plain Python
LONG_STRIDE = 640_000
NARROWING = 24  # a known distance is covered in about this many strides
STEPS_PER_SLICE = 100_000  # at least; a long stride is a slice of its own


def next_solution(step: Step) -> Work[Step]:
    """The first solution after this step, or the end of the search."""
    _check_step(step)
    return _as_work(step, _to_solution(step))


def previous_solution(step: Step) -> Work[Step]:
    """The last solution before this step, or step 0."""
    _check_step(step)
    if step.solutions - step.is_solution == 0:  # there is none before it
        return at_once(start(step.n))
    return _as_work(step, _back_to_solution(step))


def go_to(step: Step, number: int) -> Work[Step]:
    """The step with this number, or the end of the search if it comes sooner."""
    _check_step(step)
    if type(number) is not int or number < 0:
        raise ValueError(f"number must be a whole number from 0 up, not {number!r}")
    nearby = (step, *LANDMARKS.around(step.n, number, attrgetter("number")))
    origin = min(nearby, key=lambda known: abs(known.number - number))
    # Each placement brings a row of tests and a backtrack.
    length = min(LONG_STRIDE, abs(number - origin.number) // (step.n + 1) // NARROWING + 1)
    if origin.number <= number:
        return _as_work(origin, _seek(origin, lambda here: here.number >= number, length))
    return _as_work(origin, _seek_back(origin, lambda here: here.number <= number, length))


def end_of_search(step: Step) -> Work[Step]:
    """The last step, whose counters are the totals."""
    return _as_work(step, _seek(step, lambda _: False))


def go_to_path(step: Step, path: Columns) -> Work[Step]:
    """The step that tests the last square of `path`. Its other squares must be safe for queens."""
    nearby = (step, *LANDMARKS.around(step.n, path, _search_order))
    # The more queens two steps share, the smaller the subtree that holds them both.
    origin = max(nearby, key=lambda known: _closeness(known, path))
    if _search_order(origin) <= path:
        return _as_work(origin, _seek(origin, lambda here: _search_order(here) >= path))
    return _as_work(origin, _seek_back(origin, lambda here: _search_order(here) <= path))


def _as_work(origin: Step, walk: Walk) -> Work[Step]:
    """A walk as work that reports its progress and leaves landmarks behind."""
    running, reported = Running(walk), 0
    for step in running:
        passed = abs(step.number - origin.number)
        if passed >= reported + STEPS_PER_SLICE:
            LANDMARKS.remember(step)
            yield Progress(passed)
            reported = passed
    LANDMARKS.remember(running.result)
    return running.result


def _to_solution(step: Step) -> Walk:
    for later in _short_then_long(step, LONG_STRIDE, to_solution=True):
        yield later
    return later


def _back_to_solution(step: Step) -> Walk:
    # Mirroring swaps place and remove. So if this step's image is a solution, the step takes a
    # solution's last queen off, and that solution is just one step back.
    if not mirrored(step).is_solution:
        step = yield from _unmirrored(_to_solution(mirrored(step)))
    return back(step)


def _seek(step: Step, goal: Goal, length: int = LONG_STRIDE) -> Walk:
    """The first step from here on that meets the goal, or the end of the search."""
    ahead = _short_then_long(step, length)
    length = max(length, SHORT_STRIDE)  # `ahead` starts with short strides, whatever the length
    while length and not goal(step) and not step.is_end:
        for later in ahead:
            if goal(later):
                break
            yield (step := later)
        # At least halved, so that strides of 1 come last, and then 0 ends the loop.
        length = min(length // 2, (later.placements - step.placements) // NARROWING + 1)
        ahead = _strides(step, length)
    while not goal(step) and not step.is_end:
        step = forward(step)
    return step


def _seek_back(step: Step, goal: Goal, length: int = LONG_STRIDE) -> Walk:
    """The last step up to here that meets the goal. Step 0 must not be the only one."""
    return _unmirrored(_seek(mirrored(step), lambda image: goal(mirrored(image)), length))


def _unmirrored(walk: Walk) -> Walk:
    running = Running(walk)
    yield from map(mirrored, running)
    return mirrored(running.result)


def _short_then_long(step: Step, length: int, to_solution: bool = False) -> Iterator[Step]:
    """Strides of this length, after some short ones in case the goal is near."""
    short = strides(step, SHORT_STRIDE, to_solution=to_solution)
    for later in islice(short, SHORT_WAY // SHORT_STRIDE):
        yield later
    if not later.is_end and not (to_solution and later.is_solution):
        yield from _strides(later, length, to_solution)


def _strides(step: Step, length: int, to_solution: bool = False) -> Iterator[Step]:
    if length < WORTH_NUMPY:
        return strides(step, length, to_solution=to_solution)
    from solver.fast.frontier import long_strides  # only now, since NumPy is slow to import

    return long_strides(step, length, to_solution=to_solution)


def _search_order(step: Step) -> Columns:
    """Sorts steps as the search meets them: a queen comes off after all that is below it."""
    return (*step.path, step.n + 1) if step.event is Event.REMOVE else step.path


def _closeness(step: Step, path: Columns) -> tuple[int, ...]:
    """A sort key: greater if the step's path leaves `path` in a lower row, or by fewer columns."""
    for depth, (column, wanted) in enumerate(zip((*_search_order(step), 0), path, strict=False)):
        if column != wanted:
            return depth, -abs(column - wanted), column < wanted
    return (len(path), _search_order(step) == path)


def _check_step(step: object) -> None:
    if not isinstance(step, Step):
        raise ValueError(f"step must be a Step, such as start(8), not {step!r}")
