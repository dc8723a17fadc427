from contextlib import nullcontext
from itertools import islice, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import Event, back, finish, forward, go_to, next_solution, previous_solution, start
from solver.fast.frontier import long_strides
from solver.fast.jumps import go_to_path
from solver.fast.landmarks import LANDMARKS
from solver.fast.strides import mirrored, strides
from tests.oracles import REFERENCE, peaceful
from tests.solver.searches import all_solutions, all_steps, numpy_strides, solution_steps


@pytest.fixture(autouse=True)
def no_landmarks():
    LANDMARKS.clear()


@st.composite
def two_steps(draw):
    steps = all_steps(draw(st.integers(1, 8)))
    ends = st.sampled_from([0, 1, len(steps) - 2, len(steps) - 1])
    solved = [step.number for step in solution_steps(steps[0].n)] or [1]
    by_a_solution = st.builds(int.__add__, st.sampled_from(solved), st.integers(-1, 1))
    numbers = ends | by_a_solution | st.integers(0, len(steps) - 1)
    return steps[draw(numbers)], steps[draw(numbers)]


engines = st.just(nullcontext()) | st.integers(8, 3000).map(numpy_strides)


def counters(step):
    return step.number, step.tests, step.placements, step.backtracks


def check_first_solution(step):
    known = REFERENCE["first"][str(step.n)]
    assert list(step.columns) == (known["solution"] or [])
    assert counters(step) == tuple(known[k] for k in ("step", "tests", "placements", "backtracks"))
    assert step.solutions == bool(known["solution"])


@pytest.mark.parametrize("n", range(1, 32))  # 32 is slow, and is checked with its long counters
def test_the_first_solution_has_the_reference_counters(n):
    check_first_solution(finish(next_solution(start(n))))


@pytest.mark.parametrize("n", [int(n) for n in REFERENCE["whole"]])
def test_the_end_and_the_last_solution_have_the_reference_counters(n):
    known = REFERENCE["whole"][str(n)]
    end = finish(go_to(start(n), 10**30))
    assert end.is_end
    assert counters(end)[:3] == (known["steps"], known["tests"], known["placements"])
    assert end.solutions == REFERENCE["solutions"][n - 1]
    assert finish(previous_solution(end)).number == (known["last_solution_step"] or 0)


@given(two_steps(), engines)
def test_the_next_and_previous_solutions_are_the_steppers(steps, engine):
    step, search = steps[0], all_steps(steps[0].n)
    later = [each for each in solution_steps(step.n) if each.number > step.number]
    earlier = [each for each in solution_steps(step.n) if each.number < step.number]
    with engine:
        assert finish(next_solution(step)) == [*later, search[-1]][0]
        assert finish(previous_solution(step)) == [search[0], *earlier][-1]


@given(two_steps(), engines)
def test_going_to_a_number_or_a_path_finds_the_steppers_step(steps, engine):
    step, wanted = steps
    tested = next(each for each in all_steps(step.n) if each.path == wanted.path)
    with engine:
        assert finish(go_to(step, wanted.number)) == wanted
        assert finish(go_to_path(step, wanted.path)) == tested


@settings(max_examples=60)
@given(two_steps(), st.integers(5, 3000), st.sampled_from([strides, long_strides]))
def test_every_stride_lands_on_a_true_step_further_on(steps, length, stride):
    search = all_steps(steps[0].n)
    landed = list(stride(steps[0], length))
    assert landed == [search[step.number] for step in landed]
    assert all(one.number < other.number for one, other in pairwise(landed))
    assert landed[-1].is_end


@given(two_steps())
def test_the_mirrored_search_runs_backwards(steps):
    step = all_steps(steps[0].n)[max(2, steps[0].number)]
    assert mirrored(forward(mirrored(step))) == back(step)


@settings(max_examples=25)
@given(st.integers(9, 32), st.integers(0, 5_000_000), st.integers(1, 1500), engines)
def test_far_into_a_large_board_jumps_agree_with_the_stepper(n, number, distance, engine):
    here = there = finish(go_to(start(n), number))
    assert here.number == number or here.is_end
    for _ in range(distance):
        there = forward(there)
    with engine:
        assert finish(go_to(here, there.number)) == there
        assert finish(go_to(there, here.number)) == here


@settings(max_examples=15)
@given(st.integers(11, 32), st.integers(2_000, 40_000))
def test_numpy_counts_as_plain_python_does_on_large_boards(n, placements):
    plain = next(strides(start(n), placements))
    LANDMARKS.clear()
    with numpy_strides(5000):
        assert finish(go_to_path(start(n), plain.path)) == plain


def test_counters_past_32_bits_stay_exact_in_both_directions():
    first = finish(next_solution(start(32)))
    check_first_solution(first)
    second = finish(next_solution(first))
    assert first.number > 2**31
    assert second.solutions == 2
    assert second.columns > first.columns
    assert peaceful(list(enumerate(second.columns, 1)))
    assert finish(previous_solution(second)) == first
    assert finish(previous_solution(first)) == start(32)
    assert finish(go_to(first, first.number - 1)) == back(first)
    # Dragging the timeline: from the landmarks, no step is much work away.
    work = list(go_to(first, first.number // 3))
    assert all(progress.done < first.number // 50 for progress in work)


def test_going_to_a_solution_tells_its_number_in_search_order():
    step = start(9)
    for index in (300, 7, 351, 0):
        step = finish(go_to_path(step, all_solutions(9)[index]))
        assert (step.event, step.solutions) == (Event.PLACE, index + 1)


def test_progress_counts_the_steps_passed():
    done = [progress.done for progress in next_solution(start(28))]
    last = REFERENCE["first"]["28"]["step"]
    assert len(done) > 5
    assert done == sorted(done)
    assert last // 2 < done[-1] <= last


def test_a_jump_dropped_half_way_is_not_wasted():
    number = 300_000_000
    slices = len(list(go_to(start(30), number)))
    expected = finish(go_to(start(30), number))
    LANDMARKS.clear()
    *_, dropped_at = islice(go_to(start(30), number), slices // 2)
    *_, second_try = go_to(start(30), number)
    assert dropped_at.done > number // 4
    assert second_try.done <= number - dropped_at.done
    assert finish(go_to(start(30), number)) == expected


@pytest.mark.parametrize(
    ("call", "allowed"),
    [
        (lambda: next_solution(8), "must be a Step"),
        (lambda: previous_solution(None), "must be a Step"),
        (lambda: go_to(start(8), -1), "whole number from 0"),
        (lambda: go_to(start(8), 2.0), "whole number from 0"),
    ],
)
def test_bad_arguments_are_refused_at_the_call(call, allowed):
    with pytest.raises(ValueError, match=allowed):
        call()
