"""No text in the Program tab is clipped, overlapped or faint, with a class in it."""

from hetmany.actions import PROGRAM, OfferClass
from hetmany.ui.views.jobs import Chores
from tests.driving import do, opened, press, tended, words
from tests.homework.programs import lessons
from tests.window.legibility import flaws_everywhere

WORK = {"Ala": lessons.PROGRAM, "Ewa": lessons.changed("else:", "else")}


def states(folder, chores):
    asked = tended(do(opened(), OfferClass(folder)), lambda app: "prace 2" in words(app), chores)
    yield "asked", asked
    started = press(asked, "enter")
    marked = tended(started, lambda app: not app.views[PROGRAM].shown.roll.marks.waiting, chores)
    yield "marked", marked
    yield "help", press(marked, "?")


def test_a_class_is_legible(tmp_path):
    """One test, since each worker would otherwise mark the class again."""
    for name, text in WORK.items():
        (tmp_path / f"{name}.py").write_text(text, "utf-8")
    chores = Chores()
    found = [
        (name, language, size, flaw)
        for name, app in states(tmp_path, chores)
        for language, size, flaw in flaws_everywhere(app)
        if not flaw.startswith("cut short")  # a row shows the beginning of a long verdict
    ]
    chores.news(())
    assert found == []
