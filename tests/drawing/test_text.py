"""Where a sentence may be broken into lines."""

from hetmany.drawing.text import wrapped
from hetmany.drawing.theme import Style


def test_a_square_a_call_and_a_value_stay_whole_however_narrow_the_box():
    lines = wrapped("pole (4, 6) oraz zapisz(1, 2) dla N = 8 w oknie", Style(15), 1)
    assert lines == ("pole", "(4, 6)", "oraz", "zapisz(1, 2)", "dla", "N = 8", "w oknie")
