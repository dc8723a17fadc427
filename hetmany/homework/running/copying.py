"""Each run gets a fresh copy of one pupil's work, so it can change nothing that was handed in."""

import os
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
_AS_QUOTES = str.maketrans("'/\\", '"""')  # a file's name starts after any of these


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
    folder, found, readers = program.parent, {program: None}, [program]
    for reader in readers:
        with suppress(OSError), reader.open("rb") as file:
            named = _mentioned(folder, file.read(500_000).decode(errors="replace"))
            for path in islice((each for top in named for each in _files_in(top)), MOST_FILES):
                if path not in found and len(found) <= MOST_FILES:
                    found[path] = None
                    readers += [path] * (path.suffix == ".py")
    return tuple((path.relative_to(folder).parts, path) for path in found)


def _mentioned(folder: Path, text: str) -> Iterator[Path]:
    """What a program's text imports or quotes. It is searched once, not for each neighbour."""
    imported = set(re.findall(r"\w+", " ".join(re.findall(r"\b(?:from|import)\b(.*)", text))))
    # A classmate's copy.py must not hide the library.
    modules = {f"{name}.py" for name in imported - sys.stdlib_module_names}
    quoted = text.lower().translate(_AS_QUOTES)
    for name in os.listdir(folder)[:MOST_NEIGHBOURS]:  # noqa: PTH208, as paths are slow to make
        if name.endswith(".py"):
            is_named = name in modules
        elif name == "images":  # Pygame Zero looks there unasked
            is_named = "Actor" in text or "blit" in text
        else:
            stem = Path(name).stem.lower().translate(_AS_QUOTES)
            start = stem.rstrip("0123456789") or stem  # as in f"dane{n}.txt"
            is_named = f'"{start}' in quoted or name in imported
        if is_named:
            yield folder / name


def _files_in(path: Path) -> Iterator[Path]:
    inside = islice(path.rglob("*"), MOST_NEIGHBOURS) if path.is_dir() else [path]
    return (each for each in inside if each.is_file())
