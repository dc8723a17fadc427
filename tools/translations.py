"""Compile the Polish catalogues and list what they lack: python -m tools.translations [NAME]"""

import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from hetmany.language import LOCALE

POLISH = LOCALE / "pl" / "LC_MESSAGES"
KEYWORDS = {"_": None, "message": (1,), "ngettext": (1, 2), "counted": (1, 2)}

MessageId = str | tuple[str, ...]


def source_messages() -> dict[MessageId, str]:
    """Every translatable text in the source, with the file that holds it."""
    found = extract_from_dir(LOCALE.parent, keywords=KEYWORDS)
    return {text: file for file, _line, text, _comments, _context in found}


def read_catalogue(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def main(name: str = "*") -> None:
    for path in POLISH.glob(f"{name}.po"):
        with path.with_suffix(".mo").open("wb") as file:
            write_mo(file, read_catalogue(path))
    known = {entry.id for path in POLISH.glob("*.po") for entry in read_catalogue(path)}
    for text, source in source_messages().items():
        if text not in known:
            print(f"{source}: not translated: {text!r}")


if __name__ == "__main__":
    main(*sys.argv[1:])
