"""Our own earlier results, known by their contents. They are nobody's homework."""

import html
import re
import zipfile
from collections.abc import Sequence
from pathlib import Path

MOODLE_FILE = "uwagi.txt"  # in each pupil's folder in the zip for Moodle
BEGINNING = 20_000  # bytes that are read
_FEEDBACK = re.compile("\ufeff.*\r\n\r\n(.*\r\n)?(Werdykt|Verdict|Punkty|Points): ")
_TABLE = re.compile("\ufeff?(Uczeń;+Werdykt|Pupil;+Verdict);.*;(Uzasadnienie|Reason)")
_GRADES = re.compile("(Uczeń;.*;Suma;Procent;Ocena|Pupil;.*;Total;Percent;Grade);")
_GRADEBOOK = re.compile(r".*\.hetmany(-\d+)?\.json", re.DOTALL)
_SHEET_TEXTS = ("xl/worksheets/sheet1.xml", "xl/sharedStrings.xml")


def is_result(path: Path) -> bool:
    """Whether this is a file that we have saved, or a folder of nothing else."""
    if _GRADEBOOK.fullmatch(path.name):  # by its name, since it may be damaged
        return True
    try:
        if path.is_dir():
            return any(path.iterdir()) and all(map(is_result, path.iterdir()))
        test = _TESTS.get(path.suffix.lower())
        return test is not None and path.is_file() and test(path)
    except Exception:  # whatever can't be read is not ours, and is reported where it is listed
        return False


def without_results(paths: Sequence[Path]) -> Sequence[Path]:
    """A pattern such as * takes in earlier results too."""
    return [path for path in paths if not is_result(path)] or paths


def _is_our_text(path: Path) -> bool:
    with path.open("rb") as file:
        return _is_ours(file.read(BEGINNING))


def _is_our_workbook(path: Path) -> bool:
    with zipfile.ZipFile(path) as archive:
        names = [name for name in archive.namelist() if name in _SHEET_TEXTS]
        texts = [archive.open(name).read(BEGINNING) for name in names]
    return any(_is_ours(re.sub(rb"(\s*<[^>]*>\s*)+", b";", text)[1:]) for text in texts)


def _is_for_moodle(path: Path) -> bool:
    with zipfile.ZipFile(path) as archive:
        return {name.rpartition("_file_/")[2] for name in archive.namelist()} == {MOODLE_FILE}


def _is_ours(beginning: bytes) -> bool:
    text = html.unescape(beginning.decode(errors="replace"))
    return bool(_FEEDBACK.match(text) or _TABLE.match(text) or _GRADES.match(text))


_TESTS = {
    ".txt": _is_our_text,
    ".csv": _is_our_text,
    ".xlsx": _is_our_workbook,
    ".zip": _is_for_moodle,
}
