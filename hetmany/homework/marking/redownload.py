"""A class that is downloaded again has another name, such as `3a (1).zip`, but the same work."""

from collections.abc import Sequence
from pathlib import Path

from hetmany.homework.marking.attempts import Attempt
from hetmany.homework.marking.gradebook import Gradebook
from hetmany.homework.marking.gradebook_file import gradebooks_beside
from hetmany.text.language import Message, message

TAKEN_OVER = message("This work was marked before, so the corrections are copied from {name}.")


def earlier_gradebook(
    paths: Sequence[Path], assignment: str, attempts: Sequence[Attempt]
) -> tuple[Gradebook | None, list[Message]]:
    """The gradebook of an earlier download beside this one, if there is one, and a note on it.

    Most of its corrections must be for work that is here, unchanged: for another assignment a
    pupil or two may hand in the same file again, or again nothing.
    """
    if len(paths) > 1:  # beside them lie the pupils' own files
        return None, []
    here = {(each.owner.filed_as, each.digest) for each in attempts if _has_work(each)}
    fitting = []
    for path, book in gradebooks_beside(paths[0], assignment):
        corrected = book.corrected_work
        shared = len(corrected & here)
        if shared > len(corrected - here):
            fitting.append((shared, path.stat().st_mtime, path, book))
    if not fitting:
        return None, []
    _shared, _time, path, book = max(fitting)
    return book, [TAKEN_OVER.about(name=path.name)]


def _has_work(attempt: Attempt) -> bool:
    return not attempt.piece or bool(attempt.piece.items)
