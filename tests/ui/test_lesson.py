"""The guided lesson, taken with a remote. Its answers are checked without the solver."""

from dataclasses import replace
from functools import cache
from itertools import permutations
from math import comb

import pytest

from hetmany.actions import Teach
from hetmany.drawing import theme
from hetmany.drawing.shapes import Part, Rectangle, Text
from hetmany.textbook import ALL_SOLUTIONS, FIRST_SOLUTION
from hetmany.ui.app import App
from hetmany.ui.lesson import lesson
from hetmany.ui.lesson.lesson import SLIDES
from hetmany.ui.lesson.stops import Until
from hetmany.ui.panels.layout import DEFAULT_SIZE, STRIP
from hetmany.ui.settings import WITHOUT_SCRIPT
from hetmany.ui.views.jobs import Runner, settled
from tests.driving import click_text, do, marked_code, opened, press, shapes, wait, words
from tests.oracles import REFERENCE, ROOT, attack_each_other, peaceful, trace_textbook


@cache
def walked():
    """The window at every slide, in English."""
    apps = [replace(opened(8, "0"), language="en")]
    while len(apps) < len(SLIDES):
        apps.append(press(apps[-1], "pagedown"))
    return apps


def strip(app):
    top = DEFAULT_SIZE[1] / app.scene(DEFAULT_SIZE).scale - STRIP
    return " ".join(t.text for t in shapes(app, Text) if t.point[1] > top and t.style.size > 17)


def stop(question):
    """The window when it asks this question, and when it answers."""
    (place,) = (i for i, app in enumerate(walked()) if i % 2 == 0 and question in strip(app))
    return walked()[place : place + 2]


def queens(app):
    board = app.scene(DEFAULT_SIZE).board
    return [(row, column) for row, column in enumerate(board.columns, 1) if column]


def frames(app):
    return [each.box for each in shapes(app, Rectangle) if each.outline == theme.PURPLE]


def turned(squares):
    return sorted((column, row) for row, column in squares)


def hours(candidates):
    return round(candidates / 4000 / 3600)


def expected_answers():
    """For each question, in order, what its answer must say."""
    four, whole = (trace_textbook(program, 4) for program in (FIRST_SOLUTION, ALL_SOLUTIONS))
    eight = trace_textbook(FIRST_SOLUTION, 8)
    second = [seen.square for seen in four if seen.event == "place"][1]
    lifted = next(seen for seen in four if seen.event == "remove")
    depth, lifted_row = lifted.square
    k, w = [seen.square for seen in eight if seen.event == "place"][2]  # by columns
    refused = next(  # the program's own arrays, which go by rows
        seen.square
        for seen in eight
        if seen.event == "reject"
        and seen.arrays["a"][seen.square[1]]
        and seen.arrays["b"][sum(seen.square)]
        and seen.square[0] > k
    )
    solutions = [each for each in permutations(range(1, 5)) if peaceful(list(enumerate(each)))]
    backtracks = sum(seen.event == "remove" for seen in eight)
    to_first = REFERENCE["brute_force"]["8"]["any_squares"][1]
    total, basic = REFERENCE["solutions"][7], REFERENCE["distinct"][7]
    return {
        "Which squares": ["row, its column and both diagonals"],
        "room for 8?": ["Yes."],
        "such positions": [f"as {comb(64, 8):,}.", f"takes {hours(comb(64, 8))} hours"],
        "Can that help": ["No,"],
        "second queen go": [f"On {second}."],
        "third queen go": [f"all of row {depth + 1} is"],
        "smallest change": [f"the one on {lifted.square}."],
        "How far back": ["to the first queen"],
        "other queens go": [str(list(solutions[0]))],
        "the crosses": ["dead end"],
        "another solution": [
            f"green: {len(solutions)}.",
            f"in all: {sum(seen.event != 'remove' for seen in whole)}.",
            f"checks: {comb(16, 4):,}.",
        ],
        "finding a safe": [f"zapisz{four[0].square}", f"dopuszczalny{four[0].square}"],
        "Which function": ["as probuj(2)", "probuj(1) waits"],
        "to whom": [f"False, to probuj({depth})."],
        "Which line": [f"wymaz({lifted_row}, {depth})."],
        "Will wymaz": ["No.", f"prints {list(four[-1].columns)}"],
        "Which cell of a": [f"a[{w}], since it stands in row {w}."],
        "that sum": [f"b[{w + k}]"],
        "stays the same": [f"it is {w - k}.", f"c[{w - k}]"],
        f"refuse square {refused[::-1]}": [f"c[{refused[1] - refused[0]}]:"],
        "reach a solution": [
            f"Only {backtracks}.",
            f"tested: {len(eight) - backtracks}.",
            f"needs {hours(to_first)} hours",
        ],
        "read it as": ["mirror image"],
        "are there in all": [f"There are {total}."],
        f"why {total}, and not {basic} · 8": [
            "half turn",
            f"only {total - 8 * (basic - 1)} members",
        ],
    }


def test_every_answer_is_right():
    apps, expected = walked(), expected_answers().items()
    for asking, answering, (question, says) in zip(apps[::2], apps[1::2], expected, strict=True):
        assert question in strip(asking)
        assert [each for each in says if each not in strip(answering)] == [], strip(answering)


