"""The whole PDF: two pages for each group, so that one sheet of paper serves a pupil."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from hetmany.export.worksheet import pages, sections, summary
from hetmany.export.worksheet.choosing import MISSING_QUEENS, MOVES
from hetmany.export.worksheet.exercises import Sheet
from hetmany.export.worksheet.pages import FOOTER, NAME_LINE, RULE
from hetmany.export.worksheet.paper import END, LEFT, RIGHT, SMALL, Paper
from hetmany.text.language import Message, _, message
from solver.work import Progress, Work


class Section(NamedTuple):
    number: int
    title: Message
    points: int  # one for each board, missing queen, question, move or array
    draw: Callable[[Paper, Sheet, float], float]


FRONT = (
    Section(1, message("Is it a solution?"), 3, sections.judging),
    Section(2, message("Complete the position"), MISSING_QUEENS, sections.completing),
    Section(3, message("Count the candidates of brute force"), 4, sections.counting),
)
BACK = (
    Section(4, message("What will the algorithm do next?"), MOVES, sections.predicting),
    Section(5, message("Fill in the arrays a, b and c"), 3, sections.filling),
)
PAGES = (FRONT, BACK)
POINTS = sum(section.points for section in FRONT + BACK)


def pdf(sheets: Sequence[Sheet], options: str, is_key: bool) -> Work[bytes]:
    """The pupils' sheets, or their key. `options` are those that make both again."""
    paper = Paper(_("Queens: answer key") if is_key else _("Queens: worksheet"), is_key)
    if is_key:
        pages.start_page(paper, _("All groups"), options)
        summary.draw(paper, sheets, top=RULE + 2, bottom=FOOTER - 4)
    for done, sheet in enumerate(sheets, start=1):
        _draw_sheet(paper, sheet, options)
        yield Progress(done, len(sheets))
    return paper.finished()


def _draw_sheet(paper: Paper, sheet: Sheet, options: str) -> None:
    for number, page in enumerate(PAGES, start=1):
        pages.start_page(paper, _("Group {name}").format(name=sheet.group), options)
        y = _introduction(paper, sheet) if page is FRONT else RULE
        for section in page:
            y = pages.heading(paper, y, section.number, str(section.title), section.points)
            y = section.draw(paper, sheet, y)
        numbering = _("page {page} of {pages}").format(page=number, pages=len(PAGES))
        paper.label(RIGHT, FOOTER, numbering, SMALL, END)


def _introduction(paper: Paper, sheet: Sheet) -> float:
    if paper.is_key:
        scoring = _("One point for each board, missing queen, question, move and array.")
        paper.label(LEFT, NAME_LINE, scoring)
    else:
        pages.name_line(paper, POINTS)
    rules = _(
        "A solution is a position of N queens on an N × N board, with no two in one row, column or "
        "diagonal. Here N = {n}. A square is written (w, k): first its row, then its column."
    )
    return paper.paragraph(LEFT, NAME_LINE + 5, rules.format(n=sheet.n))
