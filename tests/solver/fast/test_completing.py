from itertools import islice
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import completions, construct, count_completions, finish, results
from solver.fast.completing import any_completion
from tests.oracles import REFERENCE, peaceful
from tests.solver.searches import all_solutions, numpy_batches, plain_completions


@st.composite
def puzzles(draw):
    n = draw(st.sampled_from([9, 8, 7, 6, 5, 4, 3, 2, 1]))
    squares = st.tuples(st.integers(1, n), st.integers(1, n))
    return n, draw(st.lists(squares, max_size=3)), draw(st.lists(squares, max_size=n * n // 3))


def answers(*puzzle):
    return (
        list(results(completions(*puzzle))),
        finish(count_completions(*puzzle)),
        finish(any_completion(*puzzle)),
    )


def check(puzzle, expected):
    found, number, example = answers(*puzzle)
    assert (found, number) == (expected, len(expected))
    assert example in (expected or [None])


def test_the_classic_puzzles():
    b4_d5, a1_b3 = [(5, 2), (4, 4)], [(8, 1), (6, 2)]
    assert answers(8, b4_d5)[1] == 2
    assert answers(8, a1_b3) == ([], 0, None)


@given(puzzles(), st.sampled_from([1, 8]), st.integers(200, 50_000))
def test_completions_are_the_solutions_that_fit(puzzle, few_rows, size):
    n, queens, blocked = puzzle
    positions = {each: set(enumerate(each, 1)) for each in all_solutions(n)}
    expected = [s for s, on in positions.items() if on >= set(queens) and on.isdisjoint(blocked)]
    with numpy_batches(size), mock.patch("solver.fast.completing.FEW_ROWS", few_rows):
        check(puzzle, expected)


@settings(max_examples=8)
@given(st.sampled_from([32, 17, 16, 23]), st.randoms())
def test_large_boards_with_most_queens_given(n, random):
    queens = random.sample(list(enumerate(construct(n), 1)), n - 10)
    with mock.patch("solver.fast.completing.FEW_ROWS", 1):
        check((n, queens), list(plain_completions(n, queens)))


@pytest.mark.parametrize(
    ("queens", "blocked"),
    [
        ([(1, 1), (32, 32)], []),
        ([(5, 1), (5, 9)], []),
        ([(7, 7)], [(7, 7)]),
        ([], [(32, column) for column in range(1, 33)]),
        ([], [(row, 32) for row in range(1, 33)]),
        ([], [(row, column) for row in (30, 31, 32) for column in range(2, 32)]),
    ],
)
def test_a_hopeless_large_board_is_seen_through(queens, blocked):
    check((32, queens, blocked), [])


def test_rows_forced_by_blocked_squares_count_as_queens():
    queens = list(enumerate(construct(32), 1))[8:]
    blocked = [(row, other) for row, column in queens for other in range(1, 33) if other != column]
    check((32, [], blocked), list(plain_completions(32, queens)))


@settings(max_examples=30)
@given(st.integers(20, 32), st.integers(0, 16), st.randoms())
def test_a_hint_comes_within_a_few_slices(n, given_queens, random):
    queens = random.sample(list(enumerate(construct(n), 1)), given_queens)
    assert len(list(islice(any_completion(n, queens), 50))) < 50
    found = list(enumerate(finish(any_completion(n, iter(queens))), 1))
    assert len(found) == n
    assert peaceful(found)
    assert set(queens) <= set(found)


def test_starting_afresh_loses_no_completion(monkeypatch):
    monkeypatch.setattr("solver.fast.completing.CHOICES_PER_SLICE", 1)
    for square in [(row, column) for row in range(1, 7) for column in range(1, 7)]:
        check((6, [square]), list(plain_completions(6, [square])))


def test_the_count_so_far_is_a_rising_lower_bound():
    found = [progress.found for progress in count_completions(12, [])]
    assert found == sorted(found)
    assert 0 < found[0] < found[-1] == REFERENCE["solutions"][11]
    assert list(islice(count_completions(32, [(1, 1)]), 200))[-1].found > 100


@pytest.mark.parametrize("call", [completions, count_completions, any_completion])
@pytest.mark.parametrize("bad", [[(0, 1)], [(1, 9)], [(1, 2, 3)], [1, 2], [(1.0, 2)], "a1", None])
def test_bad_squares_are_refused_at_the_call(call, bad):
    for arguments in ((bad,), ([], bad)):
        with pytest.raises(ValueError, match="pairs, each number from 1 to 8"):
            call(8, *arguments)
    with pytest.raises(ValueError, match="from 1 to 32"):
        call(33, [])
