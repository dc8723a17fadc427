"""A notebook as one program, which prints what Jupyter would have shown."""

import ast
import json
import re
from itertools import accumulate

from hetmany.homework.running.statements import calls, parsed
from hetmany.text.language import UserError, message
from hetmany.text.writing import excerpt

NEEDS_JUPYTER = message(
    '{name} needs Jupyter itself, for "{line}". Run it there, or save the program as a .py file.'
)
_TIMED = re.compile(r"%time(?:it)? +(?:-\w+ ?\d* +)*")
_MAGIC = re.compile(r"( *)(?:[%!?].*|[\w.]+\?\??|(\w+ *= *[%!].*))")
_MAY_MATTER = re.compile(
    r"%%?(?:run|load|store|writefile|file|python3?|script)\b|python3? +\S+\.py"
)


def code_of(name: str, data: bytes) -> tuple[str, tuple[tuple[int, int], ...], bool]:
    """The program, and for each of its cells the first line and the number among the code cells.

    Cells that were never run are left out, unless none was. The flag says that some were.
    """
    try:
        cells = [cell for cell in json.loads(data)["cells"] if cell["cell_type"] == "code"]
        counts = {at: int(cell.get("execution_count") or 0) for at, cell in enumerate(cells, 1)}
        run = [at for at in counts if counts[at]] or list(counts)
        texts = {at: "".join(cells[at - 1]["source"]).replace("\r", "") for at in run}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise UserError("{name} is not a Jupyter notebook.", name=name) from None
    texts = {at: _as_python(name, text) for at, text in texts.items()}
    # A cell that was run again has lost its first turn, and then the page's order is likelier.
    as_run = sorted(run, key=counts.__getitem__)
    order = as_run if _defines_first([texts[at] for at in as_run]) else run
    starts = accumulate((texts[at].count("\n") + 2 for at in order), initial=1)
    left_out = (
        "".join(cells[at - 1].get("source", "")).strip() for at in counts if at not in texts
    )
    program = "\n\n".join(texts[at] for at in order)
    return program, tuple(zip(starts, order, strict=False)), any(left_out)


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
