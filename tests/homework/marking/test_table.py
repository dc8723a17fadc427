import csv
import io

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hetmany.homework.marking.rows import Pupil, ReportRow
from hetmany.homework.marking.table import as_csv, verdict_table
from hetmany.homework.marking.workbook import as_workbook
from hetmany.homework.results import Outcome


def table_of(*names):
    return verdict_table(
        [
            Pupil(name, [ReportRow(Outcome.RIGHT, "dobrze", "Bo tak; już.", {"N": 8})])
            for name in names
        ]
    )


def read_csv(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=";"))


def read_workbook(data):
    return list(openpyxl.load_workbook(io.BytesIO(data)).active.iter_rows())


def test_a_column_that_only_some_results_have_is_empty_in_the_others():
    pupils = [
        Pupil("Ala", [ReportRow(Outcome.RIGHT, "a", "r")]),
        Pupil(
            "Ola",
            [
                ReportRow(Outcome.RIGHT, "b", "s", {"N = 4": "x"}),
                ReportRow(Outcome.RIGHT, "c", "t", {"N = 5": "y"}),
            ],
        ),
    ]
    assert verdict_table(pupils) == [
        ["Uczeń", "Werdykt", "N = 4", "N = 5", "Uzasadnienie"],
        ["Ala", "a", "", "", "r"],
        ["Ola", "b", "x", "", "s"],
        ["Ola", "c", "", "y", "t"],
    ]


def test_csv_is_as_polish_excel_saves_it():
    text = '\ufeffUczeń;Werdykt;N;Uzasadnienie\r\nŻaneta;dobrze;8;"Bo tak; już."\r\n'
    assert as_csv(table_of("Żaneta")) == text.encode()


@pytest.mark.parametrize("name", ["=1+1", "+48", "-A1", "@SUM(A1)", " =1", "007", "3-4", "1e5"])
def test_what_excel_would_calculate_or_convert_stays_text(name):
    assert read_csv(as_csv(table_of(name)))[1][0] == f"'{name}"
    cell = read_workbook(as_workbook(table_of(name)))[1][0]
    assert (cell.value, cell.data_type) == (name, "s")


@pytest.mark.parametrize("name", ["12", "3a Jan", "Nowak-Kowalska"])
def test_an_ordinary_name_gets_no_apostrophe(name):
    assert read_csv(as_csv(table_of(name)))[1][0] == name


@settings(max_examples=20)
@given(st.lists(st.text(st.characters(), max_size=8), min_size=1, max_size=5))
def test_any_names_give_a_row_each_in_both_formats(names):
    table = table_of(*names, "\0\ud800\uffff\n")
    assert [row[2] for row in read_csv(as_csv(table))[1:]] == ["8"] * (len(names) + 1)
    assert [row[2].value for row in read_workbook(as_workbook(table))[1:]] == [8] * (len(names) + 1)
