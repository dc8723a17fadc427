"""Names: as files may have them on Windows, and in the order of a class register."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from hetmany.text.writing import printable

_FORBIDDEN = re.compile(r'[<>:"/\\|?*]')
_DEVICE = re.compile(r"(CON|PRN|AUX|NUL|COM[\d¹²³]|LPT[\d¹²³]|CONIN\$|CONOUT\$) *(\.|$)", re.I)
# Each Polish letter sorts after all the words that have its plain letter in that place.
_POLISH_ORDER = str.maketrans(
    {letter: f"{plain}~" for letter, plain in zip("ąćęłńóśź", "acelnosz", strict=True)}
    | {"ż": "z~~~"}
)
_NUMBER_WIDTH = 12  # numbers padded to one width sort by value


def composed(name: str) -> str:
    """The name with each letter as one character: macOS writes ó as an o and an accent."""
    return unicodedata.normalize("NFC", name)


def folded(name: str) -> str:
    """A key that ignores letter case, both as Windows does, by capitals, and as macOS does."""
    return composed(name).upper().casefold()


def safe_name(name: str) -> str:
    """A name for one file or folder, which any system allows and which leads nowhere else."""
    name = _FORBIDDEN.sub("_", composed(printable(name))).strip(". ") or "_"
    return f"_{name}" if _DEVICE.match(name) else name


def listed(names: Sequence[str], most: int = 5) -> str:
    """The first few names, with commas, and an ellipsis if there are more."""
    if len(names) > most:
        return ", ".join([*names[:most], "…"])
    return ", ".join(names)


@lru_cache(maxsize=4096)
def alphabetical(name: str) -> str:
    """A key for sorting: Łucja comes between Lena and Marta, and 9 before 10."""
    letters = composed(name).lower().translate(_POLISH_ORDER)
    return re.sub(r"\d+", lambda digits: digits[0].zfill(_NUMBER_WIDTH), letters)
