from hetmany.actions import GoTo, OfferProgram
from hetmany.drawing import theme
from hetmany.drawing.shapes import Hotspot, Rectangle, Text
from tests.driving import click, click_text, do, on_board, opened, press, shapes, wait, words
from tests.views.programs import dropped, replayed


def marked_source(app):
    (band,) = (
        shape.box
        for shape in shapes(app, Rectangle)
        if shape.fill in (theme.PALE_BLUE, theme.PALE_RED) and not shape.radius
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
    assert wait(press(app, "home ]*9 enter"), 1).view.step == 3


def test_the_tree_leads_back_to_earlier_placements():
    app = press(replayed("append_pop"), "space tab")
    nodes = [spot for spot in shapes(app, Hotspot) if isinstance(spot.action, GoTo)]
    reached = {tuple(c for c in on_board(click(app, node.box.centre)) if c) for node in nodes}
    assert {(1,), (2,), (2, 4), (2, 4, 1), (2, 4, 6, 1, 3, 5)} <= reached


def test_the_program_keeps_its_own_size():
    app = press(replayed("append_pop"), "+ 1 + 6")
    assert (app.title(), app.search.n) == ("6 hetmanów", 9)
