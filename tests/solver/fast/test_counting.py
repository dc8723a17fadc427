import pickle

import pytest

from solver import count_solutions, finish
from solver.fast.counting import count_part, count_parts, count_total
from tests.oracles import REFERENCE
from tests.solver.searches import numpy_batches


def known(n, distinct):
    return REFERENCE["distinct" if distinct else "solutions"][n - 1]


@pytest.mark.parametrize("distinct", [False, True])
@pytest.mark.parametrize("n", range(1, 16))
def test_the_counts_are_those_of_the_oeis(n, distinct):
    assert finish(count_solutions(n, distinct=distinct)) == known(n, distinct)


def test_sixteen_columns_fill_the_narrow_masks_exactly():
    assert finish(count_solutions(16)) == known(16, False)


@pytest.mark.parametrize("size", [64, 1001, 30_000])
@pytest.mark.parametrize("n", [9, 10])
def test_the_batch_size_changes_nothing(n, size):
    with numpy_batches(size):
        assert finish(count_solutions(n)) == known(n, False)


@pytest.mark.parametrize(("n", "largest"), [(9, 8), (10, 4), (11, 8), (12, 10), (13, 12)])
@pytest.mark.parametrize("distinct", [False, True])
def test_parts_add_up_in_any_order_after_a_trip_to_another_process(
    n, largest, distinct, monkeypatch
):
    monkeypatch.setattr("solver.fast.counting.LARGEST_IN_ONE_PART", largest)
    parts = pickle.loads(pickle.dumps(count_parts(n, distinct=distinct)))
    subtotals = (finish(count_part(part)) for part in reversed(parts))
    assert len(parts) >= n
    assert count_total(n, subtotals, distinct=distinct) == known(n, distinct)


def test_progress_rises_towards_a_fixed_total():
    progress = list(count_solutions(15))
    total = len(count_parts(15))
    assert {each.total for each in progress} == {total}
    assert progress == sorted(progress)
    assert {each.done for each in progress} == set(range(total))
    assert 0 < progress[-1].found <= known(15, False)


def test_the_largest_count_starts_at_once_and_can_be_dropped():
    work = count_solutions(20, distinct=True)
    assert next(work).total > 1000
    work.close()


@pytest.mark.parametrize("n", [0, 21, 8.0, True, "8"])
@pytest.mark.parametrize("call", [count_solutions, count_parts])
def test_a_bad_size_is_refused_at_the_call(call, n):
    with pytest.raises(ValueError, match="from 1 to 20"):
        call(n)
