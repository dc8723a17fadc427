"""A Jupyter notebook as one program, which prints what Jupyter would have shown."""

import ast
import json
import re
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from hetmany.homework.program.syntax import calls, parsed
from hetmany.text.language import UserError, message
from hetmany.text.writing import excerpt

NEEDS_JUPYTER = message(
    '{name} needs Jupyter itself, for "{line}". Run it there, or save the program as a .py file.'
)
HARMLESS_CELL_MAGICS = ("time", "timeit", "capture")
_TIMED = re.compile(r"%time(?:it)? +(?:-\w+ ?\d* +)*")
_MAGIC = re.compile(r"(?P<indent> *)(?:[%!?].*|[\w.]+\?\??|(?P<assigned>\w+ *= *[%!].*))")
_MAY_MATTER = re.compile(
    r"%%?(?:run|load|store|writefile|file|python3?|script)\b|python3? +\S+\.py"
)
_DEFINED = re.compile(r"(?m)^(?:def |class |(?=\w+ *=))(\w+)")


class Notebook(NamedTuple):
    text: str
    starts: tuple[tuple[int, int], ...]  # each cell's first line in the text, and its number
    is_partial: bool  # cells that were never run are left out

    def cell_at(self, line: int) -> int:
        return max(start for start in self.starts if start[0] <= line)[1]


class Cell(NamedTuple):
    number: int  # among the code cells, from 1
    turn: int  # when it was last run; 0 for never
    text: str


def is_notebook(name: str, data: bytes) -> bool:
    """Is it one, by its name or its contents? Some are saved with the ending .py."""
    return name.lower().endswith(".ipynb") or bool(re.match(rb'(?s)\W*{\s*".*"cell_type"', data))


def read_notebook(name: str, data: bytes) -> Notebook:
    """The cells that were run or, if none was, all of them."""
    cells = _code_cells(name, data)
    used = [cell for cell in cells if cell.turn] or cells
    is_partial = any(cell.text.strip() for cell in cells if cell not in used)
    used = _in_order([cell._replace(text=_as_python(name, cell.text)) for cell in used])
    first_lines = accumulate((cell.text.count("\n") + 2 for cell in used), initial=1)
    starts = tuple(zip(first_lines, (cell.number for cell in used), strict=False))
    return Notebook("\n\n".join(cell.text for cell in used), starts, is_partial)


def _code_cells(name: str, data: bytes) -> list[Cell]:
    try:
        cells = [cell for cell in json.loads(data)["cells"] if cell["cell_type"] == "code"]
        turns = [int(cell.get("execution_count") or 0) for cell in cells]
        texts = ["".join(cell.get("source", "")).replace("\r", "") for cell in cells]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise UserError("{name} is not a Jupyter notebook.", name=name) from None
    return list(map(Cell, range(1, len(cells) + 1), turns, texts))


def _in_order(cells: list[Cell]) -> list[Cell]:
    """The cells as they were run, if that makes sense, and otherwise as they stand on the page.

    A cell that was run again has lost its first turn.
    """
    as_run = sorted(cells, key=lambda cell: cell.turn)
    return as_run if _defines_first(as_run) else cells


def _defines_first(cells: Sequence[Cell]) -> bool:
    """In this order, is every global defined by the time a cell mentions it?"""
    undefined = {name for cell in cells for name in _DEFINED.findall(cell.text)}
    for cell in cells:
        undefined -= set(_DEFINED.findall(cell.text))
        if undefined & set(re.findall(r"\w+", cell.text)):
            return False
    return True


def _as_python(name: str, cell: str) -> str:
    """A cell without its magics.

    Only lines that Python can't read are taken for magics, since `%N` may go on from above.
    """
    magic = re.match(r"\s*%%(\w+).*", cell)
    if magic and magic[1] not in HARMLESS_CELL_MAGICS:
        if _MAY_MATTER.search(cell):
            raise UserError(NEEDS_JUPYTER.about(name=name, line=excerpt(magic[0].strip())))
        return ""
    lines = cell.split("\n")
    while True:
        try:
            return _displaying(lines, parsed("\n".join(lines)))
        except SyntaxError as error:
            at = (error.lineno or 0) - 1
        plain = _without_magic(name, lines[at]) if at in range(len(lines)) else None
        if plain is None:
            return "\n".join(lines)  # the pupil's own slip
        lines[at] = plain


def _without_magic(name: str, line: str) -> str | None:
    """The line as plain Python; None if it has no magic."""
    if _TIMED.search(line):
        return _TIMED.sub("", line)
    magic = _MAGIC.fullmatch(line)
    if not magic:
        return None
    if magic["assigned"] or _MAY_MATTER.search(line):
        raise UserError(NEEDS_JUPYTER.about(name=name, line=excerpt(line)))
    return f"{magic['indent']}pass  # {line.strip()}"


def _displaying(lines: list[str], tree: ast.Module) -> str:
    """A cell whose last value is displayed, unless a semicolon hides it."""
    last = tree.body[-1] if tree.body else None
    if not isinstance(last, ast.Expr) or calls(last.value, "print", "display"):
        return "\n".join(lines)
    rows = [line.encode(errors="replace") for line in lines]  # the tree counts in bytes
    first = last.lineno - 1
    end = (last.end_lineno or 1) - 1
    rest = rows[end][last.end_col_offset :]
    if not rest.lstrip().startswith(b";"):
        rows[end] = rows[end][: last.end_col_offset] + b")" + rest
        rows[first] = rows[first][: last.col_offset] + b"display(" + rows[first][last.col_offset :]
    return b"\n".join(rows).decode()
