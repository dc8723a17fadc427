"""Sheets that several tests share, and ways to read a PDF back with another library."""

import re
from functools import cache
from io import BytesIO

from pypdf import PdfReader

from hetmany.export.worksheet.choosing import choose_sheets
from hetmany.export.worksheet.document import pdf
from hetmany.export.worksheet.exercises import Counting
from hetmany.text.language import speaking
from hetmany.textbook.way import Way
from solver import finish
from tests.driving import opened, press

MM = 72 / 25.4


@cache
def dealt(n, groups, seed):
    return finish(choose_sheets(n, groups, seed, Way.ROWS))


@cache
def sheet_for(n):
    return dealt(n, 1, 5)[0]._replace(counting=Counting(4, 5))


@cache
def drawn(n, language, is_key, way):
    """The pages for one group. A key has its summary before them."""
    with speaking(language):
        data = finish(pdf([sheet_for(n)._replace(way=way)], "--seed 5", is_key))
    return list(PdfReader(BytesIO(data)).pages)


def text_of(page):
    if not hasattr(page, "text"):  # it is slow to extract
        page.text = " ".join(page.extract_text().split())
    return page.text


def operations(page):
    return page.get_contents().operations


def bold_words(page):
    """Headings and answers, in the order of writing."""
    words = []

    def visit(text, _matrix, _text_matrix, font, _size):
        if font and "Bold" in font["/BaseFont"]:
            words.extend(text.split())

    page.extract_text(visitor_text=visit)
    return " ".join(words)


def heights_of_text(page):
    """In millimetres from the top."""
    return [297 - float(values[1]) / MM for values, name in operations(page) if name == b"Td"]


def boards_in_window(text):
    """The queens that the window shows after each run of keys that a key's page names."""
    boards = []
    for n, way, jumps in re.findall(r"\(key 1\), N = (\d+) .*? by (\w+) .*? then (.*?)\.", text):
        resizing = f"+*{int(n) - 4}"
        for jump in jumps.split(";"):
            go, step, enter = jump.lower().split()
            app = opened(4, f"2 1 {resizing} {'c' if way == 'columns' else ''}")
            app = press(app, " ".join([go, *step, enter]))
            queens = enumerate(app.search.step.columns, 1)
            boards.append(sorted(app.search.way.pair(*queen) for queen in queens))
    return boards


def boards_on(page, n):
    """The queens inside each thick frame, found from where their pictures stand."""
    frames, queens, weight = [], [], 0
    for values, name in operations(page):
        if name == b"w":
            weight = float(values[0])
        elif name == b"re" and weight > 1 and float(values[2]) > 30 * MM:
            frames.append([float(value) for value in values[:3]])
        elif name == b"cm":
            side, x, y = (float(values[index]) for index in (0, 4, 5))
            queens.append((x + side / 2, y + side / 2))
    return [
        sorted(
            (int((top - y) * n / side) + 1, int((x - left) * n / side) + 1)
            for x, y in queens
            if 0 < x - left < side and 0 < top - y < side
        )
        for left, top, side in frames
    ]
