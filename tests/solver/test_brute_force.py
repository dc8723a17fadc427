from itertools import combinations, permutations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.brute_force import Method, candidate, count_candidates, number_of
from tests.oracles import REFERENCE, peaceful


def enumerated(method, n):
    span = range(1, n + 1)
    if method is Method.ANY_SQUARES:
        return list(combinations(product(span, span), n))
    lists = product(span, repeat=n) if method is Method.ONE_PER_ROW else permutations(span)
    return [tuple(enumerate(columns, 1)) for columns in lists]


@pytest.mark.parametrize("method", Method)
@pytest.mark.parametrize("n", [1, 2, 3, 4])
def test_the_candidates_are_those_of_real_enumeration(method, n):
    expected = enumerated(method, n)
    assert count_candidates(method, n) == len(expected)
    for number, queens in enumerate(expected, 1):
        assert candidate(method, n, number) == queens
        if peaceful(queens):
            assert number_of(method, [column for _row, column in queens]) == number


@pytest.mark.parametrize("method", Method)
@pytest.mark.parametrize("n", REFERENCE["brute_force"])
def test_the_reference_figures(method, n):
    first = REFERENCE["first"][n]["solution"]
    figures = [count_candidates(method, int(n)), number_of(method, first)]
    assert figures == REFERENCE["brute_force"][n][method.value]


@given(st.sampled_from(Method), st.integers(1, 32).flatmap(lambda n: st.permutations(range(n))))
def test_a_positions_number_leads_back_to_it(method, order):
    columns = [column + 1 for column in order]
    found = candidate(method, len(columns), number_of(method, columns))
    assert found == tuple(enumerate(columns, 1))


@pytest.mark.parametrize("number", [0, 25])
def test_a_number_out_of_range_is_refused(number):
    with pytest.raises(ValueError, match="from 1 to 24"):
        candidate(Method.PERMUTATIONS, 4, number)
