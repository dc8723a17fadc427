"""Reading positions as people write them. docs/checking.md is the manual.

Start at reader.py, for people's answers, or at printout.py, for what a program printed.

    files, text                    a file becomes tidy text
    json_answers, table/, lines/   the text is cut into snippets, by its layout
    notations/                     each snippet is put on a board, whatever the others say
    second_look                    a wrong answer that may be a badly cut solution is refused

passage   some of the text, with the number of its first line
snippet   a passage with what was found in it: one answer, or one line of words
label     what says whose an answer is: a name, a number, or "Solution 3"
piece     one queen, or one row of a grid: the position may go on in the next lines
attempt   text that was meant as a position, but is in no known notation
ruler     the numbers or letters along a board's edge: 1 2 3 4, or a b c d
mark      what stands in one square of a grid

No line is lost: it is part of an answer, readable or not, or else it is listed as skipped.
"""
