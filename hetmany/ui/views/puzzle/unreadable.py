"""Why Python can't read an arrangement, in terms of what the pupil can move."""

from itertools import pairwise

from hetmany.homework.program.syntax import syntax_error
from hetmany.text.language import Message, message
from hetmany.ui.views.puzzle.rounds import Pieces

NO_BLOCK = message("It ends with a colon, so under it must stand a line that is indented more.")
# By the start of Python's message, which for these is the same in every version.
REASONS = {
    "unexpected indent": message(
        "It is indented more than the line above, which ends with no colon."
    ),
    "unindent does not match": message(
        "Its indent matches none of the blocks that are still open above it."
    ),
    "'return' outside": message("This return stands outside any function. Check its indentation."),
}


def unreadable_line(pieces: Pieces) -> tuple[int, Message] | None:
    """The line at which Python stops, and why; None if it reads them all.

    They are read without the rest of the program, so that Python numbers them as the puzzle does.
    """
    error = syntax_error("".join(f"{piece.code}\n" for piece in pieces))
    if not error:
        return None
    line = min(error.lineno or 1, len(pieces))
    if error.msg.startswith("expected an indented block"):
        return _without_block(pieces, line), NO_BLOCK
    if line == 1 and pieces[0].indent:
        return line, message("It is indented, but it is the first line.")
    reasons = (why for start, why in REASONS.items() if error.msg.startswith(start))
    return line, next(reasons, message("Python says: {error}", error=error.msg))


def _without_block(pieces: Pieces, noticed_at: int) -> int:
    """The line whose block is missing. Python notices at the next one, if there is a next one."""
    pairs = enumerate(pairwise(pieces[:noticed_at]), start=1)
    empty = (line for line, (one, below) in pairs if one.opens_block and below.indent <= one.indent)
    return next(empty, noticed_at)
