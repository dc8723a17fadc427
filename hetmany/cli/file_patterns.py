"""Patterns such as *.py, which a Windows shell leaves for the program to expand.

Click would expand every word, and take the position [2,4,1,3] for the files named 2, 4, 1 or 3.
"""

import glob
import os
import re
from collections.abc import Sequence

_EXTENSION_OR_FOLDER = re.compile(r"\.[a-zA-Z]\w+$|\\")
_TWO_LETTERS = re.compile(r"[^\W\d_]{2}")  # a row of a grid, such as **H*, has one at most


def expand_file_patterns(words: Sequence[str]) -> list[str]:
    """The words, with each one that is meant as files replaced by the files that it matches."""
    expanded = []
    for word in words:
        expanded += _files(word) if _means_files(word, words) else [word]
    return expanded


def _means_files(word: str, words: Sequence[str]) -> bool:
    if word in ("*", "*.*"):
        return words.count(word) == 1 and "." not in words  # or else they are squares of a grid
    has_wildcard = "*" in word or "?" in word
    is_pattern = has_wildcard and _TWO_LETTERS.search(word) is not None
    return is_pattern or _EXTENSION_OR_FOLDER.search(word) is not None


def _files(pattern: str) -> list[str]:
    """The files that match or, if none does, the pattern, for the command to complain about."""
    pattern = os.path.expandvars(os.path.expanduser(pattern))  # noqa: PTH111
    if os.path.exists(pattern):  # noqa: PTH110
        return [pattern]  # a browser names a second download "praca[1].py"
    return sorted(glob.glob(pattern, recursive=True), key=str.casefold) or [pattern]  # noqa: PTH207
