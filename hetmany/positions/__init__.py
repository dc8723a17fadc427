"""Reading positions as people write them. The window uses it too, so it needs no library.

    files      bytes become text
    text       the text is evened out
    objects, sheets, answers
               it is cut into labelled answers: as JSON, as a table, or line by line
        labels, entries    what a line holds, and which part of it is a name
        context            what its neighbours say of it
        blocks             which lines go together
    reader     each answer goes to its module in notations/

Nothing is dropped in silence: a line is part of an answer, readable or not, or is listed as
skipped. docs/commands.md describes the notations.
"""

from hetmany.positions.files import read_file
from hetmany.positions.model import Given, Notation, Position, Star, Unreadable
from hetmany.positions.reader import Reading, Readings, only_position, read_all, read_one
from hetmany.text.writing import write_position

__all__ = [
    "Given",
    "Notation",
    "Position",
    "Reading",
    "Readings",
    "Star",
    "Unreadable",
    "only_position",
    "read_all",
    "read_file",
    "read_one",
    "write_position",
]
