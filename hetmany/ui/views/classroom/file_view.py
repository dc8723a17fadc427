"""Work that we can't run: text is shown as text, and anything else only named."""

import re
from dataclasses import dataclass, replace
from functools import partial

from hetmany.actions import Action, MoveCursor, Scroll
from hetmany.common.threads import in_thread
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, around, clamp
from hetmany.drawing.shapes import CENTRE, RIGHT, Shapes, Text
from hetmany.drawing.text import label, paragraph, shortened
from hetmany.drawing.theme import Style
from hetmany.homework.marking.items import Item
from hetmany.homework.marking.kinds import FileKind
from hetmany.homework.positions.files import bytes_of, text_of
from hetmany.text.language import UserError, joined
from hetmany.text.writing import printable
from hetmany.ui.panels import widgets
from hetmany.ui.panels.layout import MARGIN, Page
from hetmany.ui.views.classroom.details import details_of
from hetmany.ui.views.classroom.screens import Keys
from hetmany.ui.views.classroom.selection import Selection
from hetmany.ui.views.jobs import Done, Job, Task

SOURCE = Style(14, font=theme.MONO)
NUMBER = Style(12, theme.MUTED, theme.MONO)
PITCH = 19
LINE_LETTERS = 96  # a longer line goes on in the next row
LONGEST_TEXT = 200_000  # letters
MAY_BE_TEXT = (FileKind.PROGRAM, FileKind.OTHER_LANGUAGE, FileKind.TEXT, FileKind.UNKNOWN)
# In C, Java, Python and Pascal. A # before a word such as include starts no comment.
_COMMENT = re.compile(
    r"/\*.*?\*/|\(\*.*?\*\)|\"\"\".*?\"\"\"|(//|#(?!include|define|pragma))[^\n]*", re.DOTALL
)

Rows = tuple[tuple[str, str], ...]  # each one's number, if it starts a line, and its text


@dataclass(frozen=True)
class FileView:
    item: Item | None
    is_read: bool = False
    rows: Rows = ()
    uncommented: Rows = ()
    top: int = 0

    def handle(self, action: Action) -> "FileView":
        match action:
            case Done((rows, uncommented)):
                return replace(self, is_read=True, rows=rows, uncommented=uncommented)
            case MoveCursor(lines) | Scroll(lines):
                return replace(self, top=clamp(self.top + lines, 0, max(0, len(self.rows) - 5)))
        return self

    def job(self) -> Job | None:
        return Job(_reading, (self.item,)) if self.item and not self.is_read else None

    def shapes(self, page: Page, chosen: Selection) -> Shapes:
        sheet = page.body.inset(MARGIN, 8)
        title, inside = sheet.inset(widgets.PADDING, 8).cut_top(34)
        yield widgets.card(sheet)
        yield from _title(title, chosen, bool(self.rows))
        if self.rows:
            reason, inside = inside.cut_bottom(60)
            yield from self._text(inside.cut_bottom(4)[1], chosen)
            yield from widgets.aside(reason, details_of(chosen), Style(15), theme.PAGE)
        elif not self.job():
            yield from _only_named(around(inside.centre, 640, 260), chosen, bool(self.item))

    def _text(self, box: Box, chosen: Selection) -> Shapes:
        rows = self.uncommented if chosen.hides_names else self.rows
        boxes = box.rows(int(box.height // PITCH))
        for row, (number, text) in zip(boxes, rows[self.top :], strict=False):
            gutter, rest = row.cut_left(44)
            yield label(gutter.cut_right(10)[1], number, NUMBER, RIGHT)
            shown = shortened(chosen.unnamed(text), SOURCE, rest.width)
            yield Text(shown, (rest.left, rest.centre[1]), SOURCE)


def _title(box: Box, chosen: Selection, has_button: bool) -> Shapes:
    piece = chosen.score.attempt.piece
    file = piece.name if piece and not chosen.hides_names else None
    button, box = box.cut_right(200)
    yield label(box, printable(joined(chosen.name_of(chosen.pupil), file, by=": ")), theme.HEADING)
    if has_button:
        yield from widgets.small_button(
            button.inset(0, 3), str(Keys.SHOW_FOLDER.label), Keys.SHOW_FOLDER
        )


def _only_named(box: Box, chosen: Selection, has_file: bool) -> Shapes:
    button, words = box.cut_bottom(48)
    yield from paragraph(words.cut_bottom(8)[1], details_of(chosen), Style(20), CENTRE)
    if has_file:
        yield from widgets.big_button(button, Keys.SHOW_FOLDER)


def _reading(item: Item) -> Task:
    """Return the file's rows, with its comments and without. What is no text has none."""
    try:
        return (yield from in_thread(partial(_read, item)))
    except UserError:
        return (), ()


def _read(item: Item) -> tuple[Rows, Rows]:
    if not item.path or item.kind not in MAY_BE_TEXT:
        return (), ()
    text = re.sub("\r\n?", "\n", text_of(bytes_of(item.path))[:LONGEST_TEXT])
    uncommented = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    return (_rows(text), _rows(uncommented)) if text.strip() else ((), ())


def _rows(text: str) -> Rows:
    return tuple(
        ("" if start else str(number), line[start : start + LINE_LETTERS])
        for number, line in enumerate(text.expandtabs(4).split("\n"), start=1)
        for start in range(0, max(1, len(line)), LINE_LETTERS)
    )
