"""A notebook as one program, which prints what Jupyter would have shown."""

import ast
import json
import re
import warnings

from hetmany.homework.running.statements import calls
from hetmany.text.language import UserError
from hetmany.text.writing import excerpt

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
    starts, line = [], 1
    for at in order:
        starts.append((line, at))
        line += texts[at].count("\n") + 2
    return (
        "\n\n".join(texts[at] for at in order),
        tuple(starts),
        any("".join(cells[at - 1].get("source", "")).strip() for at in counts.keys() - set(run)),
    )


def _as_python(name: str, cell: str) -> str:
    """Only lines that Python can't read are taken for magics, since `%N` may go on from above."""
    if (kind := re.match(r"\s*%%(\w+)", cell)) and kind[1] not in ("time", "timeit", "capture"):
        _refuse_if(_MAY_MATTER.search(cell), name, cell.strip().partition("\n")[0])
        return ""
    lines = cell.split("\n")
    while isinstance(tree := _parsed("\n".join(lines)), int):
        line = "".join(lines[tree - 1 : tree])
        magic = _MAGIC.fullmatch(line)
        if _TIMED.search(line):
            lines[tree - 1] = _TIMED.sub("", line)
        elif magic:
            _refuse_if(magic[2] or _MAY_MATTER.search(line), name, line)
            lines[tree - 1] = f"{magic[1]}pass  # {line.strip()}"
        else:
            return "\n".join(lines)  # the pupil's own slip
    last = tree.body[-1] if tree.body else None
    if isinstance(last, ast.Expr) and not calls(last.value, "print", "display"):
        end = lines[(last.end_lineno or 1) - 1].encode()
        if not end[last.end_col_offset :].lstrip().startswith(b";"):
            _insert(lines, last.end_lineno or 1, last.end_col_offset or 0, b")")
            _insert(lines, last.lineno, last.col_offset, b"display(")
    return "\n".join(lines)


def _insert(lines: list[str], number: int, offset: int, text: bytes) -> None:
    line = lines[number - 1].encode()
    lines[number - 1] = (line[:offset] + text + line[offset:]).decode()


def _parsed(text: str) -> ast.Module | int:
    """The tree, or the line that can't be read."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return getattr(error, "lineno", None) or 0


def _refuse_if(matters: object, name: str, line: str) -> None:
    if matters:
        raise UserError(
            '{name} needs Jupyter itself, for "{line}". Run it there, or save the program as a '
            ".py file.",
            name=name,
            line=excerpt(line),
        )


def _defines_first(cells: list[str]) -> bool:
    """In this order, is every global defined by the time a cell mentions it?"""
    defined = [set(re.findall(r"(?m)^(?:def |class |(?=\w+ *=))(\w+)", cell)) for cell in cells]
    return not any(
        set(re.findall(r"\w+", cell)) & (set().union(*defined) - set().union(*defined[: at + 1]))
        for at, cell in enumerate(cells)
    )
