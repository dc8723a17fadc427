"""The test's PDFs, as read back by another library."""

import re
from functools import cache
from io import BytesIO
from itertools import combinations, cycle

import pytest
from pypdf import PdfReader

from hetmany.export.worksheet.paper import LEFT, POINT, RIGHT, Paper
from hetmany.export.worksheet.short_test import document
from hetmany.export.worksheet.short_test.changes import changes_beside
from hetmany.export.worksheet.short_test.statements import statements_by_kind
from hetmany.text.language import speaking
from solver import finish
from tests.export.worksheet.reading import (
    MM,
    boards_in_window,
    boards_on,
    bold_words,
    text_of,
)
from tests.export.worksheet.short_test.pupil import PROGRAM, dealt, events, values, with_line

TESTS = dealt(36, 1)[:3]  # between them they have all the gaps


@cache
def pages(is_key):
    with speaking("en"):
        data = finish(document.pdf(TESTS, "--test --seed 1", is_key))
    return list(PdfReader(BytesIO(data)).pages)


def packed(text):
    return re.sub(r"\s", "", text)


def numbered(program):
    return packed("".join(f"{i}{line}" for i, line in enumerate(program.splitlines(), 1)))


@pytest.fixture(params=range(len(TESTS)))
def group(request):
    """A test, its page and its key."""
    return TESTS[request.param], pages(False)[request.param], pages(True)[request.param]


def test_each_group_has_one_a4_page():
    for is_key in (False, True):
        sizes = [[round(side / MM) for side in page.mediabox[2:]] for page in pages(is_key)]
        assert sizes == [[210, 297]] * 3


def test_the_page_gives_no_answer_away(group):
    test, page, _key = group
    with_gaps = PROGRAM
    for gap in test.gaps:
        with_gaps = with_gaps.replace(gap, "")
        assert packed(gap) not in packed(text_of(page))
    assert numbered(with_gaps) in packed(text_of(page))
    assert bold_words(page) == (
        f"Queens: a 15-minute test Group {test.group} Exercise 1. Fill in the gaps Exercise 2. "
        "Fill in the table of calls Exercise 3. True or false? Exercise 4. One changed line"
    )
    assert not re.search("seed|Enter|→|k:|Accept", text_of(page))


def test_the_key_fills_the_gaps_and_gives_the_points(group):
    _test, page, key = group
    assert numbered(PROGRAM) in packed(text_of(key))
    assert re.findall(r"(\d) points", text_of(key)) == list("3322")
    assert "Points, 10 in all" in text_of(key)
    assert "/ 10" in text_of(page)


def test_the_key_gives_the_other_ways():
    assert "Line5:k==N•k>=N•" in packed("".join(map(text_of, pages(True))))


def test_the_key_answers_the_printed_boards_and_opens_them_in_the_window(group):
    _test, page, key = group
    boards = boards_on(page, 7)
    assert [len(queens) for queens in boards] == [5, 4, 3]
    for queens in boards:
        seen = events(7, queens=queens)
        calls, result = values(seen, "call"), values(seen, "return")[-1]
        row = f"probuj({calls[0]}) {result} {len(calls)} k: {str(calls)[1:-1]}"
        assert packed(row) in packed(text_of(key))
    assert boards_in_window(text_of(key)) == boards
    assert "hetmany" not in text_of(key)


def test_the_key_ticks_the_statements(group):
    test, _page, key = group
    for statement in test.statements:
        with speaking("en"):
            ticked = f"{'XTF' if statement.is_true else 'TXF'}{statement.text}"
        assert packed(ticked) in packed(text_of(key))


def test_the_key_answers_the_printed_change(group):
    _test, page, key = group
    asked = r"N = (\d), with line (\d+) (?:deleted\.|replaced.*?indent:) ?(.*?) ?What does it print"
    n, line, code = re.search(asked, text_of(page)).groups()
    seen = events(int(n), with_line(int(line), code))
    assert bold_words(key).endswith(f"{values(seen, 'print')[0]} {len(values(seen, 'call'))}")


class WatchedPaper(Paper):
    """Notes the room that each text takes, page by page."""

    def __init__(self, title, is_key):
        super().__init__(title, is_key)
        self.pages = []

    def new_page(self):
        super().new_page()
        self.pages.append([])

    def finished(self):
        return self.pages

    def label(self, x, y, text, *style, **named):
        end = super().label(x, y, text, *style, **named)
        half = self._pdf.font_size_pt * POINT / 2
        if text.strip():
            self.pages[-1].append((end - self._pdf.get_string_width(text), end, y - half, y + half))
        return end

    def paragraph(self, x, top, text, right=RIGHT, **named):
        bottom = super().paragraph(x, top, text, right, **named)
        self.pages[-1].append((x, right, top, bottom))
        return bottom


def one_of_everything():
    """Tests that between them have every gap, change and statement, the longest ones together."""
    kinds = [sorted(kind, key=lambda each: -len(str(each.text))) for kind in statements_by_kind()]
    statements = zip(*map(cycle, kinds), strict=True)
    return [
        test._replace(change=change, statements=next(statements))
        for change, test in zip(changes_beside(gaps=()), cycle(TESTS))
    ]


@pytest.mark.parametrize("language", ["pl", "en"])
@pytest.mark.parametrize("is_key", [False, True])
def test_a_group_fits_on_one_page_and_nothing_overlaps(language, is_key, monkeypatch):
    monkeypatch.setattr(document, "Paper", WatchedPaper)
    with speaking(language):
        drawn = finish(document.pdf(one_of_everything(), "--test", is_key))
    assert len(drawn) == 6
    for texts in drawn:
        for left, right, _top, bottom in texts:
            assert LEFT - 0.01 <= left < right <= RIGHT + 0.01
            assert bottom < 288
        for one, other in combinations(texts, 2):
            is_beside = min(one[1], other[1]) <= max(one[0], other[0]) + 0.01
            is_above = min(one[3], other[3]) <= max(one[2], other[2]) + 0.01
            assert is_beside or is_above, (one, other)
