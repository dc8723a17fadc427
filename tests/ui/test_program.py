from itertools import count

from hetmany.actions import GoTo, OfferProgram, Paste
from hetmany.drawing import painter, theme
from hetmany.drawing.shapes import Hotspot, Rectangle, Text
from hetmany.ui.views.jobs import Chores
from tests.driving import (
    click,
    click_text,
    do,
    on_board,
    opened,
    press,
    shapes,
    tended,
    wait,
    words,
)
from tests.homework.programs.corpus import PROGRAMS
from tests.homework.programs.lessons import PROGRAM, before, changed
from tests.ui.programs import bundled, dropped, pasted, replayed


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
    assert "Nie sprawdzono." in words(press(app, "enter"))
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
    assert (app.view.debugger.step, on_board(app)[:4]) == (3, [1, 3, 2, 0])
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


def test_the_tab_starts_with_our_program_by_columns():
    app = press(bundled(), "space")
    assert "Ctrl+V" in words(app)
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
        debugger = app.view.debugger
        assert debugger.moment.stack[-1].function == ("zapisz" if debugger.move.placed else "wymaz")


def test_f_leads_to_the_line_to_mend_and_then_to_where_the_fault_shows():
    start = replayed("one_diagonal")
    assert "W programie jest błąd." in words(start)
    assert press(start, "f").view == click_text(start, "Linia 8").view
    assert "Tutaj widać skutek błędu." in words(press(start, "f f"))


def test_a_failing_function_is_shown_on_the_board_and_stepped_through():
    start = pasted(changed(" and c[w - k]", "", before("def probuj")))
    assert "✗ dopuszczalny ? zapisz ? wymaz – probuj" in words(start)
    app, start = start, press(start, "escape")
    assert click_text(start, "✗ dopuszczalny").view == app.view
    assert on_board(app)[:2] == [1, 0]
    assert "dopuszczalny(2, 2) zwraca True zamiast" in words(app)
    assert "Wywołanie dopuszczalny(2, 2)." in words(press(app, "right"))
    assert press(app, "right right escape").view == start.view


def test_the_square_being_tested_and_the_arrays_are_those_of_the_search():
    app, seen = press(bundled(), "i"), []
    while len(seen) < 4:
        app = press(app, "right")
        if (square := app.view.debugger.tested) and square not in seen:
            seen.append(square)
    assert seen == [(1, 1), (2, 1), (2, 2), (2, 3)]
    assert " ".join(map(str, range(-7, 8))).replace("-", "−") in words(app)


def test_the_starter_is_saved_once_and_runs_again_whenever_it_is_saved(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: tmp_path)
    app, file = press(bundled(), "n"), tmp_path / "Hetmany" / "moje_hetmany.py"
    assert "Teraz kolej na funkcję dopuszczalny" in words(app)
    chores, rounds = Chores(), count()
    tended(app, lambda _app: next(rounds) > 50, chores)  # the watch begins
    for text, verdict in (
        (changed("else:", "else"), "dwukropka"),
        (PROGRAM, "Nie znaleziono błędu"),
    ):
        file.write_text(text, "utf-8")
        app = tended(app, lambda app, verdict=verdict: verdict in words(app), chores)
    press(app, "n")
    assert file.read_text("utf-8") == PROGRAM
    assert "def probuj(k):" in file.with_stem("moje_hetmany-2").read_text("utf-8")
    chores.news(())


def test_a_file_that_was_missing_runs_once_it_is_there(tmp_path):
    app = press(do(opened(), OfferProgram(file := tmp_path / "moje.py")), "enter")
    assert "Nie ma pliku" in words(app)
    chores, rounds = Chores(), count()
    tended(app, lambda _app: next(rounds) > 50, chores)  # the watch begins
    file.write_text(changed("else:", "else"), "utf-8")
    tended(app, lambda app: "dwukropka" in words(app), chores)
    chores.news(())


def test_r_runs_the_saved_file_again(tmp_path):
    file, text = tmp_path / "moje.py", (PROGRAMS / "append_pop.py").read_text()
    file.write_text(text)
    app = press(do(opened(), OfferProgram(file)), "enter")
    file.write_text(text.replace("n = 6", "n = 5"))
    assert (app.title(), press(app, "r").title()) == ("6 hetmanów", "5 hetmanów")


def test_a_program_that_was_cancelled_is_not_the_one_that_r_runs():
    app = replayed("append_pop")
    app = app.press(OfferProgram(dropped("endless").view.request.program))
    for key in ("enter", "escape", "escape", "r"):
        app = app.press(app.action_for(key))
    assert "append_pop.py" in words(app)


def test_pasted_text_runs_only_when_confirmed(tmp_path):
    app = do(bundled(), Paste(f"open({str(tmp_path / 'ran')!r}, 'w').close()"))
    assert not (tmp_path / "ran").exists()
    assert press(app, "escape").view == bundled().view
    press(app, "enter")
    assert (tmp_path / "ran").exists()


def test_a_pupils_text_stays_text():
    app = press(pasted("t = '{0} [b]%s\\x00\\x1b'\nprint(t)\n1 / 0  # {line}"), "f")
    assert all(text in words(app) for text in ("{0} [b]%s", "# {line}", "ZeroDivisionError"))
    assert painter.picture(app.scene((1000, 620)), (1000, 620)).get_size() == (1000, 620)
