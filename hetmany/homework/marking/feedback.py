"""A short text file for each pupil, which can be sent unread."""

import io
import re
import textwrap
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from hetmany.homework.marking.earlier import MOODLE_FILE
from hetmany.homework.marking.register import Graded, Register, Score, heading_of
from hetmany.homework.marking.rows import FILE, Pupil, Repair, ReportRow
from hetmany.homework.results import Outcome
from hetmany.text.language import _, message
from hetmany.text.names import folded, safe_name
from hetmany.text.writing import printable

WIDTH = 78  # characters in a line of prose
LONGEST_NAME = 60  # characters: a whole path may have 260 on Windows, and a name 255 bytes
# "To be mended: no solution" would tell a pupil that the program finds none.
_PLAINER_TITLES = {"none": message("saying that there is no solution")}


class Feedback(NamedTuple):
    pupil: Pupil
    lines: Sequence[str]

    @property
    def contents(self) -> bytes:
        """With the line ends and the UTF-8 mark that any Notepad understands."""
        lines = (self.pupil.name, "", *self.lines)
        return "".join(f"{printable(line).rstrip()}\r\n" for line in lines).encode("utf-8-sig")


def with_points(register: Register) -> list[Feedback]:
    """For each pupil: the points, what works, the first thing to mend, and the comment."""
    return [Feedback(each.reported, list(_graded(each, register))) for each in register.pupils]


def without_points(pupils: Sequence[Pupil]) -> list[Feedback]:
    """For each pupil: the verdict on each program or answer."""
    return [
        Feedback(each, [line for row in each.rows for line in ("", *_verdict(row))][1:])
        for each in pupils
    ]


def _graded(pupil: Graded, register: Register) -> Iterator[str]:
    score = pupil.best
    if pupil.total is None:
        yield _("Points: not settled yet.")
    else:
        yield _("Points: {points} of {most}.").format(points=pupil.total, most=register.most_points)
    piece = score.attempt.piece
    if piece and not piece.items:
        yield _("No file of yours was found among the work that was handed in.")
    elif piece and len(pupil.scores) > 1:
        yield _("The file that counts: {name}").format(name=piece.name)
    yield from _checks(_("Right: {checks}."), score.with_outcome(Outcome.RIGHT))
    yield from _checks(_("To be mended: {checks}."), score.with_outcome(Outcome.WRONG))
    yield from _checks(
        _("The teacher will look at: {checks}."), score.with_outcome(Outcome.UNKNOWN)
    )
    yield from _what_to_mend(score)
    if pupil.comment.strip():
        yield ""
        yield from _paragraph(_("The teacher's comment: {text}").format(text=pupil.comment))


def _checks(sentence: str, names: Sequence[str]) -> list[str]:
    titles = ", ".join(str(_PLAINER_TITLES.get(name, heading_of(name))) for name in names)
    return _paragraph(sentence.format(checks=titles)) if names else []


def _what_to_mend(score: Score) -> Iterator[str]:
    """The first thing in a program, or each wrong answer on a sheet."""
    repairs = list(score.repairs)
    if score.attempt.piece and repairs:
        yield from ("", _("Mend this first:"), *_repair(repairs[0]))
    elif repairs:
        for repair in repairs:
            yield from ("", f"{heading_of(repair.check)}:".capitalize(), *_repair(repair))


def _verdict(row: ReportRow) -> Iterator[str]:
    if row.title:
        is_a_file = FILE in row.cells
        yield row.title.rpartition("/")[2] if is_a_file else row.title
    yield _("Verdict: {verdict}").format(verdict=row.verdict)
    if row.outcome is not Outcome.RIGHT:
        right = [each.name for each in row.functions if each.outcome is Outcome.RIGHT]
        yield from _checks(_("Right: {checks}."), right)
    yield from _repair(row.repairs[0]) if row.repairs else _paragraph(str(row.reason))


def _repair(repair: Repair) -> list[str]:
    return [*_paragraph(str(repair.text)), *repair.shown]


def _paragraph(text: str) -> list[str]:
    """Prose in lines that fit a small window. A square such as (2, 3) stays on one line."""
    glued = re.sub(r"(?<=\(\d,) (?=\d)|(?<=\(\d\d,) (?=\d)", "\u00a0", text)
    return textwrap.wrap(glued, WIDTH, break_long_words=False, break_on_hyphens=False)


def feedback_files(feedback: Sequence[Feedback]) -> dict[str, bytes]:
    """The contents of each file, by its name."""
    names = file_names(each.pupil.name for each in feedback)
    return {name: each.contents for name, each in zip(names, feedback, strict=True)}


def file_names(pupils: Iterable[str]) -> Iterator[str]:
    """Names that Windows allows, and tells apart although it ignores letter case."""
    taken: set[str] = set()
    copies: Counter[str] = Counter()
    for pupil in pupils:
        name = stem = safe_name(safe_name(pupil)[:LONGEST_NAME])
        while folded(name) in taken:
            copies[folded(stem)] += 1
            name = f"{stem} ({copies[folded(stem)] + 1})"
        taken.add(folded(name))
        yield f"{name}.txt"


def moodle_zip(feedback: Sequence[Feedback]) -> bytes:
    """The feedback of those whose work came from Moodle, as Moodle takes it back."""
    files = {each.pupil.moodle: each.contents for each in feedback if each.pupil.moodle}
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for folder, contents in files.items():
            archive.writestr(printable(f"{folder}/{MOODLE_FILE}"), contents)
    return data.getvalue()
