"""A guess convicts nobody, and only what was read passes. The samples are model-written."""

import sys

import pytest

from hetmany.homework.assignment import Task
from hetmany.homework.child import timing
from hetmany.homework.results import FaultKind, Outcome
from hetmany.text.language import UserError
from tests.homework.programs.judging import judged
from tests.oracles import DATA

SAMPLES = DATA / "homework"


@pytest.mark.parametrize(
    ("name", "outcome"),
    [
        ("table_of_sizes", Outcome.RIGHT),
        ("stray_none", Outcome.MISSING),
        ("number_marks", Outcome.UNKNOWN),
        ("refuses_our_n", Outcome.UNCHECKED),
    ],
)
def test_right_work_is_not_accused(name, outcome):
    result = judged(SAMPLES / "accused" / f"{name}.py", moves=3000)
    assert (result.outcome, result.fault) == (outcome, None)


def test_with_a_task_the_reason_is_still_true():
    stray = judged(SAMPLES / "accused" / "stray_none.py", task=Task.ALL)
    assert (stray.fault.kind, "still to be printed" in stray.said) == (FaultKind.OTHER_TASK, True)
    choosy = judged(SAMPLES / "accused" / "refuses_our_n.py", task=Task.ONE)
    assert (choosy.fault, "does not accept N = 8" in choosy.said) == (None, True)
    assert judged(SAMPLES / "accused" / "refuses_our_n.py", answers=("5",)).passes


@pytest.mark.parametrize(
    "name",
    ["imports_display.ipynb", "pauses_with_pygame.py", "turtle_first.py", "starts_by_itself.py"],
)
def test_our_own_lack_of_a_screen_or_of_jupyter_is_no_fault(name):
    assert judged(SAMPLES / "unread" / name).passes


@pytest.mark.parametrize("name", ["one_board_92_times", "repeated_board"])
def test_one_solution_printed_over_and_over_is_a_fault(name):
    result = judged(SAMPLES / "unread" / f"{name}.py")
    assert (result.outcome, "they repeat" in str(result.message)) == (Outcome.WRONG, True)


def test_a_search_too_long_to_follow_has_the_solutions_that_it_printed():
    result = judged(SAMPLES / "unread" / "long_search.py", moves=100)
    assert (result.passes, result.solutions) == (True, ((2, 4, 6, 1, 3, 5),))


def test_newer_syntax_is_not_the_pupils_fault():
    path = SAMPLES / "unread" / "newer_syntax.py"
    if sys.version_info >= (3, 12):
        assert judged(path).passes
    else:
        with pytest.raises(UserError, match=r"Python 3\.12"):
            judged(path)


def test_a_crowded_processor_does_not_use_up_a_programs_time(monkeypatch):
    now = {"clock": 0.0, "processor": 0.0}
    monkeypatch.setattr(timing, "monotonic", lambda: now["clock"])
    monkeypatch.setattr(timing, "process_time", lambda: now["processor"])
    monkeypatch.setattr(timing, "thread_time", lambda: 0.0)

    def after_ten_seconds(share):
        own = timing.OwnTime()
        for _second in range(10):
            now.update(clock=now["clock"] + 1, processor=now["processor"] + share)
            seconds = own.seconds()
        return seconds

    assert [after_ten_seconds(share) for share in (1, 0.1, 0)] == pytest.approx([10, 1, 10])
