"""A program's source around one line, with long lines folded."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence

from hetmany.actions import Choose
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, window_on
from hetmany.drawing.shapes import Shapes
from hetmany.drawing.theme import Style
from hetmany.homework.results import Cause
from hetmany.ui.panels import code
from hetmany.ui.panels.code import CodeRow, Mark
from hetmany.ui.views.program.run import Run

SOURCE = Style(14, font=theme.MONO)
PITCH = 19
MOST_FOLDS = 4


def source_listing(
    box: Box, run: Run, marks: Mapping[int, Mark], focus: int, found: Sequence[Cause] = ()
) -> Shapes:
    """The lines of the causes that were `found` can be clicked."""
    boxes = box.rows(max(1, int(box.height // PITCH)))
    gutter = 9 * len(str(len(run.source))) + 12
    letters = code.letters_in(box.width - gutter, SOURCE) + 1
    near = window_on(range(1, len(run.source) + 1), focus, 2 * len(boxes))
    causes = {cause.line: cause for cause in found}
    marks = {**dict.fromkeys(causes, Mark(theme.AMBER, "?", is_current=False)), **marks}
    folded = [
        row._replace(action=Choose(causes[line]) if line in causes else None)
        for line in near
        for row in _folded(run, line, letters)
    ]
    rows = list(code.marked(folded, marks, letters))
    middle = next((place for place, row in enumerate(rows) if row.line == focus), 0)
    shown = [rows[place] for place in window_on(range(len(rows)), middle, len(boxes))]
    return code.listing(boxes, shown, SOURCE, gutter)


def _folded(run: Run, line: int, letters: int) -> Iterator[CodeRow]:
    """A long line goes on in further rows: it is often the very condition that is wrong."""
    text = run.source[line - 1][: letters * MOST_FOLDS * 2]
    indent = " " * min(letters // 2, len(text) - len(text.lstrip()) + 4)
    rows = textwrap.wrap(
        text,
        letters,
        subsequent_indent=indent,
        replace_whitespace=False,
        break_on_hyphens=False,
        max_lines=MOST_FOLDS,
        placeholder="…",
    )
    start = 0
    for place, row in enumerate(rows or [""]):
        words = row.lstrip(" ").removesuffix("…")
        start = max(start, text.find(words, start))
        shift = len(row) - len(row.lstrip(" ")) - start
        runs = tuple(
            (max(first, start) + shift, min(stop, start + len(words)) + shift, colour)
            for first, stop, colour in run.colours[line - 1]
            if first < start + len(words) and stop > start
        )
        yield CodeRow(row, line, runs, gutter="" if place else str(line))
        start += len(words)
