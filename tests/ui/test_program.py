from hetmany.actions import GoTo, OfferProgram, Paste
from hetmany.drawing import painter, theme
from hetmany.drawing.shapes import Hotspot, Rectangle, Text
from hetmany.ui.views.jobs import settled
from tests.driving import (
    click,
    click_text,
    do,
    on_board,
    opened,
    press,
    shapes,
    wait,
    words,
)
from tests.homework.programs.corpus import PROGRAMS
from tests.homework.programs.lessons import before, changed
from tests.oracles import DATA
from tests.ui.programs import bundled, debugger_of, dropped, pasted, replayed


def marked_source(app):
    (band,) = (
        shape.box
        for shape in shapes(app, Rectangle)
        if shape.fill in theme.PALE.values() and not shape.radius
    )
    return [text.text.strip() for text in shapes(app, Text) if band.contains(text.point)]


def test_a_dropped_program_runs_only_when_confirmed(tmp_path):
    program, trace = tmp_path / "moje.py", tmp_path / "ran"
    program.write_text(f"open({str(trace)!r}, 'w').close()", encoding="utf-8")
    app = do(opened(), OfferProgram(program))
    assert "z twoimi uprawnieniami" in words(app)
    assert not trace.exists()
    assert "nie znaleziono przeszukiwania" in words(press(app, "enter"))
    assert trace.exists()


def test_coming_back_to_the_tab_does_not_run_it_again():
    app = dropped("endless")
    for key in ("enter", "1", "6"):
        app = app.press(app.action_for(key))
    assert app.job() is None


def test_a_right_program_replays_with_the_same_keys():
    app = press(replayed("append_pop"), "space")
    assert on_board(app) == [2, 4, 6, 1, 3, 5]
    assert "31 postawień 25 nawrotów 1 rozwiązanie" in words(app)
    assert marked_source(app)[1] == "plansza.append(kolumna)"
    assert marked_source(press(app, "right"))[1] == "plansza.pop()"
    assert "152 postawienia" in words(press(app, "space*5"))
    assert "Pokaż błąd" not in words(app)


def test_the_button_and_play_both_stop_at_the_fault():
    app = wait(press(replayed("one_diagonal"), "]*9 enter"), 1)
    assert (debugger_of(app).step, on_board(app)[:4]) == (3, [1, 3, 2, 0])
    assert "Tutaj widać skutek błędu." in words(app)
    assert "mozna(2, 1) zwraca True" in words(click_text(app, "Pokaż błąd"))


def test_the_tree_leads_back_to_earlier_placements():
    app = press(replayed("append_pop"), "space tab")
    nodes = [spot for spot in shapes(app, Hotspot) if isinstance(spot.action, GoTo)]
    reached = {tuple(c for c in on_board(click(app, node.box.centre)) if c) for node in nodes}
    assert {(1,), (2,), (2, 4), (2, 4, 1), (2, 4, 6, 1, 3, 5)} <= reached


def test_plus_and_minus_run_it_at_another_size_and_leave_the_search_alone():
    app = press(replayed("append_pop"), "- - space")
    assert (on_board(app), app.search.n) == ([2, 4, 1, 3], 8)
    assert press(app, "1 + 6").title() == "4 hetmany"


def test_the_tab_opens_on_a_plain_choice():
    app = opened(keys="6")
    assert "Nowy program" in words(app)
    assert ("def " in words(app), "krok" in words(app), app.job()) == (False, False, None)
    assert press(app, "p escape").view.shown == app.view.shown


def test_p_shows_our_program_by_columns():
    app = press(bundled(), "space")
    assert on_board(app) == [1, 7, 5, 8, 2, 4, 6, 3]  # the mirror image of the list it prints
    assert on_board(press(app, "c")) == [1, 5, 8, 6, 3, 7, 2, 4]
    assert "[1, 5, 8, 6, 3, 7, 2, 4]" in words(press(app, "i space"))


def test_back_undoes_forward_line_by_line():
    app = press(replayed("append_pop"), "i")
    for _line in range(150):
        later = press(app, "right")
        assert later.view != app.view == press(later, "left").view
        app = later


