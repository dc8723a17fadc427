"""Every notation survives writing and reading back, and nothing ends in a traceback."""

import json
import re
import subprocess
import sys

from hypothesis import given, settings
from hypothesis import strategies as st

from hetmany.common.decoding import decode
from hetmany.homework.positions.model import Given, Position
from hetmany.homework.positions.reader import read_all
from hetmany.text.language import UserError
from hetmany.text.writing import lesson_board, write_position
from tests.homework.positions.written import board, drawn, each_queen, outcomes, read_one
from tests.oracles import ROOT

# A queen in every row, attacked or not.
FULL = st.integers(4, 12).flatmap(lambda n: st.lists(st.integers(1, n), min_size=n, max_size=n))
PERMUTATIONS = st.integers(4, 12).flatmap(lambda n: st.permutations(range(1, n + 1)))


@st.composite
def any_queens(draw):
    n = draw(st.integers(1, 12))
    square = st.tuples(st.integers(1, n), st.integers(1, n))
    return n, tuple(sorted(draw(st.sets(square, min_size=1, max_size=n + 2))))


def rows(n, queens, queen, empty):
    span = range(1, n + 1)
    return [[queen if (row, column) in queens else empty for column in span] for row in span]


def fen(n, queens):
    ranks = "/".join(map("".join, rows(n, queens, "Q", ".")))
    return re.sub(r"\.+", lambda gap: str(len(gap[0])), ranks)


def grid(queen, empty, between):
    return lambda n, queens: "\n".join(map(between.join, rows(n, queens, queen, empty)))


ANY_QUEENS = {
    "ours": write_position,
    "pairs": lambda n, queens: str(list(queens)),
    "json pairs": lambda n, queens: json.dumps(queens),
    "chess": lambda n, queens: " ".join(f"{chr(96 + k)}{n + 1 - w}" for w, k in queens),
    "fen": fen,
    "grid": grid("H", ".", " "),
    "tight grid": grid("Q", ".", ""),
    "matrix": grid("1", "0", " "),
    "spreadsheet": grid("H", "", ";"),
    "python": lambda n, queens: str(rows(n, queens, 1, 0)),
    "booleans": lambda n, queens: json.dumps(rows(n, queens, True, False)),
    "strings": lambda n, queens: json.dumps(list(map("".join, rows(n, queens, "Q", ".")))),
}
ONE_IN_EACH_ROW = {
    "list": str,
    "spaces": lambda columns: " ".join(map(str, columns)),
    "cells": lambda columns: ";".join(map(str, columns)),
    "lines": lambda columns: "\n".join(map(str, columns)),
    "pair lines": lambda columns: each_queen(columns, "{} {}"),
    "lesson": lambda columns: "\n".join(lesson_board(columns)),
    "ranks": lambda columns: drawn(columns, row="{rank} {cells}"),
    "numbered matrix": lambda columns: drawn(columns, "1", "0", row="{number} {cells}"),
}


@settings(max_examples=60)
@given(any_queens())
def test_any_queens_are_read_back(position):
    n, queens = position
    # Empty rows of a sheet are dropped, so one full row and nothing else is refused as no square.
    is_one_full_row = len(queens) == n and len(dict(queens)) == 1
    for notation, write in ANY_QUEENS.items():
        if not (notation == "spreadsheet" and is_one_full_row):
            assert outcomes(write(n, queens), n=n) == [position], notation


@settings(max_examples=40)
@given(FULL)
def test_a_full_board_is_read_back_without_its_size(columns):
    for notation, write in ONE_IN_EACH_ROW.items():
        assert outcomes(write(columns)) == [board(columns)], notation


@given(PERMUTATIONS)
def test_columns_from_zero_and_bare_digits(columns):
    assert outcomes(str([column - 1 for column in columns])) == [board(columns)]
    if len(columns) < 10:
        assert outcomes("".join(map(str, columns))) == [board(columns)]


@given(st.integers(1, 32).flatmap(lambda n: st.lists(st.integers(0, n), min_size=n, max_size=n)))
def test_a_board_with_empty_rows_is_written_so_that_it_reads_back(columns):
    n, queens = board(columns)
    position = read_one(write_position(n, queens), n)
    assert (position.n, position.queens) == (n, queens)


def test_a_list_is_written_wherever_one_will_do():
    assert write_position(4, [(2, 4), (1, 2)]) == "[2, 4, 0, 0]"
    assert write_position(4, [(1, 1), (1, 3)]) == "(1, 1), (1, 3)"
    assert write_position(3, [(1, 1), (2, 2)]) == "(1, 1), (2, 2)"  # [1, 2, 0] counts from 0


PIECES = [
    *"0123456789 \t\n,;.:-|/()[]{}\"'*_#?=HQxa²٣\u00a0",
    *("\n", " ", "15863724", "Ala", "True", "None", "wiersz ", "kolumna ", "Uczeń;", "9" * 30),
    *(". H . .\n", ";;;\n", "1 2 3 4\n", "W:1 K:1->", "Dla wiersza 1 kolumna 1.\n", '{"n": 4}'),
]
NOISE = st.binary() | st.lists(st.sampled_from(PIECES), max_size=40).map("".join).map(str.encode)


@settings(max_examples=200)
@given(NOISE, st.none() | st.integers(1, 9))
def test_any_bytes_give_positions_or_a_clear_error(data, n):
    try:
        results = [answer.result for answer in read_all(decode(data), Given(n)).answers]
    except UserError as error:
        results = [error]
    for result in results:
        if isinstance(result, Position):
            assert n in (None, result.n)
            assert list(result.queens) == sorted(set(result.queens))
            assert all(1 <= each <= result.n for queen in result.queens for each in queen)
        else:
            assert str(result.reason)


def test_the_reader_needs_only_the_standard_library():
    code = "from hetmany.homework.positions import printout, reader"
    subprocess.run([sys.executable, "-S", "-c", code], cwd=ROOT, check=True)
