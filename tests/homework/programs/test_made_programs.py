"""The verdict benchmark runs, and tells right from wrong. Its figures need far more programs."""

from benchmarks.verdicts.__main__ import measure
from benchmarks.verdicts.truth import Truth


def test_four_made_programs_get_the_verdicts_that_plain_python_gives():
    measured = measure(11, 4)
    assert {Truth.RIGHT, Truth.WRONG} <= {each.made.truth for each in measured}
    for each in measured:
        assert not (each.made.truth is Truth.RIGHT and each.is_accused), each.made.text
        assert not (each.made.truth is Truth.WRONG and each.is_passed), each.made.text
