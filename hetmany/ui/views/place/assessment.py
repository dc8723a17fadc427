"""Can a position still be completed, and in how many ways? Worked out in the background."""

from dataclasses import dataclass, replace

import solver
from hetmany.actions import Action
from hetmany.drawing import theme
from hetmany.text.language import Message, _, counted, named
from hetmany.ui.panels import narration
from hetmany.ui.panels.widgets import Caption
from hetmany.ui.views.jobs import Task, within
from solver import Square
from solver.board import squares_of
from solver.fast.completing import any_completion
from solver.fast.jumps import go_to_path
from solver.stepper import Columns
from solver.work import Running, Work

# A big board could be counted for years. These limits come to a few seconds of work.
MOST_SLICES = 600
NUMBERING_STEPS = 500_000_000


@dataclass(frozen=True)
class Assessment(Action):
    """What is known so far."""

    example: Columns | None = None  # one way to complete the position
    ways: int = 0
    is_exact: bool = False  # otherwise there are at least that many
    place: Square | None = None  # the first square of the example that has no queen yet
    lift: Square | None = None  # the queen to take off a position that can't be completed
    lifting_is_enough: bool = False
    number: int | None = None  # of a finished solution, in search order
    is_final: bool = False

    def caption(self, n: int, is_board_empty: bool) -> Caption:
        """The answer to "can it be completed?"."""
        if self.example:
            return Caption(
                _("This can be completed."), str(_ways(self.ways, self.is_exact)), theme.GREEN
            )
        if self.is_exact and is_board_empty:
            return narration.no_solution_caption(n)
        if self.is_exact:
            detail = _("No queen attacks another, but there is no room for all the rest.")
            return Caption(_("This can't be completed."), detail, theme.AMBER)
        if self.is_final:
            return Caption(_("No quick answer."), _("Place or lift a queen, and ask again."))
        return Caption(_("Checking…"), _("Can this position be completed?"), theme.BLUE)

    def hint(self) -> str:
        if self.place:
            return _("Hint: place a queen on {square}.").format(square=named(self.place))
        if self.lift and self.lifting_is_enough:
            return _("Hint: lift the queen on {square}.").format(square=named(self.lift))
        if self.lift:
            text = _("Hint: start by lifting the queen on {square}. More may have to go.")
            return text.format(square=named(self.lift))
        if self.example or self.is_final:
            return _("There is no hint to give.")
        return _("Looking for a hint…")


def assess(n: int, queens: tuple[Square, ...], most_slices: int = MOST_SLICES) -> Task:
    """Yields ever fuller assessments. The queens come in the order in which they were placed."""
    example = yield from within(_completion(n, queens), slices=most_slices)
    if example is None:
        yield Assessment(is_final=True)
    elif not example:
        yield Assessment(is_exact=True)
        yield (yield from _queen_to_lift(n, queens, most_slices))
    elif len(queens) == n:
        solved = Assessment(example, 1, is_exact=True)
        yield solved
        step = yield from within(go_to_path(solver.start(n), example), steps=NUMBERING_STEPS)
        yield replace(solved, number=step.solutions if step else None, is_final=True)
    else:
        place = next(square for square in squares_of(example) if square not in queens)
        yield from _count(Assessment(example, 1, place=place), n, queens, most_slices)


def _completion(n: int, queens: tuple[Square, ...]) -> Work[Columns]:
    """One way to complete the position, or () if there is none. None is kept for giving up."""
    return (yield from any_completion(n, queens)) or ()


def _count(known: Assessment, n: int, queens: tuple[Square, ...], most_slices: int) -> Task:
    """Yields the assessment again and again, with more ways counted each time."""
    yield known
    counting = Running(within(solver.count_completions(n, queens), slices=most_slices))
    for progress in counting:
        known = replace(known, ways=max(1, progress.found))
        yield known
    ways = counting.result
    yield replace(known, ways=ways or known.ways, is_exact=ways is not None, is_final=True)


def _queen_to_lift(n: int, queens: tuple[Square, ...], most_slices: int) -> Work[Assessment]:
    """The latest queen without which the rest can be completed or, failing that, the latest."""
    impossible = Assessment(is_exact=True, is_final=True)
    suspects = _suspects(queens)
    for lifted in suspects[: 2 * n]:  # a board full of queens would take too long
        others = tuple(queen for queen in queens if queen != lifted)
        if (yield from within(any_completion(n, others), slices=most_slices // n)):
            return replace(impossible, lift=lifted, lifting_is_enough=True)
        yield solver.Progress(0)
    return replace(impossible, lift=suspects[0] if suspects else None)


def _suspects(queens: tuple[Square, ...]) -> list[Square]:
    """The queens that attack another or, if none does, all of them. The latest comes first."""
    attacking = {queen for each in solver.attacks(queens) for queen in (each.queen, each.target)}
    return [queen for queen in reversed(queens) if queen in attacking or not attacking]


def _ways(ways: int, is_exact: bool) -> Message:
    if is_exact:
        return counted("There is {count} way to do it.", "There are {count} ways to do it.", ways)
    return counted("There is at least {count} way.", "There are at least {count} ways.", ways)
