"""Programs built as the lesson builds its own: arrays of flags, then a Pygame Zero picture."""

import pytest

from hetmany.replay import FaultKind
from tests.replay.corpus import notes

FLAGS = """\
x, a, b, c = [0] * 9, [True] * 9, [True] * 17, [True] * 17
def idz(w):
    for k in range(1, 9):
        if a[k] and b[w + k] and c[w - k]:
            x[w] = k
            a[k] = b[w + k] = c[w - k] = False
            if w == 8 or idz(w + 1):
                return True
            a[k] = b[w + k] = c[w - k] = True
idz(1)
"""
DRAWING = """\
def draw():
    for w in range(1, 9):
        screen.draw.circle((50 * x[w] - 25, 50 * w - 25), 20, "black")
"""


@pytest.mark.parametrize(
    ("right", "wrong", "advice"),
    [
        ("a[k] = b[w + k] = c[w - k] = True", "b[w + k] = c[w - k] = True", "still blocks it"),
        ("a[k] = b[w + k] = c[w - k] = True", "a[k] = c[w - k] = True", "still blocks it"),
        ("a[k] = b[w + k] = c[w - k] = True", "a[k] = b[w + k] = True", "still blocks it"),
        ("range(1, 9)", "range(1, 8)", "ends too early"),
        ("range(1, 9)", "range(2, 9)", "starts too late"),
    ],
)
def test_a_skipped_square_gets_the_advice_that_fits_its_cause(run, right, wrong, advice):
    assert advice in str(run(FLAGS.replace(right, wrong)).fault.message)


def test_a_script_for_pgzrun_runs_with_its_names_and_no_window(run, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "no such driver")
    replay = run(FLAGS + "pole = Rect(0, 0, 50, 50)\n" + DRAWING)
    assert (replay.fault, replay.certain) == (None, True)
    assert replay.solutions == ((1, 5, 8, 6, 3, 7, 2, 4),)
    assert "stopped" not in notes(replay)


def test_a_wrong_search_is_noticed_though_it_is_only_drawn(run):
    replay = run(FLAGS.replace(" and c[w - k]:", ":") + DRAWING)
    assert (replay.fault.kind, replay.fault.line) == (FaultKind.ATTACKED, 5)


def test_a_program_that_waits_for_a_key_is_not_said_to_give_up(run):
    waiting = "x[1] = 1\ndef on_key_down():\n    idz(2)\n"
    replay = run(FLAGS.replace("idz(1)\n", waiting) + DRAWING)
    assert (replay.fault, replay.certain) == (None, False)
    assert "waiting in its window" in notes(replay)
