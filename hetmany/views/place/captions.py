"""What Ustaw sam says about a position."""

import solver
from hetmany.drawing import theme
from hetmany.panels import narration
from hetmany.panels.widgets import Caption
from hetmany.text.language import _, grouped, named, ngettext
from hetmany.text.writing import write_columns
from hetmany.views.place.completions import Outlook, good_square
from solver import Square


def outlook_caption(n: int, queens: tuple[Square, ...], outlook: Outlook) -> Caption:
    if attack := next(solver.attacks(queens), None):
        return narration.attack_caption(attack)
    if outlook.example and len(queens) == n:
        if outlook.number is None:
            return Caption(_("That is a solution!"), write_columns(outlook.example), theme.GREEN)
        return narration.solution_caption(outlook.number, outlook.example)
    if outlook.example:
        return Caption(_("This can be completed."), _ways(outlook), theme.GREEN)
    if outlook.is_hopeless and not queens:
        return narration.no_solution_caption(n)
    if outlook.is_hopeless:
        detail = _("No queen attacks another, but there is no room for all the rest.")
        return Caption(_("This can't be completed."), detail, theme.AMBER)
    if outlook.is_final:
        return Caption(_("No quick answer."), _("Place or lift a queen, and we will check again."))
    return Caption(_("Checking…"), _("Can this position be completed?"), theme.BLUE)


def _ways(outlook: Outlook) -> str:
    ways = outlook.ways
    if outlook.is_exact:
        text = ngettext("There is {count} way to do it.", "There are {count} ways to do it.", ways)
    else:
        text = ngettext("There is at least {count} way.", "There are at least {count} ways.", ways)
    return text.format(count=grouped(ways))


def hint_sentence(queens: tuple[Square, ...], outlook: Outlook) -> str:
    if square := good_square(outlook.example or (), queens):
        return _("Hint: place a queen on {square}.").format(square=named(square))
    if outlook.lift and outlook.lifting_is_enough:
        return _("Hint: lift the queen on {square}.").format(square=named(outlook.lift))
    if outlook.lift:
        text = _("Hint: start by lifting the queen on {square}. More may have to go.")
        return text.format(square=named(outlook.lift))
    if outlook.example or outlook.is_final:
        return _("There is no hint to give.")
    return _("Looking for a hint…")
