"""What the {names} in the lesson's sentences stand for. No number is typed into a sentence."""

from hetmany.text.language import grouped, named, signed
from hetmany.text.quantities import HOUR
from hetmany.textbook.comparison import PER_SECOND
from hetmany.ui.views.gallery.view import Gallery
from hetmany.ui.views.place.view import Place
from hetmany.ui.views.search.view import Search
from hetmany.ui.views.view import View
from solver import Square
from solver.brute_force import Method, count_candidates, number_of


def values(view: View) -> dict[str, object]:
    """Each name's value in this view, in the language in use."""
    candidates = count_candidates(Method.ANY_SQUARES, view.n)
    known = {
        "n": view.n,
        "rate": grouped(PER_SECOND),
        "candidates": grouped(candidates),
        "hours": _hours(candidates),
    }
    match view:
        case Place(queens=(*_others, latest)):
            known |= _of_square(latest, view.n)
        case Gallery(totals=(total, basic)):
            known |= {"solutions": grouped(total), "basic": grouped(basic)}
        case Search():
            known |= _of_search(view)
    return known


def _of_search(search: Search) -> dict[str, object]:
    step = search.step
    at_hand = search.program_line.square
    known = _of_square(search.way.square(at_hand), search.n) | {
        "depth": at_hand.row,  # the argument of the deepest call of probuj
        "caller": at_hand.row - 1,
        "x": list(step.columns),
        "tests": grouped(step.tests),
        "placements": grouped(step.placements),
        "backtracks": grouped(step.backtracks),
        "solutions": grouped(step.solutions),
    }
    if step.is_solution:
        known["first_hours"] = _hours(number_of(Method.ANY_SQUARES, step.columns))
    return known


def _of_square(square: Square, n: int) -> dict[str, object]:
    w, k = square
    return {
        "square": named(square),
        "w": w,
        "k": k,
        "sum": w + k,
        "difference": signed(w - k),
        "from_start": (w - k) % (2 * n - 1),  # where c[w - k] is in the list c
    }


def _hours(candidates: int) -> str:
    return grouped(round(candidates / PER_SECOND / HOUR))
