"""The verdict benchmark runs, and tells right from wrong. Its figures need far more programs."""

from random import Random

import pytest

from benchmarks.verdicts import boards, homework, pictures
from benchmarks.verdicts.__main__ import measure
from benchmarks.verdicts.truth import Truth


def test_four_made_programs_get_the_verdicts_that_plain_python_gives():
    measured = measure(2, 4)
    assert {Truth.RIGHT, Truth.WRONG} <= {each.made.truth for each in measured}
    for each in measured:
        assert not (each.made.truth is Truth.RIGHT and each.is_accused), each.made.text
        assert not (each.made.truth is Truth.WRONG and each.is_passed), each.made.text


@pytest.mark.parametrize("kind", [boards, pictures], ids=["boards", "pictures"])
def test_a_right_and_a_spoilt_drawing_get_the_verdicts_of_an_independent_reader(kind):
    scores = [kind.scored(kind.made(Random(seed))) for seed in (2, 0)]
    assert [(truth.value, outcome.value) for truth, outcome in scores] == [
        ("right", "right"),
        ("wrong", "wrong"),
    ]


def test_one_made_homework_gets_each_check_as_plain_python_shows_it():
    scores = homework.scored(next(homework.programs(1))).values()
    known = [(truth, outcome) for truth, outcome in scores if truth is not Truth.NEITHER]
    assert known
    assert all(truth.value == outcome.marked.value for truth, outcome in known)
