"""The sentences on the chosen pupil's work."""

from hetmany.homework.marking.register import heading_of
from hetmany.homework.marking.rows import ReportRow
from hetmany.homework.results import Outcome
from hetmany.text.language import Message, joined, message
from hetmany.ui.views.classroom.selection import Selection

LONGEST_DETAILS = 600  # letters
CHANGED = message("This work has changed since you marked it, so your corrections don't apply.")


def details_of(chosen: Selection) -> str:
    """What we have found of the chosen check, and what else is to be said of that work."""
    attempt = chosen.score.attempt
    row = attempt.row_with(chosen.check)
    if row is None:
        return str(joined(_changed_work(chosen), message("There is no such answer.")))
    repair = next((each for each in row.repairs if each.check == chosen.check), None)
    finding = repair.text if repair else attempt.checks[chosen.check].message
    title = _title(chosen, row)
    text = joined(_changed_work(chosen), _which_file(chosen), title, finding, *_more(chosen, row))
    return chosen.unnamed(str(text)[:LONGEST_DETAILS])


def _title(chosen: Selection, row: ReportRow) -> str:
    """The question or the check. What is said of unchecked work is said of all its checks."""
    if not chosen.score.attempt.piece:
        return f"{row.title}:" if row.title else ""
    return "" if row.outcome is Outcome.UNCHECKED else f"{heading_of(chosen.check)}:"


def _changed_work(chosen: Selection) -> Message | None:
    """A warning, if the chosen pupil's work has changed since it was corrected."""
    if not chosen.pupil.outdated:
        return None
    filed = chosen.register.book.corrections
    comments = " ".join(filed[name][digest].comment for name, digest in chosen.pupil.outdated)
    if chosen.hides_names or not comments.strip():
        return CHANGED
    return joined(CHANGED, message("Your comment was: “{text}”.", text=comments.strip()))


def _which_file(chosen: Selection) -> Message | None:
    pupil = chosen.pupil
    if len(pupil.scores) < 2:
        return None
    name = chosen.score.attempt.title.rpartition("/")[2]
    if chosen.score is pupil.best:
        text = message("Files: {count}. The best, {name}, counts.")
    else:
        text = message("Files: {count}. This one, {name}, does not count.")
    return text.about(count=len(pupil.scores), name=name)


def _more(chosen: Selection, row: ReportRow) -> list[Message | None]:
    """Remarks on the work's files, which may bear names, and on the same programs."""
    piece = chosen.score.attempt.piece
    if chosen.hides_names:
        return [message("Other pupils have the same program.") if row.same_as else None]
    return [row.sameness, *(piece.remarks if piece else ())]
