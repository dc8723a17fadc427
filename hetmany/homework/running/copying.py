"""Each run gets a fresh copy of one pupil's work, so it can change nothing that was handed in."""

import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from hetmany.homework.replay import Files
from hetmany.homework.source import Source
from hetmany.text.names import safe_name

MOST_FILES, MOST_BYTES = 500, 50_000_000  # that go with one program
MOST_NEIGHBOURS = 5000  # that are looked at: a lone file may lie on the Desktop


def copied(source: Source, files: Files, folder: Path) -> Path:
    """Put the program and its files in the folder, and return the program's path there."""
    if isinstance(source.program, Path):
        files = files or beside(source.program)
    files = files or ((("program.py",), Path()),)
    program, *others = (folder.joinpath(*map(safe_name, parts)) for parts, _path in files)
    program.parent.mkdir(parents=True)
    room = MOST_BYTES
    for target, (_parts, path) in zip(others[:MOST_FILES], files[1:], strict=False):
        with suppress(OSError):  # the program will say what it misses
            if (size := path.stat().st_size) <= room:
                room -= size
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, target)
    program.write_text(source.text, "utf-8", "replace")
    return program


def beside(program: Path) -> Files:
    """A lone program, and what lies beside it that it or its modules mention by name."""
    neighbours: list[Path] = []
    with suppress(OSError):
        neighbours += islice(program.parent.iterdir(), MOST_NEIGHBOURS)
    found = {program: None}
    readers = [program]
    for reader in readers:
        with suppress(OSError), reader.open("rb") as file:
            text = file.read(500_000).decode(errors="replace")
            named = (path for path in neighbours if path not in found and _is_named(path, text))
            for path in islice((each for top in named for each in _files_in(top)), MOST_FILES):
                if path not in found and len(found) <= MOST_FILES:
                    found[path] = None
                    readers += [path] * (path.suffix == ".py")
    return tuple((path.relative_to(program.parent).parts, path) for path in found)


def _is_named(path: Path, text: str) -> bool:
    if path.name == "images":  # Pygame Zero looks there unasked
        return "Actor" in text or "blit" in text
    stem = re.escape(path.stem)
    is_imported = re.search(rf"\b(from|import)\b[^\n]*\b{stem}\b", text)
    if path.suffix == ".py":  # a classmate's copy.py must not hide the library
        return bool(is_imported) and path.stem not in sys.stdlib_module_names
    start = stem.rstrip("0123456789") or stem  # as in f"dane{n}.txt"
    is_quoted = re.search(rf"[\"'/\\]{start}", text, re.IGNORECASE)
    return bool(is_quoted or (is_imported and not path.suffix))


def _files_in(path: Path) -> Iterator[Path]:
    inside = islice(path.rglob("*"), MOST_NEIGHBOURS) if path.is_dir() else [path]
    return (each for each in inside if each.is_file())
