"""The strip at the foot of the lesson: the question or its answer, how far we are, and the keys."""

from collections.abc import Sequence

from hetmany.drawing import theme
from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import Rectangle, Shapes
from hetmany.drawing.text import height_of, label, paragraph
from hetmany.drawing.theme import Colour, Style
from hetmany.text.language import _
from hetmany.ui.bindings import Binding
from hetmany.ui.lesson.script import AskClass, Reveal, Say
from hetmany.ui.lesson.slide import Slide
from hetmany.ui.lesson.values import values
from hetmany.ui.panels import widgets
from hetmany.ui.panels.layout import MARGIN
from hetmany.ui.views.view import View

STYLES: dict[type, Style] = {
    Say: Style(21),
    AskClass: Style(25, theme.BLUE, theme.BOLD),
    Reveal: Style(25, theme.GREEN, theme.BOLD),
}
KEYS_WIDTH = 158
BREAK = 12  # the gap in the track between two halves


def strip(box: Box, slide: Slide, halves: Sequence[int], buttons: Sequence[Binding]) -> Shapes:
    """The whole strip. `halves` says for each stop which half it is in."""
    yield Rectangle(box, _ground(slide))
    track, box = box.cut_top(5)
    yield from _track(track, slide, halves)
    keys, rest = box.inset(MARGIN, 5).cut_right(KEYS_WIDTH)
    count, *rows = keys.rows(4)
    text = _("Lesson {half} · {number} / {total}")
    text = text.format(half=halves[slide.stop], number=slide.stop + 1, total=len(halves))
    yield label(count, text, theme.NOTE)
    for row, button in zip(rows, buttons, strict=False):
        yield from widgets.key_buttons(row, [button])
    room = rest.cut_right(12)[1]
    if slide.mistake:
        yield from paragraph(room, str(slide.mistake), Style(19))
    elif slide.view:
        yield from _sentences(room, slide, slide.view)


def _ground(slide: Slide) -> Colour:
    if slide.mistake:
        return theme.PALE_AMBER
    return theme.PALE_GREEN if slide.is_answer else theme.WHITE


def _track(box: Box, slide: Slide, halves: Sequence[int]) -> Shapes:
    """A bar that fills as the lesson goes on, with a gap where a half ends."""
    slides = box.columns(2 * len(halves))
    yield Rectangle(box, theme.BORDER)
    yield Rectangle(box._replace(width=slides[slide.place].right - box.left), theme.BLUE)
    for stop in range(1, len(halves)):
        if halves[stop] != halves[stop - 1]:
            yield Rectangle(slides[2 * stop]._replace(width=BREAK), _ground(slide))


def _sentences(box: Box, slide: Slide, view: View) -> Shapes:
    """The two sentences, half-way up the box. If they are too long for it, they shrink."""
    known = values(view)
    texts = [str(sentence.about(**known)) for sentence in slide.sentences]
    styles = [STYLES[type(sentence)] for sentence in slide.sentences]
    heights = [height_of(text, style, box.width) for text, style in zip(texts, styles, strict=True)]
    rest = box.inset(0, max(0, box.height - sum(heights)) / 2)
    for text, style, height in zip(texts, styles, heights, strict=True):
        room, rest = rest.cut_top(height * min(1, box.height / sum(heights)))
        yield from paragraph(room, text, style)
