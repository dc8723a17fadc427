"""A short text file for each pupil."""

import io
import re
import textwrap
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from hetmany.homework.marking.results import Pupil, Result
from hetmany.text.language import _
from hetmany.text.names import folded, safe_name
from hetmany.text.writing import printable

MOODLE_ZIP, MOODLE_FILE = "moodle.zip", "uwagi.txt"
WIDTH = 78  # characters in a line of prose
LONGEST_NAME = 60  # characters: a whole path may have 260 on Windows, and a name 255 bytes


def feedback_files(pupils: Sequence[Pupil]) -> dict[str, bytes]:
    """The contents of each file, by its name."""
    pupils = [each for pupil in pupils for each in _one_person_each(pupil)]
    names = file_names(pupil.name for pupil in pupils)
    return {name: _contents(pupil) for name, pupil in zip(names, pupils, strict=True)}


def moodle_zip(pupils: Sequence[Pupil]) -> bytes | None:
    """The same feedback, as Moodle takes it back. None if nobody's work came from there."""
    files = {f"{each.moodle}/{MOODLE_FILE}": _contents(each) for each in pupils if each.moodle}
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(printable(name), contents)
    return data.getvalue() if files else None


def _one_person_each(pupil: Pupil) -> list[Pupil]:
    """What may be a whole class's results never goes into one file."""
    if not pupil.may_be_class:
        return [pupil]
    return [Pupil(f"{pupil.name}/{each.title}", [each]) for each in pupil.results]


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


def _contents(pupil: Pupil) -> bytes:
    """With the line ends and the UTF-8 mark that any Notepad understands."""
    lines = [pupil.name]
    for result in pupil.results:
        lines += ["", *_lines(result)]
    return "".join(f"{printable(line).rstrip()}\r\n" for line in lines).encode("utf-8-sig")


def _lines(result: Result) -> Iterator[str]:
    if result.title:
        yield result.title
    yield _("Verdict: {verdict}").format(verdict=result.verdict)
    yield from _paragraph(result.details)
    for line in ("", *result.evidence) if result.evidence else ():
        yield from [line] if isinstance(line, str) else _paragraph(str(line))


def _paragraph(text: str) -> list[str]:
    """Prose in lines that fit a small window. A square such as (2, 3) stays on one line."""
    glued = re.sub(r"(?<=\(\d,) (?=\d)|(?<=\(\d\d,) (?=\d)", "\u00a0", text)
    return textwrap.wrap(glued, WIDTH, break_long_words=False, break_on_hyphens=False)
