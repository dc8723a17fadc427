"""One finished run of a program, put together from its process's reports."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from hetmany.homework.child.protocol import (
    ASKED_AGAIN,
    FINISHED,
    LIMITS,
    Change,
    Ending,
    Frame,
    Report,
    Stroke,
    Track,
)
from hetmany.homework.program.version import Version
from hetmany.homework.running.terminal import PrintedLine, as_shown, lines_printed


@dataclass(frozen=True, eq=False)
class Run:
    version: Version
    ending: Ending
    output: bytes = b""
    printed: Sequence[PrintedLine] = ()  # without the prompts of input()
    is_all_printed: bool = True  # False where the middle of a long output was left out
    errors: str = ""  # the end of what libraries and its own children wrote to standard error
    questions: Sequence[tuple[int, int]] = ()  # the line and the clock of each input()
    has_read: bool = False  # its input, in any way
    called: frozenset[str] | None = None  # its functions; of a trial, only the lesson's
    frame: Frame | None = None
    # Only a traced run has these.
    is_traced: bool = False
    tracks: Sequence[Track] = ()
    chunks: Sequence[tuple[bytes, bytes]] = ()
    gap_at: int | None = None

    @property
    def has_finished(self) -> bool:
        """One that asks for another N has done its work, and offers to do it once more."""
        return self.ending.reason in (FINISHED, ASKED_AGAIN)

    @property
    def was_stopped(self) -> bool:
        return self.ending.reason in LIMITS

    @cached_property
    def said(self) -> list[PrintedLine]:
        return [line for line in self.printed if line.text.strip()]


def run_of(version: Version, reports: Sequence[Report], output: bytes, seconds: float) -> Run:
    """The run, from at least one report. `seconds` says how much of its output is read."""
    last = next((each for each in reports if each.ending), reports[-1])
    line_ends = [end for each in reports for end in each.line_ends]
    printed, is_whole = lines_printed(output, line_ends, max(seconds, 1))
    return Run(
        version,
        Ending(*last.ending or [""]),
        output,
        as_shown(printed),
        is_whole,
        questions=last.questions,
        has_read=last.has_read,
        called=frozenset(last.called),
        frame=last.frame and _frame(Frame(*last.frame)),
        tracks=_tracks(reports, last),
        chunks=[chunk for each in reports for chunk in each.chunks],
        gap_at=last.gap_at,
    )


def _frame(sent: Frame) -> Frame:
    return sent._replace(strokes=tuple(map(Stroke._make, sent.strokes)))


def _tracks(reports: Sequence[Report], last: Report) -> list[Track]:
    tracks = [Track(name, shares_rows, []) for name, shares_rows, _changes in last.tracks]
    for report in reports:
        for track, (_name, _shares_rows, changes) in zip(tracks, report.tracks, strict=False):
            track.changes.extend(map(Change._make, changes))
    return tracks
