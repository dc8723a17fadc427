"""A program's source around one line, with long lines folded."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence

from hetmany.actions import Choose
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, window_on
from hetmany.drawing.shapes import Runs, Shapes
from hetmany.drawing.theme import Style
from hetmany.homework.results import Cause
from hetmany.ui.panels import code
from hetmany.ui.panels.code import CodeRow, Mark
from hetmany.ui.views.program.playback import Playback

SOURCE = Style(14, font=theme.MONO)
ROW_HEIGHT = 19
DIGIT_WIDTH = 9  # of a line's number
GUTTER_MARGIN = 12
MOST_FOLDS = 4  # rows for one line
FOLD_INDENT = 4  # letters by which a line's further rows are set in
CAUSE = Mark(theme.AMBER, "?", is_current=False)


def source_listing(
    box: Box, run: Playback, marks: Mapping[int, Mark], focus: int, found: Sequence[Cause] = ()
) -> Shapes:
    """The lines around the `focus`, with their marks. Those of the causes `found` are clickable."""
    boxes = box.rows(max(1, int(box.height // ROW_HEIGHT)))
    gutter = DIGIT_WIDTH * len(str(len(run.source))) + GUTTER_MARGIN
    letters = code.letters_in(box.width - gutter, SOURCE) + 1
    # Enough lines to fill the box on either side of the focus, however they are folded.
    near = window_on(range(1, len(run.source) + 1), focus, 2 * len(boxes))
    clicks = {cause.line: Choose(cause) for cause in found}
    folded = [
        row._replace(action=clicks.get(line))
        for line in near
        for row in _folded(run, line, letters)
    ]
    all_marks = {**dict.fromkeys(clicks, CAUSE), **marks}
    rows = list(code.marked(folded, all_marks, letters))
    middle = next((place for place, row in enumerate(rows) if row.line == focus), 0)
    shown = [rows[place] for place in window_on(range(len(rows)), middle, len(boxes))]
    return code.listing(boxes, shown, SOURCE, gutter)


def _folded(run: Playback, line: int, letters: int) -> Iterator[CodeRow]:
    """The rows of one line. A long one is folded: it is often the very test that is wrong."""
    text = run.source[line - 1][: 2 * MOST_FOLDS * letters]  # more than fits, and quick to fold
    end = 0
    for place, row in enumerate(_wrapped(text, letters)):
        indent = len(row) - len(row.lstrip(" "))
        words = row[indent:].removesuffix("…")
        start = max(end, text.find(words, end))
        end = start + len(words)
        colours = _colours_between(run.colours[line - 1], start, end, moved_to=indent)
        yield CodeRow(row, line, colours, gutter=str(line) if place == 0 else "")


def _wrapped(text: str, letters: int) -> list[str]:
    """A line cut into rows of so many letters. An empty line has one row too."""
    own_indent = len(text) - len(text.lstrip())
    rows = textwrap.wrap(
        text,
        letters,
        subsequent_indent=" " * min(own_indent + FOLD_INDENT, letters // 2),
        replace_whitespace=False,
        break_on_hyphens=False,
        max_lines=MOST_FOLDS,
        placeholder="…",
    )
    return rows or [""]


def _colours_between(colours: Runs, start: int, end: int, moved_to: int) -> Runs:
    """The colours of this part of a line, once it is moved to that place in a row of its own."""
    shift = moved_to - start
    return tuple(
        (max(first, start) + shift, min(stop, end) + shift, colour)
        for first, stop, colour in colours
        if first < end and stop > start
    )
