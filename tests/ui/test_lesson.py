"""The guided lesson, taken with a remote. Its answers are checked without the solver."""

from dataclasses import replace
from functools import cache
from itertools import permutations
from math import comb

import pytest

from hetmany.actions import PLACE, PROGRAM, SEARCH, OpenPuzzle, PointAt, Teach
from hetmany.drawing import theme
from hetmany.drawing.shapes import Grid, Rectangle, Text
from hetmany.textbook import BY_COLUMNS, FIRST_SOLUTION
from hetmany.textbook.listing import plain_source
from hetmany.textbook.way import Way
from hetmany.ui.app import App
from hetmany.ui.lesson.script import CloseUp
from hetmany.ui.panels.layout import DEFAULT_SIZE, STRIP, TOP_BAR
from hetmany.ui.settings import WITHOUT_SCRIPT
from hetmany.ui.views.jobs import Runner, settled
from solver import Square
from tests.driving import click_text, do, marked_code, on_board, opened, press, shapes, wait, words
from tests.oracles import REFERENCE, ROOT, attack_each_other, peaceful, trace_textbook
from tests.window.legibility import flaws

FIRST_OF_EIGHT = REFERENCE["first"]["8"]["solution"]


@cache
def walked():
    """The window at every slide, in English."""
    apps = [replace(opened(8, "0"), language="en")]
    while len(apps) < 2 * len(apps[0].lesson.stops):
        apps.append(press(apps[-1], "pagedown"))
    return apps


def strip(app):
    top = DEFAULT_SIZE[1] / app.scene(DEFAULT_SIZE).scale - STRIP
    return " ".join(t.text for t in shapes(app, Text) if t.point[1] > top and t.style.size > 17)


def picture_texts(app, size=DEFAULT_SIZE):
    """The texts between the top bar and the strip."""
    bottom = size[1] / app.scene(size).scale - STRIP
    return [text for text in shapes(app, Text, size) if TOP_BAR < text.point[1] < bottom]


def picture(app):
    return "\n".join(text.text for text in picture_texts(app))


@cache
def questions():
    return [strip(app) for app in walked()[::2]]


def stop(question):
    """The window when it asks this question, and when it answers."""
    (index,) = (index for index, asked in enumerate(questions()) if question in asked)
    return walked()[2 * index : 2 * index + 2]


def queens(app):
    return [(row, column) for row, column in enumerate(on_board(app), 1) if column]


def frames(app):
    return [each.box for each in shapes(app, Rectangle) if each.outline == theme.PURPLE]


def turned(squares):
    return sorted((column, row) for row, column in squares)


def hours(candidates):
    return round(candidates / 4000 / 3600)


def minus(number):
    return str(number).replace("-", "−")


