"""A quick sample of the benchmark's broken and rewritten programs."""

from benchmarks.verdicts.__main__ import measure
from benchmarks.verdicts.truth import Truth


def test_no_right_program_is_accused_and_no_wrong_one_passes():
    measured = measure(11, 3)
    assert {Truth.RIGHT, Truth.WRONG} <= {each.made.truth for each in measured}
    for each in measured:
        assert not (each.made.truth is Truth.RIGHT and each.is_accused), each.made.text
        assert not (each.made.truth is Truth.WRONG and each.is_passed), each.made.text
