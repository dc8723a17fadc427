import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import attacks, construct
from tests.oracles import attack_each_other, peaceful


@pytest.mark.parametrize("n", [1, *range(4, 40), *range(9_996, 10_002), 1_000_000])
def test_the_construction_is_a_solution(n):
    columns = construct(n)
    assert sorted(columns) == list(range(1, n + 1))
    for slope in (1, -1):
        assert len({row + slope * column for row, column in enumerate(columns)}) == n


def test_two_and_three_have_none():
    assert construct(2) is construct(3) is None


@pytest.mark.parametrize("n", [0, 1_000_001, 8.0, None])
def test_a_bad_size_says_what_is_allowed(n):
    with pytest.raises(ValueError, match="from 1 to 1000000"):
        construct(n)


def test_the_checker_finds_the_one_stray_queen_among_many():
    queens = list(enumerate(construct(50_000), 1))
    assert not any(attacks(queens))
    stray = (50_001, 2)
    assert {attack.target for attack in attacks([stray, *queens])} == {stray}


@given(st.sets(st.tuples(st.integers(1, 7), st.integers(1, 7)), max_size=9))
def test_the_checker_names_the_pairs_that_see_each_other(queens):
    def between(one, other):
        return [each for each in queens if one < each < other and in_line(one, each, other)]

    def in_line(a, b, c):
        return (b[0] - a[0]) * (c[1] - a[1]) == (c[0] - a[0]) * (b[1] - a[1])

    pairs = [(a, b) for a in queens for b in queens if a < b and attack_each_other(a, b)]
    found = [(attack.queen, attack.target) for attack in attacks(queens)]
    assert sorted(found) == sorted(pair for pair in pairs if not between(*pair))
    assert peaceful(queens) == (not found)
