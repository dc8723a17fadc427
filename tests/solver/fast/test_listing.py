from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import Progress, finish, next_solution, results, solutions, start
from tests.oracles import REFERENCE
from tests.solver.searches import all_solutions, numpy_batches, plain_family


def listed(n, **options):
    return list(results(solutions(n, **options)))


@pytest.mark.parametrize("n", range(1, 10))
def test_solutions_come_in_search_order(n):
    assert listed(n) == all_solutions(n)
    assert listed(n, distinct=True) == [s for s in all_solutions(n) if s == plain_family(s)[0]]


@pytest.mark.parametrize("n", [10, 11, 12])
@pytest.mark.parametrize(("distinct", "key"), [(False, "solutions"), (True, "distinct")])
def test_longer_lists_have_the_lengths_of_the_oeis(n, distinct, key):
    found = listed(n, distinct=distinct)
    assert found == sorted(set(found))
    assert len(found) == REFERENCE[key][n - 1]
    assert {type(column) for column in found[0]} == {int}


@settings(max_examples=50)
@given(st.sampled_from([1, 4, 5, 6, 7, 8, 9]), st.booleans(), st.integers(500, 50_000), st.data())
def test_a_list_resumes_just_past_any_solution(n, distinct, size, data):
    after = data.draw(st.sampled_from(all_solutions(n)))
    later = [each for each in all_solutions(n) if each > after]
    expected = [each for each in later if not distinct or each == plain_family(each)[0]]
    with numpy_batches(size):
        assert listed(n, distinct=distinct, after=list(after)) == expected


@pytest.mark.parametrize("n", [16, 17, 25, 29])
def test_large_boards_are_listed_lazily_as_the_search_meets_them(n):
    step, expected = start(n), []
    for _ in range(3):
        step = finish(next_solution(step))
        expected.append(step.columns)
    assert list(islice(results(solutions(n)), 3)) == expected


def test_the_largest_board_yields_progress_and_resumes():
    first = tuple(REFERENCE["first"]["32"]["solution"])
    assert isinstance(next(solutions(32)), Progress)
    second = next(results(solutions(32, after=first)))
    assert second > first
    assert sorted(second) == list(range(1, 33))


@pytest.mark.parametrize("after", [(), (1, 2, 3, 4), (2, 4, 1), (2, 4, 1, 7), "2413", 5])
def test_only_a_solution_can_be_resumed_from(after):
    with pytest.raises(ValueError, match="columns of a solution for 4"):
        solutions(4, after=after)


def test_a_bad_size_is_refused_at_the_call():
    with pytest.raises(ValueError, match="from 1 to 32"):
        solutions(33)