def expected_answers():
    """For each question, in order, what its answer must say. The traces go by rows."""
    four, eight = (trace_textbook(FIRST_SOLUTION, n) for n in (4, 8))
    placed = [seen.square[::-1] for seen in four if seen.event == "place"]
    lifted = next(seen.square[::-1] for seen in four if seen.event == "remove")
    depth = lifted[1]
    w, k = placed[-2]
    second_w, second_k = placed[1]
    solutions = [each for each in permutations(range(1, 5)) if peaceful(list(enumerate(each)))]
    backtracks = sum(seen.event == "remove" for seen in eight)
    to_first = REFERENCE["brute_force"]["8"]["any_squares"][1]
    return {
        "Which squares": ["row, its column and both diagonals"],
        "room for 8?": ["Yes."],
        "such positions": [f"as {comb(64, 8):,}.", f"takes {hours(comb(64, 8))} hours"],
        "Can that help": ["No,"],
        "second queen go": [f"On {placed[1]}."],
        "third queen go": [f"all of column {depth + 1} is"],
        "smallest change": [f"the one on {lifted}."],
        "How far back": ["to the first queen"],
        "other queens go": [f"rows {list(solutions[0])}"],
        "next solution": [f"green: {len(solutions)}."],
        "reach a solution": [
            f"Only {backtracks}.",
            f"tested: {len(eight) - backtracks}.",
            f"needs {hours(to_first)} hours",
        ],
        f"same list, {FIRST_OF_EIGHT}": ["mirror image"],
        f"Square {placed[0]} is safe. What": ["zapisz(w, k)"],
        "Which function": ["probuj(1) waits for the result of probuj(2)"],
        f"loop in probuj({depth + 1})": [f"False, to probuj({depth})."],
        f"queen on {lifted} led": ["wymaz(w, k)"],
        "should probuj(4) do": ["Return True", f"prints {list(solutions[0])}"],
        "own words": ["End of the first lesson."],
        "change in x and a": [f"x[{k}] becomes {w}, and a[{w}] becomes False"],
        f"w + k, is {w + k}": [f"b[{w + k}]"],
        "stays the same": [f"it is {minus(w - k)}.", f"c[{minus(w - k)}]"],
        f"them is c[{minus(w - k)}]": [f"c[{list(range(7))[w - k]}]:"],
        "must b have": ["2N + 1"],
        "asked about (2, 2)": ["c[0] is False"],
        f"calls zapisz{placed[1]}": [
            f"a[{second_w}], b[{second_w + second_k}] and c[{second_w - second_k}]"
        ],
        f"calls wymaz{lifted}": ["True back"],
        "stops the while": ["not udany"],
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
    assert all(any(attack_each_other(queen, (w, 3)) for queen in two) for w in range(1, 5))
    assert [len(queens(app)) for app in stop("smallest change") + stop("How far")] == [2, 1, 3, 0]
    assert turned(queens(stop("other queens go")[1])) == list(enumerate([2, 4, 1, 3], 1))


def test_the_published_picture_stands_beside_its_mirror_image():
    ours, published = (list(enumerate(g.columns, 1)) for g in shapes(stop("differ?")[1], Grid))
    assert published == turned(ours) == list(enumerate(FIRST_OF_EIGHT, 1))


def test_brute_force_is_seen_to_move_the_last_queen_in_vain():
    asking, answering = stop("Can that help")
    later = wait(answering, 1).view.candidates.queens
    assert later != asking.view.candidates.queens
    assert attack_each_other(*later[:2])


def test_every_slide_goes_by_columns_and_so_does_the_window_that_it_leaves():
    assert {app.view.way for app in walked() if app.current != PLACE} == {Way.COLUMNS}
    assert {press(app, "escape").search.way for app in walked()} == {Way.COLUMNS}
    assert not any("probuj(w" in words(app) for app in walked())
    assert queens(stop("such positions")[0]) == [(w, 1) for w in range(1, 9)]


@pytest.mark.parametrize("keys", ["1 space", "1 k space", "1 space 3", "4", "4 enter", "5 space"])
def test_after_the_lesson_every_view_with_a_direction_goes_by_columns(keys):
    app = press(walked()[-1], f"pagedown {keys}")
    assert turned(queens(app)) == list(enumerate(FIRST_OF_EIGHT, 1))


def test_page_down_at_the_last_stop_leaves_the_lesson_for_the_puzzle():
    last = walked()[-1]
    assert last.action_for("pagedown") == OpenPuzzle()
    after = click_text(last, "Build it")
    assert (after.lesson, after.current) == (None, PROGRAM)
    assert words(press(after, "0")) == words(last)


def test_escape_at_the_last_stop_lands_in_the_search():
    left = press(walked()[-1], "escape")
    assert (left.lesson, left.current, left.search.step.number) == (None, SEARCH, 0)
    assert "def probuj(k):" in words(left)


def test_the_end_of_the_first_half_is_marked():
    last, following = stop("own words")[1], stop("change in x and a")[0]
    assert press(last, "pagedown").lesson.slide == following.lesson.slide
    assert "Lesson 1 · 18 / 27" in words(last)
    assert "Lesson 2 · 19 / 27" in words(following)


def test_every_line_of_the_program_is_shown_as_it_is_written():
    shown = {line for app in walked() for line in picture(app).splitlines()}
    program = plain_source(BY_COLUMNS).replace("N = 8", "N = 4").splitlines()
    assert {line.partition("  #")[0] for line in program if line} <= shown


@pytest.mark.parametrize(
    ("question", "code"),
    [
        ("is safe. What", "zapisz(w, k)"),
        ("Which function", "probuj(k + 1)"),
        ("to whom", "return False"),
        ("before the loop", "wymaz(w, k)"),
        ("do now", "return True"),
        ("that sum", "b[w+k]"),
        ("stays the same", "c[w-k]"),
        ("Which of them", "−7"),
        ("must b have", "2 * N + 1"),
        ("after return", "a[w] and b[w + k] and c[w - k]"),
        ("must that function", "a[w] = b[w + k] = c[w - k] = False"),
        ("How does wymaz", "a[w] = b[w + k] = c[w - k] = True"),
        ("stops the while", "not udany"),
    ],
)
def test_what_is_asked_for_is_on_screen_only_at_the_answer(question, code):
    asking, answering = stop(question)
    assert code not in picture(asking)
    assert code not in picture(do(asking, PointAt(Square(1, 1))))
    assert code in picture(answering)


def cells(app):
    """The large arrays, as they are read from the screen: {name: {index: value}}."""
    texts = picture_texts(app)
    found = {}
    for name in (text for text in texts if text.style.font == theme.MONO_BOLD):
        values = [t for t in texts if t.point[1] == name.point[1] and t.point[0] > name.point[0]]
        found[name.text[0]] = {index_over(value, texts): value.text for value in values}
    return found


def index_over(value, texts):
    x, y = value.point
    (index,) = (t for t in texts if abs(t.point[0] - x) < 1 and 0 < y - t.point[1] < 40)
    return int(index.text.replace("−", "-"))


@pytest.mark.parametrize(
    ("question", "calls"),
    [
        ("stays the same", "zapisz(2, 1); zapisz(4, 2); zapisz(1, 3)"),
        ("Which of them", "zapisz(2, 1); zapisz(4, 2); zapisz(1, 3)"),
        ("must b have", ""),
        ("must that function", "zapisz(1, 1); zapisz(3, 2)"),
        ("How does wymaz", "zapisz(1, 1); zapisz(3, 2); wymaz(3, 2)"),
    ],
)
def test_the_large_arrays_hold_what_the_programs_do(question, calls):
    program = {}
    exec(plain_source(BY_COLUMNS).replace("N = 8", "N = 4").partition("\nif")[0] + calls, program)
    shown = cells(stop(question)[1])
    assert len(shown["c"]) == len(program["c"])
    assert shown == {name: {i: str(program[name][i]) for i in shown[name]} for name in shown}


def test_the_whole_stack_is_in_sight_when_it_is_deepest():
    assert all(f"probuj({k}) w=" in picture(stop("do now")[0]) for k in range(1, 5))


def test_the_marked_line_follows_the_teachers_steps():
    answering = stop("before the loop")[1]
    assert marked_code(answering) == "wymaz(w, k)"
    stepped = press(answering, "right")
    assert marked_code(stepped) == "for w in range(1, N + 1):"
    assert "The loop takes w = 4." in picture(stepped)


@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080)])
def test_the_back_row_can_read_all_that_is_taught(size):
    """No letter is under 20 pixels on a small projector. Only the controls are smaller."""
    controls = {"S", "Can it be completed?", "Code", "Tree", "Board"}
    for app in walked():
        least = 20 * size[1] / 768 / app.scene(size).scale
        assert {t.text for t in picture_texts(app, size) if t.style.size < least} <= controls


