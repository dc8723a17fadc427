"""The key's first page."""

import re
from io import BytesIO
from itertools import combinations
from math import comb, perm

import pytest
from pypdf import PdfReader

from hetmany.export.worksheet import summary
from hetmany.export.worksheet.paper import LEFT, POINT, RIGHT, Paper
from hetmany.text.language import speaking
from tests.export.worksheet.reading import dealt, text_of
from tests.oracles import attack_each_other

TOP, BOTTOM = 22, 282


class WatchedPaper(Paper):
    """Notes the room that each label takes."""

    def __init__(self):
        super().__init__("", is_key=True)
        self.labels = []
        self.new_page()

    def label(self, x, y, text, font):
        end, half = super().label(x, y, text, font), font.size * POINT / 2
        self.labels.append((x, end, y - half, y + half, font.size))


def drawn(n, groups, language):
    paper = WatchedPaper()
    with speaking(language):
        summary.draw(paper, dealt(n, groups, 1), TOP, BOTTOM)
    return paper


def verdict(queens):
    for (w, k), (v, j) in (pair for pair in combinations(queens, 2) if attack_each_other(*pair)):
        sign = "—" if w == v else "|" if k == j else "/" if w + k == v + j else "\\"
        return f"({w},{k}){sign}({v},{j})"
    return "yes"


def expected_row(sheet):
    rows, columns = sheet.counting
    every = comb(rows * columns, rows)
    counts = every, columns**rows, perm(columns, rows), -(-every // 4000)
    queens = list(enumerate(sheet.filling.columns, 1))
    arrays = [k for _, k in queens], [w + k for w, k in queens], [w - k for w, k in queens]
    parts = [
        sheet.group,
        *(verdict(board.queens) for board in sheet.judging),
        *sheet.completing.solution,
        "a){:,}b){:,}c){:,}d){:,}".format(*counts),
        *(
            "{}({},{})".format("+" if move.event.value == "place" else "-", *move.square)
            for move in sheet.predicting.moves
        ),
        "a:{}b:{}c:{}".format(*("".join(map(str, sorted(each))) for each in arrays)),
    ]
    return "".join(map(str, parts)).replace("-", "−")


def test_one_page_holds_the_answers_of_a_whole_class():
    (page,) = PdfReader(BytesIO(drawn(8, 36, "en").finished())).pages
    table = re.sub(r"[\s;]", "", text_of(page))
    assert table.endswith("".join(map(expected_row, dealt(8, 36, 1))))


@pytest.mark.parametrize(
    ("n", "groups", "language", "points"),
    [(6, 2, "pl", 11), (10, 3, "en", 10), (7, 12, "pl", 9), (8, 36, "pl", 6)],
)
def test_nothing_overlaps_or_leaves_the_page(n, groups, language, points):
    labels = drawn(n, groups, language).labels
    for left, right, top, bottom, size in labels:
        assert LEFT <= left <= right <= RIGHT
        assert TOP < top < bottom < BOTTOM
        assert size >= points
    for one, other in combinations(labels, 2):
        assert one[1] < other[0] or other[1] < one[0] or one[3] < other[2] or other[3] < one[2]
