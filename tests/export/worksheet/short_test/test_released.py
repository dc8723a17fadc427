"""The options on a test's key give the same test for ever.

released.json was recorded when the test was first released. Never record it again from newer code.
"""

import json
from pathlib import Path

import pytest
from pypdf import PdfReader

from tests.cli.calling import hetmany
from tests.export.worksheet.reading import boards_on, text_of
from tests.export.worksheet.short_test.pupil import dealt

RELEASED = json.loads(Path(__file__).with_name("released.json").read_text(encoding="utf-8"))


def as_recorded(test):
    return [
        test.group,
        list(test.gaps),
        ["".join(map(str, row.rows_of_queens)) for row in test.table],
        [statement.name for statement in test.statements],
        [test.change.line, test.change.code],
    ]


@pytest.mark.parametrize("options", RELEASED)
def test_released_options_give_the_same_test(options):
    seed, groups = map(int, options.split()[2::2])
    assert [as_recorded(test) for test in dealt(groups, seed)] == RELEASED[options]


def test_typing_them_prints_that_test_and_only_its_key_shows_them(tmp_path):
    options = "--test --seed 0 --groups 2"
    result = hetmany("worksheet", tmp_path / "a.pdf", *options.split())
    assert options in result.stderr
    pages = PdfReader(tmp_path / "a.pdf").pages
    keys = PdfReader(tmp_path / "a-key.pdf").pages
    for page, key, (group, _gaps, boards, *_rest) in zip(
        pages, keys, RELEASED[options], strict=True
    ):
        assert f"kartkówka (15 minut) Grupa {group}" in text_of(page)
        assert boards_on(page, 7) == [
            sorted((int(row), column) for column, row in enumerate(board, 1)) for board in boards
        ]
        assert options in text_of(key)
        assert "--" not in text_of(page)
