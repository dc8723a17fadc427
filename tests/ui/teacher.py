"""Marking a class as a teacher would, with the chores running as they do between frames."""

from hetmany.actions import PROGRAM
from hetmany.ui.views.jobs import Chores
from hetmany.window.opening import opening
from tests.driving import do, opened, press, tended, words


class Teacher:
    def __init__(self):
        self.chores = Chores()

    def waits(self, app, text):
        """Each state is read once, which leaves the processor to the threads."""
        read = []

        def shows(later):
            is_new = not read or later is not read[0]
            read[:] = [later]
            return is_new and text in words(later)

        return tended(app, shows, self.chores)

    def drops(self, *paths, on=None, until="Znaleziono"):
        return self.waits(do(on or opened(), opening(*paths)), until)

    def lists(self, *paths, on=None):
        return self.waits(press(self.drops(*paths, on=on), "enter"), "Z oceną:")

    def closes(self, app):
        self.chores.close(app.chores())


def types(app, text):
    for letter in text:
        app = do(app, app.action_for("space" if letter == " " else letter.lower(), letter))
    return app


def register_of(app):
    return app.views[PROGRAM].classroom.marked.register
