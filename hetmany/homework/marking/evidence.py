"""What a pupil is shown of a verdict, so as to check it by hand."""

from collections.abc import Iterable, Sequence

from hetmany.homework.marking.feedback import paragraph
from hetmany.homework.replay import Replay
from hetmany.text.language import _
from hetmany.text.writing import small_board

LONGEST_LINE = 100  # characters quoted


def causes(replay: Replay) -> list[str]:
    text = _("Look at line {line}. {seen}")
    found = replay.fault.cause if replay.fault else ()
    return [text.format(line=cause.line, seen=cause.message) for cause in found]


def evidence(replay: Replay) -> list[str]:
    """The witness as a small board, and the lines in question."""
    fault = replay.fault
    lines: list[str] = []
    if fault is None:
        return []
    if fault.witness and (board := small_board(*fault.witness[:3])):
        is_missed = fault.witness.is_solution
        lines += (
            _("A solution that it should find:") if is_missed else _("The board:"),
            *board,
            "",
        )
    numbers = sorted({fault.line or 0, *(cause.line for cause in fault.cause)} - {0})
    if numbers:
        lines += (_("The lines in question:"), *quoted(replay.source, numbers))
    return lines + [line for cause in causes(replay)[1:] for line in ("", *paragraph(cause))]


def quoted(source: Sequence[str], numbers: Iterable[int]) -> list[str]:
    """These lines of a program, with their numbers."""
    known = (number for number in numbers if 1 <= number <= len(source))
    return [f"{number:6} | {_shortened(source[number - 1].strip())}" for number in known]


def _shortened(line: str) -> str:
    return line if len(line) <= LONGEST_LINE else f"{line[:LONGEST_LINE]}…"
