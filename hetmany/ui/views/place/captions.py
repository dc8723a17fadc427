"""What Ustaw sam says about a position."""

from hetmany.drawing import theme
from hetmany.text.language import _, grouped, named, ngettext
from hetmany.text.writing import write_columns
from hetmany.ui.panels import narration
from hetmany.ui.panels.widgets import Caption
from hetmany.ui.views.place.assessment import Assessment, attacked_squares, good_square
from solver import Square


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
        text = ngettext("There is {count} way to do it.", "There are {count} ways to do it.", ways)
    else:
        text = ngettext("There is at least {count} way.", "There are at least {count} ways.", ways)
    return text.format(count=grouped(ways))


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
