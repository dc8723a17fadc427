"""Read a pupil's program, however it was saved: as text in any encoding, or as a notebook."""

import ast
import json
import os
import re
from importlib.util import decode_source
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple, cast

from hetmany.homework.errors import diagnosis
from hetmany.homework.positions.files import bytes_of
from hetmany.homework.replay import Pasted
from hetmany.homework.running.statements import calls, parsed, syntax_error
from hetmany.text.decoding import decode_with_name
from hetmany.text.language import Message, UserError, joined, message
from hetmany.text.writing import excerpt

MAX_KILOBYTES = 500  # homework takes two or three
NEEDS_JUPYTER = message(
    '{name} needs Jupyter itself, for "{line}". Run it there, or save the program as a .py file.'
)
_TIMED = re.compile(r"%time(?:it)? +(?:-\w+ ?\d* +)*")
_MAGIC = re.compile(r"( *)(?:[%!?].*|[\w.]+\?\??|(\w+ *= *[%!].*))")
_MAY_MATTER = re.compile(
    r"%%?(?:run|load|store|writefile|file|python3?|script)\b|python3? +\S+\.py"
)


class Source(NamedTuple):
    program: Path | Pasted
    text: str
    foreign_encoding: str | None = None  # set where Python itself would refuse the file
    cells: tuple[tuple[int, int], ...] = ()  # of a notebook: each one's first line, and its number
    is_partial: bool = False  # cells that were never run are left out

    @property
    def name(self) -> str:
        return self.program.name

    @property
    def lines(self) -> tuple[str, ...]:
        return tuple(self.text.removesuffix("\n").split("\n"))

    def tree(self) -> ast.Module:
        return cast(ast.Module, parsed(self.text))


class Uncompilable(UserError):
    """It keeps the text, so that the window can mark the line."""

    def __init__(self, source: Source, line: int, why: Message) -> None:
        self.source, self.line = source, line
        text = message("{name}, line {line}: Python can't read it.", name=source.name, line=line)
        super().__init__(joined(text, why))


def read_source(program: Path | Pasted) -> Source:
    """A program that compiles. Raises UserError for any other."""
    if isinstance(program, Pasted):
        _check_size(program.name, len(program.text))
        # Text copied from a web page is indented with no-break spaces.
        source = Source(program, program.text.replace("\u00a0", " ").lstrip("\ufeff"))
    else:
        source = _read_file(program.absolute())
    source = source._replace(text=re.sub("\r\n?", "\n", source.text))
    if "\0" in source.text:
        raise UserError(
            "{name} is not a text file. Save the program as a .py file.", name=source.name
        )
    if error := syntax_error(source.text):
        raise Uncompilable(source, *diagnosis(source.text, error))
    return source


def _read_file(path: Path) -> Source:
    if not os.path.isfile(path):  # noqa: PTH113, as this never raises
        raise UserError("There is no program file at {path}.", path=str(path))
    data = bytes_of(path)
    if path.suffix.lower() == ".ipynb" or re.match(rb'(?s)\W*{\s*".*"cell_type"', data):
        return _read_notebook(path, data)
    _check_size(path.name, len(data))
    try:
        return Source(path, decode_source(data))
    except (SyntaxError, UnicodeError, LookupError):
        return Source(path, *decode_with_name(data))


def _check_size(name: str, size: int) -> None:
    if size > MAX_KILOBYTES * 1000:
        raise UserError(
            "{name} is too large: a program may have up to {limit} kB.",
            name=name,
            limit=MAX_KILOBYTES,
        )


def _read_notebook(path: Path, data: bytes) -> Source:
    """One program, which prints what Jupyter would have shown.

    Cells that were never run are left out, unless none was.
    """
    try:
        cells = [cell for cell in json.loads(data)["cells"] if cell["cell_type"] == "code"]
        counts = {at: int(cell.get("execution_count") or 0) for at, cell in enumerate(cells, 1)}
        run = [at for at in counts if counts[at]] or list(counts)
        texts = {at: "".join(cells[at - 1]["source"]).replace("\r", "") for at in run}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise UserError("{name} is not a Jupyter notebook.", name=path.name) from None
    texts = {at: _as_python(path.name, text) for at, text in texts.items()}
    # A cell that was run again has lost its first turn, and then the page's order is likelier.
    as_run = sorted(run, key=counts.__getitem__)
    order = as_run if _defines_first([texts[at] for at in as_run]) else run
    starts = accumulate((texts[at].count("\n") + 2 for at in order), initial=1)
    left_out = (
        "".join(cells[at - 1].get("source", "")).strip() for at in counts if at not in texts
    )
    program = "\n\n".join(texts[at] for at in order)
    _check_size(path.name, len(program))
    return Source(path, program, None, tuple(zip(starts, order, strict=False)), any(left_out))


def _as_python(name: str, cell: str) -> str:
    """Only lines that Python can't read are taken for magics, since `%N` may go on from above."""
    if (kind := re.match(r"\s*%%(\w+).*", cell)) and kind[1] not in ("time", "timeit", "capture"):
        if _MAY_MATTER.search(cell):
            raise UserError(NEEDS_JUPYTER.about(name=name, line=excerpt(kind[0].strip())))
        return ""
    lines = cell.split("\n")
    while True:
        try:
            return _displaying(lines, parsed("\n".join(lines)))
        except SyntaxError as error:
            at = (error.lineno or 0) - 1
        line = "".join(lines[at : at + 1])
        if _TIMED.search(line):
            lines[at] = _TIMED.sub("", line)
        elif not (magic := _MAGIC.fullmatch(line)):
            return "\n".join(lines)  # the pupil's own slip
        elif magic[2] or _MAY_MATTER.search(line):
            raise UserError(NEEDS_JUPYTER.about(name=name, line=excerpt(line)))
        else:
            lines[at] = f"{magic[1]}pass  # {line.strip()}"


def _displaying(lines: list[str], tree: ast.Module) -> str:
    """A cell whose last value is displayed, unless a semicolon hides it."""
    last, rows = (
        tree.body[-1] if tree.body else None,
        [line.encode(errors="replace") for line in lines],
    )
    if isinstance(last, ast.Expr) and not calls(last.value, "print", "display"):
        first, start, end = last.lineno - 1, last.col_offset, (last.end_lineno or 1) - 1
        if not (rest := rows[end][last.end_col_offset :]).lstrip().startswith(b";"):
            rows[end] = rows[end][: last.end_col_offset] + b")" + rest
            rows[first] = rows[first][:start] + b"display(" + rows[first][start:]
    return b"\n".join(rows).decode()


def _defines_first(cells: list[str]) -> bool:
    """In this order, is every global defined by the time a cell mentions it?"""
    defined = [set(re.findall(r"(?m)^(?:def |class |(?=\w+ *=))(\w+)", cell)) for cell in cells]
    return not any(
        set(re.findall(r"\w+", cell)) & (set().union(*defined) - set().union(*defined[: at + 1]))
        for at, cell in enumerate(cells)
    )
