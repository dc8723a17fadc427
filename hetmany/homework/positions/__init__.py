"""Reading positions as people write them. docs/checking.md is the manual.

    files                    a file becomes text
    table/, lines/, objects  it is cut into entries, one for each answer, with whose it is
    notations/               each entry is put on a board, whatever the others say
    doubts                   a wrong answer that may be a miscut solution is refused
    reader, printout         the ways in: for people's answers, and for what a program printed

A line is part of an answer, readable or not, or else is listed as skipped.
"""
