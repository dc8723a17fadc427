"""Our own earlier results, known by their contents. They are nobody's homework."""

import html
import re
import zipfile
from collections.abc import Sequence
from pathlib import Path

from hetmany.homework.marking.feedback import MOODLE_FILE

BEGINNING = 20_000  # bytes that are read
_FEEDBACK = re.compile("\ufeff.*\r\n\r\n(.*\r\n)?(Werdykt|Verdict): ")
_TABLE = re.compile("\ufeff?(Uczeń;+Werdykt|Pupil;+Verdict);.*;(Uzasadnienie|Reason)")
_SHEET_TEXTS = ("xl/worksheets/sheet1.xml", "xl/sharedStrings.xml")


def is_result(path: Path) -> bool:
    """Whether this is our table, feedback or zip for Moodle, or a folder of nothing else."""
    suffix = path.suffix.lower()
    try:
        if path.is_dir():
            return any(path.iterdir()) and all(map(is_result, path.iterdir()))
        if suffix not in (".txt", ".csv", ".xlsx", ".zip") or not path.is_file():
            return False
        if suffix in (".txt", ".csv"):
            with path.open("rb") as file:
                return _is_ours(file.read(BEGINNING))
        with zipfile.ZipFile(path) as archive:
            names = archive.namelist()
            texts = (archive.open(e).read(BEGINNING) for e in names if e in _SHEET_TEXTS)
            if suffix == ".xlsx":
                return any(_is_ours(re.sub(rb"(\s*<[^>]*>\s*)+", b";", e)[1:]) for e in texts)
            return {name.rpartition("_file_/")[2] for name in names} == {MOODLE_FILE}
    except Exception:  # whatever can't be read is not ours, and is reported where it is listed
        return False


def without_results(paths: Sequence[Path]) -> Sequence[Path]:
    """A pattern such as * takes in earlier results too."""
    return [path for path in paths if not is_result(path)] or paths


def _is_ours(beginning: bytes) -> bool:
    text = html.unescape(beginning.decode(errors="replace"))
    return bool(_FEEDBACK.match(text) or _TABLE.match(text))