def test_copy_and_paste_have_no_buttons_in_the_lesson():
    asking = stop("room for")[0]
    assert "Copy" not in words(asking)
    assert "Copy Ctrl+V Paste" in words(press(asking, "escape"))


def test_a_slide_is_the_same_whichever_way_it_is_reached():
    def seen(app):
        return on_board(app) if app.scene(DEFAULT_SIZE).board else None, words(app)

    app = do(walked()[0], Teach(len(walked()) - 1))
    for earlier in (*reversed(walked()), walked()[0]):
        assert seen(app) == seen(earlier)
        app = press(app, "pageup")


def test_a_part_that_a_stop_names_is_framed_wherever_the_mouse_is():
    asking = stop("second queen go")[0]
    board = asking.scene(DEFAULT_SIZE).board
    (frame,) = frames(do(asking, PointAt(Square(1, 1))))
    in_pixels = [round(length * asking.scene(DEFAULT_SIZE).scale) for length in frame]
    assert in_pixels == [board.left + board.cell, board.top, board.cell, 4 * board.cell]


@pytest.mark.parametrize("keys", ["home right*3", "+*8 space right*20", "-*3 right*9", "1 c"])
def test_a_close_up_stays_alive_and_legible_whatever_the_teacher_does(keys):
    size = (1024, 768)
    close_ups = {app.lesson.slide.close_up: app for app in walked()}
    assert close_ups.keys() == {None, *CloseUp}
    for close_up in CloseUp:
        scene = press(close_ups[close_up], keys).scene(size)
        assert scene != close_ups[close_up].scene(size)
        assert list(flaws(scene, size)) == []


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
    assert "Co trzeba zrobić?" in words(app)
    assert "Postawić hetmana: zapisz(w, k)." in words(click_text(app, "Odpowiedź"))
    assert "Szukaj" in words(click_text(app, "Wyjdź"))


def test_quick_presses_all_count_and_no_press_does_the_work_at_once():
    app = walked()[0]
    for _press in range(len(walked()) - 1):
        app = app.press(app.action_for("pagedown"))
    assert words(Runner().advance(app, 1e-9)) == words(walked()[0])
    assert words(settled(app)) == words(walked()[-1])


def test_the_scripts_board_does_not_shrink_the_lessons():
    app = App.fresh(settings=WITHOUT_SCRIPT._replace(n=4, cell=10))
    boards = (do(each, Teach(24)).scene(DEFAULT_SIZE).board for each in (app, opened()))
    assert len(set(boards)) == 1


@pytest.mark.parametrize("page", ["window.md", "nauczyciel.md"])
def test_the_manual_names_every_chapter(page):
    manual = (ROOT / "docs" / page).read_text(encoding="utf-8")
    titles = {str(each.chapter) for each in walked()[0].lesson.stops}
    assert [title for title in titles if f"**{title}**" not in manual] == []
