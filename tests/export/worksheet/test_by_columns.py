"""Sheets by columns, checked against the listing that goes by columns."""

import re
import runpy
from unittest import mock

import pytest
from pypdf import PdfReader

from hetmany.textbook import BY_COLUMNS
from hetmany.textbook.way import Way
from tests.cli.calling import hetmany
from tests.export.worksheet.reading import boards_in_window, boards_on, drawn, text_of


def key(way):
    """Its summary, front and back."""
    return drawn(8, "en", True, way)


def listing_with(queens):
    """The listing's names, with only these queens on its board."""
    with mock.patch("builtins.print"):
        names = runpy.run_path(str(BY_COLUMNS))
    for k, w in enumerate(names["x"][1:], 1):
        names["wymaz"](w, k)
    for queen in queens:
        names["zapisz"](*queen)
    return names


def moves_after(queens):
    """The listing's search for all solutions, from just after the last of the queens is placed."""
    names, moves = listing_with([]), []

    def search(k):
        for w in range(1, 9):
            if k <= 8 and names["dopuszczalny"](w, k):
                names["zapisz"](w, k)
                moves.append(("+", (w, k), names["x"][1:]))
                search(k + 1)
                names["wymaz"](w, k)
                moves.append(("−", (w, k), None))

    search(1)
    board = [w for w, _k in sorted(queens, key=lambda queen: queen[1])] + [0] * 4
    start = [x for _sign, _square, x in moves].index(board)
    return [(sign, square) for sign, square, _x in moves[start + 1 :]]


def packed(page):
    return re.sub(r"[\s;]", "", text_of(page))


def test_the_front_page_is_the_same_either_way():
    assert text_of(key(Way.COLUMNS)[1]) == text_of(key(Way.ROWS)[1])
    assert boards_on(key(Way.COLUMNS)[1], 8) == boards_on(key(Way.ROWS)[1], 8)


def test_the_back_page_speaks_of_columns_and_shows_their_code():
    back = key(Way.COLUMNS)[2]
    last = max(boards_on(back, 8)[0], key=lambda queen: queen[1])
    assert last[1] == 4
    assert "fills the columns from the left and tries the squares from the top" in text_of(back)
    assert f"just placed the queen on {last}" in text_of(back)
    assert "a for the rows" in text_of(back)
    assert "def zapisz(w, k): x[k] = w a[w] = b[w + k] = c[w - k] = False" in text_of(back)


def test_the_moves_are_those_of_the_listing():
    summary, _front, back = key(Way.COLUMNS)
    moves = moves_after(boards_on(back, 8)[0])[:6]
    assert "".join(f"{sign}({w},{k})" for sign, (w, k) in moves) in packed(summary)
    for number, (sign, (w, k)) in enumerate(moves, 1):
        kind = "Xplacetakeoff" if sign == "+" else "placeXtakeoff"
        assert f"{number}.{kind}({w},{k})" in packed(back)


def test_the_arrays_are_those_of_the_listing():
    summary, _front, back = key(Way.COLUMNS)
    names = listing_with(boards_on(back, 8)[1])
    for title, indices in [
        ("a[w]", range(1, 9)),
        ("b[w+k]", range(2, 17)),
        ("c[w-k]", range(-7, 8)),
    ]:
        array = names[title[0]]
        cells = "".join(f"{i}{'' if array[i] else 'F'}" for i in indices)
        taken = "".join(str(i) for i in indices if not array[i])
        assert title + cells.replace("-", "−") in packed(back)
        assert f"{title[0]}:{taken}".replace("-", "−") in packed(summary)


@pytest.mark.parametrize("way", Way)
def test_the_key_names_no_command_but_the_keys_that_open_each_position(way):
    back = key(way)[2]
    assert boards_in_window(text_of(back)) == boards_on(back, 8)
    assert not any("hetmany" in text_of(page) for page in key(way))


def test_the_flag_mirrors_the_last_two_boards_and_is_printed_with_the_options(tmp_path):
    options = "--seed 5 --groups 1 -n 8 --by-columns"
    assert options in hetmany("worksheet", tmp_path / "a.pdf", *options.split()).stderr
    assert options in text_of(PdfReader(tmp_path / "a-key.pdf").pages[0])
    mirrored = [sorted((k, w) for w, k in board) for board in boards_on(key(Way.ROWS)[2], 8)]
    assert boards_on(PdfReader(tmp_path / "a.pdf").pages[1], 8) == mirrored
