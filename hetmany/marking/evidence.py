"""What a pupil is shown of a verdict, so as to check it by hand."""

from collections.abc import Iterable, Sequence

from hetmany.replay import Replay
from hetmany.text.language import _

LONGEST_LINE = 100  # characters quoted


def evidence(replay: Replay) -> list[str]:
    if replay.fault is None or replay.fault.line is None:
        return []
    return [_("The lines in question:"), *quoted(replay.source, [replay.fault.line])]


def quoted(source: Sequence[str], numbers: Iterable[int]) -> list[str]:
    """These lines of a program, with their numbers."""
    known = (number for number in numbers if 1 <= number <= len(source))
    return [f"{number:6} | {_shortened(source[number - 1].strip())}" for number in known]


def _shortened(line: str) -> str:
    return line if len(line) <= LONGEST_LINE else f"{line[:LONGEST_LINE]}…"
