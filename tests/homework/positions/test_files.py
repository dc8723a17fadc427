"""Encodings, and files that can't be used."""

import codecs
import io
import json

import pytest

from hetmany.common.decoding import decode
from hetmany.homework.positions.files import MAX_BYTES, bytes_of, read_stream, text_of
from hetmany.homework.positions.model import Given
from hetmany.homework.positions.reader import read_all
from hetmany.text.language import UserError, speaking
from tests.homework.positions.written import SMALL, board, by_label, read_one

TEXT = "Łucja Żółć:\u00a02 4 1 3."


def reason_for(action, *args):
    with pytest.raises(UserError) as refusal, speaking("en"):
        action(*args)
    with speaking("en"):
        return str(refusal.value.reason)


@pytest.mark.parametrize("end", ["", "\n", "\r\n", "\r", "\r\n\x1a"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1250"])
def test_the_encoding_and_the_line_ends_make_no_difference(tmp_path, encoding, end):
    path = tmp_path / "żółć.txt"
    path.write_bytes((TEXT + end).encode(encoding))
    assert by_label(read_file(path)) == [("Łucja Żółć", board(SMALL))]


def test_big_endian_utf_16():
    assert decode(codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be")) == TEXT


def test_files_joined_end_to_end_have_a_mark_in_the_middle():
    assert len(by_label(decode("2413\n".encode("utf-8-sig") * 2))) == 2


def test_a_file_that_is_not_there_or_not_text(tmp_path):
    (tmp_path / "zdjęcie.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    assert "no file" in reason_for(read_file, tmp_path / "nic.txt")
    assert "folder" in reason_for(read_file, tmp_path)
    assert "not plain text" in reason_for(read_file, tmp_path / "zdjęcie.png")


def test_reading_stops_at_the_limit():
    stream = io.BytesIO(b" " * (MAX_BYTES + 100))
    assert "32 MB" in reason_for(read_stream, stream)
    assert stream.tell() == MAX_BYTES + 1


@pytest.mark.parametrize(
    ("piece", "times"), [("1 ", 10_000_001), ("Osiem hetmanów stoi na 64 polach. ", 3_000)]
)
def test_a_line_too_long_to_be_a_position_is_refused_with_the_limits(piece, times):
    reason = reason_for(read_all, f"2413\r\n{piece * times}\r\n3142", Given())
    assert "20,000,000 characters, or 100,000" in reason


def test_a_long_line_may_be_a_grid_or_a_class():
    rows = [" ".join(str(row == column) for column in range(140)) for row in range(140)]
    assert len(read_one(f"Oto moja wielka plansza: [[{'] ['.join(rows)}]]").queens) == 140
    pupils = [{"name": "Anna Maria Ewa Kot " * 50, "answer": SMALL}] * 110
    assert len(by_label(json.dumps(pupils))) == 110


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("Uczeń;Odpowiedź" + ";x" * 499 + "\nAla;2413" + ";1" * 499, "500 columns"),
        ("Lista;\n" * 51 + "Uczeń;Odpowiedź;Klucz\nAla;1234;2413", "50 rows above"),
        ("1 2 3 " + "9" * 13, "12 digits"),
        ("15863724158", "10 rows"),
    ],
    ids=lambda value: value[:16],
)
def test_a_refusal_at_a_limit_names_it(text, limit):
    assert limit in reason_for(read_one, text)


def test_a_list_of_too_many_positions_names_the_limit(monkeypatch):
    for module in ("text", "notations"):
        monkeypatch.setattr(f"hetmany.homework.positions.{module}.MAX_LINES", 5)
    assert len(by_label(str([list(SMALL)] * 5))) == 5
    assert "5 positions at most" in reason_for(read_one, str([list(SMALL)] * 7))


def test_a_header_may_stand_right_at_the_limit():
    text = "Lista;\n" * 50 + "Uczeń;Odpowiedź;Klucz\nAla;2413;3142"
    assert by_label(text) == [("Ala", board(SMALL))]


def test_too_many_lines_are_refused_before_any_is_read():
    assert "100,000 lines" in reason_for(read_all, "2 4 1 3\n" * 100_001, Given())


def test_a_long_text_with_no_position_is_the_wrong_file():
    assert "right file" in reason_for(read_all, "Litwo\n" * 600, Given())


def read_file(path):
    return text_of(bytes_of(path))