def test_the_board_bears_the_answers_out():
    assert len(solved := queens(stop("room for")[1])) == 8
    assert peaceful(solved)
    two = queens(stop("third queen go")[1])
    assert all(any(attack_each_other(queen, (3, k)) for queen in two) for k in range(1, 5))
    assert [len(queens(app)) for app in stop("smallest change") + stop("How far")] == [2, 1, 3, 0]
    by_columns, by_rows = map(queens, stop("read it as"))
    assert by_rows == turned(by_columns) == list(enumerate(REFERENCE["first"]["8"]["solution"], 1))
    symmetric = queens(stop("So why")[1])
    assert sorted((9 - row, 9 - column) for row, column in symmetric) == symmetric


def test_brute_force_is_seen_to_move_the_last_queen_in_vain():
    asking, answering = stop("Can that help")
    later = wait(answering, 1).view.candidates.queens
    assert later != asking.view.candidates.queens
    assert attack_each_other(*later[:2])


def test_the_code_on_screen_always_goes_by_columns():
    assert marked_code(stop("Which line")[1]) == "wymaz(w, k)"
    assert "def probuj(k)" in words(stop("Which cell of a")[0])
    assert not any("def probuj(w)" in words(app) for app in walked())


def test_it_runs_backwards_through_the_same_pictures_and_stays_at_either_end():
    app = press(walked()[-1], "pagedown")
    for earlier in (*reversed(walked()), walked()[0]):
        assert app.scene(DEFAULT_SIZE).board == earlier.scene(DEFAULT_SIZE).board
        assert words(app) == words(earlier)
        app = press(app, "pageup")


def test_each_part_that_a_slide_names_is_framed():
    wanted = [sum(isinstance(move, Part) for move in slide.moves) for slide in SLIDES]
    assert [len(frames(app)) for app in walked()] == wanted


@pytest.mark.parametrize("keys", ["right*3", "+ + space", "enter", "c tab", "2 space", "k", "?"])
def test_the_view_stays_alive_and_the_remote_carries_on(keys):
    asking, answering = stop("third queen go")
    strayed = wait(press(asking, keys), 0.5)
    assert strayed.scene(DEFAULT_SIZE) != asking.scene(DEFAULT_SIZE)
    assert not frames(strayed)  # it would point at the wrong thing
    assert press(strayed, "pagedown").scene(DEFAULT_SIZE) == answering.scene(DEFAULT_SIZE)
    assert press(strayed, "0").scene(DEFAULT_SIZE) == asking.scene(DEFAULT_SIZE)


@pytest.mark.parametrize("n", [5, 8])
def test_a_position_that_a_stop_replaces_comes_back_on_undo(n):
    own = opened(n, "2 space down right*2 space")
    back = press(own, "0 pagedown ctrl+z")
    assert (back.view.n, queens(back)) == (n, [(1, 1), (2, 3)])


def test_a_zero_in_a_steps_number_is_a_digit():
    assert press(stop("third queen go")[0], "g 1 0 enter").search.step.number == 10


def test_escape_leaves_the_view_as_it_is_and_zero_returns_to_the_stop():
    asking = press(stop("to whom")[0], "f11")
    left = press(asking, "escape")
    assert (left.lesson, left.view, left.is_full_screen) == (None, asking.view, True)
    assert words(press(left, "+ pagedown 4 0")) == words(asking)
    assert press(asking, "k escape escape").lesson  # full screen and the classic view go first


def test_the_mouse_is_enough():
    app = click_text(click_text(opened(), "Lekcja"), "Rekurencja")
    assert "Co zrobi" in words(app)
    assert "Wywoła zapisz(1, 1)" in words(click_text(app, "Odpowiedź"))
    assert "Szukaj" in words(click_text(app, "Wyjdź"))


def test_quick_presses_all_count_and_no_press_does_the_work_at_once():
    app = walked()[0]
    for _press in range(len(SLIDES) - 1):
        app = app.press(app.action_for("pagedown"))
    assert words(Runner().advance(app, 1e-9)) == words(walked()[0])
    assert words(settled(app)) == words(walked()[-1])


def test_the_scripts_board_does_not_shrink_the_lessons():
    app = App.fresh(settings=WITHOUT_SCRIPT._replace(n=4, cell=10))
    boards = (do(each, Teach(24)).scene(DEFAULT_SIZE).board for each in (app, opened()))
    assert len(set(boards)) == 1


def test_a_stop_that_never_comes_is_reported(monkeypatch):
    search = stop("second queen go")[0].view
    never = SLIDES[0]._replace(moves=(search, Until(lambda view: view.step.solutions > 2)))
    monkeypatch.setattr(lesson, "SLIDES", (never,))
    with pytest.raises(LookupError, match="nigdy"):
        opened(8, "0")


def test_the_guide_names_every_chapter():
    guide = (ROOT / "docs" / "nauczyciel.md").read_text(encoding="utf-8")
    titles, _open = walked()[0].lesson.chapters()
    assert [title for title, _way in titles if f"**{title}**" not in guide] == []
