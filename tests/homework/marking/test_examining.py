from hypothesis import given
from hypothesis import strategies as st

from hetmany.homework.marking.examining import in_order
from solver.work import Progress, results


def work(name, steps, running, crowds):
    running.add(name)
    try:
        for _step in range(steps):
            crowds.append(len(running))
            yield Progress(0)
    finally:
        running.remove(name)
    return name


@given(st.lists(st.integers(1, 5), min_size=1), st.integers(1, 4))
def test_results_keep_their_order_and_as_many_run_as_may(lengths, at_once):
    running, crowds = set(), []
    works = [work(index, steps, running, crowds) for index, steps in enumerate(lengths)]
    assert list(results(in_order(works, at_once))) == list(range(len(lengths)))
    assert max(crowds) == min(at_once, len(lengths))


def test_closing_ends_all_that_is_running():
    running = set()
    works = [work(index, 9, running, []) for index in range(5)]
    stream = in_order(works, 3)
    assert (next(stream), running) == (Progress(0, 5), {0, 1, 2})
    stream.close()
    assert not running
