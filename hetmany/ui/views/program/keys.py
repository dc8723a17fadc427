"""The keys that choose what the Program tab shows."""

from hetmany.actions import Ask, OfferClass, OpenPuzzle
from hetmany.text.language import message
from hetmany.ui.bindings import Binding, Do, Key


class Keys(Key):
    START = "n", message("New program"), message("Start a new program, from empty functions")
    FINISHED = "p", message("Finished program"), message("Step through our finished program")
    MENU = "f2", message("Menu"), message("This tab's first screen; what is open stays open")
    TO_WORK = "r", message("Back to the open program")
    TO_CLASS = "u", message("Back to the class")


PUZZLE = Binding(("z",), OpenPuzzle(), message("Build the program"))
OPEN_FILE = Binding(("o",), Ask(for_folder=False), message("Open a file"))
OPEN_FOLDER = Binding(("d",), Ask(for_folder=True), message("A class's folder"))
SET_HOMEWORK = Binding(("w",), OfferClass(), message("Set the homework"))
PASTE = Do.PASTE.but(explanation=message("Paste a program's text"))
CHOICES = (PUZZLE, Keys.START, OPEN_FILE, OPEN_FOLDER, Keys.FINISHED, PASTE)
