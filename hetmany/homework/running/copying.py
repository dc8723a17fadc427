"""Each run gets a fresh copy of one pupil's work, so it can change nothing that was handed in."""

import os
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from hetmany.homework.assignment import Files
from hetmany.homework.program.source import Source
from hetmany.homework.program.syntax import syntax_error
from hetmany.text.names import safe_name

MOST_FILES = 500  # that go with one program
MOST_BYTES = 50_000_000  # in those files
MOST_NEIGHBOURS = 5000  # that are looked at: a lone file may lie on the Desktop
MOST_WATCHED = 40
MOST_READ = 500_000  # bytes of a module, in looking for what it needs
# Pygame Zero looks in these folders unasked, for a program that has one of these words.
FOLDERS = {
    "images": ("Actor", "blit", "images"),
    "sounds": ("sounds",),
    "music": ("music",),
    "fonts": ("fontname",),
}
_AS_QUOTES = str.maketrans("'/\\", '"""')  # a file's name starts after any of these


def files_of(source: Source) -> Files:
    """What goes with a program that was given alone."""
    return (
        beside(source.origin) if isinstance(source.origin, Path) else ((("program.py",), Path()),)
    )


def own_modules(text: str, files: Files) -> list[str]:
    """The text of each of these files that the program imports, at first or second hand."""
    unused = {
        parts[-1].removesuffix(".py"): path for parts, path in files[1:] if path.suffix == ".py"
    }
    texts = [text]
    for importer in texts:
        for name in sorted(_imported(importer) & unused.keys()):
            with suppress(OSError), unused.pop(name).open("rb") as file:
                texts.append(file.read(MOST_READ).decode("utf-8-sig", errors="replace"))
    return [module for module in texts[1:] if not syntax_error(module)]


def _imported(text: str) -> set[str]:
    return set(re.findall(r"\w+", " ".join(re.findall(r"\b(?:from|import)\b(.*)", text))))


def copied(text: str, files: Files, folder: Path) -> Path:
    """Put the program and its files in the folder, and return the program's path there."""
    program, *others = (folder.joinpath(*map(safe_name, parts)) for parts, _path in files)
    program.parent.mkdir(parents=True)
    room = MOST_BYTES
    for target, (_parts, path) in zip(others[:MOST_FILES], files[1:], strict=False):
        with suppress(OSError):  # the program will say what it misses
            if (size := path.stat().st_size) <= room:
                room -= size
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, target)
    program.write_text(text, "utf-8", "replace")
    return program


def beside(program: Path) -> Files:
    """A lone program, and what lies beside it that it or its modules mention by name."""
    found = [program]
    for reader in found:
        if reader == program or reader.suffix == ".py":
            new = (path for path in _needed_by(reader, program.parent) if path not in found)
            found += islice(new, MOST_FILES + 1 - len(found))
    return tuple((path.relative_to(program.parent).parts, path) for path in found)


def watched_with(program: Path) -> list[Path]:
    """What would change its verdict: its files, and those that it may be missing so far."""
    files = [path for _parts, path in beside(program)]
    with suppress(OSError), program.open("rb") as file:
        modules = _imported(file.read(MOST_READ).decode(errors="replace")) - sys.stdlib_module_names
        files += (program.with_name(f"{name}.py") for name in sorted(modules))
    return list(dict.fromkeys([*files, program.with_name("images")]))[:MOST_WATCHED]


def _needed_by(reader: Path, folder: Path) -> Iterator[Path]:
    with suppress(OSError), reader.open("rb") as file:
        for path in _mentioned(folder, file.read(MOST_READ).decode(errors="replace")):
            yield from _files_in(path)


def _mentioned(folder: Path, text: str) -> Iterator[Path]:
    """What a program's text imports or quotes. It is searched once, not for each neighbour."""
    imported = _imported(text)
    # A classmate's copy.py must not hide the library.
    modules = {f"{name}.py" for name in imported - sys.stdlib_module_names}
    quoted = text.lower().translate(_AS_QUOTES)
    for name in os.listdir(folder)[:MOST_NEIGHBOURS]:  # noqa: PTH208, as paths are slow to make
        if name.endswith(".py"):
            is_named = name in modules
        else:
            stem = Path(name).stem.lower().translate(_AS_QUOTES)
            start = stem.rstrip("0123456789") or stem  # as in f"dane{n}.txt"
            is_implied = any(word in text for word in FOLDERS.get(name, ()))
            is_named = f'"{start}' in quoted or name in imported or is_implied
        if is_named:
            yield folder / name


def _files_in(path: Path) -> Iterator[Path]:
    inside = islice(path.rglob("*"), MOST_NEIGHBOURS) if path.is_dir() else [path]
    return (each for each in inside if each.is_file())
