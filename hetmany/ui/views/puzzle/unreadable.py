"""Why Python can't read an arrangement, in terms of what the pupil can move."""

from hetmany.homework.program.syntax import syntax_error
from hetmany.text.language import Message, message
from hetmany.ui.views.puzzle.rounds import Pieces


def unreadable_line(pieces: Pieces) -> tuple[int, Message] | None:
    """The line at which Python stops, and why; None if it reads them all.

    They are read without the rest of the program, so that Python numbers them as the puzzle does.
    """
    error = syntax_error("".join(f"{piece.code}\n" for piece in pieces))
    if not error:
        return None
    line = min(error.lineno or 1, len(pieces))
    if error.msg.startswith("expected an indented block"):
        is_after_heading = line > 1 and pieces[line - 2].opens_block
        is_too_shallow = is_after_heading and pieces[line - 1].indent <= pieces[line - 2].indent
        why = message("It ends with a colon, so under it must stand a line that is indented more.")
        return line - 1 if is_too_shallow else line, why
    if error.msg.startswith("unexpected indent"):
        if line == 1:
            return line, message("It is indented, but it is the first line.")
        return line, message("It is indented more than the line above, which ends with no colon.")
    if error.msg.startswith("unindent does not match"):
        return line, message("Its indent matches none of the blocks that are still open above it.")
    if error.msg.startswith("'return' outside"):
        return line, message("This return stands outside any function. Check its indentation.")
    return line, message("Python says: {error}", error=error.msg)
