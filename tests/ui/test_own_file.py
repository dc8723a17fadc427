"""A pupil's own file is checked whenever it changes, and its verdict is never a stale one."""

import time

import pytest

from hetmany.actions import Notice, OfferProgram
from hetmany.drawing import theme
from hetmany.drawing.shapes import Picture, Rectangle
from hetmany.text.language import Message
from hetmany.ui.views.jobs import Chores, settled
from tests.driving import click_text, do, opened, press, shapes, tended, words
from tests.homework.programs.corpus import PROGRAMS
from tests.homework.programs.lessons import PROGRAM, changed
from tests.oracles import DATA, ROOT

RIGHT = (PROGRAMS / "append_pop.py").read_text("utf-8")
GREEN = "Nie znaleziono błędu"
PICTURES = DATA / "homework" / "pictures"


@pytest.fixture
def chores():
    yield (each := Chores())
    each.news(())


def watching(file, text):
    file.write_text(text, "utf-8")
    return press(do(opened(), OfferProgram(file)), "enter")


def until(app, text, chores):
    return tended(app, lambda later: text in words(later), chores)


def told_of_a_change(app, chores):
    """The news is taken, and no checking has been done yet."""
    deadline = time.monotonic() + 60
    while not (news := chores.news(app.chores())):
        assert time.monotonic() < deadline
        time.sleep(0.002)
    return app.told(*news)


def test_the_starter_comes_with_its_image_and_is_never_saved_over(tmp_path, monkeypatch, chores):
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: tmp_path)
    app = opened(keys="6 n")
    file = tmp_path / "Hetmany" / "moje_hetmany.py"
    image = file.parent / "images" / "queen.png"
    assert image.read_bytes() == (ROOT / "images" / "queen.png").read_bytes()
    assert "Następny krok: dopuszczalny" in words(app)
    assert ("moje_hetmany.py" in words(app), "krok 0" in words(app)) == (True, False)
    for text, verdict in ((changed("else:", "else"), "dwukropka"), (PROGRAM, "krok: wczytanie N")):
        file.write_text(text, "utf-8")
        app = until(app, verdict, chores)
    press(app, "n")
    assert file.read_text("utf-8") == PROGRAM
    assert "def probuj(k):" in file.with_stem("moje_hetmany-2").read_text("utf-8")


def test_a_file_that_is_renamed_loses_its_verdict_until_it_is_back(tmp_path, chores):
    app = watching(file := tmp_path / "moje.py", RIGHT)
    assert GREEN in words(app)
    other = file.rename(tmp_path / "inne.py")
    app = until(app, "Nie ma pliku", chores)
    assert GREEN not in words(app)
    other.rename(file)
    until(app, GREEN, chores)


def test_a_saving_that_is_followed_by_escape_leaves_no_verdict(tmp_path, chores):
    app = watching(file := tmp_path / "moje.py", RIGHT)
    file.write_text(RIGHT + "1 / 0", "utf-8")
    app = told_of_a_change(app, chores)
    assert GREEN not in words(app)
    stopped = press(app, "escape")
    assert (GREEN in words(stopped), "przerwano" in words(stopped)) == (False, True)
    assert "ZeroDivisionError" in words(press(stopped, "r"))


@pytest.mark.parametrize("away", ["1", "p"])
def test_a_saving_counts_though_something_else_is_in_sight(tmp_path, chores, away):
    app = press(watching(file := tmp_path / "moje.py", RIGHT), away)
    file.write_text(RIGHT + "1 / 0", "utf-8")
    back = press(settled(told_of_a_change(app, chores)), "6" if away == "1" else "escape")
    assert "ZeroDivisionError" in words(back)


def test_a_module_that_is_broken_or_appears_changes_the_verdict(tmp_path, chores):
    module = tmp_path / "szukanie.py"
    app = watching(tmp_path / "moje.py", "import szukanie")
    assert "potrzebuje modułu szukanie" in words(app)
    for text, verdict in ((RIGHT, GREEN), (RIGHT + "1 / 0", "ZeroDivisionError")):
        module.write_text(text, "utf-8")
        app = until(app, verdict, chores)


def test_a_size_that_was_watched_does_not_outlast_a_saving(tmp_path, chores):
    app = press(watching(file := tmp_path / "moje.py", PROGRAM), "- - -")
    file.write_text(changed("= c[w - k] = True", "= True"), "utf-8")
    assert until(app, "Do poprawienia: wymaz", chores).title() == "6 hetmanów"


def test_its_picture_is_shown_with_the_fault_marked_and_one_click_adds_the_image(tmp_path):
    app = watching(tmp_path / "moje.py", (PICTURES / "on_the_corners.py").read_text("utf-8"))
    (picture,) = shapes(app, Picture)
    marks = [
        each for each in shapes(app, Rectangle) if (each.outline, each.stroke) == (theme.RED, 3)
    ]
    assert (picture.size, len(marks)) == ((400, 400), 8)
    added = click_text(app, "Dodaj obrazek")
    assert (tmp_path / "images" / "queen.png").is_file()
    assert "Dodaj obrazek" not in words(added)


def test_a_right_picture_is_not_green_at_home_without_its_image(tmp_path):
    text = (PICTURES / "right.py").read_text("utf-8")
    app = watching(
        tmp_path / "moje.py",
        "N = 8\nx = [0, 1, 5, 8, 6, 3, 7, 2, 4]\n" + text[text.index("WIDTH") :],
    )
    assert (GREEN in words(app), "musi być obrazek images/queen.png" in words(app)) == (False, True)
    assert GREEN in words(press(app, "m"))


def test_a_saving_puts_the_notice_away(tmp_path, chores):
    app = watching(file := tmp_path / "moje.py", RIGHT).handle(Notice(Message("Saved.")))
    file.write_text(RIGHT + "\n", "utf-8")
    assert (app.notice is None, told_of_a_change(app, chores).notice) == (False, None)
