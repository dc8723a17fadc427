"""The whole PDF: two pages for each group, so that one sheet of paper serves a pupil."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from hetmany.export.worksheet import sections, summary
from hetmany.export.worksheet.choosing import MISSING_QUEENS, MOVES
from hetmany.export.worksheet.exercises import Sheet
from hetmany.export.worksheet.paper import END, HEADING, LEFT, RIGHT, SMALL, THICK, TITLE, Paper
from hetmany.text.language import Message, _, message, ngettext
from solver.work import Progress, Work


class Section(NamedTuple):
    number: int
    title: Message
    points: int  # one for each board, missing queen, question, move or array
    draw: Callable[[Paper, Sheet, float], float]


PAGES = (
    (
        Section(1, message("Is it a solution?"), 3, sections.judging),
        Section(2, message("Complete the position"), MISSING_QUEENS, sections.completing),
        Section(3, message("Count the candidates of brute force"), 4, sections.counting),
    ),
    (
        Section(4, message("What will the algorithm do next?"), MOVES, sections.predicting),
        Section(5, message("Fill in the arrays a, b and c"), 3, sections.filling),
    ),
)
RULE, FOOTER = 20, 286  # their heights on the page


def pdf(sheets: Sequence[Sheet], options: str, is_key: bool) -> Work[bytes]:
    """`options` are those that make the sheets again, and the key too: so only it shows them."""
    title = _("Queens: answer key") if is_key else _("Queens: worksheet")
    paper = Paper(title, is_key)
    if is_key:
        _new_page(paper, title, _("All groups"), options)
        summary.draw(paper, sheets, top=RULE + 2, bottom=FOOTER - 4)
    for done, sheet in enumerate(sheets, start=1):
        for number, page in enumerate(PAGES, start=1):
            _new_page(paper, title, _("Group {name}").format(name=sheet.group), options)
            bottom = _introduction(paper, sheet) if number == 1 else RULE
            for section in page:
                bottom = _section(paper, sheet, section, bottom)
            numbering = _("page {page} of {pages}").format(page=number, pages=len(PAGES))
            paper.label(RIGHT, FOOTER, numbering, SMALL, END)
        yield Progress(done, len(sheets))
    return paper.finished()


def _new_page(paper: Paper, title: str, group: str, options: str) -> None:
    paper.new_page()
    paper.label(LEFT, RULE - 5, title, TITLE)
    paper.label(RIGHT, RULE - 5, group, TITLE, END)
    paper.line((LEFT, RULE), (RIGHT, RULE), THICK)
    if paper.is_key:
        paper.label(LEFT, FOOTER, f"hetmany worksheet {options}", SMALL)


def _introduction(paper: Paper, sheet: Sheet) -> float:
    y, total = RULE + 9, sum(section.points for page in PAGES for section in page)
    if paper.is_key:
        scoring = _("One point for each board, missing queen, question, move and array.")
        paper.label(LEFT, y, scoring)
    else:
        x = paper.label(LEFT, y, _("Full name:")) + 2
        paper.blank(x, y, 116 - x)
        paper.blank(paper.label(120, y, _("Class:")) + 2, y, 15)
        paper.blank(paper.label(154, y, _("Points:")) + 2, y, 15)
        paper.label(RIGHT, y, f"/ {total}", at=END)
    rules = _(
        "A solution is a position of N queens on an N × N board, with no two in one row, column or "
        "diagonal. Here N = {n}. A square is written (w, k): first its row, then its column."
    )
    return paper.paragraph(LEFT, y + 5, rules.format(n=sheet.n))


def _section(paper: Paper, sheet: Sheet, section: Section, top: float) -> float:
    heading = _("Exercise {number}. {title}").format(number=section.number, title=section.title)
    points = ngettext("{count} point", "{count} points", section.points)
    paper.label(LEFT, top + 8, heading, HEADING)
    paper.label(RIGHT, top + 8, points.format(count=section.points), at=END)
    return section.draw(paper, sheet, top + 11.5)
