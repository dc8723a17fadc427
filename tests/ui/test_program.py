from hetmany.actions import GoTo, OfferProgram, Paste
from hetmany.drawing import painter, theme
from hetmany.drawing.shapes import Hotspot, Rectangle, Text
from tests.driving import click, click_text, do, on_board, opened, press, shapes, wait, words
from tests.homework.programs.corpus import PROGRAMS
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
    assert "Nie ma czego odtwarzać." in words(press(app, "enter"))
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
    app = click_text(replayed("one_diagonal"), "Pokaż błąd")
    assert on_board(app)[:4] == [1, 3, 2, 0]
    assert marked_source(app)[1].startswith("poz[w] = k")
    assert wait(press(app, "home ]*9 enter"), 1).view.debugger.step == 3


def test_the_tree_leads_back_to_earlier_placements():
    app = press(replayed("append_pop"), "space tab")
    nodes = [spot for spot in shapes(app, Hotspot) if isinstance(spot.action, GoTo)]
    reached = {tuple(c for c in on_board(click(app, node.box.centre)) if c) for node in nodes}
    assert {(1,), (2,), (2, 4), (2, 4, 1), (2, 4, 6, 1, 3, 5)} <= reached


def test_the_program_keeps_its_own_size():
    app = press(replayed("append_pop"), "+ 1 + 6")
    assert (app.title(), app.search.n) == ("6 hetmanów", 9)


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


def test_f_leads_to_the_fault_and_then_to_its_cause():
    app = press(replayed("one_diagonal"), "f")
    assert "Tu jest pierwszy błąd." in words(app)
    assert press(app, "f").view == click_text(app, "Linia 8").view
    assert "mozna(2, 1) zwraca True" in words(press(app, "f"))


def test_r_runs_the_saved_file_again(tmp_path):
    file, text = tmp_path / "moje.py", (PROGRAMS / "append_pop.py").read_text()
    file.write_text(text)
    app = press(do(opened(), OfferProgram(file)), "enter")
    file.write_text(text.replace("n = 6", "n = 5"))
    assert (app.title(), press(app, "r").title()) == ("6 hetmanów", "5 hetmanów")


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
