from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

import solver
from hetmany.textbook import ALL_SOLUTIONS, FIRST_SOLUTION
from solver import Direction, Event
from tests.oracles import REFERENCE, attack_each_other, peaceful, trace_textbook
from tests.solver.searches import all_steps


@cache
def first_steps(n):
    """From step 0, as far as any test has asked: `walk` adds to it."""
    return [solver.start(n)]


def walk(n, count):
    known = first_steps(n)
    while len(known) <= count:
        known.append(solver.forward(known[-1]))
    return known[count]


steps = st.builds(walk, st.integers(1, 32), st.integers(0, 600))


def summary(step):
    return step.event.value, step.square, step.columns


@pytest.mark.parametrize("n", range(1, 8))
def test_every_step_is_the_textbooks(n):
    expected = [seen[:3] for seen in trace_textbook(ALL_SOLUTIONS, n)]
    assert [summary(step) for step in all_steps(n)[1:]] == expected


@pytest.mark.parametrize("n", range(1, 13))
def test_the_textbook_and_the_stepper_reach_the_reference_solution(n):
    known = REFERENCE["first"][str(n)]
    seen = trace_textbook(FIRST_SOLUTION, n)
    step = walk(n, len(seen))
    assert summary(step) == seen[-1][:3]
    assert list(step.columns) == (known["solution"] or [])
    assert (step.number, step.tests, step.placements, step.backtracks) == (
        known["step"],
        known["tests"],
        known["placements"],
        known["backtracks"],
    )


@pytest.mark.parametrize("n", range(1, 9))
def test_the_whole_search_has_the_reference_figures(n):
    known = REFERENCE["whole"][str(n)]
    search = all_steps(n)
    solved = [step.number for step in search if step.is_solution]
    end = search[-1]
    assert (end.number, end.tests, end.placements) == (
        known["steps"],
        known["tests"],
        known["placements"],
    )
    assert solved[:3] == known["first_solution_steps"]
    assert end.solutions == len(solved) == REFERENCE["solutions"][n - 1]


def test_both_ends_are_safe():
    first, last = solver.start(4), walk(4, 76)
    assert solver.back(first) == solver.previous_move(first) == first
    assert solver.forward(last) == solver.next_move(last) == last


def test_moves_skip_rejected_squares():
    second_queen = solver.next_move(walk(8, 1))
    assert (second_queen.number, second_queen.columns) == (4, (1, 3))
    assert solver.previous_move(second_queen).number == 1


def test_a_rejected_square_names_its_attacker_and_the_line():
    assert walk(8, 42).attacks == (((3, 5), (4, 6), (Direction.FALLING, -2)),)


@pytest.mark.parametrize("n", [0, -1, 33, 2.5, True, "8", None])
def test_a_bad_size_says_what_is_allowed(n):
    with pytest.raises(ValueError, match="whole number from 1 to 32"):
        solver.start(n)


@given(steps)
def test_back_undoes_forward(step):
    assert step.is_end or solver.back(solver.forward(step)) == step


@given(steps)
def test_queens_never_attack_and_counters_add_up(step):
    assert peaceful(list(enumerate(step.columns, 1)))
    assert step.placements - step.backtracks == len(step.columns)


@given(steps.filter(lambda step: step.number))
def test_a_square_is_rejected_by_exactly_the_queens_that_attack_it(step):
    above = enumerate(step.path[:-1], 1)
    attackers = {queen for queen in above if attack_each_other(queen, step.square)}
    assert {attack.queen for attack in step.attacks} == attackers
    assert (step.event is Event.REJECT) == bool(attackers)
