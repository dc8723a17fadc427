"""Can a position still be completed, and in how many ways? Worked out in the background."""

from dataclasses import dataclass, replace

import solver
from hetmany.actions import Action
from hetmany.drawing import theme
from hetmany.text.language import _, counted, named, ngettext
from hetmany.text.writing import write_columns
from hetmany.ui.panels import narration
from hetmany.ui.panels.widgets import Caption
from hetmany.ui.views.jobs import Task, within
from solver import Square
from solver.board import held_lines, squares_of, squares_on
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
    lift: Square | None = None  # the queen to take off a position that can't be completed
    lifting_is_enough: bool = False
    number: int | None = None  # of a finished solution, in search order
    is_final: bool = False

    @property
    def is_impossible(self) -> bool:
        return self.is_exact and self.ways == 0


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
        yield from _count(Assessment(example, 1), n, queens, most_slices)


def attacked_squares(n: int, queens: tuple[Square, ...]) -> set[Square]:
    """The empty squares that some queen attacks."""
    return {square for line in held_lines(queens) for square in squares_on(line, n)} - set(queens)


def good_square(example: Columns, queens: tuple[Square, ...]) -> Square | None:
    return next((square for square in squares_of(example) if square not in queens), None)


def _completion(n: int, queens: tuple[Square, ...]) -> Work[Columns]:
    """One way to complete the position, or () if there is none. None is kept for giving up."""
    return (yield from any_completion(n, queens)) or ()


def _count(known: Assessment, n: int, queens: tuple[Square, ...], most_slices: int) -> Task:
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
    in_attacks = {queen for attack in solver.attacks(queens) for queen in attack[:2]}
    candidates = [queen for queen in reversed(queens) if queen in in_attacks or not in_attacks]
    for lifted in candidates[: 2 * n]:
        others = tuple(queen for queen in queens if queen != lifted)
        if (yield from within(any_completion(n, others), slices=most_slices // n)):
            return replace(impossible, lift=lifted, lifting_is_enough=True)
        yield solver.Progress(0)
    return replace(impossible, lift=candidates[0] if candidates else None)


def progress_caption(n: int, queens: tuple[Square, ...]) -> Caption:
    """For queens that don't attack each other. It says only what anyone can see on the board."""
    if not queens:
        headline = ngettext("Place {count} queen.", "Place {count} queens.", n)
        rule = _("No two may stand in one row, column or diagonal.")
        return Caption(headline.format(count=n), rule)
    if len(attacked_squares(n, queens)) + len(queens) == n * n:
        detail = _("This can't be completed. Lift a queen and try it on another square.")
        return Caption(_("No safe square is left."), detail, theme.AMBER)
    headline = _("Queens placed: {count} of {n}.").format(count=len(queens), n=n)
    return Caption(headline, _("No queen attacks another."))


def solved_caption(queens: tuple[Square, ...], number: int | None) -> Caption:
    columns = tuple(queen.column for queen in sorted(queens))
    if number is None:
        return Caption(_("That is a solution!"), write_columns(columns), theme.GREEN)
    return narration.solution_caption(number, columns)


def assessment_caption(n: int, queens: tuple[Square, ...], assessment: Assessment) -> Caption:
    """The answer to "can it be completed?"."""
    if assessment.example:
        return Caption(_("This can be completed."), _ways(assessment), theme.GREEN)
    if assessment.is_impossible and not queens:
        return narration.no_solution_caption(n)
    if assessment.is_impossible:
        detail = _("No queen attacks another, but there is no room for all the rest.")
        return Caption(_("This can't be completed."), detail, theme.AMBER)
    if assessment.is_final:
        return Caption(_("No quick answer."), _("Place or lift a queen, and ask again."))
    return Caption(_("Checking…"), _("Can this position be completed?"), theme.BLUE)


def _ways(assessment: Assessment) -> str:
    ways = assessment.ways
    if assessment.is_exact:
        return str(
            counted("There is {count} way to do it.", "There are {count} ways to do it.", ways)
        )
    return str(counted("There is at least {count} way.", "There are at least {count} ways.", ways))


def hint_sentence(queens: tuple[Square, ...], assessment: Assessment) -> str:
    if square := good_square(assessment.example or (), queens):
        return _("Hint: place a queen on {square}.").format(square=named(square))
    if assessment.lift and assessment.lifting_is_enough:
        return _("Hint: lift the queen on {square}.").format(square=named(assessment.lift))
    if assessment.lift:
        text = _("Hint: start by lifting the queen on {square}. More may have to go.")
        return text.format(square=named(assessment.lift))
    if assessment.example or assessment.is_final:
        return _("There is no hint to give.")
    return _("Looking for a hint…")
