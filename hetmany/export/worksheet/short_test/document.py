"""The test's PDF: a page for each group. The key is the same page, with answers and notes."""

from collections.abc import Sequence

from hetmany.export.worksheet import pages
from hetmany.export.worksheet.pages import NAME_LINE, RULE
from hetmany.export.worksheet.paper import LEFT, SMALL, Paper
from hetmany.export.worksheet.short_test import sections
from hetmany.export.worksheet.short_test.choosing import ShortTest
from hetmany.text.language import _, message
from solver.work import Progress, Work

# Each exercise's title, points and drawing.
EXERCISES = (
    (message("Fill in the gaps"), 3, sections.fill_in_gaps),
    (message("Fill in the table of calls"), 3, sections.table_of_calls),
    (message("True or false?"), 2, sections.true_or_false),
    (message("One changed line"), 2, sections.changed_line),
)
POINTS = sum(points for _title, points, _draw in EXERCISES)


def pdf(tests: Sequence[ShortTest], options: str, is_key: bool) -> Work[bytes]:
    """The pupils' pages, or their key. `options` are those that make both again."""
    title = _("Queens: key to the test") if is_key else _("Queens: a 15-minute test")
    paper = Paper(title, is_key)
    for done, test in enumerate(tests, start=1):
        pages.start_page(paper, _("Group {name}").format(name=test.group), options)
        _introduction(paper)
        y = NAME_LINE + 2.0
        for number, (heading, points, draw) in enumerate(EXERCISES, start=1):
            y = pages.heading(paper, y, number, str(heading), points)
            y = draw(paper, test, y)
        yield Progress(done, len(tests))
    return paper.finished()


def _introduction(paper: Paper) -> None:
    if not paper.is_key:
        pages.name_line(paper, POINTS)
        return
    scoring = _(
        "Points, {total} in all. Exercise 1: one for each gap. Exercise 2: one for each row with "
        "both answers right. Exercise 3: two for four right answers, one for three. Exercise 4: "
        "two for both answers, one for the first alone."
    )
    paper.paragraph(LEFT, RULE + 3, scoring.format(total=POINTS), font=SMALL)
