"""Programs built as the lesson builds its own: arrays of flags, then a Pygame Zero picture."""

import pytest

from hetmany.homework.results import FaultKind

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
WIDTH = HEIGHT = 400
def draw():
    for w in range(1, 9):
        screen.draw.circle((50 * x[w] - 25, 50 * w - 25), 20, "white")
"""


@pytest.mark.parametrize("ending", ["print(x[1:])\n", DRAWING], ids=["printed", "drawn"])
@pytest.mark.parametrize(
    ("undoing", "name"), [("b[w + k] = c[w - k]", "a"), ("a[k] = c[w - k]", "b")]
)
def test_a_flag_that_is_not_put_back_is_named(run, undoing, name, ending):
    wrong = FLAGS.replace("a[k] = b[w + k] = c[w - k] = True", f"{undoing} = True")
    fault = run(wrong + ending).explained.fault
    assert fault.kind is FaultKind.SKIPPED
    (cause,) = (cause for cause in fault.cause if cause.line == 9)
    assert f"does not restore {name}:" in str(cause.message)


@pytest.mark.parametrize("wrong", ["range(1, 8)", "range(2, 9)"])
def test_a_loop_that_is_one_short_is_the_cause_but_is_not_corrected(run, wrong):
    cause = run(FLAGS.replace("range(1, 9)", wrong) + "print(x[1:])").explained.fault.cause[0]
    assert (cause.line, "range" in str(cause.message)) == (3, False)


def test_a_list_is_quoted_since_it_may_hold_rows_or_columns(run):
    fault = run(FLAGS.replace(" and c[w - k]:", ":") + "print(x[1:])").fault
    assert "x[1] = 1 and x[2] = 2" in str(fault.message)
    assert not {"row", "column"} & set(str(fault.message).split())


@pytest.mark.parametrize("undoing", ["a[k] = b[w + k] = c[w - k]", "a[k] = c[w - k]"])
def test_a_queen_comes_off_where_her_flags_are_put_back(run, undoing):
    program = FLAGS.replace("a[k] = b[w + k] = c[w - k] = True", f"{undoing} = True")
    moves = run(program + "print(x[1:])").replay.moves
    assert {(move.placed, move.line) for move in moves} == {(True, 5), (False, 9)}


def test_a_script_for_pgzrun_runs_with_its_names_and_no_window(run, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "no such driver")
    result = run(FLAGS + "pole = Rect(0, 0, 50, 50)\n" + DRAWING)
    assert (result.fault, result.passes) == (None, True)
    assert result.solutions == ((1, 5, 8, 6, 3, 7, 2, 4),)
    assert "stopped" not in result.said


def test_a_wrong_search_is_noticed_though_it_is_only_drawn(run):
    result = run(FLAGS.replace(" and c[w - k]:", ":") + DRAWING)
    assert (result.fault.kind, result.fault.line) == (FaultKind.ATTACKED, 5)


def test_a_program_that_waits_for_a_key_is_not_said_to_give_up(run):
    waiting = "x[1] = 1\ndef on_key_down():\n    idz(2)\n"
    result = run(FLAGS.replace("idz(1)\n", waiting) + DRAWING)
    assert (result.fault, result.passes) == (None, False)
    assert "for a key or a click" in result.said