def test_each_move_is_shown_at_the_line_that_made_it():
    app = press(bundled(), "i")
    for _move in range(12):
        app = press(app, "down")
        debugger = debugger_of(app)
        assert debugger.moment.stack[-1].function == ("zapisz" if debugger.move.placed else "wymaz")


def test_f_leads_to_the_line_to_mend_and_then_to_where_the_fault_shows():
    start = replayed("one_diagonal")
    assert "W programie jest błąd." in words(start)
    assert debugger_of(press(start, "f")).cause.line == 8
    assert "Tutaj widać skutek błędu." in words(press(start, "f f"))


def test_a_failing_function_is_shown_on_the_board_and_stepped_through():
    app = pasted(changed(" and c[w - k]", "", before("def probuj")))
    assert "✗ dopuszczalny ✓ zapisz ✓ wymaz – probuj" in words(app)
    assert "Do poprawienia: dopuszczalny" in words(app)
    assert on_board(app)[:2] == [1, 0]
    assert "Wywołanie dopuszczalny(2, 2)." in words(press(app, "right"))
    start = press(app, "right right escape")
    assert click_text(start, "✗ dopuszczalny").view == app.view


def test_the_square_being_tested_and_the_arrays_are_those_of_the_search():
    app, seen = press(bundled(), "i"), []
    while len(seen) < 4:
        app = press(app, "right")
        if (square := debugger_of(app).tested) and square not in seen:
            seen.append(square)
    assert seen == [(1, 1), (2, 1), (2, 2), (2, 3)]
    assert " ".join(map(str, range(-7, 8))).replace("-", "−") in words(app)


def test_r_runs_the_saved_file_again(tmp_path):
    file, text = tmp_path / "moje.py", (PROGRAMS / "append_pop.py").read_text()
    file.write_text(text)
    app = press(do(opened(), OfferProgram(file)), "enter")
    file.write_text(text.replace("n = 6", "n = 5"))
    assert (app.title(), press(app, "r").title()) == ("6 hetmanów", "5 hetmanów")


def test_a_program_that_was_cancelled_is_not_the_one_that_r_runs():
    app = replayed("append_pop")
    app = app.press(OfferProgram(dropped("endless").view.shown.origin))
    for key in ("escape", "r"):
        app = app.press(app.action_for(key))
    assert "append_pop.py" in words(app)


def test_pasted_text_runs_only_when_confirmed(tmp_path):
    start = opened(keys="6")
    app = do(start, Paste(f"open({str(tmp_path / 'ran')!r}, 'w').close()"))
    assert not (tmp_path / "ran").exists()
    assert press(app, "escape").view == start.view
    press(app, "enter")
    assert (tmp_path / "ran").exists()


def test_four_quick_presses_go_from_8_to_4_and_leave_the_checks_alone():
    start = app = pasted(changed("N = 6", "N = 8", changed("= c[w - k] = True", "= True")))
    for _press in range(5):
        app = app.press(app.action_for("-"))
    app = settled(app)
    assert (app.title(), "✗ wymaz" in words(app)) == ("3 hetmany", True)
    assert press(app, "f").title() == start.title() == "8 hetmanów"


def test_the_window_asks_for_another_input_and_names_no_flag():
    asked = pasted((DATA / "samples" / "asks_two_numbers.py").read_text("utf-8"))
    assert ("Co podać programowi?" in words(asked), "--" in words(asked)) == (True, False)
    for key, letter in (("5", "5"), ("space", " "), ("n", "n"), ("backspace", "\b"), ("0", "0")):
        asked = do(asked, asked.action_for(key, letter))
    assert "poprawne rozwiązanie dla N = 5" in words(press(asked, "enter"))


def test_a_pupils_text_stays_text():
    app = press(pasted("t = '{0} [b]%s\\x00\\x1b'\nprint(t)\n1 / 0  # {line}"), "f")
    assert all(text in words(app) for text in ("{0} [b]%s", "# {line}", "ZeroDivisionError"))
    assert painter.picture(app.scene((1000, 620)), (1000, 620)).get_size() == (1000, 620)
