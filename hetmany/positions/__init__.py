"""Reading positions as people write them. docs/checking.md is the manual.

    files, workbooks   a file becomes text, or rows of cells
    layouts/           these are cut into entries, one for each answer, with whose it is
    notations/         each entry is put on a board, whatever the others say
    reader, printout   the ways in: for people's answers, and for what a program printed

A line is part of an answer, readable or not, or else is listed as skipped.
"""

from hetmany.positions.files import read_file
from hetmany.positions.model import Given, Notation, Position, Star, Unreadable
from hetmany.positions.reader import Answer, only_position, read_all, read_one
from hetmany.text.writing import write_position

__all__ = [
    "Answer",
    "Given",
    "Notation",
    "Position",
    "Star",
    "Unreadable",
    "only_position",
    "read_all",
    "read_file",
    "read_one",
    "write_position",
]
