"""A printed footer gives the same exercises for ever.

released.json was recorded from the first release's code. Never record it again from newer code.
"""

import json
from pathlib import Path

import pytest
from pypdf import PdfReader

from tests.cli.calling import hetmany
from tests.export.worksheet.reading import boards_on, dealt, text_of

RELEASED = json.loads(Path(__file__).with_name("released.json").read_text(encoding="utf-8"))


def written(queens):
    return " ".join(f"{row},{column}" for row, column in queens)


def as_recorded(sheet):
    boards = [
        *(board.queens for board in sheet.judging),
        sheet.completing.given,
        enumerate(sheet.predicting.step.columns, 1),
        enumerate(sheet.filling.columns, 1),
    ]
    return [sheet.group, list(sheet.counting), *map(written, boards)]


@pytest.mark.parametrize("options", RELEASED)
def test_a_released_footer_gives_the_same_exercises(options):
    seed, groups, n = map(int, options.split()[1::2])
    assert [as_recorded(sheet) for sheet in dealt(n, groups, seed)] == RELEASED[options]


def test_typing_a_released_footer_prints_those_exercises(tmp_path):
    options = "--seed 0 --groups 2 -n 8"
    result = hetmany("worksheet", tmp_path / "a.PDF", *options.split(), "--lang", "en")
    assert f"use: {options}" in result.stderr
    assert "answer key" in text_of(PdfReader(tmp_path / "a-key.PDF").pages[0])
    pages = PdfReader(tmp_path / "a.PDF").pages
    for front, back, recorded in zip(pages[::2], pages[1::2], RELEASED[options], strict=True):
        group, (rows, columns), *boards = recorded
        assert f"Group {group}" in text_of(front)
        assert f"(rows: {rows}, columns: {columns})" in text_of(front)
        assert list(map(written, boards_on(front, 8) + boards_on(back, 8))) == boards
